// Texts that arrive whole, by paste, drop or file: a puzzle, or a word list for the board on screen.

import { button, find, input, onPick } from "../app/dom.js";
import { Problem } from "../app/report.js";
import { chosenList, described } from "./lists.js";
import { NEW_TEXT } from "./state.js";

const NOT_KEPT = "This device's storage is full or turned off, so the word list will not be here next time.";

/** @param {import("./page.js").Words} words */
export function mountFiles({ store, report, files, python, lists }) {
  const puzzle = store.words;

  /** @param {import("./lists.js").OwnList} list */
  async function useList(list) {
    const adopted = await lists.adopt(list, chosenList(puzzle.state, "own"));
    if (!adopted) return;
    if (!adopted.kept) report.warn("input", NOT_KEPT);
    report.tell(`${list.name}: ${described(adopted.facts)}`);
  }

  /**
   * Begin a letter puzzle, in the game that its text shows.
   * @param {string} text
   * @param {string} name The file's, or "" for a paste.
   */
  async function openText(text, name) {
    const before = puzzle.state;
    const begun = { ...NEW_TEXT, text, ...(name && { shape: "" }) };
    const question = { puzzle: { ...before, ...begun }, earlier: before };
    // Whatever keeps the text from being read is reported with its answer.
    const changes = await python.ask("open_text", question, await lists.available()).catch(() => ({}));
    if (changes) puzzle.begin({ ...begun, ...changes });
  }

  /**
   * Use a word list for the board on screen, or as the user's own list.
   * @param {string} text
   * @param {string} name The file's, or "" for a paste.
   */
  async function openList(text, name) {
    const question = { puzzle: puzzle.state, text, pasted: !name };
    const changes = await python.ask("open_list", question, await lists.available());
    if (changes?.listed) puzzle.edit(changes);
    else if (changes) await useList({ name: name || "Pasted list", text });
  }

  const pickList = report.guard(async (/** @type {File} */ file) => {
    find("options", HTMLDialogElement).close();
    const text = await files.readText(file);
    if (text === null) return;
    const { name } = file;
    const asList = report.guard(() => useList({ name, text }));
    if (!(await python.ask("is_board", { text }, await lists.available()))) return asList();
    const problem = new Problem(`“${name}” looks like a board, so it was not taken for your word list.`);
    const orElse = { label: "Use it as a list", run: asList };
    problem.remedy = { label: "Open the board", run: () => openText(text, name), orElse };
    throw problem;
  });

  onPick(button("own-open"), input("own-file"), pickList);
  return { openText, openList };
}
