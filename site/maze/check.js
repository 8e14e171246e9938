// The panel "Check a route": the user's own route, typed or drawn, with Python's verdict and its line on the maze.
// The route is a text in the puzzle's state, so Undo, the link and the device's storage all hold it.

import { box, button, find } from "../app/dom.js";
import { Problem } from "../app/report.js";
import { onTyping, showText } from "../app/text-box.js";
import { cellAt, centreOf } from "./grid.js";
import { strokeLine } from "./paint.js";
import { sameLayout } from "./state.js";

/**
 * @typedef {import("./page.js").MazeApp} MazeApp
 * @typedef {import("./requests.js").Verdict} Verdict
 */

const HINT = "Paste moves or positions, or draw on the maze.";
const TOUCH_REACH = 0.48; // of a cell, from its middle: so a finger can cut a corner, and go diagonally
const LINE = { share: 0.2, minPx: 2, maxPx: 10 }; // its width, as a share of a cell and in CSS pixels
const MARK = { share: 0.26, minPx: 7, maxPx: 18 }; // the radius of the cross, and of the gap left for an end

/**
 * A size on the canvas, in its pixels: a share of a cell, within limits.
 * @type {(size: typeof LINE, cell: number) => number}
 */
const sizeOf = ({ share, minPx, maxPx }, cell) =>
  Math.max(minPx * devicePixelRatio, Math.min(share * cell, maxPx * devicePixelRatio));

/**
 * Paint the legal part of the user's route, with a dot at its head, and a cross where it goes wrong.
 * @type {(ctx: CanvasRenderingContext2D, viewer: MazeApp["viewer"], verdict: Verdict) => void}
 */
function paintAttempt(ctx, viewer, { line, leaps, wrong, legal, refused }) {
  const { scene, camera } = viewer;
  if (!scene?.grid) return;
  const style = getComputedStyle(viewer.canvas);
  const [own, trouble, floor] = ["--focus", "--trouble", "--card"].map((name) =>
    style.getPropertyValue(name),
  );
  const [width, radius] = [LINE, MARK].map((size) =>
    sizeOf(size, camera.zoom * (scene.grid?.frame.scale ?? 1)),
  );
  /** Add a circle to the path. @type {(pixel: number[], size: number) => void} */
  const circle = ([px, py], size) => {
    ctx.moveTo(px + size, py);
    ctx.arc(px, py, size, 0, 2 * Math.PI);
  };

  ctx.save();
  ctx.beginPath();
  ctx.rect(0, 0, ctx.canvas.width, ctx.canvas.height);
  for (const end of [...scene.starts, ...scene.goals]) circle(viewer.pixelOf(end), radius);
  ctx.clip("evenodd"); // the letters on the ends stay in sight
  ctx.strokeStyle = ctx.fillStyle = own;
  ctx.lineWidth = width;
  for (const [at, first] of [0, ...leaps].entries())
    strokeLine(ctx, line.subarray(2 * first, 2 * (leaps[at] ?? line.length)), camera);
  ctx.lineWidth = width / 2;
  ctx.setLineDash([width / 2, 2 * width]); // a step that leaps: by a portal, to a storey or round an edge
  for (const point of leaps) strokeLine(ctx, line.subarray(2 * point - 2, 2 * point + 2), camera);
  ctx.beginPath();
  if (!legal && line.length) circle(viewer.pixelOf([...line.subarray(-2)]), width);
  ctx.fill();
  ctx.restore();

  const head = [...line.subarray(-2)];
  const place = wrong && centreOf(scene.grid, wrong);
  if (!place || (!refused && Math.hypot(place[0] - head[0], place[1] - head[1]) < scene.grid.frame.scale / 2))
    return;
  const edges = [ctx.canvas.width, ctx.canvas.height]; // a step out of the maze may end beyond the canvas
  const isBesideHead = Math.hypot(place[0] - head[0], place[1] - head[1]) < 1.5 * scene.grid.frame.scale;
  const isInView = viewer.pixelOf(place).every((px, axis) => px > radius && px < edges[axis] - radius);
  const isOnWall = isBesideHead && (scene.grid.thin || !isInView);
  const [px, py] = viewer.pixelOf(isOnWall ? place.map((at, axis) => (at + head[axis]) / 2) : place);
  ctx.save();
  Object.assign(ctx, { fillStyle: trouble, strokeStyle: floor, lineWidth: radius / 4, lineCap: "round" });
  ctx.beginPath();
  circle([px, py], radius);
  ctx.fill();
  for (const arm of [radius * 0.4, radius * -0.4]) {
    ctx.moveTo(px - arm, py - Math.abs(arm));
    ctx.lineTo(px + arm, py + Math.abs(arm));
  }
  ctx.stroke();
  ctx.restore();
}

/** The panel's controls, and the verdict that is on show. */
class CheckPanel {
  /** @type {Verdict | null} */
  #verdict = null;
  /** Settles once every cell that a finger has touched has been answered, and its stroke is stored. */
  #drawing = Promise.resolve();
  #panel = find("check", HTMLDetailsElement);
  #textBox = find("check-text", HTMLTextAreaElement);
  #app;
  #attemptKey;

