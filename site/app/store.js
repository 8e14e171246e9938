// All that the user has done. A change makes a new state, and each puzzle is the chain of its states. Undo and
// Redo walk that chain, an entry of the browser's history is a bookmark in it, and the link and the device's
// storage are copies of its present state: see address.js.

import { blank } from "./link.js";
import { newKey, readSettings, writeSettings } from "./storage.js";

/**
 * @typedef {"words" | "maze"} SolverName
 *
 * Why a puzzle's watchers are called. "begin" and "switch" are the changes that Back takes back; "travel" is Undo
 * or Redo; "arrive" is a link, Back or Forward; "retract" takes back a change as if it had never been made.
 * @typedef {"edit" | "draft" | "begin" | "travel" | "switch" | "arrive" | "retract"} Cause
 *
 * What the moments of one puzzle share, from when it was begun until the next is.
 * @typedef {{ keptAs?: string }} Chapter `keptAs` is its key on the device, if no link can hold it.
 */

/**
 * @template S
 * @typedef {{ id: string, state: S, chapter: Chapter }} Moment
 */

export const SOLVERS = /** @type {const} */ (["words", "maze"]);
const MAX_MOMENTS = 200;
const MAX_CHAPTERS = 12; // each may hold a photo

/**
 * Whether two states, or parts of them, hold the same. A picture's bytes are the same only as themselves.
 * @param {any} a
 * @param {any} b
 * @returns {boolean}
 */
export function same(a, b) {
  if (a === b) return true;
  if (![a, b].every((value) => Array.isArray(value) || value?.constructor === Object)) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => same(a[key], b[key]));
}

/** @template {Record<string, unknown>} S */
export class Puzzle {
  /** @type {Moment<S>[]} */
  #moments;
  #at = 0;
  /** The state in the middle of a gesture. @type {S | undefined} */
  #draft;
  /** What made the latest edit, if more of the same may join it. @type {unknown} */
  #run;
  #store;

  /**
   * @param {Store} store
   * @param {SolverName} name
   * @param {import("./link.js").Fields<S>} fields
   */
  constructor(store, name, fields) {
    this.#store = store;
    this.name = name;
    this.fields = fields;
    this.blank = blank(fields);
    this.#moments = [{ id: newKey(), state: this.blank, chapter: {} }];
  }

  get moment() {
    return this.#moments[this.#at];
  }

  /** @returns {Readonly<S>} */
  get state() {
    return this.#draft ?? this.moment.state;
  }

  /** The state that Undo leads to. */
  get previous() {
    return this.#at > 0 ? this.#moments[this.#at - 1].state : undefined;
  }

  /** The state that Redo leads to. */
  get next() {
    return this.#moments.at(this.#at + 1)?.state;
  }

  get drafting() {
    return this.#draft !== undefined;
  }

  /** @returns {boolean} Whether this solver is on screen. */
  get active() {
    return this.#store.solver === this.name;
  }

  /**
   * Call a listener whenever this puzzle changes or comes on screen, and now if it is on screen.
   * @param {(state: Readonly<S>, cause: Cause) => void} listener
   */
  watch(listener) {
    this.#store.watch((cause) => this.active && listener(this.state, cause));
    if (this.active) listener(this.state, "switch");
  }

