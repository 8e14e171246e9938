"""Ways to binarise a picture into wall and floor, each with the clues that count against it.

There are adaptive thresholds at three levels, for dark walls and for light; a top-hat for thin lines; and one
colour as the floor or as the walls. Some also come smoothed by a morphological closing and opening.
"""

from collections.abc import Callable, Iterator
from functools import cached_property, partial

from gridwalk.bitgrid import BitGrid, packed
from gridwalk.image.colours import Colour, colour_difference, dominant_colours
from gridwalk.image.filters import top_hat
from gridwalk.image.lanes import CHUNK, WHITE, map_lanes
from gridwalk.image.model import GreyImage
from gridwalk.image.operations import crop_image, full_box, invert, pad
from gridwalk.image.patches import colour_name
from gridwalk.image.sampling import ROUGH_SAMPLED_LINES, median, run_lengths, stripe_width, thick_stripe_width
from gridwalk.image.threshold import (
    PaperModel,
    adaptive_threshold,
    estimate_paper,
    white_paper,
)
from gridwalk.judge import Clues
from gridwalk.maze.picture.drawn import clues
from gridwalk.maze.picture.mending import AUTOMATIC_THRESHOLD
from gridwalk.maze.picture.scaling import ScaledPicture

# A level is how dark ink must be, as a share of the darkness of the picture's bold lines.
FAINT_LEVEL = 0.2
USUAL_LEVEL = 0.32
BOLD_LEVEL = 0.58
MAX_LEVEL = 0.95  # the level at the user's threshold of 0
MIN_DARKNESS = 0.02  # against the paper, at the user's threshold of 100
MAX_MAIN_COLOURS = 3  # that are tried as floor or as wall
MIN_MAIN_SHARE = 0.07  # of the picture, that a colour must cover to be tried as floor or as wall
MIN_LINE_CHROMA = 55  # the range of the channels of a rarer colour that is tried as thin walls
MIN_LINE_SHARE = 0.01  # of the picture, that a vivid colour must cover to be tried as thin walls
FLOOR_DIFFERENCE_RANGE = 30, 70  # in intensity, of the floor from a wall's one colour
TOP_HAT_RADIUS = 4  # pixels: half of the widest thin line
MIN_LINE_CONTRAST = 7  # in intensity
MAX_SMOOTHING_RADIUS = 12  # pixels
MAX_HOLLOW_SHARE = 0.5  # the width of a hollow wall that is filled, over that of a corridor
MIN_PAIRED_SHARE = 0.35  # of the gaps between lines, that are such hollows of one width
HOLLOW_SPREAD = 0.2  # the share by which that width may vary
CLOSING_SHARE = 1 / 8  # the radius that smoothing closes, over the width of the floor
OPENING_SHARE = 1 / 6  # the radius that smoothing opens, over the width of a wall


class GreyView:
    """One conversion of a picture to grey in which the walls are dark. `key` describes it for the user."""

    def __init__(self, estimate: Callable[[], PaperModel], key: str, light: bool) -> None:
        """Keep `estimate`, which makes the grey image and its paper model, until `paper` is first read."""
        self._estimate, self.key = estimate, key
        self.light = light  # whether the walls are the light parts of the picture

    @cached_property
    def paper(self) -> PaperModel:
        """The grey image with its paper model, made when first asked for."""
        return self._estimate()


class Binarisation:
    """One way to tell wall from floor: a grey view, a threshold level, and whether to smooth the mask."""

    def __init__(self, view: GreyView, level: float, is_smoothed: bool, clues: Clues) -> None:
        """Record the settings, and compute nothing yet.

        `level` is how dark a wall must be, as a share of the darkness of the picture's bold lines. `clues`
        are the evidence against any maze that is read this way.
        """
        self.view, self.level, self.is_smoothed, self.clues = view, level, is_smoothed, clues

    @property
    def key(self) -> str:
        """What is taken for wall, in words for the user."""
        return self.view.key + ", but not thin lines" * self.is_smoothed

    def mask(self, threshold: int | None = None) -> GreyImage:
        """Threshold the grey view, and return the mask that is 1 on walls, smoothed if `is_smoothed` is set.

        `threshold` is the user's setting from 0 to 100. Higher gives more wall, and 50 or None changes
        nothing.
        """
        paper = self.view.paper
        darkness = max(self.level * paper.bold_darkness, paper.noise_darkness)
        if self.level == FAINT_LEVEL:
            darkness = max(min(darkness, USUAL_LEVEL * paper.faint_darkness), paper.noise_darkness)
        if threshold is not None:
            far = MAX_LEVEL * paper.bold_darkness if threshold < AUTOMATIC_THRESHOLD else MIN_DARKNESS
            darkness += (far - darkness) * min(abs(threshold - AUTOMATIC_THRESHOLD) / AUTOMATIC_THRESHOLD, 1)
        mask = adaptive_threshold(paper, darkness)
        return _close_and_open(mask) if self.is_smoothed else mask


