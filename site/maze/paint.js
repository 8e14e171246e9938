// Paints a scene on a canvas: the picture or the walls, then the route and its ends.

import { make, penOf } from "../app/dom.js";
import { cellsOnShow, squareOf } from "./grid.js";
import { rasterise } from "./raster.js";
import { extent } from "./scene.js";

/**
 * @typedef {import("./raster.js").Camera} Camera
 * @typedef {import("./raster.js").Colours} Colours
 * @typedef {import("./scene.js").Scene} Scene
 * @typedef {CanvasRenderingContext2D} Pen
 */

/** For files, printing and pictures, whatever the theme. @type {Colours} */
export const ON_PAPER = Object.freeze({
  floor: "#ffffff",
  wall: "#000000",
  ink: "#000000",
  route: "#e0450a",
  near: "#e2f0f1",
  far: "#3f7fb5",
});

const HAIR = 0.01; // gives a tap some length, without which a canvas draws no line
const VEIL_OPACITY = 0.65; // of a search's colours, over a picture
const LEAST_ZOOM = 1e-6;
const EVEN_CELL_PX = 4; // a cell of this size or more has whole pixels, so that all look alike
const LEAST_NUMBERED_CELL = 26; // dots
const ROUTE_DOTS = { least: 2, most: 14, mostOnDrawing: 4 }; // its width
const END_DOTS = { least: 8, most: 24 }; // their radius
const CELL_SHARES = { plain: { route: 0.28, end: 0.36 }, numbered: { route: 0.12, end: 0.22 } };
const ROUTES_TO_A_SIDE = 170; // a drawing's longer side is this many times its route's width

/** A brush's wall and floor. The floor is tinted, so that what was erased can be seen. */
const BRUSHES = Object.freeze({
  onLight: { wall: "#000000", floor: "#e2f0f1" },
  onDark: { wall: "#ffffff", floor: "#12282c" },
});

/** @returns {Colours} */
export function themeColours() {
  const style = getComputedStyle(document.documentElement);
  const names = ["card", "wall", "ink", "route", "near", "far"];
  const [floor, wall, ink, route, near, far] = names.map((name) =>
    style.getPropertyValue(`--${name}`).trim(),
  );
  return { floor, wall, ink, route, near, far };
}

/** @param {() => void} listener */
export const onThemeChange = (listener) =>
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", listener);

/**
 * The camera that shows a whole scene in the middle of a canvas.
 * @param {Scene} scene
 * @param {{ width: number, height: number }} canvas
 * @param {number} margin In pixels.
 * @returns {Camera}
 */
export function fitting(scene, canvas, margin) {
  const [width, height] = extent(scene);
  const exact = Math.max(
    LEAST_ZOOM,
    Math.min((canvas.width - 2 * margin) / width, (canvas.height - 2 * margin) / height),
  );
  const zoom = exact >= EVEN_CELL_PX && !scene.drawn ? Math.floor(exact) : exact;
  return {
    zoom,
    x: Math.round((canvas.width - width * zoom) / 2),
    y: Math.round((canvas.height - height * zoom) / 2),
  };
}

/**
 * Write a number in the corner of each open cell on show that has one.
 * @param {Pen} pen
 * @param {import("./grid.js").Grid} grid
 * @param {ArrayLike<number>} numbers For each square.
 * @param {Camera} camera
 * @param {Colours} colours
 */
function paintNumbers(pen, grid, numbers, camera, colours) {
  const { x, y, zoom } = camera;
  pen.font = `${Math.min(zoom * 0.32, zoom * 0.12 + 7 * devicePixelRatio, 22 * devicePixelRatio)}px system-ui, sans-serif`;
  pen.fillStyle = colours.ink;
  pen.textAlign = "left";
  pen.textBaseline = "top";
  const [[left, right], [top, bottom]] = cellsOnShow(grid, camera, pen.canvas);
  for (let row = top; row < bottom; row++) {
    for (let col = left; col < right; col++) {
      const square = squareOf(grid, [row, col]);
      if (!grid.squares[square] || Number.isNaN(numbers[square])) continue;
      const label = String(Number(numbers[square].toPrecision(6)));
      pen.fillText(label, x + (col + 0.07) * zoom, y + (row + 0.07) * zoom, zoom * 0.86);
    }
  }
}

