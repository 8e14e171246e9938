"""Markers: whatever stands out in or beside a maze and may show an end, such as a dot, sprite, arrow or word.

They come from coloured patches, from ink that is no wall, and from fat or small parts of the walls. Pieces
that lie close together are dilated into one marker.
"""

from functools import cached_property
from heapq import nlargest
from math import dist, sqrt
from typing import Literal

from gridwalk.image.colours import colour_distance_image, crop_channels, median_colour
from gridwalk.image.components import Component
from gridwalk.image.lanes import WHITE, map_lanes
from gridwalk.image.model import Box
from gridwalk.image.operations import crop_image, invert, invert_mask, nearest_nonzero, upscale_mask
from gridwalk.image.patches import ColourPatch, colour_name
from gridwalk.judge import ramp
from gridwalk.maze.model import Cell
from gridwalk.maze.picture.drawn.floor import MazeFloor
from gridwalk.maze.picture.drawn.signs import EndLabel, read_end_label

MarkerKind = Literal["coloured", "loose", "attached"]

JOINING_RADIUS = 0.15  # corridor widths: half of the widest gap within one marker
JOINING_SHARE = 1 / 170  # of the maze's longer side: the least joining radius, however fine the corridors
MIN_MARKER_SIDE = 0.2  # corridor widths
MAX_MARKER_SHARE = 0.5  # of the maze's longer side
SMALL_RAMP = 0.4, 0.15  # corridor widths at which a marker begins to be tiny, and is so in full
SMALL_BLOB_RAMP = 1.0, 0.3  # used in place of SMALL_RAMP for a marker that is attached to a wall
MIN_LARGE_SIDE = 3  # corridor widths: a larger marker is an illustration, whose colours say nothing
MIN_LARGE_SHARE = 1 / 12  # of the maze's longer side: a smaller marker is never an illustration
MAX_WALL_GAP = 0.6  # corridor widths from the outer wall to a marker that hides a door
MAX_THIN_WALL = 0.5  # corridor widths: among thicker walls, a blob says nothing
MAX_CENTRE_OFFSET = 2  # squares: floor that is nearer to a marker's centre lies under it
MAX_MARKERS = 30  # of one kind
MAX_SIDE_RATIO = 1.35  # between markers that count as one size
MIN_DOT_FILL = 0.68  # of the square round it
MIN_BANNER_FILL = 0.6  # the share of its box that a banner, a coloured patch with a word on it, fills
MIN_BANNER_ASPECT = 1.3  # a banner's width over its height
BANNER_BORDER = 1 / 12  # the share of a banner's height that is cropped off each side before it is read


