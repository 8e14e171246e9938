"""Playing with the words hidden."""

import re

import pytest
from playwright.sync_api import expect

from gridwalk import solve_words
from tests.e2e.visitor import Visitor
from tests.e2e.words import FIVE_WORDS, enter_word, set_option, with_five_words

HIDDEN = ["s•••", "t•••", "a••", "e••", "t••"]
SQUAREDLE = "GARD/LINE/OWSR/FETA"


@pytest.fixture
def me(visit):
    """A visitor with a board of five words on screen, and Hints on."""
    me = with_five_words(visit("#words"))
    me.press("Hints")
    return me


def guess(me, word):
    """Guess a word, and wait for its verdict."""
    enter_word(me, word)
    expect(me["#verdict"]).to_contain_text(f"“{word}”")


def test_a_guess_is_judged_on_enter_and_not_on_the_way(me):
    me["#filter"].press_sequentially("teas", delay=100)
    expect(me.words).to_have_text(HIDDEN)
    expect(me["#verdict"]).to_be_empty()
    me.page.keyboard.press("Enter")
    expect(me.words).to_have_text(["s•••", "teas", "a••", "e••", "t••"])
    expect(me["#filter"]).to_have_value("")
    guess(me, "teas")
    expect(me["#verdict"]).to_contain_text("already")
    guess(me, "tae")
    expect(me["#verdict"]).to_contain_text("not in the word list")
    me.sees("1 found · 4 left")


def test_no_guess_is_lost_however_quickly_the_next_comes(me):
    me["#filter"].focus()
    me.page.keyboard.type("tea\nxyz\neat\nate\n")
    expect(me.words).to_have_text(["s•••", "t•••", "ate", "eat", "tea"])


def test_finds_outlive_reloads_options_and_other_boards(me):
    guess(me, "tea")
    me.press("tea Reveal")
    known = ["seat", "t•••", "a••", "e••", "tea"]
    expect(me.words).to_have_text(known)
    me.page.reload()
    expect(me.words).to_have_text(known)
    expect(me.page.get_by_role("option", name="seat, 1 point, revealed")).to_be_visible()
    set_option(me, "#shortest", "4")
    expect(me.words).to_have_text(known[:2])
    me["#game"].select_option("word-hunt")
    expect(me.words).to_have_text(known)
    me.letters.fill("ET\nAS")
    expect(me.words).to_have_text(HIDDEN)
    me.letters.fill("t e / s a")
    expect(me.words).to_have_text(known)
    me.press("Hints")
    me.press("seat Next")
    me.press("Hints")
    expect(me.words).to_have_text(known)


def test_finds_outlive_a_corrected_tile_and_stay_out_of_the_link(visit):
    me = visit(f"#words?game=squaredle&text={SQUAREDLE}&v=1")
    me.press("Hints")
    me.sees("0 of")
    guess(me, "garden")
    me.letters.fill(SQUAREDLE[:-1] + "O")
    link = me.address("FETO")
    me.page.reload()
    me.sees(r"1 of \d+ required found")
    friend = visit(link)
    friend.press("Hints")
    friend.sees(r"0 of \d+ required found")


def test_two_tabs_keep_each_others_finds(me):
    other = Visitor(me.page.context.new_page(), me.url).go(me.address("text=TE"))
    other.sees("0 found")
    guess(me, "tea")
    guess(other, "eat")
    me.page.reload()
    me.sees("2 found")


def test_reveal_gives_a_new_word_each_time(me):
    guess(me, "teas")
    for word in ("ate", "eat", "tea", "seat"):
        expect(me["#next-label"]).to_have_text("Reveal")
        me["#next"].click()
        expect(me["#chosen"]).to_have_text(word)
    expect(me["#next-label"]).to_have_text("Next")
    me.sees("5 found · 0 left")


def test_going_back_or_through_the_list_gives_nothing_away(me):
    guess(me, "teas")
    expect(me["#previous"]).to_be_disabled()
    guess(me, "tea")
    me.press("Previous word")
    expect(me["#chosen"]).to_have_text("teas")
    me["#word-list"].press("ArrowRight")
    expect(me["#chosen"]).to_have_text("a••")
    expect(me[".tile.walked"]).to_have_count(0)
    expect(me["#define"]).not_to_have_attribute("href", re.compile(""))
    me["#word-list"].press("Enter")
    expect(me.words).to_have_text(["s•••", "teas", "ate", "e••", "tea"])


def test_exports_leave_out_hidden_words(me):
    me.press("Copy or download")
    expect(me["#words-copy"]).to_be_disabled()
    me.press("Close")
    guess(me, "eat")
    me.press("Copy or download")
    expect(me["#save-note"]).to_have_text("1 of 5 words, as listed. Hidden words are left out.")
    me.press("Copy")
    assert me.clipboard() == "eat\n"
    me.press("Copy or download")
    assert me.download("Download as CSV").decode().splitlines()[1:] == ["eat,1,yes,r1c2 r2c2 r1c1"]


def test_hints_show_what_is_found_and_what_is_left(me):
    rows = me["#hint-table tr"]
    expect(rows).to_have_text(["34All", "All325", "A1·1", "E1·1", "S·11", "T112"])
    guess(me, "tea")
    guess(me, "seat")
    expect(rows).to_have_text(["34All", "All213", "A1·1", "E1·1", "S·✓✓", "T✓11"])
    me.sees("2 found · 3 left · 2 of 5 points")
    me.press("Found")
    expect(me.words).to_have_text(["seat", "tea"])
    me.press("Left")
    expect(me.words).to_have_text(["t•••", "a••", "e••"])
    guess(me, "eat")
    expect(me.words).to_have_text(["t•••", "a••"])


def test_starting_again_can_be_taken_back(me):
    guess(me, "tea")
    me.press("Start again")
    expect(me.words).to_have_text(HIDDEN)
    me.press("Restore 1 word")
    expect(me.words).to_have_text([*HIDDEN[:4], FIVE_WORDS[4]])
    me.press("Start again")
    me.page.reload()
    expect(me.words).to_have_text(HIDDEN)


def test_the_counts_on_tiles_fall_as_words_are_found(me):
    set_option(me, "#counts", True)
    expect(me.tiles.first).to_have_attribute("data-counts", "2 5")
    expect(me["#counts-key"]).to_contain_text("words left")
    guess(me, "tea")
    expect(me.tiles.first).to_have_attribute("data-counts", "1 4")
    me.tiles.first.click()
    me.press("1 word left starting at it")
    expect(me.words).to_have_text(["t•••"])


def test_a_tile_counts_required_words_and_names_the_bonus_ones(visit):
    from_g = [found for found in solve_words(SQUAREDLE, "squaredle").words if found.word[0] == "g"]
    required = sum(found.common for found in from_g)
    me = visit(f"#words?game=squaredle&text={SQUAREDLE}&v=1")
    set_option(me, "#counts", True)
    expect(me.tiles.first).to_have_attribute("data-counts", re.compile(f"^{required} "))
    expect(me["#counts-key"]).to_contain_text("required words")
    me.tiles.first.click()
    me.press(f"{required} required and {len(from_g) - required} bonus words starting at it")
    expect(me.words).to_have_count(len(from_g))


def test_enter_after_the_board_leads_to_a_guess_and_reveals_nothing(visit):
    me = visit("#words")
    me.press("Hints")
    me.letters.press_sequentially("streanildepoxmch\n")
    expect(me["#filter"]).to_be_focused()
    me.page.keyboard.type("pile\n")
    expect(me["#chosen"]).to_have_text("pile")
    me.sees("1 found")
