"""The blanks round a grid's rows: indentation, tabs, blank rows and a spreadsheet's empty columns."""

import re
from collections.abc import Iterator
from itertools import pairwise, repeat
from operator import contains

from gridwalk.text.cells.separators import find_separator
from gridwalk.text.tables import split_cells

BLANK = " \t,;"
TAB_WIDTHS = (4, 8, 2, 1)
FILLED = 0.7  # the share of a side's cells
FEWEST_SPACED = 3  # rows
FEWEST_ROWS = 4  # that show where the first should have begun


def shared_indent(rows: list[str]) -> int:
    """The indentation that the rows share. If copying began at the first glyph, row 0 gets it back."""
    indents = [len(row) - len(row.lstrip(" ")) for row in rows if row]
    lost = min(indents[1:], default=0)
    even = indents.count(lost) >= FILLED * (len(rows) - 1) and rows[0].count(" ") < len(rows[0]) / 2
    if even and not indents[0] and len(rows[0]) + lost == max(map(len, rows)) and len(rows) >= FEWEST_ROWS:
        rows[0], indents[0] = " " * lost + rows[0], lost
    return min(indents)


def untabbed(rows: list[str]) -> list[str]:
    """The rows with spaces for tabs, at the tab width that makes them most even."""
    if not any(map(contains, rows, repeat("\t"))):
        return rows
    ways = ([row.expandtabs(width) for row in rows] for width in TAB_WIDTHS)
    return min(ways, key=lambda way: len({len(row.rstrip()) for row in way}))


def unlabelled(rows: list[str]) -> list[str]:
    """The rows of a ruled drawing, without the numbers that stand to the left of every other one."""
    left = len(rows[-1]) - len(rows[-1].lstrip(" "))
    if not left or not rows[2:] or any(row[:left].strip() for row in rows[::-2]):
        return rows
    numbered = all(re.fullmatch(r"[ a-zA-Z]*+\d+[:.]? *", row[:left]) for row in rows[-2:0:-2])
    return [row[left:] for row in rows] if numbered else rows


def without_blank_ends(rows: list[str]) -> list[str]:
    """The rows without blank ones at the top and bottom, unless they belong to a grid with blank cells."""
    if rows[0].strip(BLANK) and rows[-1].strip(BLANK):
        return rows
    separator = find_separator([row for row in rows if row.strip(BLANK)])
    filled = [at for at, row in enumerate(rows) if row.strip(" \t" + separator)] or [0]
    first, last = filled[0], filled[-1]
    top = 0 if _belongs(rows[0], rows[first], separator) else first
    return rows[top : None if _belongs(rows[-1], rows[last], separator) else last + 1]


def _belongs(blank: str, row: str, separator: str) -> bool:
    """Whether a blank row is as long as the row next to it, which has many blank cells itself."""
    if separator.strip(" ") and separator in blank:
        cells = split_cells(row, separator)
        return blank.count(separator) >= len(cells) - 1 and not is_filled(cells)
    return len(blank) >= len(row.rstrip()) and not is_filled([*row.strip()[:: 2 if separator else 1], ""])


def is_filled(cells: list[str]) -> bool:
    """Whether a side of a grid has so few blank cells that blanks beyond it are no part of the grid."""
    return sum(bool(cell.strip()) for cell in cells) >= FILLED * len(cells)


def without_empty_columns(rows: list[str]) -> list[str]:
    """The rows of a spreadsheet without empty columns outside the grid."""
    is_full = rows[0][:1].strip(",;\t") and rows[0][-1:].strip(",;\t")
    if is_full or not (mark := find_separator(rows).strip(" |")):
        return rows
    left = min(len(row) - len(row.lstrip(mark)) for row in rows)
    right = min(len(row) - len(row.rstrip(mark)) for row in rows)
    inner = [row[left : len(row) - right] for row in rows]
    return inner if is_filled(split_cells(inner[0], mark) + split_cells(inner[-1], mark)) else rows


def is_double_spaced(lines: list[str]) -> bool:
    """Whether an empty line follows nearly every row."""
    if (empty := lines.count("")) < max(len(lines) / 3, FEWEST_SPACED - 1):
        return False
    rows, touching = len(lines) - empty, sum(bool(a and b) for a, b in pairwise(lines))
    return rows >= FEWEST_SPACED and touching < rows / 4


def paragraphs(lines: list[str]) -> Iterator[range]:
    """Each run of lines that are not empty."""
    start, ended = 0, [*lines, ""]
    while start < len(lines):
        stop = ended.index("", start)
        if stop > start:
            yield range(start, stop)
        start = stop + 1
