// The device's storage: settings, records, and the puzzles that no link can hold.

import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import {
  deleteRecord,
  readRecord,
  readSettings,
  StoredPuzzles,
  saveRecord,
  writeSettings,
} from "../../site/app/storage.js";
import { migrate } from "../../site/maze/state.js";
import { installDevice, newStore, STORED_V1, setGlobals } from "./fixtures.js";

const SETTINGS = "gridwalk:settings";

/** @type {ReturnType<typeof installDevice>} */
let device;
beforeEach(() => {
  device = installDevice();
});

/** @type {(text: string, identity?: { storageKey?: string }) => { id: string, state: object, identity: any }} */
const revisionOf = (text, identity = {}) => ({ id: "", state: { text }, identity });

/** The text of every stored maze, oldest first. */
const storedTexts = () =>
  [...device.records].filter(([key]) => key.startsWith("maze:")).map(([, { text }]) => text);

test("settings are written with their version, and keep what another tab has set", () => {
  writeSettings({ hints: true });
  assert.equal(device.items.get(SETTINGS), '{"v":1,"hints":true}');
  device.items.set(SETTINGS, '{"v":1,"hints":true,"order":"length"}');
  writeSettings({ hints: false });
  assert.deepEqual(readSettings(), { v: 1, hints: false, order: "length" });
});

test("damaged settings count as none, and are then replaced", () => {
  for (const damaged of ['{"v":1,"hin', "", "null", "7"]) {
    device.items.set(SETTINGS, damaged);
    assert.deepEqual(readSettings(), {});
    writeSettings({ counts: true });
    assert.deepEqual(readSettings(), { v: 1, counts: true });
  }
});

test("a record can be saved, read and deleted", async () => {
  assert.equal(await saveRecord("word-list", STORED_V1.kept["word-list"]), true);
  assert.deepEqual(await readRecord("word-list"), STORED_V1.kept["word-list"]);
  await deleteRecord("word-list");
  assert.equal(await readRecord("word-list"), undefined);
});

for (const [name, disable] of Object.entries({
  full: () => Object.assign(device, { isFull: true }),
  "turned off": () => setGlobals({ localStorage: undefined, indexedDB: undefined }),
})) {
  test(`storage that is ${name} refuses writes, and throws nothing`, async () => {
    disable();
    writeSettings({ hints: true });
    assert.deepEqual(readSettings(), {});
    assert.equal(await saveRecord("word-list", {}), false);
    assert.equal(await readRecord("word-list"), undefined);
    assert.equal(await new StoredPuzzles("maze").save(revisionOf("a")), undefined);
  });
}

test("version 1's puzzles open whole, with defaults for later fields", async () => {
  const { blank } = newStore().maze;
  for (const key of ["text1", "picture1"]) {
    const record = structuredClone(STORED_V1.kept[`maze:${key}`]);
    if (record.picture) record.picture.bytes = new ArrayBuffer(4);
    device.records.set(`maze:${key}`, record);
    const state = await new StoredPuzzles("maze", migrate).read(key, blank);
    const picture = record.picture && { ...record.picture, id: "4-maze.png" };
    assert.deepEqual(state, { ...blank, ...record, picture });
    assert.deepEqual(Object.keys(state ?? {}), Object.keys(blank));
    assert.equal(await new StoredPuzzles("words").read(key, {}), undefined);
  }
});

test("a puzzle's revisions share one key, and another puzzle gets another", async () => {
  const [stored, identity] = [new StoredPuzzles("maze"), {}];
  const key = await stored.save(revisionOf("a", identity));
  assert.equal(await stored.save(revisionOf("a edited", identity)), key);
  const other = await stored.save(revisionOf("b"));
  assert.deepEqual(storedTexts(), ["a edited", "b"]);
  assert.deepEqual(device.records.get("recent:maze"), [`maze:${key}`, `maze:${other}`]);
  assert.deepEqual([...device.locks], [`gridwalk:maze:${other}`]);
});

test("a tab copies a puzzle that another has on screen", async () => {
  const storageKey = await new StoredPuzzles("maze").save(revisionOf("mine"));
  await new StoredPuzzles("maze").save(revisionOf("theirs", { storageKey }));
  assert.deepEqual(storedTexts(), ["mine", "theirs"]);
});

test("the eight used most recently stay, as does one that another tab has on screen", async () => {
  await new StoredPuzzles("maze").save(revisionOf("in another tab"));
  const [stored, first] = [new StoredPuzzles("maze"), revisionOf("0")];
  await stored.save(first);
  for (const text of "1234567") await stored.save(revisionOf(text));
  await stored.save(first);
  for (const text of "89") await stored.save(revisionOf(text));
  assert.deepEqual(storedTexts(), ["in another tab", ..."03456789"]);
});
