// Works out how many words start at each tile and how many use it, and shows that on the tiles. Under Hints,
// only the words that are still hidden count.

import { box, input } from "../app/dom.js";

/**
 * Of some words, those that count (under Hints, the hidden ones), and how many of those are required and how
 * many a bonus.
 * @param {import("./results.js").Results} results
 * @param {number[]} words
 */
export function countWords(results, words) {
  const counting = results.hints ? words.filter((word) => results.isHidden(word)) : words;
  const bonus = counting.filter((word) => results.isBonus(word)).length;
  return { words: counting, required: counting.length - bonus, bonus };
}

/**
 * Mount the option "Counts on tiles". Returns a function that gives each tile's words.
 * @param {import("./page.js").WordsApp} app
 * @returns {() => Promise<import("./requests.js").TileWords | null>}
 */
export function mountCounts({ store, report, python, wordLists, answers, results, board }) {
  /** @type {ReturnType<typeof wordsByTile> | undefined} */
  let request;

  /**
   * The words that start at each tile and that use it, asked for once for each answer. Null if there is no
   * finished answer to a game of every word.
   * @returns {Promise<import("./requests.js").TileWords | null>}
   */
  async function wordsByTile() {
    if (!answers.fresh || !results.answer?.found || results.game.aim !== "all") return null;
    request ??= python
      .ask("by_tile", { puzzle: results.state }, wordLists.requestOptions())
      .catch((problem) => {
        request = undefined;
        throw problem;
      });
    return request;
  }

  /** Show the counts on the tiles, or take them away if the option is off. */
  const render = report.guard(async () => {
    const { found } = results;
    const wanted = store.settings.counts === true && results.game.aim === "all";
    const kind = results.game.rareIsBonus ? "required words" : "words";
    const subject = results.hints ? `${kind} left` : kind;
    box("counts-key").hidden = !wanted;
    box("counts-key").textContent = `On a tile: the ${subject} that start there, then those that use it.`;
    if (!wanted) return board.drawCounts(null);
    const byTile = await wordsByTile();
    if (!byTile || found !== results.found || !store.settings.counts) return;
    const count = (/** @type {number[]} */ words) => countWords(results, words).required;
    board.drawCounts({ subject, starts: byTile.starts.map(count), uses: byTile.uses.map(count) });
  });

  results.watch((change) => {
    if (change === "answer") request = undefined;
    if (change !== "choice" && change !== "filters") render();
  });
  input("counts").checked = store.settings.counts === true;
  input("counts").onchange = () => {
    store.saveSettings({ counts: input("counts").checked });
    render();
  };
  return wordsByTile;
}
