// How many words start at each tile, and how many use it. Under hints, only the words that are left count.

import { box, input } from "../app/dom.js";

/**
 * Of some words, those that count, and how many of them are required and how many a bonus.
 * @param {import("./listing.js").Listing} listing
 * @param {number[]} words
 */
export function tally(listing, words) {
  const counting = listing.hints ? words.filter((word) => listing.isSecret(word)) : words;
  const bonus = counting.filter((word) => listing.isBonus(word)).length;
  return { words: counting, required: counting.length - bonus, bonus };
}

/**
 * @param {import("./page.js").Words} words
 * @returns {() => Promise<import("./requests.js").TileWords | null>} Each tile's words, asked for once.
 */
export function mountCounts({ store, report, python, lists, answers, listing, board }) {
  /** @type {ReturnType<typeof wordsByTile> | undefined} */
  let asked;

  /** @returns {Promise<import("./requests.js").TileWords | null>} */
  async function wordsByTile() {
    if (!answers.fresh || !listing.answer?.found || listing.game.aim !== "all") return null;
    asked ??= python.ask("by_tile", { puzzle: listing.state }, lists.chosen()).catch((problem) => {
      asked = undefined;
      throw problem;
    });
    return asked;
  }

  const show = report.guard(async () => {
    const { found } = listing;
    const wanted = store.settings.counts === true && listing.game.aim === "all";
    const kind = listing.game.rareIsBonus ? "required words" : "words";
    const subject = listing.hints ? `${kind} left` : kind;
    box("counts-key").hidden = !wanted;
    box("counts-key").textContent = `On a tile: the ${subject} that start there, then those that use it.`;
    if (!wanted) return board.drawCounts(null);
    const byTile = await wordsByTile();
    if (!byTile || found !== listing.found || !store.settings.counts) return;
    const count = (/** @type {number[]} */ words) => tally(listing, words).required;
    board.drawCounts({ subject, starts: byTile.starts.map(count), uses: byTile.uses.map(count) });
  });

  listing.watch((change) => {
    if (change === "answer") asked = undefined;
    if (change !== "choice" && change !== "filters") show();
  });
  input("counts").checked = store.settings.counts === true;
  input("counts").onchange = () => {
    store.remember({ counts: input("counts").checked });
    show();
  };
  return wordsByTile;
}
