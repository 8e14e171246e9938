// The dialog that shows a whole picture, and lets the user mark the part with the board.

import { ARROW_KEYS, box, button, dialog, find, penOf } from "../app/dom.js";
import { copyOf } from "./requests.js";

/** @typedef {import("./requests.js").Box} Box */

const SHOWN_PIXELS = 1_500_000;
const SMALLEST = 0.04; // of the picture's side: a shorter drag is a tap
const KEY_STEP = 0.02;
const WHOLE = [0, 0, 1, 1];

export class Cropper {
  /** Top, left, bottom and right, as shares of the picture's sides. */
  #marked = WHOLE;
  #dialog = dialog("cropper");
  #canvas = find("cropper-picture", HTMLCanvasElement);
  #files;

  /** @param {import("../app/shell.js").App} app */
  constructor({ files }) {
    this.#files = files;
    this.#canvas.onpointerdown = (event) => this.#drag(event);
    this.#canvas.onkeydown = (event) => this.#nudge(event);
  }

  /**
   * @param {import("./requests.js").Picture} picture
   * @param {Box | undefined} part What is marked at first.
   * @param {{ read: (marked: Box) => void, asMaze: () => void }} actions
   */
  async show(picture, part, { read, asMaze }) {
    const whole = (await this.#files.decode(picture)).bitmap;
    const { bitmap } = await copyOf(whole, SHOWN_PIXELS);
    const sides = [whole.height, whole.width];
    Object.assign(this.#canvas, { width: bitmap.width, height: bitmap.height });
    penOf(this.#canvas).drawImage(bitmap, 0, 0);
    box("cropper-frame").style.setProperty("--aspect", String(whole.width / whole.height));
    this.#mark(WHOLE);
    if (part) this.#mark(part.map((edge, side) => edge / sides[side % 2]));
    const outwards = [Math.floor, Math.floor, Math.ceil, Math.ceil];
    button("cropper-read").onclick = () =>
      read(this.#marked.map((share, side) => outwards[side](share * sides[side % 2])));
    button("cropper-maze").onclick = asMaze;
    this.#dialog.showModal();
  }

  /** @param {number[]} shares A box that is too small is ignored. */
  #mark(shares) {
    const [top, left, bottom, right] = shares.map((share) => Math.min(1, Math.max(0, share)));
    if (Math.min(bottom - top, right - left) < SMALLEST) return;
    this.#marked = [top, left, bottom, right];
    const insets = [top, 1 - right, 1 - bottom, left];
    box("cropper-box").style.inset = insets.map((share) => `${100 * share}%`).join(" ");
  }

  /** @param {PointerEvent} first */
  #drag(first) {
    const canvas = this.#canvas;
    const { top, left, width, height } = canvas.getBoundingClientRect();
    canvas.setPointerCapture(first.pointerId);
    canvas.onpointermove = (last) => {
      const rows = [first, last].map(({ clientY }) => (clientY - top) / height);
      const cols = [first, last].map(({ clientX }) => (clientX - left) / width);
      this.#mark([Math.min(...rows), Math.min(...cols), Math.max(...rows), Math.max(...cols)]);
    };
    canvas.onlostpointercapture = () => {
      canvas.onpointermove = null;
    };
  }

  /**
   * Arrows move the top left corner, or with Shift the bottom right.
   * @param {KeyboardEvent} event
   */
  #nudge(event) {
    const step = ARROW_KEYS[event.key]?.toReversed();
    if (!step) return;
    event.preventDefault();
    const moves = event.shiftKey ? [0, 0, ...step] : [...step, 0, 0];
    this.#mark(this.#marked.map((share, side) => share + KEY_STEP * moves[side]));
  }
}
