// Locking the words that a player has found, and striking out those that the game refused.

import { box, button, input, make } from "../../app/dom.js";
import { Interruption, Problem } from "../../app/report.js";

/**
 * @typedef {import("../../words/state.js").State} State
 * @typedef {"locked" | "struck"} Mark
 * @typedef {(words: string[], mark: Mark | null) => void} SetMark With no mark, it takes theirs away.
 */

/** @param {string} word */
const lettersOf = (word) => word.normalize("NFD").replace(/\P{L}/gu, "").toLowerCase();

/**
 * The change that gives some words a mark in place of any that they had.
 * @param {State} state
 * @param {string[]} words
 * @param {Mark | null} mark
 */
function marking(state, words, mark) {
  const given = new Map(words.map((word) => [lettersOf(word), word]));
  /** @param {Mark} list */
  const updated = (list) => [
    ...state[list].filter((word) => !given.has(lettersOf(word))),
    ...(list === mark ? given.values() : []),
  ];
  return { locked: updated("locked"), struck: updated("struck"), cover: 0 };
}

/**
 * @param {import("../../words/page.js").Words} words
 * @returns {SetMark}
 */
export function mountLocks({ store, report, python, lists, answers, listing }) {
  const puzzle = store.words;
  const field = input("strand-word");

  /** @type {SetMark} */
  const setMark = (words, mark) => puzzle.edit(marking(puzzle.state, words, mark));

  /** What is typed is tried first, so that a slip is explained and leaves the cover on screen. */
  const markTyped = report.guard(async (/** @type {Mark} */ mark) => {
    const [typed, { state }] = [field.value, puzzle];
    const words = typed
      .split(",")
      .filter(lettersOf)
      .map((word) => word.trim().toLowerCase());
    if (words.length === 0) return field.focus();
    field.select(); // the next word types over this one, however soon it comes
    try {
      const tried = { ...state, ...marking(state, words, mark) };
      await python.ask("solve", { puzzle: tried }, { ...lists.chosen(), lane: `try ${typed}` });
    } catch (problem) {
      if (!(problem instanceof Problem) || problem instanceof Interruption) throw problem;
      box("verdict").textContent = problem.message;
      return;
    }
    if (!puzzle.active || puzzle.state.text !== state.text) return;
    if (field.value === typed) field.value = "";
    setMark(words, mark);
  });

  /**
   * @param {string} word
   * @param {Mark} mark
   */
  function chip(word, mark) {
    const ariaLabel = mark === "locked" ? `Unlock ${word}` : `Allow ${word} again`;
    const onclick = () => setMark([word], null);
    return make(
      "button",
      { className: mark, ariaLabel, title: ariaLabel, onclick },
      make("span", {}, word),
      " ✕",
    );
  }

  /** A lock is shown beside its word, unless there is no cover. */
  function showChips() {
    const { locked, struck } = puzzle.state;
    const loose = answers.latest && !listing.answer?.cover ? locked : [];
    const chips = [
      ...loose.map((word) => chip(word, "locked")),
      ...struck.map((word) => chip(word, "struck")),
    ];
    box("strand-marks").replaceChildren(...chips);
    box("strand-marks").hidden = chips.length === 0;
  }

  button("strand-lock").onclick = () => markTyped("locked");
  button("strand-strike").onclick = () => markTyped("struck");
  field.oninput = () => box("verdict").replaceChildren();
  field.addEventListener(
    "keydown",
    ({ key, isComposing }) => key === "Enter" && !isComposing && markTyped("locked"),
  );
  puzzle.watch(showChips);
  answers.watch(showChips);
  return setMark;
}
