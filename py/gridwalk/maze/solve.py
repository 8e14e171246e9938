"""From a maze's text to its shortest route."""

from collections.abc import Mapping

from gridwalk.maze.canvas import Point
from gridwalk.maze.model import Cell, Moves
from gridwalk.maze.reading import Reading, Roles
from gridwalk.maze.solution import Changes, Solution
from gridwalk.maze.text import read_mazes


def solve_maze(
    text: str,
    start: Cell | None = None,
    goal: Cell | None = None,
    moves: Moves | None = None,
    *,
    roles: Roles | None = None,
    notation: str | None = None,
    contest: bool | None = None,
) -> Solution:
    """The shortest route through the first maze in a text. Cells are (row, column), from 0."""
    readings = read_mazes(text, roles=roles, notation=notation, contest=contest, start=start, goal=goal)
    return solve_reading(readings[0], start, goal, moves)


def solve_mazes(
    text: str,
    start: Cell | None = None,
    goal: Cell | None = None,
    moves: Moves | None = None,
    *,
    roles: Roles | None = None,
    notation: str | None = None,
    contest: bool | None = None,
) -> list[Solution]:
    """The shortest route through each maze in a text."""
    readings = read_mazes(text, roles=roles, notation=notation, contest=contest, start=start, goal=goal)
    return [solve_reading(reading, start, goal, moves) for reading in readings]


def solve_reading(
    reading: Reading,
    start: Point | None = None,
    goal: Point | None = None,
    moves: Moves | None = None,
    edits: Mapping[int, int] | None = None,
) -> Solution:
    """The shortest route through a maze that has been read. `edits` turns squares to WALL or FLOOR."""
    return Solution(reading, Changes(start, goal, moves, edits or {}))
