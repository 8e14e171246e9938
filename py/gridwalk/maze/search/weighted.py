"""The cheapest path through a maze whose cells have costs: Dijkstra's algorithm, or Dial's where it applies.

Dial's algorithm is Dijkstra's with a ring of buckets in place of the heap. It needs costs in whole units,
which here may be ones, tenths, hundredths or thousandths.

Both rely on a cost belonging to the cell that is entered: of two moves of one length into a cell, the one
from the neighbour that is settled first is the cheaper. They keep flat tables, and make no call for each
cell. On a large grid the general `dijkstra.Dijkstra` takes nearly twice as long as `dijkstra_on_cells`, and
six times as long as `dial`.
"""

from collections.abc import Sequence
from contextlib import suppress
from heapq import heappop, heappush
from itertools import compress

from gridwalk.maze.graph import (
    EAST,
    NORTH,
    SOUTH,
    WEST,
    CellGraph,
    MovePath,
    cell_graph,
    edge_bitboards,
    table_by_exits,
)
from gridwalk.maze.model import WALL, Maze
from gridwalk.maze.search.neighbours import no_reversing, pruned_table
from gridwalk.progress import report

REPORT_EVERY = 100_000  # cells
BY_LONG_MOVE, BY_SHORT_MOVE = 1, 2  # how a cell was reached; after a short move, no way is cheaper

SCALES = (1, 10, 100, 1000)  # units to a cost of 1
SAMPLED_COSTS = 1000  # about how many of a maze's costs are looked at to choose among SCALES
MAX_BUCKETS = 10_000
MAX_BUCKET_VISITS_PER_CELL = 8  # with more, most buckets are empty, and a heap is quicker
# In `dial` a cell holds its cost until it is reached. Then it holds the complement of that move, below zero.
BY_EAST, BY_SOUTH, BY_WEST, BY_NORTH, CLOSED = ~EAST, ~SOUTH, ~WEST, ~NORTH, ~1


class TooManyBuckets(Exception):
    """Dial's algorithm gives up: the costs are too large, or too finely divided."""


def cheapest_path(maze: Maze, weights: Sequence[float]) -> MovePath | None:
    """A cheapest path from any start to any goal, or None. `weights` are the maze's own, for each square."""
    if maze.moves == 4 and not maze.thin and len(maze.starts) == len(maze.goals) == 1:
        with suppress(TooManyBuckets):
            return dial(maze, weights)
    return dijkstra_on_cells(cell_graph(maze, edge_bitboards(maze)))


def dijkstra_on_cells(graph: CellGraph) -> MovePath | None:
    """A cheapest path from any start to any goal, by Dijkstra's algorithm; None if there is none.

    A move costs its length times the weight of the cell that it enters.
    """
    exits, goals, weights, arrivals = graph.exits, set(graph.goals), graph.weights, graph.initial_arrivals()
    kinds = [BY_LONG_MOVE if length > 1 else BY_SHORT_MOVE for length in graph.lengths()]
    moves = zip(range(8), graph.steps(), graph.lengths(), kinds, strict=True)
    choices, reached_by = pruned_table(no_reversing, table_by_exits(moves)), bytearray(len(exits))
    costs: dict[int, float] = dict.fromkeys(graph.starts, 0)  # the least so far, for cells on the frontier
    frontier, settled = sorted((cost, cell) for cell, cost in costs.items()), 0
    while frontier:
        so_far, cell = heappop(frontier)
        if costs.pop(cell, None) is None:
            continue
        if cell in goals:
            return graph.path_to(arrivals, cell)
        reached_by[cell] = BY_SHORT_MOVE
        for move, offset, length, kind in choices[arrivals[cell]][exits[cell]]:
            if reached_by[neighbour := cell + offset] < kind:
                reached_by[neighbour], cost = kind, so_far + length * weights[neighbour]
                if neighbour not in costs or cost < costs[neighbour]:
                    costs[neighbour], arrivals[neighbour] = cost, move
                    heappush(frontier, (cost, neighbour))
        if not (settled := settled + 1) % REPORT_EVERY:
            report("Searching", settled / len(exits))
    return None


