// Takes each text that is pasted, dropped or opened to the solver that gridwalk.identify names.
//
// A paste goes to the solver on screen at once, so that its answer waits for nothing. It is retracted if it proves
// to be for the other.

import { box } from "./dom.js";
import { showOffers } from "./skipped.js";

/**
 * @typedef {import("./files.js").Verdict} Verdict
 * @typedef {import("./store.js").SolverName} SolverName
 */

const LONGEST_AT_ONCE = 100_000; // characters; a longer paste is identified first, as a file is
const LONGEST_SOLVED_FIRST = 2_000; // a longer one could keep the wrong solver busy, so its kind is asked first
const SHORTEST_PUZZLE = 9; // characters; a shorter line that is pasted into a text is an edit
const KINDS = { maze: "a maze", words: "a letter puzzle", list: "a word list" };
const SOLVERS = { maze: "Maze", words: "Words" };

const nextTask = () => new Promise((resolve) => setTimeout(resolve));

/** @param {string} text */
const linesOf = (text) => text.trim().split(/\r\n?|\n/);

/**
 * Whether what was pasted into part of a text can be a puzzle of its own, and is not just more of its rows.
 * @param {string} pasted
 * @param {string} earlier The text as it was.
 */
function standsAlone(pasted, earlier) {
  const widths = new Set(linesOf(earlier).map((line) => line.length));
  const lines = linesOf(pasted);
  return lines.length > 1 && !lines.every((line) => widths.has(line.length));
}

/**
 * Say briefly that a puzzle has brought its solver on screen, or that its kind is a guess.
 * @param {import("./report.js").Report} report
 * @param {Verdict} verdict
 * @param {boolean} moved
 */
export function tellKind(report, { kind, sure }, moved) {
  if ((moved || !sure) && (kind === "maze" || kind === "words"))
    report.tell(`That ${sure ? "is" : "may be"} ${KINDS[kind]}, so it is open in ${SOLVERS[kind]}.`);
}

/**
 * @param {import("./intake.js").Shell} shell
 * @param {Promise<void>} arrived Settles once a solver is on screen.
 */
export function mountTexts({ store, report, files, address, solver }, arrived) {
  /** The solver and the text that the offer of another kind is for. @type {unknown[]} */
  let offeredFor = [];
  store.watch(() => {
    const [name, text] = offeredFor;
    if (name !== store.current.name || text !== store.current.state.text) showOffers(box("other-kind"), []);
  });

  /**
   * Open a text as some kind. One that is no puzzle goes to the solver on screen, which says what is wrong.
   * @type {(kind: Verdict["kind"], text: string, name: string) => Promise<void>}
   */
  async function openAs(kind, text, name) {
    const target = kind === "none" ? store.current.name : kind === "list" ? "words" : kind;
    await address.switchTo(target);
    if (kind === "list") await (await solver("words"))?.openList(text, name);
    else await (await solver(target))?.openText(text, name);
  }

  /**
   * Say where a text went, and offer the other solver if that is plausible or the text was taken from it.
   * @param {Verdict} verdict
   * @param {SolverName} shown The solver that was on screen when the text came.
   * @param {string} text
   * @param {string} name
   */
  function account(verdict, shown, text, name) {
    const { kind, sure, other } = verdict;
    if (kind === "none") return;
    const { current } = store;
    const moved = current.name !== shown;
    tellKind(report, verdict, moved);
    const offered = other ?? (moved ? shown : null);
    if (!offered) return;
    const reading = sure ? `If it is ${KINDS[offered]}` : `Not sure that this is ${KINDS[kind]}`;
    const choose = report.guard(() => openAs(offered, text, name));
    offeredFor = [current.name, current.state.text];
    showOffers(box("other-kind"), [{ reading, outcome: `Open it in ${SOLVERS[offered]}`, choose }]);
  }

  /**
   * @param {string} text
   * @param {string} name The file's, or "" for a paste.
   */
  async function open(text, name) {
    const shown = store.current.name;
    const verdict = await files.identify(text, shown);
    if (!verdict) return;
    await openAs(verdict.kind, text, name);
    account(verdict, shown, text, name);
  }

  /**
   * Let the solver on screen take a paste, and move it if it belongs elsewhere and nothing has been done since.
   * @param {string} text
   * @param {() => unknown} [take] Not needed for a text box, which takes its own.
   */
  async function follow(text, take) {
    const puzzle = store.current;
    const before = puzzle.state;
    const identify = () => files.identify(text, puzzle.name);
    const asked = text.length > LONGEST_SOLVED_FIRST ? identify() : nextTask().then(identify);
    const [verdict] = await Promise.all([asked, take?.()]);
    const isChanged = puzzle.state !== before;
    if (!verdict || !puzzle.active || (isChanged && puzzle.previous !== before)) return;
    const isWhole = take || linesOf(puzzle.state.text).join() === linesOf(text).join();
    if (!isWhole && !(verdict.sure && verdict.kind !== "list" && standsAlone(text, before.text))) return;
    if (verdict.kind !== "none" && verdict.kind !== puzzle.name) {
      if (isChanged) puzzle.retract();
      await openAs(verdict.kind, text, "");
    } else if (!isWhole) return;
    account(verdict, puzzle.name, text, "");
  }

  /** A text that replaces the puzzle. */
  const paste = report.guard(async (/** @type {string} */ text) => {
    await arrived;
    const views = await solver(store.current.name);
    return text.length > LONGEST_AT_ONCE ? open(text, "") : follow(text, () => views?.openText(text, ""));
  });

  /**
   * A paste that a puzzle's text box is about to take.
   * @param {HTMLTextAreaElement} textBox
   * @param {string} text
   * @param {ClipboardEvent} event
   */
  function pasteInto({ value, selectionStart, selectionEnd }, text, event) {
    const replaces = selectionEnd - selectionStart === value.length;
    if (replaces && text.length > LONGEST_AT_ONCE) {
      event.preventDefault();
      paste(text);
    } else if (replaces || text.length >= SHORTEST_PUZZLE || text.includes("\n")) report.guard(follow)(text);
  }

  return { open, paste, pasteInto };
}
