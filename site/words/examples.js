// The examples on the empty screen, each a small picture of its board with one word picked out.

import { make } from "../app/dom.js";

/**
 * @typedef {object} Example
 * @property {{ game: string } & Partial<import("./state.js").State>} puzzle
 * @property {import("./requests.js").Board} board
 * @property {number[]} path
 */

/** @param {Example} example */
export function pictureOf({ board, path }) {
  const tiles = board.tiles.map(({ label, hole, bonus }, index) => {
    const kinds = { gap: hole, boosted: bonus, on: path.includes(index), start: index === path[0] };
    const className = Object.entries(kinds).flatMap(([kind, is]) => (is ? [kind] : []));
    const tile = make("i", { className: className.join(" ") }, label);
    tile.style.setProperty("--length", String(label.length || 1));
    return tile;
  });
  const picture = make("span", { className: "small-board", ariaHidden: "true" }, ...tiles);
  picture.style.setProperty("--cols", String(board.cols));
  picture.style.setProperty("--rows", String(board.rows));
  return picture;
}
