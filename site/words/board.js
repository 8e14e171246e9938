// Draws the board's tiles, with their counts, a word's path, and whatever a game marks on them.

import { box, find, make } from "../app/dom.js";
import { trailThrough } from "./trail.js";

/**
 * @typedef {import("./requests.js").Tile} Tile
 * @typedef {import("./requests.js").Board} Board
 * @typedef {{ subject: string, starts: number[], uses: number[] }} Counts Each tile's, and what they count.
 */

const SMALL_TILE_PX = 40; // below this arrows are specks, so a line joins them

/** @type {Board} */
const BLANK = { rows: 4, cols: 4, tiles: Array(16).fill({ label: "", hole: false, bonus: "" }) };

/**
 * @param {number} index
 * @param {number} width
 */
export const placeName = (index, width) =>
  `row ${Math.floor(index / width) + 1}, column ${(index % width) + 1}`;

/**
 * @param {HTMLElement} element
 * @param {Tile} tile
 * @param {string} place
 * @param {{ subject: string, starts: number, uses: number } | null} counts
 */
function dress(element, { label, hole, bonus, usualValue, ownValue }, place, counts) {
  const value = ownValue ?? usualValue;
  element.textContent = label;
  if (value !== undefined) {
    const corner = make("i", { className: ownValue === null ? "value" : "value own" });
    corner.dataset.value = String(value);
    element.append(corner);
  }
  element.classList.toggle("hole", hole);
  element.style.setProperty("--length", String(label.length || 1));
  const spoken = [
    hole ? "Hole" : label || "Empty",
    bonus,
    place,
    counts && `${counts.subject}: ${counts.starts} starting here, ${counts.uses} using it`,
  ];
  element.ariaLabel = spoken.filter(Boolean).join(", ");
  element.ariaDescription = value === undefined ? null : `Worth ${value}`;
  const marks = { bonus, counts: counts && `${counts.starts} ${counts.uses}` };
  for (const [name, mark] of Object.entries(marks)) {
    if (mark) element.dataset[name] = mark;
    else delete element.dataset[name];
  }
}

export class BoardView {
  shown = BLANK;
  #tiles = box("tiles");
  #trail = find("trail", SVGSVGElement);
  /** What each tile was last drawn from. @type {string[]} */
  #looks = [];
  /** @type {number[]} */
  #walked = [];

  /**
   * While the text is wrong, the last good board stays, dimmed.
   * @param {import("./requests.js").Answers} answers
   */
  constructor(answers) {
    answers.watch(({ answer }) => {
      box("board").classList.toggle("outdated", !answer);
      box("board").inert = !answer;
      this.#draw(answer?.board ?? this.shown);
    });
    this.#tiles.onkeydown = (event) => this.#moveFocus(event);
    this.#draw(BLANK);
  }

  /** @param {(index: number) => void} listener */
  onTap(listener) {
    this.#tiles.onclick = ({ target }) => target !== this.#tiles && listener(this.#indexOf(target));
  }

  /**
   * Redraws only the tiles that changed.
   * @param {Counts | null} counts
   */
  drawCounts(counts) {
    const { tiles, cols } = this.shown;
    tiles.forEach((tile, index) => {
      const own =
        counts && tile.label ? { ...counts, starts: counts.starts[index], uses: counts.uses[index] } : null;
      const look = JSON.stringify([tile, cols, own]);
      const element = /** @type {HTMLElement} */ (this.#tileAt(index));
      if (look !== this.#looks[index]) dress(element, tile, placeName(index, cols), own);
      this.#looks[index] = look;
    });
  }

  /** @param {number[]} doubtful The tiles that may have been misread from a picture. */
  drawDoubts(doubtful) {
    this.#tiles.querySelectorAll("button").forEach((tile, index) => {
      tile.title = tile.classList.toggle("doubtful", doubtful.includes(index)) ? "May be misread" : "";
    });
  }

  /** @param {number[]} path Tile indices; none takes the path away. */
  drawPath(path) {
    for (const index of this.#walked) this.#tileAt(index)?.classList.remove("walked", "first");
    this.#walked = path;
    for (const index of path) this.#tileAt(index)?.classList.add("walked");
    this.#tileAt(path[0])?.classList.add("first");
    const centres = this.centresOf(path);
    this.#trail.replaceChildren(...trailThrough(centres, path.length > 0 && this.#tileSize < SMALL_TILE_PX));
    this.scrollTo(path);
  }

  /**
   * Draw beneath the letters, with lengths in tiles. The next answer wipes it.
   * @param {"words" | "choice"} layer
   * @param {Element[]} shapes
   */
  drawMarks(layer, shapes) {
    find(`${layer}-marks`, SVGGElement).replaceChildren(...shapes);
  }

  /** @param {number[]} path Tile indices. */
  centresOf(path) {
    const { cols } = this.shown;
    return path.map((index) => [(index % cols) + 0.5, Math.floor(index / cols) + 0.5]);
  }

  /**
   * Bring a path into view, on a board that is too large for its frame.
   * @param {number[]} path
   */
  scrollTo(path) {
    if (path.length === 0) return;
    const [frame, size, [x, y]] = [
      box("board-frame"),
      this.#tileSize,
      this.centresOf(path)[path.length >> 1],
    ];
    frame.scrollTo(x * size - frame.clientWidth / 2, y * size - frame.clientHeight / 2);
  }

  get #tileSize() {
    return this.#tiles.offsetWidth / this.shown.cols;
  }

  /** @param {Board} board */
  #draw(board) {
    const { rows, cols, tiles } = board;
    if (tiles.length !== this.#tiles.childElementCount) {
      this.#tiles.replaceChildren(
        ...tiles.map((_, index) => make("button", { className: "tile", tabIndex: index ? -1 : 0 })),
      );
      this.#looks = [];
    }
    this.shown = board;
    box("board").style.setProperty("--cols", String(cols));
    box("board").style.setProperty("--rows", String(rows));
    for (const drawing of box("board").querySelectorAll("svg"))
      drawing.setAttribute("viewBox", `0 0 ${cols} ${rows}`);
    this.drawPath([]);
    this.drawMarks("words", []);
    this.drawMarks("choice", []);
    this.drawCounts(null);
  }

  /**
   * The board is one stop for Tab; arrow keys move within it.
   * @param {KeyboardEvent} event
   */
  #moveFocus(event) {
    const { cols } = this.shown;
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -cols, ArrowDown: cols }[event.key];
    const next = step && this.#tileAt(this.#indexOf(event.target) + step);
    if (!next) return;
    event.preventDefault();
    for (const tile of this.#tiles.querySelectorAll("[tabindex='0']")) tile.setAttribute("tabindex", "-1");
    next.tabIndex = 0;
    next.focus();
  }

  /** @param {number} index */
  #tileAt(index) {
    return /** @type {HTMLElement | undefined} */ (this.#tiles.children[index]);
  }

  /** @param {EventTarget | null} element */
  #indexOf(element) {
    return [...this.#tiles.children].indexOf(/** @type {Element} */ (element));
  }
}
