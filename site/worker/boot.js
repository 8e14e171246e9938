// Wakes Pyodide from a solver's snapshot. Without one that works, Python starts from nothing.

import { readWhole } from "./download.js";
import { instantiate, start } from "./interpreter.js";
import { restore } from "./snapshot.js";

/**
 * @typedef {import("./download.js").Asset} Asset
 * @typedef {import("./interpreter.js").Interpreter} Interpreter
 *
 * The files of one start.
 * @typedef {object} Runtime
 * @property {string} worker The address of the worker's script.
 * @property {Asset} glue
 * @property {Asset} wasm
 * @property {Asset & { integrity: string }} snapshot
 * @property {Asset} library What a start without the snapshot needs.
 *
 * @typedef {{ runtime: Runtime, base: string, cache: RequestCache }} Start
 * @typedef {{ wasm: WebAssembly.Module, snapshot?: ArrayBuffer }} Fetched What the page fetches for the worker.
 */

/**
 * @template T
 * @param {Start} how
 * @param {Promise<Fetched>} fetched
 * @param {{ bytes: (count: number) => void, error: (line: string) => void }} events
 * @param {(python: Interpreter) => T} prepare The first use of Python, which shows that it works.
 * @returns {Promise<T>}
 */
export async function boot({ runtime, base, cache }, fetched, events, prepare) {
  /** @param {Asset} file */
  const download = async (file) =>
    readWhole(await fetch(new URL(file.url, base), { cache }), file, events.bytes);

  const compiled = fetched.then(({ wasm }) => wasm);
  if (cache === "reload") await download(runtime.glue); // replaces a damaged copy, which an import would use
  const { default: script } = await import(new URL(runtime.glue.url, base).href);
  let python = await instantiate(script, compiled, events.error);
  const { snapshot } = await fetched;
  if (snapshot) {
    try {
      restore(python, snapshot);
      return prepare(python);
    } catch (error) {
      console.warn("Starting without the snapshot:", error);
      python = await instantiate(script, compiled, events.error);
    }
  }
  start(python, await download(runtime.library));
  return prepare(python);
}
