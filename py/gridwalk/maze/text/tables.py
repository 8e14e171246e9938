"""Taking off what tables and spreadsheets put round a maze: rules, empty columns, row and column numbers."""

import re

from gridwalk.maze.text.cells import find_separator
from gridwalk.maze.text.reading import Sheet, spread
from gridwalk.text.tables import is_table_rule, split_cells

BRACKETED = r" *(?:\[[^\[\]]{1,3}\] ?){2,} *"


def table_sheet(rows: list[str]) -> Sheet | None:
    """The cells of a table that is drawn with bars, or with brackets round each cell."""
    if len(rows) > 1 and "[" in rows[0] and all(re.fullmatch(BRACKETED, row) for row in rows):
        rows = [re.sub(r"\] ?\[|^ *\[|\] *$", "|", row) for row in rows]
    if len(rows) > 4 and "┼" in rows[2] and not any(" " in row.strip() for row in rows[::2]):
        rows = [row.replace("│", "|") for row in rows[1::2]]
    body = _table_body(rows) if len(rows) > 1 and "|" in rows[1] else None
    if not body:
        return None
    inner = [row.strip().removeprefix("|").removesuffix("|") for row in body]
    rule = "|\n" + "|---" * (inner[0].count("|") + 1) + "|\n|"
    frame = ["|", *([rule] + ["|\n|"] * len(inner))[: len(inner) - 1], "|\n"]
    return Sheet(inner, frame=frame, separator="|")


def _table_body(rows: list[str]) -> list[str] | None:
    """The rows that hold cells: in Markdown, with a rule after each row, or with no rules."""
    if is_table_rule(rows[1]) and rows[0].count("|") == rows[1].count("|") and "--" in rows[1]:
        head = split_cells(rows[0], "|")
        if _is_ruler(head) and not head[0]:  # the rows are numbered too
            return [row.strip().removeprefix("|").partition("|")[2] for row in rows[2:]]
        return rows[2:] if _is_ruler(head) or not any(head) else [rows[0], *rows[2:]]
    if len(rows) > 4 and re.fullmatch(r"[ +|]*-[-+|]+ *", rows[0]) and len(set(rows[::2])) == 1:
        rows = rows[1::2]
    bars = rows[0].count("|")
    if bars < 3 or not all(
        row.count("|") == bars and row.strip()[0] == row.strip()[-1] == "|" for row in rows
    ):
        return None
    cells = [cell for row in spread(rows) for cell in split_cells(row, "|")]
    short = all(len(cell) < 2 or cell.isdigit() for cell in cells) and "||" not in rows[0]
    return rows if short and sum(map(bool, cells)) > 2 else None


def without_empty_columns(rows: list[str]) -> list[str]:
    """The rows of a spreadsheet without empty columns outside the maze's walls."""
    if rows[0][:1].strip(",;\t") and rows[0][-1:].strip(",;\t"):
        return rows
    separator = find_separator(rows)
    if not separator.strip(" |"):
        return rows
    left = min(len(row) - len(row.lstrip(separator)) for row in rows)
    right = min(len(row) - len(row.rstrip(separator)) for row in rows)
    inner = [row[left : len(row) - right] for row in rows]
    top, bottom = split_cells(inner[0], separator), split_cells(inner[-1], separator)
    return inner if 3 * (top + bottom).count("") < len(top + bottom) else rows


def _is_ruler(cells: list[str]) -> bool:
    """Whether cells count columns: 0 1 2, 1 2 3 or A B C."""
    cells = [cell for cell in cells if cell]
    counts = (range(len(cells)), range(1, len(cells) + 1))
    rulers = [[str(n % ten) for n in count] for count in counts for ten in (10, 10**9)]
    return len(cells) > 2 and (
        cells in rulers or "".join(cells).upper() == "ABCDEFGHIJKLMNOPQRSTUVWXYZ"[: len(cells)]
    )


def unnumbered(rows: list[str]) -> list[str]:
    """The rows without a line of column numbers above them and a number before each."""
    if len(rows) < 3 or not re.search("[1B]", rows[0][:12] + rows[1][:8]):
        return rows
    head = re.findall(r"[^\s,;|]+", rows[0][:200])[:26]
    head = list(head[0][:26]) if len(head) == 1 else head
    body = rows[1:] if _is_ruler(head) else rows
    has_corner = body is not rows and not rows[0][0].isdigit()
    if (rest := _without_row_numbers(body)) and (has_corner or _few_digits(rest, len(rest))):
        return rest
    return body if body is rows or head[0].isalpha() or _few_digits(body, len(head)) else rows


def _without_row_numbers(rows: list[str]) -> list[str]:
    """The rows without the numbers that count them; none if they are not counted."""
    rest, first = [], 0 if rows[0].lstrip()[:1] == "0" else 1
    for number, row in enumerate(rows, first):
        label = re.match(r" *(\d{1,5})(?:[:,;\t]|\| |(?=\D))", row)
        if not label or int(label[1]) not in (number, number % 10):
            return []
        rest.append(row[label.end() :])
    return rest if len(rest) > 2 else []


def _few_digits(rows: list[str], count: int) -> bool:
    """Whether rows hold too few different digits for a count beside them to be part of the maze."""
    text = "".join(spread(rows))
    found = [n for digit in "0123456789" if (n := text.count(digit))]
    return not found or (count > 3 and len(found) < 5 and len(found) - found.count(1) < 3)
