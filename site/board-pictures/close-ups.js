// Draws parts of a board's picture, turned upright: the thumbnail beside the board, and the close-ups of a tile or of
// an entry of the list.

import { context2d } from "../app/dom.js";
import { scaledCopy } from "../pictures/decoder.js";

/** @typedef {import("../pictures/decoder.js").Box} Box */

const MAX_PART_PIXELS = 400_000;
const MIN_CLOSE_UP_SIDE = 320; // pixels of the canvas, so that the frame is crisp however small the print is
const TILE_SURROUND = 0.6; // of a tile's size, on each side
const FRAME_WIDTH = 0.015; // of the canvas's longer side

/**
 * Draw a box of a picture on a canvas, which takes its shape.
 * @param {HTMLCanvasElement} canvas
 * @param {ImageBitmap} picture
 * @param {object} part
 * @param {Box} [part.box] By default, all of the picture.
 * @param {number} [part.turns] The quarter turns clockwise that make it upright.
 * @param {Box} [part.framed] A box within it to draw a frame round.
 * @param {() => boolean} [isWanted] Asked just before the canvas is touched.
 */
export async function drawPart(canvas, picture, { box, turns = 0, framed }, isWanted = () => true) {
  const [top, left, bottom, right] = box ?? [0, 0, picture.height, picture.width];
  const { bitmap } = await scaledCopy(picture, MAX_PART_PIXELS, box);
  if (!isWanted()) return bitmap.close();
  const zoom = Math.max(1, MIN_CLOSE_UP_SIDE / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [Math.round(zoom * bitmap.width), Math.round(zoom * bitmap.height)];
  Object.assign(canvas, turns % 2 ? { width: height, height: width } : { width, height });
  const context = context2d(canvas);
  context.translate(canvas.width / 2, canvas.height / 2);
  context.rotate((turns * Math.PI) / 2);
  context.translate(-width / 2, -height / 2);
  context.imageSmoothingQuality = "high";
  context.fillStyle = getComputedStyle(canvas).getPropertyValue("--picture-backdrop");
  context.fillRect(0, 0, width, height);
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  if (!framed) return;
  const [across, down] = [width / (right - left), height / (bottom - top)];
  context.strokeStyle = getComputedStyle(canvas).color;
  context.lineWidth = FRAME_WIDTH * Math.max(width, height);
  Object.assign(context, { shadowColor: "white", shadowBlur: 2 * context.lineWidth }); // it shows on any picture
  context.strokeRect(
    (framed[1] - left) * across,
    (framed[0] - top) * down,
    (framed[3] - framed[1]) * across,
    (framed[2] - framed[0]) * down,
  );
}

/**
 * A box with a margin round it, as a share of its height and width, that stays within a picture.
 * @param {Box} box
 * @param {{ width: number, height: number }} picture
 * @returns {Box}
 */
export function withMargin([top, left, bottom, right], { width, height }, share = TILE_SURROUND) {
  const [down, across] = [Math.round(share * (bottom - top)), Math.round(share * (right - left))];
  return [
    Math.max(top - down, 0),
    Math.max(left - across, 0),
    Math.min(bottom + down, height),
    Math.min(right + across, width),
  ];
}
