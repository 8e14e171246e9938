// Opens a text that arrives whole, by paste, drop or file: as a puzzle, or as a word list.

import { button, find, input, onFilePicked } from "../app/dom.js";
import { Problem } from "../app/report.js";
import { NEW_TEXT } from "./state.js";
import { describeList } from "./word-lists.js";

const NOT_STORED =
  "This device's storage is full or turned off, so the word list will not be here next time.";

/**
 * Mount the button that opens the user's own word list. Returns the mode's `TextOpener`.
 * @param {import("./page.js").WordsApp} app
 */
export function mountTextOpener({ store, report, files, python, wordLists, answers }) {
  const puzzle = store.words;

  /**
   * Add a list to the user's own word lists, choose it, and say how it was read.
   * @param {import("./own-lists.js").OwnList} list
   */
  async function useList(list) {
    const before = puzzle.state;
    const adopted = await wordLists.adopt(list);
    if (!adopted) return;
    if (puzzle.state === before) answers.refresh(); // the puzzle named this list already, and may have lacked it
    if (!adopted.isStored) report.setProblem("input", NOT_STORED);
    report.toast(`${list.name}: ${describeList(adopted.facts)}`);
  }

  /**
   * Begin a letter puzzle, in the game that its text shows.
   * @param {string} text
   * @param {string} fileName The file's, or "" for a paste.
   */
  async function openBoard(text, fileName) {
    const before = puzzle.state;
    const begun = { ...NEW_TEXT, text, ...(fileName && { shape: "" }) };
    const args = { puzzle: { ...before, ...begun }, earlier: before };
    // Whatever keeps the text from being read is reported with its answer.
    const changes = await python
      .ask("open_text", args, await wordLists.availableRequestOptions())
      .catch(() => ({}));
    if (changes) puzzle.begin({ ...begun, ...changes });
  }

  /**
   * Use a word list for the board on screen, or as the user's own list.
   * @param {string} text
   * @param {string} fileName The file's, or "" for a paste.
   */
  async function openList(text, fileName) {
    const args = { puzzle: puzzle.state, text, pasted: !fileName };
    const changes = await python.ask("open_list", args, await wordLists.availableRequestOptions());
    if (changes?.listed) puzzle.edit(changes);
    else if (changes) await useList({ name: fileName || "Pasted list", text });
  }

  /** Use a picked file as the user's own word list, unless it looks like a board: then ask which it is. */
  const pickList = report.guard(async (/** @type {File} */ file) => {
    find("options", HTMLDialogElement).close();
    const text = await files.readText(file);
    if (text === null) return;
    const fileName = file.name;
    const asList = report.guard(() => useList({ name: fileName, text }));
    if (!(await python.ask("is_board", { text }, await wordLists.availableRequestOptions()))) return asList();
    const problem = new Problem(`“${fileName}” looks like a board, so it was not taken for your word list.`);
    const orElse = { label: "Use it as a list", run: asList };
    problem.remedy = { label: "Open the board", run: () => openBoard(text, fileName), orElse };
    throw problem;
  });

  onFilePicked(button("own-open"), input("own-file"), pickList);
  /** @type {import("../app/modes.js").TextOpener["openText"]} */
  const openText = (text, fileName, kind) => (kind === "list" ? openList : openBoard)(text, fileName);
  return { openText };
}
