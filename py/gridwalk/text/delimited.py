"""Reading rows whose cells stand between delimiters, as in CSV, into a GlyphGrid.

`find_separator` sniffs the delimiter from a sample of rows. `delimited_grid` then reads all of them, with
fast paths for single characters and for small integers, which need no `split` for each row.
"""

import re
from array import array
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from itertools import accumulate, count, pairwise

from gridwalk.errors import PuzzleError
from gridwalk.progress import report
from gridwalk.text.captions import MIN_WORD_LETTERS
from gridwalk.text.grid import (
    ANY_NUMBER,
    BYTE_VALUES,
    DECIMAL_COMMA,
    NUMBER,
    SAMPLE_WIDTH,
    TOO_VARIED_MESSAGE,
    GlyphGrid,
    check_size,
    encode_glyphs,
    glyph_cost,
    grid_from_codes,
    look_up_costs,
    parse_number,
    sample_rows,
)
from gridwalk.text.tables import SEPARATORS, split_cells, strip_quotes

WORD_CELL = r"[A-Za-z][a-z]{1,11}|[A-Z]{3,12}|\w+\.[A-Za-z]+"
MAX_WORD_CELLS = 6  # the most different words that a grid's cells may be
MIN_CELLS = 3  # the fewest cells in a row that show a separator
WIDE_CELL_LENGTHS = range(2, 4)  # characters, as in "## .. ##"
MIN_MAJORITY = 2 / 3  # the share of cells that must be numbers, or of rows that must be even

MAX_EXACT_INTEGER = 1e15  # a larger float may not be the number that was written
MAX_GLYPHS = 40  # with more different cells than this, the numbers among them share one glyph

NOT_A_DIGIT = 10  # the nibble of anything that is no digit
DROPPED_BYTE = b"\xff"  # marks a byte to be deleted


def find_separator(rows: list[str]) -> str:
    """The delimiter between the cells of some rows, or "" if each character is a cell. " " is any spaces."""
    sample = sample_rows(rows)
    whole = "".join(sample)
    for separator in SEPARATORS + " ":
        common = separator in whole and sum(separator in row for row in sample) > len(sample) / 2
        if common and (_separates_cells(sample, separator) or _separates_numbers(sample, separator)):
            return separator
    return ""


def _separates_numbers(sample: list[str], separator: str) -> bool:
    """Whether every row holds the separator, and over two thirds of the cells between are numbers.

    It is always false for a space or a bar.
    """
    if separator in " |" or not all(separator in row for row in sample):
        return False
    cells = [cell for row in sample for cell in split_cells(row, separator)]
    return sum(bool(re.fullmatch(f"{NUMBER}|{DECIMAL_COMMA}", cell)) for cell in cells) > MIN_MAJORITY * len(
        cells
    )


def _separates_cells(sample: list[str], separator: str) -> bool:
    """Whether a separator splits rows into plausible cells, about as many in each row."""
    rows: list[list[str]] = []
    words: set[str] = set()
    for line in sample:
        rows.append(split_cells(line, separator)[: None if len(line) < SAMPLE_WIDTH else -1])
        words.update(
            cell for cell in {*rows[-1]} if len(cell) > 1 and not re.fullmatch(NUMBER + r"\*?", cell)
        )
        if (
            not rows[-1]
            or len(words) > MAX_WORD_CELLS
            or len({len(w) for w in words if not _is_word_cell(w)}) > 1
        ):
            return False
    kinds, sizes = {cell for row in rows for cell in row}, Counter(map(len, rows))
    if (len(kinds) == 1 and kinds != {"."}) or (separator == " " and _spaces_are_floor(sample, kinds)):
        return False
    if not all(map(_is_word_cell, words)):
        return (
            len(sizes) == 1
            and min(sizes) >= MIN_CELLS
            and all(len(cell) in WIDE_CELL_LENGTHS for cell in kinds)
        )
    if separator == "\t" or (separator == "," and "" not in kinds) or SAMPLE_WIDTH in map(len, sample):
        return True
    return max(sizes.values()) >= MIN_MAJORITY * len(rows) or len(rows) < MIN_CELLS <= min(sizes)


