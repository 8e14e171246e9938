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
const NONE = { words: [], keys: [], scores: [], rare: [], paths: [], headwords: {} };
/** @type {Filters} */
const UNFILTERED = { letters: "", tile: null, only: "" };

export class Listing {
  /** @type {Readonly<import("./requests.js").Answer> | null} */
  answer = null;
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
  #presenters;

  /**
   * @param {import("../app/shell.js").App} app
   * @param {import("./requests.js").Answers} answers
   * @param {import("./presenters.js").Presenters} presenters
   */
  constructor({ catalog, store }, answers, presenters) {
    this.#store = store;
    this.#presenters = presenters;
    this.#finds = new Finds(store);
    /** The puzzle that these words answer. */
    this.state = store.words.state;
    this.game = catalog.games[this.state.game];
    answers.watch(({ state, answer }) => {
      [this.state, this.game, this.found] = [state, catalog.games[state.game], answer?.found ?? NONE];
      this.answer = answer;
      if (answer?.found) this.#finds.open(answer.signature);
      this.#startAfresh("answer");
    });
  }

  /** How this game's words are shown. */
  get presenter() {
    return this.#presenters.of(this.game.aim);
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
    if (!this.hints || this.presenter.isGiven?.(word)) return false;
    return typeof this.finds.get(this.found.words[word]) !== "string";
  }

  /**
   * How many of its game's clues a word has had. One that is not secret has had them all.
   * @param {number} word
   */
  cluesGiven(word) {
    if (!this.isSecret(word)) return this.presenter.clues.length;
    return Number(this.finds.get(this.found.words[word]) ?? 0);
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
   * Choose a word. If it is secret, it gets its next clue, or once it has had them all it is revealed.
   * @param {number} word
   */
  advance(word) {
    const given = this.cluesGiven(word);
    if (this.isSecret(word))
      this.#record([word], given < this.presenter.clues.length ? given + 1 : "revealed");
    this.choose(word);
  }

  /**
   * Take the words that the player has guessed, and choose the last.
   * @param {number[]} words
   */
  guessed(words) {
    const secret = words.filter((word) => this.isSecret(word));
    if (secret.length) this.#record(secret, "guessed");
    this.choose(words.at(-1) ?? this.chosen);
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

  /**
   * @param {number[]} words
   * @param {import("./finds.js").How} how
   */
  #record(words, how) {
    const spellings = words.map((word) => this.found.words[word]);
    this.#finds.add(spellings, how);
    this.#arrange();
    this.#announce("finds");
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
    if (this.presenter.arrange) this.presenter.arrange(this.shown);
    else if (this.order === "length") this.shown.sort((a, b) => keys[b].length - keys[a].length);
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
