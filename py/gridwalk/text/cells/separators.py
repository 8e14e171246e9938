"""What parts a row's cells, if anything does."""

import re
from collections import Counter

from gridwalk.text.cells.grid import SAMPLE_WIDTH, spread
from gridwalk.text.cells.numbers import DECIMAL_COMMA, NUMBER
from gridwalk.text.tables import SEPARATORS, split_cells

NAME = r"[A-Za-z][a-z]{1,11}|[A-Z]{3,12}|\w+\.[A-Za-z]+"
MOST_WORDS = 6  # different ones, that cells may be
FEWEST_CELLS = 3  # in a row, and different letters in a name
WIDE_CELL = range(2, 4)  # characters, as in "## .. ##"
MOSTLY = 2 / 3


def find_separator(rows: list[str]) -> str:
    """What parts the cells of some rows, or "" if every character is a cell. " " is any run of spaces."""
    sample = spread(rows)
    whole = "".join(sample)
    for separator in SEPARATORS + " ":
        common = separator in whole and sum(separator in row for row in sample) > len(sample) / 2
        if common and (_are_parted(sample, separator) or _are_numbers(sample, separator)):
            return separator
    return ""


def _are_numbers(sample: list[str], separator: str) -> bool:
    """Whether rows are numbers between commas or the like, even if a few cells are something else."""
    if separator in " |" or not all(separator in row for row in sample):
        return False
    cells = [cell for row in sample for cell in split_cells(row, separator)]
    return sum(bool(re.fullmatch(f"{NUMBER}|{DECIMAL_COMMA}", cell)) for cell in cells) > MOSTLY * len(cells)


def _are_parted(sample: list[str], separator: str) -> bool:
    """Whether a separator cuts some rows into cells, about as many in each row."""
    rows: list[list[str]] = []
    words: set[str] = set()
    for line in sample:
        rows.append(split_cells(line, separator)[: None if len(line) < SAMPLE_WIDTH else -1])
        words.update(
            cell for cell in {*rows[-1]} if len(cell) > 1 and not re.fullmatch(NUMBER + r"\*?", cell)
        )
        if not rows[-1] or len(words) > MOST_WORDS or len({len(w) for w in words if not _is_name(w)}) > 1:
            return False
    kinds, sizes = {cell for row in rows for cell in row}, Counter(map(len, rows))
    if (len(kinds) == 1 and kinds != {"."}) or (separator == " " and _spaces_are_floor(sample, kinds)):
        return False
    if not all(map(_is_name, words)):
        return (
            len(sizes) == 1 and min(sizes) >= FEWEST_CELLS and all(len(cell) in WIDE_CELL for cell in kinds)
        )
    if separator == "\t" or (separator == "," and "" not in kinds) or SAMPLE_WIDTH in map(len, sample):
        return True
    return max(sizes.values()) >= MOSTLY * len(rows) or len(rows) < FEWEST_CELLS <= min(sizes)


def _spaces_are_floor(sample: list[str], kinds: set[str]) -> bool:
    """Whether what spaces part is lone walls, or runs of one digit such as "111 1 11111", and not cells."""
    if all(len(cell) == 1 for cell in kinds):
        sizes = {len(row.split()) for row in sample}
        gappy = len(sample) == 1 or any("  " in row or not row[:1].strip() for row in sample)
        return gappy and (len(sizes) > 1 or max(sizes) < FEWEST_CELLS)
    runs = [cell for cell in kinds if len(cell) > 1 and not cell.strip(cell[0])]
    of_one_glyph = len({run[0] for run in runs}) == 1 < len(runs) and len(kinds) - len(runs) < MOST_WORDS
    return of_one_glyph and max(map(len, runs)) > FEWEST_CELLS


def _is_name(cell: str) -> bool:
    """Whether a cell is a word, such as True or WALL, rather than a run of glyphs."""
    return bool(re.fullmatch(NAME, cell)) and len({*cell.lower()}) >= FEWEST_CELLS
