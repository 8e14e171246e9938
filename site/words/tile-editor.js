// The dialog that opens when a tile is tapped. It changes the tile's face, bonus or value, or filters the
// list to the tile's words.

import { box, button, find, input, mountDialog, onPress, setPressed } from "../app/dom.js";
import { counted, number } from "../app/format.js";
import { Problem } from "../app/report.js";
import { countWords } from "./counts.js";
import { describeTilePosition } from "./tiles.js";

/**
 * @typedef {import("./requests.js").TileChange} TileChange
 * @typedef {{ puzzle: import("./state.js").State, index: number, tile: import("./requests.js").Tile,
 *   place: string }} EditedTile
 */

const SPACES_NEEDED = "Spaces now part the tiles, so type a space after each of the rest.";
const RELATIONS = /** @type {const} */ ([
  ["starts", "starting at"],
  ["uses", "using"],
]);

/**
 * Fill in the dialog. The face's box starts empty, so that what is typed there replaces the face.
 * @param {EditedTile} editing
 * @param {import("./mode.js").Game} game
 */
function fillDialog({ tile, place }, game) {
  box("tile-title").textContent = `Tile in ${place}`;
  Object.assign(input("face"), { value: "", placeholder: tile.label });
  Object.assign(input("tile-value"), { value: tile.ownValue ?? "", placeholder: tile.usualValue ?? "" });
  box("value-line").hidden = !game.values;
  box("bonus").hidden = !game.bonuses;
  setPressed(box("bonus"), tile.bonus);
  box("tile-problem").textContent = "";
  box("tile-words").hidden = true;
}

/**
 * What was typed in the dialog's boxes, where it differs from the tile.
 * @param {EditedTile} editing
 * @returns {TileChange}
 */
function typedChange({ tile }) {
  const [face, value] = [input("face").value.trim(), input("tile-value").value.trim()];
  return { ...(face && { face }), ...(value !== String(tile.ownValue ?? "") && { value }) };
}

/**
 * A count of words as a phrase, such as "5 words left" or "5 required and 2 bonus words".
 * @param {import("./results.js").Results} results
 * @param {ReturnType<typeof countWords>} counts
 */
function describeCount(results, { required, bonus }) {
  const amount = bonus
    ? `${number(required)} required and ${counted(bonus, "bonus word")}`
    : counted(required, "word");
  return results.hints ? `${amount} left` : amount;
}

/**
 * Mount the dialog. Returns `apply`, which changes the tile being edited, and `onOpen`, which sets a listener
 * for the index of each tile that is opened.
 * @param {import("./page.js").WordsApp} app
 * @param {() => Promise<import("./requests.js").TileWords | null>} wordsByTile
 */
export function mountTileEditor({ store, report, python, wordLists, answers, results, board }, wordsByTile) {
  const editor = mountDialog("tile");
  /** @type {EditedTile} */
  let editing;
  /** @type {(index: number) => void} */
  let openListener = () => {};

  /**
   * Change the tile as typed and as given here, and close the dialog. A face or a value that is not allowed
   * is explained in the dialog, which stays open.
   */
  const apply = report.guard(async (/** @type {TileChange} */ chosen) => {
    const { puzzle, index } = editing;
    const change = { ...typedChange(editing), ...chosen };
    if (Object.keys(change).length === 0) return editor.close();
    try {
      const text = await python.ask("with_tile", { puzzle, index, ...change }, wordLists.requestOptions());
      if (text === null || store.words.state !== puzzle || !store.words.active) return;
      editor.close();
      store.words.edit({ text });
      if (text.endsWith(" ") && !puzzle.text.includes(" ")) report.toast(SPACES_NEEDED);
    } catch (problem) {
      if (!(problem instanceof Problem && editor.open)) throw problem;
      box("tile-problem").textContent = problem.message;
    }
  });

  /** Label and enable the two buttons that filter the list to the words that start at a tile, or use it. */
  const offerWordFilters = report.guard(async (/** @type {EditedTile} */ opened) => {
    const byTile = await wordsByTile();
    if (!byTile || opened !== editing) return;
    box("tile-words").hidden = false;
    for (const [relation, phrase] of RELATIONS) {
      const counts = countWords(results, byTile[relation][opened.index]);
      const label = `Words ${phrase} ${opened.tile.label} (${opened.place})`;
      const onclick = () => {
        editor.close();
        results.filter({ tile: { label, words: new Set(counts.words) } });
      };
      const textContent = `${describeCount(results, counts)} ${phrase} it`;
      Object.assign(button(`tile-${relation}`), { textContent, onclick, disabled: !counts.words.length });
    }
  });

  board.onTap((index) => {
    const { tiles, cols } = board.shown;
    const tile = tiles[index];
    const untyped = !tile.hole && !tiles.slice(index).some(({ label }) => label);
    if (untyped) return box("letters").focus();
    if (!answers.fresh) return;
    editing = { puzzle: store.words.state, index, tile, place: describeTilePosition(index, cols) };
    fillDialog(editing, results.game);
    // On a phone, the keyboard would cover the other choices.
    input("face").autofocus = !tile.label || !matchMedia("(pointer: coarse)").matches;
    openListener(index);
    editor.showModal();
    if (tile.label) offerWordFilters(editing);
  });

  find("tile-form", HTMLFormElement).onsubmit = (event) => {
    event.preventDefault();
    apply({});
  };
  button("make-hole").onclick = () => apply({ face: ".", bonus: "", value: "" });
  button("make-wild").onclick = () => apply({ face: "?" });
  input("tile-value").onfocus = () => input("tile-value").select();
  onPress(box("bonus"), (bonus) => apply({ bonus }));
  return { apply, onOpen: (/** @type {typeof openListener} */ listener) => (openListener = listener) };
}
