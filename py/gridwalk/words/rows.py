"""From a board's text, in any wrapping, to its rows of cells."""

import re
from math import isqrt
from typing import NamedTuple

from gridwalk.text.clean import fenced, tidy
from gridwalk.text.literals import array_rows
from gridwalk.text.tables import SEPARATORS, separator_of, split_cells, unquoted
from gridwalk.words.captions import Line, board_lines
from gridwalk.words.tiles import HOLES, split_run

Size = tuple[int, int]  # rows and columns


class Row(NamedTuple):
    """A row's cells, as written."""

    cells: list[str]
    run: bool = False  # whether they were unparted, so that QU may be one tile


def rows_of(text: str, typing: bool) -> tuple[Size | None, list[Row]]:
    """The size that a text's first line gives, if it does, and the rows."""
    text = tidy(text)
    lines = _lines_of(next(iter(fenced(text)), text))
    if lines and not _size_in(lines[0]):
        lines = lines[board_lines([_pieces(line) for line in lines])]
    size = _size_in(lines[0]) if lines else None
    lines = lines[1:] if size else lines
    table = _table_of(lines, typing)
    if size and sum(map(len, table)) == size[0] * size[1]:
        return size, [Row(line) for line in table]
    return size, _rows(_unfolded(lines[0]) if len(lines) == 1 else table, typing)


def _lines_of(text: str) -> list[str]:
    """The lines that hold anything but separators and a table's frame. Each row of an array is a line."""
    if arrays := array_rows(text):
        lines = [" ".join(cell.strip() or HOLES[0] for cell in row) for row in arrays[0]]
    elif flat := re.fullmatch(r"[^\[\]]*+\[([^\[\]]*+)\][\s;]*+", text):
        lines = flat[1].split("\n")
    else:
        lines = re.sub("[│┃║]", "|", text).split("\n")
    return [line.strip(" ") for line in lines if _pieces(line) and not _is_frame(line)]


def _is_frame(line: str) -> bool:
    """Whether a line is part of a drawn table, or a spreadsheet's note of its separator."""
    if re.fullmatch(r"[-=+|:\s─-╿]+", line):
        return bool(re.search("[=+─-╿]", line)) or ("|" in line and "--" in line)
    return line.startswith("sep=")


def _pieces(line: str) -> Line:
    """What a line holds between separators of any kind. A slash on its own is one too."""
    pieces = re.findall(rf"[^\s{SEPARATORS}]+", line)
    return [piece for piece in map(unquoted, pieces) if piece.strip("/\"'")]


def _size_in(line: str) -> Size | None:
    """The rows and columns that a line gives, as in "4 5", "4x5" or "4"."""
    size = re.fullmatch(r"([0-9]{1,9})(?:(?: | ?[xX×] ?)([0-9]{1,9}))?", " ".join(_pieces(line)))
    return (int(size[1]), int(size[2] or size[1])) if size else None


def _unfolded(line: str) -> list[Line]:
    """The rows of a board on one line, where one mark parts rows and another cells: "a b / c d"."""
    count = len(_pieces(line))
    for mark in "/;|,":
        parts = [pieces for part in line.split(mark) if (pieces := _pieces(part))]
        widths = [len(part) for part in parts]
        if len(parts) < 2 or widths[0] < 2:
            continue
        if mark != "/" or " /" in line or "/ " in line:
            return parts
        if len(set(widths)) == 1 and (len(parts) > 2 or isqrt(count) ** 2 != count):  # else it is I/S
            return parts
    return [_pieces(line)]


def _table_of(lines: list[str], typing: bool) -> list[Line]:
    """Each line's pieces. In a spreadsheet's export, an empty cell within the board is a hole."""
    mark = separator_of(lines) if len(lines) > 1 else None
    table = [split_cells(line, mark) for line in lines] if mark else []
    filled = {column for cells in table for column, cell in enumerate(cells) if cell}
    if not filled or any(_pieces(cell) != [cell] for cells in table for cell in cells if cell):
        return [_pieces(line) for line in lines]
    table = [cells[min(filled) : max(filled) + 1] for cells in table]
    if typing and len(table[-1]) < len(table[0]) and not table[-1][-1]:
        table[-1].pop()  # the cell after the last comma is yet to come
    return [[cell or HOLES[0] for cell in cells] for cells in table]


def _rows(table: list[Line], typing: bool) -> list[Row]:
    """The rows in lines whose pieces are each either a cell or a run of cells."""
    pieces = [piece for line in table for piece in line]
    if len(pieces) == len(table) or _are_runs(pieces, len(table)):
        return [row for piece in pieces for row in _runs(piece)]
    rows = [Row(line) if len(line) > 1 else Row(split_run(line[0]), run=True) for line in table]
    if typing and len(rows) > 1 and not rows[-2].run and len(rows[-1].cells) != len(rows[-2].cells):
        rows[-1] = Row(table[-1])  # the first cell of a new row
    return rows


def _are_runs(pieces: list[str], lines: int) -> bool:
    """Whether the pieces between separators are rows, as in "abc def ghi", rather than tiles."""
    if any(re.fullmatch(r"./.?([:=].*)?", piece) for piece in pieces):
        return False
    lengths = [len(split_run(piece)) for piece in pieces]
    if lines == 1 and min(lengths[:-1]) > 1 and pieces[0].lower() != "qu":
        return True
    return 2 * sum(length > 2 for length in lengths) > len(pieces)


def _runs(piece: str) -> list[Row]:
    """The rows in a piece such as "abc/def", or the one row "a/b/c"."""
    runs = [split_run(run) for run in piece.split("/") if run]
    if len(runs) > 2 and 2 * sum(len(run) == 1 for run in runs) > len(runs):
        return [Row(["".join(run) for run in runs])]
    return [Row(run, run=True) for run in runs]