class FilledOutlines(Binarisation):
    """A binarisation that also fills the narrow hollows of outlined walls, by a morphological closing."""

    def __init__(self, view: GreyView) -> None:
        super().__init__(view, USUAL_LEVEL, False, {clues.OUTLINED: 1})

    @property
    def key(self) -> str:
        """What is taken for wall, in words for the user."""
        return self.view.key + ", in outline"

    def mask(self, threshold: int | None = None) -> GreyImage:
        """The mask of the walls with their hollows. Nothing is filled unless lines mostly come in pairs."""
        mask = super().mask(threshold)
        gaps, lines = run_lengths(mask, ROUGH_SAMPLED_LINES)
        widest = int(MAX_HOLLOW_SHARE * thick_stripe_width(gaps))
        hollows = [length for length in gaps.elements() if length <= widest]
        usual = median(hollows or [0])
        alike = sum(abs(length - usual) <= HOLLOW_SPREAD * usual + 1 for length in hollows)
        if usual <= stripe_width(lines) or alike < MIN_PAIRED_SHARE * gaps.total():
            return mask
        radius = min(int(usual) * 3 // 4 + 1, MAX_SMOOTHING_RADIUS)
        grid = BitGrid(*(padded := pad(mask, radius + 1, 0))[:2])
        closed = padded._replace(
            data=grid.unpacked(grid.erode(grid.dilate(packed(padded.data), radius), radius))
        )
        return crop_image(closed, full_box(closed).expanded(-radius - 1))


def propose_binarisations(scaled: ScaledPicture) -> Iterator[Binarisation]:
    """Yield each way of telling wall from floor that is worth trying on a picture, the usual one first.

    They are thresholds for dark walls and for light ones, a filter for thin lines, and each main colour as
    floor or as wall. Little is computed until a mask is asked for.
    """
    grey = scaled.paper.grey
    dark = GreyView(lambda: scaled.paper, "dark is wall", light=False)
    light = GreyView(lambda: scaled.negative_paper, "light is wall", light=True)
    likely, other = (light, dark) if scaled.walls_look_light else (dark, light)
    yield Binarisation(likely, FAINT_LEVEL, False, {})
    yield Binarisation(likely, USUAL_LEVEL, False, {clues.PALE_LINES_LEFT: 1})
    yield FilledOutlines(likely)
    yield Binarisation(likely, BOLD_LEVEL, False, {clues.ONLY_BOLD: 1})
    yield Binarisation(likely, BOLD_LEVEL, True, {clues.SMOOTHED: 1})
    lines = GreyView(partial(_thin_lines_view, grey, likely.light), likely.key, likely.light)
    yield from (
        [] if scaled.has_few_colours else [Binarisation(lines, BOLD_LEVEL, False, {clues.BY_TOP_HAT: 1})]
    )
    yield Binarisation(other, USUAL_LEVEL, False, {clues.BACKGROUND_AS_WALL: 1})
    yield Binarisation(other, BOLD_LEVEL, True, {clues.BACKGROUND_AS_WALL: 1, clues.SMOOTHED: 1})
    yield from _binarisations_by_colour(scaled)


def faintest_ink(scaled: ScaledPicture) -> GreyImage:
    """The mask of the first of a picture's binarisations, which keeps the palest lines. It is made once."""
    scaled.faintest_ink = scaled.faintest_ink or next(propose_binarisations(scaled)).mask()
    return scaled.faintest_ink


def given_binarisation(mask: GreyImage, light: bool) -> Binarisation:
    """The binarisation that gives back a mask of ink. `light` says that the walls look light."""
    paper = white_paper(mask._replace(data=mask.data.translate(bytes([WHITE]).ljust(256, b"\0"))))
    view = GreyView(lambda: paper, "light is wall" if light else "dark is wall", light)
    return Binarisation(view, BOLD_LEVEL, False, {})


def _thin_lines_view(grey: GreyImage, light: bool) -> PaperModel:
    """A paper model whose image is black on the thin lines of `grey`, and about white elsewhere.

    `light` chooses light lines rather than dark ones. A top-hat transform finds them in any lighting.
    """
    residue, lines = top_hat(grey if light else invert(grey), TOP_HAT_RADIUS, MIN_LINE_CONTRAST)
    intensities = map_lanes(
        lambda faint, line: (faint | line * WHITE) ^ CHUNK.whites, residue.data, lines.data
    )
    return white_paper(grey._replace(data=intensities))


def _binarisations_by_colour(scaled: ScaledPicture) -> Iterator[Binarisation]:
    """The binarisations that take each dominant colour for the floor, and for the walls.

    The commonest vivid colour is also tried as walls if it is not dominant, as thin lines are not.
    """
    shares = dominant_colours(scaled.channels)
    colours = [colour for colour, share in shares.items() if share > MIN_MAIN_SHARE][:MAX_MAIN_COLOURS]
    for colour in colours:
        others = [other for other in colours if other != colour]
        is_light = sum(colour) > sum(others[0]) if others else 2 * max(colour) > WHITE
        floor = GreyView(
            partial(_floor_colour_view, scaled, colour), f"{colour_name(colour)} is floor", not is_light
        )
        yield Binarisation(floor, USUAL_LEVEL, False, {clues.BY_FLOOR_COLOUR: 1})
        yield Binarisation(floor, USUAL_LEVEL, True, {clues.BY_FLOOR_COLOUR: 1, clues.SMOOTHED: 1})
        yield from _colour_as_walls(scaled, colour, others) if others else ()
    vivid = [
        colour
        for colour, share in shares.items()
        if share > MIN_LINE_SHARE and max(colour) - min(colour) > MIN_LINE_CHROMA
    ]
    if vivid and colours and vivid[0] not in colours:
        yield next(_colour_as_walls(scaled, vivid[0], colours))


def _colour_as_walls(scaled: ScaledPicture, colour: Colour, others: list[Colour]) -> Iterator[Binarisation]:
    """The binarisations, plain and smoothed, that take `colour` for wall and the `others` for floor."""
    reach = min(colour_difference(colour, other) for other in others)
    view = GreyView(
        partial(_wall_colour_view, scaled, colour, reach),
        f"{colour_name(colour)} is wall",
        sum(colour) > sum(others[0]),
    )
    yield Binarisation(view, BOLD_LEVEL, False, {clues.BY_WALL_COLOUR: 1})
    yield Binarisation(view, BOLD_LEVEL, True, {clues.BY_WALL_COLOUR: 1, clues.SMOOTHED: 1})


def _floor_colour_view(scaled: ScaledPicture, colour: Colour) -> PaperModel:
    """A paper model whose image is white where a picture has `colour`, and darker the more it differs."""
    return estimate_paper(invert(scaled.distance_image(colour)))


def _wall_colour_view(scaled: ScaledPicture, colour: Colour, reach: int) -> PaperModel:
    """A paper model whose image is black where a picture has `colour`, and lighter the more it differs.

    It is white from a difference of `reach`, in intensity, which is first clamped to FLOOR_DIFFERENCE_RANGE.
    """
    reach = min(max(reach, FLOOR_DIFFERENCE_RANGE[0]), FLOOR_DIFFERENCE_RANGE[1])
    distance = scaled.distance_image(colour)
    stretch = bytes(min(n * WHITE // reach, WHITE) for n in range(256))
    return white_paper(distance._replace(data=distance.data.translate(stretch)))


def _close_and_open(mask: GreyImage) -> GreyImage:
    """Smooth a mask by a morphological closing and then an opening, scaled to its stripes.

    That removes the seams between tiles, the lines of squared paper, and the grain of a texture.
    """
    floor, wall = map(thick_stripe_width, run_lengths(mask, ROUGH_SAMPLED_LINES))
    gap, line = (
        min(max(round(half), 1), MAX_SMOOTHING_RADIUS)
        for half in (CLOSING_SHARE * floor, OPENING_SHARE * min(wall, floor))
    )
    grid = BitGrid(mask.width, mask.height)
    solid = grid.dilate(grid.erode(grid.dilate(packed(mask.data), gap), gap + line), line)
    return mask._replace(data=grid.unpacked(solid))
