// What is stored on the device: settings in localStorage, each tab's own in sessionStorage, and records such as
// pictures and word lists in IndexedDB. docs/developers/storage.md has the formats. Where storage is unavailable, reading finds
// nothing and the site works without it.

/**
 * The device's settings. `v` is the format's version, `solver` the mode last used, and under each mode's name is the
 * query of its last link.
 * @typedef {{ v?: number, solver?: string } & { [Name in import("./modes.js").ModeName]?: string }
 *   & PictureSettings & import("./modes.js").ModesSettings} Settings
 *
 * @typedef {object} PictureSettings
 * @property {Record<string, import("./picture.js").PageOrigin | undefined>} [origins] By mode, the page that its last
 *   link's puzzle was read from.
 * @property {Record<string, string>} [boardKeys] By a file's id, the key of the boards that were read from it.
 *
 * What one tab remembers through a reload. Its settings outrank the device's, which any tab may have written.
 * @typedef {Settings & { otherKind?: import("./text-router.js").OtherKindOffer }} TabSettings
 */

const VERSION = 1; // of the settings and the database
const PUZZLE_VERSION = 2; // of a stored puzzle; one of version 1 does not state its version
const SETTINGS_KEY = "gridwalk:settings";
const TAB_SETTINGS_KEY = "gridwalk:tab";
export const MAX_STORED_PUZZLES = 8;
const LOCK_PREFIX = "gridwalk:";

/**
 * The JSON object under a key, or an empty one if it is missing or damaged.
 * @param {"localStorage" | "sessionStorage"} area Given by name, as a browser may refuse even access to it.
 * @param {string} key
 */
function readObject(area, key) {
  try {
    return { ...JSON.parse(globalThis[area].getItem(key) ?? "{}") };
  } catch {
    return {};
  }
}

/**
 * Change some fields of the JSON object under a key, unless the browser refuses.
 * @param {"localStorage" | "sessionStorage"} area
 * @param {string} key
 * @param {object} changes
 */
function updateObject(area, key, changes) {
  try {
    globalThis[area].setItem(key, JSON.stringify({ v: VERSION, ...readObject(area, key), ...changes }));
  } catch {
    // The address bar still holds the puzzle.
  }
}

/**
 * The settings as they are on the device now, or none if they are missing or damaged.
 * @returns {Settings}
 */
export const readSettings = () => readObject("localStorage", SETTINGS_KEY);

/**
 * Change some settings, and leave the rest as any other tab has set them.
 * @param {Settings} changes
 */
export const writeSettings = (changes) => updateObject("localStorage", SETTINGS_KEY, changes);

/**
 * This tab's own settings. A new tab has none.
 * @returns {TabSettings}
 */
export const readTabSettings = () => readObject("sessionStorage", TAB_SETTINGS_KEY);

/**
 * Change some of this tab's own settings.
 * @param {TabSettings} changes
 */
export const writeTabSettings = (changes) => updateObject("sessionStorage", TAB_SETTINGS_KEY, changes);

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
 * @param {(store: IDBObjectStore) => unknown} [alongside] Further changes, to be committed with it or not at all.
 */
export function saveRecord(key, value, alongside) {
  askToPersist();
  return writeRecords((store) => {
    const request = store.put(value, key); // if this throws, nothing else is begun
    alongside?.(store);
    return request;
  });
}

/**
 * Delete the record under a key. False if the device refuses.
 * @param {string} key
 */
export const deleteRecord = (key) => writeRecords((store) => store.delete(key));

/** A new key that no other tab will choose, and that sorts by age. */
export const uniqueKey = () => Date.now().toString(36) + Math.random().toString(36).slice(2, 8);

/**
 * The puzzles of one kind that no link can hold, stored on the device as a least-recently-used (LRU) cache. A tab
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
  #kind;
  #migrate;

  /**
   * @param {string} kind What their keys begin with, such as a mode's name.
   * @param {(record: any) => object} [migrate] Converts a record of version 1 to the present version.
   */
  constructor(kind, migrate = (record) => record) {
    this.#kind = kind;
    this.#migrate = migrate;
  }

  /**
   * The puzzle under a key, with defaults for the fields that it lacks, or undefined if there is none.
   * @template {object} S
   * @param {string} key
   * @param {S} defaults
   * @returns {Promise<S | undefined>}
   */
  async read(key, defaults) {
    const record = await readRecord(`${this.#kind}:${key}`);
    if (!record) return undefined;
    const { v: version, ...fields } = record;
    const state = { ...defaults, ...(version ? fields : this.#migrate(fields)) };
    this.#written = { key, state };
    return state;
  }

  /**
   * Store a revision under its puzzle's key, or under a new key if it has none or another tab holds that.
   * Returns the key, or undefined if the device refuses.
   * @param {Omit<import("./store.js").Revision<object>, "id">} revision
   */
  async save({ state, identity }) {
    let key = identity.storageKey;
    if (!key) askToPersist();
    if (!key || !(await this.#acquireLock(key))) {
      key = uniqueKey();
      await this.#acquireLock(key);
    }
    const name = `${this.#kind}:${key}`;
    const isUnchanged = key === this.#written?.key && state === this.#written.state;
    const { held = [] } = (await navigator.locks?.query().catch(() => undefined)) ?? {};
    const inUse = held.map((lock) => lock.name?.slice(LOCK_PREFIX.length));
    const isSaved = await writeRecords((store) => {
      if (!isUnchanged) store.put({ ...state, v: PUZZLE_VERSION }, name);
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
        .request(`${LOCK_PREFIX}${this.#kind}:${key}`, { ifAvailable: true }, hold)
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
    const listName = `recent:${this.#kind}`;
    const names = store.getAllKeys(IDBKeyRange.bound(`${this.#kind}:`, `${this.#kind}:\uffff`));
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
