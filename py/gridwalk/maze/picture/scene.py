"""A part of a picture, scaled down as far as its detail allows."""

from functools import cached_property
from math import isqrt, sqrt

from gridwalk.image.colours import (
    Channels,
    Colour,
    colour_distance_image,
    has_few_colours,
    quantise_colours,
    split_channels,
)
from gridwalk.image.model import Box, GreyImage, GridFrame, Picture
from gridwalk.image.operations import downscale, full_box
from gridwalk.maze.picture.budget import PIXELS_TO_A_RUN, Budget

PIXELS = 550_000  # about how many are worked on
PROBED = 20_000  # pixels that are looked at to tell whether a program drew the picture
LINES = 9  # along which the detail is measured
EDGE = 0.25  # the share of a line's contrast that lies between its dark and its light
PHOTO_SCALE = 3  # a photo that is scaled down by more has every other pixel passed over
STRIPE = 8  # pixels that are kept for each stripe of the busiest line
LEAST_CONTRAST = 24  # tones: a line with less has only noise


class Scene:
    """The pixels that a maze is read from."""

    def __init__(self, picture: Picture, crop: Box, budget: Budget) -> None:
        self.picture, self.crop, self.budget = picture, crop, budget
        self._distances: dict[Colour, GreyImage] = {}
        area = crop.width * crop.height
        budget.spend(area / PIXELS_TO_A_RUN)
        self.flat = has_few_colours(split_channels(picture, crop, isqrt(area // PROBED) | 1))
        scale = round(sqrt(area / PIXELS))
        scale = max(min(scale, int(self._finest() / STRIPE), *crop.size) if scale > 1 else 1, 1)
        self._step = 2 if scale > PHOTO_SCALE and not self.flat else 1  # a lens makes no line of one pixel
        self.scale = scale // self._step * self._step
        self.frame = GridFrame(crop.top, crop.left, self.scale)

    @cached_property
    def _taken(self) -> Channels:
        return split_channels(self.picture, self.crop, self._step)

    @cached_property
    def channels(self) -> Channels:
        return tuple(downscale(image, self.scale // self._step) for image in self._taken)

    @property
    def sharpest(self) -> tuple[Channels, GridFrame]:
        """The picture's own pixels if a program set each, or else the scene's."""
        return (self._taken, self.frame._replace(scale=1)) if self.flat else (self.channels, self.frame)

    @property
    def box(self) -> Box:
        return full_box(self.channels[0])

    @cached_property
    def codes(self) -> GreyImage:
        return quantise_colours(self.channels)

    def distance_from(self, colour: Colour) -> GreyImage:
        if colour not in self._distances:
            self._distances[colour] = colour_distance_image(self.channels, colour)
        return self._distances[colour]

    def _finest(self) -> float:
        """The mean width of the stripes that cross the busiest of some rows."""
        crop = self.crop
        rows = [crop.top + crop.height * (2 * n + 1) // (2 * LINES) for n in range(LINES)]
        lines = [split_channels(self.picture, crop._replace(top=row, bottom=row + 1)) for row in rows]
        return crop.width / max(stripes_in(image.data) for line in lines for image in line)


def stripes_in(intensities: bytes) -> int:
    """How many dark and light stretches a line has."""
    low, contrast = min(intensities), max(intensities) - min(intensities)
    if contrast < LEAST_CONTRAST:
        return 1
    dark, light = (low + round(contrast * (1 + side * EDGE) / 2) for side in (-1, 1))
    sides = intensities.translate(
        bytes(intensity > dark for intensity in range(256)), bytes(range(dark + 1, light))
    )
    return 2 * sides.count(b"\0\1") + 1
