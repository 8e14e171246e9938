"""Finding storeys in a text: grids of one size that make one maze, and so one sheet."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby, pairwise, permutations

from gridwalk.errors import PuzzleError
from gridwalk.maze.glyphs import CUSTOM
from gridwalk.maze.legend import END_ROLES
from gridwalk.maze.reading import MazeText
from gridwalk.maze.text.find.code import array_sheets, quoted_sheets
from gridwalk.maze.text.find.found import Found
from gridwalk.maze.text.find.plain import FEWEST_ROWS, are_halves
from gridwalk.maze.text.notes import is_heading
from gridwalk.maze.text.rules.guesses import is_likely_mark
from gridwalk.text.captions import is_wordy
from gridwalk.text.literals import Span

SIZES = r"(?m)^[ \t]*(\d{1,4})[ \t,x×]+(\d{1,4})[ \t,x×]+(\d{1,4})[ \t]*$(?:\n\d+ \d+ \d+$){0,2}"
NOTE = r".*\w{2} *[=:] .*|'?.'? [=:] .*"
DECLARES = r"[\d\[]"  # a size, the number of a storey, or an array of grids
USUAL_STARTS = "SP@"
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
    elif len(grids) < len(END_ROLES) or len({_size(text, rows) for rows in grids}) > 1:
        return []
    homes = [] if is_asked else _homes_of_ends(text, grids)
    is_double_spaced = len(grids[0]) == 1 and len(grids) >= FEWEST_ROWS and not arrays
    are_spaced_rows = is_double_spaced or (len({*homes}) == 1 and len(grids[0]) < FEWEST_ROWS)
    if not is_asked and (not homes or are_spaced_rows):
        return []
    span, sheet = _sheet(text, (0, len(text)), grids, is_code=bool(arrays))
    if arrays:
        sheet = sheet._replace(separator=arrays[0][1].separator)
    is_declared = is_asked or re.search(DECLARES, "".join(sheet.frame))
    middle = len(grids[0])
    may_be_one = len(grids) == len(END_ROLES) and are_halves(sheet.rows[:middle], sheet.rows[middle:])
    may_be_apart = len({*homes}) == 1 and not any(map(is_heading, text.split("\n")))
    if may_be_one and not is_asked and _are_halves_of_one_frame(text, grids):
        return []
    return [(span, sheet._replace(may_be_flat=may_be_apart or (may_be_one and not is_declared)))]


def _headers(text: str) -> Iterator[tuple[re.Match[str], int]]:
    """Each line of three numbers, and where the next begins."""
    headers = list(re.finditer(SIZES, text))
    return zip(headers, [*(header.start() for header in headers[1:]), len(text)], strict=False)


def _under_header(text: str, header: re.Match[str], stop: int) -> tuple[Span, MazeText] | None:
    """The sheet of the grids under a header, if they have its sizes in some order and are not mazes apart."""
    grids = _grids(text, header.end(), stop)
    rows = [row for grid in grids for row in grid]
    sizes = list(map(int, header.groups()))
    for storeys, height, width in permutations(sizes) if grids[1:] or min(sizes) > 1 else ():
        if storeys > 1 and storeys * height == len(rows) > 0 and len(grids) in (1, storeys):
            grids = grids if grids[1:] else [rows[at : at + height] for at in range(0, len(rows), height)]
            fits = all(_size(text, grid) == (height, width) for grid in grids)
            if fits and not all(_homes_of_ends(text, [grid]) for grid in grids):
                return _sheet(text, (header.start(), stop), grids, is_code=False)
    return None


def _grids(text: str, start: int, stop: int) -> Grids:
    """The runs of rows in a part of a text, which empty lines, rules, titles and lone numbers part."""
    lines = list(re.compile(r"(?m)^.*$").finditer(text, start, stop))
    if not any(" " in line[0].strip() for line in lines if not is_wordy(line[0])):  # so a space is no cell
        lines = list(re.compile(r"(?m)^(?:.*\S)?").finditer(text, start, stop))
    cells = {*"".join(line[0] for line in lines if not re.fullmatch(RULE, line[0]))}
    usual = Counter(_width(line[0]) for line in lines if line[0].strip()).most_common(1)

    def is_row(line: re.Match[str]) -> bool:
        if not line[0] or is_heading(line[0]) or re.fullmatch(NOTE, line[0]):
            return False
        if usual and _width(line[0]) == usual[0][0]:
            return cells.issuperset(line[0])
        return not (is_wordy(line[0]) or re.fullmatch(rf"{RULE}|\s*|\d{{1,3}}(?:[ ,]+\d+){{0,2}} *", line[0]))

    return [[line.span() for line in run] for are_rows, run in groupby(lines, is_row) if are_rows]


def _rows_of(span: Span, sheet: MazeText) -> list[Span]:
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
    if len(grids) < len(END_ROLES):
        raise PuzzleError("storeys need two grids or more: put an empty line between each two")
    for number, rows in enumerate(grids):
        if (size := _size(text, rows)) != (first := _size(text, grids[0])):
            line = text.count("\n", 0, rows[0][0]) + 1
            raise PuzzleError(
                "storey {}, from line {}, is {} × {}, but storey 0 is {} × {}: make them one size".format(
                    number, line, *size, *first
                )
            )


def _homes_of_ends(text: str, grids: Grids) -> list[int]:
    """Which grids hold the start and the goal, if the grids together have one mark for each; else nothing.

    The marks are the likeliest of the glyphs that stand once, so keys and treasure beside them do no harm.
    """
    counts = [Counter(text[rows[0][0] : rows[-1][1]]) for rows in grids]
    total = sum(counts, Counter[str]())
    if any(total[mark] > 1 and all(each[mark] == 1 for each in counts) for mark in USUAL_STARTS):
        return []
    lone = [glyph for glyph, count in total.items() if count == 1 and is_likely_mark(glyph)]
    pairs = [(CUSTOM.oddness(a, "start") + CUSTOM.oddness(b, "goal"), a, b) for a, b in permutations(lone, 2)]
    return [at for mark in min(pairs, default=(0,))[1:] for at, each in enumerate(counts) if mark in each]


def _are_halves_of_one_frame(text: str, grids: Grids) -> bool:
    """Whether two grids have outer walls only above the first and below the second."""
    edges = [text[slice(*rows[at])] for rows in grids for at in (0, -1)]
    are_walls = [edge.count(edges[0][0]) >= _width(edge) - 1 for edge in edges]
    return are_walls == [True, False, False, True] and CUSTOM.wallness(edges[0][0]) > 0


def _sheet(text: str, part: Span, grids: Grids, is_code: bool) -> tuple[Span, MazeText]:
    """The span and the rows of every grid, in the part of a text that stands round them."""
    edges = [part[0], *(edge for rows in grids for row in rows for edge in row), part[1]]
    pieces = [text[a:b] for a, b in pairwise(edges)]
    before, after = (re.sub(r"(?m)^[\d ,x×\t]+$", "", notes) for notes in (pieces[0], pieces[-1]))
    frame = pieces[::2] if is_code else [*pieces[:-1:2], "\n"]  # as with any plain text, notes are not kept
    between = [] if is_code else "".join(pieces[2:-1:2]).split("\n")
    remarks = [line for line in between if line.strip()]
    return (edges[1], edges[-2]), MazeText(
        pieces[1::2], before, after, frame, storeys=len(grids), remarks=remarks
    )
