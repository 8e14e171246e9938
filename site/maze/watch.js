// Watching a search: Python records it when asked, and this plays it back.

import { box, button, find, input, make } from "../app/dom.js";
import { counted, number } from "../app/format.js";
import { gapSteps } from "./grid.js";
import { lengthOf } from "./summary.js";

/** @typedef {import("./requests.js").Recording} Recording */

const METHODS = Object.freeze({ bfs: "Breadth-first", astar: "A*", dfs: "Depth-first" });
const SPREADING = 0.85; // the share of the playback before the route is traced back

/**
 * For each square, when it was visited and how far it is. A gap in a thin wall takes after the later of its rooms.
 * @param {Recording} recording
 * @param {import("./grid.js").Grid} grid
 */
function unroll({ order, distance }, grid) {
  const [when, heat] = [new Uint32Array(grid.squares.length), new Uint8Array(grid.squares.length)];
  const farthest = distance.reduce((a, b) => Math.max(a, b), Number.MIN_VALUE);
  const around = [0, ...gapSteps(grid)];
  order.forEach((square, turn) => {
    for (const step of around) {
      if (step && !when[square + 2 * step]) continue;
      when[square + step] = turn + 1;
      heat[square + step] = (255 * distance[turn]) / farthest;
    }
  });
  return { when, heat };
}

/** Plays one recording on the canvas. */
class Player {
  /** @type {{ recording: Recording, when: Uint32Array, heat: Uint8Array } | undefined} */
  #loaded;
  /** From 0 to 1. */
  #moment = 1;
  #frame = 0;
  #scrubber = input("scrubber");
  #viewer;

  /** @param {import("./viewer.js").Viewer} viewer */
  constructor(viewer) {
    this.#viewer = viewer;
    button("play").onclick = () => (this.#frame ? this.#pause() : this.#play());
    button("step-back").onclick = () => this.#step(-1);
    button("step-on").onclick = () => this.#step(1);
    input("heat").onchange = () => this.#seek(this.#moment);
    this.#scrubber.oninput = () => {
      this.#pause();
      this.#seek(this.#scrubber.valueAsNumber / Number(this.#scrubber.max));
    };
  }

  /**
   * @param {Recording} [recording] None puts the player away.
   * @param {boolean} [animate]
   */
  load(recording, animate) {
    const grid = this.#viewer.scene?.grid;
    this.#pause();
    this.#loaded = recording && grid ? { recording, ...unroll(recording, grid) } : undefined;
    this.#viewer.replay({});
    box("player").hidden = !this.#loaded;
    this.#seek(1);
    if (!this.#loaded || !animate) return;
    this.#viewer.canvas.scrollIntoView({ block: "nearest" });
    if (!matchMedia("(prefers-reduced-motion: reduce)").matches) this.#play();
  }

  get #cells() {
    return this.#loaded?.recording.order.length ?? 0;
  }

  get #visited() {
    return Math.round(Math.min(1, this.#moment / SPREADING) * this.#cells);
  }

  /** @param {number} moment */
  #seek(moment) {
    if (!this.#loaded) return;
    this.#moment = moment;
    const { recording, when, heat } = this.#loaded;
    const [now, points] = [this.#visited, recording.line.length / 2];
    const traced = Math.round((Math.max(0, moment - SPREADING) / (1 - SPREADING)) * points);
    const front = now === this.#cells ? 0 : this.#frame ? Math.ceil(this.#cells / 80) : 1;
    this.#viewer.replay({
      wave: { when, heat, now, front, showHeat: input("heat").checked },
      line: recording.line.subarray(2 * (points - traced)),
    });
    this.#scrubber.valueAsNumber = moment * Number(this.#scrubber.max);
    box("visited").textContent = this.#scrubber.ariaValueText = counted(now, "cell");
  }

  /**
   * Go one cell on or back. The last cell brings the route, and a step past that starts again.
   * @param {1 | -1} way
   */
  #step(way) {
    this.#pause();
    const visited = Math.max(0, this.#visited + way);
    const again = visited > this.#cells && this.#moment === 1;
    const next = again ? 1 : visited;
    this.#seek(next >= this.#cells ? 1 : (SPREADING * next) / this.#cells);
  }

  #pause() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    button("play").textContent = "Play";
  }

  #play() {
    const duration = Math.min(8000, 2500 + 10 * this.#cells);
    const began = performance.now() - (this.#moment % 1) * duration;
    const advance = () => {
      const reached = Math.min(1, (performance.now() - began) / duration);
      if (reached < 1) this.#frame = requestAnimationFrame(advance);
      else this.#pause();
      this.#seek(reached);
    };
    button("play").textContent = "Pause";
    advance();
  }
}

/** @param {import("./page.js").MazeApp} app */
export function mountWatch({ puzzle, python, answers, viewer, report }) {
  const panel = find("watch", HTMLDetailsElement);
  const player = new Player(viewer);
  /** @type {Map<string, Recording>} */
  const recordings = new Map();
  let method = "bfs";

  const rows = Object.entries(METHODS).map(([name, title]) => {
    const choice = make("input", { type: "radio", name: "method", checked: name === method });
    choice.onchange = () => {
      method = name;
      player.load(recordings.get(name), true);
    };
    const cells = [make("td"), make("td"), make("td")];
    const label = make("span", {}, title);
    const head = make("th", { scope: "row" }, make("label", {}, choice, label));
    find("methods", HTMLTableElement).tBodies[0].append(make("tr", {}, head, ...cells));
    return { name, label, cells };
  });

  function dropRecordings() {
    python.forget("record");
    recordings.clear();
    for (const cell of rows.flatMap(({ cells }) => cells)) cell.textContent = "…";
    player.load();
  }

  /** If the panel is open, record each search, the chosen one first. */
  const record = report.guard(async (/** @type {boolean} */ animate) => {
    dropRecordings();
    if (!panel.open || panel.hidden || !answers.fresh) return;
    for (const { name, label, cells } of rows.toSorted(
      (a, b) => +(b.name === method) - +(a.name === method),
    )) {
      const recording = await python.about("record", { method: name });
      if (!recording) return;
      recordings.set(name, recording);
      const { order, steps, cost, shortest, uneven } = recording;
      if (name === "bfs") label.textContent = uneven ? "Dijkstra" : METHODS.bfs;
      cells[0].textContent = number(order.length);
      cells[1].textContent = cost === null || cost === steps ? lengthOf(recording) : `cost ${number(cost)}`;
      cells[2].textContent = shortest ? "Yes" : "No";
      if (name === method) player.load(recording, animate);
    }
  });

  puzzle.watch(() => answers.fresh || dropRecordings());
  answers.watch(({ answer }) => {
    panel.hidden = !answer || answer.scene.drawn;
    record(false);
  });
  panel.ontoggle = () => record(true);
}
