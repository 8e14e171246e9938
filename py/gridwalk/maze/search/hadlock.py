"""Hadlock's minimum-detour algorithm, a whole row at a time. It suits four moves among scattered blocks.

A path's length is the Manhattan distance between its ends, plus two for each detour: a move that leads away
from the goal. So round n finds the cells that take n detours. A row is one integer, and the goal lies towards
its high bits, so the carry of one addition runs every cell of a row as far as it can go:

    unvisited  0 1 1 1 1 0 1 1
    seeds      0 0 0 1 0 0 0 0
    found      0 1 1 1 0 0 0 0
"""

from collections.abc import Callable

from gridwalk.bitgrid import TO_DIGITS
from gridwalk.maze.graph import EAST, NORTH, SOUTH, WEST, MovePath
from gridwalk.maze.model import Cell, Maze
from gridwalk.progress import report

REPORT_EVERY = 30_000  # rows
MAX_SIDE = 10_000  # cells: each step of tracing the path shifts a whole row, which is slow in longer ones
MIN_ROW_BUDGET = 3000  # rows that the search may always sweep before it gives up
SQUARES_PER_BUDGETED_ROW = 20  # in a large maze, the search may sweep one row for every so many squares
TRANSPOSED_MOVES = b"\2\1\0\7\6\5\4\3" * 32  # for `bytes.translate`: each move, with rows and columns swapped


class TooManyDetours(Exception):
    """Hadlock's algorithm gives up: the path winds so much that another search will be quicker."""


def hadlock_applies(maze: Maze) -> bool:
    """Whether `hadlock` can search a maze.

    It must be a block maze with four moves, one start, one goal, and no side longer than MAX_SIDE.
    """
    has_single_ends = len(maze.starts) == len(maze.goals) == 1
    return maze.moves == 4 and not maze.thin and has_single_ends and max(maze.size) <= MAX_SIDE


def hadlock(maze: Maze) -> MovePath | None:
    """A shortest path from a maze's one start to its one goal, by Hadlock's algorithm; None if none.

    The maze must pass `hadlock_applies`. Raises `TooManyDetours` if the path winds so much that another
    search would be quicker.
    """
    (start,), (goal,), width, squares = maze.starts, maze.goals, maze.width, maze.squares
    transposed = abs(goal[0] - start[0]) > abs(goal[1] - start[1])  # fewer rows between the ends is less work

    def floor_bits(row: int) -> int:
        """A row (a column, if transposed) as an integer whose bit k is set if cell k is floor."""
        line = (
            squares[row - width :: -width] if transposed else squares[row * width : (row + 1) * width][::-1]
        )
        return int(line.translate(TO_DIGITS), 2)

    if transposed:
        start, goal = start[::-1], goal[::-1]
    left, right = (start, goal) if start[1] <= goal[1] else (goal, start)
    budget = max(MIN_ROW_BUDGET, len(squares) // SQUARES_PER_BUDGETED_ROW)
    found = _sweep_until_goal(floor_bits, maze.size[transposed], left, right, budget)
    if found is None:
        return None
    path = MovePath(right, _moves_to_start(*found, left, right))
    if right == goal:
        path = path.reversed()
    return MovePath(path.start[::-1], path.moves.translate(TRANSPOSED_MOVES)) if transposed else path


def _sweep_until_goal(
    floor_bits: Callable[[int], int], height: int, start: Cell, goal: Cell, budget: int
) -> tuple[list[int], list[int]] | None:
    """Find the cells that take 0, 1, 2... detours to reach, until the goal is among them.

    A detour is a move away from the goal. `floor_bits` gives each of the `height` rows as an integer with a
    bit for each open cell. The goal must not be west of the start.

    Returns two sets of cells, each as an integer for each row: those whose number of detours has the same
    parity as the goal's, and the others. Returns None if the goal cannot be reached. After sweeping `budget`
    rows it raises `TooManyDetours`.
    """
    # `last` holds the latest round's finds. Each list has a spare row, which is also the one above the first.
    unvisited, this, other, last = ([0] * (height + 1) for _ in range(4))
    goal_row = goal[0]
    seeds = {start[0]: 1 << start[1]}  # for the first row of a sweep
    top, bottom, work, reported = min(start[0], goal_row), max(start[0], goal_row), 0, 0
    loaded = range(top, bottom + 1)  # the floor of a row is not looked at until a sweep comes to it
    unvisited[top : bottom + 1] = map(floor_bits, loaded)
    while True:
        # Sweep down to the goal's row, then up to it. A row is seeded by the one before it in this round,
        # and from the last round by itself (a move west) and by the one after it (a move away).
        # Nothing moves away into the goal's row, so the row after that is the empty one.
        above, below = range(top, goal_row), range(bottom, goal_row, -1)
        for rows, toward in (above, 1), (below, -1), ([goal_row], -1 - goal_row):
            found = seeds.pop(rows[0], 0) if rows else 0
            for row in rows:
                free = unvisited[row]
                if found := (found | last[row] >> 1 | last[row + toward]) & free:
                    found |= (free + found ^ free) & free
                    unvisited[row] = free ^ found
                    this[row] |= found
                last[row] = found
            seeds[goal_row] = seeds.get(goal_row, 0) | found
        if last[goal_row] >> goal[1] & 1:
            return this, other
        if not any(last[top : bottom + 1]):
            return None
        if (work := work + bottom - top + 1) > budget:
            raise TooManyDetours
        if work > reported + REPORT_EVERY:
            report("Searching", (reported := work) / budget)
        seeds.clear()
        while top < goal_row and not last[top]:
            top += 1
        while bottom > goal_row and not last[bottom]:
            bottom -= 1
        top, bottom, this, other = max(0, top - 1), min(height - 1, bottom + 1), other, this
        for row in top, bottom:
            if row not in loaded:
                unvisited[row] = floor_bits(row)
                loaded = range(min(row, loaded.start), max(row + 1, loaded.stop))


def _moves_to_start(this: list[int], other: list[int], start: Cell, goal: Cell) -> bytes:
    """The moves of a shortest path from the goal back to the start, given `_sweep_until_goal`'s result.

    `this` and `other` are sets of reached cells, as an integer for each row. In `this` the number of detours
    has the same parity as the goal's, and in `other` it does not.
    """
    # A neighbour is one step nearer the start just if a move from it towards the goal stays in its round, or
    # a detour leaves it. Neighbours are never two rounds apart, so even and odd are enough to tell.
    (row, col), moves = goal, []
    while (row, col) != start:
        if col and this[row] >> col - 1 & 1:
            move, col = WEST, col - 1
        elif (this if row <= goal[0] else other)[row - 1] >> col & 1:
            this, other = (this, other) if row <= goal[0] else (other, this)
            move, row = NORTH, row - 1
        elif (this if row >= goal[0] else other)[row + 1] >> col & 1:
            this, other = (this, other) if row >= goal[0] else (other, this)
            move, row = SOUTH, row + 1
        else:
            this, other = other, this
            move, col = EAST, col + 1
        moves.append(move)
    return bytes(moves)
