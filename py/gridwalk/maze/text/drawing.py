"""What the notations share that draw thin walls in characters: the lattice of lines, and marks in rooms."""

import re
from bisect import bisect_right
from collections.abc import Container, Sequence
from itertools import pairwise
from math import gcd

from gridwalk.judge import Clues
from gridwalk.maze.glyphs import CUSTOM, FIRM, USUAL, Glossary
from gridwalk.maze.legend import END_ROLES, LegendEntry
from gridwalk.maze.model import FLOOR, WALL, Cell, Maze
from gridwalk.maze.reading import MazeText
from gridwalk.maze.text.clues import OTHER_ROOM_WIDTH, WALLS_OFF_POSTS
from gridwalk.maze.text.draft import Draft, Plan
from gridwalk.text.cells.grid import Grid, character_grid, spread
from gridwalk.text.cells.separators import find_separator
from gridwalk.text.tables import split_cells

LEVEL = "-=—–─━═╌┄"
UPRIGHT = "|¦│┃║╎┆"
STAND_INS = "I!:+"  # what shows the upright walls where there is no bar
SAMPLE_ROWS = 100
FEW_ROWS = 12
MAX_ROOM_WIDTHS = 4  # that are proposed for one drawing
MOST_MARKS = 4  # more glyphs than this, each standing once, number the rooms
ROUTE_MARKS = "•~=^v<>←↑→↓"  # with which a route is drawn, besides the usual walls and floors
FILLS_ROOMS = 0.1  # the share of a drawing's characters that stand in most of its rooms
FRAMED = 0.5  # the least share of wall in the outermost lines
Lines = tuple[Sequence[int], Sequence[int]]


def drawing_of(draft: Draft, level: str, upright: str) -> tuple[MazeText, Grid] | None:
    """A sheet's characters side by side, even if each had a table's cell; None without such strokes."""
    sheet = draft.sheet
    sample = "".join(spread(sheet.rows) + sheet.rows[1:2])
    if not any(map(sample.__contains__, level)) or not any(map(sample.__contains__, upright)):
        return None
    if not (separator := sheet.separator or find_separator(sheet.rows).strip(" |")):
        return sheet, draft.characters
    table = (split_cells(row.rstrip(separator), separator) for row in sheet.rows)
    rows = ["".join(cell or " " for cell in cells) for cells in table]
    return MazeText(rows), character_grid(rows)


