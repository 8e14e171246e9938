// Tells whether a file is a picture, and of which type. ../pictures/decoder.js turns one into pixels.

import { Problem } from "./report.js";

/**
 * @typedef {object} Picture A picture's file, as plain data: private windows cannot store a File.
 * @property {string} name
 * @property {string} type
 * @property {ArrayBuffer} bytes
 * @property {number} [page] Which of a PDF's pages it is, from 1.
 * @property {number} [pages]
 *
 * @typedef {{ bitmap: ImageBitmap, lightInk: boolean }} DecodedPicture `lightInk` says that it needs a dark backdrop.
 */

export const PDF = "application/pdf";
export const SVG = "image/svg+xml";
const PICTURE_NAME = /\.(png|jpe?g|webp|gif|bmp|hei[cf]|tiff?|avif)$/i;
const HEAD_BYTES = 4096;

/**
 * The Problem for a file that is damaged or cut short.
 * @param {{ name: string }} picture
 */
export const damagedFile = ({ name }) =>
  new Problem(`“${name}” is damaged or cut short. Save or download it again.`);

/**
 * A file as an image, not yet decoded. Its size is 0 if the browser does not take it for a picture.
 * @param {Blob} file
 */
export async function loadImage(file) {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  await new Promise((resolve) => Object.assign(image, { onload: resolve, onerror: resolve }));
  URL.revokeObjectURL(image.src);
  return image;
}

/**
 * The media type to open a file as, which may be "", or null if it is no picture.
 * @param {File} file
 */
export async function pictureType(file) {
  const { name, type } = file;
  const head = await file
    .slice(0, HEAD_BYTES)
    .text()
    .catch(() => "");
  if (/^\s*%PDF-/.test(head) || type === PDF) return PDF;
  if (/^\s*(<[?!].*)?<svg\b/s.test(head) && !/<html\b/i.test(head)) return SVG;
  if (type.startsWith("image/") || PICTURE_NAME.test(name)) return type;
  return !type.startsWith("text/") && (await loadImage(file)).naturalWidth > 0 ? type : null;
}
