"""What can be reached from a maze's starts, by flood fill, and how close that comes to a goal.

The page shows this when a maze has no route.
"""

from bisect import bisect_left
from functools import partial
from itertools import groupby
from typing import NamedTuple

from gridwalk.bitgrid import scanline_flood_fill
from gridwalk.maze.graph import with_open_ends
from gridwalk.maze.model import Cell, Maze
from gridwalk.progress import report

CellRectangle = tuple[int, int, int, int]  # top, bottom, left and right, all included


class ReachableArea(NamedTuple):
    """The part of a maze that is connected to its starts."""

    squares: bytes  # 1 for each square that can be reached
    closest: Cell | None  # the reached cell nearest to a goal, in a straight line


def flood_from_starts(maze: Maze) -> bytes:
    """A byte for each square: 1 if the walls let it be reached from a start. Rules are not looked at."""
    floor = _inner_floor(maze) if maze.thin else maze.squares
    seeds = [maze.square_index(start) for start in with_open_ends(maze).starts]
    progress = partial(report, "Finding what can be reached")
    return scanline_flood_fill(floor, maze.width, seeds, maze.squeezes, progress)


def _inner_floor(maze: Maze) -> bytes:
    """A thin maze's squares, prepared so that a flood fill cannot leak where no route can go.

    The result has 1 for each open room, for each open gap between two open rooms, and for each post with such
    gaps on all four sides. All else is 0, including the whole outer wall with its doors.
    """
    width, squares = maze.width, bytearray(len(maze.squares))

    def all_floor(source: bytes | bytearray, rooms: slice, *offsets: int) -> bytes:
        """For each room of a row, 1 if `source` has floor at every one of the offsets from its square."""
        found = -1
        for offset in offsets:
            found &= int.from_bytes(source[rooms.start + offset : rooms.stop + offset : 2], "little")
        return found.to_bytes((rooms.stop - rooms.start) // 2, "little")

    for row, rooms in enumerate(maze.cell_rows()):
        first, stop = rooms.start, rooms.stop
        squares[rooms] = maze.squares[rooms]
        squares[first + 1 : stop - 2 : 2] = all_floor(maze.squares, slice(first, stop - 2), 0, 1, 2)
        if row:
            squares[first - width : stop - width : 2] = all_floor(maze.squares, rooms, 0, -width, -2 * width)
            posts = all_floor(squares, slice(first, stop - 2), 1, -width, 2 - width, 1 - 2 * width)
            squares[first + 1 - width : stop - 2 - width : 2] = posts
    return bytes(squares)


def closest_to_goals(maze: Maze, reached: bytes) -> Cell | None:
    """Of the cells whose square is 1 in `reached`, the nearest to any goal in a straight line, if any."""
    cells, cols = maze.by_cell(reached), maze.size[1]
    rows = [row for row in range(len(cells) // cols) if cells.find(1, row * cols, (row + 1) * cols) >= 0]
    least, closest = len(cells) ** 2 + 1, None  # distances are squared
    for top, bottom, left, right in _covering_rectangles(maze.goals):
        within = int(least**0.5) + 1
        for row in rows[bisect_left(rows, top - within) : bisect_left(rows, bottom + within)]:
            first = row * cols
            for cell in cells.rfind(1, first, first + left), cells.find(1, first + left, first + cols):
                col = cell - first
                distance = max(top - row, 0, row - bottom) ** 2 + max(left - col, 0, col - right) ** 2
                if cell >= 0 and distance < least:
                    least, closest = distance, (row, col)
    return closest


def _covering_rectangles(cells: tuple[Cell, ...]) -> list[CellRectangle]:
    """Rectangles, as (top, bottom, left, right) inclusive, that together cover exactly these cells.

    Neighbours are merged, so that a straight door of any width is just one rectangle.
    """
    tops: dict[tuple[int, int, int], int] = {}  # by bottom, left and right
    for (row, _), run in groupby(
        enumerate(sorted({*cells})), lambda item: (item[1][0], item[1][1] - item[0])
    ):
        cols = [col for _, (_, col) in run]
        tops[row, cols[0], cols[-1]] = tops.pop((row - 1, cols[0], cols[-1]), row)
    return [(top, *rest) for rest, top in tops.items()]
