// What the page asks gridwalk.page.words, and what comes back.

import { Client } from "../app/engine.js";

/**
 * @typedef {import("./state.js").State} State
 *
 * @typedef {object} Tile
 * @property {string} label
 * @property {boolean} hole
 * @property {string} bonus
 * @property {number} [usualValue] What the game gives such a tile, where it has values.
 * @property {number | null} [ownValue] What was typed in its place.
 *
 * @typedef {{ rows: number, cols: number, tiles: Tile[] }} Board
 *
 * @typedef {object} Found The words as parallel arrays, best first. A word is known by its index in them.
 * @property {string[]} words
 * @property {string[]} keys Each as the board spells it.
 * @property {number[]} scores
 * @property {boolean[]} rare
 * @property {string[]} paths See `pathOf`.
 * @property {Record<number, string>} headwords The words that a dictionary spells otherwise.
 *
 * @typedef {object} Reading How the text was read.
 * @property {boolean} sure
 * @property {boolean} guessed Whether the game is one that the text showed, in place of the one on screen.
 * @property {{ reading: string, choices: Partial<State> }[]} others
 * @property {import("../app/skipped.js").SkippedLine[]} skipped
 * @property {string[]} notes
 * @property {{ use: "round" | "dictionary", size: number, remarks: string[], apart: boolean } | null} list
 *   The list that came with the board: in its text, or `apart` from it.
 *
 * @typedef {object} Answer
 * @property {Board} board
 * @property {Reading} reading
 * @property {Round} [round] The verdicts on the words that came with the board.
 * @property {string[]} signature The board's faces, whatever the game.
 * @property {number} score
 * @property {Found | null} found Null until the board is whole.
 * @property {boolean} [coming] True if these are only the first words of a slow board.
 * @property {import("../games/wordsearch/page.js").Key} [key]
 * @property {import("../games/strands/page.js").Cover} [cover]
 *
 * @typedef {{ key: string, found: boolean, message: string }} Verdict
 * @typedef {{ verdicts: Verdict[], message: string }} Round At least one verdict, and a sentence for them all.
 * @typedef {"text" | "csv" | "key" | "svg"} Form The last two are a word search's answer key.
 *
 * @typedef {object} ListFacts
 * @property {number} size
 * @property {string[]} remarks Sentences on what was skipped, and how the rest was read.
 * @property {boolean} hasCommon
 * @property {boolean} hasAccents
 *
 * @typedef {{ starts: number[][], uses: number[][] }} TileWords For each tile, its words.
 * @typedef {{ face?: string, bonus?: string, value?: string }} TileChange A part left out stays as typed.
 *
 * @typedef {{
 *   describe_list: (args: {}) => ListFacts,
 *   open_text: (args: { puzzle: State, earlier?: State }) => Partial<State>,
 *   open_list: (args: { puzzle: State, text: string, pasted: boolean }) => Partial<State>,
 *   is_board: (args: { text: string }) => boolean,
 *   solve: (args: { puzzle: State, hurry?: boolean }) => Answer,
 *   by_tile: (args: { puzzle: State }) => TileWords,
 *   check: (args: { puzzle: State, text: string }) => Round,
 *   export: (args: { puzzle: State, form: Form, places?: number[] }) => string,
 *   with_tile: (args: { puzzle: State, index: number } & TileChange) => string,
 *   roll: (args: { game: string, shape: string, seed: number }) => string,
 * }} Requests
 * @typedef {Client<Requests>} Python
 * @typedef {import("../app/answers.js").Answers<State, Answer>} Answers
 */

/** @type {(engine: import("../app/engine.js").Engine) => Python} */
export const connect = (engine) => new Client(engine, "words");

/**
 * A puzzle's whole answer, or null if a newer question came first. A slow board's first words go to `early`.
 * @param {Python} python
 * @param {State} puzzle
 * @param {{ sources?: import("../app/engine.js").Source[] }} list
 * @param {Promise<unknown>} views No answer is given until this settles.
 * @param {(part: Answer) => void} early
 */
export async function solve(python, puzzle, list, views, early) {
  // The rest is asked for before anything else is awaited, or it might end a newer puzzle's question.
  const whole = python.ask("solve", { puzzle, hurry: true }, list).then(async (first) => {
    if (!first?.coming) return first;
    early(first);
    const answer = await python.ask("solve", { puzzle }, list);
    return answer && { ...answer, board: first.board };
  });
  return (await Promise.all([whole, views]))[0];
}

/**
 * A word's tiles, first to last.
 * @param {Found} found
 * @param {number} word
 */
export const pathOf = (found, word) => Array.from(found.paths[word], (tile) => tile.charCodeAt(0));
