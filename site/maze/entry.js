// The ways to enter a maze: the text box, a picture, the list of examples, and the generator.

import { box, button, find, input, make, mountDialog, select } from "../app/dom.js";
import { number } from "../app/format.js";
import { lineChoicesAfterEdit } from "../app/skipped.js";
import { onTyping, showText } from "../app/text-box.js";
import { reread, showPage } from "./changes.js";
import { begin, isEmpty, noCorrections } from "./state.js";
import { TOOLS } from "./tools.js";

/** @typedef {import("./page.js").MazeApp} MazeApp */
/** @typedef {import("./state.js").Picture} Picture */

const MAX_TEXT_BOX_LENGTH = 100_000; // characters; a text box that holds more makes the page crawl
const RANDOM_SEEDS = 10_000;

/**
 * Whether the maze is a picture or a very long text, which the text box only names.
 * @param {import("./state.js").State} state
 */
const isKeptOutOfTextBox = ({ picture, text }) => picture !== null || text.length > MAX_TEXT_BOX_LENGTH;

/**
 * Whether what is pasted at the end of a text is a maze to take its place, and not more of it. After a blank line
 * it is more. One line is a maze if it has room for two ends and a floor, and does not square off the last row.
 * @param {string} text
 * @param {string} pasted
 */
function isAnotherMaze(text, pasted) {
  const piece = pasted.trim();
  if (/\n\s*\n$/.test(text)) return false;
  if (piece.includes("\n")) return true;
  const [above, last] = `\n${text}${piece}`.split("\n").slice(-2);
  return new Set(piece).size > 2 && !/[\s,]/.test(piece) && above.length !== last.length;
}

/**
 * Mount the text box and Clear. Typing edits the maze, and a paste of a whole maze begins another.
 * @param {MazeApp} app
 */
function mountTextBox(app) {
  const { puzzle } = app;
  const textBox = find("maze-text", HTMLTextAreaElement);

  puzzle.watch((state) => {
    const { text, picture } = state;
    const held = picture ? `“${picture.name}”` : `A text of ${number(text.length)} characters`;
    showText(textBox, isKeptOutOfTextBox(state) ? "" : text);
    textBox.classList.toggle("holding", isKeptOutOfTextBox(state));
    textBox.placeholder = isKeptOutOfTextBox(state)
      ? `${held} is open. Paste to replace it.`
      : "Paste or type a maze, or paste a picture of one";
  });

  // Corrections outlast edits to a text, but not its replacement.
  let replacing = false;
  textBox.onbeforeinput = () => {
    replacing = textBox.selectionEnd - textBox.selectionStart === textBox.value.length;
  };
  onTyping(textBox, (text, undoGroup) => {
    const { state } = puzzle;
    if (isKeptOutOfTextBox(state)) return text.trim() ? begin(app, { text }) : showText(textBox, "");
    const corrections =
      text && !replacing ? lineChoicesAfterEdit(state, text) : noCorrections(app.catalog.rules);
    if (text && text.trimEnd() === state.text.trimEnd()) puzzle.edit({ text }, undoGroup);
    else reread(app, { text, seed: null, ...corrections }, undoGroup);
  });

  textBox.onpaste = (event) => {
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    if (event.defaultPrevented || !pasted.trim()) return;
    const { value, selectionStart, selectionEnd } = textBox;
    const replaces = selectionStart === value.length && isAnotherMaze(value, pasted);
    const rest = replaces ? ["", ""] : [value.slice(0, selectionStart), value.slice(selectionEnd)];
    if (pasted.length <= MAX_TEXT_BOX_LENGTH && rest.join("")) return;
    event.preventDefault();
    begin(app, { text: rest.join(pasted) });
  };

  button("maze-clear").onclick = () => {
    begin(app, {});
    textBox.focus();
  };
}

/**
 * Mount the "New maze" dialog, and the line that shows a generated maze's seed.
 * @param {MazeApp} app
 */
function mountGenerator(app) {
  const { puzzle, python, report } = app;
  const generator = mountDialog("generator");

  puzzle.watch(({ seed }) => {
    box("seed").hidden = seed === null;
    box("seed").textContent = `Made from seed ${seed}`;
    box("seed-help").textContent = seed === null ? "" : `This one's is ${seed}.`;
  });
  button("generator-close").onclick = () => generator.close();
  find("generator-form", HTMLFormElement).onsubmit = report.guard(async () => {
    const [rows, cols, loops] = ["rows", "cols", "loops"].map((id) => input(`new-${id}`).valueAsNumber);
    const seed = Number(input("new-seed").value || Math.floor(Math.random() * RANDOM_SEEDS));
    const text = await python.ask("generate", { rows, cols, seed, loops: loops / 100 });
    if (text) begin(app, { text, seed });
  });
}

/**
 * Mount the text box, the generator and the examples. Returns the mode's `TextOpener`, and what
 * ../maze-pictures/ needs.
 * @param {MazeApp} app
 */
export function mountEntry(app) {
  const { catalog, puzzle, python, viewer, answers } = app;
  const texts = { ...catalog.mazes, ...catalog.ruledMazes };
  const examples = select("example");

  /** @param {string} text */
  const openText = (text) => begin(app, { text });

  /**
   * Begin a maze from a picture, or turn to another page of the one that is open. Rejects with a Problem.
   * @param {Picture} picture
   */
  async function openPicture(picture) {
    await python.decode(picture);
    showPage(app, picture);
    viewer.fit();
  }

  /**
   * The maze reader's findings on a picture, for gridwalk.identify, without opening it. Python keeps the
   * reading, in case it is then opened.
   * @param {Picture} picture
   * @param {boolean} unlessBoard Whether to give up early on one that a letter board seems to fill.
   */
  const examinePicture = (picture, unlessBoard) =>
    python.askAboutMaze("examine", { unless_board: unlessBoard }, "trial", { ...puzzle.blank, picture });

  const stopExamining = () => python.forget("trial");

  /**
   * Put the start or the goal at a place, as its tool would.
   * @type {(end: import("./state.js").End, place: number[]) => unknown}
   */
  const putEnd = (end, place) => viewer.scene && TOOLS[end](app, viewer.scene, place).end();

  mountTextBox(app);
  mountGenerator(app);
  for (const [label, group] of Object.entries({ Notations: catalog.mazes, Rules: catalog.ruledMazes }))
    examples.append(make("optgroup", { label }, ...Object.keys(group).map((title) => new Option(title))));
  examples.onchange = () => openText(texts[examples.value]);
  button("restore").onclick = () => puzzle.undo();
  puzzle.watch((state) => {
    const { previous } = puzzle;
    examples.value = Object.keys(texts).find((title) => texts[title] === state.text) ?? "";
    button("restore").hidden = !isEmpty(state) || !previous || isEmpty(previous);
  });
  return { openText, openPicture, examinePicture, stopExamining, putEnd, viewer, answers };
}
