"""The connected regions of large shapes, found run by run. Shapes must keep off the left and right edges."""

import re
from collections.abc import Iterable
from heapq import nlargest
from math import dist
from typing import NamedTuple

from gridwalk.bitgrid import BitGrid, packed
from gridwalk.errors import PuzzleError
from gridwalk.image.model import Box, Pixel, Plane, Point, centre_of
from gridwalk.image.planes import bounds

RUN = re.compile(b"\1\1*")  # with a literal first, the gaps are skipped quickly
MAX_RUNS = 3_000_000
SHORTLIST = 4  # so many times as many regions are measured as are wanted


class Region(NamedTuple):
    """Connected squares, as runs along rows: the index of the first square and of the one after the last."""

    runs: list[tuple[int, int]]
    area: int
    box: Box

    def count_in(self, squares: bytes) -> int:
        """How many of its squares are 1 in a whole grid's."""
        return sum([squares.count(1, start, stop) for start, stop in self.runs]) if squares else 0


class Raster(BitGrid):
    """A grid with a blank margin, whose shapes can be taken apart into regions."""

    def plane(self, shape: int) -> Plane:
        """1 in a shape, and 0 outside it."""
        return Plane(self.width, self.height, self.unpacked(shape))

    def summed(self, shapes: Iterable[int]) -> Plane:
        """For each square, how many shapes hold it. There may be up to 255."""
        total = sum(int.from_bytes(self.unpacked(shape)) for shape in shapes)
        return Plane(self.width, self.height, total.to_bytes(self.width * self.height))

    def beyond(self, shape: int) -> int:
        """The squares that can be reached from the grid's margin without crossing a shape."""
        return self.shape_of(self.regions(self.full ^ shape)[:1])

    def shape_of(self, regions: list[Region]) -> int:
        return packed(self.mask_of(regions).data) if regions else 0

    def mask_of(self, regions: list[Region]) -> Plane:
        """1 in some regions, and 0 outside them."""
        squares = bytearray(self.width * self.height)
        for region in regions:
            for start, stop in region.runs:
                squares[start:stop] = b"\1" * (stop - start)
        return Plane(self.width, self.height, bytes(squares))

    def numbered(self, regions: list[Region]) -> Plane:
        """For each square, the number of its region, from 1 to 255; or 0 if it is in none."""
        squares = bytearray(self.width * self.height)
        for number, region in enumerate(regions, 1):
            paint = bytes([number])
            for start, stop in region.runs:
                squares[start:stop] = paint * (stop - start)
        return Plane(self.width, self.height, bytes(squares))

    def part_of(self, shape: int, regions: list[Region], kept: list[Region]) -> int:
        """The shape of some of a shape's regions. Quick when they are the bulk of it."""
        ids = set(map(id, kept))
        return shape ^ self.shape_of([region for region in regions if id(region) not in ids])

    def filled(self, box: Box) -> int:
        """The shape of the part of a box that lies on the grid."""
        top, left, bottom, right = box.within(Box(0, 0, self.height, self.width))
        runs = [(row * self.width + left, row * self.width + right) for row in range(top, bottom)]
        return self.shape_of([Region(runs, 0, box)]) if left < right else 0

    def box_of(self, shape: int) -> Box:
        """The smallest box that holds a shape, which must not be empty."""
        return bounds(self.plane(shape), Box(0, 0, self.height, self.width))

    def outline(self, shape: int) -> int:
        """How many squares lie just outside a shape."""
        return (self.grown(shape, 1) ^ shape).bit_count()

    def lengths(self, shape: int, regions: list[Region]) -> list[int]:
        """How long the lines of some of a shape's regions are: half of their outlines."""
        tops = self.unpacked(shape & ~(shape << self.width))
        return [len(region.runs) + region.count_in(tops) for region in regions]

    def longest(self, shape: int, regions: list[Region], count: int) -> list[tuple[int, Region]]:
        """Those of a shape's regions that have the most line in them, each after its length."""
        large = nlargest(SHORTLIST * count, regions, key=lambda region: len(region.runs) + region.box.width)
        return nlargest(count, zip(self.lengths(shape, large), large, strict=True), key=lambda pair: pair[0])

    def cells(self, region: Region) -> list[Pixel]:
        return [divmod(at, self.width) for start, stop in region.runs for at in range(start, stop)]

    def middle(self, region: Region) -> Pixel:
        """The square of a region that is nearest to the middle of its box."""
        centre = region.box.centre
        return min(self.cells(region), key=lambda cell: dist(centre_of(cell), centre))

    def centroid(self, region: Region) -> Point:
        """The mean place of a region's squares."""
        rows = sum((stop - start) * (start // self.width) for start, stop in region.runs)
        cols = sum((stop - start) * (start % self.width + (stop - start) / 2) for start, stop in region.runs)
        return rows / region.area, cols / region.area

    def regions(self, shape: int, corners: bool = False) -> list[Region]:
        """The parts of a shape in reading order, joined along sides or also at `corners`."""
        return regions_in(self.plane(shape & self.full), corners)


def regions_in(mask: Plane, corners: bool = True) -> list[Region]:
    """The parts of a plane of 0 and 1, in reading order. Its last column is left out, so no run wraps."""
    width, height, data = mask
    squares = bytearray(data)
    squares[width - 1 :: width] = bytes(height)
    if len(squares) > 2 * MAX_RUNS and squares.count(b"\0\1") > MAX_RUNS:
        raise PuzzleError("The picture has too much fine detail. Crop it to the puzzle.")
    runs = list(map(re.Match.span, RUN.finditer(squares)))
    groups: dict[int, list[tuple[int, int]]] = {}
    for root, run in zip(
        roots([a for a, _ in runs], [b for _, b in runs], width, corners), runs, strict=True
    ):
        groups.setdefault(root, []).append(run)
    return [region_of(each, width) for each in groups.values()]


def region_of(runs: list[tuple[int, int]], width: int) -> Region:
    left, right, area = width, 0, 0
    for start, stop in runs:
        area += stop - start
        if start % width < left:
            left = start % width
        if stop % width > right:
            right = stop % width
    return Region(runs, area, Box(runs[0][0] // width, left, runs[-1][0] // width + 1, right))


def roots(starts: list[int], stops: list[int], width: int, corners: bool) -> list[int]:
    """For each run, the number of the first run that it is connected to."""
    # Union-find. No parent is later than its child; runs before `first` end too soon to touch this one.
    parent = list(range(len(starts)))
    first, near, far = 0, width + corners, width - corners
    for run, start in enumerate(starts):
        while stops[first] <= start - near:
            first += 1
        root, above, limit = run, first, stops[run] - far
        while starts[above] < limit:
            other = above
            while parent[other] != other:
                parent[other] = other = parent[parent[other]]
            if other < root:
                parent[root] = other
                root = other
            else:
                parent[other] = root
            above += 1
    for run, earlier in enumerate(parent):
        parent[run] = parent[earlier]
    return parent
