"""The ways to trim a sheet: spaces beside a maze may be a margin, or more of its floor."""

from itertools import pairwise

from gridwalk.judge import Clues
from gridwalk.maze.glyphs import is_wide
from gridwalk.maze.legend import END_ROLES
from gridwalk.maze.reading import MazeText
from gridwalk.maze.text.clues import MARGIN_DROPPED, MARGIN_KEPT
from gridwalk.text import margins
from gridwalk.text.captions import Size
from gridwalk.text.cells.grid import spread
from gridwalk.text.cells.separators import find_separator

USUAL_INDENT = 2  # columns: a margin this wide on the left is more likely indentation than floor


def trims_of(sheet: MazeText, size: Size | None) -> list[tuple[MazeText, Clues]]:
    """The sheet without its margins; and with them too, where they lie beside open floor."""
    if sheet.frame or sheet.separator:
        return [(sheet, {})]
    rows = margins.without_empty_columns(margins.unlabelled(margins.without_blank_ends(sheet.rows)))
    if "\t" in "".join(spread(rows)) and find_separator(rows) == "\t":
        return [(sheet._replace(rows=[row.strip(" ") for row in rows]), {})]
    rows = margins.untabbed(rows)
    bare = list(map(str.rstrip, rows))
    indent = 0 if bare[-1][:1].strip() else margins.shared_indent(bare)
    bare = [row[indent:] for row in bare] if indent else bare
    width, trimmed = max(map(len, bare)), sheet._replace(rows=_unfolded(_squared(bare)))
    stated = min(sum(size) - len(rows), 2 * width) if size and len(rows) in size else 0
    full = max(min(map(len, rows)) - indent, stated)
    left = indent if indent and not margins.is_filled([row[:1] for row in bare]) else 0
    full = full if full > width and not margins.is_filled([row[width - 1 :] for row in bare]) else width
    if (left, full) == (0, width) or trimmed.rows is not bare:
        return [(trimmed, {})]
    whole = sheet._replace(rows=[" " * left + row.ljust(full) for row in bare])
    return [(trimmed, {MARGIN_DROPPED: 1}), (whole, {MARGIN_KEPT: left >= USUAL_INDENT})]


def _squared(rows: list[str]) -> list[str]:
    """The rows with one wide space for every two plain ones, if that is what stands among wide glyphs."""
    if rows[0].isascii() or not any(is_wide(a) and is_wide(b) for a, b in pairwise(rows[0][:8])):
        return rows
    squared = [row.replace("  ", "\u3000") for row in rows]
    even = len({*map(len, rows)}) == 1
    return rows if even or sum(row.count(" ") for row in squared) > len(END_ROLES) else squared


def _unfolded(rows: list[str]) -> list[str]:
    """The rows, each as two if half blocks pack two rows of the maze into one."""
    if rows[0].isascii() or not all(any(half in row for row in rows) for half in "▀▄"):
        return rows
    halves = [row.replace(full, "█").replace(blank, " ") for row in rows for full, blank in ("▀▄", "▄▀")]
    return [row.rstrip() for row in margins.without_blank_ends(halves)]
