"""What bounds the work on a maze's picture: a copy that is scaled down, and a budget.

The copy is as small as the picture's finest stripes allow. Work is counted and not timed, so every device
gives the same answer. Its unit is one run of ink in connected-component labelling.
"""

from collections.abc import Callable
from functools import cached_property
from math import isqrt, sqrt

from gridwalk.image.colours import (
    Channels,
    Colour,
    colour_distance_image,
    has_few_colours,
    highest_contrast_grey,
    quantise_colours,
    split_channels,
)
from gridwalk.image.filters import denoise
from gridwalk.image.model import READING_STAGE, Box, GreyImage, GridFrame, Picture
from gridwalk.image.operations import border_pixels, downscale, full_box, log_negative
from gridwalk.image.periods import Period, find_periods
from gridwalk.image.sampling import run_lengths, stripe_width
from gridwalk.image.threshold import PaperModel, estimate_paper, global_threshold
from gridwalk.progress import LOOKING_HARDER, report

MAX_WORK = 1_300_000  # for one picture
PIXELS_PER_WORK = 50  # a pass over so many pixels takes as long as labelling one run
EXTRA_WORK = 170_000  # for one more maze, a closer look, or the user's corrections

BudgetCheckpoint = tuple[float, float]  # what is spent, and the limit


class ReadingAbandoned(Exception):
    """Raised when a picture proves slow to read as a maze, and the caller's `give_up` chooses to stop.

    It is no PuzzleError, so that no reader caches it.
    """


class WorkBudget:
    """Counts the work spent on a picture against a limit, and reports progress as it goes."""

    def __init__(self) -> None:
        self.spent, self._limit = 0.0, float(MAX_WORK)
        self.stage = READING_STAGE  # that progress is reported under
        self.give_up: Callable[[], bool] | None = None  # asked once, if the picture proves unclear

    @property
    def has_work_left(self) -> bool:
        """Whether any of the budget is left."""
        return self.spent < self._limit

    def spend(self, work: float) -> None:
        """Count some work as done, and report the progress."""
        self.spent += work
        report(self.stage, self.spent / (self.spent + MAX_WORK / 2))

    def look_harder(self) -> None:
        """Note that the picture is unclear, so that progress is reported under LOOKING_HARDER from now on.

        First the callback `give_up`, if one is set, is called and cleared. If it returns True, this raises
        ReadingAbandoned.
        """
        give_up, self.give_up = self.give_up, None
        if give_up and give_up():
            raise ReadingAbandoned
        self.stage = LOOKING_HARDER

    def extend(self) -> None:
        """Raise the limit, if need be, so that EXTRA_WORK is left for one more task."""
        self._limit = max(self._limit, self.spent + EXTRA_WORK)

    def curtail(self) -> None:
        """Lower the limit, if need be, so that only EXTRA_WORK is left."""
        self._limit = min(self._limit, self.spent + EXTRA_WORK)

    def checkpoint(self) -> BudgetCheckpoint:
        """The work spent and the limit, for `restore`."""
        return self.spent, self._limit

    def restore(self, checkpoint: BudgetCheckpoint) -> None:
        """Put the work spent and the limit back as they were at a checkpoint, and reset the progress stage.

        What was done since then has no bearing on the next answer.
        """
        (self.spent, self._limit), self.stage = checkpoint, READING_STAGE


TARGET_PIXELS = 550_000  # about how many the scaled copy has
PROBED_PIXELS = 20_000  # pixels that are looked at to tell whether a program drew the picture
PROBED_ROWS = 9  # along which the detail is measured
EDGE_BAND = 0.25  # the share of a row's contrast that lies between its dark and its light
MAX_EXACT_SCALE = 3  # a photo that is scaled down by more has every other pixel skipped
MIN_STRIPE_PIXELS = 8  # that are kept for each stripe of the busiest row
MIN_ROW_CONTRAST = 24  # in intensity: a row with less has only noise
MIN_WALLED_SHARE = 0.85  # of the picture's border that is dark, if that is an outer wall
MAX_WALL_RATIO = 2.5  # the dark stripes' width over the light ones', if a dark border is an outer wall


