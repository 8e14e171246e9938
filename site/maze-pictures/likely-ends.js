// Shows the likely ends of a maze in a picture as numbered buttons over the canvas, while the Start or the
// Goal tool is chosen.

import { make } from "../app/dom.js";
import { isAtOtherEnd, sceneSize } from "../maze/scene.js";

/** @typedef {import("../maze/scene.js").Scene} Scene */

const THIRDS = [
  ["top left", "top", "top right"],
  ["left", "middle", "right"],
  ["bottom left", "bottom", "bottom right"],
];

/**
 * Which ninth of a picture a place lies in, such as "top left".
 * @param {Scene} scene
 * @param {number[]} place
 */
function describePosition(scene, place) {
  const [across, down] = sceneSize(scene).map((size, axis) =>
    Math.min(2, Math.floor((3 * place[axis]) / size)),
  );
  return THIRDS[down][across];
}

/**
 * Lay the buttons over the canvas, and keep them in place as it pans and zooms.
 * @param {import("./page.js").MazeViews} views
 */
export function mountLikelyEnds({ viewer, answers, putEnd }) {
  const { canvas } = viewer;
  const layer = make("div", { id: "likely-ends", role: "group", ariaLabel: "Likely ends", hidden: true });
  canvas.after(layer);
  /** The offer that the buttons were made for, as JSON. */
  let shownOffer = "";

  /**
   * The end that is being set and the points on offer for it, or null if no end is being set on a picture.
   */
  function currentOffer() {
    const [{ scene }, { tool }] = [viewer, canvas.dataset];
    if (!scene?.picture || (tool !== "start" && tool !== "goal")) return null;
    const points = (answers.latest?.answer?.likelyEnds ?? [])
      .map((place, n) => ({ place, number: n + 1, where: describePosition(scene, place) }))
      .filter(({ place }) => !isAtOtherEnd(scene, tool, place));
    return { end: /** @type {import("../maze/state.js").End} */ (tool), points };
  }

  /**
   * Replace the buttons with one for each offered point.
   * @param {ReturnType<typeof currentOffer>} offered
   */
  function makeButtons(offered) {
    const hadFocus = layer.contains(document.activeElement);
    const buttons = offered?.points.map(({ place, number, where }) => {
      const ariaLabel = `Put the ${offered.end} at point ${number}, ${where}`;
      return make(
        "button",
        { ariaLabel, onclick: () => putEnd(offered.end, place) },
        make("span", {}, `${number}`),
      );
    });
    layer.replaceChildren(...(buttons ?? []));
    layer.hidden = !buttons?.length;
    if (hadFocus) (buttons?.[0] ?? canvas).focus({ preventScroll: true });
  }

  /** Remake the buttons if the offer has changed, and move each to its point. */
  function render() {
    const offered = currentOffer();
    if (shownOffer !== JSON.stringify(offered)) makeButtons(offered);
    shownOffer = JSON.stringify(offered);
    if (!offered) return;
    layer.style.height = `${canvas.clientHeight}px`;
    for (const [n, button] of layer.querySelectorAll("button").entries()) {
      const pixel = viewer.pixelOf(offered.points[n].place);
      button.style.translate = pixel.map((px) => `${px / devicePixelRatio}px`).join(" ");
    }
  }

  // A point that the keyboard comes to may have been panned out of sight.
  layer.addEventListener("focusin", () => {
    const [point, view] = [layer.querySelector(":focus") ?? layer, layer].map((each) =>
      each.getBoundingClientRect(),
    );
    if (
      point.right < view.left ||
      point.left > view.right ||
      point.bottom < view.top ||
      point.top > view.bottom
    )
      viewer.fit();
  });
  const { overlay } = viewer;
  viewer.overlay = (...how) => {
    overlay(...how);
    render();
  };
  new MutationObserver(render).observe(canvas, { attributeFilter: ["data-tool"] });
  render();
}
