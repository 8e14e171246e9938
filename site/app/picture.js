// A picture's file as something to draw. The browser decodes it.

import { make, penOf } from "./dom.js";
import { Problem } from "./report.js";

/** @typedef {{ name: string, type: string, bytes: ArrayBuffer }} Picture Not a File: private windows cannot keep those. */
/** @typedef {{ bitmap: ImageBitmap, lightInk: boolean }} Decoded `lightInk` says that it needs a dark backdrop. */

const SAMPLE_PX = 128;
const VISIBLE_ALPHA = 32;
const LIGHT_TONE = 160;

/**
 * A picture's width and height, from its header alone. They are 0 if the browser does not take it for a picture.
 * @param {Blob} file
 */
export async function measure(file) {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  await new Promise((resolve) => Object.assign(image, { onload: resolve, onerror: resolve }));
  URL.revokeObjectURL(image.src);
  return { width: image.naturalWidth, height: image.naturalHeight };
}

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
  return light > 9 * dark;
}

/**
 * The picture, upright.
 * @param {Picture} picture
 * @param {(width: number, height: number) => Promise<unknown>} checkSize Rejects if it is too large to decode.
 * @returns {Promise<Decoded>}
 */
export async function decode({ name, type, bytes }, checkSize) {
  const file = new Blob([bytes], { type });
  const { width, height } = await measure(file);
  await checkSize(width, height);
  const bitmap = await createImageBitmap(file).catch(() => null);
  if (bitmap) return { bitmap, lightInk: type !== "image/jpeg" && hasLightInk(bitmap) };
  throw new Problem(
    `This browser cannot open “${name}” as a picture. Save it as PNG or JPEG, or take a screenshot of it.`,
  );
}
