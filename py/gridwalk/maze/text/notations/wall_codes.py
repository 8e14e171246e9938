"""Wall codes: a number for each room, whose four bits are its sides. In hex, in decimal, or as the bits."""

import re
from collections.abc import Iterator
from functools import partial

from gridwalk.maze.reading import End
from gridwalk.maze.text.draft import Draft, Plan
from gridwalk.maze.text.rooms import agreement, coded_maze
from gridwalk.text.cells.grid import Grid

SIDES, START_FLAG, GOAL_FLAG = 15, 16, 32
BASES = {"[01]{4}": 2, "(?:0x)?0?[0-9a-f]": 16, "[1-5]?[0-9]|6[0-3]": 10}  # by the form of every code
FEWEST_CODES = 3


def propose(draft: Draft) -> Iterator[Plan]:
    for grid, _, seen in draft.cuts:
        if not (values := _values(grid)):
            continue
        table = bytearray(256)
        for glyph, value in values.items():
            table[grid.code[glyph]] = value & SIDES
        codes = grid.codes.translate(table)
        if agreed := agreement(codes, grid.width):
            bits, agreeing = agreed
            order = " ".join(f"{side}={bit}" for side, bit in zip("NESW", bits, strict=True))
            ends = _flagged(grid, values, START_FLAG), _flagged(grid, values, GOAL_FLAG)
            walls = partial(coded_maze, codes, grid.width, bits)
            yield Plan(f"wall codes, {order}", walls, {**seen, **agreeing}, ends=ends, x_first=True)


def _values(grid: Grid) -> dict[str, int]:
    """The value of each glyph, if they are all codes in one base."""
    for form, base in BASES.items() if len(grid.counts) >= FEWEST_CODES else ():
        if all(re.fullmatch(form, glyph.lower()) for glyph in grid.counts):
            return {glyph: int(glyph, base) for glyph in grid.counts}
    return {}


def _flagged(grid: Grid, values: dict[str, int], flag: int) -> End:
    """The end whose rooms have a flag. Many such rooms mean that the flag says something else."""
    glyphs = [glyph for glyph, value in values.items() if value & flag]
    if sum(grid.counts[glyph] for glyph in glyphs) > len("NESW"):
        return End()
    return End(
        tuple(cell for glyph in glyphs for cell in grid.cells(glyph)), "custom", f"the room with flag {flag}"
    )
