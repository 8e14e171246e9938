// The scrolling list of words, in columns, as an ARIA listbox. It uses virtual scrolling: only the rows in
// view exist, so its length does not matter.

import { box, make } from "../app/dom.js";
import { range, VirtualChildren } from "./virtual-children.js";

/**
 * @typedef {{ text: string, note: string, rare: boolean, spoken: string }} WordItem A word as it is listed.
 *   `spoken` is its accessible name.
 * @typedef {object} ListboxEvents
 * @property {(index: number) => void} hover -1 is no word.
 * @property {(index: number) => void} move By the keyboard.
 * @property {(index: number) => void} tap
 * @property {() => void} enter
 */

// These lengths are for text of the usual size, and grow with it.
const USUAL_TEXT_PX = 16;
const ROW_PX = 44;
const COLUMN_PX = { min: 170, perLetter: 10, besideWord: 64 };
const FONT_PX = { min: 12, max: 17 }; // a word too long for its column shrinks, and then takes more lines
const LETTER_EM = 0.66;
const SPARE_ROWS = 2;

/** An empty option. Its two text nodes stay for life, as to change one costs less than to replace it. */
const makeBlankOption = () =>
  make("div", { role: "option" }, make("span", { className: "word" }, ""), make("small", {}, ""));

/**
 * Draws the options in view, and reports the pointer and the keys. An option is known by its index in the
 * list.
 */
