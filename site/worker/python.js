// The worker: passes each request to gridwalk.page and posts what comes back.

import { boot } from "./boot.js";

/**
 * @typedef {string | Uint8Array | ImageBitmap} Payload
 * @typedef {{ id: number, op: string, args: object, payload?: Payload }} Request
 * @typedef {{ runtime: import("./boot.js").Runtime, base: string, cache: RequestCache, name: string }} Start
 * @typedef {{ kind: "bytes", bytes: number }
 *   | { kind: "ready" }
 *   | { kind: "progress", stage: string, done: number }
 *   | { kind: "answer", id: number, json: string, buffers: ArrayBufferView[] }
 *   | { kind: "fault", detail: string }} Message
 */

const STRIP_PIXELS = 4_000_000;

/** @type {(message: Message, transfer?: Transferable[]) => void} */
const post = (message, transfer = []) => self.postMessage(message, { transfer });

/** @param {unknown} error */
const postFault = (error) => post({ kind: "fault", detail: String(error) });

/**
 * A decoded picture's RGBA bytes. They are read in strips, as a phone's canvas cannot hold a whole photo.
 * @param {ImageBitmap} bitmap
 */
function pixelsOf(bitmap) {
  const { width, height } = bitmap;
  const rows = Math.min(height, Math.ceil(STRIP_PIXELS / width));
  const pen = new OffscreenCanvas(width, rows).getContext("2d", { willReadFrequently: true });
  if (!pen) throw new RangeError("out of memory");
  const pixels = new Uint8Array(4 * width * height);
  pen.globalCompositeOperation = "copy";
  for (let top = 0; top < height; top += rows) {
    pen.drawImage(bitmap, 0, -top);
    pixels.set(pen.getImageData(0, 0, width, Math.min(rows, height - top)).data, 4 * width * top);
  }
  bitmap.close();
  return pixels;
}

/**
 * @param {any} session A gridwalk.page.Session.
 * @param {Request} request
 */
function answer(session, { id, op, args, payload }) {
  const size = payload instanceof ImageBitmap && { width: payload.width, height: payload.height };
  const data = payload instanceof ImageBitmap ? pixelsOf(payload) : payload;
  const reply = session.handle(op, JSON.stringify({ ...args, ...size }), data);
  /** @type {[string, Uint8Array<ArrayBuffer>[]]} */
  const [json, buffers] = reply.toJs();
  reply.destroy();
  post(
    { kind: "answer", id, json, buffers },
    buffers.map((view) => view.buffer),
  );
}

/** @param {Start} start */
async function begin({ runtime, base, cache, name }) {
  for (const file of Object.values(runtime.files)) file.url = new URL(file.url, base).href;
  // The lock is held for life. The page waits for it, and so learns when this worker has died.
  navigator.locks?.request(name, () => new Promise(() => {})).catch(() => {});
  const pyodide = await boot(runtime, cache, (bytes) => post({ kind: "bytes", bytes }));
  /** @type {(stage: string, done: number) => void} */
  const onProgress = (stage, done) => post({ kind: "progress", stage, done });
  const packs = pyodide.pyimport("gridwalk.page.packs").enable("/");
  const session = pyodide.pyimport("gridwalk.page").Session(onProgress, packs);
  self.onmessage = ({ data }) => {
    try {
      answer(session, data);
    } catch (error) {
      postFault(error);
    }
  };
  post({ kind: "ready" });
}

self.onmessage = ({ data }) => begin(data).catch(postFault);
