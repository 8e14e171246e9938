"""`gridwalk solve`, and what the other commands say of a puzzle that is not theirs."""

import json
import shlex

import pytest
from PIL import Image

import gridwalk
from gridwalk import PuzzleError
from gridwalk.cli import run
from tests.cli.board_drawing import Look, drawn, random_rows
from tests.e2e.puzzles import RING, drawing, encoded

BOARD = "stre\nanil\ndepo\nxmch\n"
CLOSE_CALL = "S.T\n#.#\nA.E\n"


@pytest.fixture
def command(tmp_path, capsys):
    """Runs a command on some puzzles, and gives its status and its output."""

    def command(name, *puzzles, flags=""):
        for number, puzzle in enumerate(puzzles):
            (tmp_path / str(number)).write_bytes(puzzle.encode() if isinstance(puzzle, str) else puzzle)
        status = run([name, *shlex.split(flags), *(str(tmp_path / str(n)) for n in range(len(puzzles)))])
        return status, capsys.readouterr().out

    return command


@pytest.mark.parametrize(
    ("kind", "puzzle", "flags"),
    [
        ("maze", RING, ""),
        ("maze", "S.#.\n..#E\n", "--json"),
        ("maze", RING, "--role '-.=3' --count"),
        ("maze", RING, "--moves 8 --count"),
        ("words", BOARD, ""),
        ("words", BOARD, "--moves 4 --json"),
        ("words", BOARD, "--game word-hunt --min 5"),
    ],
)
def test_it_prints_what_the_puzzles_own_command_does(command, kind, puzzle, flags):
    assert command("solve", puzzle, flags=flags) == command(kind, puzzle, flags=flags)


def test_a_picture_of_either_kind_is_solved(command):
    rows = random_rows(4, 4, 5)
    for kind, picture in (("words", encoded(drawn(rows, Look()))), ("maze", encoded(drawing()[0]))):
        status, printed = command("solve", picture, flags="--json")
        assert (status, printed) == command(kind, picture, flags="--json")
        [answer] = gridwalk.solve(picture)
        assert answer.kind == json.loads(printed)["kind"] == kind


def test_files_of_both_kinds_are_answered_in_turn(command):
    status, printed = command("solve", "S.#.\n..#E\n", BOARD, RING, flags="--json")
    assert (status, [json.loads(line)["kind"] for line in printed.splitlines()]) == (
        1,
        ["maze", "words", "maze"],
    )


def test_a_close_call_is_a_doubt_whose_offer_can_be_taken(command):
    answer = json.loads(command("solve", CLOSE_CALL, flags="--json")[1])
    assert (answer["kind"], answer["sure"]) == ("maze", False)
    assert answer["others"][0]["reading"] == "If it is a letter puzzle"
    flags = command("solve", CLOSE_CALL)[1].splitlines()[-1].partition("add ")[2]
    assert json.loads(command("solve", CLOSE_CALL, flags=f"{flags} --json")[1])["kind"] == "words"
    [solution] = gridwalk.solve(CLOSE_CALL)
    assert not solution.sure
    assert gridwalk.solve(CLOSE_CALL, **solution.others[0].choices)[0].kind == "words"


@pytest.mark.parametrize(
    ("name", "puzzle", "flags", "message"),
    [
        ("solve", "Dear diary, no maze today.", "", "no maze or letter board"),
        ("solve", "cat\nhorse\nelephant", "", "list of words"),
        ("solve", encoded(Image.new("RGB", (200, 200), "white")), "", "No maze or letter board"),
        ("solve", BOARD, "--game chess", "invalid choice: 'chess'"),
        ("solve", BOARD, "--game boggle --turn 2", "unrecognized"),
        ("maze", BOARD, "", "use gridwalk words"),
    ],
    ids=lambda value: ascii(value[:12]),
)
def test_what_cannot_be_solved_is_refused_with_its_cause(command, name, puzzle, flags, message):
    with pytest.raises(PuzzleError, match=message):
        command(name, puzzle, flags=flags)


def test_an_option_that_says_how_to_read_a_text_is_followed(command):
    assert "6 steps" in command("maze", BOARD, flags="--climb 26 --start 0,0 --goal 3,3")[1]


DICTIONARY = "snipe\nstand\nlore\nzebra\nelephant\n"
WORD_SEARCH = "REEDDERG\nOBLESAEW\nODAHARER\nNILDGHET\nMLWIGTTX\nTOOLTEEO\nONLOESRF\nGOHEGDEH\n"


@pytest.mark.parametrize("name", ["solve", "words"])
@pytest.mark.parametrize("flags", ["", "--json", "--csv", "--contest"])
def test_a_list_beside_a_board_is_its_word_list(command, tmp_path, name, flags):
    (tmp_path / "list").write_text(DICTIONARY)
    expected = command("words", BOARD, flags=f"{flags} --dict {shlex.quote(str(tmp_path / 'list'))}")
    assert expected != command("words", BOARD, flags=flags)
    assert command(name, BOARD, DICTIONARY, flags=flags) == expected
    status, output = command(name, DICTIONARY, BOARD, flags=flags)
    assert (status, output.replace(*(json.dumps(str(tmp_path / each)) for each in "10"))) == expected


@pytest.mark.parametrize("name", ["solve", "words"])
def test_a_list_whose_words_lie_in_a_large_grid_makes_a_word_search(command, name):
    listed = "badger\nfox\nhare\nhedgehog\nmole\notter\nred deer\n"
    answer = json.loads(command(name, listed, WORD_SEARCH, flags="--json")[1])
    assert (answer["game"], answer["count"], answer["missing"]) == ("word-search", 7, [])


@pytest.mark.parametrize("name", ["solve", "words"])
def test_two_boards_are_both_solved(command, name):
    assert len(command(name, BOARD, "cats\ndoge\nrinl\nmepa\n", flags="--contest")[1].split()) == 2


def test_a_list_with_no_board_beside_it_is_refused(command):
    with pytest.raises(PuzzleError, match="list of words"):
        command("solve", RING, DICTIONARY)
    status, output = command("solve", DICTIONARY, DICTIONARY, flags="--json")
    assert (status, output.count("list of words")) == (2, 2)
