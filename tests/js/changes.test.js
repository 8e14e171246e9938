// The user's changes to each page and each maze of a document, and what they are told of those that are lost.

import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { reread, showMaze, showPage, takeOffer } from "../../site/maze/changes.js";
import { installDevice, newStore } from "./fixtures.js";

/** @type {any} */
let app;
/** @type {ReturnType<typeof newStore>["maze"]} */
let puzzle;
/** @type {string[]} */
let toasts;

beforeEach(() => {
  installDevice();
  toasts = [];
  app = { store: newStore(), report: { toast: toasts.push.bind(toasts) } };
  puzzle = app.store.maze;
});

/** @type {(id: string, page: number) => import("../../site/app/picture.js").Picture} */
const pageOf = (id, page) => ({ id, page, pages: 3, name: "a.pdf", type: "", bytes: new ArrayBuffer(1) });

test("each page keeps its changes, even past another puzzle, and another document has none of them", () => {
  showPage(app, pageOf("book", 1));
  puzzle.edit({ mending: { threshold: 60 }, n: 1 });
  showPage(app, pageOf("book", 2));
  assert.deepEqual([puzzle.state.mending, puzzle.state.n], [{}, 0]);
  puzzle.edit({ waypoints: [[4, 4]] });
  showPage(app, pageOf("other", 1));
  assert.deepEqual([puzzle.state.mending, puzzle.state.otherPages], [{}, {}]);
  showPage(app, pageOf("book", 1));
  assert.deepEqual([puzzle.state.mending, puzzle.state.n], [{ threshold: 60 }, 1]);
  assert.deepEqual(puzzle.state.otherPages, { 2: { waypoints: [[4, 4]] } });
});

test("each maze of a text keeps its changes until the text is read afresh, which says so", () => {
  puzzle.edit({ text: "two", goal: [1, 1] });
  showMaze(app, 0, 1);
  puzzle.edit({ edits: { 3: 0 } });
  showMaze(app, 1, 0);
  const { goal, edits, otherMazes } = puzzle.state;
  assert.deepEqual([goal, edits, otherMazes, toasts], [[1, 1], {}, { 1: { edits: { 3: 0 } } }, []]);
  reread(app, { text: "three" });
  assert.deepEqual(toasts, ["Your ends and painted walls were reset. Undo brings them back."]);
  assert.deepEqual(puzzle.state.otherMazes, {});
});

test("an offer that drops painted walls says so, and its own ends are not reported as the user's", () => {
  puzzle.edit({ text: "one", edits: { 3: 0 } });
  takeOffer(app, { roles: { 1: "floor" }, start: [0, 0], goal: [2, 2], edits: {} });
  reread(app, { text: "once" });
  assert.deepEqual(toasts, ["Your painted walls were reset. Undo brings them back."]);
});
