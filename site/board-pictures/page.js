// The Words mode's picture reader: has gridwalk.page.sight read a letter board from a picture by OCR, and begins a
// puzzle with the board's text.

import { DownloadFailed } from "../app/downloads.js";
import { PythonClient } from "../app/engine.js";
import { hasOtherPages, originOf } from "../app/picture.js";
import { Interruption, Problem } from "../app/report.js";
import { scaledCopy } from "../pictures/decoder.js";
import { NEW_BOARD } from "../words/state.js";
import { withMargin } from "./close-ups.js";
import { mountPictureView } from "./picture-view.js";
import { PicturedPages } from "./pictured-pages.js";

/**
 * @typedef {import("../app/picture.js").Picture} Picture
 * @typedef {import("../pictures/decoder.js").Box} Box
 * @typedef {Required<import("../words/requests.js").TileChange>} TileChoice
 * @typedef {{ index: number, choices: TileChoice[] }} Doubt A tile: what it was read as, and then what else it may be.
 * @typedef {{ entry: string, others: string[], place: Box }} EntryDoubt An entry of a word search's list as it was
 *   read, or "" for print that could not be; what else it may be; and where it is in the picture.
 *
 * @typedef {object} RecognisedBoard
 * @property {string} text
 * @property {string} game
 * @property {boolean} sure
 * @property {string[]} signature Each tile's face, as in an answer.
 * @property {Doubt[]} doubts
 * @property {Box} place Where the board is in the picture.
 * @property {Box[]} [places] And each tile. A board that an earlier release stored lacks this and the rest.
 * @property {string[]} [otherGames] Those that fit it too, if its game is a guess.
 * @property {EntryDoubt[]} [entryDoubts]
 * @property {number} [turns] The quarter turns clockwise that make the picture upright.
 *
 * @typedef {{ board: RecognisedBoard | null, refusal: string, findings: string[], wantsList?: true }} OcrResult
 *   With no board,
 *   `refusal` says why.
 * @typedef {{ read: (args: { text: string, last_game: string, crop?: number[] }) => OcrResult }} Requests
 */

const MAX_OCR_PIXELS = 4_000_000; // any phone's screenshot is read unscaled
const CROP_SURROUND = 1; // of a crop's size, on each side: a word search's list is sought there too
const PACKS = ["image", "words", "word-texts", "board-pictures", "networks"];
const LIST_PACKS = ["printed-lists", "word-search"]; // only a word search needs these

/**
 * Mount the view of a board's picture, and return the reader.
 * @param {import("../pictures/page.js").PictureApp} app
 * @returns {import("../pictures/router.js").PictureReader}
 */
