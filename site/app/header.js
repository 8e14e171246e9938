// The header, which all modes share: a tab for each mode, Undo and Redo with their keys, Share and Help.

import { box, button, make, mountDialog } from "./dom.js";
import { MODE_NAMES, MODES, modeNamed } from "./modes.js";

/** @typedef {import("./shell.js").Shell} Shell */

/**
 * Make a tab for each mode, and mark the one on screen.
 * @param {Shell} shell
 */
function mountTabs({ store, address }) {
  for (const name of MODE_NAMES) {
    const tab = box("tabs").appendChild(make("a", { href: `#${name}` }, MODES[name].label));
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

/**
 * Make the Undo and Redo buttons and their keys act on the puzzle on screen.
 * @param {Shell} shell
 */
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
   * Undo or redo in place of the browser's own undo, except in fields that hold no part of the puzzle.
   * @param {Event} event
   * @param {"undo" | "redo"} action
   */
  function undoOrRedo(event, action) {
    if (/** @type {Element} */ (event.target).closest?.("dialog, input[type=search]")) return;
    event.preventDefault();
    store.current[action]();
  }

  addEventListener("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
    const key = event.key.toLowerCase();
    if (key === "z") undoOrRedo(event, event.shiftKey ? "redo" : "undo");
    else if (key === "y" && event.ctrlKey) undoOrRedo(event, "redo");
  });
  addEventListener("beforeinput", (event) => {
    if (event.inputType === "historyUndo") undoOrRedo(event, "undo");
    else if (event.inputType === "historyRedo") undoOrRedo(event, "redo");
  });
}

/**
 * Copy the puzzle's link, or on a touch screen open the share sheet. If there is no link, say why.
 * @param {Shell} shell
 */
async function share({ store, report, files, address }) {
  await address.saved;
  const { link } = address;
  const { name, state } = store.current;
  const { holdsPicture, shareWarning } = modeNamed(name);
  const warning = shareWarning?.(state);
  if (!link) {
    const why = holdsPicture?.(state)
      ? "A link cannot hold a picture"
      : "This puzzle is too large for a link";
    report.toast(`${why}. Send its file instead.`);
  } else if (warning) {
    await files.copy(link, `Link copied. ${warning}`);
  } else if (navigator.share && matchMedia("(pointer: coarse)").matches) {
    await navigator.share({ title: "Gridwalk", url: link }).catch(() => {});
  } else {
    await files.copy(link, "Link copied");
  }
}

/**
 * Mount the tabs, Undo, Redo, Share and Help.
 * @param {Shell} shell
 */
export function mountHeader(shell) {
  mountTabs(shell);
  mountUndo(shell);
  button("share").onclick = () => share(shell);
  mountDialog("help");
}
