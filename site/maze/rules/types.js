// What py/gridwalk/page/rules.py says of a maze's rules. Places are [x, y], as in scene.js.

/**
 * @typedef {object} Rules
 * @property {number[][]} collect Those that are no keys.
 * @property {number[][]} waypoints
 * @property {{ key: string, door: string, keys: number[][], doors: number[][] }[]} locks
 * @property {{ name: string, places: number[][] }[]} portals
 * @property {Record<string, number[][]>} arrows By their way out: N, E, S or W.
 * @property {Uint8Array | null} water For each square.
 * @property {{ each: Float64Array, lowest: number, highest: number } | null} heights NaN is any height.
 * @property {number | null} climb
 * @property {number} storeys
 * @property {boolean} ice
 * @property {boolean} openEnded Whether the route ends on collecting the last thing, and has no goal.
 * @property {number} turn
 * @property {string} facing
 * @property {number} breaks
 * @property {boolean} fewestTurns
 *
 * @typedef {object} Story
 * @property {Uint32Array} stepEnds The points of the line at which the route starts, and each step ends.
 * @property {Happening[]} events In order.
 * @property {Happening[]} stops Those of them that get a number.
 * @property {boolean} crosses Whether it comes to any cell twice.
 *
 * @typedef {object} Happening
 * @property {"collect" | "waypoint" | "key" | "door" | "portal" | "break" | "storey"} kind
 * @property {string} says
 * @property {number[]} place
 * @property {number} point Of the line.
 * @property {number} step
 *
 * @typedef {object} Easel What is needed to draw on one frame. Sizes are in pixels.
 * @property {CanvasRenderingContext2D} pen
 * @property {import("../raster.js").Camera} camera
 * @property {import("../raster.js").Colours} colours
 * @property {number} cell 0 on a drawn picture.
 * @property {number} dot The smallest thing worth drawing.
 */

export {};
