// The controls for what holds for a whole maze: its moves, its notation's switches, and each rule's settings. Those
// of the rules are made from the catalog. A control shows the value in force, whether the user or the text gave it.

import { box, button, input, make, select } from "../app/dom.js";
import { counted } from "../app/format.js";
import { reread } from "./changes.js";
import { BLANK_CHOICE, givenSettings, settingIn, unsetValue } from "./state.js";

/**
 * @typedef {import("./page.js").MazeApp} MazeApp
 * @typedef {import("./requests.js").Answer} Answer
 * @typedef {import("./state.js").RuleSetting} RuleSetting
 * @typedef {[element: HTMLElement, show: (value: any) => void]} Control `show` takes the value in force, if any.
 */

const MAX_NUMBER = "999999999";
const MIN_HEIGHT_LETTERS = 4; // fewer different letters than this are no landscape

/**
 * The facts about an answer that a setting's `shownWith` can name.
 * @type {Record<string, (answer: Answer) => boolean>}
 */
const FACTS = {
  mayBeHeights: ({ numeric, legend, scene }) =>
    numeric ||
    Boolean(scene.rules?.heights) ||
    legend.filter(({ glyph, role }) => role === "floor" && /^[a-z]$/.test(glyph)).length >=
      MIN_HEIGHT_LETTERS,
  severalMazes: ({ all }) => all.length > 0,
};

/**
 * A field for a number. It holds what the user has typed; left empty, it shows the text's own number in grey.
 * @type {(app: MazeApp, setting: RuleSetting) => Control}
 */
function numberControl({ puzzle }, setting) {
  const step = setting.kind === "count" ? "1" : "any";
  const field = make("input", { type: "number", min: "0", max: MAX_NUMBER, step });
  const typed = () => (field.value === "" ? null : field.valueAsNumber);
  let undoGroup = {};

  field.oninput = () => field.checkValidity() && puzzle.edit({ [setting.field]: typed() }, undoGroup);
  field.onchange = () => {
    undoGroup = {};
    field.reportValidity();
  };
  puzzle.watch((state) => {
    if (settingIn(state, setting) !== typed()) field.value = String(settingIn(state, setting) ?? "");
  });
  // For the climb, empty means that there are no heights, while 0 means that no step may rise.
  return [
    field,
    (value) => Object.assign(field, { placeholder: String(value || (setting.rereads ? "" : 0)) }),
  ];
}

/**
 * A checkbox.
 * @type {(app: MazeApp, setting: RuleSetting) => Control}
 */
function switchControl(app, { field, rereads }) {
  const checkbox = make("input", { type: "checkbox" });
  checkbox.onchange = () => {
    const changes = { [field]: checkbox.checked };
    if (rereads) reread(app, { n: 0, ...changes });
    else app.puzzle.edit(changes);
  };
  return [checkbox, (value) => Object.assign(checkbox, { checked: Boolean(value) })];
}

/**
 * A drop-down list.
 * @type {(app: MazeApp, setting: RuleSetting) => Control}
 */
function choiceControl({ puzzle }, { field, choices }) {
  const options = Object.entries(choices).map(([value, title]) => new Option(title, value || BLANK_CHOICE));
  const list = make("select", {}, ...options);
  list.onchange = () => puzzle.edit({ [field]: list.value });
  return [list, (value) => Object.assign(list, { value: value || BLANK_CHOICE })];
}

const CONTROLS = {
  amount: numberControl,
  count: numberControl,
  switch: switchControl,
  choice: choiceControl,
};

/**
 * Add a setting's control to its panel, and keep it up to date. Places are set with a tool, and get none.
 * @type {(app: MazeApp, setting: RuleSetting) => void}
 */
function mountSetting(app, setting) {
  const { name, kind, label, hint, shownWith } = setting;
  if (kind === "places") return;
  const [element, show] = CONTROLS[kind](app, setting);
  element.id = name.replaceAll("_", "-");
  const caption = hint ? make("span", {}, `${label} `, make("small", {}, hint)) : `${label} `;
  const line = make("label", { id: `${element.id}-line`, className: "line" }, caption, element);
  const panel = box(setting.panel);
  panel.insertBefore(line, panel.querySelector("#contest-line"));

  app.answers.watch(({ state, answer }) => {
    const given = givenSettings(state, app.catalog.rules);
    const inForce = answer ? (answer.scene.rules?.settings ?? {}) : given;
    show(inForce[name]);
    const isInUse = inForce[name] || settingIn(state, setting) !== unsetValue(setting);
    const isRelevant = shownWith.some((each) => inForce[each] || (answer && FACTS[each]?.(answer)));
    line.hidden = shownWith.length > 0 && !isInUse && !isRelevant && document.activeElement !== element;
  });
}

/**
 * The list of ways to move. A freely drawn maze has no moves, and no panel of rules.
 * @param {MazeApp} app
 */
function mountMoves({ puzzle, answers }) {
  const moves = select("moves");
  puzzle.watch((state) => {
    moves.value = state.moves;
  });
  answers.watch(({ answer }) => {
    box("rules").hidden = answer?.scene.drawn === true;
  });
  moves.onchange = () => puzzle.edit({ moves: moves.value });
}

/**
 * The switches for the contest's format, and for whether numbers are costs.
 * @param {MazeApp} app
 */
function mountNotationSwitches(app) {
  const [contest, costs] = [input("contest"), input("costs")];

  app.answers.watch(({ state, answer }) => {
    contest.checked = answer?.contest ?? state.contest ?? false;
    contest.disabled = state.picture !== null;
    box("costs-line").hidden = answer ? !answer.numeric : !["costs", "blocks"].includes(state.notation);
    costs.checked = answer ? Boolean(answer.scene.grid?.weights) : state.notation === "costs";
  });
  contest.onchange = () => reread(app, { roles: {}, notation: "", contest: contest.checked });
  costs.onchange = () => reread(app, { roles: {}, notation: costs.checked ? "costs" : "blocks" });
}

/**
 * The line that counts the waypoints, with its button to remove them.
 * @param {MazeApp} app
 */
function mountWaypoints({ puzzle, answers }) {
  answers.watch(({ state, answer }) => {
    const count = (answer ? answer.scene.rules : state)?.waypoints?.length ?? 0;
    box("waypoints-line").hidden = count === 0;
    box("waypoints").textContent = counted(count, "waypoint") + (count > 1 ? ", in the best order" : "");
  });
  button("waypoints-clear").onclick = () => {
    puzzle.edit({ waypoints: answers.latest?.answer?.otherWaypoints ?? [] });
    box("reading").focus({ preventScroll: true }); // this button is about to go
  };
}

/**
 * Set up all of these controls.
 * @param {MazeApp} app
 */
export function mountSettings(app) {
  for (const setting of app.catalog.rules.settings) mountSetting(app, setting);
  for (const view of [mountMoves, mountNotationSwitches, mountWaypoints]) view(app);
}
