"""Taking off what stands round a grid's rows: comment marks, end marks, a table's rules and its numbering."""

import re

from gridwalk.text.tables import is_ruler, is_table_rule, split_cells

QUOTE_MARKS = r"[ \t]*(?://+[^\w\s#*]?(?= )|//+|>+|\.\.\.|--|;+|[#*%])"
END_MARKS = ";\\"
BRACKETED = r" *(?:\[[^\[\]]{1,3}\] ?){2,} *"
FEWEST_COUNTED = 3  # rows: fewer could begin with 1 and 2 by chance
FEWEST_RULED = 5  # lines of a table with two rows, and a rule above and below each
MOSTLY = 0.75
CODE_DIGITS = 4  # a grid with no more different digits than this is written in a code, not in numbers


def uncommented(rows: list[str]) -> list[str]:
    """The rows without the comment or quotation mark before each, unless it is part of the grid."""
    found = re.match(QUOTE_MARKS, rows[0])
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
    has_own_side = sum(row[1:2] == glyph for row in rest) >= MOSTLY * len(rest) > FEWEST_COUNTED - 1
    return rest if has_own_side and glyph * 3 in rest[0] and glyph * 3 in rest[-1] else rows


def without_end_marks(rows: list[str]) -> list[str]:
    """The rows without a mark that ends each of them, or all but the last, and stands nowhere else."""
    mark = rows[0].rstrip()[-1:]
    if not mark or mark not in END_MARKS:
        return rows
    rest = [row.rstrip()[:-1] if row.rstrip().endswith(mark) else row for row in rows]
    all_end_so = all(map(str.__ne__, rows[:-1], rest))
    return rest if all_end_so and not any(mark in row for row in rest) else rows


def table_rows(rows: list[str]) -> list[str]:
    """The rows of a table drawn with bars or with brackets round each cell, bars between cells; or none."""
    if len(rows) > 1 and "[" in rows[0] and all(re.fullmatch(BRACKETED, row) for row in rows):
        rows = [re.sub(r"\] ?\[|^ *\[|\] *$", "|", row) for row in rows]
    if len(rows) >= FEWEST_RULED and "┼" in rows[2] and not any(" " in row.strip() for row in rows[::2]):
        rows = [row.replace("│", "|") for row in rows[1::2]]
    body = _table_body(rows) if len(rows) > 1 and "|" in rows[1] else []
    return [row.strip().removeprefix("|").removesuffix("|") for row in body]


def _table_body(rows: list[str]) -> list[str]:
    """The rows that hold cells: in Markdown, with a rule after each row, or with no rules."""
    if is_table_rule(rows[1]) and rows[0].count("|") == rows[1].count("|") and "--" in rows[1]:
        head = split_cells(rows[0], "|")
        if is_ruler(head) and not head[0]:  # the rows are numbered too
            return [row.strip().removeprefix("|").partition("|")[2] for row in rows[2:]]
        return rows[2:] if is_ruler(head) or not any(head) else [rows[0], *rows[2:]]
    if len(rows) >= FEWEST_RULED and re.fullmatch(r"[ +|]*-[-+|]+ *", rows[0]) and len({*rows[::2]}) == 1:
        rows = rows[1::2]
    bars = rows[0].count("|")
    if "||" in rows[0] or not all(
        row.count("|") == bars and re.match(r" *\|.*\|.*\| *$", row) for row in rows
    ):
        return []
    cells = [cell for row in rows for cell in split_cells(row, "|") if cell]
    return (
        rows
        if len(cells) >= FEWEST_COUNTED and all(len(cell) == 1 or cell.isdigit() for cell in cells)
        else []
    )


def unnumbered(rows: list[str]) -> list[str]:
    """The rows without a line of column numbers above them and a number before each."""
    if len(rows) < FEWEST_COUNTED or not re.search("[1B]", rows[0].lstrip()[:12] + rows[1][:8]):
        return rows
    head = re.findall(r"[^\s,;|]+", rows[0][:200])[:26]
    head = list(head[0][:26]) if len(head) == 1 else head
    body = rows[1:] if is_ruler(head) else rows
    has_corner = body is not rows and not rows[0][0].isdigit()
    if (rest := _without_row_numbers(body)) and (has_corner or _is_apart(len(rest), rest)):
        return rest
    return body if body is rows or head[0].isalpha() or _is_apart(len(head), body) else rows


def _without_row_numbers(rows: list[str]) -> list[str]:
    """The rows without the numbers that count them; none if they are not counted."""
    rest, first = [], 0 if re.match(r" *0+\b", rows[0]) else 1
    for number, row in enumerate(rows, first):
        label = re.match(r" *(\d{1,5})(?:[:,;\t]|\| |(?=\D))", row)
        if not label or int(label[1]) not in (number, number % 10):
            return []
        rest.append(row[label.end() :])
    return rest if len(rest) >= FEWEST_COUNTED else []


def _is_apart(count: int, rows: list[str]) -> bool:
    """Whether rows hold too few different digits for a count that goes so far to be part of them."""
    text = "".join(rows)
    found = [n for digit in "0123456789" if (n := text.count(digit))]
    is_code = len(found) <= CODE_DIGITS and len(found) - found.count(1) <= len("01")
    return not found or (count > FEWEST_COUNTED and is_code)
