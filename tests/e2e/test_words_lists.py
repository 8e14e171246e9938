"""Choosing, opening and removing word lists."""

import pytest
from playwright.sync_api import expect

from tests.e2e.puzzles import BOARD, SMALL_LIST
from tests.e2e.words import set_option, with_five_words

SWEDISH = "har\nhär\nhår\nöga\nsjö\nblå\nträd\nfår\n"


@pytest.fixture
def me(visit):
    """A visitor with a board of five words on screen."""
    return with_five_words(visit("#words"))


def test_a_dropped_list_leaves_the_board(visit):
    me = visit(f"#words?text={BOARD}&v=1")
    me.sees("English")
    me.hand_over("drop", "pets.txt", SMALL_LIST.encode(), "text/plain")
    me.sees("2 words .* pets.txt")
    expect(me.letters).to_have_value(BOARD)


def test_a_dropped_board_with_a_mistake_leaves_the_list(me):
    me.hand_over("drop", "board.txt", b"texx\nsax\nxxxx\nxxxx", "text/plain")
    me.is_told("Row 2")
    me.letters.fill("TE\nSA")
    me.sees("5 words .* mine.txt")


def test_one_own_list_replaces_another(me):
    me.upload("#own-file", "other.txt", "set\nsat\n")
    me.sees("2 words .* other.txt")


def test_the_list_is_named_before_anything_is_typed(me):
    me.press("Clear")
    me.address("own&v=1")
    me.page.reload()
    expect(me["#words-empty"]).to_contain_text("Word list: mine.txt")


def test_an_own_list_can_be_removed(me):
    link = me.address("text=TE")
    me.press("Options")
    me.press("Remove my list")
    expect(me["#list"]).not_to_contain_text("mine.txt")
    expect(me["#own-remove"]).to_be_hidden()
    me.press("Done")
    me.sees("English")
    me.page.goto("about:blank")
    me.go(link).is_told("not on this device")


def test_a_stalled_list_recovers_through_cancel_and_retry(visit, host):
    me = visit("#words?text=ME/RE&v=1")
    me.sees("English")
    host.faults["fr.bin"] = "held"
    set_option(me, "#list", "fr")
    me.press("Cancel")
    host.faults.clear()
    me.press("Retry")
    expect(me.words.filter(has_text="mère")).to_have_count(1)


def test_the_user_is_told_how_a_list_was_read(visit):
    me = visit("#words?text=CA/TS&v=1")
    me.use_list("3\ncat/SM\nact/SDG\ndog/SM\n", "en.dic")
    expect(me["#toast"]).to_contain_text("stems")
    me.press("Options")
    expect(me["#list-note"]).to_contain_text("stems")
    expect(me["#accents"]).to_be_hidden()


def test_the_user_says_whether_accents_make_letters(visit):
    me = visit("#words?text=HÅ/RX&v=1")
    me.use_list(SWEDISH)
    expect(me.words).to_have_text(["hår"])
    set_option(me, "#accents", "ignore")
    expect(me.words).to_have_text(["har"])
    me.address("accents=ignore")
    me.page.reload()
    expect(me.words).to_have_text(["har"])
