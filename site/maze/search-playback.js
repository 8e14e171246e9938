// "Watch the search": has Python record breadth-first search (or Dijkstra's), A* and depth-first search,
// compares them in a table, and plays one back with a heat map.

import { find, input, make } from "../app/dom.js";
import { counted, number } from "../app/format.js";
import { gapSteps } from "./grid.js";
import { describeLength } from "./summary.js";

/** @typedef {import("./requests.js").Recording} Recording */

const METHODS = Object.freeze({ bfs: "Breadth-first", astar: "A*", dfs: "Depth-first" });
const SEARCH_SHARE = 0.85; // the share of the playback before the route is traced back
const DURATION_MS = { min: 2500, perCell: 10, max: 8000 };
const FRONT_SHARE = 1 / 80; // of the visits: so many of the latest stand out while it plays

/** For each square, when a recorded search last visited it and its distance then, up to some visit. */
class VisitMap {
  #done = 0;
  #recording;
  #around;
  #farthest;

  /**
   * @param {Recording} recording
   * @param {import("./grid.js").Grid} grid
   */
  constructor(recording, grid) {
    this.when = new Uint32Array(grid.squares.length);
    this.heat = new Uint8Array(grid.squares.length);
    this.#recording = recording;
    this.#around = [0, ...gapSteps(grid)];
    this.#farthest = recording.distance.reduce((a, b) => Math.max(a, b), Number.MIN_VALUE);
  }

  /**
   * Fill in the first `count` visits. Later ones may stay, unless they could hide an earlier visit to the
   * same square. A gap in a thin wall takes after the later of its rooms.
   * @param {number} count
   */
  advanceTo(count) {
    const [{ when, heat }, { order, distance, revisits }] = [this, this.#recording];
    if (revisits && count < this.#done) {
      when.fill(0);
      this.#done = 0;
    }
    for (let visit = this.#done; visit < count; visit++) {
      for (const step of this.#around) {
        if (step && !when[order[visit] + 2 * step]) continue;
        when[order[visit] + step] = visit + 1;
        heat[order[visit] + step] = (255 * distance[visit]) / this.#farthest;
      }
    }
    this.#done = Math.max(this.#done, count);
  }
}

/**
 * The animation of a recorded search: it spreads, and its route is then traced back from the goal.
 * @param {Recording} recording
 * @param {import("./grid.js").Grid} grid
 * @returns {import("./player.js").Playback}
 */
function searchReel(recording, grid) {
  const visits = new VisitMap(recording, grid);
  const [cells, points] = [recording.order.length, recording.line.length / 2];
  /** @param {number} moment */
  const visitedAt = (moment) => Math.round(Math.min(1, moment / SEARCH_SHARE) * cells);
  return {
    label: "Search progress",
    steps: cells,
    duration: Math.min(DURATION_MS.max, DURATION_MS.min + DURATION_MS.perCell * cells),
    stepAt: visitedAt,
    momentOf: (step) => (SEARCH_SHARE * step) / cells,
    frameAt(moment, playing) {
      const now = visitedAt(moment);
      const untraced =
        points - Math.round((Math.max(0, moment - SEARCH_SHARE) / (1 - SEARCH_SHARE)) * points);
      const front = now === cells ? 0 : playing ? Math.ceil(cells * FRONT_SHARE) : 1;
      visits.advanceTo(now);
      const changes = {
        search: { when: visits.when, heat: visits.heat, now, front, showHeat: input("heat").checked },
        line: recording.line.subarray(2 * untraced),
        leaps: recording.leaps.map((point) => point - untraced).filter((point) => point > 0),
        story: undefined,
      };
      return { changes, caption: counted(now, "cell") };
    },
  };
}

/**
 * Mount the panel "Watch the search".
 * @param {import("./page.js").MazeApp} app
 */
export function mountSearchPlayback({ puzzle, python, answers, viewer, player, report }) {
  const panel = find("watch", HTMLDetailsElement);
  /** @type {Map<string, Recording>} */
  const recordings = new Map();
  let method = "bfs";

  /**
   * Give the player a recording, or with none take the search away.
   * @type {(recording?: Recording, animate?: boolean) => void}
   */
  function play(recording, animate) {
    const grid = viewer.scene?.grid;
    player.load("search", recording && grid ? searchReel(recording, grid) : undefined, animate);
  }

  const rows = Object.entries(METHODS).map(([name, title]) => {
    const choice = make("input", { type: "radio", name: "method", checked: name === method });
    choice.onchange = () => {
      method = name;
      play(recordings.get(name), true);
    };
    const cells = [make("td"), make("td"), make("td")];
    const label = make("span", {}, title);
    const head = make("th", { scope: "row" }, make("label", {}, choice, label));
    find("methods", HTMLTableElement).tBodies[0].append(make("tr", {}, head, ...cells));
    return { name, label, cells };
  });

  /** Forget the recordings and any request for one, and empty the table. */
  function dropRecordings() {
    python.forget("record");
    recordings.clear();
    for (const cell of rows.flatMap(({ cells }) => cells)) cell.textContent = "…";
    play();
  }

  /** If the panel is open, record each search, the chosen one first. */
  const record = report.guard(async (/** @type {boolean} */ animate) => {
    dropRecordings();
    if (!panel.open || panel.hidden || !answers.fresh) return;
    for (const { name, label, cells } of rows.toSorted(
      (a, b) => +(b.name === method) - +(a.name === method),
    )) {
      const recording = await python.askAboutMaze("record", { method: name });
      if (!recording) return;
      recordings.set(name, recording);
      const { order, steps, cost, shortest, uneven } = recording;
      if (name === "bfs") label.textContent = uneven ? "Dijkstra" : METHODS.bfs;
      cells[0].textContent = number(order.length);
      cells[1].textContent =
        cost === null || cost === steps ? describeLength(recording) : `cost ${number(cost)}`;
      cells[2].textContent = shortest ? "Yes" : "No";
      if (name === method) play(recording, animate);
    }
  });

  puzzle.watch(() => answers.fresh || dropRecordings());
  answers.watch(({ answer }) => {
    panel.hidden = !answer || answer.scene.drawn;
    record(false);
  });
  input("heat").onchange = () => player.refresh();
  panel.ontoggle = () => record(true);
}
