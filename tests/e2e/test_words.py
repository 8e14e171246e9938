"""The Words mode: games, shapes, options and playing through the words."""

import csv
import io
import re

import pytest
from playwright.sync_api import expect

from gridwalk import solve_words
from gridwalk.words.model.games import GAMES
from tests.e2e.puzzles import BOARD, SMALL_LIST
from tests.e2e.words import with_five_words

RICH = "streanildepoxmch"


@pytest.fixture
def me(visit):
    """A visitor with a board of five words on screen."""
    return with_five_words(visit("#words"))


def test_each_game_agrees_with_python_and_is_remembered(visit):
    me = visit("#words")
    me.letters.fill(RICH)
    for name, game in GAMES.items():
        if game.aim != "all":
            continue
        me["#game"].select_option(name)
        answer = solve_words(RICH, name)
        me.sees(f"{answer.count:,} words" + f" {answer.score:,} points" * game.scored)
    last = me["#game"].input_value()
    me.page.goto("about:blank")
    expect(me.go("")["#game"]).to_have_value(last)


def test_a_link_presets_the_game(visit):
    me = visit("#words?game=word-hunt")
    expect(me["#game"]).to_have_value("word-hunt")
    expect(me.alert).to_be_hidden()


def test_a_round_on_a_phone(visit):
    me = visit("#words?game=word-hunt", phone=True)
    expect(me.letters).to_have_attribute("autocorrect", "off")
    me.tiles.first.tap()
    me.page.keyboard.type(RICH[:7])
    me.sees("9 tiles to go")
    expect(me.tiles).to_have_text([*RICH[:7].upper(), *[""] * 9])
    expect(me.alert).to_be_hidden()
    me.page.keyboard.type(RICH[7:] + "\n")
    expect(me.letters).not_to_be_focused()
    for found in solve_words(RICH, "word-hunt").words[:30]:
        expect(me["#chosen"]).to_have_text(found.word)
        me["#next"].tap()
    for part in ("#board", "#next", "[aria-selected=true]"):
        expect(me[part]).to_be_in_viewport(ratio=0.95)
    me.press("Clear")
    expect(me.letters).to_be_focused()
    expect(me.tiles).to_have_text([""] * 16)


def test_a_round_by_keyboard(visit):
    me = visit("#words")
    expect(me.letters).to_be_focused()
    me.page.keyboard.type(RICH + "\n")
    expect(me["#next"]).to_be_focused()
    me.page.keyboard.press("Enter")
    expect(me["#chosen"]).to_have_text(solve_words(RICH).words[1].word)
    me.letters.dispatch_event("keydown", {"key": "Escape", "isComposing": True})  # only ends the composing
    expect(me.letters).not_to_have_value("")
    me.page.keyboard.press("Escape")
    me.page.keyboard.type("ab\ncd")
    expect(me.letters).to_have_value("ab\ncd")


def test_a_shape_takes_just_the_letters(visit):
    me = visit("#words?game=word-hunt")
    me.press("Donut")
    me.page.keyboard.type("tresainlpoedchartems")
    me.sees(f"{solve_words('.tre./sainl/po.ed/chart/.ems.', 'word-hunt').count} words")
    expect(me[".tile.hole"]).to_have_count(5)


def test_a_shape_keeps_a_board_that_fits_and_gives_way_to_one_that_does_not(visit):
    me = visit("#words")
    me.letters.fill("stre anil depo xmch")
    me.sees("words")
    me.press("4×4")
    expect(me.letters).to_have_value("stre anil depo xmch")
    me.letters.fill("abc def ghi")
    expect(me["#shapes [aria-pressed=true]"]).to_have_count(0)


def test_on_its_side_a_phone_still_shows_the_board_and_the_next_word(visit):
    me = visit(f"#words?text={RICH}&v=1", phone=True, viewport={"width": 844, "height": 390})
    for part in ("#next", "#board"):
        expect(me[part]).to_be_in_viewport(ratio=1)


def test_roll_deals_the_games_board(visit):
    me = visit("#words?game=big-boggle")
    me.press("Roll")
    me.sees(r"\d+ words?")
    expect(me.tiles).to_have_count(25)


