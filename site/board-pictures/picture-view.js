// Beside a board that was read from a picture: shows that part of the picture, marks the tiles that may be misread, and
// offers their other likely faces in the tile editor.

import { box, button, context2d, find, make } from "../app/dom.js";
import { counted } from "../app/format.js";
import { hasOtherPages } from "../app/picture.js";
import { scaledCopy } from "../pictures/decoder.js";
import { mountPager } from "../pictures/pager.js";
import { isCorrectionOf } from "./pictured-pages.js";

/**
 * @typedef {import("./pictured-pages.js").PicturedPage} PicturedPage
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
 * @param {PicturedPage} pictured
 * @param {Doubt[]} remaining The doubts that the user has not settled.
 */
function adviceOn({ board }, remaining) {
  if (!board) return "No board was found on this page";
  if (remaining.length) return `Check ${counted(remaining.length, "marked tile")}`;
  return board.sure || board.doubts.length ? "" : "Check that nothing is missing";
}

/**
 * A function that draws a board's part of its picture, or with no board all of it, as a thumbnail, unless that is drawn already.
 * @param {PictureApp} app
 */
function createThumbnailPainter({ files, report }) {
  const canvas = find("source-crop", HTMLCanvasElement);
  /** What is drawn: the board, or the picture if it has none. @type {object | undefined} */
  let painted;
  return report.guard(async (/** @type {PicturedPage} */ { picture, board }) => {
    const subject = board ?? picture;
    if (subject === painted) return;
    painted = subject;
    context2d(canvas).reset();
    const { bitmap } = await scaledCopy(
      (await files.decode(picture)).bitmap,
      MAX_THUMBNAIL_PIXELS,
      board?.place,
    );
    if (subject !== painted) return;
    Object.assign(canvas, { width: bitmap.width, height: bitmap.height });
    context2d(canvas).drawImage(bitmap, 0, 0);
  });
}

/**
 * Show the picture and the doubtful tiles of each board that came from one.
 * @param {PictureApp} app
 * @param {ReturnType<typeof import("../words/page.js").mount>} views
 * @param {import("./pictured-pages.js").PicturedPages} picturedPages
 * @param {(picture: PicturedPage["picture"], marked?: import("../pictures/decoder.js").Box) => unknown} askForCrop
 */
export function mountPictureView(app, { answers, board, tileEditor }, picturedPages, askForCrop) {
  const { store, report, router } = app;
  const showPager = mountPager(app, "words");
  const paintThumbnail = createThumbnailPainter(app);
  /** The page that the puzzle was read from, if any. @type {PicturedPage | undefined} */
  let source;

  /**
   * The page to show, and its doubts about tiles neither changed nor confirmed since. A lone picture goes once the
   * user has typed another board, while a document's page stays.
   */
  function current() {
    const signature = answers.latest?.answer?.signature ?? [];
    const read = source?.board && isCorrectionOf(signature, source.board) ? source.board : undefined;
    const remaining = read?.doubts.filter(
      ({ index }) => signature[index] === read.signature[index] && !source?.checked.includes(index),
    );
    const pictured = read || (source && hasOtherPages(source.picture)) ? source : undefined;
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
    button("source-open").onclick = () => askForCrop(pictured.picture, pictured.board?.place);
    button("as-maze").onclick = report.guard(() => router.openIn("maze", pictured.picture));
    paintThumbnail(pictured);
  }

  /** Look up the page that the puzzle was read from, and show it. */
  async function findSource() {
    const { origin } = store.words.revision.identity;
    const found = origin && (await picturedPages.get(origin));
    if (origin !== store.words.revision.identity.origin || found === source) return;
    source = found;
    render();
  }

  /** Show the latest answer's doubts, and its picture if that is one which version 1 stored. */
  async function onAnswer() {
    render();
    const signature = answers.fresh && answers.latest?.answer?.signature;
    if (signature && (await picturedPages.adoptVersion1(signature))) findSource();
  }

  /**
   * Note that the user has confirmed a doubtful tile's face.
   * @param {PicturedPage} pictured
   * @param {number} index
   */
  const confirmTile = (pictured, index) =>
    picturedPages.put({ ...pictured, checked: [...pictured.checked, index] });

  tileEditor.onOpen((index) => {
    const { pictured, remaining } = current();
    const doubt = remaining.find((each) => each.index === index);
    box("tile-doubt").hidden = !doubt;
    if (!pictured || !doubt) return;
    const [asRead] = doubt.choices;
    const buttons = doubt.choices.map((choice) => {
      const onclick = () => {
        if (choice.face === asRead.face) confirmTile(pictured, index);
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
  answers.watch(onAnswer);
  store.words.watch(findSource);
  picturedPages.onChange(findSource);
  onAnswer();
}
