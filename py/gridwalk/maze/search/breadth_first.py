"""Breadth-first search with four moves, for small mazes and for the contest's choice among equal routes."""

from functools import cache

from gridwalk.maze.graph import (
    EAST,
    NORTH,
    SOUTH,
    START,
    UNVISITED,
    WEST,
    EdgeBitboards,
    MovePath,
    cell_graph,
    table_by_exits,
)
from gridwalk.maze.model import Maze
from gridwalk.progress import report

REPORT_EVERY = 100_000  # cells
TURNS = (-2, 0, 2, 4)  # added to a move: left, straight, right; turning about can only help at the start


def breadth_first_search(maze: Maze, edges: EdgeBitboards) -> MovePath | None:
    """A shortest path along `edges` from any start to any goal, by four moves; None if there is none.

    Of equally short paths it takes that of a walker who starts facing east, and prefers to turn left, then to
    go straight on, then to turn right. This is the contest's tie-break.
    """
    graph = cell_graph(maze, edges)
    exits, offsets, goals = graph.exits, graph.steps(), set(graph.goals)
    choices, arrivals = _preferred_moves(), graph.initial_arrivals()
    frontier, visited, reported = graph.starts, 0, 0
    while frontier:  # always in order of preference, so the first arrival at a cell is the preferred one
        if not goals.isdisjoint(frontier):
            return graph.path_to(arrivals, next(cell for cell in frontier if cell in goals))
        layer, frontier = frontier, []
        for cell in layer:
            for move in choices[arrivals[cell]][exits[cell]]:
                if arrivals[neighbour := cell + offsets[move]] == UNVISITED:
                    arrivals[neighbour] = move
                    frontier.append(neighbour)
        if (visited := visited + len(layer)) > reported + REPORT_EVERY:
            report("Searching", (reported := visited) / len(exits))
    return None


@cache
def _preferred_moves() -> dict[int, dict[int, tuple[int, ...]]]:
    """A table in which `[arrival][exits]` is a cell's moves in the order left, straight, right, back.

    `arrival` is the move that led to the cell, and START counts as east. `exits` is the cell's byte of exits.
    """
    table = {}
    for facing in EAST, SOUTH, WEST, NORTH:
        subsets = table_by_exits((facing + turn) % 8 for turn in TURNS)
        table[facing] = {sum(1 << move for move in moves): moves for moves in subsets}
    return table | {START: table[EAST]}
