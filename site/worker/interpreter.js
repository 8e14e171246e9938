// Starts Pyodide's CPython bare: without the loader, the event loop and the JavaScript proxies that `loadPyodide`
// adds. Nothing in its memory then refers to a JavaScript object, so that memory can be saved as a snapshot, and
// restored in place of a start. The build runs this file under Node, and the page in its worker.
//
// A snapshot holds only what differs from a new interpreter's memory, in this order:
//
//   two 32-bit words   how many words of static memory changed, and the heap's length in bytes
//   a word for each    how far it lies after the one before (delta encoding)
//   a word for each    its new value
//   the heap
//   a zip              the modules that have not been imported, which tools/runtime.py adds

/**
 * An Emscripten module: `HEAPU8` is its memory, `FS` its files, and `_PyName` a function of Python's C API.
 * @typedef {any} Interpreter
 */

export const WORD_BYTES = 4;
const SNAPSHOT_HEADER_WORDS = 2;
// The same everywhere, as the C library copies these into the memory that a snapshot is laid over.
const ENVIRONMENT = {
  LANG: "C.UTF-8",
  PYTHONHOME: "/",
  PYTHONHASHSEED: "0",
  PYTHONDONTWRITEBYTECODE: "1",
  PYTHON_FROZEN_MODULES: "off", // the library's copies have no docstrings
};

/**
 * A stand-in for the imports "GOT.func", in which the address of every JavaScript function is null. Only compiled
 * packages use these addresses, for WebGL and the console, and making a real one compiles a WebAssembly module.
 */
function nullFunctionPointers() {
  const nullPointer = new WebAssembly.Global({ value: "i32", mutable: true });
  return new Proxy({}, { get: () => nullPointer });
}

/**
 * A new interpreter, which has yet to be started or restored.
 * @param {(settings: object) => Promise<Interpreter>} glue The default export of pyodide.asm.mjs.
 * @param {Promise<WebAssembly.Module>} compiled pyodide.asm.wasm.
 * @param {(line: string) => void} onStderr Called with each line that Python writes to its standard error.
 * @returns {Promise<Interpreter>}
 */
export function instantiate(glue, compiled, onStderr) {
  return new Promise((resolve, reject) => {
    /** @type {(imports: any, done: (instance: object, module: object) => void) => void} */
    const instantiateWasm = (imports, done) => {
      const linked = { ...imports, "GOT.func": nullFunctionPointers() };
      compiled.then(async (wasm) => done(await WebAssembly.instantiate(wasm, linked), wasm)).catch(reject);
    };
    glue({
      API: { config: {}, runtimeEnv: {} },
      noInitialRun: true,
      thisProgram: "python",
      arguments: [],
      printErr: onStderr,
      instantiateWasm,
      preRun: [(/** @type {Interpreter} */ { ENV }) => Object.assign(ENV, ENVIRONMENT)],
    }).then(resolve, reject);
  });
}

/**
 * Python's major and minor version: the top two bytes of the C API's constant `Py_Version`.
 * @param {Interpreter} python
 */
const pythonVersion = ({ HEAPU8, _Py_Version }) => [HEAPU8[_Py_Version + 3], HEAPU8[_Py_Version + 2]];

/**
 * The folder in which Python looks for installed packages.
 * @param {Interpreter} python
 */
export const sitePackagesPath = (python) => `/lib/python${pythonVersion(python).join(".")}/site-packages`;

/**
 * Put a zip of modules where Python looks for its standard library.
 * @param {Interpreter} python
 * @param {Uint8Array} library
 */
function installLibrary(python, library) {
  python.FS.mkdirTree(sitePackagesPath(python));
  python.FS.writeFile(`/lib/python${pythonVersion(python).join("")}.zip`, library, { canOwn: true });
}

/**
 * Start Python in a new interpreter, with no snapshot.
 * @param {Interpreter} python
 * @param {Uint8Array} library A zip of modules, which serves as the standard library.
 */
export function startPython(python, library) {
  installLibrary(python, library);
  python._Py_InitializeEx(0);
}

/**
 * The parts of a snapshot of Python's memory, in order, all but the zip.
 * @param {Interpreter} python No call may be running in it, as the stack is not saved.
 * @param {Uint32Array} initialMemory A copy of its memory from before it was started.
 * @returns {ArrayBufferView[]}
 */
export function takeSnapshot(python, initialMemory) {
  const statics = python.HEAPU32.subarray(0, python._emscripten_stack_get_end() / WORD_BYTES);
  const changed = Uint32Array.from(statics.keys()).filter((at) => statics[at] !== initialMemory[at]);
  const heap = python.HEAPU8.subarray(python._emscripten_stack_get_base(), python._sbrk(0));
  return [
    Uint32Array.of(changed.length, heap.length),
    changed.map((at, index) => at - (changed[index - 1] ?? 0)),
    changed.map((at) => statics[at]),
    heap,
  ];
}

/**
 * Lay a snapshot over a new interpreter's memory, which then holds a running Python.
 * @param {Interpreter} python
 * @param {ArrayBuffer} snapshot
 */
export function restoreSnapshot(python, snapshot) {
  const [count, heapLength] = new Uint32Array(snapshot, 0, SNAPSHOT_HEADER_WORDS);
  const changes = new Uint32Array(snapshot, SNAPSHOT_HEADER_WORDS * WORD_BYTES, 2 * count);
  const heapOffset = changes.byteOffset + changes.byteLength;
  const memory = python.HEAPU32;
  for (let index = 0, at = 0; index < count; index++) {
    at += changes[index];
    memory[at] = changes[count + index];
  }
  python.HEAPU8.set(new Uint8Array(snapshot, heapOffset, heapLength), python._emscripten_stack_get_base());
  installLibrary(python, new Uint8Array(snapshot.slice(heapOffset + heapLength)));
}
