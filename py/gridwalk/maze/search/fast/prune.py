"""Walling up cells that a shortest route can do without, all over the maze at once.

# # #     A dead end leads     # # #     With four moves, a route through the inside
# x .     nowhere.             # x .     corner x is no shorter than one through y.
# # #                          # . y     So wide corridors wear down to narrow ones.
"""

from gridwalk.maze.graph import EdgeBitboards
from gridwalk.maze.model import Cell, Maze
from gridwalk.progress import report

ROUNDS = 4  # between two counts of what has gone
WORTHWHILE = 200  # a round costs about as much as searching one cell in this many


def prune(maze: Maze, joins: EdgeBitboards, also_kept: tuple[Cell, ...] = ()) -> EdgeBitboards:
    """The maze's joins, cut back for as long as that is cheaper than searching what is cut."""
    kept, cells = _kept(maze.starts + maze.goals + also_kept, joins), joins.rows * joins.cols
    at_first = left = joins.edge_count()
    corners = maze.moves == 4 and not (maze.left_first or maze.has_rules)  # such routes may well hug a corner
    while True:
        corners = corners and joins.open_blocks().bit_count() > cells // WORTHWHILE
        for _ in range(ROUNDS if corners else 0):
            joins = _without_dead_ends(_without_corners(joins, kept), kept, 1)
        joins = joins if corners else _without_dead_ends(joins, kept, ROUNDS)
        before, left = left, joins.edge_count()
        if before - left <= ROUNDS * (4 if corners else 1) * cells // WORTHWHILE:
            return joins
        report("Filling dead ends", 1 - left / at_first)


def _kept(cells: tuple[Cell, ...], joins: EdgeBitboards) -> int:
    """The cells that must stay: these, and those that a king can squeeze out of."""
    cols, marks = joins.cols, bytearray(joins.rows * joins.cols // 8 + 1)
    for row, col in cells:
        byte, bit = divmod(row * cols + col, 8)
        marks[byte] |= 1 << bit
    squeezes = joins.falling | joins.falling << cols + 1 | joins.rising << 1 | joins.rising << cols
    return int.from_bytes(marks, "little") | squeezes


def _without_dead_ends(joins: EdgeBitboards, kept: int, rounds: int) -> EdgeBitboards:
    """Each dead end, shorter by a cell or two for each round. A join stays if both its cells have another."""
    cols, east, south = joins.cols, joins.east, joins.south
    west = east << 1
    for _ in range(rounds):
        north = south << cols
        upright = south | north | kept
        east &= (west | upright) & (east | upright) >> 1
        west = east << 1
        level = east | west | kept
        south &= (north | level) & (south | level) >> cols
    return joins._replace(east=east, south=south)


def _without_corners(joins: EdgeBitboards, kept: int) -> EdgeBitboards:
    """Each inside corner, one cell blunter. One kind goes at a time, so that no two rely on each other."""
    cols, east, south = joins.cols, joins.east, joins.south
    for low, high in (0, 0), (1, 1), (0, 1), (1, 0):  # the corner's row and column in its block
        outward = (east if high else east << 1) | (south if low else south << cols) | kept
        corners = (east & south & south >> 1 & east >> cols) << low * cols + high
        corners ^= corners & outward
        east ^= corners >> high
        south ^= corners >> low * cols
    return joins._replace(east=east, south=south)
