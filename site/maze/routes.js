// More about the route: how many are as short, and playing through one that has events.

import { box, find, make } from "../app/dom.js";
import { Problem } from "../app/report.js";
import { settingIn } from "./state.js";

/**
 * @typedef {import("./page.js").MazeApp} MazeApp
 * @typedef {import("./state.js").RuleSetting} RuleSetting
 */

/**
 * The panel that counts the shortest routes, and shades the cells that lie on any.
 * @param {MazeApp} app
 */
function mountCount({ catalog, puzzle, python, answers, viewer }) {
  const [panel, line] = [find("routes", HTMLDetailsElement), box("route-count")];

  /** If the panel is open, count the routes and shade them. */
  async function count() {
    python.forget("routes");
    viewer.overrideScene("routes", {});
    if (!panel.open || panel.hidden || !answers.fresh) return;
    line.textContent = "Counting…";
    try {
      const routes = await python.askAboutMaze("routes", {});
      if (!routes) return;
      viewer.overrideScene("routes", { onRoutes: routes.squares });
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

  puzzle.watch(() => answers.fresh || viewer.overrideScene("routes", {}));
  answers.watch(({ state, answer }) => {
    const routeless = !answer || answer.steps === null;
    const isSet = (/** @type {RuleSetting} */ each) => each.panel === panel.id && settingIn(state, each);
    panel.hidden = (routeless && !catalog.rules.settings.some(isSet)) || answer?.scene.drawn === true;
    line.hidden = routeless;
    if (!routeless) count();
  });
  panel.ontoggle = () => line.hidden || count();
}

/**
 * Set up the count of routes, and give the player each answer's route.
 * @param {MazeApp} app
 */
export function mountRoutes(app) {
  mountCount(app);
  app.answers.watch(({ answer }) =>
    app.player.load("story", answer?.scene.ruleViews?.storyPlayback(answer.scene)),
  );
}
