// Receives whatever is pasted, dropped, picked in a file dialog or shared by another app. It passes texts to
// text-router.js, which chooses the mode, and files to open-files.js.

import { button, input, onFilePicked } from "./dom.js";
import { loadScripts } from "./downloads.js";
import { MODE_INPUTS, modeNamed } from "./modes.js";
import { FileOpener } from "./open-files.js";
import { Problem } from "./report.js";
import { createTextRouter } from "./text-router.js";

/** @typedef {import("./shell.js").Shell} Shell */

const URL_SCHEME = /^(https?|file|blob|data|content):/i;
const NOTHING_TO_PASTE = "There is no text or picture on the clipboard. Copy a screenshot first.";

/**
 * Whether the clipboard's text is the thing that was copied, and not just a file's name or a picture's
 * address. A spreadsheet's cells, for one, come with a picture of themselves.
 * @param {string} text
 * @param {string} [name] That of the file which came with it.
 */
function isTextContent(text, name = "") {
  const [first] = text.trim().split(/[\r\n]/);
  const isName = name !== "" && (first.endsWith(name) || name.startsWith(`${first}.`));
  return first !== "" && !isName && !URL_SCHEME.test(first);
}

/**
 * The clipboard's text, or else its picture as a File. Call this within the user's tap. Rejects with a
 * Problem.
 */
async function readClipboard() {
  const [item] = await navigator.clipboard.read().catch(() => {
    throw new Problem("The browser did not allow pasting. Use the picture button instead.");
  });
  const text = item?.types.includes("text/plain") ? await (await item.getType("text/plain")).text() : "";
  const type = item?.types.find((each) => each.startsWith("image/"));
  if (type && !isTextContent(text)) return new File([await item.getType(type)], "Pasted picture", { type });
  if (!text.trim()) throw new Problem(NOTHING_TO_PASTE);
  return text;
}

/** The file that another app has shared, if that is why the page was opened. See worker/offline.js. */
export async function receiveSharedFile() {
  if (location.search !== "?shared") return undefined;
  history.replaceState(null, "", location.pathname + location.hash);
  const cache = await caches.open("gridwalk-shared");
  const form = await (await cache.match("share"))?.formData();
  await cache.delete("share");
  const file = form?.get("file");
  return file instanceof File ? file : undefined;
}

/**
 * A function that gives the picture router. Its first call fetches and mounts the scripts for pictures.
 * @param {Shell} shell
 */
function createPicturesLoader(shell) {
  /** @type {Promise<import("../pictures/router.js").PictureRouter> | undefined} */
  let mounted;
  const load = async () => {
    const [page, ...readers] = await Promise.all([
      loadScripts(shell.catalog, "pictures"),
      ...MODE_INPUTS.map(async ({ name, pictureScripts }) => [
        name,
        await loadScripts(shell.catalog, pictureScripts),
      ]),
    ]);
    return page.mount(shell, readers);
  };
  return () => (mounted ??= load());
}

/**
 * Where an event is aimed: a puzzle's own text box; null for any other field, which keeps what is pasted
 * there; or undefined for the rest of the page.
 * @param {Event} event
 */
function textBoxOf({ target }) {
  if (target instanceof HTMLTextAreaElement && MODE_INPUTS.some(({ textBox }) => textBox === target.id))
    return target;
  return /** @type {Element} */ (target).closest?.("input, textarea") ? null : undefined;
}

/**
 * Pass on every file and text that is pasted or dropped anywhere on the page.
 * @param {FileOpener} fileOpener
 * @param {ReturnType<typeof createTextRouter>} textRouter
 */
function listenForPasteAndDrop(fileOpener, textRouter) {
  let draggingOwn = false; // a selection on the page itself
  addEventListener("dragstart", () => (draggingOwn = true));
  addEventListener("dragend", () => (draggingOwn = false));
  /** @param {DragEvent} event */
  const bringsText = (event) =>
    !draggingOwn && event.dataTransfer?.types.includes("text/plain") && textBoxOf(event) !== null;
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files") || bringsText(event)) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    const dropped = [...(event.dataTransfer?.files ?? [])];
    const text = (bringsText(event) && event.dataTransfer?.getData("text/plain")) || "";
    if (dropped.length || text) event.preventDefault();
    if (dropped.length) fileOpener.open(dropped);
    else if (isTextContent(text)) textRouter.paste(text);
  });

  /**
   * Pass on the clipboard's files or its text, unless the text is for an ordinary field.
   * @param {ClipboardEvent} event
   */
  function paste(event) {
    const pasted = [...(event.clipboardData?.files ?? [])];
    const text = event.clipboardData?.getData("text/plain") ?? "";
    const textBox = textBoxOf(event);
    if (pasted.length && !isTextContent(text, pasted[0].name)) {
      event.preventDefault();
      fileOpener.open(pasted);
    } else if (text.trim() && textBox) textRouter.pasteInto(textBox, text, event);
    else if (text.trim() && textBox !== null) textRouter.paste(text);
  }
  addEventListener("paste", paste, { capture: true });
}

/**
 * Listen for pastes and drops, and mount each mode's Paste and file buttons. Returns the function that opens
 * a file.
 * @param {Shell} shell
 * @param {Promise<void>} addressRead Settles once the address has been read, and a mode is on screen.
 */
export function mountPasteAndDrop(shell, addressRead) {
  const { store, report } = shell;
  const textRouter = createTextRouter(shell, addressRead);
  const loadPictures = createPicturesLoader(shell);
  const fileOpener = new FileOpener(shell, textRouter, loadPictures, addressRead);
  /** @param {File} file */
  const openFile = (file) => fileOpener.open([file]);

  listenForPasteAndDrop(fileOpener, textRouter);
  for (const [opener, picker] of MODE_INPUTS.flatMap((each) => each.filePickers))
    onFilePicked(button(opener), input(picker), openFile);
  for (const pasteButton of MODE_INPUTS.map((each) => button(each.pasteButton))) {
    pasteButton.hidden = !navigator.clipboard?.read;
    pasteButton.onclick = report.guard(async () => {
      const content = await readClipboard();
      return content instanceof File ? openFile(content) : textRouter.paste(content);
    });
  }

  // After a reload, the puzzle on screen may be from a picture.
  store.watch(() => {
    const { name, state, revision } = store.current;
    if (revision.identity.origin || modeNamed(name).input?.mayBeFromPicture(state, store.settings))
      report.guard(loadPictures)();
  });
  return openFile;
}
