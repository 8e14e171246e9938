"""What the notations share in which each cell is one square: rare glyphs, and the maze of a legend."""

from collections.abc import Sequence
from functools import partial
from itertools import combinations

from gridwalk.bitgrid import BitGrid, packed
from gridwalk.judge import Clues
from gridwalk.maze.glyphs import FEW
from gridwalk.maze.legend import END_ROLES, LegendEntry
from gridwalk.maze.model import FLOOR, WALL, Maze
from gridwalk.maze.text.cut.cuts import Cut
from gridwalk.maze.text.draft import Plan
from gridwalk.text.cells.grid import Grid
from gridwalk.text.cells.numbers import BYTE, cost_of, costs_at

RARE, RARE_IF_SMALL = 1 / 25, 1 / 6  # shares of the cells
WINDING = 1.5  # times the longer side: a shorter line from side to side is a wall
INSET = 3  # a line between two rooms inside a frame is longer than the shorter side, less this
PEN, HAND_DRAWN = "*", 2500  # what a route of one cell is drawn with; the most cells of a bare path


def most_for_a_mark(grid: Grid) -> float:
    """How often a glyph may stand, and still be rare enough for a mark."""
    return max(min(FEW, len(grid.codes) * RARE_IF_SMALL), 1, len(grid.codes) * RARE)


def strange_share(legend: Sequence[LegendEntry]) -> float:
    """The share of the cells whose glyphs are not understood, marks aside."""
    return max(sum(e.count for e in legend if not e.known) - len(END_ROLES), 0) / sum(e.count for e in legend)


def is_trail(grid: Grid, glyph: str, is_main: bool) -> bool:
    """Whether a glyph makes one line with no loop, from mark to mark or else from side to side."""
    count, width = grid.counts[glyph], grid.width
    too_much = is_main and not count <= len(grid.codes) / 2 < HAND_DRAWN
    if glyph == " " or too_much or (count == 1 and glyph != PEN):
        return False
    bits, marks = (
        BitGrid(width, grid.height),
        [mark for mark in grid.counts if grid.counts[mark] == 1 and mark != glyph],
    )
    if count <= len(END_ROLES) < len(marks):  # among so many lone glyphs, two may well touch it by chance
        return False
    trail, ends = (packed(grid.codes.translate(grid.table(glyphs))) for glyphs in ([glyph], marks))
    links = (trail & trail >> 1 & bits.but_last_column).bit_count() + (trail & trail >> width).bit_count()
    near_corners = (1 << width + 1 | 1 << max(len(grid.codes) - width - 2, 0)) * (not is_main)
    winds = count > (
        WINDING * max(width, grid.height) if is_main else max(min(width, grid.height) - INSET, len(END_ROLES))
    )
    reached = bits.beside(trail) & ends or trail & (bits.rim | near_corners) * winds
    along_rim = (trail & bits.rim).bit_count() > bits.rim.bit_count() / 2
    is_line = links == count - 1 and not along_rim and len(END_ROLES) <= reached.bit_count() <= FEW
    if not is_line or count > HAND_DRAWN:
        return is_line
    sides = (
        trail >> 1 & bits.but_last_column,
        (trail & bits.but_last_column) << 1,
        trail >> width,
        trail << width,
    )
    forks = any(trail & a & b & c for a, b, c in combinations(sides, len(sides) - 1))
    return not forks and not bits.beside(ends) & ends and bits.largest_component(trail) == trail


def plan_of(
    title: str, cut: Cut, legend: Sequence[LegendEntry], clues: Clues, spare: Sequence[str] = ()
) -> Plan:
    """The plan that reads a cut by a legend."""
    grid, walls = cut.grid, partial(maze_of, cut.grid, legend)
    return Plan(title, walls, {**cut.clues, **clues}, legend, grid.in_order(spare), grid.cells, cut.layout)


def maze_of(grid: Grid, legend: Sequence[LegendEntry], numbers_cost: bool = False) -> Maze:
    """The maze that a legend makes of a grid."""
    walls = {entry.glyph for entry in legend if entry.role == "wall"}
    maze = Maze(grid.width, grid.height, grid.codes.translate(grid.table(walls, WALL, FLOOR)))
    said = {grid.code[entry.glyph]: entry.cost for entry in legend if entry.cost is not None}
    if numbers_cost and grid.numbers is not None:
        return maze._replace(weights=list(map(said.get, grid.codes, grid.numbers)) if said else grid.numbers)
    costs = {code: cost_of(glyph) for glyph, code in grid.code.items() if numbers_cost} | said
    weights = costs_at(grid.codes, [costs.get(code, 1) for code in range(BYTE)]) if costs else None
    return maze._replace(weights=weights)
