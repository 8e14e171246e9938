// The views of Strands: one likely cover, which is a set of words that uses every tile once. The player
// steers it by locking the words that the game took, and striking out those that it refused. The drawings'
// lengths are in tiles.

import { box, button, input, make, makeSvg, select } from "../app/dom.js";
import { counted } from "../app/format.js";
import { Interruption, Problem } from "../app/report.js";
import { describeProgress } from "../words/presenters.js";
import { pathOf } from "../words/requests.js";
import { MAX_STRANDS_WORDS } from "../words/state.js";
import { describeTilePosition } from "../words/tiles.js";

/**
 * @typedef {import("../words/state.js").State} State
 * @typedef {"locked" | "struck"} WordMark
 * @typedef {(words: string[], mark: WordMark | null) => void} SetMark With no mark, it takes theirs away.
 *
 * @typedef {object} Cover One way to use every tile exactly once.
 * @property {number} rank Among the likeliest, from 0.
 * @property {number} among How many likely covers there are.
 * @property {boolean} hasSpangram It is then the first word.
 * @property {string[]} locks For each word, the entry of `locked` that holds it, or "".
 * @property {string[]} partialLocks The entries of `locked` that seem to be only part of a longer word.
 * @property {string[]} notes
 */

const CLUES = ["length", "first tile", "tiles"];
const RADIUS = 0.39; // of the disc on a tile

/**
 * Whether a word is the cover's spangram, which joins two opposite sides of the board.
 * @param {import("../words/results.js").Results} results
 * @param {number} word
 */
const isSpangram = ({ answer }, word) => word === 0 && answer?.cover?.hasSpangram === true;

/**
 * The SVG shapes for a word: a disc on each tile, joined by a line; or for a hidden word, discs on the tiles
 * that its clues give.
 * @param {import("../words/page.js").WordsApp} app
 * @param {number} word
 */
function strandShapes({ results, board }, word) {
  const centres = board.tileCentres(pathOf(results.found, word));
  const hidden = results.isHidden(word);
  const tilesByClues = [0, 0, 1, centres.length];
  const beads = centres
    .slice(0, tilesByClues[results.clueCount(word)])
    .map(([cx, cy], step) => makeSvg("circle", { cx, cy, r: RADIUS, class: step ? "" : "first" }));
  if (beads.length === 0) return [];
  const kinds = [hidden ? "hinted" : "strand", isSpangram(results, word) ? "spangram" : "theme"];
  const group = makeSvg("g", { class: kinds.join(" ") });
  group.append(...(hidden ? [] : [makeSvg("polyline", { points: centres.join(" ") })]), ...beads);
  return [group];
}

/**
 * Mount the choice of the number of words, and the buttons that step through the likeliest covers.
 * @param {import("../words/page.js").WordsApp} app
 */
function mountCoverControls({ store, results }) {
  const puzzle = store.words;
  const counts = select("strand-count");

  /**
   * Show the next or the previous cover.
   * @param {number} step The last cover is followed by the first.
   */
  function stepCover(step) {
    const cover = results.answer?.cover;
    if (cover) puzzle.edit({ cover: (cover.rank + step + cover.among) % cover.among });
  }

  const choices = Array.from(
    { length: MAX_STRANDS_WORDS },
    (_, n) => new Option(counted(n + 1, "word"), `${n + 1}`),
  );
  counts.append(new Option("? words", "0"), ...choices);
  counts.hidden = false;
  counts.onchange = () => puzzle.edit({ count: Number(counts.value), cover: 0 });
  puzzle.watch(({ count }) => {
    counts.value = String(count);
  });

  button("cover-previous").onclick = () => stepCover(-1);
  button("cover-next").onclick = () => stepCover(1);
  results.watch((change) => {
    const cover = results.answer?.cover;
    if (!cover || change !== "answer") return;
    box("strand-notes").textContent = cover.notes.join(" ");
    button("cover-previous").hidden = cover.rank === 0;
    button("cover-next").hidden = cover.among === 1;
  });
}

/**
 * A word's letters alone, in lower case and without accents.
 * @param {string} word
 */
const lettersOf = (word) => word.normalize("NFD").replace(/\P{L}/gu, "").toLowerCase();

/**
 * The change that gives some words a mark in place of any that they had.
 * @param {State} state
 * @param {string[]} words
 * @param {WordMark | null} mark
 */
