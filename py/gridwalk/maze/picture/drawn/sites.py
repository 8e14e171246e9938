"""Where on a page a maze may be: round the longest pieces of ink."""

from collections import Counter
from collections.abc import Iterator
from heapq import nlargest
from math import log, sqrt
from typing import NamedTuple

from gridwalk.bitgrid import packed
from gridwalk.image.components import Component
from gridwalk.image.model import Box, GreyImage, bounding_box
from gridwalk.image.operations import full_box
from gridwalk.image.sampling import SAMPLED_LINES, run_lengths, short_run_share, stripe_width
from gridwalk.judge import Clues, log_ramp, ramp, score
from gridwalk.maze.picture.budget import Budget
from gridwalk.maze.picture.drawn import clues
from gridwalk.maze.picture.drawn.sketch import THICKENED, Sketch, scale_for

ROUGHLY = 5  # squares to a corridor
SQUARES = 200_000  # a sketch is no larger,
SPARSE = 20  # unless that would leave fewer squares from one stripe to the next, on average
HASTY = 2  # pixels to a square, at least, once the budget is spent
PASSES = 2  # over the sketch
MOST_WALLS = 150  # the largest pieces, among which a seed's company is looked for
MOST_SITES = 14
THINNEST = 0.5  # squares: the least width of a wall
SEEDS = 30  # the longest pieces, each of which may begin a site
FLOORS = 2  # and the longest enclosed floors
WINDING = 1.5  # the least length of such a floor, against a plain box's
LEAST_LENGTH = 1 / 12  # of a site's ink, against the longest site's
LONG = 1 / 8  # a piece counts as a wall of a seed's maze from this share of the seed's extent
INSET = 0.025  # a piece that keeps this share of a seed's extent clear of its sides is tried alone too
ALIKE = 0.85  # sites whose boxes share this much are one
CLEAR_OF = 0.015  # the share of its extent by which a frame keeps clear of what it goes round
GRAIN, DISCOUNT = (0.2, 0.55), 0.95  # the share of tiny gaps; how much of a grainy site's length is ignored
FINE = 4.5, 2  # pixels to a corridor
WALL_WIDTH = 0.6, 5  # corridors
THICKEST = 8  # corridors: thicker ink is no wall
SMALL_PART = 0.6, 0.04  # shares of the picture's extent


class Site(NamedTuple):
    """In the scene's pixels."""

    box: Box
    corridor: int
    wall: float  # the width of one
    is_cut: bool  # the ink round its box is no part of it
    clues: Clues


class Find(NamedTuple):
    """The same, in a sketch's squares."""

    box: Box
    length: int
    gaps: Counter[int]  # how often each length of floor occurs along a line
    lines: Counter[int]  # and of wall
    clues: Clues

    @property
    def noise_darkness(self) -> float:
        return ramp(short_run_share(self.gaps), *GRAIN)


def sites_in(mask: GreyImage, budget: Budget) -> list[Site]:
    """The places that may hold a maze, likeliest first."""
    page, gaps = full_box(mask), run_lengths(mask)[0]
    if not 0 < (guess := stripe_width(gaps)) <= min(page.size):  # nothing, or a sliver
        return []
    blank = min(SAMPLED_LINES * sum(page.size) / gaps.total() / SPARSE, sqrt(page.area / SQUARES))
    scale = max(scale_for(page, guess, ROUGHLY), int(blank), 1 if budget.left else HASTY)
    sketch = Sketch(mask, scale, margin=1)
    budget.spend(PASSES * sketch.work)
    found = [*round_walls(sketch), *round_floors(sketch)]
    longest = max((find.length * (1 - DISCOUNT * find.noise_darkness) for find in found), default=0)
    sites: list[Site] = []
    for find in found:
        site = site_of(find, sketch, page, longest) if find.length >= LEAST_LENGTH * longest else None
        if site and all(overlap(site.box, other.box) < ALIKE for other in sites):
            sites.append(site)
    return sorted(sites, key=lambda site: -score(site.clues))


