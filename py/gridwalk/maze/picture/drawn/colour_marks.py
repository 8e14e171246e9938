"""Finding marks, sprites and cartoons on a maze by their colours, and erasing them from its mask of walls.

A mark is a patch of a colour that is rare in the maze, stands out from both wall and floor, and is not shaped
like a stretch of either. Where few are found, solid patches of any third colour are tried too.
"""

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
from gridwalk.maze.picture.drawn.regions import MazeRegion
from gridwalk.maze.picture.scaling import ScaledPicture

MIN_RARE_DIFFERENCE = 19  # in intensity, of a mark's colour from those that are all over the maze
MIN_VIVID_DIFFERENCE = 44  # in intensity, of a vivid mark's colour from those all over the maze
MIN_CONTRAST = 12  # in intensity, of a mark with wall, floor and its surroundings
MIN_LARGE_CONTRAST = 28  # in intensity, of a large mark with wall, floor and its surroundings
MIN_MARK_SIDE = 0.14  # corridor widths: the side of a square with the mark's area; half of it if vivid
MIN_MARK_PIXELS = 4
MAX_BRIDGED_GAP = 1 / 6  # corridor widths: patches that are nearer are one
MAX_COMPACT_SIDE = 2.2  # corridor widths: a larger patch may be coloured wall, or floor in a coloured light
MAX_COMPACT_SHARE = 0.03  # of the maze's longer side: a smaller patch is compact, however fine the corridors
MIN_BAR_LENGTH = 0.85  # corridor widths: so long a thin, straight patch is a wall, or a bar across a door
MAX_LINE_IN_CORRIDORS = 1 / 3  # the width of a thin line, in corridor widths
MAX_LINE_IN_WALLS = 1.8  # the width of a thin line, in wall widths
MIN_BAR_ASPECT = 2.5  # a bar's length over its width
MAX_HAIRLINE_WIDTH = 2.5  # pixels: so thin a wall may be no more than a blend with the floor
MIN_FILL = 0.1  # of its box: a patch that fills less is a frame or a fringe
MAX_WINDING_FILL = 0.6  # of its box, for a patch that winds through the maze
MIN_INSIDE_SHARE = 0.6  # of its box that lies in the maze's, if a patch may be part of the maze
MIN_CORE_SHARE = 1 / 3  # a vivid patch with more of another's longer side is just its core
MIN_GAPPED_SHARE = 1 / 3  # the share of the lines across a patch that meet a gap in it, if it winds
MAX_THIN_MARKS = 4  # with more thin patches, the walls have many colours
MAX_OTHER_HUE_SHARE = 0.3  # with more of their ink in other hues, the walls have many colours


def remove_colour_marks(
    scaled: ScaledPicture, mask: GreyImage, region: MazeRegion, around: Box
) -> tuple[GreyImage, list[ColourPatch]]:
    """Find the coloured marks in and round a maze, such as dots and sprites, and erase them from its ink.

    `mask` is the ink of the whole scaled picture, and `around` is a box that contains `region`. The result is
    the mask cropped to `around`, and the marks, both in the pixels of that crop. A mark that is shaped like a
    stretch of wall is listed but not erased.
    """
    ink, channels = crop_image(mask, around), crop_channels(scaled.channels, around)
    codes, common = crop_image(scaled.colour_codes, around), common_codes(scaled.colour_codes, region.box)
    vivid, rare = (
        rare_colour_mask(codes, common, reach) for reach in (MIN_VIVID_DIFFERENCE, MIN_RARE_DIFFERENCE)
    )
    bridged, side = max(int(MAX_BRIDGED_GAP * region.corridor), 1), MIN_MARK_SIDE * region.corridor
    cores = find_patches(channels, vivid, bridged, max((side / 2) ** 2, MIN_MARK_PIXELS / 2))
    patches = find_patches(channels, rare, bridged, max(side**2, MIN_MARK_PIXELS))
    maze = region.box.translated(-around.top, -around.left)
    inner = tuple(_sample_box(image, maze) for image in channels)
    inked, odd = _sample_box(ink, maze), _sample_box(rare, maze)
    wall, floor = (median_colour(inner, subtract_mask(each, odd)) for each in (inked, invert_mask(inked)))
    if not wall or not floor:
        return ink, []

    def marks_among(candidates: list[ColourPatch]) -> list[ColourPatch]:
        """Those patches that are shaped like marks and differ enough from wall, floor and surroundings.

        They are returned with their `contrast` filled in.
        """
        shapely = [patch for patch in candidates if _is_shaped_like_a_mark(patch, region, maze)]
        return [
            patch for patch in measure_contrasts(shapely, channels, wall, floor) if _stands_out(patch, region)
        ]

    patches = marks_among(patches)
    patches += marks_among([core for core in cores if not any(_is_core_of(core, patch) for patch in patches)])
    if sum(maze.contains_point(patch.box.centre) and _is_compact(patch, region) for patch in patches) < 2:
        third_coloured = _third_colour_patches(channels, wall, floor, region)
        third_coloured = [
            patch
            for patch in third_coloured
            if _is_compact(patch, region) and maze.contains_point(patch.box.centre)
        ]
        patches += marks_among(
            [new for new in third_coloured if not any(new.box.intersects(old.box) for old in patches)]
        )
    thin = [patch for patch in patches if patch.box.intersects(maze) and _is_thin(patch, region)]
    if len(thin) > MAX_THIN_MARKS or (thin and _is_colourful(inner, inked, wall)):
        patches = [patch for patch in patches if patch not in thin]
    wall_colours = [wall] if region.wall > MAX_HAIRLINE_WIDTH else [wall, blend(wall, floor)]
    return erase_patches(
        ink, channels, [patch for patch in patches if not _is_bar(patch, region)], wall_colours, floor
    ), patches


