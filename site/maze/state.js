// The maze puzzle: its text or picture, and every correction and setting that changes its answer.
//
// A document has pages, and a page or a text has mazes. The user's changes to each are kept:
//
//   a page of a picture   The state's own fields are those of the page on show, and `otherPages` has the rest.
//   a maze of a text      `start`, `goal`, `waypoints` and `edits` are those of maze `n`, and `otherMazes` has the rest.
//   a maze of a picture   Pins, waypoints and strokes lie on the page, and each belongs to the maze that it lies in. So
//                         they stay with their maze when a correction changes how many there are.

import { isText, oneOf } from "../app/link.js";
import { migratePicture } from "../app/picture.js";
import { LINE_FIELDS, NO_LINE_CHOICES } from "../app/skipped.js";

/**
 * @typedef {number[]} Cell Row and column.
 * @typedef {"start" | "goal"} End
 * @typedef {import("../app/picture.js").Picture} Picture
 * @typedef {{ wall: boolean, radius: number, points: number[][] }} Stroke In a picture's pixels.
 * @typedef {{ invert?: boolean, threshold?: number, crop?: number[], strokes?: Stroke[] }} Mending
 * @typedef {{ end: End, at: Cell, isDragged?: boolean }} Pin An end that the user put on a picture, in its pixels.
 * @typedef {{ start?: Cell | null, goal?: Cell | null, waypoints?: Cell[] | null, edits?: Record<string, number> }} MazeChanges
 *
 * @typedef {object} State It also has a field for each `RuleSetting`, which is null or "" to leave that to the text.
 * @property {string} text
 * @property {number | null} seed What the generator made the text from.
 * @property {Record<string, string | number>} roles The legend's corrections: a role, or the cost of entering.
 * @property {string} notation "" leaves it to the text.
 * @property {number[]} keep Lines of the text, from 1, that the user says are rows.
 * @property {number[]} skip And those that are not.
 * @property {boolean | null} header Whether a line of numbers is no row. Null leaves it to the text.
 * @property {boolean | null} contest Whether the text is in the contest's format (docs/reference/command.md). Null leaves it to the text.
 * @property {string} moves "" leaves it to the text.
 * @property {number | null} climb How far a step may rise. This and `levels` change how the text is parsed.
 * @property {boolean | null} levels Whether the text's grids are storeys.
 * @property {number} n Which of several mazes is on show.
 * @property {Cell | null} start
 * @property {Cell | null} goal
 * @property {Cell[] | null} waypoints On a picture, in its pixels. Null leaves them to the text.
 * @property {Record<string, number>} edits Squares painted, by index: 0 wall, 1 floor.
 * @property {Record<string, MazeChanges>} otherMazes By their number in the text, from 0.
 * @property {Record<string, string>} attempts The user's own routes, to be checked, by the number of their maze.
 * @property {Picture | null} picture
 * @property {Mending} mending
 * @property {Pin[]} pinned The latest last. A maze's ends are its latest pins, and no mending moves them.
 * @property {Cell | null} focus A pixel of the picture. The maze that is nearest to it is on show, whatever `n` is.
 * @property {Record<string, Record<string, unknown>>} otherPages By page, from 1, the fields that are not at their default.
 */

/**
 * A rule's value for the whole maze, such as the cost of a turn, as gridwalk.maze.rules.settings describes it.
 * @typedef {object} RuleSetting
 * @property {string} name Its name in Python.
 * @property {string} field Its name in the state, and so in links.
 * @property {"amount" | "count" | "switch" | "choice" | "places"} kind
 * @property {string} label
 * @property {string} hint
 * @property {Record<string, string>} choices The title of each value that a choice can take.
 * @property {string[]} shownWith Settings, or facts about the answer, of which one must hold for its control to show.
 * @property {string} panel The id of the panel that holds its control.
 * @property {boolean} rereads Whether it changes how the text is read.
 *
 * @typedef {object} RuleCatalog
 * @property {string[]} roles The roles in rules that a glyph can have.
 * @property {RuleSetting[]} settings In the order of their controls.
 * @property {number} maxWaypoints
 */

export const PLAIN_ROLES = ["wall", "floor", "start", "goal"];

/** A choice's value "" is stored as this, since "" in the state leaves the setting to the text. */
export const BLANK_CHOICE = "any";

/**
 * The value in the state that leaves a setting to the text.
 * @param {RuleSetting} setting
 */
export const unsetValue = ({ kind }) => (kind === "choice" ? "" : null);

/**
 * A setting's value in a state.
 * @type {(state: State, setting: RuleSetting) => any}
 */
export const settingIn = (state, { field }) => /** @type {Record<string, unknown>} */ (state)[field];

/**
 * The settings that the user has given, by their names in Python.
 * @type {(state: State, rules: RuleCatalog) => Record<string, unknown>}
 */
