"""A route step by step: as directions and as coordinates."""

from collections.abc import Iterator
from itertools import groupby, pairwise

from gridwalk.maze.model import Cell


def directions(path: list[Cell]) -> str:
    """The moves of a route: "right 3, down 2, up-left 1"."""
    return ", ".join(f"{_heading(*move)} {count}" for move, count in legs(path))


def legs(path: list[Cell]) -> Iterator[tuple[Cell, int]]:
    """Each straight stretch of a route: its move, and how often it is made."""
    moves = ((b[0] - a[0], b[1] - a[1]) for a, b in pairwise(path))
    return ((move, len(list(same))) for move, same in groupby(moves))


def _heading(down: int, right: int) -> str:
    """The name of a move."""
    return "-".join(filter(None, (("", "down", "up")[down], ("", "right", "left")[right])))


def coordinates(path: list[Cell]) -> str:
    """The cells of a route, one `row,column` on each line."""
    return "\n".join(f"{row},{col}" for row, col in path)
