// The words that the player has guessed or revealed on a board. They stay on the device and out of the link,
// which would spoil the puzzle for whoever gets it.

import { readSettings } from "../app/storage.js";

/**
 * @typedef {"guessed" | "revealed" | number} How A number is how many clues a word that is still secret has had.
 * @typedef {{ board: string[], words: [word: string, how: How][] }} BoardFinds
 */

const KEPT_BOARDS = 30;
const MENDED = { share: 1 / 8, most: 2 }; // of its tiles may be corrected, and a board is still the same

/**
 * @param {string[]} board
 * @param {string[]} other
 */
const differences = (board, other) =>
  board.length === other.length ? board.filter((face, at) => face !== other[at]).length : Infinity;

export class Finds {
  /** @type {Map<string, How>} */
  words = new Map();
  /** @type {string[]} */
  #board = [];
  #store;

  /** @param {import("../app/store.js").Store} store */
  constructor(store) {
    this.#store = store;
  }

  /** @param {string[]} board An answer's signature. */
  open(board) {
    if (!differences(board, this.#board)) return;
    this.#board = board;
    this.words = new Map(this.#keptWords());
  }

  /**
   * @param {string[]} words
   * @param {How} how
   */
  add(words, how) {
    const added = words.map((word) => /** @type {const} */ ([word, how]));
    this.replace(new Map([...this.#keptWords(), ...this.words, ...added]));
  }

  /** @param {Map<string, How>} words */
  replace(words) {
    this.words = words;
    const others = this.#kept().filter(({ board }) => differences(board, this.#board));
    const finds = [...others, { board: this.#board, words: [...words] }];
    this.#store.remember({ finds: finds.slice(-KEPT_BOARDS) });
  }

  /** Oldest first, and read afresh, as another tab may have added to them. */
  #kept() {
    return readSettings().finds ?? this.#store.settings.finds ?? [];
  }

  #keptWords() {
    const allowed = Math.min(MENDED.most, this.#board.length * MENDED.share);
    return this.#kept().findLast(({ board }) => differences(board, this.#board) <= allowed)?.words ?? [];
  }
}
