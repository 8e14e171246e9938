// The Hints button, and its panel: a table of how many words are left by first letter and length, a filter,
// and Start again.

import { box, button, make, onPress, setPressed } from "../app/dom.js";
import { counted, number } from "../app/format.js";

const ALL = "All";
const NARROW_SCREEN = "(width < 800px)"; // as in words.css

/**
 * A table of how many required words are still hidden, by first letter and length, with totals.
 * @param {import("./results.js").Results} results
 * @returns {HTMLTableElement}
 */
function makeHintTable(results) {
  /** How many are left, for each cell that has any words. @type {Map<string, number>} */
  const left = new Map();
  const [letters, sizes] = [new Set(), new Set()];
  results.found.keys.forEach((key, word) => {
    if (results.isBonus(word) || results.filters.tile?.words.has(word) === false) return;
    const spelled = [...key];
    const [letter, size] = [spelled[0].toUpperCase(), spelled.length];
    letters.add(letter);
    sizes.add(size);
    for (const cell of [`${letter} ${size}`, `${letter} ${ALL}`, `${ALL} ${size}`, `${ALL} ${ALL}`])
      left.set(cell, (left.get(cell) ?? 0) + Number(results.isHidden(word)));
  });

  const columns = [...[...sizes].sort((a, b) => a - b), ALL];
  /**
   * A cell with a count of hidden words: a tick for 0, and a dot where the board has no such words.
   * @param {number | undefined} count
   */
  const makeCell = (count) =>
    count === 0 ? make("td", { title: "All found" }, "✓") : make("td", {}, count ? number(count) : "·");
  /**
   * The table's row for one first letter.
   * @param {string} letter
   */
  const makeRow = (letter) => {
    const cells = columns.map((size) => makeCell(left.get(`${letter} ${size}`)));
    return make("tr", {}, make("th", { scope: "row" }, letter), ...cells);
  };
  const headings = columns.map((size) => make("th", { scope: "col" }, String(size)));
  const subject = results.game.rareIsBonus ? "Required words" : "Words";
  const table = make(
    "table",
    {},
    make("caption", {}, `${subject} left, by first letter and length`),
    make("thead", {}, make("tr", {}, make("td"), ...headings)),
    make("tbody", {}, ...[ALL, ...[...letters].sort(new Intl.Collator().compare)].map(makeRow)),
  );
  // The text shrinks until the widest row fits.
  const widths = columns.map((size) =>
    Math.max(`${size}`.length, number(left.get(`${ALL} ${size}`) ?? 0).length),
  );
  table.style.setProperty("--characters", String(widths.reduce((sum, width) => sum + width + 1, ALL.length)));
  return table;
}

/**
 * Mount the Hints button and its panel.
 * @param {import("./page.js").WordsApp} app
 */
export function mountHints({ results }) {
  /**
   * What "Start again" took away. It can be brought back until something else is found.
   * @type {typeof results.hintLog | undefined}
   */
  let setAside;
  const narrow = matchMedia(NARROW_SCREEN);

  /** Bring the button and the panel up to date. */
  function render() {
    const { hints, filters, hintLog, found } = results;
    const showsTable =
      hints && results.game.aim === "all" && !results.answer?.coming && filters.only !== "found";
    button("hints").ariaPressed = String(hints);
    box("hint-panel").hidden = !hints || found.words.length === 0;
    box("hint-table").replaceChildren(...(showsTable ? [makeHintTable(results)] : []));
    setPressed(box("hint-filter"), filters.only);
    button("hints-restart").disabled = !hintLog.size && !setAside;
    button("hints-restart").textContent = setAside
      ? `Restore ${counted(setAside.size, "word")}`
      : "Start again";
  }

  /**
   * Put the panel in the list's scroller; or on a phone, where that is too small for it, on the page above. A round's
   * verdicts stay above it.
   */
  function placePanel() {
    const isOnPage = narrow.matches && results.hints;
    box(isOnPage ? "word-scroller" : "word-list").before(box("hint-panel"));
    box(isOnPage ? "hint-panel" : "key-notes").before(box("round"));
  }

  narrow.onchange = placePanel;
  placePanel();
  results.watch((change) => {
    if (change === "answer" || results.hintLog.size) setAside = undefined;
    if (change === "hints") placePanel();
    if (change !== "choice") render();
  });
  button("hints").onclick = () => {
    results.hints = !results.hints;
  };
  button("hints-restart").onclick = () => {
    const restored = setAside ?? new Map();
    setAside = results.hintLog;
    results.hintLog = restored;
  };
  onPress(box("hint-filter"), (only) => results.filter({ only }));
  render();
}
