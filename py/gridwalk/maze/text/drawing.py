"""What the notations share that draw thin walls in characters: the lattice of lines, and marks in rooms."""

from bisect import bisect_right
from collections.abc import Container, Sequence
from itertools import pairwise
from math import gcd

from gridwalk.judge import Clue
from gridwalk.maze.glyphs import FIRM, Glossary
from gridwalk.maze.model import FLOOR, WALL, Cell, Maze
from gridwalk.maze.reading import ENDS, Entry, Sheet
from gridwalk.maze.text.draft import Draft, Plan
from gridwalk.text.cells.grid import Grid, character_grid, spread
from gridwalk.text.cells.separators import find_separator
from gridwalk.text.tables import split_cells

LEVEL = "-=—–─━═╌┄"
UPRIGHT = "|¦│┃║╎┆"
STAND_INS = "I!:+"  # what shows the upright walls where there is no bar
SAMPLE_ROWS = 100
MOST_MARKS = 4  # more glyphs than this, each standing once, number the rooms
FRAMED = 0.5  # the least share of wall in the outermost lines


def drawing_of(draft: Draft, level: str, upright: str) -> tuple[Sheet, Grid] | None:
    """A sheet's characters side by side, even if each had a table's cell; None without such strokes."""
    sheet = draft.sheet
    sample = "".join(spread(sheet.rows) + sheet.rows[1:2])
    if not any(map(sample.__contains__, level)) or not any(map(sample.__contains__, upright)):
        return None
    if not (separator := sheet.separator or find_separator(sheet.rows).strip(" |")):
        return sheet, draft.characters
    rows = [
        "".join(cell or " " for cell in split_cells(row.rstrip(separator), separator)) for row in sheet.rows
    ]
    return Sheet(rows), character_grid(rows)


def columns_with(grid: Grid, glyphs: set[str]) -> list[int]:
    """The columns in which some glyphs stand, in rows from top to bottom."""
    table, seen = grid.table(glyphs), 0
    for row in {*range(0, grid.height, grid.height // SAMPLE_ROWS | 1), 1 % grid.height, grid.height - 1}:
        seen |= int.from_bytes(grid.row(row).translate(table))
    return [col for col, hit in enumerate(seen.to_bytes(grid.width)) if hit]


def rows_with(grid: Grid, glyphs: set[str]) -> list[int]:
    """The rows in which some glyphs stand."""
    codes = [grid.code[glyph] for glyph in grid.code if glyph in glyphs]
    return [
        row
        for row, top in enumerate(range(0, len(grid.codes), grid.width))
        if any(grid.codes.find(code, top, top + grid.width) >= 0 for code in codes)
    ]


def lattice(places: list[int]) -> Sequence[int]:
    """The evenly spaced lines that pass through some places, or the places themselves if nearly even."""
    gaps = [b - a for a, b in pairwise(places)]
    if not gaps:
        return ()
    if gcd(*gaps) == 1 and min(gaps) > 1 and max(gaps) < 2 * min(gaps):
        return places
    return range(places[0], places[-1] + 1, gcd(*gaps))


def middles(lines: Sequence[int]) -> Sequence[int]:
    """The places halfway between lines."""
    if isinstance(lines, range):
        return range(lines[0] + lines.step // 2, lines[-1], lines.step)
    return [(a + b) // 2 for a, b in pairwise(lines)]


def pick(row: bytes, places: Sequence[int]) -> bytes:
    """The bytes at some places in a row."""
    if isinstance(places, range):
        return row[places.start : places.stop : places.step]
    return bytes(map(row.__getitem__, places))


def is_framed(maze: Maze, grid: Grid, xs: Sequence[int], least: float = FRAMED) -> bool:
    """Whether over a `least` share of the outermost lines is wall, with no more than its marks outside."""
    ring = maze.ring()
    outside = b"".join(
        grid.codes[col :: grid.width] for col in (xs[0] - 1, xs[-1] + 1) if 0 <= col < grid.width
    )
    return ring.count(WALL) > least * len(ring) and len(outside.replace(b" ", b"")) <= len(ENDS)


def room_legend(grid: Grid, strokes: Container[str], glossary: Glossary) -> list[Entry]:
    """Roles for a drawing's glyphs: its strokes are wall, and the rest are floor until they prove marks."""
    others = [glyph for glyph in grid.counts if glyph not in strokes and glyph != " "]
    numbered = sum(map(str.isdigit, others)) > MOST_MARKS

    def is_known(glyph: str) -> bool:
        counting = numbered and (glyph.isdigit() or ("a" in others and glyph.islower()))
        return (
            glyph not in others
            or counting
            or grid.counts[glyph] > MOST_MARKS
            or (grid.counts[glyph] > 1 and glossary.wallness(glyph) <= -FIRM)
        )

    return [
        glossary.entry(g, n, "wall" if g in strokes else "floor", is_known(g)) for g, n in grid.counts.items()
    ]


def wall_table(grid: Grid, legend: Sequence[Entry], among: Container[str]) -> bytes:
    """The table that turns codes into squares, where only some of the legend's walls count."""
    return grid.table([e.glyph for e in legend if e.role == "wall" and e.glyph in among], WALL, FLOOR)


def drawn_plan(
    maze: Maze,
    grid: Grid,
    legend: list[Entry],
    lines: tuple[Sequence[int], Sequence[int]],
    clue: Clue,
    glossary: Glossary,
) -> Plan:
    """The plan of a drawing whose walls run along some rows and columns. A mark is in the nearest room."""

    def rooms_of(glyph: str) -> list[Cell]:
        return list(
            dict.fromkeys(
                (_between(lines[0], row), _between(lines[1], col)) for row, col in grid.cells(glyph)
            )
        )

    spare = [
        e.glyph
        for e in legend
        if e.role == "floor"
        and e.glyph not in glossary.told
        and (not e.known or glossary.is_usual_mark(e.glyph))
    ]
    return Plan("thin walls", lambda: maze, {clue: 1}, legend, grid.in_order(spare), rooms_of)


def _between(lines: Sequence[int], place: int) -> int:
    """Which gap between lines a place is in, or nearest to."""
    return min(max(bisect_right(lines, place) - 1, 0), len(lines) - 2)