def _spaces_are_floor(sample: list[str], kinds: set[str]) -> bool:
    """Whether the spaces in some rows are open cells, as in "111 1 11111", and not separators.

    `kinds` is the set of different strings that splitting the rows at spaces gives.
    """
    if all(len(cell) == 1 for cell in kinds):
        sizes = {len(row.split()) for row in sample}
        gappy = len(sample) == 1 or any("  " in row or not row[:1].strip() for row in sample)
        return gappy and (len(sizes) > 1 or max(sizes) < MIN_CELLS)
    runs = [cell for cell in kinds if len(cell) > 1 and not cell.strip(cell[0])]
    of_one_glyph = len({run[0] for run in runs}) == 1 < len(runs) and len(kinds) - len(runs) < MAX_WORD_CELLS
    return of_one_glyph and max(map(len, runs)) > MIN_CELLS


def _is_word_cell(cell: str) -> bool:
    """Whether a cell is a word, such as True or WALL, rather than a run of glyphs."""
    return bool(re.fullmatch(WORD_CELL, cell)) and len({*cell.lower()}) >= MIN_WORD_LETTERS


def delimited_grid(rows: list[str], separator: str, given: Collection[str]) -> GlyphGrid:
    """The grid of the cells between separators, in which an empty cell has a space as its glyph.

    Short rows are padded if the separator is a tab or some cell is empty. Otherwise uneven rows raise
    PuzzleError. If there are many different numbers, the positive ones share the glyph ANY_NUMBER, and their
    values go in the grid's `numbers`. The glyphs in `given`, to which the user gave roles, stay distinct.
    """
    if grid := _fixed_stride_grid(rows, separator):
        return grid
    split = None if separator == " " else separator
    if separator in ",;":
        rows = _strip_trailing_separators(rows, separator)
    if separator == "\t" or (split and any(_has_empty_cell(row, separator) for row in rows)):
        rows = _pad_short_rows(rows, separator)
        if grid := _single_character_grid(rows, separator):
            return grid
    first = rows[0].split(split)
    check_size(len(rows), len(first))
    varied = len({*map(str.strip, first)}) > MAX_GLYPHS and not given
    return (varied and _integer_grid(rows, separator, len(first))) or _split_grid(rows, split, given)


def _fixed_stride_grid(rows: list[str], separator: str) -> GlyphGrid | None:
    """The grid of rows of single characters at a fixed stride, such as `"#", "."`; None for other rows."""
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
    codes, names = encode_glyphs(gap.join([row[lead:stop] for row in rows]))
    if any(codes[at::stride].strip(char.encode()) for at, char in enumerate(gap, 1)):
        return None
    return (
        None
        if ord(separator) in codes[::stride] and not shape[3]
        else grid_from_codes(width, codes[::stride], names)
    )


def _split_grid(rows: list[str], split: str | None, given: Collection[str]) -> GlyphGrid:
    """The grid of any delimited rows, by `str.split(split)` on each: the general and slowest way.

    The numbers in `given` keep their own glyphs even if the others have to share one. Reports its progress,
    and raises PuzzleError if the rows are uneven.
    """
    index: defaultdict[str, int] = defaultdict(count().__next__)
    ids, sizes = list[int](), []
    for at, row in enumerate(rows):
        if at % BYTE_VALUES == BYTE_VALUES - 1:
            report("Reading", at / len(rows))
        ids.extend(map(index.__getitem__, cells := row.split(split)))
        sizes.append(len(cells))
    return grid_from_indices(common_width(sizes), ids, [normalize_cell(cell) for cell in index], given)


