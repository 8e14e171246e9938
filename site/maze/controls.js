// Turns the mouse, touch and keys on the canvas into panning, zooming and the chosen tool's gestures.

import { ARROW_KEYS, box, onPress, setPressed } from "../app/dom.js";
import { cellPitch } from "./grid.js";
import { lacksEnds, missingEnd, sceneSize } from "./scene.js";
import { sameLayout } from "./state.js";
import { drawCrop, TOOLS, toolForMarkerAt } from "./tools.js";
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
  draw: "Drag from S to draw your route.",
};
const YIELDING_TOOLS = ["move", "start", "goal"]; // a missing end takes the place of these, and of no other
const PAN_PX = 60;
const TAP_SLOP_PX = 4; // a press that moves less is a tap
const CURSOR_PX = { size: 18, step: 6 };
const LONG_STRIDE = 10; // the cursor's steps for one press with Shift
const WHEEL = { linePx: 16, pinchGain: 4, doublingPx: 300 }; // a touchpad's pinch comes as the wheel with Ctrl

/** The chosen tool, the gesture under way, and the keyboard's cursor. */
class ToolState {
  tool = "move";
  /** @type {import("./tools.js").Gesture | undefined} */
  gesture;
  /** The keyboard's place on the maze. @type {number[] | undefined} */
  cursor;
  /** Whether the tool was chosen for the user, to give a missing end. */
  #isAskingForEnd = false;
  /** The puzzle's text or picture. @type {unknown} */
  #content;
  #app;

  /** @param {MazeApp} app */
  constructor(app) {
    this.#app = app;
    this.choose("move");
    onPress(box("tools"), (name) => {
      this.#isAskingForEnd &&= YIELDING_TOOLS.includes(name);
      this.choose(name);
    });
    app.puzzle.watch(({ picture, text }, cause) => {
      if (cause !== "draft") this.cancel();
      if (this.#content !== (picture ?? text)) this.choose("move");
      this.#content = picture ?? text;
    });
    app.answers.watch(() => this.#chooseToolForMissingEnd());
  }

  /** The scene that tools work on, or null while the one on screen is of an earlier text or reading. */
  get scene() {
    const { answers, puzzle, viewer } = this.#app;
    return answers.latest && sameLayout(answers.latest.state, puzzle.state) ? viewer.scene : null;
  }

  /**
   * Choose a tool, and show its help.
   * @param {string} name
   */
  choose(name) {
    this.cancel();
    this.tool = this.#app.viewer.canvas.dataset.tool = name;
    this.cursor = undefined;
    setPressed(box("tools"), name);
    box("tool-help").textContent = HELP[name];
  }

  /** End the gesture under way, and keep what it did. */
  finish() {
    const { gesture } = this;
    this.gesture = undefined;
    gesture?.end();
    this.#chooseToolForMissingEnd();
    this.#app.viewer.redraw();
  }

  /** End the gesture under way, and drop what it did. */
  cancel() {
    if (this.gesture || this.cursor) this.#app.viewer.redraw();
    this.gesture = undefined;
    this.#app.puzzle.discard();
  }

  /**
   * Choose the Start or the Goal tool while that end is missing. Once both are there, go on to Start if another maze on
   * the page lacks its ends, and otherwise to Move. A tool that the user chose for other work stays.
   */
  #chooseToolForMissingEnd() {
    const { scene } = this;
    const { answers } = this.#app;
    if (!scene?.grid || this.gesture || !answers.fresh) return;
    if (!YIELDING_TOOLS.includes(this.tool)) return;
    const missing = missingEnd(scene);
    const isMoreToDo = answers.latest?.answer?.all.some(({ part }) => part && lacksEnds(part));
    if (missing || this.#isAskingForEnd) this.choose(missing || (isMoreToDo ? "start" : "move"));
    this.#isAskingForEnd = missing !== "";
  }
}

/**
 * The distance between two pixels, but at least 1, so that it can be divided by.
 * @type {(a: number[], b: number[]) => number}
 */
const pinchDistance = (a, b) => Math.max(1, Math.hypot(a[0] - b[0], a[1] - b[1]));

/**
 * Make one pointer use the tool or pan, two pinch, and the wheel zoom.
 * @param {MazeApp} app
 * @param {ToolState} tools
 */
function mountPointers(app, tools) {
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
    tools.cursor = pending = undefined;
    if (tools.gesture) tools.finish();
    const { scene } = tools;
    if (!scene || pointers.size > 1 || event.button !== 0) return;
    const place = viewer.placeAt(viewer.pixelAt(event));
    const tool = tools.tool === "move" ? toolForMarkerAt(app, scene, place) : TOOLS[tools.tool];
    if (!tool) return;
    pending = () => {
      pending = undefined;
      if (tools.scene) tools.gesture = tool(app, scene, place);
    };
  };

  canvas.onpointermove = (event) => {
    const [from, to] = [pointers.get(event.pointerId), viewer.pixelAt(event)];
    if (!from || (pending && pinchDistance(from, to) < TAP_SLOP_PX * devicePixelRatio)) return;
    pointers.set(event.pointerId, to);
    pending?.();
    if (tools.gesture) {
      tools.gesture.move(viewer.placeAt(to));
      return viewer.redraw();
    }
    const other = [...pointers.values()].find((pixel) => pixel !== to);
    if (other)
      viewer.zoomBy(pinchDistance(to, other) / pinchDistance(from, other), [
        (from[0] + other[0]) / 2,
        (from[1] + other[1]) / 2,
      ]);
    viewer.pan((to[0] - from[0]) / pointers.size, (to[1] - from[1]) / pointers.size);
  };

  canvas.onpointerup = canvas.onpointercancel = (event) => {
    if (event.type === "pointerup" && tools.tool !== "move") pending?.();
    pending = undefined;
    if (pointers.delete(event.pointerId) && tools.gesture) tools.finish();
  };

  /**
   * Zoom about the pointer, by how far the wheel turned.
   * @param {WheelEvent} event
   */
  function zoomByWheel(event) {
    event.preventDefault();
    const amount =
      event.deltaY * (event.deltaMode ? WHEEL.linePx : 1) * (event.ctrlKey ? WHEEL.pinchGain : 1);
    viewer.zoomBy(2 ** (-amount / WHEEL.doublingPx), viewer.pixelAt(event));
  }
  canvas.addEventListener("wheel", zoomByWheel, { passive: false });
}

/**
 * Make the keys pan and zoom, or move a cursor and use the tool there.
 * @param {MazeApp} app
 * @param {ToolState} tools
 */
function mountKeys(app, tools) {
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
    const onWalls = tools.tool === "wall" || tools.tool === "erase";
    const step =
      drawn || !grid
        ? viewer.toWorldLength(CURSOR_PX.step)
        : grid.frame.scale / (onWalls ? cellPitch(grid) : 1);
    const from = tools.cursor ?? (tools.tool === "goal" ? goals : starts)[0] ?? viewer.placeAt(viewer.middle);
    tools.cursor = from.map((at, axis) => {
      const room = Math.floor((direction[axis] < 0 ? at : sceneSize(scene)[axis] - at) / step);
      return at + direction[axis] * step * Math.min(count, room);
    });
    tools.gesture?.move(tools.cursor);
    const [[px, py], [middleX, middleY]] = [viewer.pixelOf(tools.cursor), viewer.middle];
    if (px < 0 || py < 0 || px > canvas.width || py > canvas.height) viewer.pan(middleX - px, middleY - py);
    viewer.redraw();
  }