export class WordListbox {
  #scroller = box("word-scroller");
  #list = box("word-list");
  #options = new VirtualChildren(this.#list, makeBlankOption, (option, index) =>
    this.#fillOption(option, index),
  );
  #length = 0;
  #longest = 0;
  #selected = -1;
  /** The scroller as it was last seen. Measuring it amid an answer's changes would lay the page out twice. */
  #view = { width: 0, height: 0, scrolled: 0, listTop: 0 };
  /** How many times its usual size the text is, and at least 1. */
  #textScale = 1;
  #itemAt;

  /**
   * @param {(index: number) => WordItem} itemAt
   * @param {ListboxEvents} events
   */
  constructor(itemAt, { hover, move, tap, enter }) {
    this.#itemAt = itemAt;
    const indexOf = (/** @type {Event} */ event) => this.#options.indexOf(event);
    this.#list.onclick = (event) => indexOf(event) >= 0 && tap(indexOf(event));
    this.#list.onpointermove = (event) => event.pointerType === "mouse" && hover(indexOf(event));
    this.#list.onpointerleave = () => hover(-1);
    this.#list.onkeydown = (event) => {
      const step = this.#stepOf(event.key);
      if (step) move(Math.max(0, Math.min(this.#length - 1, this.#selected + step)));
      else if (event.key === "Enter") enter();
      else return;
      event.preventDefault();
    };
    const onViewChange = () => {
      const { width } = this.#view;
      this.#measure();
      this.#textScale = Math.max(1, Number.parseFloat(getComputedStyle(this.#list).fontSize) / USUAL_TEXT_PX);
      if (!this.#scroller.closest("[hidden]")) this.#draw({ refill: width !== this.#view.width });
    };
    this.#scroller.onscroll = onViewChange;
    new ResizeObserver(onViewChange).observe(this.#scroller);
  }

  /** Whether the list has the keyboard's focus. */
  get focused() {
    return document.activeElement === this.#list;
  }

  /**
   * Draw the list anew, with so many words.
   * @param {number} length
   * @param {number} longest The most letters that a column must have room for.
   * @param {{ rewind: boolean }} how Whether to scroll back to the top.
   */
  show(length, longest, { rewind }) {
    [this.#length, this.#longest] = [length, longest];
    this.#list.hidden = length === 0;
    if (this.#view.scrolled) {
      if (rewind) this.#scroller.scrollTop = 0;
      this.#measure();
    }
    this.#draw({ refill: true });
  }

  /**
   * Mark one option as selected.
   * @param {number} index -1 marks none.
   * @param {{ scroll: boolean }} how Whether to bring it into view.
   */
  select(index, { scroll }) {
    this.#options.drawn.get(this.#selected)?.setAttribute("aria-selected", "false");
    this.#options.drawn.get(index)?.setAttribute("aria-selected", "true");
    this.#selected = index;
    if (scroll && index >= 0) {
      this.#measure();
      const { scrolled, height, listTop } = this.#view;
      const top = listTop + Math.floor(index / this.#columns) * this.#rowPx;
      this.#scroller.scrollTop = Math.min(top, Math.max(scrolled, top + this.#rowPx - height));
      this.#measure();
    }
    this.#draw({ refill: false });
  }

  /** How many columns fit the list's width. */
  get #columns() {
    const needed = Math.max(COLUMN_PX.min, COLUMN_PX.perLetter * this.#longest + COLUMN_PX.besideWord);
    return Math.max(1, Math.floor(this.#view.width / this.#textScale / needed));
  }

  /** A row's height in pixels. */
  get #rowPx() {
    return Math.round(ROW_PX * this.#textScale);
  }

  /**
   * Note the scroller's size and position. One that is not laid out keeps its last, which it will have again.
   */
  #measure() {
    const { clientWidth: width, clientHeight: height, scrollTop: scrolled } = this.#scroller;
    if (width) this.#view = { width, height, scrolled, listTop: this.#list.offsetTop };
  }

  /**
   * How many options a key moves the selection by, or undefined if it is not such a key.
   * @param {string} key
   */
  #stepOf(key) {
    const row = this.#selected < 0 ? 1 : this.#columns;
    const page = row * Math.floor(this.#view.height / this.#rowPx);
    const all = this.#length;
    const steps = { ArrowRight: 1, ArrowDown: row, PageDown: page, End: all };
    return { ...steps, ArrowLeft: -1, ArrowUp: -row, PageUp: -page, Home: -all }[key];
  }

  /**
   * Create the options in view and remove the rest. `refill` also updates those that exist.
   * @param {{ refill: boolean }} how
   */
  #draw(how) {
    const [list, columns, { height, scrolled, listTop }] = [this.#list, this.#columns, this.#view];
    const rows = Math.ceil(this.#length / columns);
    const first = Math.min(rows, Math.max(0, Math.floor((scrolled - listTop) / this.#rowPx) - SPARE_ROWS));
    const end = Math.ceil((Math.max(0, scrolled - listTop) + height) / this.#rowPx) + SPARE_ROWS;
    list.style.gridAutoRows = `${this.#rowPx}px`;
    list.style.height = `${rows * this.#rowPx}px`;
    list.style.paddingTop = `${first * this.#rowPx}px`;
    list.style.gridTemplateColumns = `repeat(${columns}, minmax(0, 1fr))`;
    this.#options.show(range(first * columns, Math.min(this.#length, end * columns)), how);
    if (this.#options.drawn.has(this.#selected))
      list.setAttribute("aria-activedescendant", `word-${this.#selected}`);
    else list.removeAttribute("aria-activedescendant");
  }

  /**
   * Make an option show the word at an index, in a smaller font if it would not fit.
   * @param {HTMLElement} option
   * @param {number} index
   */
  #fillOption(option, index) {
    const { text, note, rare, spoken } = this.#itemAt(index);
    const [word, small] = /** @type {HTMLElement[]} */ ([...option.children]);
    const fittingPx =
      (this.#view.width / this.#textScale / this.#columns - COLUMN_PX.besideWord) / text.length / LETTER_EM;
    const shrunk = word.classList.toggle("shrunk", fittingPx < FONT_PX.max);
    word.style.fontSize = shrunk ? `${Math.max(FONT_PX.min, Math.floor(fittingPx)) / USUAL_TEXT_PX}rem` : "";
    word.classList.toggle("rare", rare);
    Object.assign(word.firstChild ?? {}, { data: text });
    Object.assign(small.firstChild ?? {}, { data: note });
    Object.assign(option, {
      id: `word-${index}`,
      ariaLabel: spoken,
      ariaSelected: String(index === this.#selected),
      ariaPosInSet: String(index + 1),
      ariaSetSize: String(this.#length),
    });
  }
}
