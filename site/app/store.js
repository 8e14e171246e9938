// The store: the state of every mode, with its undo history, and the device's settings.
//
// States are immutable. A change makes a new one, and each mode keeps the chain of its states, called
// revisions. Undo and Redo walk that chain, an entry of the browser's history is a bookmark in it, and the
// link and the device's storage are copies of its present state: see address.js.

import { defaultState } from "./link.js";
import { readSettings, uniqueKey, writeSettings } from "./storage.js";

/**
 * @typedef {import("./modes.js").ModeName} ModeName
 * @typedef {typeof import("./modes.js").MODES} Modes
 *
 * The store, with each mode's puzzle under the mode's name.
 * @typedef {StoreCore & { [Name in ModeName]: Puzzle<StateOf<Modes[Name]>> }} Store
 *
 * Why watchers are called. "edit", "draft", "begin" and "retract" are the methods of `Puzzle`; "switch" is a change of
 * mode; "navigate" is a link, Back or Forward. "begin" and "switch" each get an entry in the browser's history.
 * @typedef {"edit" | "draft" | "begin" | "retract" | "undo-redo" | "switch" | "navigate"} Cause
 *
 * One object that all revisions of a puzzle share, from when it was begun until the next puzzle is. `storageKey` is its
 * key on the device, if no link can hold it. `origin` is the page that it was read from, if its state does not hold that.
 * @typedef {{ storageKey?: string, origin?: import("./picture.js").PageOrigin }} PuzzleIdentity
 */

/**
 * @template M
 * @typedef {M extends import("./modes.js").Mode<infer S extends Record<string, unknown>> ? S : never} StateOf
 */

/**
 * One step of an undo history. `id` is what a bookmark holds.
 * @template S
 * @typedef {{ id: string, state: S, identity: PuzzleIdentity }} Revision
 */

const MAX_REVISIONS = 200;
const MAX_PUZZLES = 12; // in one history, as each may hold a photo

/**
 * Whether two values are equal. Arrays and plain objects are compared by content, and all else, such as a picture's
 * bytes, by identity.
 * @param {any} a
 * @param {any} b
 * @returns {boolean}
 */
export function deepEqual(a, b) {
  if (a === b) return true;
  if (![a, b].every((value) => Array.isArray(value) || value?.constructor === Object)) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => deepEqual(a[key], b[key]));
}

/**
 * One mode's state and its undo history.
 * @template {Record<string, unknown>} S
 */
export class Puzzle {
  /** Oldest first. @type {Revision<S>[]} */
  #revisions;
  /** The index of the present revision. */
  #at = 0;
  /** The state in the middle of a gesture. @type {S | undefined} */
  #draft;
  /** The undo group of the latest change, if it had one. @type {unknown} */
  #undoGroup;
  #store;

  /**
   * @param {StoreCore} store
   * @param {ModeName} name
   * @param {import("./link.js").Fields<S>} fields
   */
  constructor(store, name, fields) {
    this.#store = store;
    this.name = name;
    this.fields = fields;
    /** The state in which every field has its default. */
    this.blank = defaultState(fields);
    this.#revisions = [{ id: uniqueKey(), state: this.blank, identity: {} }];
  }

  /** The present revision, which a draft is no part of. */
  get revision() {
    return this.#revisions[this.#at];
  }

  /**
   * The state to show: the draft if there is one, or else the present revision's.
   * @returns {Readonly<S>}
   */
  get state() {
    return this.#draft ?? this.revision.state;
  }

  /** The state that Undo leads to, if any. */
  get previous() {
    return this.#at > 0 ? this.#revisions[this.#at - 1].state : undefined;
  }

  /** The state that Redo leads to, if any. */
  get next() {
    return this.#revisions.at(this.#at + 1)?.state;
  }

  /**
   * The present state if it passes a test, or else the latest before it that does, if any.
   * @param {(state: S) => boolean} test
   */
  findLatest(test) {
    return this.#revisions.slice(0, this.#at + 1).findLast(({ state }) => test(state))?.state;
  }

  /** Whether a draft is on show. */
  get isDrafting() {
    return this.#draft !== undefined;
  }

