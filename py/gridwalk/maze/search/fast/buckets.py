"""Dijkstra's search with a ring of buckets for its heap (Dial's method). It suits large grids of costs.

Costs are counted in whole units: ones, tenths, hundredths or thousandths. A cell waits in the bucket that is
its cost ahead of the present one, and costs the same from every side, so its first offer is its best.
"""

from collections.abc import Sequence
from itertools import compress

from gridwalk.maze.graph import EAST, NORTH, SOUTH, WEST, MovePath, Unsuited
from gridwalk.maze.model import WALL, Maze
from gridwalk.progress import report

SCALES = (1, 10, 100, 1000)  # units to a cost of 1
MOST_BUCKETS = 10_000
BUCKETS_TO_A_CELL = 8  # looked at, before the search gives way
SAMPLE = 1000  # cells
REPORT_EVERY = 100_000  # cells
# A cell holds its cost until it is offered a way in. Then it holds the complement of that move, below zero.
BY_EAST, BY_SOUTH, BY_WEST, BY_NORTH, CLOSED = ~EAST, ~SOUTH, ~WEST, ~NORTH, ~1


class Units(dict[float, int]):
    """Each cost that has been looked up, in the units that a sample of costs needs."""

    def __init__(self, sample: Sequence[float]) -> None:
        fitting = (n for n in SCALES if all(round(cost * n) / n == cost for cost in {*sample}))
        self.scale = next(fitting, 1)

    def __missing__(self, cost: float) -> int:
        units = self[cost] = round(cost * self.scale)
        if units / self.scale != cost or units >= MOST_BUCKETS:
            raise Unsuited
        return units


def by_buckets(maze: Maze, weights: Sequence[float]) -> MovePath | None:
    """A cheapest walk of four moves through blocks, from the one start to the one goal."""
    (cells, size), pitch = _in_units(maze, weights), maze.width + 1
    start, goal = (row * pitch + col for row, col in (*maze.starts, *maze.goals))
    ring: list[list[int]] = [[] for _ in range(size)]
    cells[start], ring[0] = CLOSED, [start]
    twice, laps, settled, reported = ring * 2, 0, 0, 0
    by_east, by_south, by_west, by_north = BY_EAST, BY_SOUTH, BY_WEST, BY_NORTH
    while cells[goal] >= 0:
        if not any(ring):
            return None
        if (laps := laps + 1) * size > BUCKETS_TO_A_CELL * len(cells):
            raise Unsuited
        for now in compress(range(size), ring):
            for cell in (bucket := ring[now]):  # which grows, if some cells are free
                if (cost := cells[beside := cell + 1]) >= 0:
                    cells[beside] = by_east
                    twice[now + cost].append(beside)
                if (cost := cells[beside := cell + pitch]) >= 0:
                    cells[beside] = by_south
                    twice[now + cost].append(beside)
                if (cost := cells[beside := cell - 1]) >= 0:
                    cells[beside] = by_west
                    twice[now + cost].append(beside)
                if (cost := cells[beside := cell - pitch]) >= 0:
                    cells[beside] = by_north
                    twice[now + cost].append(beside)
            settled += len(bucket)
            bucket.clear()
        if settled > reported + REPORT_EVERY:
            report("Searching", (reported := settled) / len(cells))
    steps, moves = {EAST: 1, SOUTH: pitch, WEST: -1, NORTH: -pitch}, []
    while goal != start:
        moves.append(move := ~cells[goal])
        goal -= steps[move]
    return MovePath(maze.starts[0], bytes(moves[::-1]))


def _in_units(maze: Maze, weights: Sequence[float]) -> tuple[list[int], int]:
    """Each cell's cost, and more than the most. Closed cells end each row, and make a last one: row -1."""
    width, cells = maze.width, list[int]()
    units = Units(weights[:: len(weights) // SAMPLE | 1])
    for first in range(0, len(weights), width):
        row, floor = weights[first : first + width], maze.squares[first : first + width]
        costs = row if isinstance(row, bytes) else map(units.__getitem__, row)
        cells += (
            [c if is_floor else CLOSED for c, is_floor in zip(costs, floor, strict=True)]
            if WALL in floor
            else costs
        )
        cells.append(CLOSED)
    cells += [CLOSED] * (width + 1)
    return cells, 1 + (max(units.values()) if units else next(n for n in range(255, -1, -1) if n in weights))
