"""A picture of several mazes, and the points to tap where a maze's ends are unclear."""

import io

from PIL import Image, ImageDraw
from playwright.sync_api import expect

from tests.e2e.puzzles import drawing
from tests.e2e.test_pictures import INK, show
from tests.unit.picture_mazes import middle


def test_each_maze_is_solved_and_an_end_chooses_its_maze(visit):
    me, (image, made) = visit("#maze", phone=True), drawing()
    sheet = Image.new("RGB", (2 * image.width, image.height), "white")
    for left in (0, image.width):
        sheet.paste(image, (left, 0))
    show(me, sheet)
    me.sees("2 mazes all solved")
    saved = Image.open(io.BytesIO(me.download("PNG"))).convert("RGB")
    for left in (0, saved.width // 2):
        half = saved.crop((left, 0, left + saved.width // 2, saved.height))
        assert INK in {colour for _, colour in half.getcolors(half.width * half.height)}
    chosen = me["#overview [aria-pressed=true]"]
    x, y = middle(made.rooms[made.route[3]])
    me.press("Start")
    me.tap(image.width + x, y)
    expect(chosen).to_have_text("2: Solved")
    me.press("1: Solved")
    expect(chosen).to_have_text("1: Solved")
    me.press("Undo")
    expect(chosen).to_have_text("2: Solved")


def test_the_likely_ends_are_buttons(visit):
    me, (image, made) = visit("#maze"), drawing(doors=0)
    for place in (0, len(made.route) // 2, -1):
        ImageDraw.Draw(image).circle(middle(made.rooms[made.route[place]]), 6, "blue")
    show(me, image)
    me.sees("(Tap the|Route found)")
    points = me.page.get_by_role("group", name="Likely ends")
    for end in ("Start", "Goal"):
        me.press(end)
        points.get_by_role("button", name=f"Put the {end.lower()} at point").last.press("Enter")
        expect(me["#reading"]).to_contain_text("the chosen point")
        me.settles()
    expect(me["#reading"]).to_contain_text("from the chosen point to the chosen point")
    expect(points).to_be_hidden()
