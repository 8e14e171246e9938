// The words found: their order, the filters, hints, and stepping from one to the next.

import { box, button, find, input, select } from "../app/dom.js";
import { counted, number } from "../app/format.js";
import { drawHints } from "./hints.js";
import { WordList } from "./list.js";

/**
 * The words as parallel arrays, best first. A word is known by its index in them.
 * @typedef {object} Found
 * @property {string[]} words
 * @property {string[]} keys Each without accents, as the board spells it.
 * @property {number[]} scores
 * @property {boolean[]} rare
 * @property {number[][]} paths
 */

/** @type {Found} */
export const NONE = { words: [], keys: [], scores: [], rare: [], paths: [] };

/**
 * @param {import("../app/shell.js").App} app
 * @param {(path: number[]) => void} drawPath
 */
export function mountFound({ catalog, store }, drawPath) {
  const puzzle = store.words;
  let found = NONE;
  let hints = store.settings.hints === true;
  let revealed = /** @type {Set<number>} */ (new Set());
  let filters = { key: "", tile: /** @type {Set<number> | null} */ (null) };
  /** The words that pass the filters, in order. */
  let shown = /** @type {number[]} */ ([]);
  /** A place in `shown`, or -1. */
  let chosen = -1;

  /** @param {number} word */
  const isSecret = (word) => hints && !revealed.has(word);

  /** @param {number} place */
  function itemAt(place) {
    const word = shown[place];
    const { scored, rareIsBonus } = catalog.games[puzzle.state.game];
    const [score, rare, spelled] = [found.scores[word], found.rare[word], [...found.words[word]]];
    const tag = rare && (rareIsBonus ? "bonus" : "rare");
    const name = isSecret(word) ? `Hidden word of ${spelled.length}, from ${spelled[0]}` : found.words[word];
    return {
      text: isSecret(word) ? spelled[0] + "•".repeat(spelled.length - 1) : name,
      note: [scored && number(score), tag].filter(Boolean).join("\n"),
      spoken: [name, scored && counted(score, "point"), tag].filter(Boolean).join(", "),
      rare,
    };
  }

  /** @param {number} place */
  function showPath(place) {
    const word = shown[place];
    drawPath(word === undefined || isSecret(word) ? [] : found.paths[word]);
  }

  const list = new WordList(itemAt, { choose, hover: (place) => showPath(place < 0 ? chosen : place) });

  function showStepper() {
    const word = found.words[shown[chosen]];
    const define = find("define", HTMLAnchorElement);
    box("stepper").hidden = found.words.length === 0;
    box("chosen").textContent = word ?? "";
    box("chosen").style.setProperty("--length", String(word?.length ?? 1));
    box("next-label").textContent = hints ? (word ? "Reveal" : "Reveal a word") : word ? "Next" : "Next word";
    button("previous").disabled = chosen <= 0;
    button("next").disabled = shown.length === 0;
    define.ariaDisabled = String(!word);
    if (word) define.href = `https://en.wiktionary.org/wiki/${encodeURIComponent(word)}`;
    else define.removeAttribute("href");
  }

  /** @param {number} place */
  function choose(place) {
    chosen = place;
    revealed.add(shown[place]);
    list.mark(place);
    showPath(place);
    showStepper();
  }

  function arrange() {
    const { keys, rare } = found;
    const { key, tile } = filters;
    const { rareIsBonus } = catalog.games[puzzle.state.game];
    shown = [...keys.keys()].filter(
      (word) => (hints || keys[word].includes(key)) && (tile?.has(word) ?? true),
    );
    const order = select("order").value;
    if (order === "length") shown.sort((a, b) => keys[b].length - keys[a].length);
    else if (order === "alphabet") {
      const { compare } = new Intl.Collator(puzzle.state.list === "own" ? undefined : puzzle.state.list);
      shown.sort((a, b) => compare(keys[a], keys[b]));
    } else if (rareIsBonus) shown.sort((a, b) => Number(rare[a]) - Number(rare[b]));
    box("hint-table").hidden = !hints || shown.length === 0;
    const counting = shown.filter((word) => !(rareIsBonus && rare[word]));
    if (hints)
      drawHints(
        counting.map((word) => keys[word]),
        rareIsBonus ? "Required words" : "Words",
      );
    button("hints").ariaPressed = String(hints);
    chosen = -1;
    list.reset(shown.length);
    showPath(chosen);
    showStepper();
  }

  /** @param {Found} words */
  function showFound(words) {
    if (String(words.keys) !== String(found.keys)) revealed = new Set();
    found = words;
    filters = { key: "", tile: null };
    button("tile-filter").hidden = true;
    arrange();
    if (!hints && shown.length) choose(0);
  }

  /**
   * Show only the words that contain some letters. Under hints nothing is filtered, as that would give words away.
   * @param {string} key
   * @returns {number} How many words the letters are part of, as far as the user may know.
   */
  function filterByLetters(key) {
    filters.key = key;
    arrange();
    const place = shown.findIndex((word) => found.keys[word] === key);
    if (place >= 0) choose(place);
    return hints ? 0 : shown.length;
  }

  /**
   * @param {string} label
   * @param {number[] | null} words
   */
  function filterByTile(label, words) {
    filters.tile = words && new Set(words);
    button("tile-filter").hidden = !words;
    button("tile-filter").textContent = `${label} ✕`;
    arrange();
  }

  button("tile-filter").onclick = () => filterByTile("", null);
  button("next").onclick = () => choose((chosen + 1) % shown.length);
  button("previous").onclick = () => choose(chosen - 1);
  button("hints").ariaPressed = String(hints);
  button("hints").onclick = () => {
    hints = !hints;
    revealed = new Set();
    input("filter").value = filters.key = "";
    store.remember({ hints });
    arrange();
  };
  select("order").value = store.settings.order ?? "score";
  select("order").onchange = () => {
    store.remember({ order: select("order").value });
    arrange();
  };

  return { showFound, filterByLetters, filterByTile };
}
