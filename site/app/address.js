// Keeps the address bar and the device in step with the store, both ways. Each entry of the browser's history
// holds a link and the id of its moment. Back returns to that moment, or reads the link once the moment is gone.

import { KeptPuzzles } from "./kept.js";
import { isPreset, readQuery, sealed, writeQuery } from "./link.js";
import { Problem } from "./report.js";
import { readSettings } from "./storage.js";

/**
 * @typedef {import("./store.js").SolverName} SolverName
 * @typedef {import("./store.js").Puzzle<any>} Puzzle
 * @typedef {{ state: any, chapter: import("./store.js").Chapter }} Loaded
 * @typedef {{ puzzle: Puzzle, moment: import("./store.js").Moment<any>, push: boolean, arrival: number }} Save
 */

const RATIONED_MS = 1000; // how long to wait when the browser refuses another change to the address
const YIELDING_MS = 25; // the longest that an edit's save waits for its answer

/** The address's parts, and whether its name is a solver's. */
function readAddress() {
  const [, name, query = ""] = location.hash.match(/^#([^?]*)(?:\?(.*))?$/s) ?? [];
  return { name, query, known: name === "words" || name === "maze" };
}

/**
 * The solver that the address names; or else the one on screen, or the one last used.
 * @param {SolverName} [shown]
 * @returns {SolverName}
 */
export function addressedSolver(shown) {
  const { name, known } = readAddress();
  return (known ? name : (shown ?? readSettings().solver)) === "maze" ? "maze" : "words";
}

/**
 * Change the address. False if the browser has had too many changes of late: some throw, and some say nothing.
 * @param {"pushState" | "replaceState"} way
 * @param {string} moment Its id.
 * @param {string} url
 */
function writeAddress(way, moment, url) {
  try {
    history[way]({ moment }, "", url);
  } catch {
    return false;
  }
  return location.href === url;
}

export class Address {
  /** The link to the puzzle as of the last save, or null if none can hold it. @type {string | null} */
  link = null;
  /** Settles when every change so far is saved. */
  saved = Promise.resolve();
  /** The latest save that has yet to start. @type {Save | undefined} */
  #waiting;
  /** Counts links, Back and Forward. A save from before one of them would land in the wrong entry. */
  #arrivals = 0;
  /** Counts those and switches. A slow one gives way to a later one. */
  #journeys = 0;
  /** Whether a file has just brought its solver on screen. Its puzzle takes over that entry, so Back is one step. */
  #passing = false;
  /** An entry is spare once the puzzle that began it is retracted. A switch then takes it over. */
  #entry = /** @type {"begun" | "spare" | "used"} */ ("used");
  /** @type {Set<SolverName>} */
  #opened = new Set();
  #kept = { words: new KeptPuzzles("words"), maze: new KeptPuzzles("maze") };
  /** Whether the browser refused a new entry, which the next save is then to make. */
  #entryOwed = false;
  #retry = 0;
  /** Ends the latest edit's wait for its answer. */
  #stopYielding = () => {};
  #store;
  #report;
  #engine;

  /** @param {import("./shell.js").App} app */
  constructor({ store, report, engine }) {
    this.#engine = engine;
    this.#store = store;
    this.#report = report;
    store.watch((cause) => {
      if (cause === "draft") return;
      if (cause !== "edit") this.#stopYielding();
      else if (!this.#waiting) this.#yieldToAnswer();
      const push = cause === "switch" ? this.#entry !== "spare" : cause === "begin" && !this.#passing;
      this.#save(push);
      if (cause === "retract" && this.#entry === "begun") this.#entry = "spare";
      else this.#entry = push && cause === "begin" ? "begun" : "used";
      this.#passing = cause === "switch";
    });
    addEventListener("popstate", () => this.follow());
  }

  /** Show what the address names. A link that cannot be read gets a message, and loses nothing. */
  async follow() {
    this.#arrivals++;
    this.#entryOwed = false;
    const { name, query, known } = readAddress();
    const solver = addressedSolver(this.#store.solver);
    if (this.#store[solver].returnTo(history.state?.moment)) {
      this.#journeys++;
      return this.#store.show(solver, "arrive");
    }
    await this.#open(solver, known ? query : "", "arrive");
    if (name && !known)
      this.#report.warn("input", "This link is damaged: it names neither words nor a maze.");
  }

  /**
   * Bring a solver on screen, as the user last left it.
   * @param {SolverName} solver
   */
  async switchTo(solver) {
    if (solver !== this.#store.solver) await this.#open(solver, "", "switch");
  }

  /**
   * Show a query's puzzle. With none, or one that only presets, go on with the last puzzle.
   * @param {SolverName} solver
   * @param {string} query
   * @param {"arrive" | "switch"} cause
   */
  async #open(solver, query, cause) {
    const journey = ++this.#journeys;
    /** @type {Puzzle} */
    const puzzle = this.#store[solver];
    const first = !this.#opened.has(solver);
    const present = async () => {
      const last = first && (await this.#read(puzzle, readSettings()[solver] ?? "").catch(() => undefined));
      return last || puzzle.moment;
    };
    let loaded;
    let problem;
    try {
      loaded = await this.#read(puzzle, query, present);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      [loaded, problem] = [await present(), error.message];
    }
    if (journey !== this.#journeys) return;
    this.#opened.add(solver);
    puzzle.load(loaded.state, loaded.chapter, first);
    this.#store.show(solver, cause);
    if (problem) this.#report.warn("input", problem);
  }

  /**
   * @param {Puzzle} puzzle
   * @param {string} query
   * @param {() => Promise<Loaded>} [present] What a query with no puzzle of its own applies to.
   * @returns {Promise<Loaded>}
   */
  async #read(puzzle, query, present = async () => puzzle.moment) {
    const given = await readQuery(query, puzzle.fields);
    if (isPreset(query)) {
      const { state, chapter } = await present();
      return { state: query ? { ...state, ...given } : state, chapter };
    }
    const keptAs = new URLSearchParams(query).get("kept");
    if (!keptAs) return { state: { ...puzzle.blank, ...given }, chapter: {} };
    const state = await this.#kept[puzzle.name].read(keptAs, puzzle.blank);
    if (!state)
      throw new Problem("No link can hold this puzzle, and it is not on this device. Open its file.");
    return { state, chapter: { keptAs } };
  }

  /** Hold back the next save. A browser works harder at a new address than Python does at most answers. */
  #yieldToAnswer() {
    /** @type {Promise<void>} */
    const stopped = new Promise((resolve) => {
      this.#stopYielding = resolve;
      setTimeout(resolve, YIELDING_MS);
    });
    this.saved = this.saved.then(() => Promise.race([stopped, this.#engine.rest()]));
  }

  /**
   * Save the moment on screen. Changes that outrun the saving share one save.
   * @param {boolean} push Whether it gets an entry of its own in the browser's history.
   */
  #save(push) {
    const puzzle = this.#store.current;
    const { moment } = puzzle;
    if (this.#waiting?.arrival === this.#arrivals && !push) {
      Object.assign(this.#waiting, { puzzle, moment });
      return;
    }
    const save = { puzzle, moment, push, arrival: this.#arrivals };
    this.#waiting = save;
    this.saved = this.saved.then(() => {
      if (this.#waiting === save) this.#waiting = undefined;
      return this.#write(save);
    });
  }

  /** @param {Save} save */
  async #write({ puzzle, moment, push, arrival }) {
    const link = await writeQuery(moment.state, puzzle.fields);
    const query = link ?? (await this.#keep(puzzle.name, moment));
    const url = new URL(`#${puzzle.name}${query && "?"}${query}`, location.href).href;
    this.link = link && url;
    this.#store.remember({ solver: puzzle.name, ...(query && { [puzzle.name]: query }) });
    if (arrival !== this.#arrivals) return;
    const isEntry = push || this.#entryOwed;
    const written = writeAddress(isEntry ? "pushState" : "replaceState", moment.id, url);
    this.#entryOwed = isEntry && !written;
    clearTimeout(this.#retry);
    if (!written) this.#retry = window.setTimeout(() => this.#save(false), RATIONED_MS);
  }

  /**
   * Keep a puzzle that no link can hold. Gives the query that names it, or "" if it could not be kept.
   * @param {SolverName} solver
   * @param {Save["moment"]} moment
   */
  async #keep(solver, moment) {
    const kept = await this.#kept[solver].keep(moment);
    if (kept) return sealed({ kept });
    const message = "This device's storage is full or turned off, so this puzzle will not survive a reload.";
    this.#report.warn("input", message);
    return "";
  }
}
