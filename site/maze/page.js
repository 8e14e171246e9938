// The maze solver: asks Python about the puzzle on each change, and mounts the views of it and its answer.

import { Answers } from "../app/answers.js";
import { box, find, input } from "../app/dom.js";
import { mountControls } from "./controls.js";
import { mountEntry } from "./entry.js";
import { withEdits } from "./grid.js";
import { mountLegend } from "./legend.js";
import { mountOverview } from "./overview.js";
import { Player } from "./player.js";
import { mountReading } from "./reading.js";
import { MazeClient } from "./requests.js";
import { mountRoutes } from "./routes.js";
import { NO_ROUTE } from "./scene.js";
import { mountSettings } from "./settings.js";
import { isEmpty, sameLayout } from "./state.js";
import { summaryOf } from "./summary.js";
import { mountTake } from "./take.js";
import { Viewer } from "./viewer.js";
import { mountWatch } from "./watch.js";

/**
 * @typedef {import("./state.js").State} State
 * @typedef {import("./requests.js").Answer} Answer
 * @typedef {import("../app/answers.js").Outcome<State, Answer>} Outcome
 *
 * What the maze's views are mounted on.
 * @typedef {import("../app/shell.js").App & Parts} MazeApp
 * @typedef {object} Parts
 * @property {import("../app/store.js").Puzzle<State>} puzzle
 * @property {MazeClient} python
 * @property {Answers<State, Answer>} answers
 * @property {Viewer} viewer
 * @property {Player} player
 */

const FOLLOW_UPS = ["preview", "record", "routes", "generate"]; // lanes whose questions a change makes pointless

/**
 * What shows a picture that could not be read, so that it can be mended or given its ends.
 * @param {State} state
 */
function unread({ pins }) {
  const [starts, goals] = [pins.start, pins.goal].map((pin) => (pin ? [pin.toReversed()] : []));
  return { ...NO_ROUTE, grid: null, starts, goals, drawn: true };
}

/**
 * What to draw: an outcome, with whatever the user has painted since it was asked for.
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
    const besides = answer?.all.flatMap(({ part }, n) => (part && n !== answer.shown ? [part.line] : []));
    return {
      ...(answer?.scene ?? unread(state)),
      besides,
      picture: { ...decoded, ...marks, corridor: answer?.corridor },
    };
  }
  if (!answer?.scene.grid || edits === state.edits) return answer?.scene ?? null;
  return { ...answer.scene, grid: withEdits(answer.scene.grid, edits) };
}

/** @param {MazeApp} app */
function mountDrawing(app) {
  const { puzzle, answers, viewer, report } = app;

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
    report.say(...summaryOf(answer));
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
  mountTake,
  mountWatch,
];

/** @param {import("../app/shell.js").App} shell */
export function mount(shell) {
  const puzzle = shell.store.maze;
  const python = new MazeClient(shell);
  const answers = new Answers(shell, puzzle, box("maze-panel"), {
    async solve(state) {
      python.forget(...FOLLOW_UPS);
      if (!isEmpty(state)) return python.solve();
      python.ask("warm_up", {}, { lane: "solve", unasked: true }).catch(() => {});
      return null;
    },
    stop: () => python.forget("solve", ...FOLLOW_UPS),
  });
  const viewer = new Viewer();
  const app = { ...shell, puzzle, python, answers, viewer, player: new Player(viewer) };
  for (const view of VIEWS) view(app);
  answers.watch(() => puzzle.drafting || viewer.hurry()); // last, as the views above may change the drawing
  return mountEntry(app);
}
