// Ways to put a board in: the text box, the game, shapes, dice, examples and files.

import { box, button, find, make, onPress, onTyping, press, select, showText } from "../app/dom.js";

const EXAMPLES = {
  Boggle: { game: "boggle", text: "STRE/ANIL/DEPO/QuMCH" },
  "Word Hunt": { game: "word-hunt", text: ".TRE./SAINL/PO.ED/CHART/.EMS." },
  Squaredle: { game: "squaredle", text: "GARD/LINE/OWSR/FETA" },
  Ruzzle: { game: "ruzzle", text: "P L:3L A N\nE T S:2W I\nR O:2L M E\nD A K H:3W" },
};
const FULL_RUN = /^\S{16,}$/;

/**
 * A shape's button: its size if it is a plain square, or else a small picture of it.
 * @param {[string, string]} shape
 */
function shapeButton([value, mask]) {
  if (!mask.includes(".")) return make("button", { value }, value.replace("x", "×"));
  const dots = [...mask.replaceAll("/", "")].map((place) =>
    make("i", { className: place === "#" ? "on" : "" }),
  );
  const title = value[0].toUpperCase() + value.slice(1);
  return make("button", { value, title, ariaLabel: title }, make("span", { className: "mask" }, ...dots));
}

/**
 * @param {import("../app/shell.js").App} app
 * @param {import("./requests.js").Python} python
 * @param {import("./requests.js").Answers} answers
 */
export function mountEntry({ catalog, store, report }, python, answers) {
  const puzzle = store.words;
  const letters = find("letters", HTMLTextAreaElement);

  /** Whether the board on show has the rows and columns of a shape. @param {string} shape */
  function isOfSize(shape) {
    const { rows, cols } = answers.latest?.answer?.board ?? {};
    const mask = catalog.shapes[shape].split("/");
    return mask.length === rows && mask[0].length === cols;
  }

  /** A shape gives way to a text that has other rows of its own. */
  function showShape() {
    const { shape } = puzzle.state;
    const overruled = shape && answers.fresh && answers.latest?.answer && !isOfSize(shape);
    press(box("shapes"), overruled ? "" : shape);
  }

  /** @param {import("./state.js").State} state */
  function showEntry({ text, game }) {
    showText(letters, text);
    box("words-empty").hidden = text.trim() !== "";
    letters.rows = text.split("\n", 4).length;
    select("game").value = game;
    showShape();
  }

  /** Leave the text box, and have the focus go to the answer. */
  async function finishEntry() {
    letters.blur();
    await answers.settled;
    if (document.activeElement === document.body) button("next").focus();
  }

  function clear() {
    puzzle.begin({ text: "" });
    letters.focus();
  }

  onTyping(letters, (text, run) => puzzle.edit({ text }, run));

  // A phone's Done key puts the keyboard away. On a keyboard, Enter starts a row, unless a whole board is typed.
  letters.onkeydown = (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    if (!matchMedia("(pointer: coarse)").matches && !FULL_RUN.test(letters.value)) return;
    event.preventDefault();
    finishEntry();
  };

  box("words-panel").addEventListener("keydown", (event) => {
    const target = /** @type {Element} */ (event.target);
    if (event.key === "Escape" && !target.closest("dialog, input, select")) clear();
  });

  button("words-clear").onclick = clear;

  select("game").append(...Object.entries(catalog.games).map(([name, { title }]) => new Option(title, name)));
  select("game").onchange = () => puzzle.edit({ game: select("game").value, shortest: 0 });

  box("shapes").append(...Object.entries(catalog.shapes).map(shapeButton));
  onPress(box("shapes"), (value) => {
    const { text, shape } = puzzle.state;
    if (value === shape) puzzle.edit({ shape: "" });
    else if (/[\s/]/.test(text.trim()) && (!isOfSize(value) || catalog.shapes[value].includes(".")))
      puzzle.begin({ shape: value, text: "" }); // a board with its own rows cannot take another shape
    else puzzle.edit({ shape: value });
    if (!puzzle.state.text) letters.focus();
  });

  button("roll").onclick = report.guard(async () => {
    const { game, shape } = puzzle.state;
    const text = await python.ask("roll", { game, shape, seed: Math.floor(Math.random() * 2 ** 32) });
    if (text) puzzle.begin({ text });
  });

  for (const [title, example] of Object.entries(EXAMPLES)) {
    const onclick = () => {
      puzzle.begin({ ...example, shape: "" });
      finishEntry();
    };
    box("words-examples").append(make("button", { onclick }, title));
  }

  puzzle.watch(showEntry);
  answers.watch(showShape);
}
