"""The Words mode on small screens."""

from itertools import product

import pytest
from playwright.sync_api import expect

from gridwalk import solve_words
from gridwalk.page.catalog import EXAMPLE_SETTINGS, EXAMPLES
from gridwalk.words.model.games import GAMES
from tests.e2e.puzzles import RING
from tests.e2e.words import enter_word

LINK = "#words?text=streanildepoxmch&v=1"
SHORT, NARROW = {"width": 375, "height": 553}, {"width": 320, "height": 568}
CUT_OFF = """(selector) => [...document.querySelectorAll(selector)]
  .filter((each) => each.checkVisibility())
  .filter((each) => each.scrollWidth > each.clientWidth + 1 || each.scrollHeight > each.clientHeight + 1)
  .map((each) => each.id || each.textContent)"""
FITS = """(field) => {
  const pen = document.createElement("canvas").getContext("2d");
  const { paddingLeft, paddingRight } = getComputedStyle(field);
  pen.font = getComputedStyle(field, field.placeholder && "::placeholder").font;
  const room = field.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
  return pen.measureText(field.placeholder ?? field.selectedOptions[0].text).width <= room;
}"""
OVERFLOWING = """() =>
  [...document.querySelectorAll(":is(header, main, dialog) :is(button, select, a, table, label)")]
  .filter((each) => each.checkVisibility() && !each.closest("#board-frame, #overview"))
  .filter((each) => {
    const { left, right } = each.getBoundingClientRect();
    const isCut = !each.selectedOptions && each.scrollWidth > each.clientWidth + 1;
    return left < 0 || right > document.documentElement.clientWidth + 0.5 || isCut;
  })
  .map((each) => each.id || each.textContent)"""
BROKEN_WORDS = """(words) => words.filter((word) => {
  const text = document.createRange();
  text.selectNodeContents(word);
  return text.getClientRects().length > word.textContent.split(" ").length;
}).map((word) => word.textContent)"""
FOCUS_IS_SEEN = """() => {
  const focused = document.activeElement;
  const { left, top, width, height } = focused.getBoundingClientRect();
  const y = (Math.max(top, 0) + Math.min(top + height, top + 44, innerHeight)) / 2;
  return focused.contains(document.elementFromPoint(left + width / 2, y));
}"""


@pytest.mark.parametrize("hints", [False, True])
def test_a_verdict_is_in_view_on_a_short_phone(visit, hints):
    me = visit(LINK, phone=True, viewport=SHORT)
    me.sees(r"\d+ words")
    if hints:
        me.press("Hints")
    for word, verdict in {"pile": "is here", "elephant": "cannot be walked"}.items():
        enter_word(me, word)
        expect(me["#verdict"]).to_contain_text(verdict)
        for part in ("#verdict", "#board"):
            expect(me[part]).to_be_in_viewport(ratio=0.99)


def test_at_320_px_no_label_is_cut_off(visit):
    me = visit(LINK, phone=True, viewport=NARROW)
    me.sees(r"\d+ words")
    assert [field for field in ("#letters", "#filter", "#order") if not me[field].evaluate(FITS)] == []
    for game in GAMES:
        me["#game"].select_option(game)
        assert me["#game"].evaluate(FITS), game
    me["#game"].select_option("ruzzle")
    me.sees("points")
    labelled = "#words-panel :is(dialog, button:not(.tile), a, label)"
    for opener in (me["#hints"], me["#options-open"], me.tiles.first, me["#save-open"]):
        opener.click()
        assert set(me.page.evaluate(CUT_OFF, labelled)) <= {"options"}  # which may scroll
        if me["dialog[open]"].count():
            me.page.keyboard.press("Escape")


def test_at_320_px_the_focus_is_always_in_view(visit):
    me = visit(LINK, viewport=NARROW)
    me.sees(r"\d+ words")
    me.letters.focus()
    stops = []
    while "word-list" not in stops:
        me.page.keyboard.press("Tab")
        stops.append(me.page.evaluate("document.activeElement.id"))
        assert me.page.evaluate(FOCUS_IS_SEEN), stops


