"""Inks, sites, outlines and ends are proposed in turn. The judge works on the likeliest reading so far."""

from collections.abc import Callable, Iterable
from functools import partial
from math import dist
from typing import NamedTuple

from gridwalk.image.model import Box, GreyImage, Point
from gridwalk.image.operations import nearest_nonzero
from gridwalk.image.sampling import (
    ROUGH_SAMPLED_LINES,
    run_lengths,
    sample_pixels,
    short_run_share,
    stripe_width,
)
from gridwalk.judge import Clues, best_first, ramp, score
from gridwalk.maze.picture.budget import PIXELS_TO_A_RUN
from gridwalk.maze.picture.drawn import clues
from gridwalk.maze.picture.drawn.ends import Ends, ends_of
from gridwalk.maze.picture.drawn.floor import Floor
from gridwalk.maze.picture.drawn.inks import Ink
from gridwalk.maze.picture.drawn.layout import Layout
from gridwalk.maze.picture.drawn.outline import Plan, plans_of
from gridwalk.maze.picture.drawn.sites import GRAIN, Site, sites_in
from gridwalk.maze.picture.mending import Mending, painted, upon
from gridwalk.maze.picture.scene import Scene

MOST_SITES = 3  # for one ink
ALIKE = 0.04  # an ink is not tried if another view's differs by less than this share of its wall
SLOW = 9, 4  # pixels: an ink with such fine gaps takes long,
SLOW_GRAIN = 1.5  # so its grain counts up to this much more
MASK_WORK = 4000  # what telling ink from paper takes, besides its pixels
RELIEF = 8  # and how many times longer it takes by relief
LATE_FINISHES = 2  # floors whose ends are still looked for when the budget is spent
UNCLEAR = 120_000  # work: a clear picture takes less
BY_THE_MAZE = 2  # corridors: how far outside it an end may be set


class Drawing(NamedTuple):
    """A finished reading."""

    clues: Clues
    ink: Ink
    floor: Floor
    ends: Ends

    @property
    def box(self) -> Box:
        """In the picture's pixels."""
        layout = self.floor.layout
        return (
            layout.frame.composed_with(layout.scene.frame)
            .box_on_picture(self.floor.box)
            .intersection(layout.scene.crop)
        )

    def agrees_with(self, other: "Drawing") -> bool:
        """Whether two readings of one scene have both ends, and in the same places."""
        own, others = (
            [each.floor.layout.frame.to_picture(cell) for end in each.ends[:2] for cell in end.cells]
            for each in (self, other)
        )
        return len(own) == len(others) == 2 and max(map(dist, own, others)) < self.floor.layout.site.corridor


class Attempt(NamedTuple):
    """A reading that is begun, with the step that takes it further."""

    clues: Clues
    step: Callable[[Clues], "list[Attempt] | list[Drawing]"]


