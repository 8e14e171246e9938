"""A sheet's margins: indentation, trailing spaces, tabs, blank rows and a spreadsheet's empty columns."""

import re
from itertools import pairwise, repeat
from operator import contains

from gridwalk.judge import Clues
from gridwalk.maze.glyphs import is_wide
from gridwalk.maze.reading import Sheet
from gridwalk.maze.text.clues import MARGIN_DROPPED, MARGIN_KEPT
from gridwalk.text.captions import Size
from gridwalk.text.cells.grid import spread
from gridwalk.text.cells.separators import find_separator
from gridwalk.text.tables import split_cells

BLANK = " \t,;"
TAB_WIDTHS = (4, 8, 2, 1)
USUAL_INDENT = 2  # columns: a margin this wide on the left is more likely indentation than floor
WALLED = 0.7  # a side with this share of glyphs is an outer wall
FEWEST_ROWS = 4  # that show where the first should have begun
MOST_MARKS = 2


def trims_of(sheet: Sheet, size: Size | None) -> list[tuple[Sheet, Clues]]:
    """The sheet without its margins; and with them too, where they lie beside open floor."""
    if sheet.frame or sheet.separator:
        return [(sheet, {})]
    rows = _without_empty_columns(_unlabelled(_without_blank_ends(sheet.rows)))
    if "\t" in "".join(spread(rows)) and find_separator(rows) == "\t":
        return [(sheet._replace(rows=[row.strip(" ") for row in rows]), {})]
    rows = _untabbed(rows)
    bare = list(map(str.rstrip, rows))
    indent = 0 if bare[-1][:1].strip() else _indent(bare)
    bare = [row[indent:] for row in bare] if indent else bare
    width, trimmed = max(map(len, bare)), sheet._replace(rows=_unfolded(_squared(bare)))
    stated = sum(size) - len(rows) if size and len(rows) in size else 0
    right = max(min(map(len, rows)) - indent, min(stated, 2 * width))
    left, right = (
        indent * _is_open(bare, 0, indent),
        max(right, width) if _is_open(bare, width - 1, right - width) else width,
    )
    if (left, right) == (0, width) or trimmed.rows is not bare:
        return [(trimmed, {})]
    whole = sheet._replace(rows=[" " * left + row.ljust(right) for row in bare])
    return [(trimmed, {MARGIN_DROPPED: 1}), (whole, {MARGIN_KEPT: left >= USUAL_INDENT})]


def _is_open(rows: list[str], side: int, margin: int) -> bool:
    """Whether there is a margin, and spaces are floor in the column beside it."""
    return margin > 0 and sum(bool(row[side : side + 1].strip()) for row in rows) < WALLED * len(rows)


def _indent(rows: list[str]) -> int:
    """The indentation that the rows share. If copying began at the first glyph, row 0 gets it back."""
    indents = [len(row) - len(row.lstrip(" ")) for row in rows if row]
    lost = min(indents[1:], default=0)
    walled = indents.count(lost) >= WALLED * (len(rows) - 1) and rows[0].count(" ") < len(rows[0]) / 2
    if walled and not indents[0] and len(rows[0]) + lost == max(map(len, rows)) and len(rows) >= FEWEST_ROWS:
        rows[0], indents[0] = " " * lost + rows[0], lost
    return min(indents)


def _untabbed(rows: list[str]) -> list[str]:
    """The rows with spaces for tabs, at the tab width that makes them most even."""
    if not any(map(contains, rows, repeat("\t"))):
        return rows
    ways = ([row.expandtabs(width) for row in rows] for width in TAB_WIDTHS)
    return min(ways, key=lambda way: len({len(row.rstrip()) for row in way}))


def _unlabelled(rows: list[str]) -> list[str]:
    """The rows of a drawing in thin walls, without the numbers that stand to the left of its rooms."""
    left = len(rows[-1]) - len(rows[-1].lstrip(" "))
    if not left or not rows[2:] or any(row[:left].strip() for row in rows[::-2]):
        return rows
    numbered = all(re.fullmatch(r"[ a-zA-Z]*+\d+[:.]? *", row[:left]) for row in rows[-2:0:-2])
    return [row[left:] for row in rows] if numbered else rows


def _without_blank_ends(rows: list[str]) -> list[str]:
    """The rows without blank ones at the top and bottom, unless those are corridors of an open maze."""
    if rows[0].strip(BLANK) and rows[-1].strip(BLANK):
        return rows
    separator = find_separator([row for row in rows if row.strip(BLANK)])
    filled = [at for at, row in enumerate(rows) if row.strip(" \t" + separator)] or [0]
    first, last = filled[0], filled[-1]
    top = 0 if _is_corridor(rows[0], rows[first], separator) else first
    return rows[top : None if _is_corridor(rows[-1], rows[last], separator) else last + 1]


def _is_corridor(blank: str, row: str, separator: str) -> bool:
    """Whether a blank row is as long as the row next to it, which is too open to be an outer wall."""
    if separator.strip(" ") and separator in blank:
        cells = split_cells(row, separator)
        return blank.count(separator) >= len(cells) - 1 and not _is_wall(cells)
    return len(blank) >= len(row.rstrip()) and not _is_wall([*row.strip()[:: 2 if separator else 1], ""])


def _is_wall(cells: list[str]) -> bool:
    return sum(bool(cell.strip()) for cell in cells) >= WALLED * len(cells)


def _without_empty_columns(rows: list[str]) -> list[str]:
    """The rows of a spreadsheet without empty columns outside the maze's walls."""
    if (rows[0][:1].strip(",;\t") and rows[0][-1:].strip(",;\t")) or not (
        mark := find_separator(rows).strip(" |")
    ):
        return rows
    left, right = (
        min(len(row) - len(strip(row, mark)) for row in rows) for strip in (str.lstrip, str.rstrip)
    )
    inner = [row[left : len(row) - right] for row in rows]
    return inner if _is_wall(split_cells(inner[0], mark) + split_cells(inner[-1], mark)) else rows


def _squared(rows: list[str]) -> list[str]:
    """The rows with one wide space for every two plain ones, if that is what stands among wide glyphs."""
    if rows[0].isascii() or not any(is_wide(a) and is_wide(b) for a, b in pairwise(rows[0][:8])):
        return rows
    squared = [row.replace("  ", "\u3000") for row in rows]
    even = len({*map(len, rows)}) == 1
    return rows if even or sum(row.count(" ") for row in squared) > MOST_MARKS else squared


def _unfolded(rows: list[str]) -> list[str]:
    """The rows, each as two if half blocks pack two rows of the maze into one."""
    if rows[0].isascii() or not all(any(half in row for row in rows) for half in "▀▄"):
        return rows
    halves = [row.replace(full, "█").replace(blank, " ") for row in rows for full, blank in ("▀▄", "▄▀")]
    return [row.rstrip() for row in _without_blank_ends(halves)]
