// Presenters: how each kind of game shows its words. The one for games that look for every word is here.
// Those of word searches and Strands are in ../games/, and are fetched when first played.

import { loadScripts } from "../app/downloads.js";
import { counted, number } from "../app/format.js";
import { pathOf } from "./requests.js";

/**
 * @typedef {import("./results.js").Results} Results
 *
 * @typedef {import("./page.js").WordsApp} WordsApp
 * @typedef {import("./mode.js").Game["aim"]} Aim
 *
 * @typedef {object} Presenter How the games with one aim show their words.
 * @property {string[]} clues What hints show of a word, one at a time, before the word itself.
 * @property {(word: number) => import("./listbox.js").WordItem} item A word as the player may see it.
 * @property {(word: number) => void} draw Picks a word out on the board; -1 is none.
 * @property {(answer: import("./requests.js").WordsAnswer) => string[]} details What follows the number of words.
 * @property {(word: number) => string} [clue] A word's clues so far, as a sentence.
 * @property {(word: number) => boolean} [isEnteredByPlayer] Whether the player gave it, so that it is not hidden.
 * @property {(words: number[]) => void} [arrange] Sorts them, in a game that has an order of its own.
 */

/**
 * A hidden word's text, which is its first letter and a dot for each other, and its accessible name.
 * @param {string} spelling
 */
export function maskWord(spelling) {
  const [first, ...rest] = spelling;
  return { text: first + "•".repeat(rest.length), name: `Hidden word of ${rest.length + 1}, from ${first}` };
}

/**
 * A word as the list shows it: spelled out or masked, with its score and a tag such as "rare".
 * @param {Results} results
 * @param {number} word
 * @returns {import("./listbox.js").WordItem}
 */
function makeWordItem(results, word) {
  const { game, found } = results;
  const [spelling, score, rare] = [results.spellingOf(word), found.scores[word], found.rare[word]];
  const { text, name } = results.isHidden(word) ? maskWord(spelling) : { text: spelling, name: spelling };
  const revealed = results.hints && results.hintLog.get(found.words[word]) === "revealed";
  const tag = revealed ? "revealed" : rare && (game.rareIsBonus ? "bonus" : "rare");
  return {
    text,
    note: [game.scored && number(score), tag].filter(Boolean).join("\n"),
    spoken: [name, game.scored && counted(score, "point"), tag].filter(Boolean).join(", "),
    rare,
  };
}

/**
 * Phrases for the summary: the board's total points, and how many words are common or required.
 * @param {Results} results
 * @param {number} score
 */
function describeTotals({ found, game }, score) {
  const rare = found.rare.filter(Boolean).length;
  const common = number(found.words.length - rare);
  const kinds = game.rareIsBonus ? [`${common} required`, `${number(rare)} bonus`] : [`${common} common`];
  return [...(game.scored ? [counted(score, "point")] : []), ...(rare ? kinds : [])];
}

/**
 * Phrases for the summary under Hints: how many words and points the player has found, and of how many.
 * @param {Results} results
 * @param {number} score
 */
export function describeProgress(results, score) {
  const all = [...results.found.words.keys()];
  const known = all.filter((word) => !results.isHidden(word));
  if (results.game.rareIsBonus) {
    /** @param {boolean} bonus */
    const share = (bonus) =>
      [known, all].map((words) => number(words.filter((word) => results.isBonus(word) === bonus).length));
    return [`${share(false).join(" of ")} required found`, `${share(true).join(" of ")} bonus`];
  }
  const won = known.reduce((sum, word) => sum + results.found.scores[word], 0);
  const points = results.game.scored ? [`${number(won)} of ${counted(score, "point")}`] : [];
  return [`${number(known.length)} found`, `${number(all.length - known.length)} left`, ...points];
}

/**
 * The presenter of games that look for every word: it shows one path at a time, with scores.
 * @param {import("./page.js").WordsApp} app
 * @returns {Presenter}
 */
const presentEveryWord = ({ wordLists, results, board }) => ({
  clues: [],
  item: (word) => makeWordItem(results, word),
  draw: (word) => board.drawPath(word < 0 || results.isHidden(word) ? [] : pathOf(results.found, word)),
  details: (answer) => [
    ...(results.hints ? describeProgress : describeTotals)(results, answer.score),
    wordLists.titleFor(answer),
  ],
});

/** The presenter for each aim, mounted when a game with that aim is first played. */
export class PresenterRegistry {
  /** @type {Map<Aim, Presenter>} */
  #mounted = new Map();
  /** @type {WordsApp | undefined} */
  #app;
  #catalog;

  /** @param {import("../app/shell.js").App} app */
  constructor({ catalog }) {
    this.#catalog = catalog;
  }

  /**
   * Mount the built-in presenter, and keep the services that the others will need.
   * @param {WordsApp} app
   */
  mountOn(app) {
    this.#app = app;
    this.#mounted.set("all", presentEveryWord(app));
  }

  /**
   * Fetch and mount a game's presenter, unless that is done. Rejects with a Problem.
   * @param {string} game
   */
  async load(game) {
    const { aim } = this.#catalog.games[game];
    if (aim === "all" || this.#mounted.has(aim)) return;
    /** @type {typeof import("../games/page.js")} */
    const { PRESENTERS } = await loadScripts(this.#catalog, "games");
    if (this.#app && !this.#mounted.has(aim)) this.#mounted.set(aim, PRESENTERS[aim](this.#app));
  }

  /**
   * An aim's presenter. Until that is loaded it has no words to show, and the built-in one stands in.
   * @param {Aim} aim
   */
  forAim(aim) {
    return /** @type {Presenter} */ (this.#mounted.get(aim) ?? this.#mounted.get("all"));
  }
}
