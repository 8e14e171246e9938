"""The dialog behind a tap on a tile."""

import re

import pytest
from playwright.sync_api import expect

from gridwalk import solve_words
from tests.e2e.words import with_five_words


@pytest.fixture
def me(visit):
    """A visitor with a board of five words on screen."""
    return with_five_words(visit("#words"))


def test_back_closes_the_dialog_and_leaves_the_earlier_board_alone(me):
    me.press("Roll")
    expect(me.tiles).to_have_count(16)
    me.address(r"text=(?!TE%0ASA)")
    me.tiles.first.click()
    me["#face"].fill("z")
    me.page.go_back()
    expect(me["#tile"]).to_be_hidden()
    me.page.keyboard.press("Enter")
    me.sees("5 words")
    expect(me.letters).to_have_value("TE\nSA")


def test_a_typed_q_stays_a_q(visit):
    me = visit("#words?text=QAT/ISE/XYZ&v=1")
    me.sees(r"\d+ words")
    me.tiles.first.click()
    me.press("Done")
    me.tiles.last.click()
    me.page.keyboard.type("N\n")
    expect(me.letters).to_have_value("QAT/ISE/XYN")
    me["#game"].select_option("word-hunt")
    me.sees(f"{solve_words('QAT/ISE/XYN', 'word-hunt').count} words")


def test_on_a_phone_a_letter_replaces_the_face(visit):
    me = with_five_words(visit("#words", phone=True))
    me.tiles.nth(2).tap()
    expect(me["#face"]).not_to_be_focused()
    me["#face"].tap()
    me.page.keyboard.type("b\n")
    expect(me.tiles).to_have_text(["T", "E", "B", "A"])


def test_a_face_that_will_not_do_is_explained_and_kept(me):
    me.tiles.first.click()
    me.page.keyboard.type("t/\n")
    expect(me["#tile-problem"]).to_contain_text("not a tile")
    me.page.keyboard.type("b\n")
    expect(me.tiles.first).to_have_text("T/B")


def test_bonuses_and_values_are_offered_only_where_they_count(me):
    for game, bonuses, values in [("word-blitz", 1, 1), ("wordament", 0, 1), ("word-hunt", 0, 0)]:
        me["#game"].select_option(game)
        expect(me["#words-panel"]).not_to_contain_class("stale")
        me.tiles.first.click()
        expect(me["#bonus"]).to_be_visible(visible=bool(bonuses))
        expect(me["#tile-value"]).to_be_visible(visible=bool(values))
        me.press("Done")


def test_a_bonus_that_a_game_ignores_is_not_drawn_and_not_lost(me):
    me.letters.fill("T:2W E\nX A")
    expect(me["#words-read"]).to_contain_text("was guessed from the text")
    me["#game"].select_option("boggle")
    me.sees("3 words")
    expect(me.tiles.first).not_to_have_attribute("data-bonus", "2W")
    me.tiles.first.click()
    me.page.keyboard.type("B\n")
    expect(me.letters).to_have_value("B:2W E\nX A")


def test_a_tile_takes_a_value_of_its_own(visit):
    me = visit("#words?game=wordament&text=CA/TS&v=1")
    expect(me[".tile .value"].first).to_have_attribute("data-value", "3")
    me.tiles.first.click()
    expect(me["#tile-value"]).to_have_attribute("placeholder", "3")
    me["#tile-value"].fill("12")
    me.press("Done")
    expect(me.letters).to_have_value(re.compile(r"^C=12 A\s"))
    expect(me[".tile .own"]).to_have_attribute("data-value", "12")
    me.sees(f"{solve_words('C=12 A / T S', 'wordament').score} points")
    me.tiles.first.click()
    me["#tile-value"].fill("")
    me.press("Done")
    me.sees(f"{solve_words('CA/TS', 'wordament').score} points")


def test_typing_goes_on_after_a_bonus_on_a_half_typed_board(visit):
    me = visit("#words?game=ruzzle")
    for begun, rest in (("strean", "ildepoxmch"), ("stre\nanil\n", "depo\nxmch")):
        me.letters.fill(begun)
        expect(me.tiles.nth(5)).to_have_text("N")
        me.settles()
        me.tiles.nth(1).click()
        me.press("2W")
        expect(me.tiles.nth(1)).to_have_attribute("data-bonus", "2W")
        me.letters.press("Control+End")
        me.page.keyboard.type(rest)
        expect(me.tiles).to_have_text(list("STREANILDEPOXMCH"))
        me.press("Clear")
