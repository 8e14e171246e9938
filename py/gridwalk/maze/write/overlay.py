"""The route drawn into the user's own text."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence

from gridwalk.maze.model import WALL, Maze
from gridwalk.maze.reading import Entry, Layout, Reading, Sheet
from gridwalk.maze.solution import Solution
from gridwalk.maze.text.priors import is_wide
from gridwalk.maze.write.plus import redrawn
from gridwalk.maze.write.steps import covered

PENS = "*•o~@x%&=§"
WIDE_PENS = "🟡🔵🟣👣🔶"
NUMBER_PENS = "8795643"


def draw_route(reading: Reading, solution: Solution) -> str:
    """The maze's own text with the route and any painted walls drawn in, ending in a line end.

    A notation that has no room to draw in is redrawn with `+--+`.
    """
    maze = solution.maze
    if reading.contest and not solution.path:
        return "no solution!\n"
    if reading.layout is None:
        return redrawn(maze, solution.path)
    marks = {
        maze.square(cell)
        for end in (reading.start, reading.goal)
        if end.source == "mark"
        for cell in end.cells
    }
    lettered = not reading.contest and any(entry.role in ("start", "goal") for entry in reading.legend)
    route = [s for s in covered(maze, solution.path) if not (lettered and s in marks)]
    pen = "." if reading.contest else _pen(reading.legend, reading.layout.sheet, maze)
    return _rewritten(reading.layout, maze, _painted(reading, maze) | dict.fromkeys(route, pen))


def _pen(legend: Sequence[Entry], sheet: Sheet, maze: Maze) -> str:
    """A glyph that the maze does not use and that suits its notation."""
    used, pens = {entry.glyph for entry in legend}, PENS
    if any(is_wide(entry.glyph) for entry in legend[:2]):
        pens = WIDE_PENS + PENS
    elif sheet.frame and sheet.separator and not maze.weights and all(map(str.isdigit, used)):
        pens = NUMBER_PENS + PENS  # code stays code
    return next(pen for pen in (*pens, *map(chr, range(0x2190, 0x2300))) if pen not in used)


def _painted(reading: Reading, maze: Maze) -> dict[int, str]:
    """A glyph for each square that differs from the text."""
    old, new = reading.walls.squares, maze.squares
    if old == new:
        return {}
    differs = (int.from_bytes(old) ^ int.from_bytes(new)).to_bytes(len(old))
    usual = {entry.role: entry.glyph for entry in reversed(reading.legend)}
    wall = usual.get("wall", "X" if reading.contest else "#")
    floor = "1" if maze.weights else usual.get("floor", " ")
    changes = {}
    for square in (found.start() for found in re.finditer(b"\1", differs)):
        if maze.thin:
            row, col = divmod(square, maze.width)
            strokes = "┼─│#" if "│" in usual.values() or "─" in usual.values() else "+-|#"
            wall, floor = strokes[row % 2 * 2 + col % 2], " "
        changes[square] = wall if new[square] == WALL else floor
    return changes


def _rewritten(layout: Layout, maze: Maze, changes: Mapping[int, str]) -> str:
    """The sheet's text with a new glyph in some squares."""
    by_row: defaultdict[int, dict[int, str]] = defaultdict(dict)
    for square, glyph in changes.items():
        by_row[square // maze.width][square % maze.width] = glyph
    sheet, rows = layout.sheet, list(layout.sheet.rows)
    for row, glyphs in by_row.items():
        for at in range(layout.tops[row], layout.tops[row + 1]):
            if layout.lefts:
                rows[at] = _with_characters(rows[at], glyphs, layout, maze.thin)
            else:
                rows[at] = _with_cells(rows[at], glyphs, sheet.separator)
    frame = sheet.frame or ["", *"\n" * len(rows)]
    text = "".join(piece for pair in zip(frame, [*rows, ""], strict=True) for piece in pair)
    return text.lstrip("\n").rstrip("\n") + "\n"


def _with_characters(row: str, glyphs: Mapping[int, str], layout: Layout, thin: bool) -> str:
    """A row of fixed columns with new glyphs in some."""
    chars = list(row.ljust(layout.lefts[max(glyphs) + 1] - (0 if thin else layout.lefts[1] - layout.fill)))
    for col, glyph in glyphs.items():
        left, right = layout.lefts[col], layout.lefts[col + 1]
        if not thin:
            chars[left : left + layout.fill] = (glyph * layout.fill)[: layout.fill]
        elif glyph in "+-|┼─│# ":
            chars[left:right] = glyph * (right - left)
        else:
            chars[(left + right - 1) // 2] = glyph
    return "".join(chars)


def _with_cells(row: str, glyphs: Mapping[int, str], separator: str) -> str:
    """A row of parted cells with new glyphs in some, keeping their quotes and their width."""
    if separator == " ":
        cells, separator = re.findall(r"\s*\S+\s*$|\s*\S+", row), ""
    else:
        cells = row.split(separator)
    cells += [""] * (max(glyphs) + 1 - len(cells))
    for col, glyph in glyphs.items():
        old = cells[col].strip()
        if not old:
            cells[col] = glyph.center(len(cells[col]))
        else:
            new = old[0] + glyph + old[0] if len(old) > 1 and old[0] in "\"'" else glyph.rjust(len(old))
            cells[col] = cells[col].replace(old, new)
    return separator.join(cells)
