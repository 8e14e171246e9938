// The queue of requests to Python, which runs them one at a time. Each request has a lane, and a newer one in
// a lane ends the older, so a stale answer is never delivered. Requests carry all that they need, so the
// worker can be replaced at any time: that is how long work is cancelled, and how memory comes back after a
// fault.

import { outdatedPageProblem } from "./offline.js";
import { canRunWebAssembly, PythonWorker } from "./python.js";
import { Interruption, Problem } from "./report.js";

/**
 * @typedef {import("./python.js").Payload} Payload
 * @typedef {Awaited<ReturnType<PythonWorker["call"]>>} Reply
 *
 * Something large that requests refer to: a dictionary, a long text, a picture. Each worker is sent it once.
 * @typedef {object} Source
 * @property {string} slot A worker holds one source in each slot.
 * @property {string} op
 * @property {object} [args]
 * @property {(signal: AbortSignal) => Promise<Payload>} payload The signal says when the
 *   worker that wanted it has been replaced.
 *
 * @typedef {object} PythonRequest
 * @property {string} lane A newer request in the same lane replaces this one.
 * @property {string} op A module of gridwalk.page and a method, joined by a dot.
 * @property {object} args
 * @property {Source[]} sources
 * @property {Payload} [payload] Something large that only this request needs.
 * @property {boolean} [background] Nobody is waiting for it, so it shows no progress unless it holds up another.
 * @property {(result: any) => void} resolve
 * @property {(problem: Problem) => void} reject
 *
 * @typedef {object} Job The request that is running.
 * @property {PythonRequest} request
 * @property {number} since When it began.
 * @property {boolean} wanted False once a newer request has replaced it.
 * @property {Source} [loading] The source that it is still sending.
 * @property {AbortController} ended Aborted when its worker is replaced.
 * @property {[stage: string, done: number | undefined]} progress
 */

const PROGRESS_DELAY_MS = 200; // work that ends sooner shows no progress bar
const MAX_RESTART_COST_MS = 1000; // the longest that unwanted work may hold up a newer request, past its sources' cost
const NO_WEBASSEMBLY =
  "Gridwalk needs WebAssembly, which this browser lacks or has turned off. If you use Lockdown Mode or a strict " +
  "security setting, make an exception for this site. Otherwise, try another browser.";

/** Runs requests in the Python worker, shows their progress, and replaces the worker when it must. */
export class Engine {
  /** The requests that have yet to run, by lane, oldest first. @type {Map<string, PythonRequest>} */
  #waiting = new Map();
  /** @type {Job | undefined} */
  #running;
  /**
   * The source that the worker holds in each slot, and how many milliseconds it took to load.
   * @type {Map<string, { source: Source, cost: number }>}
   */
  #loadedSources = new Map();
  #timer = 0;
  #runtime;
  #report;
  #packs;
  /** @type {(() => void)[]} */
  #idleListeners = [];
  /** Undefined in a browser that cannot run one. @type {PythonWorker | undefined} */
  #worker;

  /**
   * Starts the worker, or tells the user that this browser cannot. Requests then wait for ever.
   * @param {import("../worker/boot.js").Runtime} runtime
   * @param {import("./report.js").Report} report
   * @param {import("./downloads.js").Packs} packs
   */
  constructor(runtime, report, packs) {
    this.#packs = packs;
    this.#runtime = runtime;
    this.#report = report;
    if (canRunWebAssembly()) this.#worker = this.#startWorker("default");
    else report.setProblem("engine", NO_WEBASSEMBLY);
  }

  /**
   * Python's result for a request, or null if a newer one in its lane came first. Rejects with a Problem.
   * @param {Omit<PythonRequest, "resolve" | "reject">} request
   * @returns {Promise<any>}
   */
  ask(request) {
    return new Promise((resolve, reject) => {
      this.forget(request.lane);
      this.#waiting.set(request.lane, { ...request, resolve, reject });
      this.#runNext();
    });
  }

  /**
   * Settles once Python has started and has no requests but background ones.
   * @returns {Promise<void>}
   */
  whenIdle() {
    return new Promise((resolve) => {
      this.#idleListeners.push(resolve);
      this.#runNext();
    });
  }

