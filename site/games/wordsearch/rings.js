// What is drawn on a word search: rings round words, clues and near misses. Lengths are in tiles.

import { shape } from "../../app/dom.js";

/** @typedef {import("../../words/board.js").BoardView} BoardView */

export const CLUES = ["first letter", "direction"];

const RADIUS = 0.39;
const ARROW = `M${RADIUS} 0H0.72M0.56 -0.16L0.72 0L0.56 0.16`; // from a ring round one letter, short of the next
const INKS = 6; // as many as games.css has, so that rings which cross differ

/**
 * What turns a drawing that runs right from the origin to run along a straight path.
 * @param {number[][]} centres
 */
function along(centres) {
  const [[x, y], [nextX, nextY] = [x + 1, y]] = centres;
  return `translate(${x} ${y}) rotate(${(Math.atan2(nextY - y, nextX - x) * 180) / Math.PI})`;
}

/**
 * @param {number[][]} centres Of a straight path's tiles.
 * @param {string} kind
 */
function ring(centres, kind) {
  const [[x, y], [endX, endY]] = [centres[0], centres[centres.length - 1]];
  const size = { width: Math.hypot(endX - x, endY - y) + 2 * RADIUS, height: 2 * RADIUS, rx: RADIUS };
  return shape("rect", { x: -RADIUS, y: -RADIUS, ...size, transform: along(centres), class: kind });
}

/**
 * A ring round each place of a word or, while it is secret, its clues.
 * @param {import("../../words/page.js").Words} words
 * @param {number} word
 */
export function wordMarks({ listing, board }, word) {
  const places = (listing.answer?.key?.lines[word] ?? []).map(({ path }) => board.centresOf(path));
  const ink = `ink-${word % INKS}`;
  if (!listing.isSecret(word)) return places.map((centres) => ring(centres, `ring ${ink}`));
  const clues = [
    ring(places[0].slice(0, 1), `start ${ink}`),
    shape("path", { d: ARROW, transform: along(places[0]), class: `arrow ${ink}` }),
  ];
  return clues.slice(0, listing.cluesGiven(word));
}

/**
 * A broken ring round a near miss, and a spot on each letter that differs.
 * @param {BoardView} board
 * @param {import("./page.js").Missing} missing
 */
export function nearMissMarks(board, { path, wrong }) {
  if (path.length === 0) return [];
  const spots = board.centresOf(wrong).map((centre) => ring([centre], "wrong"));
  return [ring(board.centresOf(path), "near"), ...spots];
}
