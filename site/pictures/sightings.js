// The latest boards that were read from pictures. They are no part of the puzzle, which is plain text, so a
// board is matched to its picture by its tiles. That holds through edits, Undo, Back and a reload.

import { fetchKept, write } from "../app/storage.js";

/**
 * @typedef {import("./requests.js").SeenBoard & { picture: import("./requests.js").Picture, checked: number[] }} Sighting
 *   `checked` is the doubtful tiles that the user has looked at and left with the same face.
 */

const KEY = "board-picture";
const MOST_REMEMBERED = 12;
const ALIKE_SHARE = 0.6; // of its tiles, for a board to be a correction of another

export class Sightings {
  /** The latest first. Only that one is kept on the device. @type {Sighting[]} */
  #all = [];
  #listener = () => {};
  #store;

  /** @param {import("../app/store.js").Store} store */
  constructor(store) {
    this.#store = store;
    if (store.settings.pictured) this.#restore();
  }

  /** @param {() => void} listener */
  onChange(listener) {
    this.#listener = listener;
  }

  /**
   * The sighting that a board came from, if any.
   * @param {string[]} signature
   */
  of(signature) {
    return this.#all.find((sighting) => {
      const alike = sighting.signature.filter((face, index) => face === signature[index]).length;
      return sighting.signature.length === signature.length && alike >= ALIKE_SHARE * signature.length;
    });
  }

  /**
   * @param {Sighting["picture"]} picture
   * @param {import("./requests.js").SeenBoard} board
   */
  add(picture, board) {
    this.#store.remember({ pictured: true });
    this.#change([{ ...board, picture, checked: [] }, ...this.#all].slice(0, MOST_REMEMBERED));
  }

  /**
   * @param {Sighting} sighting
   * @param {number} index A tile that is no longer in doubt.
   */
  check(sighting, index) {
    const others = this.#all.filter((each) => each !== sighting);
    this.#change([{ ...sighting, checked: [...sighting.checked, index] }, ...others]);
  }

  /** @param {Sighting[]} all */
  #change(all) {
    this.#all = all;
    this.#listener();
    write((kept) => kept.put(all[0], KEY));
  }

  async #restore() {
    const kept = await fetchKept(KEY);
    if (!kept) return;
    this.#all.push(kept);
    this.#listener();
  }
}
