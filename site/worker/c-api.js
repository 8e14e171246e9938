// Calls Python from JavaScript through CPython's C API: a small foreign function interface (FFI), in place of
// Pyodide's. Values are copied both ways. A Python exception is printed to standard error and then thrown as an
// Error. That ends the worker, so nothing is freed after one.

import { WORD_BYTES } from "./interpreter.js";

/**
 * @typedef {import("./interpreter.js").Interpreter} Interpreter
 * @typedef {number} Reference The address of a Python object.
 * @typedef {string | Uint8Array | Reference | ((...args: any[]) => void)} Argument
 */

const METH_VARARGS = 1;
const PyBUF_FORMAT = 4;
/** The struct Py_buffer: its size, and the offsets of three of its fields, all in 32-bit words. */
const PY_BUFFER = { size: 11, start: 0, length: 2, format: 6 };
/**
 * The typed array for each type code of Python's `array` module.
 * @type {Record<string, new (buffer: ArrayBuffer) => ArrayBufferView>}
 */
const TYPED_ARRAYS = {
  b: Int8Array,
  B: Uint8Array,
  h: Int16Array,
  H: Uint16Array,
  i: Int32Array,
  I: Uint32Array,
  l: Int32Array,
  L: Uint32Array,
  f: Float32Array,
  d: Float64Array,
};

/** Imports modules, calls functions and converts values in one running interpreter. */
export class CApi {
  /** The interpreter, whose properties are the C functions. */
  #c;
  /** The address of a block for output parameters: the results that C functions write through a pointer. */
  #output;

  /** @param {Interpreter} python */
  constructor(python) {
    this.#c = python;
    this.#output = python._malloc(PY_BUFFER.size * WORD_BYTES);
  }

  /**
   * Import a module. The reference is never freed.
   * @param {string} name
   * @returns {Reference}
   */
  import(name) {
    return this.#throwIfNull(this.#c._PyImport_Import(this.#toPython(name)));
  }

  /**
   * Call a module's function or an object's method. Returns a new reference to the result.
   * @param {Reference} owner
   * @param {string} name
   * @param {Argument[]} args
   * @returns {Reference}
   */
  call(owner, name, ...args) {
    const c = this.#c;
    const key = this.#toPython(name);
    const method = this.#throwIfNull(c._PyObject_GetAttr(owner, key));
    const tuple = this.#throwIfNull(c._PyTuple_New(args.length));
    for (const [index, value] of args.entries()) c._PyTuple_SetItem(tuple, index, this.#toPython(value));
    const result = this.#throwIfNull(c._PyObject_CallObject(method, tuple));
    for (const object of [key, method, tuple]) c._Py_DecRef(object);
    return result;
  }

  /**
   * Copy a Python object's value to JavaScript, as `#fromPython` does, and release the reference.
   * @param {Reference} object
   * @returns {any}
   */
  takeValue(object) {
    const value = this.#fromPython(object);
    this.#c._Py_DecRef(object);
    return value;
  }

  /**
   * A pointer that the C API returned, made unsigned. If it is null, print Python's exception and throw.
   * @param {Reference} object
   */
  #throwIfNull(object) {
    if (object) return object >>> 0;
    this.#c._PyErr_Print();
    throw new Error("Python failed");
  }

  /**
   * One 32-bit word of the block for output parameters.
   * @param {number} index
   */
  #outputWord(index) {
    return this.#c.HEAPU32[this.#output / WORD_BYTES + index];
  }

  /**
   * A new reference to a str, bytes or function made from the value. A number is taken to be a reference already.
   * @param {Argument} value
   * @returns {Reference}
   */
  #toPython(value) {
    const c = this.#c;
    if (typeof value === "number") return c._Py_NewRef(value);
    if (typeof value === "function") return this.#wrapCallback(value);
    if (typeof value === "string") {
      const bytes = this.#toPython(new TextEncoder().encode(value));
      const text = this.#throwIfNull(c._PyUnicode_FromEncodedObject(bytes, 0, 0));
      c._Py_DecRef(bytes);
      return text;
    }
    const bytes = this.#throwIfNull(c._PyBytes_FromStringAndSize(0, value.length));
    c.HEAPU8.set(value, c._PyBytes_AsString(bytes) >>> 0);
    return bytes;
  }

  /**
   * A Python function that passes its arguments to `action` and returns None. It is never freed.
   * @param {(...args: any[]) => void} action
   */
  #wrapCallback(action) {
    const c = this.#c;
    /** @type {(self: Reference, args: Reference) => Reference} */
    const body = (_, args) => {
      action(...this.#fromPython(args));
      return c._Py_NewRef(c.__Py_NoneStruct);
    };
    const fields = [c.stringToNewUTF8("callback"), c.addFunction(body, "iii"), METH_VARARGS, 0]; // a PyMethodDef
    const definition = c._malloc(fields.length * WORD_BYTES);
    c.HEAPU32.set(fields, definition / WORD_BYTES);
    return this.#throwIfNull(c._PyCFunction_NewEx(definition, 0, 0));
  }

  /**
   * A str as a string, a buffer as a typed array, a sequence as an array, and anything else as a number.
   * @param {Reference} object
   * @returns {any}
   */
  #fromPython(object) {
    const c = this.#c;
    if (c._PyObject_IsInstance(object, c._PyUnicode_Type)) {
      const start = this.#throwIfNull(c._PyUnicode_AsUTF8AndSize(object, this.#output));
      return new TextDecoder().decode(c.HEAPU8.subarray(start, start + this.#outputWord(0)));
    }
    if (c._PyObject_CheckBuffer(object)) return this.#copyBuffer(object);
    if (!c._PySequence_Check(object)) return c._PyFloat_AsDouble(object);
    const length = c._PySequence_Size(object);
    return Array.from({ length }, (_, index) => this.takeValue(c._PySequence_GetItem(object, index)));
  }

  /**
   * A typed array with a copy of the content of a Python buffer, such as bytes or an array.
   * @param {Reference} object
   */
  #copyBuffer(object) {
    const c = this.#c;
    if (c._PyObject_GetBuffer(object, this.#output, PyBUF_FORMAT) < 0) this.#throwIfNull(0);
    const start = this.#outputWord(PY_BUFFER.start);
    const bytes = c.HEAPU8.slice(start, start + this.#outputWord(PY_BUFFER.length));
    const format = c.UTF8ToString(this.#outputWord(PY_BUFFER.format));
    c._PyBuffer_Release(this.#output);
    return new TYPED_ARRAYS[format](bytes.buffer);
  }
}
