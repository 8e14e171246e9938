// A route under rules, played through step by step.

import { counted, number } from "../../app/format.js";

const POINT_MS = 140;
const DURATION_MS = { min: 2000, max: 30_000, onDrawing: 8000 };

/**
 * The playback of a route, unless it is plain enough to follow by eye.
 * @param {import("../scene.js").Scene} scene
 * @returns {import("../player.js").Playback | undefined}
 */
export function storyPlayback({ story, rules, line, drawn }) {
  if (!story || !(story.events.length || story.crosses || rules?.ice)) return undefined;
  const { stepEnds, events } = story;
  const [steps, last] = [stepEnds.length - 1, line.length / 2 - 1];
  if (steps === 0) return undefined;
  /** @param {number} moment */
  const pointAt = (moment) => Math.round(moment * last);
  /** @param {number} point */
  const stepTo = (point) => stepEnds.findIndex((end) => end >= point);

  /** @param {number} point */
  function captionAt(point) {
    if (point === last) return drawn || steps === 1 ? "The whole route" : `All ${counted(steps, "step")}`;
    const latest = events.findLast((event) => event.point <= point);
    const step = stepTo(point);
    if (drawn) return `${Math.round((100 * point) / last)}%${latest ? `: ${latest.says}` : ""}`;
    const news = events.filter((event) => event.step === step).map((event) => event.says);
    return `Step ${number(step)}${news.length ? `: ${news.join(", ")}` : ` of ${number(steps)}`}`;
  }

  const natural = Math.max(DURATION_MS.min, Math.min(DURATION_MS.max, POINT_MS * last));
  return {
    label: "Route progress",
    steps,
    duration: drawn ? DURATION_MS.onDrawing : natural,
    stepAt: (moment) => stepTo(pointAt(moment)),
    momentOf: (step) => stepEnds[step] / last,
    frameAt(moment) {
      const walked = pointAt(moment);
      return { changes: walked < last ? { walked } : {}, caption: captionAt(walked) };
    },
  };
}