function changesForMark(state, words, mark) {
  const given = new Map(words.map((word) => [lettersOf(word), word]));
  /** @param {WordMark} list */
  const updated = (list) => [
    ...state[list].filter((word) => !given.has(lettersOf(word))),
    ...(list === mark ? given.values() : []),
  ];
  return { locked: updated("locked"), struck: updated("struck"), cover: 0 };
}

/**
 * Mount the box and the buttons that lock and strike out words. Returns the function that sets their mark.
 * @param {import("../words/page.js").WordsApp} app
 * @returns {SetMark}
 */
function mountLocks({ store, report, python, wordLists, answers, results }) {
  const puzzle = store.words;
  const field = input("strand-word");

  /** @type {SetMark} */
  const setMark = (words, mark) => puzzle.edit(changesForMark(puzzle.state, words, mark));

  /**
   * Say under the box why its words were not taken, or with "" say nothing.
   * @param {string} message
   * @param {() => void} [lockAnyway] Takes them all the same. It gets a button.
   */
  function explain(message, lockAnyway) {
    if (results.game.aim === "cover") box("verdict").textContent = message;
    Object.assign(button("strand-anyway"), { hidden: !lockAnyway, onclick: lockAnyway ?? null });
  }

  /**
   * Lock or strike out the typed words. They are tried first, so that a slip is explained and leaves the
   * cover on screen. So does a lock that seems to be only part of a word, until the player insists.
   */
  const markTyped = report.guard(async (/** @type {WordMark} */ mark) => {
    const [typed, { state }] = [field.value, puzzle];
    const words = typed
      .split(",")
      .filter(lettersOf)
      .map((word) => word.trim().toLowerCase());
    if (words.length === 0) return field.focus();
    field.select(); // the next word types over this one, however soon it comes
    let answer;
    try {
      const tried = { ...state, ...changesForMark(state, words, mark) };
      answer = await python.ask(
        "solve",
        { puzzle: tried },
        { ...wordLists.requestOptions(), lane: `try ${typed}` },
      );
    } catch (problem) {
      if (!(problem instanceof Problem) || problem instanceof Interruption) throw problem;
      return explain(problem.message);
    }
    if (!puzzle.active || puzzle.state.text !== state.text) return;
    const accept = () => {
      if (field.value === typed) field.value = "";
      explain("");
      setMark(words, mark);
    };
    const part = answer?.cover?.partialLocks.find((lock) => words.map(lettersOf).includes(lettersOf(lock)));
    if (!part) return accept();
    explain(
      `“${part}” seems to be only part of a longer word. Lock a theme word or the spangram whole.`,
      accept,
    );
  });

  /**
   * A button that shows a locked or struck-out word, and takes its mark away.
   * @param {string} word
   * @param {WordMark} mark
   */
  function makeChip(word, mark) {
    const ariaLabel = mark === "locked" ? `Unlock ${word}` : `Allow ${word} again`;
    const onclick = () => setMark([word], null);
    return make(
      "button",
      { className: mark, ariaLabel, title: ariaLabel, onclick },
      make("span", {}, word),
      " ✕",
    );
  }

  /** Show a chip for each struck-out word, and for each locked one while there is no cover to show it in. */
  function renderChips() {
    const { locked, struck } = puzzle.state;
    const loose = answers.latest && !results.answer?.cover ? locked : [];
    const chips = [
      ...loose.map((word) => makeChip(word, "locked")),
      ...struck.map((word) => makeChip(word, "struck")),
    ];
    box("strand-marks").replaceChildren(...chips);
    box("strand-marks").hidden = chips.length === 0;
  }

  button("strand-lock").onclick = () => markTyped("locked");
  button("strand-strike").onclick = () => markTyped("struck");
  field.oninput = () => explain("");
  results.watch((change) => (change === "answer" || change === "hints") && explain(""));
  field.addEventListener(
    "keydown",
    ({ key, isComposing }) => key === "Enter" && !isComposing && markTyped("locked"),
  );
  puzzle.watch(renderChips);
  answers.watch(renderChips);
  return setMark;
}

/**
 * Mount the list of the cover's words.
 * @param {import("../words/page.js").WordsApp} app
 * @param {SetMark} setMark
 */
