// What the page asks gridwalk.page.sight, and what comes back.

import { Client } from "../app/engine.js";

/**
 * @typedef {import("../app/picture.js").Picture} Picture
 * @typedef {number[]} Box Top, left, bottom and right, in a picture's pixels.
 * @typedef {Required<import("../words/requests.js").TileChange>} Choice
 * @typedef {{ index: number, choices: Choice[] }} Doubt What a tile was read as, and then what else it may be.
 *
 * @typedef {object} SeenBoard
 * @property {string} text
 * @property {string} game
 * @property {boolean} sure
 * @property {string[]} signature As in an answer.
 * @property {Doubt[]} doubts
 * @property {Box} place
 *
 * @typedef {{ board: SeenBoard | null, refusal: string, findings: string[] }} Reading
 * @typedef {{ read: (args: { text: string, last_game: string }) => Reading }} Requests
 */

const SURVEY_PIXELS = 500_000;
const READ_PIXELS = 4_000_000; // any phone's screenshot is read as it is
const PACKS = ["image", "words", "board-pictures"];
const LANE = "picture";

/**
 * A part of a picture, scaled down if need be, and its scale.
 * @param {ImageBitmap} whole
 * @param {number} mostPixels
 * @param {Box} [part]
 */
export async function copyOf(whole, mostPixels, part = [0, 0, whole.height, whole.width]) {
  const [top, left, bottom, right] = part;
  const [width, height] = [right - left, bottom - top];
  const scale = Math.min(1, Math.sqrt(mostPixels / (width * height)));
  const bitmap = await createImageBitmap(whole, left, top, width, height, {
    resizeWidth: Math.ceil(width * scale),
    resizeHeight: Math.ceil(height * scale),
    resizeQuality: "medium",
  });
  return { bitmap, scale };
}

/** @extends {Client<Requests>} */
export class SightClient extends Client {
  /** @type {Client<import("../app/files.js").Requests>} */
  #files;
  #app;

  /** @param {import("../app/shell.js").App} app */
  constructor(app) {
    super(app.engine, "sight");
    this.#files = new Client(app.engine, "files");
    this.#app = app;
  }

  /**
   * What a quick survey for letters finds in a picture. It fetches neither reader.
   * @param {Picture} picture
   */
  async survey(picture) {
    const { bitmap } = await copyOf((await this.#app.files.decode(picture)).bitmap, SURVEY_PIXELS);
    return this.#files.ask("survey", {}, { payload: bitmap, lane: LANE }).finally(() => bitmap.close());
  }

  /**
   * The verdict on what has been found in a picture, or else the next step to take.
   * @param {string[]} findings
   * @param {import("../app/store.js").SolverName} shown
   */
  identify(findings, shown) {
    return this.#files.ask("identify_picture", { findings, shown }, { lane: LANE });
  }

  /** End the question under way, which then gives null. */
  stop() {
    this.forget(LANE);
    this.#files.forget(LANE);
  }

  /** Begin to download all that `read` needs. */
  fetchReader() {
    return this.#app.packs.fetch(...PACKS, "networks");
  }

  /**
   * The board in a picture, or in a part of it.
   * @param {Picture} picture
   * @param {Box} [part]
   */
  async read(picture, part) {
    const { files, store } = this.#app;
    const sources = this.fetchReader();
    const text = await files.textOf(picture);
    const { bitmap, scale } = await copyOf((await files.decode(picture)).bitmap, READ_PIXELS, part);
    const how = { sources, payload: bitmap, lane: LANE };
    const reading = await this.ask("read", { text, last_game: store.words.state.game }, how).finally(() =>
      bitmap.close(),
    );
    if (!reading?.board) return reading;
    const origin = part ?? [0, 0];
    const place = reading.board.place.map((edge, side) => Math.round(origin[side % 2] + edge / scale));
    return { ...reading, board: { ...reading.board, place } };
  }
}
