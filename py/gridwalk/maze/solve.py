"""The public calls that take a maze's text, or a reading of it, and give its shortest route.

`rules` are the settings of `gridwalk.maze.rules` by name, such as `turn=5` or `waypoints=[(2, 0)]`.
"""

from collections.abc import Iterable, Mapping
from typing import Any

from gridwalk import lazy
from gridwalk.maze.changes import UserChanges, check_rule_names
from gridwalk.maze.model import Moves, Place, Position
from gridwalk.maze.reading import MazeReading
from gridwalk.maze.solution import Solution
from gridwalk.maze.text import read_mazes
from gridwalk.text.arguments import PuzzleInput, as_builtin


def solve_maze(
    text: PuzzleInput,
    start: Position | None = None,
    goal: Position | None = None,
    moves: Moves | None = None,
    *,
    roles: Mapping[Any, Any] | None = None,
    notation: str | None = None,
    header: bool | None = None,
    keep: Iterable[int] = (),
    skip: Iterable[int] = (),
    contest: bool | None = None,
    **rules: Any,
) -> Solution:
    """The shortest route through the first maze in a text. Cells are (row, column), from 0.

    `text` may also be a file's Path or bytes, a list of rows, nested lists or an array: see docs/python.md.

    `start`, `goal` and `moves` override what the text shows. `roles` gives glyphs a role or a cost, as in
    `{"#": "wall", "~": 5}`, and `notation` names how the maze is written. `header` says whether a line beside
    a grid of numbers is a header rather than a row. `keep` and `skip` list lines of the text, from 1, that
    are and are not part of the maze. `contest` says whether the text is in the contest's format. `rules` are
    settings such as `turn=5`. Whatever is left out is worked out from the text.

    Raises PuzzleError for bad input, which for a wrong type is a TypeError too. A maze with no route gives a
    solution whose `steps` is None.
    """
    readings = _read(text, start, goal, roles, notation, header, (keep, skip), contest, rules)
    return solve_reading(readings[0], start, goal, moves, **rules)


def solve_mazes(
    text: PuzzleInput,
    start: Position | None = None,
    goal: Position | None = None,
    moves: Moves | None = None,
    *,
    roles: Mapping[Any, Any] | None = None,
    notation: str | None = None,
    header: bool | None = None,
    keep: Iterable[int] = (),
    skip: Iterable[int] = (),
    contest: bool | None = None,
    **rules: Any,
) -> list[Solution]:
    """The shortest route through each maze in a text. The arguments are those of `solve_maze`."""
    readings = _read(text, start, goal, roles, notation, header, (keep, skip), contest, rules)
    return lazy.notebook.AnswerList(solve_reading(each, start, goal, moves, **rules) for each in readings)


def solve_reading(
    reading: MazeReading,
    start: Place | None = None,
    goal: Place | None = None,
    moves: Moves | None = None,
    edits: Mapping[int, int] | None = None,
    **rules: Any,
) -> Solution:
    """The shortest route through a maze that has already been read from a text or a picture.

    `start`, `goal` and `moves` override the reading's own. `edits` maps indexes of squares to WALL or FLOOR,
    and is applied first. `rules` are settings such as `turn=5`; an unknown name raises TypeError.
    """
    check_rule_names(rules)
    start, goal, moves, rules = as_builtin((start, goal, moves, rules))
    return Solution(reading, UserChanges(start, goal, moves, edits or {}, rules))


def _read(
    text: PuzzleInput,
    start: Position | None,
    goal: Position | None,
    roles: Mapping[Any, Any] | None,
    notation: str | None,
    header: bool | None,
    lines: tuple[Iterable[int], Iterable[int]],
    contest: bool | None,
    rules: Mapping[str, Any],
) -> list[MazeReading]:
    """Read every maze in a text, without solving any, under the arguments of `solve_maze`.

    `lines` is the pair (keep, skip) of line numbers. Of the `rules`, only "climb" and "levels" affect
    reading, but an unknown name among them raises TypeError.
    """
    check_rule_names(rules)
    climb, levels = rules.get("climb"), rules.get("levels")
    return read_mazes(
        text,
        roles=roles,
        notation=notation,
        header=header,
        keep=lines[0],
        skip=lines[1],
        contest=contest,
        start=start,
        goal=goal,
        climb=climb,
        levels=levels,
    )
