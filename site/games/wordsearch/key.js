// Printing and downloading a word search's answer key.

import { button, find } from "../../app/dom.js";

/** @param {import("../../words/page.js").Words} words */
export function mountKey({ report, files, python, lists, answers, listing }) {
  const sheet = find("key-sheet", HTMLImageElement);

  /** @param {"key" | "svg"} form */
  async function written(form) {
    await answers.settled;
    return python.ask("export", { puzzle: listing.state, form }, lists.chosen());
  }

  const printKey = report.guard(async () => {
    const svg = await written("svg");
    if (svg === null) return;
    URL.revokeObjectURL(sheet.src);
    sheet.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
    await sheet.decode();
    sheet.hidden = false;
    print();
  });

  listing.watch((change) => {
    if (change !== "answer" && change !== "hints") return;
    sheet.hidden = true;
    const offered = listing.answer?.key?.listed && !listing.hints;
    for (const id of ["key-print", "key-svg", "key-text"]) button(id).hidden = !offered;
  });
  button("key-print").onclick = printKey;
  button("key-svg").onclick = () => files.download("answer-key.svg", written("svg"));
  button("key-text").onclick = () => files.download("answer-key.txt", written("key"));
}
