// Remembers the picture behind each of the latest boards that were read from one. The picture is no part of
// the puzzle, which is plain text, so a board is matched to its picture by its tiles. That holds through
// edits, Undo, Back and a reload.

import { readRecord, writeRecords } from "../app/storage.js";

/**
 * @typedef {import("../app/picture.js").Picture} Picture
 * @typedef {import("./page.js").RecognisedBoard & { picture: Picture, checked: number[] }} PicturedBoard
 *   `checked` is the doubtful tiles that the user has looked at and left with the same face.
 */

const RECORD_KEY = "board-picture";
const MAX_BOARDS = 12;
const MIN_MATCHING_SHARE = 0.6; // of its tiles, for a board to be a correction of another

/** The latest boards that were read from pictures, each with its picture. */
export class PicturedBoards {
  /** The latest first. Only that one is kept on the device. @type {PicturedBoard[]} */
  #all = [];
  #listener = () => {};
  #store;

  /** @param {import("../app/store.js").Store} store */
  constructor(store) {
    this.#store = store;
    if (store.settings.pictured) this.#restore();
  }

  /**
   * Set the one listener that is called when a board is added, changed or restored.
   * @param {() => void} listener
   */
  onChange(listener) {
    this.#listener = listener;
  }

  /**
   * The latest pictured board that has mostly the same tiles as a signature, if any.
   * @param {string[]} signature
   */
  matching(signature) {
    return this.#all.find((pictured) => {
      const alike = pictured.signature.filter((face, index) => face === signature[index]).length;
      return pictured.signature.length === signature.length && alike >= MIN_MATCHING_SHARE * signature.length;
    });
  }

  /**
   * Remember a board and the picture that it was read from.
   * @param {Picture} picture
   * @param {import("./page.js").RecognisedBoard} board
   */
  add(picture, board) {
    this.#store.saveSettings({ pictured: true });
    this.#replace([{ ...board, picture, checked: [] }, ...this.#all].slice(0, MAX_BOARDS));
  }

  /**
   * Note that the user has confirmed a doubtful tile's face.
   * @param {PicturedBoard} pictured
   * @param {number} index A tile that is no longer in doubt.
   */
  confirmTile(pictured, index) {
    const others = this.#all.filter((each) => each !== pictured);
    this.#replace([{ ...pictured, checked: [...pictured.checked, index] }, ...others]);
  }

  /**
   * Replace the list of boards, call the listener, and store the first board on the device.
   * @param {PicturedBoard[]} all
   */
  #replace(all) {
    this.#all = all;
    this.#listener();
    writeRecords((records) => records.put(all[0], RECORD_KEY));
  }

  /** Add the board that an earlier visit stored on the device. */
  async #restore() {
    const stored = await readRecord(RECORD_KEY);
    if (!stored) return;
    this.#all.push(stored);
    this.#listener();
  }
}
