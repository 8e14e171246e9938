// Draws the board's tiles, each as a button, and moves the focus among them by arrow keys. A large board uses
// virtual scrolling: only the tiles in view exist.

import { box, make } from "../app/dom.js";
import { range, VirtualChildren } from "./virtual-children.js";

/**
 * @typedef {import("./requests.js").Board} Board
 * @typedef {{ subject: string, starts: number[], uses: number[] }} TileCounts Each tile's, and what they count.
 *
 * @typedef {object} TilesModel All that the tiles show.
 * @property {Board} board
 * @property {TileCounts | null} counts
 * @property {number[]} path
 * @property {number[]} doubtful The tiles that may have been misread from a picture.
 */

const MAX_TILES_DRAWN_WHOLE = 400;
const SPARE_TILES = { atRest: 1, scrolling: 6 }; // beyond each edge of the view

/**
 * A tile's position in words, counted from 1: "row 2, column 3".
 * @param {number} index
 * @param {number} width
 */
export const describeTilePosition = (index, width) =>
  `row ${Math.floor(index / width) + 1}, column ${(index % width) + 1}`;

/**
 * What a tile's button should show: its label, the value in its corner, and its attributes, where "" is none.
 * @param {TilesModel} model
 * @param {number} index
 */
function appearanceOf({ board, counts, path, doubtful }, index) {
  const { label, hole, bonus, usualValue, ownValue } = board.tiles[index];
  const value = ownValue ?? usualValue;
  const [starts, uses] = counts && label ? [counts.starts[index], counts.uses[index]] : [];
  const inDoubt = doubtful.includes(index);
  const spoken = [
    hole ? "Hole" : label || "Empty",
    bonus,
    describeTilePosition(index, board.cols),
    uses !== undefined && `${counts?.subject}: ${starts} starting here, ${uses} using it`,
  ];
  const kinds = [hole && "hole", path.includes(index) && "walked", path[0] === index && "first"];
  const attributes = {
    class: ["tile", ...kinds, value !== undefined && "valued", inDoubt && "doubtful"]
      .filter(Boolean)
      .join(" "),
    style: label.length > 1 ? `--length: ${label.length}` : "",
    title: inDoubt ? "May be misread" : "",
    "aria-label": spoken.filter(Boolean).join(", "),
    "aria-description": value === undefined ? "" : `Worth ${value}`,
    "data-bonus": bonus,
    "data-counts": uses === undefined ? "" : `${starts} ${uses}`,
  };
  return { label, value, own: ownValue !== null, attributes };
}

/** What each button was last drawn from. @type {WeakMap<HTMLElement, ReturnType<typeof appearanceOf>>} */
const appearances = new WeakMap();

/**
 * Give a button an appearance, changing only what differs from its last.
 * @param {HTMLElement} button
 * @param {ReturnType<typeof appearanceOf>} appearance
 */
function updateButton(button, appearance) {
  const [last, { label, value, own, attributes }] = [appearances.get(button), appearance];
  appearances.set(button, appearance);
  if (label !== last?.label || value !== last.value || own !== last.own) {
    button.textContent = label;
    if (value !== undefined)
      button.appendChild(make("i", { className: own ? "value own" : "value" })).dataset.value = String(value);
  }
  for (const name of /** @type {(keyof typeof attributes)[]} */ (Object.keys(attributes))) {
    if (attributes[name] === (last?.attributes[name] ?? "")) continue;
    // The page's security policy refuses a style as an attribute.
    if (name === "style") button.style.cssText = attributes.style;
    else if (attributes[name]) button.setAttribute(name, attributes[name]);
    else button.removeAttribute(name);
  }
}

