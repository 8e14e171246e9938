"""Data augmentation: what screens, cameras and the reader's own thresholds do to a clean drawing of a glyph.

A drawing is randomly scaled, tilted, warped, blurred, given glare and noise, compressed, and thresholded.
Small print is often enlarged first, as the readers enlarge it.
"""

from io import BytesIO
from math import cos, exp, log, radians, sin
from random import Random
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageFilter

from gridwalk.image.lanes import WHITE
from gridwalk.image.model import GreyImage
from gridwalk.image.ocr.glyphs import ink_table, level_for_size, normalise_glyph

MARGIN = 3  # pixels
COMPRESSED_SHARE = 0.2  # of the drawings
MAX_ENLARGED_HEIGHT = 16  # pixels


class Augmentation(NamedTuple):
    """How strongly drawings are distorted."""

    heights: tuple[int, int]  # the least and the greatest, in pixels
    tilt: float  # the standard deviation in degrees, for the half that are photographed
    glare: float  # the share of those whose ink is patchy
    enlarged: float = 0  # the share of the small ones that are enlarged before they are thresholded


def augment(drawing: Image.Image, augmentation: Augmentation, random: Random) -> bytes | None:
    """Distort a clean drawing of a glyph at random, and return it as the OCR network's input bytes.

    `augmentation` sets how strongly. The result is None if too little ink is left after thresholding.
    """
    photographed = random.random() < 0.5
    height = exp(random.uniform(*map(log, augmentation.heights)))
    tilt = random.gauss(0, augmentation.tilt if photographed else 1)
    large = _warp(drawing, 2 * height, tilt, 0.07 if photographed else 0.025, random)
    blur = random.uniform(0, 0.6 + height / (11 if photographed else 25))
    image = large.filter(ImageFilter.BoxBlur(blur)).reduce(2)
    if random.random() < COMPRESSED_SHARE:
        image = _compress(image, random.randint(25, 70))
    if height < MAX_ENLARGED_HEIGHT and random.random() < augmentation.enlarged:
        scale = random.choice([2, 2, 3])
        image = image.resize((scale * image.width, scale * image.height), Image.Resampling.BILINEAR)
    ink = np.asarray(image, np.float32)
    if photographed:
        if random.random() < augmentation.glare:
            ink *= 1 - random.uniform(0.3, 0.8) * _smooth_noise(ink.shape, random.randint(2, 6), random) ** 2
            ink *= 1 - random.uniform(0, 0.6) * _smooth_noise(ink.shape, int(height), random) ** 2
        ink += random.uniform(0, 0.3) * ink.max() * (_smooth_noise(ink.shape, int(height), random) - 0.5)
    intensities = (WHITE * (1 - np.clip(ink / max(ink.max(), 1), 0, 1))).astype(np.uint8)
    limit = int(WHITE * level_for_size(random.uniform(0.36, 0.72), height))
    rows, cols = np.nonzero(intensities <= limit)
    if len(rows) < height:
        return None
    intensities = intensities[rows.min() : rows.max() + 1, cols.min() : cols.max() + 1]
    inked = intensities.tobytes().translate(ink_table(limit, random.randrange(0, 24, 4)))
    return normalise_glyph(GreyImage(intensities.shape[1], intensities.shape[0], inked))


def _compress(image: Image.Image, quality: int) -> Image.Image:
    """An image with the artefacts of JPEG compression at a `quality` from 1 to 100."""
    image.save(file := BytesIO(), "JPEG", quality=quality)
    return Image.open(file, formats=["JPEG"])


def _warp(drawing: Image.Image, height: float, tilt: float, skew: float, random: Random) -> Image.Image:
    """A drawing scaled to `height`, stretched and tilted by `tilt` degrees.

    Each corner is then moved by about `skew` of its size, as by perspective.
    """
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


def _smooth_noise(shape: tuple[int, ...], patches: int, random: Random) -> np.ndarray:
    """An array of random values from 0 to 1, interpolated between `patches` of them from side to side."""
    noise = Image.frombytes("L", (patches, patches), random.randbytes(patches**2))
    return np.asarray(noise.resize((shape[1], shape[0]), Image.Resampling.BILINEAR), np.float32) / 255
