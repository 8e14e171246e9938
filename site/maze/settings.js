// The rules that hold for a whole maze. Each control shows the rule in force, whether the user or the text gave it.

import { box, button, input, select } from "../app/dom.js";
import { counted } from "../app/format.js";
import { reread } from "./state.js";

/** @typedef {import("./page.js").MazeApp} MazeApp */

const AMOUNTS = /** @type {const} */ (["turn", "breaks", "climb"]);
const FEWEST_HEIGHTS = 4; // fewer different letters than this are no landscape

/**
 * Whether a maze's symbols could be heights.
 * @param {import("./requests.js").Answer} answer
 */
const mayBeHeights = ({ numeric, legend }) =>
  numeric ||
  legend.filter(({ glyph, role }) => role === "floor" && /^[a-z]$/.test(glyph)).length >= FEWEST_HEIGHTS;

/**
 * A field holds what the user has typed. Left empty, it shows the text's own amount in grey.
 * @param {MazeApp} app
 * @param {(typeof AMOUNTS)[number]} name
 */
function mountAmount({ puzzle, answers }, name) {
  const field = input(name);
  const typed = () => (field.value === "" ? null : field.valueAsNumber);
  let run = {};

  field.oninput = () => field.checkValidity() && puzzle.edit({ [name]: typed() }, run);
  field.onchange = () => {
    run = {};
    field.reportValidity();
  };
  puzzle.watch((state) => {
    if (state[name] !== typed()) field.value = String(state[name] ?? "");
  });
  answers.watch(({ answer }) => {
    field.placeholder = String(answer?.scene.rules?.[name] ?? (name === "climb" ? "" : 0));
  });
}

/** @param {MazeApp} app */
function mountMoving({ puzzle, answers }) {
  const [moves, facing] = [select("moves"), select("facing")];

  puzzle.watch((state) => {
    moves.value = state.moves;
  });
  answers.watch(({ state, answer }) => {
    const { turn, fewestTurns, facing: way } = answer?.scene.rules ?? state;
    box("rules").hidden = answer?.scene.drawn === true;
    box("facing-line").hidden = !(turn || fewestTurns || way);
    facing.value = way || "any";
  });
  moves.onchange = () => puzzle.edit({ moves: moves.value });
  facing.onchange = () => puzzle.edit({ facing: facing.value });
}

/**
 * The settings that change how a text is read.
 * @param {MazeApp} app
 */
function mountNotation(app) {
  const [contest, costs, levels] = [input("contest"), input("costs"), input("levels")];

  app.answers.watch(({ state, answer }) => {
    const rules = answer?.scene.rules;
    contest.checked = answer?.contest ?? state.contest ?? false;
    contest.disabled = state.picture !== null;
    box("costs-line").hidden = answer ? !answer.numeric : !["costs", "blocks"].includes(state.notation);
    costs.checked = answer ? Boolean(answer.scene.grid?.weights) : state.notation === "costs";
    levels.checked = answer ? (rules?.storeys ?? 1) > 1 : state.levels === true;
    box("levels-line").hidden = !levels.checked && !answer?.all.length && state.levels === null;
    const climbs = state.climb !== null || rules?.heights || (answer && mayBeHeights(answer));
    box("climb-line").hidden = !climbs && document.activeElement !== input("climb");
  });
  contest.onchange = () => reread(app, { roles: {}, notation: "", contest: contest.checked });
  costs.onchange = () => reread(app, { roles: {}, notation: costs.checked ? "costs" : "blocks" });
  levels.onchange = () => reread(app, { n: 0, levels: levels.checked });
}

/** @param {MazeApp} app */
function mountWaypoints({ puzzle, answers }) {
  answers.watch(({ state, answer }) => {
    const count = (answer?.scene.rules ?? state).waypoints?.length ?? 0;
    box("waypoints-line").hidden = count === 0;
    box("waypoints").textContent = counted(count, "waypoint") + (count > 1 ? ", in the best order" : "");
  });
  button("waypoints-clear").onclick = () => {
    puzzle.edit({ waypoints: [] });
    box("reading").focus({ preventScroll: true }); // this button is about to go
  };
}

/** @param {MazeApp} app */
export function mountSettings(app) {
  for (const name of AMOUNTS) mountAmount(app, name);
  for (const view of [mountMoving, mountNotation, mountWaypoints]) view(app);
}
