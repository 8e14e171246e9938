"""Letter boards from pictures: from the paste to words on screen, and a race against tesseract.js.

Gridwalk gets the whole picture, and its time includes the search and the drawing of the page. tesseract.js
gets the same picture. As it cannot find a board, it is also given one that is cut out and set like print:
whole, by rows and by tiles. Only its reading is timed. Its best way has the most boards right.
"""

import base64
import shutil
from pathlib import Path
from statistics import median
from string import ascii_uppercase
from typing import NamedTuple

from PIL import Image, ImageChops, ImageOps
from playwright.sync_api import expect, sync_playwright

from tests.bench.page import STOPWATCH
from tests.bench.tables import ms, table, verdict
from tests.cli.board_drawing import Look, drawn, random_rows
from tests.cli.picture_drawing import Style
from tests.e2e.puzzles import encoded
from tests.e2e.visitor import Visitor
from tools.browsers import chromium_options
from tools.serve import serving
from tools.steps import DIST, WORK_DIR, make_empty_folder, run_if_changed
from tools.steps import run as run_command

NPM_PEERS = ["tesseract.js@7.0.0", "tesseract.js-core@7.0.0", "@tesseract.js-data/eng@1.0.0"]
PEERS = WORK_DIR / "bench/tesseract"
SCREENSHOTS, PHOTOS = 24, 5
SCREEN, PHOTO = (1170, 2532), (3024, 4032)
BOARD_SHARE = 0.85  # of a picture's width
THEMES = [  # ground, tile and ink
    ("#4a6b45", "#eed9a0", "black"),
    ("white", "#e4e4e4", "#222"),
    ("#15171c", "#343a46", "white"),
    ("#1f5fa8", "white", "#14213d"),
]
CAMERA = Style(shade=0.4, blur=1.5, noise=8)
TARGET_MS = {"screenshot": 500, "photo": 1500}
TARGET_RATIO = 2
PEER_TILE = 56  # pixels, which makes capitals about 30 high
PEER_GAP = 5  # pixels between letters
PEER_SETTINGS = {"tessedit_char_whitelist": ascii_uppercase, "user_defined_dpi": "300"}
PASTE = """async (url) => {
  const file = await (await fetch(url)).blob();
  const event = new Event("paste", { bubbles: true, cancelable: true });
  event.clipboardData = new DataTransfer();
  event.clipboardData.items.add(new File([file], "picture", { type: file.type }));
  arm();
  document.body.dispatchEvent(event);
  const refused = new Promise((resolve) => setTimeout(resolve, 20_000, 20_000));
  return Promise.race([lap, refused]);
}"""
PEER_CALL = "async ([name, argument]) => (await import('./tesseract.js'))[name](argument)"


class Sample(NamedTuple):
    rows: list[list[str]]
    board: Image.Image
    picture: Image.Image

    @property
    def letters(self):
        return "".join(map("".join, self.rows))


