// Runs Pyodide under Node for the build. Start it in the project's root.
//
//   node tools/pyodide.mjs run [--wheel WHEEL... | --stdlib ZIP] MODULE [ARGS...]
//     Calls a Python module's `main(*ARGS)`, whose result is the exit status. Pyodide starts in its usual way and
//     loads the wheels, or else starts bare, as on the page, with the zip as its standard library.
//
//   node tools/pyodide.mjs snapshot PYODIDE_FOLDER LIBRARY MODE SNAPSHOT LISTING
//     Starts a bare Pyodide and warms it up for a mode of the page. Writes its memory to SNAPSHOT, and the names
//     of its modules to LISTING.

import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { CApi } from "../site/worker/c-api.js";
import {
  instantiate,
  sitePackagesPath,
  startPython,
  takeSnapshot,
  WORD_BYTES,
} from "../site/worker/interpreter.js";
import { withJavaScriptTrampoline } from "../site/worker/trampoline.js";

/** @typedef {import("../site/worker/interpreter.js").Interpreter} Interpreter */

// The sizes of the blocks with which `zeroFreedMemory` fills the heap, in bytes.
const MAX_BLOCK_SIZE = 1 << 20;
const MIN_HALVED_SIZE = 256; // sizes halve down to this, and then fall by SIZE_STEP
const SIZE_STEP = 4; // half of malloc's alignment, so that no size is missed

const ALLOCATOR_DOMAINS = [0, 1, 2]; // the values of the enum PyMemAllocatorDomain
/** The struct PyMemAllocatorEx: its size, and the offset of its field `malloc`, both in bytes. */
const ALLOCATOR = { size: 20, malloc: 4 };

/**
 * A bare interpreter that has yet to be started.
 * @param {string} folder Where Pyodide's script and WebAssembly are.
 */
async function instantiateFrom(folder) {
  const glue = await import(pathToFileURL(`${folder}/pyodide.asm.mjs`).href);
  const compiled = WebAssembly.compile(readFileSync(`${folder}/pyodide.asm.wasm`));
  return instantiate(glue.default, compiled, console.error);
}

/**
 * Make the project's root Python's working folder, at /project.
 * @param {any} fileSystem Emscripten's.
 */
function mountProject(fileSystem) {
  fileSystem.mkdir("/project");
  fileSystem.mount(fileSystem.filesystems.NODEFS, { root: process.cwd() }, "/project");
  fileSystem.chdir("/project");
}

/**
 * The result of a module's `main(*args)`, in a Pyodide that starts in its usual way and loads some wheels.
 * @param {string[]} wheels
 * @param {string[]} call The module's name, and then the arguments.
 */
