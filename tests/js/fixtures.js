// What the unit tests put in place of a browser: a small catalog, and in-memory storage and history.

import { readFileSync } from "node:fs";
import { MODES } from "../../site/app/modes.js";
import { createStore } from "../../site/app/store.js";

/**
 * The text of a file, by its path from the project's root.
 * @param {string} path
 */
export const readProjectFile = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf-8");

/** Links, settings and records as version 1 wrote them. */
export const STORED_V1 = JSON.parse(readProjectFile("tests/samples/stored-v1.json"));

/** As much of the catalog as the modes' fields need. @type {any} */
export const CATALOG = {
  games: { boggle: {}, "word-hunt": {}, squaredle: {}, strands: {} },
  shapes: { "4x4": "", donut: "" },
  lists: { en: {}, fr: {} },
  rules: JSON.parse(readProjectFile("tests/samples/rule-fields-v1.json")),
};

/** A store of the site's own modes, with none on screen. */
export const newStore = () => createStore(MODES, CATALOG);

/**
 * Set or replace some globals.
 * @param {Record<string, unknown>} globals
 */
export function setGlobals(globals) {
  for (const [name, value] of Object.entries(globals))
    Object.defineProperty(globalThis, name, { value, configurable: true });
}

/**
 * As much of IndexedDB as storage.js uses, over a map. Values are copied, and results come in a later task.
 * @param {Map<string, unknown>} records
 * @param {() => boolean} isFull
 */
function fakeIndexedDb(records, isFull) {
  /** @type {(result: unknown) => any} */
  const request = (result) => {
    const pending = { result, onsuccess() {} };
    queueMicrotask(() => pending.onsuccess());
    return pending;
  };
  const objectStore = {
    get: (/** @type {string} */ key) => request(structuredClone(records.get(key))),
    /** @type {(value: unknown, key: string) => unknown} */
    put: (value, key) => request(isFull() || records.set(key, structuredClone(value))),
    delete: (/** @type {string} */ key) => request(isFull() || records.delete(key)),
    getAllKeys: (/** @type {string[]} */ [low, high]) =>
      request([...records.keys()].filter((key) => key >= low && key <= high).sort()),
  };
  /** @type {(name: string, mode: string) => object} */
  const transaction = (_, mode) => {
    const pending = { objectStore: () => objectStore, oncomplete() {}, onabort() {} };
    setImmediate(() => (mode === "readwrite" && isFull() ? pending.onabort() : pending.oncomplete()));
    return pending;
  };
  return { open: () => request({ transaction, close() {} }) };
}

/**
 * Install empty storage, and return it: the items of localStorage, the records of IndexedDB, the Web Locks that are
 * held, and a switch that makes every write fail.
 */
export function installDevice() {
  const device = {
    /** @type {Map<string, string>} */
    items: new Map(),
    /** @type {Map<string, any>} */
    records: new Map(),
    /** @type {Set<string>} */
    locks: new Set(),
    isFull: false,
  };
  const localStorage = {
    getItem: (/** @type {string} */ key) => device.items.get(key) ?? null,
    /** @type {(key: string, value: string) => void} */
    setItem(key, value) {
      if (device.isFull) throw new DOMException("full", "QuotaExceededError");
      device.items.set(key, value);
    },
  };
  const locks = {
    query: async () => ({ held: [...device.locks].map((name) => ({ name })) }),
    /** @type {(name: string, options: object, hold: (lock: object | null) => unknown) => Promise<unknown>} */
    async request(name, _, hold) {
      if (device.locks.has(name)) return hold(null);
      device.locks.add(name);
      await hold({ name });
      device.locks.delete(name);
    },
  };
  setGlobals({
    localStorage,
    navigator: { locks },
    indexedDB: fakeIndexedDb(device.records, () => device.isFull),
    IDBKeyRange: { bound: (/** @type {string[]} */ ...bounds) => bounds },
  });
  return device;
}

/**
 * Install a new tab, whose history has one entry. Returns its fragments, and `go`, which is Back (-1) or Forward (1).
 * @param {string} fragment
 */
export function installHistory(fragment) {
  /** @type {{ state: unknown, url: URL }[]} */
  const entries = [{ state: null, url: new URL(`https://gridwalk.test/${fragment}`) }];
  let at = 0;
  let onPopState = async () => {};
  /** @type {(state: unknown, title: string, url: string) => void} */
  const replaceState = (state, _, url) => {
    entries[at] = { state, url: new URL(url) };
  };
  /** @type {typeof replaceState} */
  const pushState = (...entry) => {
    entries.length = ++at;
    replaceState(...entry);
  };
  const items = new Map();
  setGlobals({
    sessionStorage: { getItem: items.get.bind(items), setItem: items.set.bind(items) },
    location: new Proxy({}, { get: (_, name) => Reflect.get(entries[at].url, name) }),
    history: {
      replaceState,
      pushState,
      get state() {
        return entries[at].state;
      },
    },
    /** @type {(type: string, listener: typeof onPopState) => void} */
    addEventListener(_, listener) {
      onPopState = listener;
    },
  });
  return {
    fragments: () => entries.map(({ url }) => url.hash),
    go(/** @type {number} */ step) {
      at += step;
      return onPopState();
    },
  };
}
