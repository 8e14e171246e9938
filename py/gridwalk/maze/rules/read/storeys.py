"""Finding storeys in a text: grids of one size that make one maze, and so one sheet."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby, pairwise, permutations

from gridwalk.errors import PuzzleError
from gridwalk.maze.glyphs import CUSTOM
from gridwalk.maze.reading import ENDS, Sheet
from gridwalk.maze.rules.read.guesses import is_likely_mark
from gridwalk.maze.text.find.code import array_sheets, quoted_sheets
from gridwalk.maze.text.find.plain import Found
from gridwalk.text.captions import is_wordy
from gridwalk.text.literals import Span

SIZES = r"(?m)^[ \t]*(\d{1,4})[ \t,x×]+(\d{1,4})[ \t,x×]+(\d{1,4})[ \t]*$(?:\n\d+ \d+ \d+$){0,2}"
REMARK = (
    r"(?i)[\W\d_]*(?:level|floor|layer|stor[ey]+|piso|nivel|andar|[ée]tage|z\b).*|.*\w{2} *[=:] .*|'.' = .*"
)
STATED = r"(?m)^\W{0,3}storeys = \d+$"
RULE = r"[ \t]*(?:-+|=+|\++|/+)[ \t]*"

Grids = list[list[Span]]  # the rows of each


def storey_sheets(text: str, is_asked: bool) -> Found:
    """A sheet for each set of grids that a header of three sizes, its ends or the user makes one maze."""
    is_asked = is_asked or bool(re.search(STATED, text))
    found = [each for header, stop in _headers(text) if (each := _under_header(text, header, stop))]
    if found:
        return found
    arrays = array_sheets(text) or quoted_sheets(text)
    grids = [_rows_of(span, sheet) for span, sheet in arrays] if arrays else _grids(text, 0, len(text))
    if is_asked:
        _check_sizes(text, grids)
    elif (
        len(grids) < len(ENDS)
        or len({_size(text, rows) for rows in grids}) > 1
        or not _ends_apart(text, grids)
    ):
        return []
    sheet = _sheet(text, (0, len(text)), grids, is_code=bool(arrays))
    return [((0, len(text)), sheet._replace(separator=arrays[0][1].separator) if arrays else sheet)]


def _headers(text: str) -> Iterator[tuple[re.Match[str], int]]:
    """Each line of three numbers, and where the next begins."""
    headers = list(re.finditer(SIZES, text))
    return zip(headers, [*(header.start() for header in headers[1:]), len(text)], strict=False)


def _under_header(text: str, header: re.Match[str], stop: int) -> tuple[Span, Sheet] | None:
    """The sheet of the grids under a header, if they have its sizes in some order and are not mazes apart."""
    grids = _grids(text, header.end(), stop)
    rows = [row for grid in grids for row in grid]
    sizes = list(map(int, header.groups()))
    for storeys, height, width in permutations(sizes) if grids[1:] or min(sizes) > 1 else ():
        if storeys > 1 and storeys * height == len(rows) > 0 and len(grids) in (1, storeys):
            grids = grids if grids[1:] else [rows[at : at + height] for at in range(0, len(rows), height)]
            fits = all(_size(text, grid) == (height, width) for grid in grids)
            if fits and not all(len(_marks(text, grid)) >= len(ENDS) for grid in grids):
                return (header.start(), stop), _sheet(text, (header.start(), stop), grids, is_code=False)
    return None


def _grids(text: str, start: int, stop: int) -> Grids:
    """The runs of rows in a part of a text, which empty lines, rules, titles and lone numbers part."""
    lines = list(re.compile(r"(?m)^.*$").finditer(text, start, stop))
    if not any(" " in line[0].strip() for line in lines if not is_wordy(line[0])):  # so a space is no cell
        lines = list(re.compile(r"(?m)^(?:.*\S)?").finditer(text, start, stop))
    cells = {*"".join(line[0] for line in lines if not re.fullmatch(RULE, line[0]))}
    usual = Counter(_width(line[0]) for line in lines if line[0].strip()).most_common(1)

    def is_row(line: re.Match[str]) -> bool:
        if not line[0] or re.fullmatch(REMARK, line[0]):
            return False
        if usual and _width(line[0]) == usual[0][0]:
            return cells.issuperset(line[0])
        return not (is_wordy(line[0]) or re.fullmatch(rf"{RULE}|\s*|\d{{1,3}}(?:[ ,]+\d+){{0,2}} *", line[0]))

    return [[line.span() for line in run] for are_rows, run in groupby(lines, is_row) if are_rows]


def _rows_of(span: Span, sheet: Sheet) -> list[Span]:
    """Where the rows of an array stand in its text."""
    spans, at = [], span[0]
    for row, gap in zip(sheet.rows, sheet.frame[1:], strict=True):
        spans.append((at, at + len(row)))
        at += len(row) + len(gap)
    return spans


def _width(row: str) -> int:
    """How many cells a row has, if they are single characters or are parted by commas or spaces."""
    if "," in row:
        return row.rstrip(", ").count(",") + 1
    cells = row.split()
    is_parted = len(cells) > 1 and all(len(cell) == 1 or cell.lstrip("-").isdigit() for cell in cells)
    return len(cells) if is_parted and "  " not in row.strip() else len(row)


def _size(text: str, rows: list[Span]) -> tuple[int, int]:
    return len(rows), max(_width(text[start:stop]) for start, stop in rows)


def _check_sizes(text: str, grids: Grids) -> None:
    if len(grids) < len(ENDS):
        raise PuzzleError("storeys need two grids or more: put an empty line between each two")
    for number, rows in enumerate(grids):
        if (size := _size(text, rows)) != (first := _size(text, grids[0])):
            line = text.count("\n", 0, rows[0][0]) + 1
            raise PuzzleError(
                "storey {}, from line {}, is {} × {}, but storey 0 is {} × {}: make them one size".format(
                    number, line, *size, *first
                )
            )


def _marks(text: str, rows: list[Span]) -> list[str]:
    """Each likely mark of an end in a grid."""
    glyphs = Counter(text[rows[0][0] : rows[-1][1]])
    return [glyph for glyph, count in glyphs.items() if count == 1 and is_likely_mark(glyph)]


def _ends_apart(text: str, grids: Grids) -> bool:
    """Whether there are just two marks, in different grids, which are not the halves of one walled maze."""
    marks = [found for rows in grids if (found := _marks(text, rows))]
    edges = [text[slice(*rows[at])] for rows in grids for at in (0, -1)]
    are_walls = [edge.count(edges[0][0]) >= _width(edge) - 1 for edge in edges]
    are_halves = are_walls == [True, False, False, True] and CUSTOM.wallness(edges[0][0]) > 0
    return [*map(len, marks)] == [1, 1] and marks[0] != marks[1] and not are_halves


def _sheet(text: str, span: Span, grids: Grids, is_code: bool) -> Sheet:
    """The rows of every grid, in the text that stands round them."""
    edges = [span[0], *(edge for rows in grids for row in rows for edge in row), span[1]]
    pieces = [text[a:b] for a, b in pairwise(edges)]
    before, after = (re.sub(r"(?m)^[\d ,x×\t]+$", "", notes) for notes in (pieces[0], pieces[-1]))
    frame = pieces[::2] if is_code else [*pieces[:-1:2], "\n"]  # as with any plain text, notes are not kept
    return Sheet(pieces[1::2], before, after, frame, storeys=len(grids))
