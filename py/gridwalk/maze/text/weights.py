"""Grids of numbers, in which entering a cell costs its number."""

import re
from collections.abc import Sequence

from gridwalk.errors import PuzzleError
from gridwalk.maze.ends import border
from gridwalk.maze.sentence import GUESS
from gridwalk.maze.text.blocks import block_maze
from gridwalk.maze.text.grid import Grid
from gridwalk.maze.text.marks import mark_entries
from gridwalk.maze.text.priors import is_sure_mark, wallness
from gridwalk.maze.text.reading import (
    Entry,
    Layout,
    NoMazeError,
    Reading,
    Role,
    Roles,
    Sheet,
    reading_of,
)

NUMBER = r"[-+]?(?:[0-9]{1,15}(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][-+]?[0-9]{1,2})?"
ANY_NUMBER = "numbers"  # the glyph of every number, in a grid that has too many to list


def number(glyph: str) -> float | None:
    """The value of a glyph that is a number."""
    return float(glyph) if glyph[-1] in ".0123456789" and re.fullmatch(NUMBER, glyph) else None


def read_weights(grid: Grid, layout: Layout, given: Roles) -> Reading | None:
    """The maze of costs that a grid holds; None if it has few numbers, or they are a code for walls."""
    values = {glyph: value for glyph in grid.counts if (value := number(glyph)) is not None}
    if grid.numbers is None and (len(values) < 3 or _is_code(grid, values)):
        return None
    _check_costs(grid, values, layout.sheet)
    legend = _legend(grid, values, given)
    marked = block_maze(grid, legend)._replace(weights=_weights(grid))
    few = 2 * sum(grid.counts[glyph] for glyph in values) < len(grid.codes)
    doubtful = grid.numbers is None and (few or (len(values) < 6 and min(values.values()) <= 0))
    notation = "numbers, each the cost of entering its cell" + GUESS * doubtful
    return reading_of(marked, notation, legend, layout)


def _is_code(grid: Grid, values: dict[str, float]) -> bool:
    """Whether the numbers stand for wall, floor and a few marks, or are just marks in another alphabet."""
    cells, counts = len(grid.codes), [grid.counts[glyph] for glyph in values]
    if 4 * sum(counts) < cells and (max(counts) <= 2 or " " in grid.counts):
        return True
    ring, common = border(grid.codes, grid.width), list(values)[:2]
    walled = len(ring) >= 16 and any(ring.count(grid.code[glyph]) >= 0.85 * len(ring) for glyph in common)
    if sum(counts[1:]) <= 2 and (walled or 4 * sum(counts) < 3 * cells):
        return True
    pair = {values[glyph] for glyph in common}
    if pair in ({0, 1}, {0, -1}):
        few = len(values) < (7 if walled else 5)
        return sum(counts[2:]) <= max(2, cells // 10) or (few and (walled or counts[-1] == 1))
    if {*values} <= {*"0123"} and "0" in values and all(grid.counts.get(g, 0) < 2 for g in "23"):
        return True
    marks_only = len(values) <= 4 and counts[2] <= 2 < counts[1]
    return marks_only and (walled or 0 in pair or (counts[2:] == [1, 1] and 4 * counts[1] > cells > 12))


def _check_costs(grid: Grid, values: dict[str, float], sheet: Sheet) -> None:
    """Refuse numbers that are a list of positions or a table of something else, or that leave gaps."""
    pairs = grid.width == 2 and (grid.height > 2 or sheet.notes.strip()) and not sheet.frame
    if grid.height == 1 or grid.width == 1 or pairs or _is_sorted_list(grid):
        raise NoMazeError("this is a list of numbers, not a grid: give one row of the maze on each line")
    words = [g for g in grid.counts if g not in values and not (wallness(g) or is_sure_mark(g))]
    words = [glyph for glyph in words if glyph != ANY_NUMBER]
    if len(words) > 2 or any(grid.counts[glyph] > max(2, len(grid.codes) // 10) for glyph in words):
        raise NoMazeError(f"this mixes numbers with “{words[0][:20]}” and is no maze: give a grid of costs")
    if word := next((word for word in words if len(word) > 1), ""):
        row = grid.codes.find(grid.code[word]) // grid.width
        raise PuzzleError(
            f"row {row + 1} has {word[:20]!r}, which is no number: give a cost, or # for a wall"
        )
    if " " in grid.counts and grid.counts[" "] * 4 < len(grid.codes):
        row, col = divmod(grid.codes.find(grid.code[" "]), grid.width)
        raise PuzzleError(f"row {row + 1} has no number in column {col + 1}: give its cost, or # for a wall")


def _is_sorted_list(grid: Grid) -> bool:
    """Whether a tall grid is in order of its first column alone, as lists of links and of rooms are."""
    if grid.height < max(6, 2 * grid.width):
        return False
    costs = _weights(grid)
    first, last = list(costs[:: grid.width]), list(costs[grid.width - 1 :: grid.width])
    return first[0] < first[-1] and first == sorted(first) and last != sorted(last)


def _legend(grid: Grid, values: dict[str, float], given: Roles) -> list[Entry]:
    """Roles for the glyphs: numbers are floor unless negative, and other glyphs follow convention."""
    spare = [g for g in grid.counts if g not in (*values, *given, ANY_NUMBER) and wallness(g) < 4]
    marks = {entry.glyph: entry for entry in mark_entries(grid, spare, given)}
    legend = []
    for glyph, count in grid.counts.items():
        blocked = values[glyph] < 0 if glyph in values else glyph != ANY_NUMBER and wallness(glyph) >= 0
        role: Role = given.get(glyph, "wall" if blocked and not is_sure_mark(glyph) else "floor")
        guessed = glyph not in given and blocked and (glyph in values or wallness(glyph) < 2)
        legend.append(marks.get(glyph) or Entry(glyph, role, count, guessed))
    return legend


def cost_of(glyph: str) -> float:
    """What it costs to enter a glyph's cell: its number, or else 1."""
    value = number(glyph)
    return 1 if value is None or value < 0 else int(value) if value.is_integer() else value


def costs_at(places: Sequence[int], costs: list[float]) -> Sequence[float]:
    """The cost at each of some places in a list of costs, as bytes where they fit."""
    if isinstance(places, bytes) and all(isinstance(cost, int) and cost < 256 for cost in costs):
        return places.translate(bytes(map(int, costs)).ljust(256))
    return list(map(costs.__getitem__, places))


def _weights(grid: Grid) -> Sequence[float]:
    """Each cell's cost."""
    costs = {code: cost_of(glyph) for glyph, code in grid.code.items()}
    return grid.numbers or costs_at(grid.codes, [costs.get(code, 1) for code in range(256)])
