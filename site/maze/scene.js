// What is drawn, and where. Places are [x, y] in world units: a cell of a text maze, or a pixel of a picture.

import { sizeInCells } from "./grid.js";

/**
 * @typedef {object} Wave A recorded search at one moment.
 * @property {Uint32Array} when For each square, 1 + how many were visited before it, or 0 if it never was.
 * @property {Uint8Array} heat For each square, its distance from the start, from 0 to 255.
 * @property {number} now
 * @property {number} front How many of the latest squares stand out.
 * @property {boolean} showHeat
 *
 * @typedef {import("./picture.js").Decoded & Marks} Photo A picture as it is shown.
 * @typedef {object} Marks
 * @property {import("./state.js").Stroke[]} strokes What the user has brushed on it.
 * @property {boolean} lightWalls
 * @property {boolean} showWalls Whether it gives way to the walls as they were read.
 *
 * @typedef {object} Scene
 * @property {import("./grid.js").Grid | null} grid
 * @property {Float32Array} line The route, as x, y, x, y…
 * @property {number[][]} starts
 * @property {number[][]} goals
 * @property {Uint8Array | null} reached With no route, the squares that can be reached.
 * @property {number[] | null} closest
 * @property {boolean} drawn Whether it is a drawn picture, whose cells are its pixels.
 * @property {Photo} [picture]
 * @property {Wave} [wave]
 */

/** What a scene has in place of an answer. */
export const NO_ROUTE = Object.freeze({ line: new Float32Array(), reached: null, closest: null });

/**
 * The scene's width and height.
 * @param {Scene} scene
 */
export function extent({ grid, picture }) {
  if (picture) return [picture.bitmap.width, picture.bitmap.height];
  return grid ? sizeInCells(grid) : [1, 1];
}

/**
 * The end that the user has yet to give, if any.
 * @param {Scene} scene
 */
export const missingEnd = ({ starts, goals }) => (starts.length ? (goals.length ? "" : "goal") : "start");