  /**
   * Use the tool at the cursor. On a picture, a stroke or a crop runs from one press to the next.
   * @param {import("./scene.js").Scene} scene
   */
  function useAtCursor(scene) {
    if (tools.gesture || tools.tool === "move") return tools.finish();
    if (!tools.cursor) return moveCursor(scene, [0, 0], 0);
    tools.gesture = TOOLS[tools.tool](app, scene, tools.cursor);
    if (!tools.gesture.draw) tools.finish();
  }

  canvas.onkeydown = (event) => {
    const { scene } = tools;
    const { key } = event;
    if (!scene || event.ctrlKey || event.metaKey || event.altKey) return;
    const arrow = ARROW_KEYS[key];
    const stride = -PAN_PX * devicePixelRatio;
    if (arrow && tools.tool === "move") viewer.pan(arrow[0] * stride, arrow[1] * stride);
    else if (arrow) moveCursor(scene, arrow, event.shiftKey ? LONG_STRIDE : 1);
    else if (key === "Enter" || key === " ") useAtCursor(scene);
    else if (key === "Escape") tools.cancel();
    else if (key === "+" || key === "=") viewer.zoomBy(ZOOM_STEP);
    else if (key === "-") viewer.zoomBy(1 / ZOOM_STEP);
    else if (key === "0") viewer.fit();
    else return;
    event.preventDefault();
  };
  canvas.onblur = () => tools.cursor && tools.cancel();
}

/**
 * Draw the keyboard's cursor: a blue square with a white edge.
 * @param {CanvasRenderingContext2D} ctx
 * @param {number[]} pixel
 */
function drawCursor(ctx, [px, py]) {
  const size = CURSOR_PX.size * devicePixelRatio;
  for (const [colour, width] of Object.entries({ "#ffffff": 5, "#1c5fb8": 2 })) {
    ctx.strokeStyle = colour;
    ctx.lineWidth = width * devicePixelRatio;
    ctx.strokeRect(px - size / 2, py - size / 2, size, size);
  }
}

/**
 * Mount the tool buttons, the canvas's pointer and key handlers, and the overlay that draws the crop, gesture
 * and cursor.
 * @param {MazeApp} app
 */
export function mountControls(app) {
  const { puzzle, viewer } = app;
  const tools = new ToolState(app);
  mountPointers(app, tools);
  mountKeys(app, tools);
  viewer.overlay = (ctx, camera) => {
    const { crop } = puzzle.state.mending;
    if (crop && tools.scene) drawCrop(ctx, camera, crop);
    tools.gesture?.draw?.(ctx, camera);
    if (tools.cursor) drawCursor(ctx, viewer.pixelOf(tools.cursor));
  };
}
