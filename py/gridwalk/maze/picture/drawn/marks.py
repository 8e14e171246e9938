"""Lifting marks, sprites and cartoons off a maze by their colours, so that they are not taken for wall."""

from collections import Counter
from itertools import compress

from gridwalk.bitgrid import BitGrid, packed
from gridwalk.image.colours import Channels
from gridwalk.image.model import Box, Plane
from gridwalk.image.palette import (
    DISTINCT,
    SAMPLED,
    Colour,
    blend,
    colours_in,
    common_codes,
    part_of,
    unlike,
    usual_colour,
)
from gridwalk.image.planes import any_of, cropped, lanewise, padded, sample, swapped, without
from gridwalk.image.runs import run_lengths, usual_width
from gridwalk.image.spots import (
    GREYS,
    RIM,
    WIDEST_RIM,
    Spot,
    erased,
    judged,
    name_of,
    spots_in,
)
from gridwalk.maze.picture.drawn.sites import Site
from gridwalk.maze.picture.scene import Scene

# Colours are apart by so many tones.
STRANGE, VIVID = 19, 44  # a mark's, from those that are all over the maze
FAINTEST, FAINTEST_IF_LARGE = 12, 28  # and from wall, floor and its surroundings
# Lengths are in corridors.
SMALLEST, FEWEST_PIXELS = 0.14, 4  # the side of a square with as much colour as a mark has; half if vivid
BRIDGED = 1 / 6  # patches that are nearer are one
COMPACT = 2.2  # a larger patch may be a stretch of coloured wall, or the floor under a coloured light
COMPACT_SHARE = 0.03  # unless it is under this share of the maze's extent
BAR = 0.85  # a thin, straight patch of this length is a wall, or a bar across a door
THIN, FAT = 1 / 3, 1.8  # a line is no wider than either; the second is in widths of a wall
SLENDER = 2.5  # a bar's length over its width
HAIRLINE = 2.5  # pixels: so thin a wall may be no more than a blend with the floor
# These are shares of a patch's box.
SPARSE = 0.1  # what a frame or a fringe fills,
WINDING = 0.6  # and a patch that winds through the maze
INSIDE = 0.6  # what lies in the maze's box, if the patch may be part of it
CORE = 1 / 3  # a vivid patch with more of another's extent is just its core
GAPPED = 1 / 3  # the share of the lines across a patch that meet a gap in it, if it winds
FEW_THIN = 4  # with more thin patches, the walls have many colours,
OTHER_HUES = 0.3  # and so with this share of their ink in other hues


def lifted(scene: Scene, mask: Plane, site: Site, around: Box) -> tuple[Plane, list[Spot]]:
    """The ink round a site without its marks, and those marks. Both are in the pixels of `around`."""
    ink, channels = cropped(mask, around), part_of(scene.channels, around)
    codes, common = cropped(scene.codes, around), common_codes(scene.codes, site.box)
    vivid, strange = (unlike(codes, common, reach) for reach in (VIVID, STRANGE))
    bridged, side = max(int(BRIDGED * site.corridor), 1), SMALLEST * site.corridor
    cores = spots_in(channels, vivid, bridged, max((side / 2) ** 2, FEWEST_PIXELS / 2))
    spots = spots_in(channels, strange, bridged, max(side**2, FEWEST_PIXELS))
    maze = site.box.moved(-around.top, -around.left)
    inner = tuple(glimpse(plane, maze) for plane in channels)
    inked, odd = glimpse(ink, maze), glimpse(strange, maze)
    wall, floor = (usual_colour(inner, without(each, odd)) for each in (inked, swapped(inked)))
    if not wall or not floor:
        return ink, []

    def marks_among(patches: list[Spot]) -> list[Spot]:
        shapely = [patch for patch in patches if is_shaped_like_a_mark(patch, site, maze)]
        return [spot for spot in judged(shapely, channels, wall, floor) if stands_out(spot, site)]

    spots = marks_among(spots)
    spots += marks_among([core for core in cores if not any(is_core_of(core, spot) for spot in spots)])
    if sum(maze.holds(spot.box.centre) and is_compact(spot, site) for spot in spots) < 2:
        tones = third_tones(channels, wall, floor, site)
        tones = [spot for spot in tones if is_compact(spot, site) and maze.holds(spot.box.centre)]
        spots += marks_among([new for new in tones if not any(new.box.meets(old.box) for old in spots)])
    thin = [spot for spot in spots if spot.box.meets(maze) and is_thin(spot, site)]
    if len(thin) > FEW_THIN or (thin and is_colourful(inner, inked, wall)):
        spots = [spot for spot in spots if spot not in thin]
    kept = [wall] if site.wall > HAIRLINE else [wall, blend(wall, floor)]
    return erased(ink, channels, [spot for spot in spots if not is_bar(spot, site)], kept, floor), spots


