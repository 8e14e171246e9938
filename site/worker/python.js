// The Web Worker that runs Python. The page's first message says how to start, and its second brings the files
// that the page has fetched. Each later one is a request, which goes to gridwalk.page; the answer is posted back.

import { boot } from "./boot.js";
import { CApi } from "./c-api.js";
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

const MAX_CANVAS_PIXELS = 4_000_000; // a phone's canvas cannot hold a whole photo
const MAX_BROADCAST_BYTES = 100_000; // a broadcast copies its buffers, where a message transfers them

/** @type {(message: Message, transfer?: Transferable[]) => void} */
const post = (message, transfer = []) => self.postMessage(message, { transfer });

/** What Python has written to its standard error. @type {string[]} */
const stderrLines = [];

/**
 * Tell the page that this worker has failed, with the error and all that Python wrote to its standard error.
 * @param {unknown} error
 */
const postFault = (error) => post({ kind: "fault", detail: [...stderrLines, error].join("\n") });

/**
 * A decoded picture's RGBA bytes, read through a canvas in horizontal strips. The bitmap is then closed.
 * @param {ImageBitmap} bitmap
 */
function readPixels(bitmap) {
  const { width, height } = bitmap;
  const rows = Math.min(height, Math.ceil(MAX_CANVAS_PIXELS / width));
  const context = new OffscreenCanvas(width, rows).getContext("2d", { willReadFrequently: true });
  if (!context) throw new RangeError("out of memory");
  context.globalCompositeOperation = "copy";
  /** @param {number} top */
  const readStrip = (top) => {
    context.drawImage(bitmap, 0, -top);
    return new Uint8Array(context.getImageData(0, 0, width, Math.min(rows, height - top)).data.buffer);
  };
  const pixels = rows === height ? readStrip(0) : new Uint8Array(4 * width * height);
  for (let top = 0; rows < height && top < height; top += rows) pixels.set(readStrip(top), 4 * width * top);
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
  if (bytes <= MAX_BROADCAST_BYTES) channel?.postMessage(answer);
  post(answer, buffers);
}

/**
 * Open a gridwalk.page.Session. Returns the function that answers a request.
 * @param {import("./interpreter.js").Interpreter} interpreter
 * @returns {(request: Request) => Answer}
 */
function openSession(interpreter) {
  const python = new CApi(interpreter);
  /** @type {(stage: string, done: number) => void} */
  const onProgress = (stage, done) => post({ kind: "progress", stage, done });
  const packs = python.call(python.import("gridwalk.page.packs"), "enable", "/");
  const session = python.call(python.import("gridwalk.page"), "Session", onProgress, packs);

  return ({ id, op, args, payload }) => {
    const size = payload instanceof ImageBitmap && { width: payload.width, height: payload.height };
    const data =
      payload === undefined ? [] : [payload instanceof ImageBitmap ? readPixels(payload) : payload];
    const reply = python.call(session, "handle", op, JSON.stringify({ ...args, ...size }), ...data);
    /** @type {[string, Uint8Array<ArrayBuffer>[]]} */
    const [json, buffers] = python.takeValue(reply);
    return { kind: "answer", id, json, buffers };
  };
}

/**
 * Start Python, tell the page that it is ready, and answer requests from then on.
 * @param {import("./boot.js").BootOptions & { name: string }} options `name` is that of this worker's Web Lock
 *   and of its broadcast channel.
 */
async function serveRequests(options) {
  // The lock is held for life. The page waits for it, and so learns when this worker has died.
  navigator.locks?.request(options.name, () => new Promise(() => {})).catch(() => {});
  const listeners = {
    onBytes: (/** @type {number} */ bytes) => post({ kind: "bytes", bytes }),
    onStderr: (/** @type {string} */ line) => stderrLines.push(line),
  };
  const fetched = new Promise((resolve) => (self.onmessage = ({ data }) => resolve(data)));
  const answer = await boot(options, fetched, listeners, openSession);
  const channel = openChannel(options.name);
  self.onmessage = ({ data }) => {
    try {
      postAnswer(answer(data), channel);
    } catch (error) {
      postFault(error);
    }
  };
  post({ kind: "ready" });
}

self.onmessage = ({ data }) => serveRequests(data).catch(postFault);
