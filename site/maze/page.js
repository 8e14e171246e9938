// The entry point of the Maze mode: has Python solve the puzzle at each change, and mounts the views of it
// and its answer.

import { Answers } from "../app/answers.js";
import { box, find, input } from "../app/dom.js";
import { answerIfOnlyAttemptsDiffer, mountCheckPanels } from "./check-panels.js";
import { mountControls } from "./controls.js";
import { mountEntry } from "./entry.js";
import { mountExport } from "./export.js";
import { withEdits } from "./grid.js";
import { mountLegend } from "./legend.js";
import { mountOverview } from "./overview.js";
import { Player } from "./player.js";
import { mountReading } from "./reading.js";
import { MazeClient } from "./requests.js";
import { mountRoutes } from "./routes.js";
import { NO_ROUTE } from "./scene.js";
import { mountSearchPlayback } from "./search-playback.js";
import { mountSettings } from "./settings.js";
import { isEmpty, sameLayout } from "./state.js";
import { summariseAnswer } from "./summary.js";
import { Viewer } from "./viewer.js";

/**
 * @typedef {import("./state.js").State} State
 * @typedef {import("./requests.js").Answer} Answer
 * @typedef {import("../app/answers.js").Outcome<State, Answer>} Outcome
 *
 * The services that the Maze mode's views are given.
 * @typedef {import("../app/shell.js").App & MazeServices} MazeApp
 * @typedef {object} MazeServices
 * @property {import("../app/store.js").Puzzle<State>} puzzle
 * @property {MazeClient} python
 * @property {Answers<State, Answer>} answers
 * @property {Viewer} viewer
 * @property {Player} player
 */

const FOLLOW_UPS = ["preview", "record", "routes", "generate", "check"]; // lanes whose requests a change makes pointless

/**
 * The scene for a picture in which no maze was found: only the user's ends, so that it can be mended or given
 * them.
 * @param {State} state
 */
function sceneWithoutReading({ pinned }) {
  const [starts, goals] = ["start", "goal"].map((end) =>
    pinned
      .filter((pin) => pin.end === end)
      .slice(-1)
      .map(({ at }) => at.toReversed()),
  );
  return { ...NO_ROUTE, grid: null, starts, goals, drawn: true };
}

/**
 * The scene to draw for an outcome, with its picture and whatever the user has painted since it was asked
 * for. Null if there is nothing to draw.
 * @param {MazeApp} app
 * @param {Outcome} outcome
 * @returns {import("./scene.js").Scene | null}
 */
function sceneOf({ puzzle, python }, { state, answer }) {
  const { edits, mending } = puzzle.state;
  const decoded = python.decoded(state.picture);
  if (decoded) {
    const lightWalls = answer?.lightWalls ?? mending.invert ?? false;
    const marks = { strokes: mending.strokes ?? [], lightWalls, showWalls: input("show-walls").checked };
    const otherRoutes = answer?.all.flatMap(({ part }, n) => (part && n !== answer.shown ? [part.line] : []));
    return {
      ...(answer?.scene ?? sceneWithoutReading(state)),
      otherRoutes,
      picture: { ...decoded, ...marks, corridor: answer?.corridor },
    };
  }
  if (!answer?.scene.grid || edits === state.edits) return answer?.scene ?? null;
  return { ...answer.scene, grid: withEdits(answer.scene.grid, edits) };
}

/**
 * Show each answer: its scene on the canvas, its summary and its note.
 * @param {MazeApp} app
 */
function mountDrawing(app) {
  const { puzzle, answers, viewer, report } = app;

  /** Give the viewer the latest answer's scene, unless the maze has been replaced since. */
  function draw() {
    const { latest } = answers;
    if (latest && sameLayout(latest.state, puzzle.state)) viewer.show(sceneOf(app, latest));
  }

  puzzle.watch(draw);
  input("show-walls").onchange = draw;
  answers.watch(({ state, answer }) => {
    draw();
    box("maze-empty").hidden = viewer.scene !== null || (state.notation !== "" && !isEmpty(state));
    box("viewer").hidden = viewer.scene === null;
    box("viewer").classList.toggle("ruled", Boolean(answer?.scene.rules));
    box("more").hidden = isEmpty(state);
    if (viewer.scene && !answer) find("mend", HTMLDetailsElement).open = true;
    report.setSummary(...summariseAnswer(answer));
    box("note").textContent = answer?.note ?? "";
  });
}

const VIEWS = [
  mountDrawing,
  mountControls,
  mountReading,
  mountLegend,
  mountSettings,
  mountRoutes,
  mountOverview,
  mountExport,
  mountSearchPlayback,
  mountCheckPanels,
];

/**
 * Mount the mode. Returns its `TextOpener`, and what ../maze-pictures/ needs.
 * @param {import("../app/shell.js").App} shared
 */
export function mount(shared) {
  const puzzle = shared.store.maze;
  const python = new MazeClient(shared);
  /** @type {Outcome | undefined} */
  let latest;
  const answers = new Answers(shared, puzzle, box("maze-panel"), {
    async solve(state) {
      python.forget(...FOLLOW_UPS);
      if (!isEmpty(state)) return answerIfOnlyAttemptsDiffer(latest, state) ?? python.solve();
      python.ask("warm_up", {}, { lane: "solve", background: true }).catch(() => {});
      return null;
    },
    stop: () => python.forget("solve", ...FOLLOW_UPS),
  });
  answers.watch((outcome) => (latest = outcome));
  const viewer = new Viewer();
  const app = { ...shared, puzzle, python, answers, viewer, player: new Player(viewer) };
  for (const view of VIEWS) view(app);
  answers.watch(() => puzzle.isDrafting || viewer.drawNow()); // last, as the views above may change the drawing
  return mountEntry(app);
}