class Marker:
    """Something in or beside a maze that is no wall, and may show an end."""

    def __init__(
        self, floor: MazeFloor, component: Component, reach: int, kind: MarkerKind, ink: int
    ) -> None:
        """Measure a marker's box, its size, and whether it is outside the maze, in the floor's squares.

        `component` is its shape after dilation by `reach` squares, and `ink` is its area before that. `kind`
        says whether it is a coloured patch, loose ink, or attached to the walls.
        """
        self._floor, self._component, self._ink = floor, component, ink
        self.box = box = (
            component.box.expanded(-reach) if min(component.box.size) > 2 * reach else component.box
        )
        self.kind, self.is_attached = kind, kind == "attached"
        self.is_outside = floor.is_outside(box.centre)
        self.is_large = box.longer_side >= max(
            MIN_LARGE_SIDE * floor.corridor, MIN_LARGE_SHARE * floor.box.longer_side
        )
        size, tiny = (min(box.size), SMALL_BLOB_RAMP) if self.is_attached else (box.longer_side, SMALL_RAMP)
        self.smallness = ramp(size / floor.corridor, *tiny)

    @cached_property
    def patch(self) -> ColourPatch | None:
        """The marker's main coloured patch; None unless it is a coloured marker."""
        region_ink = self._floor.region_ink
        place = region_ink.coarse.frame.box_on_picture(self.box)
        patches = (
            [patch for patch in region_ink.patches if patch.box.intersects(place)]
            if self.kind == "coloured"
            else []
        )
        return max(patches, key=lambda patch: patch.area * patch.contrast, default=None)

    @cached_property
    def hue(self) -> str:
        """The everyday name of the marker's colour; "" if it has none of its own."""
        return colour_name(self.patch.colour) if self.patch else ""

    @property
    def telling_hue(self) -> str:
        """The name of the marker's colour, or "" if it is so large that it is an illustration."""
        return "" if self.is_large else self.hue

    @property
    def salience(self) -> float:
        """How much the marker stands out among its kind: its contrast, or else the root of its area."""
        return self.patch.contrast if self.patch else sqrt(self._ink)

    @property
    def is_dot(self) -> bool:
        """Whether the marker is a solid patch of colour or of loose ink, about as wide as it is high."""
        if patch := self.patch:
            return patch.area >= MIN_DOT_FILL * patch.box.longer_side**2
        is_solid = self.kind == "loose" and self._ink >= MIN_DOT_FILL * self.box.longer_side**2
        return is_solid and not self.is_outside

    def has_size_of(self, other: "Marker") -> bool:
        """Whether two markers have about the same size, whichever way they are turned."""
        sides = zip(sorted(self.box.size), sorted(other.box.size), strict=True)
        return all(max(pair) <= MAX_SIDE_RATIO * min(pair) + 1 for pair in sides)

    def distance_to_cell(self, cell: Cell) -> float:
        """The distance in squares from the marker's box to a square."""
        return self.box.distance_to(Box(*cell, cell[0] + 1, cell[1] + 1))

    @cached_property
    def cell(self) -> Cell | None:
        """The square of floor under the marker's centre, or else the nearest one; None if none is close.

        The main floor is preferred, unless the marker plainly stands on another part.
        """
        floor, centre = self._floor, self.box.centre
        touching = floor.region_ink.wall + MAX_WALL_GAP * floor.corridor + floor.clearance
        reach = self.box.longer_side // 2 + int(touching) + 1
        cell = nearest_nonzero(floor.labels, centre, reach)
        if (
            cell
            and floor.label_at(cell) != 1
            and (self.is_attached or dist(cell, centre) > MAX_CENTRE_OFFSET)
        ):
            cell = nearest_nonzero(floor.main_mask, centre, reach - int(floor.region_ink.wall)) or cell
        return cell if cell and self.distance_to_cell(cell) <= touching else None

    @cached_property
    def end_label(self) -> EndLabel:
        """The word, such as "START", and the arrow that the marker shows. Either or both may be missing."""
        return EndLabel(word) if (word := self._read_banner()) else self._read_shape()

    def _read_banner(self) -> str:
        """Read a word such as "START" printed on the marker, if that is a wide, solid, coloured patch.

        The result is "" for any other marker, or if no word for a start or a goal is legible.
        """
        region_ink, patch = self._floor.region_ink, self.patch
        if (
            not patch
            or patch.area <= MIN_BANNER_FILL * patch.box.area
            or patch.box.width <= MIN_BANNER_ASPECT * patch.box.height
        ):
            return ""
        border = 1 + int(BANNER_BORDER * patch.box.height)
        face = patch.box.translated(*region_ink.around[:2]).expanded(-border)
        if not face.area:
            return ""
        lettering = colour_distance_image(crop_channels(region_ink.scaled.channels, face), patch.colour)
        return read_end_label(invert(lettering)).word

    def _read_shape(self) -> EndLabel:
        """Read the marker's own shape as an arrow, or as a word such as "START".

        Its pixels are cut from the picture, with whatever differs from the background colour as ink.
        """
        grid, region_ink = self._floor.grid, self._floor.region_ink
        squares = self._component.box.expanded(1).intersection(region_ink.coarse.page)
        if not (box := region_ink.frame.box_on_picture(squares).intersection(region_ink.around)).area:
            return EndLabel()
        own = upscale_mask(
            crop_image(grid.components_mask([self._component]), squares), region_ink.coarse.scale
        )
        own, channels = crop_image(own, Box(0, 0, *box.size)), crop_channels(region_ink.scaled.channels, box)
        inked = crop_image(region_ink.mask, box.translated(-region_ink.around.top, -region_ink.around.left))
        background = median_colour(channels, invert_mask(own)) if self.patch else None
        if not (background := background or median_colour(channels, invert_mask(inked))):
            return EndLabel()
        apart = map_lanes(
            lambda intensity, kept: intensity & kept * WHITE,
            colour_distance_image(channels, background).data,
            own.data,
        )
        return read_end_label(invert(own._replace(data=apart)))


def find_markers(floor: MazeFloor) -> list[Marker]:
    """Find the things in and round a maze that may show an end, such as dots, sprites, arrows and words.

    Coloured patches come first, then ink that is no wall, then fat or small parts of the walls. One that lies
    mostly inside an earlier one is left out.
    """
    region_ink, walls = floor.region_ink, floor.walls
    fat = (
        region_ink.blobs_in(walls.shape) & walls.shape
        if region_ink.wall < MAX_THIN_WALL * floor.corridor
        else 0
    )
    kinds: dict[MarkerKind, int] = {
        "coloured": region_ink.coloured,
        "loose": region_ink.coarse.ink & ~walls.shape,
        "attached": (fat | walls.islands) & ~region_ink.brush_strokes,
    }
    markers: list[Marker] = []
    for kind, shape in kinds.items():
        for marker in _group_into_markers(shape, kind, floor):
            is_stray = kind == "coloured" and not marker.patch  # a wall cut it off from its mark
            if not is_stray and not any(_is_mostly_inside(marker.box, other.box) for other in markers):
                markers.append(marker)
    return markers


def _group_into_markers(shape: int, kind: MarkerKind, floor: MazeFloor) -> list[Marker]:
    """Join the parts of the bitboard `shape` that lie close together, and make each group a Marker of `kind`.

    Groups that are too small or too large are dropped. Up to MAX_MARKERS are returned, the largest first.
    """
    if not shape:
        return []
    grid, extent = floor.grid, floor.box.longer_side
    reach = max(round(max(JOINING_RADIUS * floor.corridor, JOINING_SHARE * extent)), 1)
    components = grid.label(grid.dilate(shape, reach) & ~floor.walls.shape | shape, corners=True)
    least, most = MIN_MARKER_SIDE * floor.corridor + reach, MAX_MARKER_SHARE * extent + 2 * reach
    components = [component for component in components if least < component.box.longer_side < most]
    largest = nlargest(MAX_MARKERS, components, key=lambda component: component.area)
    squares = grid.unpacked(shape)
    return [Marker(floor, component, reach, kind, component.count_overlap(squares)) for component in largest]


def _is_mostly_inside(box: Box, other: Box) -> bool:
    """Whether most of a box lies in another, as a cartoon's outline lies in its colours."""
    return 2 * box.intersection(other.expanded(2)).area > box.area
