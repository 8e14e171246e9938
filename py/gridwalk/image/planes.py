"""Arithmetic on whole planes of pixels.

A stretch of a plane is held as one big integer with a pixel in each byte, or lane. Tones run from 0 to 127,
so the top bit of a lane is free to catch a carry or a borrow, and lanes never disturb each other.
"""

from collections.abc import Callable
from functools import cache, reduce
from math import dist, log
from operator import or_

from gridwalk.image.model import Box, Pixel, Plane, Point, centre_of

WHITE = 127
LANES = 1 << 14  # few enough to stay in the processor's cache


@cache
def every(value: int) -> int:
    """The same value in every lane."""
    return int.from_bytes(bytes([value]) * LANES, "little")


def lanewise(formula: Callable[..., int], *planes: bytes | memoryview) -> bytes:
    """A formula on lanes, applied along planes. The first sets the length; shorter ones go on as zeros."""
    size, parts = len(planes[0]), []
    for at in range(0, size, LANES):
        lanes = [int.from_bytes(plane[at : at + LANES], "little") for plane in planes]
        parts.append(formula(*lanes).to_bytes(LANES, "little")[: size - at])
    return b"".join(parts)


def halved(a: int) -> int:
    return a >> 1 & every(WHITE)


def excess(a: int, b: int, tops: int = every(128)) -> int:
    """In each lane, a - b, or 0 where b is the greater. `tops` has the top bit of every lane."""
    difference = (a | tops) - b
    kept = difference & tops
    return difference & (kept - (kept >> 7))


def least(a: int, b: int) -> int:
    return a - excess(a, b)


def most(a: int, b: int) -> int:
    return b + excess(a, b)


def at_least(a: int, b: int) -> int:
    """1 in each lane where a >= b, and 0 in the others."""
    return ((a | every(128)) - b) >> 7 & every(1)


def negative(plane: Plane) -> Plane:
    """Dark and light swapped. The curve keeps light lines as distinct in a shadow as dark lines are."""
    curve = bytes(round(WHITE * (1 - log(1 + tone / 40, 1 + WHITE / 40))) for tone in range(WHITE + 1))
    return plane._replace(data=plane.data.translate(curve * 2))


def blurred(plane: Plane) -> Plane:
    """Each tone averaged with its four neighbours, which quietens noise."""
    width, height, data = plane
    for step in (1, width):
        framed = memoryview(data[:step] + data + data[-step:])
        data = lanewise(lambda a, b, c: halved(a + halved(b + c)), data, framed, framed[2 * step :])
    return Plane(width, height, data)


def rows_of(plane: Plane, box: Box, step: int = 1) -> list[bytes]:
    """The rows of a box, taking every `step`th row and column."""
    (width, _, data), length = plane, box.right - box.left
    starts = range(box.top * width + box.left, box.bottom * width + box.left, step * width or 1)
    return [data[start : start + length : step] for start in starts]


def whole(plane: Plane) -> Box:
    return Box(0, 0, plane.height, plane.width)


