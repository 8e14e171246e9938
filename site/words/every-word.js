// How the games that are after every word show them: one path at a time, with scores.

import { counted, number } from "../app/format.js";
import { pathOf } from "./requests.js";

/** @typedef {import("./listing.js").Listing} Listing */

/**
 * A secret word: its first letter, and a dot for each other.
 * @param {string} spelling
 */
export function masked(spelling) {
  const [first, ...rest] = spelling;
  return { text: first + "•".repeat(rest.length), name: `Hidden word of ${rest.length + 1}, from ${first}` };
}

/**
 * @param {Listing} listing
 * @param {number} word
 * @returns {import("./list.js").Item}
 */
function itemOf(listing, word) {
  const { game, found } = listing;
  const [spelling, score, rare] = [found.words[word], found.scores[word], found.rare[word]];
  const { text, name } = listing.isSecret(word) ? masked(spelling) : { text: spelling, name: spelling };
  const revealed = listing.hints && listing.finds.get(spelling) === "revealed";
  const tag = revealed ? "revealed" : rare && (game.rareIsBonus ? "bonus" : "rare");
  return {
    text,
    note: [game.scored && number(score), tag].filter(Boolean).join("\n"),
    spoken: [name, game.scored && counted(score, "point"), tag].filter(Boolean).join(", "),
    rare,
  };
}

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
export function progress(listing, score) {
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

/**
 * @param {import("./page.js").Words} words
 * @returns {import("./presenters.js").Presenter}
 */
export const presentEveryWord = ({ lists, listing, board }) => ({
  clues: [],
  item: (word) => itemOf(listing, word),
  draw: (word) => board.drawPath(word < 0 || listing.isSecret(word) ? [] : pathOf(listing.found, word)),
  details: (answer) => [
    ...(listing.hints ? progress : totals)(listing, answer.score),
    lists.titleFor(answer),
  ],
});
