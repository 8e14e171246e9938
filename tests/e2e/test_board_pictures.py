"""From a picture of a letter board to its words."""

import json
from itertools import product

import pytest
from PIL import Image, ImageDraw
from playwright.sync_api import expect

from gridwalk import read_board_picture, solve_words
from gridwalk.page.packs import PACKS
from tests.cli import list_drawing
from tests.cli.board_drawing import WORD_HUNT, Look, drawn
from tests.cli.list_drawing import WORDS, grid_with
from tests.e2e.puzzles import BOARD, RING, drawing, encoded
from tests.e2e.test_offline import CONTROLLED, kept_once
from tools.steps import DIST

TEXT = "S T R E\nA N E L\nD E P A\nT M C H"
ROWS = [row.split() for row in TEXT.splitlines()]
COUNT = f"{solve_words(TEXT).count} words"
HAS_INK = """(canvas) => canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.some(
  (value, at, pixels) => at % 4 === 1 && value < 40 && pixels[at + 2] === 255,
)"""
COPY = """async ([bytes, text]) => {
  const parts = { "image/png": new Blob([new Uint8Array(bytes)], { type: "image/png" }) };
  if (text) parts["text/plain"] = new Blob([text], { type: "text/plain" });
  await navigator.clipboard.write([new ClipboardItem(parts)]);
}"""


@pytest.fixture(scope="module")
def screenshot():
    """A PNG of the board ROWS, as a game's screenshot."""
    return encoded(drawn(ROWS, Look(tile="#eed9a0", ground="#4a6b45", chrome=True)))


def fetched(host):
    """The packs that have been served."""
    return {name for name in PACKS if any(path.endswith(f"/{name}.bin") for path in host.served)}


def share(me, picture):
    """Send a picture as the share sheet does, by the form that the manifest describes."""
    target = json.loads((DIST / "manifest.webmanifest").read_bytes())["share_target"]
    me.page.goto("about:blank")
    me.page.set_content(
        f'<form action="{me.url}{target["action"]}" method="{target["method"]}" '
        f'enctype="{target["enctype"]}">'
        f'<input type="file" name="{target["params"]["files"][0]["name"]}"><button>Send</button></form>'
    )
    me.upload("input", "shot.png", picture, "image/png")
    me.press("Send")


def test_a_dropped_screenshot_gives_its_words_as_one_step(visit, host, screenshot):
    me = visit(f"#words?text={BOARD}&v=1")
    me.sees("words")
    assert not fetched(host)
    me.hand_over("drop", "shot.png", screenshot, "image/png")
    me.sees(COUNT)
    expect(me.letters).to_have_value(TEXT)
    expect(me["#source-crop"]).to_be_visible()
    me.press("Undo")
    expect(me.letters).to_have_value(BOARD)
    expect(me["#source"]).to_be_hidden()
    me.press("Redo")
    me.address("text=S\\+T")
    me.page.reload()
    expect(me["#source-crop"]).to_be_visible()
    me.press("Solve as a maze")
    me.press("Not a maze? Read its letters")
    me.sees(COUNT)


def worksheet():
    """A maze whose ends are unclear, above rows of shapes that might be letters."""
    maze = drawing(doors=1)[0]
    sheet = Image.new("RGB", (maze.width, maze.height + 120), "white")
    sheet.paste(maze)
    for row, col in product(range(4), range(6)):
        ImageDraw.Draw(sheet).regular_polygon(
            (30 + 26 * col, maze.height + 20 + 26 * row, 9), 3, fill="black"
        )
    return sheet


def test_each_picture_goes_to_its_solver_and_a_maze_needs_no_networks(visit, host, screenshot):
    me = visit("#maze")
    me.maze.fill(RING)
    me.sees("6 steps")
    assert fetched(host) <= {"maze", "maze-rules"}  # the export, once the answer is shown, needs the second
    host.faults["maze-pictures.bin"] = "missing"
    me.upload("#photo-file", "maze.png", encoded(drawing()[0]), "image/png")
    me.is_told("could not be loaded")
    host.faults.clear()
    me.press("Retry")
    me.sees("Route found")
    expect(me.alert).to_be_hidden()
    assert "networks" not in fetched(host)
    me.upload("#photo-file", "shot.png", screenshot, "image/png")
    me.sees(COUNT)
    me.upload("#picture-file", "maze.png", encoded(drawing("round", doors=1)[0]), "image/png")
    me.sees("Route found")
    me.switch("Words")
    me.upload("#picture-file", "sheet.png", encoded(worksheet()), "image/png")
    me.sees("Tap the goal It could not be found")  # its one likely end is the start