  /**
   * @param {MazeApp} app
   * @param {() => number} attemptKey Gives the key in `State.attempts` of the maze on show.
   */
  constructor(app, attemptKey) {
    this.#attemptKey = attemptKey;
    this.#app = app;
    const { puzzle, answers, viewer } = app;
    const { overlay } = viewer;
    viewer.overlay = (ctx, camera) => {
      if (this.#verdict) paintAttempt(ctx, viewer, this.#verdict);
      overlay(ctx, camera);
    };
    if (this.#textBox.value) this.#store(this.#textBox.value); // typed before this code came
    onTyping(this.#textBox, (text, undoGroup) => this.#store(text, undoGroup));
    button("check-clear").onclick = () => this.#store("");
    button("check-draw").onclick = () => {
      button("draw").click();
      viewer.canvas.scrollIntoView({ block: "center" });
      viewer.canvas.focus({ preventScroll: true });
    };
    puzzle.watch((state) => {
      showText(this.#textBox, this.#route);
      if (answers.latest && !sameLayout(answers.latest.state, state)) this.#show(null, "");
    });
    // A stroke by keyboard is dropped by Escape or by leaving the canvas, and its line must go too.
    const dropStroke = () => this.#drawing.then(() => this.#check());
    viewer.canvas.addEventListener("keyup", ({ key }) => key === "Escape" && dropStroke());
    viewer.canvas.addEventListener("blur", dropStroke);
    answers.watch(() => this.#check());
    this.#panel.addEventListener("toggle", () => this.#check());
    this.#check();
  }

  /** The user's route in the maze on show. */
  get #route() {
    return this.#app.puzzle.state.attempts[this.#attemptKey()] ?? "";
  }

  /**
   * Make a text the user's route in the maze on show.
   * @param {string} text
   * @param {unknown} [undoGroup]
   */
  #store(text, undoGroup) {
    const { puzzle } = this.#app;
    const { [this.#attemptKey()]: _, ...others } = puzzle.state.attempts;
    puzzle.edit({ attempts: text ? { ...others, [this.#attemptKey()]: text } : others }, undoGroup);
  }

  /**
   * Put a verdict on the maze, and some words in the panel and, while drawing, under the maze.
   * @param {Verdict | null} verdict
   * @param {string} words
   * @param {boolean} [isTrouble]
   */
  #show(verdict, words, isTrouble = verdict?.refused) {
    this.#verdict = verdict;
    box("check-verdict").textContent = words || HINT;
    box("check-verdict").className = isTrouble ? "trouble" : words ? "" : "quiet";
    if (words && this.#app.viewer.canvas.dataset.tool === "draw") box("tool-help").textContent = words;
    this.#app.viewer.redraw();
  }

  /** Offer the Draw tool while the panel is open, and check the route as it stands. */
  async #check() {
    const { python, answers, viewer } = this.#app;
    const isOpen = this.#panel.open && !this.#panel.hidden;
    python.forget("check");
    showText(this.#textBox, this.#route);
    button("draw").hidden = !isOpen;
    button("check-clear").disabled = !this.#route;
    if (!isOpen && viewer.canvas.dataset.tool === "draw") box("tools").querySelector("button")?.click();
    if (!isOpen || !this.#route.trim()) return this.#show(null, "");
    if (!answers.fresh) return;
    try {
      const verdict = await python.askAboutMaze("check", { route: this.#route, touched: [] });
      if (verdict) this.#show(verdict, verdict.message);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      this.#show(null, error.message, true);
    }
  }

  /**
   * A stroke of the Draw tool. Python carries the route on through each cell that is touched, so every rule applies.
   * The stroke is stored when it ends, as one step for Undo.
   * @param {import("./scene.js").Scene} scene
   * @param {number[]} first
   * @returns {import("./tools.js").Gesture}
   */
  stroke({ grid }, first) {
    const { puzzle, python, report } = this.#app;
    /** The cells that Python has yet to be told of. @type {number[][]} */
    const touched = [];
    /** The route so far, once the stroke before is stored. @type {string | undefined} */
    let route;
    let [lastCell, hasFailed, begunOn] = ["", false, puzzle.state];
    /** @param {() => Promise<void> | void} work */
    const enqueue = (work) => {
      this.#drawing = this.#drawing.then(report.guard(async () => work()));
    };

    const sendTouched = async () => {
      if (route === undefined || hasFailed || !touched.length) return;
      try {
        const verdict = await python.askAboutMaze("check", { route, touched: touched.splice(0) }, "draw");
        if (!verdict || puzzle.state !== begunOn) return;
        route = verdict.route;
        this.#show(verdict, route && verdict.message);
      } catch (error) {
        if (!(error instanceof Problem)) throw error;
        hasFailed = true;
        report.toast(error.message);
      }
    };

    /** @type {(place: number[], reach?: number) => void} */
    const move = (place, reach = TOUCH_REACH) => {
      if (!grid) return;
      const cell = cellAt(grid, place);
      const [x, y] = centreOf(grid, cell);
      if (String(cell) === lastCell || Math.hypot(place[0] - x, place[1] - y) > reach * grid.frame.scale)
        return;
      lastCell = String(cell);
      touched.push(cell);
      enqueue(sendTouched);
    };

    enqueue(() => {
      [route, begunOn] = [this.#route, puzzle.state];
    });
    move(first, Infinity);
    return {
      move: (place) => move(place),
      end: () =>
        enqueue(() => {
          if (route !== undefined && puzzle.state === begunOn) this.#store(route);
        }),
      draw() {}, // so that, by keyboard, a stroke runs from one press of Enter to the next
    };
  }
}

/**
 * Mount the panel, and return the Draw tool.
 * @param {MazeApp} app
 * @param {() => number} attemptKey Gives the key in `State.attempts` of the maze on show.
 * @returns {import("./tools.js").Tool}
 */
export function mountCheck(app, attemptKey) {
  const panel = new CheckPanel(app, attemptKey);
  return (_, scene, place) => panel.stroke(scene, place);
}
