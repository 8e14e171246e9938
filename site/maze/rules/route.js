// A route under rules, drawn so that it can be followed: it keeps right where it doubles back, its leaps are
// dotted arcs, and its stops are numbered.

import { strokeLine } from "../paint.js";
import { circle, fillWithRim, stamp, writeLabel } from "./stamps.js";

/**
 * @typedef {import("./types.js").PaintContext} PaintContext
 * @typedef {import("./index.js").Layer} Layer
 */

const LANE = { offset: 0.15, width: 0.11, minCell: 12 }; // the first two in cells, the last in dots
const U_TURN = -0.9; // the cosine of a turn that is too sharp to mitre
const ARC_RISE = 0.22; // of a leap's length
const AHEAD = 0.2; // the opacity of the part that has yet to be walked
const POINTER_EVERY = 3; // steps
const POINTER_SIZE = 1.35; // of the line's width

const POINTER = new Path2D("M1 0L-.8 .95L-.4 0L-.8 -.95z");
const DISC = new Path2D(circle(1));
const BREACH = new Path2D(
  "M0 -.9L.24 -.46L.74 -.66L.52 -.16L.92 .14L.44 .32L.5 .84L.04 .52L-.36 .88L-.4 .36L-.92 .24L-.52 -.1L-.76 -.58L-.24 -.46z",
);

/**
 * The x and y of a line's point, by its index.
 * @type {(line: Float32Array, point: number) => number[]}
 */
const placeAt = (line, point) => [line[2 * point], line[2 * point + 1]];

/**
 * A line moved to its own right, so that the way out and the way back lie side by side.
 * @param {Float32Array} line
 * @param {number} offset
 */
function offsetRight(line, offset) {
  /** @param {number} at */
  const normalFrom = (at) => {
    const [dx, dy] = [line[at + 2] - line[at], line[at + 3] - line[at + 1]];
    return [-dy / Math.hypot(dx, dy), dx / Math.hypot(dx, dy)];
  };
  const moved = [];
  for (let at = 0; at < line.length && line.length > 2; at += 2) {
    const [before, after] = [normalFrom(Math.max(0, at - 2)), normalFrom(Math.min(line.length - 4, at))];
    const cosine = before[0] * after[0] + before[1] * after[1];
    const mitre = before.map((part, axis) => (part + after[axis]) / (1 + cosine));
    for (const [x, y] of cosine < U_TURN ? [before, after] : [mitre])
      moved.push(line[at] + offset * x, line[at + 1] + offset * y);
  }
  return moved;
}

/**
 * Draw a dotted arc between two places, for a portal or a change of storey.
 * @type {(paint: PaintContext, from: number[], to: number[]) => void}
 */
function paintLeap({ ctx, camera: { x, y, zoom }, dot }, from, to) {
  const [[ax, ay], [bx, by]] = [from, to].map((place) => [place[0] * zoom + x, place[1] * zoom + y]);
  const rise = bx < ax ? -ARC_RISE : ARC_RISE;
  ctx.save();
  Object.assign(ctx, { lineWidth: Math.max(1.5 * dot, ctx.lineWidth / 3), lineCap: "round" });
  ctx.setLineDash([0, 2.2 * ctx.lineWidth]);
  ctx.beginPath();
  ctx.moveTo(ax, ay);
  ctx.quadraticCurveTo((ax + bx) / 2 + rise * (by - ay), (ay + by) / 2 - rise * (bx - ax), bx, by);
  ctx.stroke();
  ctx.restore();
}

/**
 * The stretches between two points of a line that lie on the canvas or just off it, each as its first point and
 * the one after its last.
 * @type {(paint: PaintContext, line: Float32Array, from: number, to: number) => number[][]}
 */
function visibleStretches({ ctx, camera: { x, y, zoom }, cell }, line, from, to) {
  const [margin, stretches] = [2 * cell, /** @type {number[][]} */ ([])];
  const [right, bottom] = [ctx.canvas.width + margin, ctx.canvas.height + margin];
  for (let point = from; point < to; point++) {
    const px = line[2 * point] * zoom + x;
    const py = line[2 * point + 1] * zoom + y;
    if (px < -margin || py < -margin || px > right || py > bottom) continue;
    const latest = stretches.at(-1);
    if (latest?.[1] === point) latest[1]++;
    else stretches.push([point, point + 1]);
  }
  return stretches;
}

/**
 * Stroke a stretch of a line in its right-hand lane, with an arrowhead half way through every few steps.
 * @type {(paint: PaintContext, line: Float32Array, stretch: number[], offset: number) => void}
 */
