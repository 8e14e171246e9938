"""Costs: a grid of numbers, in which entering a cell costs its number."""

from collections.abc import Iterator
from functools import partial

from gridwalk.judge import Clue, ramp
from gridwalk.maze.glyphs import FIRM, USUAL, Glossary
from gridwalk.maze.legend import END_ROLES, LegendEntry
from gridwalk.maze.model import border_bytes
from gridwalk.maze.text import clues
from gridwalk.maze.text.cells import maze_of, most_for_a_mark, plan_of, strange_share
from gridwalk.maze.text.draft import Draft, Plan, Refusal
from gridwalk.text.cells.grid import Grid
from gridwalk.text.cells.numbers import ANY_NUMBER, number

TITLE = "numbers, each the cost of entering its cell"
FEWEST_NUMBERS = 0.3  # of the cells
VARIED, TWO_ONLY = 0.6, 0.85  # the share of the commonest two numbers, among costs and in a code
MOST_IN_A_CODE, FEWEST_IN_COSTS = 4, 8  # different numbers
UNFRAMED, FRAMED = 0.6, 0.85  # the share of one number in the border
SHORTEST_FRAME = 16  # cells


def propose(draft: Draft) -> Iterator[Plan | Refusal]:
    for cut in draft.cuts:
        grid, glossary = cut.grid, draft.glossary
        numbers = [glyph for glyph in grid.counts if glyph == ANY_NUMBER or number(glyph) is not None]
        if sum(grid.counts[glyph] for glyph in numbers) < FEWEST_NUMBERS * len(grid.codes):
            continue
        legend = [_entry(glyph, count, glyph in numbers, glossary) for glyph, count in grid.counts.items()]
        priced = (
            draft.told.notation
            or grid.numbers
            or any(e.cost is not None for e in legend if e.glyph in numbers)
        )
        seen = {} if priced else _like_a_code(grid, numbers, legend)
        seen[clues.STRANGE_CELLS] = strange_share(legend)
        seen[clues.AGAINST_CUSTOM] = FIRM * any(glossary.said.get(glyph) == "floor" for glyph in numbers)
        if fault := _fault(grid, legend, glossary):
            yield Refusal(fault, {**cut.clues, **seen, clues.FAULTY: 1})
            continue
        rare = [glyph for glyph, count in grid.counts.items() if count <= most_for_a_mark(grid)]
        spare = [glyph for glyph in rare if glyph not in (*numbers, "#")]
        if all(glossary.wallness(glyph) >= USUAL for glyph in spare):  # an X is a goal only beside a start
            spare = []
        ways = [(legend, seen)]
        if "0" in numbers and "0" not in glossary.said and not draft.told.notation:
            walled = [entry._replace(role="wall") if entry.glyph == "0" else entry for entry in legend]
            ways.append((walled, {**seen, clues.FREE_CELLS: 0, clues.ZERO_IS_WALL: 1}))
        for entries, sights in ways:
            yield plan_of(TITLE, cut, entries, sights, spare)._replace(
                walls=partial(maze_of, grid, entries, True)
            )


def _entry(glyph: str, count: int, is_number: bool, glossary: Glossary) -> LegendEntry:
    """A glyph's line of the legend: a number is floor unless it is negative, and the rest follow custom."""
    if is_number and glyph not in glossary.said:
        return LegendEntry(glyph, "wall" if glyph[0] == "-" else "floor", count)
    leaning = glossary.wallness(glyph)
    wall = leaning >= 0 and not glossary.is_usual_mark(glyph)
    return glossary.entry(glyph, count, "wall" if wall else "floor", abs(leaning) >= USUAL)


def _like_a_code(grid: Grid, numbers: list[str], legend: list[LegendEntry]) -> dict[Clue, float]:
    """The signs that the numbers stand for wall, floor and a few marks instead."""
    main, ring = numbers[:2], border_bytes(grid.codes, grid.width)
    counts = [grid.counts[glyph] for glyph in numbers]
    only_marks = sum(counts[2:]) <= len(END_ROLES) < min(counts[:2])
    two_only = 1 if only_marks else ramp(sum(counts[:2]) / sum(counts), VARIED, TWO_ONLY)
    few = ramp(len(numbers), FEWEST_IN_COSTS, MOST_IN_A_CODE)
    no_walls = not any(
        entry.role == "wall" and entry.glyph not in main and entry.count > 1 for entry in legend
    )
    coded = (
        "0" in main
        or "-1" in main
        or len(numbers) == 1
        or (no_walls and two_only == 1 and {*main} == {"1", "2"})
    )
    framed = ramp(max(ring.count(grid.code[glyph]) for glyph in main) / len(ring), UNFRAMED, FRAMED)
    return {
        clues.TWO_NUMBERS: two_only * no_walls,
        clues.LIKE_A_CODE: coded * max(two_only, few / 2),
        clues.FRAMED_IN_ONE: framed * max(two_only, few) * no_walls * (len(ring) >= SHORTEST_FRAME),
        clues.FREE_CELLS: "0" in numbers,
    }


def _fault(grid: Grid, legend: list[LegendEntry], glossary: Glossary) -> str:
    """Where the first cell is that holds no cost, but a gap or a word."""
    for entry in legend:
        gap = entry.glyph == " " and entry.count < FEWEST_NUMBERS * len(grid.codes)
        if gap or (len(entry.glyph) > 1 and not entry.known and not glossary.is_usual_mark(entry.glyph)):
            row, col = divmod(grid.codes.find(grid.code[entry.glyph]), grid.width)
            holds = f"no number in column {col + 1}" if gap else f"{entry.glyph[:20]!r}, which is no number"
            return f"row {row + 1} has {holds}: give a cost, or # for a wall"
    return ""
