"""A glyph as a network sees it: its ink, stretched over a small square."""

from functools import lru_cache
from math import sqrt

from gridwalk.image.model import Box, Plane
from gridwalk.image.planes import cropped
from gridwalk.image.regions import Region

SIDE = 20
SAMPLES = 3  # each way, for one square of a stamp
FAINTEST, FULL = 5, 14  # of ink. The samples of one square add up to less than 128
INKED = b"\0".ljust(256, b"\1")  # translates ink to a mask


@lru_cache(maxsize=256)
def ink_table(limit: int, darkest: int) -> bytes:
    """For each tone, its ink: none if it is lighter than `limit`, and full at `darkest`."""
    span = max(limit - darkest, 1)
    inks = [min(FAINTEST + (FULL - FAINTEST) * (limit - tone) // span, FULL) for tone in range(limit + 1)]
    return bytes(inks).ljust(256, b"\0")


def ink_within(ink: Plane, regions: list[Region], box: Box) -> Plane:
    """A box of a plane of ink, with all but some regions wiped."""
    first, data = box.top * ink.width, ink.data
    band = bytearray(box.height * ink.width)
    for region in regions:
        for start, stop in region.runs:
            band[start - first : stop - first] = data[start:stop]
    return cropped(Plane(ink.width, box.height, bytes(band)), box._replace(top=0, bottom=box.height))


def stamp_of(ink: Plane) -> bytes:
    """The stamp of a glyph that fills a plane. A narrow one is widened, but only part of the way."""
    extent = max(ink.width, ink.height)
    columns = _resampled(ink, ink.width / extent)
    return _resampled(columns, ink.height / extent).data


def _resampled(ink: Plane, aspect: float) -> Plane:
    """A plane's columns, summed into SIDE rows."""
    width, height, data = ink
    columns = [data[col::width] for col in range(width)] + [bytes(height)]
    total = sum(int.from_bytes(b"".join([columns[at] for at in picks])) for picks in _picks(width, aspect))
    return Plane(height, SIDE, total.to_bytes(SIDE * height))


@lru_cache(maxsize=1024)
def _picks(count: int, aspect: float) -> list[list[int]]:
    """For each sample of each square, the column that it falls on, or `count` if it is in the margin."""
    fine = SIDE * SAMPLES
    shares = [((at + 0.5) / fine - 0.5) / sqrt(aspect) + 0.5 for at in range(fine)]
    picks = [int(share * count) if 0 <= share < 1 else count for share in shares]
    return [picks[sample::SAMPLES] for sample in range(SAMPLES)]
