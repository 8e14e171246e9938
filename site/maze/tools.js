// The tools that change a maze: Start, Goal, Via, Wall, Erase and Crop. A tool is a function that begins a
// gesture at a place; controls.js says when and where.

import { drawTool } from "./check-panels.js";
import { cellAt, centreOf, paintableAt, squareOf, storeyPitch } from "./grid.js";
import { paintStroke } from "./paint.js";
import { sceneSize } from "./scene.js";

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
 * A gesture that drafts the changes for each place that it comes to, and commits them as one step when it
 * ends.
 * @param {MazeApp} app
 * @param {number[]} first
 * @param {(place: number[]) => Partial<State> | null} changesAt
 * @returns {Gesture}
 */
function draftGesture({ puzzle }, first, changesAt) {
  /** @param {number[]} place */
  const move = (place) => {
    const changes = changesAt(place);
    if (changes) puzzle.draft(changes);
  };
  move(first);
  return { move, end: () => puzzle.commit() };
}

/**
 * The [row, column] of the picture's pixel at a place.
 * @param {number[]} place
 */
const pixelUnder = ([x, y]) => [Math.floor(y), Math.floor(x)];

/** Whether a place is beyond the scene's edges. @type {(scene: Scene, place: number[]) => boolean} */
const isOutside = (scene, place) =>
  sceneSize(scene).some((size, axis) => place[axis] < 0 || place[axis] >= size);

/**
 * Where an end put at a place would be: a cell of a text, or a pixel of a picture. Null if it cannot be there.
 * @param {Scene} scene
 * @param {number[]} place
 */
function endAt(scene, place) {
  const { grid, drawn, picture } = scene;
  if (isOutside(scene, place)) return null;
  if (drawn || !grid) return pixelUnder(place);
  const cell = cellAt(grid, place);
  if (!grid.squares[squareOf(grid, cell)]) return null;
  return picture ? pixelUnder(centreOf(grid, cell)) : cell;
}

/**
 * A picture's pins, less those that are known to have been replaced.
 * @param {MazeApp} app
 */
function livePins({ puzzle, answers: { latest } }) {
  const replaced = latest?.answer?.replacedPins?.map((index) => latest.state.pinned[index]) ?? [];
  return puzzle.state.pinned.filter((pin) => !replaced.includes(pin));
}

/**
 * The tool that puts the start or the goal on a picture, and shows the maze that it lies in. The picture is read again
 * only when the gesture is over, so a drag never waits for that. Unless the answer is sure, the end may go on what was
 * read as wall, since the reading may be wrong.
 * @type {(end: import("./state.js").End) => Tool}
 */
const pictureEndTool = (end) => (app, scene, first) => {
  const { puzzle } = app;
  const answer = app.answers.latest?.answer;
  const isOpenToDoubt = !answer?.sure || answer.all.length > 0;
  const earlier = livePins(app);
  const previous = earlier.findLast((pin) => pin.end === end);
  let last = previous?.at;
  const gesture = draftGesture(app, first, (place) => {
    const at = endAt(scene, place) ?? (isOpenToDoubt && !isOutside(scene, place) ? pixelUnder(place) : null);
    if (!at || String(at) === String(last)) return null;
    last = at;
    return { pinned: [...earlier, { end, at, isDragged: true }], focus: at };
  });
  return {
    move: gesture.move,
    end() {
      const kept = earlier.filter((pin) => answer || pin !== previous); // with no maze, there is one pair
      if (last && puzzle.isDrafting) puzzle.draft({ pinned: [...kept, { end, at: last }] });
      gesture.end();
    },
  };
};

/**
 * The tool that puts the start or the goal on a text maze or a picture.
 * @type {(end: import("./state.js").End) => Tool}
 */
const endTool = (end) => (app, scene, first) =>
  scene.picture
    ? pictureEndTool(end)(app, scene, first)
    : draftGesture(app, first, (place) => {
        const at = endAt(scene, place);
        return at && String(at) !== String(app.puzzle.state[end]) ? { [end]: at } : null;
      });

/**
 * The waypoints as they are shown or, until the answer has caught up, as the user has put them. On a picture they are
 * those of all its mazes.
 * @param {MazeApp} app
 * @param {Scene} scene
 */
