// Ways to put a board in: the text box, the game, dice and examples.

import { box, button, find, make, onTyping, select, showText } from "../app/dom.js";
import { pictureOf } from "./examples.js";

const WHOLE_RUN = /^\S{16,}$/;
const EMPTY_LAST_ROW = /\S\n.*\S.*\n$/;

/**
 * Whether Enter ends the typing, where it would otherwise start a row. It does after a whole board in one run
 * and, to put a phone's keyboard away, on the empty line after the rows.
 * @param {HTMLTextAreaElement} field
 */
function enterEnds({ value, selectionStart }) {
  const afterRows = EMPTY_LAST_ROW.test(value) && selectionStart === value.length;
  return WHOLE_RUN.test(value) || (afterRows && matchMedia("(pointer: coarse)").matches);
}

/** @param {import("./page.js").Words} words */
export function mountEntry({ catalog, store, report, python, answers }) {
  const puzzle = store.words;
  const letters = find("letters", HTMLTextAreaElement);

  /** Leave the text box, and have the focus go to the answer. */
  async function finish() {
    letters.blur();
    await answers.settled;
    if (document.activeElement === document.body) button("next").focus();
  }

  function clear() {
    puzzle.begin({ text: "" });
    letters.focus();
  }

  onTyping(letters, (text, run) => puzzle.edit({ text }, run));
  letters.onkeydown = (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing || !enterEnds(letters)) return;
    event.preventDefault();
    finish();
  };

  button("words-clear").onclick = clear;
  box("words-panel").addEventListener("keydown", (event) => {
    const target = /** @type {Element} */ (event.target);
    if (event.key === "Escape" && !target.closest("dialog, input, select")) clear();
  });

  select("game").append(...Object.entries(catalog.games).map(([name, { title }]) => new Option(title, name)));
  select("game").onchange = () => puzzle.edit({ game: select("game").value, shortest: 0 });

  button("roll").onclick = report.guard(async () => {
    const { game, shape } = puzzle.state;
    const text = await python.ask("roll", { game, shape, seed: Math.floor(Math.random() * 2 ** 32) });
    if (text) puzzle.begin({ text });
  });

  for (const example of catalog.boards) {
    const { game, text } = example;
    const onclick = () => {
      puzzle.begin({ game, text, shape: "", shortest: 0 });
      finish();
    };
    box("words-examples").append(make("button", { onclick }, pictureOf(example), catalog.games[game].title));
  }

  puzzle.watch(({ text, game }) => {
    showText(letters, text);
    letters.rows = text.split("\n", 4).length;
    letters.enterKeyHint = enterEnds(letters) ? "done" : "enter";
    select("game").value = game;
    box("words-empty").hidden = text.trim() !== "";
  });
}
