// Draws the board's tiles, and a word's path over them.

import { box, find, make } from "../app/dom.js";

/**
 * @typedef {{ label: string, hole: boolean, bonus: string }} Tile
 * @typedef {{ rows: number, cols: number, tiles: Tile[] }} Board
 * @typedef {{ starts: number[][], uses: number[][] }} TileWords For each tile, its words' places in the answer.
 */

const ARROW = { length: 0.3, head: 0.13 }; // in tiles; it stays clear of the letters and numbers
const SMALL_TILE_PX = 40; // below this arrows are specks, so a line joins them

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
 * @param {number[] | undefined} counts
 */
function dress(element, { label, hole, bonus }, place, counts) {
  element.textContent = label;
  element.classList.toggle("hole", hole);
  element.style.setProperty("--length", String(label.length || 1));
  const spoken = [hole ? "Hole" : label || "Empty", bonus, place, counts && `starts ${counts.join(", in ")}`];
  element.ariaLabel = spoken.filter(Boolean).join(", ");
  for (const [name, value] of Object.entries({ bonus, counts: counts?.join(" ") })) {
    if (value) element.dataset[name] = value;
    else delete element.dataset[name];
  }
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
function shape(tag, attributes, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.textContent = text;
  return element;
}

/**
 * @param {number[]} from
 * @param {number[]} to
 */
function arrow([x, y], [toX, toY]) {
  const [dx, dy] = [toX - x, toY - y];
  const half = ARROW.length / 2 / Math.hypot(dx, dy);
  const [tipX, tipY] = [x + dx * (0.5 + half), y + dy * (0.5 + half)];
  const heading = Math.atan2(dy, dx);
  const [left, right] = [heading + 0.7, heading - 0.7].map(
    (angle) => `${tipX - ARROW.head * Math.cos(angle)} ${tipY - ARROW.head * Math.sin(angle)}`,
  );
  return `M${x + dx * (0.5 - half)} ${y + dy * (0.5 - half)}L${tipX} ${tipY}M${left}L${tipX} ${tipY}L${right}`;
}

/**
 * Scroll a board that is larger than its frame.
 * @param {number[]} centre In pixels.
 */
function centreOn([x, y]) {
  const frame = box("board-frame");
  frame.scrollTo(x - frame.clientWidth / 2, y - frame.clientHeight / 2);
}

export function mountBoard() {
  const tiles = box("tiles");
  const trail = find("trail", SVGSVGElement);
  let cols = 4;
  let drawnAs = /** @type {string[]} */ ([]);
  let walked = /** @type {number[]} */ ([]);

  /** @param {number} index */
  const tileAt = (index) => /** @type {HTMLElement | undefined} */ (tiles.children[index]);

  /**
   * Show a board, redrawing only the tiles that changed.
   * @param {Board} board
   * @param {TileWords} [words] To show as counts.
   */
  function drawBoard(board, words) {
    if (board.cols !== cols || board.tiles.length !== tiles.childElementCount) {
      tiles.replaceChildren(
        ...board.tiles.map((_, index) => make("button", { className: "tile", tabIndex: index ? -1 : 0 })),
      );
      drawnAs = [];
    }
    cols = board.cols;
    box("board").style.setProperty("--cols", String(cols));
    box("board").style.setProperty("--rows", String(board.rows));
    trail.setAttribute("viewBox", `0 0 ${cols} ${board.rows}`);
    board.tiles.forEach((tile, index) => {
      const counts = words && tile.label ? [words.starts[index].length, words.uses[index].length] : undefined;
      const look = JSON.stringify([tile, counts]);
      if (look !== drawnAs[index])
        dress(/** @type {HTMLElement} */ (tileAt(index)), tile, placeName(index, cols), counts);
      drawnAs[index] = look;
    });
  }

  /**
   * Draw a path: the first tile solid, each tile numbered, and an arrow for each step.
   * @param {number[]} path Tile indices; none takes the path away.
   */
  function drawPath(path) {
    for (const index of walked) tileAt(index)?.classList.remove("walked", "first");
    walked = path;
    for (const index of path) tileAt(index)?.classList.add("walked");
    tileAt(path[0])?.classList.add("first");
    const centres = path.map((index) => [(index % cols) + 0.5, Math.floor(index / cols) + 0.5]);
    const arrows = centres.slice(1).map((centre, step) => arrow(centres[step], centre));
    const numbers = centres.map(([x, y], step) =>
      shape(
        "text",
        { x: x - 0.37, y: y - 0.23, "font-size": 0.17, class: step ? "" : "first" },
        `${step + 1}`,
      ),
    );
    trail.replaceChildren(shape("path", { d: arrows.join("") }), ...numbers);
    const size = tiles.offsetWidth / cols;
    if (size < SMALL_TILE_PX) trail.prepend(shape("polyline", { points: centres.join(" ") }));
    if (path.length) centreOn(centres[path.length >> 1].map((at) => at * size));
  }

  /** @param {EventTarget | null} element */
  const indexOf = (element) => [...tiles.children].indexOf(/** @type {Element} */ (element));

  /** @param {(index: number) => void} listener */
  function onTileTap(listener) {
    tiles.onclick = ({ target }) => target !== tiles && listener(indexOf(target));
  }

  // The board is one stop for Tab; arrow keys move within it.
  tiles.onkeydown = (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -cols, ArrowDown: cols }[event.key];
    const next = step && tileAt(indexOf(event.target) + step);
    if (!next) return;
    event.preventDefault();
    for (const tile of tiles.querySelectorAll("[tabindex='0']")) tile.setAttribute("tabindex", "-1");
    next.tabIndex = 0;
    next.focus();
  };

  return { drawBoard, drawPath, onTileTap };
}
