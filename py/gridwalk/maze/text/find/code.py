"""Sheets inside source code and JSON."""

import re
from collections import Counter
from collections.abc import Callable
from functools import partial
from itertools import chain, pairwise

from gridwalk.maze.reading import MazeText
from gridwalk.maze.text.find.found import Block, Found, LineFacts
from gridwalk.maze.text.find.plain import plain_blocks
from gridwalk.text.captions import is_wordy
from gridwalk.text.literals import Span, array_spans, flat_array_spans, long_strings, string_runs
from gridwalk.text.records import SIDES, grid_of_records, json_records, table_of_records

CELL = r"""(?:"(?:[^"\n]{0,2}|[-.\w]{,12})"|'(?:[^'\n]{0,2}|[-.\w]{,12})'|[-+.\w]+|[^\s,])"""
TWO_CELLS = rf"\s*{CELL}(?:\s*,\s*{CELL}\s*(?:,|$)|\s+{CELL}(?:\s|$))"
QUOTED_TABLE = r'(?m)^(?:"[^"\n]{0,12}"[,;\t]?){3,}+\n"'  # a spreadsheet's rows, with each cell in quotes
COMMENTED_ARRAY = r"\s*(?:#|//) .{0,200}[\[{]"
FIRST_ROWS, FIRST_CHARACTERS = 4, 200  # what shows that an array holds cells
NOTES = 2000  # characters at each end of the code round a maze, in which a key or ends are looked for


def record_sheets(text: str) -> Found:
    """The longest list of objects in JSON: as a grid if each is a cell, or else as a table."""
    if not (records := json_records(text)):
        return []
    rows, names = (cells, []) if (cells := grid_of_records(records)) else table_of_records(records)
    if 0 < len(names) < SIDES and array_sheets(text):  # places of things, in a maze that is an array
        return []
    sheet = MazeText(list(map(",".join, rows)), ",".join(names), _ends_of(text), (), ",")
    return [((0, len(text)), sheet)]


def array_sheets(text: str) -> Found:
    """A sheet for each array of arrays of cells, even if it is commented out."""
    if re.match(COMMENTED_ARRAY, text) and not re.search(r"(?m)^[ \t]*+[^#/\s]", text):
        text = re.sub(r"(?m)^[ \t]*(?:#|//)", lambda mark: " " * len(mark[0]), text)
    return _framed(text, [rows for rows in array_spans(text) if _hold_cells(_first_rows(text, rows))], True)


def flat_sheets(text: str) -> Found:
    """A sheet for each flat array that has a row on each line, or semicolons between rows: `[0 1; 1 0]`."""
    mazes = []
    for spans in flat_array_spans(text):
        rows, commas = _first_rows(text, spans), {text.count(",", a, b - 1) for a, b in spans[:FIRST_ROWS]}
        even = (len(commas) == 1 and min(commas) > 1) or all(re.fullmatch(r"[-\d\s.,]+", row) for row in rows)
        if len(rows) > 1 and even and _hold_cells(rows):
            mazes.append(spans)
    return _framed(text, mazes, True)


def string_blocks(text: str, facts: LineFacts, offset: int) -> list[Block]:
    """The blocks inside each string of several lines, in a text that starts at an offset in a longer one."""
    blocks = []
    for (start, stop), body in long_strings(text):
        notes = text[max(start - NOTES, 0) : start], text[stop : stop + NOTES]
        at = text.find(body, start, stop)  # it is not there if its line ends were spelled out
        span = None if at >= 0 else (offset + start, offset + stop)
        inside = plain_blocks(body, facts, offset + at) if body.strip().count("\n") else []
        blocks += [
            [each._replace(sheets=partial(_in_code, each.sheets, notes, span)) for each in block]
            for block in inside
        ]
    return blocks


def _in_code(sheets: Callable[[], Found], notes: tuple[str, str], span: Span | None) -> Found:
    """The sheets of a string, with the code round it as notes; and at the string's span, if one is given."""
    return [
        (span or own, sheet._replace(before=sheet.before or notes[0], after=sheet.after + notes[1]))
        for own, sheet in sheets()
    ]


def quoted_sheets(text: str) -> Found:
    """A sheet for each run of strings, most of which are as long as each other."""
    mazes = []
    for run in () if '"' in text and re.search(QUOTED_TABLE, text) else string_runs(text):
        [(length, count)] = Counter(stop - start for start, stop in run).most_common(1)
        if length > 1 and count > max(len(run) / 2, 1) and not all(map(is_wordy, _first_rows(text, run))):
            mazes.append(run)
    return _framed(text, mazes, False)


def _ends_of(code: str) -> str:
    return code if len(code) <= 2 * NOTES else f"{code[:NOTES]}\n{code[-NOTES:]}"


def _first_rows(text: str, spans: list[Span]) -> list[str]:
    return [text[start : min(stop, start + FIRST_CHARACTERS)] for start, stop in spans[:FIRST_ROWS]]


def _hold_cells(rows: list[str]) -> bool:
    """Whether the insides of some brackets each begin with two numbers, names or short strings."""
    return all(re.match(TWO_CELLS, row) for row in rows)


def _framed(text: str, mazes: list[list[Span]], parted: bool) -> Found:
    """The sheets whose rows lie at some spans, each in the code that stands round it."""
    cuts = [0, *(_cut(text, above[-1][1], below[0][0]) for above, below in pairwise(mazes)), len(text)]
    pieces = []
    for spans, (start, stop) in zip(mazes, pairwise(cuts), strict=False):
        pieces.append([text[a:b] for a, b in pairwise([start, *chain(*spans), stop])])
    # What is said beside another array may be about this one, so it follows what is said beside its own.
    elsewhere = _ends_of("\n".join(each[side] for each in pieces for side in (0, -1))) if mazes[1:] else ""
    found = []
    for spans, each in zip(mazes, pieces, strict=True):
        rows, frame = each[1::2], each[::2]
        separator = ("," if "," in rows[0] else " ") * parted
        sheet = MazeText(rows, _ends_of(frame[0]), f"{_ends_of(frame[-1])}\n{elsewhere}", frame, separator)
        found.append(((spans[0][0], spans[-1][1]), sheet))
    return found


def _cut(text: str, start: int, stop: int) -> int:
    """Where one maze's code gives way to the next one's: after the line that closes it."""
    closing = re.compile(r"[^\n]*+[\s\]\}\),;]*\n").match(text, start, stop)
    return closing.end() if closing else start + 1
