// Telling that a text which came all at once is a word search with its list, whatever game is chosen.

const FEWEST = { lines: 5, letters: 25 }; // a grid of four by four, and three short words under it
const TILE_MARKS = /(?<=q)u|:\d[lw]|=\d+|\s/gi; // what makes a board's rows differ in length

/** The settings for such a text. @type {Partial<import("./state.js").State>} */
export const AS_WORD_SEARCH = { game: "word-search", listed: "", shortest: 0 };

/**
 * Whether a text has more than the even rows of a board. Only then is the word search's code worth fetching.
 * @param {string} text
 */
function mayHoldList(text) {
  const lines = text.trim().split("\n");
  const letters = text.match(/\p{L}/gu)?.length ?? 0;
  const widths = new Set(lines.map((line) => line.replace(TILE_MARKS, "").length));
  return lines.length >= FEWEST.lines && letters >= FEWEST.letters && widths.size > 1;
}

/**
 * @param {import("./page.js").Words} words
 * @param {string} text
 */
export async function isWordSearch({ python, lists }, text) {
  return mayHoldList(text) && (await python.ask("is_word_search", { text }, lists.dictionary())) === true;
}
