// The maze puzzle: its text or picture, and every correction and setting that changes its answer.

import { isText, oneOf } from "../app/link.js";
import { LINE_FIELDS, NO_LINE_CHOICES } from "../app/skipped.js";

/**
 * @typedef {number[]} Cell Row and column.
 * @typedef {"start" | "goal"} End
 * @typedef {import("../app/picture.js").Picture} Picture
 * @typedef {{ wall: boolean, radius: number, points: number[][] }} Stroke In a picture's pixels.
 * @typedef {{ invert?: boolean, threshold?: number, crop?: number[], strokes?: Stroke[], ends?: Cell[] }} Mending
 *   `ends` is the pins as they were last put down, the latest last.
 *
 * @typedef {object} State
 * @property {string} text
 * @property {number | null} seed What the generator made the text from.
 * @property {Record<string, string | number>} roles The legend's corrections: a role, or the cost of entering.
 * @property {string} notation "" leaves it to the text.
 * @property {number[]} keep Lines of the text, from 1, that the user says are rows.
 * @property {number[]} skip And those that are not.
 * @property {boolean | null} header Whether a line of numbers is no row. Null leaves it to the text.
 * @property {boolean | null} contest Null leaves it to the text.
 * @property {string} moves "" leaves it to the text.
 * @property {number | null} turn The cost of a quarter turn. Null leaves this and the next four to the text.
 * @property {boolean | null} fewestTurns
 * @property {number | null} breaks
 * @property {number | null} climb
 * @property {boolean | null} levels Whether the text's grids are storeys.
 * @property {string} facing N, E, S, W or "any". "" leaves it to the text.
 * @property {number} n Which of several mazes is on show. The ends and the edits are that one's.
 * @property {Cell | null} start
 * @property {Cell | null} goal
 * @property {Cell[] | null} waypoints On a picture, in its pixels. Null leaves them to the text.
 * @property {Record<string, number>} edits Squares painted, by index: 0 wall, 1 floor.
 * @property {Picture | null} picture
 * @property {Mending} mending
 * @property {{ start?: Cell, goal?: Cell }} pins A picture's ends, in its pixels, which no mending moves.
 */

export const ROLES = ["wall", "floor", "start", "goal"];
export const RULE_ROLES = ["collect", "key", "key+collect", "door", "portal", "one-way"];
export const MOST_WAYPOINTS = 30;

/** What the user has said about a text, and that another text put in its place should not inherit. */
export const UNTOLD = Object.freeze({
  roles: {},
  notation: "",
  ...NO_LINE_CHOICES,
  header: null,
  n: 0,
  turn: null,
  fewestTurns: null,
  breaks: null,
  climb: null,
  levels: null,
  facing: "",
});

/** @param {any} value */
const isIndex = (value) => Number.isSafeInteger(value) && value >= 0;
/** @param {any} value */
const isCell = (value) => Array.isArray(value) && value.length === 2 && value.every(isIndex);
/** @param {any} value */
const isAmount = (value) => Number.isFinite(value) && value >= 0;
/** @param {any} value */
const isRole = (value) => ROLES.includes(value) || RULE_ROLES.includes(value) || isAmount(value);
/** @type {(test: (key: string, value: any) => boolean) => (value: any) => boolean} */
const recordOf = (test) => (value) =>
  value?.constructor === Object && Object.entries(value).every(([key, each]) => test(key, each));
const neverInLinks = () => false;

/** @type {import("../app/link.js").Fields<State>} */
export const fields = {
  picture: [null, neverInLinks],
  mending: [{}, neverInLinks],
  pins: [{}, neverInLinks],
  seed: [null, isIndex],
  roles: [{}, recordOf((_, role) => isRole(role))],
  notation: ["", (name) => /^[\w -]{0,40}$/.test(name)],
  ...LINE_FIELDS,
  header: [null, oneOf(true, false)],
  contest: [null, oneOf(true, false)],
  moves: ["", oneOf("", "4", "8", "king", "slide")],
  turn: [null, isAmount],
  fewestTurns: [null, oneOf(true, false)],
  breaks: [null, isIndex],
  climb: [null, isAmount],
  levels: [null, oneOf(true, false)],
  facing: ["", oneOf("", "any", "N", "E", "S", "W")],
  n: [0, isIndex],
  start: [null, isCell],
  goal: [null, isCell],
  waypoints: [null, (cells) => Array.isArray(cells) && cells.length <= MOST_WAYPOINTS && cells.every(isCell)],
  edits: [{}, recordOf((index, square) => /^\d{1,9}$/.test(index) && (square === 0 || square === 1))],
  text: ["", isText],
};

/** @param {State} state */
export const isEmpty = ({ picture, text }) => !picture && !/\S/.test(text);

const LAYOUT = /** @type {const} */ ([
  "text",
  "picture",
  "roles",
  "notation",
  "keep",
  "skip",
  "header",
  "contest",
  "levels",
  "n",
]);

/**
 * Whether a place in one state's maze is the same place in another's.
 * @param {State} a
 * @param {State} b
 */
export const sameLayout = (a, b) => LAYOUT.every((field) => a[field] === b[field]);

/**
 * Change which maze is read, or how. That takes away the user's ends, waypoints and painted walls, and says so.
 * @param {import("../app/shell.js").App} app
 * @param {Partial<State>} changes
 * @param {unknown} [run]
 */
export function reread({ store, report }, changes, run) {
  const { start, goal, waypoints, edits } = store.maze.state;
  if (waypoints?.length)
    report.tell("Your waypoints, ends and painted walls were reset. Undo brings them back.");
  else if (start || goal || Object.keys(edits).length)
    report.tell("Your ends and painted walls were reset. Undo brings them back.");
  store.maze.edit({ start: null, goal: null, waypoints: null, edits: {}, ...changes }, run);
}

/**
 * Start on another maze, with nothing left of this one.
 * @param {import("../app/shell.js").App} app
 * @param {Partial<State>} maze
 */
export const begin = ({ store }, maze) => store.maze.begin({ ...store.maze.blank, ...maze });