async function runInStockPyodide(wheels, [module, ...args]) {
  const { loadPyodide } = await import("pyodide");
  // Bytecode is smaller without debug ranges, the columns of a traceback.
  const env = { PYTHONDONTWRITEBYTECODE: "1", PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
  const pyodide = await loadPyodide({ env });
  mountProject(pyodide.FS);
  await pyodide.loadPackage(wheels, { messageCallback: () => {} });
  return pyodide.pyimport(module).main(...args);
}

/**
 * The result of a module's `main(*args)`, in a Pyodide that starts bare.
 * @param {string} stdlib The path of the zip that is its standard library.
 * @param {string[]} call The module's name, and then the arguments.
 */
async function runInBarePyodide(stdlib, [module, ...args]) {
  const python = await instantiateFrom("node_modules/pyodide"); // untrimmed, as Hypothesis has a compiled part
  mountProject(python.FS);
  startPython(python, readFileSync(stdlib));
  const api = new CApi(python);
  api.call(api.import("site"), "addsitedir", "/project");
  const status = api.takeValue(api.call(api.import(module), "main", ...args));
  python._Py_FinalizeEx(); // flushes what is still to be printed
  return status;
}

/**
 * The result of `action`, during which Python's allocators zero each block that they hand out (PEP 445). The unused
 * ends of blocks would otherwise hold stale bytes, which are a tenth of a compressed snapshot.
 * @template T
 * @param {Interpreter} python
 * @param {() => T} action
 */
function withZeroedAllocations(python, action) {
  /** @type {(context: number, size: number) => number} */
  const allocateZeroed = (_, size) => {
    const block = python._malloc(size || 1);
    python.HEAPU8.fill(0, block, block + python._malloc_usable_size(block));
    return block;
  };
  const allocator = python._malloc(ALLOCATOR.size);
  const mallocField = (allocator + ALLOCATOR.malloc) / WORD_BYTES;
  /** @type {(domain: number, malloc: number) => number} Returns the function pointer that it replaces. */
  const swapMalloc = (domain, malloc) => {
    python._PyMem_GetAllocator(domain, allocator);
    const replaced = python.HEAPU32[mallocField];
    python.HEAPU32[mallocField] = malloc;
    python._PyMem_SetAllocator(domain, allocator);
    return replaced;
  };
  const zeroing = python.addFunction(allocateZeroed, "iii");
  const originals = ALLOCATOR_DOMAINS.map((domain) => swapMalloc(domain, zeroing));
  const result = action();
  for (const domain of ALLOCATOR_DOMAINS) swapMalloc(domain, originals[domain]);
  python._free(allocator);
  return result;
}

/**
 * Zero the heap's free blocks, so that they compress to nothing: allocate and clear them all, then free them.
 * @param {Interpreter} python
 */
function zeroFreedMemory(python) {
  const heapEnd = python._sbrk(0);
  const blocks = [];
  for (let size = MAX_BLOCK_SIZE; size > 0; size -= size > MIN_HALVED_SIZE ? size / 2 : SIZE_STEP) {
    let block = python._malloc(size);
    for (; block + size <= heapEnd; block = python._malloc(size)) {
      python.HEAPU8.fill(0, block, block + size);
      blocks.push(block);
    }
    python._free(block);
  }
  for (const block of blocks.reverse()) python._free(block);
}

/**
 * Carry out the `snapshot` command.
 * @param {string[]} args As at the top of this file.
 */
async function writeSnapshot([folder, library, mode, snapshot, listing]) {
  // The same sources give the same snapshot, so that a deploy does not make visitors fetch it again.
  Date.now = performance.now = () => 0;
  // Whichever Node this is, the memory then holds no address of a trampoline that a browser may lack.
  const python = await withJavaScriptTrampoline(() => instantiateFrom(folder));
  const initialMemory = python.HEAPU32.slice();
  python.FS.mkdirTree(sitePackagesPath(python));
  python.FS.writeFile(`${sitePackagesPath(python)}/warm_up.py`, readFileSync("tools/warm_up.py"));
  const modules = withZeroedAllocations(python, () => {
    startPython(python, readFileSync(library));
    const api = new CApi(python);
    return api.takeValue(api.call(api.import("warm_up"), "main", mode));
  });
  zeroFreedMemory(python);
  writeFileSync(listing, modules.join("\n"));
  writeFileSync(snapshot, "");
  for (const part of takeSnapshot(python, initialMemory))
    appendFileSync(snapshot, /** @type {Uint8Array} */ (part)); // Node takes any typed array
}

/** Carry out the command on the command line, and return its exit status, if it has one. */
function main() {
  const { values, positionals } = parseArgs({
    options: { stdlib: { type: "string" }, wheel: { type: "string", multiple: true, default: [] } },
    allowPositionals: true,
  });
  const [command, ...args] = positionals;
  if (command === "snapshot") return writeSnapshot(args);
  return values.stdlib ? runInBarePyodide(values.stdlib, args) : runInStockPyodide(values.wheel, args);
}

// Node is ended by hand, as the script of a bare Pyodide leaves a message port open.
try {
  process.exit((await main()) ?? 0);
} catch (error) {
  console.error(String(error));
  process.exit(1);
}
