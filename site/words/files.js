// Files for the words solver: a word list that is picked, or a list or a board that is dropped on the page.

import { button, find, input, onPick } from "../app/dom.js";
import { described, LIST_DEFAULTS } from "./lists.js";
import { AS_WORD_SEARCH, isWordSearch } from "./recognise.js";
import { NEW_BOARD } from "./state.js";

const NOT_KEPT = "This device's storage is full or turned off, so the word list will not be here next time.";
const LONGEST_LISTED = 20_000; // characters; a longer list is a dictionary, and no word search's own

/** @param {import("./page.js").Words} words */
export function mountFiles(words) {
  const { catalog, store, report, files, lists, answers } = words;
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

  /**
   * Take up a letter puzzle that arrived whole.
   * @param {string} text
   * @param {string} [_name] The file's.
   */
  async function openText(text, _name) {
    puzzle.begin({ ...NEW_BOARD, ...((await isWordSearch(words, text)) && AS_WORD_SEARCH), text, shape: "" });
  }

  /**
   * Use a word list for the board on screen.
   * @param {string} text
   * @param {string} name The file's, or "" for a paste.
   */
  async function openList(text, name) {
    if (catalog.games[puzzle.state.game].aim === "listed" && text.length <= LONGEST_LISTED)
      puzzle.edit({ listed: text });
    else await useList({ name: name || "Pasted list", text });
  }

  const pickList = report.guard(async (/** @type {File} */ file) => {
    find("options", HTMLDialogElement).close();
    const text = await files.readText(file);
    if (text !== null) await useList({ name: file.name, text });
  });

  onPick(button("own-open"), input("own-file"), pickList);
  return { openText, openList, pasteText: openText };
}
