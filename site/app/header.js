// The header, which serves both solvers: the tabs, Undo and Redo with their keys, Share and Help.

import { box, button, dialog } from "./dom.js";
import { SOLVERS } from "./store.js";

/**
 * @typedef {import("./shell.js").App} App
 * @typedef {import("./address.js").Address} Address
 */

/**
 * @param {App} app
 * @param {Address} address
 */
function mountTabs({ store }, address) {
  for (const name of SOLVERS) {
    const tab = box(`${name}-tab`);
    store.watch(() => {
      tab.ariaCurrent = store[name].active ? "page" : null;
    });
    tab.onclick = (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return; // a new tab or window
      event.preventDefault();
      address.switchTo(name);
    };
  }
}

/** @param {App} app */
function mountUndo({ store }) {
  // These appear with the first change. They are then marked as disabled, but keep the focus, when
  // the last step has been taken.
  store.watch(() => {
    button("undo").ariaDisabled = String(!store.current.previous);
    button("redo").ariaDisabled = String(!store.current.next);
    if (store.current.previous) button("undo").hidden = button("redo").hidden = false;
  });
  button("undo").onclick = () => store.current.undo();
  button("redo").onclick = () => store.current.redo();

  /**
   * Take the place of the browser's own undo, except in fields that hold no part of the puzzle.
   * @param {Event} event
   * @param {"undo" | "redo"} way
   */
  function travel(event, way) {
    if (/** @type {Element} */ (event.target).closest?.("dialog, input[type=search]")) return;
    event.preventDefault();
    store.current[way]();
  }

  addEventListener("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
    const key = event.key.toLowerCase();
    if (key === "z") travel(event, event.shiftKey ? "redo" : "undo");
    else if (key === "y" && event.ctrlKey) travel(event, "redo");
  });
  addEventListener("beforeinput", (event) => {
    if (event.inputType === "historyUndo") travel(event, "undo");
    else if (event.inputType === "historyRedo") travel(event, "redo");
  });
}

/**
 * @param {App} app
 * @param {Address} address
 */
async function share({ store, report, files }, address) {
  await address.saved;
  const { link } = address;
  if (!link) {
    const picture = store.maze.active && store.maze.state.picture;
    const why = picture ? "A link cannot hold a picture" : "This puzzle is too large for a link";
    report.tell(`${why}. Send its file instead.`);
  } else if (store.words.active && store.words.state.list === "own") {
    await files.copy(link, "Link copied. It does not hold your word list, so send that file too.");
  } else if (navigator.share && matchMedia("(pointer: coarse)").matches) {
    await navigator.share({ title: "Gridwalk", url: link }).catch(() => {});
  } else {
    await files.copy(link, "Link copied");
  }
}

/**
 * @param {App} app
 * @param {Address} address
 */
export function mountHeader(app, address) {
  mountTabs(app, address);
  mountUndo(app);
  button("share").onclick = () => share(app, address);
  dialog("help");
}
