// The build's files that are fetched only on demand. One that fails, stalls or is cancelled starts afresh.

import { readWhole } from "../worker/download.js";
import { Interruption } from "./report.js";

/**
 * @typedef {import("../worker/download.js").Asset} Asset
 * @typedef {{ bytes: Promise<Uint8Array<ArrayBuffer> | null>, stop: () => void }} Attempt
 */

const STALLED_MS = 20_000;

/** A file could not be downloaded. */
export class Unreachable extends Interruption {}

export class Downloads {
  /** @type {Map<string, Attempt>} */
  #attempts = new Map();
  #onArrival;

  /** @param {(url: string) => void} onArrival */
  constructor(onArrival) {
    this.#onArrival = onArrival;
  }

  /**
   * Begin a download now. Gives the way to wait for it, which suits a source's `payload`.
   * @param {Asset} asset
   * @param {string} name What to call it if it cannot be loaded.
   */
  start(asset, name) {
    if (!this.#attempts.has(asset.url)) this.#attempt(asset, "default");
    /** @param {AbortSignal} [signal] */
    return async (signal) => {
      const attempt = this.#attempts.get(asset.url) ?? this.#attempt(asset, "reload");
      signal?.addEventListener("abort", attempt.stop);
      const bytes = await attempt.bytes;
      if (!bytes) throw new Unreachable(`${name} could not be loaded. Check your connection.`);
      return bytes;
    };
  }

  /**
   * @param {Asset} asset
   * @param {RequestCache} cache
   */
  #attempt(asset, cache) {
    const control = new AbortController();
    const stop = () => control.abort();
    let watchdog = 0;
    const expectMore = () => {
      clearTimeout(watchdog);
      watchdog = window.setTimeout(stop, STALLED_MS);
    };
    const download = async () => {
      try {
        expectMore();
        const response = await fetch(asset.url, { cache, signal: control.signal });
        const bytes = await readWhole(response, asset, expectMore);
        this.#onArrival(asset.url);
        return bytes;
      } catch {
        this.#attempts.delete(asset.url);
        return null;
      } finally {
        clearTimeout(watchdog);
      }
    };
    const attempt = { bytes: download(), stop };
    this.#attempts.set(asset.url, attempt);
    return attempt;
  }
}
