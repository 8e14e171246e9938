"""One-way cells: an arrow can be entered from any side, and left only the way that it points."""

from collections.abc import Sequence

from gridwalk.maze.rules.steps.space import COMPASS, Space, Step


def with_arrows(space: Space) -> Space:
    maze, inner, cell_mask = space.maze, space.follow, space.cell_mask
    cols = space.graph.cols
    if not (ways_out := {row * cols + col: COMPASS[way] for (row, col), way in maze.rules.arrows}):
        return space

    def follow(state: int) -> Sequence[Step]:
        way_out = ways_out.get(state & cell_mask)
        return inner(state) if way_out is None else [step for step in inner(state) if step[2] == way_out]

    return space._replace(follow=follow)
