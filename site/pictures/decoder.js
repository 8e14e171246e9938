// A picture's file as something to draw. The browser decodes it, or pdf.js does.

import { make, penOf } from "../app/dom.js";
import { imageOf, PDF, SVG } from "../app/picture.js";
import { Problem } from "../app/report.js";
import { Pdfs } from "./pdf.js";
import { drawSvg } from "./svg.js";

/** @typedef {import("../app/picture.js").Picture} Picture */

const SAMPLE_PX = 128;
const VISIBLE_ALPHA = 32;
const LIGHT_TONE = 160;
const LIGHT_TO_DARK = 9; // light ink has more than this many light pixels for each dark one

/**
 * Whether what is drawn on a picture is light, so that it would be lost on white where the rest is clear.
 * @param {ImageBitmap} bitmap
 */
function hasLightInk(bitmap) {
  const pen = penOf(make("canvas", { width: SAMPLE_PX, height: SAMPLE_PX }));
  pen.drawImage(bitmap, 0, 0, SAMPLE_PX, SAMPLE_PX);
  const { data } = pen.getImageData(0, 0, SAMPLE_PX, SAMPLE_PX);
  let [light, dark] = [0, 0];
  for (let at = 0; at < data.length; at += 4) {
    if (data[at + 3] < VISIBLE_ALPHA) continue;
    if (Math.min(data[at], data[at + 1], data[at + 2]) > LIGHT_TONE) light++;
    else dark++;
  }
  return light > LIGHT_TO_DARK * dark;
}

export class Decoder {
  #catalog;
  #checkSize;

  /**
   * @param {import("./pdf.js").App} app
   * @param {(width: number, height: number) => Promise<unknown>} checkSize Rejects if it is too large to decode.
   */
  constructor(app, checkSize) {
    this.#catalog = app.catalog;
    this.#checkSize = checkSize;
    this.pdfs = new Pdfs(app);
  }

  /**
   * The picture, upright. Rejects with a Problem.
   * @param {Picture} picture
   * @returns {Promise<import("../app/picture.js").Decoded>}
   */
  async decode(picture) {
    const source = await this.#sourceOf(picture);
    const bitmap = await createImageBitmap(source).catch(() => null);
    if (source instanceof HTMLCanvasElement) source.width = 0; // a phone has little memory for canvases
    const isOpaque = picture.type === "image/jpeg" || picture.type === PDF;
    if (bitmap) return { bitmap, lightInk: !isOpaque && hasLightInk(bitmap) };
    throw new Problem(
      `This browser cannot open “${picture.name}” as a picture. Save it as PNG or JPEG, or take a screenshot of it.`,
    );
  }

  /** @param {Picture} picture */
  async #sourceOf(picture) {
    if (picture.type === PDF) return this.pdfs.draw(picture);
    if (picture.type === SVG) return drawSvg(picture, this.#catalog.documents);
    const file = new Blob([picture.bytes], { type: picture.type });
    const { naturalWidth: width, naturalHeight: height } = await imageOf(file);
    if (width * height > this.#catalog.maxPixels) await this.#checkSize(width, height);
    return file;
  }
}
