"""Patches of a rare colour, such as a mark or a sprite in a maze: finding, erasing and naming them.

A patch is a connected component of a mask of rare colours, which is max pooled first to bridge small gaps.
"""

from colorsys import rgb_to_hsv
from typing import NamedTuple

from gridwalk.bitgrid import BitGrid, packed
from gridwalk.image.colours import (
    Channels,
    Colour,
    blend,
    colour_distance_image,
    crop_channels,
    median_colour,
)
from gridwalk.image.components import ComponentGrid
from gridwalk.image.lanes import CHUNK, WHITE, map_lanes
from gridwalk.image.model import Box, GreyImage
from gridwalk.image.operations import (
    crop_image,
    full_box,
    invert_mask,
    mask_bounds,
    max_pool,
    paste_mask,
    subtract_mask,
)

MAX_PATCHES = 40
MIN_FRINGE = 2  # pixels round a patch that its colour may tint
MAX_FRINGE = 6  # pixels
FRINGE_SHARE = 0.2  # the fringe's width over the patch's shorter side, from MIN_FRINGE to MAX_FRINGE
SHADE_WEIGHT = 0.45  # how much a mere difference of brightness counts as contrast
# Each hue's name, by the angle in degrees at which it ends.
HUES = {16: "red", 42: "orange", 68: "yellow", 168: "green", 195: "turquoise", 258: "blue", 335: "purple"}
MIN_SATURATION = 0.25  # of a colour that has a hue
MIN_CHROMA = 9  # the least difference between the channels of a colour that has a hue
GREYS = ("black", "grey", "white")


class ColourPatch(NamedTuple):
    """A patch of pixels with a colour of its own. `colour` is their median."""

    box: Box
    mask: GreyImage  # 1 for the patch's pixels; the size of its box
    colour: Colour
    contrast: int = 0  # in intensity, with the most similar colour of the background

    @property
    def area(self) -> int:
        """The number of its pixels."""
        return self.mask.data.count(1)


def find_patches(channels: Channels, rare: GreyImage, scale: int, min_area: float) -> list[ColourPatch]:
    """The connected patches of `rare`, a mask of unusually coloured pixels, about the largest first.

    There are at most MAX_PATCHES, each of at least `min_area` pixels. Gaps narrower than about `scale` pixels
    are bridged. A patch's colour is its median in `channels`, and its `contrast` is left at 0.
    """
    if 1 not in rare.data:
        return []
    coarse = max_pool(rare, scale, 1)
    components = ComponentGrid(coarse.width, coarse.height).label(packed(coarse.data), corners=True)
    patches = []
    for component in sorted(components, key=lambda component: -component.area)[:MAX_PATCHES]:
        if component.area * scale**2 >= min_area:
            box = mask_bounds(
                rare, component.box.translated(-1, -1).scaled(scale).intersection(full_box(rare))
            )
            mask = crop_image(rare, box)
            is_large = mask.data.count(1) >= min_area
            if is_large and (colour := median_colour(crop_channels(channels, box), mask)):
                patches.append(ColourPatch(box, mask, colour))
    return patches


def patches_mask(patches: list[ColourPatch], box: Box) -> GreyImage:
    """The mask of some patches, the size of `box`, which must contain them all."""
    pixels = bytearray(box.area)
    for patch in patches:
        paste_mask(pixels, box.width, patch.box.translated(-box.top, -box.left), patch.mask.data)
    return GreyImage(box.width, box.height, bytes(pixels))


def measure_contrasts(
    patches: list[ColourPatch], channels: Channels, *background: Colour
) -> list[ColourPatch]:
    """Copies of some patches with their `contrast` filled in.

    Each patch's colour is compared with the median colour just round it in `channels`, and with each of the
    `background` colours. The least of those contrasts is taken.
    """
    boxes = [patch.box.expanded(2 * MIN_FRINGE).intersection(full_box(channels[0])) for patch in patches]
    grounds = [
        median_colour(crop_channels(channels, box), invert_mask(patches_mask([patch], box))) or patch.colour
        for patch, box in zip(patches, boxes, strict=True)
    ]
    return [
        patch._replace(contrast=min(colour_contrast(patch.colour, other) for other in (ground, *background)))
        for patch, ground in zip(patches, grounds, strict=True)
    ]


def colour_contrast(a: Colour, b: Colour) -> int:
    """By how much two colours differ, in intensity. A difference of brightness alone counts for less."""
    apart = [x - y for x, y in zip(a, b, strict=True)]
    return round(max(max(apart) - min(apart), SHADE_WEIGHT * max(map(abs, apart))))


def erase_patches(
    ink: GreyImage, channels: Channels, patches: list[ColourPatch], ink_colours: list[Colour], paper: Colour
) -> GreyImage:
    """A copy of the mask `ink`, cleared under some coloured patches and in the fringe that they tint.

    Near a patch's edge, a pixel stays if its colour in `channels` is more like one of `ink_colours` than like
    the patch or its blend with the paper. `paper` is the colour to assume round a patch that has only ink
    beside it.
    """
    cleared = bytearray(len(ink.data))
    for patch in patches:
        # The paper's colour is taken from nearby, as it may lie in shadow.
        near = patch.box.expanded(patch.box.longer_side // 2 + MIN_FRINGE).intersection(full_box(ink))
        blank = subtract_mask(invert_mask(crop_image(ink, near)), patches_mask([patch], near))
        fringe = blend(patch.colour, median_colour(crop_channels(channels, near), blank) or paper)
        fringe_width = min(max(MIN_FRINGE, round(FRINGE_SHARE * min(patch.box.size))), MAX_FRINGE)
        box = patch.box.expanded(fringe_width).intersection(full_box(ink))
        grid, own = BitGrid(box.width, box.height), packed(patches_mask([patch], box).data)
        under = crop_channels(channels, box)
        tinted = map_lanes(
            CHUNK.at_least,
            _distance_to_nearest_colour(under, ink_colours),
            _distance_to_nearest_colour(under, [patch.colour, fringe]),
        )
        gone = grid.dilate(own, fringe_width) & packed(tinted) | grid.erode(own, MIN_FRINGE)
        paste_mask(cleared, ink.width, box, grid.unpacked(gone))
    return subtract_mask(ink, ink._replace(data=bytes(cleared))) if patches else ink


def _distance_to_nearest_colour(channels: Channels, colours: list[Colour]) -> bytes:
    """For each pixel, its difference from the most similar of some colours."""
    return map_lanes(CHUNK.minimum, *[colour_distance_image(channels, each).data for each in colours])


def colour_name(colour: Colour) -> str:
    """The everyday name of a colour, such as "green" or "grey"."""
    if max(colour) - min(colour) < max(MIN_CHROMA, MIN_SATURATION * max(colour)):
        return GREYS[max(colour) * len(GREYS) // (WHITE + 1)]
    degrees = 360 * rgb_to_hsv(*colour)[0]
    return next((name for limit, name in HUES.items() if degrees < limit), "red")
