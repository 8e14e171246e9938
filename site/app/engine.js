// Asks Python questions, one at a time. Each question has a lane, and a newer one in a lane ends the older, so
// a stale answer is never delivered. Questions carry all that they need, so the worker can be replaced at any
// time: that is how long work is cancelled, and how memory comes back after a fault.

import { Python } from "./python.js";
import { Interruption, Problem } from "./report.js";

/**
 * @typedef {import("./python.js").Payload} Payload
 * @typedef {Awaited<ReturnType<Python["call"]>>} Reply
 *
 * Something large that questions refer to: a word list, a maze's text, a picture. Each worker is sent it once.
 * @typedef {object} Source
 * @property {string} slot A worker holds one source in each slot.
 * @property {string} op
 * @property {object} [args]
 * @property {(signal: AbortSignal) => Promise<Payload>} payload The signal says when the
 *   worker that wanted it has been replaced.
 *
 * @typedef {object} Question
 * @property {string} lane
 * @property {string} op A method of gridwalk.page's solvers, such as "words.solve".
 * @property {object} args
 * @property {Source[]} sources
 * @property {Payload} [payload] Something large that only this question needs.
 * @property {boolean} [unasked] Nobody is waiting for it, so it shows no progress unless it holds up another.
 * @property {(result: any) => void} resolve
 * @property {(problem: Problem) => void} reject
 *
 * @typedef {object} Run
 * @property {Question} question
 * @property {number} since
 * @property {boolean} wanted
 * @property {Source} [loading] The source that it is still sending.
 * @property {AbortController} ended
 * @property {[stage: string, done: number | undefined]} progress
 */

const QUIET_MS = 200; // work that ends sooner shows no progress bar
const PATIENCE_MS = 1000; // the longest that unwanted work may hold up a newer question, past its sources' cost

export class Engine {
  /** @type {Map<string, Question>} */
  #waiting = new Map();
  /** @type {Run | undefined} */
  #running;
  /** @type {Map<string, { source: Source, cost: number }>} */
  #held = new Map();
  #timer = 0;
  #runtime;
  #report;
  #packs;
  /** @type {(() => void)[]} */
  #awaitingRest = [];
  #python;

  /**
   * Starts the worker.
   * @param {import("../worker/boot.js").Runtime} runtime
   * @param {import("./report.js").Report} report
   * @param {import("./packs.js").Packs} packs
   */
  constructor(runtime, report, packs) {
    this.#packs = packs;
    this.#runtime = runtime;
    this.#report = report;
    this.#python = this.#launch("default");
  }

  /**
   * The answer to a question, or null if a newer one in its lane came first. Rejects with a Problem.
   * @param {Omit<Question, "resolve" | "reject">} question
   * @returns {Promise<any>}
   */
  ask(question) {
    return new Promise((resolve, reject) => {
      this.forget(question.lane);
      this.#waiting.set(question.lane, { ...question, resolve, reject });
      this.#next();
    });
  }

  /**
   * Settles once Python runs and has nothing to do that anyone is waiting for.
   * @returns {Promise<void>}
   */
  rest() {
    return new Promise((resolve) => {
      this.#awaitingRest.push(resolve);
      this.#next();
    });
  }

  /**
   * End a lane's question, if it has one.
   * @param {string} lane
   */
  forget(lane) {
    this.#waiting.get(lane)?.resolve(null);
    this.#waiting.delete(lane);
    if (this.#running?.question.lane !== lane) return;
    this.#running.question.resolve(null);
    this.#running.wanted = false;
  }

  /**
   * @param {RequestCache} cache
   * @returns {Python}
   */
  #launch(cache) {
    this.#report.warn("engine");
    this.#report.progress("Loading the solver", 0);
    return new Python(this.#runtime, cache, {
      progress: (stage, done) => {
        if (!this.#python.ready) this.#report.progress(stage, done);
        else if (this.#running) this.#running.progress = [stage, done];
      },
      ready: () => {
        this.#report.progress();
        this.#next();
      },
      fault: (detail) => this.#fault(detail),
    });
  }

  /** @param {RequestCache} [cache] */
  #restart(cache = "default") {
    this.#python.stop();
    this.#running?.ended.abort();
    this.#running = undefined;
    this.#held.clear();
    clearInterval(this.#timer);
    this.#python = this.#launch(cache);
  }

  /** @param {string} detail */
  #fault(detail) {
    console.warn(detail);
    if (!this.#python.ready) {
      this.#report.progress();
      const message = "The solver could not be loaded. Check your connection, then try again.";
      this.#report.warn("engine", message, { label: "Retry", run: () => this.#restart("reload") });
      return;
    }
    const cause = /memory|allocat/i.test(detail)
      ? "This device ran out of memory. Try a smaller puzzle, or close other tabs."
      : "The solver stopped unexpectedly and has been restarted.";
    this.#running?.question.reject(new Interruption(cause));
    this.#restart();
  }

