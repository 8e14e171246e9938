"""The search from the starts straight to a goal, under rules that leave nothing to pick up."""

from gridwalk.maze.rules.steps.breaks import thrifty
from gridwalk.maze.rules.steps.space import Space
from gridwalk.maze.search.states.plain import Estimate, Search


def direct_way(space: Space) -> list[int] | None:
    """The states of a cheapest route, if there is one."""
    search = Search(thrifty(space), space.starts, estimate=_estimate(space))
    goals, cell_mask = space.goals, space.cell_mask
    for state in search:
        if state & cell_mask in goals:
            return search.way_to(state)
    return None


def leaps(space: Space) -> bool:
    """Whether a step can go further than to the next cell, so that distance says nothing of cost."""
    maze = space.maze
    return maze.moves == "slide" or bool(maze.rules.portals) or maze.rules.storeys > 1


def _estimate(space: Space) -> Estimate | None:
    """The cost from a state to the goals over open ground of the cheapest kind."""
    graph, cell_mask = space.graph, space.cell_mask
    least = min(min(graph.weights, default=1), 1)  # a broken wall costs 1
    if leaps(space) or space.maze.rules.open_ended or not least:
        return None
    by_cell = graph.estimator(least, least * graph.diagonal)
    return by_cell if space.bits == cell_mask.bit_length() else lambda state: by_cell(state & cell_mask)
