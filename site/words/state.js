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
 */

export const LONGEST_MINIMUM = 12;

/** @type {(catalog: import("../app/catalog.js").Catalog) => import("../app/link.js").Fields<State>} */
export const fieldsOf = (catalog) => ({
  game: ["boggle", oneOf(...Object.keys(catalog.games))],
  shape: ["", oneOf("", ...Object.keys(catalog.shapes))],
  list: ["en", oneOf("own", ...Object.keys(catalog.lists))],
  accents: ["auto", oneOf("auto", "keep", "ignore")],
  common: [false, oneOf(true, false)],
  shortest: [0, oneOf(...Array(LONGEST_MINIMUM + 1).keys())],
  moves: [8, oneOf(4, 8)],
  text: ["", isText],
});
