// Gets Python running in the worker: by restoring a snapshot of its memory or, if that fails, by a normal start.

import { readWhole } from "./download.js";
import { instantiate, restoreSnapshot, startPython } from "./interpreter.js";
import { mayBeWebKit, withJavaScriptTrampoline } from "./trampoline.js";

/**
 * @typedef {import("./download.js").Asset} Asset
 * @typedef {import("./interpreter.js").Interpreter} Interpreter
 *
 * The files from which a worker starts.
 * @typedef {object} Runtime
 * @property {string} worker The address of the worker's script.
 * @property {Asset} glue Pyodide's script.
 * @property {Asset} wasm Pyodide's WebAssembly.
 * @property {Asset & { integrity: string }} snapshot The memory of a Python that has imported one mode's code.
 * @property {Asset} library The modules that are in no pack, zipped, for a start without the snapshot.
 *
 * @typedef {object} BootOptions
 * @property {Runtime} runtime
 * @property {string} base The page's address, to which those of the files are relative.
 * @property {RequestCache} cache "reload" on a retry, to get past damaged copies in the browser's cache.
 *
 * @typedef {{ wasm: WebAssembly.Module, snapshot?: ArrayBuffer }} Fetched What the page fetches for the worker.
 */

/**
 * Get Python running, and return what `prepare` makes of it.
 * @template T
 * @param {BootOptions} options
 * @param {Promise<Fetched>} fetched
 * @param {{ onBytes: (count: number) => void, onStderr: (line: string) => void }} listeners For the progress of
 *   downloads, and for Python's standard error.
 * @param {(python: Interpreter) => T} prepare The first use of Python. If it throws on a restored snapshot, it is
 *   tried again after a normal start.
 * @returns {Promise<T>}
 */
export async function boot({ runtime, base, cache }, fetched, { onBytes, onStderr }, prepare) {
  /** @param {Asset} file */
  const download = async (file) => readWhole(await fetch(new URL(file.url, base), { cache }), file, onBytes);

  const compiled = fetched.then(({ wasm }) => wasm);
  if (cache === "reload") await download(runtime.glue); // replaces a damaged copy, which an import would use
  const { default: glue } = await import(new URL(runtime.glue.url, base).href);
  const create = () => instantiate(glue, compiled, onStderr);
  const createSafely = mayBeWebKit() ? () => withJavaScriptTrampoline(create) : create;
  let python = await createSafely();
  const { snapshot } = await fetched;
  if (snapshot) {
    try {
      restoreSnapshot(python, snapshot);
      return prepare(python);
    } catch (error) {
      console.warn("Starting without the snapshot:", error);
      python = await createSafely();
    }
  }
  startPython(python, await download(runtime.library));
  return prepare(python);
}
