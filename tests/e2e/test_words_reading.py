"""How the Words mode reads a text: its game, its skipped lines, and the lists that come with it."""

import re

from playwright.sync_api import expect

from tests.e2e.words import with_five_words

GRID = "S N A I L Q\nW X Z K I V\nA J Q X O B\nN Z V K N E\nK X J Q Z E\nC R A B Z X"
LISTED = "snail\nswan\nlion\ncrab\nbee"
BOARD = "S T R E\nA N I L\nD E P O\nX M C H"


def test_a_guessed_game_says_so_and_a_chosen_one_stays(visit):
    me = visit("#words")
    me.paste_into(me.letters, f"{GRID}\n\n{LISTED}")
    me.sees("5 words none missing")
    expect(me["#words-read"]).to_contain_text("Word search, was guessed")
    me["#game"].select_option("boggle")
    me.letters.press("ControlOrMeta+End")
    me.page.evaluate("navigator.clipboard.writeText('nail\\nail')")
    me.letters.press("ControlOrMeta+V")
    expect(me["#verdict"]).to_contain_text("7 of 7 words count")
    me.address("ail.*gameBy=user")
    me.page.reload()
    expect(me["#verdict"]).to_contain_text("7 of 7 words count")
    expect(me["#game"]).to_have_value("boggle")


def test_another_game_is_offered_in_one_tap(visit):
    me = visit("#words?text=TNOMNE%0ARITRBO%0AUPLTER%0AMEONIA%0ATCVICL%0AELTELF%0ALOOUAR%0ARCHES&v=1")
    me.sees("1 tile to go")
    me.letters.press("ControlOrMeta+End")
    me.letters.press_sequentially("T")
    me.sees("English")
    expect(me["#game"]).to_have_value("boggle")
    me["#words-offers"].get_by_text("Play Strands").click()
    expect(me["#game"]).to_have_value("strands")
    expect(me["#words-offers"]).to_be_hidden()
    me.press("Undo")
    expect(me["#game"]).to_have_value("boggle")


def test_a_skipped_line_is_kept_in_one_tap_until_the_text_is_replaced(visit):
    me = visit("#words", phone=True)
    me.paste_into(me.letters, "Easy\nCATS\nREND\nLOPE\nSTAB")
    expect(me["#words-skipped"]).to_contain_text("Easy")
    me.press("Keep line 1")
    expect(me.tiles).to_have_count(20)
    me.letters.press("ControlOrMeta+Home")
    me.letters.press("Shift+Enter")
    me.address("keep=%5B2%5D")
    me.page.reload()
    expect(me["#words-skipped"]).to_contain_text("Kept line 2")
    expect(me.tiles).to_have_count(20)
    me.paste_into(me.letters, "Hard\nCATS\nREND\nLOPE\nSTAB")
    expect(me.tiles).to_have_count(16)
    me.press("Undo")
    expect(me.tiles).to_have_count(20)


def test_a_list_pasted_over_a_board_is_used_for_it(visit):
    me = visit("#words")
    me.paste_into(me.letters, BOARD)
    me.sees("English")
    me.paste_into(me.letters, "snipe\nripe\nzebra\nstripe\nopen")
    expect(me["#verdict"]).to_contain_text("4 of 5 words count")
    expect(me["#words-read"]).to_contain_text("checked as a round")
    expect(me.letters).to_have_value(BOARD)
    me["#words-offers"].get_by_text("Use it").click()
    me.sees("4 words .* your list")
    me.press("Undo")
    me.press("Undo")
    me.sees("English")
    expect(me["#verdict"]).to_be_empty()
    assert not [url for url in me.requests if re.search("/(games/|strands-)", url)]


def test_a_list_waits_for_its_grid(visit):
    me = visit("#words")
    me.paste_into(me.letters, LISTED)
    expect(me["#words-read"]).to_contain_text("5 words")
    me.paste_into(me.letters, GRID)
    me.sees("5 words none missing")


def test_a_board_is_not_stored_as_the_own_list_and_undo_restores_a_replaced_one(visit):
    me = with_five_words(visit("#words"))
    me.upload("#own-file", "board.txt", "STRE\nANIL\nDEPO\nXMCH")
    me.is_told("looks like a board")
    me.sees("5 words .* mine.txt")
    me.upload("#own-file", "other.txt", "set\nsat\nzebra\n")
    me.sees("2 words .* other.txt")
    me.press("Undo")
    me.sees("5 words .* mine.txt")
    me.page.reload()
    me.sees("5 words .* mine.txt")
