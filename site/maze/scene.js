// The scene: all that is drawn for a maze. Places are [x, y] in world units, which are the cells of a text
// maze or the pixels of a picture.

import { sizeInCells } from "./grid.js";

/**
 * @typedef {object} SearchFrame A recorded search at one moment.
 * @property {Uint32Array} when For each square, 1 + how many were visited before it, or 0 if it never was.
 * @property {Uint8Array} heat For each square, its distance from the start, from 0 to 255.
 * @property {number} now
 * @property {number} front How many of the latest squares stand out.
 * @property {boolean} showHeat
 *
 * @typedef {import("../app/picture.js").DecodedPicture & PictureMarks} ShownPicture A picture as it is shown.
 * @typedef {object} PictureMarks
 * @property {import("./state.js").Stroke[]} strokes What the user has brushed on it.
 * @property {boolean} lightWalls
 * @property {number} [corridor] The width of one, in pixels.
 * @property {boolean} showWalls Whether it gives way to the walls as they were read.
 *
 * @typedef {object} Scene
 * @property {import("./grid.js").Grid | null} grid
 * @property {Float32Array} line The route, as x, y, x, y…
 * @property {number[]} leaps The points of the line that it comes to through a portal or from another storey.
 * @property {number[][]} starts
 * @property {number[][]} goals
 * @property {Uint8Array | null} reached With no route, the squares that can be reached.
 * @property {number[] | null} closest With no route, the reachable place that is nearest to the goal.
 * @property {boolean} drawn Whether it is a drawn picture, whose cells are its pixels.
 * @property {ShownPicture} [picture]
 * @property {Float32Array[]} [otherRoutes] The routes of the picture's other mazes.
 * @property {SearchFrame} [search]
 * @property {Uint8Array} [onRoutes] The squares that lie on any shortest route.
 * @property {import("./rules/types.js").Rules} [rules]
 * @property {import("./rules/types.js").Story} [story] What happens along a route under rules.
 * @property {number} [walked] While that story is played, the point of the line that it has come to.
 * @property {typeof import("./rules/index.js")} [ruleViews] The code that shows the rules.
 */

/** The fields that take a route, and all that goes with it, out of a scene. */
export const NO_ROUTE = Object.freeze({
  line: new Float32Array(),
  leaps: [],
  story: undefined,
  otherRoutes: undefined,
  reached: null,
  closest: null,
});

/**
 * The scene's width and height, in world units.
 * @param {Scene} scene
 */
export function sceneSize({ grid, picture }) {
  if (picture) return [picture.bitmap.width, picture.bitmap.height];
  return grid ? sizeInCells(grid) : [1, 1];
}

/**
 * "start" or "goal" if the user has yet to give that end, and otherwise "".
 * @param {Scene} scene
 */
export const missingEnd = ({ starts, goals, rules }) =>
  starts.length ? (goals.length || rules?.openEnded ? "" : "goal") : "start";

/**
 * Whether one of a picture's mazes has no start, or no goal.
 * @param {Pick<Scene, "starts" | "goals">} region
 */
export const lacksEnds = ({ starts, goals }) => !(starts.length && goals.length);

const SAME_END_SHARE = 0.03; // of the picture's longer side: a point as near as this to the other end is that end

/**
 * Whether a place on a picture cannot be offered for an end, as the other end is there.
 * @param {Scene} scene
 * @param {string} end
 * @param {number[]} place
 */
export function isAtOtherEnd(scene, end, [x, y]) {
  const reach = SAME_END_SHARE * Math.max(...sceneSize(scene));
  const others = end === "start" ? scene.goals : scene.starts;
  return others.some((other) => Math.hypot(other[0] - x, other[1] - y) <= reach);
}
