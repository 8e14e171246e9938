"""Where an iPhone is stricter than other browsers."""

import io
from urllib.parse import quote

from PIL import Image

from gridwalk import solve_words
from tests.e2e.puzzles import BOARD, RING, SMALL_LIST, drawing, encoded
from tests.e2e.test_formats import DECODE, oriented_files

SLOW_WORKER = "workerDelayMs = 1500"
ZOOM_FREE_PX = 16  # iOS zooms in on a field with smaller text
FIELD_SIZES = """
  const typed = "input:not([type=checkbox], [type=radio], [type=range], [type=file])";
  const fields = document.querySelectorAll(`textarea, select, ${typed}`);
  const size = (field) => parseFloat(getComputedStyle(field).fontSize);
  return [...fields].map((field) => [field.id || field.name, size(field)]);
"""


def test_words_are_copied_after_slow_work(me):
    me.go(f"#words?text={BOARD}&v=1")
    me.sees(r"\d+ words")
    me.run(SLOW_WORKER)
    me.tap("#save-open")
    me.tap("#words-copy")
    assert me.clipboard().split() == [found.word for found in solve_words(BOARD).words]


def test_a_route_is_copied_after_slow_work(me):
    me.go(f"#maze?text={quote(RING)}&v=1")
    me.sees("6 steps")
    shown = me.until(lambda: me.texts("#route-text")[0], "the route as text")
    me.run(SLOW_WORKER)
    me.tap("#route-copy")
    assert me.clipboard() == shown


def test_a_link_is_copied(me):
    me.go("#words")
    me.type("#letters", BOARD)
    me.tap("#share")
    assert me.clipboard() == f"{me.url}#words?text={BOARD}&v=1"


def test_a_24_megapixel_photo_is_solved_and_saved(me):
    photo = Image.new("L", (5712, 4284), "white")
    photo.paste(drawing()[0].convert("L").resize((4000, 4000), Image.Resampling.BILINEAR), (800, 140))
    me.go("#maze")
    me.upload("#photo-file", "photo.jpg", encoded(photo, "JPEG"))
    me.sees("Route found")
    saved = Image.open(io.BytesIO(me.download("#save-png")))
    assert saved.convert("L").getextrema() == (0, 255)


def test_a_large_maze_is_saved_as_a_picture(me):
    side = 1030  # rooms, which need four pixels each
    walls, rooms = "+-" * side + "+", "|" + " " * (2 * side - 1) + "|"
    rows = [walls, "|S E" + rooms[4:], *["+ " * side + "+", rooms] * (side - 1), walls]
    me.go("#maze")
    me.upload("#maze-file", "maze.txt", "\n".join(rows))
    me.sees("1 step")
    saved = Image.open(io.BytesIO(me.download("#save-png")))
    assert saved.width > 2 * side
    assert saved.convert("L").getextrema() == (0, 255)


def test_fields_do_not_make_the_page_zoom(me):
    me.go(f"#maze?text={quote(RING)}&v=1")
    me.sees("6 steps")
    for screen in ((470, 844), (932, 430)):  # the window goes little narrower
        me.resize(*screen)
        sizes = dict(me.run(FIELD_SIZES))
        assert {"letters", "maze-text"} <= sizes.keys()
        assert {field: size for field, size in sizes.items() if size < ZOOM_FREE_PX} == {}


def test_storage_is_asked_to_persist_once_it_holds_the_only_copy_of_something(me):
    me.go(f"#words?text={BOARD}&v=1")
    me.sees(r"\d+ words")
    assert not me.run("return observed.askedToPersist")
    me.upload("#own-file", "mine.txt", SMALL_LIST)
    me.until(lambda: me.run("return observed.askedToPersist"), "a request to persist")


def test_every_orientation_is_obeyed_once_in_every_format(me):
    me.go("#maze")
    for file, upright in oriented_files():
        assert me.run(f"return ({DECODE})(arguments[0])", file) == upright, file[0]
