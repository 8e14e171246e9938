// The Options dialog: the choice of word list, and the game's rules that a user may change.

import { box, button, input, mountDialog, select } from "../app/dom.js";
import { MAX_SHORTEST_WORD } from "./state.js";
import { changesForList, describeList, LIST_DEFAULTS } from "./word-lists.js";

/**
 * Mount the Options dialog.
 * @param {import("./page.js").WordsApp} app
 */
export function mountOptions({ catalog, store, report, python, wordLists }) {
  const puzzle = store.words;
  const options = mountDialog("options");

  /** Show the game's description and the puzzle's settings. */
  function renderRules() {
    const { game, common, shortest, moves, accents } = puzzle.state;
    const rules = catalog.games[game];
    const lengths = Array.from({ length: MAX_SHORTEST_WORD }, (_, n) => new Option(`${n + 1}`, `${n + 1}`));
    box("game-about").textContent = `${rules.title}: ${rules.about}`;
    select("shortest").replaceChildren(new Option(`Usual (${rules.shortest})`, "0"), ...lengths);
    select("shortest").value = String(shortest);
    select("accents").value = accents;
    input("common").checked = common;
    input("diagonals").checked = moves === 8;
  }

  /** Fill the choice of word list, and describe the chosen one. */
  async function renderWordLists() {
    const own = await wordLists.own();
    const { list } = puzzle.state;
    const choices = Object.entries(catalog.lists).map(([code, { title }]) => new Option(title, code));
    if (own || list === "own") choices.push(new Option(own?.name ?? wordLists.title, "own"));
    select("list").replaceChildren(...choices);
    select("list").value = list;
    button("own-remove").hidden = !own;

    // A list that cannot be had is reported with the answer.
    const facts = await python.ask("describe_list", {}, wordLists.requestOptions()).catch(() => undefined);
    if (facts === null) return;
    box("list-note").textContent = facts ? describeList(facts) : "";
    box("accents-line").hidden = !facts?.hasAccents;
    box("common-line").hidden = !facts?.hasCommon;
  }

  /** Bring the dialog up to date, if it is open. */
  function render() {
    if (!options.open) return;
    renderRules();
    renderWordLists();
  }

  /** Delete the user's own list from the device, and go back to English if it was in use. */
  async function removeOwnList() {
    const own = await wordLists.own();
    await wordLists.remove();
    select("list").focus(); // the button is about to go
    if (puzzle.state.list === "own") puzzle.edit({ list: "en", ...LIST_DEFAULTS });
    else render();
    report.toast(`${own?.name} is no longer on this device.`);
  }

  puzzle.watch(render);
  button("options-open").addEventListener("click", render);
  button("own-remove").onclick = removeOwnList;
  select("list").onchange = () => puzzle.edit(changesForList(puzzle.state, select("list").value));
  select("accents").onchange = () => puzzle.edit({ accents: select("accents").value });
  select("shortest").onchange = () => puzzle.edit({ shortest: Number(select("shortest").value) });
  input("common").onchange = () => puzzle.edit({ common: input("common").checked });
  input("diagonals").onchange = () => puzzle.edit({ moves: input("diagonals").checked ? 8 : 4 });
}
