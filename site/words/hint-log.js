// Records what the player has guessed, revealed or had clues to under Hints, for each of the latest boards.
// That stays on the device and out of the link, which would spoil the puzzle for whoever gets it.

import { readSettings } from "../app/storage.js";

/**
 * @typedef {"guessed" | "revealed" | number} HintStatus A number is how many clues a word that is still hidden has had.
 * @typedef {{ board: string[], words: [word: string, status: HintStatus][] }} StoredHintLog `board` is its signature.
 */

const MAX_STORED_BOARDS = 30;
const MAX_CORRECTED = { share: 1 / 8, tiles: 2 }; // a board that differs within both limits is the same board

/**
 * How many tiles differ between two boards, or Infinity if their sizes do.
 * @param {string[]} board
 * @param {string[]} other
 */
export const hammingDistance = (board, other) =>
  board.length === other.length ? board.filter((face, at) => face !== other[at]).length : Infinity;

/** The status under Hints of each word of the board on screen. */
export class HintLog {
  /** By spelling. A word that is not here is hidden, and has had no clue. @type {Map<string, HintStatus>} */
  words = new Map();
  /** @type {string[]} */
  #board = [];
  #store;

  /** @param {import("../app/store.js").Store} store */
  constructor(store) {
    this.#store = store;
  }

  /**
   * Switch to a board's log, loading it from the device.
   * @param {string[]} board Its signature, from an answer.
   */
  open(board) {
    if (!hammingDistance(board, this.#board)) return;
    this.#board = board;
    this.words = new Map(this.#storedWords());
  }

  /**
   * Give some words a status, keeping what other tabs have stored for this board.
   * @param {string[]} words
   * @param {HintStatus} status
   */
  add(words, status) {
    const added = words.map((word) => /** @type {const} */ ([word, status]));
    this.replace(new Map([...this.#storedWords(), ...this.words, ...added]));
  }

  /**
   * Replace this board's whole log, here and on the device.
   * @param {Map<string, HintStatus>} words
   */
  replace(words) {
    this.words = words;
    const others = this.#storedLogs().filter(({ board }) => hammingDistance(board, this.#board));
    const logs = [...others, { board: this.#board, words: [...words] }];
    this.#store.saveSettings({ finds: logs.slice(-MAX_STORED_BOARDS) });
  }

  /** Every board's stored log, oldest first. They are read afresh, as another tab may have added to them. */
  #storedLogs() {
    return readSettings().finds ?? this.#store.settings.finds ?? [];
  }

  /** The stored entries of the latest board that is this one or differs by a corrected tile or two. */
  #storedWords() {
    const allowed = Math.min(MAX_CORRECTED.tiles, this.#board.length * MAX_CORRECTED.share);
    return (
      this.#storedLogs().findLast(({ board }) => hammingDistance(board, this.#board) <= allowed)?.words ?? []
    );
  }
}
