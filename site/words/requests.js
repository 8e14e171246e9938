// What the page asks gridwalk.page.words, and what comes back.

import { Client } from "../app/engine.js";

/**
 * @typedef {import("./state.js").State} State
 * @typedef {{ board: import("./board.js").Board, score: number, found: import("./found.js").Found | null }} Answer
 * @typedef {import("../app/answers.js").Answers<State, Answer>} Answers
 * @typedef {{
 *   describe_list: (args: {}) => { size: number, skipped: Record<string, number>, hasCommon: boolean },
 *   is_list: (args: { text: string, game: string }) => boolean,
 *   solve: (args: { puzzle: State }) => Answer,
 *   by_tile: (args: { puzzle: State }) => import("./board.js").TileWords,
 *   check: (args: { puzzle: State, word: string }) => { key: string, found: boolean, message: string },
 *   export: (args: { puzzle: State, form: "text" | "csv" }) => string,
 *   with_tile: (args: { puzzle: State, index: number, face: string, bonus: string }) => string,
 *   roll: (args: { game: string, shape: string, seed: number }) => string,
 * }} Requests
 * @typedef {Client<Requests>} Python
 */

/** @type {(engine: import("../app/engine.js").Engine) => Python} */
export const connect = (engine) => new Client(engine, "words");
