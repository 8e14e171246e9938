"""Remakes the manual's pictures, by using the built site in Chromium.

Every puzzle in them is a file in docs/examples/ or is made here from a seed, so none belongs to anyone else.
"""

import io
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlencode

import pypdfium2
from PIL import Image, ImageDraw, ImageFont
from playwright.sync_api import Browser, Page, ViewportSize, expect, sync_playwright

from tools.browsers import light_chromium_options
from tools.serve import serving
from tools.steps import DIST, ROOT

EXAMPLES = ROOT / "docs/examples"
IMAGES = ROOT / "docs/images"
DESKTOP = ViewportSize(width=1040, height=680)
PHONE = ViewportSize(width=390, height=760)
SCALE = 1.5  # pixels of a picture for each of the page's
ANIMATION_MS = 1500  # long enough for a route to be drawn
MARGIN_COLOUR = "#d8cfba"
KEYS_AND_DOORS = """\
###############
#S..#..b#.....#
#.#.#.###.###.#
#.#...A...#.B.#
#.###.#####.###
#..a#.#.....#E#
###.#.#.#####.#
#.....#.......#
###############
"""


def example(name: str) -> str:
    """The text of a file in docs/examples/."""
    return (EXAMPLES / name).read_text("utf-8").strip()


def gridwalk(*args: str | Path) -> None:
    """Run the command from the source tree, and drop what it prints on standard output."""
    command: list[str | Path] = [sys.executable, "-m", "gridwalk", *args]
    subprocess.run(command, cwd=ROOT / "py", check=True, stdout=subprocess.DEVNULL)


def draw_game_screen(file: Path) -> None:
    """Save the example board as a game on a phone might show it: wooden tiles on green."""
    screen = Image.new("RGB", (480, 640), "#475e45")
    pen, font = ImageDraw.Draw(screen), ImageFont.load_default(64)
    for row, line in enumerate(example("board.txt").splitlines()):
        for col, letter in enumerate(line.split()):
            x, y = 90 + 100 * col, 170 + 100 * row
            pen.rounded_rectangle((x - 45, y - 45, x + 45, y + 45), 10, "#f5c880")
            pen.text((x, y), letter, "black", font, "mm")
    screen.quantize(32).save(file, optimize=True)


def draw_worksheet(file: Path) -> None:
    """Save a made maze as a small scan that lies a little askew."""
    with TemporaryDirectory() as folder:
        sheet = Path(folder) / "sheet.png"
        gridwalk("make", "maze", "--grid=round", "--level=2", "--seed=7", "--no-key", "--out", sheet)
        with Image.open(sheet) as page:
            scan = page.convert("L").rotate(2, Image.Resampling.BICUBIC, fillcolor=255).reduce(4)
    scan.quantize(16).save(file, optimize=True)


