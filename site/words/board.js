// The board on screen: its tiles, the chosen word's path as a numbered trail of arrows, and whatever a game
// marks beneath the letters. The drawings' lengths are in tiles.

import { box, find, makeSvg } from "../app/dom.js";
import { Tiles } from "./tiles.js";

/** @typedef {import("./requests.js").Board} Board */

const ARROW = { length: 0.3, head: 0.13, spread: 0.7 }; // it stays clear of the letters and numbers
const NUMBER = { left: 0.37, up: 0.23, size: 0.17 }; // from a tile's centre
const MAX_UNSCROLLED_SIDE = 7; // tiles to a side, in the smallest frame
/** @type {Board} */
const BLANK_BOARD = { rows: 4, cols: 4, tiles: Array(16).fill({ label: "", hole: false, bonus: "" }) };

/**
 * SVG path data for a short arrow half way between two tiles' centres.
 * @param {number[]} from
 * @param {number[]} to
 */
function arrowPathData([x, y], [toX, toY]) {
  const [dx, dy] = [toX - x, toY - y];
  const half = ARROW.length / 2 / Math.hypot(dx, dy);
  const [tipX, tipY] = [x + dx * (0.5 + half), y + dy * (0.5 + half)];
  const heading = Math.atan2(dy, dx);
  const [left, right] = [heading + ARROW.spread, heading - ARROW.spread].map(
    (angle) => `${tipX - ARROW.head * Math.cos(angle)} ${tipY - ARROW.head * Math.sin(angle)}`,
  );
  return `M${x + dx * (0.5 - half)} ${y + dy * (0.5 - half)}L${tipX} ${tipY}M${left}L${tipX} ${tipY}L${right}`;
}

/**
 * The SVG elements that show a path: a line through its tiles, an arrow for each step, and each tile's
 * number.
 * @param {number[][]} centres Of the path's tiles.
 */
function makeTrail(centres) {
  if (centres.length === 0) return [];
  const line = makeSvg("polyline", { points: centres.join(" ") });
  const arrows = centres.slice(1).map((centre, step) => arrowPathData(centres[step], centre));
  const numbers = centres.map(([x, y], step) => {
    const place = { x: x - NUMBER.left, y: y - NUMBER.up };
    return makeSvg("text", { ...place, "font-size": NUMBER.size, class: step ? "" : "first" }, `${step + 1}`);
  });
  return [line, makeSvg("path", { d: arrows.join("") }), ...numbers];
}

/** Draws the latest answer's board. While the text cannot be read, the last good board stays, dimmed. */
export class BoardView {
  /** The board on screen. */
  shown = BLANK_BOARD;
  #tiles = new Tiles(BLANK_BOARD);
  #trail = find("trail", SVGSVGElement);

  /** @param {import("./requests.js").WordsAnswers} answers */
  constructor(answers) {
    answers.watch(({ answer }) => {
      box("board").classList.toggle("outdated", !answer);
      box("board").inert = !answer;
      this.#draw(answer?.board ?? this.shown);
    });
    this.#draw(BLANK_BOARD);
  }

  /**
   * Set the listener that is given the index of a tile that is tapped.
   * @param {(index: number) => void} listener
   */
  onTap(listener) {
    this.#tiles.onTap(listener);
  }

  /**
   * Show on each tile how many words start there and use it, or with null show none.
   * @param {import("./tiles.js").TileCounts | null} counts
   */
  drawCounts(counts) {
    this.#tiles.show({ counts });
  }

  /**
   * Mark some tiles as doubtful.
   * @param {number[]} doubtful The tiles that may have been misread from a picture.
   */
  drawDoubts(doubtful) {
    this.#tiles.show({ doubtful });
  }

  /**
   * Show a word's path, and scroll to it.
   * @param {number[]} path Tile indices; none takes the path away.
   */
  drawPath(path) {
    this.#tiles.show({ path });
    this.#trail.replaceChildren(...makeTrail(this.tileCentres(path)));
    this.scrollTo(path);
  }

  /**
   * Replace the shapes in one of the two layers beneath the letters. The next answer clears both.
   * @param {"words" | "choice"} layer
   * @param {Element[]} shapes
   */
  drawMarks(layer, shapes) {
    find(`${layer}-marks`, SVGGElement).replaceChildren(...shapes);
  }

  /**
   * The [x, y] of each tile's centre, in tiles.
   * @param {number[]} path Tile indices.
   */
  tileCentres(path) {
    const { cols } = this.shown;
    return path.map((index) => [(index % cols) + 0.5, Math.floor(index / cols) + 0.5]);
  }

  /**
   * Bring a path into view, on a board that is too large for its frame.
   * @param {number[]} path
   */
  scrollTo(path) {
    const { rows, cols } = this.shown;
    if (path.length && Math.max(rows, cols) > MAX_UNSCROLLED_SIDE)
      this.#tiles.centreOn(path[path.length >> 1]);
  }

  /**
   * Show a board, with no path, counts or marks.
   * @param {Board} board
   */
  #draw(board) {
    const { rows, cols } = board;
    this.shown = board;
    box("board").style.setProperty("--cols", String(cols));
    box("board").style.setProperty("--rows", String(rows));
    for (const drawing of box("board").querySelectorAll("svg"))
      drawing.setAttribute("viewBox", `0 0 ${cols} ${rows}`);
    this.#tiles.show({ board, counts: null });
    this.drawPath([]);
    this.drawMarks("words", []);
    this.drawMarks("choice", []);
  }
}