function waypointsOf({ puzzle, answers }, scene) {
  if (scene.picture) return puzzle.state.waypoints ?? [];
  const shown = (scene.rules?.waypoints ?? []).map((place) => endAt(scene, place) ?? pixelUnder(place));
  return answers.fresh ? shown : (puzzle.state.waypoints ?? shown);
}

/**
 * The tool that moves one of some waypoints, or with the next index adds one.
 * @type {(waypoints: number[][], index: number) => Tool}
 */
const moveWaypointTool = (waypoints, index) => (app, scene, first) =>
  draftGesture(app, first, (place) => {
    const at = endAt(scene, place);
    const taken = [...waypoints.toSpliced(index, 1), app.puzzle.state.waypoints?.[index]];
    return at && !taken.map(String).includes(String(at))
      ? { waypoints: waypoints.toSpliced(index, 1, at), ...(scene.picture && { focus: at }) }
      : null;
  });

/** The tool that adds a waypoint, or removes the one that is there. @type {Tool} */
function toggleWaypointTool(app, scene, place) {
  const [waypoints, at] = [waypointsOf(app, scene), endAt(scene, place)];
  const reach = scene.drawn ? app.viewer.toWorldLength(WAYPOINT_PX) : (scene.grid?.frame.scale ?? 0) / 2;
  const under = waypoints.findIndex(([row, col]) => at && Math.hypot(row - at[0], col - at[1]) <= reach);
  if (under >= 0) return draftGesture(app, place, () => ({ waypoints: waypoints.toSpliced(under, 1) }));
  const { maxWaypoints } = app.catalog.rules;
  if (waypoints.length < maxWaypoints)
    return moveWaypointTool(waypoints, waypoints.length)(app, scene, place);
  app.report.toast(`There can be up to ${maxWaypoints} waypoints. Tap one to remove it.`);
  return draftGesture(app, place, () => null);
}

/**
 * The changes to the state that mend a picture. The user's ends and waypoints stay where they are on it,
 * unless a crop leaves them out.
 * @param {MazeApp} app
 * @param {import("./state.js").Mending} changes
 * @returns {Partial<State>}
 */
export function changesForMending(app, changes) {
  const [{ state }, { scene }] = [app.puzzle, app.viewer];
  const mending = { ...state.mending, ...changes };
  const [top, left, bottom, right] = mending.crop ?? [0, 0, Infinity, Infinity];
  /** @param {number[]} pin */
  const isInside = ([row, col]) => row >= top && col >= left && row < bottom && col < right;
  const shown = { start: scene?.starts[0], goal: scene?.goals[0] };
  const inCells = /** @type {const} */ (["start", "goal"]).flatMap((end) =>
    state[end] && shown[end] ? [{ end, at: pixelUnder(shown[end]) }] : [],
  );
  const pinned = [...inCells, ...livePins(app)].filter(({ at }) => isInside(at));
  return { mending, pinned, waypoints: state.waypoints?.filter(isInside) ?? null, start: null, goal: null };
}

/**
 * The squares of a text maze that a brush paints on its way between two places, with -1 where it paints none.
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
function protectedSquareTest({ starts, goals, rules }, grid) {
  const portals = rules?.signs.flatMap(({ shape, places }) => (shape === "portal" ? places : [])) ?? [];
  const marks = [...starts, ...goals, ...(rules?.waypoints ?? []), ...portals];
  const spared = new Set([-1, ...marks.map((mark) => squareOf(grid, cellAt(grid, mark)))]);
  const storeyWidth = rules && rules.storeys > 1 ? storeyPitch(grid, rules.storeys) : Infinity;
  return (square) => spared.has(square) || ((square % grid.width) + 1) % storeyWidth === 0;
}

/**
 * A gesture that sets each square of a text maze that it passes to `square`: 0 for wall, 1 for floor.
 * @type {(app: MazeApp, scene: Scene, grid: Grid, first: number[], square: number) => Gesture}
 */
