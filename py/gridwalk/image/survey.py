"""Where a board might be: meshes of dark or of light blobs in a small copy of the picture."""

from collections.abc import Iterator, Sequence
from math import sqrt
from typing import NamedTuple

from gridwalk.image.colours import brightness_of, channels_of
from gridwalk.image.contrast import dark_and_light
from gridwalk.image.ink import median, quietened
from gridwalk.image.mesh import Blob, Mesh, fill_of, meshes_in
from gridwalk.image.model import Box, Picture, Plane, checked_crop
from gridwalk.image.regions import Region, regions_in


class Pass(NamedTuple):
    pixels: int  # in its copy of the picture, roughly
    reach: int  # pixels of that copy: a tone is judged against others this near
    contrast: int  # the least, in tones


FINE = 1_000_000
PASSES = (
    Pass(250_000, 15, 32),  # this finds most boards
    Pass(250_000, 4, 22),  # letters that stand out less than their tiles do
    Pass(250_000, 15, 12),  # pale letters
    Pass(FINE, 7, 22),  # small ones
    Pass(2_500_000, 7, 22),  # tiny ones
)
QUICK_PASSES = 4
NOISE = 20  # tones: a pass that heeds less contrast is blurred first, if it is noisy
SMALLEST_LETTER = 6  # pixels of a copy
LARGEST_LETTER = 1 / 3  # of the picture's shorter side
THINNEST = 0.075  # a letter's area over the square of its size
BAR = 3.5  # a blob this many times as long as it is wide may be an I, but is more often a tile's edge
MOST_RUNS = 0.12  # for each pixel of a copy. A mask with more is noise
FEWEST_SIDE = 3  # rows, and columns
FEWEST_LETTERS = 6
WELL_FILLED = 0.6  # the share of its cells in which a site has blobs, unless many were missed
NEARLY_FULL = 0.82
BOARD_BLOBS = range(12, 300)  # more are as likely to be the squares of a game's map
WIDE = 0.5  # of the picture's shorter side


class Site(NamedTuple):
    """A mesh of blobs, in the picture's pixels."""

    mesh: Mesh
    light: bool  # whether they are lighter than their ground
    step: int  # pixels of the picture to one of the copy that they were found in

    @property
    def size(self) -> float:
        return median([blob.size for blob in self.mesh.values()])

    @property
    def box(self) -> Box:
        """The rows and columns that have blobs."""
        rows, cols = zip(*self.mesh, strict=True)
        return Box(min(rows), min(cols), max(rows) + 1, max(cols) + 1)

    @property
    def span(self) -> float:
        """The distance across its blobs or down them, whichever is longer."""
        places = [blob.place for blob in self.mesh.values()]
        cols, rows = [place.real for place in places], [place.imag for place in places]
        return max(max(cols) - min(cols), max(rows) - min(rows))

    @property
    def filled(self) -> float:
        return fill_of(self.mesh)


def may_hold_board(
    picture: Picture, area: Box | None = None, passes: Sequence[Pass] = PASSES[:QUICK_PASSES]
) -> bool:
    """Whether a picture has letter-like blobs in rows and columns, as few mazes do. It needs no network."""
    sites = (site for _, found in surveys(picture, checked_crop(picture, area), passes) for site in found)
    return any(site.filled >= WELL_FILLED and len(site.mesh) >= FEWEST_SIDE**2 - 1 for site in sites)


def is_filled_by_board(picture: Picture, area: Box | None = None) -> bool:
    """Whether the first pass finds a nearly full mesh over much of a picture, as it does in few mazes."""
    area = checked_crop(picture, area)
    least = WIDE * min(area.width, area.height)
    return any(
        site.filled >= NEARLY_FULL and len(site.mesh) in BOARD_BLOBS and site.span >= least
        for _, found in surveys(picture, area, PASSES[:1])
        for site in found
    )


def surveys(
    picture: Picture, crop: Box, passes: Sequence[Pass] = PASSES
) -> Iterator[tuple[Pass, list[Site]]]:
    """Each pass over a crop, with the sites that it finds. One that would repeat another is left out."""
    if min(crop.height, crop.width) < FEWEST_SIDE * SMALLEST_LETTER:
        return
    copies: dict[int, Plane] = {}
    area = crop.height * crop.width
    looks = {(max(round(sqrt(area / each.pixels)), 1), *each[1:]): each for each in passes}
    for (step, reach, contrast), look in looks.items():
        if step not in copies:
            copies[step] = brightness_of(channels_of(picture, crop, step))
        grey = quietened(copies[step]) if contrast < NOISE else copies[step]
        masks = dark_and_light(grey, reach, contrast)
        sites = [
            Site(mesh, light, step)
            for light, mask in zip((False, True), masks, strict=True)
            for mesh in meshes_in(blobs_in(mask, crop, step), FEWEST_LETTERS)
        ]
        yield look, [site for site in sites if min(site.box.height, site.box.width) >= FEWEST_SIDE]


def blobs_in(mask: Plane, crop: Box, step: int) -> list[Blob]:
    """The regions of a copy that could be letters."""
    if mask.data.count(b"\0\1") > MOST_RUNS * len(mask.data):
        return []
    largest = LARGEST_LETTER * min(mask.width, mask.height)

    def blob(region: Region) -> Blob:
        row, col = region.box.centre
        return Blob(
            complex(crop.left + (col - 0.5) * step, crop.top + (row - 0.5) * step), region.box.extent * step
        )

    return [
        blob(region)
        for region in regions_in(mask)
        if SMALLEST_LETTER
        <= region.box.extent
        <= min(largest, BAR * min(region.box.height, region.box.width))
        and region.area > THINNEST * region.box.extent**2
    ]
