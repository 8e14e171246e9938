// The options dialog: the word list, and the rules that a user may change.

import { box, button, dialog, input, select } from "../app/dom.js";
import { chosenList, described, LIST_DEFAULTS } from "./lists.js";
import { LONGEST_MINIMUM } from "./state.js";

/** @param {import("./page.js").Words} words */
export function mountOptions({ catalog, store, report, python, lists }) {
  const puzzle = store.words;
  const options = dialog("options");

  function showRules() {
    const { game, common, shortest, moves, accents } = puzzle.state;
    const rules = catalog.games[game];
    const lengths = Array.from({ length: LONGEST_MINIMUM }, (_, n) => new Option(`${n + 1}`, `${n + 1}`));
    box("game-about").textContent = `${rules.title}: ${rules.about}`;
    select("shortest").replaceChildren(new Option(`Usual (${rules.shortest})`, "0"), ...lengths);
    select("shortest").value = String(shortest);
    select("accents").value = accents;
    input("common").checked = common;
    input("diagonals").checked = moves === 8;
  }

  async function showLists() {
    const own = await lists.own();
    const { list } = puzzle.state;
    const choices = Object.entries(catalog.lists).map(([code, { title }]) => new Option(title, code));
    if (own || list === "own") choices.push(new Option(own?.name ?? lists.title, "own"));
    select("list").replaceChildren(...choices);
    select("list").value = list;
    button("own-remove").hidden = !own;

    // A list that cannot be had is reported with the answer.
    const facts = await python.ask("describe_list", {}, lists.chosen()).catch(() => undefined);
    if (facts === null) return;
    box("list-note").textContent = facts ? described(facts) : "";
    box("accents-line").hidden = !facts?.hasAccents;
    box("common-line").hidden = !facts?.hasCommon;
  }

  function show() {
    if (!options.open) return;
    showRules();
    showLists();
  }

  async function removeOwn() {
    const own = await lists.own();
    await lists.remove();
    select("list").focus(); // the button is about to go
    if (puzzle.state.list === "own") puzzle.edit({ list: "en", ...LIST_DEFAULTS });
    else show();
    report.tell(`${own?.name} is no longer on this device.`);
  }

  puzzle.watch(show);
  button("options-open").addEventListener("click", show);
  button("own-remove").onclick = removeOwn;
  select("list").onchange = () => puzzle.edit(chosenList(puzzle.state, select("list").value));
  select("accents").onchange = () => puzzle.edit({ accents: select("accents").value });
  select("shortest").onchange = () => puzzle.edit({ shortest: Number(select("shortest").value) });
  input("common").onchange = () => puzzle.edit({ common: input("common").checked });
  input("diagonals").onchange = () => puzzle.edit({ moves: input("diagonals").checked ? 8 : 4 });
}
