// Copies or downloads the words: those that are listed, in their order, and none that is still hidden.

import { box, button, mountDialog } from "../app/dom.js";
import { counted, number } from "../app/format.js";

const BYTE_ORDER_MARK = "\ufeff"; // tells Excel that a file is UTF-8

/**
 * Mount the dialog "Take the words away".
 * @param {import("./page.js").WordsApp} app
 */
export function mountExport({ files, python, wordLists, answers, results }) {
  const exportedWords = () => results.shown.filter((word) => !results.isHidden(word));

  /** Say in the open dialog how many words would be exported, and disable its buttons if none would. */
  function renderNote() {
    if (!dialog.open) return;
    const [count, all] = [exportedWords().length, results.found.words.length];
    const which = count < all ? `${number(count)} of ${counted(all, "word")}` : counted(all, "word");
    const hiddenNote = count < results.shown.length ? " Hidden words are left out." : "";
    box("save-note").textContent = results.answer?.coming
      ? "Still searching. The words are taken once all are found."
      : `${which}, as listed.${hiddenNote}`;
    for (const id of ["words-copy", "words-text", "words-csv"]) button(id).disabled = count === 0;
  }

  /**
   * The listed words as text or CSV, or null if the puzzle changed meanwhile.
   * @param {"text" | "csv"} form
   */
  async function exportText(form) {
    await answers.settled;
    if (results.answer?.coming) return null; // the puzzle has changed meanwhile
    return python.ask(
      "export",
      { puzzle: results.state, form, places: exportedWords() },
      wordLists.requestOptions(),
    );
  }

  const dialog = mountDialog("save");
  const asCsv = () => exportText("csv").then((text) => text && BYTE_ORDER_MARK + text);
  results.watch(renderNote);
  button("save-open").addEventListener("click", renderNote);
  button("words-copy").onclick = () => files.copy(exportText("text"));
  button("words-text").onclick = () => files.download("words.txt", exportText("text"));
  button("words-csv").onclick = () => files.download("words.csv", asCsv());
}
