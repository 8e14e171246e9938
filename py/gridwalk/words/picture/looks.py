"""The look of a board: the colours of its tiles and of the gaps between them, and which game's those are.

Colours are medians of a few pixels round every letter, so a swipe or a badge does not change them. A
screenshot shows a game's own colours. A photo of a screen keeps only how they compare with each other.
"""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from gridwalk.image.colours import Colour, colour_difference
from gridwalk.image.model import Pixel
from gridwalk.image.sampling import median
from gridwalk.words.picture.cells import BoardCells

Look = Literal["word hunt", "like word hunt", "squaredle", "like squaredle", "dice", "tiles", "paper"]

# Spots in a cell, as steps down and across from its centre
BESIDE_LETTER = (0, -0.33), (0, 0.33)
TILE_CORNERS = (-0.39, -0.39), (-0.39, 0.39), (0.39, -0.39), (0.39, 0.39)
BETWEEN_TILES = ((0.5, 0.5),)
NEAR_CENTRE = (-0.15, -0.15), (-0.15, 0.15), (0, 0), (0.15, -0.15), (0.15, 0.15)
MAX_SAMPLED_CELLS = 36

# Colours have channels from 0 to 255. A letter's share is its size over the step from one cell to the next.
MAX_SAME_COLOUR = 14  # the difference between colours that count as one
MAX_GREY_SPREAD = 7  # between the channels of a grey
LARGE_LETTER_SHARES = 0.41, 0.56  # as in Word Hunt, and on dice
SQUAREDLE_LETTER_SHARES = 0.2, 0.42
SQUAREDLE_GREYS = (224, 255), (32, 0)  # of its tiles and its gaps, in the light theme and in the dark one
MAX_GREY_ERROR = 2  # a screenshot keeps a flat grey so well, and any page may have one that is merely near
MAX_LIKE_GREY_ERROR = 7  # of a grey that only hints at the game
MIN_WOOD_WARMTH = 60  # red minus blue, of Word Hunt's tiles
MIN_WASHED_OUT_WARMTH = 18  # the same, in a photo of a screen
MIN_GREENNESS = 10  # green minus both red and blue, of Word Hunt's gaps
MIN_LIT_RED = 225  # of a tile on a screen
GAP_RED_SHARES = 0.15, 0.7  # the red of Word Hunt's gaps over that of its tiles
MAX_SHADED_CORNER = 0.82  # the brightness of a die's rounded corner over that of its face
MAX_DARK_TILE = 56  # the brightness of a dark theme's tile


class BoardColours(NamedTuple):
    """The usual colours of three places on a board, and how large its letters are."""

    tile: Colour  # beside a letter
    corner: Colour  # near a tile's corner
    gap: Colour  # where four tiles meet
    letter_share: float  # a letter's size over the step from one cell to the next

    @property
    def has_tiles(self) -> bool:
        """Whether the letters have another background than the gaps between them."""
        return colour_difference(self.tile, self.gap) > MAX_SAME_COLOUR


def _colour_at(cells: BoardCells, tiles: Iterable[Pixel], spots: Iterable[tuple[float, float]]) -> Colour:
    """The median colour of some spots in each of some cells."""
    colours = [cells.colour_at(row + down, col + across) for row, col in tiles for down, across in spots]
    return tuple(int(median(channel)) for channel in zip(*colours, strict=True))


def measure_colours(cells: BoardCells) -> BoardColours:
    """The colours of a board, from a sample of its tiles."""
    blobs, geometry = cells.grid.blobs, cells.typical_geometry
    tiles = list(blobs)[:MAX_SAMPLED_CELLS]
    inner = [(row, col) for row, col in tiles if (row + 1, col + 1) in blobs] or tiles
    return BoardColours(
        _colour_at(cells, tiles, BESIDE_LETTER),
        _colour_at(cells, tiles, TILE_CORNERS),
        _colour_at(cells, inner, BETWEEN_TILES),
        geometry.size / abs(geometry.across),
    )


def shows_background(cells: BoardCells, cell: Pixel, colours: BoardColours) -> bool:
    """Whether the middle of a cell has the colour between the tiles, as a hole has and a finger has not."""
    return colour_difference(_colour_at(cells, [cell], NEAR_CENTRE), colours.gap) <= MAX_SAME_COLOUR


def name_look(colours: BoardColours, has_light_letters: bool) -> Look:
    """What a board looks like. It is "paper" if it has no tiles, and "tiles" if they are no known game's."""
    tile, corner, gap, letter_share = colours
    if not colours.has_tiles:
        return "paper"
    if not has_light_letters and _is_between(letter_share, LARGE_LETTER_SHARES):
        if sum(corner) < MAX_SHADED_CORNER * sum(tile) and sum(gap) < sum(tile):
            return "dice"
        red, green, blue = tile
        if red >= green >= blue and red >= MIN_LIT_RED and _is_between(gap[0] / red, GAP_RED_SHARES):
            if red - blue >= MIN_WOOD_WARMTH and gap[1] - max(gap[0], gap[2]) >= MIN_GREENNESS:
                return "word hunt"
            if red - blue >= MIN_WASHED_OUT_WARMTH:
                return "like word hunt"
    if _is_grey(tile) and _is_grey(gap) and _is_between(letter_share, SQUAREDLE_LETTER_SHARES):
        error = min(colour_difference((tile[1], gap[1]), greys) for greys in SQUAREDLE_GREYS)
        if error <= MAX_GREY_ERROR:
            return "squaredle"
        if error <= MAX_LIKE_GREY_ERROR or max(gap[1], tile[1]) < MAX_DARK_TILE:
            return "like squaredle"
    return "tiles"


def _is_grey(colour: Colour) -> bool:
    """Whether a colour has no hue."""
    return max(colour) - min(colour) <= MAX_GREY_SPREAD


def _is_between(measure: float, limits: tuple[float, float]) -> bool:
    """Whether a measure lies between two limits."""
    return limits[0] < measure < limits[1]
