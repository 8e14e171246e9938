"""A* from door to door. It suits a floor plan: empty rectangular halls, with doors one cell wide.

# # # # # # # # #     Nothing is in the way inside a hall, so its cells need no search, and a
# S . . # . . . #     hall is not even looked at until a route comes to one of its doors.
# . . . d . . G #     Any other shape of floor makes the search give way.
# # # # # # # # #
"""

from heapq import heappop, heappush
from typing import NamedTuple

from gridwalk.maze.graph import (
    COL_DELTA,
    DIAGONAL_COST,
    EAST,
    NORTH,
    ROW_DELTA,
    SOUTH,
    WEST,
    MovePath,
    Unsuited,
    heading,
    units,
)
from gridwalk.maze.model import FLOOR, WALL, Maze

SMALLEST_MEAN = 30  # cells to a hall: smaller ones are quicker to search cell by cell
SPARE_HALLS = 8  # that may be smaller at first

# The row and column of the cell before a door, the move through it, and the square, row and column after it.
Door = tuple[int, int, int, int, int, int]


class Hall(NamedTuple):
    """An empty rectangle."""

    rows: range
    cols: range
    doors: list[Door]


def through_halls(maze: Maze) -> MovePath | None:
    """A shortest walk through blocks, from the one start to the one goal."""
    if maze.squeezes:
        raise Unsuited
    (start,), (goal,), width = maze.starts, maze.goals, maze.width
    (goal_row, goal_col), (straight, diagonal) = goal, units(DIAGONAL_COST[maze.moves])
    saving, spare = 2 * straight - diagonal, SPARE_HALLS * SMALLEST_MEAN  # by a diagonal; cells
    halls: dict[int, Hall] = {}  # by each square that is just inside a door
    costs, came_by = {maze.square(start): 0}, dict[int, tuple[int, Door]]()
    frontier = [(0, 0, maze.square(start))]
    while frontier:
        _, gain, square = heappop(frontier)
        if (so_far := -gain) > costs[square]:
            continue
        row, col = divmod(square, width)
        if not (hall := halls.get(square)):
            hall = _hall_at(maze, row, col)
            if (spare := spare + len(hall.rows) * len(hall.cols) - SMALLEST_MEAN) < 0:
                raise Unsuited
            for door in hall.doors:
                halls[door[0] * width + door[1]] = hall
        if goal_row in hall.rows and goal_col in hall.cols:  # so the estimate was exact
            return _walk(maze, came_by, square)
        for door in hall.doors:
            door_row, door_col, _, beyond, next_row, next_col = door
            down, right = abs(door_row - row), abs(door_col - col)
            cost = so_far + (down + right + 2) * straight - (down if down < right else right) * saving
            if beyond not in costs or cost < costs[beyond]:
                costs[beyond], came_by[beyond] = cost, (square, door)
                down, right = abs(goal_row - next_row), abs(goal_col - next_col)
                rest = (down + right) * straight - (down if down < right else right) * saving
                heappush(frontier, (cost + rest, -cost, beyond))
    return None


def _hall_at(maze: Maze, row: int, col: int) -> Hall:
    """The hall that holds a cell."""
    width, squares = maze.width, maze.squares
    left, right = _run_at(maze, row, col, 0, width)
    for beside in row + 1, row - 1:  # a row may run on through a door, but then the one beside it does not
        if 0 <= beside < maze.height:
            low, high = _run_at(maze, beside, col, left, right)
            if high - low > 1:
                left, right = low, high
                break
    clear = bytes([FLOOR]) * (right - left)
    above = below = row * width + left
    while (above := above - width) >= 0 and squares.startswith(clear, above):
        pass
    while squares.startswith(clear, below := below + width):
        pass
    top, bottom = above // width + 1, below // width
    return Hall(range(top, bottom), range(left, right), _doors(maze, top, bottom, left, right))


def _run_at(maze: Maze, row: int, col: int, left: int, right: int) -> tuple[int, int]:
    """Where the floor through a cell starts and stops along its row, within some columns."""
    first = row * maze.width
    before = maze.squares.rfind(WALL, first + left, first + col + 1)
    after = maze.squares.find(WALL, first + col, first + right)
    return left if before < 0 else before + 1 - first, right if after < 0 else after - first


def _doors(maze: Maze, top: int, bottom: int, left: int, right: int) -> list[Door]:
    """The ways out of a rectangle, if each is a gap of one cell with wall on both sides."""
    width, height, squares, doors = maze.width, maze.height, maze.squares, []
    above, before = max(top - 1, 0), max(left - 1, 0)  # each side is taken with its corners
    for move, line in (NORTH, top - 1), (SOUTH, bottom), (WEST, left - 1), (EAST, right):
        down, across = ROW_DELTA[move], COL_DELTA[move]
        if not 0 <= line < (height if down else width):
            continue
        if down:
            side = squares[line * width + before : line * width + min(right + 1, width)]
            at, stop = left - before - 1, right - before
        else:
            side = squares[above * width + line : (bottom + 1) * width : width]
            at, stop = top - above - 1, bottom - above
        while (at := side.find(FLOOR, at + 1, stop)) >= 0:
            row, col = (line, before + at) if down else (above + at, line)
            if b"\1\1" in side or (row, col) == maze.goals[0]:
                raise Unsuited
            to_row, to_col = row + down, col + across
            if 0 <= to_row < height and 0 <= to_col < width and squares[beyond := to_row * width + to_col]:
                doors.append((row - down, col - across, move, beyond, to_row, to_col))
    return doors


def _walk(maze: Maze, came_by: dict[int, tuple[int, Door]], square: int) -> MovePath:
    """Every move from the start to the goal, which is in the same hall as a square."""
    legs, end = [], maze.goals[0]
    while True:
        legs += heading(divmod(square, maze.width), end, maze.moves)
        if square not in came_by:
            return MovePath(
                maze.starts[0], b"".join([bytes([move]) * count for move, count in reversed(legs)])
            )
        square, (row, col, move, *_) = came_by[square]
        legs.append((move, 2))
        end = row, col