def _sample_box(image: GreyImage, box: Box) -> GreyImage:
    """A sample of the pixels in a box, enough to tell its colours, as an image of one row."""
    pixels = sample_pixels(crop_image(image, box).data, SAMPLED_PIXELS)
    return GreyImage(len(pixels), 1, pixels)


def _third_colour_patches(
    channels: Channels, wall: Colour, floor: Colour, region: MazeRegion
) -> list[ColourPatch]:
    """Solid patches that are neither the wall's colour nor the floor's.

    A morphological opening drops the thin fringe of such a colour that may line every wall.
    """
    radius = min(max(round(MIN_MARK_SIDE * region.corridor), MIN_FRINGE), MAX_FRINGE)
    other = _unlike_both(channels, wall, floor)
    grid = BitGrid(other.width, other.height)
    if not (cores := grid.erode(packed(other.data), radius)):
        return []
    return find_patches(
        channels, other._replace(data=grid.unpacked(grid.dilate(cores, radius))), radius, MIN_MARK_PIXELS
    )


def _unlike_both(channels: Channels, a: Colour, b: Colour) -> GreyImage:
    """The mask of the pixels whose colour is distinct from both `a` and `b`."""
    # Each colour has a bit, which any channel can set.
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


def _is_core_of(core: ColourPatch, patch: ColourPatch) -> bool:
    """Whether a vivid patch lies inside another patch and is much of it, so that they are one mark."""
    return (
        patch.box.expanded(MIN_FRINGE).contains_box(core.box)
        and core.box.longer_side > MIN_CORE_SHARE * patch.box.longer_side
    )


def _is_compact(patch: ColourPatch, region: MazeRegion) -> bool:
    """Whether a patch is no more than about two corridors across, or is tiny beside the maze."""
    return patch.box.longer_side < max(
        MAX_COMPACT_SIDE * region.corridor, MAX_COMPACT_SHARE * region.box.longer_side
    )


def _stands_out(patch: ColourPatch, region: MazeRegion) -> bool:
    """Whether a patch has enough contrast to be a mark and not a shadow. A large one needs more."""
    return patch.contrast >= (MIN_CONTRAST if _is_compact(patch, region) else MIN_LARGE_CONTRAST)


def _is_shaped_like_a_mark(patch: ColourPatch, region: MazeRegion, maze: Box) -> bool:
    """Whether a coloured patch could be a mark or a sprite, judging by its shape and place.

    A small one always could. A large one could not if it is hollow like a frame, or if it lies mostly in the
    box `maze` and is a straight bar or winds like walls or corridors.
    """
    if _is_compact(patch, region):
        return True
    if patch.area <= MIN_FILL * patch.box.area:
        return False
    if patch.box.intersection(maze).area < MIN_INSIDE_SHARE * patch.box.area:
        return True
    gaps, strokes = run_lengths(patch.mask)
    winds = gaps.total() > MIN_GAPPED_SHARE * strokes.total() and 2 * stripe_width(gaps) > region.corridor
    return not (winds and patch.area < MAX_WINDING_FILL * patch.box.area) and not _is_bar(patch, region)


def _is_thin(patch: ColourPatch, region: MazeRegion) -> bool:
    """Whether a coloured patch is drawn in lines about as thin as the maze's walls, or thinner."""
    strokes = run_lengths(pad(patch.mask, 1, 0))[1]
    widest = min(MAX_LINE_IN_WALLS * region.wall, MAX_LINE_IN_CORRIDORS * region.corridor) + 1
    return stripe_width(strokes) <= widest


def _is_bar(patch: ColourPatch, region: MazeRegion) -> bool:
    """Whether a coloured patch is straight, as thin as a wall, and at least about a corridor long."""
    is_long = patch.box.longer_side >= max(
        MIN_BAR_LENGTH * region.corridor, MIN_BAR_ASPECT * patch.area / patch.box.longer_side
    )
    return is_long and min(patch.box.size) <= MAX_LINE_IN_WALLS * region.wall + MIN_FRINGE


def _is_colourful(channels: Channels, ink: GreyImage, wall: Colour) -> bool:
    """Whether the walls have many colours: much of the mask `ink` has a hue unlike that of `wall`.

    Hues are read from `channels`. Black, grey and white do not count as other hues.
    """
    hues = Counter(
        map(colour_name, compress(sample_colours(channels), sample_pixels(ink.data, SAMPLED_PIXELS)))
    )
    others = [count for hue, count in hues.items() if hue not in (*GREYS, colour_name(wall))]
    return sum(others) > MAX_OTHER_HUE_SHARE * hues.total()
