// What is kept on the device: settings in localStorage, and large things in IndexedDB. docs/formats.md has the
// formats. Where storage is unavailable, reading finds nothing and the site works without it.

const VERSION = 1;
const SETTINGS = "gridwalk:settings";

/**
 * @typedef {object} Settings
 * @property {number} [v]
 * @property {string} [solver] The solver last used.
 * @property {string} [words] The last link of each solver.
 * @property {string} [maze]
 * @property {string} [order] How words are sorted.
 * @property {boolean} [hints]
 * @property {boolean} [counts]
 * @property {boolean} [pictured] Whether a board has been read from a picture.
 * @property {import("../words/finds.js").BoardFinds[]} [finds] What was guessed or revealed on the latest boards.
 */

/** @returns {Settings} */
export function readSettings() {
  try {
    return { ...JSON.parse(localStorage.getItem(SETTINGS) ?? "{}") };
  } catch {
    return {};
  }
}

/**
 * Change some settings, and leave the rest as any other tab has set them.
 * @param {Settings} changes
 */
export function writeSettings(changes) {
  try {
    localStorage.setItem(SETTINGS, JSON.stringify({ v: VERSION, ...readSettings(), ...changes }));
  } catch {
    // The address bar still holds the puzzle.
  }
}

/**
 * Run one transaction, and give its request's result once it is safely over.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest<T>} action
 * @returns {Promise<T>}
 */
async function transact(mode, action) {
  const opening = indexedDB.open("gridwalk", VERSION);
  opening.onupgradeneeded = () => opening.result.createObjectStore("kept");
  await new Promise((resolve, reject) => Object.assign(opening, { onsuccess: resolve, onerror: reject }));
  try {
    const transaction = opening.result.transaction("kept", mode);
    const request = action(transaction.objectStore("kept"));
    await new Promise((resolve, reject) =>
      Object.assign(transaction, { oncomplete: resolve, onabort: reject }),
    );
    return request.result;
  } finally {
    opening.result.close();
  }
}

/**
 * What was kept under a key, if anything.
 * @param {string} key
 * @returns {Promise<any>}
 */
export const fetchKept = (key) => transact("readonly", (store) => store.get(key)).catch(() => undefined);

/**
 * Change what is kept. False if the device is full or refuses.
 * @param {(store: IDBObjectStore) => IDBRequest} action
 */
export const write = (action) =>
  transact("readwrite", action).then(
    () => true,
    () => false,
  );

/** Ask the browser not to clear away what is kept. Firefox asks the user, so this is only for something new. */
export const askToPersist = () => navigator.storage?.persist?.().catch(() => {});

/**
 * @param {string} key
 * @param {object} value
 */
export function keep(key, value) {
  askToPersist();
  return write((store) => store.put(value, key));
}

/** @param {string} key */
export const discardKept = (key) => write((store) => store.delete(key));

/** A name that no other tab will choose, and that sorts by age. */
export const newKey = () => Date.now().toString(36) + Math.random().toString(36).slice(2, 8);
