// The ways to enter a board: the text box, the choice of game and of shape, Roll, and the examples on the
// empty screen.

import { box, button, find, make, onPress, select, setPressed } from "../app/dom.js";
import { lineChoicesAfterEdit } from "../app/skipped.js";
import { onTyping, showText } from "../app/text-box.js";
import { changesForGame, NEW_BOARD, NEW_TEXT, NO_LIST } from "./state.js";

/**
 * @typedef {object} Example A puzzle to try, with its board and one word's path for its thumbnail.
 * @property {{ game: string } & Partial<import("./state.js").State>} puzzle
 * @property {import("./requests.js").Board} board
 * @property {number[]} path
 */

const MAX_TEXT_BOX_ROWS = 4; // it scrolls beyond that
const BOARD_IN_ONE_RUN = /^\S{16,}$/;
const EMPTY_LAST_ROW = /\S\n.*\S.*\n$/;
const PLACEHOLDERS = {
  all: "Type the letters, row by row",
  listed: "Type or paste the grid",
  cover: "Type the 48 letters, row by row",
};

/** Whether typing is likely to be on a keyboard that covers part of the screen. */
const isTouchScreen = () => matchMedia("(pointer: coarse)").matches;

/**
 * A small picture of an example's board, with one word picked out.
 * @param {Example} example
 */
function makeThumbnail({ board, path }) {
  const tiles = board.tiles.map(({ label, hole, bonus }, index) => {
    const kinds = { gap: hole, boosted: bonus, on: path.includes(index), start: index === path[0] };
    const className = Object.entries(kinds).flatMap(([kind, is]) => (is ? [kind] : []));
    const tile = make("i", { className: className.join(" ") }, label);
    tile.style.setProperty("--length", String(label.length || 1));
    return tile;
  });
  const picture = make("span", { className: "small-board", ariaHidden: "true" }, ...tiles);
  picture.style.setProperty("--cols", String(board.cols));
  picture.style.setProperty("--rows", String(board.rows));
  return picture;
}

/**
 * Whether Enter ends the typing, where it would otherwise start a row. It does after a whole board in one run
 * and, to put a phone's keyboard away, on the empty line after the rows.
 * @param {HTMLTextAreaElement} field
 */
function enterEndsTyping({ value, selectionStart }) {
  const afterRows = EMPTY_LAST_ROW.test(value) && selectionStart === value.length;
  return BOARD_IN_ONE_RUN.test(value) || (afterRows && isTouchScreen());
}

/**
 * The text after an edit, with a line break put in if several lines were pasted at the very end of its last
 * row.
 * @param {string} before
 * @param {string} after
 */
function withPasteOnNewLine(before, after) {
  const added = after.startsWith(before) && !before.endsWith("\n") ? after.slice(before.length) : "";
  return /^.+\n./.test(added) ? `${before}\n${added}` : after;
}

/**
 * Mount the text box, Clear, the choice of game, Roll and the examples.
 * @param {import("./page.js").WordsApp} app
 */
