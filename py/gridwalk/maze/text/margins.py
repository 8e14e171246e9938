"""Taking off what stands round a maze's rows: indentation, comment marks and blank rows."""

import re
from itertools import pairwise

from gridwalk.maze.text.cells import find_separator
from gridwalk.maze.text.priors import is_wide
from gridwalk.maze.text.reading import Sheet, spread
from gridwalk.maze.text.tables import table_sheet, unnumbered, without_empty_columns
from gridwalk.text.tables import split_cells

BLANK = " \t,;"
QUOTE_MARKS = r"[ \t]*(?://+[^\w\s#*]?(?= )|//+|>+|\.\.\.|--|;+|[#*%])"


def trimmed_sheet(rows: list[str], notes: str) -> Sheet | None:
    """The sheet of some rows, which begin at the maze's left edge; None if they are all blank."""
    rows = _unquoted(rows)
    if table := table_sheet(rows):
        return table._replace(notes=notes)
    rows = _without_blank_ends(rows)
    if not any(map(str.strip, rows)):
        return None
    return Sheet(_unfolded(_squared(_dedented(without_empty_columns(unnumbered(_unlabelled(rows)))))), notes)


def _unquoted(rows: list[str]) -> list[str]:
    """The rows without the comment or quotation mark before each, unless it is the maze's left wall."""
    mark = re.match(QUOTE_MARKS, rows[0])
    if not mark or len(rows) < 2 or not all(row.startswith(mark[0]) for row in reversed(rows)):
        return rows
    if any(row[mark.end() : mark.end() + 1].strip() for row in rows) and mark[0].strip() != "//":
        return rows
    rest = [row[mark.end() :] for row in rows]
    if not any(mark[0][-1] in row for row in rest):
        return rest if any(row[::2].strip() for row in rest) or mark[0].strip() in ">>>//" else rows
    has_own_wall = 4 * sum(row[1:2] == mark[0][-1] for row in rest) >= 3 * len(rest) and len(rest) > 3
    return rest if has_own_wall and mark[0][-1] * 3 in rest[0] and mark[0][-1] * 3 in rest[-1] else rows


def _unlabelled(rows: list[str]) -> list[str]:
    """The rows of a drawing in thin walls, without the numbers that stand to the left of its rooms."""
    left = len(rows[-1]) - len(rows[-1].lstrip(" "))
    if not left or len(rows) < 3 or any(row[:left].strip() for row in rows[::-2]):
        return rows
    numbered = all(re.fullmatch(r"[ a-zA-Z]*+\d+[:.]? *", row[:left]) for row in rows[-2:0:-2])
    return [row[left:] for row in rows] if numbered else rows


def _without_blank_ends(rows: list[str]) -> list[str]:
    """The rows without blank ones at the top and bottom, unless those are corridors of an open maze."""
    if rows[0].strip(BLANK) and rows[-1].strip(BLANK):
        return rows
    separator = find_separator([row for row in rows if row.strip(BLANK)])
    filled = [at for at, row in enumerate(rows) if row.strip(" \t" + separator)]
    if not filled:
        return []
    first, last = filled[0], filled[-1]
    top = 0 if first and _is_corridor(rows[0], rows[first], separator) else first
    return rows[top : None if _is_corridor(rows[-1], rows[last], separator) else last + 1]


def _is_corridor(blank: str, row: str, separator: str) -> bool:
    """Whether a blank row is as long as the row next to it, which is too open to be an outer wall."""
    if separator in blank and separator.strip(" "):
        cells = split_cells(row, separator)
        return blank.count(separator) >= len(cells) - 1 and 3 * cells.count("") > len(cells)
    inner = row.strip()[:: 2 if separator else 1]
    return len(blank) >= len(row.rstrip()) and 3 * (inner.count(" ") + 1) > len(inner) + 1


def _dedented(rows: list[str]) -> list[str]:
    """The rows without their common indentation and their trailing spaces."""
    if any("\t" in row.strip()[:12] for row in spread(rows)):
        return [row.rstrip(" ") for row in rows]  # tabs part the cells
    rows = list(map(str.rstrip, rows))
    if rows[-1][:1].strip():
        return rows
    rows = [row.expandtabs(4) for row in rows]
    indents = [len(row) - len(row.lstrip(" ")) for row in rows if row]
    lost = min(indents[1:], default=0)
    walled = 4 * indents.count(lost) >= 3 * (len(rows) - 1) and 2 * rows[0].count(" ") < len(rows[0])
    if lost and walled and not indents[0] and len(rows[0]) + lost == max(map(len, rows)) and len(rows) > 3:
        rows[0], indents[0] = " " * lost + rows[0], lost  # copying began at the first glyph
    indent = min(indents, default=0)
    return [row[indent:] for row in rows]


def _squared(rows: list[str]) -> list[str]:
    """The rows with one wide space for every two plain ones, if that is what stands among wide glyphs."""
    if rows[0].isascii() or not any(is_wide(a) and is_wide(b) for a, b in pairwise(rows[0][:8])):
        return rows
    squared = [row.replace("  ", "\u3000") for row in rows]
    return rows if sum(row.count(" ") for row in squared) > 2 or len({*map(len, rows)}) == 1 else squared


def _unfolded(rows: list[str]) -> list[str]:
    """The rows, each as two if half blocks pack two rows of the maze into one."""
    if rows[0].isascii() or not all(any(half in row for row in rows[:40]) for half in "▀▄"):
        return rows
    halves = [row.replace(full, "█").replace(blank, " ") for row in rows for full, blank in ("▀▄", "▄▀")]
    return [row.rstrip() for row in _without_blank_ends(halves)]
