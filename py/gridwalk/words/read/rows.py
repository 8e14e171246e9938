"""From the lines that hold a board to its rows of cells."""

import re
from math import isqrt
from typing import NamedTuple

from gridwalk.text.captions import Size
from gridwalk.text.tables import SEPARATORS, common_separator, split_cells
from gridwalk.words.model.tiles import HOLES, split_run

QUOTES = "\"'`“”‘’„«»"
PIECE = re.compile(rf"[^\s{SEPARATORS}]+")
QUOTE_OR_SLASH = re.compile(f"[{QUOTES}/]")
SMALLEST_SIDE = 3  # of a square of letters that is no accident

Pieces = list[str]  # what a line holds between separators


class Row(NamedTuple):
    """A row's cells, as written."""

    cells: list[str]
    run: bool = False  # whether they were unparted, so that QU may be one tile


def pieces(line: str) -> Pieces:
    """What a line holds between separators of any kind, without quotes. A slash on its own is one too."""
    if line.replace(" ", "").isalpha():
        return line.split()
    found = PIECE.findall(line)
    if not QUOTE_OR_SLASH.search(line):
        return found
    return [bare for piece in found if (bare := piece.strip(QUOTES)).strip("/")]


def rows_of(lines: list[str], size: Size | None, typing: bool) -> list[Row]:
    """The rows in some lines, which may have been given a size."""
    table = _table_of(lines, typing)
    if size and sum(map(len, table)) == size[0] * size[1]:
        return [Row(line) for line in table]
    return _rows(_unfolded(lines[0]) if len(lines) == 1 else table, typing)


def _unfolded(line: str) -> list[Pieces]:
    """The rows of a board on one line, where one mark parts rows and another cells: "a b / c d"."""
    count = len(pieces(line))
    for mark in "/;|,":
        parts = [cells for part in line.split(mark) if (cells := pieces(part))]
        widths = [len(part) for part in parts]
        if len(parts) < 2 or widths[0] < 2:
            continue
        if mark != "/" or " /" in line or "/ " in line:
            return parts
        if len(set(widths)) == 1 and (len(parts) > 2 or isqrt(count) ** 2 != count):  # else it is I/S
            return parts
    return [pieces(line)]


def _table_of(lines: list[str], typing: bool) -> list[Pieces]:
    """Each line's pieces. In a spreadsheet's export, an empty cell within the board is a hole."""
    mark = common_separator(lines) if len(lines) > 1 else None
    if not mark:
        return list(map(pieces, lines))
    table = [[cell.strip(QUOTES) for cell in split_cells(line, mark)] for line in lines]
    filled = {column for cells in table for column, cell in enumerate(cells) if cell}
    used = slice(min(filled, default=0), max(filled, default=0) + 1)
    table = [cells[used] for cells in table]
    odd = [
        cell for cells in table for cell in cells if cell and not cell.isalpha() and pieces(cell) != [cell]
    ]
    if not filled or len(odd) > 1 or (odd and len({len(pieces(line)) for line in lines}) == 1):
        return list(map(pieces, lines))  # the mark alone does not part the cells
    if typing and len(table[-1]) < len(table[0]) and not table[-1][-1]:
        table[-1].pop()  # the cell after the last comma is yet to come
    return [[cell or HOLES[0] for cell in cells] for cells in table]


def _rows(table: list[Pieces], typing: bool) -> list[Row]:
    """The rows in lines whose pieces are each either a cell or a run of cells."""
    every = [piece for line in table for piece in line]
    if len(every) == len(table) or _are_runs(every, len(table)):
        return [row for piece in every for row in _runs(piece)]
    rows = [Row(line) if len(line) > 1 else Row(split_run(line[0]), run=True) for line in table]
    if typing and len(rows) > 1 and not rows[-2].run and len(rows[-1].cells) != len(rows[-2].cells):
        rows[-1] = Row(table[-1])  # the first cell of a new row
    return rows


def _are_runs(every: list[str], lines: int) -> bool:
    """Whether the pieces between separators are rows, as in "abc def ghi", rather than tiles."""
    if any(re.fullmatch(r"./.?([:=].*)?", piece) for piece in every if "/" in piece):
        return False
    if max(map(len, every)) == 1:
        return False
    lengths = [len(split_run(piece)) if len(piece) > 1 else 1 for piece in every]
    if lines == 1 and min(lengths[:-1]) > 1 and every[0].lower() != "qu":
        return True
    return 2 * sum(length > 2 for length in lengths) > len(every)


def _runs(piece: str) -> list[Row]:
    """The rows in a piece such as "abc/def", or the one row "a/b/c"."""
    runs = [split_run(run) for run in piece.split("/") if run]
    if len(runs) > 2 and 2 * sum(len(run) == 1 for run in runs) > len(runs):
        return [Row(["".join(run) for run in runs])]
    return [Row(run, run=True) for run in runs]
