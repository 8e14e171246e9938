// The word lists (dictionaries), as sources for requests to Python: the built-in ones, which are fetched when
// chosen, and the user's own, which is stored on the device.

import { counted } from "../app/format.js";
import { Problem } from "../app/report.js";
import { deleteRecord, readRecord, saveRecord, uniqueKey } from "../app/storage.js";

/**
 * @typedef {import("../app/engine.js").Source} Source
 * @typedef {{ name: string, text: string }} OwnList
 */

const OWN_LIST_KEY = "word-list";

/** The defaults of the settings that belong to one word list, which are restored when another is chosen. */
export const LIST_DEFAULTS = { common: false, accents: "auto" };

/**
 * The changes when a word list is chosen. A dictionary that was pasted for this board gives way to it.
 * @param {import("./state.js").State} state
 * @param {string} list
 */
export const changesForList = ({ listedAs }, list) => ({
  list,
  ...LIST_DEFAULTS,
  listedAs: listedAs === "dictionary" ? "" : listedAs,
});

/**
 * Sentences on a list: its size, how it was read, and which of its lines were skipped and why.
 * @param {import("./requests.js").ListFacts} facts
 */
export const describeList = ({ size, remarks }) => [`${counted(size, "word")}.`, ...remarks].join(" ");

/**
 * The source that loads a word list from its text, under a setting for accents.
 * @type {(text: () => Promise<string>, accents: string) => Source}
 */
const sourceFromText = (payload, accents) => ({
  slot: "list",
  op: "words.read_list",
  args: { accents },
  payload,
});

/** Gives requests the chosen word list, and manages the user's own, with Undo. */
export class WordLists {
  /** By a built-in list's code. @type {Map<string, Source>} */
  #builtInSources = new Map();
  /** The user's own list, by what it makes of accents. @type {Map<string, Source>} */
  #ownSources = new Map();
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
   * @param {import("./requests.js").WordsClient} python
   */
  constructor(app, python) {
    this.#app = app;
    this.#python = python;
    const puzzle = app.store.words;
    let before = puzzle.state;
    puzzle.watch((state, cause) => {
      const undone = puzzle.next === before && this.#replacements.get(before)?.replaced;
      const redone = puzzle.previous === before && this.#replacements.get(state)?.opened;
      const restored = cause === "undo-redo" && (undone || redone);
      if (restored) this.#storeOwn(restored);
      before = state;
    });
  }

  /**
   * What to call the list that gave an answer.
   * @param {import("./requests.js").WordsAnswer | null} answer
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
    this.#own ??= readRecord(OWN_LIST_KEY);
    const list = await this.#own;
    this.#ownName = list?.name ?? "";
    return list;
  }

  /** The options that give a request the chosen list. */
  requestOptions() {
    const { list, accents } = this.#app.store.words.state;
    if (list !== "own") return this.#builtInOptions(list);
    const source = this.#ownSources.get(accents) ?? sourceFromText(() => this.#ownText(), accents);
    this.#ownSources.set(accents, source);
    return { sources: [source] };
  }

  /**
   * The options that give a request the chosen list, or English if that is an own list that is not on this
   * device.
   */
  async availableRequestOptions() {
    const missing = this.#app.store.words.state.list === "own" && !(await this.own());
    return missing ? this.#builtInOptions("en") : this.requestOptions();
  }

  /**
   * The options that give a request a built-in list. Its download begins at once.
   * @param {string} code
   */
  #builtInOptions(code) {
    const list = this.#app.catalog.lists[code];
    const source = this.#builtInSources.get(code) ?? {
      slot: "list",
      op: "words.unpack_list",
      payload: this.#app.downloads.start(list, `The ${list.title} word list`),
    };
    this.#builtInSources.set(code, source);
    return { sources: [source] };
  }

  /**
   * Make a text the user's own list, once Python has read it without fault. Undo brings back the list before.
   * @param {OwnList} list
   * @param {Partial<import("./state.js").State>} changes To the puzzle, in the same step.
   * @returns {Promise<{ facts: import("./requests.js").ListFacts, isStored: boolean } | null>} Null if another file
   *   was opened meanwhile.
   */
  async adopt(list, changes) {
    const source = sourceFromText(async () => list.text, LIST_DEFAULTS.accents);
    const replaced = await this.own();
    const facts = await this.#python.ask("describe_list", {}, { sources: [source], lane: "new list" });
    if (!facts) return null;
    const isStored = this.#storeOwn(list);
    this.#ownSources.set(LIST_DEFAULTS.accents, source);
    const puzzle = this.#app.store.words;
    puzzle.edit({ ...changes, listOpened: uniqueKey() });
    if (replaced) this.#replacements.set(puzzle.state, { opened: list, replaced });
    return { facts, isStored: await isStored };
  }

  /**
   * Make a list the user's own, and store it. False if the device refuses.
   * @param {OwnList} list
   */
  #storeOwn(list) {
    this.#setOwn(list);
    return saveRecord(OWN_LIST_KEY, list);
  }

  /** Take the user's own list off this device. */
  async remove() {
    this.#setOwn(undefined);
    await deleteRecord(OWN_LIST_KEY);
  }

  /**
   * Set or clear the user's own list in memory.
   * @param {OwnList | undefined} list
   */
  #setOwn(list) {
    this.#own = Promise.resolve(list);
    this.#ownName = list?.name ?? "";
    this.#ownSources.clear();
  }

  /** The text of the user's own list. Rejects with a Problem that offers English if the device has none. */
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
