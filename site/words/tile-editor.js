// The dialog behind a tap on a tile: change it, or see only its words.

import { box, button, dialog, find, input, onPress, press } from "../app/dom.js";
import { counted } from "../app/format.js";
import { placeName } from "./board.js";

/**
 * @param {import("../app/shell.js").App} app
 * @param {import("./requests.js").Python} python
 */
export function mountTileEditor({ store, report }, python) {
  const puzzle = store.words;
  const editor = dialog("tile");
  const face = input("face");

  const rewrite = report.guard(
    async (/** @type {{ index: number, face: string, bonus: string }} */ change) => {
      editor.close();
      const before = puzzle.state;
      const text = await python.ask("with_tile", { puzzle: before, ...change });
      if (text !== null && puzzle.state === before) puzzle.edit({ text });
    },
  );

  /**
   * @param {number} index
   * @param {number} cols
   * @param {import("./board.js").Tile} tile
   * @param {Promise<import("./board.js").TileWords | null>} words
   * @param {(label: string, places: number[]) => void} filter
   */
  async function editTile(index, cols, { label, bonus }, words, filter) {
    box("tile-title").textContent = `Tile in ${placeName(index, cols)}`;
    face.value = label;
    press(box("bonus"), bonus);
    /** @type {(text: string, newBonus?: string) => unknown} */
    const change = (text, newBonus = bonus) =>
      text && (text !== label || newBonus !== bonus)
        ? rewrite({ index, face: text, bonus: newBonus })
        : editor.close();
    find("tile-form", HTMLFormElement).onsubmit = () => change(face.value.trim());
    button("make-hole").onclick = () => change(".", "");
    button("make-wild").onclick = () => change("?");
    chooseBonus = (value) => change(face.value.trim(), value);
    box("tile-words").hidden = true;
    editor.showModal();
    if (matchMedia("(pointer: coarse)").matches && label) face.blur();
    else face.select();

    const found = label && (await words);
    if (!found) return;
    box("tile-words").hidden = false;
    for (const [kind, phrase] of /** @type {const} */ ([
      ["starts", "starting at"],
      ["uses", "using"],
    ])) {
      const places = found[kind][index];
      button(`tile-${kind}`).textContent = `${counted(places.length, "word")} ${phrase} it`;
      button(`tile-${kind}`).onclick = () => {
        editor.close();
        filter(`${counted(places.length, "word")} ${phrase} ${label} (${placeName(index, cols)})`, places);
      };
    }
  }

  /** @type {(bonus: string) => unknown} */
  let chooseBonus = () => {};
  onPress(box("bonus"), (bonus) => chooseBonus(bonus));

  return editTile;
}
