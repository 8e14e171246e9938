// The views of a word search: a ring round every listed word, or with no list round one at a time; the box
// for the list; notes on missing words and leftover letters; and the answer key to print or download. The
// drawings' lengths are in tiles.

import { box, button, find, make, makeSvg } from "../app/dom.js";
import { counted, number } from "../app/format.js";
import { onTyping, showText } from "../app/text-box.js";
import { describeProgress, maskWord } from "../words/presenters.js";
import { describeTilePosition } from "../words/tiles.js";

/**
 * @typedef {import("../words/board.js").BoardView} BoardView
 *
 * @typedef {{ path: number[], direction: string }} Line
 * @typedef {{ word: string, message: string, path: number[], wrong: number[] }} MissingWord A listed word that is not in
 *   the grid. `path` is its near miss, if any, and `wrong` the tiles there that differ.
 *
 * @typedef {object} AnswerKey
 * @property {boolean} listed False if the words are the dictionary's.
 * @property {Line[][]} lines Every place of each word.
 * @property {MissingWord[]} missing
 * @property {string} leftover
 * @property {string[]} notes
 */

const CLUES = ["first letter", "direction"];
const RADIUS = 0.39; // of a ring
const ARROW = `M${RADIUS} 0H0.72M0.56 -0.16L0.72 0L0.56 0.16`; // from a ring round one letter, short of the next
const RING_COLOURS = 6; // as many as games.css has, so that rings which cross differ
const ONE_ROW = /^.{0,36}$/; // what fits a phone's width
// More than these are folded away, to leave the words in view.
const MAX_UNFOLDED_MISSING = 3;
const MAX_UNFOLDED_LEFTOVER = 80;
const MAX_UNFILTERED_WORDS = 60; // a longer list gets a filter box

/**
 * The SVG transform that lays a drawing, which runs right from the origin, along a straight path.
 * @param {number[][]} centres
 */
function transformAlong(centres) {
  const [[x, y], [nextX, nextY] = [x + 1, y]] = centres;
  return `translate(${x} ${y}) rotate(${(Math.atan2(nextY - y, nextX - x) * 180) / Math.PI})`;
}

/**
 * A rounded outline round a straight path's tiles, with some CSS classes.
 * @param {number[][]} centres Of a straight path's tiles.
 * @param {string} kind
 */
function makeRing(centres, kind) {
  const [[x, y], [endX, endY]] = [centres[0], centres[centres.length - 1]];
  const size = { width: Math.hypot(endX - x, endY - y) + 2 * RADIUS, height: 2 * RADIUS, rx: RADIUS };
  return makeSvg("rect", {
    x: -RADIUS,
    y: -RADIUS,
    ...size,
    transform: transformAlong(centres),
    class: kind,
  });
}

/**
 * The SVG shapes for a word: a ring round each place where it lies or, while it is hidden, its clues.
 * @param {import("../words/page.js").WordsApp} app
 * @param {number} word
 */
function wordShapes({ results, board }, word) {
  const places = (results.answer?.key?.lines[word] ?? []).map(({ path }) => board.tileCentres(path));
  const ink = `ink-${word % RING_COLOURS}`;
  if (!results.isHidden(word)) return places.map((centres) => makeRing(centres, `ring ${ink}`));
  const clues = [
    makeRing(places[0].slice(0, 1), `start ${ink}`),
    makeSvg("path", { d: ARROW, transform: transformAlong(places[0]), class: `arrow ${ink}` }),
  ];
  return clues.slice(0, results.clueCount(word));
}

/**
 * The SVG shapes for a missing word's near miss: a broken ring, and a spot on each letter that differs.
 * @param {BoardView} board
 * @param {MissingWord} missing
 */
function nearMissShapes(board, { path, wrong }) {
  if (path.length === 0) return [];
  const spots = board.tileCentres(wrong).map((centre) => makeRing([centre], "wrong"));
  return [makeRing(board.tileCentres(path), "near"), ...spots];
}

/**
 * Mount the box for the words to find. While it is empty it shows the list that was read from beside the
 * grid, so that a misread word can be corrected there.
 * @param {import("../words/page.js").WordsApp} app
 */
