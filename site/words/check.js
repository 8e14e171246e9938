// The box above the list. It filters the words, and checks one or several; under hints it takes guesses, on Enter.

import { box, input, make } from "../app/dom.js";

const LABELS = {
  filter: { placeholder: "Filter or check", ariaLabel: "Filter or check a word", enterKeyHint: "search" },
  guess: { placeholder: "Guess a word", ariaLabel: "Guess a word", enterKeyHint: "go" },
};

/** @param {import("./page.js").Words} words */
export function mountCheck({ report, python, lists, answers, listing }) {
  const field = input("filter");
  const verdictBox = box("verdict");

  /**
   * The verdicts on a text's words, or null if the words on screen changed before they came.
   * @param {string} text
   * @param {string} [lane]
   */
  async function judge(text, lane) {
    await answers.settled;
    const { state: puzzle, found, hints } = listing;
    if (!answers.fresh || !answers.latest?.answer?.found) return null;
    const round = await python.ask("check", { puzzle, text }, { ...lists.chosen(), lane });
    return found === listing.found && hints === listing.hints ? round : null;
  }

  /**
   * @param {string} message
   * @param {import("./requests.js").Verdict[]} [verdicts] They are listed if there are several.
   */
  function showVerdicts(message, verdicts = []) {
    const several = verdicts.length > 1 ? verdicts : [];
    verdictBox.textContent = message;
    box("round").hidden = several.length === 0;
    box("round").replaceChildren(
      ...several.map(({ found, message }) => make("li", { className: found ? "counts" : "" }, message)),
    );
    if (several.length) box("word-scroller").scrollTop = 0;
  }

  /** @type {typeof showVerdicts} */
  function pronounce(message, verdicts) {
    showVerdicts(message, verdicts);
    if (message) verdictBox.scrollIntoView({ block: "nearest" });
  }

  /** Show the verdicts on the round that came with the board, or else none. */
  function showRound() {
    const round = listing.answer?.round;
    showVerdicts(round?.message ?? "", round?.verdicts);
  }

  /** Say whether it is a word here once that is of interest, or when asked. */
  const filter = report.guard(async (/** @type {boolean} */ asked) => {
    const text = field.value.trim();
    const round = await judge(text);
    if (!round) return;
    const { verdicts, message } = round;
    const [{ key, found }, several] = [verdicts[0], verdicts.length > 1];
    listing.filter({ letters: several ? "" : key });
    if (!text) return showRound();
    pronounce(asked || several || found || !listing.shown.length ? message : "", verdicts);
  });

  const guess = report.guard(async () => {
    const typed = field.value;
    if (!typed.trim()) return;
    field.select(); // the next guess types over this one, however soon it comes
    const round = await judge(typed, `guess ${typed}`);
    if (!round) return;
    const { verdicts, message } = round;
    const { keys, words } = listing.found;
    const right = verdicts
      .map(({ found, key }) => (found ? keys.indexOf(key) : -1))
      .filter((word) => word >= 0);
    if (right.length === 0) return pronounce(message, verdicts);
    const repeated = verdicts.length === 1 && !listing.isSecret(right[0]);
    listing.guessed(right);
    pronounce(repeated ? `You already have “${words[right[0]]}”.` : message, verdicts);
    if (field.value === typed && field.selectionStart === 0) field.value = "";
  });

  function reset() {
    Object.assign(field, LABELS[listing.hints ? "guess" : "filter"], { value: "" });
    showRound();
  }

  field.oninput = () => (listing.hints ? pronounce("") : filter(false));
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
    if (listing.hints) guess();
    else filter(true);
  });
  /** The puzzle whose first words are on show. What is typed meanwhile waits for the rest. @type {unknown} */
  let begun;
  listing.watch((change) => {
    if (change === "hints" || (change === "answer" && listing.state !== begun)) reset();
    else if (change === "answer" && !field.value) showRound();
    if (change === "answer") begun = listing.answer?.coming && listing.state;
  });
}
