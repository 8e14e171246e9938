"""A large board and a long list, of which only the parts in view exist."""

from playwright.sync_api import expect

SIDE = 100
ROWS = ["X" * SIDE] * (SIDE - 1) + ["X" * (SIDE - 6) + "BADGER"]
TILE_IN_THE_MIDDLE = """(frame) => {
  const { left, top, width, height } = frame.getBoundingClientRect();
  const tiles = document.querySelector("#tiles").getBoundingClientRect();
  const [x, y, size] = [left + width / 2 + 3, top + height / 2 + 3, tiles.width / 100];
  const place = `row ${Math.ceil((y - tiles.top) / size)}, column ${Math.ceil((x - tiles.left) / size)}`;
  return document.elementFromPoint(x, y).ariaLabel === `X, ${place}`;
}"""


def tile(me, name):
    """The locator of the tile with this accessible name."""
    return me.page.get_by_label(name, exact=True)


def test_tiles_follow_the_chosen_word_the_scrolling_and_the_keys(visit):
    me = visit(f"#words?text={'/'.join(ROWS)}&shortest=6&v=1")
    expect(me[".tile.walked"]).to_have_text(list("BADGER"))
    expect(me[".tile.first"]).to_be_in_viewport()
    assert me.tiles.count() < SIDE**2 / 5

    me["#board-frame"].evaluate("(frame) => frame.scrollTo(700, 1100)")
    me.until(lambda: me["#board-frame"].evaluate(TILE_IN_THE_MIDDLE))
    expect(me[".tile[tabindex='0']"]).to_have_count(1)

    me["#board-frame"].evaluate("(frame) => frame.scrollTo(0, 0)")
    tile(me, "X, row 2, column 1").press("ArrowLeft")
    expect(tile(me, "X, row 1, column 100")).to_be_focused()
    expect(tile(me, "X, row 1, column 100")).to_be_in_viewport()
    me.page.keyboard.press("Enter")
    expect(me["#tile-title"]).to_have_text("Tile in row 1, column 100")


def test_each_answer_begins_at_the_top_of_its_list(visit):
    me = visit("#words?text=streanildepoxmch&v=1", phone=True)
    best = me["#word-0"]
    expect(me["#undo"]).to_be_hidden()
    me.press("Hints")
    me.press("Hints")
    expect(best).to_be_in_viewport(ratio=1)
    me["#word-scroller"].evaluate("(scroller) => scroller.scrollTo(0, 2000)")
    expect(best).to_have_count(0)
    me.press("Clear")
    expect(me["#word-list"]).to_be_hidden()
    me.press("Undo")
    expect(best).to_be_in_viewport(ratio=1)
