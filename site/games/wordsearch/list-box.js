// The box for a word search's list. While it is empty it shows the list that was read from beside the grid, so
// that a misread word can be corrected there.

import { box, find } from "../../app/dom.js";
import { onTyping, showText } from "../../app/typing.js";

const ONE_ROW = /^.{0,36}$/; // what fits a phone's width

/** @param {import("../../words/page.js").Words} words */
export function mountListBox({ store, answers }) {
  const puzzle = store.words;
  const field = find("listed", HTMLTextAreaElement);
  let emptied = false; // the user has just done so, and is about to type another list

  function asRead() {
    const { state, answer } = answers.latest ?? {};
    if (emptied || !puzzle.state.text || state?.listed || !answer?.key?.listed || !answer.found) return "";
    return [...answer.key.missing.map(({ word }) => word), ...answer.found.words].join(", ");
  }

  function show() {
    showText(field, puzzle.state.listed || asRead());
    field.rows = ONE_ROW.test(field.value) ? 1 : 2;
  }

  onTyping(field, (listed, run) => {
    emptied = listed === "";
    puzzle.edit({ listed }, run);
  });
  field.onblur = () => {
    emptied = false;
    show();
  };
  puzzle.watch(show);
  answers.watch(show);
  box("listed-field").hidden = false;
}
