"""Finding the rows of mazes inside source code and JSON, by their syntax.

Each finder takes a text and gives runs of rows with their spans. The code round a run becomes its notes.
"""

import re
from collections import Counter
from collections.abc import Callable
from functools import partial
from itertools import chain, pairwise

from gridwalk.maze.reading import MazeText
from gridwalk.maze.text.segmentation import LineChoices, LocatedTexts, TextBlock, find_plain_blocks
from gridwalk.text.captions import has_words
from gridwalk.text.literals import TextSpan, array_spans, flat_array_spans, multiline_strings, string_runs
from gridwalk.text.records import SIDES_OF_A_ROOM, grid_of_records, json_records, table_of_records

ARRAY_CELL = r"""(?:"(?:[^"\n]{0,2}|[-.\w]{,12})"|'(?:[^'\n]{0,2}|[-.\w]{,12})'|[-+.\w]+|[^\s,])"""
TWO_CELLS = rf"\s*{ARRAY_CELL}(?:\s*,\s*{ARRAY_CELL}\s*(?:,|$)|\s+{ARRAY_CELL}(?:\s|$))"
QUOTED_TABLE = r'(?m)^(?:"[^"\n]{0,12}"[,;\t]?){3,}+\n"'  # a spreadsheet's rows, with each cell in quotes
COMMENTED_ARRAY = r"\s*(?:#|//) .{0,200}[\[{]"
SAMPLED_ROWS, SAMPLED_CHARACTERS = 4, 200  # what shows that an array holds cells
# Characters at each end of the code round a maze, in which a key or ends are looked for.
MAX_CODE_NOTES = 2000


def find_json_records(text: str) -> LocatedTexts:
    """The longest list of objects in a text's JSON, as one MazeText of comma-separated rows, if it has one.

    If each object is a cell, the rows are the grid. Otherwise they are a table with a row for each object,
    under the names of the fields. The offsets that come with it cover the whole text.
    """
    if not (records := json_records(text)):
        return []
    rows, names = (cells, []) if (cells := grid_of_records(records)) else table_of_records(records)
    if 0 < len(names) < SIDES_OF_A_ROOM and find_nested_arrays(text):
        return []  # they are the positions of things, in a maze that is an array
    maze_text = MazeText(list(map(",".join, rows)), ",".join(names), _head_and_tail(text), (), ",")
    return [((0, len(text)), maze_text)]


def find_nested_arrays(text: str) -> LocatedTexts:
    """The rows of each array of arrays of cells in source code, even if it is commented out."""
    if re.match(COMMENTED_ARRAY, text) and not re.search(r"(?m)^[ \t]*+[^#/\s]", text):
        text = re.sub(r"(?m)^[ \t]*(?:#|//)", lambda mark: " " * len(mark[0]), text)
    return _texts_at_spans(
        text, [rows for rows in array_spans(text) if _hold_cells(_first_rows(text, rows))], True
    )


def find_flat_arrays(text: str) -> LocatedTexts:
    """The rows of each flat array that has a row on each line, or semicolons between rows: `[0 1; 1 0]`."""
    mazes = []
    for spans in flat_array_spans(text):
        rows, commas = _first_rows(text, spans), {text.count(",", a, b - 1) for a, b in spans[:SAMPLED_ROWS]}
        even = (len(commas) == 1 and min(commas) > 1) or all(re.fullmatch(r"[-\d\s.,]+", row) for row in rows)
        if len(rows) > 1 and even and _hold_cells(rows):
            mazes.append(spans)
    return _texts_at_spans(text, mazes, True)


def find_multiline_strings(text: str, choices: LineChoices, offset: int) -> list[TextBlock]:
    """The blocks of lines that may be mazes inside each multi-line string literal in source code.

    The code round a string becomes the notes of its mazes. `text` starts at `offset` in the whole input, and
    `choices` has the lines that the user keeps or skips.
    """
    blocks = []
    for (start, stop), body in multiline_strings(text):
        notes = text[max(start - MAX_CODE_NOTES, 0) : start], text[stop : stop + MAX_CODE_NOTES]
        at = text.find(body, start, stop)  # it is not there if its line ends were spelled out
        span = None if at >= 0 else (offset + start, offset + stop)
        inside = find_plain_blocks(body, choices, offset + at) if body.strip().count("\n") else []
        blocks += [
            [each._replace(texts=partial(_add_code_notes, each.texts, notes, span)) for each in block]
            for block in inside
        ]
    return blocks