def sample(seed, size, **look):
    """A board of 4×4 to 6×6 in the middle of a picture."""
    side, (ground, tile, ink) = 4 + seed % 3, THEMES[seed % len(THEMES)]
    rows, pitch = random_rows(side, side, 5000 + seed), round(BOARD_SHARE * size[0] / side)
    board = drawn(rows, Look(pitch=pitch, ground=ground, tile=tile, ink=ink, **look), seed)
    fitted = ImageOps.contain(board, size) if board.width > size[0] else board
    picture = Image.new("RGB", size, ground)
    picture.paste(fitted, ((size[0] - fitted.width) // 2, (size[1] - fitted.height) // 2))
    return Sample(rows, board, picture)


def data_url(image, kind="PNG"):
    return f"data:image/{kind.lower()};base64,{base64.b64encode(encoded(image, kind)).decode()}"


def paste(me, each, kind):
    """The letters that the page reads, and the milliseconds until it shows their words."""
    me.go("#words?game=word-hunt&v=1").settles()
    elapsed = me.page.evaluate(PASTE, data_url(each.picture, kind))
    return "".join(me.letters.input_value().split()), elapsed


def clean_tiles(each):
    """Each row's letters, in black on white, without their tiles' edges."""
    pitch = each.board.width / len(each.rows)

    def tile(row, col):
        box = [round((at + inset) * pitch) for inset in (0.15, 0.85) for at in (col, row)]
        grey = each.board.crop(box).convert("L").resize((PEER_TILE, PEER_TILE), Image.Resampling.BOX)
        ground = Image.new("L", grey.size, grey.getpixel((1, 1)))
        ink = ImageOps.autocontrast(ImageChops.difference(grey, ground))
        left, _, right, _ = ink.getbbox()
        return ImageOps.invert(ink.crop((left, 0, right, PEER_TILE)))

    return [[tile(row, col) for col in range(len(each.rows))] for row in range(len(each.rows))]


def set_close(tiles):
    """Rows of tiles as one picture, spaced like print."""
    width = max(sum(tile.width + PEER_GAP for tile in line) for line in tiles)
    sheet = Image.new("L", (width + PEER_TILE, PEER_TILE * (len(tiles) + 1)), 255)
    for row, line in enumerate(tiles):
        left = PEER_TILE // 2
        for tile in line:
            sheet.paste(tile, (left, row * PEER_TILE + PEER_TILE // 2))
            left += tile.width + PEER_GAP
    return sheet


PEER_WAYS = {  # the mode of page segmentation, and the pieces that a sample is given in
    "the screenshot as a block": ("6", lambda each: [each.picture]),
    "the screenshot as sparse text": ("11", lambda each: [each.picture]),
    "cut out, whole": ("6", lambda each: [set_close(clean_tiles(each))]),
    "cut out, by rows": ("7", lambda each: [set_close([row]) for row in clean_tiles(each)]),
    "cut out, by raw rows": ("13", lambda each: [set_close([row]) for row in clean_tiles(each)]),
    "cut out, by tiles": ("10", lambda each: [set_close([[t]]) for row in clean_tiles(each) for t in row]),
}


def peer_readings(browser, samples):
    """For each way, tesseract.js's letters and milliseconds on each board."""
    install = ["npm", "install", "--silent", "--no-audit", "--ignore-scripts", *NPM_PEERS, "--prefix"]
    run_if_changed(PEERS / "stamp", [*NPM_PEERS], lambda: run_command(*install, make_empty_folder(PEERS)))
    shutil.copy(Path(__file__).with_name("tesseract.js"), PEERS)
    (PEERS / "index.html").write_text("<!doctype html><title>tesseract.js</title>")
    readings = {}
    with serving(PEERS) as url:
        page = browser.new_page()
        page.goto(url)
        for way, (mode, cut) in PEER_WAYS.items():
            page.evaluate(PEER_CALL, ["prepare", PEER_SETTINGS | {"tessedit_pageseg_mode": mode}])
            boards = [list(map(data_url, cut(each))) for each in samples]
            page.evaluate(PEER_CALL, ["read", boards[0]])
            readings[way] = [page.evaluate(PEER_CALL, ["read", pieces]) for pieces in boards]
    return readings


def score(samples, readings):
    """How many boards were read right, and the median time."""
    right = sum(each.letters == letters for each, (letters, _) in zip(samples, readings, strict=True))
    return right, median(time for _, time in readings)


def run(screenshots=SCREENSHOTS, photos=PHOTOS):
    screens = [sample(seed, SCREEN, margin=0) for seed in range(screenshots)]
    shots = [sample(seed, PHOTO, slant=5, camera=CAMERA) for seed in range(photos)]
    expect.set_options(timeout=120_000)
    with serving(DIST) as url, sync_playwright() as playwright:
        browser = playwright.chromium.launch(**chromium_options())
        # The policy would refuse the data URLs that carry the pictures in.
        page = browser.new_page(
            viewport={"width": 390, "height": 844}, service_workers="block", bypass_csp=True
        )
        me = Visitor(page, url).go("#words")
        me.settles()
        page.evaluate(STOPWATCH)
        first = [paste(me, screens[0], "PNG")]
        ours = [paste(me, each, "PNG") for each in screens]
        photographed = [paste(me, each, "JPEG") for each in shots]
        page.close()
        theirs = {way: score(screens, read) for way, read in peer_readings(browser, screens).items()}
    pasted = [
        ("The first screenshot of a visit", screens[:1], first, TARGET_MS["screenshot"]),
        ("A phone's screenshot, 3 MP", screens, ours, TARGET_MS["screenshot"]),
        ("A photo, 12 MP", shots, photographed, TARGET_MS["photo"]),
    ]
    return paste_table(pasted) + "\n" + race_table(len(screens), score(screens, ours), theirs)


def paste_table(pasted):
    rows = []
    for name, samples, readings, target in pasted:
        right, usual = score(samples, readings)
        rows.append(
            [name, f"{right} of {len(samples)}", ms(usual), ms(max(t for _, t in readings)), ms(target)]
        )
    return table(["From the paste to words", "Right", "Median, ms", "Slowest, ms", "Target, ms"], rows)


def race_table(boards, ours, theirs):
    best = max(theirs, key=lambda way: (theirs[way][0], -theirs[way][1]))
    rows = [["Gridwalk, from the paste to words", ours[0], ms(ours[1]), ""]]
    for way, (right, time) in theirs.items():
        name = f"tesseract.js, {way}" + " (its best)" * (way == best)
        rows.append([name, right, ms(time), verdict(time / ours[1], TARGET_RATIO)])
    return table(["On the screenshots", f"Right, of {boards}", "Median, ms", "Gridwalk's lead"], rows)
