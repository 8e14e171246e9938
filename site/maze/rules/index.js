// Shows a maze's rules. This folder is fetched only once a maze has some.

import { paintGround } from "./ground.js";
import { paintBreaches, paintRoute, paintStops } from "./route.js";
import { paintSigns } from "./signs.js";

export { groundShader } from "./ground.js";
export { storyReel } from "./story.js";

/** @typedef {(easel: import("./types.js").Easel, scene: import("../scene.js").Scene) => void} Layer */

/**
 * The pen comes set for the route.
 * @type {Layer}
 */
export function paintUnderEnds(easel, scene) {
  for (const layer of [paintGround, paintBreaches, paintRoute, paintSigns]) {
    easel.pen.save();
    layer(easel, scene);
    easel.pen.restore();
  }
}

export const paintOverEnds = paintStops;
