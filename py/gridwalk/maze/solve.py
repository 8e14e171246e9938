"""The public calls that take a maze's text, or a reading of it, and give its shortest route.

`rules` are the settings of `gridwalk.maze.rules` by name, such as `turn=5` or `waypoints=[(2, 0)]`.
"""

from collections.abc import Iterable, Mapping
from typing import Any

from gridwalk.maze.legend import Roles
from gridwalk.maze.model import Moves, Place, Position
from gridwalk.maze.reading import MazeReading
from gridwalk.maze.solution import Solution, UserChanges, check_rule_names
from gridwalk.maze.text import read_mazes


def solve_maze(
    text: str,
    start: Position | None = None,
    goal: Position | None = None,
    moves: Moves | None = None,
    *,
    roles: Roles | None = None,
    notation: str | None = None,
    header: bool | None = None,
    keep: Iterable[int] = (),
    skip: Iterable[int] = (),
    contest: bool | None = None,
    **rules: Any,
) -> Solution:
    """The shortest route through the first maze in a text. Cells are (row, column), from 0."""
    readings = _read(text, start, goal, roles, notation, header, (keep, skip), contest, rules)
    return solve_reading(readings[0], start, goal, moves, **rules)


def solve_mazes(
    text: str,
    start: Position | None = None,
    goal: Position | None = None,
    moves: Moves | None = None,
    *,
    roles: Roles | None = None,
    notation: str | None = None,
    header: bool | None = None,
    keep: Iterable[int] = (),
    skip: Iterable[int] = (),
    contest: bool | None = None,
    **rules: Any,
) -> list[Solution]:
    """The shortest route through each maze in a text."""
    readings = _read(text, start, goal, roles, notation, header, (keep, skip), contest, rules)
    return [solve_reading(reading, start, goal, moves, **rules) for reading in readings]


def solve_reading(
    reading: MazeReading,
    start: Place | None = None,
    goal: Place | None = None,
    moves: Moves | None = None,
    edits: Mapping[int, int] | None = None,
    **rules: Any,
) -> Solution:
    """The shortest route through a maze that has been read. `edits` turns squares to WALL or FLOOR."""
    check_rule_names(rules)
    return Solution(reading, UserChanges(start, goal, moves, edits or {}, rules))


def _read(
    text: str,
    start: Position | None,
    goal: Position | None,
    roles: Roles | None,
    notation: str | None,
    header: bool | None,
    lines: tuple[Iterable[int], Iterable[int]],
    contest: bool | None,
    rules: Mapping[str, Any],
) -> list[MazeReading]:
    """The mazes of a text. `lines` is those to keep and to skip. Two of the rules bear on how it is read."""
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
