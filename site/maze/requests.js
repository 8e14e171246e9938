// The requests that the Maze mode makes of gridwalk.page.maze, and the types of what comes back.

import { rejectNotLoaded } from "../app/downloads.js";
import { PythonClient } from "../app/engine.js";
import { givenSettings } from "./state.js";

/**
 * @typedef {import("./state.js").State} State
 * @typedef {import("./state.js").Picture} Picture
 * @typedef {import("../app/picture.js").DecodedPicture} DecodedPicture
 * @typedef {import("./scene.js").Scene} Scene
 * @typedef {{ steps: number | null, cost: number | null }} Length Both are null where there is no route.
 * @typedef {{ glyph: string, role: string, guessed: boolean, cost: number | null, tile?: number[] }} Glyph A symbol
 *   in the legend. In a picture, `tile` is the top, left, bottom and right of one that it stands for.
 * @typedef {Length & { reading: string, changes: Partial<State> }} OtherReading Another likely reading.
 *
 * @typedef {Pick<Scene, "line" | "starts" | "goals" | "drawn"> & { box: number[], sure: boolean }} PictureRegion
 *   One maze's region of a picture, with its route.
 * @typedef {Length & { scene: Scene | null, part?: PictureRegion }} MazeBrief One of several mazes, in short.
 *
 * @typedef {Length & AnswerDetails} Answer
 * @typedef {object} AnswerDetails
 * @property {Scene} scene
 * @property {number | null} costWithStart The cost if the start's own cell counts too.
 * @property {string} sentence How the maze was read.
 * @property {boolean} sure
 * @property {boolean} proved False if a shorter route may exist.
 * @property {string} note That warning in words, or what cannot be collected; usually nothing.
 * @property {Glyph[]} legend
 * @property {boolean} contest
 * @property {MazeBrief[]} all Every maze of a text or a picture that holds several.
 * @property {OtherReading[]} others
 * @property {boolean} numeric Whether the cells are numbers, which might be costs.
 * @property {boolean} [lightWalls] Whether a picture's walls are its light parts.
 * @property {number} [corridor] The width of one in a picture, in pixels.
 * @property {number} [shown] Which of a picture's mazes is on show.
 * @property {number[]} [replacedPins] The indices of the pins that a later one in the same maze has replaced.
 * @property {number[][]} [otherWaypoints] Those that lie in a picture's other mazes.
 * @property {number[][]} [likelyEnds] Places on a picture, where an end is missing or unsure.
 * @property {import("../app/skipped.js").SkippedLine[]} [skipped] Of a text.
 * @property {string} [notation] The name of the one in use, or "" for the contest's.
 *
 * @typedef {Length & RecordedSearch} Recording
 * @typedef {object} RecordedSearch
 * @property {Uint32Array} order The squares, as visited.
 * @property {Float32Array} distance Each one's cost from the start.
 * @property {Float32Array} line
 * @property {number[]} leaps
 * @property {boolean} revisits Whether a square may be visited more than once, as under rules.
 * @property {boolean} shortest
 * @property {boolean} uneven Whether steps differ in cost, which turns breadth-first into Dijkstra's search.
 *
 * @typedef {Pick<Scene, "line" | "leaps"> & { route: string, message: string, legal: boolean, refused: boolean, wrong: number[] | null }} Verdict
 *   On the user's own route. `line` is its legal part, and `wrong` the cell at which it goes wrong.
 * @typedef {{ costs: Float32Array, reached: number, most: number }} Distances By cell; NaN where it is not reached.
 *
 * @typedef {{ puzzle: Omit<State, "text" | "picture" | "attempts" | "otherPages"> & { text?: string, rules: Record<string, unknown> } }} PuzzleArgs
 * @typedef {{
 *   warm_up: (args: {}) => null,
 *   generate: (args: { rows: number, cols: number, seed: number, loops: number }) => string,
 *   solve: (args: PuzzleArgs) => Answer,
 *   examine: (args: PuzzleArgs & { unless_board: boolean }) => string[],
 *   record: (args: PuzzleArgs & { method: string }) => Recording,
 *   routes: (args: PuzzleArgs) => { count: string, squares: Uint8Array },
 *   check: (args: PuzzleArgs & { route: string, touched: number[][] }) => Verdict,
 *   distances: (args: PuzzleArgs) => Distances,
 *   distance_table: (args: PuzzleArgs) => string,
 *   export: (args: PuzzleArgs & { form: string }) => string,
 * }} Requests
 */