/**
 * Stroke a line, leaving out what is off the canvas or finer than a pixel.
 * @param {Pen} pen
 * @param {ArrayLike<number>} line
 * @param {Camera} camera
 */
export function strokeLine(pen, line, { x, y, zoom }) {
  const { width, height } = pen.canvas;
  const edge = pen.lineWidth;
  pen.lineCap = pen.lineJoin = "round";
  pen.beginPath();
  // `sides` has a bit for each edge that a point is beyond. Two points beyond the same edge have no line on show.
  for (let at = 0, lastX = 0, lastY = 0, lastSides = 15, down = false; at < line.length; at += 2) {
    const px = line[at] * zoom + x;
    const py = line[at + 1] * zoom + y;
    if (at > 0 && at < line.length - 2 && Math.abs(px - lastX) + Math.abs(py - lastY) < edge / 2) continue;
    const sides =
      +(px < -edge) | (+(px > width + edge) << 1) | (+(py < -edge) << 2) | (+(py > height + edge) << 3);
    const visible = at > 0 && !(sides & lastSides);
    if (visible && !down) pen.moveTo(lastX, lastY);
    if (visible) pen.lineTo(px, py);
    down = visible;
    lastX = px;
    lastY = py;
    lastSides = sides;
  }
  pen.stroke();
}

/** @type {(pen: Pen, camera: Camera, stroke: import("./state.js").Stroke, lightWalls: boolean) => void} */
export function paintStroke(pen, camera, { wall, radius, points }, lightWalls) {
  pen.lineWidth = 2 * radius * camera.zoom;
  pen.strokeStyle = BRUSHES[lightWalls ? "onDark" : "onLight"][wall ? "wall" : "floor"];
  const line = points.flatMap(([row, col]) => [col, row]);
  strokeLine(pen, [line[0] + HAIR, line[1], ...line], camera);
}

/**
 * A start is a solid disc with an S, a goal a ring with a G, and the closest approach a ring with a cross.
 * @type {(pen: Pen, scene: Scene, camera: Camera, colours: Colours, radius: number) => void}
 */
function paintEnds(pen, { starts, goals, closest }, { x, y, zoom }, colours, radius) {
  pen.font = `700 ${radius * 1.25}px system-ui, sans-serif`;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.lineWidth = radius / 5;
  /** @type {(letter: string, face: string, rim: string) => (place: number[]) => void} */
  const marker = (letter, face, rim) => (place) => {
    const [px, py] = [place[0] * zoom + x, place[1] * zoom + y];
    pen.beginPath();
    pen.arc(px, py, radius, 0, 2 * Math.PI);
    pen.fillStyle = face;
    pen.strokeStyle = rim;
    pen.fill();
    pen.stroke();
    pen.fillStyle = rim;
    pen.fillText(letter, px, py + radius * 0.06);
  };
  if (closest) marker("×", colours.floor, colours.ink)(closest);
  goals.forEach(marker("G", colours.floor, colours.route));
  starts.forEach(marker("S", colours.route, colours.floor));
}

/** @type {(pen: Pen, picture: import("./scene.js").Photo, camera: Camera, smooth: boolean) => void} */
function paintPicture(pen, { bitmap, lightInk, strokes, lightWalls }, camera, smooth) {
  const { x, y, zoom } = camera;
  pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
  pen.fillStyle = lightInk ? ON_PAPER.ink : ON_PAPER.floor;
  pen.fillRect(x, y, bitmap.width * zoom, bitmap.height * zoom);
  pen.imageSmoothingEnabled = smooth;
  pen.imageSmoothingQuality = "medium";
  pen.drawImage(bitmap, x, y, bitmap.width * zoom, bitmap.height * zoom);
  for (const stroke of strokes) paintStroke(pen, camera, stroke, lightWalls);
}

