// Puts a maze's answer into a few words, for the summary line and for buttons.

import { counted, number } from "../app/format.js";
import { isAtOtherEnd, lacksEnds, missingEnd } from "./scene.js";

const MAX_LISTED_MAZES = 6; // how many of several mazes the summary names

/**
 * A route's length as a phrase: "12 steps", with the cost where that differs, or "No route".
 * @param {import("./requests.js").Length} length
 */
export function describeLength({ steps, cost }) {
  if (steps === null) return "No route";
  return counted(steps, "step") + (cost === null || cost === steps ? "" : ` (cost ${number(cost)})`);
}

/**
 * How one of several mazes came out, as a phrase: its length, "Solved" or "Needs its ends".
 * @param {import("./requests.js").MazeBrief} brief
 */
export function describeOutcome(brief) {
  const { part, steps } = brief;
  if (part && lacksEnds(part)) return "Needs its ends";
  if (!part || steps === null) return describeLength(brief);
  return (part.drawn ? "Solved" : describeLength(brief)) + (part.sure ? "" : " (a guess)");
}

/**
 * How several mazes came out, as a phrase: each one's length, or for drawn ones, how many have a route.
 * @param {import("./requests.js").MazeBrief[]} all
 */
function describeAll(all) {
  if (!all.some(({ part }) => part?.drawn))
    return (
      all.slice(0, MAX_LISTED_MAZES).map(describeOutcome).join(", ") +
      (all.length > MAX_LISTED_MAZES ? ", …" : "")
    );
  const solved = all.filter(({ steps }) => steps !== null);
  const doubt = solved.every(({ part }) => part?.sure) ? "" : " · best guess";
  const waiting = all.findIndex(({ part }) => part && lacksEnds(part));
  const next = waiting < 0 ? "" : ` · maze ${waiting + 1} needs its ends`;
  return `${solved.length === all.length ? "all" : solved.length} solved${doubt}${next}`;
}

/**
 * The length of a line that is given as x, y, x, y…
 * @param {Float32Array} line
 */
function polylineLength(line) {
  let length = 0;
  for (let at = 2; at < line.length; at += 2)
    length += Math.hypot(line[at] - line[at - 2], line[at + 1] - line[at - 1]);
  return length;
}

/**
 * The summary's headline and detail: the route's length, or why there is none and what to do.
 * @param {import("./requests.js").Answer | null} answer
 * @returns {[headline: string, detail?: string]}
 */
export function summariseAnswer(answer) {
  if (!answer) return [""];
  const { scene, steps, cost, costWithStart, sure, proved, all } = answer;
  const doubt = sure ? "" : proved ? " · best guess" : " · best found";
  const pixels = () => `about ${counted(Math.round(polylineLength(scene.line)), "pixel")}`;
  if (all.length && !(all[0].part && missingEnd(scene))) {
    const own = scene.drawn && steps !== null ? ` · maze ${(answer.shown ?? 0) + 1} is ${pixels()}` : "";
    return [counted(all.length, "maze"), describeAll(all) + (all[0].part ? own : doubt)];
  }
  if (missingEnd(scene)) {
    const which = all.length ? ` of maze ${(answer.shown ?? 0) + 1}` : "";
    const how = answer.likelyEnds?.some((place) => !isAtOtherEnd(scene, missingEnd(scene), place))
      ? "Choose a numbered point, or any other."
      : "It could not be found unaided.";
    return [`Tap the ${missingEnd(scene)}${which}`, how];
  }
  if (steps === null || cost === null)
    return [
      "No route",
      `The shaded part can be reached${scene.closest ? "; × is as close as it gets" : ""}${doubt || "."}`,
    ];
  if (scene.drawn) return ["Route found", pixels() + doubt];
  const withStart = costWithStart !== null ? ` (${number(costWithStart)} with the start)` : "";
  const price = cost !== steps || withStart ? ` · cost ${number(cost)}${withStart}` : "";
  const cells = scene.rules?.ice
    ? `${counted(scene.line.length / 2 - 1, "cell")} slid`
    : counted(steps + 1, "cell");
  return [counted(steps, "step"), `${cells}${price}${doubt}`];
}