def site_of(find: Find, sketch: Sketch, page: Box, longest: float) -> Site | None:
    """A find with its clues, or None if it has no room for a corridor."""
    gap, line = stripe_width(find.gaps), stripe_width(find.lines)
    if not gap or max(gap, line) >= min(find.box.size) or line > THICKEST * gap:
        return None
    box, scale = sketch.frame.box_on_picture(find.box).intersection(page), sketch.scale
    corridor, wall = gap * scale + scale // 2, max(line - THICKENED, THINNEST) * scale
    found = {
        clues.LESSER: max(log(longest / find.length), 0),
        clues.SMALL: log_ramp(box.longer_side / page.longer_side, *SMALL_PART),
        clues.GRAINY: find.noise_darkness,
        clues.FINE: ramp(corridor, *FINE),
        clues.THICK: ramp(wall / corridor, *WALL_WIDTH),
    }
    return Site(box, corridor, wall, clues.CUT_OUT in find.clues, {**find.clues, **found})


def round_walls(sketch: Sketch) -> Iterator[Find]:
    """Each of the longest pieces, with those that interlock with it."""
    boxes: list[Box] = []
    seeds = sketch.grid.longest_components(sketch.ink, sketch.pieces, SEEDS)
    large = nlargest(MOST_WALLS, sketch.pieces, key=lambda piece: piece.box.longer_side)
    taken: set[int] = set()
    for own, seed in seeds:
        if own < LEAST_LENGTH**2 * seeds[0][0] or len(boxes) == MOST_SITES or id(seed) in taken:
            continue
        least = LONG * seed.box.longer_side
        long = [
            piece for piece in large if piece.box.longer_side >= least and not goes_round(piece.box, seed.box)
        ]
        body = gathered(seed, long, 0)
        box = bounding_box([piece.box for piece in body])
        within = seed.box.expanded(-int(INSET * seed.box.longer_side))
        taken.update(id(piece) for piece in body if not within.contains_box(piece.box))
        if all(overlap(box, other) < ALIKE for other in boxes):
            walls = sketch.grid.components_mask(body)
            framed = any(goes_round(box, other) for other in boxes)
            gaps, lines = run_lengths(walls)
            yield Find(
                box, sketch.grid.outline_length(packed(walls.data)) // 2, gaps, lines, {clues.FRAMED: framed}
            )
            boxes.append(box)


def round_floors(sketch: Sketch) -> Iterator[Find]:
    """Each of the longest floors that ink encloses: a card on a dark table, or a panel of a screen."""
    grid = sketch.grid
    floor = grid.full ^ sketch.ink
    for length, part in grid.longest_components(floor, grid.label(floor)[1:], FLOORS):
        if length > WINDING * (part.box.width + part.box.height):
            lines, gaps = run_lengths(grid.components_mask([part]))
            yield Find(
                part.box.expanded(max(stripe_width(lines), 2)), length, gaps, lines, {clues.CUT_OUT: 1}
            )


def gathered(seed: Component, others: list[Component], reach: int) -> list[Component]:
    """A piece and those that come within `reach` of its box, which grows as it takes them in."""
    body, box, rest = [seed], seed.box, [piece for piece in others if piece is not seed]
    while True:
        around = box.expanded(reach)
        if not (near := [piece for piece in rest if piece.box.intersects(around)]):
            return body
        rest = [piece for piece in rest if not piece.box.intersects(around)]
        body, box = body + near, bounding_box([box, *[piece.box for piece in near]])


def goes_round(outer: Box, inner: Box) -> bool:
    """Whether a box holds another, and keeps clear of it on three sides or more."""
    gaps = [(side - edge) * inward for side, edge, inward in zip(inner, outer, (1, 1, -1, -1), strict=True)]
    return sorted(gaps)[1] > max(CLEAR_OF * inner.longer_side, 1)


def overlap(a: Box, b: Box) -> float:
    """The area that two boxes share, over that of the larger."""
    return a.intersection(b).area / max(a.area, b.area)
