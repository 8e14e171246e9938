// What both solvers show of how a text was read: the lines that were skipped, and the other likely readings.

import { make } from "./dom.js";
import { counted } from "./format.js";

/**
 * @typedef {{ line: number, text: string, mayBeRow: boolean }} SkippedLine Lines count from 1.
 * @typedef {{ keep: number[], skip: number[] }} LineChoices The lines that the user says are rows, and are not.
 * @typedef {{ reading: string, outcome: string, choose: () => unknown }} Offer "If …", and what then follows.
 */

const SHOWN_AT_FIRST = 2; // lines. With the button for more, they fit under a board on a phone
const MOST_SHOWN = 200;
const LONGEST_QUOTE = 120; // characters
const LINE_END = /\r\n?|\n/;

/** The choices of a text about which the user has said nothing. @type {Readonly<LineChoices>} */
export const NO_LINE_CHOICES = Object.freeze({ keep: [], skip: [] });

/** @param {any} value */
const isLines = (value) =>
  Array.isArray(value) && value.every((line) => Number.isSafeInteger(line) && line >= 1);

/** @type {import("./link.js").Fields<LineChoices>} */
export const LINE_FIELDS = { keep: [[], isLines], skip: [[], isLines] };

/**
 * The choices once a text has been edited. Each follows its line, and ends when that line is removed.
 * @param {LineChoices & { text: string }} state
 * @param {string} edited
 * @returns {LineChoices}
 */
export function choicesAfterEdit({ text, keep, skip }, edited) {
  if (!keep.length && !skip.length) return { keep, skip };
  const [before, after] = [text.split(LINE_END), edited.split(LINE_END)];
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head] === after[head]) head++;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const added = after.length - before.length;
  /** @param {number} line */
  function follow(line) {
    if (line <= head) return [line];
    if (line > before.length - tail) return [line + added];
    return added === 0 && after[line - 1].trim() ? [line] : [];
  }
  const moved = { keep: keep.flatMap(follow), skip: skip.flatMap(follow) };
  return String(moved.keep) === String(keep) && String(moved.skip) === String(skip) ? { keep, skip } : moved;
}

/**
 * Put new children in a view. If the focus was inside, it goes to the first button, or else stays nearby.
 * @param {HTMLElement} place
 * @param {HTMLElement[]} children
 */
function refill(place, children) {
  const hadFocus = place.contains(document.activeElement);
  place.hidden = children.length === 0;
  place.replaceChildren(...children);
  if (!hadFocus) return;
  const next = place.querySelector("button") ?? place.parentElement;
  if (next && next.tabIndex < 0) next.tabIndex = -1;
  next?.focus({ preventScroll: true });
}

/**
 * @param {"Skipped" | "Kept"} fate
 * @param {SkippedLine} line
 * @param {() => unknown} onclick
 */
function lineView(fate, { line, text, mayBeRow }, onclick) {
  const action = fate === "Kept" ? "Skip" : "Keep";
  return make(
    "div",
    { className: mayBeRow ? "doubtful" : "" },
    make("span", {}, `${fate} line ${line}`),
    make("code", {}, text.trim().slice(0, LONGEST_QUOTE)),
    make("button", { onclick, ariaLabel: `${action} line ${line}` }, action),
  );
}

/**
 * Show a text's skipped lines, each with a button to keep it, and its kept lines, each with the way back.
 * Call it for a refused text too, with no skipped lines, as a choice may be the cause.
 * @param {HTMLElement} place An element of the class "skipped". It is hidden while there is nothing to show.
 * @param {LineChoices & { text: string }} state The one that was answered.
 * @param {readonly SkippedLine[]} skipped
 * @param {(choices: LineChoices) => unknown} choose
 */
export function showSkipped(place, { text, keep, skip }, skipped, choose, most = SHOWN_AT_FIRST) {
  const lines = keep.length || skip.length ? text.split(LINE_END) : [];
  /** @param {number} line */
  const chosen = (line) => ({ line, text: lines[line - 1] ?? "", mayBeRow: false });
  /** @type {(all: number[], line: number) => number[]} */
  const without = (all, line) => all.filter((each) => each !== line);
  /** @param {SkippedLine} each */
  const skippedView = (each) =>
    lineView("Skipped", each, () =>
      choose(
        skip.includes(each.line)
          ? { keep, skip: without(skip, each.line) }
          : { keep: [...keep, each.line], skip },
      ),
    );

  const unasked = skipped.filter(({ line }) => !skip.includes(line));
  const byDoubt = unasked.toSorted((a, b) => Number(b.mayBeRow) - Number(a.mayBeRow));
  const shown = byDoubt.slice(0, unasked.length === most + 1 ? undefined : most);
  /** @type {HTMLElement[]} */
  const views = [
    ...keep.map((line) => lineView("Kept", chosen(line), () => choose({ keep: without(keep, line), skip }))),
    ...[...skip.map(chosen), ...shown].map(skippedView),
  ];
  if (shown.length < unasked.length) {
    const more = counted(unasked.length - shown.length, "more skipped line");
    const onclick = () => showSkipped(place, { text, keep, skip }, skipped, choose, most + MOST_SHOWN);
    views.push(make("button", { onclick }, `Show ${more}`));
  }
  refill(place, views);
}

/**
 * Show the other likely readings, each as a button that chooses it.
 * @param {HTMLElement} place An element of the class "offers". It is hidden while there are none.
 * @param {Offer[]} offers
 */
export function showOffers(place, offers) {
  const buttons = offers.map(({ reading, outcome, choose }) =>
    make("button", { onclick: choose }, `${reading}: `, make("strong", {}, outcome)),
  );
  refill(place, buttons);
}
