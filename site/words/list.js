// The list of words, in columns. Only the rows in view exist, so its length does not matter.

import { box, make } from "../app/dom.js";

/** @typedef {{ text: string, note: string, rare: boolean, spoken: string }} Item */

const ROW_PX = 44;
const COLUMN_PX = 170;
const SPARE_ROWS = 3;

export class WordList {
  #scroller = box("word-scroller");
  #list = box("word-list");
  #length = 0;
  #chosen = -1;
  #columns = 1;
  /** @type {Map<number, HTMLElement>} */
  #drawn = new Map();
  #itemAt;

  /**
   * @param {(place: number) => Item} itemAt
   * @param {{ choose: (place: number) => void, hover: (place: number) => void }} events -1 is no word.
   */
  constructor(itemAt, { choose, hover }) {
    this.#itemAt = itemAt;
    /** @param {Event} event */
    const placeOf = ({ target }) =>
      Number(/** @type {Element} */ (target).closest("[role=option]")?.ariaPosInSet ?? 0) - 1;
    this.#list.onclick = (event) => placeOf(event) >= 0 && choose(placeOf(event));
    this.#list.onpointermove = (event) => event.pointerType === "mouse" && hover(placeOf(event));
    this.#list.onpointerleave = () => hover(-1);
    this.#list.onkeydown = (event) => {
      const place = this.#placeAfter(event.key);
      if (place === undefined) return;
      event.preventDefault();
      choose(Math.max(0, Math.min(this.#length - 1, place)));
    };
    this.#scroller.onscroll = () => this.#draw();
    new ResizeObserver(() => this.#layOut()).observe(this.#scroller);
  }

  /** @param {number} length */
  reset(length) {
    this.#length = length;
    this.#chosen = -1;
    this.#list.hidden = length === 0;
    this.#drawn.clear();
    this.#list.replaceChildren();
    this.#scroller.scrollTop = 0;
    this.#layOut();
  }

  /**
   * Mark a word, and bring it into view.
   * @param {number} place
   */
  mark(place) {
    for (const changed of [this.#chosen, place]) this.#drawn.delete(changed);
    this.#chosen = place;
    const top = this.#list.offsetTop + Math.floor(place / this.#columns) * ROW_PX;
    this.#scroller.scrollTop = Math.min(
      top,
      Math.max(this.#scroller.scrollTop, top + ROW_PX - this.#scroller.clientHeight),
    );
    this.#draw();
  }

  #layOut() {
    const columns = Math.max(1, Math.floor(this.#scroller.clientWidth / COLUMN_PX));
    if (columns !== this.#columns) this.#drawn.clear();
    this.#columns = columns;
    this.#list.style.height = `${Math.ceil(this.#length / this.#columns) * ROW_PX}px`;
    this.#draw();
  }

  /** @param {string} key */
  #placeAfter(key) {
    const row = this.#chosen < 0 ? 1 : this.#columns;
    const page = row * Math.floor(this.#scroller.clientHeight / ROW_PX);
    const all = this.#length;
    const steps = {
      ArrowRight: 1,
      ArrowLeft: -1,
      ArrowDown: row,
      ArrowUp: -row,
      PageDown: page,
      PageUp: -page,
    };
    const step = { ...steps, Enter: 1, End: all, Home: -all }[key];
    return step && this.#chosen + step;
  }

  #draw() {
    const top = Math.floor((this.#scroller.scrollTop - this.#list.offsetTop) / ROW_PX);
    const first = Math.max(0, top - SPARE_ROWS) * this.#columns;
    const rows = Math.ceil(this.#scroller.clientHeight / ROW_PX) + 2 * SPARE_ROWS;
    const count = Math.max(0, Math.min(this.#length - first, rows * this.#columns));
    const places = Array.from({ length: count }, (_, n) => first + n);
    this.#drawn = new Map(places.map((place) => [place, this.#drawn.get(place) ?? this.#option(place)]));
    const wanted = new Set(this.#drawn.values());
    for (const option of [...this.#list.children])
      if (!wanted.has(/** @type {HTMLElement} */ (option))) option.remove();
    [...wanted].forEach((option, at) => {
      if (!option.isConnected) this.#list.insertBefore(option, this.#list.children[at] ?? null);
    });
    if (this.#drawn.has(this.#chosen))
      this.#list.setAttribute("aria-activedescendant", `word-${this.#chosen}`);
    else this.#list.removeAttribute("aria-activedescendant");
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
        ariaSelected: String(place === this.#chosen),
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
    return option;
  }
}
