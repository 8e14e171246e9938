// Decodes a picture's file into a bitmap, and makes scaled copies of it. The browser decodes ordinary
// pictures, and pdf.js draws PDFs. An SVG is drawn as an image, so it runs no script and fetches nothing.

import { context2d, make } from "../app/dom.js";
import { damagedFile, loadImage, PDF, SVG } from "../app/picture.js";
import { Problem } from "../app/report.js";
import { PdfRenderer } from "./pdf.js";

/**
 * @typedef {import("../app/picture.js").Picture} Picture
 * @typedef {number[]} Box Top, left, bottom and right, in a picture's pixels.
 */

const SVG_NAMESPACE = "http://www.w3.org/2000/svg";
const UNSIZED_SVG = { units: 8000, pixels: 1000 }; // the square in which a drawing that states no size is looked for
const SAMPLE_PX = 128;
const MIN_VISIBLE_ALPHA = 32;
const LIGHT_THRESHOLD = 160;
const LIGHT_TO_DARK = 9; // light ink has more than this many light pixels for each dark one
const MAX_CANVAS_PIXELS = 4096 ** 2; // an iPhone's limit
const MAX_XML_DECLARATION_BYTES = 200;
const ORIENTATION_TAG = 274;
const UPRIGHT = 1;
/**
 * For each value of EXIF's orientation tag, the matrix that sets a picture upright: a, b, c and d of `setTransform`.
 * @type {Record<number, number[]>}
 */
const TURNS = {
  2: [-1, 0, 0, 1],
  3: [-1, 0, 0, -1],
  4: [1, 0, 0, -1],
  5: [0, 1, 1, 0],
  6: [0, 1, -1, 0],
  7: [0, -1, -1, 0],
  8: [0, -1, 1, 0],
};

/**
 * The text of an XML file: UTF-16 if it begins so, and otherwise in the encoding that it declares, or UTF-8.
 * @param {ArrayBuffer} bytes
 */
