// Keeps the words of a round, as they were typed in the box above the list, for each of the latest boards. They stay
// on the device and out of the link, which would give them away.

import { readSettings } from "../app/storage.js";
import { hammingDistance } from "./hint-log.js";

/** @typedef {{ board: string[], text: string }} StoredRound `board` is its signature. */

const MAX_STORED_ROUNDS = 12;
const MAX_STORED_LENGTH = 40_000; // characters, which is more than can be checked at once
const MAX_CORRECTED_SHARE = 1 / 2; // of its tiles, for a board to be the same one

/**
 * Whether a text is a round: several words, and not one to filter by or to guess.
 * @param {string} text
 */
export const isRound = (text) => /[\p{L}\p{M}][^\p{L}\p{M}]+\p{L}/u.test(text);

/**
 * Whether two boards are one, but for some corrected tiles.
 * @param {string[]} board
 * @param {string[]} other
 */
const isSameBoard = (board, other) => hammingDistance(board, other) <= board.length * MAX_CORRECTED_SHARE;

/** The round that was typed for the board on screen. */
export class RoundLog {
  /** The round's words as they were typed, or "" if there is none. */
  text = "";
  /** @type {string[]} */
  #board = [];
  #store;

  /** @param {import("../app/store.js").Store} store */
  constructor(store) {
    this.#store = store;
  }

  /**
   * Switch to a board. A corrected one keeps the round, and any other gets its own from the device. Returns whether
   * it is the same board.
   * @param {string[]} board Its signature, from an answer.
   */
  open(board) {
    const isSame = isSameBoard(board, this.#board);
    this.#board = board;
    if (!isSame)
      this.text = this.#storedRounds().findLast((each) => isSameBoard(board, each.board))?.text ?? "";
    return isSame;
  }

  /**
   * Note what the box now holds. A round replaces this board's, and anything else removes it.
   * @param {string} typed
   */
  save(typed) {
    const text = isRound(typed) ? typed : "";
    if (text === this.text) return;
    this.text = text;
    const rounds = this.#storedRounds().filter(({ board }) => !isSameBoard(this.#board, board));
    if (text && text.length <= MAX_STORED_LENGTH) rounds.push({ board: this.#board, text });
    this.#store.saveSettings({ rounds: rounds.slice(-MAX_STORED_ROUNDS) });
  }

  /** Every board's stored round, oldest first. They are read afresh, as another tab may have added to them. */
  #storedRounds() {
    return readSettings().rounds ?? this.#store.settings.rounds ?? [];
  }
}
