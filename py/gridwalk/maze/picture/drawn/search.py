"""A best-first search for the likeliest reading of a drawn maze.

A reading is built in steps: a binarisation, a region, an outline, its floor and its ends. Each step adds
clues and may branch. The partial reading with the best score is always taken further, so a clear picture
needs one pass, and an unclear one stops when its work budget is spent.
"""

from collections.abc import Callable, Iterable
from functools import partial
from math import dist
from typing import NamedTuple

from gridwalk.image.model import Box, GreyImage, Point
from gridwalk.image.operations import nearest_nonzero
from gridwalk.image.sampling import (
    ROUGH_SAMPLED_LINES,
    gap_lengths,
    sample_pixels,
    short_run_share,
    stripe_width,
)
from gridwalk.judge import Clue, Clues, best_first, ramp, score
from gridwalk.maze.picture.drawn import clues
from gridwalk.maze.picture.drawn.binarise import Binarisation
from gridwalk.maze.picture.drawn.ends import DrawnEnds, choose_ends
from gridwalk.maze.picture.drawn.floor import MazeFloor
from gridwalk.maze.picture.drawn.regions import GRAIN_RAMP, MazeRegion, propose_regions
from gridwalk.maze.picture.drawn.taps import end_reach, locate_tap
from gridwalk.maze.picture.drawn.walls import MazeOutline, RegionInk, propose_outlines
from gridwalk.maze.picture.mending import Mending, paint_strokes, strokes_on_grid
from gridwalk.maze.picture.scaling import PIXELS_PER_WORK, ScaledPicture

MAX_REGIONS = 3  # for one binarisation
MIN_MASK_DIFFERENCE = 0.04  # of its wall: a mask that is more like another grey view's is not tried
SLOW_GAP_RAMP = 9, 4  # pixels: a mask with such fine gaps takes long
SLOW_GRAIN_FACTOR = 1.5  # the grain of a mask with fine gaps counts up to this much more
MASK_WORK = 4000  # for the budget: what a binarisation takes, besides its pixels
TOP_HAT_WORK_FACTOR = 8  # how many times longer each pixel takes in a top-hat
MAX_LATE_FINISHES = 2  # floors whose ends are still looked for when the budget is spent
MAX_CLEAR_WORK = 120_000  # a clear picture takes less


class DrawnMaze(NamedTuple):
    """A finished reading of a drawn maze, with all the clues for and against it."""

    clues: Clues
    binarisation: Binarisation
    floor: MazeFloor
    ends: DrawnEnds

    @property
    def box(self) -> Box:
        """The maze's bounding box, in the picture's pixels."""
        region_ink = self.floor.region_ink
        return (
            region_ink.frame.composed_with(region_ink.scaled.frame)
            .box_on_picture(self.floor.box)
            .intersection(region_ink.scaled.crop)
        )

    def agrees_with(self, other: "DrawnMaze") -> bool:
        """Whether two readings of one scaled picture both have a start and a goal, and in the same places.

        The places may differ by less than a corridor's width.
        """
        own, others = (
            [each.floor.region_ink.frame.to_picture(cell) for end in each.ends[:2] for cell in end.cells]
            for each in (self, other)
        )
        return (
            len(own) == len(others) == 2
            and max(map(dist, own, others)) < self.floor.region_ink.region.corridor
        )


class PartialReading(NamedTuple):
    """A reading that is begun: its clues so far, and the function that takes it one step further."""

    clues: Clues
    step: Callable[[Clues], "list[PartialReading] | list[DrawnMaze]"]


