"""Heights: a step may drop any distance, but rise only so far."""

from collections.abc import Sequence
from math import inf

from gridwalk.maze.rules.steps.space import Space, Step


def with_climb(space: Space) -> Space:
    rules, inner, cell_mask = space.maze.rules, space.follow, space.cell_mask
    if not rules.heights:
        return space
    heights = [-inf if height is None else height for height in rules.heights]
    reaches = [inf if height is None else height + rules.climb for height in rules.heights]

    def follow(state: int) -> Sequence[Step]:
        reach = reaches[state & cell_mask]
        return [step for step in inner(state) if heights[state + step[0] & cell_mask] <= reach]

    return space._replace(follow=follow)
