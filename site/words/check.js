// The box above the words. It filters them, and checks whether typed words can be traced on the board. Under
// Hints it takes the player's guesses instead, on Enter. The words of a round stay in it, and are checked again
// with each new answer.

import { box, input, make } from "../app/dom.js";
import { isRound, RoundLog } from "./round-log.js";

const LABELS = {
  filter: { placeholder: "Filter or check", ariaLabel: "Filter or check a word", enterKeyHint: "search" },
  guess: { placeholder: "Guess a word", ariaLabel: "Guess a word", enterKeyHint: "go" },
};

/**
 * Mount the box, and the verdicts under it.
 * @param {import("./page.js").WordsApp} app
 */
export function mountCheck({ store, report, python, wordLists, answers, results }) {
  const field = input("filter");
  const verdictLine = box("verdict");
  const roundLog = new RoundLog(store);
  /** Whether what is in the box has had its verdicts. Under Hints, it has none until Enter. */
  let isJudged = false;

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
  const filterAndCheck = report.guard(
    async (/** @type {boolean} */ isRequested, /** @type {typeof showVerdicts} */ show) => {
      const text = field.value.trim();
      const round = await checkWords(text);
      if (!round) return;
      const { verdicts, message } = round;
      const [{ key, found }, several] = [verdicts[0], verdicts.length > 1];
      isJudged = true;
      results.useTypedSpellings(verdicts);
      results.filter({ letters: several ? "" : key });
      if (!text) return showRound();
      show(isRequested || several || found || !results.shown.length ? message : "", verdicts);
    },
  );

  /** Check what is typed as a guess, and uncover the words that are right. One right word leaves the box. */
  const checkGuess = report.guard(async (/** @type {typeof showVerdicts} */ show) => {
    const typed = field.value;
    const round = await checkWords(typed, `guess ${typed}`);
    if (!round) return;
    const { verdicts, message } = round;
    const right = verdicts
      .map(({ found, key }) => (found ? results.found.keys.indexOf(key) : -1))
      .filter((word) => word >= 0);
    isJudged = field.value === typed;
    if (right.length === 0) return show(message, verdicts);
    const repeated = verdicts.length === 1 && !results.isHidden(right[0]);
    results.useTypedSpellings(verdicts);
    results.markGuessed(right);
    show(repeated ? `You already have “${results.spellingOf(right[0])}”.` : message, verdicts);
    if (field.value === typed && field.selectionStart === 0 && !isRound(typed)) field.value = "";
  });

  /** Take what is typed as a guess, if anything is. */
  function submitGuess() {
    if (!field.value.trim()) return;
    field.select(); // the next guess types over this one, however soon it comes
    checkGuess(showAndScrollToVerdicts);
  }

  /** Show the verdicts on the round in the box, if this game checks rounds; or else on any that came with the board. */
  function checkRoundAgain() {
    const { answer, game, hints } = results;
    showRound();
    if (!roundLog.text || !answer?.found || answer.coming || answer.key?.listed || game.aim === "cover")
      return;
    if (!hints) filterAndCheck(false, showVerdicts);
    else if (isJudged) checkGuess(showVerdicts);
  }

  /** Label the box for filtering or for guessing, and leave in it only this board's round. */
  function reset() {
    const { answer, hints } = results;
    if (answer?.found && !roundLog.open(answer.signature)) isJudged = false;
    Object.assign(field, LABELS[hints ? "guess" : "filter"], { value: roundLog.text });
    checkRoundAgain();
  }

  field.oninput = () => {
    isJudged = false;
    roundLog.save(field.value);
    if (results.hints) showAndScrollToVerdicts("");
    else filterAndCheck(false, showAndScrollToVerdicts);
  };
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
    else filterAndCheck(true, showAndScrollToVerdicts);
  });
  /**
   * The state whose first words are on show while the search goes on. Its full answer leaves the box as it
   * is.
   * @type {unknown}
   */
  let partialState;
  results.watch((change) => {
    if (change === "hints" || (change === "answer" && results.state !== partialState)) reset();
    else if (change === "answer" && field.value === roundLog.text) checkRoundAgain();
    if (change === "answer") partialState = results.answer?.coming && results.state;
  });
}
