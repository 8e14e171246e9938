// What stands above a word search's words: those that are missing, and the letters that are left over.

import { box, make } from "../../app/dom.js";
import { counted } from "../../app/format.js";
import { nearMissMarks } from "./rings.js";

// More than these are folded away, to leave the words in view.
const FEW_MISSING = 3;
const FEW_LEFTOVER = 80;

/** @type {(title: string, notes: HTMLElement[]) => HTMLElement} */
const folded = (title, notes) => make("details", {}, make("summary", {}, title), ...notes);

/** @param {string} letters */
function leftoverNote(letters) {
  const few = letters.length <= FEW_LEFTOVER;
  const note = make("p", { id: "leftover" }, few ? "Leftover letters: " : "", make("span", {}, letters));
  return few ? note : folded(counted(letters.length, "leftover letter"), [note]);
}

/** @param {import("../../words/page.js").Words} words */
export function mountNotes({ listing, board }) {
  /**
   * A tap shows its near miss. Under hints, nothing is told of that until then.
   * @param {import("./page.js").Missing} missing
   */
  function missingNote(missing) {
    if (missing.path.length === 0) return make("p", { className: "missing" }, missing.message);
    const brief = `“${missing.word}” is not in the grid. Show where it nearly is.`;
    const note = make("button", { className: "missing" }, listing.hints ? brief : missing.message);
    note.onclick = () => {
      note.textContent = missing.message;
      listing.choose(-1);
      board.drawMarks("choice", nearMissMarks(board, missing));
      board.scrollTo(missing.wrong);
      box("board-frame").scrollIntoView({ block: "nearest" });
    };
    return note;
  }

  /** @param {import("./page.js").Key} key */
  function notesOf({ missing, leftover, notes }) {
    const absent = missing.map(missingNote);
    return [
      ...(missing.length > FEW_MISSING ? [folded(counted(missing.length, "missing word"), absent)] : absent),
      ...notes.map((note) => make("p", {}, note)),
      ...(leftover && !listing.hints ? [leftoverNote(leftover)] : []),
    ];
  }

  listing.watch((change) => {
    const key = listing.answer?.key;
    if (change === "answer" || change === "hints")
      box("key-notes").replaceChildren(...(key ? notesOf(key) : []));
  });
}
