"""Bitboards: sets of a grid's squares, each held in one big integer, so one operation works on all at once.

Bit `row * width + col` stands for a square: `<< 1` moves a bitboard east, and `<< width` south. This module
converts between bitboards and a byte for each square, and has flood fill, connected components, and binary
dilation and erosion.
"""

from collections.abc import Callable, Iterator
from functools import cached_property

TO_DIGITS = b"01".ljust(256)  # for `bytes.translate`: from the bytes 0 and 1 to the characters
FROM_DIGITS = bytes(ord("1")).ljust(256, b"\1")  # for `bytes.translate`: from the characters to 0 and 1
FILLED = 2  # what `scanline_flood_fill` writes
RUNS_PER_PROGRESS = 100_000


def packed(squares: bytes | bytearray) -> int:
    """The bitboard of the squares whose byte is 1. Every other byte must be 0."""
    return sum(int.from_bytes(squares[bit::8], "little") << bit for bit in range(8))


def repeated(pattern: int, bits: int, times: int) -> int:
    """The integer made of `times` copies, end to end, of a pattern that is `bits` bits long."""
    total = bits * times
    while bits < total:
        pattern |= pattern << bits
        bits *= 2
    return pattern & (1 << total) - 1


def interleaved(boards: list[int], squares: int) -> bytes:
    """Eight bitboards of `squares` bits as a byte for each square, whose bit k comes from `boards[k]`."""
    size = -(-squares // 8)
    boards = boards.copy()
    # Transpose each 8x8 block of bits by swapping ever smaller quarters: board k ends up with square 8n + k.
    for span, pattern in (4, 0x0F), (2, 0x33), (1, 0x55):
        mask = repeated(pattern, 8, size)
        for low in range(8):
            if not low & span:
                swap = (boards[low] >> span ^ boards[low + span]) & mask
                boards[low] ^= swap << span
                boards[low + span] ^= swap
    result = bytearray(8 * size)
    for first, board in enumerate(boards):
        result[first::8] = board.to_bytes(size, "little")
    del result[squares:]
    return bytes(result)


class BitGrid:
    """A grid's width and height, with the operations on its bitboards that depend on them."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height

    @cached_property
    def full(self) -> int:
        """The bitboard of every square."""
        return (1 << self.width * self.height) - 1

    @cached_property
    def but_last_column(self) -> int:
        """The bitboard of every square that is not in the last column."""
        return repeated((1 << self.width - 1) - 1, self.width, self.height)

    @cached_property
    def rim(self) -> int:
        """The bitboard of the first and last rows and columns."""
        inner = self.but_last_column & self.but_last_column << 1
        return self.full ^ (inner << self.width & inner >> self.width)

    def unpacked(self, board: int) -> bytes:
        """A bitboard as a byte for each square, 1 or 0: the inverse of `packed`."""
        return format(board, f"0{self.width * self.height}b").encode()[::-1].translate(FROM_DIGITS)

    def beside(self, board: int) -> int:
        """The bitboard of the squares that share a side with any square of `board`."""
        across = (board & self.but_last_column) << 1 | board >> 1 & self.but_last_column
        return (across | board << self.width | board >> self.width) & self.full

    def flood_fill(self, seeds: int, within: int) -> int:
        """The squares of `within` that are 4-connected, inside it, to any of the `seeds`.

        Each round works on the whole grid, so this suits small grids and open ground. For a large grid
        that may wind, use `scanline_flood_fill`.
        """
        width, joined = self.width, within & within >> 1 & self.but_last_column  # to the next square east
        before, filled = 0, seeds & within
        while filled != before:
            before = filled
            filled |= joined + (filled & joined) ^ joined  # the carry runs east as far as the row allows
            filled |= filled << width & within
            filled |= filled << width & within
            filled |= filled >> 1 & joined
            filled |= filled >> 1 & joined
            filled |= filled >> width & within
            filled |= filled >> width & within
        return filled

    def components(self, board: int) -> Iterator[int]:
        """The 4-connected components of a bitboard, in reading order. Each costs a flood fill."""
        while board:
            yield (component := self.flood_fill(board & -board, board))
            board ^= component

    def largest_component(self, board: int) -> int:
        """The 4-connected component with the most squares (the first, if several tie), or 0 if none."""
        largest, rest = board & -board, board & self.beside(board)  # lone squares need no flood fill
        for component in self.components(rest):
            largest, rest = max(largest, component, key=int.bit_count), rest ^ component
            if rest.bit_count() <= largest.bit_count():
                break
        return largest

    # Binary morphology. Bitboards must keep a margin: at the left or right edge they would wrap round.

    def dilate(self, board: int, radius: int) -> int:
        """Dilate a bitboard by `radius` squares, with an octagon as the structuring element."""
        for step in range(radius):
            board = self._dilate_once(board, corners=not step % 2)
        return board & self.full

    def erode(self, board: int, radius: int) -> int:
        """Erode a bitboard by `radius` squares, with an octagon as the structuring element."""
        return self.full ^ self.dilate(self.full ^ board, radius)

    def dilate_within(self, board: int, within: int, steps: int) -> int:
        """Geodesic dilation: the squares up to `steps` horizontal or vertical moves away, inside `within`."""
        for _ in range(steps):
            board = self._dilate_once(board, corners=False) & within
        return board

    def erosions(self, board: int) -> Iterator[int]:
        """Yield a bitboard, then its erosions by 1, 2, 3... squares, for as long as any square is left.

        Nothing is yielded for an empty bitboard, or for a full one, which would never shrink.
        """
        outside, corners = self.full ^ board, True
        while board and outside:
            yield board
            outside, corners = self._dilate_once(outside, corners), not corners
            board &= ~outside

    def _dilate_once(self, board: int, corners: bool) -> int:
        """A bitboard with each square's four neighbours added, or all eight if `corners`."""
        wide = board | board << 1 | board >> 1
        tall = wide if corners else board
        return wide | tall << self.width | tall >> self.width


def scanline_flood_fill(
    squares: bytes, width: int, seeds: list[int], corners: bool, progress: Callable[[float], object]
) -> bytes:
    """Flood fill a grid of bytes, `width` wide, from the squares whose indices are in `seeds`.

    `squares` has 1 for each open square and 0 for the rest. The result has 1 for just the open squares that
    are connected to a seed. Squares connect along sides, and also diagonally if `corners`. Now and then,
    `progress` is called with the share of the grid that is filled.

    This is kept beside `BitGrid.flood_fill`, whose time grows with the length of the longest path times the
    area: in a maze of a million squares that takes six times as long.
    """
    margin = bytes(width + 2)  # with a 0 after each row, it keeps the fill inside the grid
    rows = [squares[first : first + width] for first in range(0, len(squares), width)]
    grid, pitch = bytearray().join([margin, b"\0".join(rows), margin]), width + 1
    del rows
    stack = [len(margin) + seed + seed // width for seed in seeds]
    runs = extra_squares = 0
    while stack:
        if grid[seed := stack.pop()] != 1:
            continue
        if not (runs := runs + 1) % RUNS_PER_PROGRESS:
            progress((runs + extra_squares) / len(grid))
        if not (corners or grid[seed - 1] or grid[seed + 1]):  # a run of one square, as half of a maze's are
            grid[seed] = FILLED
            stack += seed - pitch, seed + pitch
            continue
        first, stop = grid.rfind(0, 0, seed) + 1, grid.find(0, seed)
        grid[first:stop] = b"\2" * (stop - first)
        extra_squares += stop - first - 1
        for side in -pitch, pitch:
            beside, end = first + side - corners, stop + side + corners
            while (beside := grid.find(1, beside, end)) >= 0:
                stack.append(beside)
                beside = grid.find(0, beside)
    del grid[-len(margin) :], grid[: len(margin)], grid[width::pitch]
    return bytes(grid.translate(b"\0\0\1".ljust(256)))
