from itertools import pairwise

import pytest

from gridwalk.page.catalog import example_boards
from tests.unit.test_page import BOARD, ask, opened


@pytest.fixture
def session():
    return opened("words.read_list", "cat\ncats\ndog\nbird\nant\nquit\nrend\nlope\nstab")


def solved(session, text, game="boggle"):
    return ask(session, "words.solve", puzzle=BOARD | {"text": text, "game": game})


def test_a_signature_is_the_same_in_every_game_and_spelling(session):
    ways = [("QI\nT.", "boggle"), ("Qu I\nT -", "boggle"), ("q:2W i\nt=4 #", "ruzzle")]
    assert [solved(session, *way)["signature"] for way in ways] == [["q", "i", "t", "."]] * 3


def test_only_the_marks_that_count_are_drawn(session):
    plain, marked = (
        solved(session, "C=7:2W A\nT S", game)["board"]["tiles"][0] for game in ("boggle", "ruzzle")
    )
    assert plain == {"label": "C", "hole": False, "bonus": ""}
    assert marked == plain | {"bonus": "2W", "usualValue": 4, "ownValue": 7}


@pytest.mark.parametrize(
    ("change", "cell"),
    [({"face": "B"}, "B=7:2W"), ({"bonus": ""}, "Q=7"), ({"value": ""}, "Q:2W"), ({"value": "3"}, "Q=3:2W")],
)
def test_a_tile_keeps_the_parts_that_were_not_changed(session, change, cell):
    puzzle = BOARD | {"text": "Q=7:2W A\nT S", "game": "boggle"}
    assert ask(session, "words.with_tile", puzzle=puzzle, index=0, **change) == f"{cell} A\nT S"


def test_each_example_shows_a_path_of_neighbours():
    for example in example_boards():
        cells = [divmod(index, example["board"]["cols"]) for index in example["path"]]
        steps = {max(abs(a - c), abs(b - d)) for (a, b), (c, d) in pairwise(cells)}
        assert steps == {1}


def test_in_a_hurry_a_slow_board_gives_its_first_words_but_exports_them_all(session):
    puzzle = BOARD | {"text": "ca?\nx?x\ndxg", "game": "boggle"}
    first = ask(session, "words.solve", puzzle=puzzle, hurry=True)
    assert (first["coming"], first["found"]["words"]) == (True, ["cat"])
    assert list(map(ord, first["found"]["paths"][0])) == [0, 1, 2]
    assert ask(session, "words.export", puzzle=puzzle, form="text") == "cats\nant\ncat\ndog\n"
    assert "coming" not in ask(session, "words.solve", puzzle=puzzle)


GRID = "S N A I L Q\nW X Z K I V\nA J Q X O B\nN Z V K N E\nK X J Q Z E\nC R A B Z X"
LISTED = "snail\nswan\nlion\ncrab\nbee"
BOGGLE = BOARD | {"game": "boggle", "text": "S T R E\nA N I L\nD E P O\nX M C H"}
AS_WORD_SEARCH = {"game": "word-search", "gameBy": "text", "shortest": 0}


def test_a_text_that_arrives_shows_its_game_unless_the_user_chose_one(session):
    puzzle = BOGGLE | {"text": f"{GRID}\n\n{LISTED}"}
    assert ask(session, "words.open_text", puzzle=puzzle) == AS_WORD_SEARCH
    assert ask(session, "words.open_text", puzzle=puzzle | {"gameBy": "user"}) == {}


def test_a_link_keeps_its_game_and_offers_that_of_its_text(session):
    puzzle = BOGGLE | {"text": f"{GRID}\n\n{LISTED}"}
    reply = ask(session, "words.solve", puzzle=puzzle)
    assert "key" not in reply
    assert reply["reading"]["others"][0]["choices"] == {"game": "word-search"}
    assert ask(session, "words.solve", puzzle=puzzle | {"gameBy": "user"})["reading"]["others"] == []


@pytest.mark.parametrize(
    ("puzzle", "text", "pasted", "changes"),
    [
        ({}, "snipe\nstripe\nzebra", True, {"listedAs": "round"}),
        ({}, "snipe\nyak\nzebra", True, {"listedAs": "dictionary"}),
        ({"game": "coggle"}, "snipe\nstripe\nzebra", True, {"listedAs": "dictionary"}),
        ({"text": ""}, "snipe\nstripe\nzebra", True, {"listedAs": "dictionary"}),
        ({"text": GRID}, LISTED, False, None),
        ({"text": GRID}, LISTED, True, AS_WORD_SEARCH | {"listedAs": ""}),
        ({"text": GRID, "gameBy": "user"}, LISTED, True, {"listedAs": "round"}),
        ({"game": "word-search"}, "yak\nzebra", False, {"listedAs": ""}),
        ({}, "snipe\nstripe\nzebra", False, None),
        ({}, "snipe\n" * 5_000, True, None),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_list_is_put_to_the_use_that_fits_the_board(session, puzzle, text, pasted, changes):
    given = ask(session, "words.open_list", puzzle=BOGGLE | puzzle, text=text, pasted=pasted)
    assert given == (changes | {"listed": text} if changes else {})


@pytest.mark.parametrize(("listed", "stays"), [("snipe, stripe", True), ("yak, zebra", False)])
def test_a_round_outlasts_a_new_board_only_if_it_was_played_there(session, listed, stays):
    puzzle = BOGGLE | {"listed": listed, "listedAs": "round"}
    changes = ask(session, "words.open_text", puzzle=puzzle, earlier=puzzle | {"text": "AB/CD"})
    assert (puzzle | changes)["listed"] == listed * stays


def test_a_list_in_the_text_is_a_round_or_coggles_dictionary(session):
    text = BOGGLE["text"] + "\n\nsnipe\nstripe\nzebra"
    assert solved(session, text, "coggle")["found"]["words"] == ["stripe", "snipe"]
    verdicts = solved(session, text)["round"]["verdicts"]
    assert [verdict["key"] for verdict in verdicts] == ["snipe", "stripe", "zebra"]


def test_a_board_that_is_being_typed_raises_no_doubts(session):
    text = "Easy\nCATS\nREND\nLOPE\nSTAB"
    for length in range(len("Easy\nCATS\nR"), len(text)):
        reply = solved(session, text[:length])
        assert reply["found"] or (reply["reading"]["sure"] and not reply["reading"]["others"])


@pytest.mark.parametrize("typed", ["cat,", "1. cat", "“Cat”", "- cat;"])
def test_one_word_is_checked_without_the_marks_round_it(session, typed):
    reply = ask(session, "words.check", puzzle=BOARD | {"text": "CA\nTS", "game": "boggle"}, text=typed)
    assert reply["message"] == "“cat” is here, for 1 point."


@pytest.mark.parametrize("change", [{"bonus": "2W"}, {"value": "12"}])
@pytest.mark.parametrize("whole", ["streanildepoxmch", "stre\nanil\ndepo\nxmch", "stre/anil/depo/xmch"])
def test_a_board_can_be_typed_on_after_a_tile_is_marked(session, whole, change):
    for typed in range(2, len(whole)):
        puzzle = BOARD | {"text": whole[:typed], "game": "ruzzle", "gameBy": "user"}
        text = ask(session, "words.with_tile", puzzle=puzzle, index=1, **change) + whole[typed:]
        reply = ask(session, "words.solve", puzzle=puzzle | {"text": text})
        assert reply["signature"] == list("streanildepoxmch"), text