  /**
   * Whether this mode is on screen.
   * @returns {boolean}
   */
  get active() {
    return this.#store.mode === this.name;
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
   * Change some fields, as a step that Undo takes back. A change that leaves the state as it was is no step.
   * @param {Partial<S>} changes
   * @param {unknown} [undoGroup] Edits in a row that pass the same value, such as keystrokes, make one step.
   */
  edit(changes, undoGroup) {
    const state = { ...this.state, ...changes };
    if (deepEqual(state, this.revision.state)) return this.discard();
    const joinsLast = undoGroup !== undefined && undoGroup === this.#undoGroup;
    if (joinsLast) this.#revisions[this.#at] = { ...this.revision, state };
    else this.#append(state, this.revision.identity);
    this.#finishChange("edit", undoGroup);
  }

  /**
   * Change some fields so as to start on another puzzle. The browser's Back returns to this one, as does Undo.
   * @param {Partial<S>} changes
   * @param {PuzzleIdentity["origin"]} [origin] The page that it was read from. Two pages may give equal states.
   */
  begin(changes, origin) {
    const state = { ...this.state, ...changes };
    if (this.#isPresent(state, origin)) return this.discard();
    this.#append(state, { origin });
    this.#finishChange("begin");
  }

  /**
   * Show a change, as in the middle of a drag, that is not saved until `commit`.
   * @param {Partial<S>} changes
   */
  draft(changes) {
    this.#draft = { ...this.state, ...changes };
    this.#notify("draft");
  }

  /** Make the draft one step of the history. */
  commit() {
    if (!this.#draft || deepEqual(this.#draft, this.revision.state)) return this.discard();
    this.#append(this.#draft, this.revision.identity);
    this.#finishChange("edit");
  }

  /** Drop the draft, if there is one. */
  discard() {
    if (this.#draft) this.#finishChange("draft");
  }

  /** Drop the draft, or with none go back one step. */
  undo() {
    if (this.#draft || !this.previous) return this.discard();
    this.#at--;
    this.#finishChange("undo-redo");
  }

  /** Go forward one step, if one was undone. */
  redo() {
    if (!this.next) return;
    this.#at++;
    this.#finishChange("undo-redo");
  }

  /** Remove the last step, so that Redo cannot bring it back, as when a paste proves to be for another mode. */
  retract() {
    this.#revisions = this.#revisions.slice(0, this.#at--);
    this.#finishChange("retract");
  }

  /**
   * Go to the revision that a bookmark names, without calling the watchers. False if the history does not hold it.
   * @param {unknown} id
   */
  returnTo(id) {
    const at = this.#revisions.findIndex((revision) => revision.id === id);
    if (at < 0) return false;
    [this.#at, this.#draft, this.#undoGroup] = [at, undefined, undefined];
    return true;
  }

  /**
   * Go to a state that was read from a link or from the device, without calling the watchers.
   * @param {S} state
   * @param {PuzzleIdentity} identity
   * @param {boolean} isFirst Whether it is the visit's first, so that there is nothing to undo.
   */
  load(state, identity, isFirst) {
    [this.#draft, this.#undoGroup] = [undefined, undefined];
    if (isFirst) this.#revisions = [{ id: uniqueKey(), state, identity }];
    else if (!this.#isPresent(state, identity.origin)) this.#append(state, identity);
  }

  /**
   * Whether a state, and the page that it was read from, are those of the present revision.
   * @param {S} state
   * @param {PuzzleIdentity["origin"]} origin
   */
  #isPresent(state, origin) {
    return deepEqual([state, origin], [this.revision.state, this.revision.identity.origin]);
  }

  /**
   * Add a revision after the present one and go to it. Those that were undone are dropped, as are the oldest.
   * @param {S} state
   * @param {PuzzleIdentity} identity
   */
  #append(state, identity) {
    const revisions = [...this.#revisions.slice(0, this.#at + 1), { id: uniqueKey(), state, identity }];
    const recent = [...new Set(revisions.map((each) => each.identity))].slice(-MAX_PUZZLES);
    this.#revisions = revisions.filter((each) => recent.includes(each.identity)).slice(-MAX_REVISIONS);
    this.#at = this.#revisions.length - 1;
  }

  /**
   * Drop the draft, note the change's undo group, and call the watchers.
   * @param {Cause} cause
   * @param {unknown} [undoGroup]
   */
  #finishChange(cause, undoGroup) {
    [this.#draft, this.#undoGroup] = [undefined, undoGroup];
    this.#notify(cause);
  }

  /**
   * Call the watchers. A change to a mode that is not on screen, as from a file that was slow to open, brings it there.
   * @param {Cause} cause
   */
  #notify(cause) {
    this.#store.show(this.name, this.active ? cause : "switch");
  }
}

/** The part of the store that is the same whatever the modes are. */
class StoreCore {
  /** The mode on screen, once the address has been read. @type {ModeName | undefined} */
  mode;
  /** What belongs to the device and not to a puzzle: no link holds it, and Undo leaves it alone. */
  settings = readSettings();
  /** Every mode's puzzle, in the table's order. @type {Puzzle<any>[]} */
  puzzles = [];
  /** @type {((cause: Cause) => void)[]} */
  #listeners = [];

  /** The puzzle on screen, or the first mode's until the address has been read. */
  get current() {
    return this.puzzles.find((puzzle) => puzzle.active) ?? this.puzzles[0];
  }

  /**
   * Call a listener at each change to what is on screen.
   * @param {(cause: Cause) => void} listener
   */
  watch(listener) {
    this.#listeners = [...this.#listeners, listener];
  }

  /**
   * Make a mode the one on screen, and call the watchers.
   * @param {ModeName} mode
   * @param {Cause} cause
   */
  show(mode, cause) {
    this.mode = mode;
    for (const listener of this.#listeners) listener(cause);
  }

  /**
   * Change some settings, here and on the device.
   * @param {import("./storage.js").Settings} changes
   */
  saveSettings(changes) {
    this.settings = { ...this.settings, ...changes };
    writeSettings(changes);
  }
}

/**
 * A store with a blank puzzle for each mode of a table.
 * @param {Record<string, Pick<import("./modes.js").Mode<any>, "fields">>} modes
 * @param {import("./catalog.js").Catalog} catalog
 */
export function createStore(modes, catalog) {
  const store = new StoreCore();
  for (const [name, { fields }] of Object.entries(modes)) {
    const puzzle = new Puzzle(store, /** @type {ModeName} */ (name), fields(catalog));
    store.puzzles.push(puzzle);
    Object.assign(store, { [name]: puzzle });
  }
  return /** @type {Store} */ (store);
}
