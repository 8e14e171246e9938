// What each tool does to the maze. A tool begins a gesture at a place; controls.js says when and where.

import { cellAt, centreOf, paintableAt, squareOf, storeyPitch } from "./grid.js";
import { paintStroke } from "./paint.js";
import { extent } from "./scene.js";
import { MOST_WAYPOINTS } from "./state.js";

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
const WAYPOINT_PX = 12; // on a drawing, a tap nearer than this to a waypoint is on it
const BRUSH_PX = 4;
const SAMPLES_PER_CELL = 4; // along a drag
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

/** @type {(scene: Scene, place: number[]) => boolean} */
const isOff = (scene, place) => extent(scene).some((size, axis) => place[axis] < 0 || place[axis] >= size);

/**
 * Where an end put at a place would be: a cell of a text, or a pixel of a picture. Null if it cannot be there.
 * @param {Scene} scene
 * @param {number[]} place
 */
function endAt(scene, place) {
  const { grid, drawn, picture } = scene;
  if (isOff(scene, place)) return null;
  if (drawn || !grid) return pixelUnder(place);
  const cell = cellAt(grid, place);
  if (!grid.squares[squareOf(grid, cell)]) return null;
  return picture ? pixelUnder(centreOf(grid, cell)) : cell;
}

/**
 * Put an end on a picture. Its reader hears of the end only when the gesture is over, so a drag never waits for it.
 * Unless the answer is sure, the end may go on what was read as wall, since the reading may be wrong.
 * @type {(end: import("./state.js").End) => Tool}
 */
const pinning = (end) => (app, scene, first) => {
  const { puzzle, answers } = app;
  const before = puzzle.state.pins[end];
  const isOpenToDoubt = !answers.latest?.answer?.sure || answers.latest.answer.all.length > 0;
  const gesture = live(app, first, (place) => {
    const at = endAt(scene, place) ?? (isOpenToDoubt && !isOff(scene, place) ? pixelUnder(place) : null);
    return at && String(at) !== String(puzzle.state.pins[end])
      ? { pins: { ...puzzle.state.pins, [end]: at } }
      : null;
  });
  return {
    move: gesture.move,
    end() {
      const { pins, mending } = puzzle.state;
      const ends = [pins[end === "start" ? "goal" : "start"], pins[end]].filter((pin) => pin !== undefined);
      if (pins[end] !== before) puzzle.draft({ mending: { ...mending, ends } });
      gesture.end();
    },
  };
};

/** @type {(end: import("./state.js").End) => Tool} */
const placing = (end) => (app, scene, first) =>
  scene.picture
    ? pinning(end)(app, scene, first)
    : live(app, first, (place) => {
        const at = endAt(scene, place);
        return at && String(at) !== String(app.puzzle.state[end]) ? { [end]: at } : null;
      });

/**
 * The waypoints as they are shown or, until the answer has caught up, as the user has put them.
 * @param {MazeApp} app
 * @param {Scene} scene
 */
function waypointsOf({ puzzle, answers }, scene) {
  const shown = (scene.rules?.waypoints ?? []).map((place) => endAt(scene, place) ?? pixelUnder(place));
  return answers.fresh ? shown : (puzzle.state.waypoints ?? shown);
}

/**
 * The tool that moves one of some waypoints, or with the next index adds one.
 * @type {(waypoints: number[][], index: number) => Tool}
 */
const movingWaypoint = (waypoints, index) => (app, scene, first) =>
  live(app, first, (place) => {
    const at = endAt(scene, place);
    const taken = [...waypoints.toSpliced(index, 1), app.puzzle.state.waypoints?.[index]];
    return at && !taken.map(String).includes(String(at))
      ? { waypoints: waypoints.toSpliced(index, 1, at) }
      : null;
  });

/**
 * Add a waypoint, or remove the one that is there.
 * @type {Tool}
 */
function togglingWaypoint(app, scene, place) {
  const [waypoints, at] = [waypointsOf(app, scene), endAt(scene, place)];
  const reach = scene.drawn ? app.viewer.inWorld(WAYPOINT_PX) : 0;
  const under = waypoints.findIndex(([row, col]) => at && Math.hypot(row - at[0], col - at[1]) <= reach);
  if (under >= 0) return live(app, place, () => ({ waypoints: waypoints.toSpliced(under, 1) }));
  if (waypoints.length < MOST_WAYPOINTS)
    return movingWaypoint(waypoints, waypoints.length)(app, scene, place);
  app.report.tell(`There can be up to ${MOST_WAYPOINTS} waypoints. Tap one to remove it.`);
  return live(app, place, () => null);
}

