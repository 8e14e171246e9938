"""A route step by step: as directions and as coordinates."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from gridwalk.maze.model import Cell, Position
from gridwalk.maze.solution import Solution


def directions_of(solution: Solution) -> str:
    """The moves of a solution, with what happens on the way: "left 3, take key a, right 6"."""
    if not solution.moves:
        return directions(solution.cells)
    from gridwalk.maze.rules.directions import instructions

    return ", ".join(instructions(solution))


def directions(path: list[Cell]) -> str:
    """The moves of a route between neighbouring cells: "right 3, down 2, up-left 1"."""
    return ", ".join(f"{heading(*move)} {count}" for move, count in legs(path))


def legs(path: list[Cell]) -> Iterator[tuple[Cell, int]]:
    """Each straight stretch of a route: its move, and how often it is made."""
    moves = ((b[0] - a[0], b[1] - a[1]) for a, b in pairwise(path))
    return ((move, len(list(same))) for move, same in groupby(moves))


def heading(down: int, right: int) -> str:
    """The name of a move."""
    return "-".join(filter(None, (("", "down", "up")[down], ("", "right", "left")[right])))


def coordinates(path: Sequence[Position]) -> str:
    """The cells of a route, one `row,column` on each line, after the storey if there is one."""
    return "\n".join(",".join(map(str, position)) for position in path)
