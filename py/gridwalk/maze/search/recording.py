"""Breadth-first search, A* and depth-first search as the textbooks have them, recorded to be watched.

The three differ only in the order in which cells leave the frontier. Where moves differ in cost,
breadth-first search goes by cost, and so is Dijkstra's algorithm.
"""

from array import array
from collections import deque
from collections.abc import Callable
from heapq import heappop, heappush
from typing import Literal, NamedTuple

from gridwalk.maze.graph import (
    DIAGONAL_COST,
    START,
    UNVISITED,
    CellGraph,
    cell_graph,
    edge_bitboards,
    route_from_moves,
    table_by_exits,
)
from gridwalk.maze.model import Maze, Route
from gridwalk.maze.search.neighbours import no_reversing, pruned_table
from gridwalk.progress import report

MAX_RECORDED_CELLS = 4_100_000  # a little over 2001×2001
REPORT_EVERY = 30_000  # cells

SearchMethod = Literal["bfs", "astar", "dfs"]
Priority = Callable[[int, float], float]  # from a cell and its cost from the start


class Recording(NamedTuple):
    """The cells that a search visited, in order, and the route that it found."""

    order: "array[int]"  # the index in Maze.squares of each cell, as visited
    distance: "array[float]"  # the cost from the start of each
    route: Route | None
    shortest: bool  # whether the method promises the shortest route


def record_without_rules(maze: Maze, method: SearchMethod) -> Recording:
    """Run a search by `method`, and record the cells that it visits, their costs and its route.

    The maze must have no rules, and its ends must be on floor.
    """
    graph = cell_graph(maze, edge_bitboards(maze))
    order, distance, arrivals = array("I"), array("f"), bytearray([UNVISITED]) * len(graph.exits)
    goal = _visit_until_goal(graph, method, order, distance, arrivals)
    if maze.thin:  # from a room's number to its square
        cols, per_row = graph.cols, 2 * (maze.width - graph.cols)
        order = array("I", [2 * cell + cell // cols * per_row + maze.width + 1 for cell in order])
    route = None if goal is None else route_from_moves(maze, graph.path_to(arrivals, goal))
    return Recording(order, distance, route, method != "dfs")


def priority_function(graph: CellGraph, method: SearchMethod) -> Priority:
    """The function of a cell and its cost by which a method orders its frontier, least first.

    It is the cost for "bfs", the cost plus the heuristic for "astar", and a constant for "dfs".
    """
    if method != "astar":
        return (lambda cell, cost: cost) if method == "bfs" else (lambda cell, cost: 0)
    if not graph.weights and graph.diagonal == DIAGONAL_COST[4]:
        (downs, rights), cols = graph.distances_to_goals(), graph.cols
        return lambda cell, cost: cost + downs[cell // cols] + rights[cell % cols]
    least = min(graph.weights, default=1)
    heuristic = graph.heuristic(least, least * graph.diagonal)
    return lambda cell, cost: (cost + heuristic(cell)) * 2**30 // 1  # without the last digits, ties stay ties


def _visit_until_goal(
    graph: CellGraph, method: SearchMethod, order: "array[int]", distance: "array[float]", arrivals: bytearray
) -> int | None:
    """Search until a goal is visited, and return that cell, or None if none can be reached.

    Each visited cell is appended to `order`, and its cost to `distance`; `arrivals` gets the move into it.
    Among equal priorities, "bfs" takes the oldest first and the other methods the newest.
    """
    # Not `dijkstra.Dijkstra`, which has no depth-first order, and takes nine times the memory for each cell.
    priority_of, goals, weights = priority_function(graph, method), set(graph.goals), graph.weights
    moves, exits = zip(range(8), graph.steps(), graph.lengths(), strict=True), graph.exits
    choices, oldest_first = pruned_table(no_reversing, table_by_exits(moves)), method == "bfs"
    frontier: dict[float, deque[tuple[int, int, float]]] = {}  # by priority: a cell, its move and its cost
    for cell in sorted(graph.starts, reverse=not oldest_first):
        frontier.setdefault(priority_of(cell, 0), deque()).append((cell, START, 0))
    priorities, take = sorted(frontier), deque.popleft if oldest_first else deque.pop
    while priorities:
        least = heappop(priorities)
        bucket = frontier[least]
        while bucket:
            cell, arrival, cost = take(bucket)
            if arrivals[cell] != UNVISITED:
                continue
            arrivals[cell] = arrival
            order.append(cell)
            distance.append(cost)
            if cell in goals:
                return cell
            for move, offset, length in choices[arrival][exits[cell]]:
                if arrivals[neighbour := cell + offset] == UNVISITED:
                    total = cost + (length * weights[neighbour] if weights else length)
                    if (priority := priority_of(neighbour, total)) <= least:  # less only by rounding
                        bucket.append((neighbour, move, total))
                    elif priority in frontier:
                        frontier[priority].append((neighbour, move, total))
                    else:
                        frontier[priority] = deque([(neighbour, move, total)])
                        heappush(priorities, priority)
            if not len(order) % REPORT_EVERY:
                report("Searching", len(order) / len(exits))
        del frontier[least]
    return None
