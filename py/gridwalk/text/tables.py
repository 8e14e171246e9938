"""Splitting a line into cells, as CSV, spreadsheets and Markdown tables hold them."""

import re

SEPARATORS = "\t,;|"


def is_markdown_table_rule(line: str) -> bool:
    """Whether a line is the `|---|---|` under the head of a Markdown table."""
    return "|" in line and bool(re.fullmatch(r"\s*\|?\s*:?-+:?\s*(?:\|\s*:?-+:?\s*)+\|?\s*", line))


def common_separator(lines: list[str], candidates: str = SEPARATORS) -> str | None:
    """The first of the candidate characters that every line holds, or None."""
    return next((mark for mark in candidates if lines and all(mark in line for line in lines)), None)


def split_cells(line: str, separator: str) -> list[str]:
    """The cells of a line, without padding or quotes. The separator " " means any run of spaces.

    Empty cells are kept, so a trailing comma gives one; but the outer bars of `|a|b|` give none.
    """
    if separator == "|":
        line = line.strip().removeprefix("|").removesuffix("|")
    cells = line.split() if separator == " " else [cell.strip() for cell in line.split(separator)]
    return [strip_quotes(cell) for cell in cells] if '"' in line or "'" in line else cells


def strip_quotes(cell: str) -> str:
    """A cell without the pair of quotes round it, if it has one."""
    return cell[1:-1] if len(cell) > 1 and cell[0] == cell[-1] and cell[0] in "\"'" else cell


def are_column_labels(cells: list[str]) -> bool:
    """Whether three or more cells count columns: 0 1 2, 1 2 3 or A B C."""
    cells = [cell for cell in cells if cell]
    counts = (range(len(cells)), range(1, len(cells) + 1))
    rulers = [[str(n % base) for n in count] for count in counts for base in (10, 10**9)]
    letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"[: len(cells)]
    return len(cells) > 2 and (cells in rulers or "".join(cells).upper() == letters)
