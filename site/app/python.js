// One run of the Python worker, from its start to its end.

import { openChannel } from "../worker/channel.js";
import { fetchRuntime } from "./runtime.js";

/**
 * @typedef {import("../worker/python.js").Message} Message
 * @typedef {import("../worker/python.js").Payload} Payload
 */

const STALLED_MS = 60_000;

export class Python {
  ready = false;
  /** How long starting took, in milliseconds. */
  startTime = 0;
  #name = `gridwalk:${Math.random()}`;
  #worker;
  #channel = openChannel(this.#name);
  #born = performance.now();
  #bytes = 0;
  #totalBytes;
  #stopped = false;
  #watchdog = 0;
  /** That of the request under way, or else of the next. */
  #id = 0;
  /** @type {(reply: any) => void} */
  #resolve = () => {};
  #events;

  /**
   * @param {import("../worker/boot.js").Runtime} runtime
   * @param {RequestCache} cache
   * @param {{ progress: (stage: string, done?: number) => void, ready: () => void,
   *   fault: (detail: string) => void }} events
   */
  constructor(runtime, cache, events) {
    this.#totalBytes = runtime.wasm.size + runtime.snapshot.size;
    this.#events = events;
    this.#worker = new Worker(runtime.worker, { type: "module" });
    this.#worker.onmessage = ({ data }) => this.#receive(data);
    this.#channel?.addEventListener("message", ({ data }) => this.#receive(data));
    this.#worker.onerror = (event) => this.#fail(event.message ?? "");
    this.#worker.postMessage({ runtime, base: document.baseURI, cache, name: this.#name });
    fetchRuntime(runtime, cache, (bytes) => this.#receive({ kind: "bytes", bytes }))
      .then((fetched) => this.#worker.postMessage(fetched, fetched.snapshot ? [fetched.snapshot] : []))
      .catch((error) => this.#fail(String(error)));
    this.#expectNews();
  }

  /**
   * The reply to one request. Only one may be under way, and it never settles if the worker ends first.
   * @param {string} op
   * @param {object} args
   * @param {Payload} [payload]
   * @returns {Promise<{ result?: any, error?: string, needs?: string }>}
   */
  call(op, args, payload) {
    this.#worker.postMessage({ id: this.#id, op, args, payload });
    return new Promise((resolve) => {
      this.#resolve = resolve;
    });
  }

  stop() {
    this.#stopped = true;
    clearTimeout(this.#watchdog);
    this.#worker.terminate();
    this.#channel?.close();
  }

  /** @param {string} detail */
  #fail(detail) {
    if (this.#stopped) return;
    this.stop();
    this.#events.fault(detail);
  }

  #expectNews() {
    clearTimeout(this.#watchdog);
    this.#watchdog = window.setTimeout(() => this.#fail("stalled"), STALLED_MS);
  }

  /** @param {Message} message */
  #receive(message) {
    if (this.#stopped) return;
    if (message.kind === "bytes") {
      if (this.ready) return; // the count lagged behind the compiler
      this.#bytes += message.bytes;
      this.#expectNews();
      const stage = this.#bytes < this.#totalBytes ? "Loading the solver" : "Starting the solver";
      this.#events.progress(stage, this.#bytes / this.#totalBytes);
    } else if (message.kind === "ready") {
      clearTimeout(this.#watchdog);
      this.ready = true;
      this.startTime = performance.now() - this.#born;
      navigator.locks?.request(this.#name, () => this.#fail("died")).catch(() => {});
      this.#events.ready();
    } else if (message.kind === "progress") {
      this.#events.progress(message.stage, message.done);
    } else if (message.kind === "fault") {
      this.#fail(message.detail);
    } else if (message.id === this.#id) {
      this.#id++;
      const { json, buffers } = message;
      /** @type {(key: string, value: any) => unknown} */
      const withBuffers = (_, value) => (value?.$buffer === undefined ? value : buffers[value.$buffer]);
      this.#resolve(JSON.parse(json, buffers.length ? withBuffers : undefined));
    }
  }
}
