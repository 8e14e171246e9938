// What the page asks gridwalk.page.maze and what comes back, with the maze's text or picture as its source.

import { Client } from "../app/engine.js";
import { unloaded } from "../app/parts.js";

/**
 * @typedef {import("./state.js").State} State
 * @typedef {import("./state.js").Picture} Picture
 * @typedef {import("../app/picture.js").Decoded} Decoded
 * @typedef {import("./scene.js").Scene} Scene
 * @typedef {{ steps: number | null, cost: number | null }} Length Both are null where there is no route.
 * @typedef {{ glyph: string, role: string, guessed: boolean, cost: number | null }} Glyph
 * @typedef {Length & { reading: string, changes: Partial<State> }} Other Another likely reading.
 *
 * @typedef {Pick<Scene, "line" | "starts" | "goals" | "drawn"> & { box: number[], sure: boolean }} Part Of a picture.
 * @typedef {Length & { scene: Scene | null, part?: Part }} Brief
 *
 * @typedef {Length & Details} Answer
 * @typedef {object} Details
 * @property {Scene} scene
 * @property {number | null} costWithStart
 * @property {string} sentence
 * @property {boolean} sure
 * @property {boolean} proved False if a shorter route may exist.
 * @property {string} note That warning in words, or what cannot be collected; usually nothing.
 * @property {Glyph[]} legend
 * @property {boolean} contest
 * @property {Brief[]} all Every maze of a text or a picture that holds several.
 * @property {Other[]} others
 * @property {boolean} numeric Whether the cells are numbers, which might be costs.
 * @property {boolean} [lightWalls] Whether a picture's walls are its light parts.
 * @property {number} [corridor] The width of one in a picture, in pixels.
 * @property {number} [shown] Which of a picture's mazes is on show.
 * @property {number[][]} [likelyEnds] Places on a picture, where an end is missing or unsure.
 * @property {import("../app/skipped.js").SkippedLine[]} [skipped] Of a text.
 * @property {string} [notation] The name of the one in use, or "" for the contest's.
 *
 * @typedef {Length & Search} Recording
 * @typedef {object} Search
 * @property {Uint32Array} order The squares, as visited.
 * @property {Float32Array} distance Each one's cost from the start.
 * @property {Float32Array} line
 * @property {number[]} leaps
 * @property {boolean} revisits Whether a square may be visited more than once, as under rules.
 * @property {boolean} shortest
 * @property {boolean} uneven Whether steps differ in cost, which turns breadth-first into Dijkstra's search.
 *
 * @typedef {{ puzzle: Omit<State, "text" | "picture"> & { text?: string } }} About
 * @typedef {{
 *   warm_up: (args: {}) => null,
 *   generate: (args: { rows: number, cols: number, seed: number, loops: number }) => string,
 *   solve: (args: About) => Answer,
 *   examine: (args: About & { unless_board: boolean }) => string[],
 *   record: (args: About & { method: string }) => Recording,
 *   routes: (args: About) => { count: string, squares: Uint8Array },
 *   export: (args: About & { form: string }) => string,
 * }} Requests
 */

const SHORT_TEXT = 100_000; // characters; it goes with each question, to save the first a journey of its own

/** The code that shows rules, which a maze with none does not download. */
const fetchRuleViews = () => import("./rules/index.js").catch(unloaded);

/** @extends {Client<Requests>} */
export class MazeClient extends Client {
  /** The picture last given to decode. @type {Picture | undefined} */
  #decoding;
  /** The puzzle's picture, and the latest that was tried in its place. @type {Map<Picture | null, Decoded>} */
  #decoded = new Map();
  /** @type {{ content: string | Picture, source: import("../app/engine.js").Source } | undefined} */
  #open;
  #app;

  /** @param {import("../app/shell.js").App} app */
  constructor(app) {
    super(app.engine, "maze");
    this.#app = app;
  }

  /**
   * Ask about the maze as it stands.
   * @template {"solve" | "examine" | "record" | "routes" | "export"} Name
   * @param {Name} name
   * @param {Omit<Parameters<Requests[Name]>[0], "puzzle">} args
   * @param {string} [lane]
   * @param {State} [state] Another maze than the one that stands.
   */
  about(name, args, lane, state = this.#app.store.maze.state) {
    const { text, picture, ...settings } = state;
    const short = !picture && text.length <= SHORT_TEXT;
    const puzzle = short ? { ...settings, text } : settings;
    const whole = /** @type {Parameters<Requests[Name]>[0]} */ ({ ...args, puzzle });
    const how = { lane, unasked: lane === "preview" };
    if (short) return this.ask(name, whole, how);
    const packs = picture ? this.#app.packs.fetch("maze", "image", "maze-pictures") : [];
    return this.ask(name, whole, { sources: [...packs, this.#sourceOf(picture ?? text)], ...how });
  }

  /** The answer to the maze as it stands, with all that is needed to draw it. */
  async solve() {
    this.#dropUnneeded();
    const answer = await this.about("solve", {});
    for (const scene of answer ? [answer.scene, ...answer.all.map((each) => each.scene)] : [])
      if (scene?.rules) scene.ruleViews = await fetchRuleViews();
    return answer;
  }

  /**
   * Rejects with a Problem if the picture cannot be used.
   * @param {Picture} picture
   */
  async decode(picture) {
    this.#decoding = picture;
    const done = this.#decoded.get(picture) ?? (await this.#app.files.decode(picture));
    this.#decoded.set(picture, done);
    this.#dropUnneeded();
    return done;
  }

  #dropUnneeded() {
    const needed = [this.#decoding, this.#app.store.maze.state.picture];
    for (const picture of this.#decoded.keys()) if (!needed.includes(picture)) this.#decoded.delete(picture);
  }

  /**
   * A picture, if it has been decoded.
   * @param {Picture | null} picture
   */
  decoded(picture) {
    return this.#decoded.get(picture);
  }

  /**
   * The same source for as long as the text or picture is the same.
   * @param {string | Picture} content
   */
  #sourceOf(content) {
    if (this.#open?.content !== content) {
      const source =
        typeof content === "string"
          ? { slot: "maze", op: "maze.open_text", payload: async () => content }
          : {
              slot: "maze",
              op: "maze.open_picture",
              payload: async () => (await this.decode(content)).bitmap,
            };
      this.#open = { content, source };
    }
    return this.#open.source;
  }
}
