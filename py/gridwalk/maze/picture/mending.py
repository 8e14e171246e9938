"""The user's corrections to the reading of a picture."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import ceil, dist, floor, sqrt
from typing import NamedTuple

from gridwalk.image.model import GreyImage, GridFrame, Point

THINNEST = 0.71  # pixels: the radius of a brush that paints some pixel wherever it stands
DABS_TO_A_RADIUS = 3


class Stroke(NamedTuple):
    """A round brush drawn through some points, painting wall or floor."""

    wall: bool
    radius: float
    points: Sequence[Point]


class Mending(NamedTuple):
    """Corrections to a reading, in the picture's pixels."""

    invert: bool = False  # swap the automatic choice of which tone is wall
    threshold: int | None = None  # 0 to 100; 50 is automatic, and higher reads more as wall
    crop: tuple[int, int, int, int] | None = None  # top, left, bottom, right; the last two are excluded
    strokes: Sequence[Stroke] = ()
    ends: Sequence[Point] = ()  # those that the user set: they tell which maze is meant, and what is floor


def upon(frame: GridFrame, strokes: Sequence[Stroke]) -> list[Stroke]:
    """Strokes on a picture, in the squares of a grid that lies on it."""
    return [
        Stroke(wall, radius / frame.scale, list(map(frame.to_grid, points)))
        for wall, radius, points in strokes
    ]


def painted(mask: GreyImage, strokes: Sequence[Stroke]) -> GreyImage:
    """A mask with some strokes, which are given in its own pixels."""
    if not strokes:
        return mask
    pixels = bytearray(mask.data)
    for stroke in strokes:
        radius = max(stroke.radius, THINNEST)
        for point in dabs(stroke.points, radius / DABS_TO_A_RADIUS):
            dab(pixels, mask, point, radius, bytes([stroke.wall]))
    return mask._replace(data=bytes(pixels))


def opened(grid: GreyImage, frame: GridFrame, strokes: Sequence[Stroke], margin: float) -> bytes:
    """1 for each square of a grid that lies within `margin` squares of where the user erased."""
    erased = [
        Stroke(True, radius + margin, points) for wall, radius, points in upon(frame, strokes) if not wall
    ]
    return painted(grid._replace(data=bytes(len(grid.data))), erased).data if erased else b""


def dabs(points: Sequence[Point], spacing: float) -> Iterator[Point]:
    """Points along a stroke, no further apart than `spacing`."""
    yield from points[:1]
    for a, b in pairwise(points):
        count = ceil(dist(a, b) / spacing)
        for n in range(1, count + 1):
            yield a[0] + (b[0] - a[0]) * n / count, a[1] + (b[1] - a[1]) * n / count


def dab(pixels: bytearray, mask: GreyImage, centre: Point, radius: float, paint: bytes) -> None:
    """Paint the pixels whose middles lie in a disc."""
    y, x = centre[0] - 0.5, centre[1] - 0.5
    for row in range(max(ceil(y - radius), 0), min(floor(y + radius) + 1, mask.height)):
        reach = sqrt(max(radius**2 - (row - y) ** 2, 0))
        left, right = max(ceil(x - reach), 0), min(floor(x + reach) + 1, mask.width)
        if left < right:
            pixels[row * mask.width + left : row * mask.width + right] = paint * (right - left)
