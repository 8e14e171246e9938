import json
import os
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from gridwalk.cli.maze_options import format_flags, parse_roles
from gridwalk.maze.explain import explain

ROOT = Path(__file__).parent.parent.parent
COMMAND = [sys.executable, "-m", "gridwalk", "maze"]
ENV = {**os.environ, "PYTHONPATH": str(ROOT / "py")}


def gridwalk(*args, text="", **options):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "env": ENV} | options
    options |= {} if "stdin" in options else {"input": text}
    return subprocess.run([*COMMAND, *map(str, args)], encoding="utf-8", timeout=60, **options)


def test_the_answer_is_a_sentence_a_drawing_and_a_length():
    run = gridwalk(text="S.#\n#.E\n")
    assert run.returncode == 0
    assert run.stdout == (
        "Read as blocks (2 × 3 cells): “#” is wall, “.” is floor; from “S” to “E”.\n"
        "S*#\n#*E\n3 steps, 4 cells\n"
    )


def test_json_has_a_line_for_each_maze_and_no_route_is_status_1():
    run = gridwalk("--json", text="S.#\n#.E\n\nS#.\n#.E\n")
    first, second = map(json.loads, run.stdout.splitlines())
    assert (first["steps"], first["cost"], first["path"]) == (3, 3, [[0, 0], [0, 1], [1, 1], [1, 2]])
    assert (second["steps"], second["cost"], second["path"], run.returncode) == (None, None, [], 1)


def test_contest_output():
    samples = ROOT / "tests" / "samples"
    assert (
        gridwalk("--contest", samples / "maze-sample.in").stdout == (samples / "maze-sample.out").read_text()
    )


@pytest.mark.parametrize(("wall", "text"), [("0", "1 0 1\n1 1 1"), ("10,", "1 10 1\n1 1 1")])
def test_options(wall, text):
    run = gridwalk("--wall", wall, "--start", "0,0", "--goal", "0,2", "--moves", "king", "--json", text=text)
    assert json.loads(run.stdout)["path"] == [[0, 0], [1, 1], [0, 2]]


@pytest.mark.parametrize(
    "args", [("--start", "here"), ("--start", "0,2"), ("--out", "a.doc"), ("nowhere.txt",)]
)
def test_bad_input_is_one_line_and_status_2(args):
    run = gridwalk(*args, text="S.#\n#.E\n")
    assert (run.returncode, run.stdout, run.stderr.count("\n")) == (2, "", 1)


def test_plain_ascii_loads_neither_chardet_nor_pillow():
    imports = gridwalk(text="S.#\n#.E\n", env=ENV | {"PYTHONPROFILEIMPORTTIME": "1"}).stderr
    assert "gridwalk.text.files" in imports
    assert "chardet" not in imports
    assert "PIL" not in imports


@pytest.mark.parametrize(
    ("text", "roles"),
    [
        ("ab=wall", {"a": "wall", "b": "wall"}),
        ("==Floor", {"=": "floor"}),
        (" =goal", {" ": "goal"}),
        ("10=2.5", {"1": 2.5, "0": 2.5}),
        ("10,-2=0", {"10": 0, "-2": 0}),
        ("⬛\ufe0f=start", {"⬛": "start"}),
    ],
)
def test_a_role_is_given_to_each_glyph(text, roles):
    assert parse_roles(text) == roles


def test_roles_are_repeated_and_may_begin_with_a_dash():
    roles = ["--role", "-=wall", "--role", "#=floor", "--role", "b=start", "--role", "a=goal"]
    assert json.loads(gridwalk("--json", *roles, text="a-b\n###").stdout)["path"][:2] == [[0, 2], [1, 2]]


@pytest.mark.parametrize(
    ("role", "why"),
    [("wall", "GLYPHS=ROLE"), ("C=lava", "'lava' is no role"), ("~=-1", "from 0"), ("~=nan", "from 0")],
)
def test_a_bad_role_is_explained(role, why):
    run = gridwalk("--role", role, text="S.E")
    assert (run.returncode, run.stderr.count("\n"), why in run.stderr) == (2, 1, True)


