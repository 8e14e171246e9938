// The one way in for whatever is dropped, pasted, picked or shared. Each goes to the solver that can use it.

import { button, input, onPick } from "./dom.js";
import { readBytes } from "./files.js";
import { loadPart } from "./parts.js";
import { pictureType } from "./picture.js";
import { Interruption, Problem } from "./report.js";
import { mountTexts } from "./texts.js";

/**
 * @typedef {import("./shell.js").App} App
 *
 * @typedef {App & { address: import("./address.js").Address, solver: import("./shell.js").SolverLoader }} Shell
 */

const ADDRESS = /^(https?|file|blob|data|content):/i;
const NOTHING_TO_PASTE = "There is no text or picture on the clipboard. Copy a screenshot first.";

/**
 * Whether the clipboard's text is what was copied, as when a spreadsheet's cells come with a picture of
 * themselves. A file's name or a picture's address is not.
 * @param {string} text
 * @param {string} [name] That of the file which came with it.
 */
function isContent(text, name = "") {
  const [first] = text.trim().split(/[\r\n]/);
  const isName = name !== "" && (first.endsWith(name) || name.startsWith(`${first}.`));
  return first !== "" && !isName && !ADDRESS.test(first);
}

/** The clipboard's text or else its picture. Call this within the user's tap. */
async function readClipboard() {
  const [item] = await navigator.clipboard.read().catch(() => {
    throw new Problem("The browser did not allow pasting. Use the picture button instead.");
  });
  const text = item?.types.includes("text/plain") ? await (await item.getType("text/plain")).text() : "";
  const type = item?.types.find((each) => each.startsWith("image/"));
  if (type && !isContent(text)) return new File([await item.getType(type)], "Pasted picture", { type });
  if (!text.trim()) throw new Problem(NOTHING_TO_PASTE);
  return text;
}

/** The file that another app has shared, if that is why the page was opened. See worker/offline.js. */
export async function takeShared() {
  if (location.search !== "?shared") return undefined;
  history.replaceState(null, "", location.pathname + location.hash);
  const cache = await caches.open("gridwalk-shared");
  const form = await (await cache.match("share"))?.formData();
  await cache.delete("share");
  const file = form?.get("file");
  return file instanceof File ? file : undefined;
}

/**
 * A function that gives the views for pictures, mounted. Their scripts are fetched when they are first wanted.
 * @param {Shell} shell
 */
function picturesLoader(shell) {
  /** @type {Promise<import("../pictures/router.js").Router> | undefined} */
  let mounted;
  return () => (mounted ??= loadPart(shell.catalog, "pictures").then((page) => page.mount(shell)));
}

/**
 * The puzzle's own text box, if an event is for one; or null if it is for another field, which keeps its text.
 * @param {Event} event
 */
function textBoxOf({ target }) {
  if (target instanceof HTMLTextAreaElement && target.matches("#letters, #maze-text")) return target;
  return /** @type {Element} */ (target).closest?.("input, textarea") ? null : undefined;
}

/**
 * @param {(file: File) => Promise<void>} open
 * @param {ReturnType<typeof mountTexts>} texts
 */
function listen(open, texts) {
  let draggingOwn = false; // a selection on the page itself
  addEventListener("dragstart", () => (draggingOwn = true));
  addEventListener("dragend", () => (draggingOwn = false));
  /** @param {DragEvent} event */
  const bringsText = (event) =>
    !draggingOwn && event.dataTransfer?.types.includes("text/plain") && textBoxOf(event) !== null;
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files") || bringsText(event)) event.preventDefault();
  });
  addEventListener("drop", async (event) => {
    const dropped = [...(event.dataTransfer?.files ?? [])];
    const text = (bringsText(event) && event.dataTransfer?.getData("text/plain")) || "";
    if (dropped.length || text) event.preventDefault();
    if (!dropped.length && isContent(text)) texts.paste(text);
    for (const file of dropped) await open(file);
  });

  /** @param {ClipboardEvent} event */
  function paste(event) {
    const [file] = event.clipboardData?.files ?? [];
    const text = event.clipboardData?.getData("text/plain") ?? "";
    const textBox = textBoxOf(event);
    if (file && !isContent(text, file.name)) {
      event.preventDefault();
      open(file);
    } else if (text.trim() && textBox) texts.pasteInto(textBox, text, event);
    else if (text.trim() && textBox !== null) texts.paste(text);
  }
  addEventListener("paste", paste, { capture: true });
}

/**
 * Gives the way to open a file.
 * @param {Shell} shell
 * @param {Promise<void>} arrived Settles once the address has been read, and a solver is on screen.
 */
export function mountIntake(shell, arrived) {
  const { store, report, files } = shell;
  const texts = mountTexts(shell, arrived);
  const pictures = picturesLoader(shell);

  /** @type {(file: File) => Promise<void>} */
  const open = report.guard(async (file) => {
    await arrived;
    const type = await pictureType(file);
    if (type !== null) {
      shell.packs.fetch("image"); // beside the scripts, as the first question needs it
      const [router, bytes] = await Promise.all([pictures(), readBytes(file)]);
      return router.open({ name: file.name, type, bytes }).catch((/** @type {unknown} */ problem) => {
        if (problem instanceof Interruption) problem.remedy ??= { label: "Retry", run: () => open(file) };
        throw problem;
      });
    }
    const text = await files.readText(file);
    if (text) await texts.open(text, file.name);
  });

  listen(open, texts);
  onPick(button("picture-open"), input("picture-file"), open);
  onPick(button("photo-open"), input("photo-file"), open);
  onPick(button("file-open"), input("maze-file"), open);
  for (const paster of [button("words-paste"), button("maze-paste")]) {
    paster.hidden = !navigator.clipboard?.read;
    paster.onclick = report.guard(async () => {
      const content = await readClipboard();
      return content instanceof File ? open(content) : texts.paste(content);
    });
  }

  // After a reload, the puzzle on screen may be from a picture.
  store.watch(() => {
    const { words, maze, settings } = store;
    if (maze.active ? maze.state.picture : settings.pictured && words.state.text) report.guard(pictures)();
  });
  return open;
}
