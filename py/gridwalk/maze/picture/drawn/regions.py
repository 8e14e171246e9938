"""Proposing where on a page a maze may be: from a mask of ink to scored boxes, with their corridor widths.

The mask is max pooled and split into connected components. A region is proposed round each of the longest
pieces of ink, with those that interlock with it, and round each of the longest floors that ink encloses.
"""

from collections import Counter
from collections.abc import Iterator
from heapq import nlargest
from math import log, sqrt
from typing import NamedTuple

from gridwalk.bitgrid import packed
from gridwalk.image.components import Component, ComponentGrid
from gridwalk.image.model import Box, GreyImage, GridFrame, bounding_box
from gridwalk.image.operations import full_box, max_pool
from gridwalk.image.sampling import SAMPLED_LINES, gap_lengths, run_lengths, short_run_share, stripe_width
from gridwalk.judge import Clues, log_ramp, ramp, score
from gridwalk.maze.picture.drawn import clues
from gridwalk.maze.picture.scaling import WorkBudget

QUICK_GRID_SQUARES = 30_000  # a grid this small is quick to search, however wide its corridors
MIN_CORRIDOR_SQUARES = 7  # wide enough to keep its shape when the picture is scaled down
POOLING_THICKNESS = 0.7  # squares that max pooling adds to the width of a line
MAX_CORRIDOR_SQUARES = 26  # a wider corridor gains nothing
POOLED_PIXELS = 2  # to a square, while whole drawings are looked for on a page
SQUARES_PER_WORK = 14  # a pass over so many takes as long as labelling one run


class CoarseMask:
    """A mask of ink that is shrunk by max pooling, and given a blank margin.

    `squares` holds it as an image, `ink` as a bitboard, and `pieces` as connected components.
    """

    def __init__(self, mask: GreyImage, scale: int, margin: int) -> None:
        """Pool each `scale` × `scale` pixels into a square, and add `margin` blank squares all round."""
        self.scale, self._margin = scale, margin
        self.squares = squares = max_pool(mask, scale, margin)
        self.grid, self.ink = ComponentGrid(squares.width, squares.height), packed(squares.data)
        self.frame = GridFrame(-margin * scale, -margin * scale, scale)  # on the mask
        self.page = full_box(squares).expanded(-margin)  # the squares that lie on the mask
        self.pieces = self.grid.label(self.ink, corners=True)
        runs = (self.ink & ~(self.ink << 1)).bit_count()
        self.pass_cost = runs + len(squares.data) // SQUARES_PER_WORK  # in the budget's units

    def shape_of(self, mask: GreyImage) -> int:
        """The bitboard of another mask of the same size, max pooled onto this grid."""
        return packed(max_pool(mask, self.scale, self._margin).data)


def pooling_scale(box: Box, corridor: int, min_squares: float = MIN_CORRIDOR_SQUARES) -> int:
    """How many pixels wide a square should be, when a box with corridors `corridor` pixels wide is pooled.

    The result is at least 1. A corridor keeps at least `min_squares` squares if it has that many pixels, and
    more if the box is small.
    """
    return max(
        int(min(corridor / min_squares, (box.area / QUICK_GRID_SQUARES) ** 0.5)),
        corridor // MAX_CORRIDOR_SQUARES,
        1,
    )


