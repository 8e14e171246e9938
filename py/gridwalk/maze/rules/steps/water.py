"""Moving AI's water: it can be crossed and left, but from land it is wall."""

from collections.abc import Sequence

from gridwalk.maze.rules.steps.space import Space, Step, corners_passed


def with_water(space: Space) -> Space:
    inner, cell_mask = space.follow, space.cell_mask
    if not (water := set(map(space.maze.number, space.maze.rules.water))):
        return space
    shore = {cell + offset for offset in space.graph.steps() for cell in water} - water
    shore_only = space.maze.rules.storeys == 1

    def follow(state: int) -> Sequence[Step]:
        cell = state & cell_mask
        if cell in water or (shore_only and cell not in shore):
            return inner(state)
        return [
            (change, cost, move)
            for change, cost, move in inner(state)
            if water.isdisjoint((state + change & cell_mask, *corners_passed(space, cell, move)))
        ]

    return space._replace(follow=follow)
