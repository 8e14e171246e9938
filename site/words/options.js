// The options dialog: the word list, and the rules that a user may change.

import { box, button, dialog, input, onPick, select } from "../app/dom.js";
import { counted, number } from "../app/format.js";
import { LONGEST_MINIMUM } from "./state.js";

/**
 * @param {import("../app/shell.js").App} app
 * @param {import("./requests.js").Python} python
 * @param {import("./lists.js").Lists} lists
 * @param {import("./requests.js").Answers} answers
 */
export function mountOptions({ catalog, store, report, files }, python, lists, answers) {
  const puzzle = store.words;
  const options = dialog("options");

  /** How many words the chosen list has, and how many of its entries were skipped and why. */
  async function describeList() {
    const list = await python.ask("describe_list", {}, lists.chosen()).catch(() => null);
    const skipped = Object.entries(list?.skipped ?? {}).map(([why, count]) => `${number(count)} ${why}`);
    const note =
      list && `${counted(list.size, "word")}${skipped.length ? `. Skipped: ${skipped.join("; ")}` : ""}.`;
    box("list-note").textContent = note;
    input("common").disabled = !list?.hasCommon;
    return note;
  }

  async function showOptions() {
    if (!options.open) return;
    const { game, list, common, shortest, moves } = puzzle.state;
    const rules = catalog.games[game];
    const lengths = Array.from({ length: LONGEST_MINIMUM }, (_, n) => new Option(`${n + 1}`, `${n + 1}`));
    box("game-about").textContent = `${rules.title}: ${rules.about}`;
    select("shortest").replaceChildren(new Option(`As the game (${rules.shortest})`, "0"), ...lengths);
    select("shortest").value = String(shortest);
    input("common").checked = common;
    input("diagonals").checked = moves === 8;
    const choices = Object.entries(catalog.lists).map(([code, { title }]) => new Option(title, code));
    const own = await lists.own();
    if (own || list === "own") choices.push(new Option(own?.name ?? "Your own", "own"));
    select("list").replaceChildren(...choices);
    select("list").value = puzzle.state.list;
    describeList();
  }

  /** @type {(name: string, text: string) => Promise<void>} */
  const openList = report.guard(async (name, text) => {
    const adopted = await lists.adopt({ name, text });
    if (!adopted) return;
    puzzle.edit({ list: "own", common: false });
    answers.refresh(); // one own list may have replaced another
    if (!adopted.kept) {
      report.warn(
        "input",
        "This device's storage is full or turned off, so the word list will not be here next time.",
      );
    }
    const note = await describeList();
    if (note) report.tell(`${name}: ${note}`);
  });

  const openFile = report.guard(async (/** @type {File} */ file) => {
    options.close();
    const text = await files.readText(file);
    if (text !== null) await openList(file.name, text);
  });

  puzzle.watch(showOptions);
  button("options-open").addEventListener("click", showOptions);
  onPick(button("own-open"), input("own-file"), openFile);
  select("list").onchange = () => puzzle.edit({ list: select("list").value, common: false });
  select("shortest").onchange = () => puzzle.edit({ shortest: Number(select("shortest").value) });
  input("common").onchange = () => puzzle.edit({ common: input("common").checked });
  input("diagonals").onchange = () => puzzle.edit({ moves: input("diagonals").checked ? 8 : 4 });

  return { openList };
}
