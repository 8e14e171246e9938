"""Bidirectional A*, for any maze without weights. It is the quickest in corridors and on crowded ground.

A* is Dijkstra's algorithm on reduced costs: a move's length, less the fall in a potential along it. Here the
potential is linear in row and column, and falls towards the goal. The backward search uses its negative, so
both see the same reduced costs, every path between two cells changes by the same amount, and each frontier
runs towards the other. Only junctions enter a frontier: a corridor, whose cells have two exits each, is
followed to its end in one go.
"""

from collections.abc import Iterator
from heapq import heappop, heappush
from typing import NamedTuple

from gridwalk.maze.graph import (
    COL_DELTA,
    ROW_DELTA,
    START,
    CellGraph,
    EdgeBitboards,
    MovePath,
    cell_graph,
    table_by_exits,
)
from gridwalk.maze.model import Maze
from gridwalk.maze.search.neighbours import PruningRule, canonical_octile_moves, no_reversing, pruned_table
from gridwalk.progress import report

MAX_BATCH = 100  # the most junctions that one side settles before the other has its turn
# A batch is also limited to about the junctions settled so far divided by this, since the first few
# junctions may lead into all of the corridors.
BATCH_DIVISOR = 8
REPORT_EVERY = 256  # batches
ALIGNED = 5  # a line is along a row, a column or a diagonal if it strays by under one part in so many

# A move, its offset in cell numbers, its reduced cost, and by the next cell's exits how a corridor goes on.
CorridorMove = tuple[int, int, int, list["CorridorMove | None"]]
Meetings = list[tuple[int, int]]  # a heap of (the reduced cost of a whole path, a junction on it)


class HalfSearch(NamedTuple):
    """The state of the search from one end."""

    moves: list[CorridorMove]
    costs: list[int | None]  # for each junction, the least reduced cost so far
    arrivals: bytearray  # for each junction, the move that led to it
    frontier: dict[int, list[int]]  # the junctions still to be settled, in a bucket for each cost


def bidirectional_a_star(maze: Maze, edges: EdgeBitboards) -> MovePath | None:
    """A shortest path along `edges` from any start to any goal, or None if there is none."""
    graph = cell_graph(maze, edges)
    rule = canonical_octile_moves if maze.moves == 8 else no_reversing
    (down, right), corridor_exits = _potential_gradient(graph), graph.exits_closed_at_ends()
    forward = _start_half_search(graph, graph.starts, down, right)
    backward = _start_half_search(graph, graph.goals, -down, -right)
    meetings: Meetings = []
    batches = zip(
        _settle_junctions(graph.exits, corridor_exits, rule, forward, backward, meetings),
        _settle_junctions(graph.exits, corridor_exits, rule, backward, forward, meetings),
        strict=False,  # once either has nowhere left to go, it has met the other or never will
    )
    # Searches that follow every shortest path meet on each that is shorter than their two radii together.
    # Searches that follow only canonical paths may miss each other until they overlap by the dearest move.
    overlap = 2 * max(graph.integer_lengths()) if rule is canonical_octile_moves else 0
    for batch, radii in enumerate(batches, 1):
        if meetings and sum(radii) >= meetings[0][0] + overlap:
            break
        if not batch % REPORT_EVERY:
            report("Searching", min(1, 4 * batch * MAX_BATCH / len(corridor_exits)))
    path = None
    if meetings:
        middle = meetings[0][1]
        to_start, to_goal = (_moves_to_source(half, corridor_exits, middle) for half in (forward, backward))
        first_half = MovePath(divmod(middle, graph.cols), to_start).reversed()
        path = MovePath(first_half.start, first_half.moves + to_goal)
    for *_, corridor in forward.moves + backward.moves:  # these form cycles, and would wait for the collector
        corridor.clear()
    return path


def _potential_gradient(graph: CellGraph) -> tuple[int, int]:
    """The slope of the potential, the linear estimate of distance that steers both halves of the search.

    Returns how far it falls for each row down and for each column right, in the units of
    `CellGraph.integer_lengths`. It falls from the first start towards the first goal, as steeply as it can
    without falling by more than a move's length along any move.
    """
    (row, col), (goal_row, goal_col) = (divmod(ends[0], graph.cols) for ends in (graph.starts, graph.goals))
    rows, cols, (straight, diagonal) = abs(goal_row - row), abs(goal_col - col), graph.integer_lengths()
    shorter, longer = sorted((rows, cols))
    if ALIGNED * shorter < longer:  # along a row or a column
        minor = 0
    elif ALIGNED * shorter < (ALIGNED - 1) * longer:
        minor = diagonal - straight
    else:  # along a diagonal
        minor = diagonal // 2
    major = min(straight, diagonal - minor)
    down, right = (major, minor) if rows > cols else (minor, major)
    return down if goal_row > row else -down, right if goal_col > col else -right


