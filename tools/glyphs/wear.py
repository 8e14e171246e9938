"""What screens, cameras and the reader's own thresholds do to a clean drawing."""

from math import cos, exp, log, radians, sin
from random import Random
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageFilter

from gridwalk.image.lanes import WHITE
from gridwalk.image.model import GreyImage
from gridwalk.image.ocr.glyphs import ink_table, normalise_glyph

MARGIN = 3  # pixels


class Wear(NamedTuple):
    """How roughly drawings are treated."""

    heights: tuple[int, int]  # the least and the greatest, in pixels
    tilt: float  # the standard deviation in degrees, for the half that are photographed
    glare: float  # the share of those whose ink is patchy


def worn(drawing: Image.Image, wear: Wear, random: Random) -> bytes | None:
    """The stamp of a drawing as it might be found in a picture, if anything is left of it."""
    photographed = random.random() < 0.5
    height = exp(random.uniform(*map(log, wear.heights)))
    tilt = random.gauss(0, wear.tilt if photographed else 1)
    large = warped(drawing, 2 * height, tilt, 0.07 if photographed else 0.025, random)
    blur = random.uniform(0, 0.6 + height / (11 if photographed else 25))
    ink = np.asarray(large.filter(ImageFilter.BoxBlur(blur)).reduce(2), np.float32)
    if photographed:
        if random.random() < wear.glare:
            ink *= 1 - random.uniform(0.3, 0.8) * mottle(ink.shape, random.randint(2, 6), random) ** 2
            ink *= 1 - random.uniform(0, 0.6) * mottle(ink.shape, int(height), random) ** 2
        ink += random.uniform(0, 0.3) * ink.max() * (mottle(ink.shape, int(height), random) - 0.5)
    intensities = (WHITE * (1 - np.clip(ink / max(ink.max(), 1), 0, 1))).astype(np.uint8)
    limit = int(WHITE * random.uniform(0.36, 0.72))
    rows, cols = np.nonzero(intensities <= limit)
    if len(rows) < height:
        return None
    intensities = intensities[rows.min() : rows.max() + 1, cols.min() : cols.max() + 1]
    inked = intensities.tobytes().translate(ink_table(limit, random.randrange(0, 24, 4)))
    return normalise_glyph(GreyImage(intensities.shape[1], intensities.shape[0], inked))


def warped(drawing: Image.Image, height: float, tilt: float, skew: float, random: Random) -> Image.Image:
    """A drawing scaled, stretched and tilted, with each corner then moved by about `skew` of its size."""
    scale = height / max(drawing.height, drawing.width / 2)
    c, s = cos(radians(tilt)), sin(radians(tilt))
    reach_x = (drawing.width * c + drawing.height * abs(s)) * (0.5 + 2 * skew) + MARGIN / scale
    reach_y = (drawing.height * c + drawing.width * abs(s)) * (0.5 + 2 * skew) + MARGIN / scale
    corners = []
    for across, down in (-1, -1), (-1, 1), (1, 1), (1, -1):
        x = reach_x * (across + random.gauss(0, skew))
        y = reach_y * (down + random.gauss(0, skew))
        corners += [drawing.width / 2 + x * c - y * s, drawing.height / 2 + x * s + y * c]
    size = int(2 * reach_x * scale * exp(random.gauss(0, 0.11))) + 1, int(2 * reach_y * scale) + 1
    smooth = drawing.filter(ImageFilter.BoxBlur(0.4 / scale)) if scale < 0.5 else drawing
    return smooth.transform(size, Image.Transform.QUAD, corners, Image.Resampling.BILINEAR)


def mottle(shape: tuple[int, ...], patches: int, random: Random) -> np.ndarray:
    """Values from 0 to 1 that change so many times from side to side."""
    noise = Image.frombytes("L", (patches, patches), random.randbytes(patches**2))
    return np.asarray(noise.resize((shape[1], shape[0]), Image.Resampling.BILINEAR), np.float32) / 255
