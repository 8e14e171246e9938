"""Terrain: a step costs its length times the cost of the cell that it enters. A broken wall costs 1."""

from collections.abc import Sequence

from gridwalk.maze.rules.steps.space import Space, Step


def with_terrain(space: Space) -> Space:
    maze, inner, cell_mask, weights = space.maze, space.follow, space.cell_mask, space.graph.weights
    if not weights:
        return space
    if maze.rules.breaks:
        weights = [
            cost if kind else 1 for cost, kind in zip(weights, maze.by_cell(maze.squares), strict=True)
        ]

    def follow(state: int) -> Sequence[Step]:
        return [
            (change, cost * weights[state + change & cell_mask], move) for change, cost, move in inner(state)
        ]

    return space._replace(follow=follow)
