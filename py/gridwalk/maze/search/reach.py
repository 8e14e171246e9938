"""What can be reached in a maze with no route."""

from bisect import bisect_left
from itertools import groupby
from typing import NamedTuple

from gridwalk.maze.graph import with_open_ends
from gridwalk.maze.model import FLOOR, WALL, Cell, Maze
from gridwalk.progress import report

REACHED = 2
REPORT_EVERY = 100_000  # runs
Bounds = tuple[int, int, int, int]  # top, bottom, left and right, all included


class Reach(NamedTuple):
    """The part of a maze that is joined to its starts."""

    squares: bytes  # 1 for each square that can be reached
    closest: Cell | None  # the reached cell nearest to a goal, as the crow flies


def reach(maze: Maze) -> Reach:
    """All that can be reached from the starts, and where it comes closest to a goal."""
    maze = maze.for_reaching()
    squares = _under_rules(maze) if maze.has_rules else flooded(maze)
    return Reach(squares, _closest(maze.by_cell(squares), maze.size[1], _boxes(maze.goals)))


def _under_rules(maze: Maze) -> bytes:
    """1 for the square of each cell that the maze's rules let a route reach."""
    from gridwalk.maze.search.states.reached import reached_cells

    squares = bytearray(len(maze.squares))
    for cell in reached_cells(with_open_ends(maze)):
        squares[maze.square(cell)] = 1
    return bytes(squares)


def flooded(maze: Maze) -> bytes:
    """1 for each square that can be reached from the starts."""
    width, firsts = maze.width, range(0, len(maze.squares), maze.width)
    inside = _passages(maze) if maze.thin else maze.squares
    margin = bytes(width + 2)  # with a wall after each row, it keeps the flood in
    grid = bytearray().join([margin, b"\0".join([inside[first : first + width] for first in firsts]), margin])
    starts = map(maze.square, with_open_ends(maze).starts)
    _flood(grid, width + 1, [len(margin) + start + start // width for start in starts], maze.squeezes)
    del grid[-len(margin) :], grid[: len(margin)], grid[width :: width + 1]
    return bytes(grid.translate(b"\0\0\1".ljust(256)))


def _passages(maze: Maze) -> bytes:
    """A thin maze's rooms and the open gaps between them; a post too, if all four of its gaps are open."""
    width, squares = maze.width, bytearray(len(maze.squares))

    def floor(source: bytes | bytearray, rooms: slice, *offsets: int) -> bytes:
        """For each room of a row, whether there is floor at every offset from it."""
        found = -1
        for offset in offsets:
            found &= int.from_bytes(source[rooms.start + offset : rooms.stop + offset : 2], "little")
        return found.to_bytes((rooms.stop - rooms.start) // 2, "little")

    for row, rooms in enumerate(maze.cell_rows()):
        first, stop = rooms.start, rooms.stop
        squares[rooms] = maze.squares[rooms]
        squares[first + 1 : stop - 2 : 2] = floor(maze.squares, slice(first, stop - 2), 0, 1, 2)
        if row:
            squares[first - width : stop - width : 2] = floor(maze.squares, rooms, 0, -width, -2 * width)
            posts = floor(squares, slice(first, stop - 2), 1, -width, 2 - width, 1 - 2 * width)
            squares[first + 1 - width : stop - 2 - width : 2] = posts
    return bytes(squares)


def _flood(grid: bytearray, width: int, seeds: list[int], squeeze: bool) -> None:
    """Mark all floor that is joined to the seeds as REACHED, a run of a row at a time.

    Unlike a flood of bits, it takes no longer where the floor winds.
    """
    runs = marked = 0
    while seeds:
        if grid[seed := seeds.pop()] != FLOOR:
            continue
        if not (runs := runs + 1) % REPORT_EVERY:
            report("Finding what can be reached", (marked + runs) / len(grid))
        if not (squeeze or grid[seed - 1] or grid[seed + 1]):  # a narrow shaft, as half of most mazes is
            grid[seed] = REACHED
            seeds += seed - width, seed + width
            continue
        first, stop = grid.rfind(WALL, 0, seed) + 1, grid.find(WALL, seed)
        grid[first:stop] = b"\2" * (stop - first)
        marked += stop - first - 1
        for side in -width, width:
            beside, end = first + side - squeeze, stop + side + squeeze
            while (beside := grid.find(FLOOR, beside, end)) >= 0:
                seeds.append(beside)
                beside = grid.find(WALL, beside)


def _boxes(cells: tuple[Cell, ...]) -> list[Bounds]:
    """Rectangles that cover exactly these cells: one for a straight door of any width."""
    boxes: dict[tuple[int, int, int], int] = {}  # from bottom, left and right to top
    for (row, _), group in groupby(
        enumerate(sorted({*cells})), lambda item: (item[1][0], item[1][1] - item[0])
    ):
        cols = [col for _, (_, col) in group]
        boxes[row, cols[0], cols[-1]] = boxes.pop((row - 1, cols[0], cols[-1]), row)
    return [(top, *rest) for rest, top in boxes.items()]


def _closest(cells: bytes, cols: int, boxes: list[Bounds]) -> Cell | None:
    """The marked cell nearest to any of the boxes."""
    rows = [row for row in range(len(cells) // cols) if cells.find(1, row * cols, (row + 1) * cols) >= 0]
    least, closest = len(cells) ** 2 + 1, None  # distances are squared
    for top, bottom, left, right in boxes:
        within = int(least**0.5) + 1
        for row in rows[bisect_left(rows, top - within) : bisect_left(rows, bottom + within)]:
            first = row * cols
            for cell in cells.rfind(1, first, first + left), cells.find(1, first + left, first + cols):
                col = cell - first
                distance = max(top - row, 0, row - bottom) ** 2 + max(left - col, 0, col - right) ** 2
                if cell >= 0 and distance < least:
                    least, closest = distance, (row, col)
    return closest