class ScaledPicture:
    """A crop of a picture, scaled down as far as its detail allows, with the budget for reading it.

    `frame` places its pixels on the picture.
    """

    def __init__(self, picture: Picture, crop: Box, budget: WorkBudget) -> None:
        """Choose the whole number by which to scale the crop down, and charge `budget` for a pass over it.

        The scaled pixels are made when they are first asked for.
        """
        self.picture, self.crop, self.budget = picture, crop, budget
        self._distances: dict[Colour, GreyImage] = {}
        self.faintest_ink: GreyImage | None = None  # kept by the function of that name
        area = crop.width * crop.height
        budget.spend(area / PIXELS_PER_WORK)
        self.has_few_colours = has_few_colours(
            split_channels(picture, crop, isqrt(area // PROBED_PIXELS) | 1)
        )
        scale = round(sqrt(area / TARGET_PIXELS))
        scale = max(
            min(scale, int(self._finest_stripe_width() / MIN_STRIPE_PIXELS), *crop.size) if scale > 1 else 1,
            1,
        )
        # A lens makes no line of one pixel, so a photo loses none by this.
        self._step = 2 if scale > MAX_EXACT_SCALE and not self.has_few_colours else 1
        self.scale = scale // self._step * self._step
        self.frame = GridFrame(crop.top, crop.left, self.scale)

    @cached_property
    def _sampled_channels(self) -> Channels:
        """The crop's channels before averaging: every pixel, or every other one of a large photo."""
        return split_channels(self.picture, self.crop, self._step)

    @cached_property
    def channels(self) -> Channels:
        """The colour channels of the scaled copy."""
        return tuple(downscale(image, self.scale // self._step) for image in self._sampled_channels)

    @property
    def finest_channels(self) -> tuple[Channels, GridFrame]:
        """The channels in which to look for a pixel maze, and their frame on the picture.

        They are unscaled if the picture has few colours, as each pixel may then be a cell.
        """
        return (
            (self._sampled_channels, self.frame._replace(scale=1))
            if self.has_few_colours
            else (self.channels, self.frame)
        )

    @property
    def box(self) -> Box:
        """The box that covers the whole scaled copy."""
        return full_box(self.channels[0])

    @cached_property
    def paper(self) -> PaperModel:
        """The scaled copy in the grey that has most contrast, with the model of its paper for dark ink."""
        grey = highest_contrast_grey(self.channels)
        return estimate_paper(grey if self.has_few_colours else denoise(grey))

    @cached_property
    def negative_paper(self) -> PaperModel:
        """The negative of that grey copy, with the model of its paper. Light lines are dark in it."""
        return estimate_paper(log_negative(self.paper.grey))

    @cached_property
    def walls_look_light(self) -> bool:
        """Whether a maze's walls are more likely to be the light parts of the picture than the dark parts.

        They are if the background is dark, unless the picture's border looks like a dark outer wall: nearly
        all dark, with one or two gaps, and with dark stripes that are not much wider than the light ones.
        """
        if not self.paper.has_dark_background:
            return False
        dark = global_threshold(self.paper.grey, None)
        border = border_pixels(dark)
        pale, inked = map(stripe_width, run_lengths(dark))
        return not (
            1 <= border.count(b"\0\1") <= 2
            and border.count(1) > MIN_WALLED_SHARE * len(border)
            and inked < MAX_WALL_RATIO * pale
        )

    @cached_property
    def lattices(self) -> list[tuple[Period, Period]]:
        """The likely lattices in the crop, in the picture's pixels, the likeliest first."""
        return find_periods(self.picture, self.crop)

    @cached_property
    def colour_codes(self) -> GreyImage:
        """The scaled copy, quantised to a one-byte colour code for each pixel."""
        return quantise_colours(self.channels)

    def distance_image(self, colour: Colour) -> GreyImage:
        """Each pixel's difference from a colour, as an image. It is worked out once."""
        if colour not in self._distances:
            self._distances[colour] = colour_distance_image(self.channels, colour)
        return self._distances[colour]

    def _finest_stripe_width(self) -> float:
        """The mean width in pixels of the stripes that cross the busiest of some sampled rows."""
        crop = self.crop
        rows = [crop.top + crop.height * (2 * n + 1) // (2 * PROBED_ROWS) for n in range(PROBED_ROWS)]
        lines = [split_channels(self.picture, crop._replace(top=row, bottom=row + 1)) for row in rows]
        return crop.width / max(_count_stripes(image.data) for line in lines for image in line)


def _count_stripes(intensities: bytes) -> int:
    """About how many dark and light stretches a row of pixels has, by a threshold with hysteresis."""
    low, contrast = min(intensities), max(intensities) - min(intensities)
    if contrast < MIN_ROW_CONTRAST:
        return 1
    dark, light = (low + round(contrast * (1 + side * EDGE_BAND) / 2) for side in (-1, 1))
    sides = intensities.translate(
        bytes(intensity > dark for intensity in range(256)), bytes(range(dark + 1, light))
    )
    return 2 * sides.count(b"\0\1") + 1
