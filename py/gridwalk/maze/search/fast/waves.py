"""Two waves, from the starts and from the goals, until they meet. It suits any maze without weights.

The ground is tilted, so that a move towards the other end costs less and a move away costs that much more.
Every route between two cells changes by the same amount, but each wave now runs to meet the other.
Only junctions wait in a wave: a corridor, whose cells have two exits each, is walked in one go.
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
    bearing,
    cell_graph,
    table_by_exits,
)
from gridwalk.maze.model import Maze
from gridwalk.maze.search.fast.prune import prune
from gridwalk.maze.search.fast.turns import Rule, never_back, onward, out_of_reach, round_corners
from gridwalk.progress import report

TURN = 100  # junctions that one wave settles before the other has its turn;
EARLY = 8  # but no more than one in so many of those before, as a few may head all the corridors
REPORT_EVERY = 256  # turns

# A move, what it adds to a cell's number, its toll, and by the next cell's exits how a corridor goes on.
Move = tuple[int, int, int, list["Move | None"]]
Meetings = list[tuple[int, int]]  # a heap of (length of a route, a junction on it)


class Wave(NamedTuple):
    """What is known from one end."""

    moves: list[Move]
    costs: list[int | None]  # for each junction, on the tilted ground
    arrivals: bytearray
    levels: dict[int, list[int]]  # the junctions still to be settled, by cost


def meet(maze: Maze, joins: EdgeBitboards) -> MovePath | None:
    """A shortest walk, if there is one."""
    graph = cell_graph(maze, prune(maze, joins))
    rule = round_corners if maze.moves == 8 else out_of_reach if maze.squeezes else never_back
    (down, right), bends = _tilt(graph), graph.exits_closed_at_ends()
    out, back = _wave(graph, graph.starts, down, right), _wave(graph, graph.goals, -down, -right)
    meetings: Meetings = []
    spreading = zip(
        _spread(graph.exits, bends, rule, out, back, meetings),
        _spread(graph.exits, bends, rule, back, out, meetings),
        strict=False,  # once either has nowhere left to go, it has met the other or never will
    )
    # Waves that follow every shortest route meet on each that is shorter than their two levels together.
    # Waves that follow one among equals may miss each other until they overlap by the dearest toll.
    overlap = 2 * max(graph.integer_lengths()) if rule is round_corners else 0
    for turn, reached in enumerate(spreading, 1):
        if meetings and sum(reached) >= meetings[0][0] + overlap:
            break
        if not turn % REPORT_EVERY:
            report("Searching", min(1, 4 * turn * TURN / len(bends)))
    walk = None
    if meetings:
        middle = meetings[0][1]
        first = MovePath(divmod(middle, graph.cols), _way_back(out, bends, middle)).reversed()
        walk = MovePath(first.start, first.moves + _way_back(back, bends, middle))
    for *_, corridor in out.moves + back.moves:  # these refer to each other, and would wait for the collector
        corridor.clear()
    return walk


def _tilt(graph: CellGraph) -> tuple[int, int]:
    """What a move gains for each row down and each column right: as much as leaves no toll below zero."""
    (row, col), (goal_row, goal_col) = (divmod(ends[0], graph.cols) for ends in (graph.starts, graph.goals))
    rows, cols, (straight, diagonal) = abs(goal_row - row), abs(goal_col - col), graph.integer_lengths()
    minors = {"straight": 0, "oblique": diagonal - straight, "diagonal": diagonal // 2}
    minor = minors[bearing((row, col), (goal_row, goal_col))]
    major = min(straight, diagonal - minor)
    down, right = (major, minor) if rows > cols else (minor, major)
    return down if goal_row > row else -down, right if goal_col > col else -right


def _wave(graph: CellGraph, sources: list[int], down: int, right: int) -> Wave:
    """A wave that has yet to leave its sources."""
    moves: list[Move] = [
        (
            move,
            step,
            graph.integer_lengths()[move & 1] - down * ROW_DELTA[move] - right * COL_DELTA[move],
            [None] * 256,
        )
        for move, step in enumerate(graph.steps())
    ]
    for move, _, _, corridor in moves:
        for then in set(range(8)) - {move ^ 4}:
            corridor[1 << (move ^ 4) | 1 << then] = moves[then]
    wave = Wave(moves, [None] * len(graph.exits), bytearray([START]) * len(graph.exits), {})
    for cell in sources:
        wave.costs[cell] = level = -down * (cell // graph.cols) - right * (cell % graph.cols)
        wave.levels.setdefault(level, []).append(cell)
    return wave


def _spread(
    exits: bytes, bends: bytearray, rule: Rule, wave: Wave, other: Wave, meetings: Meetings
) -> Iterator[int]:
    """Settle junctions, cheapest first, pausing now and then with the cost below which all are settled."""
    (moves, costs, arrivals, levels), others = wave, other.costs
    choices = onward(rule, table_by_exits(moves))
    waiting, left, settled = sorted(levels), 1, 0
    while waiting:
        level = heappop(waiting)
        cells = levels[level]
        while cells:  # newest first, so that over open ground the wave runs ahead on its free moves
            if costs[cell := cells.pop()] != level:
                continue
            if not (left := left - 1):
                left = min(TURN, 1 + settled // EARLY)
                settled += left
                yield level
            costs[cell] = level  # one object for the whole level
            if others[cell] is not None:
                heappush(meetings, (level + (others[cell] or 0), cell))
            for move, step, toll, corridor in choices[arrivals[cell]][exits[cell]]:
                end = cell + step
                cost = level + toll
                while (ahead := corridor[bends[end]]) is not None:
                    move, step, toll, corridor = ahead
                    end += step
                    cost += toll
                if (known := costs[end]) is None or cost < known:
                    costs[end] = cost
                    arrivals[end] = move
                    if cost in levels:
                        levels[cost].append(end)
                    else:
                        levels[cost] = [end]
                        heappush(waiting, cost)
        del levels[level]


def _way_back(wave: Wave, bends: bytearray, cell: int) -> bytes:
    """The moves from a junction back to the wave's source."""
    moves = []
    while wave.arrivals[cell] != START:
        ahead: Move | None = wave.moves[wave.arrivals[cell] ^ 4]
        while ahead is not None:
            move, step, _, corridor = ahead
            moves.append(move)
            cell += step
            ahead = corridor[bends[cell]]
    return bytes(moves)