export const givenSettings = (state, { settings }) =>
  Object.fromEntries(
    settings
      .map((setting) => [setting.name, settingIn(state, setting), unsetValue(setting)])
      .filter(([, value, unset]) => value !== unset)
      .map(([name, value]) => [name, value === BLANK_CHOICE ? "" : value]),
  );

/**
 * The changes that take back what the user has said about a text, when another text is put in its place.
 * @type {(rules: RuleCatalog) => Partial<State>}
 */
export const noCorrections = ({ settings }) => ({
  roles: {},
  notation: "",
  ...NO_LINE_CHOICES,
  header: null,
  n: 0,
  ...Object.fromEntries(settings.map((setting) => [setting.field, unsetValue(setting)])),
});

/** @param {any} value */
const isIndex = (value) => Number.isSafeInteger(value) && value >= 0;
/** @param {any} value */
const isCell = (value) => Array.isArray(value) && value.length === 2 && value.every(isIndex);
/** @param {any} value */
const isAmount = (value) => Number.isFinite(value) && value >= 0;
/** @type {(test: (key: string, value: any) => boolean) => (value: any) => boolean} */
const recordOf = (test) => (value) =>
  value?.constructor === Object && Object.entries(value).every(([key, each]) => test(key, each));
/** @param {string} key */
const isIndexKey = (key) => /^\d{1,9}$/.test(key);
const neverInLinks = () => false;

/**
 * The test of a setting's value in a link.
 * @type {(setting: Pick<RuleSetting, "kind" | "choices">, rules: RuleCatalog) => (value: any) => boolean}
 */
const settingTest = ({ kind, choices }, { maxWaypoints }) =>
  ({
    amount: isAmount,
    count: isIndex,
    switch: oneOf(true, false),
    choice: oneOf(BLANK_CHOICE, ...Object.keys(choices)),
    places: (/** @type {any} */ cells) =>
      Array.isArray(cells) && cells.length <= maxWaypoints && cells.every(isCell),
  })[kind];

/**
 * The state's fields, each with its default and the test of its value in a link.
 * @type {(catalog: { rules: RuleCatalog }) => import("../app/link.js").Fields<State>}
 */
export function fieldsOf({ rules }) {
  const isRole = oneOf(...PLAIN_ROLES, ...rules.roles);
  const isWaypoints = settingTest({ kind: "places", choices: {} }, rules);
  const isEdits = recordOf((index, square) => isIndexKey(index) && (square === 0 || square === 1));
  const tests = new Map(
    Object.entries({ start: isCell, goal: isCell, waypoints: isWaypoints, edits: isEdits }),
  );
  const isMazeChanges = recordOf((field, value) => tests.get(field)?.(value) ?? false);
  const settings = rules.settings.map((each) => [each.field, [unsetValue(each), settingTest(each, rules)]]);
  return {
    picture: [null, neverInLinks],
    mending: [{}, neverInLinks],
    pinned: [[], neverInLinks],
    focus: [null, neverInLinks],
    otherPages: [{}, neverInLinks],
    seed: [null, isIndex],
    roles: [{}, recordOf((_, role) => isRole(role) || isAmount(role))],
    notation: ["", (/** @type {string} */ name) => /^[\w -]{0,40}$/.test(name)],
    ...LINE_FIELDS,
    header: [null, oneOf(true, false)],
    contest: [null, oneOf(true, false)],
    moves: ["", oneOf("", "4", "8", "king", "slide")],
    ...Object.fromEntries(settings),
    n: [0, isIndex],
    start: [null, isCell],
    goal: [null, isCell],
    edits: [{}, isEdits],
    otherMazes: [{}, recordOf((n, changes) => isIndexKey(n) && isMazeChanges(changes))],
    attempts: [{}, recordOf((n, route) => isIndexKey(n) && isText(route))],
    text: ["", isText],
  };
}

/**
 * Convert a stored maze of version 1. That had one pair of pins, and its mending listed them as they were put down.
 * @param {any} record
 * @returns {Partial<State>}
 */
export function migrate({ picture, pins = {}, mending: { ends = [], ...mending } = {}, ...rest }) {
  const focus = ends.at(-1) ?? null;
  const pinned = Object.entries(pins).map(([end, at]) => ({ end, at }));
  if (String(pinned[0]?.at) === String(focus)) pinned.reverse();
  return { ...rest, picture: picture ? migratePicture(picture) : null, mending, pinned, focus };
}

/**
 * Whether there is no maze: no picture, and no text but spaces.
 * @param {State} state
 */
export const isEmpty = ({ picture, text }) => !picture && !/\S/.test(text);

/** The fields that decide which cells the maze has. */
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
 * Start on another maze, with nothing left of this one.
 * @param {import("../app/shell.js").App} app
 * @param {Partial<State>} maze
 */
export const begin = ({ store }, maze) => store.maze.begin({ ...store.maze.blank, ...maze });