ROUGH_CORRIDOR_SQUARES = 5  # enough while regions are looked for
MAX_GRID_SQUARES = 200_000  # a mask is pooled down to this size
# Squares from one stripe to the next, on average, that pooling a large mask must leave.
MIN_STRIPE_SPACING = 20
MIN_HASTY_SCALE = 2  # pixels to a square, once the budget is spent
PASSES_TO_PROPOSE = 2  # over the pooled mask, for the budget
MAX_WALL_PIECES = 150  # the largest pieces, among which a seed's neighbours are looked for
MAX_WALL_PROPOSALS = 14
MIN_WALL_WIDTH = 0.5  # squares
MAX_SEEDS = 30  # the longest pieces, each of which may begin a region
MAX_FLOOR_PROPOSALS = 2  # the longest enclosed floors
MIN_FLOOR_WINDING = 1.5  # an enclosed floor's perimeter over its bounding box's
MIN_LENGTH_SHARE = 1 / 12  # of a region's ink, against the longest region's
MIN_WALL_SHARE = 1 / 8  # of a seed's longer side, for a piece to count as a wall of its maze
MIN_INSET = 0.025  # a piece that keeps this share of a seed's size clear of its sides is tried alone too
MAX_OVERLAP = 0.85  # regions whose boxes share this much are one
MIN_FRAME_GAP = 0.015  # between a frame and what it goes round, as a share of that thing's longer side
GRAIN_RAMP = 0.2, 0.55  # the share of very short gaps at which a mask starts to be grainy, and is so in full
GRAIN_DISCOUNT = 0.95  # how much of a grainy region's length is ignored
FINE_RAMP = 4.5, 2  # a corridor's width in pixels at which FINE_CORRIDORS begins to hold, and holds in full
THICK_RAMP = 0.6, 5  # a wall's width in corridor widths at which THICK begins to hold, and holds in full
MAX_WALL_WIDTH = 8  # corridor widths: thicker ink is no wall
# A region's share of the picture's longer side at which SMALL begins, and holds in full.
SMALL_RAMP = 0.6, 0.04


class MazeRegion(NamedTuple):
    """A box that may hold a maze, with its corridor and wall widths, all in the scaled picture's pixels."""

    box: Box
    corridor: int
    wall: float
    is_cut_out: bool  # the ink round its box is no part of it
    clues: Clues


class RegionProposal(NamedTuple):
    """A box that may hold a maze, and the length of its walls, in the squares of a coarse mask."""

    box: Box
    length: int
    gaps: Counter[int]  # how often each length of floor occurs along a line
    lines: Counter[int]  # how often each length of wall occurs along a line
    clues: Clues

    @property
    def graininess(self) -> float:
        """How grainy the ink is, from 0 to 1, by the share of its gaps that are very short."""
        return ramp(short_run_share(self.gaps), *GRAIN_RAMP)


def propose_regions(mask: GreyImage, budget: WorkBudget) -> list[MazeRegion]:
    """The boxes of a mask of ink that may hold a maze, with their corridor and wall widths, likeliest first.

    The work is charged to `budget`. If that is already spent, a coarser grid is used.
    """
    page, gaps = full_box(mask), gap_lengths(mask)
    if not 0 < (guess := stripe_width(gaps)) <= min(page.size):  # nothing, or a sliver
        return []
    blank = min(
        SAMPLED_LINES * sum(page.size) / gaps.total() / MIN_STRIPE_SPACING, sqrt(page.area / MAX_GRID_SQUARES)
    )
    scale = max(
        pooling_scale(page, guess, ROUGH_CORRIDOR_SQUARES),
        int(blank),
        1 if budget.has_work_left else MIN_HASTY_SCALE,
    )
    coarse = CoarseMask(mask, scale, margin=1)
    budget.spend(PASSES_TO_PROPOSE * coarse.pass_cost)
    found = [*_propose_round_walls(coarse), *_propose_round_floors(coarse)]
    longest = max(
        (proposal.length * (1 - GRAIN_DISCOUNT * proposal.graininess) for proposal in found), default=0
    )
    regions: list[MazeRegion] = []
    for proposal in found:
        region = (
            _score_region(proposal, coarse, page, longest)
            if proposal.length >= MIN_LENGTH_SHARE * longest
            else None
        )
        if region and all(_overlap_ratio(region.box, other.box) < MAX_OVERLAP for other in regions):
            regions.append(region)
    return sorted(regions, key=lambda region: -score(region.clues))


def _score_region(
    proposal: RegionProposal, coarse: CoarseMask, page: Box, longest: float
) -> MazeRegion | None:
    """Convert a proposed box from the squares of `coarse` to pixels, and score it as a maze's region.

    `page` is the whole mask's box, and `longest` is the greatest wall length of any proposal on it. The
    result is None if the box has no room for a corridor, or its ink is too thick to be walls.
    """
    gap, line = stripe_width(proposal.gaps), stripe_width(proposal.lines)
    if not gap or max(gap, line) >= min(proposal.box.size) or line > MAX_WALL_WIDTH * gap:
        return None
    box, scale = coarse.frame.box_on_picture(proposal.box).intersection(page), coarse.scale
    corridor, wall = gap * scale + scale // 2, max(line - POOLING_THICKNESS, MIN_WALL_WIDTH) * scale
    found = {
        clues.NOT_THE_LONGEST: max(log(longest / proposal.length), 0),
        clues.SMALL: log_ramp(box.longer_side / page.longer_side, *SMALL_RAMP),
        clues.GRAINY: proposal.graininess,
        clues.FINE_CORRIDORS: ramp(corridor, *FINE_RAMP),
        clues.THICK: ramp(wall / corridor, *THICK_RAMP),
    }
    return MazeRegion(box, corridor, wall, clues.CUT_OUT in proposal.clues, {**proposal.clues, **found})


