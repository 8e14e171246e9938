// How the maze was understood, and the controls that correct it: the other likely readings, the legend, the
// rules, and a picture's mending.

import { box, button, input, make, select } from "../app/dom.js";
import { number } from "../app/format.js";
import { ROLES, reread } from "./state.js";
import { lengthOf } from "./summary.js";
import { mended } from "./tools.js";

/**
 * @typedef {import("./page.js").MazeApp} MazeApp
 * @typedef {import("./requests.js").Glyph} Glyph
 */

/** @param {MazeApp} app */
function mountOthers({ puzzle, answers }) {
  answers.watch(({ answer }) => {
    const hadFocus = box("others").contains(document.activeElement);
    const offers = (answer?.others ?? []).map((other) => {
      const onclick = () => answers.fresh && puzzle.edit(other.changes);
      return make("button", { onclick }, `${other.reading}: `, make("strong", {}, lengthOf(other)));
    });
    box("reading").textContent = answer?.sentence ?? "";
    box("others").hidden = offers.length === 0;
    box("others").replaceChildren(...offers);
    if (hadFocus) box("reading").focus({ preventScroll: true });
  });
}

/**
 * @param {Glyph} entry
 * @param {(role: string) => void} onChoice
 */
function legendEntry({ glyph, role, guessed, cost }, onChoice) {
  const name = glyph.trim() || (glyph ? "space" : "empty");
  const options = ROLES.map((each) => new Option(each, each, false, each === role));
  if (role === "floor" && typeof cost === "number")
    options.push(new Option(`cost ${number(cost)}`, "cost", false, true));
  const ariaLabel = `Role of ${name}${guessed ? ", a guess" : ""}`;
  const choice = make("select", { name: glyph, ariaLabel }, ...options);
  if (guessed) choice.selectedOptions[0].text += "?";
  choice.onchange = () => ROLES.includes(choice.value) && onChoice(choice.value);
  return make("label", { className: guessed ? "guessed" : "" }, make("span", {}, name), choice);
}

/**
 * The legend of a text that can no longer be read: the last one, and the corrections that may be to blame.
 * @param {Glyph[]} last
 * @param {import("./state.js").State["roles"]} roles
 * @returns {Glyph[]}
 */
function corrected(last, roles) {
  const chosen = Object.entries(roles).map(([glyph, role]) =>
    typeof role === "number"
      ? { glyph, role: "floor", cost: role, guessed: false }
      : { glyph, role, cost: null, guessed: false },
  );
  return [...new Map([...last, ...chosen].map((entry) => [entry.glyph, entry])).values()];
}

/** @param {MazeApp} app */
function mountLegend(app) {
  const { puzzle, answers } = app;
  const legend = box("legend");
  let last = { text: "", entries: /** @type {Glyph[]} */ ([]) };
  let shown = "";

  /** @type {(glyph: string, role: string) => void} */
  function correct(glyph, role) {
    shown = "";
    reread(app, { roles: { ...puzzle.state.roles, [glyph]: role } });
  }

  answers.watch(({ state: { text, roles }, answer }) => {
    if (answer || text !== last.text) last = { text, entries: answer?.legend ?? [] };
    const entries = answer?.legend ?? corrected(last.entries, roles);
    if (shown === JSON.stringify(entries)) return;
    shown = JSON.stringify(entries);
    const focused = /** @type {HTMLSelectElement | null} */ (legend.querySelector(":focus"))?.name;
    legend.replaceChildren(
      ...entries.map((entry) => legendEntry(entry, (role) => correct(entry.glyph, role))),
    );
    for (const choice of legend.querySelectorAll("select")) if (choice.name === focused) choice.focus();
  });
}

/** @param {MazeApp} app */
function mountRules(app) {
  const { puzzle, answers, viewer } = app;
  const [moves, contest, costs] = [select("moves"), input("contest"), input("costs")];

  puzzle.watch((state) => {
    moves.value = state.moves;
  });
  answers.watch(({ state, answer }) => {
    box("rules").hidden = viewer.scene?.drawn === true;
    contest.checked = answer?.contest ?? state.contest ?? false;
    contest.disabled = state.picture !== null;
    box("costs-line").hidden = !answer?.numeric && !["costs", "blocks"].includes(state.notation);
    costs.checked = answer ? Boolean(answer.scene.grid?.weights) : state.notation === "costs";
  });
  moves.onchange = () => puzzle.edit({ moves: moves.value });
  contest.onchange = () => reread(app, { roles: {}, notation: "", contest: contest.checked });
  costs.onchange = () => reread(app, { roles: {}, notation: costs.checked ? "costs" : "blocks" });
}

/** @param {MazeApp} app */
function mountMending(app) {
  const { puzzle } = app;
  const [invert, threshold] = [input("invert"), input("threshold")];

  puzzle.watch(({ picture, mending }) => {
    box("mend").hidden = button("crop").hidden = !picture;
    invert.checked = mending.invert ?? false;
    threshold.valueAsNumber = mending.threshold ?? Number(threshold.defaultValue);
  });
  invert.onchange = () => puzzle.edit(mended(app, { invert: invert.checked }));
  threshold.onchange = () => puzzle.edit(mended(app, { threshold: threshold.valueAsNumber }));
  button("mend-reset").onclick = () => puzzle.edit({ start: null, goal: null, pins: {}, mending: {} });
}

/** @param {MazeApp} app */
export function mountReading(app) {
  for (const view of [mountOthers, mountLegend, mountRules, mountMending]) view(app);
}
