"""A* that jumps from corner to corner (jump point search). It suits wide corridors and open ground."""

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
from gridwalk.maze.search.fast.turns import Rule, past_corners, round_corners, worth_trying
from gridwalk.maze.search.reach import flooded
from gridwalk.progress import report

CHECK_EVERY = 2000  # jumps

# A place to go on from: its cell, its cost, the move that led to it, the cell where that line of moves
# began, and the number of the jump before. From that jump's cell to the line's beginning is a diagonal.
Jump = tuple[int, int, int, int, int]
# A straight move, what it adds to a cell's number, and its stops laid out in that direction: their `find`,
# and where the first cell is among them, what a row adds to that and what a column adds.
Line = tuple[int, int, Callable[[int, int], int], int, int, int]


def jump(maze: Maze, joins: EdgeBitboards) -> MovePath | None:
    """A shortest walk, if there is one. It knows no rule for a king among thin walls."""
    # Without a route, every jump would be tried. Once a flood is cheap beside the work done, it tells sooner.
    doubt_at = joins.run_count() // CHECK_EVERY + 2

    def is_hopeless(turn: int) -> bool:
        report("Searching", min(1, 10 * turn * CHECK_EVERY / len(maze.squares)))
        return turn == doubt_at and not any(map(flooded(maze).__getitem__, map(maze.square, maze.goals)))

    if maze.moves != 4:
        return _search(
            cell_graph(maze, joins), round_corners if maze.moves == 8 else past_corners, is_hopeless
        )
    # Four moves are eight whose diagonals cost two steps, and are then taken as two.
    walk = _search(cell_graph(maze._replace(moves=8), joins)._replace(diagonal=2), round_corners, is_hopeless)
    if walk is None:
        return None
    moves = walk.moves
    for move in 1, 3, 5, 7:
        moves = moves.replace(bytes([move]), bytes([move - 1, move + 1 & 7]))
    return MovePath(walk.start, moves)


def _search(graph: CellGraph, rule: Rule, is_hopeless: Callable[[int], bool]) -> MovePath | None:
    """A shortest walk among those that the rule allows."""
    cols, exits, goals, worth = graph.cols, graph.exits, set(graph.goals), worth_trying(rule)
    straight, diagonal = graph.integer_lengths()
    estimate, plans = graph.heuristic(straight, diagonal), table_by_exits(_plans(graph, worth))
    best = dict.fromkeys(graph.starts, 0)
    tried: dict[int, int] = {}  # the moves already queued from a cell at its best cost
    jumps: list[Jump] = [(cell, 0, START, cell, -1) for cell in graph.starts]
    frontier = sorted((estimate(cell), 0.0, n, ways) for n, (cell, ways) in enumerate(_first_moves(graph)))

    def offer(cell: int, cost: int, move: int, bend: int, before: int) -> None:
        """Queue the moves that are newly worth trying from a cell, reached at no more than its best cost."""
        known = tried[cell] if best.get(cell) == cost else 0
        if (ways := worth[move][exits[cell]] & ~known) or cell in goals:
            best[cell], tried[cell], rest = cost, known | ways, estimate(cell)
            heappush(frontier, (cost + rest, rest, len(jumps), ways))
            jumps.append((cell, cost, move, bend, before))

    count = 0
    while frontier:
        _, _, here, ways = heappop(frontier)
        origin, so_far, _, _, _ = jumps[here]
        if so_far > best[origin]:
            continue
        if origin in goals:
            return _walk(graph, jumps, here)
        if not (count := count + 1) % CHECK_EVERY and is_hopeless(count // CHECK_EVERY):
            break
        for move, slant, usual, lines in plans[ways]:
            cell, cost, offers = origin, so_far, 0
            while True:  # along a diagonal, looking down both of its sides; or just once, along a line
                if slant:
                    cell += slant
                    cost += diagonal
                    if worth[move][exits[cell]] & ~usual or offers > 1 or cell in goals:
                        if cost <= best.get(cell, cost):
                            offer(cell, cost, move, cell, here)
                        break
                row, col, ahead = cell // cols, cell % cols, exits[cell]
                for side, step, find, first, per_row, per_col in lines:
                    if ahead >> side & 1:
                        place = first + row * per_row + col * per_col
                        length = find(1, place + 1) - place
                        if worth[side][exits[stop := cell + length * step]] or stop in goals:
                            offers += 1
                            if (total := cost + length * straight) <= best.get(stop, total):
                                offer(stop, total, side, cell, here)
                if not (slant and ahead >> move & 1):
                    break
    return None


def _first_moves(graph: CellGraph) -> list[tuple[int, int]]:
    """Each start and its exits, less those that land on another start or beside one."""
    starts, steps, found = set(graph.starts), graph.steps(), []
    for cell in graph.starts:
        exits = graph.exits[cell]
        taken = sum(1 << move for move in (EAST, SOUTH, WEST, NORTH) if cell + steps[move] in starts) & exits
        found.append((cell, exits & ~(taken | taken << 1 | taken >> 1 | taken << 7)))
    return found


def _plans(graph: CellGraph, worth: list[bytes]) -> list[tuple[int, int, int, list[Line]]]:
    """For each move: itself, its step if it is diagonal, what is usually worth trying next, and its lines."""
    cols, steps, by_rows = graph.cols, graph.steps(), graph.exits_closed_at_ends()
    rows, by_cols = len(by_rows) // cols, b"".join([by_rows[col::cols] for col in range(cols)])
    lines: dict[int, Line] = {}
    for move in EAST, SOUTH, WEST, NORTH:
        # A line stops at an end, a dead end or a turning: wherever going straight on is not the one choice.
        only_on = b"\1" * (1 << move) + b"\0" + b"\1" * (255 - (1 << move))
        cells, per_row, per_col = (by_cols, 1, rows) if ROW_DELTA[move] else (by_rows, cols, 1)
        stops, sign = cells.translate(worth[move].translate(only_on)), ROW_DELTA[move] + COL_DELTA[move]
        first = 0 if sign > 0 else len(stops) - 1
        lines[move] = (move, steps[move], stops[::sign].find, first, sign * per_row, sign * per_col)
    return [
        (move, steps[move], worth[move][255], [lines[move - 1], lines[move + 1 & 7]])
        if move & 1
        else (move, 0, 0, [lines[move]])
        for move in range(8)
    ]


def _walk(graph: CellGraph, jumps: list[Jump], last: int) -> MovePath:
    """Every move along a chain of jumps."""
    steps, cols, legs = graph.steps(), graph.cols, []
    cell, _, move, bend, before = jumps[last]
    while before >= 0:
        origin = jumps[before][0]
        down, right = bend // cols - origin // cols, bend % cols - origin % cols
        slant = (1 if right > 0 else 3) if down > 0 else (7 if right > 0 else 5)
        legs.append(bytes([slant]) * abs(down) + bytes([move]) * ((cell - bend) // steps[move]))
        cell, _, move, bend, before = jumps[before]
    return MovePath(divmod(cell, cols), b"".join(reversed(legs)))
