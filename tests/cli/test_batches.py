"""Several files in one run: each answer names its file, and a bad file stops none of the rest."""

import json
import sys

import pytest

from gridwalk.cli import run

MAZES = "S.#\n#.E\n\nS#.\n##E\n"
BOARD = "stre\nanil\ndepo\nxmch\n"


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in {"mazes": MAZES, "board": BOARD, "empty": ""}.items():
        (tmp_path / name).write_text(text)


@pytest.mark.parametrize(
    ("command", "good", "numbers"),
    [("maze", "mazes", [0, 1]), ("words", "board", [0]), ("solve", "mazes", [0, 1]), ("solve", "board", [0])],
)
def test_json_names_each_file_and_goes_on_past_a_bad_one(capsys, command, good, numbers):
    assert run([command, "--json", "empty", "lost\x1b", good]) == 2
    printed, warnings = capsys.readouterr()
    empty, lost, *answers = map(json.loads, printed.splitlines())
    assert lost == {"file": "lost\x1b", "n": 0, "error": "No such file or directory"}
    assert warnings.splitlines() == [
        f"gridwalk: empty: {empty['error']}",
        f"gridwalk: lost␛: {lost['error']}",
    ]
    assert [(answer["file"], answer["n"]) for answer in answers] == [(good, n) for n in numbers]


def test_a_bare_answer_keeps_its_place(capsys):
    assert run(["maze", "--print", "steps", "mazes", "empty", "mazes"]) == 2
    assert capsys.readouterr().out.split("\n") == ["3", "-1", "error", "3", "-1", ""]


def test_readable_answers_stand_under_their_files_names(capsys):
    run(["maze", "mazes", "new\nline", "mazes"])
    lines = capsys.readouterr().out.splitlines()
    assert [line for line in lines if line.endswith((":", "error"))] == [
        "mazes:",
        "new␊line: error",
        "mazes:",
    ]


def test_progress_is_shown_on_a_terminal_and_wiped(capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    run(["words", "--json", "board", "board"])
    wipe = " " * len("Solving file 1 of 2")
    assert capsys.readouterr().err.split("\r") == [
        "Solving file 1 of 2",
        wipe,
        "Solving file 2 of 2",
        wipe,
        "",
    ]
    run(["words", "--json", "board"])
    assert capsys.readouterr().err == ""
