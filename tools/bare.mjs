// Pyodide's CPython under Node, as the page's worker runs it.

import { readFileSync } from "node:fs";
import { instantiate } from "../site/worker/interpreter.js";

/** The Pyodide that the page runs, and the whole one, which can also load compiled packages. */
const FOLDERS = { trimmed: "../.build/runtime", whole: "../node_modules/pyodide" };

/**
 * An interpreter that has yet to be started.
 * @param {keyof typeof FOLDERS} kind
 */
export async function bareInterpreter(kind) {
  const [script, wasm] = ["mjs", "wasm"].map(
    (ending) => new URL(`${FOLDERS[kind]}/pyodide.asm.${ending}`, import.meta.url),
  );
  const glue = await import(script.href);
  return instantiate(glue.default, WebAssembly.compile(readFileSync(wasm)), console.error);
}
