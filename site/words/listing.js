// The answer's words as the player is looking at them: which are secret, which pass the filters and in what
// order, and which one is chosen. The list, the stepper, the hints, the counts and the exports all read this.

import { Finds } from "./finds.js";

/**
 * @typedef {object} Filters
 * @property {string} letters A key that each word must contain.
 * @property {{ label: string, words: Set<number> } | null} tile
 * @property {string} only Under hints: "left", "found", or "" for both.
 *
 * @typedef {"answer" | "hints" | "finds" | "filters" | "choice"} Change
 */

/** @type {import("./requests.js").Found} */
const NONE = { words: [], keys: [], scores: [], rare: [], paths: [] };
/** @type {Filters} */
const UNFILTERED = { letters: "", tile: null, only: "" };

export class Listing {
  found = NONE;
  filters = UNFILTERED;
  /** The words that pass the filters, in order. @type {number[]} */
  shown = [];
  /** A word, or -1. */
  chosen = -1;
  /** @type {((change: Change) => void)[]} */
  #listeners = [];
  #store;
  #finds;

  /**
   * @param {import("../app/shell.js").App} app
   * @param {import("./requests.js").Answers} answers
   */
  constructor({ catalog, store }, answers) {
    this.#store = store;
    this.#finds = new Finds(store);
    /** The puzzle that these words answer. */
    this.state = store.words.state;
    this.game = catalog.games[this.state.game];
    answers.watch(({ state, answer }) => {
      [this.state, this.game, this.found] = [state, catalog.games[state.game], answer?.found ?? NONE];
      if (answer?.found) this.#finds.open(answer.signature);
      this.#startAfresh("answer");
    });
  }

  /** Whether words are hidden until they are guessed or revealed. */
  get hints() {
    return this.#store.settings.hints === true;
  }

  set hints(hints) {
    this.#store.remember({ hints });
    this.#startAfresh("hints");
  }

  get order() {
    return this.#store.settings.order ?? "score";
  }

  set order(order) {
    this.#store.remember({ order });
    this.filter({});
  }

  /** What has been guessed or revealed on this board, under any options. */
  get finds() {
    return this.#finds.words;
  }

  set finds(words) {
    this.#finds.replace(words);
    this.#startAfresh("finds");
  }

  /** @param {number} word */
  isSecret(word) {
    return this.hints && !this.finds.has(this.found.words[word]);
  }

  /** @param {number} word */
  isBonus(word) {
    return this.game.rareIsBonus && this.found.rare[word];
  }

  /** @param {(change: Change) => void} listener */
  watch(listener) {
    this.#listeners.push(listener);
  }

  /** @param {Partial<Filters>} changes */
  filter(changes) {
    this.filters = { ...this.filters, ...changes };
    this.#arrange();
    this.chosen = this.shown.find((word) => this.found.keys[word] === this.filters.letters) ?? -1;
    this.#announce("filters");
  }

  /** @param {number} word */
  choose(word) {
    this.chosen = word;
    this.#announce("choice");
  }

  /**
   * Choose a word, which is then no longer secret.
   * @param {number} word
   * @param {import("./finds.js").How} how
   */
  uncover(word, how) {
    if (this.isSecret(word)) {
      this.#finds.add(this.found.words[word], how);
      this.#arrange();
      this.#announce("finds");
    }
    this.choose(word);
  }

  /** The word that a step forward leads to: the first secret one from here on, or else simply the next. */
  get next() {
    const place = this.shown.indexOf(this.chosen);
    const secret = (/** @type {number} */ word) => this.isSecret(word);
    return (
      this.shown.find((word, at) => at >= place && secret(word)) ??
      this.shown.find(secret) ??
      this.shown.at((place + 1) % this.shown.length)
    );
  }

  /** The word that a step back leads to. It gives nothing away. */
  get previous() {
    const place = this.shown.indexOf(this.chosen);
    return this.shown.findLast((word, at) => at < place && !this.isSecret(word));
  }

  /** @param {Change} change */
  #startAfresh(change) {
    this.filters = UNFILTERED;
    this.#arrange();
    this.chosen = this.hints ? -1 : (this.shown[0] ?? -1);
    this.#announce(change);
  }

  #arrange() {
    const { keys } = this.found;
    const { letters, tile, only } = this.filters;
    this.shown = [...keys.keys()].filter(
      (word) =>
        keys[word].includes(letters) &&
        (!tile || tile.words.has(word)) &&
        (!only || this.isSecret(word) === (only === "left")),
    );
    if (this.order === "length") this.shown.sort((a, b) => keys[b].length - keys[a].length);
    else if (this.order === "alphabet") {
      const { compare } = new Intl.Collator(this.state.list === "own" ? undefined : this.state.list);
      this.shown.sort((a, b) => compare(keys[a], keys[b]));
    } else if (this.game.rareIsBonus) this.shown.sort((a, b) => +this.isBonus(a) - +this.isBonus(b));
  }

  /** @param {Change} change */
  #announce(change) {
    for (const listener of this.#listeners) listener(change);
  }
}