def _start_half_search(graph: CellGraph, sources: list[int], down: int, right: int) -> HalfSearch:
    """The initial state of one side of the bidirectional search, with the cells `sources` on its frontier.

    Its potential, the estimate of distance that steers it, falls by `down` for each row down and by `right`
    for each column right. Each move's cost is reduced by the fall along it.
    """
    lengths = graph.integer_lengths()
    moves: list[CorridorMove] = [
        (move, offset, lengths[move & 1] - down * ROW_DELTA[move] - right * COL_DELTA[move], [None] * 256)
        for move, offset in enumerate(graph.steps())
    ]
    for move, _, _, corridor in moves:
        for then in set(range(8)) - {move ^ 4}:
            corridor[1 << (move ^ 4) | 1 << then] = moves[then]
    search = HalfSearch(moves, [None] * len(graph.exits), bytearray([START]) * len(graph.exits), {})
    for cell in sources:
        search.costs[cell] = potential = -down * (cell // graph.cols) - right * (cell % graph.cols)
        search.frontier.setdefault(potential, []).append(cell)
    return search


def _settle_junctions(
    exits: bytes,
    corridor_exits: bytearray,
    rule: PruningRule,
    search: HalfSearch,
    other: HalfSearch,
    meetings: Meetings,
) -> Iterator[int]:
    """Run one side of the bidirectional search, as a generator that pauses so that the sides take turns.

    It updates `search` in place, trying only the moves that the pruning `rule` allows, and following each
    corridor to its end. Whenever it settles a junction that the `other` side has reached, it pushes (the cost
    of the whole path, the junction) onto the heap `meetings`. At each pause it yields its radius: the reduced
    cost below which every junction is settled.

    `exits` has each cell's byte of exits. `corridor_exits` is the same with none at starts and goals, where a
    corridor has to end.
    """
    # Not `dijkstra.Dijkstra`: its call for each state, and its dictionaries, make a search much slower.
    (moves, costs, arrivals, frontier), other_costs = search, other.costs
    choices = pruned_table(rule, table_by_exits(moves))
    priorities, left_in_batch, settled = sorted(frontier), 1, 0
    while priorities:
        radius = heappop(priorities)
        bucket = frontier[radius]
        while bucket:  # newest first, so that over open ground the search runs ahead on its free moves
            if costs[cell := bucket.pop()] != radius:
                continue
            if not (left_in_batch := left_in_batch - 1):
                left_in_batch = min(MAX_BATCH, 1 + settled // BATCH_DIVISOR)
                settled += left_in_batch
                yield radius
            costs[cell] = radius  # one object for the whole bucket
            if other_costs[cell] is not None:
                heappush(meetings, (radius + (other_costs[cell] or 0), cell))
            for move, offset, reduced_cost, corridor in choices[arrivals[cell]][exits[cell]]:
                end = cell + offset
                cost = radius + reduced_cost
                while (ahead := corridor[corridor_exits[end]]) is not None:
                    move, offset, reduced_cost, corridor = ahead
                    end += offset
                    cost += reduced_cost
                if (known := costs[end]) is None or cost < known:
                    costs[end] = cost
                    arrivals[end] = move
                    if cost in frontier:
                        frontier[cost].append(end)
                    else:
                        frontier[cost] = [end]
                        heappush(priorities, cost)
        del frontier[radius]


def _moves_to_source(search: HalfSearch, corridor_exits: bytearray, cell: int) -> bytes:
    """The moves that lead from the junction `cell` back to where one side of the search began.

    The search has recorded only the move into each junction, so the corridors between them are followed again
    by `corridor_exits`, each cell's byte of exits.
    """
    moves = []
    while search.arrivals[cell] != START:
        ahead: CorridorMove | None = search.moves[search.arrivals[cell] ^ 4]
        while ahead is not None:
            move, offset, _, corridor = ahead
            moves.append(move)
            cell += offset
            ahead = corridor[corridor_exits[cell]]
    return bytes(moves)
