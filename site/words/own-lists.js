// The user's own word lists on the device. Each has a record under its key, so that none replaces another, and an
// index names them without their texts being read. docs/developers/storage.md has the format.

import { readRecord, saveRecord, uniqueKey, writeRecords } from "../app/storage.js";

/**
 * @typedef {{ name: string, text: string }} OwnList
 * @typedef {{ key: string, name: string }} ListEntry A line of the index.
 */

const INDEX_RECORD = "word-lists";
const KEY_BYTES = 6; // of a list's hash

/**
 * The name of the record for a list's key. The key "" is that of the one list that earlier releases kept, which
 * is not in the index.
 * @param {string} key
 */
const recordName = (key) => (key ? `word-list:${key}` : "word-list");

/**
 * The key for a list's text. It is a hash, so a link finds the same list on any device that has opened it. A page
 * that is served over plain HTTP cannot hash, and gets a new key each time.
 * @param {string} text
 */
async function keyFor(text) {
  if (!crypto.subtle) return uniqueKey();
  const hash = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  return Array.from(new Uint8Array(hash, 0, KEY_BYTES), (byte) => byte.toString(16).padStart(2, "0")).join(
    "",
  );
}

/**
 * Change the index in a transaction, so that no other tab's change is lost. Returns the request that reads it.
 * @param {IDBObjectStore} records
 * @param {(entries: ListEntry[]) => ListEntry[]} change
 */
function changeIndex(records, change) {
  const index = records.get(INDEX_RECORD);
  index.onsuccess = () => records.put(change(index.result ?? []), INDEX_RECORD);
  return index;
}

/**
 * Stores, finds and removes the user's lists. None is given out while it is being written, so a list that has
 * given an answer outlasts a reload. One that the device refuses still lasts for this visit.
 */
export class OwnLists {
  /** The lists that were opened or used in this visit, by key. @type {Map<string, OwnList>} */
  #loaded = new Map();
  /** Those that were removed in this visit, for Undo. @type {Map<string, OwnList>} */
  #removed = new Map();
  /** The latest write of each list, by key. @type {Map<string, Promise<boolean>>} */
  #writes = new Map();

  /**
   * Every list's key and name, oldest first.
   * @returns {Promise<ListEntry[]>}
   */
  async entries() {
    const [unkeyed, index = []] = await Promise.all([this.#read(""), readRecord(INDEX_RECORD)]);
    /** @type {Map<string, string>} */
    const names = new Map(unkeyed && [["", unkeyed.name]]);
    for (const { key, name } of index) names.set(key, name);
    for (const [key, { name }] of this.#loaded) names.set(key, name);
    return Array.from(names, ([key, name]) => ({ key, name }));
  }

  /**
   * The list that a puzzle names, with its key; or undefined if the device lacks it. A puzzle that gives no key means
   * the oldest list.
   * @param {string} given The puzzle's `listKey`.
   */
  async find(given) {
    const key = given || (await this.entries())[0]?.key || "";
    const list = await this.#read(key);
    return list && { ...list, key };
  }

  /**
   * Add a list. Returns its key and whether the device stored it, once the write has ended.
   * @param {OwnList} list
   */
  async add(list) {
    const key = await keyFor(list.text);
    return { key, isStored: await this.#store(key, list) };
  }

  /**
   * Take a list off the device. Until the page is left, `restore` can bring it back.
   * @param {string} key
   */
  async remove(key) {
    const list = await this.#read(key);
    if (list) this.#removed.set(key, list);
    this.#loaded.delete(key);
    await writeRecords((records) => {
      records.delete(recordName(key));
      return changeIndex(records, (entries) => entries.filter((entry) => entry.key !== key));
    });
  }

  /**
   * Store a list again if it was removed in this visit.
   * @param {string} key
   */
  restore(key) {
    const list = this.#removed.get(key);
    if (list) this.#store(key, list);
  }

  /**
   * The list under exactly this key, or undefined.
   * @param {string} key
   * @returns {Promise<OwnList | undefined>}
   */
  async #read(key) {
    await this.#writes.get(key);
    const list = this.#loaded.get(key) ?? (await readRecord(recordName(key)));
    if (list) this.#loaded.set(key, list);
    return list;
  }

  /**
   * Keep a list for this visit, and write it and its line of the index in one transaction. False if the device
   * refuses.
   * @param {string} key
   * @param {OwnList} list
   */
  #store(key, list) {
    this.#removed.delete(key);
    this.#loaded.set(key, list);
    /** @param {ListEntry[]} entries A line that is there already keeps its place. */
    const withEntry = (entries) => [
      ...new Map([...entries, { key, name: list.name }].map((entry) => [entry.key, entry])).values(),
    ];
    const write = saveRecord(recordName(key), list, (records) => key && changeIndex(records, withEntry));
    this.#writes.set(key, write);
    return write;
  }
}
