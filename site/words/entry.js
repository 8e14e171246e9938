// Ways to put a board in: the text box, the game, dice and examples.

import { box, button, find, make, select } from "../app/dom.js";
import { choicesAfterEdit } from "../app/skipped.js";
import { onTyping, showText } from "../app/typing.js";
import { pictureOf } from "./examples.js";
import { chosenGame, NEW_BOARD, NEW_TEXT, NO_LIST } from "./state.js";

const MOST_ROWS = 4; // that the text box grows to
const WHOLE_RUN = /^\S{16,}$/;
const EMPTY_LAST_ROW = /\S\n.*\S.*\n$/;
const PLACEHOLDERS = {
  all: "Type the letters, row by row",
  listed: "Type or paste the grid",
  cover: "Type the 48 letters, row by row",
};

/**
 * Whether Enter ends the typing, where it would otherwise start a row. It does after a whole board in one run
 * and, to put a phone's keyboard away, on the empty line after the rows.
 * @param {HTMLTextAreaElement} field
 */
function enterEnds({ value, selectionStart }) {
  const afterRows = EMPTY_LAST_ROW.test(value) && selectionStart === value.length;
  return WHOLE_RUN.test(value) || (afterRows && matchMedia("(pointer: coarse)").matches);
}

/**
 * A text after an edit. Lines that were pasted at the very end of its last row start a line of their own.
 * @param {string} before
 * @param {string} after
 */
function onNewLine(before, after) {
  const added = after.startsWith(before) && !before.endsWith("\n") ? after.slice(before.length) : "";
  return /^.+\n./.test(added) ? `${before}\n${added}` : after;
}

/** @param {import("./page.js").Words} words */
export function mountEntry({ catalog, store, report, python, lists, answers }) {
  const puzzle = store.words;
  const letters = find("letters", HTMLTextAreaElement);
  const aim = () => catalog.games[puzzle.state.game].aim;
  const endsTyping = () => aim() !== "listed" && enterEnds(letters); // a word search's row can be of any length

  /** Leave the text box, and have the focus go to the answer. */
  async function finish() {
    letters.blur();
    await answers.settled;
    if (document.activeElement === document.body) button("next").focus();
  }

  function clear() {
    puzzle.begin({ ...NEW_BOARD, text: "" });
    letters.focus();
  }

  // What the user has said of a text outlasts edits to it, but not its replacement.
  let keptLength = 0;
  letters.onbeforeinput = () => {
    keptLength = letters.value.length - (letters.selectionEnd - letters.selectionStart);
  };
  /** @type {(value: string, run: object) => Promise<void>} */
  async function type(value, run) {
    const before = puzzle.state;
    const text = keptLength && answers.latest?.answer?.found ? onNewLine(before.text, value) : value;
    const pasted = text.length - keptLength > 1;
    const replaced = !text || (keptLength === 0 && before.text !== "");
    const endsRound = replaced && !pasted && before.listedAs === "round";
    const ofText = replaced ? NEW_TEXT : choicesAfterEdit(before, text);
    const changes = { text, cover: 0, ...ofText, ...(endsRound && NO_LIST) };
    // What is pasted may show another game. This is asked first, so that a word search's list is not reported
    // as a board's mistake meanwhile.
    const question = { puzzle: { ...before, ...changes }, ...(keptLength === 0 && { earlier: before }) };
    const asked = pasted && python.ask("open_text", question, lists.chosen()).catch(() => null);
    puzzle.edit(changes, run);
    const typed = puzzle.state;
    const shown = await asked;
    if (shown && puzzle.active && puzzle.state === typed) puzzle.edit(shown, run);
  }
  onTyping(letters, type);
  letters.onkeydown = (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing || !endsTyping()) return;
    event.preventDefault();
    finish();
  };

  button("words-clear").onclick = clear;
  box("words-panel").addEventListener("keydown", (event) => {
    const target = /** @type {Element} */ (event.target);
    if (event.key === "Escape" && !event.isComposing && !target.closest("dialog, input, select, #listed"))
      clear();
  });

  select("game").append(...Object.entries(catalog.games).map(([name, { title }]) => new Option(title, name)));
  select("game").onchange = () =>
    puzzle.edit({ ...chosenGame(select("game").value), ...(!puzzle.state.text && { gameBy: "" }) });

  button("roll").onclick = report.guard(async () => {
    const { game, shape } = puzzle.state;
    const text = await python.ask("roll", { game, shape, seed: Math.floor(Math.random() * 2 ** 32) });
    if (text) puzzle.begin({ ...NEW_BOARD, text });
  });

  /** @param {import("./examples.js").Example} example */
  function exampleButton(example) {
    const onclick = () => {
      puzzle.begin({ ...NEW_BOARD, ...example.puzzle, shape: "", shortest: 0 });
      finish();
    };
    return make("button", { onclick }, pictureOf(example), catalog.games[example.puzzle.game].title);
  }

  puzzle.watch(({ text, game }) => {
    showText(letters, text);
    letters.rows = text.split("\n", MOST_ROWS).length;
    letters.enterKeyHint = endsTyping() ? "done" : "enter";
    letters.placeholder = PLACEHOLDERS[aim()];
    box("words-panel").dataset.aim = aim();
    select("game").value = game;
    box("words-empty").hidden = text.trim() !== "";
    if (!box("words-empty").hidden && !box("words-examples").hasChildNodes())
      box("words-examples").append(...catalog.boards.map(exampleButton));
  });
}
