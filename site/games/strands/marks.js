// What is drawn on a Strands: each word as beads on a thread, or its clues. Lengths are in tiles.

import { shape } from "../../app/dom.js";
import { pathOf } from "../../words/requests.js";

export const CLUES = ["length", "first tile", "tiles"];

const RADIUS = 0.39;

/**
 * @param {import("../../words/listing.js").Listing} listing
 * @param {number} word
 */
export const isSpangram = ({ answer }, word) => word === 0 && answer?.cover?.hasSpangram === true;

/**
 * @param {import("../../words/page.js").Words} words
 * @param {number} word
 */
export function strandMarks({ listing, board }, word) {
  const centres = board.centresOf(pathOf(listing.found, word));
  const secret = listing.isSecret(word);
  const tilesByClues = [0, 0, 1, centres.length];
  const beads = centres
    .slice(0, tilesByClues[listing.cluesGiven(word)])
    .map(([cx, cy], step) => shape("circle", { cx, cy, r: RADIUS, class: step ? "" : "first" }));
  if (beads.length === 0) return [];
  const kinds = [secret ? "hinted" : "strand", isSpangram(listing, word) ? "spangram" : "theme"];
  const group = shape("g", { class: kinds.join(" ") });
  group.append(...(secret ? [] : [shape("polyline", { points: centres.join(" ") })]), ...beads);
  return [group];
}