def _strip_trailing_separators(rows: list[str], separator: str) -> list[str]:
    """The rows without trailing whitespace, and without one separator at the end of each.

    The separators stay if only some rows end in one and all rows have equally many, as they then stand before
    an empty last cell.
    """
    rows = list(map(str.rstrip, rows))
    ended = sum(row.endswith(separator) for row in rows)
    if not ended or (ended < len(rows) and len({row.count(separator) for row in rows}) == 1):
        return rows
    return [row.removesuffix(separator) for row in rows]


def common_width(sizes: list[int]) -> int:
    """The number of cells in every row, given each row's count. Raises PuzzleError if they differ."""
    usual = Counter(sizes).most_common(1)[0][0]
    for at, size in enumerate(sizes, 1):
        if size != usual:
            cells = "cell" if size == 1 else "cells"
            raise PuzzleError(f"row {at} has {size} {cells}, the others have {usual}: make them even")
    return usual


def _pad_short_rows(rows: list[str], separator: str) -> list[str]:
    """The rows, with empty cells added to the short ones so that all have as many."""
    counts = [row.count(separator) for row in rows]
    most = max(counts)
    check_size(len(rows), most + 1)
    return [row + separator * (most - marks) for row, marks in zip(rows, counts, strict=True)]


def _single_character_grid(rows: list[str], separator: str) -> GlyphGrid | None:
    """The grid of delimited rows in which every cell is one character or empty; else None.

    The rows must all have the same number of cells. An empty cell becomes a space.
    """
    mark, width = separator.encode(), rows[0].count(separator) + 1
    if any(len(row) >= 2 * width for row in rows):
        return None
    codes, names = encode_glyphs(separator.join(["", *rows, ""]))
    for _ in range(2):
        codes = codes.replace(mark * 2, mark + b" " + mark)
    fits = len(codes) == 2 * width * len(rows) + 1
    return grid_from_codes(width, codes[1::2], names) if fits else None


def _has_empty_cell(row: str, separator: str) -> bool:
    """Whether a row has an empty cell before its last."""
    row = separator + row.strip(" ")
    return separator * 2 in row or (" " in row and f"{separator} {separator}" in row)


def normalize_cell(cell: str) -> str:
    """The glyph that the text of a delimited cell stands for, or a space if the cell is empty.

    Padding and quotes are removed. `1.0` becomes `1`, `1,5` becomes `1.5`, `7*` becomes `7`, and a repeated
    sign such as `##` becomes `#`.
    """
    glyph = strip_quotes(cell.strip()).strip() or " "
    if len(glyph) == 1 or glyph.isdigit():
        return glyph
    if glyph[-1] == "*" and parse_number(glyph[:-1]) is not None:  # a cost on a route that is drawn in
        glyph = glyph[:-1]
    if re.fullmatch(DECIMAL_COMMA, glyph):
        glyph = glyph.replace(",", ".")
    if (value := parse_number(glyph)) is not None:
        return str(int(value)) if value.is_integer() and abs(value) < MAX_EXACT_INTEGER else glyph
    return glyph if glyph.strip(glyph[0]) else glyph[0]


def grid_from_indices(width: int, ids: Sequence[int], glyphs: list[str], given: Collection[str]) -> GlyphGrid:
    """The grid, `width` cells wide, whose cells are `glyphs[i]` for each i in `ids`.

    With more than MAX_GLYPHS different glyphs, each cell's cost goes in the grid's `numbers`, and the numbers
    share the glyph ANY_NUMBER, except for 0, negative ones and those in `given`. Raises PuzzleError if there
    are still too many glyphs.
    """
    places = bytes(ids) if len(glyphs) <= BYTE_VALUES else ids
    numbers = None
    if len(set(glyphs)) > MAX_GLYPHS:
        numbers = look_up_costs(places, [glyph_cost(glyph) for glyph in glyphs])
        kept = {*given, "0"}
        glyphs = [g if g in kept or g[0] == "-" or parse_number(g) is None else ANY_NUMBER for g in glyphs]
    code = {glyph: n for n, glyph in enumerate(dict.fromkeys(glyphs))}
    if len(code) > MAX_GLYPHS:
        raise PuzzleError(TOO_VARIED_MESSAGE)
    table = bytes(code[glyph] for glyph in glyphs)
    if isinstance(places, bytes):
        codes = places.translate(table.ljust(BYTE_VALUES))
    else:
        codes = bytes(map(table.__getitem__, places)) if len(code) > 1 else bytes(len(places))
    return grid_from_codes(width, codes, dict(enumerate(code)))._replace(numbers=numbers)


