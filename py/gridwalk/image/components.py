"""Connected-component labelling of masks and bitboards, by union-find over horizontal runs.

A run is a stretch of 1s in one row. The time follows the number of runs, however much a shape winds. This is
kept beside BitGrid's flood fill, which takes about five times as long on the floors of real mazes.

A mask's rows lie end to end in one string of bytes, so a run that reached the right edge would carry on into
the next row. To prevent that, the last column is treated as blank, and whatever lies in it is lost. A mask
therefore needs a blank margin if its shapes are to be found whole.
"""

import re
from collections import defaultdict
from collections.abc import Iterable
from heapq import nlargest
from itertools import accumulate
from math import dist
from typing import NamedTuple

from gridwalk.bitgrid import BitGrid, packed
from gridwalk.errors import PuzzleError
from gridwalk.image.model import Box, GreyImage, Pixel, Point, pixel_centre
from gridwalk.image.operations import mask_bounds

RUN = re.compile(b"(\1\1*)")  # with a literal first, the gaps are skipped quickly
MAX_RUNS = 3_000_000  # a mask with more is refused, to bound time and memory
SHORTLIST_FACTOR = 4  # this many times as many components are measured as are wanted


class Component(NamedTuple):
    """A connected component of a mask: its horizontal runs, its count of squares and its bounding box.

    A run is a stretch of one row, as (start, stop) indices into the mask's bytes; `stop` is excluded.
    """

    runs: list[tuple[int, int]]
    area: int
    box: Box

    def count_overlap(self, squares: bytes) -> int:
        """How many of the component's squares are 1 in a whole grid's mask; 0 if `squares` is empty."""
        return sum([squares.count(1, start, stop) for start, stop in self.runs]) if squares else 0


