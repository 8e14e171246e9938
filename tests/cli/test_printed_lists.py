"""The list beside a pictured word search: every entry exact, in any layout, or else in doubt."""

from itertools import groupby, product
from math import exp, prod
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageDraw, ImageFont, ImageOps

from gridwalk import read_board_picture
from gridwalk.image.model import Box
from gridwalk.words.picture.letters import TileGuess
from gridwalk.words.picture.listed.entries import PrintedEntry, entries_in_line
from gridwalk.words.picture.listed.grid_lines import GridLines
from gridwalk.words.picture.listed.layout import choose_list
from gridwalk.words.picture.listed.lines import Letter, _chain_letters
from gridwalk.words.picture.listed.look_alikes import respell_look_alikes
from gridwalk.words.picture.listed.network import BLANK
from gridwalk.words.picture.listed.spelling import Phrase, Speller, beam_search
from gridwalk.words.wordlists.wordlist import WordList
from tests.cli.list_drawing import (
    GRID_BOX,
    LIST_TOP,
    MARGIN,
    SIDE,
    WORDS,
    Style,
    grid_with,
    letters_of,
    worksheet,
)
from tests.cli.picture_drawing import picture_of

ROWS = grid_with(WORDS)
LISTED = sorted(map(str.upper, WORDS))
GRID = GridLines(
    {(row, col): TileGuess(ROWS[row][col], [], True) for row, col in product(range(SIDE), repeat=2)}
)
STYLES = [
    Style(),
    Style(case=str.upper, size=14),
    Style(case=str.lower, layout="centred"),
    Style(layout="beside", marker="box"),
    Style(layout="commas"),
    Style(layout="spaces", case=str.upper),
    Style(layout="clues", size=16),
    Style(marker="bullet"),
    Style(marker="number"),
    Style(marker="frame"),
    Style(ink="white", panel="#235"),
    Style(ink="white", panel="#123", case=str.upper),  # the paper between strokes reads as words
    Style(ink="white", panel="#123", size=14),  # and here as a list
]


def seen_in(image, crop=None):
    return read_board_picture(picture_of(image), crop)


@pytest.mark.parametrize("style", STYLES)
def test_a_list_is_read_whole_without_the_print_round_it(style):
    seen = seen_in(worksheet(ROWS, WORDS, style))
    assert (seen.rows, sorted(seen.listed), seen.sure) == (ROWS, LISTED, True)


@pytest.mark.parametrize("pitch", [18, 22])
def test_a_list_with_wide_letter_spacing_is_read(pitch):
    sheet, words = worksheet(ROWS, []), ["BARN", "CORAL", "EEL", "WHALE"]
    for at, letter in enumerate("  ".join(words)):
        ImageDraw.Draw(sheet).text(
            (MARGIN + pitch * at, LIST_TOP), letter, "black", anchor="ma", font_size=18
        )
    assert seen_in(sheet).listed == words


def test_a_crop_to_the_grid_keeps_the_list():
    assert sorted(seen_in(worksheet(ROWS, WORDS), GRID_BOX).listed) == LISTED


@pytest.mark.parametrize("turns", [1, 2, 3])
def test_a_sheet_that_is_not_upright_is_turned_and_its_places_stay_the_pictures(turns):
    sheet = worksheet(ROWS, WORDS).rotate(90 * turns, expand=True)
    seen = seen_in(sheet)
    assert (seen.rows, sorted(seen.listed), seen.turns) == (ROWS, LISTED, turns)
    top, left, bottom, right = seen.crop
    assert seen_in(sheet.crop((left, top, right, bottom)).rotate(-90 * turns, expand=True)).rows == ROWS


def test_a_word_that_is_not_in_the_grid_is_not_bent_into_one_that_is():
    seen = seen_in(worksheet(grid_with([*WORDS[:4], "Corgi", *WORDS[5:]]), WORDS))
    assert (sorted(seen.listed), [doubt.entry for doubt in seen.entry_doubts]) == (LISTED, ["CORAL"])
    assert not seen.sure


def test_an_entry_that_cannot_be_read_is_a_doubt_with_its_place():
    sheet, chance = worksheet(ROWS, [WORDS[0], "", *WORDS[2:]]), Random(1)
    pen, top = ImageDraw.Draw(sheet), LIST_TOP + 36
    for left in range(MARGIN, MARGIN + 70, 14):
        pen.line([(left + chance.randrange(10), top + chance.randrange(16)) for _ in range(7)], "black", 2)
    seen = seen_in(sheet)
    assert {doubt.place.top < top + 8 < doubt.place.bottom for doubt in seen.entry_doubts} == {True}
    assert not seen.sure


