"""The outer wall of a maze of cells whose outline is no rectangle, such as a disc or a heart.

The ground round such a maze has the colour of its floor, and would pass for solid wall with corridors carved
in it. But the rim of carved corridors is broken every few cells, and the ground that reaches in is in many
pieces. An outer wall has only its doors, and one floor behind them.
"""

from typing import NamedTuple

from gridwalk.bitgrid import packed
from gridwalk.image.components import ComponentGrid
from gridwalk.image.model import Box, GreyImage
from gridwalk.image.operations import crop_image, full_box, mask_bounds, pad
from gridwalk.image.sampling import gap_lengths, stripe_width
from gridwalk.maze.ends import Door

MAX_DOORS = 4  # a side with more gaps than this is where the picture cuts through the maze
MIN_BLANK_CORNER = 2  # cells, each way, that an outline leaves blank in some corner of its box
MAX_CORRIDOR = 5  # cells: wider gaps are open ground
MAX_GAP_SHARE = 0.06  # of the cells along an outline, that are doors or notches
MIN_MAIN_SHARE = 0.8  # of the ground inside an outline, that is one floor
MIN_FLOOR_SHARE = 0.4  # that floor's cells over the walls'


class Enclosure(NamedTuple):
    """The mask of the cells that lie outside an outer wall, and the doors in that wall, in reading order."""

    outside: GreyImage
    doors: list[Door]


def find_enclosure(walls: GreyImage) -> Enclosure | None:
    """What lies outside a mask of walls, if they run round one floor in an outline that is no rectangle."""
    if 1 not in walls.data or not _has_blank_corner(walls):
        return None
    if not 0 < (corridor := stripe_width(gap_lengths(walls))) <= MAX_CORRIDOR:
        return None
    radius = (corridor + 1) // 2
    margin = radius + 2
    padded = pad(walls, margin, 0)
    grid, shape = ComponentGrid(padded.width, padded.height), packed(padded.data)
    outside = grid.dilate(grid.flood_fill(grid.rim, grid.full ^ grid.dilate(shape, radius)), radius)
    inside = grid.full ^ (shape | outside)
    gaps = inside & grid.beside(outside)
    if not inside or gaps.bit_count() > max(MAX_GAP_SHARE * grid.outline_length(outside), 2 * corridor):
        return None
    floor = max(grid.label(inside), key=lambda part: part.area)
    doors = grid.label(gaps & grid.shape_of([floor]))
    least = max(MIN_MAIN_SHARE * inside.bit_count(), MIN_FLOOR_SHARE * shape.bit_count())
    if floor.area < least or len(doors) > MAX_DOORS:
        return None
    return Enclosure(
        crop_image(grid.to_mask(outside), full_box(padded).expanded(-margin)),
        [tuple((row - margin, col - margin) for row, col in grid.squares_of(door)) for door in doors],
    )


def _has_blank_corner(mask: GreyImage) -> bool:
    """Whether a mask's 1s keep out of some corner of the box round them."""
    box, side = mask_bounds(mask, full_box(mask)), MIN_BLANK_CORNER
    return min(box.size) > 2 * side and any(
        1 not in crop_image(mask, Box(top, left, top + side, left + side)).data
        for top in (box.top, box.bottom - side)
        for left in (box.left, box.right - side)
    )
