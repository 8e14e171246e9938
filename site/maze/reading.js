// How the maze was understood, the other likely readings, and a picture's mending.

import { box, button, input } from "../app/dom.js";
import { showOffers } from "../app/skipped.js";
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
  mountOthers(app);
  mountMending(app);
}
