// The Words mode's entry in the table of modes, ../app/modes.js.

import { fieldsOf } from "./state.js";

/**
 * @typedef {object} Game A game's rules, from the table in gridwalk.words.
 * @property {string} title
 * @property {string} about
 * @property {"all" | "listed" | "cover"} aim To find every word, the listed words, or words that use every tile once.
 * @property {number} shortest The fewest letters in a word.
 * @property {boolean} scored
 * @property {boolean} rareIsBonus Whether rare words are a bonus, and only common ones are required.
 * @property {boolean} bonuses Whether tiles can have bonuses, such as a double word.
 * @property {boolean} values Whether tiles have values.
 *
 * @typedef {object} WordsCatalog This mode's part of the catalog.
 * @property {Record<string, import("../worker/download.js").Asset & { title: string }>} lists The built-in word lists.
 * @property {Record<string, Game>} games
 * @property {Record<string, string>} shapes Each board shape's rows, joined by "/", with "#" a tile and "." a hole.
 * @property {import("./entry.js").Example[]} boards
 *
 * @typedef {object} WordsSettings This mode's part of the device's settings.
 * @property {string} [order] How words are sorted.
 * @property {boolean} [hints] Whether words are hidden until they are guessed or revealed.
 * @property {boolean} [counts] Whether tiles show how many words start there and use them.
 * @property {boolean} [pictured] Whether a board has ever been read from a picture.
 * @property {import("./hint-log.js").StoredHintLog[]} [finds] What was guessed or revealed on the latest boards.
 * @property {import("./round-log.js").StoredRound[]} [rounds] The words that were given to be checked on them.
 */

/** @type {import("../app/modes.js").Mode<import("./state.js").State>} */
export const wordsMode = {
  label: "Words",
  title: "Gridwalk: every word in a letter grid",
  subject: "words",
  fields: fieldsOf,
  shareWarning: ({ list }) =>
    list === "own" ? "It does not hold your word list, so send that file too." : "",
  input: {
    kinds: { words: "a letter puzzle", list: "a word list" },
    textBox: "letters",
    pasteButton: "words-paste",
    filePickers: [["picture-open", "picture-file"]],
    contentOf: ({ text }) => text,
    pictureScripts: "board-pictures",
    mayBeFromPicture: ({ text }, { pictured }) => Boolean(pictured && text),
  },
};
