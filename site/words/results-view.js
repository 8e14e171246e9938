// Shows an answer's words: the summary line, the list, the chosen word's path, and the buttons that step from
// word to word.

import { box, button, find, make, select } from "../app/dom.js";
import { counted } from "../app/format.js";
import { WordListbox } from "./listbox.js";

/** @typedef {import("./results.js").Results} Results */

const WIKTIONARY = "https://en.wiktionary.org/wiki/";

/**
 * Keep the summary line, and the name of the word list on the empty screen, up to date.
 * @param {import("./page.js").WordsApp} app
 */
export function mountSummary({ store, report, wordLists, answers, results }) {
  /** Say how many words there are, or how many tiles are still to be typed. */
  function renderSummary() {
    const answer = answers.latest?.answer;
    if (!answer || !store.words.active) return;
    if (answer.coming) {
      return report.setSummary("", `${counted(results.found.words.length, "word")} so far. Still searching…`);
    }
    if (answer.found) {
      const details = results.presenter.details(answer);
      return report.setSummary(counted(answer.found.words.length, "word"), details.join(" · "));
    }
    const left = answer.board.tiles.filter((tile) => !tile.label && !tile.hole).length;
    report.setSummary(
      "",
      results.state.text.trim() && (left ? `${counted(left, "tile")} to go` : "Keep typing"),
    );
  }

  /** Name the chosen word list on the empty screen. */
  function renderListTitle() {
    box("list-title").textContent = wordLists.title;
  }

  results.watch((change) => change === "choice" || change === "filters" || renderSummary());
  store.words.watch(renderListTitle);
  answers.watch(renderListTitle);
}

/**
 * The label of the Next button, which says what it will do: step on, give a clue or reveal a word.
 * @param {Results} results
 */
function nextLabel(results) {
  const { chosen, next, presenter } = results;
  if (next === undefined || !results.isHidden(next)) return chosen < 0 ? "Next word" : "Next";
  if (presenter.clues.length === 0) return chosen < 0 ? "Reveal a word" : "Reveal";
  if (next !== chosen) return chosen < 0 ? "Give a hint" : "Next hint";
  return `Show ${presenter.clues[results.clueCount(next)] ?? "word"}`;
}

/**
 * Show the chosen word and its clue, and label and enable the Previous and Next buttons.
 * @param {Results} results
 */
function renderStepper(results) {
  const { chosen, next, presenter } = results;
  const text = chosen < 0 ? "" : presenter.item(chosen).text;
  const label = nextLabel(results);
  box("stepper").hidden = results.found.words.length === 0;
  box("chosen").textContent = text;
  box("chosen").style.setProperty("--length", String(text.length || 1));
  box("chosen").style.setProperty("--beside", String(label.length));
  box("next-label").textContent = label;
  box("clue").textContent = chosen < 0 ? "" : (presenter.clue?.(chosen) ?? "");
  button("previous").disabled = results.previous === undefined;
  button("next").disabled = next === undefined;
}

/**
 * A word as a dictionary has it. One that was typed with accents of its own keeps them, and a noun its capital.
 * @param {Results} results
 * @param {number} word
 */
function headwordOf(results, word) {
  const [listed, spelling] = [results.found.words[word], results.spellingOf(word)];
  const headword = results.found.headwords[word] ?? listed;
  if (spelling === listed) return headword;
  return headword === headword.toLowerCase() ? spelling : spelling[0].toUpperCase() + spelling.slice(1);
}

/**
 * Point Define at the chosen word in Wiktionary, or disable it if the word is hidden.
 * @param {Results} results
 * @param {import("../app/catalog.js").Catalog} catalog
 */
function renderDefineLink(results, { lists }) {
  const { chosen, state } = results;
  const define = find("define", HTMLAnchorElement);
  const definable = chosen >= 0 && !results.isHidden(chosen);
  define.ariaDisabled = String(!definable);
  if (!definable) return define.removeAttribute("href");
  const language = state.list in lists ? `#${lists[state.list].title}` : "";
  define.href = WIKTIONARY + encodeURIComponent(headwordOf(results, chosen)) + language;
}

/**
 * While the page is printed, put every listed word in place of the scrolling list, which holds only those in view.
 * @param {Results} results
 */
function mountPrintedList(results) {
  const printed = make("ul", { id: "printed-words" });
  addEventListener("beforeprint", () => {
    const items = results.shown.map((word) => results.presenter.item(word));
    printed.replaceChildren();
    for (const { text, note } of items) printed.append(make("li", {}, `${text} `, make("small", {}, note)));
    printed.dataset.for = box("word-list").dataset.for;
    box("word-list").before(printed);
  });
  addEventListener("afterprint", () => printed.remove());
}

/**
 * Mount the list of words, its order and tile filter, and the Previous, Next and Define buttons.
 * @param {import("./page.js").WordsApp} app
 */
export function mountResultsView({ catalog, answers, results }) {
  /** @param {number | undefined} word */
  const stepTo = (word) => word !== undefined && results.advance(word);

  const listbox = new WordListbox((index) => results.presenter.item(results.shown[index]), {
    hover: (index) => results.presenter.draw(results.shown[index] ?? results.chosen),
    move: (index) => results.choose(results.shown[index]),
    tap: (index) => stepTo(results.shown[index]),
    enter: () => stepTo(results.next),
  });

  /**
   * Redraw the list after a change, and select the chosen word in it.
   * @param {import("./results.js").ResultsChange} change
   */
  function renderListbox(change) {
    const { shown, chosen, found } = results;
    if (change !== "choice") {
      const longest = shown.reduce((most, word) => Math.max(most, found.words[word].length), 0);
      listbox.show(shown.length, longest, { rewind: change !== "hint-log" });
    }
    // The hints stay in view while words are guessed and revealed, unless the player is in the list itself.
    const isNewView = change === "answer" || change === "hints";
    listbox.select(shown.indexOf(chosen), { scroll: !isNewView && (listbox.focused || !results.hints) });
  }

  results.watch((change) => {
    const { chosen, filters } = results;
    box("found").hidden = !answers.latest?.answer?.found;
    button("tile-filter").hidden = !filters.tile;
    button("tile-filter").textContent = `${filters.tile?.label} ✕`;
    if (!box("found").hidden) renderListbox(change); // or else its rows wait, unseen, for the next words
    results.presenter.draw(chosen);
    renderStepper(results);
    renderDefineLink(results, catalog);
  });

  mountPrintedList(results);
  button("next").onclick = () => stepTo(results.next);
  button("previous").onclick = () => stepTo(results.previous);
  button("tile-filter").onclick = () => results.filter({ tile: null });
  select("order").value = results.order;
  select("order").onchange = () => {
    results.order = select("order").value;
  };
}
