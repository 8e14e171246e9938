// Turns mouse, touch and keys on the canvas into panning, zooming and the chosen tool's gestures.

import { ARROW_KEYS, box, onPress, press } from "../app/dom.js";
import { pitch } from "./grid.js";
import { extent, missingEnd } from "./scene.js";
import { sameLayout } from "./state.js";
import { drawCrop, markUnder, TOOLS } from "./tools.js";
import { ZOOM_STEP } from "./viewer.js";

/** @typedef {import("./page.js").MazeApp} MazeApp */

/** @type {Readonly<Record<string, string>>} */
const HELP = {
  move: "Drag S or G to move it. Drag elsewhere to pan.",
  start: "Tap where the route should start.",
  goal: "Tap where the route should end.",
  via: "Tap to add a waypoint, or to remove one.",
  wall: "Drag to draw walls.",
  erase: "Drag to erase walls.",
  crop: "Drag a box round the maze.",
};
const PAN_PX = 60;
const SLOP_PX = 4; // a press that moves less is a tap
const CURSOR_PX = { size: 18, step: 6 };
const LONG_STRIDE = 10; // the cursor's steps for one press with Shift
const WHEEL = { linePx: 16, pinchGain: 4, doublingPx: 300 }; // a touchpad's pinch comes as the wheel with Ctrl

/** The chosen tool, and what it is in the middle of. */
class Hand {
  tool = "move";
  /** @type {import("./tools.js").Gesture | undefined} */
  gesture;
  /** The keyboard's place on the maze. @type {number[] | undefined} */
  cursor;
  /** Whether the tool was chosen for the user, to give a missing end. */
  #asking = false;
  /** The puzzle's text or picture. @type {unknown} */
  #subject;
  #app;

