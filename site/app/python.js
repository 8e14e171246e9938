// The page's side of the Python worker. It starts a worker, fetches Pyodide's WebAssembly and the snapshot
// for it meanwhile, and exchanges messages with it.

import { openChannel } from "../worker/channel.js";
import { follow } from "../worker/download.js";
import { fetchAsset } from "./fetch-asset.js";

/**
 * @typedef {import("../worker/python.js").Message} Message
 * @typedef {import("../worker/python.js").Payload} Payload
 */

const STALLED_MS = 60_000;
const EMPTY_MODULE = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0); // WebAssembly's signature and version

/** Whether the browser has WebAssembly, and lets this page compile it. */
export function canRunWebAssembly() {
  try {
    return Boolean(new WebAssembly.Module(EMPTY_MODULE));
  } catch {
    return false;
  }
}

/**
 * Pyodide's WebAssembly, compiled, and the snapshot unless it did not arrive exactly as it was built.
 * @param {import("../worker/boot.js").Runtime} runtime
 * @param {RequestCache} cache
 * @param {(count: number) => void} onBytes
 * @returns {Promise<import("../worker/boot.js").Fetched>}
 */
async function fetchRuntime(runtime, cache, onBytes) {
  // The offline copy was checked when it was made, and is read too soon for progress to be of use.
  const onDevice = cache === "default" && navigator.serviceWorker?.controller;

  /** The WebAssembly module, compiled as it downloads. */
  async function compile() {
    const response = await fetchAsset(runtime.wasm, { cache });
    if (!onDevice) follow(response.clone(), onBytes).catch(() => {}); // the compiler reports what goes wrong
    return WebAssembly.compileStreaming(response);
  }

  /** The snapshot's bytes. Rejects if they are not exactly the build's. */
  async function download() {
    const options = onDevice ? {} : { cache, integrity: runtime.snapshot.integrity };
    const bytes = await (await fetchAsset(runtime.snapshot, options)).arrayBuffer();
    if (!onDevice) onBytes(bytes.byteLength);
    return bytes;
  }

  const [wasm, snapshot] = await Promise.all([compile(), download().catch(() => undefined)]);
  return { wasm, snapshot };
}

/** One Web Worker that runs Python, from its start until it is stopped or fails. */
export class PythonWorker {
  ready = false;
  /** How long starting took, in milliseconds. */
  startupMs = 0;
  #name = `gridwalk:${Math.random()}`;
  #worker;
  #channel = openChannel(this.#name);
  #createdAt = performance.now();
  #loadedBytes = 0;
  #totalBytes;
  #stopped = false;
  #watchdog = 0;
  /** The id of the request under way, or else of the next. */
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
    this.#resetWatchdog();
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

  /** End the worker. No event follows. */
  stop() {
    this.#stopped = true;
    clearTimeout(this.#watchdog);
    this.#worker.terminate();
    this.#channel?.close();
  }

  /**
   * End the worker and report a fault, unless it has ended already.
   * @param {string} detail
   */
  #fail(detail) {
    if (this.#stopped) return;
    this.stop();
    this.#events.fault(detail);
  }

  /** Restart the timer that fails a start which makes no progress. */
  #resetWatchdog() {
    clearTimeout(this.#watchdog);
    this.#watchdog = window.setTimeout(() => this.#fail("stalled"), STALLED_MS);
  }

  /**
   * Handle a message from the worker. A reply may come twice, by broadcast too, and only the first counts.
   * @param {Message} message
   */
  #receive(message) {
    if (this.#stopped) return;
    if (message.kind === "bytes") {
      if (this.ready) return; // the count lagged behind the compiler
      this.#loadedBytes += message.bytes;
      this.#resetWatchdog();
      const stage = this.#loadedBytes < this.#totalBytes ? "Loading the solver" : "Starting the solver";
      this.#events.progress(stage, this.#loadedBytes / this.#totalBytes);
    } else if (message.kind === "ready") {
      clearTimeout(this.#watchdog);
      this.ready = true;
      this.startupMs = performance.now() - this.#createdAt;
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