const MAX_INLINE_TEXT = 100_000; // characters; a text this short goes with each request, which saves a round trip

/** Import the code that draws rules, which a maze with none does not download. */
const fetchRuleViews = () => import("./rules/index.js").catch(rejectNotLoaded);

/**
 * A state as Python takes it, without its text or its picture.
 * @param {State} state
 * @param {import("./state.js").RuleCatalog} rules
 */
export function puzzleArgument(state, rules) {
  const { text: _, picture: _picture, otherPages: _pages, attempts: _attempts, ...settings } = state;
  return { ...settings, rules: givenSettings(state, rules) };
}

/**
 * A client for gridwalk.page.maze, which sends the maze's text or picture with each request.
 * @extends {PythonClient<Requests>}
 */
export class MazeClient extends PythonClient {
  /** The picture last given to decode. @type {Picture | undefined} */
  #decoding;
  /** The puzzle's picture, and the latest that was tried in its place. @type {Map<Picture | null, DecodedPicture>} */
  #decoded = new Map();
  /** @type {{ content: string | Picture, source: import("../app/engine.js").Source } | undefined} */
  #lastSource;
  #app;

  /** @param {import("../app/shell.js").App} app */
  constructor(app) {
    super(app.engine, "maze");
    this.#app = app;
  }

  /**
   * The result of a request about the present maze, or null if a newer one in its lane came first.
   * @template {"solve" | "examine" | "record" | "routes" | "export" | "check" | "distances" | "distance_table"} Name
   * @param {Name} name
   * @param {Omit<Parameters<Requests[Name]>[0], "puzzle">} args
   * @param {string} [lane]
   * @param {State} [state] Another maze than the one that stands.
   */
  askAboutMaze(name, args, lane, state = this.#app.store.maze.state) {
    const { text, picture } = state;
    const short = !picture && text.length <= MAX_INLINE_TEXT;
    const puzzle = { ...puzzleArgument(state, this.#app.catalog.rules), ...(short && { text }) };
    const whole = /** @type {Parameters<Requests[Name]>[0]} */ ({ ...args, puzzle });
    const options = { lane, background: lane === "preview" };
    if (short) return this.ask(name, whole, options);
    const { packs } = this.#app;
    const code = picture
      ? [...packs.fetch("maze", "image", "maze-pictures"), ...packs.fetchIfOnDevice("networks", "maze-rules")]
      : [];
    return this.ask(name, whole, { sources: [...code, this.#sourceOf(picture ?? text)], ...options });
  }

  /**
   * The present maze's answer, with the code that draws its rules loaded. Null if a newer request came first.
   */
  async solve() {
    this.#dropUnneeded();
    const answer = await this.askAboutMaze("solve", {});
    for (const scene of answer ? [answer.scene, ...answer.all.map((each) => each.scene)] : [])
      if (scene?.rules) scene.ruleViews = await fetchRuleViews();
    return answer;
  }

  /**
   * Decode a picture, and hold it for drawing. Rejects with a Problem if it cannot be used.
   * @param {Picture} picture
   */
  async decode(picture) {
    this.#decoding = picture;
    const done = this.#decoded.get(picture) ?? (await this.#app.files.decode(picture));
    this.#decoded.set(picture, done);
    this.#dropUnneeded();
    return done;
  }

  /** Let go of every decoded picture but the puzzle's and the one last given to `decode`. */
  #dropUnneeded() {
    const needed = [this.#decoding, this.#app.store.maze.state.picture];
    for (const picture of this.#decoded.keys()) if (!needed.includes(picture)) this.#decoded.delete(picture);
  }

  /**
   * A picture's decoded form, if `decode` has finished with it.
   * @param {Picture | null} picture
   */
  decoded(picture) {
    return this.#decoded.get(picture);
  }

  /**
   * The source that loads a text or a picture into Python. It is the same object for as long as the content
   * is the same.
   * @param {string | Picture} content
   */
  #sourceOf(content) {
    if (this.#lastSource?.content !== content) {
      const source =
        typeof content === "string"
          ? { slot: "maze", op: "maze.open_text", payload: async () => content }
          : {
              slot: "maze",
              op: "maze.open_picture",
              payload: async () => (await this.decode(content)).bitmap,
            };
      this.#lastSource = { content, source };
    }
    return this.#lastSource.source;
  }
}