/**
 * The changes that mend a picture. The user's ends and waypoints stay where they are on it, unless a crop leaves them out.
 * @param {MazeApp} app
 * @param {import("./state.js").Mending} changes
 * @returns {Partial<State>}
 */
export function mended({ puzzle: { state }, viewer: { scene } }, changes) {
  const mending = { ...state.mending, ...changes };
  const [top, left, bottom, right] = mending.crop ?? [0, 0, Infinity, Infinity];
  /** @param {number[]} pin */
  const isInside = ([row, col]) => row >= top && col >= left && row < bottom && col < right;
  const shown = { start: scene?.starts[0], goal: scene?.goals[0] };
  /** @type {State["pins"]} */
  const pins = {};
  for (const end of /** @type {const} */ (["start", "goal"])) {
    const pin = state.pins[end] ?? (state[end] && shown[end] && pixelUnder(shown[end]));
    if (pin && isInside(pin)) pins[end] = pin;
  }
  mending.ends &&= mending.ends.filter(isInside);
  return { mending, pins, waypoints: state.waypoints?.filter(isInside) ?? null, start: null, goal: null };
}

/**
 * The squares of a text maze between two places.
 * @param {Grid} grid
 * @param {number[]} from
 * @param {number[]} to
 */
function squaresAlong(grid, [x, y], [toX, toY]) {
  const steps = Math.ceil(SAMPLES_PER_CELL * Math.hypot(toX - x, toY - y));
  if (steps === 0) return [paintableAt(grid, [x, y], TAP_REACH)];
  const shares = Array.from({ length: steps }, (_, step) => (step + 1) / steps);
  return shares.map((share) => paintableAt(grid, [x + (toX - x) * share, y + (toY - y) * share], DRAG_REACH));
}

/**
 * A test for the squares that no brush may change: the ends, waypoints and portals, and the gaps between storeys.
 * @type {(scene: Scene, grid: Grid) => (square: number) => boolean}
 */
function sparedIn({ starts, goals, rules }, grid) {
  const portals = rules?.portals.flatMap(({ places }) => places) ?? [];
  const marks = [...starts, ...goals, ...(rules?.waypoints ?? []), ...portals];
  const spared = new Set([-1, ...marks.map((mark) => squareOf(grid, cellAt(grid, mark)))]);
  const pitch = rules && rules.storeys > 1 ? storeyPitch(grid, rules.storeys) : Infinity;
  return (square) => spared.has(square) || ((square % grid.width) + 1) % pitch === 0;
}

/** @type {(app: MazeApp, scene: Scene, grid: Grid, first: number[], square: number) => Gesture} */
function paintSquares(app, scene, grid, first, square) {
  const isSpared = sparedIn(scene, grid);
  let last = first;
  return live(app, first, (place) => {
    const { edits } = app.puzzle.state;
    const fresh = squaresAlong(grid, last, place).filter(
      (at) => !isSpared(at) && (edits[at] ?? grid.squares[at]) !== square,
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
    : paintSquares(app, scene, scene.grid, first, wall ? 0 : 1);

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
  via: togglingWaypoint,
  wall: painting(true),
  erase: painting(false),
  crop: cropping,
};

/**
 * The tool that drags the end or the waypoint at a place, if one is there.
 * @param {MazeApp} app
 * @param {Scene} scene
 * @param {number[]} place
 */
export function markUnder(app, scene, [x, y]) {
  const { starts, goals, rules, drawn, grid } = scene;
  const reach = Math.max(app.viewer.inWorld(GRAB_PX), drawn ? 0 : (grid?.frame.scale ?? 0) / 2);
  const waypoints = waypointsOf(app, scene);
  const marks = [
    ...starts.map((place) => ({ place, tool: TOOLS.start })),
    ...goals.map((place) => ({ place, tool: TOOLS.goal })),
    ...(rules?.waypoints ?? []).map((place, index) => ({ place, tool: movingWaypoint(waypoints, index) })),
  ];
  /** @param {{ place: number[] }} mark */
  const gap = ({ place }) => Math.hypot(place[0] - x, place[1] - y);
  return marks.filter((mark) => gap(mark) <= reach).sort((a, b) => gap(a) - gap(b))[0]?.tool;
}
