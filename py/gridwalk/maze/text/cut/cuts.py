"""The ways to cut a sheet into cells: between separators, in wide cells, or a character to each."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from gridwalk.judge import Clues
from gridwalk.maze.legend import Roles
from gridwalk.maze.reading import MazeText, TextLayout
from gridwalk.maze.text.clues import BY_CHANCE, SPACED_SPACES, WIDE_CELLS
from gridwalk.maze.text.cut.pairs import paired_grid, wide_wall
from gridwalk.text.cells.grid import Grid, check_size, encode, grid_of, padded, spread
from gridwalk.text.cells.parted import parted_grid
from gridwalk.text.cells.separators import find_separator

FILLS = (2, 3)  # characters to a wide cell
BEYOND_CHANCE = 20  # coincidences: with more, cutting by characters is not even proposed


class Cut(NamedTuple):
    """A sheet's cells, and where they stand in it."""

    grid: Grid
    layout: TextLayout
    clues: Clues


def cuts_of(sheet: MazeText, told: Roles, characters: Callable[[MazeText], Grid]) -> Iterator[Cut]:
    """Each likely cut of a sheet. The numbers that are `told` keep glyphs of their own."""
    rows, tops = sheet.rows, range(len(sheet.rows) + 1)
    wider = [] if sheet.separator else list(_wider(sheet))
    if not wider and (separator := sheet.separator or find_separator(rows)):
        yield Cut(
            parted_grid(rows, separator, told), TextLayout(sheet._replace(separator=separator), tops), {}
        )
        return
    wider = wider or list(_wider(_unframed(sheet)) if rows[0].startswith("+-") and rows[2:] else ())
    yield from (cut for cut, _ in wider)
    if (coincidences := max((count for _, count in wider), default=0)) < BEYOND_CHANCE:
        check_size(len(rows), width := max(map(len, rows)))
        yield Cut(characters(sheet), TextLayout(sheet, tops, range(width + 1)), {BY_CHANCE: coincidences})


def _wider(sheet: MazeText) -> Iterator[tuple[Cut, float]]:
    """The cuts into spaced or wide cells, each with how many coincidences it would else take."""
    rows, tops, sample = sheet.rows, range(len(sheet.rows) + 1), spread(sheet.rows)
    width = max(map(len, rows))
    if width > FILLS[0] and not any(row[1::2].strip(" ") for row in sample):
        check_size(len(rows), width // 2 + 1)
        codes, names = encode(padded(rows, width + width % 2))
        if not codes[1::2].strip(b" "):
            grid, widest = grid_of((width + 1) // 2, codes[::2], names), max(map(len, sample))
            seen = {SPACED_SPACES: all(" " in row.ljust(widest)[::2] for row in sample)}
            layout = TextLayout(sheet, tops, range(0, 2 * grid.width + 1, 2))
            yield Cut(grid, layout, seen), sum(len(row.split()) for row in sample) - 1
    for fill in FILLS if rows[0].strip() and "," not in sample[0] else ():
        wall, edges = wide_wall(sample, fill)
        if edges and (wide := paired_grid(rows, width, fill, wall)):
            layout = TextLayout(sheet, tops, range(0, fill * wide.width + 1, fill), fill)
            yield Cut(wide, layout, {WIDE_CELLS: 1}), edges * (fill - 1)


def _unframed(sheet: MazeText) -> MazeText:
    """The sheet without a box of `+--+` and bars that has no other line in it; else as it is."""
    top, *inner, bottom = sheet.rows
    if top != bottom or top.strip("+-") or not all(re.fullmatch(r"\|[^|+]+\|", row) for row in inner):
        return sheet
    padding = all(row[1] == row[-2] == " " for row in inner)
    return sheet._replace(rows=[row[1 + padding : -1 - padding] for row in inner])
