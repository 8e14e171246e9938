"""A search that takes a whole row at a time. It suits four moves through rooms and scattered blocks.

A route's length is the distance between its ends plus two for each move that leads away from the goal, so
round n finds the cells that take n such moves (Hadlock's method). A row is one integer, and the goal lies
towards its high bits, so the carry of one addition runs every cell of a row as far as it can go:

    unseen  0 1 1 1 1 0 1 1
    seeds   0 0 0 1 0 0 0 0
    found   0 1 1 1 0 0 0 0
"""

from collections.abc import Callable

from gridwalk.bitgrid import TO_DIGITS
from gridwalk.maze.graph import EAST, NORTH, SOUTH, WEST, MovePath, Unsuited
from gridwalk.maze.model import Cell, Maze
from gridwalk.progress import report

REPORT_EVERY = 30_000  # rows
LONGEST_ROW = 10_000  # each step of the trace shifts a whole row, so longer ones would make it quadratic


def can_sweep(maze: Maze) -> bool:
    """Whether a maze has blocks, and no row that is too long."""
    return not maze.thin and max(maze.size) <= LONGEST_ROW


def sweep(maze: Maze, patience: int) -> MovePath | None:
    """A shortest walk of four moves between two cells, if it takes no more than `patience` rows' work."""
    (start,), (goal,), width, squares = maze.starts, maze.goals, maze.width, maze.squares
    turned = abs(goal[0] - start[0]) > abs(goal[1] - start[1])  # fewer rows between the ends is less work

    def floor(row: int) -> int:
        line = squares[row - width :: -width] if turned else squares[row * width : (row + 1) * width][::-1]
        return int(line.translate(TO_DIGITS), 2)

    if turned:
        start, goal = start[::-1], goal[::-1]
    low, high = (start, goal) if start[1] <= goal[1] else (goal, start)
    found = _rounds(floor, maze.size[turned], low, high, patience)
    if found is None:
        return None
    walk = MovePath(high, _trace(*found, low, high))
    if high == goal:
        walk = walk.reversed()
    return MovePath(walk.start[::-1], walk.moves.translate(b"\2\1\0\7\6\5\4\3" * 32)) if turned else walk


def _rounds(
    floor: Callable[[int], int], height: int, start: Cell, goal: Cell, patience: int
) -> tuple[list[int], list[int]] | None:
    """The cells found in even rounds and in odd ones, row by row, up to the round that finds the goal."""
    # `last` holds the latest round's finds. Each list has a spare row, which is also the one above the first.
    unseen, this, other, last = ([0] * (height + 1) for _ in range(4))
    goal_row = goal[0]
    entering = {start[0]: 1 << start[1]}  # seeds for the first row of a sweep
    top, bottom, work, reported = min(start[0], goal_row), max(start[0], goal_row), 0, 0
    loaded = range(top, bottom + 1)  # the floor of a row is not looked at until a sweep comes to it
    unseen[top : bottom + 1] = map(floor, loaded)
    while True:
        # Sweep down to the goal's row, then up to it. A row is seeded by the one before it in this round,
        # and from the last round by itself (a move west) and by the one after it (a move away).
        # Nothing moves away into the goal's row, so the row after that is the empty one.
        above, below = range(top, goal_row), range(bottom, goal_row, -1)
        for rows, toward in (above, 1), (below, -1), ([goal_row], -1 - goal_row):
            found = entering.pop(rows[0], 0) if rows else 0
            for row in rows:
                free = unseen[row]
                if found := (found | last[row] >> 1 | last[row + toward]) & free:
                    found |= (free + found ^ free) & free
                    unseen[row] = free ^ found
                    this[row] |= found
                last[row] = found
            entering[goal_row] = entering.get(goal_row, 0) | found
        if last[goal_row] >> goal[1] & 1:
            return this, other
        if not any(last[top : bottom + 1]):
            return None
        if (work := work + bottom - top + 1) > patience:
            raise Unsuited
        if work > reported + REPORT_EVERY:
            report("Searching", (reported := work) / patience)
        entering.clear()
        while top < goal_row and not last[top]:
            top += 1
        while bottom > goal_row and not last[bottom]:
            bottom -= 1
        top, bottom, this, other = max(0, top - 1), min(height - 1, bottom + 1), other, this
        for row in top, bottom:
            if row not in loaded:
                unseen[row], loaded = floor(row), range(min(row, loaded.start), max(row + 1, loaded.stop))


def _trace(this: list[int], other: list[int], start: Cell, goal: Cell) -> bytes:
    """The moves from the goal back to the start."""
    # A neighbour is one step nearer the start just if a free move from it stays in its round, or a move away
    # from the goal leaves it. Neighbours are never two rounds apart, so even and odd are enough to tell.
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
