// The Maze mode's entry in the table of modes, ../app/modes.js.

import { fieldsOf, migrate } from "./state.js";

/**
 * @typedef {object} MazeCatalog This mode's part of the catalog.
 * @property {Record<string, string>} mazes An example of each notation, by title.
 * @property {Record<string, string>} ruledMazes An example of each rule, by title.
 * @property {import("./state.js").RuleCatalog} rules
 * @property {Record<string, string>} notations The title of each notation, by name.
 * @property {import("../worker/download.js").Asset} mazeScenes A JSON file with the scene of each of `mazes`.
 */

/**
 * Whether a maze is a picture, and not a text.
 * @param {import("./state.js").State} state
 */
const holdsPicture = ({ picture }) => Boolean(picture);

/** @type {import("../app/modes.js").Mode<import("./state.js").State>} */
export const mazeMode = {
  label: "Maze",
  title: "Gridwalk: the shortest way through a maze",
  subject: "a maze",
  fields: fieldsOf,
  migrate,
  holdsPicture,
  input: {
    kinds: { maze: "a maze" },
    textBox: "maze-text",
    pasteButton: "maze-paste",
    filePickers: [
      ["photo-open", "photo-file"],
      ["file-open", "maze-file"],
    ],
    contentOf: ({ picture, text }) => picture ?? text,
    pictureScripts: "maze-pictures",
    mayBeFromPicture: holdsPicture,
  },
};
