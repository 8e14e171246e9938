// Taking the answer away: as text, as a picture, or on paper.

import { box, button, find, input, make, onPress, penOf, press } from "../app/dom.js";
import { Problem } from "../app/report.js";
import { sharpCellPx } from "./grid.js";
import { fitting, ON_PAPER, Painter } from "./paint.js";
import { extent, missingEnd, NO_ROUTE } from "./scene.js";

/**
 * @typedef {import("./page.js").MazeApp} MazeApp
 * @typedef {import("./scene.js").Scene} Scene
 */

const PREVIEW_SQUARES = 100_000; // a larger maze's text is written only when it is asked for
const SHEET_PX = { least: 2000, most: 8192, mostOnPhones: 3900 }; // a side, without its margins
const SHEET_DOTS = 900; // along the longer side, so that lines and marks look as they do on a screen
const MARGIN_DOTS = { plain: 12, withRules: 20 };
const SAFE_AREA = 4096 ** 2; // the most that a canvas holds on an older iPhone

/**
 * Whether this device can draw on a canvas of a size. One that cannot gives no pen, or one that does nothing.
 * @param {{ width: number, height: number }} size
 */
function canHold(size) {
  if (size.width * size.height <= SAFE_AREA) return true;
  const trial = make("canvas", size);
  const pen = trial.getContext("2d");
  pen?.fillRect(0, 0, 1, 1);
  const drew = Boolean(pen?.getImageData(0, 0, 1, 1).data[3]);
  trial.width = 0;
  return drew;
}

/**
 * A sheet on which every square has a pixel, as far as its longest side allows.
 * @param {Scene} scene
 * @param {number} mostPx
 */
function sheetFor(scene, mostPx) {
  const size = extent(scene);
  const longest = Math.max(...size);
  const ideal = Math.max(scene.grid ? sharpCellPx(scene.grid) : 1, Math.ceil(SHEET_PX.least / longest));
  const zoom = Math.min(ideal, mostPx / longest);
  const dot = Math.max(1, (longest * zoom) / SHEET_DOTS);
  const margin = Math.ceil(
    Math.max(MARGIN_DOTS[scene.rules ? "withRules" : "plain"] * dot, scene.picture ? 0 : zoom / 8),
  );
  const [width, height] = size.map((side) => Math.ceil(side * zoom) + 2 * margin);
  return { size: { width, height }, margin, dot };
}

/**
 * Paint the whole maze, black on white.
 * @param {HTMLCanvasElement} sheet
 * @param {Scene} shown
 */
function paintSheet(sheet, shown) {
  const picture = shown.picture && { ...shown.picture, showWalls: false };
  const scene = { ...shown, picture, ...(input("with-route").checked ? {} : NO_ROUTE) };
  const best = sheetFor(scene, SHEET_PX.most);
  const { size, margin, dot } = canHold(best.size) ? best : sheetFor(scene, SHEET_PX.mostOnPhones);
  Object.assign(sheet, size);
  new Painter(sheet).paint(scene, fitting(scene, sheet, margin), ON_PAPER, dot);
  const pen = penOf(sheet);
  pen.globalCompositeOperation = "destination-over";
  pen.fillStyle = ON_PAPER.floor;
  pen.fillRect(0, 0, sheet.width, sheet.height);
}

/**
 * A canvas as the bytes of a PNG. With `toBlob`, Chromium waits for idle time, which can be seconds in coming.
 * @param {HTMLCanvasElement} sheet
 */
function pngOf(sheet) {
  const binary = atob(sheet.toDataURL().split(",")[1]);
  if (!binary) throw new Problem("This device cannot make so large a picture.");
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

/** @param {MazeApp} app */
function mountPictures({ puzzle, python, answers, viewer, files }) {
  const paper = find("sheet", HTMLCanvasElement);

  async function asPng() {
    await answers.settled;
    if (!viewer.scene) return null;
    const sheet = make("canvas");
    paintSheet(sheet, viewer.scene);
    return pngOf(sheet);
  }

  const asSvg = () => python.about("export", { form: input("with-route").checked ? "svg" : "bare svg" });
  button("save-png").onclick = () => files.download("maze.png", asPng());
  button("save-svg").onclick = () => files.download("maze.svg", asSvg());
  button("print").onclick = () => answers.settled.then(() => print());
  addEventListener("beforeprint", () => puzzle.active && viewer.scene && paintSheet(paper, viewer.scene));
  answers.watch(() => {
    button("save-svg").hidden = viewer.scene?.drawn === true;
    Object.assign(paper, { width: 1, height: 1, hidden: !viewer.scene });
  });
}

/** @param {MazeApp} app */
function mountTexts({ python, answers, report, files }) {
  const panel = find("take", HTMLDetailsElement);
  let wanted = "text";
  /** The wanted form, or the nearest that this maze has. */
  let form = wanted;

  const preview = report.guard(async () => {
    const { state, answer } = answers.latest ?? {};
    if (!answer?.scene.grid || !answers.fresh) return;
    const { grid, drawn } = answer.scene;
    const forms = ["text", "directions", "coordinates"].slice(drawn ? 2 : state?.picture ? 1 : 0);
    for (const each of box("forms").querySelectorAll("button")) each.hidden = !forms.includes(each.value);
    form = forms.includes(wanted) ? wanted : forms[0];
    press(box("forms"), form);
    if (!panel.open) return;
    const large = grid.squares.length > PREVIEW_SQUARES && !drawn;
    const text = large
      ? "This is too long to show here. Copy or download it."
      : await python.about("export", { form }, "preview");
    if (text === null) return;
    box("route-text").className = large || form !== "text" ? "prose" : "";
    box("route-text").textContent = text.trim()
      ? text
      : answer.steps === 0
        ? "The start is on the goal: no steps are needed."
        : "There is no route.";
  });

  answers.watch(({ state, answer }) => {
    panel.hidden = !answer || (state.picture !== null && missingEnd(answer.scene) !== "");
    requestAnimationFrame(() => setTimeout(preview)); // the drawing comes first
  });
  panel.ontoggle = () => preview();
  onPress(box("forms"), (value) => {
    wanted = value;
    preview();
  });
  button("route-copy").onclick = () => files.copy(python.about("export", { form }));
  button("route-download").onclick = () =>
    files.download(`maze-${form}.txt`, python.about("export", { form }));
}

/** @param {MazeApp} app */
export function mountTake(app) {
  mountPictures(app);
  mountTexts(app);
}