def with_print(sheet, text, ink="black", place=(MARGIN, LIST_TOP), size=20):
    ImageDraw.Draw(sheet).text(place, text, ink, font_size=size, spacing=12)
    return sheet


def test_a_letter_that_is_misread_in_both_grid_and_list_is_mended_and_in_doubt():
    printed = ["Dolphin", "Whrle", "Octopus", "Corrl", "Srlmon", "Lobster"]
    words = ["Dolphin", "Whale", "Octopus", "Coral", "Salmon", "Lobster"]
    seen = seen_in(worksheet(grid_with(printed), printed, Style(case=str.upper)))
    assert (seen.rows, sorted(seen.listed)) == (grid_with(words), sorted(map(str.upper, words)))
    assert ([doubt.others for doubt in seen.doubts], seen.sure) == ([["R"]] * 3, False)


@pytest.mark.parametrize("entries", ["WHRLE ZORBA", "WHRLE CORRL SRLMON ZORBA ANDREW XERXES OTTAWA"])
def test_a_few_names_that_are_near_words_are_left_alone(entries):
    assert respell_look_alikes(entries.split(), {"WHALE", "CORAL", "SALMON"}.__contains__) == {}


@pytest.mark.parametrize(("marks", "count"), [([Box(16, 48, 26, 53)], 1), ([], 2)])
def test_a_comma_carries_a_sentence_over_a_wide_space_so_that_no_scrap_of_it_is_an_entry(marks, count):
    boxes = [Box(0, left, 20, left + 12) for left in (0, 16, 32, 84, 100)] + marks
    assert sum(len(line) > 1 for line in _chain_letters([Letter(box, box) for box in boxes])) == count


def entries_in(*parts, ending=""):
    """The entries of a line that was read as some pairs of marks and a word."""
    phrases = [Phrase(before, text, 0, 0, [], True, True) for before, text in parts]
    boxes = [Box(0, 50 * at, 20, 50 * at + 45) for at in range(len(parts))]
    return [entry.text for entry in entries_in_line(phrases, ending, boxes, 1, GRID)]


def test_a_bar_that_is_read_as_a_colon_drops_no_entries():
    found = entries_in(("0. ", "WHALE"), (" 0. ", "CORAL"), (": 0. ", "SQUID"), (" 0. ", "BARN"))
    assert found == ["WHALE", "CORAL", "SQUID", "BARN"]


def test_an_answer_keys_positions_and_headings_are_no_entries():
    parts = ("", "WHALE"), (" 0 (0, 0), ", "CORAL"), (" (0, 0), ", "NNW")
    assert entries_in(*parts, ending=" (0, 0)") == ["WHALE", "CORAL"]


def test_an_entry_whose_next_word_is_illegible_is_in_doubt():
    phrases = [Phrase("", "SEA", 0, 0, [], True, True), Phrase(" ", "UM", 0, 0, [], False, False)]
    [entry] = entries_in_line(phrases, "", [Box(0, 0, 20, 45), Box(0, 55, 20, 110)], 1, GRID)
    assert (entry.text, entry.is_sure) == ("SEA", False)


def test_unclear_print_beside_an_entry_is_kept_if_it_is_in_the_grid():
    def entry(text, line, top, left, evidence, is_legible=True):
        return PrintedEntry(
            text, Box(top, left, top + 20, left + 80), line, True, evidence, [], True, is_legible
        )

    clear = [entry(text, at, 30 * at, 200, 9) for at, text in enumerate(["DOLPHIN", "OCTOPUS", "LOBSTER"])]
    near, far = entry("BARN", 3, 60, 80, 4, False), entry("CLAM", 4, 0, 600, 4, False)
    assert sorted(choose_list([*clear, near, far])) == sorted([*clear, near])


def test_a_list_of_one_long_entry_is_read_and_in_doubt():
    seen = seen_in(worksheet(grid_with(["Barracuda"]), ["Barracuda"]))
    assert (seen.listed, [doubt.entry for doubt in seen.entry_doubts]) == (["BARRACUDA"], ["BARRACUDA"])


def test_a_title_that_is_in_the_grid_does_not_hide_a_list_in_light_print():
    sheet = worksheet(grid_with([*WORDS, "Barracuda"]), WORDS, Style(ink="white", panel="#235"))
    assert sorted(seen_in(with_print(sheet, "Barracuda", place=(540, 200))).listed) == LISTED


