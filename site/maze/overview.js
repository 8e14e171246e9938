// Mazes drawn small, to choose from: those of a text that holds several, and the examples.

import { box, button, make } from "../app/dom.js";
import { fitting, onThemeChange, Painter, themeColours } from "./paint.js";
import { NO_ROUTE } from "./scene.js";
import { begin, reread } from "./state.js";
import { lengthOf } from "./summary.js";

/** @typedef {import("./scene.js").Scene} Scene */

const SMALL = { width: 288, height: 216 };
const MARGIN_PX = 8;

/** @type {(canvas: HTMLCanvasElement, scene: Scene) => HTMLCanvasElement} */
function drawSmall(canvas, scene) {
  new Painter(canvas).paint(scene, fitting(scene, canvas, MARGIN_PX), themeColours(), 1);
  return canvas;
}

/** @param {import("./page.js").MazeApp} app */
function mountSeveral(app) {
  const { puzzle, answers } = app;
  const overview = box("overview");

  function show() {
    const hadFocus = overview.contains(document.activeElement);
    const cards = (answers.latest?.answer?.all ?? []).map((each, n) => {
      const onclick = () => n === puzzle.state.n || reread(app, { n });
      const picture = each.scene ? [drawSmall(make("canvas", SMALL), each.scene)] : [];
      return make("button", { onclick }, ...picture, `${n + 1}: ${lengthOf(each)}`);
    });
    const chosen = cards[Math.min(puzzle.state.n, cards.length - 1)];
    for (const card of cards) card.ariaPressed = String(card === chosen);
    overview.hidden = cards.length === 0;
    overview.replaceChildren(...cards);
    if (hadFocus) chosen?.focus();
  }

  answers.watch(show);
  onThemeChange(show);
}

/**
 * A scene from the build's JSON, which has plain lists for its buffers.
 * @param {any} scene
 * @returns {Scene}
 */
function revived({ grid, line, ...rest }) {
  const buffers = {
    squares: Uint8Array.from(grid.squares),
    weights: grid.weights && Float32Array.from(grid.weights),
  };
  return { ...rest, ...NO_ROUTE, grid: { ...grid, ...buffers }, line: Float32Array.from(line) };
}

/** @param {import("./page.js").MazeApp} app */
function mountExamples(app) {
  const { catalog, answers, downloads } = app;
  const canvases = Object.entries(catalog.mazes).map(([title, text]) => {
    const onclick = () => {
      begin(app, { text });
      button("generator-open").focus(); // this button is about to go
    };
    const canvas = make("canvas", SMALL);
    box("maze-examples").append(make("button", { onclick }, canvas, title));
    return canvas;
  });
  let drawn = false;

  /** The pictures are fetched when they are first on show. Without them, the names will do. */
  async function draw() {
    if (drawn || box("maze-empty").hidden) return;
    const bytes = await downloads
      .start(catalog.mazeScenes, "The examples")()
      .catch(() => null);
    if (!bytes) return;
    drawn = true;
    const scenes = JSON.parse(new TextDecoder().decode(bytes));
    for (const [n, canvas] of canvases.entries()) drawSmall(canvas, revived(scenes[n]));
  }

  answers.watch(draw);
  onThemeChange(() => {
    drawn = false;
    draw();
  });
}

/** @param {import("./page.js").MazeApp} app */
export function mountOverview(app) {
  mountSeveral(app);
  mountExamples(app);
}
