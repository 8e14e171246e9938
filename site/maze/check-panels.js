// The folded panels "Check a route" and "Distances", as far as every visitor needs them: when they show, and
// hiding the answer from a user who is making their own. The rest is fetched when one is first opened.

import { box, button, find, input } from "../app/dom.js";
import { rejectNotLoaded } from "../app/downloads.js";
import { missingEnd, NO_ROUTE } from "./scene.js";

/**
 * @typedef {import("./page.js").MazeApp} MazeApp
 * @typedef {import("./state.js").State} State
 */

/** The panels that show something of the answer on the maze. */
const REVEALING_PANELS = ["watch", "routes"];

/** The Draw tool, once its code has come. Its button is hidden until then. @type {import("./tools.js").Tool} */
let loadedDrawTool;

/** The tool with which a user draws their own route. @type {import("./tools.js").Tool} */
export const drawTool = (app, scene, place) => loadedDrawTool(app, scene, place);

/**
 * The latest answer, if it is also that of a state because only the user's own routes have changed.
 * @param {MazeApp["answers"]["latest"]} latest
 * @param {State} state
 */
export function answerIfOnlyAttemptsDiffer(latest, state) {
  const fields = /** @type {(keyof State)[]} */ (Object.keys(state));
  const changed = fields.filter((field) => state[field] !== latest?.state[field]);
  return String(changed) === "attempts" ? latest?.answer : null;
}

/**
 * The key in `State.attempts` of the maze on show.
 * @param {MazeApp} app
 */
function attemptKey({ puzzle, answers }) {
  const answer = answers.latest?.answer;
  return answer?.shown ?? Math.min(puzzle.state.n, Math.max(0, (answer?.all.length ?? Infinity) - 1));
}

/**
 * Call a function when a panel is first opened, and again at the next opening if it failed.
 * @param {MazeApp} app
 * @param {HTMLDetailsElement} panel
 * @param {() => Promise<void>} load
 */
function onFirstOpening({ report }, panel, load) {
  let isAsked = false;
  const loadOnce = report.guard(async () => {
    if (isAsked || !panel.open) return;
    isAsked = true;
    await load().catch((error) => {
      isAsked = false;
      throw error;
    });
  });
  panel.addEventListener("toggle", () => loadOnce());
}

/**
 * Show the panels for any maze that has cells and ends, and open "Check a route" on one that has a route to check.
 * @param {MazeApp} app
 */
export function mountCheckPanels(app) {
  const { puzzle, answers, viewer } = app;
  const [check, distances] = ["check", "distances"].map((id) => find(id, HTMLDetailsElement));
  const revealing = REVEALING_PANELS.map((id) => find(id, HTMLDetailsElement));
  const reveal = input("check-reveal");
  /** The user's routes at the latest answer. @type {State["attempts"] | undefined} */
  let lastAttempts;

  /** Hide Gridwalk's own route while the user's is being checked, unless they ask to see it. */
  function concealAnswer() {
    const isConcealed = check.open && !check.hidden && !reveal.checked;
    viewer.overrideScene("check", isConcealed ? NO_ROUTE : {});
    box("maze-panel").classList.toggle("concealed", isConcealed);
    if (isConcealed) for (const panel of revealing) panel.open = false;
  }

  answers.watch(({ state, answer }) => {
    check.hidden = distances.hidden = !answer || answer.scene.drawn || missingEnd(answer.scene) !== "";
    if (state.attempts !== lastAttempts && state.attempts[attemptKey(app)]) check.open = true;
    lastAttempts = puzzle.state.attempts;
    concealAnswer();
  });
  check.addEventListener("toggle", concealAnswer);
  reveal.onchange = concealAnswer;
  for (const panel of revealing)
    panel.addEventListener("toggle", () => {
      reveal.checked ||= panel.open && check.open;
      if (panel.open) concealAnswer();
    });
  onFirstOpening(app, check, async () => {
    app.packs.fetch("maze-rules", "maze-checks");
    const { mountCheck } = await import("./check.js").catch(rejectNotLoaded);
    loadedDrawTool = mountCheck(app, () => attemptKey(app));
    button("check-draw").disabled = false;
  });
  onFirstOpening(app, distances, async () => {
    app.packs.fetch("maze-rules", "maze-checks");
    const { mountDistances } = await import("./distances.js").catch(rejectNotLoaded);
    mountDistances(app);
  });
}