def _add_code_notes(
    texts: Callable[[], LocatedTexts], notes: tuple[str, str], span: TextSpan | None
) -> LocatedTexts:
    """Call `texts` for the groups of rows in a string literal, and add the surrounding code to each.

    `notes` are the code before and after the literal. The first becomes a group's `before` if it has none,
    and the second is appended to its `after`. `span`, if given, replaces each group's own offsets in the
    input.
    """
    return [
        (
            span or own,
            maze_text._replace(before=maze_text.before or notes[0], after=maze_text.after + notes[1]),
        )
        for own, maze_text in texts()
    ]


def find_quoted_rows(text: str) -> LocatedTexts:
    """The mazes in source code that are written with a string literal for each row, with their offsets.

    Adjacent strings count as one if most of them are equally long, and the first few are not all words.
    """
    mazes = []
    for run in () if '"' in text and re.search(QUOTED_TABLE, text) else string_runs(text):
        [(length, count)] = Counter(stop - start for start, stop in run).most_common(1)
        if length > 1 and count > max(len(run) / 2, 1) and not all(map(has_words, _first_rows(text, run))):
            mazes.append(run)
    return _texts_at_spans(text, mazes, False)


def _head_and_tail(code: str) -> str:
    """Some code, without its middle if it is too long to search for notes."""
    return code if len(code) <= 2 * MAX_CODE_NOTES else f"{code[:MAX_CODE_NOTES]}\n{code[-MAX_CODE_NOTES:]}"


def _first_rows(text: str, spans: list[TextSpan]) -> list[str]:
    """The first 200 characters of each of the first four rows, given the rows' offsets in `text`."""
    return [text[start : min(stop, start + SAMPLED_CHARACTERS)] for start, stop in spans[:SAMPLED_ROWS]]


def _hold_cells(rows: list[str]) -> bool:
    """Whether each row begins with two numbers, names or short strings."""
    return all(re.match(TWO_CELLS, row) for row in rows)


def _texts_at_spans(text: str, mazes: list[list[TextSpan]], is_delimited: bool) -> LocatedTexts:
    """Cut mazes out of source code, given the start and stop offsets of each row of each maze.

    Each comes as its own offsets and a MazeText, which holds the code between its rows as `frame` and the
    code round it as `before` and `after`. `is_delimited` says that commas or spaces separate the cells.
    """
    boundaries = [
        0,
        *(_end_of_statement(text, above[-1][1], below[0][0]) for above, below in pairwise(mazes)),
        len(text),
    ]
    pieces = []
    for spans, (start, stop) in zip(mazes, pairwise(boundaries), strict=False):
        pieces.append([text[a:b] for a, b in pairwise([start, *chain(*spans), stop])])
    # What is said beside another array may be about this one, so it follows what is said beside its own.
    elsewhere = (
        _head_and_tail("\n".join(each[side] for each in pieces for side in (0, -1))) if mazes[1:] else ""
    )
    found = []
    for spans, each in zip(mazes, pieces, strict=True):
        rows, frame = each[1::2], each[::2]
        separator = ("," if "," in rows[0] else " ") * is_delimited
        maze_text = MazeText(
            rows, _head_and_tail(frame[0]), f"{_head_and_tail(frame[-1])}\n{elsewhere}", frame, separator
        )
        found.append(((spans[0][0], spans[-1][1]), maze_text))
    return found


def _end_of_statement(text: str, start: int, stop: int) -> int:
    """The offset at which to divide the code between two mazes' arrays.

    The first maze's last row ends at `start`, and the second's first row begins at `stop`. The offset is
    after the line that closes the first array, or is `start + 1` if no line ends between them.
    """
    closing = re.compile(r"[^\n]*+[\s\]\}\),;]*\n").match(text, start, stop)
    return closing.end() if closing else start + 1