def thinned(plane: Plane, step: int) -> Plane:
    """Every `step`th pixel of every `step`th row."""
    if step == 1:
        return plane
    data = b"".join(rows_of(plane, whole(plane), step))
    return Plane(-(-plane.width // step), -(-plane.height // step), data)


def averaged(plane: Plane, scale: int) -> Plane:
    """A plane scaled down: each tone is the mean of a square. Spare rows and columns are left out."""
    if scale == 1:
        return plane
    width, height = plane.width // scale, plane.height // scale
    rows = rows_of(plane, Box(0, 0, height * scale, width * scale))
    bands = mean_of([b"".join(rows[first::scale]) for first in range(scale)])
    return Plane(width, height, mean_of([bands[first::scale] for first in range(scale)]))


def mean_of(planes: list[bytes]) -> bytes:
    """The mean of each pixel's tones. It is summed in half tones, which is all that a lane has room for."""
    shares = bytes(2 * tone // len(planes) for tone in range(WHITE + 1)) * 2
    return lanewise(lambda *lanes: halved(sum(lanes)), *[plane.translate(shares) for plane in planes])


def enlarged(mask: Plane, scale: int) -> Plane:
    """Each pixel of a mask as a square of pixels."""
    rows = (
        row.replace(b"\0", bytes(scale)).replace(b"\1", b"\1" * scale) for row in rows_of(mask, whole(mask))
    )
    return Plane(mask.width * scale, mask.height * scale, b"".join([row * scale for row in rows]))


def padded(plane: Plane, margin: int, tone: int) -> Plane:
    """A plane with a margin of one tone."""
    side, width = bytes([tone]) * margin, plane.width + 2 * margin
    rows = [side + row + side for row in rows_of(plane, whole(plane))]
    return Plane(width, plane.height + 2 * margin, b"".join([side * width, *rows, side * width]))


def pasted(pixels: bytearray, width: int, box: Box, patch: bytes) -> None:
    """Add the 1s of a patch to a box of a mask's pixels."""
    at, length = box.top * width + box.left, box.width
    for row in range(box.height):
        line, stop = patch[row * length : (row + 1) * length], at + length
        if pixels.find(1, at, stop) >= 0:
            line = (int.from_bytes(pixels[at:stop]) | int.from_bytes(line)).to_bytes(length)
        pixels[at:stop] = line
        at += width


def without(mask: Plane, other: Plane) -> Plane:
    return mask._replace(data=lanewise(lambda a, b: a & ~b, mask.data, other.data))


def darker_than(grey: Plane, limit: float) -> Plane:
    """1 for each pixel that is darker than a tone, and 0 for the rest."""
    return grey._replace(data=grey.data.translate(bytes(tone < limit for tone in range(256))))


def cut_to(mask: Plane, box: Box) -> Plane:
    """A mask with all but a box wiped."""
    kept = bytes(mask.width - box.width).join(rows_of(mask, box))
    return mask._replace(data=(bytes(box.top * mask.width + box.left) + kept).ljust(len(mask.data), b"\0"))


def pooled(mask: Plane, scale: int, margin: int) -> Plane:
    """A plane of 0 and 1, scaled down and given a blank margin. A single 1 makes its square 1."""
    if scale > 1:
        width, height = -(-mask.width // scale), -(-mask.height // scale)
        rows = [row.ljust(width * scale, b"\0") for row in rows_of(mask, whole(mask))]
        bands = lanewise(any_of, *[b"".join(rows[first::scale]) for first in range(scale)])
        mask = Plane(width, height, lanewise(any_of, *[bands[first::scale] for first in range(scale)]))
    return padded(mask, margin, 0)


def any_of(*lanes: int) -> int:
    return reduce(or_, lanes)


def sample(data: bytes, count: int = 20_000) -> bytes:
    """About `count` bytes from all over a plane. The stride is prime, so it seldom keeps step with a grid."""
    stride = max(1, len(data) // count)
    while any(stride % factor == 0 for factor in range(2, stride)):
        stride += 1
    return data[::stride]


def bounds(mask: Plane, box: Box) -> Box:
    """The smallest box that holds all the 1s of a box. There must be some."""
    rows = [(at, row) for at, row in enumerate(rows_of(mask, box), box.top) if 1 in row]
    left, right = min(row.find(1) for _, row in rows), max(row.rfind(1) for _, row in rows)
    return Box(rows[0][0], box.left + left, rows[-1][0] + 1, box.left + right + 1)


def swapped(mask: Plane) -> Plane:
    """A mask with 0 and 1 exchanged."""
    return mask._replace(data=mask.data.translate(b"\1".ljust(256, b"\0")))


def cropped(plane: Plane, box: Box) -> Plane:
    if box == whole(plane):
        return plane
    return Plane(box.width, box.height, b"".join(rows_of(plane, box)))


def inverted(plane: Plane) -> Plane:
    """Each tone as far from black as it was from white."""
    return plane._replace(data=plane.data.translate(bytes(range(WHITE, -1, -1)) * 2))


def transposed(plane: Plane) -> Plane:
    width, height, data = plane
    return Plane(height, width, b"".join([data[col::width] for col in range(width)]))


def sheared(plane: Plane, slope: float, level: float) -> Plane:
    """Each row moved left by `slope` times its distance below a level. Its end pixel fills the gap."""
    rows, width = [], plane.width
    for at, row in enumerate(rows_of(plane, whole(plane))):
        by = round(slope * (at - level))
        rows.append((row + row[-1:] * by)[-width:] if by > 0 else (row[:1] * -by + row)[:width])
    return plane._replace(data=b"".join(rows))


def rim_of(mask: Plane) -> bytes:
    """The outermost pixels, clockwise."""
    width, _, data = mask
    return data[:width] + data[width - 1 :: width] + data[-width:][::-1] + data[::width][::-1]


def nearest(plane: Plane, point: Point, reach: int) -> Pixel | None:
    """The nearest square that is not 0, within `reach` rows and columns of a point."""
    row, col, width = int(point[0] // 1), int(point[1] // 1), plane.width
    left, right = max(col - reach, 0), min(col + reach + 1, width)
    split, found = min(max(col, left), right) - left, []
    for at in range(max(row - reach, 0), min(row + reach + 1, plane.height) if left < right else 0):
        line = plane.data[at * width + left : at * width + right]
        if before := line[:split].rstrip(b"\0"):
            found.append((at, left + len(before) - 1))
        if after := line[split:].lstrip(b"\0"):
            found.append((at, right - len(after)))
    return min(found, key=lambda cell: dist(centre_of(cell), point), default=None)


def nearest_anywhere(plane: Plane, point: Point) -> Pixel | None:
    """The nearest square that is not 0, if there is one. The search widens, so a close one is soon found."""
    reach = 2
    while not (cell := nearest(plane, point, reach)) and reach < max(plane.width, plane.height):
        reach *= 4
    return cell and (nearest(plane, point, int(dist(cell, point)) + 2) or cell)


def cover(mask: Plane, box: Box) -> float:
    """The share of a box that is 1."""
    box = box.within(whole(mask))
    return sum(row.count(1) for row in rows_of(mask, box)) / (box.width * box.height)
