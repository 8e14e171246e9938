// What is stored on the device: settings in localStorage, and records such as pictures and word lists in
// IndexedDB. docs/formats.md has the formats. Where storage is unavailable, reading finds nothing and the
// site works without it.

/**
 * The device's settings. `v` is the format's version, `solver` the mode last used, and under each mode's name is the
 * query of its last link.
 * @typedef {{ v?: number, solver?: string } & { [Name in import("./modes.js").ModeName]?: string }
 *   & import("./modes.js").ModesSettings} Settings
 */

const VERSION = 1;
const SETTINGS_KEY = "gridwalk:settings";
const MAX_STORED_PUZZLES = 8;
const LOCK_PREFIX = "gridwalk:";

/**
 * The settings as they are on the device now, or none if they are missing or damaged.
 * @returns {Settings}
 */
export function readSettings() {
  try {
    return { ...JSON.parse(localStorage.getItem(SETTINGS_KEY) ?? "{}") };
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
    localStorage.setItem(SETTINGS_KEY, JSON.stringify({ v: VERSION, ...readSettings(), ...changes }));
  } catch {
    // The address bar still holds the puzzle.
  }
}

/**
 * Run one IndexedDB transaction, and give its request's result once it has been committed.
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
 * The record under a key, or undefined if there is none or storage is unavailable.
 * @param {string} key
 * @returns {Promise<any>}
 */
export const readRecord = (key) => transact("readonly", (store) => store.get(key)).catch(() => undefined);

/**
 * Change the records in one transaction. False if the device is full or refuses.
 * @param {(store: IDBObjectStore) => IDBRequest} action
 */
export const writeRecords = (action) =>
  transact("readwrite", action).then(
    () => true,
    () => false,
  );

/**
 * Ask the browser not to clear the site's storage. Firefox asks the user, so this is only for something new.
 */
const askToPersist = () => navigator.storage?.persist?.().catch(() => {});

/**
 * Store a record under a key, and ask for storage to persist. False if the device is full or refuses.
 * @param {string} key
 * @param {object} value
 */
export function saveRecord(key, value) {
  askToPersist();
  return writeRecords((store) => store.put(value, key));
}

/**
 * Delete the record under a key. False if the device refuses.
 * @param {string} key
 */
export const deleteRecord = (key) => writeRecords((store) => store.delete(key));

/** A new key that no other tab will choose, and that sorts by age. */
export const uniqueKey = () => Date.now().toString(36) + Math.random().toString(36).slice(2, 8);

/**
 * One mode's puzzles that no link can hold, stored on the device as a least-recently-used (LRU) cache. A tab
 * holds a Web Lock on the key that it has on screen, so no other tab writes to that key or evicts it.
 */
export class StoredPuzzles {
  /** The key that this tab has locked. @type {{ key: string, release: () => void } | undefined} */
  #lock;
  /**
   * What is known to be on the device, and need not be written again.
   * @type {{ key: string, state: object } | undefined}
   */
  #written;
  #mode;

  /** @param {import("./modes.js").ModeName} mode */
  constructor(mode) {
    this.#mode = mode;
  }

  /**
   * The puzzle under a key, with defaults for the fields that it lacks, or undefined if there is none.
   * @template {object} S
   * @param {string} key
   * @param {S} defaults
   * @returns {Promise<S | undefined>}
   */
  async read(key, defaults) {
    const record = await readRecord(`${this.#mode}:${key}`);
    if (!record) return undefined;
    const state = { ...defaults, ...record };
    this.#written = { key, state };
    return state;
  }

  /**
   * Store a revision under its puzzle's key, or under a new key if it has none or another tab holds that.
   * Returns the key, or undefined if the device refuses.
   * @param {import("./store.js").Revision<object>} revision
   */
  async save({ state, identity }) {
    let key = identity.storageKey;
    if (!key) askToPersist();
    if (!key || !(await this.#acquireLock(key))) {
      key = uniqueKey();
      await this.#acquireLock(key);
    }
    const name = `${this.#mode}:${key}`;
    const isUnchanged = key === this.#written?.key && state === this.#written.state;
    const { held = [] } = (await navigator.locks?.query().catch(() => undefined)) ?? {};
    const inUse = held.map((lock) => lock.name?.slice(LOCK_PREFIX.length));
    const isSaved = await writeRecords((store) => {
      if (!isUnchanged) store.put(state, name);
      return this.#evictLeastRecentlyUsed(store, name, inUse);
    });
    if (!isSaved && !isUnchanged) return undefined;
    this.#written = { key, state };
    identity.storageKey = key;
    return key;
  }

  /**
   * Lock a key for this tab, and release the one before. False if another tab has it, or if the browser
   * cannot tell.
   * @param {string} key
   * @returns {Promise<boolean>}
   */
  async #acquireLock(key) {
    if (this.#lock?.key === key) return true;
    this.#lock?.release();
    this.#lock = { key, release() {} };
    if (!navigator.locks) return false;
    return new Promise((resolve) => {
      /** @param {Lock | null} lock */
      const hold = (lock) => {
        resolve(lock !== null);
        if (lock) return new Promise((release) => (this.#lock = { key, release: () => release(null) }));
      };
      navigator.locks
        .request(`${LOCK_PREFIX}${this.#mode}:${key}`, { ifAvailable: true }, hold)
        .catch(() => resolve(false));
    });
  }

  /**
   * Mark a record as the most recently used, and delete those beyond the limit that were used longest ago.
   * @param {IDBObjectStore} store
   * @param {string} name
   * @param {unknown[]} inUse Names that are never evicted.
   */
  #evictLeastRecentlyUsed(store, name, inUse) {
    const listName = `recent:${this.#mode}`;
    const names = store.getAllKeys(IDBKeyRange.bound(`${this.#mode}:`, `${this.#mode}:\uffff`));
    const recent = store.get(listName);
    recent.onsuccess = () => {
      const order = [...(recent.result ?? []), name];
      const oldestFirst = names.result.toSorted((a, b) => order.lastIndexOf(a) - order.lastIndexOf(b));
      const evicted = oldestFirst.slice(0, -MAX_STORED_PUZZLES).filter((each) => !inUse.includes(each));
      for (const each of evicted) store.delete(each);
      store.put(
        oldestFirst.filter((each) => !evicted.includes(each)),
        listName,
      );
    };
    return recent;
  }
}
