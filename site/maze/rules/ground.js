// What lies under the route: heights and their cliffs, water, ice, and the storeys' outlines and names.

import { cellsOnShow, sizeInCells, storeyPitch } from "../grid.js";
import { gradient, packColour } from "../raster.js";

/**
 * @typedef {import("./types.js").PaintContext} PaintContext
 * @typedef {import("./types.js").Rules} Rules
 * @typedef {import("../grid.js").Grid} Grid
 */

const TINTS = { lowland: "#58b368", summit: "#b5651d", water: "#2f86d6", ice: "#5cc4e8" };
const MIN_CLIFF_CELL = 10; // dots
const CAPTION = { size: 13, lift: 4, minWidth: 64 }; // dots; a narrower storey gets only its number

/**
 * A function from an open square's index to its pixel, if the rules colour the floor.
 * @param {import("../scene.js").Scene} scene
 * @param {import("../raster.js").Colours} colours
 * @param {number} floor
 * @returns {((square: number) => number) | undefined}
 */
export function groundShader({ rules, grid }, colours, floor) {
  /** @type {(tint: string, tenths: number) => number} */
  const washed = (tint, tenths) => gradient(packColour(colours.floor), packColour(tint), 11)[tenths];
  if (rules?.heights) {
    const { each, lowest, highest } = rules.heights;
    const shades = gradient(washed(TINTS.lowland, 2), washed(TINTS.summit, 6), 256);
    return (square) => shades[Math.round((255 * (each[square] - lowest)) / (highest - lowest || 1))] ?? floor;
  }
  if (!rules || grid?.weights || !(rules.water || rules.ice)) return undefined;
  const [{ water }, wet, dry] = [rules, washed(TINTS.water, 4), rules.ice ? washed(TINTS.ice, 2) : floor];
  return (square) => (water?.[square] ? wet : dry);
}

/**
 * A line between each two cells that differ by more than a step may rise.
 * @type {(paint: PaintContext, grid: Grid, heights: Float64Array, climb: number) => void}
 */
function paintCliffs({ ctx, camera, cell, colours, dot }, grid, heights, climb) {
  if (cell < MIN_CLIFF_CELL * dot) return;
  const [{ x, y }, { width }] = [camera, grid];
  const [[left, right], [top, bottom]] = cellsOnShow(grid, camera, ctx.canvas);
  const thick = Math.max(dot, Math.round(cell / 24));
  ctx.fillStyle = colours.ink;
  for (let row = top; row < bottom; row++) {
    for (let col = left; col < right; col++) {
      const [at, px, py] = [row * width + col, x + col * cell - thick / 2, y + row * cell - thick / 2];
      if (col && Math.abs(heights[at] - heights[at - 1]) > climb) ctx.fillRect(px, py, thick, cell + thick);
      if (row && Math.abs(heights[at] - heights[at - width]) > climb)
        ctx.fillRect(px, py, cell + thick, thick);
    }
  }
}

/**
 * Clear the gaps between storeys, and draw each one's outline and name.
 * @type {(paint: PaintContext, grid: Grid, names: string[]) => void}
 */
function paintStoreys({ ctx, camera: { x, y }, cell, colours, dot }, grid, names) {
  const storeys = names.length;
  const pitch = storeyPitch(grid, storeys) * cell;
  const [width, height] = [pitch - cell, sizeInCells(grid)[1] * cell];
  const font = `600 ${CAPTION.size * dot}px system-ui, sans-serif`;
  Object.assign(ctx, { font, textAlign: "center", textBaseline: "alphabetic", lineWidth: dot });
  Object.assign(ctx, { fillStyle: colours.ink, strokeStyle: colours.wall });
  for (let storey = 0; storey < storeys; storey++) {
    const left = x + storey * pitch;
    if (storey) ctx.clearRect(left - cell, y - 1, cell, height + 2);
    const whole = names[storey].replace(/^./, (first) => first.toUpperCase());
    const name = width < CAPTION.minWidth * dot ? (whole.match(/-?\d+/)?.[0] ?? whole) : whole;
    ctx.fillText(name, left + width / 2, y - CAPTION.lift * dot, pitch);
  }
  for (let storey = 0; storey < storeys; storey++) ctx.strokeRect(x + storey * pitch, y, width, height);
}

/**
 * Draw any cliffs and storeys.
 * @type {import("./index.js").Layer}
 */
export function paintGround(paint, { grid, rules }) {
  if (!grid || !rules) return;
  if (rules.heights) paintCliffs(paint, grid, rules.heights.each, rules.heights.climb);
  if (rules.storeys > 1) paintStoreys(paint, grid, rules.storeyNames);
}