class ReadingSearch:
    """A best-first search for the likeliest way to read a maze from one scaled picture.

    Each `_step` method takes a partial reading one step further. Its last parameter is the clues so far, and
    it returns the readings that follow. It returns none if the work budget does not allow the step.
    """

    def __init__(self, scaled: ScaledPicture, mending: Mending, wanted: Box | None = None) -> None:
        """Prepare a search with the threshold, brush strokes and ends from the user's corrections, `mending`.

        If `wanted` is given, in the picture's pixels, only regions that largely overlap that box are read.
        """
        self._scaled, self._budget, self._threshold = scaled, scaled.budget, mending.threshold
        self._strokes = strokes_on_grid(scaled.frame, mending.strokes)
        self._user_ends = list(map(scaled.frame.to_grid, mending.ends))
        self._wanted = scaled.frame.box_on_grid(wanted or scaled.crop)
        self._began = scaled.budget.spent
        self._seen: dict[Binarisation, int] = {}  # a sample of its mask
        self._proposals: dict[Binarisation, tuple[GreyImage, list[MazeRegion]]] = {}
        self._late, self._has_floor = 0, False
        self._best: DrawnMaze | None = None  # of those that are finished

    def best(self, binarisations: Iterable[Binarisation]) -> DrawnMaze | None:
        """The likeliest finished reading with any of some binarisations; None if none gives a floor."""
        return self._best_of(
            [
                PartialReading(binarisation.clues, partial(self._step_mask, binarisation))
                for binarisation in binarisations
            ]
        )

    def regions_for(self, binarisation: Binarisation) -> list[MazeRegion]:
        """All the boxes that this search proposed as mazes under a binarisation, likeliest first.

        The binarisation must be one with which `best` has found a maze.
        """
        return self._proposals[binarisation][1]

    def mask_of(self, binarisation: Binarisation) -> GreyImage:
        """The mask of ink of a binarisation with which `best` has found a maze."""
        return self._proposals[binarisation][0]

    def best_at(self, region: MazeRegion, binarisation: Binarisation) -> DrawnMaze | None:
        """The likeliest finished reading of one of the regions from `regions_for`, or None."""
        return self._best_of(
            [
                PartialReading(
                    {}, partial(self._step_outlines, binarisation, self.mask_of(binarisation), region)
                )
            ]
        )

    def best_like(self, drawing: DrawnMaze) -> DrawnMaze | None:
        """The likeliest finished reading with the binarisation and the region of an earlier one, or None."""
        binarisation, region = drawing.binarisation, drawing.floor.region_ink.region
        step = partial(self._step_outlines, binarisation, binarisation.mask(self._threshold), region)
        return self._best_of([PartialReading({**binarisation.clues, **region.clues}, step)])

    def _best_of(self, partials: list[PartialReading]) -> DrawnMaze | None:
        """Run the best-first search from some partial readings, and return the best finished one, or None."""
        self._late, self._has_floor, self._best = 0, False, None
        found: list[PartialReading | DrawnMaze] = best_first(partials, self._expand, 0)
        return found[0] if found and isinstance(found[0], DrawnMaze) else None

    def _expand(self, reading: PartialReading | DrawnMaze) -> Iterable[PartialReading | DrawnMaze] | None:
        """The readings that follow from one more step of a partial reading; None for a finished one.

        Once the search has done more than MAX_CLEAR_WORK, it tells the budget that the picture is unclear,
        which may raise ReadingAbandoned.
        """
        if self._budget.spent - self._began > MAX_CLEAR_WORK:
            self._budget.look_harder()
        return reading.step(reading.clues) if isinstance(reading, PartialReading) else None

    @property
    def _must_stop(self) -> bool:
        """Whether the budget is spent, and at least one floor has been found."""
        return self._has_floor and not self._budget.has_work_left

    def _step_mask(self, binarisation: Binarisation, found: Clues) -> list[PartialReading]:
        """Make a binarisation's mask of walls, and add a clue for its grain to those `found` so far.

        The result is one partial reading, whose next step proposes regions. It is empty if the mask repeats
        an earlier one, or the budget is spent.
        """
        if not self._budget.has_work_left:
            return []
        mask = binarisation.mask(self._threshold)
        self._budget.spend(
            MASK_WORK
            + len(mask.data) / PIXELS_PER_WORK * (TOP_HAT_WORK_FACTOR if clues.BY_TOP_HAT in found else 1)
        )
        if not self._is_new(binarisation, mask):
            return []
        gaps = gap_lengths(mask, ROUGH_SAMPLED_LINES)
        noise = ramp(
            short_run_share(gaps) * (1 + SLOW_GRAIN_FACTOR * ramp(stripe_width(gaps), *SLOW_GAP_RAMP)),
            *GRAIN_RAMP,
        )
        waits = noise * (clues.PALE_LINES_LEFT not in found)  # the usual one is grainy on any page with print
        return [
            PartialReading({**found, clues.NOISY: waits}, partial(self._step_regions, binarisation, mask))
        ]

    def _is_new(self, binarisation: Binarisation, mask: GreyImage) -> bool:
        """Whether a binarisation's mask differs from every mask tried so far. If it does, it is remembered.

        Samples of the pixels are compared. Masks from different grey views that are both smoothed, or both
        not, must differ by over MIN_MASK_DIFFERENCE of the wall. For others, any difference is enough.
        """
        pixels = int.from_bytes(sample_pixels(mask.data))
        for other, seen in self._seen.items():
            alike = (
                MIN_MASK_DIFFERENCE
                if other.view is not binarisation.view and other.is_smoothed == binarisation.is_smoothed
                else 0
            )
            if (pixels ^ seen).bit_count() <= alike * pixels.bit_count():
                return False
        self._seen[binarisation] = pixels
        return True

    def _step_regions(self, binarisation: Binarisation, mask: GreyImage, _: Clues) -> list[PartialReading]:
        """Find the boxes of a mask that may hold a maze, and return a partial reading for up to MAX_REGIONS.

        Those that hold the user's ends come first. All the boxes are stored for `regions_for`. The clues so
        far are ignored, as each region is judged by its own grain rather than by the whole mask's.
        """
        if self._must_stop:
            return []
        regions = propose_regions(paint_strokes(mask, self._strokes), self._budget)
        self._proposals[binarisation] = mask, regions
        regions = [
            region
            for region in regions
            if 2 * region.box.intersection(self._wanted).area > min(region.box.area, self._wanted.area)
        ]
        regions.sort(
            key=lambda region: (
                -sum(
                    map(
                        region.box.expanded(end_reach(region.corridor, region.box)).contains_point,
                        self._user_ends,
                    )
                )
            )
        )
        return [
            PartialReading(
                {**binarisation.clues, **region.clues},
                partial(self._step_outlines, binarisation, mask, region),
            )
            for region in regions[:MAX_REGIONS]
        ]

    def _step_outlines(
        self, binarisation: Binarisation, mask: GreyImage, region: MazeRegion, found: Clues
    ) -> list[PartialReading]:
        """Sort a region's ink into walls and other things, and return a partial reading for each outline.

        An outline is one guess at what bounds the maze. Its clues are added to those `found` so far.
        """
        if self._must_stop:
            return []
        region_ink = RegionInk(self._scaled, mask, region, self._strokes)
        self._budget.spend(region_ink.coarse.pass_cost + 2 * region_ink.around.area / PIXELS_PER_WORK)
        return [
            PartialReading({**found, **outline.clues}, partial(self._step_floor, binarisation, outline))
            for outline in propose_outlines(region_ink)
        ]

    def _step_floor(
        self, binarisation: Binarisation, outline: MazeOutline, found: Clues
    ) -> list[PartialReading]:
        """Find the floor inside an outline, and return one partial reading, whose next step chooses the ends.

        The clues `found` so far gain those about the floor, and a penalty for each end that the user set away
        from it. The list is empty if there is no floor, or the search must stop.
        """
        if self._must_stop:
            return []
        self._budget.spend(outline.outer_walls.region_ink.coarse.pass_cost)
        if not (floor := MazeFloor(outline)):
            return []
        self._has_floor = True
        user_ends = [floor.region_ink.frame.to_grid(user_end) for user_end in self._user_ends]
        return [
            PartialReading(
                {**found, **each.clues, **_clues_of_user_ends(each, user_ends)},
                partial(self._step_ends, binarisation, each),
            )
            for each in (floor, *floor.outlined_alternatives())
        ]

    def _step_ends(self, binarisation: Binarisation, floor: MazeFloor, found: Clues) -> list[DrawnMaze]:
        """Finish a reading by choosing its start and goal, and return it in a list.

        The best reading so far is remembered. If that came from another binarisation and has the same ends,
        the better of the two is returned instead, with the bonus CONFIRMED. Once the budget is spent, only
        MAX_LATE_FINISHES more readings are finished, and then the list is empty.
        """
        self._late += not self._budget.has_work_left
        if self._late > MAX_LATE_FINISHES:
            return []
        self._budget.spend(floor.region_ink.coarse.pass_cost)
        ends = choose_ends(floor)
        of_ends = (
            {clues.PLAIN_ENDS: 1} if self._user_ends[1:] else ends.clues
        )  # the user's two replace its own
        drawing, best = DrawnMaze({**found, **of_ends}, binarisation, floor, ends), self._best
        self._best = max(drawing, best or drawing, key=lambda each: score(each.clues))
        if best and best.binarisation is not binarisation and best.agrees_with(drawing):
            return [self._best._replace(clues={**self._best.clues, clues.CONFIRMED: 1})]
        return [drawing]


