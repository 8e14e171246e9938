// The words solver: asks Python about the puzzle on each change, and mounts the views of it and its answer.

import { Answers } from "../app/answers.js";
import { box } from "../app/dom.js";
import { BoardView } from "./board.js";
import { mountCheck } from "./check.js";
import { mountCounts } from "./counts.js";
import { mountEntry } from "./entry.js";
import { mountFiles } from "./files.js";
import { mountFound } from "./found.js";
import { mountHints } from "./hints.js";
import { Listing } from "./listing.js";
import { Lists } from "./lists.js";
import { mountOptions } from "./options.js";
import { Presenters } from "./presenters.js";
import { mountReading } from "./reading.js";
import { connect, solve } from "./requests.js";
import { mountShapes } from "./shapes.js";
import { mountSummary } from "./summary.js";
import { mountTake } from "./take.js";
import { mountTileEditor } from "./tile-editor.js";

/**
 * What the words solver's views are mounted on.
 * @typedef {import("../app/shell.js").App & {
 *   python: import("./requests.js").Python,
 *   lists: Lists,
 *   answers: import("./requests.js").Answers,
 *   listing: Listing,
 *   board: BoardView,
 * }} Words
 */

const FOLLOW_UPS = ["by_tile", "check", "roll"]; // questions that a change to the puzzle makes pointless

/** @param {import("../app/shell.js").App} app */
export function mount(app) {
  const python = connect(app.engine);
  const lists = new Lists(app, python);
  const presenters = new Presenters(app);
  /** @type {import("./requests.js").Answers} */
  const answers = new Answers(app, app.store.words, box("words-panel"), {
    solve(puzzle, early) {
      python.forget(...FOLLOW_UPS);
      return solve(python, puzzle, lists.chosen(), presenters.load(puzzle.game), early);
    },
    stop: () => python.forget("solve", ...FOLLOW_UPS),
  });
  const board = new BoardView(answers);
  const listing = new Listing(app, answers, presenters);
  const words = { ...app, python, lists, answers, board, listing };

  presenters.mountOn(words);
  mountEntry(words);
  mountShapes(words);
  mountSummary(words);
  mountReading(words);
  mountFound(words);
  mountHints(words);
  mountCheck(words);
  const tileEditor = mountTileEditor(words, mountCounts(words));
  mountOptions(words);
  mountTake(words);
  return { ...mountFiles(words), answers, board, tileEditor };
}
