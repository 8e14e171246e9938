"""Finding lines of ordinary print round a board."""

from itertools import groupby
from math import ceil, sqrt

from gridwalk.image.colours import luminance, split_channels
from gridwalk.image.components import connected_components
from gridwalk.image.filters import bernsen_threshold
from gridwalk.image.model import Box, GreyImage, Pixel
from gridwalk.image.ocr.glyphs import group_into_lines, line_ink
from gridwalk.image.operations import invert
from gridwalk.words.picture.cells import Cells

MOST_PIXELS = 2_500_000  # in the copy of the picture
WORKING_SIZE = 20  # pixels: the copy is thinned until the board's letters are just larger than this
REACH = 7  # pixels
CONTRAST = 0.55  # of print, against that of the board's letters
HEIGHTS = 0.25, 2.2  # of a printed letter, over the size of the board's
FEWEST_PIXELS = 5  # in its height
# Lengths are in heights of the line.
SHORTEST = 1.2  # a line


def lines_round(cells: Cells, tiles: list[Pixel]) -> list[tuple[Box, GreyImage]]:
    """Each short line of print outside a board: its box in a copy of the picture, and its ink."""
    crop = cells.crop
    step = max(int(cells.site.size / WORKING_SIZE), ceil(sqrt(crop.height * crop.width / MOST_PIXELS)))
    grey = luminance(split_channels(cells.picture, crop, step))
    grey = invert(grey) if cells.site.is_light else grey
    mask = bytearray(bernsen_threshold(grey, REACH, round(CONTRAST * cells.contrast))[0].data)
    for _, (first, *others) in groupby(tiles, lambda cell: cell[0]):
        strip = cells.outline([first, *others[-1:]]).translated(-crop.top, -crop.left)
        top, left, bottom, right = (edge // step for edge in strip)
        for row in range(top, bottom):
            mask[row * grey.width + left : row * grey.width + right] = bytes(max(right - left, 0))
    least, most = (share * cells.site.size / step for share in HEIGHTS)
    boxes = [component.box for component in connected_components(grey._replace(data=bytes(mask)))]
    lines = group_into_lines([box for box in boxes if max(least, FEWEST_PIXELS) <= box.height <= most])
    return [(line, line_ink(grey, line)) for line in lines if line.width > SHORTEST * line.height]
