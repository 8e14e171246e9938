"""The coloured cells of a pixel maze, which mark its ends."""

from gridwalk.image.colours import (
    MIN_COLOUR_DIFFERENCE,
    Channels,
    colour_difference,
    common_codes,
    dominant_colours,
    quantise_colours,
    rare_colour_mask,
)
from gridwalk.image.operations import full_box
from gridwalk.image.patches import GREYS, ColourPatch, colour_name, find_patches
from gridwalk.maze.model import Cell

USUAL_HUES = ("green", "red")  # of the start and the goal
STRANGE = 25  # tones, by which a mark differs from wall and floor
LARGEST = 0.25  # of the maze's extent: a larger patch is a stretch of wall or of a route
MANY = 0.015  # of the cells
POOLED = 400  # a larger maze is scaled down to about this side while the marks are looked for


def coloured_cells(cells: Channels) -> list[ColourPatch]:
    """The small patches of cells that have a hue of their own."""
    if len(cells) == 1:
        return []
    codes, extent = quantise_colours(cells), full_box(cells[0]).longer_side
    strange = rare_colour_mask(codes, common_codes(codes, full_box(codes)), STRANGE)
    spots = find_patches(cells, strange, extent // POOLED + 1, 1)
    return [
        spot
        for spot in spots
        if spot.box.longer_side <= max(LARGEST * extent, 1) and colour_name(spot.colour) not in GREYS
    ]


def has_third_colour(cells: Channels, spots: list[ColourPatch]) -> bool:
    """Whether many cells are neither wall, floor nor mark, as when a route is already drawn."""
    colours = [colour for colour, share in dominant_colours(cells).items() if share > MANY]
    return (
        sum(
            all(colour_difference(colour, spot.colour) >= MIN_COLOUR_DIFFERENCE for spot in spots)
            for colour in colours
        )
        > 2
    )


def cells_in(spot: ColourPatch) -> tuple[Cell, ...]:
    places = (divmod(at, spot.box.width) for at, is_marked in enumerate(spot.mask.data) if is_marked)
    return tuple((spot.box.top + row, spot.box.left + col) for row, col in places)


def marks_among(spots: list[ColourPatch]) -> tuple[ColourPatch | None, ColourPatch | None]:
    """The spots that mark the start and the goal. Green goes first, red last, and others in reading order."""
    greens, reds = ([spot for spot in spots if colour_name(spot.colour) == hue] for hue in USUAL_HUES)
    if len(greens) == len(reds) == 1:
        return greens[0], reds[0]
    if len(spots) == 2:
        start, goal = sorted(spots, key=lambda spot: (spot in reds, spot not in greens, spot.box))
        return start, goal
    if len(spots) == 1:
        return (None, spots[0]) if reds else (spots[0], None)
    return None, None