function mountListField({ store, answers }) {
  const puzzle = store.words;
  const field = find("listed", HTMLTextAreaElement);
  let emptied = false; // the user has just done so, and is about to type another list

  /** The list that was read from beside the grid, joined by commas, or "" if the box is not to show it. */
  function listAsRead() {
    const { state, answer } = answers.latest ?? {};
    if (emptied || !puzzle.state.text || state?.listed || !answer?.key?.listed || !answer.found) return "";
    return [...answer.key.missing.map(({ word }) => word), ...answer.found.words].join(", ");
  }

  /** Put the list in the box, and give it one row or two. */
  function render() {
    showText(field, puzzle.state.listed || listAsRead());
    field.rows = ONE_ROW.test(field.value) ? 1 : 2;
  }

  onTyping(field, (listed, run) => {
    emptied = listed === "";
    puzzle.edit({ listed }, run);
  });
  field.onblur = () => {
    emptied = false;
    render();
  };
  puzzle.watch(render);
  answers.watch(render);
  box("listed-field").hidden = false;
}

/** Some notes, folded away under a title. @type {(title: string, notes: HTMLElement[]) => HTMLElement} */
const makeDetails = (title, notes) => make("details", {}, make("summary", {}, title), ...notes);

/**
 * The note that gives the letters that no word uses, folded if they are many.
 * @param {string} letters
 */
function makeLeftoverNote(letters) {
  const few = letters.length <= MAX_UNFOLDED_LEFTOVER;
  const note = make("p", { id: "leftover" }, few ? "Leftover letters: " : "", make("span", {}, letters));
  return few ? note : makeDetails(counted(letters.length, "leftover letter"), [note]);
}

/**
 * Mount the notes above the words: those that are missing, and the letters that are left over.
 * @param {import("../words/page.js").WordsApp} app
 */
function mountNotes({ results, board }) {
  /**
   * The note on a missing word. If it has a near miss, a tap shows that; under Hints, nothing is told of it
   * until then.
   * @param {MissingWord} missing
   */
  function makeMissingNote(missing) {
    if (missing.path.length === 0) return make("p", { className: "missing" }, missing.message);
    const brief = `“${missing.word}” is not in the grid. Show where it nearly is.`;
    const note = make("button", { className: "missing" }, results.hints ? brief : missing.message);
    note.onclick = () => {
      note.textContent = missing.message;
      results.choose(-1);
      board.drawMarks("choice", nearMissShapes(board, missing));
      board.scrollTo(missing.wrong);
      box("board-frame").scrollIntoView({ block: "nearest" });
    };
    return note;
  }

  /**
   * Every note on an answer, in order.
   * @param {AnswerKey} key
   */
  function makeNotes({ missing, leftover, notes }) {
    const absent = missing.map(makeMissingNote);
    return [
      ...(missing.length > MAX_UNFOLDED_MISSING
        ? [makeDetails(counted(missing.length, "missing word"), absent)]
        : absent),
      ...notes.map((note) => make("p", {}, note)),
      ...(leftover && !results.hints ? [makeLeftoverNote(leftover)] : []),
    ];
  }

  results.watch((change) => {
    const key = results.answer?.key;
    if (change === "answer" || change === "hints")
      box("key-notes").replaceChildren(...(key ? makeNotes(key) : []));
  });
}

/**
 * Mount the buttons that print and download the answer key.
 * @param {import("../words/page.js").WordsApp} app
 */
function mountAnswerKey({ report, files, python, wordLists, answers, results }) {
  const sheet = find("key-sheet", HTMLImageElement);

  /**
   * The answer key as text or as SVG, or null if a newer request came first.
   * @param {"key" | "svg"} form
   */
  async function exportKey(form) {
    await answers.settled;
    return python.ask("export", { puzzle: results.state, form }, wordLists.requestOptions());
  }

  const printKey = report.guard(async () => {
    const svg = await exportKey("svg");
    if (svg === null) return;
    URL.revokeObjectURL(sheet.src);
    sheet.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
    await sheet.decode();
    sheet.hidden = false;
    print();
  });

  results.watch((change) => {
    if (change !== "answer" && change !== "hints") return;
    sheet.hidden = true;
    const offered = results.answer?.key?.listed && !results.hints;
    for (const id of ["key-print", "key-svg", "key-text"]) button(id).hidden = !offered;
  });
  button("key-print").onclick = printKey;
  button("key-svg").onclick = () => files.download("answer-key.svg", exportKey("svg"));
  button("key-text").onclick = () => files.download("answer-key.txt", exportKey("key"));
}

