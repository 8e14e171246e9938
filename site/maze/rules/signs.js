// The signs that stand in cells. A key and its doors share a colour and a letter, as do the two ends of a portal.

import { circle, fill, stamp, write } from "./stamps.js";

/**
 * @typedef {import("./types.js").Easel} Easel
 * @typedef {import("./types.js").Rules} Rules
 */

/** Each carries white type, stands out in both themes, and is unlike the route. */
const HUES = ["#1f6fd0", "#17834a", "#9447cf", "#c72f7c", "#0d7f8c", "#8f6d00", "#5a5fd6", "#5f7a12"];
const GOLD = { face: "#f0b514", rim: "#6b4e00" };
const ON_HUE = "#ffffff";
const QUARTERS = { E: 0, S: 1, W: 2, N: 3 }; // turned clockwise from pointing east
const SPENT = 0.2; // the opacity of what has been taken or opened
const LEAST_RADIUS = 9; // dots: a sign that is rare stays legible in a maze of any size
const LEAST_ARROW_CELL = 4; // dots
const MOST_ENLARGED = 60; // signs; more than this are drawn small, so that the route shows between them

const KEY = new Path2D(`${circle(0.62, -0.34, 0)}M0 -.16H.98V.5H.74V.16H.62V.4H.42V.16H0z`);
const DOOR = new Path2D("M-.78 .9V-.15a.78 .78 0 0 1 1.56 0V.9z");
const PORTAL = { outer: new Path2D(circle(0.84)), inner: new Path2D(circle(0.56)) };
const GEM = new Path2D("M0 -.56L.46 0L0 .56L-.46 0z");
const ARROW = new Path2D("M-.62 -.17H0V-.52L.66 0L0 .52V.17H-.62z");
const PIN = new Path2D("M0 1L-.55 .3a.76 .76 0 1 1 1.1 0z");

/** @param {number} index */
const hue = (index) => HUES[index % HUES.length];

/** @type {(easel: Easel, rules: Rules) => void} */
function paintArrows(easel, { arrows }) {
  const { pen, cell, colours, dot } = easel;
  if (cell < LEAST_ARROW_CELL * dot) return;
  for (const [way, quarters] of Object.entries(QUARTERS)) {
    stamp(easel, arrows[way], cell / 2, () => {
      pen.rotate((quarters * Math.PI) / 2);
      fill(pen, ARROW, colours.ink, colours.floor);
    });
  }
}

/** @type {import("./index.js").Layer} */
export function paintSigns(easel, { rules, story, walked = -1 }) {
  if (!rules) return;
  const { pen, cell, colours, dot } = easel;
  const { collect, locks, portals, waypoints } = rules;
  const spent = new Set(
    story?.events.filter(({ point }) => point <= walked).map(({ place }) => String(place)),
  );
  /** @param {number} count How many signs of its kind there are. */
  const radiusAmong = (count) =>
    count > MOST_ENLARGED ? Math.max(cell * 0.32, 2 * dot) : Math.max(cell * 0.44, LEAST_RADIUS * dot);

  /** @type {(places: number[][], draw: () => void) => void} */
  const stampUntilSpent = (places, draw) =>
    stamp(easel, places, radiusAmong(places.length), (place) => {
      pen.globalAlpha = spent.has(String(place)) ? SPENT : 1;
      draw();
    });

  paintArrows(easel, rules);
  stampUntilSpent(collect, () => fill(pen, GEM, GOLD.face, GOLD.rim));
  locks.forEach(({ key, door, keys, doors }, index) => {
    stampUntilSpent(doors, () => {
      fill(pen, DOOR, hue(index), colours.floor);
      write(pen, door, ON_HUE, 1.1, [0, 0.1]);
    });
    stampUntilSpent(keys, () => {
      fill(pen, KEY, hue(index), colours.floor);
      write(pen, key, ON_HUE, 0.95, [-0.34, 0]);
    });
  });
  portals.forEach(({ name, places }, index) => {
    stamp(easel, places, radiusAmong(portals.length), () => {
      fill(pen, PORTAL.outer, hue(locks.length + index), colours.floor);
      fill(pen, PORTAL.inner, hue(locks.length + index), ON_HUE);
      write(pen, name, ON_HUE, name.length > 1 ? 0.62 : 0.85);
    });
  });
  stamp(easel, waypoints, Math.max(cell * 0.45, 12 * dot), (_, index) => {
    fill(pen, PIN, HUES[0], colours.floor);
    write(pen, String(index + 1), ON_HUE, 0.95, [0, -0.2]);
  });
}
