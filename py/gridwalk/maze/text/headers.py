"""Telling lines of numbers that are headers from those that are rows.

`resolve_header` decides for one line as wide as the grid of numbers beside it. `parse_cases` recognises a
contest judge's input: a count of cases, each maze under its size, and perhaps a last line of zeros.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from gridwalk.maze.reading import MazeText
from gridwalk.text.captions import has_words
from gridwalk.text.grid import sample_rows

NUMERIC_LINE = r"[-\d.,; \t]++"  # a line of nothing else
WHOLE_NUMBERS = r"[,;\s]*+(?:[0-9]{1,9}+[,;\s]*+){2,6}+"  # as many as a size and two positions, at most
SIZE_NUMBERS, ENDS_NUMBERS = 2, 4  # how many numbers give a size, and how many give two positions
MIN_ROWS_UNDER_HEADER = 2  # fewer show nothing to compare it with
MIN_PACKED_DIGITS = 3  # digits, in a row with no separators
MIN_COSTS, MIN_COSTS_WITH_ZERO = 3, 5  # different numbers, in rows that are no code for wall and floor

CASE_NUMBER = "(?:0|[1-9][0-9]{0,4}+)"
CASE_HEADER = rf"[ \t]*+{CASE_NUMBER}(?:[ \t,x×]++{CASE_NUMBER}){{0,6}}+[ \t]*+"
CASE_TITLE = r"[A-Z][a-z]{2,}+(?: [a-z]++)? #?[0-9]++:? *+"  # of a case, as in "Case 2:"
# Lines of numbers that go with each maze: its size, its ends, a limit.
MAX_LINES_ABOVE, MAX_LINES_BELOW = 3, 2


class HeaderSigns(NamedTuple):
    """What a line of numbers beside a grid could be: a row, the grid's size, or its two ends."""

    is_row: bool
    is_size: bool
    is_ends: bool
    is_corners: bool  # whether its numbers, read as ends, are opposite corners

    @property
    def is_note(self) -> bool:
        """Whether it could be the size or the ends."""
        return self.is_size or self.is_ends


def resolve_header(maze_text: MazeText, is_header_option: bool | None) -> MazeText:
    """Decide whether a line of numbers at a grid's top or bottom is one of its rows, or a size or ends.

    Only a line with as many numbers as the grid has columns is in question. The result has it among its rows
    or in the text beside them, whichever is likelier. `is_header_option` is the user's `header` option, which
    decides if it is given. If the other way is plausible too, the result's `other_header` has a label for it
    and the value of the option that gives it.
    """
    if not re.search(r"\d", maze_text.rows[0]):
        return maze_text
    for signs, without, whole, is_outside in _doubtful_headers(maze_text):
        is_likely = (signs.is_size or signs.is_corners) if is_outside else signs.is_size and not signs.is_row
        is_header = is_likely if is_header_option is None else is_header_option
        line = "last" if without.before == whole.before else "first"
        other = f"the {line} line of numbers is {'a' if is_header else 'no'} row", not is_header
        return (without if is_header else whole)._replace(
            other_header=other if signs.is_row and signs.is_note else None
        )
    return maze_text


def _doubtful_headers(maze_text: MazeText) -> Iterator[tuple[HeaderSigns, MazeText, MazeText, bool]]:
    """Each line of numbers at the top or bottom of a grid that could be a row or a header.

    Each comes as four values: what the line could be, the maze text in which it is no row, the maze text in
    which it is a row, and whether it lies outside the rows of `maze_text` as given.
    """
    rows, (*earlier, above) = maze_text.rows, maze_text.before.removesuffix("\n").split("\n")
    signs = header_signs(above, rows, maze_text.before.endswith("\n"))
    if signs and signs.is_row and not (earlier and header_signs(earlier[-1], rows)):
        yield signs, maze_text, maze_text._replace(rows=[above, *rows], before="\n".join(earlier)), True
    under = maze_text._replace(rows=rows[1:], before=f"{maze_text.before}\n{rows[0]}")
    if (top := header_signs(rows[0], under.rows)) and top.is_size:
        yield top, under, maze_text, False
    if (signs := footer_signs(maze_text.after.strip("\n"), rows)) and signs.is_row and signs.is_ends:
        yield signs, maze_text, maze_text._replace(rows=[*rows, maze_text.after.strip("\n")], after=""), True
    if top:
        yield top, under, maze_text, False


def header_signs(line: str, rows: list[str], is_apart: bool = False) -> HeaderSigns | None:
    """Whether a line of numbers above a grid's `rows` could be another row, their size or their ends.

    It is None unless there are two rows or more, and the line has as many numbers as they have cells. It can
    give the ends only if `is_apart`, which says that an empty line stands between.
    """
    if len(rows) < MIN_ROWS_UNDER_HEADER or not re.fullmatch(NUMERIC_LINE, line):
        return None
    own, first, last = map(_numeric_cells, (line, rows[0], rows[-1]))
    if not SIZE_NUMBERS <= len(own) == len(first) == len(last):
        return None
    usual = {cell for row in sample_rows(rows) for cell in _numeric_cells(row)}
    fewest = MIN_COSTS_WITH_ZERO if "0" in usual else MIN_COSTS
    are_costs = sum(cell[-1].isdigit() for cell in usual) >= fewest
    is_row = usual.issuperset(own) or (are_costs and ("0" in usual or "0" not in own[1:]))
    numbers = list(map(int, own)) if re.fullmatch(WHOLE_NUMBERS, line) and not line.strip().isdigit() else []
    sides = sorted((len(rows), len(own)))
    after_count, after_ends = numbers[len(numbers) % SIZE_NUMBERS :][:SIZE_NUMBERS], numbers[ENDS_NUMBERS:]
    elsewhere = after_count, after_ends
    is_size = sorted(numbers[:SIZE_NUMBERS]) == sides or (is_apart and sides in map(sorted, elsewhere))
    ends = numbers if is_apart and len(numbers) == ENDS_NUMBERS else []
    pairs = sorted(map(sorted, (ends[:SIZE_NUMBERS], ends[SIZE_NUMBERS:])))
    is_corners = pairs in ([[1, 1], sides], [[0, 0], [side - 1 for side in sides]])
    return HeaderSigns(is_row, is_size, bool(ends) and max(ends) <= max(sides), is_corners)


