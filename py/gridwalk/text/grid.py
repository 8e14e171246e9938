"""A rectangle of glyphs, stored as one byte for each cell, and the values of glyphs that are numbers.

With bytes, millions of cells are counted and mapped in single calls of `bytes.count` and `bytes.translate`.
"""

import re
from collections import Counter
from collections.abc import Container, Iterator, Sequence
from typing import NamedTuple

from gridwalk.errors import MAX_CELLS, PuzzleError

TOO_VARIED_MESSAGE = (
    "this does not look like a maze: it has many different characters, and no two make walls and floor"
)
SAMPLE_ROWS, SAMPLE_WIDTH = 12, 96  # rows, and characters of each, from which a text's format is guessed
MAX_COUNTED_SINGLY = 200  # bytes that a histogram counts one by one
SAMPLED_CODES = 61  # bytes that a histogram samples from a longer string, to count their values in bulk
MAX_CHARACTERS_PER_SQUARE = 2  # each way, at most, in a drawing

NUMBER = r"[-+]?(?:[0-9]{1,15}(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][-+]?[0-9]{1,2})?"
DECIMAL_COMMA = r"[0-9]+,(?![0-9]{3}$)[0-9]+"  # 1,000 could mean two things
ANY_NUMBER = "numbers"  # the glyph of every number, in a grid that has too many to list
BYTE_VALUES = 256


class GlyphGrid(NamedTuple):
    """A rectangle of glyphs, row after row, each stored as a one-byte code. A glyph is what a cell holds."""

    width: int
    codes: bytes
    code: dict[str, int]  # by glyph
    counts: dict[str, int]  # by glyph, commonest first
    numbers: Sequence[float] | None = None  # each cell's value, where there are too many to have codes

    @property
    def height(self) -> int:
        """The number of rows."""
        return len(self.codes) // self.width

    def row(self, row: int) -> bytes:
        """The codes of one row."""
        return self.codes[row * self.width : (row + 1) * self.width]

    def table(self, glyphs: Container[str], hit: int = 1, miss: int = 0) -> bytes:
        """A table for `bytes.translate` that maps the codes of `glyphs` to `hit`, and the rest to `miss`."""
        table = bytearray([miss]) * 256
        for glyph, code in self.code.items():
            if glyph in glyphs:
                table[code] = hit
        return bytes(table)

    def in_order(self, glyphs: Sequence[str]) -> list[str]:
        """Some glyphs, sorted by where each first occurs."""
        return sorted(glyphs, key=lambda glyph: self.codes.find(self.code[glyph]))

    def cells(self, glyph: str) -> list[tuple[int, int]]:
        """The row and column of each cell that holds a glyph, in reading order."""
        at, code = -1, self.code[glyph]
        return [divmod(at := self.codes.find(code, at + 1), self.width) for _ in range(self.counts[glyph])]


def grid_from_codes(width: int, codes: bytes, names: dict[int, str]) -> GlyphGrid:
    """The grid of some codes, with its glyphs counted.

    `names` gives each code's glyph, by default chr(code).
    """
    found = sorted(_histogram(codes).items(), key=lambda item: (-item[1], item[0]))
    code = {names.get(code, chr(code)): code for code, _ in found}
    return GlyphGrid(
        width, codes, code, {glyph: count for glyph, (_, count) in zip(code, found, strict=True)}
    )


def character_grid(rows: list[str]) -> GlyphGrid:
    """The grid in which each character is a cell. Short rows are padded with spaces."""
    width = max(map(len, rows))
    check_size(len(rows), width, MAX_CHARACTERS_PER_SQUARE**2)
    return grid_from_codes(width, *encode_glyphs(join_padded(rows, width)))


def _histogram(codes: bytes) -> dict[int, int]:
    """How often each byte value occurs, for those that occur at all.

    For speed, the values found in a sample are counted and deleted in bulk, until few bytes are left.
    """
    counts: dict[int, int] = {}
    while len(codes) > MAX_COUNTED_SINGLY:
        likely = bytes(set(codes[:: len(codes) // SAMPLED_CODES]))
        rest = codes.translate(None, likely)
        found = {code: codes.count(code) for code in likely[1:]}
        counts |= found | {likely[0]: len(codes) - len(rest) - sum(found.values())}
        codes = rest
    return counts | Counter(codes)


def encode_glyphs(text: str) -> tuple[bytes, dict[int, str]]:
    """Encode a text with one byte for each character, and give the character of each special code.

    A Latin-1 character has its own value as its code. Any other gets an unused code from 128 up, which the
    dict maps back to it. Raises PuzzleError if the codes run out.
    """
    names: dict[int, str] = {}
    unused = _unused_codes(text)
    while True:
        try:
            return text.encode("latin-1"), names
        except UnicodeEncodeError as error:
            glyph, code = text[error.start], next(unused, None)
        if code is None:
            raise PuzzleError(TOO_VARIED_MESSAGE)
        names[code] = glyph
        text = text.replace(glyph, chr(code))


def _unused_codes(text: str) -> Iterator[int]:
    """The values from 128 to 255 that are the Latin-1 code of no character in a text."""
    used = text.encode("latin-1", "ignore")
    yield from (code for code in range(128, 256) if code not in used)


def join_padded(rows: list[str], width: int) -> str:
    """The rows joined into one string, each padded with spaces to `width`."""
    return "".join(rows if min(map(len, rows)) == width else [row.ljust(width) for row in rows])


def sample_rows(rows: Sequence[str]) -> list[str]:
    """The beginnings of a dozen or so rows, evenly spread from top to bottom."""
    return [row[:SAMPLE_WIDTH] for row in rows[:: len(rows) // SAMPLE_ROWS | 1]]


def check_size(rows: int, cols: int, allowance: int = 1) -> None:
    """Raise PuzzleError if a grid of this size would have more than `allowance` times MAX_CELLS cells."""
    if rows * cols > allowance * MAX_CELLS:
        raise PuzzleError(
            f"this maze is {rows:,} by {cols:,} squares, and the limit is {MAX_CELLS // 10**6} million: "
            "try a part of it"
        )


def parse_number(glyph: str) -> float | None:
    """The value of a glyph that is a number; otherwise None."""
    return float(glyph) if glyph[-1] in ".0123456789" and re.fullmatch(NUMBER, glyph) else None


def glyph_cost(glyph: str) -> float:
    """What it costs to enter a glyph's cell: its number, or 1 if it is negative or no number."""
    value = parse_number(glyph)
    return 1 if value is None or value < 0 else value


def look_up_costs(places: Sequence[int], costs: list[float]) -> Sequence[float]:
    """The cost of each cell: `costs[i]` for each index i in `places`.

    The result is bytes if `places` is bytes and every cost is a whole number below 256. Otherwise it is a
    list.
    """
    costs = [int(cost) if cost % 1 == 0 else cost for cost in costs]
    if isinstance(places, bytes) and all(isinstance(cost, int) and cost < BYTE_VALUES for cost in costs):
        return places.translate(bytes(map(int, costs)).ljust(BYTE_VALUES))
    return list(map(costs.__getitem__, places))
