// The buttons beside the board that choose its size or shape.

import { box, make, onPress, press } from "../app/dom.js";
import { NEW_BOARD } from "./state.js";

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

/** @param {import("./page.js").Words} words */
export function mountShapes({ catalog, store, answers, board }) {
  const puzzle = store.words;

  /**
   * Whether the board on show has the rows and columns of a shape.
   * @param {string} shape
   */
  function isOfSize(shape) {
    const mask = catalog.shapes[shape].split("/");
    return mask.length === board.shown.rows && mask[0].length === board.shown.cols;
  }

  /** A shape gives way to a text that has other rows of its own. */
  function show() {
    const { shape } = puzzle.state;
    const overruled = shape && answers.fresh && answers.latest?.answer && !isOfSize(shape);
    press(box("shapes"), overruled ? "" : shape);
  }

  /** @param {string} shape */
  function choose(shape) {
    const hasRows = /[\s/]/.test(puzzle.state.text.trim());
    const fits = !hasRows || (isOfSize(shape) && !catalog.shapes[shape].includes("."));
    if (!fits) puzzle.begin({ ...NEW_BOARD, shape, text: "" });
    else puzzle.edit({ shape });
  }

  box("shapes").append(...Object.entries(catalog.shapes).map(shapeButton));
  onPress(box("shapes"), (shape) => {
    const pressed = box("shapes").querySelector("[aria-pressed=true]")?.getAttribute("value");
    if (shape === pressed) puzzle.edit({ shape: "" });
    else choose(shape);
    if (!puzzle.state.text) box("letters").focus();
  });
  puzzle.watch(show);
  answers.watch(show);
}
