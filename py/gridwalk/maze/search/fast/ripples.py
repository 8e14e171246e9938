"""Breadth-first search over the whole grid at once. It suits four moves through a small maze with loops.

Colour the cells as on a chessboard: each step leads from one colour to the other, so a ripple needs only
half the bits. Rows are given an odd length. Then cell 2k is bit k of the even colour, and 2k + 1 of the odd:

    even cell k is beside the odd ones  k (east),  k - 1 (west),  k + half (south),  k - half - 1 (north)
"""

from typing import NamedTuple

from gridwalk.maze.graph import EAST, NORTH, SOUTH, WEST, EdgeBitboards, MovePath, Unsuited
from gridwalk.maze.model import Cell, Maze


class Ways(NamedTuple):
    """The even cells that are joined to each side."""

    east: int
    west: int
    south: int
    north: int
    half: int


def ripple(maze: Maze, joins: EdgeBitboards, patience: int) -> MovePath | None:
    """A shortest walk, if it has no more than about `patience` steps."""
    width = joins.cols | 1
    east, south = (_digits(shape, joins, width) for shape in (joins.east, joins.south))
    right, left, down, up = (int(way[colour::2][::-1], 2) for way in (east, south) for colour in (0, 1))
    ways = Ways(right, left << 1, down, up << width // 2 + 1, width // 2)
    starts, goals = (_by_colour(ends, width) for ends in (maze.starts, maze.goals))
    # Each colour of the sources takes a search, and the integers stay shorter from the top.
    sources, targets = sorted((starts, goals), key=lambda ends: (all(ends), max(ends)))
    best: tuple[list[int], int] | None = None
    for colour in 0, 1:
        if sources[colour]:
            most = len(best[0]) if best else None
            best = _spread(ways, sources[colour], colour, targets, most, patience) or best
    if not best:
        return None
    walk = MovePath(divmod(best[1], width), _trace(*best, east, south, width))
    return walk if targets is starts else walk.reversed()


def _by_colour(cells: tuple[Cell, ...], width: int) -> list[int]:
    """Some cells as two shapes: the even ones, and the odd."""
    shapes = [0, 0]
    for row, col in cells:
        shapes[(row + col) % 2] |= 1 << (row * width + col) // 2
    return shapes


def _digits(shape: int, joins: EdgeBitboards, width: int) -> str:
    """A "1" for each cell of a shape, in rows of some width; then an empty row, which is also row -1."""
    size = (joins.rows + 1) * joins.cols
    digits = format(shape, f"0{size}b")[::-1]
    if width == joins.cols:
        return digits
    return "0".join([digits[first : first + joins.cols] for first in range(0, size + 1, joins.cols)])


def _spread(
    ways: Ways, cells: int, colour: int, targets: list[int], most: int | None, patience: int
) -> tuple[list[int], int] | None:
    """Where a walk from some cells can be after each step until it meets a target, and that target."""
    (east, west, south, north, half), ripples = ways, list[int]()
    above = half + 1
    while not (met := cells & targets[colour]):
        ripples.append(cells)
        if colour:
            cells = cells & east | cells << 1 & west | cells >> half & south | cells << above & north
        else:
            cells = cells & east | (cells & west) >> 1 | (cells & south) << half | (cells & north) >> above
        colour ^= 1
        if (steps := len(ripples)) == most or (steps > 1 and cells == ripples[-2]):
            return None
        if steps > patience:
            raise Unsuited
    return ripples, 2 * (met.bit_length() - 1) + colour


def _trace(ripples: list[int], cell: int, east: str, south: str, width: int) -> bytes:
    """The moves from a target back to a source, through each ripple in turn."""
    moves, move = [], -1
    for cells in reversed(ripples):
        if move != EAST and east[cell - 1] == "1" and cells >> (cell - 1 >> 1) & 1:
            move, cell = WEST, cell - 1
        elif move != SOUTH and south[cell - width] == "1" and cells >> (cell - width >> 1) & 1:
            move, cell = NORTH, cell - width
        elif move != WEST and east[cell] == "1" and cells >> (cell + 1 >> 1) & 1:
            move, cell = EAST, cell + 1
        else:
            move, cell = SOUTH, cell + width
        moves.append(move)
    return bytes(moves)
