"""Where a grid's row may lie in a line that has other text too."""

import re
from typing import NamedTuple

from gridwalk.words.model.tiles import split_run

GAPS = r"""\s,;|"'`“”‘’\[\]{}│┃║"""
CELL = rf"(?<![^{GAPS}])(?:[^\W\d_](?:/?[^\W\d_]|[\u0300-\u036f]++)?|\d++|[^{GAPS}:=])(?![^{GAPS}])"
PARTED = re.compile(rf"{CELL}(?:[{GAPS}]++{CELL})++")
PIECE = re.compile(rf"[^{GAPS}]++")
RUN = re.compile(rf"(?<![^{GAPS}])(?![\d.)]++(?![^{GAPS}])|[-*•] )[^{GAPS}]{{2,}}+")  # no number or bullet
WORD = re.compile(r"[^\W\d_]{2}")


class Span(NamedTuple):
    """Where in its line a row may be."""

    start: int
    stop: int
    width: int  # in cells


def parted_span(line: str) -> Span | None:
    """A line's longest run of parted cells, without the "A" of a phrase or the short word beside it."""
    if line.isalpha() or not (run := max(PARTED.finditer(line), key=lambda run: len(run[0]), default=None)):
        return None
    start, stop = run.span()
    gaps = PIECE.split(run[0])[1:-1]
    usual, width = gaps[len(gaps) // 2], len(gaps) + 1
    first, last = run[0].partition(gaps[0])[0], run[0].rpartition(gaps[-1])[2]
    if len(gaps[-1]) > len(usual) and (len(last) > 1 or WORD.search(line, stop)):
        stop, width = stop - len(last) - len(gaps[-1]), width - 1
    if len(gaps[0]) > len(usual) and (len(first) > 1 or WORD.search(line, 0, start)):
        start, width = start + len(first) + len(gaps[0]), width - 1
    return Span(start, stop, width)


def first_span(line: str) -> Span | None:
    """A line's first run of unparted cells."""
    return Span(0, len(line), len(line)) if line.isalpha() and len(line) > 1 else _run_span(RUN.search(line))


def last_span(line: str) -> Span | None:
    """A line's last run of unparted cells."""
    return first_span(line) if line.isalpha() else _run_span([None, *RUN.finditer(line)][-1])


def _run_span(run: re.Match[str] | None) -> Span | None:
    if not run or run[0].endswith(":"):
        return None
    return Span(*run.span(), len(run[0]) if run[0].isalpha() else len(split_run(run[0])))
