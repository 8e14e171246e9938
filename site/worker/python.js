// The worker: passes each request to gridwalk.page and posts what comes back.

import { boot } from "./boot.js";
import { Calls } from "./calls.js";
import { openChannel } from "./channel.js";

/**
 * @typedef {string | Uint8Array | ImageBitmap} Payload
 * @typedef {{ id: number, op: string, args: object, payload?: Payload }} Request
 * @typedef {{ kind: "answer", id: number, json: string, buffers: ArrayBufferView<ArrayBuffer>[] }} Answer
 * @typedef {{ kind: "bytes", bytes: number }
 *   | { kind: "ready" }
 *   | { kind: "progress", stage: string, done: number }
 *   | Answer
 *   | { kind: "fault", detail: string }} Message
 */

const STRIP_PIXELS = 4_000_000;
const SMALL_ANSWER_BYTES = 100_000;

/** @type {(message: Message, transfer?: Transferable[]) => void} */
const post = (message, transfer = []) => self.postMessage(message, { transfer });

/** What Python has written to its standard error. @type {string[]} */
const complaints = [];

/** @param {unknown} error */
const postFault = (error) => post({ kind: "fault", detail: [...complaints, error].join("\n") });

/**
 * A decoded picture's RGBA bytes. They are read in strips, as a phone's canvas cannot hold a whole photo.
 * @param {ImageBitmap} bitmap
 */
function pixelsOf(bitmap) {
  const { width, height } = bitmap;
  const rows = Math.min(height, Math.ceil(STRIP_PIXELS / width));
  const pen = new OffscreenCanvas(width, rows).getContext("2d", { willReadFrequently: true });
  if (!pen) throw new RangeError("out of memory");
  pen.globalCompositeOperation = "copy";
  /** @param {number} top */
  const strip = (top) => {
    pen.drawImage(bitmap, 0, -top);
    return new Uint8Array(pen.getImageData(0, 0, width, Math.min(rows, height - top)).data.buffer);
  };
  const pixels = rows === height ? strip(0) : new Uint8Array(4 * width * height);
  for (let top = 0; rows < height && top < height; top += rows) pixels.set(strip(top), 4 * width * top);
  bitmap.close();
  return pixels;
}

/**
 * Post an answer, and broadcast it too if it is small; the page takes whichever comes first.
 * @param {Answer} answer
 * @param {BroadcastChannel} [channel]
 */
function postAnswer(answer, channel) {
  const buffers = answer.buffers.map((view) => view.buffer);
  const bytes = buffers.reduce((sum, buffer) => sum + buffer.byteLength, answer.json.length);
  if (bytes <= SMALL_ANSWER_BYTES) channel?.postMessage(answer);
  post(answer, buffers);
}

/**
 * Open a gridwalk.page.Session. Gives the function that answers a request.
 * @param {import("./interpreter.js").Interpreter} interpreter
 * @returns {(request: Request) => Answer}
 */
function openSession(interpreter) {
  const python = new Calls(interpreter);
  /** @type {(stage: string, done: number) => void} */
  const onProgress = (stage, done) => post({ kind: "progress", stage, done });
  const packs = python.call(python.import("gridwalk.page.packs"), "enable", "/");
  const session = python.call(python.import("gridwalk.page"), "Session", onProgress, packs);

  return ({ id, op, args, payload }) => {
    const size = payload instanceof ImageBitmap && { width: payload.width, height: payload.height };
    const data = payload === undefined ? [] : [payload instanceof ImageBitmap ? pixelsOf(payload) : payload];
    const reply = python.call(session, "handle", op, JSON.stringify({ ...args, ...size }), ...data);
    /** @type {[string, Uint8Array<ArrayBuffer>[]]} */
    const [json, buffers] = python.take(reply);
    return { kind: "answer", id, json, buffers };
  };
}

/** @param {import("./boot.js").Start & { name: string }} start */
async function begin(start) {
  // The lock is held for life. The page waits for it, and so learns when this worker has died.
  navigator.locks?.request(start.name, () => new Promise(() => {})).catch(() => {});
  const events = {
    bytes: (/** @type {number} */ bytes) => post({ kind: "bytes", bytes }),
    error: (/** @type {string} */ line) => complaints.push(line),
  };
  const fetched = new Promise((resolve) => (self.onmessage = ({ data }) => resolve(data)));
  const answer = await boot(start, fetched, events, openSession);
  const channel = openChannel(start.name);
  self.onmessage = ({ data }) => {
    try {
      postAnswer(answer(data), channel);
    } catch (error) {
      postFault(error);
    }
  };
  post({ kind: "ready" });
}

self.onmessage = ({ data }) => begin(data).catch(postFault);
