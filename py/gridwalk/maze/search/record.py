"""One plain search, recorded so that it can be watched. Its three methods differ only in their frontier."""

from array import array
from collections.abc import Callable
from heapq import heappop, heappush
from typing import Literal, NamedTuple

from gridwalk.errors import PuzzleError
from gridwalk.maze.model import Maze, Route
from gridwalk.maze.search.graph import START, Graph, by_exits, graph_of, route_of, with_open_ends
from gridwalk.maze.search.joins import joins_of
from gridwalk.progress import report

MAX_RECORDED_CELLS = 4_100_000
REPORT_EVERY = 30_000  # cells

Method = Literal["bfs", "astar", "dfs"]
Rank = Callable[[int, float, int], tuple[float, int]]  # from a cell, its cost and when it was met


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
    graph = graph_of(with_open_ends(maze), joins_of(maze))
    rank, goals, weights = rank_of(graph, method), set(graph.goals), graph.weights
    moves = by_exits(list(zip(range(8), graph.steps(), graph.lengths(), strict=True)))
    order, distance, visited, arrivals = array("I"), array("f"), bytearray(cells), bytearray(cells)
    frontier: list[tuple[tuple[float, int], int, int, float]]
    frontier = sorted((rank(cell, 0, 0), cell, START, 0) for cell in graph.starts)
    turn, route = 0, None
    while frontier and not route:
        _, cell, arrival, cost = heappop(frontier)
        if visited[cell]:
            continue
        visited[cell], arrivals[cell] = True, arrival
        order.append(maze.square(divmod(cell, graph.cols)) if maze.thin else cell)
        distance.append(cost)
        if not len(order) % REPORT_EVERY:
            report("Searching", len(order) / cells)
        if cell in goals:
            route = route_of(maze, graph.trace(arrivals, cell))
        for move, step, length in moves[graph.exits[cell]]:
            if not visited[beside := cell + step]:
                total = cost + (length * weights[beside] if weights else length)
                heappush(frontier, (rank(beside, total, turn := turn + 1), beside, move, total))
    return Recording(order, distance, route, method != "dfs")


def rank_of(graph: Graph, method: Method) -> Rank:
    """The order in which a method takes cells from its frontier, least first."""
    if method == "bfs":
        return lambda cell, cost, turn: (cost, turn)  # the oldest, which is the cheapest if steps cost alike
    if method == "dfs":
        return lambda cell, cost, turn: (0, -turn)  # the newest
    least = min(graph.weights, default=1)
    estimate = graph.estimator(least, least * graph.diagonal)
    # The most promising, and of those the newest. Dropping the last digits keeps ties as ties.
    return lambda cell, cost, turn: ((cost + estimate(cell)) * 2**30 // 1, -turn)
