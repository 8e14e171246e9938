"""What bounds a maze, and so which floor is inside it.

A disc too wide for any door is rolled round the maze. What it can touch is outside.

    ooooooooooo
    ###o o#####      o outside
    #  ooo    #      the rest, but for the walls, is inside
    #  #####  #
"""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from gridwalk.image.components import Component
from gridwalk.image.model import Box, bounding_box
from gridwalk.image.sampling import run_lengths, stripe_width
from gridwalk.judge import Clues
from gridwalk.maze.picture.drawn import clues
from gridwalk.maze.picture.drawn.layout import SHORT, Layout
from gridwalk.maze.picture.drawn.sites import gathered, goes_round

# Lengths are in corridors.
LONG = 2.5  # the extent of a piece that is surely a wall
NEAR = 1.6  # how far from the others a loose stretch of outer wall may stand
BY_THE_WALLS = 2  # and a mark from a maze that has no outer wall
ISLAND = 1 / 22  # of the maze's extent: a smaller piece may be a letter, though it is taken for a wall


class Body:
    """The pieces that the disc rolls round."""

    def __init__(self, layout: Layout, pieces: list[Component]) -> None:
        self.layout, self.pieces, self._ids = layout, pieces, set(map(id, pieces))

    def __contains__(self, piece: Component) -> bool:
        return id(piece) in self._ids

    @cached_property
    def outside(self) -> int:
        grid, sketch, disc = self.layout.grid, self.layout.sketch, self.layout.disc
        return grid.grown(
            grid.outside_of(grid.grown(grid.keep_components(sketch.ink, sketch.pieces, self.pieces), disc)),
            disc,
        )


class Plan(NamedTuple):
    """What bounds a maze: its body, unless there is a box."""

    body: Body
    box: Box | None
    clues: Clues


class Walls(NamedTuple):
    shape: int
    outside: int
    islands: int  # the small pieces
    long: list[Component]
    pieces: float  # how many the walls are in; specks count for less
    litter: float  # the same for the ink inside that is no wall
    corridor: int


def plans_of(layout: Layout) -> Iterator[Plan]:
    """Within the long walls; within those and the loose ones by them; and within a plain box."""
    if not (seed := layout.seed):
        return
    walls = [
        piece for piece in layout.sorted[0] if layout.is_in_site(piece) or not goes_round(piece.box, seed.box)
    ]
    tight = Body(
        layout,
        gathered(seed, [piece for piece in walls if piece.box.longer_side >= LONG * layout.corridor], 0),
    )
    yield Plan(tight, None, {})
    lines = [piece for piece in walls if piece in tight or layout.is_line(piece)]
    loose = Body(layout, gathered(seed, lines, int(NEAR * layout.corridor)))
    beyond = layout.grid.unpacked(tight.outside)
    if is_wider := any(piece.count_overlap(beyond) for piece in loose.pieces if piece not in tight):
        yield Plan(loose, None, {clues.LOOSE: 1})
    yield boxed(loose if is_wider else tight, bounding_box([piece.box for piece in loose.pieces]))


def boxed(body: Body, box: Box) -> Plan:
    """The plan within the box of some walls and marks. A side that is near the picture's edge moves there."""
    layout = body.layout
    marks = [layout.sketch.frame.box_on_grid(spot.box) for spot in layout.spots]
    box = bounding_box(
        [box, *[mark for mark in marks if mark.intersects(box.expanded(BY_THE_WALLS * layout.corridor))]]
    )
    page = layout.frame.box_on_grid(layout.scene.box)
    at_edge = [abs(side - edge) < layout.corridor for side, edge in zip(box, page, strict=True)]
    box = Box(*[edge if is_near else side for is_near, side, edge in zip(at_edge, box, page, strict=True)])
    return Plan(
        body, box.intersection(layout.sketch.page), {clues.EDGED if sum(at_edge) > 2 else clues.UNWALLED: 1}
    )


def walls_of(plan: Plan) -> Walls:
    """The walls that a plan gives. Loose ink that reaches outside is none of them."""
    layout, grid = plan.body.layout, plan.body.layout.grid
    outside = grid.full ^ grid.box_shape(plan.box) if plan.box else plan.body.outside
    beyond = grid.unpacked(outside)
    inner, litter = (
        [each for each in kind if each in plan.body or not each.count_overlap(beyond)]
        for kind in layout.sorted
    )
    shape = grid.keep_components(layout.sketch.ink, layout.sketch.pieces, inner)
    corridor = stripe_width(run_lengths(grid.to_mask(shape))[0]) or layout.corridor
    islands = [
        piece
        for piece in inner
        if SHORT * layout.corridor < piece.box.longer_side < ISLAND * layout.box.longer_side
    ]
    long = [piece for piece in inner if piece.box.longer_side > LONG * corridor]
    pieces, strays = (
        sum(min(each.box.longer_side / layout.corridor, 1) for each in kind) for kind in (inner, litter)
    )
    return Walls(
        shape, outside, grid.shape_of(islands), long, pieces, strays, min(corridor, 2 * layout.corridor)
    )
