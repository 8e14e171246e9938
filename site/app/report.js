// The page's messages to the user: the answer's summary, the progress bar, problems and toasts. Also the
// errors whose messages are written for the user.

import { box, button, find } from "./dom.js";

/**
 * @typedef {{ label: string, run: () => void, orElse?: Remedy }} Remedy A button beside a problem, and a second.
 *
 * What a problem concerns. One with "input" lasts until the user's next change, "answer" until the next answer,
 * and "engine" until Python runs.
 * @typedef {"input" | "answer" | "engine"} Topic
 */

const TOAST_MS = { base: 2000, perLetter: 50 };

/** An error whose message is written for the user. */
export class Problem extends Error {
  /** @type {Remedy | undefined} */
  remedy;

  /** @param {string} message Python's begin in lower case. */
  constructor(message) {
    super(message.charAt(0).toUpperCase() + message.slice(1));
  }
}

/** A Problem that the puzzle did not cause, so that asking again may work. */
export class Interruption extends Problem {}

/**
 * Whether an element begins above the screen, or under the header where that stays in view.
 * @param {HTMLElement} element
 */
function isScrolledPast(element) {
  const header = document.querySelector("header")?.getBoundingClientRect().bottom ?? 0;
  return element.getBoundingClientRect().top < Math.max(0, header);
}

/** Shows the summary, progress, problems and toasts, for whichever mode is on screen. */
export class Report {
  /** @type {Map<Topic, { message: string, remedy?: Remedy }>} */
  #problems = new Map();
  #toastTimer = 0;

  constructor() {
    box("problem").classList.remove("in-case");
    this.#showProblems();
  }

  /**
   * Move the summary, progress bar and problems to the first `.report-place` in an element.
   * @param {HTMLElement} panel
   */
  moveInto(panel) {
    panel.querySelector(".report-place")?.append(box("report"));
  }

  /**
   * Show the answer's summary: a bold headline, and a detail after it.
   * @param {string} headline
   * @param {string} [detail]
   */
  setSummary(headline, detail = "") {
    const [strong, rest] = box("summary").children;
    strong.textContent = headline;
    rest.textContent = detail && ` ${detail}`;
  }

  /**
   * Show a topic's problem, or with no message clear it. A user who has scrolled past its place gets a toast
   * too.
   * @param {Topic} topic
   * @param {string} [message]
   * @param {Remedy} [remedy]
   */
  setProblem(topic, message, remedy) {
    const before = this.#problems.get(topic);
    if (!message && !before) return;
    if (before?.message === box("toast").textContent) box("toast").replaceChildren();
    if (message) this.#problems.set(topic, { message, remedy });
    else this.#problems.delete(topic);
    this.#showProblems();
    if (message && isScrolledPast(box("problem"))) this.toast(message);
  }

  /** Show every present problem, with the buttons of the latest that has a remedy. */
  #showProblems() {
    const all = [...this.#problems.values()];
    const offer = all.findLast((problem) => problem.remedy)?.remedy;
    box("problem").hidden = all.length === 0;
    box("problem-text").textContent = all.map((problem) => problem.message).join("\n");
    for (const [id, each] of Object.entries({ remedy: offer, "other-remedy": offer?.orElse }))
      Object.assign(button(id), { hidden: !each, textContent: each?.label, onclick: each?.run });
  }

  /**
   * An action wrapped so that a Problem that it throws is shown to the user. Other errors are thrown on.
   * @template {unknown[]} A
   * @param {(...args: A) => Promise<unknown>} action
   * @returns {(...args: A) => Promise<void>}
   */
  guard(action) {
    return async (...args) => {
      try {
        await action(...args);
      } catch (error) {
        if (!(error instanceof Problem)) throw error;
        this.setProblem("input", error.message, error.remedy);
      }
    };
  }

  /**
   * Show the progress bar, or with no label hide it.
   * @param {string} [label]
   * @param {number} [done] From 0 to 1, where that is known.
   * @param {() => void} [cancel]
   */
  setProgress(label, done, cancel) {
    const meter = find("meter", HTMLProgressElement);
    box("progress").hidden = !label;
    box("stage").textContent = label ?? "";
    if (done === undefined) meter.removeAttribute("value");
    else meter.value = done;
    Object.assign(button("cancel"), { hidden: !cancel, onclick: cancel ?? null });
  }

  /**
   * Show a toast: a brief message, above any open dialog, that goes away by itself.
   * @param {string} message
   */
  toast(message) {
    const toast = box("toast");
    (document.querySelector("dialog[open]") ?? document.body).append(toast);
    toast.textContent = message;
    clearTimeout(this.#toastTimer);
    const readingMs = TOAST_MS.base + TOAST_MS.perLetter * message.length;
    this.#toastTimer = window.setTimeout(() => toast.replaceChildren(), readingMs);
  }
}