@pytest.mark.parametrize("width", [320, 390, 1440])
def test_long_words_are_shown_whole(visit, width):
    stem = "donaudampfschifffahrtsgesellschaft"
    rows = [(stem + "en")[at : at + 6][:: -1 if at % 12 else 1] for at in range(0, 36, 6)]
    me = visit(f"#words?text={'/'.join(rows)}&v=1", viewport={"width": width, "height": 844})
    me.use_list("\n".join([stem, stem + "e", stem + "en"]))
    expect(me.words).to_have_count(3)
    assert me.page.evaluate(CUT_OFF, "#word-list .word, #chosen") == []


def test_on_a_phone_enter_starts_a_row_and_a_second_one_ends_the_typing(visit):
    me = visit("#words", phone=True)
    me.letters.tap()
    me.page.keyboard.type("stre\nanil\n")
    expect(me.letters).to_be_focused()
    me.page.keyboard.type("depo\nxmch\n")
    expect(me.letters).to_have_attribute("enterkeyhint", "done")
    me.page.keyboard.press("Enter")
    expect(me.letters).not_to_be_focused()
    me.sees(f"{solve_words('streanildepoxmch').count} words")


def test_each_example_is_a_picture_of_the_board_that_it_opens(visit):
    me = visit("#words", phone=True)
    for game, (text, _) in EXAMPLES.items():
        example = me.page.get_by_role("button", name=GAMES[game].title, exact=True)
        expect(example).to_be_in_viewport(ratio=1)
        pictured = example.locator(".small-board i").all_text_contents()
        example.tap()
        settings = EXAMPLE_SETTINGS.get(game, {})
        count = settings.get("count") or solve_words(text, game, settings.get("listed")).count
        me.sees(f"{count:,} words")
        expect(me.tiles).to_have_text(pictured)
        me.press("Clear")
        me["#game"].select_option("boggle")


def test_nothing_overflows_a_phone_at_any_text_size(visit):
    me = visit("#words", viewport=NARROW, has_touch=True)

    def check(screen):
        for width, size in product((320, 390), ("100%", "200%")):
            me.page.set_viewport_size({"width": width, "height": 700})
            me["html"].evaluate("(root, size) => { root.style.fontSize = size; }", size)
            where = screen, width, size
            assert me.page.evaluate(OVERFLOWING) == [], where
            assert me.page.evaluate("document.documentElement.scrollWidth") == width, where
            assert me["#strands .word"].evaluate_all(BROKEN_WORDS) == [], where

    check("no letters")
    for game in ("Strands", "Word search", "Ruzzle"):
        if me.letters.input_value():
            me.press("Clear")
        me.press(game)
        me.sees(r"\d+ words")
        me.settles()
        check(game)
    for opener in (me["#hints"], me["#options-open"], me.tiles.first, me["#save-open"], me["#help-open"]):
        opener.click()
        check(str(opener))
        if me["dialog[open]"].count():
            me.page.keyboard.press("Escape")
    me.switch("Maze")
    me.maze.fill(RING)
    me.sees("6 steps")
    for panel in ("Rules", "Watch the search"):
        me.unfold(panel)
    expect(me["#methods td"].last).to_have_text("No")
    check("maze")
    me["#tabs"].evaluate("(tabs) => tabs.append(tabs.lastChild.cloneNode(true))")
    check("a third tab")


def test_on_a_phone_the_table_of_hints_is_whole_and_keeps_its_headings(visit):
    me = visit(LINK, phone=True, viewport=NARROW)
    me.sees(r"\d+ words")
    me.press("Hints")
    me["#hint-table"].evaluate("(table) => table.scrollIntoView()")
    expect(me["#hint-table table"]).to_be_in_viewport(ratio=0.99)
    me.page.evaluate("scrollBy(0, 150)")
    expect(me["#hint-table thead"]).to_be_in_viewport(ratio=0.9)
