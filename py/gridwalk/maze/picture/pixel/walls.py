"""Which tone of a pixel maze is wall, and where its margin stops."""

from gridwalk.image.lattice import MAX_TINY_SIDE
from gridwalk.image.model import Box, GreyImage
from gridwalk.image.operations import border_pixels, crop_image, full_box, invert_mask, mask_bounds
from gridwalk.maze.picture.pixel.ends import MOST_DOORS

WALLED = 0.7  # the share of an outer wall that must stand
LONG_RIM = 80  # cells: a corridor round the inside of a maze would be broken more than twice in so many
LEAST_CORNER = 5  # cells: the corner that is looked at for walls is this wide,
CORNERS_TO_A_SIDE = 10  # or one part in so many of the shorter side


def walled_box(walls: GreyImage) -> Box | None:
    """The cells within the margin, if an outer wall runs round them."""
    if 1 not in walls.data:
        return None
    box = mask_bounds(walls, full_box(walls))
    rim = border_pixels(crop_image(walls, box))
    return box if min(box.height, box.width) > 2 and rim.count(1) >= WALLED * len(rim) else None


def walls_are_light(dark: GreyImage) -> bool:
    """Whether the light cells are the walls."""
    dark_box, light_box = walled_box(dark), walled_box(invert_mask(dark))
    if not light_box or not dark_box:
        return bool(light_box)
    # One ring lies inside the other: an outer wall within a margin, or a corridor within an outer wall.
    inner_is_light = light_box.top > dark_box.top
    inner = light_box if inner_is_light else dark_box
    rim, margin = border_pixels(crop_image(dark, inner)), min(inner.top, inner.left)
    gaps = rim.count(b"\0\1")
    if inner_is_light:
        return gaps <= MOST_DOORS if margin > 1 else gaps <= 2 and len(rim) > LONG_RIM
    return margin == 1 and gaps > 2


def fills_the_picture(walls: GreyImage) -> bool:
    """Whether a maze with no outer wall has no ragged outside either, that a route could stray into."""
    if 1 not in walls.data:
        return False
    if max(walls.width, walls.height) <= MAX_TINY_SIDE // 2:
        return True
    side = max(LEAST_CORNER, min(walls.width, walls.height) // CORNERS_TO_A_SIDE)
    corners = [
        Box(top, left, top + side, left + side).intersection(full_box(walls))
        for top in (0, walls.height - side)
        for left in (0, walls.width - side)
    ]
    return all(1 in crop_image(walls, corner).data for corner in corners) and 1 in border_pixels(walls)
