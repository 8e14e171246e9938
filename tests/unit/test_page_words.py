from itertools import pairwise

import pytest

from gridwalk.page.boards import examples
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
    for example in examples():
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
