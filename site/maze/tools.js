// What each tool does to the maze. A tool begins a gesture at a place; controls.js says when and where.

import { cellAt, centreOf, paintableAt, squareOf } from "./grid.js";
import { paintStroke } from "./paint.js";
import { extent } from "./scene.js";

/**
 * @typedef {import("./page.js").MazeApp} MazeApp
 * @typedef {import("./scene.js").Scene} Scene
 * @typedef {import("./grid.js").Grid} Grid
 * @typedef {import("./state.js").State} State
 *
 * @typedef {object} Gesture One step for Undo. Until it ends, what it does is only a draft.
 * @property {(place: number[]) => void} move
 * @property {() => void} end
 * @property {import("./viewer.js").Overlay} [draw]
 *
 * @typedef {(app: MazeApp, scene: Scene, place: number[]) => Gesture} Tool
 */

const GRAB_PX = 22;
const BRUSH_PX = 4;
const TAP_REACH = 0.5; // how near a thin wall a tap must be, in rooms,
const DRAG_REACH = 0.22; // and a drag, which should not catch the walls that it runs past

/**
 * A gesture that changes the puzzle as it goes.
 * @param {MazeApp} app
 * @param {number[]} first
 * @param {(place: number[]) => Partial<State> | null} changesAt
 * @returns {Gesture}
 */
function live({ puzzle }, first, changesAt) {
  /** @param {number[]} place */
  const move = (place) => {
    const changes = changesAt(place);
    if (changes) puzzle.draft(changes);
  };
  move(first);
  return { move, end: () => puzzle.commit() };
}

/** @param {number[]} place */
const pixelUnder = ([x, y]) => [Math.floor(y), Math.floor(x)];

/**
 * Where an end put at a place would be: a cell of a text, or a pixel of a picture. Null if it cannot be there.
 * @param {Scene} scene
 * @param {number[]} place
 */
function endAt(scene, place) {
  const { grid, drawn, picture } = scene;
  if (!grid || extent(scene).some((size, axis) => place[axis] < 0 || place[axis] >= size)) return null;
  if (drawn) return pixelUnder(place);
  const cell = cellAt(grid, place);
  if (!grid.squares[squareOf(grid, cell)]) return null;
  return picture ? pixelUnder(centreOf(grid, cell)) : cell;
}

/** @type {(end: import("./state.js").End) => Tool} */
const placing = (end) => (app, scene, first) =>
  live(app, first, (place) => {
    const [at, { state }] = [endAt(scene, place), app.puzzle];
    if (!at || String(at) === String(scene.picture ? state.pins[end] : state[end])) return null;
    return scene.picture ? { pins: { ...state.pins, [end]: at } } : { [end]: at };
  });

/**
 * The changes that mend a picture. The user's ends stay where they are on it, unless a crop leaves them out.
 * @param {MazeApp} app
 * @param {import("./state.js").Mending} changes
 * @returns {Partial<State>}
 */
export function mended({ puzzle: { state }, viewer: { scene } }, changes) {
  const mending = { ...state.mending, ...changes };
  const [top, left, bottom, right] = mending.crop ?? [0, 0, Infinity, Infinity];
  const shown = { start: scene?.starts[0], goal: scene?.goals[0] };
  /** @type {State["pins"]} */
  const pins = {};
  for (const end of /** @type {const} */ (["start", "goal"])) {
    const pin = state.pins[end] ?? (state[end] && shown[end] && pixelUnder(shown[end]));
    if (pin && pin[0] >= top && pin[1] >= left && pin[0] < bottom && pin[1] < right) pins[end] = pin;
  }
  return { mending, pins, start: null, goal: null };
}

/**
 * The squares of a text maze between two places.
 * @param {Grid} grid
 * @param {number[]} from
 * @param {number[]} to
 */
function squaresAlong(grid, [x, y], [toX, toY]) {
  const steps = Math.ceil(4 * Math.hypot(toX - x, toY - y));
  if (steps === 0) return [paintableAt(grid, [x, y], TAP_REACH)];
  const shares = Array.from({ length: steps }, (_, step) => (step + 1) / steps);
  return shares.map((share) => paintableAt(grid, [x + (toX - x) * share, y + (toY - y) * share], DRAG_REACH));
}