export function mountEntry({ catalog, store, report, python, wordLists, answers, results }) {
  const puzzle = store.words;
  const letters = find("letters", HTMLTextAreaElement);
  const aim = () => catalog.games[puzzle.state.game].aim;
  const endsTyping = () => aim() !== "listed" && enterEndsTyping(letters); // a word search's row can be of any length

  /**
   * Leave the text box, and have the focus go to Next. Under Hints that button gives a word away, so the focus goes
   * to the box for guesses.
   * @param {{ mayRaiseKeyboard: boolean }} how If not, no box on a touch screen gets the focus.
   */
  async function finishTyping({ mayRaiseKeyboard }) {
    const focusGuesses = () => {
      if (mayRaiseKeyboard || !isTouchScreen()) box(aim() === "cover" ? "strand-word" : "filter").focus();
    };
    letters.blur();
    if (results.hints) focusGuesses(); // at once if it is on show, so that no letter of a guess is lost
    await answers.settled;
    if (document.activeElement !== document.body) return;
    if (results.hints) focusGuesses();
    else button("next").focus();
  }

  /** Begin an empty board. */
  function clear() {
    puzzle.begin({ ...NEW_BOARD, text: "" });
    letters.focus();
  }

  // What the user has said of a text outlasts edits to it, but not its replacement.
  let unselectedLength = 0;
  letters.onbeforeinput = () => {
    unselectedLength = letters.value.length - (letters.selectionEnd - letters.selectionStart);
  };
  /**
   * Put the text box's new text in the puzzle. After a paste, also switch to the game that the text shows.
   * @type {(value: string, undoGroup: object) => Promise<void>}
   */
  async function onTextChange(value, undoGroup) {
    const before = puzzle.state;
    const text =
      unselectedLength && answers.latest?.answer?.found ? withPasteOnNewLine(before.text, value) : value;
    const pasted = text.length - unselectedLength > 1;
    const replaced = !text || (unselectedLength === 0 && before.text !== "");
    const endsRound = replaced && !pasted && before.listedAs === "round";
    const textSettings = replaced ? NEW_TEXT : lineChoicesAfterEdit(before, text);
    const changes = { text, cover: 0, ...textSettings, ...(endsRound && NO_LIST) };
    // What is pasted may show another game. This is asked first, so that a word search's list is not reported
    // as a board's mistake meanwhile.
    const args = { puzzle: { ...before, ...changes }, ...(unselectedLength === 0 && { earlier: before }) };
    const gameGuess = pasted && python.ask("open_text", args, wordLists.requestOptions()).catch(() => null);
    puzzle.edit(changes, undoGroup);
    const typed = puzzle.state;
    const guessed = await gameGuess;
    if (guessed && puzzle.active && puzzle.state === typed) puzzle.edit(guessed, undoGroup);
  }
  onTyping(letters, onTextChange);
  letters.onkeydown = (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing || !endsTyping()) return;
    event.preventDefault();
    finishTyping({ mayRaiseKeyboard: true });
  };

  button("words-clear").onclick = clear;
  box("words-panel").addEventListener("keydown", (event) => {
    const target = /** @type {Element} */ (event.target);
    if (event.key === "Escape" && !event.isComposing && !target.closest("dialog, input, select, #listed"))
      clear();
  });

  select("game").append(...Object.entries(catalog.games).map(([name, { title }]) => new Option(title, name)));
  select("game").onchange = () =>
    puzzle.edit({ ...changesForGame(select("game").value), ...(!puzzle.state.text && { gameBy: "" }) });

  button("roll").onclick = report.guard(async () => {
    const { game, shape } = puzzle.state;
    const text = await python.ask("roll", { game, shape, seed: Math.floor(Math.random() * 2 ** 32) });
    if (text) puzzle.begin({ ...NEW_BOARD, text });
  });

  /**
   * A button that begins an example's puzzle.
   * @param {Example} example
   */
  function makeExampleButton(example) {
    const onclick = () => {
      puzzle.begin({ ...NEW_BOARD, ...example.puzzle, shape: "", shortest: 0 });
      finishTyping({ mayRaiseKeyboard: false });
    };
    return make("button", { onclick }, makeThumbnail(example), catalog.games[example.puzzle.game].title);
  }

  puzzle.watch(({ text, game }) => {
    showText(letters, text);
    letters.rows = text.split("\n", MAX_TEXT_BOX_ROWS).length;
    letters.enterKeyHint = endsTyping() ? "done" : "enter";
    letters.placeholder = PLACEHOLDERS[aim()];
    box("words-panel").dataset.aim = aim();
    select("game").value = game;
    box("words-empty").hidden = text.trim() !== "";
    if (!box("words-empty").hidden && !box("words-examples").hasChildNodes())
      box("words-examples").append(...catalog.boards.map(makeExampleButton));
  });
}

/**
 * A shape's button: its size if it is a plain square, or else a small picture of it.
 * @param {[string, string]} shape
 */
function makeShapeButton([value, mask]) {
  if (!mask.includes(".")) return make("button", { value }, value.replace("x", "×"));
  const dots = [...mask.replaceAll("/", "")].map((place) =>
    make("i", { className: place === "#" ? "on" : "" }),
  );
  const title = value[0].toUpperCase() + value.slice(1);
  return make("button", { value, title, ariaLabel: title }, make("span", { className: "mask" }, ...dots));
}

/**
 * Mount the buttons beside the board that choose its size or shape.
 * @param {import("./page.js").WordsApp} app
 */
export function mountShapes({ catalog, store, answers, board }) {
  const puzzle = store.words;

  /**
   * Whether the board on show has the rows and columns of a shape.
   * @param {string} shape
   */
  function boardHasSizeOf(shape) {
    const mask = catalog.shapes[shape].split("/");
    return mask.length === board.shown.rows && mask[0].length === board.shown.cols;
  }

  /** Mark the chosen shape's button as pressed, unless the text has rows of its own that overrule it. */
  function markChosenShape() {
    const { shape } = puzzle.state;
    const overruled = shape && answers.fresh && answers.latest?.answer && !boardHasSizeOf(shape);
    setPressed(box("shapes"), overruled ? "" : shape);
  }

  /**
   * Set the board's shape. If the text's rows do not fit it, begin an empty board.
   * @param {string} shape
   */
  function chooseShape(shape) {
    const hasRows = /[\s/]/.test(puzzle.state.text.trim());
    const fits = !hasRows || (boardHasSizeOf(shape) && !catalog.shapes[shape].includes("."));
    if (!fits) puzzle.begin({ ...NEW_BOARD, shape, text: "" });
    else puzzle.edit({ shape });
  }

  box("shapes").append(...Object.entries(catalog.shapes).map(makeShapeButton));
  onPress(box("shapes"), (shape) => {
    const pressed = box("shapes").querySelector("[aria-pressed=true]")?.getAttribute("value");
    if (shape === pressed) puzzle.edit({ shape: "" });
    else chooseShape(shape);
    if (!puzzle.state.text) box("letters").focus();
  });
  puzzle.watch(markChosenShape);
  answers.watch(markChosenShape);
}
