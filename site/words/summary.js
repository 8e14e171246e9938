// The line that sums up the answer, and names the word list that gave it.

import { box } from "../app/dom.js";
import { counted, number } from "../app/format.js";

/** @typedef {import("./listing.js").Listing} Listing */

/**
 * What there is to find.
 * @param {Listing} listing
 * @param {number} score
 */
function totals({ found, game }, score) {
  const rare = found.rare.filter(Boolean).length;
  const common = number(found.words.length - rare);
  const kinds = game.rareIsBonus ? [`${common} required`, `${number(rare)} bonus`] : [`${common} common`];
  return [...(game.scored ? [counted(score, "point")] : []), ...(rare ? kinds : [])];
}

/**
 * How far the player has come.
 * @param {Listing} listing
 * @param {number} score
 */
function progress(listing, score) {
  const all = [...listing.found.words.keys()];
  const known = all.filter((word) => !listing.isSecret(word));
  if (listing.game.rareIsBonus) {
    /** @param {boolean} bonus */
    const share = (bonus) =>
      [known, all].map((words) => number(words.filter((word) => listing.isBonus(word) === bonus).length));
    return [`${share(false).join(" of ")} required found`, `${share(true).join(" of ")} bonus`];
  }
  const won = known.reduce((sum, word) => sum + listing.found.scores[word], 0);
  const points = listing.game.scored ? [`${number(won)} of ${counted(score, "point")}`] : [];
  return [`${number(known.length)} found`, `${number(all.length - known.length)} left`, ...points];
}

/** @param {import("./page.js").Words} words */
export function mountSummary({ store, report, lists, answers, listing }) {
  function summarise() {
    const answer = answers.latest?.answer;
    if (!answer || !store.words.active) return;
    if (answer.found) {
      const details = [...(listing.hints ? progress : totals)(listing, answer.score), lists.title];
      return report.say(counted(answer.found.words.length, "word"), details.join(" · "));
    }
    const left = answer.board.tiles.filter((tile) => !tile.label && !tile.hole).length;
    report.say("", listing.state.text.trim() && (left ? `${counted(left, "tile")} to go` : "Keep typing"));
  }

  function nameList() {
    box("list-title").textContent = lists.title;
  }

  listing.watch((change) => change === "choice" || change === "filters" || summarise());
  store.words.watch(nameList);
  answers.watch(nameList);
}
