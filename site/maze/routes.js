// More about the route: playing it through, how many are as short, and choosing the straightest of them.

import { box, find, input, make } from "../app/dom.js";
import { Problem } from "../app/report.js";

/** @typedef {import("./page.js").MazeApp} MazeApp */

/** @param {MazeApp} app */
function mountCount({ puzzle, python, answers, viewer }) {
  const [panel, line] = [find("routes", HTMLDetailsElement), box("route-count")];

  /** If the panel is open, count the routes and shade them. */
  async function count() {
    python.forget("routes");
    viewer.vary("routes", {});
    if (!panel.open || panel.hidden || !answers.fresh) return;
    line.textContent = "Counting…";
    try {
      const routes = await python.about("routes", {});
      if (!routes) return;
      viewer.vary("routes", { onRoutes: routes.squares });
      if (routes.count === "1") line.textContent = "This is the only shortest route.";
      else
        line.replaceChildren(
          "There are ",
          make("strong", {}, routes.count),
          ". Each shaded cell lies on one.",
        );
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      line.textContent = error.message;
    }
  }

  puzzle.watch(() => answers.fresh || viewer.vary("routes", {}));
  answers.watch(({ state, answer }) => {
    const routeless = !answer || answer.steps === null;
    panel.hidden = (routeless && !state.fewestTurns) || answer?.scene.drawn === true;
    line.hidden = routeless;
    input("fewest-turns").checked = (answer?.scene.rules ?? state).fewestTurns ?? false;
    if (!routeless) count();
  });
  panel.ontoggle = () => line.hidden || count();
  input("fewest-turns").onchange = () => puzzle.edit({ fewestTurns: input("fewest-turns").checked });
}

/** @param {MazeApp} app */
export function mountRoutes(app) {
  mountCount(app);
  app.answers.watch(({ answer }) =>
    app.player.load("story", answer?.scene.ruleViews?.storyReel(answer.scene)),
  );
}
