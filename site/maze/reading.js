// How the maze was understood, and the ways to overrule that: other readings, lines, notations, mending.

import { box, button, input, select } from "../app/dom.js";
import { showOffers, showSkipped } from "../app/skipped.js";
import { reread } from "./state.js";
import { lengthOf } from "./summary.js";
import { mended } from "./tools.js";

/** @typedef {import("./page.js").MazeApp} MazeApp */

/** @param {MazeApp} app */
function mountOthers({ puzzle, answers }) {
  answers.watch(({ answer }) => {
    const offers = (answer?.others ?? []).map((other) => ({
      reading: other.reading,
      outcome: lengthOf(other),
      choose: () => answers.fresh && puzzle.edit(other.changes),
    }));
    box("reading").textContent = answer?.sentence ?? "";
    showOffers(box("others"), offers);
  });
}

/** @param {MazeApp} app */
function mountSkipped(app) {
  const { answers } = app;
  answers.watch(({ state, answer }) =>
    showSkipped(
      box("maze-skipped"),
      state,
      answer?.skipped ?? [],
      (lines) => answers.fresh && reread(app, lines),
    ),
  );
}

/**
 * The choice of notation. It stays when a text is refused, as an earlier choice may be the cause.
 * @param {MazeApp} app
 */
function mountReadAs(app) {
  const { catalog, puzzle, answers } = app;
  const [choice, automatic] = [select("notation"), new Option("Automatic", "")];

  choice.append(
    automatic,
    ...Object.entries(catalog.notations).map(([name, title]) => new Option(title, name)),
  );
  puzzle.watch(({ picture, notation }) => {
    box("notation-line").hidden = picture !== null;
    choice.value = notation;
  });
  answers.watch(({ state, answer }) => {
    const title = !state.notation && catalog.notations[answer?.notation ?? ""];
    automatic.text = title ? `Automatic: ${title}` : "Automatic";
  });
  choice.onchange = () =>
    reread(app, { notation: choice.value, roles: {}, contest: null, climb: null, n: 0 });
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
  for (const view of [mountOthers, mountSkipped, mountReadAs, mountMending]) view(app);
}
