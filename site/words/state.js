// The words puzzle: its text, and every setting that changes its answer.

import { isText, oneOf } from "../app/link.js";

/**
 * @typedef {object} State
 * @property {string} text
 * @property {string} game
 * @property {string} shape Where a single run of letters is poured; "" leaves it to their number.
 * @property {string} list A built-in list's code, or "own".
 * @property {string} accents Whether they make letters of their own, in the user's list.
 * @property {boolean} common
 * @property {number} shortest 0 leaves it to the game.
 * @property {number} moves
 * @property {string} listed A word search's list, where it is given apart from the grid.
 * @property {number} count How many words a Strands has; 0 if that is not known.
 * @property {string[]} locked The words of a Strands that the player has found.
 * @property {string[]} struck And those that the game refused.
 * @property {number} cover Which of a Strands' likeliest covers is on show, from 0.
 */

export const LONGEST_MINIMUM = 12;
export const MOST_STRANDS = 12;

/** What a player has told of one Strands, as it is on the next. @type {Partial<State>} */
export const UNPLAYED = { count: 0, locked: [], struck: [], cover: 0 };
/** All that belongs to one board, as it is when another is begun. @type {Partial<State>} */
export const NEW_BOARD = { ...UNPLAYED, listed: "" };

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
});
