// The words puzzle: its text, and every setting that changes its answer.

import { isText, oneOf } from "../app/link.js";
import { LINE_FIELDS, NO_LINE_CHOICES } from "../app/skipped.js";

/**
 * @typedef {object} State
 * @property {string} text
 * @property {string} game
 * @property {string} gameBy What settled the game for this text: the "text" itself, the "user", or neither.
 * @property {number[]} keep The lines of the text that the user says are rows.
 * @property {number[]} skip And those that are not.
 * @property {string} shape Where a single run of letters is poured; "" leaves it to their number.
 * @property {string} list A built-in list's code, or "own".
 * @property {string} accents Whether they make letters of their own, in the user's list.
 * @property {boolean} common
 * @property {number} shortest 0 leaves it to the game.
 * @property {number} moves
 * @property {string} listed A list that was given apart from the board. A word search looks for its words.
 * @property {string} listedAs What it is to any other game: a "round" to check, a "dictionary", or nothing.
 * @property {number} count How many words a Strands has; 0 if that is not known.
 * @property {string[]} locked The words of a Strands that the player has found.
 * @property {string[]} struck And those that the game refused.
 * @property {number} cover Which of a Strands' likeliest covers is on show, from 0.
 * @property {string} [listOpened] Makes a step for Undo when one own list replaces another. No link holds it.
 */

export const LONGEST_MINIMUM = 12;
export const MOST_STRANDS = 12;

/** All that belongs to one text, as it is when another replaces it. @type {Partial<State>} */
export const NEW_TEXT = { count: 0, locked: [], struck: [], cover: 0, gameBy: "", ...NO_LINE_CHOICES };
/** @type {Partial<State>} */
export const NO_LIST = { listed: "", listedAs: "" };
/** All that belongs to one board, as it is when another is begun. @type {Partial<State>} */
export const NEW_BOARD = { ...NEW_TEXT, ...NO_LIST };

/** The changes when the user chooses a game for the text on screen. @type {(game: string) => Partial<State>} */
export const chosenGame = (game) => ({ game, gameBy: "user", shortest: 0 });

/** @param {number} most */
const upTo = (most) => oneOf(...Array(most + 1).keys());
/** @param {unknown} value */
const isTexts = (value) => Array.isArray(value) && value.every(isText);

/** @type {(catalog: import("../app/catalog.js").Catalog) => import("../app/link.js").Fields<State>} */
export const fieldsOf = (catalog) => ({
  game: ["boggle", oneOf(...Object.keys(catalog.games))],
  shape: ["", oneOf("", ...Object.keys(catalog.shapes))],
  list: ["en", oneOf("own", ...Object.keys(catalog.lists))],
  accents: ["auto", oneOf("auto", "keep", "ignore")],
  common: [false, oneOf(true, false)],
  shortest: [0, upTo(LONGEST_MINIMUM)],
  moves: [8, oneOf(4, 8)],
  count: [0, upTo(MOST_STRANDS)],
  locked: [[], isTexts],
  struck: [[], isTexts],
  cover: [0, (value) => Number.isInteger(value) && value >= 0],
  text: ["", isText],
  listed: ["", isText],
  listedAs: ["", oneOf("", "round", "dictionary")],
  gameBy: ["", oneOf("", "text", "user")],
  ...LINE_FIELDS,
});
