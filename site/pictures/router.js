// Sends a picture to the solver that it belongs to, or that the user names. One that neither can use changes nothing.

import { button } from "../app/dom.js";
import { Unreachable } from "../app/downloads.js";
import { PDF, SVG } from "../app/picture.js";
import { Interruption, Problem } from "../app/report.js";
import { NEW_BOARD } from "../words/state.js";
import { SightClient } from "./requests.js";

/**
 * @typedef {import("./requests.js").Picture} Picture
 * @typedef {import("./requests.js").Box} Box
 *
 * @typedef {object} Finding What a picture is: a board; or why it is none; or with neither, a maze.
 * @property {Picture} picture
 * @property {import("./requests.js").SeenBoard} [board]
 * @property {Problem} [problem]
 * @property {boolean} [isPlain] Whether it plainly holds a puzzle, and is no mere page of text.
 */

/** @param {import("../maze/requests.js").Answer | null | undefined} maze */
const isSolved = (maze) => Boolean(maze?.isPlainlyMaze && maze.steps);

/**
 * Listen for the user to type, paste or return to another puzzle. A change of settings or of solver is none.
 * @param {import("../app/store.js").Store} store
 * @param {() => void} listener
 */
function onOtherPuzzle(store, listener) {
  const content = () => store.current.state.picture ?? store.current.state.text;
  let last = content();
  store.watch((cause) => {
    if (cause !== "switch" && content() !== last) listener();
    last = content();
  });
}

export class Router {
  /** The picture last given. One that is slow to read gives way to any later puzzle. @type {Picture | undefined} */
  #latest;
  #stopTrying = () => {};
  #shell;
  #sight;
  #sightings;
  #cropper;

  /**
   * @param {import("../app/intake.js").Shell} shell
   * @param {import("./sightings.js").Sightings} sightings
   * @param {import("./cropper.js").Cropper} cropper
   */
  constructor(shell, sightings, cropper) {
    this.#shell = shell;
    this.#sight = new SightClient(shell);
    this.#sightings = sightings;
    this.#cropper = cropper;
    shell.store.maze.watch(({ picture }) => {
      const onclick = picture && shell.report.guard(() => this.toWords(picture));
      Object.assign(button("as-letters"), { hidden: !picture, onclick });
    });
    onOtherPuzzle(shell.store, () => this.#giveWay());
  }

  /** Stop reading the picture last given. */
  #giveWay() {
    this.#latest = undefined;
    this.#sight.stop();
    this.#stopTrying();
  }

