"""Finding lines of ordinary print round a board."""

from itertools import groupby
from math import ceil, sqrt

from gridwalk.image.colours import brightness_of, channels_of
from gridwalk.image.contrast import dark_and_light
from gridwalk.image.model import Box, Pixel, Plane
from gridwalk.image.planes import inverted
from gridwalk.image.regions import regions_in
from gridwalk.image.slices import ink_in, joined
from gridwalk.words.picture.cells import Cells

MOST_PIXELS = 2_500_000  # in the copy of the picture
WORKING_SIZE = 20  # pixels: the copy is thinned until the board's letters are just larger than this
REACH = 7  # pixels
CONTRAST = 0.55  # of print, against that of the board's letters
HEIGHTS = 0.25, 2.2  # of a printed letter, over the size of the board's
FEWEST_PIXELS = 5  # in its height
# Lengths are in heights of the line.
SHORTEST = 1.2  # a line


def lines_round(cells: Cells, tiles: list[Pixel]) -> list[tuple[Box, Plane]]:
    """Each short line of print outside a board: its box in a copy of the picture, and its ink."""
    crop = cells.crop
    step = max(int(cells.site.size / WORKING_SIZE), ceil(sqrt(crop.height * crop.width / MOST_PIXELS)))
    grey = brightness_of(channels_of(cells.picture, crop, step))
    grey = inverted(grey) if cells.site.light else grey
    mask = bytearray(dark_and_light(grey, REACH, round(CONTRAST * cells.contrast))[0].data)
    for _, (first, *others) in groupby(tiles, lambda cell: cell[0]):
        strip = cells.outline([first, *others[-1:]]).moved(-crop.top, -crop.left)
        top, left, bottom, right = (edge // step for edge in strip)
        for row in range(top, bottom):
            mask[row * grey.width + left : row * grey.width + right] = bytes(max(right - left, 0))
    least, most = (share * cells.site.size / step for share in HEIGHTS)
    boxes = [region.box for region in regions_in(grey._replace(data=bytes(mask)))]
    lines = joined([box for box in boxes if max(least, FEWEST_PIXELS) <= box.height <= most])
    return [(line, ink_in(grey, line)) for line in lines if line.width > SHORTEST * line.height]
