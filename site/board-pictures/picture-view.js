// Beside a board that was read from a picture: shows that part of the picture, marks the tiles that may be misread, and
// offers their other likely faces in the tile editor.

import { box, button, context2d, find, make } from "../app/dom.js";
import { counted } from "../app/format.js";
import { scaledCopy } from "../pictures/decoder.js";
import { mountPager } from "../pictures/pager.js";

/**
 * @typedef {import("./history.js").PicturedBoard} PicturedBoard
 * @typedef {import("./page.js").Doubt} Doubt
 * @typedef {import("../pictures/page.js").PictureApp} PictureApp
 */

const MAX_THUMBNAIL_PIXELS = 400_000;

/**
 * The label of the button for one likely reading of a tile, such as "T 2W worth 3".
 * @param {import("./page.js").TileChoice} choice
 */
const choiceLabel = ({ face, bonus, value }) =>
  [face === "." ? "Hole" : face, bonus, value && `worth ${value}`].filter(Boolean).join(" ");

/**
 * A sentence on what the user should check in a board, or "".
 * @param {PicturedBoard} pictured
 * @param {Doubt[]} remaining The doubts that the user has not settled.
 */
function adviceOn({ sure, doubts }, remaining) {
  if (remaining.length) return `Check ${counted(remaining.length, "marked tile")}`;
  return sure || doubts.length ? "" : "Check that nothing is missing";
}

/**
 * A function that draws a board's part of its picture as a thumbnail, unless that is drawn already.
 * @param {PictureApp} app
 */
function createThumbnailPainter({ files, report }) {
  const canvas = find("source-crop", HTMLCanvasElement);
  /** @type {PicturedBoard["place"] | undefined} */
  let painted;
  return report.guard(async (/** @type {PicturedBoard} */ { picture, place }) => {
    if (place === painted) return;
    painted = place;
    context2d(canvas).reset();
    const { bitmap } = await scaledCopy((await files.decode(picture)).bitmap, MAX_THUMBNAIL_PIXELS, place);
    if (place !== painted) return;
    Object.assign(canvas, { width: bitmap.width, height: bitmap.height });
    context2d(canvas).drawImage(bitmap, 0, 0);
  });
}

/**
 * Show the picture and the doubtful tiles of each board that came from one.
 * @param {PictureApp} app
 * @param {ReturnType<typeof import("../words/page.js").mount>} views
 * @param {import("./history.js").PicturedBoards} picturedBoards
 * @param {(picture: PicturedBoard["picture"], marked: PicturedBoard["place"]) => unknown} askForCrop
 */
export function mountPictureView(app, { answers, board, tileEditor }, picturedBoards, askForCrop) {
  const { report, router } = app;
  const showPager = mountPager(app, "words");
  const paintThumbnail = createThumbnailPainter(app);

  /** The record of the board on show, if it has one, and its doubts about tiles neither changed nor confirmed since. */
  function current() {
    const signature = answers.latest?.answer?.signature ?? [];
    const pictured = picturedBoards.matching(signature);
    const remaining = pictured?.doubts.filter(
      ({ index }) => signature[index] === pictured.signature[index] && !pictured.checked.includes(index),
    );
    return { pictured, remaining: remaining ?? [] };
  }

  /** Bring the thumbnail, its buttons and the marks on the tiles up to date. */
  function render() {
    const { pictured, remaining } = current();
    box("source").hidden = !pictured;
    showPager(pictured?.picture);
    board.drawDoubts(remaining.map(({ index }) => index));
    if (!pictured) return;
    box("source-note").textContent = adviceOn(pictured, remaining);
    button("source-open").onclick = () => askForCrop(pictured.picture, pictured.place);
    button("as-maze").onclick = report.guard(() => router.openIn("maze", pictured.picture));
    paintThumbnail(pictured);
  }

  tileEditor.onOpen((index) => {
    const { pictured, remaining } = current();
    const doubt = remaining.find((each) => each.index === index);
    box("tile-doubt").hidden = !doubt;
    if (!pictured || !doubt) return;
    const [asRead] = doubt.choices;
    const buttons = doubt.choices.map((choice) => {
      const onclick = () => {
        if (choice.face === asRead.face) picturedBoards.confirmTile(pictured, index);
        tileEditor.apply(choice === asRead ? {} : choice);
      };
      return make(
        "button",
        { type: "button", onclick },
        (choice === asRead ? "Keep " : "") + choiceLabel(choice),
      );
    });
    box("tile-choices").replaceChildren(...buttons);
  });
  answers.watch(render);
  picturedBoards.onChange(render);
  render();
}
