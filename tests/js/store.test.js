// The store: the chain of states, Undo and Redo, drafts, bookmarks and watchers.

import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { installDevice, newStore } from "./fixtures.js";

/** @type {ReturnType<typeof newStore>} */
let store;
/** @type {typeof store.words} */
let puzzle;
/** The cause of each call of the store's watchers. @type {string[]} */
let causes;

beforeEach(() => {
  installDevice();
  store = newStore();
  puzzle = store.words;
  store.show("words", "navigate");
  causes = [];
  store.watch((cause) => causes.push(cause));
});

/** Undo all the way, and return the text of each state, oldest first. */
function undoAll() {
  const texts = [puzzle.state.text];
  while (puzzle.previous) {
    puzzle.undo();
    texts.unshift(puzzle.state.text);
  }
  return texts;
}

/** @param {string[]} texts */
function editEach(...texts) {
  for (const text of texts) puzzle.edit({ text });
}

test("an edit makes a new state, and leaves the old one as it was", () => {
  const before = puzzle.state;
  puzzle.edit({ text: "cats" });
  assert.deepEqual(puzzle.state, { ...before, text: "cats" });
  assert.equal(before.text, "");
  assert.equal(puzzle.previous, before);
});

test("Undo and Redo walk the chain, and stop at its ends", () => {
  editEach("a", "b");
  const texts = /** @type {const} */ (["undo", "undo", "undo", "redo", "redo", "redo"]).map((action) => {
    puzzle[action]();
    return puzzle.state.text;
  });
  assert.deepEqual(texts, ["a", "", "", "a", "b", "b"]);
  assert.deepEqual(causes, ["edit", "edit", ...Array(4).fill("undo-redo")]);
});

test("an edit after Undo drops what was undone", () => {
  editEach("a", "b");
  puzzle.undo();
  editEach("c");
  assert.equal(puzzle.next, undefined);
  assert.deepEqual(undoAll(), ["", "a", "c"]);
});

test("a change to equal values is no step, and calls no watcher", () => {
  puzzle.edit({ locked: ["cello"] });
  puzzle.edit({ locked: ["cello"] });
  puzzle.begin({ locked: ["cello"] });
  assert.deepEqual(causes, ["edit"]);
  puzzle.edit({ locked: ["cello", "harp"] });
  assert.equal(undoAll().length, 3);
});

test("two pictures differ unless they share their bytes", () => {
  const [first, second] = [0, 1].map(() => ({ id: "a", name: "a.png", type: "", bytes: new ArrayBuffer(4) }));
  store.show("maze", "switch");
  for (const picture of [first, { ...first }, second]) store.maze.edit({ picture });
  assert.deepEqual(causes, ["switch", "edit", "edit"]);
});

test("edits in a row with one undo group are one step", () => {
  const [first, second] = [{}, {}];
  for (const text of ["c", "ca"]) puzzle.edit({ text }, first);
  for (const text of ["cat", "cats"]) puzzle.edit({ text }, second);
  assert.deepEqual(undoAll(), ["", "ca", "cats"]);
});

test("Undo ends an undo group", () => {
  const group = {};
  editEach("a");
  puzzle.edit({ text: "ab" }, group);
  puzzle.undo();
  puzzle.edit({ text: "ac" }, group);
  assert.deepEqual(undoAll(), ["", "a", "ac"]);
});

test("drafts are shown, and become one step when committed", () => {
  for (const text of ["a", "b"]) puzzle.draft({ text });
  assert.deepEqual([puzzle.state.text, puzzle.revision.state.text, puzzle.isDrafting], ["b", "", true]);
  puzzle.commit();
  assert.deepEqual(causes, ["draft", "draft", "edit"]);
  assert.deepEqual(undoAll(), ["", "b"]);
});

for (const action of /** @type {const} */ (["discard", "undo"])) {
  test(`${action} drops a draft, and nothing else`, () => {
    editEach("a");
    puzzle.draft({ text: "b" });
    puzzle[action]();
    assert.deepEqual([puzzle.state.text, puzzle.isDrafting, puzzle.next], ["a", false, undefined]);
  });
}

