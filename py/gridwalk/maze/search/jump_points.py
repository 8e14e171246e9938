"""Jump point search: A* that queues only the cells where a canonical path may turn.

It is the quickest in wide corridors, such as those of a picture, and on open ground with diagonals. A
straight jump is one `bytes.find`, in a table of the cells at which jumps in that direction stop.
"""

from collections.abc import Callable
from heapq import heappop, heappush

from gridwalk.maze.graph import (
    COL_DELTA,
    EAST,
    NORTH,
    ROW_DELTA,
    SOUTH,
    START,
    WEST,
    CellGraph,
    EdgeBitboards,
    MovePath,
    cell_graph,
    table_by_exits,
)
from gridwalk.maze.model import Maze
from gridwalk.maze.search.neighbours import (
    PruningRule,
    canonical_king_moves,
    canonical_octile_moves,
    pruned_exits,
)
from gridwalk.maze.search.reachable import flood_from_starts
from gridwalk.progress import report

CHECK_EVERY = 2000  # jump points expanded between two reports of progress

# These three are plain tuples, which the inner loop makes and unpacks more quickly than named ones.

# A cell at which a path may turn. It is reached from the jump point before by a diagonal as far as `bend`,
# and then by a straight line. Either part may be empty.
JumpPoint = tuple[
    int,  # cell: its number
    int,  # cost: of the path from a start, in the units of `CellGraph.integer_lengths`
    int,  # move: the last one on the way to it, or START
    int,  # bend: the number of the cell at which the diagonal ends
    int,  # before: the index of the jump point before it, or -1 at a start
]
# How to jump in a straight line, by searching a table of stops whose cells are laid out in that direction.
StraightScan = tuple[
    int,  # move: EAST, SOUTH, WEST or NORTH
    int,  # offset: what one such move adds to a cell's number
    Callable[[int, int], int],  # find: the table's `bytes.find`; a stop is a 1
    int,  # first: the index of cell 0 in the table
    int,  # per_row: what each row down adds to that index
    int,  # per_col: what each column right adds to that index
]
# How to jump with any of the eight moves.
JumpPlan = tuple[
    int,  # move: from 0 to 7
    int,  # diagonal_offset: what the move adds to a cell's number if it is diagonal, and otherwise 0
    int,  # natural: the mask of the moves that go on from a diagonal over open ground; 0 for a straight move
    list[StraightScan],  # scans: a straight move's own, or those of a diagonal's two components
]


def jump_point_search(maze: Maze, edges: EdgeBitboards) -> MovePath | None:
    """A shortest path along `edges` from any start to any goal, by jump point search; None if none.

    It must not be used for a king's moves in a thin maze.
    """
    # With no route, every jump point would be tried: seconds, on large open ground. A flood fill tells
    # sooner, and is made once it is cheap beside the work already done.
    flood_at = edges.run_count() // CHECK_EVERY + 2

    def should_stop(check: int) -> bool:
        """Report progress, and say whether the goals are known to be out of reach.

        `check` counts the calls, from 1. At just one of them a flood fill is run to find out.
        """
        report("Searching", min(1, 10 * check * CHECK_EVERY / len(maze.squares)))
        if check != flood_at:
            return False
        reached = flood_from_starts(maze)
        return not any(reached[maze.square_index(goal)] for goal in maze.goals)

    if maze.moves != 4:
        rule = canonical_octile_moves if maze.moves == 8 else canonical_king_moves
        return _a_star_over_jump_points(cell_graph(maze, edges), rule, should_stop)
    # Four moves are eight whose diagonals cost two steps, and are then taken as two.
    graph = cell_graph(maze._replace(moves=8), edges)._replace(diagonal=2)
    if (path := _a_star_over_jump_points(graph, canonical_octile_moves, should_stop)) is None:
        return None
    moves = path.moves
    for move in 1, 3, 5, 7:
        moves = moves.replace(bytes([move]), bytes([move - 1, move + 1 & 7]))
    return MovePath(path.start, moves)


