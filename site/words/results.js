// The view model of an answer's words: which are hidden under Hints, which pass the filters and in what
// order, and which one is chosen. The list, the stepper, the hints, the counts and the exports all read it. A
// word is known by its index in the answer.

import { HintLog } from "./hint-log.js";

/**
 * @typedef {object} Filters
 * @property {string} letters A key that each word must contain.
 * @property {{ label: string, words: Set<number> } | null} tile
 * @property {string} only Under Hints: "left", "found", or "" for both.
 *
 * @typedef {"answer" | "hints" | "hint-log" | "filters" | "choice"} ResultsChange
 */

/** @type {import("./requests.js").FoundWords} */
const NO_WORDS = { words: [], keys: [], scores: [], rare: [], paths: [], headwords: {} };
/** @type {Filters} */
const UNFILTERED = { letters: "", tile: null, only: "" };

/** The latest answer's words, as the player is looking at them. */
export class Results {
  /** @type {Readonly<import("./requests.js").WordsAnswer> | null} */
  answer = null;
  /** Every word of the answer. */
  found = NO_WORDS;
  filters = UNFILTERED;
  /** The words that pass the filters, in order. @type {number[]} */
  shown = [];
  /** The word whose path is on show, or -1. */
  chosen = -1;
  /** @type {((change: ResultsChange) => void)[]} */
  #listeners = [];
  /** How the verdicts spelled the words that the player typed, by key. @type {Map<string, string>} */
  #typedSpellings = new Map();
  #store;
  #hintLog;
  #presenters;

  /**
   * @param {import("../app/shell.js").App} app
   * @param {import("./requests.js").WordsAnswers} answers
   * @param {import("./presenters.js").PresenterRegistry} presenters
   */
  constructor({ catalog, store }, answers, presenters) {
    this.#store = store;
    this.#presenters = presenters;
    this.#hintLog = new HintLog(store);
    /** The puzzle that these words answer. */
    this.state = store.words.state;
    this.game = catalog.games[this.state.game];
    answers.watch(({ state, answer }) => {
      [this.state, this.game, this.found] = [state, catalog.games[state.game], answer?.found ?? NO_WORDS];
      this.answer = answer;
      this.#typedSpellings.clear();
      if (answer?.found) this.#hintLog.open(answer.signature);
      this.#resetView("answer");
    });
  }

  /** How this game's words are shown. */
  get presenter() {
    return this.#presenters.forAim(this.game.aim);
  }

  /** Whether words are hidden until they are guessed or revealed. */
  get hints() {
    return this.#store.settings.hints === true;
  }

  set hints(hints) {
    this.#store.saveSettings({ hints });
    this.#resetView("hints");
  }

  /** How the words are sorted: "score", "length" or "alphabet". */
  get order() {
    return this.#store.settings.order ?? "score";
  }

  set order(order) {
    this.#store.saveSettings({ order });
    this.filter({});
  }

  /**
   * The status of each word that has been guessed, revealed or given clues on this board, under any options.
   */
  get hintLog() {
    return this.#hintLog.words;
  }

  set hintLog(words) {
    this.#hintLog.replace(words);
    this.#resetView("hint-log");
  }

  /**
   * Whether a word is hidden: Hints is on, and the player has not guessed, revealed or entered it.
   * @param {number} word
   */
  isHidden(word) {
    if (!this.hints || this.presenter.isEnteredByPlayer?.(word)) return false;
    return typeof this.hintLog.get(this.found.words[word]) !== "string";
  }

  /**
   * How many of its game's clues a word has had. One that is not hidden has had them all.
   * @param {number} word
   */
  clueCount(word) {
    if (!this.isHidden(word)) return this.presenter.clues.length;
    return Number(this.hintLog.get(this.found.words[word]) ?? 0);
  }

  /**
   * A word with the accents that the player gave it, or else as the list has it.
   * @param {number} word
   */
  spellingOf(word) {
    return this.#typedSpellings.get(this.found.keys[word]) ?? this.found.words[word];
  }