def test_editing_tiles_rewrites_the_text(me):
    me.tiles.nth(2).click()
    me.press("Hole")
    expect(me.letters).to_have_value("TE\n.A")
    me.sees("3 words")
    me["#game"].select_option("ruzzle")
    me.sees("4 words")
    me.tiles.nth(0).click()
    me.press("2W")
    expect(me.letters).to_have_value("T:2W E\n. A")
    expect(me.tiles.nth(0)).to_have_attribute("data-bonus", "2W")
    me.tiles.nth(2).click()
    me.page.keyboard.type("s\n")
    me.sees("6 words")
    me.tiles.nth(1).click()
    me.press("Wildcard")
    expect(me.tiles).to_have_text(["T", "?", "S", "A"])


def test_options_change_the_answer(me):
    me.press("Options")
    me["#shortest"].select_option("2")
    expect(me["#summary"]).to_contain_text("6 words")
    me["#diagonals"].uncheck()
    me.press("Done")
    expect(me.words).to_have_text(["teas", "tea"])


def test_common_words_are_told_from_rare_ones(visit):
    me = visit("#words")
    me.letters.fill(RICH)
    common = solve_words(RICH, common_only=True).count
    me.sees(f"{common} common")
    expect(me[".word.rare"].first).to_be_visible()
    me.press("Options")
    me["#common"].check()
    me.press("Done")
    me.sees(f"{common} words")
    expect(me[".word.rare"]).to_have_count(0)


@pytest.mark.parametrize(("code", "board", "word"), [("fr", "ME\nRE", "mère"), ("es", "AÑ\nOX", "año")])
def test_other_languages_are_fetched_when_chosen(visit, host, code, board, word):
    me = visit("#words")
    me.letters.fill(board)
    me.sees("words?")
    assert not any(path.endswith(("fr.bin", "es.bin")) for path in host.served)
    me.press("Options")
    me["#list"].select_option(code)
    me.press("Done")
    expect(me.words.filter(has_text=re.compile(f"^{word}$"))).to_have_count(1)


def test_skipped_entries_are_counted_and_any_alphabet_works(visit):
    me = visit("#words")
    me.use_list("\ufeffКот\r\nток\r\nice cream\r\ndon't\r\n")
    expect(me["#toast"]).to_contain_text("2 words. Skipped: 1 with a space; 1 with an apostrophe")
    me.letters.fill("КО\nТЯ")
    expect(me.words).to_have_text(["кот", "ток"])


@pytest.mark.parametrize(("data", "problem"), [(b"%PDF-1.7", "PDF"), (b"123\n", "no words")])
def test_a_bad_list_leaves_the_old_one(me, data, problem):
    me.upload("#own-file", "bad.txt", data)
    me.is_told(problem)
    me.letters.fill("TE\nXA")
    me.sees("3 words")


def test_order_and_filter(me):
    expect(me.words).to_have_text(["seat", "teas", "ate", "eat", "tea"])
    me["#order"].select_option("alphabet")
    expect(me.words).to_have_text(["ate", "eat", "seat", "tea", "teas"])
    me["#order"].select_option("length")
    me["#filter"].press_sequentially("EA")
    expect(me.words).to_have_text(["seat", "teas", "eat", "tea"])
    me.page.keyboard.press("Tab")
    expect(me["#order"]).to_be_focused()


def test_checking_a_word(me):
    for word, verdict in {
        "tea": "is here",
        "tae": "not in",
        "at": "too short",
        "zoo": "cannot be walked",
    }.items():
        me["#filter"].fill(word)
        me["#filter"].press("Enter")
        expect(me["#verdict"]).to_contain_text(verdict)
    me["#filter"].fill("tea")
    expect(me["#define"]).to_have_attribute("href", "https://en.wiktionary.org/wiki/tea")


def test_hover_and_arrow_keys_draw_paths(me):
    me.words.nth(2).hover()
    expect(me[".tile.first"]).to_have_text("A")
    expect(me["#trail text"]).to_have_text(["1", "2", "3"])
    me["#word-list"].press("ArrowRight")
    expect(me["#chosen"]).to_have_text("teas")
    expect(me[".tile.first"]).to_have_text("T")