export function mount(app) {
  const { store, report, files, packs, address, router, cropper } = app;
  /** @type {PythonClient<Requests>} */
  const python = new PythonClient(app.engine, "sight");
  const picturedPages = new PicturedPages(app);

  /** By a built-in list's code. @type {Map<string, import("../app/engine.js").Source>} */
  const dictionaries = new Map();

  /** The source of the word list that helps to spell a printed list: the chosen one if it is built in, or English. */
  function dictionary() {
    const { list: chosen } = store.words.state;
    const code = chosen === "own" ? "en" : chosen;
    const list = app.catalog.lists[code];
    const source = dictionaries.get(code) ?? {
      slot: "spelling",
      op: "sight.unpack_list",
      payload: app.downloads.start(list, `The ${list.title} word list`),
    };
    dictionaries.set(code, source);
    return source;
  }

  /**
   * What OCR finds in a picture or a part of it, with all its places in the whole picture's pixels. Null if a later
   * request came first.
   * @param {Picture} picture
   * @param {Box} [crop]
   * @param {boolean} [withList] Whether to send a word list unasked, as when it is downloaded anyway.
   * @returns {Promise<OcrResult | null>}
   */
  async function recognise(picture, crop, withList = store.words.active && store.words.state.list !== "own") {
    const code = [...packs.fetch(...PACKS), ...packs.fetchIfOnDevice(...LIST_PACKS)];
    const sources = [...code, ...(withList ? [dictionary()] : [])];
    const text = await files.pdfText(picture);
    const whole = (await files.decode(picture)).bitmap;
    const sent = crop && withMargin(crop, whole, CROP_SURROUND);
    const origin = sent ?? [0, 0];
    const { bitmap, scale } = await scaledCopy(whole, MAX_OCR_PIXELS, sent);
    if (!router.isWanted(picture)) {
      bitmap.close();
      return null; // asking would end a later picture's request
    }
    const inCopy = crop?.map((edge, side) => (edge - origin[side % 2]) * scale);
    const result = await python
      .ask("read", { text, last_game: store.words.state.game, crop: inCopy }, { sources, payload: bitmap })
      .finally(() => bitmap.close());
    if (result?.wantsList) return recognise(picture, crop, true);
    if (!result?.board) return result;
    /** @param {Box} box */
    const inWhole = (box) => box.map((edge, side) => Math.round(origin[side % 2] + edge / scale));
    const { place, places, entryDoubts } = result.board;
    const moved = {
      place: inWhole(place),
      places: places?.map(inWhole),
      entryDoubts: entryDoubts?.map((doubt) => ({ ...doubt, place: inWhole(doubt.place) })),
    };
    return { ...result, board: { ...result.board, ...moved } };
  }

  /**
   * Begin a puzzle with a page's board, as the user left it or else as it was read, and remember the page.
   * @param {import("./pictured-pages.js").PicturedPage} pictured
   */
  async function openPage(pictured) {
    await address.switchTo("words");
    await picturedPages.put(pictured);
    if (hasOtherPages(pictured.picture)) await picturedPages.saved; // a reload must not lose its place
    const { game, shortest } = store.words.state;
    const { text, game: boardGame } = pictured.board ?? { text: "", game };
    const asRead = { text, shape: "", game: boardGame, shortest: boardGame === game ? shortest : 0 };
    report.setProblem("input");
    store.words.begin({ ...NEW_BOARD, ...asRead, ...pictured.work }, originOf(pictured.picture));
  }

  /**
   * Show a whole picture, with a box marked on it if one is given, and read the part that the user then marks.
   * @type {(picture: Picture, marked?: Box) => Promise<void>}
   */
  const askForCrop = report.guard((picture, marked) =>
    cropper.show(picture, marked, {
      title: "Drag a box round the board",
      onCrop: report.guard((crop) => router.openIn("words", picture, crop)),
      alternative: { label: "Solve as a maze", run: report.guard(() => router.openIn("maze", picture)) },
    }),
  );

  /**
   * The attempt to read a board from a picture or a part of it: the way to open the board, or a Problem that
   * offers a crop. A whole page of a document opens even with no board. Null if a later request came first.
   * @type {import("../pictures/router.js").PictureReader["read"]}
   */
  async function read(picture, crop) {
    const earlier = crop ? undefined : await picturedPages.get(originOf(picture));
    if (earlier?.work)
      return {
        findings: [earlier.board ? "board" : "no board"],
        open: () => openPage({ ...earlier, picture }),
      };
    let result;
    try {
      result = await recognise(picture, crop);
    } catch (problem) {
      if (problem instanceof Interruption)
        problem.remedy = { label: "Retry", run: report.guard(() => router.openIn("words", picture, crop)) };
      // Without the OCR networks, another mode may still read the picture.
      if (problem instanceof DownloadFailed) return { problem, findings: ["no board"] };
      throw problem;
    }
    if (!result) return null;
    const { board, findings } = result;
    const open = () => openPage({ picture, board, checked: [] });
    if (board) return { findings, open };
    const problem = new Problem(result.refusal);
    problem.remedy = { label: "Crop", run: () => askForCrop(picture, crop) };
    return { problem, findings, open: hasOtherPages(picture) && !crop ? open : undefined };
  }

  app.onceShown("words", (views) => mountPictureView(app, views, picturedPages, askForCrop));
  return {
    steps: ["board"],
    examine: (picture) => read(picture),
    read,
    async correctionsOf(picture) {
      const { board, work } = (await picturedPages.get(originOf(picture))) ?? {};
      if (!board || !work) return undefined;
      return { board: { asRead: board.text, place: board.place, text: work.text, listed: work.listed } };
    },
    prefetch: () => packs.fetch(...PACKS),
    stop: () => python.forget("read"),
  };
}
