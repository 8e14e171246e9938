// Choosing among a Strands' covers: by the number of words, and by asking for the next likeliest.

import { box, button, select } from "../../app/dom.js";
import { counted } from "../../app/format.js";
import { MOST_STRANDS } from "../../words/state.js";

/** @param {import("../../words/page.js").Words} words */
export function mountCovers({ store, listing }) {
  const puzzle = store.words;
  const counts = select("strand-count");

  /** @param {number} step The last cover is followed by the first. */
  function turn(step) {
    const cover = listing.answer?.cover;
    if (cover) puzzle.edit({ cover: (cover.rank + step + cover.among) % cover.among });
  }

  const choices = Array.from(
    { length: MOST_STRANDS },
    (_, n) => new Option(counted(n + 1, "word"), `${n + 1}`),
  );
  counts.append(new Option("? words", "0"), ...choices);
  counts.hidden = false;
  counts.onchange = () => puzzle.edit({ count: Number(counts.value), cover: 0 });
  puzzle.watch(({ count }) => {
    counts.value = String(count);
  });

  button("cover-previous").onclick = () => turn(-1);
  button("cover-next").onclick = () => turn(1);
  listing.watch((change) => {
    const cover = listing.answer?.cover;
    if (!cover || change !== "answer") return;
    box("strand-notes").textContent = cover.notes.join(" ");
    button("cover-previous").hidden = cover.rank === 0;
    button("cover-next").hidden = cover.among === 1;
  });
}