/**
 * The width of a drawn maze's route, in its picture's pixels. It leaves the walls of a fine maze in sight.
 * @param {Scene} scene
 */
const routeWidthOn = (scene) =>
  Math.min(Math.max(...extent(scene)) / ROUTES_TO_A_SIDE, (scene.picture?.corridor ?? Infinity) / 2);

/** Paints on one canvas, and keeps its working buffers from frame to frame. */
export class Painter {
  #layer = make("canvas");
  #image = new ImageData(1, 1);
  #pen;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#pen = penOf(canvas);
  }

  /**
   * @param {Scene} scene
   * @param {Camera} camera
   * @param {Colours} colours
   * @param {number} dot The size in pixels of the smallest thing worth drawing.
   */
  paint(scene, camera, colours, dot) {
    const pen = this.#pen;
    const { grid, picture, drawn, ruleViews } = scene;
    const { zoom } = camera;
    const inks = picture ? ON_PAPER : colours;
    const cell = zoom * (grid?.frame.scale ?? 1);
    if (picture) {
      paintPicture(pen, picture, camera, drawn || zoom < 1);
      if (picture.showWalls || scene.reached || scene.wave || scene.onRoutes) this.#veil(scene, camera);
    } else pen.putImageData(this.#pixelsOf(scene, camera, inks), 0, 0);
    const numbers = scene.rules?.heights?.each ?? grid?.weights;
    if (grid && numbers && cell >= LEAST_NUMBERED_CELL * dot) paintNumbers(pen, grid, numbers, camera, inks);
    const shares = CELL_SHARES[numbers ? "numbered" : "plain"];
    const weight = drawn ? zoom * routeWidthOn(scene) : cell * shares.route;
    const widest = drawn ? ROUTE_DOTS.mostOnDrawing : ROUTE_DOTS.most;
    pen.lineWidth = Math.max(ROUTE_DOTS.least * dot, Math.min(weight, widest * dot));
    pen.strokeStyle = inks.route;
    const easel = { pen, camera, colours: inks, cell: drawn ? 0 : cell, dot };
    for (const line of scene.besides ?? []) strokeLine(pen, line, camera);
    if (ruleViews) ruleViews.paintUnderEnds(easel, scene);
    else strokeLine(pen, scene.line, camera);
    const radius = drawn ? 0 : cell * shares.end;
    paintEnds(
      pen,
      scene,
      camera,
      inks,
      Math.max(END_DOTS.least * dot, Math.min(radius, END_DOTS.most * dot)),
    );
    ruleViews?.paintOverEnds(easel, scene);
  }

  /**
   * @param {Scene} scene
   * @param {Camera} camera
   * @param {Colours} colours
   */
  #pixelsOf(scene, camera, colours) {
    const { width, height } = this.#pen.canvas;
    if (this.#image.width !== width || this.#image.height !== height)
      this.#image = new ImageData(width, height);
    rasterise(this.#image, scene, camera, colours);
    return this.#image;
  }

  /**
   * Lay the grid over its picture.
   * @param {Scene} scene
   * @param {Camera} camera
   */
  #veil(scene, camera) {
    const [pen, layer, image] = [this.#pen, this.#layer, this.#pixelsOf(scene, camera, ON_PAPER)];
    const { width, height } = image;
    if (layer.width !== width || layer.height !== height) Object.assign(layer, { width, height });
    penOf(layer).putImageData(image, 0, 0);
    pen.globalAlpha = scene.picture?.showWalls ? 1 : VEIL_OPACITY;
    pen.drawImage(layer, 0, 0);
    pen.globalAlpha = 1;
  }
}
