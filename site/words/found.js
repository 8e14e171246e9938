// The words found: their list, the chosen one's path, and stepping from one to the next.

import { box, button, find, select } from "../app/dom.js";
import { counted, number } from "../app/format.js";
import { WordList } from "./list.js";

/** @typedef {import("./listing.js").Listing} Listing */

/**
 * A word as the player may see it.
 * @param {Listing} listing
 * @param {number} word
 * @returns {import("./list.js").Item}
 */
function itemOf(listing, word) {
  const { game, found } = listing;
  const [spelling, score, rare] = [found.words[word], found.scores[word], found.rare[word]];
  const [first, ...rest] = spelling;
  const secret = listing.isSecret(word);
  const revealed = listing.hints && listing.finds.get(spelling) === "revealed";
  const tag = revealed ? "revealed" : rare && (game.rareIsBonus ? "bonus" : "rare");
  const name = secret ? `Hidden word of ${rest.length + 1}, from ${first}` : spelling;
  return {
    text: secret ? first + "•".repeat(rest.length) : spelling,
    note: [game.scored && number(score), tag].filter(Boolean).join("\n"),
    spoken: [name, game.scored && counted(score, "point"), tag].filter(Boolean).join(", "),
    rare,
  };
}

/** @param {Listing} listing */
function showStepper(listing) {
  const { chosen, next } = listing;
  const text = chosen < 0 ? "" : itemOf(listing, chosen).text;
  const revealing = next !== undefined && listing.isSecret(next);
  const [brief, full] = revealing ? ["Reveal", "Reveal a word"] : ["Next", "Next word"];
  box("stepper").hidden = listing.found.words.length === 0;
  box("chosen").textContent = text;
  box("chosen").style.setProperty("--length", String(text.length || 1));
  box("next-label").textContent = text ? brief : full;
  button("previous").disabled = listing.previous === undefined;
  button("next").disabled = next === undefined;

  const define = find("define", HTMLAnchorElement);
  const definable = chosen >= 0 && !listing.isSecret(chosen);
  define.ariaDisabled = String(!definable);
  if (definable) define.href = `https://en.wiktionary.org/wiki/${encodeURIComponent(text)}`;
  else define.removeAttribute("href");
}

/** @param {import("./page.js").Words} words */
export function mountFound({ answers, listing, board }) {
  /** @param {number} word */
  const showPath = (word) =>
    board.drawPath(word < 0 || listing.isSecret(word) ? [] : listing.found.paths[word]);

  /** @param {number | undefined} word */
  const stepTo = (word) => word !== undefined && listing.uncover(word, "revealed");

  const list = new WordList((place) => itemOf(listing, listing.shown[place]), {
    hover: (place) => showPath(listing.shown[place] ?? listing.chosen),
    move: (place) => listing.choose(listing.shown[place]),
    tap: (place) => stepTo(listing.shown[place]),
    enter: () => stepTo(listing.next),
  });

  listing.watch((change) => {
    const { shown, chosen, found, filters } = listing;
    box("found").hidden = !answers.latest?.answer?.found;
    button("tile-filter").hidden = !filters.tile;
    button("tile-filter").textContent = `${filters.tile?.label} ✕`;
    if (change !== "choice") {
      const longest = shown.reduce((most, word) => Math.max(most, found.words[word].length), 0);
      list.show(shown.length, longest, { rewind: change !== "finds" });
    }
    // The hints stay in view while words are guessed and revealed, unless the player is in the list itself.
    list.mark(shown.indexOf(chosen), { scroll: list.focused || (!listing.hints && change !== "answer") });
    showPath(chosen);
    showStepper(listing);
  });

  button("next").onclick = () => stepTo(listing.next);
  button("previous").onclick = () => stepTo(listing.previous);
  button("tile-filter").onclick = () => listing.filter({ tile: null });
  select("order").value = listing.order;
  select("order").onchange = () => {
    listing.order = select("order").value;
  };
}
