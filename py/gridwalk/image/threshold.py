"""Thresholding: from a greyscale image to the mask of its ink.

The adaptive threshold estimates the paper's intensity tile by tile, so that uneven light does not matter, and
takes for ink what is darker than that by some share. The global one is for flat images, such as pixel art.
"""

from bisect import bisect
from collections.abc import Callable
from typing import NamedTuple

from gridwalk.image.filters import WindowFilters, estimate_noise, sample_gradients
from gridwalk.image.lanes import CHUNK, WHITE, map_lanes
from gridwalk.image.model import GreyImage
from gridwalk.image.operations import darker_than, full_box, rows_of
from gridwalk.image.sampling import sample_pixels, weighted_quantile

TILES_PER_SIDE = 48  # along the image's longer side
MAX_FILTER, MIN_FILTER = WindowFilters.max_filter, WindowFilters.min_filter
TileValues = list[list[int]]  # a number for each tile, row by row
# A tile's least intensity, its median, its 7/8 quantile and its greatest.
TileLevels = tuple[int, int, int, int]


class PaperModel(NamedTuple):
    """A greyscale image, with estimates of its paper's intensity, its ink's darkness and its noise.

    A darkness is how much darker than the paper something is, as a share of the paper's intensity.
    """

    grey: GreyImage
    tile: int  # a tile's side, in pixels
    paper: TileValues  # the intensity of the paper in each tile
    faint_darkness: float  # the darkness of the paler lines
    bold_darkness: float  # the darkness of the lines that stand out
    noise_darkness: float  # the darkness that noise can reach
    noise: float  # the usual difference between intensities that should be equal
    has_dark_background: bool  # blank areas are dark, so the lines are probably light


