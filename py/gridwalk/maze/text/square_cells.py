"""Helpers for the notations in which each cell of the text is one square of the maze.

They tell rare glyphs and drawn routes from the rest, and build a maze and a proposal from a grid and a
legend.
"""

from collections.abc import Sequence
from functools import partial
from itertools import combinations

from gridwalk.bitgrid import BitGrid, packed
from gridwalk.judge import Clues
from gridwalk.maze.glyphs import MAX_MARK_COUNT
from gridwalk.maze.legend import END_ROLES, LegendEntry
from gridwalk.maze.model import FLOOR, WALL, Maze
from gridwalk.maze.text.cell_splits import CellSplit
from gridwalk.maze.text.proposals import WallProposal
from gridwalk.text.grid import BYTE_VALUES, GlyphGrid, glyph_cost, look_up_costs

MAX_RARE_SHARE, MAX_RARE_SHARE_IF_SMALL = 1 / 25, 1 / 6  # of the cells, for a mark
MIN_WINDING = 1.5  # times the longer side: a shorter line from side to side is a wall
FRAME_INSET = 3  # a line between two rooms inside a frame is longer than the shorter side, less this
ROUTE_GLYPH = "*"  # with which routes are usually drawn: even one may be a route
MAX_HAND_DRAWN_CELLS = 2500  # a longer route was drawn by a program, and is not checked for forks


def max_mark_count(grid: GlyphGrid) -> float:
    """The most cells of a grid that a glyph may fill and still be rare enough for a mark."""
    return max(
        min(MAX_MARK_COUNT, len(grid.codes) * MAX_RARE_SHARE_IF_SMALL), 1, len(grid.codes) * MAX_RARE_SHARE
    )


def unknown_share(legend: Sequence[LegendEntry]) -> float:
    """The share of the cells whose glyphs are not understood, not counting two that may mark the ends."""
    return max(sum(e.count for e in legend if not e.known) - len(END_ROLES), 0) / sum(e.count for e in legend)


def is_drawn_route(grid: GlyphGrid, glyph: str, is_main: bool) -> bool:
    """Whether a glyph's cells look like a solution that someone has drawn into the maze.

    They must form one path with no loop, from mark to mark or else from side to side. `is_main` says that the
    glyph is one of the two commonest, which takes more evidence.
    """
    count, width = grid.counts[glyph], grid.width
    too_much = is_main and not count <= len(grid.codes) / 2 < MAX_HAND_DRAWN_CELLS
    if glyph == " " or too_much or (count == 1 and glyph != ROUTE_GLYPH):
        return False
    bits = BitGrid(width, grid.height)
    marks = [mark for mark in grid.counts if grid.counts[mark] == 1 and mark != glyph]
    if count <= len(END_ROLES) < len(marks):  # among so many lone glyphs, two may well touch it by chance
        return False
    trail, ends = (packed(grid.codes.translate(grid.table(glyphs))) for glyphs in ([glyph], marks))
    links = (trail & trail >> 1 & bits.but_last_column).bit_count() + (trail & trail >> width).bit_count()
    near_corners = (1 << width + 1 | 1 << max(len(grid.codes) - width - 2, 0)) * (not is_main)
    winds = count > (
        MIN_WINDING * max(width, grid.height)
        if is_main
        else max(min(width, grid.height) - FRAME_INSET, len(END_ROLES))
    )
    reached = bits.beside(trail) & ends or trail & (bits.rim | near_corners) * winds
    along_rim = (trail & bits.rim).bit_count() > bits.rim.bit_count() / 2
    is_line = links == count - 1 and not along_rim and len(END_ROLES) <= reached.bit_count() <= MAX_MARK_COUNT
    if not is_line or count > MAX_HAND_DRAWN_CELLS:
        return is_line
    sides = (
        trail >> 1 & bits.but_last_column,
        (trail & bits.but_last_column) << 1,
        trail >> width,
        trail << width,
    )
    forks = any(trail & a & b & c for a, b, c in combinations(sides, len(sides) - 1))
    return not forks and not bits.beside(ends) & ends and bits.largest_component(trail) == trail


def proposal_from_legend(
    title: str,
    split: CellSplit,
    legend: Sequence[LegendEntry],
    clues: Clues,
    possible_marks: Sequence[str] = (),
) -> WallProposal:
    """The proposal in which each cell of `split` is wall or floor as the legend says.

    `title` names the notation in the answer, and `clues` are added to the split's own. `possible_marks` are
    the glyphs that may mark the start or the goal.
    """
    grid, walls = split.grid, partial(maze_from_legend, split.grid, legend)
    return WallProposal(
        title,
        walls,
        {**split.clues, **clues},
        legend,
        grid.in_order(possible_marks),
        grid.cells,
        split.layout,
    )


def maze_from_legend(grid: GlyphGrid, legend: Sequence[LegendEntry], numbers_cost: bool = False) -> Maze:
    """The maze whose walls and costs a legend gives to a grid.

    With `numbers_cost`, a number is its cell's cost.
    """
    walls = {entry.glyph for entry in legend if entry.role == "wall"}
    maze = Maze(grid.width, grid.height, grid.codes.translate(grid.table(walls, WALL, FLOOR)))
    stated_costs = {grid.code[entry.glyph]: entry.cost for entry in legend if entry.cost is not None}
    if numbers_cost and grid.numbers is not None:
        return maze._replace(
            weights=list(map(stated_costs.get, grid.codes, grid.numbers)) if stated_costs else grid.numbers
        )
    costs = {code: glyph_cost(glyph) for glyph, code in grid.code.items() if numbers_cost} | stated_costs
    weights = (
        look_up_costs(grid.codes, [costs.get(code, 1) for code in range(BYTE_VALUES)]) if costs else None
    )
    return maze._replace(weights=weights)
