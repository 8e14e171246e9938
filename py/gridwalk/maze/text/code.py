"""Mazes inside source code: arrays of arrays, and rows in quotes."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from gridwalk.maze.text.reading import Sheet
from gridwalk.maze.text.remarks import is_wordy
from gridwalk.maze.text.sheets import plain_sheets
from gridwalk.text.literals import QUOTED, Span, array_spans

_FIRST_STRING = rf"(?<![^\s(\[{{,=+:])[bLr@]?({QUOTED})"
_NEXT_STRING = rf"""(?:\\n)?[^"'\n#/]{{0,40}}+(?:(?://|#)[^\n]*+)?\n?[^"'\n]{{0,60}}+({QUOTED})"""


def array_sheets(text: str) -> list[Sheet]:
    """A sheet for each array of arrays of cells, even if it is commented out."""
    if re.match(r"\s*(?:#|//) .*[\[{]", text[:200]) and not re.search(r"(?m)^[ \t]*+[^#/\s]", text):
        text = re.sub(r"(?m)^[ \t]*(?:#|//)", "", text)
    arrays = [
        spans for spans in array_spans(text) if all(_holds_cells(text[a:b][:200]) for a, b in spans[:4])
    ]
    return _parted(_framed(text, arrays))


def matrix_sheets(text: str) -> list[Sheet]:
    """A sheet for each flat array that has a row on each line, or semicolons between rows: `[0 1; 1 0]`."""
    mazes = []
    row = re.compile(r"//[^\n]*+|([^\s;\\/][^;\n\\/]*+)")
    for array in re.finditer(r"[\[{]([^\[\]{}]++)[\]}]", text) if "[" in text or "{" in text else ():
        spans = [found.span(1) for found in row.finditer(text, *array.span(1)) if found[1]]
        rows = [text[start:stop].rstrip(", ") for start, stop in spans[:4]]
        numeric = all(re.fullmatch(r"[-\d\s.]+", row[:200]) for row in rows)
        even = len({row.count(",") for row in rows}) == 1 and rows[0].count(",") > 1
        if len(rows) > 1 and (numeric or even) and all(_holds_cells(row[:200]) for row in rows):
            mazes.append(spans)
    return _parted(_framed(text, mazes))


def _parted(sheets: list[Sheet]) -> list[Sheet]:
    """The sheets, with commas between their cells if there are any, and else spaces."""
    return [sheet._replace(separator="," if "," in sheet.rows[0] else " ") for sheet in sheets]


def _holds_cells(row: str) -> bool:
    """Whether the inside of some brackets begins with two numbers, names or short strings."""
    cell = r"""(?:"[^"\n]{0,8}"|'[^'\n]{0,8}'|[-+.\w]+|[^\s,])"""
    return bool(re.match(rf"\s*{cell}(?:\s*,\s*{cell}\s*(?:,|$)|\s+{cell}(?:\s|$))", row))


def quoted_sheets(text: str) -> list[Sheet]:
    """A sheet for each run of strings, most of which are as long as each other."""
    mazes = []
    for run in _string_runs(text) if _has_strings(text) else ():
        [(length, count)] = Counter(stop - start for start, stop in run).most_common(1)
        if (
            length > 1
            and count > 1
            and 2 * count > len(run)
            and not all(is_wordy(text[a:b]) for a, b in run[:3])
        ):
            mazes.append(run)
    return _framed(text, mazes)


def _string_runs(text: str) -> Iterator[list[Span]]:
    """The insides of strings that follow each other closely, in runs that could each be one maze."""
    first, following, at = re.compile(_FIRST_STRING), re.compile(_NEXT_STRING), 0
    while string := first.search(text, at):
        run: list[Span] = []
        while string:
            start, stop = string.start(1) + 1, string.end(1) - 1
            stop -= 2 * text.endswith("\\n", start, stop)
            if run and _begins_anew(text, run, start, stop):
                yield run
                run = []
            run.append((start, stop))
            string = following.match(text, at := string.end())
        yield run


def _begins_anew(text: str, run: list[Span], start: int, stop: int) -> bool:
    """Whether a string differs by half from the last in a run, or comes after the run's closing bracket."""
    length, closing = run[-1][1] - run[-1][0], re.compile(r"[\]});]").search
    closed = len(run) > 1 and closing(text, run[-1][1], start) and not closing(text, run[0][1], run[1][0])
    return bool(closed) or abs(stop - start - length) > length // 2


def _has_strings(text: str) -> bool:
    """Whether a text has quotes, and does not build its walls of them."""
    quotes = [quote for quote in "\"'`" if quote in text]
    return bool(quotes) and not any(quote * 4 in text for quote in quotes)


def _framed(text: str, mazes: list[list[Span]]) -> list[Sheet]:
    """The sheets whose rows lie at some spans, each in the code that stands round it."""
    cuts = [0, *(_cut(text, above[-1][1], below[0][0]) for above, below in pairwise(mazes)), len(text)]
    sheets = []
    for spans, (start, stop) in zip(mazes, pairwise(cuts), strict=False):
        edges = [start, *(edge for span in spans for edge in span), stop]
        pieces = [text[a:b] for a, b in pairwise(edges)]
        frame = pieces[::2]
        sheets.append(Sheet(pieces[1::2], frame[0][-2000:] + "\n" + frame[-1][:2000], frame))
    return sheets


def _cut(text: str, start: int, stop: int) -> int:
    """Where one maze's code gives way to the next one's: after the line that closes it."""
    closing = re.compile(r"[^\n]*+[\s\]\}\),;]*\n").match(text, start, stop)
    return closing.end() if closing else start + 1


def string_sheets(text: str) -> list[Sheet]:
    """A sheet for each maze inside a string of several lines."""
    return [sheet for body in _string_bodies(text) for sheet in plain_sheets(body)]


def _string_bodies(text: str) -> list[str]:
    """What the strings of several lines in some code hold, with `\\n` spelled out or not."""
    for quotes in ('"""', "'''", "`", '"') if _has_strings(text) else ():
        if quotes in text:
            bodies = [
                re.sub(r"(?:^|\\n)\\\n", "\n", body) for body in text.split(quotes)[1::2] if "\n" in body
            ]
            if bodies and text.count(quotes) % 2 == 0 and text.count(quotes) <= 2 * len(bodies) + 4:
                return [re.sub(r"(?m)^[ \t]*+\|", "", body) if "Margin" in text else body for body in bodies]
    if "\\" not in text or "\\\\" in text:
        return []
    strings = [string[1:-1] for string in re.findall(QUOTED, text)] or [text.strip()]
    return [body.replace("\\n", "\n") for body in strings if body.count("\\n") > 1 and "\n" not in body]