def test_tiles_count_their_words_and_filter_by_them(me):
    me.press("Options")
    me["#counts"].check()
    me.press("Done")
    expect(me.tiles.nth(0)).to_have_attribute("data-counts", "2 5")
    expect(me.tiles.nth(2)).to_have_attribute("data-counts", "1 2")
    expect(me[".tile.walked"]).to_have_count(4)
    me.tiles.nth(0).click()
    me.press("2 words starting at it")
    expect(me.words).to_have_text(["teas", "tea"])
    me["#tile-filter"].click()
    expect(me.words).to_have_count(5)


def test_hints_spoil_nothing_until_asked(visit):
    me = visit("#words?game=squaredle", phone=True)
    me.press("Hints")
    me.use_list(SMALL_LIST + "stac\n")
    me.letters.fill(BOARD)
    expect(me.words).to_have_text(["c•••", "s•••"])
    expect(me["#hint-table tr"]).to_have_text(["4All", "All22", "C11", "S11"])
    expect(me[".tile.walked"]).to_have_count(0)
    assert "stac" not in me["#words-panel"].aria_snapshot()
    me.press("Reveal a word")
    me.switch("Maze")
    me.switch("Words")
    me.sees("2 words")
    expect(me.words).to_have_text(["cats", "s•••"])


def test_thousands_of_words_need_few_elements(visit):
    board = "rscls/deiae/gntrp/iaeso/lmidc"
    me = visit("#words")
    me.letters.fill(board)
    me.sees(r"\d,\d+ words")
    me["#word-list"].press("End")
    expect(me.words.last).to_have_text(solve_words(board).words[-1].word)
    assert me.words.count() < 200


def test_copy_and_downloads(me):
    me.press("Copy or download")
    assert me.download("Download as text").decode().split() == ["seat", "teas", "ate", "eat", "tea"]
    me.press("Copy or download")
    rows = list(csv.DictReader(io.StringIO(me.download("Download as CSV").decode("utf-8-sig"))))
    assert (rows[0]["word"], rows[0]["score"], len(rows)) == ("seat", "1", 5)
    me.press("Copy or download")
    me.press("Copy")
    assert me.clipboard().split() == ["seat", "teas", "ate", "eat", "tea"]


def test_copy_and_downloads_follow_the_filter_and_the_order(me):
    me["#order"].select_option("alphabet")
    me["#filter"].fill("ea")
    listed = ["eat", "seat", "tea", "teas"]
    expect(me.words).to_have_text(listed)
    me.press("Copy or download")
    expect(me["#save-note"]).to_have_text("4 of 5 words, as listed.")
    me.press("Copy")
    assert me.clipboard().split() == listed
    me.press("Copy or download")
    assert me.download("Download as text").decode().split() == listed
    me.press("Copy or download")
    rows = csv.DictReader(io.StringIO(me.download("Download as CSV").decode("utf-8-sig")))
    assert [row["word"] for row in rows] == listed


def test_a_dropped_spreadsheet_is_a_board(me):
    me.hand_over("drop", "board.csv", "\ufeffT,E\r\nX,A\r\n".encode(), "text/csv")
    me.sees("3 words")


def test_limits_are_refused(me):
    me.letters.fill("\n".join(["ab" * 51] * 3))
    me.is_told("100")
    me.letters.fill("?" * 16)
    me.is_told("wildcards")


def test_a_print_has_every_word_and_not_only_those_in_view(visit):
    me = visit("#words")
    me.letters.fill(RICH)
    words = solve_words(RICH).words
    me.sees(f"{len(words):,} words")
    me.page.evaluate("dispatchEvent(new Event('beforeprint'))")
    me.page.emulate_media(media="print")
    expect(me["#word-list"]).to_be_hidden()
    printed = me["#printed-words li"].all_inner_texts()
    assert [line.split()[0].lower() for line in printed] == [found.word for found in words]
    me.page.evaluate("dispatchEvent(new Event('afterprint'))")
    expect(me["#printed-words"]).to_have_count(0)