def side_by_side(*pictures: Image.Image, height: int) -> Image.Image:
    """The pictures in a row, scaled to one height, with a margin round each."""
    margin = height // 50
    scaled = [
        one.resize((one.width * height // one.height, height), Image.Resampling.LANCZOS) for one in pictures
    ]
    width = sum(one.width + margin for one in scaled) + margin
    row, left = Image.new("RGB", (width, height + 2 * margin), MARGIN_COLOUR), margin
    for one in scaled:
        row.paste(one, (left, margin))
        left += one.width + margin
    return row


def made_sheets() -> Image.Image:
    """Three sheets as they are printed: a maze in a heart, a word search, and its key."""
    with TemporaryDirectory() as name:
        folder = Path(name)
        gridwalk("make", "maze", "--shape=heart", "--level=2", "--seed=7", "--out", folder / "maze.png")
        words = EXAMPLES / "animals.txt"
        gridwalk(
            "make", "word-search", words, "--message=well done", "--seed=7", "--out", folder / "words.png"
        )
        pages = [
            Image.open(folder / f"{page}.png").convert("RGB") for page in ("maze", "words", "words-page-2")
        ]
    return side_by_side(*pages, height=700)


def answer_key() -> Image.Image:
    """The pages of the key that Gridwalk draws for a PDF of three mazes."""
    with TemporaryDirectory() as name:
        book, key = Path(name) / "book.pdf", Path(name) / "key.pdf"
        gridwalk("make", "maze", "--count=3", "--level=1-3", "--seed=7", "--no-key", "--out", book)
        gridwalk("solve", book, "--out", key)
        pages = [page.render(scale=2).to_pil() for page in pypdfium2.PdfDocument(key.read_bytes())]
    return side_by_side(*pages, height=700)


class Camera:
    """Opens the site as a new visitor for each picture."""

    def __init__(self, browser: Browser, address: str) -> None:
        """Use this browser, and the site at this address."""
        self.browser, self.address = browser, address

    @contextmanager
    def visit(self, mode: str, screen: ViewportSize = DESKTOP, **fields: str) -> Iterator[Page]:
        """A tab that has followed a link to a mode with these fields. A phone has the dark theme."""
        is_phone = screen == PHONE
        with self.browser.new_context(
            viewport=screen,
            device_scale_factor=SCALE,
            color_scheme="dark" if is_phone else "light",
            has_touch=is_phone,
            service_workers="block",
        ) as context:
            page = context.new_page()
            page.goto(f"{self.address}#{mode}?{urlencode(fields | {'v': '1'})}")
            yield page

    def of_link(self, mode: str, status: str, screen: ViewportSize = DESKTOP, **fields: str) -> Image.Image:
        """A screenshot of a link, once the status line holds `status`."""
        with self.visit(mode, screen, **fields) as page:
            return screenshot(page, status)

    def of_file(self, mode: str, status: str, button: str, file: Path) -> Image.Image:
        """A screenshot of a file that was opened with a button, once the status line holds `status`."""
        with self.visit(mode) as page:
            with page.expect_file_chooser() as chooser:
                page.get_by_role("button", name=button, exact=True).click()
            chooser.value.set_files(file)
            return screenshot(page, status)

    def of_distances(self) -> Image.Image:
        """A screenshot of a maze with each cell's distance from the start."""
        with self.visit("maze", text=example("maze.txt")) as page:
            page.get_by_text("Distances", exact=True).click()
            return screenshot(page, "steps")

    def of_options(self) -> Image.Image:
        """A screenshot of the options of Words, with the French list chosen."""
        with self.visit("words", list="fr", text="".join(example("board.txt").split())) as page:
            expect(page.get_by_role("status")).to_contain_text("French")
            page.get_by_role("button", name="Options").click()
            page.wait_for_timeout(ANIMATION_MS)
            return capture(page)

    def of_route_check(self) -> Image.Image:
        """A screenshot of a route that runs into a wall."""
        with self.visit("maze", text=example("maze.txt")) as page:
            page.get_by_text("Check a route", exact=True).click()
            page.get_by_role("textbox", name="Your route").fill("RRDDRRD")
            expect(page.locator("#check-verdict")).to_contain_text("Not legal")
            return screenshot(page, "steps")


def screenshot(page: Page, status: str) -> Image.Image:
    """The tab as it looks once its status line holds `status`, and all has come to rest."""
    expect(page.get_by_role("status")).to_contain_text(status)
    page.mouse.move(0, 0)
    page.wait_for_timeout(ANIMATION_MS)
    return capture(page)


def capture(page: Page) -> Image.Image:
    """The tab as it looks now."""
    return Image.open(io.BytesIO(page.screenshot(animations="disabled"))).convert("RGB")


def pictures(camera: Camera) -> Iterator[tuple[str, Image.Image]]:
    """Each picture of the manual, with its name."""
    board = {"game": "word-hunt", "text": "".join(example("board.txt").split())}
    heart = {"seed": "7", "paper": "a4", "shape": "heart", "level": "2"}
    yield "sheets", made_sheets()
    yield "answer-key", answer_key()
    yield "make", camera.of_link("make", "maze", DESKTOP, **heart)
    yield "words", camera.of_link("words", "368 words", DESKTOP, **board)
    yield "word-search", camera.of_link("words", "missing", game="word-search", text=example("farm.txt"))
    yield (
        "strands",
        camera.of_link(
            "words", "8 words", game="strands", count="8", gameBy="user", text=example("strands.txt")
        ),
    )
    yield "maze", camera.of_link("maze", "15 steps", text=example("maze.txt"))
    yield "maze-rules", camera.of_link("maze", "steps", text=KEYS_AND_DOORS)
    yield "distances", camera.of_distances()
    yield "options", camera.of_options()
    yield "route-check", camera.of_route_check()
    yield "board-picture", camera.of_file("words", "368 words", "Read a picture", EXAMPLES / "screenshot.png")
    scan = camera.of_file("maze", "Route found", "Open", EXAMPLES / "worksheet.png")
    yield "maze-picture", scan
    phones = (
        camera.of_link("words", "368 words", PHONE, **board),
        camera.of_link("make", "maze", PHONE, **heart),
    )
    yield "overview", side_by_side(scan, *phones, height=900)


def main() -> None:
    """Write the two example pictures, and then every picture in docs/images/."""
    draw_game_screen(EXAMPLES / "screenshot.png")
    draw_worksheet(EXAMPLES / "worksheet.png")
    expect.set_options(timeout=60_000)
    with (
        serving(DIST) as address,
        sync_playwright() as playwright,
        playwright.chromium.launch(**light_chromium_options()) as browser,
    ):
        for name, picture in pictures(Camera(browser, address)):
            file = IMAGES / f"{name}.webp"
            picture.save(file, quality=80, method=6)
            print(f"Saved {file.relative_to(ROOT)}: {file.stat().st_size // 1000} kB", flush=True)


if __name__ == "__main__":
    main()
