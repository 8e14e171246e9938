// Fetches the parts of the site that a first visit leaves out: data files, packs of Python code, and folders
// of scripts.

import { readWhole } from "../worker/download.js";
import { make } from "./dom.js";
import { fetchAsset } from "./fetch-asset.js";
import { outdatedPageProblem } from "./offline.js";
import { Interruption, Problem } from "./report.js";

/**
 * @typedef {import("./engine.js").Source} Source
 * @typedef {import("../worker/download.js").Asset} Asset
 * @typedef {{ bytes: Promise<Uint8Array<ArrayBuffer> | null>, stop: () => void }} Attempt
 */

const STALLED_MS = 20_000;

/** A file could not be downloaded. */
export class DownloadFailed extends Interruption {}

/**
 * Downloads each of the build's files once. One that fails, stalls or is cancelled starts afresh when it is
 * next wanted.
 */
export class Downloads {
  /** @type {Map<string, Attempt>} */
  #attempts = new Map();
  #onArrival;

  /** @param {(url: string) => void} onArrival */
  constructor(onArrival) {
    this.#onArrival = onArrival;
  }

  /**
   * Begin a download, unless it has begun. Returns a function that gives its bytes, and so suits a
   * source's `payload`. That rejects with DownloadFailed, or after a deploy with a Problem that offers a reload.
   * @param {Asset} asset
   * @param {string} name What to call it if it cannot be loaded.
   */
  start(asset, name) {
    if (!this.#attempts.has(asset.url)) this.#download(asset, "default");
    /** @param {AbortSignal} [signal] */
    return async (signal) => {
      const attempt = this.#attempts.get(asset.url) ?? this.#download(asset, "reload");
      signal?.addEventListener("abort", attempt.stop);
      const bytes = await attempt.bytes;
      if (bytes) return bytes;
      const outdated = signal?.aborted ? undefined : await outdatedPageProblem();
      throw outdated ?? new DownloadFailed(`${name} could not be loaded. Check your connection.`);
    };
  }

  /**
   * Fetch a file, and give up if no bytes come for a while. The attempt's bytes are null if it fails.
   * @param {Asset} asset
   * @param {RequestCache} cache
   */
  #download(asset, cache) {
    const control = new AbortController();
    const stop = () => control.abort();
    let watchdog = 0;
    const resetWatchdog = () => {
      clearTimeout(watchdog);
      watchdog = window.setTimeout(stop, STALLED_MS);
    };
    const download = async () => {
      try {
        resetWatchdog();
        const response = await fetchAsset(asset, { cache, signal: control.signal });
        const bytes = await readWhole(response, asset, resetWatchdog);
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

/** The packs of Python code that are fetched on first use. gridwalk.page.packs says what is in each. */
export class Packs {
  /** @type {Map<string, Source>} */
  #sources = new Map();
  #assets;
  #downloads;
  #inSnapshot;

  /**
   * @param {import("./catalog.js").Catalog["packs"]} assets
   * @param {Downloads} downloads
   * @param {string} inSnapshot The pack that the worker starts with.
   */
  constructor(assets, downloads, inSnapshot) {
    this.#inSnapshot = inSnapshot;
    this.#assets = assets;
    this.#downloads = downloads;
  }

  /**
   * Begin to download some packs, and return the sources that install them. A request gets the packs that it
   * needs in any case, but one by one, and its payload is sent again after each; so one with a large payload
   * names these among its sources.
   * @param {string[]} names
   * @returns {Source[]}
   */
  fetch(...names) {
    return names.filter((name) => name !== this.#inSnapshot).map((name) => this.sourceOf(name));
  }

  /**
   * The source that installs a pack, even the snapshot's own: a worker that started without the snapshot lacks it.
   * @param {string} name
   */
  sourceOf(name) {
    return this.#sources.get(name) ?? this.#createSource(name);
  }

  /**
   * The sources of some packs that a request only may need, if the offline copy has them; otherwise none. A request
   * that finds a pack missing has to start again, which takes longer than installing one that is on the device.
   * @param {string[]} names
   */
  fetchIfOnDevice(...names) {
    return navigator.serviceWorker?.controller ? this.fetch(...names) : [];
  }

  /**
   * Begin to download a pack, and return the source that installs it. The download outlives a worker that is
   * replaced, as the next will want the same pack.
   * @param {string} name
   */
  #createSource(name) {
    const whenDownloaded = this.#downloads.start(this.#assets[name], "Part of Gridwalk");
    const source = {
      slot: `pack ${name}`,
      op: "packs.install",
      args: { name },
      payload: () => whenDownloaded(),
    };
    this.#sources.set(name, source);
    return source;
  }
}

/**
 * Reject with the Problem for an `import()` that failed. A page never fetches a module twice, so its Retry
 * reloads the page.
 */
export async function rejectNotLoaded() {
  const problem = new Problem("Part of Gridwalk could not be loaded. Check your connection.");
  problem.remedy = { label: "Retry", run: () => location.reload() };
  return Promise.reject((await outdatedPageProblem()) ?? problem);
}

/**
 * Import the page.js of a folder of site/, fetching the scripts that it imports side by side. Rejects with a
 * Problem.
 * @param {import("./catalog.js").Catalog} catalog
 * @param {string} name
 */
export async function loadScripts({ scripts }, name) {
  document.head.append(...scripts[name].map((href) => make("link", { rel: "modulepreload", href })));
  return import(new URL(scripts[name][0], document.baseURI).href).catch(rejectNotLoaded);
}