function paintLane(paint, line, [from, to], offset) {
  const { ctx, camera } = paint;
  const pointers = [];
  for (let point = from; point + 1 < to; point++) {
    if (point % POINTER_EVERY !== 1) continue;
    const [ax, ay, bx, by] = offsetRight(line.subarray(2 * point, 2 * point + 4), offset);
    pointers.push([(ax + bx) / 2, (ay + by) / 2, Math.atan2(by - ay, bx - ax)]);
  }
  strokeLine(ctx, offsetRight(line.subarray(2 * from, 2 * to), offset), camera);
  ctx.fillStyle = ctx.strokeStyle;
  stamp(paint, pointers, ctx.lineWidth * POINTER_SIZE, ([, , angle]) => {
    ctx.rotate(angle);
    ctx.fill(POINTER);
  });
}

/**
 * Stroke the line's first points.
 * @type {(paint: PaintContext, scene: import("../scene.js").Scene, points: number, offset: number) => void}
 */
function paintLine(paint, { line, leaps }, points, offset) {
  const firsts = [0, ...leaps.filter((point) => point < points)];
  firsts.forEach((from, n) => {
    const to = firsts[n + 1] ?? points;
    if (offset)
      for (const stretch of visibleStretches(paint, line, from, to)) paintLane(paint, line, stretch, offset);
    else strokeLine(paint.ctx, line.subarray(2 * from, 2 * to), paint.camera);
    if (from) paintLeap(paint, placeAt(line, from - 1), placeAt(line, from));
  });
}

/**
 * A hole in each wall that the route breaks. A thin one stands between the cell entered and the one before.
 * @type {Layer}
 */
export function paintBreaches(paint, { grid, line, story }) {
  const { ctx, cell, colours, dot } = paint;
  const [back, size] = grid?.thin ? [0.5, 0.35] : [0, 0.52]; // in cells
  const holes = (story?.events ?? [])
    .filter(({ kind }) => kind === "break")
    .map(({ place, point }) =>
      placeAt(line, point - 1).map((before, axis) => back * before + (1 - back) * place[axis]),
    );
  stamp(paint, holes, Math.max(cell * size, 7 * dot), () =>
    fillWithRim(ctx, BREACH, colours.floor, colours.wall),
  );
}

/**
 * Draw the route, with a dot wherever it leaps or a slide stops. While it is played, the part ahead is faint.
 * @type {Layer}
 */
export function paintRoute(paint, scene) {
  const { ctx, camera, cell, colours, dot } = paint;
  const { line, leaps, story, rules, walked } = scene;
  const inLanes = story?.crosses && cell >= LANE.minCell * dot;
  const offset = inLanes ? (LANE.offset * cell) / camera.zoom : 0;
  const points = walked === undefined ? line.length / 2 : walked + 1;

  if (inLanes) ctx.lineWidth = Math.min(ctx.lineWidth, Math.max(2 * dot, LANE.width * cell));
  if (walked !== undefined) {
    ctx.globalAlpha = AHEAD;
    paintLine(paint, scene, line.length / 2, offset);
    ctx.globalAlpha = 1;
  }
  paintLine(paint, scene, points, offset);
  const halts = [
    ...leaps.flatMap((point) => [point - 1, point]),
    ...(rules?.ice && story ? story.stepEnds : []),
  ];
  const places = halts.filter((point) => point < points).map((point) => placeAt(line, point));
  stamp(paint, places, Math.max(ctx.lineWidth * 0.85, offset * 1.5 * camera.zoom), () =>
    fillWithRim(ctx, DISC, colours.route, colours.floor),
  );
}

/**
 * The number of each stop at the corner of its cell, and the walker while the route is played.
 * @type {Layer}
 */
export function paintStops(paint, { line, story, walked }) {
  const { ctx, cell, colours, dot } = paint;
  const stops = story?.stops ?? [];
  const radius = Math.max(6.5 * dot, Math.min(cell * 0.19, 12 * dot));
  const corner = Math.max(cell * 0.38, 10 * dot) / radius;
  const places = stops.length > 1 ? stops.map(({ place }) => place) : [];
  stamp(paint, places, radius, (place, index) => {
    const earlier = places.slice(0, index).filter((other) => String(other) === String(place)).length;
    ctx.translate(corner, 2 * earlier - corner);
    ctx.globalAlpha = stops[index].point > (walked ?? Infinity) ? 2 * AHEAD : 1;
    fillWithRim(ctx, DISC, colours.route, colours.floor);
    writeLabel(ctx, String(index + 1), colours.floor, 1.3);
  });
  if (walked !== undefined)
    stamp(paint, [placeAt(line, walked)], Math.max(6 * dot, cell * 0.24), () =>
      fillWithRim(ctx, DISC, colours.ink, colours.floor),
    );
}
