// The box above the list. It filters the words and checks one; under hints it takes guesses, each on Enter.

import { box, input } from "../app/dom.js";

const LABELS = {
  filter: { placeholder: "Filter or check", ariaLabel: "Filter or check a word", enterKeyHint: "search" },
  guess: { placeholder: "Guess a word", ariaLabel: "Guess a word", enterKeyHint: "go" },
};

/** @param {import("./page.js").Words} words */
export function mountCheck({ report, python, lists, answers, listing }) {
  const field = input("filter");
  const verdictBox = box("verdict");

  /**
   * The verdict on a word, or null if the words on screen changed before it came.
   * @param {string} word
   * @param {string} [lane]
   */
  async function judge(word, lane) {
    await answers.settled;
    const { state: puzzle, found, hints } = listing;
    if (!answers.fresh || !answers.latest?.answer?.found) return null;
    const verdict = await python.ask("check", { puzzle, word }, { ...lists.chosen(), lane });
    return found === listing.found && hints === listing.hints ? verdict : null;
  }

  /** @param {string} message */
  function pronounce(message) {
    verdictBox.textContent = message;
    if (message) verdictBox.scrollIntoView({ block: "nearest" });
  }

  /** Say whether it is a word here once that is of interest, or when asked. */
  const filter = report.guard(async (/** @type {boolean} */ asked) => {
    const word = field.value.trim();
    const verdict = await judge(word);
    if (!verdict) return;
    listing.filter({ letters: verdict.key });
    pronounce(word && (asked || verdict.found || !listing.shown.length) ? verdict.message : "");
  });

  const guess = report.guard(async () => {
    const typed = field.value;
    if (!typed.trim()) return;
    field.select(); // the next guess types over this one, however soon it comes
    const verdict = await judge(typed, `guess ${typed}`);
    if (!verdict) return;
    if (!verdict.found) return pronounce(verdict.message);
    const word = listing.found.keys.indexOf(verdict.key);
    const repeated = `You already have “${listing.found.words[word]}”.`;
    pronounce(listing.isSecret(word) ? verdict.message : repeated);
    listing.uncover(word, "guessed");
    if (field.value === typed && field.selectionStart === 0) field.value = "";
  });

  function reset() {
    Object.assign(field, LABELS[listing.hints ? "guess" : "filter"], { value: "" });
    pronounce("");
  }

  field.oninput = () => (listing.hints ? pronounce("") : filter(false));
  field.addEventListener("keydown", ({ key, isComposing }) => {
    if (key !== "Enter" || isComposing) return;
    if (listing.hints) guess();
    else filter(true);
  });
  listing.watch((change) => (change === "answer" || change === "hints") && reset());
}
