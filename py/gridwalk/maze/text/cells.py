"""From a sheet's rows to a grid of cells: single glyphs, repeated pairs, or cells between separators."""

import re
from collections import Counter

from gridwalk.maze.text.grid import Grid, encode, grid_of, padded
from gridwalk.maze.text.pairs import paired_grid
from gridwalk.maze.text.parted import DECIMAL_COMMA, parted_grid
from gridwalk.maze.text.reading import SAMPLE_WIDTH, Layout, Roles, Sheet, check_size, spread
from gridwalk.maze.text.weights import NUMBER
from gridwalk.text.tables import SEPARATORS, split_cells


def cut_cells(sheet: Sheet, given: Roles) -> tuple[Grid, Layout]:
    """The grid of a sheet's cells, and where they stand in it."""
    rows, tops = sheet.rows, range(len(sheet.rows) + 1)
    width, separator = max(map(len, rows)), sheet.separator or find_separator(rows)
    if not sheet.separator and separator in " " and (spaced := _spaced_grid(rows, width)):
        return spaced, Layout(sheet, tops, range(0, 2 * spaced.width + 1, 2))
    if separator:
        grid = _regular_grid(rows, separator) or parted_grid(rows, separator, given)
        return grid, Layout(sheet._replace(separator=separator), tops)
    for fill in (2, 3):
        if paired := paired_grid(rows, width, fill):
            return paired, Layout(sheet, tops, range(0, fill * paired.width + 1, fill), fill)
    check_size(len(rows), width)
    return grid_of(width, *encode(padded(rows, width))), Layout(sheet, tops, range(width + 1))


def unparted(sheet: Sheet) -> Sheet:
    """The sheet with its cells side by side, if a spreadsheet or an array holds a character in each."""
    separator = sheet.separator or find_separator(sheet.rows)
    if not (sheet.separator or separator.strip(" |")):
        return sheet
    rows = [
        "".join(cell or " " for cell in split_cells(row.rstrip(separator), separator)) for row in sheet.rows
    ]
    return Sheet(rows, sheet.notes)


def find_separator(rows: list[str]) -> str:
    """What parts the cells of some rows, or "" if every character is a cell."""
    sample = spread(rows)
    for separator in SEPARATORS + " ":
        common = 2 * sum(separator in row for row in sample) > len(sample)
        if common and (_are_parted(sample, separator) or _is_table_of_numbers(sample, separator)):
            return separator
    return ""


def _is_table_of_numbers(sample: list[str], separator: str) -> bool:
    """Whether rows are numbers between commas or the like, even if a few cells are something else."""
    if separator in " |" or not all(separator in row for row in sample):
        return False
    cells = [cell for row in sample for cell in split_cells(row, separator)]
    return 4 * sum(bool(re.fullmatch(f"{NUMBER}|{DECIMAL_COMMA}", cell)) for cell in cells) > 3 * len(cells)


def _are_parted(sample: list[str], separator: str) -> bool:
    """Whether a separator cuts the rows of a `spread` into cells, about as many in each row."""
    rows: list[list[str]] = []
    words: set[str] = set()
    for line in sample:
        rows.append(split_cells(line, separator)[: None if len(line) < SAMPLE_WIDTH else -1])
        words.update(cell for cell in {*rows[-1]} if len(cell) > 1 and not re.fullmatch(NUMBER, cell))
        if not rows[-1] or len(words) > 6 or len({len(word) for word in words if not _is_name(word)}) > 1:
            return False
    kinds, sizes = {cell for row in rows for cell in row}, Counter(map(len, rows))
    if (len(kinds) < 2 and kinds != {"."}) or (separator == " " and _spaces_are_floor(sample, kinds)):
        return False
    if not all(map(_is_name, words)):  # then every cell is as wide, as in "## .. ##"
        return len(sizes) == 1 and len(rows[0]) > 2 and all(2 <= len(cell) <= 3 for cell in kinds)
    if separator == "\t" or (separator == "," and "" not in kinds) or SAMPLE_WIDTH in map(len, sample):
        return True
    return 3 * max(sizes.values()) >= 2 * len(rows) or (len(rows) == 2 and min(sizes) > 2)


def _spaces_are_floor(sample: list[str], kinds: set[str]) -> bool:
    """Whether what spaces part is lone walls, or runs of one digit such as "111 1 11111", and not cells."""
    if all(len(cell) == 1 for cell in kinds):
        sizes = {len(row.split()) for row in sample}
        gappy = len(sample) == 1 or any("  " in row or not row[:1].strip() for row in sample)
        return gappy and (len(sizes) > 1 or max(sizes) < 3)
    runs = [cell for cell in kinds if len(cell) > 1 and not cell.strip(cell[0])]
    return (
        len({run[0] for run in runs}) == 1
        and len(runs) > 1
        and len(kinds) <= len(runs) + 5
        and max(map(len, runs)) > 3
    )


def _is_name(cell: str) -> bool:
    """Whether a cell is a word, such as True or WALL, rather than a run of glyphs."""
    return (
        bool(re.fullmatch(r"[A-Za-z][a-z]{1,11}|[A-Z]{3,12}|\w+\.[A-Za-z]+", cell))
        and len({*cell.lower()}) > 2
    )


def _spaced_grid(rows: list[str], width: int) -> Grid | None:
    """The grid of rows that have a space after each glyph. There, a space can be a cell too."""
    sample = spread(rows)
    if width < 3 or any(row[1::2].strip() for row in sample):
        return None
    full = [row for row in (*sample, rows[-1][:SAMPLE_WIDTH]) if row and " " not in row[::2]]
    if min(len(rows), width // 2) < 4 and not any(
        len(row) > 3 or len(full) > len(sample) > 1 for row in full
    ):
        return None
    check_size(len(rows), width // 2 + 1)
    codes, names = encode(padded(rows, width + 1 if width % 2 else width))
    return None if codes[1::2].strip() else grid_of((width + 1) // 2, codes[::2], names)


def _regular_grid(rows: list[str], separator: str) -> Grid | None:
    """The grid of rows that repeat one pattern round single glyphs, such as `"#", "."`: it needs no split."""
    shape = re.match(rf"""(\s*+["']?+)[^"']((["']?) ?{re.escape(separator)} ?\3).""", rows[0])
    if not shape or len(set(map(len, rows))) > 1:
        return None
    lead, gap = len(shape[1]), shape[2]
    stride = len(gap) + 1
    width = (len(rows[0].rstrip(separator + " ")) - lead + len(gap)) // stride
    check_size(len(rows), width)
    stop = lead + (width - 1) * stride + 1
    if any((row[:lead] + row[stop:]).strip(f"""{separator} "'""") for row in rows):
        return None
    codes, names = encode(gap.join([row[lead:stop] for row in rows]))
    if any(codes[at::stride].strip(char.encode()) for at, char in enumerate(gap, 1)):
        return None
    return (
        None if ord(separator) in codes[::stride] and not shape[3] else grid_of(width, codes[::stride], names)
    )