  /**
   * Make a change that Undo takes back.
   * @param {Partial<S>} changes
   * @param {unknown} [run] Edits in a row with the same run, such as keystrokes, are undone together.
   */
  edit(changes, run) {
    const state = { ...this.state, ...changes };
    if (same(state, this.moment.state)) return this.discard();
    if (run !== undefined && run === this.#run) this.#moments[this.#at] = { ...this.moment, state };
    else this.#append(state, this.moment.chapter);
    this.#settle("edit", run);
  }

  /**
   * Start on another puzzle. Back returns to this one, as does Undo.
   * @param {Partial<S>} changes
   */
  begin(changes) {
    const state = { ...this.state, ...changes };
    if (same(state, this.moment.state)) return this.discard();
    this.#append(state, {});
    this.#settle("begin");
  }

  /**
   * Show a change, as in the middle of a drag, that is not saved until `commit`.
   * @param {Partial<S>} changes
   */
  draft(changes) {
    this.#draft = { ...this.state, ...changes };
    this.#announce("draft");
  }

  commit() {
    if (!this.#draft || same(this.#draft, this.moment.state)) return this.discard();
    this.#append(this.#draft, this.moment.chapter);
    this.#settle("edit");
  }

  discard() {
    if (this.#draft) this.#settle("draft");
  }

  undo() {
    if (this.#draft || !this.previous) return this.discard();
    this.#at--;
    this.#settle("travel");
  }

  /** Take back the last change for good, as when a paste proves to be for the other solver. */
  retract() {
    this.#moments = this.#moments.slice(0, this.#at--);
    this.#settle("retract");
  }

  redo() {
    if (!this.next) return;
    this.#at++;
    this.#settle("travel");
  }

  /**
   * Go to a moment of this puzzle's past. False if it is not, or no longer, there. The caller then shows it.
   * @param {unknown} id
   */
  returnTo(id) {
    const at = this.#moments.findIndex((moment) => moment.id === id);
    if (at < 0) return false;
    [this.#at, this.#draft, this.#run] = [at, undefined, undefined];
    return true;
  }

  /**
   * Take up a state from a link or from the device. The caller then shows it.
   * @param {S} state
   * @param {Chapter} chapter
   * @param {boolean} first Whether this is where the visit's past begins.
   */
  load(state, chapter, first) {
    [this.#draft, this.#run] = [undefined, undefined];
    if (first) this.#moments = [{ id: newKey(), state, chapter }];
    else if (!same(state, this.state)) this.#append(state, chapter);
  }

  /**
   * @param {S} state
   * @param {Chapter} chapter
   */
  #append(state, chapter) {
    const moments = [...this.#moments.slice(0, this.#at + 1), { id: newKey(), state, chapter }];
    const recent = [...new Set(moments.map((moment) => moment.chapter))].slice(-MAX_CHAPTERS);
    this.#moments = moments.filter((moment) => recent.includes(moment.chapter)).slice(-MAX_MOMENTS);
    this.#at = this.#moments.length - 1;
  }

  /**
   * @param {Cause} cause
   * @param {unknown} [run]
   */
  #settle(cause, run) {
    [this.#draft, this.#run] = [undefined, run];
    this.#announce(cause);
  }

  /**
   * A change to a puzzle that is not on screen, as from a file that was slow to open, brings it there.
   * @param {Cause} cause
   */
  #announce(cause) {
    this.#store.show(this.name, this.active ? cause : "switch");
  }
}

export class Store {
  /** The solver on screen, once the address has been read. @type {SolverName | undefined} */
  solver;
  /** What belongs to the device and not to a puzzle: no link holds it, and Undo leaves it alone. */
  settings = readSettings();
  /** @type {((cause: Cause) => void)[]} */
  #listeners = [];

  /**
   * @param {import("./link.js").Fields<import("../words/state.js").State>} words
   * @param {import("./link.js").Fields<import("../maze/state.js").State>} maze
   */
  constructor(words, maze) {
    this.words = new Puzzle(this, "words", words);
    this.maze = new Puzzle(this, "maze", maze);
  }

  /**
   * The puzzle on screen.
   * @returns {Puzzle<any>}
   */
  get current() {
    return this[this.solver ?? "words"];
  }

  /** @param {(cause: Cause) => void} listener Called at each change to what is on screen. */
  watch(listener) {
    this.#listeners = [...this.#listeners, listener];
  }

  /**
   * @param {SolverName} solver
   * @param {Cause} cause
   */
  show(solver, cause) {
    this.solver = solver;
    for (const listener of this.#listeners) listener(cause);
  }

  /** @param {import("./storage.js").Settings} changes */
  remember(changes) {
    this.settings = { ...this.settings, ...changes };
    writeSettings(changes);
  }
}