  /**
   * End a lane's request, if it has one. Its promise then gives null.
   * @param {string} lane
   */
  forget(lane) {
    this.#waiting.get(lane)?.resolve(null);
    this.#waiting.delete(lane);
    if (this.#running?.request.lane !== lane) return;
    this.#running.request.resolve(null);
    this.#running.wanted = false;
  }

  /**
   * Start a new worker, and show its progress until it is ready.
   * @param {RequestCache} cache
   * @returns {PythonWorker}
   */
  #startWorker(cache) {
    this.#report.setProblem("engine");
    this.#report.setProgress("Loading the solver", 0);
    return new PythonWorker(this.#runtime, cache, {
      progress: (stage, done) => {
        if (!this.#worker?.ready) this.#report.setProgress(stage, done);
        else if (this.#running) this.#running.progress = [stage, done];
      },
      ready: () => {
        this.#report.setProgress();
        this.#runNext();
      },
      fault: (detail) => this.#handleFault(detail),
    });
  }

  /**
   * End the worker and whatever it is running, and start another.
   * @param {RequestCache} [cache]
   */
  #restart(cache = "default") {
    this.#worker?.stop();
    this.#running?.ended.abort();
    this.#running = undefined;
    this.#loadedSources.clear();
    clearInterval(this.#timer);
    this.#worker = this.#startWorker(cache);
  }

  /**
   * Report a worker's failure. One that failed to start gets a Retry button, or Reload after a deploy. One that
   * failed at work is replaced.
   * @param {string} detail
   */
  async #handleFault(detail) {
    console.warn(detail);
    if (!this.#worker?.ready) {
      const { message, remedy } = (await outdatedPageProblem()) ?? {
        message: "The solver could not be loaded. Check your connection, then try again.",
        remedy: { label: "Retry", run: () => this.#restart("reload") },
      };
      this.#report.setProgress();
      this.#report.setProblem("engine", message, remedy);
      return;
    }
    const cause = /memory|allocat/i.test(detail)
      ? "This device ran out of memory. Try a smaller puzzle, or close other tabs."
      : "The solver stopped unexpectedly and has been restarted.";
    this.#running?.request.reject(new Interruption(cause));
    this.#restart();
  }

  /** Reject every request, running or waiting, and replace the worker. */
  #cancel() {
    const stopped = new Interruption("Cancelled. Your puzzle is as you left it.");
    for (const request of [this.#running?.request, ...this.#waiting.values()]) request?.reject(stopped);
    this.#waiting.clear();
    this.#restart();
  }

  /**
   * While work runs: show progress once it is slow, and end it once it is unwanted and a restart costs less.
   * @param {Job} job
   */
  #supervise({ request, wanted, loading, since, progress }) {
    const needed = [...this.#waiting.values()].flatMap(({ sources }) => sources);
    const useful = wanted || (loading && needed.includes(loading));
    const restartCost = [...this.#loadedSources.values()]
      .filter(({ source }) => needed.includes(source))
      .reduce((sum, { cost }) => sum + cost, Math.min(this.#worker?.startupMs ?? 0, MAX_RESTART_COST_MS));
    if (!useful && performance.now() - since > restartCost) this.#restart();
    else if (!request.background || this.#waiting.size)
      this.#report.setProgress(...progress, () => this.#cancel());
  }

  /**
   * Python's reply, once it has been sent any packs that it asks for. Undefined if the worker was replaced.
   * @param {Job} job
   * @param {Pick<Source, "op" | "args">} request
   * @param {Payload} [payload]
   * @returns {Promise<Reply | undefined>}
   */
  async #call(job, request, payload) {
    if (this.#running !== job || !this.#worker) return;
    const reply = await this.#worker.call(request.op, request.args ?? {}, payload);
    if (!reply.needs) return reply;
    await this.#sendSources(job, [this.#packs.sourceOf(reply.needs)]);
    return this.#call(job, request, payload);
  }

  /**
   * Send the sources that the worker lacks. Rejects with a Problem.
   * @param {Job} job
   * @param {Source[]} sources
   */
  async #sendSources(job, sources) {
    for (const source of sources.filter((each) => this.#loadedSources.get(each.slot)?.source !== each)) {
      const content = await source.payload(job.ended.signal);
      if (this.#running !== job) return;
      this.#loadedSources.delete(source.slot);
      const began = performance.now();
      const loaded = await this.#call(job, source, content);
      if (!loaded) return;
      if (loaded.error) throw new Problem(loaded.error);
      this.#loadedSources.set(source.slot, { source, cost: performance.now() - began });
    }
  }

  /**
   * Send a job's sources and then its request. Returns the reply, or undefined if it stopped being wanted
   * meanwhile.
   * @param {Job} job
   */
  async #runJob(job) {
    for (const source of job.request.sources) {
      job.loading = source;
      if (this.#running === job) await this.#sendSources(job, [source]);
    }
    job.loading = undefined;
    return job.wanted ? this.#call(job, job.request, job.request.payload) : undefined;
  }

  /** Call the idle listeners if Python is idle, and run the oldest waiting request if none is running. */
  async #runNext() {
    if (!this.#worker?.ready) return;
    const requests = [this.#running?.request, ...this.#waiting.values()];
    if (requests.every((each) => !each || each.background))
      for (const resolve of this.#idleListeners.splice(0)) resolve();
    const [request] = this.#waiting.values();
    if (this.#running || !request) return;
    this.#waiting.delete(request.lane);
    /** @type {Job} */
    const job = {
      request,
      since: performance.now(),
      wanted: true,
      ended: new AbortController(),
      progress: ["Working", undefined],
    };
    this.#running = job;
    this.#timer = window.setInterval(() => this.#supervise(job), PROGRESS_DELAY_MS);
    try {
      const { result, error } = (await this.#runJob(job)) ?? {};
      if (error) request.reject(new Problem(error));
      else request.resolve(result ?? null);
    } catch (error) {
      request.reject(/** @type {Problem} */ (error));
    }
    if (this.#running !== job) return;
    this.#running = undefined;
    clearInterval(this.#timer);
    this.#report.setProgress();
    this.#runNext();
  }
}

/**
 * Sends typed requests to one module of gridwalk.page.
 * @template {Record<string, (args: any) => unknown>} Requests Each method's arguments and result, by its name.
 */
export class PythonClient {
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
   * The result of one of the module's methods, or null if a newer request in the lane came first. Rejects
   * with a Problem.
   * @template {keyof Requests & string} Name
   * @param {Name} name
   * @param {Parameters<Requests[Name]>[0]} args
   * @param {Partial<Pick<PythonRequest, "sources" | "payload" | "lane" | "background">>} [options] By default, each method has
   *   a lane of its own.
   * @returns {Promise<ReturnType<Requests[Name]> | null>}
   */
  ask(name, args, { sources = [], payload, lane = name, background } = {}) {
    return this.#engine.ask({
      lane: `${this.#module}.${lane}`,
      op: `${this.#module}.${name}`,
      args,
      sources,
      payload,
      background,
    });
  }

  /**
   * End the requests in some of this module's lanes.
   * @param {string[]} lanes
   */
  forget(...lanes) {
    for (const lane of lanes) this.#engine.forget(`${this.#module}.${lane}`);
  }
}
