"""Grids inside source code: arrays of arrays, and strings."""

import re

from gridwalk.text.tables import split_cells

Span = tuple[int, int]  # where a piece of a text starts and stops

QUOTED = r""""[^"\n]*+"|'[^'\n]*+'"""
_COMMENT = r"(?://|#\s|--\s)[^\n]*+|/\*[^*]*+\*/"
_BETWEEN_ROWS = rf"(?:[\s,;\\]++|\.\.\.|{_COMMENT}|new ?\w* ?\[\]|[A-Za-z_.]++!?(?=[\[(])){{0,60}}+"
# The first choice is only quicker: it holds unless a bracket stands in quotes.
_INSIDE = rf"""[^\[\]{{}}()]*+(?=[\]}})](?!["']))|(?:[^\[\]{{}}()"']++|{QUOTED})*+"""
_ROW = rf"[\[{{(](?!\s*+[\]}})])({_INSIDE})[\]}})]"


def array_spans(text: str) -> list[list[Span]]:
    """For each array of arrays in source code, such as `[[0, 1], [1, 0]]`, the insides of its rows."""
    if not any(bracket in text for bracket in "[{("):
        return []
    first = re.compile(rf"(?m)([\[{{(]{_BETWEEN_ROWS}|^[ \t]*+){_ROW}")
    later = re.compile(f"(){_BETWEEN_ROWS}{_ROW}")
    arrays, at = [], 0
    while row := first.search(text, at):
        nested, rows = bool(row[1].strip()), []
        while row:
            rows.append(row.span(2))
            row = later.match(text, at := row.end())
        if len(rows) > 1 or (nested and re.search(r"\S[\s,]+\S", text[slice(*rows[0])])):
            arrays.append(rows)
    return arrays


def array_rows(text: str) -> list[list[list[str]]]:
    """The rows of cells of each array of arrays in source code. Cells lose their quotes."""
    arrays = [[text[start:stop] for start, stop in spans] for spans in array_spans(text)]
    return [[split_cells(row.strip().rstrip(","), "," if "," in row else " ") for row in a] for a in arrays]