test("a draft that ends where it began is no step", () => {
  for (const text of ["a", ""]) puzzle.draft({ text });
  puzzle.commit();
  assert.deepEqual(undoAll(), [""]);
});

test("a retracted change cannot be redone", () => {
  editEach("a", "b");
  puzzle.retract();
  assert.deepEqual([puzzle.state.text, puzzle.next], ["a", undefined]);
});

test("edits share their puzzle's identity, and begin makes another", () => {
  const { identity } = puzzle.revision;
  editEach("a");
  assert.equal(puzzle.revision.identity, identity);
  puzzle.begin({ text: "b" });
  assert.notEqual(puzzle.revision.identity, identity);
});

test("Undo reaches back over 200 states", () => {
  editEach(...Array.from({ length: 250 }, (_, n) => `${n}`));
  const texts = undoAll();
  assert.deepEqual([texts.length, texts[0]], [200, "50"]);
});

test("Undo reaches back over 12 puzzles, with their edits", () => {
  for (let n = 0; n < 15; n++) {
    puzzle.begin({ text: `${n}` });
    editEach(`${n} edited`);
  }
  const texts = undoAll();
  assert.deepEqual([texts.length, texts[0]], [24, "3"]);
});

test("a bookmark returns to its state, and Undo and Redo go on from there", () => {
  editEach("a", "b");
  const bookmark = puzzle.revision.id;
  editEach("c", "d");
  puzzle.draft({ text: "e" });
  assert.equal(puzzle.returnTo(bookmark), true);
  assert.deepEqual([puzzle.previous?.text, puzzle.state.text, puzzle.next?.text], ["a", "b", "c"]);
});

test("a bookmark follows the edits of its undo group", () => {
  const group = {};
  puzzle.edit({ text: "a" }, group);
  const bookmark = puzzle.revision.id;
  puzzle.edit({ text: "ab" }, group);
  editEach("x");
  puzzle.returnTo(bookmark);
  assert.equal(puzzle.state.text, "ab");
});

test("a bookmark that is gone, or another mode's, changes nothing", () => {
  editEach("a");
  const dropped = puzzle.revision.id;
  puzzle.undo();
  editEach("b");
  for (const bookmark of [dropped, store.maze.revision.id, undefined])
    assert.equal(puzzle.returnTo(bookmark), false);
  assert.equal(puzzle.state.text, "b");
});

test("a visit's first state has nothing before it, and a later link is one step", () => {
  puzzle.load({ ...puzzle.blank, text: "a" }, {}, true);
  puzzle.load({ ...puzzle.blank, text: "b" }, {}, false);
  puzzle.load({ ...puzzle.blank, text: "b" }, {}, false);
  assert.deepEqual(causes, []);
  assert.deepEqual(undoAll(), ["a", "b"]);
});

test("each mode has its own history, and a change brings its mode on screen", () => {
  editEach("cats");
  store.maze.edit({ text: "S.E" });
  assert.deepEqual([store.mode, causes.at(-1), puzzle.active], ["maze", "switch", false]);
  store.current.undo();
  assert.deepEqual([store.maze.state.text, puzzle.state.text], ["", "cats"]);
});

test("a puzzle's watcher is called at once, and then only while it is on screen", () => {
  /** @type {string[]} */
  const calls = [];
  puzzle.watch(({ text }, cause) => calls.push(`${cause} ${text}`));
  editEach("a");
  store.maze.edit({ text: "S.E" });
  store.show("words", "navigate");
  assert.deepEqual(calls, ["switch ", "edit a", "navigate a"]);
});

test("settings outlast the store, and Undo leaves them alone", () => {
  editEach("a");
  store.saveSettings({ hints: true });
  puzzle.undo();
  assert.deepEqual([store.settings.hints, newStore().settings.hints], [true, true]);
});