/** @type {(app: MazeApp, grid: Grid, ends: number[][], first: number[], square: number) => Gesture} */
function paintSquares(app, grid, ends, first, square) {
  const spared = new Set([-1, ...ends.map((end) => squareOf(grid, cellAt(grid, end)))]);
  let last = first;
  return live(app, first, (place) => {
    const { edits } = app.puzzle.state;
    const fresh = squaresAlong(grid, last, place).filter(
      (at) => !spared.has(at) && (edits[at] ?? grid.squares[at]) !== square,
    );
    last = place;
    return fresh.length
      ? { edits: { ...edits, ...Object.fromEntries(fresh.map((at) => [at, square])) } }
      : null;
  });
}

/** @type {(app: MazeApp, scene: Scene, first: number[], wall: boolean) => Gesture} */
function brush({ puzzle, viewer }, { drawn, grid, picture }, first, wall) {
  const cells = drawn ? null : grid; // a pixel maze is painted cell by cell
  const radius = cells ? cells.frame.scale / 2 : Math.max(1, viewer.inWorld(BRUSH_PX));
  const stroke = { wall, radius, points: /** @type {number[][]} */ ([]) };
  /** @param {number[]} place */
  const move = (place) =>
    stroke.points.push((cells ? centreOf(cells, cellAt(cells, place)) : place).toReversed());
  move(first);
  move(first);
  return {
    move,
    end() {
      const { mending } = puzzle.state;
      puzzle.edit({ mending: { ...mending, strokes: [...(mending.strokes ?? []), stroke] } });
    },
    draw: (pen, camera) => paintStroke(pen, camera, stroke, picture?.lightWalls ?? false),
  };
}

/** @type {(wall: boolean) => Tool} */
const painting = (wall) => (app, scene, first) =>
  scene.picture || !scene.grid
    ? brush(app, scene, first, wall)
    : paintSquares(app, scene.grid, [...scene.starts, ...scene.goals], first, wall ? 0 : 1);

/**
 * Dim everything outside a crop.
 * @param {CanvasRenderingContext2D} pen
 * @param {import("./raster.js").Camera} camera
 * @param {number[]} crop
 */
export function drawCrop(pen, { x, y, zoom }, [top, left, bottom, right]) {
  pen.beginPath();
  pen.rect(0, 0, pen.canvas.width, pen.canvas.height);
  pen.rect(x + left * zoom, y + top * zoom, (right - left) * zoom, (bottom - top) * zoom);
  pen.fillStyle = "#0008";
  pen.fill("evenodd");
}

/** @type {Tool} */
function cropping(app, scene, first) {
  let last = first;
  const bounds = () => {
    const [xs, ys] = extent(scene).map((size, axis) =>
      [first[axis], last[axis]]
        .map((at) => Math.round(Math.max(0, Math.min(size, at))))
        .sort((a, b) => a - b),
    );
    return [ys[0], xs[0], ys[1], xs[1]];
  };
  return {
    move(place) {
      last = place;
    },
    end() {
      const [top, left, bottom, right] = bounds();
      if (Math.min(bottom - top, right - left) < app.viewer.inWorld(GRAB_PX)) return;
      app.puzzle.edit(mended(app, { crop: bounds() }));
    },
    draw: (pen, camera) => drawCrop(pen, camera, bounds()),
  };
}

/** @type {Readonly<Record<string, Tool>>} */
export const TOOLS = {
  start: placing("start"),
  goal: placing("goal"),
  wall: painting(true),
  erase: painting(false),
  crop: cropping,
};

/**
 * The tool that drags the end at a place, if one is there.
 * @param {MazeApp} app
 * @param {Scene} scene
 * @param {number[]} place
 */
export function endUnder({ viewer }, { starts, goals, drawn, grid }, [x, y]) {
  const reach = Math.max(viewer.inWorld(GRAB_PX), drawn ? 0 : (grid?.frame.scale ?? 0) / 2);
  /** @param {number[][]} ends */
  const gap = (ends) =>
    ends.reduce((least, end) => Math.min(least, Math.hypot(end[0] - x, end[1] - y)), Infinity);
  if (Math.min(gap(starts), gap(goals)) > reach) return undefined;
  return gap(starts) <= gap(goals) ? TOOLS.start : TOOLS.goal;
}
