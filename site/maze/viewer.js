// The maze's canvas on screen: the scene that it shows, its camera with pan and zoom, and conversions between
// pixels and places.

import { button, context2d, find } from "../app/dom.js";
import { cameraToFit, onThemeChange, Painter, themeColours } from "./paint.js";
import { sceneSize } from "./scene.js";

/**
 * @typedef {import("./scene.js").Scene} Scene
 * @typedef {(ctx: CanvasRenderingContext2D, camera: import("./raster.js").Camera) => void} Overlay
 */

const MARGIN_PX = 18;
const MAX_CELL_PX = 160;
export const ZOOM_STEP = 1.6;

/** Draws a scene on the page's canvas, at most once a frame. */
export class Viewer {
  canvas = find("canvas", HTMLCanvasElement);
  /** @type {Readonly<Scene> | null} */
  scene = null;
  camera = { x: 0, y: 0, zoom: 1 };
  /** What the tools draw on top. @type {Overlay} */
  overlay = () => {};
  /** The changes to the scene that `vary` was given, by view. @type {Record<string, Partial<Scene>>} */
  #variations = {};
  #painter = new Painter(this.canvas);
  /** Whether the camera is to show the whole scene, until the user pans or zooms. */
  #fitted = true;
  #animationFrame = 0;

  constructor() {
    button("zoom-in").onclick = () => this.zoomBy(ZOOM_STEP);
    button("zoom-out").onclick = () => this.zoomBy(1 / ZOOM_STEP);
    button("zoom-fit").onclick = () => this.fit();
    new ResizeObserver(() => this.redraw()).observe(this.canvas);
    onThemeChange(() => this.redraw());
  }

  /**
   * Show a scene. The camera stays put unless its size is new.
   * @param {Scene | null} scene
   */
  show(scene) {
    if (scene === this.scene) return;
    if (!scene || !this.scene || String(sceneSize(scene)) !== String(sceneSize(this.scene)))
      this.#fitted = true;
    this.scene = scene;
    this.redraw();
  }

  /**
   * Show the scene with some changes, which are no part of the answer, until the same view gives others.
   * @param {"player" | "routes" | "check"} view
   * @param {Partial<Scene>} changes
   */
  overrideScene(view, changes) {
    const plain = Object.keys({ ...this.#variations[view], ...changes }).length === 0;
    this.#variations[view] = changes;
    if (!plain) this.redraw();
  }

  /** Draw before the next frame. */
  redraw() {
    this.#animationFrame ||= requestAnimationFrame(() => this.#draw());
  }

  /** Draw at once if a redraw is pending, in the time that would be spent waiting for the frame. */
  drawNow() {
    if (!this.#animationFrame) return;
    cancelAnimationFrame(this.#animationFrame);
    this.#draw();
  }

  /** Show the whole scene. */
  fit() {
    this.#fitted = true;
    this.redraw();
  }

  /**
   * Move by some pixels, but never so far that the maze leaves the middle of the canvas.
   * @param {number} dx
   * @param {number} dy
   */
  pan(dx, dy) {
    if (!this.scene) return;
    const { x, y, zoom } = this.camera;
    const [[width, height], [middleX, middleY]] = [sceneSize(this.scene), this.middle];
    /** @type {(origin: number, middle: number, size: number) => number} */
    const clamp = (origin, middle, size) => Math.max(middle - size * zoom, Math.min(middle, origin));
    this.camera = { zoom, x: clamp(x + dx, middleX, width), y: clamp(y + dy, middleY, height) };
    this.#fitted = false;
    this.redraw();
  }

  /**
   * Zoom, keeping one pixel still.
   * @param {number} factor
   * @param {number[]} [pixel]
   */
  zoomBy(factor, [px, py] = this.middle) {
    if (!this.scene) return;
    const { x, y, zoom } = this.camera;
    const min = this.#fittedCamera(this.scene).zoom;
    const max = Math.max(min, MAX_CELL_PX * devicePixelRatio);
    const next = Math.max(min / 2, Math.min(max, zoom * factor));
    this.camera = { zoom: next, x: px - ((px - x) * next) / zoom, y: py - ((py - y) * next) / zoom };
    this.pan(0, 0);
  }

  /**
   * Fill the canvas with a part of the scene.
   * @param {number[]} box Top, left, bottom and right.
   */
  zoomTo([top, left, bottom, right]) {
    const [width, height] = this.middle.map((half) => 2 * (half - MARGIN_PX * devicePixelRatio));
    this.zoomBy(Math.min(width / (right - left), height / (bottom - top)) / this.camera.zoom);
    const [px, py] = this.pixelOf([(left + right) / 2, (top + bottom) / 2]);
    this.pan(this.middle[0] - px, this.middle[1] - py);
  }

  /** The pixel in the middle of the canvas. */
  get middle() {
    return [this.canvas.width / 2, this.canvas.height / 2];
  }

  /**
   * The canvas's pixel under a pointer.
   * @param {MouseEvent} event
   */
  pixelAt({ clientX, clientY }) {
    const { left, top } = this.canvas.getBoundingClientRect();
    return [(clientX - left) * devicePixelRatio, (clientY - top) * devicePixelRatio];
  }

  /**
   * The place that a pixel shows.
   * @param {number[]} pixel
   */
  placeAt([px, py]) {
    const { x, y, zoom } = this.camera;
    return [(px - x) / zoom, (py - y) / zoom];
  }

  /**
   * The pixel that shows a place.
   * @param {number[]} place
   */
  pixelOf(place) {
    const { x, y, zoom } = this.camera;
    return [place[0] * zoom + x, place[1] * zoom + y];
  }

  /**
   * A length on screen in world units, at the present zoom.
   * @param {number} px A length in CSS pixels.
   */
  toWorldLength(px) {
    return (px * devicePixelRatio) / this.camera.zoom;
  }

  /**
   * The camera that shows the whole of a scene.
   * @param {Scene} scene
   */
  #fittedCamera(scene) {
    return cameraToFit(scene, this.canvas, MARGIN_PX * devicePixelRatio);
  }

  /** Size the canvas to its box, and paint the scene with its variations and the overlay. */
  #draw() {
    this.#animationFrame = 0;
    const { canvas, scene } = this;
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((px) =>
      Math.round(px * devicePixelRatio),
    );
    if (!scene || !width || !height) return;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    if (this.#fitted) this.camera = this.#fittedCamera(scene);
    canvas.dataset.camera = JSON.stringify(this.camera); // how a script, such as a test, finds a cell
    const varied = Object.assign({}, scene, ...Object.values(this.#variations));
    this.#painter.paint(varied, this.camera, themeColours(), devicePixelRatio);
    this.overlay(context2d(canvas), this.camera);
  }
}
