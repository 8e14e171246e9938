"""The Python maze solvers, each from the text of a maze to every cell of its route."""

import gc
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import pairwise
from math import dist
from pathlib import Path

import networkx as nx
from pathfinding.core.diagonal_movement import DiagonalMovement
from pathfinding.core.grid import Grid
from pathfinding.finder.a_star import AStarFinder
from pathfinding.finder.bi_a_star import BiAStarFinder
from pathfinding.finder.bi_breadth_first import BiBreadthFirstFinder

from gridwalk import solve_maze

from . import timed

Cell = tuple[int, int]
Run = dict[str, float | None]


def _run(ms: float, path: Sequence[Cell]) -> Run:
    """A run's record: its time as "ms", and as "cost" the length of the path, or None if that is empty."""
    return {"ms": ms, "cost": sum(dist(a, b) for a, b in pairwise(path)) if path else None}


def gridwalk(start: Cell, goal: Cell, moves: int) -> Run:
    """Time one call of `solve_maze` on the file named "maze"."""
    text = Path("maze").read_text()
    return _run(*timed(lambda: solve_maze(text, tuple(start), tuple(goal), moves).path))


def peer(name: str, start: Cell, goal: Cell, moves: int) -> dict[str, Run]:
    """A run for each of a peer's finders. Its graph is built once, and that time is added to each."""
    gc.disable()  # collecting among millions of live nodes would only slow the peers down
    try:
        building = globals()[name](Path("maze").read_text().split(), tuple(start), tuple(goal), moves)
        built, _ = timed(lambda: next(building))
        runs = {finder: timed(find) for finder, find in building}
        return {finder: _run(built + ms, path) for finder, (ms, path) in runs.items()}
    finally:
        gc.enable()
        gc.collect()


Finders = Iterator[tuple[str, Callable[[], list[Cell]]] | None]  # None once the graph is built, then each one


def pathfinding(rows: list[str], start: Cell, goal: Cell, moves: int) -> Finders:
    """PyPI pathfinding's grid and finders."""
    diagonals = DiagonalMovement.never if moves == 4 else DiagonalMovement.only_when_no_obstacle
    grid = Grid(matrix=[[glyph != "#" for glyph in row] for row in rows])
    yield None

    def find(finder: type) -> list[Cell]:
        path, _ = finder(diagonal_movement=diagonals).find_path(
            grid.node(*start[::-1]), grid.node(*goal[::-1]), grid
        )
        return [(node.y, node.x) for node in path]

    for finder in AStarFinder, BiAStarFinder, BiBreadthFirstFinder:
        yield finder.__name__, partial(find, finder)
        grid.cleanup()
        grid.dirty = False  # or the next finder would clean it again, on the clock


def networkx(rows: list[str], start: Cell, goal: Cell, moves: int) -> Finders:
    """A networkx graph, whose nodes are numbers as they hash quickest, and its searches."""
    width = len(rows[0]) + 1
    floor = [glyph != "#" for glyph in "#".join(rows) + "#" * (width + 2)]
    cells = [cell for cell, is_open in enumerate(floor) if is_open]
    source, target, graph = start[0] * width + start[1], goal[0] * width + goal[1], nx.Graph()
    graph.add_nodes_from((source, target))
    graph.add_edges_from((cell, cell + step) for cell in cells for step in (1, width) if floor[cell + step])
    if moves == 8:
        blocks = [
            cell for cell in cells if floor[cell + 1] and floor[cell + width] and floor[cell + width + 1]
        ]
        graph.add_edges_from(((cell, cell + width + 1) for cell in blocks), weight=2**0.5)
        graph.add_edges_from(((cell + 1, cell + width) for cell in blocks), weight=2**0.5)
    yield None

    def heuristic(cell: int, _: int) -> float:
        down, right = abs(cell // width - goal[0]), abs(cell % width - goal[1])
        return down + right - (2 - 2**0.5) * min(down, right) if moves == 8 else down + right

    def find(search: Callable[..., list[int]]) -> list[Cell]:
        try:
            return [divmod(cell, width) for cell in search(graph, source, target)]
        except nx.NetworkXNoPath:
            return []

    yield "bidirectional_shortest_path", partial(find, nx.bidirectional_shortest_path)
    yield "astar_path", partial(find, partial(nx.astar_path, heuristic=heuristic))
