// Shows a maze's rules. This folder is fetched only once a maze has some.

import { paintGround } from "./ground.js";
import { paintBreaches, paintRoute, paintStops } from "./route.js";
import { paintSigns } from "./signs.js";

export { groundShader } from "./ground.js";
export { storyPlayback } from "./story.js";

/** @typedef {(paint: import("./types.js").PaintContext, scene: import("../scene.js").Scene) => void} Layer */

/**
 * Draw all that lies under the start and the goal. The context comes set up for stroking the route.
 * @type {Layer}
 */
export function paintUnderEnds(paint, scene) {
  for (const layer of [paintGround, paintBreaches, paintRoute, paintSigns]) {
    paint.ctx.save();
    layer(paint, scene);
    paint.ctx.restore();
  }
}

/** Draw what lies over them. */
export const paintOverEnds = paintStops;
