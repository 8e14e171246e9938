// The word lists (dictionaries), as sources for requests to Python: the built-in ones, which are fetched when
// chosen, and the user's own, which are stored on the device.

import { counted } from "../app/format.js";
import { Problem } from "../app/report.js";
import { OwnLists } from "./own-lists.js";

/** @typedef {import("../app/engine.js").Source} Source */

/** The defaults of the settings that belong to one word list, which are restored when another is chosen. */
const LIST_DEFAULTS = { common: false, accents: "auto" };

/** The changes that go back to the default list, from one that is gone. */
const ENGLISH = { list: "en", listKey: "", ...LIST_DEFAULTS };

/**
 * The changes when a word list is chosen. A dictionary that was pasted for this board gives way to it.
 * @param {import("./state.js").State} state
 * @param {string} list A built-in list's code, or "own".
 * @param {string} [listKey] Which of the user's own.
 */
export const changesForList = ({ listedAs }, list, listKey = "") => ({
  list,
  listKey,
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

/** Gives requests the chosen word list, and adds and removes the user's own. */
export class WordLists {
  /** By a built-in list's code. @type {Map<string, Source>} */
  #builtInSources = new Map();
  /** The user's own lists, by what is made of accents and then the key. @type {Map<string, Source>} */
  #ownSources = new Map();
  /** The names of those that have been read, by a puzzle's `listKey`. @type {Map<string, string>} */
  #ownNames = new Map();
  #ownLists = new OwnLists();
  /** For each state whose list was removed, that list's key. @type {WeakMap<object, string>} */
  #removedFrom = new WeakMap();
  #app;
  #python;

  /**
   * @param {import("../app/shell.js").App} app
   * @param {import("./requests.js").WordsClient} python
   */
  constructor(app, python) {
    this.#app = app;
    this.#python = python;
    app.store.words.watch((state, cause) => {
      const removed = cause === "undo-redo" ? this.#removedFrom.get(state) : undefined;
      if (removed !== undefined) this.#ownLists.restore(removed);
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
    const { list, listKey } = this.#app.store.words.state;
    return list === "own" ? (this.#ownNames.get(listKey) ?? "Your own") : this.#app.catalog.lists[list].title;
  }

  /** The key and the name of each of the user's own lists, oldest first. */
  ownEntries() {
    return this.#ownLists.entries();
  }

  /** The chosen list with its key, if it is one of the user's own and is on this device. */
  async chosenOwn() {
    const { list, listKey } = this.#app.store.words.state;
    return list === "own" ? this.#ownLists.find(listKey) : undefined;
  }

  /** The options that give a request the chosen list. */
  requestOptions() {
    const { list, listKey, accents } = this.#app.store.words.state;
    if (list !== "own") return this.#builtInOptions(list);
    const name = `${accents} ${listKey}`;
    const source = this.#ownSources.get(name) ?? sourceFromText(() => this.#ownText(listKey), accents);
    this.#ownSources.set(name, source);
    return { sources: [source] };
  }

  /**
   * The options that give a request the chosen list, or English if that is an own list that is not on this
   * device.
   */
  async availableRequestOptions() {
    const missing = this.#app.store.words.state.list === "own" && !(await this.chosenOwn());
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
   * Add a text to the user's own lists and choose it, once Python has read it without fault and it is stored.
   * @param {import("./own-lists.js").OwnList} list
   * @returns {Promise<{ facts: import("./requests.js").ListFacts, isStored: boolean } | null>} Null if another file
   *   was opened meanwhile.
   */
  async adopt(list) {
    const source = sourceFromText(async () => list.text, LIST_DEFAULTS.accents);
    const facts = await this.#python.ask("describe_list", {}, { sources: [source], lane: "new list" });
    if (!facts) return null;
    const { key, isStored } = await this.#ownLists.add(list);
    this.#ownSources.set(`${LIST_DEFAULTS.accents} ${key}`, source);
    this.#ownNames.set(key, list.name);
    const puzzle = this.#app.store.words;
    puzzle.edit(changesForList(puzzle.state, "own", key));
    return { facts, isStored };
  }

  /**
   * Take the chosen list off this device if it is the user's own, and go back to English. Undo brings it back.
   * Returns its name.
   */
  async removeChosen() {
    const puzzle = this.#app.store.words;
    const list = await this.chosenOwn();
    if (!list) return undefined;
    await this.#ownLists.remove(list.key);
    this.#ownSources.clear();
    this.#ownNames.clear();
    this.#removedFrom.set(puzzle.state, list.key);
    puzzle.edit(ENGLISH);
    return list.name;
  }

  /**
   * The text of one of the user's own lists. Rejects with a Problem that offers English if the device lacks it.
   * @param {string} listKey
   */
  async #ownText(listKey) {
    const list = await this.#ownLists.find(listKey);
    if (list) {
      this.#ownNames.set(listKey, list.name);
      return list.text;
    }
    const problem = new Problem(
      "This puzzle needs a word list that is not on this device. Open its file under Options.",
    );
    problem.remedy = { label: "Use English", run: () => this.#app.store.words.edit(ENGLISH) };
    throw problem;
  }
}