  /**
   * Show a file's puzzle. Of several pages that is the first which holds one, or else the very first.
   * @param {Picture} file
   */
  async open(file) {
    const { catalog, files, packs, store } = this.#shell;
    this.#latest = file;
    if (store.maze.active) packs.fetch("maze-pictures");
    else this.#sight.fetchReader();
    if (file.type !== PDF) files.decode(file).catch(() => {}); // meanwhile; a problem shows when it is awaited
    const first = await files.check(file);
    if (file !== this.#latest) return;
    const { pages = 1 } = first;
    if (pages === 1) return this.turnTo(first);
    let standby;
    for (let page = 1; page <= Math.min(pages, catalog.documents.mostTried); page++) {
      const finding = await this.#examine({ ...first, page });
      if (finding.picture !== this.#latest) return;
      if (finding.isPlain) return this.#show(finding);
      if (finding.board) standby ??= finding;
    }
    return this.#show(standby ?? { picture: first }); // only Maze can show a page that has no puzzle
  }

  /** @param {Picture} picture A file's only page, or the one that the user chose. */
  async turnTo(picture) {
    const finding = await this.#examine(picture);
    if (picture === this.#latest) return this.#show(finding);
  }

  /**
   * What a picture is, with the benefit of the doubt to the solver on screen. That is void if a later one has come.
   * @param {Picture} picture
   */
  #examine(picture) {
    this.#latest = picture;
    return this.#shell.store.maze.active ? this.#examineOnMaze(picture) : this.#examineOnWords(picture);
  }

  /**
   * Anything but a board stays on Maze, where it can be mended. Text can pass for a board, so one that is not plain
   * takes nobody away who is leafing through a book.
   * @param {Picture} picture
   * @returns {Promise<Finding>}
   */
  async #examineOnMaze(picture) {
    const isAlone = (picture.pages ?? 1) === 1;
    const maze = await this.#asMaze(picture, isAlone);
    const asMaze = { picture, isPlain: maze?.isPlainlyMaze };
    if (isSolved(maze) || (await this.#showsNoLetters(picture, maze))) return asMaze; // so none are looked for
    const finding = await this.#read(picture);
    const isBoard = finding.isPlain || (finding.board && isAlone);
    return isBoard ? finding : asMaze;
  }

  /**
   * A board stays on Words; but a PDF's or an SVG's print is clean, so there a doubtful one loses to a solved maze.
   * With no board, a plain maze goes to Maze, and one that may be a board's tiles is offered.
   * @param {Picture} picture
   * @returns {Promise<Finding>}
   */
  async #examineOnWords(picture) {
    const finding = await this.#read(picture);
    const isClean = [PDF, SVG].includes(picture.type);
    if (finding.isPlain || (finding.board && !isClean) || picture !== this.#latest) return finding;
    const maze = await this.#asMaze(picture);
    const isMaze = finding.board
      ? isSolved(maze)
      : maze && (maze.isPlainlyMaze || (await this.#showsNoLetters(picture, maze)));
    if (isMaze) return { picture, isPlain: maze?.isPlainlyMaze };
    const remedy = finding.problem?.remedy;
    if (maze && remedy)
      remedy.orElse = { label: "Solve as a maze", run: this.#shell.report.guard(() => this.toMaze(picture)) };
    return finding;
  }

  /**
   * Rows of tiles can pass for walls, so a picture that has such rows must be a sure maze.
   * @param {Picture} picture
   * @param {{ sure: boolean } | null | undefined} maze Its answer as one.
   */
  async #showsNoLetters(picture, maze) {
    return picture !== this.#latest || maze?.sure || !(await this.#sight.glance(picture));
  }

  /** @param {Finding} finding */
  async #show({ picture, board, problem }) {
    if (problem) throw problem;
    return board ? this.#showBoard(picture, board) : this.toMaze(picture);
  }

  /**
   * @param {Picture} picture
   * @param {Box} [part]
   */
  async toWords(picture, part) {
    this.#latest = picture;
    const finding = await this.#read(picture, part);
    if (picture === this.#latest && (finding.board || finding.problem)) return this.#show(finding);
  }

  /** @param {Picture} picture */
  async toMaze(picture) {
    const { address, solver } = this.#shell;
    this.#latest = picture;
    await address.switchTo("maze");
    await (await solver("maze"))?.openPicture(picture);
  }

  /**
   * Show the whole picture, and read the part that the user marks.
   * @param {Picture} picture
   * @param {Box} [part] What is marked at first.
   */
  crop(picture, part) {
    const { report } = this.#shell;
    return report.guard(() =>
      this.#cropper.show(picture, part, {
        read: report.guard((marked) => this.toWords(picture, marked)),
        asMaze: report.guard(() => this.toMaze(picture)),
      }),
    )();
  }

  /** @param {Picture} picture */
  async #asMaze(picture, unlessBoard = false) {
    await this.#shell.files.decode(picture); // this may ask Python, so no request may be waiting for it
    const maze = await this.#shell.solver("maze");
    if (!maze || picture !== this.#latest) return null;
    this.#stopTrying = maze.stopTrying;
    return maze.tryPicture(picture, unlessBoard);
  }

  /**
   * The board, or why there is none. It has neither if a later question came first.
   * @param {Picture} picture
   * @param {Box} [part]
   * @returns {Promise<Finding>}
   */
  async #read(picture, part) {
    let reading;
    try {
      reading = await this.#sight.read(picture, part);
    } catch (problem) {
      if (problem instanceof Interruption)
        problem.remedy = { label: "Retry", run: this.#shell.report.guard(() => this.toWords(picture, part)) };
      if (problem instanceof Unreachable) return { picture, problem }; // a maze needs no networks
      throw problem;
    }
    if (!reading) return { picture };
    if (reading.board) return { picture, board: reading.board, isPlain: reading.isPlainlyBoard };
    const problem = new Problem(reading.refusal);
    problem.remedy = { label: "Crop", run: () => this.crop(picture, part) };
    return { picture, problem };
  }

  /**
   * @param {Picture} picture
   * @param {import("./requests.js").SeenBoard} board
   */
  async #showBoard(picture, board) {
    const { store, address, report } = this.#shell;
    await address.switchTo("words");
    const { game, shortest } = store.words.state;
    const playing = board.game ?? game;
    report.warn("input");
    store.words.begin({
      ...NEW_BOARD,
      text: board.text,
      shape: "",
      game: playing,
      shortest: playing === game ? shortest : 0,
    });
    this.#sightings.add(picture, board);
  }
}
