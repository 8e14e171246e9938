"""Removing what stands round a grid's rows, from lists of lines.

First come comment marks, row terminators, a table's rules and its numbering; then blanks: indentation, tabs,
blank rows and a spreadsheet's empty columns. Each step leaves alone what could be part of the grid.
"""

import re
from collections.abc import Iterator
from itertools import pairwise, repeat
from operator import contains

from gridwalk.text.delimited import find_separator
from gridwalk.text.tables import are_column_labels, is_markdown_table_rule, split_cells

COMMENT_PREFIX = r"[ \t]*(?://+[^\w\s#*]?(?= )|//+|>+|\.\.\.|--|;+|[#*%])"
ROW_TERMINATORS = ";\\"
BRACKETED_CELLS = r" *(?:\[[^\[\]]{1,3}\] ?){2,} *"
MIN_NUMBERED_ROWS = 3  # rows: fewer could begin with 1 and 2 by chance
MIN_RULED_LINES = 5  # lines of a table with two rows, and a rule above and below each
MIN_SIDE_SHARE = 0.75  # of the rows that still begin with the comment character, if that is also the wall
MAX_CODE_DIGITS = 4  # a grid with no more different digits than this is written in a code, not in numbers

BLANK = " \t,;"
TAB_WIDTHS = (4, 8, 2, 1)  # likeliest first
MIN_FILLED_SHARE = 0.7  # of the cells along a side, for it to count as the grid's edge
MIN_DOUBLE_SPACED_ROWS = 3  # two rows with a gap between may be two grids
MIN_ROWS_TO_REINDENT = 4  # rows that it takes to show where the first should have begun


def strip_comment_prefix(rows: list[str]) -> list[str]:
    """The rows without a prefix such as "// " or "> " that they all have, unless it is part of the grid."""
    found = re.match(COMMENT_PREFIX, rows[0])
    if not found or len(rows) == 1:
        return rows
    mark, glyph = found[0].strip(), found[0][-1]
    if mark != "//" and any(row[found.end() : found.end() + 1].strip() for row in rows):
        return rows
    if not all(row.startswith(found[0]) for row in reversed(rows)):
        return rows
    rest = [row[found.end() :] for row in rows]
    if not any(glyph in row for row in rest):
        return rest if any(row[::2].strip() for row in rest) or mark in ">>>//" else rows
    has_own_side = (
        sum(row[1:2] == glyph for row in rest) >= MIN_SIDE_SHARE * len(rest) > MIN_NUMBERED_ROWS - 1
    )
    return rest if has_own_side and glyph * 3 in rest[0] and glyph * 3 in rest[-1] else rows


def strip_row_terminators(rows: list[str]) -> list[str]:
    """The rows without a semicolon or backslash that ends each (bar perhaps the last) and is nowhere else."""
    mark = rows[0].rstrip()[-1:]
    if not mark or mark not in ROW_TERMINATORS:
        return rows
    rest = [row.rstrip()[:-1] if row.rstrip().endswith(mark) else row for row in rows]
    all_end_so = all(map(str.__ne__, rows[:-1], rest))
    return rest if all_end_so and not any(mark in row for row in rest) else rows


def parse_drawn_table(rows: list[str]) -> list[str]:
    """The rows of a table that is drawn in text, each as its cells joined by "|"; empty if it is none.

    The table may be in Markdown, ruled with bars or box drawing, or written as `[a][b]`. Its horizontal rules
    and outer bars are dropped.
    """
    if len(rows) > 1 and "[" in rows[0] and all(re.fullmatch(BRACKETED_CELLS, row) for row in rows):
        rows = [re.sub(r"\] ?\[|^ *\[|\] *$", "|", row) for row in rows]
    if len(rows) >= MIN_RULED_LINES and "┼" in rows[2] and not any(" " in row.strip() for row in rows[::2]):
        rows = [row.replace("│", "|") for row in rows[1::2]]
    body = _table_body(rows) if len(rows) > 1 and "|" in rows[1] else []
    return [row.strip().removeprefix("|").removesuffix("|") for row in body]