def columns_with(grid: Grid, glyphs: set[str]) -> list[int]:
    """The columns in which some glyphs stand, in rows from top to bottom."""
    table, seen = grid.table(glyphs), 0
    for row in {*range(0, grid.height, grid.height // SAMPLE_ROWS | 1), 1 % grid.height, grid.height - 1}:
        seen |= int.from_bytes(grid.row(row).translate(table))
    return [col for col, hit in enumerate(seen.to_bytes(grid.width)) if hit]


def rows_with(grid: Grid, glyphs: set[str]) -> list[int]:
    """The rows in which some glyphs stand."""
    codes = [grid.code[glyph] for glyph in grid.code if glyph in glyphs]
    return [row for row in range(grid.height) if any(map(grid.row(row).__contains__, codes))]


def lattice(places: list[int]) -> Sequence[int]:
    """The evenly spaced lines that pass through some places, or the places themselves if nearly even."""
    gaps = [b - a for a, b in pairwise(places)]
    if not gaps:
        return ()
    if gcd(*gaps) == 1 and min(gaps) > 1 and max(gaps) < 2 * min(gaps):
        return places
    return range(places[0], places[-1] + 1, gcd(*gaps))


def wall_columns(
    xs: Sequence[int], walls: list[bytes], posts_are_drawn: bool
) -> list[tuple[Sequence[int], Clues]]:
    """Each set of columns along which upright walls may run, with its clues; the most usual comes first.

    `xs` are the columns that upright strokes show. A line of posts may have no upright wall, so unless `xs`
    explain the level walls, every narrower room is proposed in which none is part wall and part gap.
    `walls` are the `level_rows`. With `posts_are_drawn` a level wall covers the posts at its ends.
    """
    if not isinstance(xs, range) or not xs[1:]:
        return [(xs, {})]

    def count_split_rooms(width: int, rows: list[bytes]) -> int:
        rooms = (row[x + 1 : x + width] for row in rows for x in range(xs[0], xs[-1], width)[:SAMPLE_ROWS])
        return sum(0 in room and 1 in room for room in rooms)

    narrower = [width for width in range(xs.step // 2, 1, -1) if xs.step % width == 0]
    if not narrower:
        return [(xs, {})]
    may_be_doors = count_split_rooms(xs.step, walls) <= len(END_ROLES)  # a door may be narrower than its room
    is_whole_inside = not count_split_rooms(xs.step, walls[1:-1])
    if may_be_doors and is_whole_inside and xs[2:]:
        return [(xs, {})]
    widths = [xs.step] if may_be_doors and (is_whole_inside or xs[2:]) else []
    widths += [width for width in narrower if not count_split_rooms(width, walls)]
    if not (xs[2:] or posts_are_drawn):  # underscores usually have one character to a room
        widths.reverse()
    choices = [range(xs[0], xs[-1] + 1, width) for width in widths[:MAX_ROOM_WIDTHS]] or [xs]
    post = int(posts_are_drawn)
    edges = ((row, found.start()) for row in walls for found in re.finditer(b"(?=\0\1|\1\0)", row))
    wall_ends = {at + (row[at] != post) for row, at in edges} if choices[1:] else set()
    return [
        (columns, {OTHER_ROOM_WIDTH: at > 0, WALLS_OFF_POSTS: not wall_ends.issubset(columns)})
        for at, columns in enumerate(choices)
    ]


def level_rows(grid: Grid, rows: Sequence[int], strokes: Container[str]) -> list[bytes]:
    """The first few of some rows, with 1 for a stroke, 0 for a space and 2 for any other glyph."""
    table = bytearray(grid.table(strokes, 1, 2))
    table[ord(" ")] = 0
    return [grid.row(row).translate(table) for row in rows[:FEW_ROWS]]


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
    beside = [col for col in (xs[0] - 1, xs[-1] + 1) if 0 <= col < grid.width]
    outside = b"".join(grid.codes[col :: grid.width] for col in beside)
    return ring.count(WALL) > least * len(ring) and len(outside.replace(b" ", b"")) <= len(END_ROLES)


def room_legend(grid: Grid, strokes: Container[str], glossary: Glossary) -> list[LegendEntry]:
    """Roles for a drawing's glyphs: its strokes are wall, and the rest are floor until they prove marks."""
    numbered, legend = sum(map(str.isdigit, grid.counts)) > MOST_MARKS, []
    for glyph, count in grid.counts.items():
        counting = numbered and (glyph.isdigit() or ("a" in grid.counts and glyph.islower()))
        wallness = glossary.wallness(glyph)
        is_usual = wallness != 0 or glyph in ROUTE_MARKS or count > len(grid.codes) * FILLS_ROOMS
        filling = (count > MOST_MARKS and wallness < USUAL and is_usual) or (count > 1 and wallness <= -FIRM)
        known = glyph in strokes or glyph == " " or counting or filling
        legend.append(glossary.entry(glyph, count, "wall" if glyph in strokes else "floor", known))
    return legend


def wall_table(grid: Grid, legend: Sequence[LegendEntry], among: Container[str]) -> bytes:
    """The table that turns codes into squares, where only some of the legend's walls count."""
    return grid.table([e.glyph for e in legend if e.role == "wall" and e.glyph in among], WALL, FLOOR)


def drawn_plan(maze: Maze, grid: Grid, legend: list[LegendEntry], lines: Lines, clues: Clues) -> Plan:
    """The plan of a drawing whose walls run along some rows and columns. A mark is in the nearest room."""

    def rooms_of(glyph: str) -> list[Cell]:
        rooms = ((_between(lines[0], row), _between(lines[1], col)) for row, col in grid.cells(glyph))
        return list(dict.fromkeys(rooms))

    floors = [entry for entry in legend if entry.role == "floor"]
    spare = [entry.glyph for entry in floors if not entry.known or CUSTOM.is_usual_mark(entry.glyph)]
    return Plan("thin walls", lambda: maze, clues, legend, grid.in_order(spare), rooms_of)


def _between(lines: Sequence[int], place: int) -> int:
    """Which gap between lines a place is in, or nearest to."""
    return min(max(bisect_right(lines, place) - 1, 0), len(lines) - 2)