def footer_signs(line: str, rows: list[str]) -> HeaderSigns | None:
    """What a line of numbers below some rows could be: as `header_signs`, but never the size."""
    signs = header_signs(line, rows, is_apart=True)
    return signs and signs._replace(is_size=False)


def _numeric_cells(row: str) -> list[str]:
    """A row's cells: what stands between separators, or each digit of a row that is one run of digits."""
    cells = row.replace(",", " ").replace(";", " ").split()
    return (
        [*cells[0]]
        if len(cells) == 1 and len(cells[0]) >= MIN_PACKED_DIGITS and cells[0].isdigit()
        else cells
    )


class CaseLines(NamedTuple):
    """The indices of one case's lines: the numbers above it, its rows, and the numbers below."""

    above: Sequence[int]
    rows: Sequence[int]
    below: Sequence[int]


def parse_cases(lines: list[str]) -> list[CaseLines]:
    """The line indices of each maze, if the lines are a contest judge's input; otherwise an empty list.

    Such an input has each maze under its size, and may begin with a count of cases or end in a line of zeros.
    A format is accepted only if it explains every line, and a count or a second case confirms it.
    """
    head = [line for line in lines[: 2 * MAX_LINES_ABOVE] if line][:2]
    has_title = bool(head) and has_words(head[0])
    if not (first := _header_numbers(head[has_title]) if head[has_title:] else []):
        return []
    filled = [at for at, line in enumerate(lines) if line and not re.fullmatch(CASE_TITLE, line)]
    filled = filled[1:] if has_words(lines[filled[0]]) else filled
    while not lines[filled[-1]].strip():
        filled.pop()
    if first[1:] and not any(_header_numbers(lines[at]) for at in _second_headers(filled, first)):
        return []
    counts = [first[0], None] if len(first) == 1 else [None]
    formats = product(counts, range(1, MAX_LINES_ABOVE + 1), range(MAX_LINES_BELOW + 1), (False, True))
    for count, above, below, is_width_first in formats:
        body = filled if count is None else filled[1:]
        cases = [*_parse_in_format(lines, body, above, below, is_width_first)]
        rest = body[sum(above + len(case.rows) + below for case in cases) :]
        is_whole = not rest or (len(rest) == 1 and set(_header_numbers(lines[rest[0]])) == {0})
        is_shown = len(cases) == count or (cases[1:] and (count or _headers_stand_out(lines, cases)))
        if cases and is_whole and is_shown:
            return cases
    return []


def _second_headers(filled: list[int], size: list[int]) -> Iterator[int]:
    """The indices of the lines at which a second maze's size could stand, in a contest judge's input.

    `filled` has the indices of the non-empty lines, from the first header on. `size` has that header's
    numbers, of which either of the first two may be the first maze's height.
    """
    return (at for height in size[:2] for at in filled[height + 1 : height + 1 + MAX_LINES_ABOVE])


def _parse_in_format(
    lines: list[str], body: list[int], above: int, below: int, is_width_first: bool
) -> Iterator[CaseLines]:
    """The cases at the start of `body`, a list of line indices, for as long as they keep to one format.

    In that format, each maze has `above` lines of numbers over it and `below` under it. The numbers over it
    begin with its height and width, or with its width and height if `is_width_first`.
    """
    at = 0
    while len(header := body[at : at + above]) == above:
        numbers = [_header_numbers(lines[line]) for line in header]
        if not all(numbers):
            return
        first, second, *_ = [number for line in numbers for number in line] * 2  # one number is a square
        height, width = (second, first) if is_width_first else (first, second)
        at += above + height + below
        if not (height and width) or at > len(body):
            return
        case = CaseLines(header, body[at - below - height : at - below], body[at - below : at])
        is_unbroken = case.rows[-1] - case.rows[0] == height - 1
        if not (is_unbroken and all(_header_numbers(lines[line]) for line in case.below)):
            return
        if not all(_has_width(lines[line], width) for line in (case.rows[0], case.rows[-1])):
            return
        yield case


def _header_numbers(line: str) -> list[int]:
    """The numbers on a line that holds one to seven and nothing else; otherwise empty."""
    return list(map(int, re.findall(r"\d+", line))) if re.fullmatch(CASE_HEADER, line) else []


def _has_width(row: str, width: int) -> bool:
    """Whether a row holds so many cells, as characters or between separators."""
    cells = row.replace(",", " ").split()
    is_packed = width in (len(row), len(row.strip())) and not (cells[1:] and all(map(str.isdigit, cells)))
    return is_packed or len(cells) == width


def _headers_stand_out(lines: list[str], cases: list[CaseLines]) -> bool:
    """Whether in some case the size line holds a different count of numbers than the first row does.

    That shows that the size lines are not just more rows of one grid.
    """
    return any(
        len(_header_numbers(lines[case.above[0]])) != len(_header_numbers(lines[case.rows[0]]))
        for case in cases
    )
