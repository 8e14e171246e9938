// How each kind of game shows its words. Those of word searches and Strands are fetched when first played.

import { loadPart } from "../app/parts.js";
import { presentEveryWord } from "./every-word.js";

/**
 * @typedef {import("./page.js").Words} Words
 * @typedef {import("../app/catalog.js").Catalog["games"][string]["aim"]} Aim
 *
 * @typedef {object} Presenter
 * @property {string[]} clues What hints show of a word, one at a time, before the word itself.
 * @property {(word: number) => import("./list.js").Item} item A word as the player may see it.
 * @property {(word: number) => void} draw Picks a word out on the board; -1 is none.
 * @property {(answer: import("./requests.js").Answer) => string[]} details What follows the number of words.
 * @property {(word: number) => string} [clue] A word's clues so far, as a sentence.
 * @property {(word: number) => boolean} [isGiven] Whether the player gave it, so that it is no secret.
 * @property {(words: number[]) => void} [arrange] Sorts them, in a game that has an order of its own.
 */

export class Presenters {
  /** @type {Map<Aim, Presenter>} */
  #mounted = new Map();
  /** @type {Words | undefined} */
  #words;
  #catalog;

  /** @param {import("../app/shell.js").App} app */
  constructor({ catalog }) {
    this.#catalog = catalog;
  }

  /** @param {Words} words */
  mountOn(words) {
    this.#words = words;
    this.#mounted.set("all", presentEveryWord(words));
  }

  /**
   * Have a game's presenter ready. Rejects with a Problem.
   * @param {string} game
   */
  async load(game) {
    const { aim } = this.#catalog.games[game];
    if (aim === "all" || this.#mounted.has(aim)) return;
    /** @type {typeof import("../games/page.js")} */
    const { PRESENTERS } = await loadPart(this.#catalog, "games");
    if (this.#words && !this.#mounted.has(aim)) this.#mounted.set(aim, PRESENTERS[aim](this.#words));
  }

  /**
   * Until an aim's presenter is loaded it has no words to show, and any will do.
   * @param {Aim} aim
   */
  of(aim) {
    return /** @type {Presenter} */ (this.#mounted.get(aim) ?? this.#mounted.get("all"));
  }
}
