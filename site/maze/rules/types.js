// The types of what py/gridwalk/page/maze_rules.py sends about a maze's rules. Places are [x, y], as in scene.js.

/**
 * @typedef {object} Sign What is drawn in some cells to show a rule.
 * @property {"arrow" | "gem" | "door" | "key" | "portal" | "badge" | "pin"} shape
 * @property {number[][]} places
 * @property {string} label Written on it. For an arrow, the way that it points: N, E, S or W.
 * @property {number} hue Signs that belong together share one.
 *
 * @typedef {object} Rules
 * @property {Record<string, unknown>} settings The value in force of each, by its name in Python.
 * @property {Sign[]} signs In the order to draw them in.
 * @property {number[][]} waypoints
 * @property {Uint8Array | null} water For each square.
 * @property {{ each: Float64Array, lowest: number, highest: number, climb: number } | null} heights
 *   For each cell, where NaN is any height; and how far a step may rise.
 * @property {number} storeys
 * @property {string[]} storeyNames As the text has them, or else "storey 0" and so on.
 * @property {boolean} ice
 * @property {boolean} openEnded Whether the route ends on collecting the last thing, and has no goal.
 *
 * @typedef {object} Story
 * @property {Uint32Array} stepEnds The points of the line at which the route starts, and each step ends.
 * @property {RouteEvent[]} events In order.
 * @property {RouteEvent[]} stops Those of them that get a number.
 * @property {boolean} crosses Whether it comes to any cell twice.
 *
 * @typedef {object} RouteEvent
 * @property {string} kind Such as "key" or "break".
 * @property {string} says
 * @property {number[]} place
 * @property {number} point Of the line.
 * @property {number} step
 *
 * @typedef {object} PaintContext What is needed to draw on one frame. Sizes are in pixels.
 * @property {CanvasRenderingContext2D} ctx
 * @property {import("../raster.js").Camera} camera
 * @property {import("../raster.js").Colours} colours
 * @property {number} cell 0 on a drawn picture.
 * @property {number} dot The smallest thing worth drawing.
 */

export {};