class Search:
    """The readings of one scene. Each step takes the clues so far, and gives what they lead to."""

    def __init__(self, scene: Scene, mending: Mending, wanted: Box | None = None) -> None:
        """With `wanted`, only the sites that lie on that box of the picture are read."""
        self._scene, self._budget, self._threshold = scene, scene.budget, mending.threshold
        self._strokes = upon(scene.frame, mending.strokes)
        self._taps = list(map(scene.frame.to_grid, mending.ends))
        self._wanted = scene.frame.box_on_grid(wanted or scene.crop)
        self._began = scene.budget.spent
        self._seen: dict[Ink, int] = {}  # a sample of its mask
        self._surveys: dict[Ink, tuple[GreyImage, list[Site]]] = {}
        self._late, self._has_floor = 0, False
        self._best: Drawing | None = None  # of those that are finished

    def best(self, inks: Iterable[Ink]) -> Drawing | None:
        """The likeliest reading with any of some inks."""
        return self._best_of([Attempt(ink.clues, partial(self._mask, ink)) for ink in inks])

    def sites(self, ink: Ink) -> list[Site]:
        """All the sites of an ink that gave a reading."""
        return self._surveys[ink][1]

    def best_at(self, site: Site, ink: Ink) -> Drawing | None:
        """The likeliest reading of one of those sites."""
        return self._best_of([Attempt({}, partial(self._plans, ink, self._surveys[ink][0], site))])

    def _best_of(self, attempts: list[Attempt]) -> Drawing | None:
        self._late, self._has_floor, self._best = 0, False, None
        found: list[Attempt | Drawing] = best_first(attempts, self._grown, 0)
        return found[0] if found and isinstance(found[0], Drawing) else None

    def _grown(self, reading: Attempt | Drawing) -> Iterable[Attempt | Drawing] | None:
        if self._budget.spent - self._began > UNCLEAR:
            self._budget.look_harder()
        return reading.step(reading.clues) if isinstance(reading, Attempt) else None

    @property
    def _must_stop(self) -> bool:
        """Whether the budget is spent, and there is something to show for it."""
        return self._has_floor and not self._budget.left

    def _mask(self, ink: Ink, found: Clues) -> list[Attempt]:
        if not self._budget.left:
            return []
        mask = ink.mask(self._threshold)
        self._budget.spend(
            MASK_WORK + len(mask.data) / PIXELS_TO_A_RUN * (RELIEF if clues.BY_RELIEF in found else 1)
        )
        if not self._is_new(ink, mask):
            return []
        gaps = run_lengths(mask, ROUGH_SAMPLED_LINES)[0]
        noise = ramp(short_run_share(gaps) * (1 + SLOW_GRAIN * ramp(stripe_width(gaps), *SLOW)), *GRAIN)
        wait = clues.PRINTED if clues.PALE_LINES_LEFT in found else clues.NOISY
        return [Attempt({**found, wait: noise}, partial(self._sites, ink, mask))]

    def _is_new(self, ink: Ink, mask: GreyImage) -> bool:
        """Whether a mask differs from those before. Within one view, a single wall is enough."""
        pixels = int.from_bytes(sample_pixels(mask.data))
        for other, seen in self._seen.items():
            alike = ALIKE if other.view is not ink.view and other.smoothed == ink.smoothed else 0
            if (pixels ^ seen).bit_count() <= alike * pixels.bit_count():
                return False
        self._seen[ink] = pixels
        return True

    def _sites(self, ink: Ink, mask: GreyImage, _: Clues) -> list[Attempt]:
        """Each site is judged by its own grain, so only the ink's first clues are kept."""
        if self._must_stop:
            return []
        sites = sites_in(painted(mask, self._strokes), self._budget)
        self._surveys[ink] = mask, sites
        sites = [
            site
            for site in sites
            if 2 * site.box.intersection(self._wanted).area > min(site.box.area, self._wanted.area)
        ]
        sites.sort(
            key=lambda site: (
                -sum(map(site.box.expanded(BY_THE_MAZE * site.corridor).contains_point, self._taps))
            )
        )
        return [
            Attempt({**ink.clues, **site.clues}, partial(self._plans, ink, mask, site))
            for site in sites[:MOST_SITES]
        ]

    def _plans(self, ink: Ink, mask: GreyImage, site: Site, found: Clues) -> list[Attempt]:
        if self._must_stop:
            return []
        layout = Layout(self._scene, mask, site, self._strokes)
        self._budget.spend(layout.sketch.work + 2 * layout.around.area / PIXELS_TO_A_RUN)
        return [
            Attempt({**found, **plan.clues}, partial(self._floor, ink, plan)) for plan in plans_of(layout)
        ]

    def _floor(self, ink: Ink, plan: Plan, found: Clues) -> list[Attempt]:
        if self._must_stop:
            return []
        self._budget.spend(plan.body.layout.sketch.work)
        if not (floor := Floor(plan)):
            return []
        self._has_floor = True
        astray = sum(not is_by(floor, tap) for tap in self._taps)
        return [
            Attempt({**found, **floor.clues, clues.OFF_THE_FLOOR: astray}, partial(self._ends, ink, floor))
        ]

    def _ends(self, ink: Ink, floor: Floor, found: Clues) -> list[Drawing]:
        self._late += not self._budget.left
        if self._late > LATE_FINISHES:
            return []
        self._budget.spend(floor.layout.sketch.work)
        ends = ends_of(floor)
        drawing, best = Drawing({**found, **ends.clues}, ink, floor, ends), self._best
        self._best = max(drawing, best or drawing, key=lambda each: score(each.clues))
        if best and best.ink is not ink and best.agrees_with(drawing):
            return [self._best._replace(clues={**self._best.clues, clues.CONFIRMED: 1})]
        return [drawing]


def is_by(floor: Floor, tap: Point) -> bool:
    """Whether a place in the scene is on a floor or just beside it, or just outside its maze."""
    place = floor.layout.frame.to_grid(tap)
    if not floor.box.expanded(BY_THE_MAZE * floor.corridor).contains_point(place):
        return False
    return floor.is_outside(place) or bool(nearest_nonzero(floor.numbers, place, floor.clearance + 1))
