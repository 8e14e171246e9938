"""One plain search, recorded so that it can be watched. Its three methods differ only in their frontier."""

from array import array
from collections import deque
from collections.abc import Callable
from heapq import heappop, heappush
from typing import Literal, NamedTuple

from gridwalk.errors import PuzzleError
from gridwalk.maze.graph import (
    DIAGONAL_COST,
    START,
    UNVISITED,
    CellGraph,
    cell_graph,
    edge_bitboards,
    route_from_moves,
    table_by_exits,
    with_open_ends,
)
from gridwalk.maze.model import Maze, Route
from gridwalk.maze.search.fast.turns import never_back, onward
from gridwalk.progress import report

MAX_RECORDED_CELLS = 4_100_000
REPORT_EVERY = 30_000  # cells

Method = Literal["bfs", "astar", "dfs"]
Rank = Callable[[int, float], float]  # from a cell and its cost


class Recording(NamedTuple):
    """What a search did."""

    order: "array[int]"  # the index in Maze.squares of each cell, as visited
    distance: "array[float]"  # the cost from the start of each
    route: Route | None
    shortest: bool  # whether the method promises the shortest route


def record(maze: Maze, method: Method) -> Recording:
    """The cells that `method` visits until it comes to a goal, and the route that it finds."""
    if (cells := maze.size[0] * maze.size[1]) > MAX_RECORDED_CELLS:
        raise PuzzleError(f"A search can be watched on up to {MAX_RECORDED_CELLS:,} cells, not {cells:,}.")
    if maze.has_rules:
        from gridwalk.maze.search.states.watch import record_states

        return record_states(with_open_ends(maze), method)
    graph = cell_graph(with_open_ends(maze), edge_bitboards(maze))
    order, distance, arrivals = array("I"), array("f"), bytearray([UNVISITED]) * cells
    goal = _visit(graph, method, order, distance, arrivals)
    if maze.thin:  # from a room's number to its square
        cols, per_row = graph.cols, 2 * (maze.width - graph.cols)
        order = array("I", [2 * cell + cell // cols * per_row + maze.width + 1 for cell in order])
    route = None if goal is None else route_from_moves(maze, graph.path_to(arrivals, goal))
    return Recording(order, distance, route, method != "dfs")


def _visit(
    graph: CellGraph, method: Method, order: "array[int]", distance: "array[float]", arrivals: bytearray
) -> int | None:
    """Note each cell with its cost and the move that led to it, up to the first goal, which is the result."""
    rank, goals, weights, exits = rank_of(graph, method), set(graph.goals), graph.weights, graph.exits
    choices = onward(never_back, table_by_exits(zip(range(8), graph.steps(), graph.lengths(), strict=True)))
    oldest_first = method == "bfs"
    levels: dict[float, deque[tuple[int, int, float]]] = {}  # by rank: a cell, its move and its cost
    for cell in sorted(graph.starts, reverse=not oldest_first):
        levels.setdefault(rank(cell, 0), deque()).append((cell, START, 0))
    waiting, take = sorted(levels), deque.popleft if oldest_first else deque.pop
    while waiting:
        level = heappop(waiting)
        frontier = levels[level]
        while frontier:
            cell, arrival, cost = take(frontier)
            if arrivals[cell] != UNVISITED:
                continue
            arrivals[cell] = arrival
            order.append(cell)
            distance.append(cost)
            if cell in goals:
                return cell
            for move, step, length in choices[arrival][exits[cell]]:
                if arrivals[beside := cell + step] == UNVISITED:
                    total = cost + (length * weights[beside] if weights else length)
                    if (place := rank(beside, total)) <= level:  # less only by rounding
                        frontier.append((beside, move, total))
                    elif place in levels:
                        levels[place].append((beside, move, total))
                    else:
                        levels[place] = deque([(beside, move, total)])
                        heappush(waiting, place)
            if not len(order) % REPORT_EVERY:
                report("Searching", len(order) / len(exits))
        del levels[level]
    return None


def rank_of(graph: CellGraph, method: Method) -> Rank:
    """What a method takes least of first. Among equals, "bfs" takes the oldest and the others the newest."""
    if method != "astar":
        return (lambda cell, cost: cost) if method == "bfs" else (lambda cell, cost: 0)
    if not graph.weights and graph.diagonal == DIAGONAL_COST[4]:
        (downs, rights), cols = graph.distances_to_goals(), graph.cols
        return lambda cell, cost: cost + downs[cell // cols] + rights[cell % cols]
    least = min(graph.weights, default=1)
    estimate = graph.heuristic(least, least * graph.diagonal)
    return lambda cell, cost: (cost + estimate(cell)) * 2**30 // 1  # without the last digits, ties stay ties