def glimpse(plane: Plane, box: Box) -> Plane:
    """As many pixels of a box as it takes to tell its colours, in one row."""
    pixels = sample(cropped(plane, box).data, SAMPLED)
    return Plane(len(pixels), 1, pixels)


def third_tones(channels: Channels, wall: Colour, floor: Colour, site: Site) -> list[Spot]:
    """Solid patches that are neither wall nor floor. Their colour may also be at every wall's edge."""
    radius = min(max(round(SMALLEST * site.corridor), RIM), WIDEST_RIM)
    other = unlike_both(channels, wall, floor)
    grid = BitGrid(other.width, other.height)
    if not (cores := grid.erode(packed(other.data), radius)):
        return []
    return spots_in(
        channels, other._replace(data=grid.unpacked(grid.grown(cores, radius))), radius, FEWEST_PIXELS
    )


def unlike_both(channels: Channels, a: Colour, b: Colour) -> Plane:
    """1 for each pixel that is distinct from two colours. Each has a bit, which any channel can set."""
    bits = [
        plane.data.translate(
            bytes((abs(n - x) >= DISTINCT) | (abs(n - y) >= DISTINCT) << 1 for n in range(256))
        )
        for plane, x, y in zip(channels, a, b, strict=True)
    ]
    return channels[0]._replace(data=lanewise(any_of, *bits).translate(b"\0\0\0\1" * 64))


def is_core_of(core: Spot, spot: Spot) -> bool:
    return spot.box.grown(RIM).encloses(core.box) and core.box.extent > CORE * spot.box.extent


def is_compact(spot: Spot, site: Site) -> bool:
    return spot.box.extent < max(COMPACT * site.corridor, COMPACT_SHARE * site.box.extent)


def stands_out(spot: Spot, site: Site) -> bool:
    """Whether a patch is more than a shadow."""
    return spot.contrast >= (FAINTEST if is_compact(spot, site) else FAINTEST_IF_LARGE)


def is_shaped_like_a_mark(spot: Spot, site: Site, maze: Box) -> bool:
    """Whether a patch is no frame, no background, and no part of the walls or the floor."""
    if is_compact(spot, site):
        return True
    if spot.area <= SPARSE * spot.box.area:
        return False
    if spot.box.within(maze).area < INSIDE * spot.box.area:
        return True
    gaps, strokes = run_lengths(spot.mask)
    winds = gaps.total() > GAPPED * strokes.total() and 2 * usual_width(gaps) > site.corridor
    return not (winds and spot.area < WINDING * spot.box.area) and not is_bar(spot, site)


def is_thin(spot: Spot, site: Site) -> bool:
    """Whether a patch is drawn in lines that are no wider than the walls."""
    strokes = run_lengths(padded(spot.mask, 1, 0))[1]
    return usual_width(strokes) <= min(FAT * site.wall, THIN * site.corridor) + 1


def is_bar(spot: Spot, site: Site) -> bool:
    """Whether a patch is straight, as thin as a wall and at least as long as one."""
    is_long = spot.box.extent >= max(BAR * site.corridor, SLENDER * spot.area / spot.box.extent)
    return is_long and min(spot.box.size) <= FAT * site.wall + RIM


def is_colourful(channels: Channels, ink: Plane, wall: Colour) -> bool:
    """Whether much of some ink has another hue than the usual one."""
    hues = Counter(map(name_of, compress(colours_in(channels), sample(ink.data, SAMPLED))))
    others = [count for hue, count in hues.items() if hue not in (*GREYS, name_of(wall))]
    return sum(others) > OTHER_HUES * hues.total()
