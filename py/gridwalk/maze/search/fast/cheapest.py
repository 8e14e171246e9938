"""Dijkstra's search, for mazes with weights."""

from heapq import heappop, heappush

from gridwalk.maze.graph import DIAGONAL_COST, UNVISITED, CellGraph, MovePath, table_by_exits
from gridwalk.maze.search.fast.turns import never_back, onward
from gridwalk.progress import report

REPORT_EVERY = 100_000  # cells
BY_DIAGONAL, BY_SIDE = 1, 2  # the stages of a cell's offers; after the last, none can be better


def cheapest(graph: CellGraph) -> MovePath | None:
    """A cheapest walk, if there is one."""
    return _by_best_offers(graph) if graph.diagonal == DIAGONAL_COST[8] else _by_first_offers(graph)


def _by_first_offers(graph: CellGraph) -> MovePath | None:
    """With moves all of one length, a cell costs the same from every side: the first offer is the best."""
    exits, goals, weights, arrivals = graph.exits, set(graph.goals), graph.weights, graph.initial_arrivals()
    choices = onward(never_back, table_by_exits(enumerate(graph.steps())))
    levels: dict[float, list[int]] = {0: graph.starts.copy()}  # cells by their cost
    waiting: list[float] = [0]  # a heap of those costs, each once
    settled = reported = 0
    while waiting:
        level = heappop(waiting)
        for cell in levels[level]:  # which grows, if some cells are free
            if cell in goals:
                return graph.path_to(arrivals, cell)
            for move, step in choices[arrivals[cell]][exits[cell]]:
                if arrivals[beside := cell + step] == UNVISITED:
                    arrivals[beside] = move
                    if (cost := level + weights[beside]) in levels:
                        levels[cost].append(beside)
                    else:
                        levels[cost] = [beside]
                        heappush(waiting, cost)
        if (settled := settled + len(levels.pop(level))) > reported + REPORT_EVERY:
            report("Searching", (reported := settled) / len(exits))
    return None


def _by_best_offers(graph: CellGraph) -> MovePath | None:
    """With longer diagonals, the first offer along a side may still beat an earlier one along a diagonal."""
    exits, goals, weights, arrivals = graph.exits, set(graph.goals), graph.weights, graph.initial_arrivals()
    moves = zip(range(8), graph.steps(), graph.lengths(), [BY_SIDE, BY_DIAGONAL] * 4, strict=True)
    choices, stages = onward(never_back, table_by_exits(moves)), bytearray(len(exits))
    offers: dict[int, float] = dict.fromkeys(graph.starts, 0)  # the best for each cell on the frontier
    frontier, count = sorted((cost, cell) for cell, cost in offers.items()), 0
    while frontier:
        so_far, cell = heappop(frontier)
        if offers.pop(cell, None) is None:
            continue
        if cell in goals:
            return graph.path_to(arrivals, cell)
        stages[cell] = BY_SIDE
        for move, step, length, stage in choices[arrivals[cell]][exits[cell]]:
            if stages[beside := cell + step] < stage:
                stages[beside], cost = stage, so_far + length * weights[beside]
                if beside not in offers or cost < offers[beside]:
                    offers[beside], arrivals[beside] = cost, move
                    heappush(frontier, (cost, beside))
        if not (count := count + 1) % REPORT_EVERY:
            report("Searching", count / len(exits))
    return None