/** The grid of tile buttons. */
export class Tiles {
  #frame = box("board-frame");
  #grid = box("tiles");
  #buttons = new VirtualChildren(
    this.#grid,
    () => make("button", { tabIndex: -1 }),
    (button, index) => updateButton(button, appearanceOf(this.#model, index)),
  );
  /** The board is one stop for Tab, at this tile; arrow keys move within it. */
  #tabStop = 0;
  /** @type {TilesModel} */
  #model;

  /** @param {Board} board */
  constructor(board) {
    this.#model = { board, counts: null, path: [], doubtful: [] };
    this.#grid.onkeydown = (event) => this.#moveFocus(event);
    const follow = () => this.#drawIfScrolled();
    this.#frame.onscroll = follow;
    new ResizeObserver(follow).observe(this.#frame);
  }

  /** A tile's side in pixels. Reading it forces a layout. */
  get #tilePx() {
    return this.#grid.offsetWidth / this.#model.board.cols;
  }

  /**
   * Set the listener that is given the index of a tile that is tapped.
   * @param {(index: number) => void} listener
   */
  onTap(listener) {
    this.#grid.onclick = (event) => event.target !== this.#grid && listener(this.#buttons.indexOf(event));
  }

  /**
   * Change what the tiles show. Changes that come together are drawn once, after any scrolling that goes with
   * them.
   * @param {Partial<TilesModel>} changes
   */
  show(changes) {
    const model = { ...this.#model, ...changes };
    this.#model = model;
    queueMicrotask(() => model === this.#model && this.#draw({ refill: true }));
  }

  /**
   * The rows and the columns in view, with `spare` more beyond each edge. Of a small board, that is all.
   * @param {number} spare
   */
  #rowsAndColsInView(spare) {
    const { rows, cols } = this.#model.board;
    if (rows * cols <= MAX_TILES_DRAWN_WHOLE) return [range(0, rows), range(0, cols)];
    const [{ scrollTop, scrollLeft, clientHeight, clientWidth }, size] = [this.#frame, this.#tilePx || 1];
    /** @type {(scrolled: number, room: number, count: number) => number[]} */
    const along = (scrolled, room, count) =>
      range(
        Math.max(0, Math.floor(scrolled / size) - spare),
        Math.min(count, Math.ceil((scrolled + room) / size) + spare),
      );
    return [along(scrollTop, clientHeight, rows), along(scrollLeft, clientWidth, cols)];
  }

  /**
   * The indices of the tiles in some rows and columns, row by row.
   * @param {number[]} rows
   * @param {number[]} cols
   */
  #indicesOf(rows, cols) {
    return rows.flatMap((row) => cols.map((col) => row * this.#model.board.cols + col));
  }

  /** Draw more tiles once the view has left those that there are. */
  #drawIfScrolled() {
    const [rows, cols] = this.#rowsAndColsInView(SPARE_TILES.atRest);
    const covered = this.#indicesOf(rows, cols).every((index) => this.#buttons.drawn.has(index));
    if (!covered) this.#draw({ refill: false });
  }

  /**
   * Create the tiles in view and remove the rest, keeping the focus on the board.
   * @param {{ refill: boolean }} how Whether the tiles that are there already may have changed.
   */
  #draw({ refill }) {
    const [rows, cols] = this.#rowsAndColsInView(SPARE_TILES[refill ? "atRest" : "scrolling"]);
    const indices = this.#indicesOf(rows, cols);
    const hadFocus = this.#grid.contains(document.activeElement);
    this.#grid.style.padding = `calc(${rows[0]} * var(--tile)) 0 0 calc(${cols[0]} * var(--tile))`;
    this.#grid.style.gridTemplateColumns = `repeat(${cols.length}, var(--tile))`;
    this.#buttons.show(indices, { refill });
    const stop = this.#moveTabStop(this.#buttons.drawn.has(this.#tabStop) ? this.#tabStop : indices[0]);
    if (hadFocus && !this.#grid.contains(document.activeElement)) stop?.focus({ preventScroll: true });
  }

  /**
   * Make a tile the one that Tab reaches. Returns its button, if that exists.
   * @param {number} index
   */
  #moveTabStop(index) {
    const [last, next] = [this.#tabStop, index].map((each) => this.#buttons.drawn.get(each));
    if (last !== next) last?.setAttribute("tabindex", "-1");
    if (next?.tabIndex) next.tabIndex = 0;
    this.#tabStop = index;
    return next;
  }

  /**
   * Move the focus to the next tile in an arrow key's direction, scrolling to it if need be.
   * @param {KeyboardEvent} event
   */
  #moveFocus(event) {
    const { cols, tiles } = this.#model.board;
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -cols, ArrowDown: cols }[event.key];
    const index = this.#buttons.indexOf(event) + (step ?? 0);
    if (!step || !tiles[index]) return;
    event.preventDefault();
    if (!this.#buttons.drawn.has(index)) {
      this.centreOn(index);
      this.#drawIfScrolled();
    }
    this.#moveTabStop(index)?.focus();
  }

  /**
   * Scroll a tile to the middle of the frame.
   * @param {number} index
   */
  centreOn(index) {
    const [frame, size, { cols }] = [this.#frame, this.#tilePx, this.#model.board];
    const [x, y] = [(index % cols) + 0.5, Math.floor(index / cols) + 0.5];
    frame.scrollTo(x * size - frame.clientWidth / 2, y * size - frame.clientHeight / 2);
  }
}
