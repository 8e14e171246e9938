// Files for the words solver: a word list that is picked, or a list or a board that is dropped on the page.

import { button, find, input, onPick } from "../app/dom.js";
import { described, LIST_DEFAULTS } from "./lists.js";
import { AS_WORD_SEARCH, isWordSearch } from "./recognise.js";
import { NEW_BOARD } from "./state.js";

const NOT_KEPT = "This device's storage is full or turned off, so the word list will not be here next time.";
const LONGEST_LISTED = 20_000; // characters; a longer list is a dictionary, and no word search's own

/** @param {import("./page.js").Words} words */
export function mountFiles(words) {
  const { catalog, store, report, files, python, lists, answers } = words;
  const puzzle = store.words;

  /** @param {import("./lists.js").OwnList} list */
  async function useList(list) {
    const adopted = await lists.adopt(list);
    if (!adopted) return;
    const before = puzzle.state;
    puzzle.edit({ list: "own", ...LIST_DEFAULTS });
    if (puzzle.state === before) answers.refresh(); // one own list has replaced another
    if (!adopted.kept) report.warn("input", NOT_KEPT);
    report.tell(`${list.name}: ${described(adopted.facts)}`);
  }

  const openList = report.guard(async (/** @type {File} */ file) => {
    find("options", HTMLDialogElement).close();
    const text = await files.readText(file);
    if (text !== null) await useList({ name: file.name, text });
  });

  /**
   * @param {string} text
   * @param {string} name The file's.
   */
  async function openText(text, name) {
    if (await isWordSearch(words, text)) return puzzle.begin({ ...NEW_BOARD, ...AS_WORD_SEARCH, text });
    const { game } = puzzle.state;
    const isList = await python.ask("is_list", { text, game }, lists.dictionary());
    if (isList === null) return;
    if (!isList) puzzle.begin({ ...NEW_BOARD, text, shape: "" });
    else if (catalog.games[game].aim === "listed" && text.length <= LONGEST_LISTED)
      puzzle.edit({ listed: text });
    else await useList({ name, text });
  }

  /** @param {string} text A board that was pasted outside the text box. */
  async function pasteText(text) {
    puzzle.begin({ ...NEW_BOARD, ...((await isWordSearch(words, text)) && AS_WORD_SEARCH), text });
  }

  onPick(button("own-open"), input("own-file"), openList);
  return { openText, pasteText };
}