function paintSquaresGesture(app, scene, grid, first, square) {
  const isProtected = protectedSquareTest(scene, grid);
  let last = first;
  return draftGesture(app, first, (place) => {
    const { edits } = app.puzzle.state;
    const fresh = squaresAlong(grid, last, place).filter(
      (at) => !isProtected(at) && (edits[at] ?? grid.squares[at]) !== square,
    );
    last = place;
    return fresh.length
      ? { edits: { ...edits, ...Object.fromEntries(fresh.map((at) => [at, square])) } }
      : null;
  });
}

/**
 * A gesture that draws one stroke of wall or floor on a picture, and adds it to the mending when it ends.
 * @type {(app: MazeApp, scene: Scene, first: number[], wall: boolean) => Gesture}
 */
function brushGesture({ puzzle, viewer }, { drawn, grid, picture }, first, wall) {
  const cells = drawn ? null : grid; // a pixel maze is painted cell by cell
  const radius = cells ? cells.frame.scale / 2 : Math.max(1, viewer.toWorldLength(BRUSH_PX));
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
    draw: (ctx, camera) => paintStroke(ctx, camera, stroke, picture?.lightWalls ?? false),
  };
}

/** The Wall tool, or with false the Erase tool. @type {(wall: boolean) => Tool} */
const paintTool = (wall) => (app, scene, first) =>
  scene.picture || !scene.grid
    ? brushGesture(app, scene, first, wall)
    : paintSquaresGesture(app, scene, scene.grid, first, wall ? 0 : 1);

/**
 * Dim everything outside a crop.
 * @param {CanvasRenderingContext2D} ctx
 * @param {import("./raster.js").Camera} camera
 * @param {number[]} crop
 */
export function drawCrop(ctx, { x, y, zoom }, [top, left, bottom, right]) {
  ctx.beginPath();
  ctx.rect(0, 0, ctx.canvas.width, ctx.canvas.height);
  ctx.rect(x + left * zoom, y + top * zoom, (right - left) * zoom, (bottom - top) * zoom);
  ctx.fillStyle = "#0008";
  ctx.fill("evenodd");
}

/** The tool that drags a box on a picture, and crops to it unless it is tiny. @type {Tool} */
function cropTool(app, scene, first) {
  let last = first;
  /** The box dragged so far, as top, left, bottom and right, within the picture. */
  const bounds = () => {
    const [xs, ys] = sceneSize(scene).map((size, axis) =>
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
      if (Math.min(bottom - top, right - left) < app.viewer.toWorldLength(GRAB_PX)) return;
      app.puzzle.edit(changesForMending(app, { crop: bounds() }));
    },
    draw: (ctx, camera) => drawCrop(ctx, camera, bounds()),
  };
}

/** The tools, by the values of their buttons. @type {Readonly<Record<string, Tool>>} */
export const TOOLS = {
  start: endTool("start"),
  goal: endTool("goal"),
  via: toggleWaypointTool,
  wall: paintTool(true),
  erase: paintTool(false),
  crop: cropTool,
  draw: drawTool,
};

/**
 * The tool that drags the end or the waypoint at a place, if one is there.
 * @param {MazeApp} app
 * @param {Scene} scene
 * @param {number[]} place
 */
export function toolForMarkerAt(app, scene, [x, y]) {
  const { starts, goals, rules, drawn, grid } = scene;
  const reach = Math.max(app.viewer.toWorldLength(GRAB_PX), drawn ? 0 : (grid?.frame.scale ?? 0) / 2);
  const waypoints = waypointsOf(app, scene);
  const places = scene.picture ? waypoints.map((at) => at.toReversed()) : (rules?.waypoints ?? []);
  const marks = [
    ...starts.map((place) => ({ place, tool: TOOLS.start })),
    ...goals.map((place) => ({ place, tool: TOOLS.goal })),
    ...places.map((place, index) => ({ place, tool: moveWaypointTool(waypoints, index) })),
  ];
  /** @param {{ place: number[] }} mark */
  const distanceTo = ({ place }) => Math.hypot(place[0] - x, place[1] - y);
  return marks.filter((mark) => distanceTo(mark) <= reach).sort((a, b) => distanceTo(a) - distanceTo(b))[0]
    ?.tool;
}