/**
 * "twice" or "3 times" for a word that lies in several places, and otherwise false.
 * @param {number} places
 */
const describeRepeats = (places) => (places > 2 ? `${places} times` : places > 1 && "twice");

/**
 * Mount the controls of a word search, and return its presenter.
 * @param {import("../words/page.js").WordsApp} app
 */
export function presentWordSearch(app) {
  const { wordLists, results, board } = app;
  const linesOf = (/** @type {number} */ word) => results.answer?.key?.lines[word] ?? [];
  const shapesOf = (/** @type {number} */ word) => wordShapes(app, word);

  /**
   * Where a word starts and which way it reads, in words, as far as its clues allow.
   * @param {number} word
   */
  function describeStart(word) {
    const given = results.clueCount(word);
    const lines = results.isHidden(word) ? linesOf(word).slice(0, Math.min(given, 1)) : linesOf(word);
    const places = lines.map(({ path, direction }) =>
      [describeTilePosition(path[0], board.shown.cols), given > 1 && direction]
        .filter(Boolean)
        .join(", reading "),
    );
    return places.join(", and at ");
  }

  /**
   * A word as the list shows it, with tags such as "twice" or "found". A hidden word that is not listed is
   * masked.
   * @param {number} word
   */
  function item(word) {
    const [spelling, rare] = [results.found.words[word], results.found.rare[word]];
    const hidden = results.isHidden(word);
    const unknown = hidden && !results.answer?.key?.listed;
    const { text, name } = unknown ? maskWord(spelling) : { text: spelling, name: spelling };
    const state = results.hints && (hidden ? results.clueCount(word) > 0 && "hinted" : "found");
    const tags = [describeRepeats(linesOf(word).length), state || (rare && "rare")].filter(Boolean);
    return { text, note: tags.join("\n"), spoken: [name, ...tags].join(", "), rare };
  }

  /**
   * Phrases for the summary: how many words are missing or repeated, and under Hints the player's progress.
   * @param {import("../words/requests.js").WordsAnswer} answer
   */
  function details({ key, score, found }) {
    const repeated = key?.lines.filter((lines) => lines.length > 1).length;
    const missing = key?.missing.length ?? 0;
    const total = missing + (found?.words.length ?? 0);
    const facts = key?.listed
      ? [missing ? `${number(missing)} of ${number(total)} missing` : "none missing"]
      : ["no list given", wordLists.title];
    if (results.hints) return [...describeProgress(results, score), ...facts];
    return key?.listed && repeated ? [...facts, `${number(repeated)} in more than one place`] : facts;
  }

  results.watch((change) => {
    const { answer, found, hints } = results;
    const key = answer?.key;
    box("words-panel").classList.toggle("keyed", key?.listed === true);
    box("words-panel").classList.toggle("few-words", found.words.length <= MAX_UNFILTERED_WORDS);
    if (!key || change === "choice" || change === "filters") return;
    const marked = key.listed || hints ? [...found.words.keys()] : [];
    const misses = hints ? [] : key.missing.flatMap((missing) => nearMissShapes(board, missing));
    board.drawMarks("words", [...marked.flatMap(shapesOf), ...misses]);
  });
  mountListField(app);
  mountNotes(app);
  mountAnswerKey(app);

  /** @type {import("../words/presenters.js").Presenter} */
  const presenter = {
    clues: CLUES,
    item,
    details,
    arrange() {}, // the list's own order, or else long and common words first
    clue: (word) => (results.hints && describeStart(word) ? `It starts at ${describeStart(word)}.` : ""),
    draw(word) {
      const marks = word < 0 ? [] : shapesOf(word);
      board.drawMarks("choice", marks);
      if (marks.length)
        board.scrollTo(linesOf(word)[0].path.slice(0, results.isHidden(word) ? 1 : undefined));
    },
  };
  return presenter;
}
