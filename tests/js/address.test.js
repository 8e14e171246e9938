// The address: how the store, the browser's history and the device's storage follow each other.

import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { Address } from "../../site/app/address.js";
import { installDevice, installHistory, newStore, STORED_V1 } from "./fixtures.js";

/** @type {ReturnType<typeof installDevice>} */
let device;
beforeEach(() => {
  device = installDevice();
});

/**
 * Load the page at an address, on the same device as any earlier visit in this test.
 * @param {string} fragment
 */
async function visit(fragment) {
  const [history, store] = [installHistory(fragment), newStore()];
  /** @type {string[]} */
  const problems = [];
  const report = { setProblem: (/** @type {string[]} */ ...[, message]) => problems.push(message) };
  const address = new Address(/** @type {any} */ ({ store, report, engine: { async whenIdle() {} } }));
  await address.follow();
  await address.saved;

  /** The fragment of every history entry, once all changes are saved. */
  const entries = () => address.saved.then(history.fragments);
  /** @param {number} step */
  const go = (step) => address.saved.then(() => history.go(step));
  return { store, address, problems, entries, go };
}

test("a new visitor gets the first mode, and a later visit the last puzzle of each", async () => {
  const { store, address } = await visit("");
  assert.equal(store.mode, "words");
  store.words.edit({ text: "cats" });
  await address.switchTo("maze");
  store.maze.edit({ text: "S.E" });
  await address.saved;
  const later = await visit("");
  assert.deepEqual([later.store.mode, later.store.maze.state.text], ["maze", "S.E"]);
  await later.address.switchTo("words");
  assert.equal(later.store.words.state.text, "cats");
});

test("an edit replaces the history entry, and a new puzzle or a switch adds one", async () => {
  const { store, address, entries } = await visit("#maze?text=S.E&v=1");
  store.maze.edit({ text: "S..E" });
  store.maze.begin({ text: "SE" });
  store.maze.draft({ text: "unsaved" });
  await address.switchTo("words");
  assert.deepEqual(await entries(), ["#maze?text=S..E&v=1", "#maze?text=SE&v=1", "#words?v=1"]);
});

test("Back and Forward go to bookmarks, from which Undo and Redo go on", async () => {
  const { store, go } = await visit("#maze?text=a&v=1");
  store.maze.edit({ text: "b" });
  store.maze.begin({ text: "c" });
  await go(-1);
  assert.deepEqual(
    [store.maze.previous?.text, store.maze.state.text, store.maze.next?.text],
    ["a", "b", "c"],
  );
  await go(1);
  assert.deepEqual([store.maze.state.text, store.maze.next], ["c", undefined]);
});

test("Back reads the link once its bookmark is gone", async () => {
  const { store, go } = await visit("#maze?text=0&v=1");
  for (let n = 1; n <= 12; n++) store.maze.begin({ text: `${n}` });
  await go(-12);
  assert.deepEqual([store.maze.previous?.text, store.maze.state.text], ["12", "0"]);
});

test("a paste that moves to another mode is one step for Back", async () => {
  const { store, address, entries } = await visit("#words?text=cats&v=1");
  store.words.begin({ text: "S.E" });
  store.words.retract();
  await address.switchTo("maze");
  store.maze.begin({ text: "S.E" });
  assert.deepEqual(await entries(), ["#words?text=cats&v=1", "#maze?text=S.E&v=1"]);
});

test("a preset keeps the last puzzle, and a whole link replaces its settings too", async () => {
  await visit("#words?moves=4&text=cats&v=1");
  assert.deepEqual(await (await visit("#words?game=squaredle")).entries(), [
    "#words?game=squaredle&moves=4&text=cats&v=1",
  ]);
  assert.deepEqual(await (await visit("#words?text=dogs&v=1")).entries(), ["#words?text=dogs&v=1"]);
});

for (const [link, message] of Object.entries({
  "#maze?text=S..": /damaged or cut short/,
  "#maze?kept=elsewhere&v=1": /not on this device/,
  "#mace?text=a&v=1": /names neither words nor a maze/,
  "#constructor": /names neither/,
})) {
  test(`${link} gets a message, and loses nothing`, async () => {
    await visit("#maze?text=S.E&v=1");
    const { problems, entries } = await visit(link);
    assert.match(problems.join(), message);
    assert.deepEqual(await entries(), ["#maze?text=S.E&v=1"]);
  });
}

test("a puzzle that no link can hold is stored, and outlasts a reload", async () => {
  const picture = { id: "a", name: "a.png", type: "image/png", bytes: Uint8Array.of(1, 2, 3).buffer };
  const { store, address, entries } = await visit("#maze");
  store.maze.edit({ picture });
  const [fragment] = await entries();
  assert.match(fragment, /^#maze\?kept=\w+&v=1$/);
  assert.equal(address.link, null);
  assert.deepEqual((await visit(fragment)).store.maze.state.picture, picture);
});

test("a full device gets a message for a puzzle that no link can hold", async () => {
  const { store, problems, entries } = await visit("#maze");
  device.isFull = true;
  store.maze.edit({ text: ".".repeat(500_001) });
  assert.deepEqual(await entries(), ["#maze"]);
  assert.match(problems.join(), /will not survive a reload/);
});

test("a device that version 1 wrote opens as it was left", async () => {
  device.items.set("gridwalk:settings", JSON.stringify(STORED_V1.settings));
  for (const [key, record] of Object.entries(STORED_V1.kept)) device.records.set(key, record);
  const { store, address, problems } = await visit("");
  assert.deepEqual(store.current.state, { ...store.maze.blank, ...STORED_V1.kept["maze:text1"] });
  await address.switchTo("words");
  assert.deepEqual(store.current.state, { ...store.words.blank, list: "own", text: "catsxxxxxxxxxxxx" });
  assert.deepEqual([store.settings.order, store.settings.hints, problems], ["alphabet", true, []]);
});
