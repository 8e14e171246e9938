"""Texts that make a board but may be something else, and the plain boards that must stay sure."""

import pytest

from gridwalk import WordList, solve
from gridwalk.wording import MAY_BE_LIST_NOTE
from tests.unit.test_words_reading import offers, read, rows

THREE_ROWS = "XKAT\nRNPO\nBLNE"
SPACED_ROWS = "X K A T\nR N P O\nB L N E"
TWO_BOARDS = "xkt\nrnp\nble\ntsa\neio\nmnd"


def boards_on_offer(text):
    """The rows of a text's first reading, and of each other that an unsure reading offers."""
    reading = read(text)
    others = [] if reading.sure else [read(text, **choices) for choices in offers(reading)]
    return [rows(each) for each in (reading, *others)]


@pytest.mark.parametrize(
    ("text", "board"),
    [
        (f"FISH\n{SPACED_ROWS}", THREE_ROWS),
        (f"{SPACED_ROWS}\nFISH", THREE_ROWS),
        (f"F I S H\n{THREE_ROWS}", THREE_ROWS),
        (f"  FISH\n{THREE_ROWS}", THREE_ROWS),
        ("FISH\n  XKAT\n  RNPO\n  BLNE", THREE_ROWS),
        (f"f i s h\n{SPACED_ROWS}", THREE_ROWS),
        (f"F i s h\n{SPACED_ROWS.lower()}", THREE_ROWS.lower()),
        (f"F I S H\n\n{SPACED_ROWS}", THREE_ROWS),
        ("FISH\nXKAT\nHSIF\nBLNE", "XKAT\nHSIF\nBLNE"),
        ("FKAT\nRIPO\nBLSE\nTRAH\nFISH", "FKAT\nRIPO\nBLSE\nTRAH"),
    ],
)
def test_a_word_that_is_set_apart_may_be_no_row(text, board):
    assert board in boards_on_offer(text)


@pytest.mark.parametrize(
    "text",
    [
        f"FISH\n{THREE_ROWS}",
        f"F I S H\n{SPACED_ROWS}",
        f"XKQT\n{SPACED_ROWS}",
        "FISH\nCATS\nROPE\nBONE",
        "fish\nfish\nfish\nfish",
        "cat dog pig",
        "a p p l e\nl e m o n\nm a n g o",
        "KENY AC\nFNVVEH\nCUBATA\nANAHGD\nNORWAY\nYNTARI",
        f"6 3\n{TWO_BOARDS}",
        "cxd\nako\ntrg\npig\nzvw\nhen\n\nWords: cat, dog, pig, hen",
    ],
)
def test_a_plain_board_stays_sure(text):
    assert read(text).sure


def test_keeping_a_word_that_is_set_apart_settles_it():
    reading = read(f"F I S H\n{THREE_ROWS}", keep=[1])
    assert (rows(reading), reading.sure) == (f"FISH\n{THREE_ROWS}", True)


@pytest.mark.parametrize("gap", ["", " ", ","])
def test_adjoining_boards_are_each_offered(gap):
    text = "\n".join(map(gap.join, TWO_BOARDS.split()))
    assert boards_on_offer(text) == [TWO_BOARDS, "xkt\nrnp\nble", "tsa\neio\nmnd"]
    assert all(read(text, **choices).sure for choices in offers(read(text)))


def test_adjoining_boards_on_one_line_are_in_doubt():
    reading = read(TWO_BOARDS.replace("\n", " "))
    assert not reading.sure
    assert "several boards" in reading.notes[0]


@pytest.mark.parametrize(
    "text",
    [
        "apple\nlemon\nmango\npeach",
        "apple\nlemon\nmango\npeach\ngrape",
        "apple, lemon, mango, peach",
        "1. Cat\n2. Dog\n3. Pig\n4. Cow",
        "hello world",
        "cat dog",
    ],
)
def test_words_of_one_length_may_be_a_list(text):
    [answer] = solve(text)
    assert (answer.sure, list(answer.reading_notes)) == (False, [MAY_BE_LIST_NOTE])
    assert read(text, game="boggle").sure


def test_a_few_words_from_another_code_page_are_named():
    note = WordList.from_text("kuþ\nkedi\nköpek\nbalýk\nat").remarks[0]
    assert note.startswith("“kuþ” and 1 more may have the wrong letters")
    assert "Turkish" in note


@pytest.mark.parametrize("text", ["kuş\nbalık", "mère\nfête", "æble\nsø", "þú\nmaður\nbók", "mão\npõe"])
def test_a_short_list_in_its_own_letters_gets_no_warning(text):
    assert not any("UTF-8" in remark for remark in WordList.from_text(text).remarks)