def test_red_entries_after_white_numbers_are_read_on_dark_paper():
    sheet, words = ImageOps.invert(worksheet(ROWS, [])), ["DOLPHIN", "OCTOPUS", "CORAL", "BARN", "EEL"]
    with_print(sheet, "\n".join(f"{at + 10})" for at in range(len(words))), "white", size=16)
    assert seen_in(with_print(sheet, "\n".join(words), "#c01", (MARGIN + 30, LIST_TOP), 16)).listed == words


def test_entries_that_are_struck_through_are_read():
    words = ["anemone", "seahorse", "mariner", "summer"]
    sheet = with_print(worksheet(grid_with(words), []), "\n".join(words))
    for at, word in enumerate(words):
        row, right = LIST_TOP + 14 + 32 * at, MARGIN + ImageFont.load_default(20).getlength(word)
        ImageDraw.Draw(sheet).line((MARGIN, row, right, row), "black", 2)
    assert seen_in(sheet).listed == [*map(str.upper, words)]


def test_a_sheet_of_prose_and_a_grid_has_no_list():
    sheet = Image.new("RGB", (760, 960), "white")
    sheet.paste(worksheet(ROWS, [], Style(heading="")))
    prose = "Take a pencil and look at each row in turn.\nWhen you are done, hand it to your teacher.\n" * 3
    ImageDraw.Draw(sheet).text((MARGIN, LIST_TOP), prose, "black", font_size=20)
    seen = seen_in(sheet)
    assert (seen.rows, seen.listed) == (ROWS, [])


@pytest.mark.parametrize(
    ("known", "pdf_text", "spelt"), [("cot", "", "COT"), ("cat", "", "CAT"), ("cot", "1. Cat", "CAT")]
)
def test_unclear_print_is_spelt_by_a_pdfs_text_or_else_by_the_dictionary(known, pdf_text, spelt):
    grid = GridLines({cell: TileGuess("X", [], True) for cell in product(range(7), repeat=2)})
    frames = [{"C": 1.0}, {BLANK: 1.0}, {"A": 0.5, "O": 0.5}, {BLANK: 1.0}, {"T": 1.0}]
    phrases, _ = Speller(grid, lambda: WordList([known]), pdf_text).spell(frames)
    assert [phrase.text for phrase in phrases] == [spelt]


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.lists(st.tuples(*[st.integers(1, 9)] * 2), min_size=1, max_size=7))
def test_the_beam_search_sums_over_alignments_as_a_plain_one_does(weights):
    frames = [{BLANK: blank / (blank + letter), "A": letter / (blank + letter)} for blank, letter in weights]
    plain = {}
    for path in product([BLANK, "A"], repeat=len(frames)):
        text = "".join(label for label, _ in groupby(path))
        plain[text] = plain.get(text, 0) + prod(map(dict.get, frames, path))
    found, best = beam_search(frames), max(plain, key=plain.get)
    assert exp(found[best]) == pytest.approx(plain[best], rel=0.01)


def test_a_list_in_tiny_print_is_read():
    sheet = worksheet(ROWS, WORDS, Style(case=str.upper))
    small = ImageOps.scale(sheet, 0.38, Image.Resampling.LANCZOS)  # its capitals are 5 pixels high
    assert sorted(map(letters_of, seen_in(small).listed)) == sorted(map(letters_of, WORDS))


def test_lines_between_a_lists_columns_are_no_letters():
    sheet = worksheet(ROWS, WORDS)
    for left, top in product((MARGIN + 200, MARGIN + 410), (LIST_TOP, LIST_TOP + 62)):
        ImageDraw.Draw(sheet).line((left, top, left, top + 38), "black", 2)
    assert sorted(seen_in(sheet).listed) == LISTED


def test_entries_that_the_pictures_edge_cuts_are_doubts_and_no_words():
    sheet = worksheet(ROWS, WORDS, Style(case=str.upper))
    seen = seen_in(sheet.crop((0, 0, sheet.width, LIST_TOP + 3 * 31 + 13)))
    assert set(LISTED) - set(seen.listed) == {"OCTOPUS", "NEW YORK"}
    assert set(seen.listed) < set(LISTED)
    assert ({doubt.entry for doubt in seen.entry_doubts}, seen.sure) == ({""}, False)


def test_a_short_list_is_sure_if_no_other_print_is_near_it():
    seen = seen_in(worksheet(ROWS, ["Whale", "Coral", "Squid"]))
    assert (seen.listed, seen.sure) == (["WHALE", "CORAL", "SQUID"], True)


def test_a_web_address_under_a_list_is_no_entry():
    assert entries_in(("", "WWW"), (",", "WHALE"), (",", "COM")) == []
