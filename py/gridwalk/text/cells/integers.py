"""Large grids of costs from 0 to 9999, read with big integers instead of a split for each cell."""

from array import array
from itertools import accumulate, pairwise

from gridwalk.text.cells.grid import Grid, grid_of
from gridwalk.text.cells.numbers import ANY_NUMBER

GAP = 10  # the nibble of anything that is no digit
DROP = b"\xff"


def integer_grid(rows: list[str], separator: str, width: int) -> Grid | None:
    """The grid of rows that each hold `width` short whole numbers and nothing else; otherwise None."""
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
    grid = grid_of(width, zeros.translate(b"\0".ljust(256, b"\1")), {0: "0", 1: ANY_NUMBER})
    return grid._replace(numbers=_joined(units, hundreds) if hundreds.strip(b"\0") else units)


def _two_digit_halves(text: bytes) -> tuple[bytes, bytes]:
    """For each number, the value of its last two digits, and of the two before them."""
    # Each byte of `pairs` holds two nibbles: the character before, and this one. Where a gap follows a
    # digit, the number's last pair stands one byte back and its first pair three. Other bytes are dropped.
    nibbles = [divmod(byte, 16) for byte in range(256)]
    digits = text.translate(bytes(low if high == 3 and low < GAP else GAP for high, low in nibbles))
    single = int.from_bytes(bytes([GAP]) + digits)
    pairs, size = single | single >> 4, len(digits) + 1
    ends = bytes(0 if high < GAP == low else 255 for high, low in nibbles)
    dropped = int.from_bytes(DROP + pairs.to_bytes(size)[1:].translate(ends))
    last, first = ((pairs >> back | dropped).to_bytes(size).translate(None, DROP) for back in (8, 24))
    value = bytes(0 if low >= GAP else low if high >= GAP else 10 * high + low for high, low in nibbles)
    long = last.translate(bytes(255 * (high < GAP) for high, _ in nibbles))
    hundreds = int.from_bytes(first.translate(value)) & int.from_bytes(long)
    return last.translate(value), hundreds.to_bytes(len(last))


def _joined(units: bytes, hundreds: bytes) -> "array[int]":
    """The numbers that have these halves."""
    total, lanes = 0, bytearray(2 * len(units))
    for half, scale in ((units, 1), (hundreds, 100)):
        lanes[::2] = half
        total += int.from_bytes(lanes, "little") * scale
    return array("H", total.to_bytes(len(lanes), "little"))
