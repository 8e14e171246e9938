"""Ways to tell wall from floor: by tone or by colour, at several thresholds."""

from collections.abc import Callable, Iterator
from functools import cached_property, partial

from gridwalk.bitgrid import BitGrid, packed
from gridwalk.image.colours import Colour, colour_difference, dominant_colours, highest_contrast_grey
from gridwalk.image.filters import denoise, top_hat
from gridwalk.image.lanes import CHUNK, WHITE, map_lanes
from gridwalk.image.model import GreyImage
from gridwalk.image.operations import border_pixels, invert, log_negative
from gridwalk.image.patches import colour_name
from gridwalk.image.sampling import ROUGH_SAMPLED_LINES, run_lengths, stripe_width, thick_stripe_width
from gridwalk.image.threshold import (
    PaperModel,
    adaptive_threshold,
    estimate_paper,
    global_threshold,
    white_paper,
)
from gridwalk.judge import Clues
from gridwalk.maze.picture.drawn import clues
from gridwalk.maze.picture.scene import Scene

AUTOMATIC = 50  # the threshold that the user has not moved, of 100
# How dark ink must be, as a share of the darkness of the picture's bold lines.
FAINT, USUAL, BOLD, DARKEST = 0.2, 0.32, 0.58, 0.95
PALEST = 0.02  # a darkness: the far end of the user's threshold
MAIN_COLOURS, LEAST_SHARE = 3, 0.07  # how many colours may be floor or wall, and their part of the picture
VIVID, LINES_SHARE = 55, 0.01  # tones between the channels of a colour that thin walls may have; its part
WALL_COLOUR_REACH = 30, 70  # tones: the least and the most by which floor differs from a wall's one colour
WALLED_RIM, THIN_LINES = 0.85, 2.5  # the share of a rim that is an outer wall; its width against a door's
LINE_REACH, LINE_CONTRAST = 4, 7  # half of the widest thin line, in pixels; the faintest one, in tones
MOST_SMOOTHED = 12  # pixels
THIN_GAP, THIN_LINE = 1 / 8, 1 / 6  # half of what smoothing removes, over the widths of floor and of wall


class View:
    """Tones in which the walls are dark."""

    def __init__(self, scan: Callable[[], PaperModel], key: str, light: bool) -> None:
        self._scan, self.key = scan, key
        self.light = light  # whether the walls are the picture's light tones

    @cached_property
    def scan(self) -> PaperModel:
        return self._scan()


class Ink:
    """One way to tell wall from floor."""

    def __init__(self, view: View, level: float, smoothed: bool, clues: Clues) -> None:
        self.view, self.level, self.smoothed, self.clues = view, level, smoothed, clues

    @property
    def key(self) -> str:
        """What is wall, in words."""
        return self.view.key + ", but not thin lines" * self.smoothed

    def mask(self, threshold: int | None = None) -> GreyImage:
        """1 for each pixel of wall. The user's threshold moves the level."""
        scan = self.view.scan
        darkness = max(self.level * scan.bold_darkness, scan.noise_darkness)
        if self.level == FAINT:
            darkness = max(min(darkness, USUAL * scan.faint_darkness), scan.noise_darkness)
        if threshold is not None:
            far = DARKEST * scan.bold_darkness if threshold < AUTOMATIC else PALEST
            darkness += (far - darkness) * min(abs(threshold - AUTOMATIC) / AUTOMATIC, 1)
        mask = adaptive_threshold(scan, darkness)
        return smoothed(mask) if self.smoothed else mask


def inks_of(scene: Scene) -> Iterator[Ink]:
    """Every way that is worth trying. Little is worked out until a mask is asked for."""
    grey = highest_contrast_grey(scene.channels)
    grey = grey if scene.flat else denoise(grey)
    dark = View(lambda: estimate_paper(grey), "dark is wall", light=False)
    light = View(lambda: estimate_paper(log_negative(grey)), "light is wall", light=True)
    likely, other = (light, dark) if looks_light(dark.scan) else (dark, light)
    yield Ink(likely, FAINT, False, {})
    yield Ink(likely, USUAL, False, {clues.PALE_LINES_LEFT: 1})
    yield Ink(likely, BOLD, False, {clues.ONLY_BOLD: 1})
    yield Ink(likely, BOLD, True, {clues.SMOOTHED: 1})
    lines = View(partial(thin_lines, grey, likely.light), likely.key, likely.light)
    yield from [] if scene.flat else [Ink(lines, BOLD, False, {clues.BY_RELIEF: 1})]
    yield Ink(other, USUAL, False, {clues.OTHER_TONE: 1})
    yield Ink(other, BOLD, True, {clues.OTHER_TONE: 1, clues.SMOOTHED: 1})
    yield from by_colour(scene)


