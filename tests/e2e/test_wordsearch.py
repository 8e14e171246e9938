"""Word searches on the page."""

import re
from xml.etree import ElementTree

from playwright.sync_api import expect

from tests.e2e.puzzles import BOARD
from tests.e2e.words import enter_word

GRID = "G O A T H X\nI I Y O W Q\nP U T H O Z\nH E N E C V\nR E D F O X\nJ K G I P B"
SHEET = f"On the farm\n\n{GRID}\n\nWords: goat, pig, cow, hens, red fox"
NOTE_PRINTS = "window.print = () => document.body.dataset.printed = true"


def rings(me):
    """The locator of the rings round the words."""
    return me["#words-marks .ring"]


def test_a_pasted_sheet_becomes_its_key_and_only_then_fetches_the_game(visit):
    me = visit("#words", phone=True)
    me.letters.fill(BOARD)
    me.sees(r"\d+ words")
    expect(me["#listed"]).to_be_hidden()
    assert not [url for url in me.requests if re.search("/(games/|word-search-|strands-)", url)]

    me.paste_into(me.letters, SHEET)
    me.sees("4 words 1 of 5 missing · 1 in more than one place")
    expect(me["#game"]).to_have_value("word-search")
    expect(me.words).to_have_text(["goat", "pig", "cow", "red fox"])
    expect(me.page.get_by_role("option", name="pig, twice")).to_be_visible()
    expect(rings(me)).to_have_count(5)
    expect(me["#key-notes"]).to_contain_text("HENE is: one letter differs, at row 4, column 4")
    expect(me["#words-marks .wrong"]).to_have_count(1)
    expect(me["#leftover"]).to_have_text("Leftover letters: HXIYOQUTHZHENEVJKB")
    for control in ("#roll", "#shapes", "#order", "#filter", "#strand-count", "#source"):
        expect(me[control]).to_be_hidden()

    me.tiles.nth(21).tap()
    me["#face"].fill("S")
    me["#face"].press("Enter")
    me.sees("5 words none missing")
    expect(me.letters).to_have_value(SHEET.replace("N E C", "N S C"))
    me.press("Undo")
    me.sees("4 words")
    me.press("Undo")
    expect(me.letters).to_have_value(BOARD)
    expect(me["#game"]).to_have_value("boggle")
    expect(me["#marks rect"]).to_have_count(0)


def test_the_list_has_a_box_of_its_own_that_links_and_back_keep(visit):
    me = visit("#words?game=word-search")
    me.letters.fill(GRID)
    me.sees("no list given")
    expect(me.words.first).to_have_text("goat")
    expect(rings(me)).to_have_count(0)
    expect(me["#choice-marks .ring"]).to_have_count(1)
    expect(me["#key-print"]).to_be_hidden()
    enter_word(me, "hoe")
    expect(me["#verdict"]).to_contain_text("no straight line")

    listed = me.page.get_by_role("textbox", name="Words to find")
    listed.fill("Cow\n<b>Goat")
    me.sees("1 word 1 of 2 missing")
    expect(me["#key-notes"]).to_contain_text("b>goat")
    me.address("listed=Cow")
    me.page.reload()
    expect(listed).to_have_value("Cow\n<b>Goat")
    me.press("Clear")
    expect(listed).to_have_value("")
    me.address("game=word-search&v=1")
    me.page.go_back()
    me.sees("1 word 1 of 2 missing")

    me.hand_over("drop", "list.txt", b"goat\ncow\npig\n", "text/plain")
    me.sees("3 words none missing")
    me.hand_over("drop", "sheet.txt", SHEET.encode(), "text/plain")
    expect(listed).to_have_value("hens, goat, pig, cow, red fox")
    listed.fill("hen, goat, pig, cow, red fox")
    me.sees("5 words none missing")


def test_hints_give_a_letter_and_a_direction_and_the_key_is_printed_and_saved(visit):
    me = visit("#words", script=NOTE_PRINTS)
    me.press("Hints")
    me.letters.fill(SHEET)
    me.sees("0 found · 4 left")
    expect(me["#marks rect"]).to_have_count(0)
    expect(me["#key-notes"]).not_to_contain_text(re.compile("row|Leftover"))
    expect(me["#key-print"]).to_be_hidden()
    me.words.nth(2).click()
    expect(me["#clue"]).to_have_text("It starts at row 4, column 5.")
    expect(me["#words-marks *"]).to_have_count(1)
    me.press("cow Show direction")
    expect(me["#clue"]).to_have_text("It starts at row 4, column 5, reading up.")
    me.page.reload()
    expect(me["#words-marks .arrow"]).to_have_count(1)
    expect(rings(me)).to_have_count(0)
    me.words.nth(2).click()
    expect(rings(me)).to_have_count(1)
    me.sees("1 found · 3 left")

    me.press("Hints")
    drawing = ElementTree.fromstring(me.download("Download the key"))
    assert {"red fox", "hens (missing)"} <= set(drawing.itertext())
    me.press("Copy or download")
    assert "cow      row 4, column 5, up" in me.download("Download the key as text").decode()
    me.press("Print the key")
    expect(me["body"]).to_have_attribute("data-printed", "true")
    me.page.emulate_media(media="print")
    expect(me["#key-sheet"]).to_be_visible()
    expect(me.letters).to_be_hidden()
