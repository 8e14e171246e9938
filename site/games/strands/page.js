// Strands: one likely way to use every tile, which the player steers by locking words and striking them out.

import { progress } from "../../words/every-word.js";
import { pathOf } from "../../words/requests.js";
import { placeName } from "../../words/tiles.js";
import { mountCovers } from "./covers.js";
import { mountLocks } from "./locks.js";
import { CLUES, isSpangram, strandMarks } from "./marks.js";
import { mountRows } from "./rows.js";

/**
 * @typedef {object} Cover
 * @property {number} rank Among the likeliest, from 0.
 * @property {number} among
 * @property {boolean} hasSpangram It is then the first word.
 * @property {string[]} locks For each word, the entry of `locked` that holds it, or "".
 * @property {string[]} notes
 */

/** @param {import("../../words/page.js").Words} words */
export function presentStrands(words) {
  const { lists, listing, board } = words;

  /**
   * What is known of a secret word, a clue at a time.
   * @param {number} word
   */
  function cluesOf(word) {
    const path = pathOf(listing.found, word);
    const letters = path.map((index) => board.shown.tiles[index].label);
    const clues = [
      `${path.length} letters`,
      `starting with the ${letters[0]} at ${placeName(path[0], board.shown.cols)}`,
      `on the ringed tiles: ${letters.toSorted().join(" ")}`,
    ];
    return clues.slice(0, listing.cluesGiven(word));
  }

  /** @param {number} word */
  function item(word) {
    const { words: spellings, paths, rare } = listing.found;
    const note = isSpangram(listing, word) ? "spangram" : "";
    const spoken = (/** @type {string[]} */ ...parts) => [...parts, note].filter(Boolean).join(", ");
    if (!listing.isSecret(word))
      return { text: spellings[word], note, spoken: spoken(spellings[word]), rare: rare[word] };
    const name = `Word ${listing.shown.indexOf(word) + 1}`;
    const given = listing.cluesGiven(word);
    const first = given > 1 ? board.shown.tiles[pathOf(listing.found, word)[0]].label.toLowerCase() : "";
    const text = given ? first.padEnd(paths[word].length, "•") : name;
    return { text, note, spoken: spoken(name, ...cluesOf(word)), rare: false };
  }

  listing.watch((change) => {
    if (!listing.answer?.cover || change === "choice") return;
    const marks = listing.found.words.flatMap((_, word) => strandMarks(words, word));
    board.drawMarks("words", marks);
  });
  mountCovers(words);
  mountRows(words, mountLocks(words));

  /** @type {import("../../words/presenters.js").Presenter} */
  const presenter = {
    clues: CLUES,
    item,
    isGiven: (word) => Boolean(listing.answer?.cover?.locks[word]),
    clue: (word) =>
      listing.isSecret(word) && listing.cluesGiven(word) ? `${cluesOf(word).join(", ")}.` : "",
    draw: (word) => board.drawMarks("choice", word < 0 ? [] : strandMarks(words, word)),
    details({ cover, score }) {
      const guess = cover?.rank ? `guess ${cover.rank + 1} of ${cover.among}` : "the likeliest guess";
      return [...(listing.hints ? progress(listing, score) : []), guess, lists.titleFor(listing.answer)];
    },
    arrange(shown) {
      // The spangram gives the theme away, so hints come to it last.
      if (listing.hints) shown.sort((a, b) => +isSpangram(listing, a) - +isSpangram(listing, b));
    },
  };
  return presenter;
}