def thin_lines(grey: GreyImage, light: bool) -> PaperModel:
    """Tones that are black on each thin line that stands out where it is, whatever the light there."""
    relief, lines = top_hat(grey if light else invert(grey), LINE_REACH, LINE_CONTRAST)
    intensities = map_lanes(
        lambda faint, line: (faint | line * WHITE) ^ CHUNK.whites, relief.data, lines.data
    )
    return white_paper(grey._replace(data=intensities))


def by_colour(scene: Scene) -> Iterator[Ink]:
    """For each main colour, the ink that takes it for the floor, and the one that takes it for the walls."""
    shares = dominant_colours(scene.channels)
    colours = [colour for colour, share in shares.items() if share > LEAST_SHARE][:MAIN_COLOURS]
    for colour in colours:
        others = [other for other in colours if other != colour]
        is_light = sum(colour) > sum(others[0]) if others else 2 * max(colour) > WHITE
        floor = View(partial(likeness, scene, colour), f"{colour_name(colour)} is floor", not is_light)
        yield Ink(floor, USUAL, False, {clues.BY_FLOOR: 1})
        yield Ink(floor, USUAL, True, {clues.BY_FLOOR: 1, clues.SMOOTHED: 1})
        yield from as_walls(scene, colour, others) if others else ()
    vivid = [
        colour
        for colour, share in shares.items()
        if share > LINES_SHARE and max(colour) - min(colour) > VIVID
    ]
    if vivid and colours and vivid[0] not in colours:
        yield next(as_walls(scene, vivid[0], colours))


def as_walls(scene: Scene, colour: Colour, others: list[Colour]) -> Iterator[Ink]:
    """The inks that take one colour for the walls."""
    reach = min(colour_difference(colour, other) for other in others)
    view = View(
        partial(unlikeness, scene, colour, reach),
        f"{colour_name(colour)} is wall",
        sum(colour) > sum(others[0]),
    )
    yield Ink(view, BOLD, False, {clues.BY_WALL: 1})
    yield Ink(view, BOLD, True, {clues.BY_WALL: 1, clues.SMOOTHED: 1})


def likeness(scene: Scene, colour: Colour) -> PaperModel:
    """Tones that are white where a scene has a colour."""
    return estimate_paper(invert(scene.distance_from(colour)))


def unlikeness(scene: Scene, colour: Colour, reach: int) -> PaperModel:
    """Tones that are black where a scene has a colour, and white wherever it differs by `reach`."""
    reach = min(max(reach, WALL_COLOUR_REACH[0]), WALL_COLOUR_REACH[1])
    distance, stretch = scene.distance_from(colour), bytes(min(n * WHITE // reach, WHITE) for n in range(256))
    return white_paper(distance._replace(data=distance.data.translate(stretch)))


def looks_light(scan: PaperModel) -> bool:
    """Whether the walls are more likely the light tones.

    A dark rim with a door or two in it is a wall, unless those are just thin light lines that reach the edge.
    """
    if not scan.has_dark_background:
        return False
    dark = global_threshold(scan.grey, None)
    rim = border_pixels(dark)
    pale, inked = map(stripe_width, run_lengths(dark))
    return not (
        1 <= rim.count(b"\0\1") <= 2 and rim.count(1) > WALLED_RIM * len(rim) and inked < THIN_LINES * pale
    )


def smoothed(mask: GreyImage) -> GreyImage:
    """A mask without the seams between tiles, the lines of squared paper, and the grain of a texture."""
    floor, wall = map(thick_stripe_width, run_lengths(mask, ROUGH_SAMPLED_LINES))
    gap, line = (
        min(max(round(half), 1), MOST_SMOOTHED) for half in (THIN_GAP * floor, THIN_LINE * min(wall, floor))
    )
    grid = BitGrid(mask.width, mask.height)
    solid = grid.grown(grid.erode(grid.grown(packed(mask.data), gap), gap + line), line)
    return mask._replace(data=grid.unpacked(solid))
