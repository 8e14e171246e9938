// A word's path as a drawing: a line, each tile numbered, and an arrow for each step. Lengths are in tiles.

import { shape } from "../app/dom.js";

const ARROW = { length: 0.3, head: 0.13, spread: 0.7 }; // it stays clear of the letters and numbers
const NUMBER = { left: 0.37, up: 0.23, size: 0.17 }; // from a tile's centre

/**
 * @param {number[]} from
 * @param {number[]} to
 */
function arrow([x, y], [toX, toY]) {
  const [dx, dy] = [toX - x, toY - y];
  const half = ARROW.length / 2 / Math.hypot(dx, dy);
  const [tipX, tipY] = [x + dx * (0.5 + half), y + dy * (0.5 + half)];
  const heading = Math.atan2(dy, dx);
  const [left, right] = [heading + ARROW.spread, heading - ARROW.spread].map(
    (angle) => `${tipX - ARROW.head * Math.cos(angle)} ${tipY - ARROW.head * Math.sin(angle)}`,
  );
  return `M${x + dx * (0.5 - half)} ${y + dy * (0.5 - half)}L${tipX} ${tipY}M${left}L${tipX} ${tipY}L${right}`;
}

/** @param {number[][]} centres Of the path's tiles. */
export function trailThrough(centres) {
  if (centres.length === 0) return [];
  const line = shape("polyline", { points: centres.join(" ") });
  const arrows = centres.slice(1).map((centre, step) => arrow(centres[step], centre));
  const numbers = centres.map(([x, y], step) => {
    const place = { x: x - NUMBER.left, y: y - NUMBER.up };
    return shape("text", { ...place, "font-size": NUMBER.size, class: step ? "" : "first" }, `${step + 1}`);
  });
  return [line, shape("path", { d: arrows.join("") }), ...numbers];
}
