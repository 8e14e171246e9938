// Says how the maze was read, and mounts the ways to overrule that: other readings, skipped lines, the
// notation, and the mending of a picture.

import { box, button, input, select } from "../app/dom.js";
import { showOffers, showSkipped } from "../app/skipped.js";
import { reread, takeOffer } from "./changes.js";
import { describeLength } from "./summary.js";
import { changesForMending } from "./tools.js";

/** @typedef {import("./page.js").MazeApp} MazeApp */

/**
 * Show the sentence on how the maze was read, and a button for each other likely reading.
 * @param {MazeApp} app
 */
function mountOtherReadings(app) {
  const { answers } = app;
  answers.watch(({ answer }) => {
    const offers = (answer?.others ?? []).map((other) => ({
      reading: other.reading,
      outcome: describeLength(other),
      choose: () => answers.fresh && takeOffer(app, other.changes),
    }));
    box("reading").textContent = answer?.sentence ?? "";
    showOffers(box("others"), offers);
  });
}

/**
 * Show the lines of the text that were skipped or kept.
 * @param {MazeApp} app
 */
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
 * Mount "Read as", the choice of notation. It stays when a text is refused, as an earlier choice may be the
 * cause.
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

/**
 * Mount "Mend the reading": a picture's inversion and threshold, and Reset.
 * @param {MazeApp} app
 */
function mountMending(app) {
  const { puzzle } = app;
  const [invert, threshold] = [input("invert"), input("threshold")];

  puzzle.watch(({ picture, mending }) => {
    box("mend").hidden = button("crop").hidden = !picture;
    invert.checked = mending.invert ?? false;
    threshold.valueAsNumber = mending.threshold ?? Number(threshold.defaultValue);
  });
  invert.onchange = () => puzzle.edit(changesForMending(app, { invert: invert.checked }));
  threshold.onchange = () => puzzle.edit(changesForMending(app, { threshold: threshold.valueAsNumber }));
  button("mend-reset").onclick = () => puzzle.edit({ start: null, goal: null, pinned: [], mending: {} });
}

/**
 * Mount all of these views.
 * @param {MazeApp} app
 */
export function mountReading(app) {
  for (const view of [mountOtherReadings, mountSkipped, mountReadAs, mountMending]) view(app);
}