def test_doubtful_tiles_are_marked_and_no_board_offers_a_crop(visit):
    me, image = visit("#words"), drawn(ROWS, Look())
    ImageDraw.Draw(image).ellipse((146, 146, 178, 178), "black")
    me.upload("#picture-file", "blot.png", encoded(image), "image/png")
    expect(me["#source-note"]).to_have_text("Check 1 marked tile")
    me[".doubtful"].click()
    me["#tile-choices button"].first.click()
    expect(me[".doubtful"]).to_have_count(0)
    text = me.letters.input_value()
    me.upload("#picture-file", "blank.png", encoded(Image.new("RGB", (300, 300), "white")), "image/png")
    me.is_told("No letter board")
    expect(me.letters).to_have_value(text)
    me.press("Crop")
    expect(me["#cropper"]).to_be_visible()
    me.press("Close")

    board = drawn(ROWS, Look())
    both = Image.new("RGB", (3 * board.width, board.height), "white")
    both.paste(drawn([row * 2 for row in ROWS[::-1]], Look(pitch=60, margin=0.5)))
    both.paste(board, (2 * board.width, 0))
    me.upload("#picture-file", "two.png", encoded(both), "image/png")
    expect(me.letters).not_to_have_value(text)
    me.settles()
    me.press("Crop the picture")
    expect(me["#cropper"]).to_be_visible()
    x, y, width, height = me["#cropper-picture"].bounding_box().values()
    me.page.mouse.move(x + 0.65 * width, y + 2)
    me.page.mouse.down()
    me.page.mouse.move(x + width, y + height)
    me.page.mouse.up()
    me.press("Read this part")
    expect(me.letters).to_have_value(TEXT)


def test_a_doubtful_tile_has_a_close_up_on_a_phone_and_typing_its_face_confirms_it(visit):
    me, image = visit("#words", phone=True), drawn(ROWS, Look())
    ImageDraw.Draw(image).ellipse((146, 146, 178, 178), "black")
    (doubt,) = (seen := read_board_picture(image)).doubts
    me.upload("#picture-file", "blot.png", encoded(image), "image/png")
    me[".doubtful"].click()
    expect(me["#tile-close-up"]).to_be_in_viewport(ratio=1)
    me.until(lambda: me["#tile-close-up"].evaluate(HAS_INK))
    me["#face"].fill(seen.rows[doubt.cell[0]][doubt.cell[1]].lower())
    me["#face"].press("Enter")
    expect(me[".doubtful"]).to_have_count(0)


def test_a_game_is_known_after_another_or_else_is_a_guess_with_offers(visit):
    me = visit("#words?game=strands&v=1")
    me.upload("#picture-file", "hunt.png", encoded(drawn(ROWS, WORD_HUNT)), "image/png")
    me.sees(f"{solve_words(TEXT, 'word-hunt').count} words")
    expect(me["#game"]).to_have_value("word-hunt")
    expect(me["#game-guess"]).to_be_hidden()
    me.upload("#picture-file", "app.png", encoded(drawn(ROWS, Look(ground="#348", tile="#eee"))), "image/png")
    expect(me["#game-guess"]).to_contain_text("Word Hunt is a guess")
    me.press("Squaredle")
    expect(me["#game"]).to_have_value("squaredle")
    expect(me["#game-guess"]).to_be_hidden()


def test_a_doubtful_entry_is_corrected_beside_its_print_and_undo_brings_the_doubt_back(visit):
    me, sheet = (
        visit("#maze", phone=True),
        list_drawing.worksheet(grid_with(WORDS), [*WORDS[:-1], "Mobster"]),
    )
    me.hand_over("drop", "sheet.png", encoded(sheet), "image/png")
    me.sees("9 words")
    me.press("Check 1 listed word")
    me.until(lambda: me["#entries .close-up"].evaluate(HAS_INK))
    expect(me["#entries input"]).to_have_value("MOBSTER")
    me["#entries input"].fill("lobster")
    me.press("Done")
    me.sees("10 words")
    expect(me["#check-entries"]).to_be_hidden()
    me.press("Undo")
    expect(me["#check-entries"]).to_be_visible()
    me["#listed"].fill("mobster, whale, coral")  # from now on, this box holds the list
    me.sees("2 words 1 of 3 missing")
    me.press("Check 1 listed word")
    me["#entries input"].fill("lobster")
    me.press("Done")
    me.sees("3 words none missing")


def test_a_crop_to_the_grid_keeps_its_list(visit):
    me = visit("#words")
    me.upload(
        "#picture-file", "sheet.png", encoded(list_drawing.worksheet(grid_with(WORDS), WORDS)), "image/png"
    )
    me.sees("10 words")
    me.letters.fill(me.letters.input_value().replace("\nSQUID", ""))
    me.sees("9 words")
    me.press("Crop the picture")
    me.press("Read this part")
    me.sees("10 words")


def test_a_phone_pastes_in_one_tap_and_text_wins_over_its_picture(visit, screenshot):
    me = visit("#words", phone=True)
    me.page.evaluate(COPY, [list(screenshot), "https://example.com/shot.png"])
    me.press("Paste")
    me.sees(COUNT)
    me.page.evaluate(COPY, [list(screenshot), BOARD])
    me.press("Paste")
    expect(me.letters).to_have_value(BOARD)
    me.press("Clear")
    me.page.keyboard.press("ControlOrMeta+V")
    expect(me.letters).to_have_value(BOARD)


def test_a_shared_picture_is_read_and_the_networks_then_work_offline(visit, host, screenshot):
    host.uncached = True
    me = visit("#words", service_workers="allow")
    me.page.evaluate(CONTROLLED)
    share(me, screenshot)
    me.sees(COUNT)
    assert "shared" not in me.page.url
    kept_once(me, lambda urls: any("networks.bin" in url for url in urls))
    me.press("Clear")
    host.down = True
    me.page.reload()
    me.upload("#picture-file", "shot.png", screenshot, "image/png")
    expect(me.letters).to_have_value(TEXT)
