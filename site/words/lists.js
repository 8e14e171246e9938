// Word lists as sources for the engine: the built-in ones, fetched when chosen, and the user's own.

import { Problem } from "../app/report.js";
import { fetchKept, keep } from "../app/storage.js";

/** @typedef {import("../app/engine.js").Source} Source */

const OWN_KEY = "word-list";

/** @type {(payload: () => Promise<string>) => Source} */
const fromText = (payload) => ({ slot: "list", op: "words.read_list", payload });

export class Lists {
  /** @type {Map<string, Source>} */
  #sources = new Map();
  /** @type {Promise<{ name: string, text: string } | undefined> | undefined} */
  #own;
  #app;
  #python;

  /**
   * @param {import("../app/shell.js").App} app
   * @param {import("./requests.js").Python} python
   */
  constructor(app, python) {
    this.#app = app;
    this.#python = python;
  }

  /** The user's own list, if this device has one. */
  own() {
    this.#own ??= fetchKept(OWN_KEY);
    return this.#own;
  }

  /** What a question needs to be asked with the chosen list. A built-in one's download begins at once. */
  chosen() {
    const code = this.#app.store.words.state.list;
    const source =
      this.#sources.get(code) ?? (code === "own" ? fromText(() => this.#ownText()) : this.#builtIn(code));
    this.#sources.set(code, source);
    return { sources: [source] };
  }

  /**
   * Make a text the user's own list, but only once it has been read without fault.
   * @param {{ name: string, text: string }} list
   * @returns {Promise<{ kept: boolean } | null>} Null if another file was opened meanwhile.
   */
  async adopt(list) {
    const source = fromText(async () => list.text);
    if (!(await this.#python.ask("describe_list", {}, { sources: [source], lane: "new list" }))) return null;
    this.#sources.set("own", source);
    this.#own = Promise.resolve(list);
    return { kept: await keep(OWN_KEY, list) };
  }

  /**
   * @param {string} code
   * @returns {Source}
   */
  #builtIn(code) {
    const list = this.#app.catalog.lists[code];
    const payload = this.#app.downloads.start(list, `The ${list.title} word list`);
    return { slot: "list", op: "words.unpack_list", payload };
  }

  async #ownText() {
    const list = await this.own();
    if (list) return list.text;
    const problem = new Problem(
      "This puzzle needs a word list that is not on this device. Open its file under Options.",
    );
    problem.remedy = { label: "Use English", run: () => this.#app.store.words.edit({ list: "en" }) };
    throw problem;
  }
}