def dial(maze: Maze, weights: Sequence[float]) -> MovePath | None:
    """A cheapest path of four moves through a block maze, from its one start to its one goal, or None.

    `weights` is the cost of entering each square. It raises `TooManyBuckets` if those do not suit it.
    """
    (cells, size), pitch = _integer_costs(maze, weights), maze.width + 1
    start, goal = (row * pitch + col for row, col in (*maze.starts, *maze.goals))
    ring: list[list[int]] = [[] for _ in range(size)]
    cells[start], ring[0] = CLOSED, [start]
    ring_twice, laps, settled, reported = ring * 2, 0, 0, 0  # the same buckets, to index without a modulo
    by_east, by_south, by_west, by_north = BY_EAST, BY_SOUTH, BY_WEST, BY_NORTH
    while cells[goal] >= 0:
        if not any(ring):
            return None
        if (laps := laps + 1) * size > MAX_BUCKET_VISITS_PER_CELL * len(cells):
            raise TooManyBuckets
        for now in compress(range(size), ring):
            for cell in (bucket := ring[now]):  # which grows, if some cells are free
                if (cost := cells[neighbour := cell + 1]) >= 0:
                    cells[neighbour] = by_east
                    ring_twice[now + cost].append(neighbour)
                if (cost := cells[neighbour := cell + pitch]) >= 0:
                    cells[neighbour] = by_south
                    ring_twice[now + cost].append(neighbour)
                if (cost := cells[neighbour := cell - 1]) >= 0:
                    cells[neighbour] = by_west
                    ring_twice[now + cost].append(neighbour)
                if (cost := cells[neighbour := cell - pitch]) >= 0:
                    cells[neighbour] = by_north
                    ring_twice[now + cost].append(neighbour)
            settled += len(bucket)
            bucket.clear()
        if settled > reported + REPORT_EVERY:
            report("Searching", (reported := settled) / len(cells))
    offsets, moves = {EAST: 1, SOUTH: pitch, WEST: -1, NORTH: -pitch}, []
    while goal != start:
        moves.append(move := ~cells[goal])
        goal -= offsets[move]
    return MovePath(maze.starts[0], bytes(moves[::-1]))


class ScaledCosts(dict[float, int]):
    """A dict from costs to whole numbers of a small unit, which fills itself as costs are looked up.

    `scale`, the units to a cost of 1, is the least of SCALES that makes every cost of a `sample` whole, or 1
    if none does. For the sample [0.5, 2] it is 10, and the cost 0.5 maps to 5.
    """

    def __init__(self, sample: Sequence[float]) -> None:
        exact = (n for n in SCALES if all(round(cost * n) / n == cost for cost in {*sample}))
        self.scale = next(exact, 1)

    def __missing__(self, cost: float) -> int:
        """Convert a new cost to whole units, store it and return it.

        Raises `TooManyBuckets` if it is no whole number of units, or is MAX_BUCKETS or more.
        """
        units = self[cost] = round(cost * self.scale)
        if units / self.scale != cost or units >= MAX_BUCKETS:
            raise TooManyBuckets
        return units


def _integer_costs(maze: Maze, weights: Sequence[float]) -> tuple[list[int], int]:
    """Each square's cost in whole units, with CLOSED for walls; and the number of buckets that they need.

    A CLOSED square is added after each row, and a row of them after the last, which also serves as row -1.
    """
    width, cells = maze.width, list[int]()
    scaled = ScaledCosts(weights[:: len(weights) // SAMPLED_COSTS | 1])
    for first in range(0, len(weights), width):
        row, floor = weights[first : first + width], maze.squares[first : first + width]
        costs = row if isinstance(row, bytes) else map(scaled.__getitem__, row)
        cells += (
            [cost if is_floor else CLOSED for cost, is_floor in zip(costs, floor, strict=True)]
            if WALL in floor
            else costs
        )
        cells.append(CLOSED)
    cells += [CLOSED] * (width + 1)
    dearest = max(scaled.values()) if scaled else next(n for n in range(255, -1, -1) if n in weights)
    return cells, dearest + 1