def test_another_reading_is_offered_with_the_flags_that_give_it():
    text = "S#.\n#E."
    offer = "If diagonal moves count: 1 step (add --moves king)"
    assert {"No route", offer} <= {*gridwalk(text=text).stdout.splitlines()}
    answer = json.loads(gridwalk("--json", text=text).stdout)
    assert {"reading": "If diagonal moves count", "steps": 1, "cost": 1} in answer["others"]
    assert "line" not in answer
    assert json.loads(gridwalk("--json", "--moves", "king", text=text).stdout)["sure"] is True


def test_choices_are_written_as_flags_that_read_back():
    roles = {"#": "floor", " ": "wall", "'": "start", "=": 2.5, "10": "goal", "-1": "wall"}
    words = shlex.split(format_flags({"roles": roles, "notation": "costs", "goal": (3, 4)}))
    assert words[-4:] == ["--notation", "costs", "--goal", "3,4"]
    assert [parse_roles(word) for word in words[1:-4:2]] == [dict([item]) for item in roles.items()]
    assert format_flags({"roles": {"Wall": "floor"}}) == ""


def test_a_number_is_a_cost_and_each_maze_shows_its_own():
    run = gridwalk("--role", "~=0.003", text="#####\n#S~E#\n#####\n\n######\n#S~~E#\n######\n")
    lengths = [line for line in run.stdout.splitlines() if " steps, " in line and not line.startswith("If")]
    assert lengths == [
        "2 steps, 3 cells, cost 1.003 (2.003 with the start)",
        "3 steps, 4 cells, cost 1.006 (2.006 with the start)",
    ]


def test_the_notation_can_be_named():
    text = "1 5 1\n1 5 1\n1 5 1"
    assert json.loads(gridwalk("--json", "--notation", "costs", text=text).stdout)["cost"] == 8
    assert "no notation 'maze'" in gridwalk("--notation", "maze", text=text).stderr


def test_explain_shows_the_candidates_instead_of_the_answer():
    text = "S.#\n#.E\n"
    run = gridwalk("--explain", "--wall", ".", text=text)
    assert (run.returncode, run.stdout) == (0, explain(text, roles={".": "wall"}))
    assert gridwalk("--explain", "--json", text=text).returncode == 2


@pytest.mark.parametrize(
    ("flags", "text", "fields"),
    [
        ("--count", "S...\n.#..\n...E\n", {"routes": 4}),
        ("--turn 10 --facing w", "S...\n.#..\n...E\n", {"steps": 5, "cost": 25}),
        ("--waypoint 2,0 --waypoint 0,3 --fewest-turns", "S...\n.#..\n...E\n", {"steps": 9, "cost": 9}),
        ("--role ab=key --role ab=collect --role S=start", "########\n#bA..Sa#\n########\n", {"steps": 6}),
        ("--break 1", "#####\n#S#E#\n#.#.#\n#...#\n#####\n", {"steps": 2}),
        ("--climb 0", "S 5 1\n2 3 1\n9 2 E\n", {"steps": 4}),
        ("--moves slide", "S...\n##..\n...E\n", {"path": [[0, 0], [0, 3], [2, 3]]}),
        ("--levels --goal 1,0,0", "S.\n#.\n\n.#\n#E\n", {"path": [[0, 0, 0], [1, 0, 0]]}),
    ],
)
def test_each_rule_has_its_flag(flags, text, fields):
    answer = json.loads(gridwalk("--json", *flags.split(), text=text).stdout)
    assert {name: answer[name] for name in fields} == fields


def test_a_maze_with_no_rules_imports_none():
    code = "import sys, gridwalk; gridwalk.solve_maze('S.#\\n#.E').others; print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", code], env=ENV, capture_output=True, text=True).stdout
    assert "gridwalk.maze.solve" in modules
    assert "maze.rules." not in modules
    assert "maze.text.rules" not in modules
    assert "search.states" not in modules
