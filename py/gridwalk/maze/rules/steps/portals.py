"""Portals: entering one lands on its twin, in the same step and facing the same way."""

from collections.abc import Sequence

from gridwalk.maze.rules.steps.space import Space, Step


def with_portals(space: Space) -> Space:
    maze, inner, cell_mask = space.maze, space.follow, space.cell_mask
    leaps = {maze.number(entry): maze.number(to) - maze.number(entry) for _, entry, to in maze.rules.portals}
    if not leaps:
        return space
    offsets = (*space.graph.steps(), maze.storey_pitch, -maze.storey_pitch)
    doorsteps = {entry + offset for entry in leaps for offset in offsets}

    def follow(state: int) -> Sequence[Step]:
        if state & cell_mask not in doorsteps:
            return inner(state)
        return [
            (change + leaps.get(state + change & cell_mask, 0), cost, move)
            for change, cost, move in inner(state)
        ]

    return space._replace(follow=follow)