def _integer_grid(rows: list[str], separator: str, width: int) -> GlyphGrid | None:
    """The grid of rows that each hold `width` whole numbers below 10,000 and nothing else; otherwise None.

    Its glyphs are "0" and ANY_NUMBER, and the values are in its `numbers`. All cells are parsed at once, by
    SWAR arithmetic on one big integer, instead of one `int()` each.
    """
    if separator != " ":
        rows = [row.strip().replace(separator + " ", separator) for row in rows]
    text = separator.join([*rows, ""]).encode()
    shape = text.translate(bytes.maketrans(b"123456789", b"0" * 9))
    if shape.translate(None, b"0" + separator.encode()) or b"00000" in shape:
        return None
    tops = accumulate((len(row) + 1 for row in rows), initial=0)
    if any(shape.count(b"0" + separator.encode(), *span) != width for span in pairwise(tops)):
        return None
    units, hundreds = _two_digit_halves(text)
    zeros = (int.from_bytes(units) | int.from_bytes(hundreds)).to_bytes(len(units))
    grid = grid_from_codes(width, zeros.translate(b"\0".ljust(256, b"\1")), {0: "0", 1: ANY_NUMBER})
    return grid._replace(numbers=_join_halves(units, hundreds) if hundreds.strip(b"\0") else units)


def _two_digit_halves(text: bytes) -> tuple[bytes, bytes]:
    """Parse a text of numbers below 10,000, each followed by a separator, into two byte strings.

    Both have a byte for each number n. The first holds n % 100, and the second n // 100.
    """
    # Each byte of `pairs` holds two nibbles: the character before, and this one. Where a gap follows a
    # digit, the number's last pair stands one byte back and its first pair three. Other bytes are dropped.
    nibbles = [divmod(byte, 16) for byte in range(256)]
    digits = text.translate(
        bytes(low if high == 3 and low < NOT_A_DIGIT else NOT_A_DIGIT for high, low in nibbles)
    )
    single = int.from_bytes(bytes([NOT_A_DIGIT]) + digits)
    pairs, size = single | single >> 4, len(digits) + 1
    ends = bytes(0 if high < NOT_A_DIGIT == low else 255 for high, low in nibbles)
    dropped = int.from_bytes(DROPPED_BYTE + pairs.to_bytes(size)[1:].translate(ends))
    last, first = ((pairs >> back | dropped).to_bytes(size).translate(None, DROPPED_BYTE) for back in (8, 24))
    value = bytes(
        0 if low >= NOT_A_DIGIT else low if high >= NOT_A_DIGIT else 10 * high + low for high, low in nibbles
    )
    long = last.translate(bytes(255 * (high < NOT_A_DIGIT) for high, _ in nibbles))
    hundreds = int.from_bytes(first.translate(value)) & int.from_bytes(long)
    return last.translate(value), hundreds.to_bytes(len(last))


def _join_halves(units: bytes, hundreds: bytes) -> "array[int]":
    """The numbers `units[i] + 100 * hundreds[i]`, as 16-bit integers."""
    total, lanes = 0, bytearray(2 * len(units))
    for half, scale in ((units, 1), (hundreds, 100)):
        lanes[::2] = half
        total += int.from_bytes(lanes, "little") * scale
    return array("H", total.to_bytes(len(lanes), "little"))
