// Says how the text was read: a guessed game, the use of a list that came with it, other likely readings, and
// the skipped lines.

import { box, make } from "../app/dom.js";
import { counted } from "../app/format.js";
import { showOffers, showSkipped } from "../app/skipped.js";
import { changesForGame, NO_LIST } from "./state.js";

/**
 * @typedef {import("./state.js").State} State
 * @typedef {import("./requests.js").TextReading} TextReading
 * @typedef {{ reading: string, outcome: string, changes: Partial<State> }} ChangeOffer
 */

const TYPING_PAUSE_MS = 800; // a row that is half typed may look like anything, so nothing is said until then
const KEYSTROKE = /^(insert(Text|Composition|LineBreak)|deleteContent)/;

/** @type {TextReading} */
const NO_READING = { sure: true, guessed: false, others: [], skipped: [], notes: [], list: null };

/**
 * The sentences on how a text was read.
 * @param {TextReading} reading
 * @param {string} game Its title.
 * @param {boolean} hasBoard
 */
function describeReading({ guessed, notes, list }, game, hasBoard) {
  const words = counted(list?.size ?? 0, "word");
  if (list && !hasBoard) return [`That is a list of ${words}. Paste or type the board that it is for.`];
  const use =
    list?.use === "round"
      ? `Your list of ${words} is checked as a round.`
      : `Your list of ${words} is this board's dictionary.`;
  return [
    ...(guessed ? [`The game, ${game}, was guessed from the text.`] : []),
    ...(list ? [use, ...list.remarks] : []),
    ...notes,
  ];
}

/**
 * The other things to do with a list that was given apart from the board: use it another way, or remove it.
 * @param {TextReading["list"]} list
 * @param {boolean} hasBoard
 * @returns {ChangeOffer[]}
 */
function offersForList(list, hasBoard) {
  if (!list?.apart) return [];
  if (!hasBoard) return [{ reading: "If you have none", outcome: "Remove the list", changes: NO_LIST }];
  /** @type {ChangeOffer} */
  const other =
    list.use === "round"
      ? { reading: "If it is a dictionary", outcome: "Use it", changes: { listedAs: "dictionary" } }
      : { reading: "If these words were played", outcome: "Check them", changes: { listedAs: "round" } };
  return [other, { reading: "If it is not for this board", outcome: "Remove it", changes: NO_LIST }];
}

/**
 * Mount the notes on how the text was read. They wait for a pause in typing.
 * @param {import("./page.js").WordsApp} app
 */
export function mountReading({ catalog, store, answers }) {
  const puzzle = store.words;
  let lastKeystroke = -Infinity;
  let timer = 0;

  /**
   * The offer that switches to another likely reading.
   * @type {(other: TextReading["others"][number]) => ChangeOffer}
   */
  const offerForReading = ({ reading, choices }) => ({
    reading,
    outcome: choices.game ? `Play ${catalog.games[choices.game].title}` : "Read it so",
    changes: { ...choices, ...(choices.game && changesForGame(choices.game)) },
  });

  /**
   * Show an outcome's notes, offers and skipped lines.
   * @param {import("../app/answers.js").Outcome<State, import("./requests.js").WordsAnswer>} outcome
   */
  function render({ state, answer }) {
    const reading = answer?.reading ?? NO_READING;
    /** @param {Partial<State>} changes */
    const choose = (changes) => puzzle.state === state && puzzle.edit(changes);
    const hasBoard = state.text.trim() !== "";
    const said = describeReading(reading, catalog.games[state.game].title, hasBoard);
    const doubt = reading.sure ? [] : [make("strong", {}, "Not sure of this reading."), " "];
    box("words-read").replaceChildren(...doubt, said.join(" "));
    box("words-read").hidden = reading.sure && said.length === 0;
    const offers = [...reading.others.map(offerForReading), ...offersForList(reading.list, hasBoard)];
    showOffers(
      box("words-offers"),
      offers.map((offer) => ({ ...offer, choose: () => choose(offer.changes) })),
    );
    showSkipped(box("words-skipped"), state, reading.skipped, choose);
  }

  box("letters").addEventListener("beforeinput", ({ inputType }) => {
    lastKeystroke = KEYSTROKE.test(inputType) ? performance.now() : -Infinity;
  });
  answers.watch((outcome) => {
    clearTimeout(timer);
    const wait = lastKeystroke + TYPING_PAUSE_MS - performance.now();
    if (wait > 0 && outcome.state.text) timer = window.setTimeout(() => render(outcome), wait);
    else render(outcome);
  });
}
