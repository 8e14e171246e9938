// The panel "Distances": each cell's cost from the start, written on the maze where it fits, and copied as a table.

import { box, button, find } from "../app/dom.js";
import { counted, number } from "../app/format.js";
import { Problem } from "../app/report.js";
import { cellAt, centreOf, sizeInCells } from "./grid.js";
import { PAPER_COLOURS, themeColours } from "./paint.js";

/**
 * @typedef {import("./page.js").MazeApp} MazeApp
 * @typedef {import("./requests.js").Distances} Distances
 */

const FONT = { share: 0.46, minPx: 7, maxPx: 22 }; // its size, as a share of a cell and in CSS pixels
const DIGIT_WIDTH = 0.62; // as a share of the font's size
const LABEL_SHARE = 0.86; // of a cell's width, that a number may fill
const CORNER_SHIFT = 0.3; // of a cell: how far a number moves aside from the mark of an end

/**
 * A cost as a cell shows it: with one decimal place at most, or two figures if it is below 1.
 * @param {number} cost
 */
const label = (cost) => String(Number(cost < 1 ? cost.toPrecision(2) : cost.toFixed(1)));

/**
 * Write its cost in each cell on show that has one. Returns false, and writes nothing, if the cells are too small.
 * @type {(ctx: CanvasRenderingContext2D, viewer: MazeApp["viewer"], costs: Float32Array, digits: number) => boolean}
 */
function paintDistances(ctx, viewer, costs, digits) {
  const { grid, picture, starts = [], goals = [] } = viewer.scene ?? {};
  if (!grid) return false;
  const cell = viewer.camera.zoom * grid.frame.scale;
  const size = Math.min(
    FONT.share * cell,
    (LABEL_SHARE * cell) / (DIGIT_WIDTH * digits),
    FONT.maxPx * devicePixelRatio,
  );
  if (size < FONT.minPx * devicePixelRatio) return false;
  const { ink, floor } = picture ? PAPER_COLOURS : themeColours();
  const [cols, rows] = sizeInCells(grid);
  const [top, left] = cellAt(grid, viewer.placeAt([0, 0]));
  const [bottom, right] = cellAt(grid, viewer.placeAt([ctx.canvas.width, ctx.canvas.height]));
  const ends = new Set([...starts, ...goals].map((place) => String(cellAt(grid, place))));
  ctx.save();
  Object.assign(ctx, {
    font: `600 ${size}px system-ui, sans-serif`,
    textAlign: "center",
    textBaseline: "middle",
  });
  Object.assign(ctx, { fillStyle: ink, strokeStyle: floor, lineWidth: size / 3, lineJoin: "round" });
  for (let row = Math.max(0, top); row <= Math.min(bottom, rows - 1); row++) {
    for (let col = Math.max(0, left); col <= Math.min(right, cols - 1); col++) {
      const cost = costs[row * cols + col];
      if (Number.isNaN(cost)) continue;
      const [px, py] = viewer.pixelOf(centreOf(grid, [row, col]));
      const shift = ends.has(`${row},${col}`) ? CORNER_SHIFT * cell : 0;
      ctx.strokeText(label(cost), px + shift, py + shift);
      ctx.fillText(label(cost), px + shift, py + shift);
    }
  }
  ctx.restore();
  return true;
}

/**
 * Mount the panel: while it is open, each answer's distances are asked for and drawn.
 * @param {MazeApp} app
 */
export function mountDistances({ puzzle, python, answers, viewer, files }) {
  const [panel, line] = [find("distances", HTMLDetailsElement), box("distances-line")];
  /** The distances on show, the answer that they belong to, and their longest label's length.
   * @type {{ costs: Float32Array, answer: unknown, digits: number } | null} */
  let shown = null;

  /** If the panel is open, find the distances, unless those on show are of this answer. */
  async function update() {
    const answer = answers.latest?.answer;
    if (panel.open && shown && shown.answer === answer) return;
    python.forget("distances");
    shown = null;
    viewer.redraw();
    if (!panel.open || panel.hidden || !answers.fresh) return;
    line.textContent = "Measuring…";
    try {
      const distances = await python.askAboutMaze("distances", {});
      if (!distances || answers.latest?.answer !== answer) return;
      const { costs, reached, most } = distances;
      const hasFractions = costs.some((cost) => cost % 1 > 0);
      shown = { costs, answer, digits: String(Math.floor(most)).length + (hasFractions ? 1.5 : 0) };
      line.textContent = `Each number is the least cost from the start. ${counted(reached, "cell")} can be reached, and the farthest costs ${number(most)}.`;
      viewer.redraw();
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      line.textContent = error.message;
    }
  }

  const { overlay } = viewer;
  viewer.overlay = (ctx, camera) => {
    overlay(ctx, camera);
    const { state, answer } = answers.latest ?? {};
    const current = state === puzzle.state && shown?.answer === answer ? shown : null;
    box("distances-zoom").hidden = !current || paintDistances(ctx, viewer, current.costs, current.digits);
  };
  answers.watch(update);
  panel.addEventListener("toggle", update);
  button("distances-copy").onclick = () => files.copy(python.askAboutMaze("distance_table", {}));
  update();
}
