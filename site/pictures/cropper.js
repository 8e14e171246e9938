// The dialog that shows a whole picture, and lets the user mark a box on it by dragging or with the arrow
// keys.

import { ARROW_KEYS, box, button, context2d, find, mountDialog } from "../app/dom.js";
import { scaledCopy } from "./decoder.js";

/** @typedef {import("./decoder.js").Box} Box */

const MAX_SHOWN_PIXELS = 1_500_000;
const MIN_CROP_SHARE = 0.04; // of the picture's side: a shorter drag is a tap
const KEY_STEP = 0.02;
const WHOLE = [0, 0, 1, 1];

/** The crop dialog. */
export class Cropper {
  /** Top, left, bottom and right, as shares of the picture's sides. */
  #marked = WHOLE;
  #dialog = mountDialog("cropper");
  #canvas = find("cropper-picture", HTMLCanvasElement);
  #files;

  /** @param {import("../app/shell.js").App} app */
  constructor({ files }) {
    this.#files = files;
    this.#canvas.onpointerdown = (event) => this.#drag(event);
    this.#canvas.onkeydown = (event) => this.#nudge(event);
  }

  /**
   * Open the dialog on a picture. `onCrop` gets the box that the user confirms, in the picture's pixels.
   * @param {import("../app/picture.js").Picture} picture
   * @param {Box | undefined} initial What is marked at first.
   * @param {{ title: string, onCrop: (marked: Box) => void, alternative: import("../app/report.js").Remedy }} options
   *   `alternative` is a button for something else to do with the picture.
   */
  async show(picture, initial, { title, onCrop, alternative }) {
    const whole = (await this.#files.decode(picture)).bitmap;
    const { bitmap } = await scaledCopy(whole, MAX_SHOWN_PIXELS);
    const sides = [whole.height, whole.width];
    Object.assign(this.#canvas, { width: bitmap.width, height: bitmap.height });
    context2d(this.#canvas).drawImage(bitmap, 0, 0);
    box("cropper-frame").style.setProperty("--aspect", String(whole.width / whole.height));
    this.#mark(WHOLE);
    if (initial) this.#mark(initial.map((edge, side) => edge / sides[side % 2]));
    const outwards = [Math.floor, Math.floor, Math.ceil, Math.ceil];
    button("cropper-read").onclick = () =>
      onCrop(this.#marked.map((share, side) => outwards[side](share * sides[side % 2])));
    Object.assign(button("cropper-alternative"), {
      textContent: alternative.label,
      onclick: alternative.run,
    });
    box("cropper-title").textContent = title;
    this.#dialog.showModal();
  }

  /**
   * Mark a box, given as shares of the picture's sides, unless it is too small.
   * @param {number[]} shares
   */
  #mark(shares) {
    const [top, left, bottom, right] = shares.map((share) => Math.min(1, Math.max(0, share)));
    if (Math.min(bottom - top, right - left) < MIN_CROP_SHARE) return;
    this.#marked = [top, left, bottom, right];
    const insets = [top, 1 - right, 1 - bottom, left];
    box("cropper-box").style.inset = insets.map((share) => `${100 * share}%`).join(" ");
  }

  /**
   * Mark the box from where a pointer was pressed to wherever it moves.
   * @param {PointerEvent} first
   */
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
   * Move the box's top left corner for an arrow key, or with Shift its bottom right.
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