function mountRows({ results }, setMark) {
  const list = box("strands");

  /**
   * A word's Lock button and, unless it is locked, its Strike button.
   * @param {number} word
   */
  function makeActionButtons(word) {
    const [spelling, key] = [results.found.words[word], results.found.keys[word]];
    const lock = results.answer?.cover?.locks[word];
    const locking = make(
      "button",
      { id: `lock-${key}`, ariaLabel: `Lock ${spelling}` },
      lock ? "Locked" : "Lock",
    );
    locking.ariaPressed = String(Boolean(lock));
    locking.onclick = () => setMark([lock || spelling], lock ? null : "locked");
    const striking = make("button", { ariaLabel: `Strike out ${spelling}` }, "Strike");
    striking.onclick = () => setMark([spelling], "struck");
    return lock ? [locking] : [locking, striking];
  }

  /**
   * A word's row in the list, with its buttons unless it is hidden.
   * @param {number} word
   */
  function makeRow(word) {
    const { text, note, spoken, rare } = results.presenter.item(word);
    const name = make(
      "button",
      { id: `strand-${word}`, className: "name", ariaLabel: spoken, onclick: () => results.advance(word) },
      make("span", { className: rare ? "word rare" : "word" }, text),
      make("small", {}, note),
    );
    name.ariaCurrent = String(word === results.chosen);
    const className = isSpangram(results, word) ? "row spangram" : "row theme";
    const actions = results.isHidden(word)
      ? []
      : [make("div", { className: "row" }, ...makeActionButtons(word))];
    return make("li", { className }, name, ...actions);
  }

  results.watch(() => {
    const focused = list.contains(document.activeElement) && document.activeElement?.id;
    list.replaceChildren(...(results.answer?.cover ? results.shown.map(makeRow) : []));
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  });
}

/**
 * Mount the controls of Strands, and return its presenter.
 * @param {import("../words/page.js").WordsApp} app
 */
export function presentStrands(app) {
  const { wordLists, results, board } = app;

  /**
   * The clues that a word has had so far, as phrases.
   * @param {number} word
   */
  function cluePhrases(word) {
    const path = pathOf(results.found, word);
    const letters = path.map((index) => board.shown.tiles[index].label);
    const clues = [
      `${path.length} letters`,
      `starting with the ${letters[0]} at ${describeTilePosition(path[0], board.shown.cols)}`,
      `on the ringed tiles: ${letters.toSorted().join(" ")}`,
    ];
    return clues.slice(0, results.clueCount(word));
  }

  /**
   * A word as the list shows it: spelled out, or while it is hidden as much as its clues give.
   * @param {number} word
   */
  function item(word) {
    const { words: spellings, paths, rare } = results.found;
    const note = isSpangram(results, word) ? "spangram" : "";
    const spoken = (/** @type {string[]} */ ...parts) => [...parts, note].filter(Boolean).join(", ");
    if (!results.isHidden(word))
      return { text: spellings[word], note, spoken: spoken(spellings[word]), rare: rare[word] };
    const name = `Word ${results.shown.indexOf(word) + 1}`;
    const given = results.clueCount(word);
    const first = given > 1 ? board.shown.tiles[pathOf(results.found, word)[0]].label.toLowerCase() : "";
    const text = given ? first.padEnd(paths[word].length, "•") : name;
    return { text, note, spoken: spoken(name, ...cluePhrases(word)), rare: false };
  }

  results.watch((change) => {
    if (!results.answer?.cover || change === "choice") return;
    const marks = results.found.words.flatMap((_, word) => strandShapes(app, word));
    board.drawMarks("words", marks);
  });
  mountCoverControls(app);
  mountRows(app, mountLocks(app));

  /** @type {import("../words/presenters.js").Presenter} */
  const presenter = {
    clues: CLUES,
    item,
    isEnteredByPlayer: (word) => Boolean(results.answer?.cover?.locks[word]),
    clue: (word) =>
      results.isHidden(word) && results.clueCount(word) ? `${cluePhrases(word).join(", ")}.` : "",
    draw: (word) => board.drawMarks("choice", word < 0 ? [] : strandShapes(app, word)),
    details({ cover, score }) {
      const guess = cover?.rank ? `guess ${cover.rank + 1} of ${cover.among}` : "the likeliest guess";
      return [
        ...(results.hints ? describeProgress(results, score) : []),
        guess,
        wordLists.titleFor(results.answer),
      ];
    },
    arrange(shown) {
      // The spangram gives the theme away, so hints come to it last.
      if (results.hints) shown.sort((a, b) => +isSpangram(results, a) - +isSpangram(results, b));
    },
  };
  return presenter;
}
