// The box above the words. It filters them, and checks whether typed words can be traced on the board. Under
// Hints it takes the player's guesses instead, on Enter.

import { box, input, make } from "../app/dom.js";

const LABELS = {
  filter: { placeholder: "Filter or check", ariaLabel: "Filter or check a word", enterKeyHint: "search" },
  guess: { placeholder: "Guess a word", ariaLabel: "Guess a word", enterKeyHint: "go" },
};

/**
 * Mount the box, and the verdicts under it.
 * @param {import("./page.js").WordsApp} app
 */
export function mountCheck({ report, python, wordLists, answers, results }) {
  const field = input("filter");
  const verdictLine = box("verdict");

  /**
   * Python's verdicts on a text's words, or null if the words on screen changed before they came.
   * @param {string} text
   * @param {string} [lane]
   */
  async function checkWords(text, lane) {
    await answers.settled;
    const { state: puzzle, found, hints } = results;
    if (!answers.fresh || !answers.latest?.answer?.found) return null;
    const round = await python.ask("check", { puzzle, text }, { ...wordLists.requestOptions(), lane });
    return found === results.found && hints === results.hints ? round : null;
  }

  /**
   * Show a sentence under the box, and a list of verdicts if there are several.
   * @param {string} message
   * @param {import("./requests.js").WordVerdict[]} [verdicts]
   */
  function showVerdicts(message, verdicts = []) {
    const several = verdicts.length > 1 ? verdicts : [];
    verdictLine.textContent = message;
    box("round").hidden = several.length === 0;
    box("round").replaceChildren(
      ...several.map(({ found, message }) => make("li", { className: found ? "counts" : "" }, message)),
    );
    if (several.length) box("word-scroller").scrollTop = 0;
  }

  /** Show verdicts, and scroll to their sentence if there is one. @type {typeof showVerdicts} */
  function showAndScrollToVerdicts(message, verdicts) {
    showVerdicts(message, verdicts);
    if (message) verdictLine.scrollIntoView({ block: "nearest" });
  }

  /** Show the verdicts on the round that came with the board, or else none. */
  function showRound() {
    const round = results.answer?.round;
    showVerdicts(round?.message ?? "", round?.verdicts);
  }

  /**
   * Filter the words by what is typed. Show its verdict too if Enter asked for it, if it is a word of this
   * board or several words, or if nothing passes the filter.
   */
  const filterAndCheck = report.guard(async (/** @type {boolean} */ isRequested) => {
    const text = field.value.trim();
    const round = await checkWords(text);
    if (!round) return;
    const { verdicts, message } = round;
    const [{ key, found }, several] = [verdicts[0], verdicts.length > 1];
    results.filter({ letters: several ? "" : key });
    if (!text) return showRound();
    showAndScrollToVerdicts(
      isRequested || several || found || !results.shown.length ? message : "",
      verdicts,
    );
  });

  /** Check what is typed as a guess, and uncover the words that are right. */
  const submitGuess = report.guard(async () => {
    const typed = field.value;
    if (!typed.trim()) return;
    field.select(); // the next guess types over this one, however soon it comes
    const round = await checkWords(typed, `guess ${typed}`);
    if (!round) return;
    const { verdicts, message } = round;
    const { keys, words } = results.found;
    const right = verdicts
      .map(({ found, key }) => (found ? keys.indexOf(key) : -1))
      .filter((word) => word >= 0);
    if (right.length === 0) return showAndScrollToVerdicts(message, verdicts);
    const repeated = verdicts.length === 1 && !results.isHidden(right[0]);
    results.markGuessed(right);
    showAndScrollToVerdicts(repeated ? `You already have “${words[right[0]]}”.` : message, verdicts);
    if (field.value === typed && field.selectionStart === 0) field.value = "";
  });

  /** Empty the box, and label it for filtering or for guessing. */
  function reset() {
    Object.assign(field, LABELS[results.hints ? "guess" : "filter"], { value: "" });
    showRound();
  }

  field.oninput = () => (results.hints ? showAndScrollToVerdicts("") : filterAndCheck(false));
  // Some browsers join the lines of a text that is pasted into a box of one line.
  field.onpaste = (event) => {
    const lines =
      event.clipboardData
        ?.getData("text/plain")
        .trim()
        .split(/[\r\n]+/) ?? [];
    if (lines.length < 2) return;
    event.preventDefault();
    field.setRangeText(lines.join(", "), field.selectionStart ?? 0, field.selectionEnd ?? 0, "end");
    field.dispatchEvent(new Event("input"));
  };
  field.addEventListener("keydown", ({ key, isComposing }) => {
    if (key !== "Enter" || isComposing) return;
    if (results.hints) submitGuess();
    else filterAndCheck(true);
  });
  /**
   * The state whose first words are on show while the search goes on. Its full answer leaves the box as it
   * is.
   * @type {unknown}
   */
  let partialState;
  results.watch((change) => {
    if (change === "hints" || (change === "answer" && results.state !== partialState)) reset();
    else if (change === "answer" && !field.value) showRound();
    if (change === "answer") partialState = results.answer?.coming && results.state;
  });
}
