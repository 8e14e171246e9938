"""A judge's input: a count of cases, then each maze under its size, perhaps with a line of zeros at the end.

A format is accepted only if it explains every line of the text, so it cannot well hold by chance.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from gridwalk.text.captions import is_wordy

NUMBER = "(?:0|[1-9][0-9]{0,4}+)"
NUMBERS = rf"[ \t]*+{NUMBER}(?:[ \t,x×]++{NUMBER}){{0,6}}+[ \t]*+"
TITLE = r"[A-Z][a-z]{2,}+(?: [a-z]++)? #?[0-9]++:? *+"  # of a case, as in "Case 2:"
MOST_ABOVE, MOST_BELOW = 3, 2  # lines of numbers that go with each maze: its size, its ends, a limit


class Case(NamedTuple):
    """Where one maze stands, as indices of lines."""

    above: Sequence[int]
    rows: Sequence[int]
    below: Sequence[int]


def cases_in(lines: list[str]) -> list[Case]:
    """The cases that some lines consist of; none unless a count or a second case shows that format."""
    head = [line for line in lines[: 2 * MOST_ABOVE] if line][:2]
    has_title = bool(head) and is_wordy(head[0])
    if not (first := _numbers(head[has_title]) if head[has_title:] else []):
        return []
    filled = [at for at, line in enumerate(lines) if line and not re.fullmatch(TITLE, line)]
    filled = filled[1:] if is_wordy(lines[filled[0]]) else filled
    while not lines[filled[-1]].strip():
        filled.pop()
    if first[1:] and not any(_numbers(lines[at]) for at in _second_headers(filled, first)):
        return []
    counts = [first[0], None] if len(first) == 1 else [None]
    formats = product(counts, range(1, MOST_ABOVE + 1), range(MOST_BELOW + 1), (False, True))
    for count, above, below, is_width_first in formats:
        body = filled if count is None else filled[1:]
        cases = [*_parsed(lines, body, above, below, is_width_first)]
        rest = body[sum(above + len(case.rows) + below for case in cases) :]
        is_whole = not rest or (len(rest) == 1 and set(_numbers(lines[rest[0]])) == {0})
        is_shown = len(cases) == count or (cases[1:] and (count or _headers_stand_out(lines, cases)))
        if cases and is_whole and is_shown:
            return cases
    return []


def _second_headers(filled: list[int], size: list[int]) -> Iterator[int]:
    """Where a line of numbers must follow the first maze, if there is a second."""
    return (at for height in size[:2] for at in filled[height + 1 : height + 1 + MOST_ABOVE])


def _parsed(
    lines: list[str], body: list[int], above: int, below: int, is_width_first: bool
) -> Iterator[Case]:
    """The cases at the top of some lines, for as long as they keep to one format."""
    at = 0
    while len(header := body[at : at + above]) == above:
        numbers = [_numbers(lines[line]) for line in header]
        if not all(numbers):
            return
        first, second, *_ = [number for line in numbers for number in line] * 2  # one number is a square
        height, width = (second, first) if is_width_first else (first, second)
        at += above + height + below
        if not (height and width) or at > len(body):
            return
        case = Case(header, body[at - below - height : at - below], body[at - below : at])
        is_unbroken = case.rows[-1] - case.rows[0] == height - 1
        if not (is_unbroken and all(_numbers(lines[line]) for line in case.below)):
            return
        if not all(_has_width(lines[line], width) for line in (case.rows[0], case.rows[-1])):
            return
        yield case


def _numbers(line: str) -> list[int]:
    """The numbers of a line that holds only a few."""
    return list(map(int, re.findall(r"\d+", line))) if re.fullmatch(NUMBERS, line) else []


def _has_width(row: str, width: int) -> bool:
    """Whether a row holds so many cells, as characters or between separators."""
    cells = row.replace(",", " ").split()
    is_packed = width in (len(row), len(row.strip())) and not (cells[1:] and all(map(str.isdigit, cells)))
    return is_packed or len(cells) == width


def _headers_stand_out(lines: list[str], cases: list[Case]) -> bool:
    """Whether the sizes differ in form from the rows, and so are not just more rows of one grid."""
    return any(len(_numbers(lines[case.above[0]])) != len(_numbers(lines[case.rows[0]])) for case in cases)
