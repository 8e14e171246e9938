// The words solver: asks Python about the puzzle on each change, and mounts the views of it and its answer.

import { Answers } from "../app/answers.js";
import { box, button, dialog, input } from "../app/dom.js";
import { counted, number } from "../app/format.js";
import { mountBoard } from "./board.js";
import { mountEntry } from "./entry.js";
import { mountFound, NONE } from "./found.js";
import { Lists } from "./lists.js";
import { mountOptions } from "./options.js";
import { connect } from "./requests.js";
import { mountTileEditor } from "./tile-editor.js";

/** @typedef {import("./requests.js").Answer} Answer */

/** @type {Answer} */
const BLANK = {
  board: { rows: 4, cols: 4, tiles: Array(16).fill({ label: "", hole: false, bonus: "" }) },
  score: 0,
  found: null,
};

/** @param {import("../app/shell.js").App} app */
export function mount(app) {
  const { catalog, store, report, files } = app;
  const puzzle = store.words;
  const python = connect(app.engine);
  const lists = new Lists(app, python);
  /** @type {import("./requests.js").Answers} */
  const answers = new Answers(app, puzzle, box("words-panel"), {
    solve(state) {
      python.forget("by_tile", "check", "roll");
      return python.ask("solve", { puzzle: state }, lists.chosen());
    },
    stop: () => python.forget("solve", "by_tile", "check", "roll"),
  });
  const boardView = mountBoard();
  const foundView = mountFound(app, boardView.drawPath);
  const editTile = mountTileEditor(app, python);
  const { openList } = mountOptions(app, python, lists, answers);
  mountEntry(app, python, answers);

  let answer = BLANK;
  /** @type {Promise<import("./board.js").TileWords | null> | undefined} */
  let tileWords;

  /** The words of each tile, worked out when first wanted. */
  function wordsByTile() {
    tileWords ??= answer.found
      ? python.ask("by_tile", { puzzle: puzzle.state }, lists.chosen()).catch(() => null)
      : Promise.resolve(null);
    return tileWords;
  }

  async function showCounts() {
    const { board } = answer;
    const words = input("counts").checked ? await wordsByTile() : null;
    if (board === answer.board) boardView.drawBoard(board, words ?? undefined);
  }

  /** @param {Answer} answer */
  function summarise({ board, score, found }) {
    const { scored, rareIsBonus } = catalog.games[puzzle.state.game];
    if (!found) {
      const left = board.tiles.filter((tile) => !tile.label && !tile.hole).length;
      return report.say(
        "",
        puzzle.state.text.trim() && (left ? `${counted(left, "tile")} to go` : "Keep typing"),
      );
    }
    const rare = found.rare.filter(Boolean).length;
    const common = number(found.words.length - rare);
    const kinds = rare && (rareIsBonus ? `${common} required · ${number(rare)} bonus` : `${common} common`);
    report.say(
      counted(found.words.length, "word"),
      [scored && counted(score, "point"), kinds].filter(Boolean).join(" · "),
    );
  }

  answers.watch((outcome) => {
    const failed = !outcome.answer;
    answer = outcome.answer ?? { ...BLANK, board: answer.board };
    box("board").classList.toggle("outdated", failed);
    box("board").inert = failed;
    tileWords = undefined;
    box("found").hidden = !answer.found;
    input("filter").value = box("verdict").textContent = "";
    boardView.drawBoard(answer.board);
    foundView.showFound(answer.found ?? NONE);
    if (failed) return;
    summarise(answer);
    if (input("counts").checked) showCounts();
  });

  /** Filter by what is typed. Say whether it is a word here once that is of interest, or when asked. */
  const check = report.guard(async (/** @type {boolean} */ asked) => {
    const word = input("filter").value.trim();
    const verdict = await python.ask("check", { puzzle: puzzle.state, word }, lists.chosen());
    if (!verdict) return;
    const matches = foundView.filterByLetters(verdict.key);
    box("verdict").textContent = word && (asked || verdict.found || !matches) ? verdict.message : "";
  });

  boardView.onTileTap((index) => {
    const tile = answer.board.tiles[index];
    const untyped = !tile.hole && !answer.board.tiles.slice(index).some(({ label }) => label);
    if (untyped) box("letters").focus();
    else if (answers.fresh) editTile(index, answer.board.cols, tile, wordsByTile(), foundView.filterByTile);
  });

  input("filter").oninput = () => check(false);
  input("filter").addEventListener("keydown", ({ key }) => key === "Enter" && check(true));
  input("counts").checked = store.settings.counts === true;
  input("counts").onchange = () => {
    store.remember({ counts: input("counts").checked });
    showCounts();
  };

  dialog("save");
  /** @param {"text" | "csv"} form */
  const exported = (form) => python.ask("export", { puzzle: puzzle.state, form }, lists.chosen());
  // The byte-order mark tells Excel that the file is UTF-8.
  const asCsv = () => exported("csv").then((text) => text && `\ufeff${text}`);
  button("words-copy").onclick = () => files.copy(exported("text"));
  button("words-text").onclick = () => files.download("words.txt", exported("text"));
  button("words-csv").onclick = () => files.download("words.csv", asCsv());

  boardView.drawBoard(answer.board);

  /** @type {(text: string, name: string) => Promise<void>} */
  async function openText(text, name) {
    if (await python.ask("is_list", { text, game: puzzle.state.game }, lists.chosen()))
      await openList(name, text);
    else puzzle.begin({ text, shape: "" });
  }
  return { openText };
}
