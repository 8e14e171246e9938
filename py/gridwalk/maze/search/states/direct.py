"""The search from the starts straight to a goal, under rules that leave nothing to pick up."""

from gridwalk.maze.model import NO_RULES
from gridwalk.maze.rules.steps.breaks import thrifty
from gridwalk.maze.rules.steps.slide import on_bare_ice
from gridwalk.maze.rules.steps.space import Follow, Space
from gridwalk.maze.search.states.corridors import corridors_of
from gridwalk.maze.search.states.plain import Estimate, Search


def direct_way(space: Space) -> list[int] | None:
    """The states of a cheapest route, if there is one."""
    corridors, estimate = corridors_of(space), _estimate(space)
    follow = corridors.steps() if corridors else _thriftiest(space)
    search, goals, cell_mask = Search(follow, space.starts, estimate=estimate), space.goals, space.cell_mask
    by_steps = not (corridors or estimate) and _steps_cost_alike(space)
    for state in search.by_steps() if by_steps else search:
        if state & cell_mask in goals:
            way = search.way_to(state)
            return corridors.filled_in(way) if corridors else way
    return None


def leaps(space: Space) -> bool:
    """Whether a step can go further than to the next cell, so that distance says nothing of cost."""
    maze = space.maze
    return maze.moves == "slide" or bool(maze.rules.portals) or maze.rules.storeys > 1


def _thriftiest(space: Space) -> Follow:
    """The steps for one search, without those that it can tell will lead to nothing new."""
    is_bare_ice = space.maze.rules == NO_RULES and space.maze.moves == "slide" and not space.maze.weights
    return on_bare_ice(space, once=True) if is_bare_ice else thrifty(space)


def _steps_cost_alike(space: Space) -> bool:
    maze = space.maze
    return not (maze.moves == 8 or maze.weights or maze.rules.turn or maze.rules.fewest_turns)


def _estimate(space: Space) -> Estimate | None:
    """The cost from a state to the goals over open ground of the cheapest kind."""
    graph = space.graph
    least = min(min(graph.weights, default=1), 1)  # a broken wall costs 1
    if leaps(space) or space.maze.rules.open_ended or not least:
        return None
    return graph.estimator(least, least * graph.diagonal, space.cell_mask)