  /** @param {MazeApp} app */
  constructor(app) {
    this.#app = app;
    this.choose("move");
    onPress(box("tools"), (name) => this.choose(name));
    app.puzzle.watch(({ picture, text }, cause) => {
      if (cause !== "draft") this.cancel();
      if (this.#subject !== (picture ?? text)) this.choose("move");
      this.#subject = picture ?? text;
    });
    app.answers.watch(() => this.#offerTool());
  }

  /** The scene to work on. There is none while an old maze waits, dimmed, for its successor. */
  get scene() {
    const { answers, puzzle, viewer } = this.#app;
    return answers.latest && sameLayout(answers.latest.state, puzzle.state) ? viewer.scene : null;
  }

  /** @param {string} name */
  choose(name) {
    this.cancel();
    this.tool = this.#app.viewer.canvas.dataset.tool = name;
    this.cursor = undefined;
    press(box("tools"), name);
    box("tool-help").textContent = HELP[name];
  }

  finish() {
    const { gesture } = this;
    this.gesture = undefined;
    gesture?.end();
    this.#offerTool();
    this.#app.viewer.redraw();
  }

  cancel() {
    if (this.gesture || this.cursor) this.#app.viewer.redraw();
    this.gesture = undefined;
    this.#app.puzzle.discard();
  }

  /** Hand the user the tool for an end that is missing, and take it back once both are there. */
  #offerTool() {
    const { scene } = this;
    if (!scene?.grid || this.gesture || !this.#app.answers.fresh) return;
    const missing = missingEnd(scene);
    if (missing || this.#asking) this.choose(missing || "move");
    this.#asking = missing !== "";
  }
}

/** @type {(a: number[], b: number[]) => number} */
const gap = (a, b) => Math.max(1, Math.hypot(a[0] - b[0], a[1] - b[1]));

/**
 * @param {MazeApp} app
 * @param {Hand} hand
 */
function mountPointers(app, hand) {
  const { viewer } = app;
  const { canvas } = viewer;
  /** Each pressed pointer's pixel. @type {Map<number, number[]>} */
  const pointers = new Map();
  /** A press that is not yet a gesture, since a second finger may make it a pinch. @type {(() => void) | undefined} */
  let pending;

  canvas.onpointerdown = (event) => {
    if (event.button === 2) return;
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, viewer.pixelAt(event));
    hand.cursor = pending = undefined;
    if (hand.gesture) hand.finish();
    const { scene } = hand;
    if (!scene || pointers.size > 1 || event.button !== 0) return;
    const place = viewer.placeAt(viewer.pixelAt(event));
    const tool = hand.tool === "move" ? markUnder(app, scene, place) : TOOLS[hand.tool];
    if (!tool) return;
    pending = () => {
      pending = undefined;
      if (hand.scene) hand.gesture = tool(app, scene, place);
    };
  };

  canvas.onpointermove = (event) => {
    const [from, to] = [pointers.get(event.pointerId), viewer.pixelAt(event)];
    if (!from || (pending && gap(from, to) < SLOP_PX * devicePixelRatio)) return;
    pointers.set(event.pointerId, to);
    pending?.();
    if (hand.gesture) {
      hand.gesture.move(viewer.placeAt(to));
      return viewer.redraw();
    }
    const other = [...pointers.values()].find((pixel) => pixel !== to);
    if (other)
      viewer.zoomBy(gap(to, other) / gap(from, other), [(from[0] + other[0]) / 2, (from[1] + other[1]) / 2]);
    viewer.pan((to[0] - from[0]) / pointers.size, (to[1] - from[1]) / pointers.size);
  };

  canvas.onpointerup = canvas.onpointercancel = (event) => {
    if (event.type === "pointerup" && hand.tool !== "move") pending?.();
    pending = undefined;
    if (pointers.delete(event.pointerId) && hand.gesture) hand.finish();
  };

  /** @param {WheelEvent} event */
  function zoomByWheel(event) {
    event.preventDefault();
    const amount =
      event.deltaY * (event.deltaMode ? WHEEL.linePx : 1) * (event.ctrlKey ? WHEEL.pinchGain : 1);
    viewer.zoomBy(2 ** (-amount / WHEEL.doublingPx), viewer.pixelAt(event));
  }
  canvas.addEventListener("wheel", zoomByWheel, { passive: false });
}

/**
 * @param {MazeApp} app
 * @param {Hand} hand
 */
function mountKeys(app, hand) {
  const { viewer } = app;
  const { canvas } = viewer;

  /**
   * Move the cursor by some squares, and keep it in view.
   * @param {import("./scene.js").Scene} scene
   * @param {number[]} direction
   * @param {number} count
   */
  function moveCursor(scene, direction, count) {
    const { grid, drawn, starts, goals } = scene;
    const onWalls = hand.tool === "wall" || hand.tool === "erase";
    const step =
      drawn || !grid ? viewer.inWorld(CURSOR_PX.step) : grid.frame.scale / (onWalls ? pitch(grid) : 1);
    const from = hand.cursor ?? (hand.tool === "goal" ? goals : starts)[0] ?? viewer.placeAt(viewer.middle);
    hand.cursor = from.map((at, axis) => {
      const room = Math.floor((direction[axis] < 0 ? at : extent(scene)[axis] - at) / step);
      return at + direction[axis] * step * Math.min(count, room);
    });
    hand.gesture?.move(hand.cursor);
    const [[px, py], [middleX, middleY]] = [viewer.pixelOf(hand.cursor), viewer.middle];
    if (px < 0 || py < 0 || px > canvas.width || py > canvas.height) viewer.pan(middleX - px, middleY - py);
    viewer.redraw();
  }

  /**
   * Use the tool at the cursor. On a picture, a stroke or a crop runs from one press to the next.
   * @param {import("./scene.js").Scene} scene
   */
  function useAtCursor(scene) {
    if (hand.gesture || hand.tool === "move") return hand.finish();
    if (!hand.cursor) return moveCursor(scene, [0, 0], 0);
    hand.gesture = TOOLS[hand.tool](app, scene, hand.cursor);
    if (!hand.gesture.draw) hand.finish();
  }

  canvas.onkeydown = (event) => {
    const { scene } = hand;
    const { key } = event;
    if (!scene || event.ctrlKey || event.metaKey || event.altKey) return;
    const arrow = ARROW_KEYS[key];
    const stride = -PAN_PX * devicePixelRatio;
    if (arrow && hand.tool === "move") viewer.pan(arrow[0] * stride, arrow[1] * stride);
    else if (arrow) moveCursor(scene, arrow, event.shiftKey ? LONG_STRIDE : 1);
    else if (key === "Enter" || key === " ") useAtCursor(scene);
    else if (key === "Escape") hand.cancel();
    else if (key === "+" || key === "=") viewer.zoomBy(ZOOM_STEP);
    else if (key === "-") viewer.zoomBy(1 / ZOOM_STEP);
    else if (key === "0") viewer.fit();
    else return;
    event.preventDefault();
  };
  canvas.onblur = () => hand.cursor && hand.cancel();
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {number[]} pixel
 */
function drawCursor(pen, [px, py]) {
  const size = CURSOR_PX.size * devicePixelRatio;
  for (const [colour, width] of Object.entries({ "#ffffff": 5, "#1c5fb8": 2 })) {
    pen.strokeStyle = colour;
    pen.lineWidth = width * devicePixelRatio;
    pen.strokeRect(px - size / 2, py - size / 2, size, size);
  }
}

/** @param {MazeApp} app */
export function mountControls(app) {
  const { puzzle, viewer } = app;
  const hand = new Hand(app);
  mountPointers(app, hand);
  mountKeys(app, hand);
  viewer.overlay = (pen, camera) => {
    const { crop } = puzzle.state.mending;
    if (crop && hand.scene) drawCrop(pen, camera, crop);
    hand.gesture?.draw?.(pen, camera);
    if (hand.cursor) drawCursor(pen, viewer.pixelOf(hand.cursor));
  };
}
