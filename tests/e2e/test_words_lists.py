"""Choosing, opening and removing word lists."""

import pytest
from playwright.sync_api import expect

from tests.e2e.puzzles import BOARD, SMALL_LIST
from tests.e2e.test_links import RESTORE, STORED
from tests.e2e.words import FIVE_WORD_LIST, set_option, with_five_words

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


def test_no_own_list_replaces_another(me):
    me.upload("#own-file", "other.txt", "set\nsat\n")
    me.sees("2 words .* other.txt")
    me["#game"].select_option("word-hunt")
    me.press("Undo")
    me.press("Undo")
    me.sees("5 words .* mine.txt")
    me.upload("#own-file", "board.txt", "texx\nsaxx\nxxxx\nxxxx")
    me.press("Use it as a list")
    me.sees("0 words .* board.txt")
    me.page.reload()
    me.sees("0 words .* board.txt")
    for name, summary in (("other.txt", "2 words"), ("mine.txt", "5 words")):
        set_option(me, "#list", name)
        me.sees(f"{summary} .* {name}")


def test_the_list_of_an_earlier_release_stays_beside_a_new_one(visit):
    me = visit("icon.svg")
    me.page.evaluate(RESTORE, STORED)
    old_link = "#words?list=own&text=catsxxxxxxxxxxxx&v=1"
    me.go(old_link).sees("2 words .* mine.txt")
    me.upload("#own-file", "other.txt", "cat\n")
    me.sees("1 word .* other.txt")
    me.page.goto("about:blank")
    me.go(old_link).sees("2 words .* mine.txt")


def test_a_link_finds_its_list_once_the_same_file_is_opened(me, visit):
    friend = visit(me.address("text=TE"))
    friend.is_told("not on this device")
    friend.upload("#own-file", "theirs.txt", FIVE_WORD_LIST)
    friend.sees("5 words .* theirs.txt")


def test_options_that_leave_words_out_are_named_beside_the_answer(me):
    expect(me["#words-limits"]).to_be_hidden()
    set_option(me, "#shortest", "4")
    set_option(me, "#diagonals", False)
    me.address("moves=4")
    me.page.goto("about:blank")
    me.go("")
    me.press("Options (at least 4 letters, no diagonals): Show all words")
    me.sees("5 words")
    expect(me["#words-limits"]).to_be_hidden()


def test_the_list_is_named_before_anything_is_typed(me):
    me.press("Clear")
    me.address(r"listKey=\w+&v=1")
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
    me.press("Undo")
    me.sees("5 words .* mine.txt")
    me.press("Options")
    me.press("Remove my list")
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
