// Sends a picture to the solver that it belongs to, or that the user names. One that neither can use changes nothing.

import { button } from "../app/dom.js";
import { Unreachable } from "../app/downloads.js";
import { Interruption, Problem } from "../app/report.js";
import { NEW_BOARD } from "../words/state.js";
import { SightClient } from "./requests.js";

/**
 * @typedef {import("./requests.js").Picture} Picture
 * @typedef {import("./requests.js").Box} Box
 * @typedef {{ board: import("./requests.js").SeenBoard } | { board: null, problem: Problem }} Outcome
 */

export class Router {
  /** The picture last given. One that is slow to read gives way to a later one. @type {Picture | undefined} */
  #latest;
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
  }

  /**
   * A board goes to Words. Anything else stays on Maze, where it can be mended, or goes there if it reads as a maze.
   * @param {Picture} picture
   */
  async open(picture) {
    const { store, packs } = this.#shell;
    const onMaze = store.maze.active;
    this.#latest = picture;
    if (onMaze) {
      packs.fetch("maze-pictures");
      const isPlainlyMaze = (await this.#asMaze(picture))?.sure; // then no time goes on looking for letters
      if (picture !== this.#latest) return;
      if (isPlainlyMaze || !(await this.#sight.glance(picture))) return this.#showMaze(picture);
    }
    const outcome = await this.#read(picture);
    if (!outcome) return;
    if (outcome.board) return this.#showBoard(picture, outcome.board);
    if (onMaze || (await this.#isMaze(picture))) return this.#showMaze(picture);
    if (picture === this.#latest) throw outcome.problem;
  }

  /**
   * @param {Picture} picture
   * @param {Box} [part]
   */
  async toWords(picture, part) {
    this.#latest = picture;
    const outcome = await this.#read(picture, part);
    if (outcome?.board) return this.#showBoard(picture, outcome.board);
    if (outcome) throw outcome.problem;
  }

  /** @param {Picture} picture */
  toMaze(picture) {
    this.#latest = picture;
    return this.#showMaze(picture);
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
  async #asMaze(picture) {
    await this.#shell.files.decode(picture); // this may ask Python, so no request may be waiting for it
    return (await this.#shell.solver("maze"))?.tryPicture(picture);
  }

  /**
   * Whether a picture with no legible board is a maze. Rows of tiles can pass for walls, so then it must be sure.
   * @param {Picture} picture
   */
  async #isMaze(picture) {
    const answer = await this.#asMaze(picture);
    if (!answer || picture !== this.#latest) return false;
    return answer.sure || !(await this.#sight.glance(picture));
  }

  /**
   * The board, or why there is none. Null if a later picture came first.
   * @param {Picture} picture
   * @param {Box} [part]
   * @returns {Promise<Outcome | null>}
   */
  async #read(picture, part) {
    let reading;
    try {
      reading = await this.#sight.read(picture, part);
    } catch (problem) {
      if (problem instanceof Interruption)
        problem.remedy = { label: "Retry", run: this.#shell.report.guard(() => this.toWords(picture, part)) };
      if (problem instanceof Unreachable) return { board: null, problem }; // a maze needs no networks
      throw problem;
    }
    if (!reading || picture !== this.#latest) return null;
    if (reading.board) return { board: reading.board };
    const problem = new Problem(reading.refusal);
    problem.remedy = { label: "Crop", run: () => this.crop(picture, part) };
    return { board: null, problem };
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

  /** @param {Picture} picture */
  async #showMaze(picture) {
    const { address, solver } = this.#shell;
    if (picture !== this.#latest) return;
    await address.switchTo("maze");
    await (await solver("maze"))?.openPicture(picture);
  }
}
