"""Accessibility: axe's checks, touch targets, the keyboard's focus and reduced motion."""

import pytest
from axe_playwright_python.base import AxeResults
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.e2e.puzzles import BOARD, RING, drawing, encoded

RUN_AXE = "axe.run({ resultTypes: ['violations'] }).then(({ violations }) => ({ violations }))"
# Tiles shrink with the board, and links in prose with the text.
SMALL_TARGETS = """() =>
  [...document.querySelectorAll("button:not(.tile), select, summary, nav a, .button, label.line")]
  .filter((each) => each.checkVisibility() && Math.min(each.offsetWidth, each.offsetHeight) < 44)
  .map((each) => each.outerHTML)"""
CUT_LABELS = """() => {
  const pen = document.createElement("canvas").getContext("2d");
  const isCut = (each) => {
    if (!each.selectedOptions) return each.scrollWidth > each.clientWidth + 1;
    const { font, paddingLeft, paddingRight } = getComputedStyle(each);
    pen.font = font;
    const room = each.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
    return pen.measureText(each.selectedOptions[0]?.text ?? "").width > room + 1;
  };
  return [...document.querySelectorAll(":is(header, #maze-panel) :is(button, select, a)")]
    .filter((each) => each.checkVisibility() && isCut(each))
    .map((each) => each.outerHTML);
}"""
COVERED_FOCUS = """() => {
  const focused = document.activeElement;
  const { x, y, width, height } = focused.getBoundingClientRect();
  const onTop = document.elementFromPoint(x + width / 2, y + height / 2);
  return focused.contains(onTop) ? null : focused.outerHTML;
}"""
VIA_BEFORE_THE_ANSWER = """(examples, name) => {
  [...examples.options].find((option) => option.text === name).selected = true;
  examples.dispatchEvent(new Event("change"));
  document.querySelector("#tools [value=via]").click();
}"""
SIDEWAYS = """() => [document.documentElement, ...document.querySelectorAll("dialog[open]")]
  .some((each) => each.scrollWidth > each.clientWidth)"""


def screens(me):
    """Goes through every screen and state, and yields the name of each."""
    expect(me["#progress"]).to_be_hidden()
    yield "no letters"
    me.press("Ruzzle")
    me.sees("words")
    yield "words"
    for opener in ("Options", "Copy or download", "Help", "P, row 1, column 1"):
        me.press(opener)
        expect(me["dialog[open] select:empty"]).to_have_count(0)
        yield opener
        me.page.keyboard.press("Escape")
    me.press("Hints")
    yield "hints"
    me.letters.fill("abcd\nefg\nijkl")
    me.is_told("Row 2")
    yield "bad board"
    me.switch("Maze")
    yield "no maze"
    me.press("Contest")
    me.sees("steps")
    yield "several mazes"
    me.maze.fill(RING)
    me.sees("6 steps")
    me.unfold("Rules")
    me.unfold("Watch the search")
    expect(me["#methods td"].last).to_have_text("No")
    yield "maze"
    me["#example"].evaluate(VIA_BEFORE_THE_ANSWER, "Terrain")
    me.sees("19 steps")
    me.unfold("Every shortest route")
    me.tap(0.5, 3.5)
    expect(me["#waypoints"]).to_have_text("1 waypoint")
    yield "rules"
    me.press("New maze")
    yield "generator"
    me.page.keyboard.press("Escape")
    me.upload("#photo-file", "maze.png", encoded(drawing()[0]), "image/png")
    me.sees("Route found")
    me.unfold("Mend the reading")
    yield "picture"


@pytest.mark.parametrize(("theme", "phone"), [("light", True), ("dark", False)])
def test_axe_finds_nothing(visit, theme, phone):
    me = visit("#words", color_scheme=theme, phone=phone)
    me.page.evaluate(Axe().axe_script)
    for screen in screens(me):
        results = AxeResults(me.page.evaluate(RUN_AXE))
        assert results.violations_count == 0, f"{screen}: {results.generate_report()}"


def test_a_narrow_phone_has_large_targets_and_no_sideways_scrolling(visit):
    me = visit("#words", viewport={"width": 320, "height": 568}, has_touch=True)
    for screen in screens(me):
        assert not me.page.evaluate(SIDEWAYS), screen
        assert me.page.evaluate(SMALL_TARGETS) == [], screen
        assert me.page.evaluate(CUT_LABELS) == [], screen


def test_the_focus_never_hides_behind_the_drawing(visit):
    me = visit("#maze", viewport={"width": 320, "height": 640}, has_touch=True, reduced_motion="reduce")
    me.maze.fill(RING)
    me.unfold("Watch the search")
    expect(me["#methods td"].last).to_have_text("No")
    me["#route-download"].focus()
    for _ in range(30):
        me.page.keyboard.press("Shift+Tab")
        assert me.page.evaluate(COVERED_FOCUS) is None


def test_a_problem_is_seen_from_far_down_a_phones_page(visit):
    me = visit("#maze", phone=True)
    me.upload("#photo-file", "maze.png", encoded(drawing("round", doors=1)[0]), "image/png")
    me.unfold("Mend the reading")
    me["#threshold"].evaluate("(slider) => slider.scrollIntoView({ block: 'center' })")
    me["#invert"].check()
    expect(me["#toast"]).to_contain_text("No maze was found")
    me["#invert"].uncheck()
    me.sees("Route found")
    assert me["#toast"].inner_text() == ""


def test_tiles_are_edited_by_keyboard(visit):
    me = visit(f"#words?text={BOARD}&v=1")
    me.sees("words")
    me.page.get_by_role("button", name="Options").focus()
    for key in ("Tab", "ArrowDown", "ArrowRight", "Enter", "e", "Enter"):
        me.page.keyboard.press(key)
    expect(me.letters).to_have_value("catsxexxxxxxxxxx")
    expect(me.tiles.nth(5)).to_be_focused()


def test_with_reduced_motion_a_search_waits_to_be_played(visit):
    me = visit("#maze", reduced_motion="reduce")
    me.maze.fill(RING)
    me.unfold("Watch the search")
    expect(me["#methods td"].last).to_have_text("No")
    assert (me["#play"].inner_text(), me["#scrubber"].input_value()) == ("Play", "1000")