def _propose_round_walls(coarse: CoarseMask) -> Iterator[RegionProposal]:
    """Yield boxes that may hold a maze, each round one of the longest connected pieces of ink.

    A box also takes in the other long pieces that overlap it, but not a frame that goes round it. A box that
    nearly repeats an earlier one is skipped.
    """
    boxes: list[Box] = []
    seeds = coarse.grid.longest_components(coarse.ink, coarse.pieces, MAX_SEEDS)
    large = nlargest(MAX_WALL_PIECES, coarse.pieces, key=lambda piece: piece.box.longer_side)
    taken: set[int] = set()
    for own, seed in seeds:
        if own < MIN_LENGTH_SHARE**2 * seeds[0][0] or len(boxes) == MAX_WALL_PROPOSALS or id(seed) in taken:
            continue
        least = MIN_WALL_SHARE * seed.box.longer_side
        long = [
            piece
            for piece in large
            if piece.box.longer_side >= least and not is_frame_round(piece.box, seed.box)
        ]
        cluster = gather_nearby(seed, long, 0)
        box = bounding_box([piece.box for piece in cluster])
        within = seed.box.expanded(-int(MIN_INSET * seed.box.longer_side))
        taken.update(id(piece) for piece in cluster if not within.contains_box(piece.box))
        if all(_overlap_ratio(box, other) < MAX_OVERLAP for other in boxes):
            walls = coarse.grid.components_mask(cluster)
            framed = any(is_frame_round(box, other) for other in boxes)
            gaps, lines = run_lengths(walls)
            yield RegionProposal(
                box, coarse.grid.outline_length(packed(walls.data)) // 2, gaps, lines, {clues.FRAMED: framed}
            )
            boxes.append(box)


def _propose_round_floors(coarse: CoarseMask) -> Iterator[RegionProposal]:
    """Yield boxes that may hold a maze, each round one of the longest winding blank areas that ink encloses.

    This finds a maze whose outer wall merges with its surroundings, as on a card on a dark table.
    """
    grid = coarse.grid
    floor = grid.full ^ coarse.ink
    for length, part in grid.longest_components(floor, grid.label(floor)[1:], MAX_FLOOR_PROPOSALS):
        if length > MIN_FLOOR_WINDING * (part.box.width + part.box.height):
            lines, gaps = run_lengths(grid.components_mask([part]))
            yield RegionProposal(
                part.box.expanded(max(stripe_width(lines), 2)), length, gaps, lines, {clues.CUT_OUT: 1}
            )


def gather_nearby(seed: Component, others: list[Component], reach: int) -> list[Component]:
    """Grow a cluster of connected components from `seed`, and return it with the seed first.

    Any of `others` whose box comes within `reach` squares of the cluster's bounding box joins it, until no
    more do.
    """
    cluster, box, rest = [seed], seed.box, [piece for piece in others if piece is not seed]
    while True:
        around = box.expanded(reach)
        if not (near := [piece for piece in rest if piece.box.intersects(around)]):
            return cluster
        rest = [piece for piece in rest if not piece.box.intersects(around)]
        cluster, box = cluster + near, bounding_box([box, *[piece.box for piece in near]])


def is_frame_round(outer: Box, inner: Box) -> bool:
    """Whether the box `outer` keeps clear outside `inner` on three sides or more, as a frame does."""
    gaps = [(side - edge) * inward for side, edge, inward in zip(inner, outer, (1, 1, -1, -1), strict=True)]
    return sorted(gaps)[1] > max(MIN_FRAME_GAP * inner.longer_side, 1)


def _overlap_ratio(a: Box, b: Box) -> float:
    """The area that two boxes share, over that of the larger."""
    return a.intersection(b).area / max(a.area, b.area)