def _table_body(rows: list[str]) -> list[str]:
    """The lines that hold cells, in a table whose cells stand between "|" bars; empty if it is no table.

    Horizontal rules are dropped, and so are a Markdown table's column labels and row numbers. Outside
    Markdown, each cell must be one character, a whole number or empty.
    """
    if is_markdown_table_rule(rows[1]) and rows[0].count("|") == rows[1].count("|") and "--" in rows[1]:
        head = split_cells(rows[0], "|")
        if are_column_labels(head) and not head[0]:  # the rows are numbered too
            return [row.strip().removeprefix("|").partition("|")[2] for row in rows[2:]]
        return rows[2:] if are_column_labels(head) or not any(head) else [rows[0], *rows[2:]]
    if len(rows) >= MIN_RULED_LINES and re.fullmatch(r"[ +|]*-[-+|]+ *", rows[0]) and len({*rows[::2]}) == 1:
        rows = rows[1::2]
    bars = rows[0].count("|")
    if "||" in rows[0] or not all(
        row.count("|") == bars and re.match(r" *\|.*\|.*\| *$", row) for row in rows
    ):
        return []
    cells = [cell for row in rows for cell in split_cells(row, "|") if cell]
    return (
        rows
        if len(cells) >= MIN_NUMBERED_ROWS and all(len(cell) == 1 or cell.isdigit() for cell in cells)
        else []
    )


def strip_numbering(rows: list[str]) -> list[str]:
    """The rows without a line of column labels above them and a row number before each, if they have any."""
    if len(rows) < MIN_NUMBERED_ROWS or not re.search("[1B]", rows[0].lstrip()[:12] + rows[1][:8]):
        return rows
    head = re.findall(r"[^\s,;|]+", rows[0][:200])[:26]
    head = list(head[0][:26]) if len(head) == 1 else head
    body = rows[1:] if are_column_labels(head) else rows
    has_corner = body is not rows and not rows[0][0].isdigit()
    if (rest := _strip_row_numbers(body)) and (has_corner or _cannot_be_cells(len(rest), rest)):
        return rest
    return body if body is rows or head[0].isalpha() or _cannot_be_cells(len(head), body) else rows


def _strip_row_numbers(rows: list[str]) -> list[str]:
    """The rows without the consecutive numbers that begin them; empty if they are not numbered."""
    rest, first = [], 0 if re.match(r" *0+\b", rows[0]) else 1
    for number, row in enumerate(rows, first):
        label = re.match(r" *(\d{1,5})(?:[:,;\t]|\| |(?=\D))", row)
        if not label or int(label[1]) not in (number, number % 10):
            return []
        rest.append(row[label.end() :])
    return rest if len(rest) >= MIN_NUMBERED_ROWS else []


def _cannot_be_cells(count: int, rows: list[str]) -> bool:
    """Whether `count` consecutive numbers beside a grid must be row or column labels, and not cells.

    They must be if the grid's `rows` have no digits. They must also be if there are more than three, and the
    rows use just two digits, besides a few that occur once.
    """
    text = "".join(rows)
    found = [n for digit in "0123456789" if (n := text.count(digit))]
    has_few_digits = len(found) <= MAX_CODE_DIGITS and len(found) - found.count(1) <= len("01")
    return not found or (count > MIN_NUMBERED_ROWS and has_few_digits)


def shared_indent(rows: list[str]) -> int:
    """The number of leading spaces that all non-empty rows share.

    If only the first row seems to have lost its indentation in copying, it is first restored in `rows`
    itself.
    """
    indents = [len(row) - len(row.lstrip(" ")) for row in rows if row]
    lost = min(indents[1:], default=0)
    even = indents.count(lost) >= MIN_FILLED_SHARE * (len(rows) - 1) and rows[0].count(" ") < len(rows[0]) / 2
    if (
        even
        and not indents[0]
        and len(rows[0]) + lost == max(map(len, rows))
        and len(rows) >= MIN_ROWS_TO_REINDENT
    ):
        rows[0], indents[0] = " " * lost + rows[0], lost
    return min(indents)


