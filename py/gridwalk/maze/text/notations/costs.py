"""The "costs" notation: a grid of numbers, in which entering a cell costs its number."""

from collections.abc import Iterator
from functools import partial

from gridwalk.judge import Clue, ramp
from gridwalk.maze.glyphs import STRONG_SCORE, USUAL_SCORE, GlyphPriors
from gridwalk.maze.legend import END_ROLES, LegendEntry
from gridwalk.maze.model import border_bytes
from gridwalk.maze.text import clues
from gridwalk.maze.text.proposals import MazeInput, Refusal, WallProposal
from gridwalk.maze.text.square_cells import (
    max_mark_count,
    maze_from_legend,
    proposal_from_legend,
    unknown_share,
)
from gridwalk.text.grid import ANY_NUMBER, GlyphGrid, parse_number

COSTS_TITLE = "numbers, each the cost of entering its cell"
MIN_NUMBER_SHARE = 0.3  # of the cells
# The share of the commonest two numbers, among costs and in a code.
TOP_TWO_IN_COSTS, TOP_TWO_IN_CODE = 0.6, 0.85
MAX_IN_CODE, MIN_IN_COSTS = 4, 8  # different numbers, in a code for wall and floor and among costs
UNFRAMED_SHARE, FRAMED_SHARE = 0.6, 0.85  # the share of one number in the border
MIN_FRAME_LENGTH = 16  # cells


def propose_costs(source: MazeInput) -> Iterator[WallProposal | Refusal]:
    """Proposals that read a grid of numbers as the cost of entering each cell.

    A 0 is tried both as free and as wall, unless the user or the text settles that. A grid with a blank cell
    or an unknown word among its numbers gives a refusal instead.
    """
    for split in source.splits:
        grid, priors = split.grid, source.priors
        numbers = [glyph for glyph in grid.counts if glyph == ANY_NUMBER or parse_number(glyph) is not None]
        if sum(grid.counts[glyph] for glyph in numbers) < MIN_NUMBER_SHARE * len(grid.codes):
            continue
        legend = [_cost_entry(glyph, count, glyph in numbers, priors) for glyph, count in grid.counts.items()]
        priced = (
            source.options.notation
            or grid.numbers
            or any(e.cost is not None for e in legend if e.glyph in numbers)
        )
        is_plain = priced or _is_sparse_terrain(grid, numbers, legend)
        evidence = {} if is_plain else _code_clues(grid, numbers, legend)
        evidence[clues.UNKNOWN_CELLS] = unknown_share(legend)
        evidence[clues.AGAINST_CONVENTION] = STRONG_SCORE * any(
            priors.stated.get(glyph) == "floor" for glyph in numbers
        )
        if fault := _missing_cost_message(grid, legend, priors):
            yield Refusal(fault, {**split.clues, **evidence, clues.FAULTY: 1})
            continue
        rare = [glyph for glyph, count in grid.counts.items() if count <= max_mark_count(grid)]
        possible_marks = [glyph for glyph in rare if glyph not in (*numbers, "#")]
        if all(priors.wall_score(glyph) >= USUAL_SCORE for glyph in possible_marks):
            possible_marks = []  # an X is a goal only beside a start
        ways = [(legend, evidence)]
        if "0" in numbers and "0" not in priors.stated and not source.options.notation:
            walled = [entry._replace(role="wall") if entry.glyph == "0" else entry for entry in legend]
            ways.append((walled, {**evidence, clues.FREE_CELLS: 0, clues.ZERO_IS_WALL: 1}))
        for entries, entry_clues in ways:
            proposal = proposal_from_legend(COSTS_TITLE, split, entries, entry_clues, possible_marks)
            yield proposal._replace(walls=partial(maze_from_legend, grid, entries, True))


def _cost_entry(glyph: str, count: int, is_number: bool, priors: GlyphPriors) -> LegendEntry:
    """The legend entry for a glyph that fills `count` cells in a grid of costs.

    A number is floor unless it is negative or has a stated role. Any other glyph is wall, unless it is known
    as floor or as a mark of the start or goal.
    """
    if is_number and glyph not in priors.stated:
        return LegendEntry(glyph, "wall" if glyph[0] == "-" else "floor", count)
    wall_score = priors.wall_score(glyph)
    wall = wall_score >= 0 and not priors.is_usual_mark(glyph)
    return priors.entry(glyph, count, "wall" if wall else "floor", abs(wall_score) >= USUAL_SCORE)


def _is_sparse_terrain(grid: GlyphGrid, numbers: list[str], legend: list[LegendEntry]) -> bool:
    """Whether a grid is ground that costs 1, with a few dearer cells and perhaps walls.

    Such a grid has no second common number to be the other half of a code for wall and floor.
    """
    others = [entry for entry in legend if entry.glyph != "1" and entry.role != "wall"]
    return (
        numbers[0] == "1"
        and "0" not in numbers
        and any(entry.glyph in numbers for entry in others)
        and all(entry.count <= max_mark_count(grid) for entry in others)
    )


def _code_clues(grid: GlyphGrid, numbers: list[str], legend: list[LegendEntry]) -> dict[Clue, float]:
    """The clues against reading a grid as costs, as its numbers may just stand for wall, floor and marks.

    `numbers` are the grid's numeric glyphs, commonest first. The clues are that two numbers fill nearly every
    cell, that those are usual ones such as 0 and 1, that one makes the border, and that some cells are 0.
    """
    main, ring = numbers[:2], border_bytes(grid.codes, grid.width)
    counts = [grid.counts[glyph] for glyph in numbers]
    only_marks = sum(counts[2:]) <= len(END_ROLES) < min(counts[:2])
    two_only = 1 if only_marks else ramp(sum(counts[:2]) / sum(counts), TOP_TWO_IN_COSTS, TOP_TWO_IN_CODE)
    few = ramp(len(numbers), MIN_IN_COSTS, MAX_IN_CODE)
    no_walls = not any(
        entry.role == "wall" and entry.glyph not in main and entry.count > 1 for entry in legend
    )
    coded = (
        "0" in main
        or "-1" in main
        or len(numbers) == 1
        or (no_walls and two_only == 1 and {*main} == {"1", "2"})
    )
    framed = ramp(
        max(ring.count(grid.code[glyph]) for glyph in main) / len(ring), UNFRAMED_SHARE, FRAMED_SHARE
    )
    return {
        clues.TWO_NUMBERS: two_only * no_walls,
        clues.LIKE_A_CODE: coded * max(two_only, few / 2),
        clues.FRAMED_IN_ONE: framed * max(two_only, few) * no_walls * (len(ring) >= MIN_FRAME_LENGTH),
        clues.FREE_CELLS: "0" in numbers,
    }


def _missing_cost_message(grid: GlyphGrid, legend: list[LegendEntry], priors: GlyphPriors) -> str:
    """A message that names the first cell with a gap or a word in place of a cost; "" if there is none."""
    for entry in legend:
        gap = entry.glyph == " " and entry.count < MIN_NUMBER_SHARE * len(grid.codes)
        if gap or (len(entry.glyph) > 1 and not entry.known and not priors.is_usual_mark(entry.glyph)):
            row, col = divmod(grid.codes.find(grid.code[entry.glyph]), grid.width)
            holds = f"no number in column {col + 1}" if gap else f"{entry.glyph[:20]!r}, which is no number"
            return f"row {row + 1} has {holds}: give a cost, or # for a wall"
    return ""
