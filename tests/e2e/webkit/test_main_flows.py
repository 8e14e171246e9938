"""What matters most, in the engine of Safari and of every browser on an iPhone."""

import io

from PIL import Image

from gridwalk import solve_words
from tests.e2e.puzzles import BOARD, RING, SMALL_LIST, drawing, encoded, serpentine
from tests.e2e.test_pictures import INK


def test_a_board_is_solved_and_survives_a_reload(me):
    summary = f"{solve_words(BOARD).count} words"
    me.go("#words")
    me.type("#letters", BOARD)
    me.sees(summary)
    me.tap("[role=option][aria-label='cat, 1 point']")
    me.until(lambda: me.texts(".tile.walked") == ["C", "A", "T"], "the path of CAT")
    me.address(BOARD)
    me.browser.refresh()
    me.sees(summary)


def test_a_guess_is_kept_over_a_reload(me):
    me.go(f"#words?text={BOARD}&v=1")
    me.sees(r"\d+ words")
    me.tap("#hints")
    me.type("#filter", "cats\n")
    me.sees("1 found")
    me.browser.refresh()
    me.sees("1 found")


def test_a_typed_maze_is_solved_and_saved_as_a_picture(me):
    me.go("#maze")
    me.type("#maze-text", RING)
    me.sees("6 steps")
    picture = Image.open(io.BytesIO(me.download("#save-png"))).convert("RGB")
    middle = picture.crop((picture.width // 2, 0, picture.width // 2 + 1, picture.height))
    assert INK in [colour for _, colour in middle.getcolors()]


def test_a_packed_link_opens_for_someone_else(me):
    text, steps = serpentine(61)
    me.go("#maze")
    me.upload("#maze-file", "maze.txt", text)
    link = me.address("packed=")
    me.run("localStorage.clear()")
    me.leave()
    me.go(link)
    me.sees(f"{steps:,} steps")


def test_a_picture_is_solved_and_survives_a_reload(me):
    me.go("#maze")
    me.upload("#photo-file", "maze.png", encoded(drawing()[0]))
    me.sees("Route found")
    me.address("kept=")
    me.browser.refresh()
    me.sees("Route found")


def test_an_own_list_is_kept_for_next_time(me):
    me.go(f"#words?text={BOARD}&v=1")
    me.upload("#own-file", "mine.txt", SMALL_LIST)
    me.sees("2 words")
    me.address("list=own")
    me.browser.refresh()
    me.until(lambda: me.texts("#word-list .word") == ["cats", "cat"], "the list's two words")
