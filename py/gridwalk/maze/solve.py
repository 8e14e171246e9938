"""From a maze's text to its shortest route."""

from collections.abc import Iterable, Mapping
from typing import Unpack

from gridwalk.maze.frame import Place
from gridwalk.maze.legend import Roles
from gridwalk.maze.model import Moves, Position
from gridwalk.maze.reading import Asked, MazeReading
from gridwalk.maze.solution import Solution, UserChanges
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
    **rules: Unpack[Asked],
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
    **rules: Unpack[Asked],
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
    **rules: Unpack[Asked],
) -> Solution:
    """The shortest route through a maze that has been read. `edits` turns squares to WALL or FLOOR."""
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
    rules: Asked,
) -> list[MazeReading]:
    """The mazes of a text. Two of the rules bear on how it is read."""
    if strange := rules.keys() - Asked.__optional_keys__:
        raise TypeError(f"unexpected keyword argument {min(strange)!r}")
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
