"""Byte-lane arithmetic: many pixels at once in one big integer, also known as SWAR (SIMD within a register).

Each pixel is one byte of the integer, a lane. Intensities run from 0 to 127, so the top bit of a lane is free
to catch a carry or a borrow, and lanes never disturb each other. This is why no reader loops over pixels.
"""

from collections.abc import Callable
from functools import reduce
from operator import or_

WHITE = 127  # the greatest intensity
CHUNK_PIXELS = 1 << 14  # few enough to stay in the processor's cache


class ByteLanes:
    """Pixel-by-pixel operations on big integers that hold `count` pixels, one in each byte."""

    def __init__(self, count: int, spare: int = 0) -> None:
        """Prepare the bit masks for integers of `count` pixels.

        `subtract` and `maximum` also work on `spare` further bytes, for operands that were shifted left.
        """
        self._ones = int.from_bytes(b"\1" * count, "little")
        self._top_bits = int.from_bytes(b"\x80" * (count + spare))
        self.whites = self.fill(WHITE)

    def fill(self, value: int) -> int:
        """The integer that has `value` in every lane."""
        return self._ones * value

    def invert(self, a: int) -> int:
        """WHITE - a, in each lane."""
        return a ^ self.whites

    def halve(self, a: int) -> int:
        """a // 2, in each lane. A lane may hold up to 255, such as the sum of two intensities."""
        return a >> 1 & self.whites

    def subtract(self, a: int, b: int) -> int:
        """Saturating subtraction: max(a - b, 0), in each lane."""
        difference = (a | self._top_bits) - b
        kept = difference & self._top_bits
        return difference & (kept - (kept >> 7))

    def minimum(self, a: int, *others: int) -> int:
        """The least of the operands, in each lane."""
        for b in others:
            a -= self.subtract(a, b)
        return a

    def maximum(self, a: int, *others: int) -> int:
        """The greatest of the operands, in each lane."""
        for b in others:
            a += self.subtract(b, a)
        return a

    def at_least(self, a: int, b: int) -> int:
        """1 in each lane where a >= b, and 0 in the others."""
        return ((a | self._top_bits) - b) >> 7 & self._ones


CHUNK = ByteLanes(CHUNK_PIXELS)  # the operations for a formula that is given to `map_lanes`


def map_lanes(formula: Callable[..., int], *images: bytes | memoryview) -> bytes:
    """Apply a pixel-by-pixel formula to images, CHUNK_PIXELS at a time, and return the resulting pixels.

    The formula gets one big integer from each image. The first image sets the length, and shorter ones are
    padded with zeros.
    """
    size, parts = len(images[0]), []
    for at in range(0, size, CHUNK_PIXELS):
        lanes = [int.from_bytes(image[at : at + CHUNK_PIXELS], "little") for image in images]
        parts.append(formula(*lanes).to_bytes(CHUNK_PIXELS, "little")[: size - at])
    return b"".join(parts)


def bitwise_or(*lanes: int) -> int:
    """The bitwise OR of all the operands: for masks, their union."""
    return reduce(or_, lanes)
