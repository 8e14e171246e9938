"""What stands out in or beside a maze: marks, sprites, cartoons, arrows and words."""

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
from gridwalk.maze.picture.drawn.ends.signs import Sign, sign_in
from gridwalk.maze.picture.drawn.floor import Floor

Kind = Literal["coloured", "loose", "attached"]

# Lengths are in corridors.
GAP, GAP_SHARE = 0.15, 1 / 170  # half of a gap within one thing; or this share of the maze's extent
SMALLEST = 0.2
LARGEST = 0.5  # of the maze's extent
TINY, TINY_BLOB = (0.4, 0.15), (1.0, 0.3)  # where a thing begins to be so, and where it is so in full
LARGE, LARGE_SHARE = 3, 1 / 12  # a larger thing is a picture, whose colours say nothing
TOUCHING = 0.6  # how far from the outer wall a thing may stand, if it hides a door
THIN_WALL = 0.5  # among thicker walls, a blob says nothing
CENTRED = 2  # squares: floor that is nearer to a thing's middle lies under it
MOST_THINGS = 30  # of one kind
ALIKE = 1.35  # the most that the sides of twins differ by
LABEL_COVER, LABEL_SHAPE = 0.6, 1.3  # the share of its box that a label fills; its width over its height
LABEL_EDGE = 1 / 12  # of its height


class Thing:
    """Something that is no wall. Its region reaches a little beyond its box, both in a floor's squares."""

    def __init__(self, floor: Floor, component: Component, reach: int, kind: Kind, ink: int) -> None:
        self._floor, self._region, self._ink = floor, component, ink  # the last in squares
        self.box = box = (
            component.box.expanded(-reach) if min(component.box.size) > 2 * reach else component.box
        )
        self.kind, self.is_attached = kind, kind == "attached"
        self.is_outside = floor.is_outside(box.centre)
        self.is_large = box.longer_side >= max(LARGE * floor.corridor, LARGE_SHARE * floor.box.longer_side)
        size, tiny = (min(box.size), TINY_BLOB) if self.is_attached else (box.longer_side, TINY)
        self.tininess = ramp(size / floor.corridor, *tiny)

    @cached_property
    def spot(self) -> ColourPatch | None:
        """Its main patch of a colour that the walls do not have."""
        layout = self._floor.layout
        place = layout.sketch.frame.box_on_picture(self.box)
        spots = (
            [spot for spot in layout.spots if spot.box.intersects(place)] if self.kind == "coloured" else []
        )
        return max(spots, key=lambda spot: spot.area * spot.contrast, default=None)

    @cached_property
    def hue(self) -> str:
        return colour_name(self.spot.colour) if self.spot else ""

    @property
    def plain_hue(self) -> str:
        """Its hue, unless it is a picture."""
        return "" if self.is_large else self.hue

    @property
    def strength(self) -> float:
        """How much it stands out, against others of its kind."""
        return self.spot.contrast if self.spot else sqrt(self._ink)

    def is_twin_of(self, other: "Thing") -> bool:
        """Whether two things have the same size."""
        sides = zip(sorted(self.box.size), sorted(other.box.size), strict=True)
        return all(max(pair) <= ALIKE * min(pair) + 1 for pair in sides)

    def gap_to(self, cell: Cell) -> float:
        return self.box.distance_to(Box(*cell, cell[0] + 1, cell[1] + 1))

    @cached_property
    def cell(self) -> Cell | None:
        """The floor under its middle, or else the nearest that it touches, in the main hall if it can be."""
        floor, centre = self._floor, self.box.centre
        touching = floor.layout.wall + TOUCHING * floor.corridor + floor.clearance
        reach = self.box.longer_side // 2 + int(touching) + 1
        cell = nearest_nonzero(floor.numbers, centre, reach)
        if cell and floor.hall_of(cell) != 1 and (self.is_attached or dist(cell, centre) > CENTRED):
            cell = nearest_nonzero(floor.main_hall, centre, reach - int(floor.layout.wall)) or cell
        return cell if cell and self.gap_to(cell) <= touching else None

    @cached_property
    def sign(self) -> Sign:
        """What it says, if it is an arrow or a word, or a label with a word on it."""
        return Sign(word) if (word := self._on_its_label()) else self._against_its_ground()

    def _on_its_label(self) -> str:
        layout, spot = self._floor.layout, self.spot
        if (
            not spot
            or spot.area <= LABEL_COVER * spot.box.area
            or spot.box.width <= LABEL_SHAPE * spot.box.height
        ):
            return ""
        face = spot.box.translated(*layout.around[:2]).expanded(-1 - int(LABEL_EDGE * spot.box.height))
        if not face.area:
            return ""
        return sign_in(
            invert(colour_distance_image(crop_channels(layout.scene.channels, face), spot.colour))
        ).word

    def _against_its_ground(self) -> Sign:
        grid, layout = self._floor.grid, self._floor.layout
        squares = self._region.box.expanded(1).intersection(layout.sketch.page)
        if not (box := layout.frame.box_on_picture(squares).intersection(layout.around)).area:
            return Sign()
        own = upscale_mask(crop_image(grid.components_mask([self._region]), squares), layout.sketch.scale)
        own, channels = crop_image(own, Box(0, 0, *box.size)), crop_channels(layout.scene.channels, box)
        inked = crop_image(layout.mask, box.translated(-layout.around.top, -layout.around.left))
        ground = median_colour(channels, invert_mask(own)) if self.spot else None
        if not (ground := ground or median_colour(channels, invert_mask(inked))):
            return Sign()
        apart = map_lanes(
            lambda intensity, kept: intensity & kept * WHITE,
            colour_distance_image(channels, ground).data,
            own.data,
        )
        return sign_in(invert(own._replace(data=apart)))


def things_by(floor: Floor) -> list[Thing]:
    """The things in and round a maze: those of their own colours, then loose ink, then parts of the walls."""
    layout, walls = floor.layout, floor.walls
    fat = layout.blobs_in(walls.shape) & walls.shape if layout.wall < THIN_WALL * floor.corridor else 0
    kinds: dict[Kind, int] = {
        "coloured": layout.coloured,
        "loose": layout.sketch.ink & ~walls.shape,
        "attached": (fat | walls.islands) & ~layout.brushed,
    }
    things: list[Thing] = []
    for kind, shape in kinds.items():
        for thing in groups_in(shape, kind, floor):
            is_stray = kind == "coloured" and not thing.spot  # a wall cut it off from its mark
            if not is_stray and not any(is_part(thing.box, other.box) for other in things):
                things.append(thing)
    return things


def groups_in(shape: int, kind: Kind, floor: Floor) -> list[Thing]:
    """The parts of a shape, with those that are close taken together. The largest come first."""
    if not shape:
        return []
    grid, extent = floor.grid, floor.box.longer_side
    reach = max(round(max(GAP * floor.corridor, GAP_SHARE * extent)), 1)
    components = grid.label(grid.grown(shape, reach) & ~floor.walls.shape | shape, corners=True)
    least, most = SMALLEST * floor.corridor + reach, LARGEST * extent + 2 * reach
    components = [component for component in components if least < component.box.longer_side < most]
    largest, squares = (
        nlargest(MOST_THINGS, components, key=lambda component: component.area),
        grid.unpacked(shape),
    )
    return [Thing(floor, component, reach, kind, component.count_overlap(squares)) for component in largest]


def is_part(box: Box, other: Box) -> bool:
    """Whether most of a box lies in another, as a cartoon's outline lies in its colours."""
    return 2 * box.intersection(other.expanded(2)).area > box.area
