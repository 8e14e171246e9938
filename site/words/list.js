// The list of words, in columns. Only the rows in view exist, so its length does not matter.

import { box, make } from "../app/dom.js";

/**
 * @typedef {{ text: string, note: string, rare: boolean, spoken: string }} Item
 * @typedef {object} Events
 * @property {(place: number) => void} hover -1 is no word.
 * @property {(place: number) => void} move By the keyboard.
 * @property {(place: number) => void} tap
 * @property {() => void} enter
 */

const ROW_PX = 44;
const COLUMN_PX = { least: 170, perLetter: 10, besideWord: 64 };
const SPARE_ROWS = 3;

export class WordList {
  #scroller = box("word-scroller");
  #list = box("word-list");
  #length = 0;
  #longest = 0;
  #marked = -1;
  #columns = 1;
  /** @type {Map<number, HTMLElement>} */
  #drawn = new Map();
  #itemAt;

  /**
   * @param {(place: number) => Item} itemAt
   * @param {Events} events
   */
  constructor(itemAt, { hover, move, tap, enter }) {
    this.#itemAt = itemAt;
    /** @param {Event} event */
    const placeOf = ({ target }) =>
      Number(/** @type {Element} */ (target).closest("[role=option]")?.ariaPosInSet ?? 0) - 1;
    this.#list.onclick = (event) => placeOf(event) >= 0 && tap(placeOf(event));
    this.#list.onpointermove = (event) => event.pointerType === "mouse" && hover(placeOf(event));
    this.#list.onpointerleave = () => hover(-1);
    this.#list.onkeydown = (event) => {
      const step = this.#stepOf(event.key);
      if (step) move(Math.max(0, Math.min(this.#length - 1, this.#marked + step)));
      else if (event.key === "Enter") enter();
      else return;
      event.preventDefault();
    };
    this.#scroller.onscroll = () => this.#draw();
    new ResizeObserver(() => this.#layOut()).observe(this.#scroller);
  }

  get focused() {
    return document.activeElement === this.#list;
  }

  /**
   * Draw the words anew.
   * @param {number} length
   * @param {number} longest The most letters that a column must have room for.
   * @param {{ rewind: boolean }} how Whether to scroll back to the top.
   */
  show(length, longest, { rewind }) {
    [this.#length, this.#longest] = [length, longest];
    this.#list.hidden = length === 0;
    this.#drawn.clear();
    this.#list.replaceChildren();
    if (rewind) this.#scroller.scrollTop = 0;
    this.#layOut();
  }

  /**
   * @param {number} place -1 marks none.
   * @param {{ scroll: boolean }} how Whether to bring it into view.
   */
  mark(place, { scroll }) {
    for (const changed of [this.#marked, place]) this.#drawn.delete(changed);
    this.#marked = place;
    if (scroll && place >= 0) {
      const { scrollTop, clientHeight } = this.#scroller;
      const top = this.#list.offsetTop + Math.floor(place / this.#columns) * ROW_PX;
      this.#scroller.scrollTop = Math.min(top, Math.max(scrollTop, top + ROW_PX - clientHeight));
    }
    this.#draw();
  }

  #layOut() {
    const needed = Math.max(COLUMN_PX.least, COLUMN_PX.perLetter * this.#longest + COLUMN_PX.besideWord);
    const width = this.#scroller.clientWidth;
    const columns = Math.max(1, Math.floor(width / needed));
    this.#list.style.setProperty("--room", `${width / columns - COLUMN_PX.besideWord}px`);
    if (columns !== this.#columns) this.#drawn.clear();
    this.#columns = columns;
    this.#list.style.height = `${Math.ceil(this.#length / columns) * ROW_PX}px`;
    this.#draw();
  }

  /** @param {string} key */
  #stepOf(key) {
    const row = this.#marked < 0 ? 1 : this.#columns;
    const page = row * Math.floor(this.#scroller.clientHeight / ROW_PX);
    const all = this.#length;
    const steps = { ArrowRight: 1, ArrowDown: row, PageDown: page, End: all };
    return { ...steps, ArrowLeft: -1, ArrowUp: -row, PageUp: -page, Home: -all }[key];
  }

  #draw() {
    const [list, scroller] = [this.#list, this.#scroller];
    const top = Math.floor((scroller.scrollTop - list.offsetTop) / ROW_PX);
    const first = Math.max(0, top - SPARE_ROWS) * this.#columns;
    const rows = Math.ceil(scroller.clientHeight / ROW_PX) + 2 * SPARE_ROWS;
    const count = Math.max(0, Math.min(this.#length - first, rows * this.#columns));
    const places = Array.from({ length: count }, (_, n) => first + n);
    this.#drawn = new Map(places.map((place) => [place, this.#drawn.get(place) ?? this.#option(place)]));
    const wanted = new Set(this.#drawn.values());
    for (const option of [...list.children])
      if (!wanted.has(/** @type {HTMLElement} */ (option))) option.remove();
    [...wanted].forEach((option, at) => {
      if (!option.isConnected) list.insertBefore(option, list.children[at] ?? null);
    });
    if (this.#drawn.has(this.#marked)) list.setAttribute("aria-activedescendant", `word-${this.#marked}`);
    else list.removeAttribute("aria-activedescendant");
  }

  /** @param {number} place */
  #option(place) {
    const { text, note, rare, spoken } = this.#itemAt(place);
    const option = make(
      "div",
      {
        id: `word-${place}`,
        role: "option",
        ariaLabel: spoken,
        ariaSelected: String(place === this.#marked),
        ariaPosInSet: String(place + 1),
        ariaSetSize: String(this.#length),
      },
      make("span", { className: rare ? "word rare" : "word" }, text),
      make("small", {}, note),
    );
    const width = 100 / this.#columns;
    option.style.top = `${Math.floor(place / this.#columns) * ROW_PX}px`;
    option.style.left = `${(place % this.#columns) * width}%`;
    option.style.width = `${width}%`;
    option.style.setProperty("--length", String(text.length));
    return option;
  }
}