def _a_star_over_jump_points(
    graph: CellGraph, rule: PruningRule, should_stop: Callable[[int], bool]
) -> MovePath | None:
    """A shortest path among those that `rule` allows, or None if there is none or `should_stop` says so.

    `should_stop` is called with 1, 2, 3... after every CHECK_EVERY jump points.
    """
    cols, exits, goals, pruned = graph.cols, graph.exits, set(graph.goals), pruned_exits(rule)
    straight, diagonal = graph.integer_lengths()
    heuristic, plans = graph.heuristic(straight, diagonal), table_by_exits(_jump_plans(graph, pruned))
    best = dict.fromkeys(graph.starts, 0)
    queued: dict[int, int] = {}  # the moves already queued from a cell at its best cost
    points: list[JumpPoint] = [(cell, 0, START, cell, -1) for cell in graph.starts]
    frontier = sorted((heuristic(cell), 0.0, n, moves) for n, (cell, moves) in enumerate(_first_moves(graph)))

    def push(cell: int, cost: int, move: int, bend: int, before: int) -> None:
        """Queue a `JumpPoint` with these fields, if it is a goal or has moves that are not yet queued.

        The caller has checked that `cost` is no more than the best known for the cell.
        """
        known = queued[cell] if best.get(cell) == cost else 0
        if (moves := pruned[move][exits[cell]] & ~known) or cell in goals:
            best[cell], queued[cell], rest = cost, known | moves, heuristic(cell)
            heappush(frontier, (cost + rest, rest, len(points), moves))
            points.append((cell, cost, move, bend, before))

    expanded = 0
    while frontier:
        _, _, current, moves = heappop(frontier)
        origin, so_far, _, _, _ = points[current]
        if so_far > best[origin]:
            continue
        if origin in goals:
            return _path_to_point(graph, points, current)
        if not (expanded := expanded + 1) % CHECK_EVERY and should_stop(expanded // CHECK_EVERY):
            break
        for move, diagonal_offset, natural, scans in plans[moves]:
            cell, cost, found = origin, so_far, 0
            while True:  # along a diagonal, scanning down both of its sides; or just once, along a line
                if diagonal_offset:
                    cell += diagonal_offset
                    cost += diagonal
                    if pruned[move][exits[cell]] & ~natural or found > 1 or cell in goals:
                        if cost <= best.get(cell, cost):
                            push(cell, cost, move, cell, current)
                        break
                row, col, ahead = cell // cols, cell % cols, exits[cell]
                for side, offset, find, first, per_row, per_col in scans:
                    if ahead >> side & 1:
                        index = first + row * per_row + col * per_col
                        length = find(1, index + 1) - index
                        if pruned[side][exits[stop := cell + length * offset]] or stop in goals:
                            found += 1
                            if (total := cost + length * straight) <= best.get(stop, total):
                                push(stop, total, side, cell, current)
                if not (diagonal_offset and ahead >> move & 1):
                    break
    return None


def _first_moves(graph: CellGraph) -> list[tuple[int, int]]:
    """Each start's cell number, with a bit mask of the moves that are worth trying from it.

    A move onto a neighbouring start is left out, as are the two diagonals next to that move, because the
    neighbour covers them at no greater cost.
    """
    starts, offsets, result = set(graph.starts), graph.steps(), []
    for cell in graph.starts:
        exits = graph.exits[cell]
        taken = exits & sum(
            1 << move for move in (EAST, SOUTH, WEST, NORTH) if cell + offsets[move] in starts
        )
        result.append((cell, exits & ~(taken | taken << 1 | taken >> 1 | taken << 7)))
    return result


def _jump_plans(graph: CellGraph, pruned: list[bytes]) -> list[JumpPlan]:
    """A `JumpPlan` for each of the eight moves: the tables and offsets with which to jump that way.

    `pruned[arrival][exits]` is the mask of the moves worth trying from a cell, as `pruned_exits` gives it.
    """
    cols, offsets, by_rows = graph.cols, graph.steps(), graph.exits_closed_at_ends()
    rows, by_cols = len(by_rows) // cols, b"".join([by_rows[col::cols] for col in range(cols)])
    scans: dict[int, StraightScan] = {}
    for move in EAST, SOUTH, WEST, NORTH:
        # A jump stops at an end, a dead end or a turning: wherever going straight on is not the one choice.
        is_stop = b"\1" * (1 << move) + b"\0" + b"\1" * (255 - (1 << move))
        cells, per_row, per_col = (by_cols, 1, rows) if ROW_DELTA[move] else (by_rows, cols, 1)
        stops, sign = cells.translate(pruned[move].translate(is_stop)), ROW_DELTA[move] + COL_DELTA[move]
        first = 0 if sign > 0 else len(stops) - 1
        scans[move] = (move, offsets[move], stops[::sign].find, first, sign * per_row, sign * per_col)
    return [
        (move, offsets[move], pruned[move][255], [scans[move - 1], scans[move + 1 & 7]])
        if move & 1
        else (move, 0, 0, [scans[move]])
        for move in range(8)
    ]


def _path_to_point(graph: CellGraph, points: list[JumpPoint], last: int) -> MovePath:
    """The path, move by move, from a start to the jump point `points[last]`."""
    offsets, cols, legs = graph.steps(), graph.cols, []
    cell, _, move, bend, before = points[last]
    while before >= 0:
        origin = points[before][0]
        down, right = bend // cols - origin // cols, bend % cols - origin % cols
        diagonal = (1 if right > 0 else 3) if down > 0 else (7 if right > 0 else 5)
        legs.append(bytes([diagonal]) * abs(down) + bytes([move]) * ((cell - bend) // offsets[move]))
        cell, _, move, bend, before = points[before]
    return MovePath(divmod(cell, cols), b"".join(reversed(legs)))
