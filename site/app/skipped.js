// Shows how a text was read: the lines that were skipped, each of which the user can keep, and the other
// likely readings. It also tracks those choices as the text is edited.

import { make } from "./dom.js";
import { counted } from "./format.js";

/**
 * @typedef {{ line: number, text: string, mayBeRow: boolean }} SkippedLine Lines count from 1.
 * @typedef {{ keep: number[], skip: number[] }} LineChoices The lines that the user says are rows, and are not.
 * @typedef {{ reading: string, outcome: string, choose: () => unknown }} Offer "If …", and what then follows.
 */

const LINES_SHOWN_AT_FIRST = 2; // lines. With the button for more, they fit under a board on a phone
const LINES_PER_SHOW_MORE = 200;
const MAX_QUOTE_LENGTH = 120; // characters
const LINE_END = /\r\n?|\n/;

/** The choices of a text about which the user has said nothing. @type {Readonly<LineChoices>} */
export const NO_LINE_CHOICES = Object.freeze({ keep: [], skip: [] });

/**
 * Whether a value is a list of line numbers, counted from 1.
 * @param {any} value
 */
const isLineNumbers = (value) =>
  Array.isArray(value) && value.every((line) => Number.isSafeInteger(line) && line >= 1);

/** The link fields that hold the choices. @type {import("./link.js").Fields<LineChoices>} */
export const LINE_FIELDS = { keep: [[], isLineNumbers], skip: [[], isLineNumbers] };

/**
 * The kept and skipped lines, renumbered for an edited text. Each choice follows its line, and ends when that
 * line is removed.
 * @param {LineChoices & { text: string }} state
 * @param {string} edited
 * @returns {LineChoices}
 */
export function lineChoicesAfterEdit({ text, keep, skip }, edited) {
  if (!keep.length && !skip.length) return { keep, skip };
  const [before, after] = [text.split(LINE_END), edited.split(LINE_END)];
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head] === after[head]) head++;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const added = after.length - before.length;
  /**
   * A line's number in the edited text, as a list that is empty if the line is gone.
   * @param {number} line
   */
  function renumber(line) {
    if (line <= head) return [line];
    if (line > before.length - tail) return [line + added];
    return added === 0 && after[line - 1].trim() ? [line] : [];
  }
  const moved = { keep: keep.flatMap(renumber), skip: skip.flatMap(renumber) };
  return String(moved.keep) === String(keep) && String(moved.skip) === String(skip) ? { keep, skip } : moved;
}

/**
 * Replace an element's children, and hide it if there are none. If the focus was inside, it goes to the first
 * button, or else to the parent.
 * @param {HTMLElement} container
 * @param {HTMLElement[]} children
 */
function replaceKeepingFocus(container, children) {
  const hadFocus = container.contains(document.activeElement);
  container.hidden = children.length === 0;
  container.replaceChildren(...children);
  if (!hadFocus) return;
  const next = container.querySelector("button") ?? container.parentElement;
  if (next && next.tabIndex < 0) next.tabIndex = -1;
  next?.focus({ preventScroll: true });
}

/**
 * A row that quotes a skipped or a kept line, with a button that does the opposite.
 * @param {"Skipped" | "Kept"} status
 * @param {SkippedLine} line
 * @param {() => unknown} onclick
 */
function makeLineRow(status, { line, text, mayBeRow }, onclick) {
  const action = status === "Kept" ? "Skip" : "Keep";
  return make(
    "div",
    { className: mayBeRow ? "doubtful" : "" },
    make("span", {}, `${status} line ${line}`),
    make("code", {}, text.trim().slice(0, MAX_QUOTE_LENGTH)),
    make("button", { onclick, ariaLabel: `${action} line ${line}` }, action),
  );
}

/**
 * Show a text's skipped lines, each with a Keep button, and its kept lines, each with a Skip button. Call it
 * for a refused text too, with no skipped lines, as a choice may be the cause.
 * @param {HTMLElement} container An element of the class "skipped". It is hidden while there is nothing to show.
 * @param {LineChoices & { text: string }} state The one that was answered.
 * @param {readonly SkippedLine[]} skipped
 * @param {(choices: LineChoices) => unknown} choose
 */
export function showSkipped(container, { text, keep, skip }, skipped, choose, limit = LINES_SHOWN_AT_FIRST) {
  const lines = keep.length || skip.length ? text.split(LINE_END) : [];
  /** @param {number} line */
  const lineNumbered = (line) => ({ line, text: lines[line - 1] ?? "", mayBeRow: false });
  /** @type {(all: number[], line: number) => number[]} */
  const without = (all, line) => all.filter((each) => each !== line);
  /** @param {SkippedLine} each */
  const makeSkippedRow = (each) =>
    makeLineRow("Skipped", each, () =>
      choose(
        skip.includes(each.line)
          ? { keep, skip: without(skip, each.line) }
          : { keep: [...keep, each.line], skip },
      ),
    );

  const skippedByReader = skipped.filter(({ line }) => !skip.includes(line));
  const byDoubt = skippedByReader.toSorted((a, b) => Number(b.mayBeRow) - Number(a.mayBeRow));
  const shown = byDoubt.slice(0, skippedByReader.length === limit + 1 ? undefined : limit);
  /** @type {HTMLElement[]} */
  const rows = [
    ...keep.map((line) =>
      makeLineRow("Kept", lineNumbered(line), () => choose({ keep: without(keep, line), skip })),
    ),
    ...[...skip.map(lineNumbered), ...shown].map(makeSkippedRow),
  ];
  if (shown.length < skippedByReader.length) {
    const more = counted(skippedByReader.length - shown.length, "more skipped line");
    const onclick = () =>
      showSkipped(container, { text, keep, skip }, skipped, choose, limit + LINES_PER_SHOW_MORE);
    rows.push(make("button", { onclick }, `Show ${more}`));
  }
  replaceKeepingFocus(container, rows);
}

/**
 * Show the other likely readings, each as a button that chooses it.
 * @param {HTMLElement} container An element of the class "offers". It is hidden while there are none.
 * @param {Offer[]} offers
 */
export function showOffers(container, offers) {
  const buttons = offers.map(({ reading, outcome, choose }) =>
    make("button", { onclick: choose }, `${reading}: `, make("strong", {}, outcome)),
  );
  replaceKeepingFocus(container, buttons);
}
