// Thumbnails of mazes to choose from: those of a text or a picture that holds several, and the examples on
// the empty screen.

import { box, button, context2d, make } from "../app/dom.js";
import { showMaze } from "./changes.js";
import { cameraToFit, onThemeChange, Painter, themeColours } from "./paint.js";
import { NO_ROUTE } from "./scene.js";
import { begin } from "./state.js";
import { describeOutcome } from "./summary.js";

/** @typedef {import("./scene.js").Scene} Scene */

const THUMBNAIL = { width: 288, height: 216 };
const MARGIN_PX = 8;

/**
 * Draw a whole scene on a small canvas, and return the canvas.
 * @type {(canvas: HTMLCanvasElement, scene: Scene) => HTMLCanvasElement}
 */
function drawThumbnail(canvas, scene) {
  new Painter(canvas).paint(scene, cameraToFit(scene, canvas, MARGIN_PX), themeColours(), 1);
  return canvas;
}

/**
 * A small canvas with one maze's region of a picture, and its route.
 * @param {import("./requests.js").PictureRegion} part
 * @param {import("./scene.js").ShownPicture} picture
 */
function drawRegionThumbnail({ box: [top, left, bottom, right], ...marks }, picture) {
  const canvas = make("canvas", THUMBNAIL);
  const [width, height] = [right - left, bottom - top];
  const zoom = Math.min(
    (THUMBNAIL.width - 2 * MARGIN_PX) / width,
    (THUMBNAIL.height - 2 * MARGIN_PX) / height,
  );
  const [x, y] = [(THUMBNAIL.width - width * zoom) / 2, (THUMBNAIL.height - height * zoom) / 2];
  const ctx = context2d(canvas);
  ctx.rect(x - MARGIN_PX, y - MARGIN_PX, width * zoom + 2 * MARGIN_PX, height * zoom + 2 * MARGIN_PX);
  ctx.clip();
  const scene = { ...NO_ROUTE, ...marks, grid: null, picture: { ...picture, showWalls: false } };
  new Painter(canvas).paint(scene, { zoom, x: x - left * zoom, y: y - top * zoom }, themeColours(), 1);
  return canvas;
}

/**
 * Mount the row of thumbnails for a text or a picture that holds several mazes.
 * @param {import("./page.js").MazeApp} app
 */
function mountMazeChoice(app) {
  const { puzzle, answers, viewer } = app;
  const overview = box("overview");

  /** Make a button for each maze, with its thumbnail and its outcome. */
  function render() {
    const hadFocus = overview.contains(document.activeElement);
    const { all = [], shown = Math.min(puzzle.state.n, all.length - 1) } = answers.latest?.answer ?? {};
    const photo = viewer.scene?.picture;
    const cards = all.map((each, n) => {
      const { scene, part } = each;
      const onclick = () => {
        if (part) viewer.zoomTo(part.box);
        if (n !== shown || !answers.fresh) showMaze(app, Math.min(puzzle.state.n, all.length - 1), n);
      };
      const thumbnail = scene
        ? drawThumbnail(make("canvas", THUMBNAIL), scene)
        : part && photo
          ? drawRegionThumbnail(part, photo)
          : "";
      return make("button", { onclick }, thumbnail, `${n + 1}: ${describeOutcome(each)}`);
    });
    const chosen = cards[shown];
    for (const card of cards) card.ariaPressed = String(card === chosen);
    overview.hidden = cards.length === 0;
    overview.replaceChildren(...cards);
    if (hadFocus) chosen?.focus();
  }

  answers.watch(({ state }) => (state.picture && puzzle.isDrafting) || render());
  onThemeChange(render);
}

/**
 * A scene from the build's JSON, with its plain lists turned back into typed arrays.
 * @param {any} scene
 * @returns {Scene}
 */
function sceneFromJson({ grid, line, ...rest }) {
  const buffers = {
    squares: Uint8Array.from(grid.squares),
    weights: grid.weights && Float32Array.from(grid.weights),
  };
  return { ...rest, ...NO_ROUTE, grid: { ...grid, ...buffers }, line: Float32Array.from(line) };
}

/**
 * Mount a button for each example on the empty screen.
 * @param {import("./page.js").MazeApp} app
 */
function mountExamples(app) {
  const { catalog, answers, downloads } = app;
  const canvases = Object.entries(catalog.mazes).map(([title, text]) => {
    const onclick = () => {
      begin(app, { text });
      button("generator-open").focus(); // this button is about to go
    };
    const canvas = make("canvas", THUMBNAIL);
    box("maze-examples").append(make("button", { onclick }, canvas, title));
    return canvas;
  });
  let drawn = false;

  /**
   * Fetch and draw the examples' thumbnails when they are first on show. If that fails, their names will do.
   */
  async function draw() {
    if (drawn || box("maze-empty").hidden) return;
    const bytes = await downloads
      .start(catalog.mazeScenes, "The examples")()
      .catch(() => null);
    if (!bytes) return;
    drawn = true;
    const scenes = JSON.parse(new TextDecoder().decode(bytes));
    for (const [n, canvas] of canvases.entries()) drawThumbnail(canvas, sceneFromJson(scenes[n]));
  }

  answers.watch(draw);
  onThemeChange(() => {
    drawn = false;
    draw();
  });
}

/**
 * Mount both sets of thumbnails.
 * @param {import("./page.js").MazeApp} app
 */
export function mountOverview(app) {
  mountMazeChoice(app);
  mountExamples(app);
}
