// One solver's puzzles that no link can hold, kept on the device. A tab holds a lock on the key that it has on
// screen, so no other tab writes to that key or evicts it.

import { askToPersist, fetchKept, newKey, write } from "./storage.js";

const KEPT_PUZZLES = 8;
const LOCK = "gridwalk:";

export class KeptPuzzles {
  /** @type {{ key: string, release: () => void } | undefined} */
  #held;
  /** What is known to be on the device, and need not be written again. @type {{ key: string, state: object } | undefined} */
  #written;
  #solver;

  /** @param {import("./store.js").SolverName} solver */
  constructor(solver) {
    this.#solver = solver;
  }

  /**
   * The puzzle under a key, with defaults for the fields that it lacks, or undefined if there is none.
   * @template {object} S
   * @param {string} key
   * @param {S} defaults
   * @returns {Promise<S | undefined>}
   */
  async read(key, defaults) {
    const record = await fetchKept(`${this.#solver}:${key}`);
    if (!record) return undefined;
    const state = { ...defaults, ...record };
    this.#written = { key, state };
    return state;
  }

  /**
   * Keep a moment, and give its key, or undefined if the device refuses.
   * @param {import("./store.js").Moment<object>} moment
   */
  async keep({ state, chapter }) {
    let key = chapter.keptAs;
    if (!key) askToPersist();
    if (!key || !(await this.#claim(key))) {
      key = newKey();
      await this.#claim(key);
    }
    const name = `${this.#solver}:${key}`;
    const known = key === this.#written?.key && state === this.#written.state;
    const { held = [] } = (await navigator.locks?.query().catch(() => undefined)) ?? {};
    const inUse = held.map((lock) => lock.name?.slice(LOCK.length));
    const kept = await write((store) => {
      if (!known) store.put(state, name);
      return this.#markUsed(store, name, inUse);
    });
    if (!kept && !known) return undefined;
    this.#written = { key, state };
    chapter.keptAs = key;
    return key;
  }

  /**
   * Make a key this tab's own, in place of the last. False if another tab has it, or might.
   * @param {string} key
   * @returns {Promise<boolean>}
   */
  async #claim(key) {
    if (this.#held?.key === key) return true;
    this.#held?.release();
    this.#held = { key, release() {} };
    if (!navigator.locks) return false;
    return new Promise((resolve) => {
      /** @param {Lock | null} lock */
      const hold = (lock) => {
        resolve(lock !== null);
        if (lock) return new Promise((release) => (this.#held = { key, release: () => release(null) }));
      };
      navigator.locks
        .request(`${LOCK}${this.#solver}:${key}`, { ifAvailable: true }, hold)
        .catch(() => resolve(false));
    });
  }

  /**
   * Note a puzzle as the latest used, and evict those used longest ago.
   * @param {IDBObjectStore} store
   * @param {string} name
   * @param {unknown[]} inUse Names that are never evicted.
   */
  #markUsed(store, name, inUse) {
    const listName = `recent:${this.#solver}`;
    const names = store.getAllKeys(IDBKeyRange.bound(`${this.#solver}:`, `${this.#solver}:\uffff`));
    const recent = store.get(listName);
    recent.onsuccess = () => {
      const order = [...(recent.result ?? []), name];
      const oldestFirst = names.result.toSorted((a, b) => order.lastIndexOf(a) - order.lastIndexOf(b));
      const evicted = oldestFirst.slice(0, -KEPT_PUZZLES).filter((each) => !inUse.includes(each));
      for (const each of evicted) store.delete(each);
      store.put(
        oldestFirst.filter((each) => !evicted.includes(each)),
        listName,
      );
    };
    return recent;
  }
}