def expand_tabs(rows: list[str]) -> list[str]:
    """The rows with spaces for tabs, at the tab width that makes their lengths most even."""
    if not any(map(contains, rows, repeat("\t"))):
        return rows
    ways = ([row.expandtabs(width) for row in rows] for width in TAB_WIDTHS)
    return min(ways, key=lambda way: len({len(row.rstrip()) for row in way}))


def strip_alternate_row_labels(rows: list[str]) -> list[str]:
    """The rows of a drawing of thin walls, without the numbers that stand to the left of every other one."""
    left = len(rows[-1]) - len(rows[-1].lstrip(" "))
    if not left or not rows[2:] or any(row[:left].strip() for row in rows[::-2]):
        return rows
    numbered = all(re.fullmatch(r"[ a-zA-Z]*+\d+[:.]? *", row[:left]) for row in rows[-2:0:-2])
    return [row[left:] for row in rows] if numbered else rows


def strip_blank_rows(rows: list[str]) -> list[str]:
    """The rows without blank ones at the top and bottom, unless they belong to a grid with blank cells."""
    if rows[0].strip(BLANK) and rows[-1].strip(BLANK):
        return rows
    separator = find_separator([row for row in rows if row.strip(BLANK)])
    filled = [at for at, row in enumerate(rows) if row.strip(" \t" + separator)] or [0]
    first, last = filled[0], filled[-1]
    top = 0 if _is_row_of_blank_cells(rows[0], rows[first], separator) else first
    return rows[top : None if _is_row_of_blank_cells(rows[-1], rows[last], separator) else last + 1]


def _is_row_of_blank_cells(blank: str, row: str, separator: str) -> bool:
    """Whether a `blank` line above or below a grid is a row of empty cells, and not a margin.

    It is if it is as long as `row`, the grid's nearest row that is not blank, and that row has many blank
    cells itself. `separator` parts the cells, or is "" if each character is one.
    """
    if separator.strip(" ") and separator in blank:
        cells = split_cells(row, separator)
        return blank.count(separator) >= len(cells) - 1 and not is_mostly_filled(cells)
    return len(blank) >= len(row.rstrip()) and not is_mostly_filled(
        [*row.strip()[:: 2 if separator else 1], ""]
    )


def is_mostly_filled(cells: list[str]) -> bool:
    """Whether at least 70% of some cells are not blank.

    If the cells along a grid's side are so, any blanks beyond them are a margin.
    """
    return sum(bool(cell.strip()) for cell in cells) >= MIN_FILLED_SHARE * len(cells)


def strip_empty_columns(rows: list[str]) -> list[str]:
    """The rows of a spreadsheet without the empty columns to the left and right of the grid."""
    is_full = rows[0][:1].strip(",;\t") and rows[0][-1:].strip(",;\t")
    if is_full or not (mark := find_separator(rows).strip(" |")):
        return rows
    left = min(len(row) - len(row.lstrip(mark)) for row in rows)
    right = min(len(row) - len(row.rstrip(mark)) for row in rows)
    inner = [row[left : len(row) - right] for row in rows]
    return inner if is_mostly_filled(split_cells(inner[0], mark) + split_cells(inner[-1], mark)) else rows


def is_double_spaced(lines: list[str]) -> bool:
    """Whether an empty line follows nearly every row."""
    if (empty := lines.count("")) < max(len(lines) / 3, MIN_DOUBLE_SPACED_ROWS - 1):
        return False
    rows, touching = len(lines) - empty, sum(bool(a and b) for a, b in pairwise(lines))
    return rows >= MIN_DOUBLE_SPACED_ROWS and touching < rows / 4


def paragraphs(lines: list[str]) -> Iterator[range]:
    """The indices of each run of lines that are not empty."""
    start, ended = 0, [*lines, ""]
    while start < len(lines):
        stop = ended.index("", start)
        if stop > start:
            yield range(start, stop)
        start = stop + 1
