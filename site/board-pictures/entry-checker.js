// The dialog in which the user checks the doubtful entries of a word search's list against close-ups of their print.
// A correction is an ordinary edit of the puzzle.

import { box, make, mountDialog } from "../app/dom.js";
import { drawPart } from "./close-ups.js";

/**
 * @typedef {import("./pictured-pages.js").PicturedPage} PicturedPage
 * @typedef {import("./page.js").EntryDoubt} EntryDoubt
 * @typedef {{ text: string, listed: string }} ListedPuzzle The parts of a puzzle that may hold its list.
 * @typedef {EntryDoubt & { index: number }} OpenDoubt With its place among the board's doubts.
 */

/**
 * Where a puzzle's list is, and what parts its entries there: its own box once the user has typed in that, and
 * until then the lines under the grid.
 * @param {ListedPuzzle} puzzle
 * @returns {{ field: keyof ListedPuzzle, separator: string, entries: string[] }}
 */
function listOf({ text, listed }) {
  if (!listed) return { field: "text", separator: "\n", entries: text.trimEnd().split("\n") };
  const isByLines = listed.trim().includes("\n");
  const entries = listed.trim().split(isByLines ? "\n" : /, */);
  return { field: "listed", separator: isByLines ? "\n" : ", ", entries };
}

/** An entry as doubts spell it. @param {string} entry */
const normalised = (entry) => entry.trim().toUpperCase();

/**
 * The doubts about a page's list that the user has yet to settle. One comes back if its correction is undone.
 * @param {PicturedPage} pictured
 * @param {ListedPuzzle} puzzle
 * @returns {OpenDoubt[]}
 */
export function openEntryDoubts({ board, settled = {} }, puzzle) {
  const entries = new Set(listOf(puzzle).entries.map(normalised));
  return (board?.entryDoubts ?? [])
    .map((doubt, index) => ({ ...doubt, index }))
    .filter(({ entry, index }) => {
      const answer = settled[index];
      if (entry) return entries.has(entry) && answer !== entry;
      return answer === undefined || (answer !== "" && !entries.has(answer));
    });
}

/**
 * A puzzle with one entry of its list replaced. An empty `entry` adds one, and an empty `answer` removes it.
 * @param {ListedPuzzle} puzzle
 * @param {string} entry
 * @param {string} answer
 * @returns {ListedPuzzle}
 */
function withEntry(puzzle, entry, answer) {
  const { field, separator, entries } = listOf(puzzle);
  const at = entry ? entries.findLastIndex((each) => normalised(each) === entry) : -1;
  const needsEmptyLine = field === "text" && !entries.includes("");
  if (at >= 0) entries.splice(at, 1, ...(answer ? [answer] : []));
  else if (answer) entries.push(...(needsEmptyLine ? [""] : []), answer);
  return { ...puzzle, [field]: entries.join(separator) };
}

/**
 * One doubt's part of the dialog: a close-up, a box with the entry, and a button for each other reading.
 * @param {OpenDoubt} doubt
 * @param {number} order From 0.
 */
function createRow({ entry, others }, order) {
  const canvas = make("canvas", {
    className: "close-up",
    role: "img",
    ariaLabel: "Its print in the picture",
  });
  const field = make("input", {
    value: entry,
    placeholder: entry ? "Left out" : "Unread: type it",
    ariaLabel: `Entry ${order + 1}`,
    autocapitalize: "characters",
    autocomplete: "off",
    spellcheck: false,
  });
  const buttons = others.map((other) =>
    make("button", { type: "button", onclick: () => (field.value = other) }, other),
  );
  const choices = make("div", { className: "row wrap" }, field, ...buttons);
  return { canvas, field, element: make("div", { className: "entry-doubt" }, canvas, choices) };
}

/**
 * Add the dialog to the page, and return the function that opens it.
 * @param {import("../pictures/page.js").PictureApp} app
 * @param {import("./pictured-pages.js").PicturedPages} picturedPages
 */
export function mountEntryChecker({ store, files, report }, picturedPages) {
  const rowsPlace = make("div", { id: "entry-doubts" });
  const title = make("h2", { id: "entries-title", tabIndex: -1, autofocus: true }, "Check the list");
  const form = make(
    "form",
    { method: "dialog" },
    title,
    make("p", { className: "quiet" }, "Compare each with its print. Empty a box to leave it out."),
    rowsPlace,
    make("button", { className: "primary" }, "Done"),
  );
  box("tile").after(make("dialog", { id: "entries" }, form));
  const dialog = mountDialog("entries");
  dialog.setAttribute("aria-labelledby", title.id);
  store.words.watch(() => dialog.close());

  return report.guard(async (/** @type {PicturedPage} */ pictured) => {
    const doubts = openEntryDoubts(pictured, store.words.state);
    const rows = doubts.map(createRow);
    rowsPlace.replaceChildren(...rows.map(({ element }) => element));
    form.onsubmit = () => {
      const settled = { ...pictured.settled };
      const { text, listed } = store.words.state;
      let puzzle = { text, listed };
      for (const [order, { entry, index }] of doubts.entries()) {
        const answer = rows[order].field.value.trim().toUpperCase();
        settled[index] = answer;
        if (answer !== entry) puzzle = withEntry(puzzle, entry, answer);
      }
      picturedPages.put({ ...pictured, settled });
      store.words.edit(puzzle);
    };
    dialog.showModal();
    const { bitmap } = await files.decode(pictured.picture);
    const turns = pictured.board?.turns;
    await Promise.all(
      doubts.map(({ place }, order) => drawPart(rows[order].canvas, bitmap, { box: place, turns })),
    );
  });
}
