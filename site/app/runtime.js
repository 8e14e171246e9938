// Fetches Python's two large files. The page does this while the worker comes up, and then hands them over.

import { follow } from "../worker/download.js";

/**
 * Pyodide's WebAssembly, compiled, and the snapshot unless it did not arrive exactly as it was built.
 * @param {import("../worker/boot.js").Runtime} runtime
 * @param {RequestCache} cache
 * @param {(count: number) => void} onBytes
 * @returns {Promise<import("../worker/boot.js").Fetched>}
 */
export async function fetchRuntime(runtime, cache, onBytes) {
  // The offline copy was checked when it was made, and is read too soon for progress to be of use.
  const onDevice = cache === "default" && navigator.serviceWorker?.controller;

  async function compile() {
    const response = await fetch(runtime.wasm.url, { cache });
    if (!onDevice) follow(response.clone(), onBytes).catch(() => {}); // the compiler reports what goes wrong
    return WebAssembly.compileStreaming(response);
  }

  async function download() {
    const { url, integrity } = runtime.snapshot;
    const bytes = await (await fetch(url, onDevice ? {} : { cache, integrity })).arrayBuffer();
    if (!onDevice) onBytes(bytes.byteLength);
    return bytes;
  }

  const [wasm, snapshot] = await Promise.all([compile(), download().catch(() => undefined)]);
  return { wasm, snapshot };
}
