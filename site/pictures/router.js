// Sends a picture to the solver that it belongs to, or that the user names. One that neither can use changes nothing.

import { button } from "../app/dom.js";
import { Unreachable } from "../app/downloads.js";
import { PDF, SVG } from "../app/picture.js";
import { Interruption, Problem } from "../app/report.js";
import { tellKind } from "../app/texts.js";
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
 * @property {string[]} [findings] Those of the board reader, for gridwalk.identify.picture.
 * @property {import("../app/files.js").PictureVerdict} [verdict]
 */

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
      if (finding.verdict?.isPlain) return this.#show(finding);
      if (finding.verdict?.kind !== "none" && !finding.problem) standby ??= finding;
    }
    return this.#show(standby ?? { picture: first }); // only Maze can show a page that has no puzzle
  }

  /** @param {Picture} picture A file's only page, or the one that the user chose. */
  async turnTo(picture) {
    const finding = await this.#examine(picture);
    if (picture === this.#latest) return this.#show(finding);
  }

  /**
   * What a picture is, by the steps that gridwalk.identify.picture names. That is void if a later one has come.
   * @param {Picture} picture
   * @returns {Promise<Finding>}
   */
  async #examine(picture) {
    const { store, report } = this.#shell;
    const shown = store.current.name;
    const findings = [PDF, SVG].includes(picture.type) ? ["document"] : [];
    if ((picture.pages ?? 1) > 1) findings.push("book");
    /** @type {Finding} */
    let read = { picture };
    this.#latest = picture;
    let next = await this.#sight.identify(findings, shown);
    while (next && "step" in next && picture === this.#latest) {
      if (next.step === "board") read = await this.#read(picture);
      const found = next.step === "board" ? read.findings : await this.#take(next.step, picture);
      findings.push(...(found ?? []));
      next = found ? await this.#sight.identify(findings, shown) : null;
    }
    if (!next || "step" in next) {
      if (picture === this.#latest) this.#latest = undefined;
      return { picture };
    }
    // One with no puzzle stays with the solver on screen: Maze can mend it, and Words offers to crop it.
    if ((next.kind === "none" ? shown : next.kind) === "maze") return { picture, verdict: next };
    if (read.problem?.remedy && (shown === "maze" || findings.includes("maze")))
      read.problem.remedy.orElse = {
        label: "Solve as a maze",
        run: report.guard(() => this.toMaze(picture)),
      };
    return { ...read, verdict: next };
  }

  /**
   * The findings of a step other than reading a board. There are none if a later question came first.
   * @param {import("../app/files.js").Step} step
   * @param {Picture} picture
   */
  async #take(step, picture) {
    if (step === "survey") return this.#sight.survey(picture);
    await this.#shell.files.decode(picture); // this may ask Python, so no request may be waiting for it
    const maze = await this.#shell.solver("maze");
    if (!maze || picture !== this.#latest) return null;
    this.#stopTrying = maze.stopTrying;
    return maze.tryPicture(picture, step === "maze unless board");
  }

  /** @param {Finding} finding */
  async #show({ picture, board, problem, verdict }) {
    const { store, report } = this.#shell;
    if (problem) throw problem;
    const shown = store.current.name;
    await (board ? this.#showBoard(picture, board) : this.toMaze(picture));
    if (verdict) tellKind(report, verdict, store.current.name !== shown);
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
      if (problem instanceof Unreachable) return { picture, problem, findings: ["no board"] }; // a maze needs no networks
      throw problem;
    }
    if (!reading) return { picture };
    const { board, findings } = reading;
    if (board) return { picture, board, findings };
    const problem = new Problem(reading.refusal);
    problem.remedy = { label: "Crop", run: () => this.crop(picture, part) };
    return { picture, problem, findings };
  }

  /**
   * @param {Picture} picture
   * @param {import("./requests.js").SeenBoard} board
   */
  async #showBoard(picture, board) {
    const { store, address, report } = this.#shell;
    await address.switchTo("words");
    const { game, shortest } = store.words.state;
    report.warn("input");
    store.words.begin({
      ...NEW_BOARD,
      text: board.text,
      shape: "",
      game: board.game,
      shortest: board.game === game ? shortest : 0,
    });
    this.#sightings.add(picture, board);
  }
}
