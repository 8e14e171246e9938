// Solves a mode's puzzle again at each change, and holds the latest answer. Views watch it, and only read it.

import { Interruption, Problem } from "./report.js";

/**
 * @template S, A
 * @typedef {(state: S, onPartial: (partial: A) => void) => Promise<A | null>} Solve It may give
 *   `onPartial` a part of the answer, which views are shown if the whole is slow to come. A part
 *   does not count as `fresh` or `settled`.
 */

/**
 * @template S, A
 * @typedef {{ state: Readonly<S>, answer: Readonly<A> | null }} Outcome A state and its answer, or null where
 *   there is nothing to solve or there was a problem, which is then already on show.
 */

const SLOW_MS = 150; // an old answer stays this long, so that quick answers do not flicker

/**
 * The latest answer to one mode's puzzle. S is the type of its state, and A of its answer.
 * @template {Record<string, unknown>} S
 * @template A
 */
export class Answers {
  /** The outcome on show, which may be that of an earlier state. @type {Outcome<S, A> | undefined} */
  latest;
  /** Settles when the request under way has its outcome. */
  settled = Promise.resolve();
  /** The state that was last asked about. @type {S | undefined} */
  #requestedState;
  #requestCount = 0;
  #busy = false;
  /** @type {((outcome: Outcome<S, A>) => void)[]} */
  #listeners = [];
  #report;
  #puzzle;
  #panel;
  #solver;

  /**
   * @param {import("./shell.js").App} app
   * @param {import("./store.js").Puzzle<S>} puzzle
   * @param {HTMLElement} panel It has the class "stale" while its answer is not its puzzle's, and "slow"
   *   once that has lasted.
   * @param {{ solve: Solve<S, A>, stop: () => void }} solver
   */
  constructor({ store, report }, puzzle, panel, solver) {
    this.#report = report;
    this.#puzzle = puzzle;
    this.#panel = panel;
    this.#solver = solver;
    store.watch(() => puzzle.active || this.#stop());
    // A drag outruns a long search, so it asks again only as each answer arrives.
    puzzle.watch(
      (state) => state === this.#requestedState || (this.#busy && puzzle.isDrafting) || this.refresh(),
    );
  }

  /** Whether the latest outcome is that of the puzzle as it stands. */
  get fresh() {
    return !this.#busy && this.latest?.state === this.#puzzle.state;
  }

  /**
   * Call a listener with each outcome.
   * @param {(outcome: Outcome<S, A>) => void} listener
   */
  watch(listener) {
    this.#listeners.push(listener);
  }

  /** Solve the puzzle again if it is on screen, even though its state may be the same. */
  refresh() {
    if (this.#puzzle.active) this.settled = this.#ask(this.#puzzle.state);
  }

  /** Drop the request under way, as the mode has left the screen. */
  #stop() {
    if (!this.#requestedState) return;
    this.#solver.stop();
    this.#requestCount++;
    [this.#requestedState, this.#busy] = [undefined, false];
  }

  /**
   * Solve a state and show its outcome, unless a later request comes first.
   * @param {S} state
   */
  async #ask(state) {
    const requestNumber = ++this.#requestCount;
    [this.#requestedState, this.#busy] = [state, true];
    this.#panel.classList.add("stale");
    const isAwaited = () => requestNumber === this.#requestCount && this.#busy;
    const slow = new Promise((resolve) => setTimeout(resolve, SLOW_MS)).then(
      () => isAwaited() && this.#markSlow(),
    );
    /** @param {A} partial */
    const onPartial = (partial) => slow.then(() => isAwaited() && this.#show(state, partial));
    const result = await this.#solver.solve(state, onPartial).catch((/** @type {Error} */ error) => error);
    if (requestNumber !== this.#requestCount) return;
    this.#busy = false;
    this.#panel.classList.remove("stale");
    this.#show(state, result);
    if (this.#puzzle.state !== this.#requestedState) this.refresh();
  }

  /**
   * Make an answer or an error the latest outcome, and call the listeners.
   * @param {S} state
   * @param {A | Error | null} result
   */
  #show(state, result) {
    this.#panel.classList.remove("slow");
    if (result instanceof Error) this.#showProblem(result);
    else this.#report.setProblem("answer");
    const outcome = { state, answer: result instanceof Error ? null : result };
    this.latest = outcome;
    for (const listener of this.#listeners) listener(outcome);
  }

  /** Dim the old answer and clear its summary, as the new one is slow to come. */
  #markSlow() {
    this.#panel.classList.add("slow");
    this.#report.setSummary("");
  }

  /**
   * Show a Problem in place of the summary, with Retry if that may help. Any other error is thrown.
   * @param {Error} error
   */
  #showProblem(error) {
    if (!(error instanceof Problem)) throw error;
    const retry = { label: "Retry", run: () => this.refresh() };
    this.#report.setSummary("");
    this.#report.setProblem("answer", error.message, error instanceof Interruption ? retry : error.remedy);
  }
}
