"""Spots: patches of a colour that is found nowhere else in a pattern, as a mark or a sprite in a maze."""

from colorsys import rgb_to_hsv
from functools import reduce
from typing import NamedTuple

from gridwalk.bitgrid import BitGrid, packed
from gridwalk.image.colours import Channels
from gridwalk.image.model import Box, Plane
from gridwalk.image.palette import Colour, blend, distance_from, part_of, usual_colour
from gridwalk.image.planes import (
    WHITE,
    at_least,
    bounds,
    cropped,
    lanewise,
    least,
    pasted,
    pooled,
    swapped,
    whole,
    without,
)
from gridwalk.image.regions import Raster

MOST_SPOTS = 40
RIM, WIDEST_RIM = 2, 6  # pixels round a spot that it may tint,
RIM_SHARE = 0.2  # as this share of its width
SHADE = 0.45  # how much a mere difference of brightness counts
# Each hue reaches to so many degrees round the wheel.
HUES = {16: "red", 42: "orange", 68: "yellow", 168: "green", 195: "turquoise", 258: "blue", 335: "purple"}
TINTED, LEAST_TINT = 0.25, 9  # a colour's saturation, and the tones between its channels, if it has a hue
GREYS = ("black", "grey", "white")


class Spot(NamedTuple):
    box: Box
    mask: Plane  # of its box
    colour: Colour
    contrast: int = 0  # in tones, with the nearest colour of the pattern

    @property
    def area(self) -> int:
        return self.mask.data.count(1)


def spots_in(channels: Channels, strange: Plane, scale: int, fewest: float) -> list[Spot]:
    """The largest patches of a mask that have at least `fewest` pixels. Gaps under `scale` are bridged."""
    if 1 not in strange.data:
        return []
    coarse = pooled(strange, scale, 1)
    regions = Raster(coarse.width, coarse.height).regions(packed(coarse.data), corners=True)
    spots = []
    for region in sorted(regions, key=lambda region: -region.area)[:MOST_SPOTS]:
        if region.area * scale**2 >= fewest:
            box = bounds(strange, region.box.moved(-1, -1).scaled(scale).within(whole(strange)))
            mask = cropped(strange, box)
            if mask.data.count(1) >= fewest and (colour := usual_colour(part_of(channels, box), mask)):
                spots.append(Spot(box, mask, colour))
    return spots


def mask_of(spots: list[Spot], box: Box) -> Plane:
    """1 in some spots, in a box that holds them all."""
    pixels = bytearray(box.area)
    for spot in spots:
        pasted(pixels, box.width, spot.box.moved(-box.top, -box.left), spot.mask.data)
    return Plane(box.width, box.height, bytes(pixels))


def judged(spots: list[Spot], channels: Channels, *pattern: Colour) -> list[Spot]:
    """Spots with their contrast: with the nearest of a pattern's colours, and the one round each."""
    boxes = [spot.box.grown(2 * RIM).within(whole(channels[0])) for spot in spots]
    grounds = [
        usual_colour(part_of(channels, box), swapped(mask_of([spot], box))) or spot.colour
        for spot, box in zip(spots, boxes, strict=True)
    ]
    return [
        spot._replace(contrast=min(contrast(spot.colour, other) for other in (ground, *pattern)))
        for spot, ground in zip(spots, grounds, strict=True)
    ]


def contrast(a: Colour, b: Colour) -> int:
    """By how many tones two colours differ. Light and shade count for less."""
    apart = [x - y for x, y in zip(a, b, strict=True)]
    return round(max(max(apart) - min(apart), SHADE * max(map(abs, apart))))


def erased(ink: Plane, channels: Channels, spots: list[Spot], kept: list[Colour], paper: Colour) -> Plane:
    """Ink cleared in and just round some spots, but for the pixels that are more like a colour to be kept."""
    cleared = bytearray(len(ink.data))
    for spot in spots:
        near = spot.box.grown(spot.box.extent // 2 + RIM).within(whole(ink))  # the paper may lie in shadow
        blank = without(swapped(cropped(ink, near)), mask_of([spot], near))
        fringe = blend(spot.colour, usual_colour(part_of(channels, near), blank) or paper)
        rim = min(max(RIM, round(RIM_SHARE * min(spot.box.size))), WIDEST_RIM)
        box = spot.box.grown(rim).within(whole(ink))
        grid, own, under = (
            BitGrid(box.width, box.height),
            packed(mask_of([spot], box).data),
            part_of(channels, box),
        )
        tinted = lanewise(
            at_least, distance_from_any(under, kept), distance_from_any(under, [spot.colour, fringe])
        )
        gone = grid.grown(own, rim) & packed(tinted) | grid.erode(own, RIM)
        pasted(cleared, ink.width, box, grid.unpacked(gone))
    return without(ink, ink._replace(data=bytes(cleared))) if spots else ink


def distance_from_any(channels: Channels, colours: list[Colour]) -> bytes:
    return lanewise(
        lambda *lanes: reduce(least, lanes), *[distance_from(channels, each).data for each in colours]
    )


def name_of(colour: Colour) -> str:
    """What a person would call a colour."""
    if max(colour) - min(colour) < max(LEAST_TINT, TINTED * max(colour)):
        return GREYS[max(colour) * len(GREYS) // (WHITE + 1)]
    degrees = 360 * rgb_to_hsv(*colour)[0]
    return next((name for limit, name in HUES.items() if degrees < limit), "red")
