// The signs that stand in cells. A key and its doors share a colour and a letter, as do the two ends of a portal.

import { circle, fillWithRim, stamp, writeLabel } from "./stamps.js";

/**
 * @typedef {import("./types.js").PaintContext} PaintContext
 * @typedef {import("./types.js").Sign} Sign
 * @typedef {import("../raster.js").Colours} Colours
 * @typedef {CanvasRenderingContext2D} Context2D
 */

/** Each carries white type, stands out in both themes, and is unlike the route. */
const HUES = ["#1f6fd0", "#17834a", "#9447cf", "#c72f7c", "#0d7f8c", "#8f6d00", "#5a5fd6", "#5f7a12"];
const GOLD = { face: "#f0b514", rim: "#6b4e00" };
const ON_HUE = "#ffffff";
const QUARTER_TURNS = "ESWN"; // clockwise from pointing east
const FADING_SHAPES = ["gem", "key", "door"];
const SPENT_OPACITY = 0.2; // of what has been taken or opened
const MIN_RADIUS = 9; // dots: a sign that is rare stays legible in a maze of any size
const MIN_ARROW_CELL = 4; // dots
const MAX_ENLARGED = 60; // signs; more than this are drawn small, so that the route shows between them

const KEY = new Path2D(`${circle(0.62, -0.34, 0)}M0 -.16H.98V.5H.74V.16H.62V.4H.42V.16H0z`);
const DOOR = new Path2D("M-.78 .9V-.15a.78 .78 0 0 1 1.56 0V.9z");
const PORTAL = { outer: new Path2D(circle(0.84)), inner: new Path2D(circle(0.56)) };
const GEM = new Path2D("M0 -.56L.46 0L0 .56L-.46 0z");
const ARROW = new Path2D("M-.62 -.17H0V-.52L.66 0L0 .52V.17H-.62z");
const PIN = new Path2D("M0 1L-.55 .3a.76 .76 0 1 1 1.1 0z");
const BADGE = new Path2D("M-.62 -.62H.62V.62H-.62z");

/**
 * For each shape of sign, how to draw one in a square from -1 to 1.
 * @type {Record<Sign["shape"], (ctx: Context2D, label: string, hue: string, colours: Colours) => void>}
 */
const SHAPES = {
  arrow(ctx, label, _, colours) {
    ctx.rotate((QUARTER_TURNS.indexOf(label) * Math.PI) / 2);
    fillWithRim(ctx, ARROW, colours.ink, colours.floor);
  },
  gem: (ctx) => fillWithRim(ctx, GEM, GOLD.face, GOLD.rim),
  door(ctx, label, hue, colours) {
    fillWithRim(ctx, DOOR, hue, colours.floor);
    writeLabel(ctx, label, ON_HUE, 1.1, [0, 0.1]);
  },
  key(ctx, label, hue, colours) {
    fillWithRim(ctx, KEY, hue, colours.floor);
    writeLabel(ctx, label, ON_HUE, 0.95, [-0.34, 0]);
  },
  portal(ctx, label, hue, colours) {
    fillWithRim(ctx, PORTAL.outer, hue, colours.floor);
    fillWithRim(ctx, PORTAL.inner, hue, ON_HUE);
    writeLabel(ctx, label, ON_HUE, label.length > 1 ? 0.62 : 0.85);
  },
  badge(ctx, label, hue, colours) {
    fillWithRim(ctx, BADGE, hue, colours.floor);
    writeLabel(ctx, label, ON_HUE, 0.95);
  },
  pin(ctx, label, hue, colours) {
    fillWithRim(ctx, PIN, hue, colours.floor);
    writeLabel(ctx, label, ON_HUE, 0.95, [0, -0.2]);
  },
};

/**
 * How many pixels a sign's unit is. It is 0 for arrows that would be too small to make out.
 * @type {(paint: PaintContext, sign: Sign) => number}
 */
function radiusOf({ cell, dot }, { shape, places }) {
  if (shape === "arrow") return cell < MIN_ARROW_CELL * dot ? 0 : cell / 2;
  if (shape === "pin") return Math.max(cell * 0.45, 12 * dot);
  return places.length > MAX_ENLARGED
    ? Math.max(cell * 0.32, 2 * dot)
    : Math.max(cell * 0.44, MIN_RADIUS * dot);
}

/**
 * Draw every sign. While the route is played, what it has taken or opened so far is faded.
 * @type {import("./index.js").Layer}
 */
export function paintSigns(paint, { rules, story, walked = -1 }) {
  const { ctx, colours } = paint;
  const spent = new Set(
    story?.events.filter(({ point }) => point <= walked).map(({ place }) => String(place)),
  );
  for (const sign of rules?.signs ?? []) {
    const radius = radiusOf(paint, sign);
    stamp(paint, radius ? sign.places : [], radius, (place) => {
      ctx.globalAlpha = FADING_SHAPES.includes(sign.shape) && spent.has(String(place)) ? SPENT_OPACITY : 1;
      SHAPES[sign.shape](ctx, sign.label, HUES[sign.hue % HUES.length], colours);
    });
  }
}
