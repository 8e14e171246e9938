// Word lists as sources for the engine: the built-in ones, fetched when chosen, and the user's own.

import { counted } from "../app/format.js";
import { Problem } from "../app/report.js";
import { discardKept, fetchKept, keep, newKey } from "../app/storage.js";

/**
 * @typedef {import("../app/engine.js").Source} Source
 * @typedef {{ name: string, text: string }} OwnList
 */

const OWN_KEY = "word-list";

/** The settings that go with one list, as they are when another is chosen. */
export const LIST_DEFAULTS = { common: false, accents: "auto" };

/**
 * The changes when a word list is chosen. A dictionary that was pasted for this board gives way to it.
 * @param {import("./state.js").State} state
 * @param {string} list
 */
export const chosenList = ({ listedAs }, list) => ({
  list,
  ...LIST_DEFAULTS,
  listedAs: listedAs === "dictionary" ? "" : listedAs,
});

/**
 * A list's size, how it was read, and which of its lines were skipped and why.
 * @param {import("./requests.js").ListFacts} facts
 */
export const described = ({ size, remarks }) => [`${counted(size, "word")}.`, ...remarks].join(" ");

/** @type {(text: () => Promise<string>, accents: string) => Source} */
const fromText = (payload, accents) => ({ slot: "list", op: "words.read_list", args: { accents }, payload });

export class Lists {
  /** By a built-in list's code. @type {Map<string, Source>} */
  #builtIn = new Map();
  /** The user's own list, by what it makes of accents. @type {Map<string, Source>} */
  #readings = new Map();
  /** @type {Promise<OwnList | undefined> | undefined} */
  #own;
  #ownName = "";
  /**
   * By the state that opening a list led to, that list and the one that it replaced.
   * @type {WeakMap<object, { opened: OwnList, replaced: OwnList }>}
   */
  #replacements = new WeakMap();
  #app;
  #python;

  /**
   * @param {import("../app/shell.js").App} app
   * @param {import("./requests.js").Python} python
   */
  constructor(app, python) {
    this.#app = app;
    this.#python = python;
    const puzzle = app.store.words;
    let before = puzzle.state;
    puzzle.watch((state, cause) => {
      const undone = puzzle.next === before && this.#replacements.get(before)?.replaced;
      const redone = puzzle.previous === before && this.#replacements.get(state)?.opened;
      const restored = cause === "travel" && (undone || redone);
      if (restored) this.#store(restored);
      before = state;
    });
  }

  /**
   * What to call the list that gave an answer.
   * @param {import("./requests.js").Answer | null} answer
   */
  titleFor(answer) {
    return answer?.reading.list?.use === "dictionary" ? "your list" : this.title;
  }

  /** What to call the chosen list. */
  get title() {
    const { list } = this.#app.store.words.state;
    return list === "own" ? this.#ownName || "Your own" : this.#app.catalog.lists[list].title;
  }

  /** The user's own list, if this device has one. */
  async own() {
    this.#own ??= fetchKept(OWN_KEY);
    const list = await this.#own;
    this.#ownName = list?.name ?? "";
    return list;
  }

  /** What a question needs to be asked with the chosen list. */
  chosen() {
    const { list, accents } = this.#app.store.words.state;
    if (list !== "own") return this.builtIn(list);
    const source = this.#readings.get(accents) ?? fromText(() => this.#ownText(), accents);
    this.#readings.set(accents, source);
    return { sources: [source] };
  }

  /** The same, with English in place of an own list that is not on this device. */
  async available() {
    const missing = this.#app.store.words.state.list === "own" && !(await this.own());
    return missing ? this.builtIn("en") : this.chosen();
  }

  /**
   * What a question needs to be asked with a built-in list. Its download begins at once.
   * @param {string} code
   */
  builtIn(code) {
    const list = this.#app.catalog.lists[code];
    const source = this.#builtIn.get(code) ?? {
      slot: "list",
      op: "words.unpack_list",
      payload: this.#app.downloads.start(list, `The ${list.title} word list`),
    };
    this.#builtIn.set(code, source);
    return { sources: [source] };
  }

  /**
   * Make a text the user's own list, but only once it has been read without fault. Undo brings back the last.
   * @param {OwnList} list
   * @param {Partial<import("./state.js").State>} changes To the puzzle, in the same step.
   * @returns {Promise<{ facts: import("./requests.js").ListFacts, kept: boolean } | null>} Null if another file
   *   was opened meanwhile.
   */
  async adopt(list, changes) {
    const source = fromText(async () => list.text, LIST_DEFAULTS.accents);
    const replaced = await this.own();
    const facts = await this.#python.ask("describe_list", {}, { sources: [source], lane: "new list" });
    if (!facts) return null;
    const kept = this.#store(list);
    this.#readings.set(LIST_DEFAULTS.accents, source);
    const puzzle = this.#app.store.words;
    puzzle.edit({ ...changes, listOpened: newKey() });
    if (replaced) this.#replacements.set(puzzle.state, { opened: list, replaced });
    return { facts, kept: await kept };
  }

  /**
   * Make a list the user's own. False if the device refuses to keep it.
   * @param {OwnList} list
   */
  #store(list) {
    this.#setOwn(list);
    return keep(OWN_KEY, list);
  }

  /** Take the user's own list off this device. */
  async remove() {
    this.#setOwn(undefined);
    await discardKept(OWN_KEY);
  }

  /** @param {OwnList | undefined} list */
  #setOwn(list) {
    this.#own = Promise.resolve(list);
    this.#ownName = list?.name ?? "";
    this.#readings.clear();
  }

  async #ownText() {
    const list = await this.own();
    if (list) return list.text;
    const problem = new Problem(
      "This puzzle needs a word list that is not on this device. Open its file under Options.",
    );
    const run = () => this.#app.store.words.edit({ list: "en", ...LIST_DEFAULTS });
    problem.remedy = { label: "Use English", run };
    throw problem;
  }
}