function decodeXml(bytes) {
  const head = new Uint8Array(bytes.slice(0, MAX_XML_DECLARATION_BYTES));
  if (head[0] === 0xfe || head[0] === 0) return new TextDecoder("utf-16be").decode(bytes);
  if (head[0] === 0xff || head[1] === 0) return new TextDecoder("utf-16le").decode(bytes);
  const declared = /^\s*<\?xml[^>]*encoding=["'](?!utf)([\w-]+)/i.exec(String.fromCharCode(...head))?.[1];
  try {
    return new TextDecoder(declared).decode(bytes);
  } catch {
    return new TextDecoder().decode(bytes); // the browser knows no such encoding
  }
}

/**
 * An SVG's root element, in a document that is never shown. Null if the bytes are no SVG.
 * @param {ArrayBuffer} bytes
 */
function parseSvg(bytes) {
  const text = decodeXml(bytes).trimStart();
  const whole = text.includes(SVG_NAMESPACE) ? text : text.replace("<svg", `<svg xmlns="${SVG_NAMESPACE}"`);
  const { documentElement: root } = new DOMParser().parseFromString(whole, SVG);
  return root instanceof SVGSVGElement && !root.querySelector("parsererror") ? root : null;
}

/**
 * A canvas with a part of an SVG, whose longer side has `side` pixels. Null if the browser cannot draw it.
 * @param {SVGSVGElement} root
 * @param {number[]} view Left, top, width and height.
 * @param {number} side
 */
async function rasteriseSvg(root, view, side) {
  const sides = view.slice(2);
  const [width, height] = sides.map((each) => Math.ceil(side * (each / Math.max(...sides))));
  for (const [name, value] of Object.entries({ viewBox: view.join(" "), width, height }))
    root.setAttribute(name, String(value));
  const image = await loadImage(new Blob([new XMLSerializer().serializeToString(root)], { type: SVG }));
  if (!image.naturalWidth) return null;
  const canvas = make("canvas", { width, height });
  context2d(canvas).drawImage(image, 0, 0, width, height);
  return canvas;
}

/**
 * An SVG's left, top, width and height, from its viewBox or its absolute size. Null if it states neither.
 * @param {SVGSVGElement} root
 */
function statedViewBox(root) {
  const box = root.viewBox.baseVal;
  if (box?.width > 0 && box.height > 0) return [box.x, box.y, box.width, box.height];
  const isAbsolute = (/** @type {string} */ name) =>
    /\d(px|pt|pc|mm|cm|in)?\s*$/.test(root.getAttribute(name) ?? "");
  if (!["width", "height"].every(isAbsolute)) return null;
  const size = [root.width, root.height].map((length) => length.baseVal.value);
  return size.every((each) => each > 0) ? [0, 0, ...size] : null;
}

/**
 * The view box from an SVG's origin to just beyond its farthest ink, found by drawing it.
 * @param {SVGSVGElement} root
 */
async function measuredViewBox(root) {
  const { units, pixels } = UNSIZED_SVG;
  const trial = await rasteriseSvg(root, [0, 0, units, units], pixels);
  const rgba = trial ? context2d(trial).getImageData(0, 0, pixels, pixels).data : [];
  let [right, bottom] = [0, 0];
  for (let at = 0; 4 * at < rgba.length; at++) {
    if (rgba[4 * at + 3]) [right, bottom] = [Math.max(right, at % pixels), Math.floor(at / pixels)];
  }
  return [0, 0, ...[right, bottom].map((last) => ((last + 2) * units) / pixels)];
}

/**
 * A canvas with the whole of an SVG. Rejects with a Problem if it is too large or damaged.
 * @param {Picture} picture
 * @param {import("../app/catalog.js").Catalog["documents"]} limits
 */
async function drawSvg(picture, { side, maxSvgMegabytes }) {
  if (picture.bytes.byteLength > maxSvgMegabytes * 1e6)
    throw new Problem(
      `“${picture.name}” is over the limit of ${maxSvgMegabytes} MB for SVG. Save it as PNG.`,
    );
  const root = parseSvg(picture.bytes);
  const canvas =
    root && (await rasteriseSvg(root, statedViewBox(root) ?? (await measuredViewBox(root)), side));
  if (!canvas) throw damagedFile(picture);
  return canvas;
}

/**
 * The four characters at an offset in a file, such as a chunk's type.
 * @param {DataView} file
 * @param {number} at
 */
const fourCharacters = (file, at) => String.fromCharCode(...new Uint8Array(file.buffer, at, 4));

/**
 * The offset in a file of the value of the orientation tag, and its byte order. Undefined if there is no such tag.
 * @param {DataView} file
 * @param {number} exif Where the EXIF data begins.
 */
function findOrientation(file, exif) {
  const tiff = fourCharacters(file, exif) === "Exif" ? exif + 6 : exif; // some writers keep JPEG's prefix
  const littleEndian = fourCharacters(file, tiff).startsWith("II");
  const directory = tiff + file.getUint32(tiff + 4, littleEndian);
  for (let index = 0; index < file.getUint16(directory, littleEndian); index++) {
    const entry = directory + 2 + 12 * index;
    if (file.getUint16(entry, littleEndian) === ORIENTATION_TAG) return { at: entry + 8, littleEndian };
  }
}

/**
 * A PNG's orientation, and the parts of the file without its EXIF chunk. Undefined if it has no orientation.
 * @param {DataView<ArrayBuffer>} file
 */
function takePngOrientation(file) {
  for (let at = 8, end = 0; at + 12 <= file.byteLength; at = end) {
    end = at + 12 + file.getUint32(at);
    const tag = fourCharacters(file, at + 4) === "eXIf" && findOrientation(file, at + 8);
    if (!tag) continue;
    const parts = [new Uint8Array(file.buffer, 0, at), new Uint8Array(file.buffer, end)];
    return { orientation: file.getUint16(tag.at, tag.littleEndian), parts };
  }
}

/**
 * A WebP's orientation, and the parts of a file that says that it is upright. Undefined if it has no orientation.
 * @param {DataView<ArrayBuffer>} file
 */
function takeWebpOrientation(file) {
  for (let at = 12; at + 8 <= file.byteLength; at += 8 + 2 * Math.ceil(file.getUint32(at + 4, true) / 2)) {
    const tag = fourCharacters(file, at) === "EXIF" && findOrientation(file, at + 8);
    if (!tag) continue;
    const upright = tag.littleEndian ? Uint8Array.of(UPRIGHT, 0) : Uint8Array.of(0, UPRIGHT);
    const parts = [new Uint8Array(file.buffer, 0, tag.at), upright, new Uint8Array(file.buffer, tag.at + 2)];
    return { orientation: file.getUint16(tag.at, tag.littleEndian), parts };
  }
}

/**
 * Take the EXIF orientation out of a PNG or a WebP, in which only some browsers obey it. All do in a JPEG.
 * @param {ArrayBuffer} bytes
 * @returns {{ orientation: number, parts: BlobPart[] }} `parts` make a file that is yet to be turned by `orientation`.
 */
function takeOrientation(bytes) {
  const [file, unchanged] = [new DataView(bytes), { orientation: UPRIGHT, parts: [bytes] }];
  try {
    if (fourCharacters(file, 0) === "\x89PNG") return takePngOrientation(file) ?? unchanged;
    if (fourCharacters(file, 8) === "WEBP") return takeWebpOrientation(file) ?? unchanged;
  } catch (error) {
    if (!(error instanceof RangeError)) throw error; // the tags are damaged, but the pixels may be sound
  }
  return unchanged;
}

/**
 * A canvas with a picture set upright, and scaled down if no canvas could hold it.
 * @param {HTMLImageElement} image
 * @param {number[]} turn One of TURNS.
 */
function drawUpright(image, [a, b, c, d]) {
  const sides = [image.naturalWidth, image.naturalHeight];
  const scale = Math.min(1, Math.sqrt(MAX_CANVAS_PIXELS / (sides[0] * sides[1])));
  const [across, down] = sides.map((side) => Math.max(1, Math.floor(side * scale)));
  const [width, height] = a ? [across, down] : [down, across];
  const canvas = make("canvas", { width, height });
  const ctx = context2d(canvas);
  ctx.setTransform(a, b, c, d, a + c < 0 ? width : 0, b + d < 0 ? height : 0);
  ctx.drawImage(image, 0, 0, across, down);
  return canvas;
}

/**
 * Whether what is drawn on a picture is light, so that it would be lost on white where the rest is clear.
 * @param {ImageBitmap} bitmap
 */
function hasLightInk(bitmap) {
  const ctx = context2d(make("canvas", { width: SAMPLE_PX, height: SAMPLE_PX }));
  ctx.drawImage(bitmap, 0, 0, SAMPLE_PX, SAMPLE_PX);
  const { data } = ctx.getImageData(0, 0, SAMPLE_PX, SAMPLE_PX);
  let [light, dark] = [0, 0];
  for (let at = 0; at < data.length; at += 4) {
    if (data[at + 3] < MIN_VISIBLE_ALPHA) continue;
    if (Math.min(data[at], data[at + 1], data[at + 2]) > LIGHT_THRESHOLD) light++;
    else dark++;
  }
  return light > LIGHT_TO_DARK * dark;
}

/**
 * A copy of a bitmap or of a box in it, scaled down to at most so many pixels, and the scale that was used.
 * @param {ImageBitmap} whole
 * @param {number} maxPixels
 * @param {Box} [crop]
 */
export async function scaledCopy(whole, maxPixels, crop = [0, 0, whole.height, whole.width]) {
  const [top, left, bottom, right] = crop;
  const [width, height] = [right - left, bottom - top];
  const scale = Math.min(1, Math.sqrt(maxPixels / (width * height)));
  const bitmap = await createImageBitmap(whole, left, top, width, height, {
    resizeWidth: Math.ceil(width * scale),
    resizeHeight: Math.ceil(height * scale),
    resizeQuality: "medium",
  });
  return { bitmap, scale };
}

/** Decodes pictures of every type that the page opens. */
export class Decoder {
  #catalog;
  #checkSize;

  /**
   * @param {import("./pdf.js").PdfApp} app
   * @param {(width: number, height: number) => Promise<unknown>} checkSize Rejects if it is too large to decode.
   */
  constructor(app, checkSize) {
    this.#catalog = app.catalog;
    this.#checkSize = checkSize;
    this.pdfs = new PdfRenderer(app);
  }

  /**
   * A picture as an upright bitmap, and whether its ink is light. Rejects with a Problem.
   * @param {Picture} picture
   * @returns {Promise<import("../app/picture.js").DecodedPicture>}
   */
  async decode(picture) {
    const source = await this.#imageSource(picture);
    const bitmap = await createImageBitmap(source).catch(() => null);
    if (source instanceof HTMLCanvasElement) source.width = 0; // a phone has little memory for canvases
    const isOpaque = picture.type === "image/jpeg" || picture.type === PDF;
    if (bitmap) return { bitmap, lightInk: !isOpaque && hasLightInk(bitmap) };
    throw new Problem(
      `This browser cannot open “${picture.name}” as a picture. Save it as PNG or JPEG, or take a screenshot of it.`,
    );
  }

  /**
   * What `createImageBitmap` needs for a picture: a canvas for a PDF, an SVG or one that must be turned, or
   * else the file, once its size is checked.
   * @param {Picture} picture
   */
  async #imageSource(picture) {
    if (picture.type === PDF) return this.pdfs.draw(picture);
    if (picture.type === SVG) return drawSvg(picture, this.#catalog.documents);
    const { orientation, parts } = takeOrientation(picture.bytes);
    const file = new Blob(parts, { type: picture.type });
    const image = await loadImage(file);
    const { naturalWidth: width, naturalHeight: height } = image;
    if (width * height > this.#catalog.maxPixels) await this.#checkSize(width, height);
    return width && orientation in TURNS ? drawUpright(image, TURNS[orientation]) : file;
  }
}