def _clues_of_user_ends(floor: MazeFloor, user_ends: list[Point]) -> Clues:
    """The evidence against a floor from the one or two ends that the user set, as points of its grid."""
    found: dict[Clue, float] = {
        clues.OFF_THE_FLOOR: sum(not _is_near_floor(floor, end) for end in user_ends) ** 2
    }
    if user_ends[1:]:
        taps = [
            locate_tap(floor.labels, floor.walls.shape, end, floor.corridor, floor.box) for end in user_ends
        ]
        starts, goals = ({floor.label_at(cell): cell for cell in tap.cells} for tap in taps)
        found[clues.WALLED_OFF] = sum(
            tap.is_walled_off and floor.is_outside(end) for tap, end in zip(taps, user_ends, strict=True)
        )
        label = min(starts.keys() & goals.keys(), default=0)
        found[clues.ENDS_PARTED], found[clues.ENDS_ASIDE] = not label, label > 1
        found[clues.WAY_ROUND] = label and floor.way_round(starts[label], goals[label])
    return found


def _is_near_floor(floor: MazeFloor, place: Point) -> bool:
    """Whether a point of a floor's grid is on that floor or just beside it, or just outside its maze."""
    if not floor.box.expanded(end_reach(floor.corridor, floor.box)).contains_point(place):
        return False
    return floor.is_outside(place) or bool(nearest_nonzero(floor.labels, place, floor.clearance + 1))
