// Files and the clipboard, in and out.

import { make } from "./dom.js";
import { Client } from "./engine.js";
import { loadPart } from "./parts.js";
import { damaged, PDF } from "./picture.js";
import { Interruption, Problem } from "./report.js";

/**
 * What an export holds, or the promise of it. Null is a question that a newer one replaced, and exports nothing.
 * @template T
 * @typedef {T | Promise<T | null>} Coming
 */

/**
 * @typedef {import("./store.js").SolverName} SolverName
 * @typedef {import("./picture.js").Picture} Picture
 *
 * As in gridwalk.identify.
 * @typedef {{ kind: SolverName | "list" | "none", sure: boolean, other: SolverName | null }} Verdict
 * @typedef {Verdict & { isPlain: boolean }} PictureVerdict
 * @typedef {"maze unless board" | "maze" | "board" | "survey"} Step
 *
 * @typedef {{
 *   decode: (args: {}) => string,
 *   is_whole: (args: {}) => boolean,
 *   check_size: (args: { width: number, height: number }) => null,
 *   identify_text: (args: { text: string, shown?: SolverName }) => Verdict,
 *   identify_picture: (args: { findings: string[], shown: SolverName }) => PictureVerdict | { step: Step },
 *   survey: (args: {}) => string[],
 * }} Requests
 */

const MAX_MEGABYTES = 160;
const SAVING_MS = 60_000; // how long a browser has to save a download
const SENT_OF_EACH_END = 25_000; // of a long text. gridwalk.identify.look looks at less

/**
 * A file's bytes, if there are some and not too many.
 * @param {File} file
 */
export async function readBytes(file) {
  if (file.size > MAX_MEGABYTES * 1e6)
    throw new Problem(`That file is over the limit of ${MAX_MEGABYTES} MB.`);
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) throw new Problem(`“${file.name}” could not be opened.`);
  if (!bytes.byteLength) throw new Problem(`“${file.name}” is empty.`);
  return bytes;
}

export class Files {
  /** @type {Client<Requests>} */
  #python;
  /** @type {{ picture: Picture, coming: Promise<import("./picture.js").Decoded> } | undefined} */
  #decoding;
  /** @type {Promise<import("../pictures/decoder.js").Decoder> | undefined} */
  #decoder;
  #opened = 0;
  #app;
  #report;

  /** @param {Omit<import("./shell.js").App, "files">} app */
  constructor(app) {
    this.#python = new Client(app.engine, "files");
    this.#app = app;
    this.#report = app.report;
  }

  /**
   * A picture as it is to be opened: a PDF at its first page. Rejects with a Problem if its file is cut short.
   * @param {Picture} picture
   * @returns {Promise<Picture>}
   */
  async check(picture) {
    const sources = this.#app.packs.fetch("image");
    const how = { sources, payload: new Uint8Array(picture.bytes), lane: `file ${++this.#opened}` };
    const [isWhole, pages] = await Promise.all([
      this.#python.ask("is_whole", {}, how),
      picture.type === PDF && (await this.#loadDecoder()).pdfs.countPages(picture),
    ]);
    if (!isWhole) throw damaged(picture);
    return pages ? { ...picture, page: 1, pages } : picture;
  }

  /**
   * A picture, upright. The latest is decoded only once, for both solvers. Rejects with a Problem.
   * @param {Picture} picture
   */
  decode(picture) {
    if (this.#decoding?.picture !== picture) {
      const coming = this.#loadDecoder().then((decoder) => decoder.decode(picture));
      this.#decoding = { picture, coming };
      coming.catch((problem) => {
        if (problem instanceof Interruption && this.#decoding?.coming === coming) this.#decoding = undefined;
      });
    }
    return this.#decoding.coming;
  }

  /**
   * The text that a PDF's page holds, or nothing.
   * @param {Picture} picture
   */
  async textOf(picture) {
    return picture.type === PDF ? (await this.#loadDecoder()).pdfs.textOf(picture).catch(() => "") : "";
  }

  #loadDecoder() {
    /** @type {(width: number, height: number) => Promise<unknown>} */
    const checkSize = (width, height) => this.#python.ask("check_size", { width, height });
    this.#decoder ??= loadPart(this.#app.catalog, "pictures").then(
      (part) => new part.Decoder(this.#app, checkSize),
    );
    return this.#decoder;
  }

  /**
   * A text file's text, or null if another file was opened meanwhile. Rejects with a Problem.
   * @param {File} file
   */
  async readText(file) {
    const turn = ++this.#opened;
    const how = { payload: new Uint8Array(await readBytes(file)), lane: `file ${turn}` };
    let text;
    try {
      text = await this.#python.ask("decode", {}, how);
    } catch (error) {
      throw error instanceof Problem ? new Problem(`“${file.name}” was not opened. ${error.message}`) : error;
    }
    if (!text?.trim()) throw new Problem(`“${file.name}” is empty.`);
    return turn === this.#opened ? text : null;
  }

  /**
   * What a text is, or null if another was asked about meanwhile.
   * @param {string} text
   * @param {SolverName} [shown] The solver on screen, which settles a tie.
   */
  identify(text, shown) {
    const isLong = text.length > 2 * SENT_OF_EACH_END;
    const sent = isLong ? `${text.slice(0, SENT_OF_EACH_END)}\n${text.slice(-SENT_OF_EACH_END)}` : text;
    return this.#python.ask("identify_text", { text: sent, shown });
  }

  /**
   * @param {string} name
   * @param {Coming<BlobPart>} content
   */
  download(name, content) {
    return this.#report.guard(async () => {
      const part = await content;
      if (part === null) return;
      const href = URL.createObjectURL(new Blob([part], { type: "application/octet-stream" }));
      make("a", { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), SAVING_MS);
    })();
  }

  /**
   * Call this within the user's tap, before any `await`: Safari allows a copy only then, but waits for its text.
   * @param {Coming<string>} content
   * @param {string} [confirmation]
   */
  copy(content, confirmation = "Copied") {
    const blob = Promise.resolve(content).then((text) =>
      text === null ? Promise.reject(new Error("replaced")) : new Blob([text], { type: "text/plain" }),
    );
    const write = async () => navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    const outcomes = Promise.allSettled([write(), blob]);
    return this.#report.guard(async () => {
      if ((await content) === null) return;
      const [{ status }] = await outcomes;
      this.#report.tell(status === "fulfilled" ? confirmation : "The browser did not allow copying.");
    })();
  }
}