def estimate_paper(grey: GreyImage) -> PaperModel:
    """Estimate how light an image's paper is in each square tile, how dark its ink is, and how noisy it is.

    The result is what `adaptive_threshold` needs. Only three rows of each tile are sampled.
    """
    tile = max(4, -(-max(grey.width, grey.height) // TILES_PER_SIDE))
    levels = [_tile_levels(grey, top, tile) for top in range(0, grey.height, tile)]
    lights = [[light for _, _, light, _ in row] for row in levels]
    paper = _paper_intensities(lights)
    brightest = max(map(max, lights)) or 1
    noise = estimate_noise(sample_gradients(grey))
    noise_darkness = min(0.03 + 1.8 * min(noise, 4) / brightest, 0.2)
    marked = [
        (1 - dark / light, light)
        for row in levels
        for dark, _, light, _ in row
        if light - dark > noise_darkness * brightest
    ]
    is_dark = _has_dark_background(levels)
    if not marked:
        return PaperModel(grey, tile, paper, 1, 1, noise_darkness, noise, is_dark)
    darkness, lit = sorted(d for d, _ in marked), sorted(light for _, light in marked)
    bold = weighted_quantile(darkness, [d * d for d in darkness], 0.6)
    usual = lit[len(lit) * 3 // 4]
    evenly_lit = lit[len(lit) // 4] >= usual - 1  # then whatever is dark is ink, however wide
    dimmest = usual if evenly_lit else usual * 2 // 5
    paper = [[max(intensity, dimmest) for intensity in row] for row in paper]
    return PaperModel(grey, tile, paper, darkness[len(darkness) // 4], bold, noise_darkness, noise, is_dark)


def white_paper(grey: GreyImage) -> PaperModel:
    """The paper model of an image that is known to be black ink on white paper, with no noise."""
    tile = max(grey.height // TILES_PER_SIDE, 1)
    return PaperModel(
        grey, tile, [[WHITE] * -(-grey.width // tile)] * -(-grey.height // tile), 1, 1, 0, 0, False
    )


def _paper_intensities(lights: TileValues) -> TileValues:
    """The paper's intensity in each square tile of an image, given the 7/8 quantile of each tile's pixels.

    Where thick ink hides the paper, it is taken from the tiles around, by a morphological closing.
    """
    # This fills in dark stripes, but keeps the edge of a shadow.
    bridged = _filter_tiles(_filter_tiles(lights, 4, MAX_FILTER), 5, MIN_FILTER)
    return [
        [own if 0.88 * around < own < around else around for own, around in zip(*rows, strict=True)]
        for rows in zip(lights, bridged, strict=True)
    ]


def _tile_levels(grey: GreyImage, top: int, tile: int) -> list[TileLevels]:
    """The least, median, 7/8 quantile and greatest intensity of each square tile in one row of tiles.

    The tiles are `tile` pixels wide and begin at pixel row `top`. Three rows of each are sampled.
    """
    picked = {min(top + tile * n // 6, grey.height - 1) for n in (1, 3, 5)}
    rows = [grey.data[row * grey.width : (row + 1) * grey.width] for row in picked]
    tiles = (sorted(b"".join([row[at : at + tile] for row in rows])) for at in range(0, grey.width, tile))
    return [(each[0], each[len(each) // 2], each[len(each) * 7 // 8], each[-1]) for each in tiles]


def _has_dark_background(levels: list[list[TileLevels]]) -> bool:
    """Whether an image seems to have light lines on a dark background.

    `levels` has the least, median, 7/8 quantile and greatest intensity of each square tile. Each tile near a
    line votes by whether its median is dark or light for its neighbourhood. Blank tiles count the most.
    """
    contrasts = sorted(lightest - darkest for row in levels for darkest, _, _, lightest in row)
    busy = 0.55 * contrasts[len(contrasts) * 97 // 100]
    darkest = _filter_tiles([[tile[0] for tile in row] for row in levels], 2, MIN_FILTER)
    lightest = _filter_tiles([[tile[3] for tile in row] for row in levels], 2, MAX_FILTER)
    votes = 0.0
    for row, lows, highs in zip(levels, darkest, lightest, strict=True):
        for (dark, median, _, light), low, high in zip(row, lows, highs, strict=True):
            if high - low > busy:
                weight = 1 if light - dark < (high - low) / 2 else 0.1
                votes += weight * (1 if 2 * median < low + high else -1.5)
    return votes > 0


def _filter_tiles(tiles: TileValues, reach: int, pick: Callable[[WindowFilters, int], int]) -> TileValues:
    """Replace each number in a grid by the greatest or the least within `reach` rows and columns of it.

    `pick` is MAX_FILTER or MIN_FILTER. The result is a new grid.
    """
    rows = [bytes(row[:1] * reach + row + row[-1:] * reach) for row in tiles]
    rows = rows[:1] * reach + rows + rows[-1:] * reach
    window = WindowFilters(GreyImage(len(rows[0]), len(rows), b"".join(rows)), reach)
    filtered = window.to_image(pick(window, window.pixels))
    return [*map(list, rows_of(filtered, full_box(filtered).expanded(-reach)))]


def adaptive_threshold(model: PaperModel, darkness: float) -> GreyImage:
    """The mask of the pixels that are darker than their tile's paper by the share `darkness`, or more."""
    grey, size, bands = model.grey, model.tile * model.grey.width, []
    limits = [min(int(intensity * (1 - darkness)), WHITE) for intensity in range(WHITE + 1)]
    stretches = [bytes([limit]) * model.tile for limit in limits]
    for first, papers in zip(range(0, len(grey.data), size), model.paper, strict=True):
        band = grey.data[first : first + size]
        if papers.count(papers[0]) == len(papers):
            bands.append(band.translate((b"\1" * (limits[papers[0]] + 1)).ljust(256, b"\0")))
        else:
            row = b"".join([stretches[intensity] for intensity in papers])[: grey.width]
            bands.append(map_lanes(lambda own, limit: CHUNK.at_least(limit, own), band, row * model.tile))
    return grey._replace(data=b"".join(bands))


def global_threshold(grey: GreyImage, threshold: int | None) -> GreyImage:
    """The mask of the dark pixels, by one threshold for the whole image (iterative selection, or isodata).

    `threshold` runs from 0, at the dark pixels' median, to 100, at the light pixels'. None stands for 50.
    """
    intensities = sorted(sample_pixels(grey.data))
    low = high = sum(intensities) / len(intensities)
    for _ in range(6):
        split = min(bisect(intensities, (low + high) / 2), len(intensities) - 1)
        low, high = intensities[split // 2], intensities[(split + len(intensities)) // 2]
    limit = low + (high - low) * (50 if threshold is None else threshold) / 100
    return darker_than(grey, int(limit) + 1)