  #cancel() {
    const stopped = new Interruption("Cancelled. Your puzzle is as you left it.");
    for (const question of [this.#running?.question, ...this.#waiting.values()]) question?.reject(stopped);
    this.#waiting.clear();
    this.#restart();
  }

  /**
   * While work runs: show progress once it is slow, and end it once it is unwanted and a restart costs less.
   * @param {Run} run
   */
  #supervise({ question, wanted, loading, since, progress }) {
    const needed = [...this.#waiting.values()].flatMap(({ sources }) => sources);
    const useful = wanted || (loading && needed.includes(loading));
    const restartCost = [...this.#held.values()]
      .filter(({ source }) => needed.includes(source))
      .reduce((sum, { cost }) => sum + cost, Math.min(this.#python.startTime, PATIENCE_MS));
    if (!useful && performance.now() - since > restartCost) this.#restart();
    else if (!question.unasked || this.#waiting.size)
      this.#report.progress(...progress, () => this.#cancel());
  }

  /**
   * Python's reply, once it has been sent any packs that it asks for. Undefined if the worker was replaced.
   * @param {Run} run
   * @param {Pick<Source, "op" | "args">} request
   * @param {Payload} [payload]
   * @returns {Promise<Reply | undefined>}
   */
  async #call(run, request, payload) {
    if (this.#running !== run) return;
    const reply = await this.#python.call(request.op, request.args ?? {}, payload);
    if (!reply.needs) return reply;
    await this.#load(run, this.#packs.fetch(reply.needs));
    return this.#call(run, request, payload);
  }

  /**
   * Send the sources that the worker lacks. Rejects with a Problem.
   * @param {Run} run
   * @param {Source[]} sources
   */
  async #load(run, sources) {
    for (const source of sources.filter((each) => this.#held.get(each.slot)?.source !== each)) {
      const content = await source.payload(run.ended.signal);
      if (this.#running !== run) return;
      this.#held.delete(source.slot);
      const began = performance.now();
      const loaded = await this.#call(run, source, content);
      if (!loaded) return;
      if (loaded.error) throw new Problem(loaded.error);
      this.#held.set(source.slot, { source, cost: performance.now() - began });
    }
  }

  /**
   * The reply to the running question, or undefined if it stopped being wanted while its sources loaded.
   * @param {Run} run
   */
  async #reply(run) {
    for (const source of run.question.sources) {
      run.loading = source;
      if (this.#running === run) await this.#load(run, [source]);
    }
    run.loading = undefined;
    return run.wanted ? this.#call(run, run.question, run.question.payload) : undefined;
  }

  async #next() {
    if (!this.#python.ready) return;
    const pending = [this.#running?.question, ...this.#waiting.values()];
    if (pending.every((each) => !each || each.unasked))
      for (const resolve of this.#awaitingRest.splice(0)) resolve();
    const [question] = this.#waiting.values();
    if (this.#running || !question) return;
    this.#waiting.delete(question.lane);
    /** @type {Run} */
    const run = {
      question,
      since: performance.now(),
      wanted: true,
      ended: new AbortController(),
      progress: ["Working", undefined],
    };
    this.#running = run;
    this.#timer = window.setInterval(() => this.#supervise(run), QUIET_MS);
    try {
      const { result, error } = (await this.#reply(run)) ?? {};
      if (error) question.reject(new Problem(error));
      else question.resolve(result ?? null);
    } catch (error) {
      question.reject(/** @type {Problem} */ (error));
    }
    if (this.#running !== run) return;
    this.#running = undefined;
    clearInterval(this.#timer);
    this.#report.progress();
    this.#next();
  }
}

/**
 * The questions that one module of gridwalk.page answers, with their types.
 * @template {Record<string, (args: any) => unknown>} Requests Each method's arguments and result, by its name.
 */
export class Client {
  #engine;
  #module;

  /**
   * @param {Engine} engine
   * @param {string} module
   */
  constructor(engine, module) {
    this.#engine = engine;
    this.#module = module;
  }

  /**
   * The answer, or null if a newer question in the lane came first. Rejects with a Problem.
   * @template {keyof Requests & string} Name
   * @param {Name} name
   * @param {Parameters<Requests[Name]>[0]} args
   * @param {Partial<Pick<Question, "sources" | "payload" | "lane" | "unasked">>} [how] By default, each method has
   *   a lane of its own.
   * @returns {Promise<ReturnType<Requests[Name]> | null>}
   */
  ask(name, args, { sources = [], payload, lane = name, unasked } = {}) {
    return this.#engine.ask({
      lane: `${this.#module}.${lane}`,
      op: `${this.#module}.${name}`,
      args,
      sources,
      payload,
      unasked,
    });
  }

  /** @param {string[]} lanes */
  forget(...lanes) {
    for (const lane of lanes) this.#engine.forget(`${this.#module}.${lane}`);
  }
}
