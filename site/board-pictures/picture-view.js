// Beside a board that was read from a picture: shows that part of the picture, marks the tiles that may be misread, and
// offers their other likely faces in the tile editor, under a close-up. Doubtful entries of a list get a button.

import { box, button, context2d, find, input, make } from "../app/dom.js";
import { counted } from "../app/format.js";
import { hasOtherPages } from "../app/picture.js";
import { mountPager } from "../pictures/pager.js";
import { changesForGame } from "../words/state.js";
import { drawPart, withMargin } from "./close-ups.js";
import { mountEntryChecker, openEntryDoubts } from "./entry-checker.js";
import { isCorrectionOf } from "./pictured-pages.js";

/**
 * @typedef {import("./pictured-pages.js").PicturedPage} PicturedPage
 * @typedef {import("./page.js").Doubt} Doubt
 * @typedef {import("../pictures/page.js").PictureApp} PictureApp
 */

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
  return board.sure || board.doubts.length || board.entryDoubts?.length
    ? ""
    : "Check that nothing is missing";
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
    const { bitmap } = await files.decode(picture);
    await drawPart(canvas, bitmap, { box: board?.place, turns: board?.turns }, () => subject === painted);
  });
}

/**
 * Add a canvas to the tile editor, and return a function that shows a tile's part of its picture there, or with no
 * page hides it.
 * @param {PictureApp} app
 */
function createTilePainter({ files, report }) {
  const canvas = make("canvas", { id: "tile-close-up", className: "close-up", role: "img", hidden: true });
  canvas.ariaLabel = "The tile in the picture";
  box("tile-doubt").before(canvas);
  /** @type {import("../pictures/decoder.js").Box | undefined} */
  let wanted;
  return report.guard(
    async (/** @type {PicturedPage | undefined} */ pictured, /** @type {number} */ index) => {
      const framed = pictured?.board?.places?.[index];
      wanted = framed;
      canvas.hidden = !framed;
      context2d(canvas).reset();
      if (!pictured || !framed) return;
      const { bitmap } = await files.decode(pictured.picture);
      const part = { box: withMargin(framed, bitmap), turns: pictured.board?.turns, framed };
      await drawPart(canvas, bitmap, part, () => framed === wanted);
    },
  );
}

/**
 * Add a place above the answer, and return a function that says there that a board's game is a guess and offers the
 * others, until the user has chosen.
 * @param {PictureApp} app
 */
function createGameOffers({ store, catalog }) {
  const place = make("div", {
    id: "game-guess",
    className: "row wrap",
    role: "group",
    ariaLabel: "Other games",
  });
  box("words-reading").prepend(place);
  return (/** @type {PicturedPage["board"] | undefined} */ board) => {
    const { game, gameBy } = store.words.state;
    const others = (board?.game === game && gameBy !== "user" && board.otherGames) || [];
    const buttons = others.map((other) =>
      make("button", { onclick: () => store.words.edit(changesForGame(other)) }, catalog.games[other].title),
    );
    place.hidden = !others.length;
    place.replaceChildren(
      make("span", {}, `${catalog.games[game].title} is a guess. It may be:`),
      ...buttons,
    );
  };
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
  const paintTile = createTilePainter(app);
  const offerGames = createGameOffers(app);
  const checkEntries = mountEntryChecker(app, picturedPages);
  const entriesButton = make("button", { id: "check-entries", hidden: true });
  box("source-note").after(entriesButton);
  /** What to do with a face that is typed in the tile editor. @type {(face: string) => void} */
  let onTyped = () => {};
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
    return { pictured, remaining: remaining ?? [], isAsRead: Boolean(read) };
  }

  /** Bring the thumbnail, its buttons and the marks on the tiles up to date. */
  function render() {
    const { pictured, remaining, isAsRead } = current();
    box("source").hidden = !pictured;
    showPager(pictured?.picture);
    board.drawDoubts(remaining.map(({ index }) => index));
    offerGames(isAsRead ? pictured?.board : undefined);
    if (!pictured) return;
    box("source-note").textContent = adviceOn(pictured, remaining);
    const entries = isAsRead ? openEntryDoubts(pictured, store.words.state).length : 0;
    const textContent = `Check ${counted(entries, "listed word")}`;
    Object.assign(entriesButton, { textContent, hidden: !entries, onclick: () => checkEntries(pictured) });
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
    const { pictured, remaining, isAsRead } = current();
    paintTile(isAsRead ? pictured : undefined, index);
    onTyped = () => {};
    const doubt = remaining.find((each) => each.index === index);
    box("tile-doubt").hidden = !doubt;
    if (!pictured || !doubt) return;
    const [asRead] = doubt.choices;
    onTyped = (face) => face.toUpperCase() === asRead.face.toUpperCase() && confirmTile(pictured, index);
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
  box("tile-form").addEventListener("submit", () => onTyped(input("face").value.trim()));
  answers.watch(onAnswer);
  store.words.watch(findSource);
  picturedPages.onChange(findSource);
  onAnswer();
}
