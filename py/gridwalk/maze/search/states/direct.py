"""The search from the starts straight to a goal, under rules that leave nothing to pick up."""

from collections.abc import Iterable

from gridwalk.maze.model import NO_RULES
from gridwalk.maze.rules.steps.breaks import thrifty
from gridwalk.maze.rules.steps.space import Space
from gridwalk.maze.search.states.corridors import corridors_of
from gridwalk.maze.search.states.ice import way_on_ice
from gridwalk.maze.search.states.plain import Estimate, Search


def direct_way(space: Space) -> list[int] | None:
    """The states of a cheapest route, if there is one."""
    if space.maze.rules == NO_RULES and space.maze.moves == "slide" and not space.maze.weights:
        return way_on_ice(space)
    corridors, estimate = corridors_of(space), _estimate(space)
    search = Search(
        corridors.steps(once=True) if corridors else thrifty(space), space.starts, estimate=estimate
    )
    goals, cell_mask = space.goals, space.cell_mask
    states: Iterable[int] = search
    if not (corridors or estimate) and _steps_cost_alike(space):
        states = next((wave for wave in search.waves() if _has_goal(space, wave)), ())
    for state in states:
        if state & cell_mask in goals:
            way = search.way_to(state)
            return corridors.filled_in(way) if corridors else way
    return None


def leaps(space: Space) -> bool:
    """Whether a step can go further than to the next cell, so that distance says nothing of cost."""
    maze = space.maze
    return maze.moves == "slide" or bool(maze.rules.portals) or maze.rules.storeys > 1


def _has_goal(space: Space, states: list[int]) -> bool:
    cells = map(space.cell_mask.__and__, states) if space.remembers else states
    return any(map(space.goals.__contains__, cells))


def _steps_cost_alike(space: Space) -> bool:
    maze = space.maze
    return not (maze.moves == 8 or maze.weights or maze.rules.turn or maze.rules.fewest_turns)


def _estimate(space: Space) -> Estimate | None:
    """The cost from a state to the goals over open ground of the cheapest kind."""
    graph = space.graph
    least = min(min(graph.weights, default=1), 1)  # a broken wall costs 1
    if leaps(space) or space.maze.rules.open_ended or not least:
        return None
    return graph.heuristic(least, least * graph.diagonal, space.cell_mask)