class ComponentGrid(BitGrid):
    """A bitboard grid with a blank margin, whose shapes can be split into connected components.

    A shape is a bitboard: an integer with one bit for each square.
    """

    def to_mask(self, shape: int) -> GreyImage:
        """Convert a bitboard to an image of this grid's size, with 1 on its squares and 0 elsewhere."""
        return GreyImage(self.width, self.height, self.unpacked(shape))

    def count_layers(self, shapes: Iterable[int]) -> GreyImage:
        """The image that holds, for each square, how many of up to 255 bitboards contain it."""
        total = sum(int.from_bytes(self.unpacked(shape)) for shape in shapes)
        return GreyImage(self.width, self.height, total.to_bytes(self.width * self.height))

    def outside_of(self, shape: int) -> int:
        """The bitboard of the squares that can be reached from the margin without crossing `shape`."""
        return self.shape_of(self.label(self.full ^ shape)[:1])

    def shape_of(self, components: list[Component]) -> int:
        """The bitboard of all the squares of some components."""
        return packed(self.components_mask(components).data) if components else 0

    def components_mask(self, components: list[Component]) -> GreyImage:
        """An image of this grid's size, with 1 on the squares of some components and 0 elsewhere."""
        return self._paint((1, component) for component in components)

    def label_image(self, components: list[Component]) -> GreyImage:
        """The label image of up to 255 components: each square holds its component's number, from 1, or 0."""
        return self._paint(enumerate(components, 1))

    def _paint(self, numbered: Iterable[tuple[int, Component]]) -> GreyImage:
        """The image in which each component's squares hold the number that is paired with it."""
        squares = bytearray(self.width * self.height)
        for number, component in numbered:
            paint = bytes([number])
            for start, stop in component.runs:
                squares[start:stop] = paint * (stop - start)
        return GreyImage(self.width, self.height, bytes(squares))

    def keep_components(self, shape: int, components: list[Component], kept: list[Component]) -> int:
        """The bitboard `shape` with only some of its connected components left in it.

        `components` lists all of them, and `kept` is a selection from that list. The others are erased, so
        this is quick when most of the shape stays.
        """
        ids = set(map(id, kept))
        return shape ^ self.shape_of([component for component in components if id(component) not in ids])

    def box_shape(self, box: Box) -> int:
        """The bitboard of the part of a box that lies on the grid."""
        top, left, bottom, right = box.intersection(Box(0, 0, self.height, self.width))
        runs = [(row * self.width + left, row * self.width + right) for row in range(top, bottom)]
        return self.shape_of([Component(runs, 0, box)]) if left < right else 0

    def bounding_box(self, shape: int) -> Box:
        """The smallest box that contains a shape, which must not be empty."""
        return mask_bounds(self.to_mask(shape), Box(0, 0, self.height, self.width))

    def outline_length(self, shape: int) -> int:
        """The number of squares that touch a shape, at a side or a corner, and are not in it."""
        return (self.dilate(shape, 1) ^ shape).bit_count()

    def half_perimeters(self, shape: int, components: list[Component]) -> list[int]:
        """Half the perimeter of each of `components`, which are parts of the bitboard `shape`.

        For a thin line, that is about its length.
        """
        tops = self.unpacked(shape & ~(shape << self.width))
        return [len(component.runs) + component.count_overlap(tops) for component in components]

    def longest_components(
        self, shape: int, components: list[Component], count: int
    ) -> list[tuple[int, Component]]:
        """The `count` longest components, or fewer, as (half perimeter, component) pairs, longest first.

        `components` are parts of the bitboard `shape`. Only a shortlist of the largest is measured, so a
        small but very winding one may be missed.
        """
        large = nlargest(
            SHORTLIST_FACTOR * count,
            components,
            key=lambda component: len(component.runs) + component.box.width,
        )
        return nlargest(
            count, zip(self.half_perimeters(shape, large), large, strict=True), key=lambda pair: pair[0]
        )

    def squares_of(self, component: Component) -> list[Pixel]:
        """The row and column of each of a component's squares."""
        return [divmod(at, self.width) for start, stop in component.runs for at in range(start, stop)]

    def central_square(self, component: Component) -> Pixel:
        """The square of a component that is nearest to the centre of its bounding box."""
        centre = component.box.centre
        return min(self.squares_of(component), key=lambda cell: dist(pixel_centre(cell), centre))

    def centroid(self, component: Component) -> Point:
        """The mean row and column of a component's squares."""
        rows = sum((stop - start) * (start // self.width) for start, stop in component.runs)
        cols = sum(
            (stop - start) * (start % self.width + (stop - start) / 2) for start, stop in component.runs
        )
        return rows / component.area, cols / component.area

    def label(self, shape: int, corners: bool = False) -> list[Component]:
        """Split a bitboard into its connected components, in reading order.

        Squares join at their sides and, if `corners` is set, also diagonally.
        """
        return connected_components(self.to_mask(shape & self.full), corners)


def connected_components(mask: GreyImage, corners: bool = True) -> list[Component]:
    """Split the 1s of a mask into connected components, in reading order.

    Pixels join at their sides and, if `corners` is set, also diagonally. The last column is treated as blank,
    so that no run wraps round to the next row. Raises PuzzleError if there are over MAX_RUNS runs.
    """
    width, height, data = mask
    squares = bytearray(data)
    squares[width - 1 :: width] = bytes(height)
    if len(squares) > 2 * MAX_RUNS and squares.count(b"\0\1") > MAX_RUNS:
        raise PuzzleError("The picture has too much fine detail. Crop it to the puzzle.")
    edges = [*accumulate(map(len, RUN.split(bytes(squares))))]
    starts, stops = edges[:-1:2], edges[1::2]
    groups: defaultdict[int, list[tuple[int, int]]] = defaultdict(list)
    for root, run in zip(
        _label_runs(starts, stops, width, corners), zip(starts, stops, strict=True), strict=True
    ):
        groups[root].append(run)
    return [_component_of_runs(each, width) for each in groups.values()]


def _component_of_runs(runs: list[tuple[int, int]], width: int) -> Component:
    """Build a Component from its horizontal runs, by working out its area and bounding box.

    The runs are (start, stop) indices, in order, into a mask that is `width` wide.
    """
    left, right, area = width, 0, 0
    for start, stop in runs:
        area += stop - start
        if start % width < left:
            left = start % width
        if stop % width > right:
            right = stop % width
    return Component(runs, area, Box(runs[0][0] // width, left, runs[-1][0] // width + 1, right))


def _label_runs(starts: list[int], stops: list[int], width: int, corners: bool) -> list[int]:
    """For each horizontal run of 1s, the index of the first run in its connected component, by union-find.

    `starts` and `stops` give the runs in order, as indices into a mask that is `width` wide. Runs in adjacent
    rows join if they share a column or, with `corners`, if they touch diagonally.
    """
    # No parent is later than its child; runs before `first` end too soon to touch this one.
    parent = list(range(len(starts)))
    first, near, far = 0, width + corners, width - corners
    for run, start in enumerate(starts):
        while stops[first] <= start - near:
            first += 1
        root, above, limit = run, first, stops[run] - far
        if starts[above] < limit:  # the usual case, which needs no union
            root, above = parent[above], above + 1
            while parent[root] != root:
                root = parent[root]
            parent[run] = root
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