  /**
   * Spell some checked words as they were typed, from the next change on. Earlier guesses keep their spellings, and
   * an earlier filter does not.
   * @param {import("./requests.js").WordVerdict[]} verdicts
   */
  useTypedSpellings(verdicts) {
    if (!this.hints) this.#typedSpellings.clear();
    for (const { key, spelling } of verdicts) if (spelling) this.#typedSpellings.set(key, spelling);
  }

  /**
   * Whether a word is a rare one in a game where those are a bonus.
   * @param {number} word
   */
  isBonus(word) {
    return this.game.rareIsBonus && this.found.rare[word];
  }

  /**
   * Call a listener at each change, with what has changed.
   * @param {(change: ResultsChange) => void} listener
   */
  watch(listener) {
    this.#listeners.push(listener);
  }

  /**
   * Change some filters, and choose the word that the typed letters spell, if any.
   * @param {Partial<Filters>} changes
   */
  filter(changes) {
    this.filters = { ...this.filters, ...changes };
    this.#filterAndSort();
    this.chosen = this.shown.find((word) => this.found.keys[word] === this.filters.letters) ?? -1;
    this.#notify("filters");
  }

  /**
   * Choose a word, or with -1 none.
   * @param {number} word
   */
  choose(word) {
    this.chosen = word;
    this.#notify("choice");
  }

  /**
   * Choose a word. If it is hidden, it gets its next clue, or once it has had them all it is revealed.
   * @param {number} word
   */
  advance(word) {
    const given = this.clueCount(word);
    if (this.isHidden(word))
      this.#logStatus([word], given < this.presenter.clues.length ? given + 1 : "revealed");
    this.choose(word);
  }

  /**
   * Uncover some words as guessed, and choose the last.
   * @param {number[]} words
   */
  markGuessed(words) {
    const hidden = words.filter((word) => this.isHidden(word));
    if (hidden.length) this.#logStatus(hidden, "guessed");
    this.choose(words.at(-1) ?? this.chosen);
  }

  /** The word that a step forward leads to: the first hidden one from here on, or else simply the next. */
  get next() {
    const place = this.shown.indexOf(this.chosen);
    const hidden = (/** @type {number} */ word) => this.isHidden(word);
    return (
      this.shown.find((word, at) => at >= place && hidden(word)) ??
      this.shown.find(hidden) ??
      this.shown.at((place + 1) % this.shown.length)
    );
  }

  /** The word that a step back leads to: the nearest earlier one that is not hidden, if any. */
  get previous() {
    const place = this.shown.indexOf(this.chosen);
    return this.shown.findLast((word, at) => at < place && !this.isHidden(word));
  }

  /**
   * Give some words a status in the hint log, and call the listeners.
   * @param {number[]} words
   * @param {import("./hint-log.js").HintStatus} status
   */
  #logStatus(words, status) {
    const spellings = words.map((word) => this.found.words[word]);
    this.#hintLog.add(spellings, status);
    this.#filterAndSort();
    this.#notify("hint-log");
  }

  /**
   * Clear the filters, choose the first word unless Hints is on, and call the listeners.
   * @param {ResultsChange} change
   */
  #resetView(change) {
    this.filters = UNFILTERED;
    this.#filterAndSort();
    this.chosen = this.hints ? -1 : (this.shown[0] ?? -1);
    this.#notify(change);
  }

  /** Set `shown` to the words that pass the filters, in the game's or the user's order. */
  #filterAndSort() {
    const { keys } = this.found;
    const { letters, tile, only } = this.filters;
    this.shown = [...keys.keys()].filter(
      (word) =>
        keys[word].includes(letters) &&
        (!tile || tile.words.has(word)) &&
        (!only || this.isHidden(word) === (only === "left")),
    );
    if (this.presenter.arrange) this.presenter.arrange(this.shown);
    else if (this.order === "length") this.shown.sort((a, b) => keys[b].length - keys[a].length);
    else if (this.order === "alphabet") {
      const { compare } = new Intl.Collator(this.state.list === "own" ? undefined : this.state.list);
      this.shown.sort((a, b) => compare(keys[a], keys[b]));
    } else if (this.game.rareIsBonus) this.shown.sort((a, b) => +this.isBonus(a) - +this.isBonus(b));
  }

  /**
   * Call the listeners.
   * @param {ResultsChange} change
   */
  #notify(change) {
    for (const listener of this.#listeners) listener(change);
  }
}
