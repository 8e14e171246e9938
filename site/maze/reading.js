// How the maze was understood, the other likely readings, and a picture's mending.

import { box, button, input, make } from "../app/dom.js";
import { lengthOf } from "./summary.js";
import { mended } from "./tools.js";

/** @typedef {import("./page.js").MazeApp} MazeApp */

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
