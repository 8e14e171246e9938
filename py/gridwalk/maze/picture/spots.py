"""Spots of colour that may mark a maze's ends, as opposed to coloured walls and paper."""

from functools import partial
from math import isqrt
from typing import NamedTuple

from gridwalk.bitgrid import packed
from gridwalk.image.colours import Channels
from gridwalk.image.hues import HUES, hue_masks, lightened
from gridwalk.image.model import Box, Plane, hull
from gridwalk.image.planes import (
    bounds,
    cover,
    lanewise,
    pooled,
    rows_of,
    thinned,
    whole,
)
from gridwalk.image.regions import Raster

USUAL_HUES = ("green", "red")  # of the start and the goal


class Spot(NamedTuple):
    """A small patch of a colour that the walls do not have."""

    hue: str
    box: Box
    shades: tuple[str, ...] = ()  # the hues that it may run into, which the walls do not have either


def spots_in(channels: Channels, flat: bool) -> list[Spot]:
    """The spots of colour in a picture. Where `flat`, a single pixel is enough."""
    if len(channels) == 1:
        return []
    step = 1 if flat else isqrt(len(channels[0].data) // 250_000) or 1
    masks = hue_masks([thinned(plane, step) for plane in channels])
    found = {hue: patches(mask, 1 if flat else 3) for hue, mask in masks.items()}
    spots = [Spot(hue, box) for hue, boxes in found.items() for box in boxes or ()]
    colourful = None in found.values() or len(spots) > 4  # then some patches may be bits of walls
    if colourful and not flat:
        spots = [spot for spot in spots if is_solid(masks[spot.hue], spot.box) and not blends(spot, found)]
    spots.sort(key=lambda spot: -cover(masks[spot.hue], spot.box) * spot.box.width * spot.box.height)
    shades = tuple(hue for hue, boxes in found.items() if boxes is not None)
    page = whole(channels[0])
    return [Spot(spot.hue, spot.box.scaled(step).within(page), shades) for spot in merged(spots, flat)]


def patches(mask: Plane, smallest: int) -> list[Box] | None:
    """The boxes of a hue's few small patches, or None if it is the hue of walls or of the floor."""
    side = max(mask.width, mask.height)
    scale = side // 200 + 1
    coarse = pooled(mask, whole(mask), scale, 2)
    grid = Raster(coarse.width, coarse.height)
    small, sprawls = [], False
    for region in grid.regions(grid.grown(packed(coarse.data), int(side > 100)), corners=True):
        near = Box(*[edge - 2 for edge in region.box]).scaled(scale).within(whole(mask))
        large = region.box.extent * scale > max(side / 4, 1)
        if is_intricate(mask, near, 1.5 if large else 3):
            return None
        sprawls |= large
        if not large and sum(row.count(1) for row in rows_of(mask, near)) >= smallest:
            small.append(bounds(mask, near))
    if sprawls:  # a frame or a heading, or else walls that only show their hue in places
        small = [box for box in small if is_solid(mask, box)]
    return small if len(small) <= 6 else None


def is_intricate(mask: Plane, box: Box, crossings: float) -> bool:
    """Whether a patch could be walls or the floor between them, unlike a heading or a frame."""
    crossed = sum(row.count(b"\0\1") for row in rows_of(mask, box))
    return 3 * min(box.height, box.width) > box.extent and crossed > crossings * box.height


def is_solid(mask: Plane, box: Box) -> bool:
    """Whether a patch is a blob and not a line."""
    side = min(box.height, box.width)
    return side >= 4 and 2 * side >= box.extent and cover(mask, box) > 0.55


def blends(spot: Spot, found: dict[str, list[Box] | None]) -> bool:
    """Whether a spot, unless it is red or green, is of the next hue to that of the walls or the floor."""
    wheel = [*HUES]
    at = wheel.index(spot.hue)
    beside = wheel[at - 1], wheel[(at + 1) % len(wheel)]
    return spot.hue not in USUAL_HUES and any(found.get(hue, []) is None for hue in beside)


def merged(spots: list[Spot], flat: bool) -> list[Spot]:
    """Spots with those that touch joined under the hue of the first, as the parts of a small drawing are."""
    kept: list[Spot] = []
    for spot in spots:
        for at, (hue, box, _) in enumerate(kept):
            if not flat and box.grown(box.extent // 6).meets(spot.box):
                kept[at] = Spot(hue, hull([box, spot.box]))
                break
        else:
            kept.append(spot)
    return kept


def without_spots(grey: Plane, channels: Channels, spots: list[Spot]) -> Plane:
    """Tones with each spot lightened as far as it is coloured: its rim goes, and a wall beside it stays."""
    if not spots:
        return grey
    tones = bytearray(grey.data)
    for spot in spots:
        box = spot.box.grown(2 + spot.box.extent // 8).within(whole(grey))
        under = [b"".join(rows_of(plane, box)) for plane in (grey, *channels)]
        patch = lanewise(partial(lightened, spot.shades), *under)
        for row in range(box.height):
            at = (box.top + row) * grey.width + box.left
            tones[at : at + box.width] = patch[row * box.width : (row + 1) * box.width]
    return grey._replace(data=bytes(tones))


def marks_among(spots: list[Spot]) -> tuple[Spot | None, Spot | None]:
    """The spots that mark the start and the goal. Green goes first, red last, and others in reading order."""
    greens, reds = ([spot for spot in spots if spot.hue == hue] for hue in USUAL_HUES)
    if len(greens) == len(reds) == 1:
        return greens[0], reds[0]
    if len(spots) == 2:
        start, goal = sorted(spots, key=lambda spot: (spot.hue == "red", spot.hue != "green", spot.box))
        return start, goal
    if len(spots) == 1:
        return (None, spots[0]) if reds else (spots[0], None)
    return None, None
