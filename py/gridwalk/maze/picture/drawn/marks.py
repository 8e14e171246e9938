"""Lifting marks, sprites and cartoons off a maze by their colours, so that they are not taken for wall."""

from collections import Counter
from itertools import compress

from gridwalk.bitgrid import BitGrid, packed
from gridwalk.image.colours import (
    MIN_COLOUR_DIFFERENCE,
    SAMPLED_PIXELS,
    Channels,
    Colour,
    blend,
    common_codes,
    crop_channels,
    median_colour,
    rare_colour_mask,
    sample_colours,
)
from gridwalk.image.lanes import bitwise_or, map_lanes
from gridwalk.image.model import Box, GreyImage
from gridwalk.image.operations import crop_image, invert_mask, pad, subtract_mask
from gridwalk.image.patches import (
    GREYS,
    MAX_FRINGE,
    MIN_FRINGE,
    ColourPatch,
    colour_name,
    erase_patches,
    find_patches,
    measure_contrasts,
)
from gridwalk.image.sampling import run_lengths, sample_pixels, stripe_width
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


def lifted(scene: Scene, mask: GreyImage, site: Site, around: Box) -> tuple[GreyImage, list[ColourPatch]]:
    """The ink round a site without its marks, and those marks. Both are in the pixels of `around`."""
    ink, channels = crop_image(mask, around), crop_channels(scene.channels, around)
    codes, common = crop_image(scene.codes, around), common_codes(scene.codes, site.box)
    vivid, strange = (rare_colour_mask(codes, common, reach) for reach in (VIVID, STRANGE))
    bridged, side = max(int(BRIDGED * site.corridor), 1), SMALLEST * site.corridor
    cores = find_patches(channels, vivid, bridged, max((side / 2) ** 2, FEWEST_PIXELS / 2))
    spots = find_patches(channels, strange, bridged, max(side**2, FEWEST_PIXELS))
    maze = site.box.translated(-around.top, -around.left)
    inner = tuple(glimpse(image, maze) for image in channels)
    inked, odd = glimpse(ink, maze), glimpse(strange, maze)
    wall, floor = (median_colour(inner, subtract_mask(each, odd)) for each in (inked, invert_mask(inked)))
    if not wall or not floor:
        return ink, []

    def marks_among(patches: list[ColourPatch]) -> list[ColourPatch]:
        shapely = [patch for patch in patches if is_shaped_like_a_mark(patch, site, maze)]
        return [spot for spot in measure_contrasts(shapely, channels, wall, floor) if stands_out(spot, site)]

    spots = marks_among(spots)
    spots += marks_among([core for core in cores if not any(is_core_of(core, spot) for spot in spots)])
    if sum(maze.contains_point(spot.box.centre) and is_compact(spot, site) for spot in spots) < 2:
        intensities = third_tones(channels, wall, floor, site)
        intensities = [
            spot for spot in intensities if is_compact(spot, site) and maze.contains_point(spot.box.centre)
        ]
        spots += marks_among(
            [new for new in intensities if not any(new.box.intersects(old.box) for old in spots)]
        )
    thin = [spot for spot in spots if spot.box.intersects(maze) and is_thin(spot, site)]
    if len(thin) > FEW_THIN or (thin and is_colourful(inner, inked, wall)):
        spots = [spot for spot in spots if spot not in thin]
    kept = [wall] if site.wall > HAIRLINE else [wall, blend(wall, floor)]
    return erase_patches(
        ink, channels, [spot for spot in spots if not is_bar(spot, site)], kept, floor
    ), spots


def glimpse(image: GreyImage, box: Box) -> GreyImage:
    """As many pixels of a box as it takes to tell its colours, in one row."""
    pixels = sample_pixels(crop_image(image, box).data, SAMPLED_PIXELS)
    return GreyImage(len(pixels), 1, pixels)


def third_tones(channels: Channels, wall: Colour, floor: Colour, site: Site) -> list[ColourPatch]:
    """Solid patches that are neither wall nor floor. Their colour may also be at every wall's edge."""
    radius = min(max(round(SMALLEST * site.corridor), MIN_FRINGE), MAX_FRINGE)
    other = unlike_both(channels, wall, floor)
    grid = BitGrid(other.width, other.height)
    if not (cores := grid.erode(packed(other.data), radius)):
        return []
    return find_patches(
        channels, other._replace(data=grid.unpacked(grid.grown(cores, radius))), radius, FEWEST_PIXELS
    )


def unlike_both(channels: Channels, a: Colour, b: Colour) -> GreyImage:
    """1 for each pixel that is distinct from two colours. Each has a bit, which any channel can set."""
    bits = [
        image.data.translate(
            bytes(
                (abs(n - x) >= MIN_COLOUR_DIFFERENCE) | (abs(n - y) >= MIN_COLOUR_DIFFERENCE) << 1
                for n in range(256)
            )
        )
        for image, x, y in zip(channels, a, b, strict=True)
    ]
    return channels[0]._replace(data=map_lanes(bitwise_or, *bits).translate(b"\0\0\0\1" * 64))


def is_core_of(core: ColourPatch, spot: ColourPatch) -> bool:
    return (
        spot.box.expanded(MIN_FRINGE).contains_box(core.box)
        and core.box.longer_side > CORE * spot.box.longer_side
    )


def is_compact(spot: ColourPatch, site: Site) -> bool:
    return spot.box.longer_side < max(COMPACT * site.corridor, COMPACT_SHARE * site.box.longer_side)


def stands_out(spot: ColourPatch, site: Site) -> bool:
    """Whether a patch is more than a shadow."""
    return spot.contrast >= (FAINTEST if is_compact(spot, site) else FAINTEST_IF_LARGE)


def is_shaped_like_a_mark(spot: ColourPatch, site: Site, maze: Box) -> bool:
    """Whether a patch is no frame, no background, and no part of the walls or the floor."""
    if is_compact(spot, site):
        return True
    if spot.area <= SPARSE * spot.box.area:
        return False
    if spot.box.intersection(maze).area < INSIDE * spot.box.area:
        return True
    gaps, strokes = run_lengths(spot.mask)
    winds = gaps.total() > GAPPED * strokes.total() and 2 * stripe_width(gaps) > site.corridor
    return not (winds and spot.area < WINDING * spot.box.area) and not is_bar(spot, site)


def is_thin(spot: ColourPatch, site: Site) -> bool:
    """Whether a patch is drawn in lines that are no wider than the walls."""
    strokes = run_lengths(pad(spot.mask, 1, 0))[1]
    return stripe_width(strokes) <= min(FAT * site.wall, THIN * site.corridor) + 1


def is_bar(spot: ColourPatch, site: Site) -> bool:
    """Whether a patch is straight, as thin as a wall and at least as long as one."""
    is_long = spot.box.longer_side >= max(BAR * site.corridor, SLENDER * spot.area / spot.box.longer_side)
    return is_long and min(spot.box.size) <= FAT * site.wall + MIN_FRINGE


def is_colourful(channels: Channels, ink: GreyImage, wall: Colour) -> bool:
    """Whether much of some ink has another hue than the usual one."""
    hues = Counter(
        map(colour_name, compress(sample_colours(channels), sample_pixels(ink.data, SAMPLED_PIXELS)))
    )
    others = [count for hue, count in hues.items() if hue not in (*GREYS, colour_name(wall))]
    return sum(others) > OTHER_HUES * hues.total()
