// A route under rules, drawn so that it can be followed: it keeps right where it doubles back, its leaps are
// dotted arcs, and its stops are numbered.

import { strokeLine } from "../paint.js";
import { circle, fill, stamp, write } from "./stamps.js";

/**
 * @typedef {import("./types.js").Easel} Easel
 * @typedef {import("./index.js").Layer} Layer
 */

const LANE = { offset: 0.15, width: 0.11, leastCell: 12 }; // the first two in cells, the last in dots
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

/** @type {(line: Float32Array, point: number) => number[]} */
const placeAt = (line, point) => [line[2 * point], line[2 * point + 1]];

/**
 * A line moved to its own right, so that the way out and the way back lie side by side.
 * @param {Float32Array} line
 * @param {number} offset
 */
function keptRight(line, offset) {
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

/** @type {(easel: Easel, from: number[], to: number[]) => void} */
function paintLeap({ pen, camera: { x, y, zoom }, dot }, from, to) {
  const [[ax, ay], [bx, by]] = [from, to].map((place) => [place[0] * zoom + x, place[1] * zoom + y]);
  const rise = bx < ax ? -ARC_RISE : ARC_RISE;
  pen.save();
  Object.assign(pen, { lineWidth: Math.max(1.5 * dot, pen.lineWidth / 3), lineCap: "round" });
  pen.setLineDash([0, 2.2 * pen.lineWidth]);
  pen.beginPath();
  pen.moveTo(ax, ay);
  pen.quadraticCurveTo((ax + bx) / 2 + rise * (by - ay), (ay + by) / 2 - rise * (bx - ax), bx, by);
  pen.stroke();
  pen.restore();
}

/**
 * The stretches between two points of a line that lie on the canvas or just off it, each as its first point and
 * the one after its last.
 * @type {(easel: Easel, line: Float32Array, from: number, to: number) => number[][]}
 */
function stretchesOnShow({ pen, camera: { x, y, zoom }, cell }, line, from, to) {
  const [margin, stretches] = [2 * cell, /** @type {number[][]} */ ([])];
  const [right, bottom] = [pen.canvas.width + margin, pen.canvas.height + margin];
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
 * @type {(easel: Easel, line: Float32Array, stretch: number[], offset: number) => void}
 */
function paintLane(easel, line, [from, to], offset) {
  const { pen, camera } = easel;
  const pointers = [];
  for (let point = from; point + 1 < to; point++) {
    if (point % POINTER_EVERY !== 1) continue;
    const [ax, ay, bx, by] = keptRight(line.subarray(2 * point, 2 * point + 4), offset);
    pointers.push([(ax + bx) / 2, (ay + by) / 2, Math.atan2(by - ay, bx - ax)]);
  }
  strokeLine(pen, keptRight(line.subarray(2 * from, 2 * to), offset), camera);
  pen.fillStyle = pen.strokeStyle;
  stamp(easel, pointers, pen.lineWidth * POINTER_SIZE, ([, , angle]) => {
    pen.rotate(angle);
    pen.fill(POINTER);
  });
}

/**
 * Stroke the line's first points.
 * @type {(easel: Easel, scene: import("../scene.js").Scene, points: number, offset: number) => void}
 */
function paintLine(easel, { line, leaps }, points, offset) {
  const firsts = [0, ...leaps.filter((point) => point < points)];
  firsts.forEach((from, n) => {
    const to = firsts[n + 1] ?? points;
    if (offset)
      for (const stretch of stretchesOnShow(easel, line, from, to)) paintLane(easel, line, stretch, offset);
    else strokeLine(easel.pen, line.subarray(2 * from, 2 * to), easel.camera);
    if (from) paintLeap(easel, placeAt(line, from - 1), placeAt(line, from));
  });
}

/**
 * A hole in each wall that the route breaks. A thin one stands between the cell entered and the one before.
 * @type {Layer}
 */
export function paintBreaches(easel, { grid, line, story }) {
  const { pen, cell, colours, dot } = easel;
  const [back, size] = grid?.thin ? [0.5, 0.35] : [0, 0.52]; // in cells
  const holes = (story?.events ?? [])
    .filter(({ kind }) => kind === "break")
    .map(({ place, point }) =>
      placeAt(line, point - 1).map((before, axis) => back * before + (1 - back) * place[axis]),
    );
  stamp(easel, holes, Math.max(cell * size, 7 * dot), () => fill(pen, BREACH, colours.floor, colours.wall));
}

/** @type {Layer} */
export function paintRoute(easel, scene) {
  const { pen, camera, cell, colours, dot } = easel;
  const { line, leaps, story, rules, walked } = scene;
  const inLanes = story?.crosses && cell >= LANE.leastCell * dot;
  const offset = inLanes ? (LANE.offset * cell) / camera.zoom : 0;
  const points = walked === undefined ? line.length / 2 : walked + 1;

  if (inLanes) pen.lineWidth = Math.min(pen.lineWidth, Math.max(2 * dot, LANE.width * cell));
  if (walked !== undefined) {
    pen.globalAlpha = AHEAD;
    paintLine(easel, scene, line.length / 2, offset);
    pen.globalAlpha = 1;
  }
  paintLine(easel, scene, points, offset);
  const halts = [
    ...leaps.flatMap((point) => [point - 1, point]),
    ...(rules?.ice && story ? story.stepEnds : []),
  ];
  const places = halts.filter((point) => point < points).map((point) => placeAt(line, point));
  stamp(easel, places, Math.max(pen.lineWidth * 0.85, offset * 1.5 * camera.zoom), () =>
    fill(pen, DISC, colours.route, colours.floor),
  );
}

/**
 * The number of each stop at the corner of its cell, and the walker while the route is played.
 * @type {Layer}
 */
export function paintStops(easel, { line, story, walked }) {
  const { pen, cell, colours, dot } = easel;
  const stops = story?.stops ?? [];
  const radius = Math.max(6.5 * dot, Math.min(cell * 0.19, 12 * dot));
  const corner = Math.max(cell * 0.38, 10 * dot) / radius;
  const places = stops.length > 1 ? stops.map(({ place }) => place) : [];
  stamp(easel, places, radius, (place, index) => {
    const earlier = places.slice(0, index).filter((other) => String(other) === String(place)).length;
    pen.translate(corner, 2 * earlier - corner);
    pen.globalAlpha = stops[index].point > (walked ?? Infinity) ? 2 * AHEAD : 1;
    fill(pen, DISC, colours.route, colours.floor);
    write(pen, String(index + 1), colours.floor, 1.3);
  });
  if (walked !== undefined)
    stamp(easel, [placeAt(line, walked)], Math.max(6 * dot, cell * 0.24), () =>
      fill(pen, DISC, colours.ink, colours.floor),
    );
}
