// A cover's words, each with its buttons to lock it or strike it out.

import { box, make } from "../../app/dom.js";
import { isSpangram } from "./marks.js";

/**
 * @param {import("../../words/page.js").Words} words
 * @param {import("./locks.js").SetMark} setMark
 */
export function mountRows({ listing }, setMark) {
  const list = box("strands");

  /** @param {number} word */
  function actionsOf(word) {
    const [spelling, key] = [listing.found.words[word], listing.found.keys[word]];
    const lock = listing.answer?.cover?.locks[word];
    const locking = make(
      "button",
      { id: `lock-${key}`, ariaLabel: `Lock ${spelling}` },
      lock ? "Locked" : "Lock",
    );
    locking.ariaPressed = String(Boolean(lock));
    locking.onclick = () => setMark([lock || spelling], lock ? null : "locked");
    const striking = make("button", { ariaLabel: `Strike out ${spelling}` }, "Strike");
    striking.onclick = () => setMark([spelling], "struck");
    return lock ? [locking] : [locking, striking];
  }

  /** @param {number} word */
  function rowOf(word) {
    const { text, note, spoken, rare } = listing.presenter.item(word);
    const name = make(
      "button",
      { id: `strand-${word}`, className: "name", ariaLabel: spoken, onclick: () => listing.advance(word) },
      make("span", { className: rare ? "word rare" : "word" }, text),
      make("small", {}, note),
    );
    name.ariaCurrent = String(word === listing.chosen);
    const className = isSpangram(listing, word) ? "row spangram" : "row theme";
    return make("li", { className }, name, ...(listing.isSecret(word) ? [] : actionsOf(word)));
  }

  listing.watch(() => {
    const focused = list.contains(document.activeElement) && document.activeElement?.id;
    list.replaceChildren(...(listing.answer?.cover ? listing.shown.map(rowOf) : []));
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  });
}
