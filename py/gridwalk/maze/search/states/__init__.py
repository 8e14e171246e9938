"""The cheapest route through a maze with rules."""

from contextlib import suppress

from gridwalk.maze.model import Maze, Route
from gridwalk.maze.rules.steps import space_of
from gridwalk.maze.rules.steps.breaks import thrifty
from gridwalk.maze.rules.steps.space import Space
from gridwalk.maze.rules.steps.turns import TIE_BREAK, quarters_in
from gridwalk.maze.search.states.dead_ends import joins_worth_searching
from gridwalk.maze.search.states.direct import direct_way
from gridwalk.maze.search.states.errands import ROUNDING
from gridwalk.maze.search.states.legs import Legs
from gridwalk.maze.search.states.order import best_tour
from gridwalk.maze.search.states.plain import Search, TooManyStates, steps_along
from gridwalk.maze.search.states.reached import is_cut_off
from gridwalk.maze.search.states.waypoints import route_by_tuned_legs, suits_tuned_legs

MOST_ORDERED = 400  # things to collect: with more, the nearest is always taken next
MOST_TRIED = 300_000  # states, when things are collected step by step
DIGITS = 9  # of a cost, after the point: any more are left over from the tie-breaks


def ruled_route(maze: Maze) -> Route | None:
    """The cheapest route, or else the best that was found, with a lower bound."""
    rules = maze.rules
    if not (rules.targets or rules.locks):
        space = space_of(maze, joins_worth_searching(maze), is_direct=True)
        return route_along(space, way) if (way := direct_way(space)) else None
    if suits_tuned_legs(maze):
        return route_by_tuned_legs(maze)
    # A leg must not depend on what is held, but for the doors that it goes through.
    if maze.moves != "slide" and not (maze.moves == 8 and rules.locks) and len(rules.targets) <= MOST_ORDERED:
        with suppress(TooManyStates):
            legs = Legs(maze)
            tour = best_tour(legs.errands())
            return tour and route_along(legs.space, legs.way_of(tour), tour.bound)
    return _step_by_step(space_of(maze))


def _step_by_step(space: Space) -> Route | None:
    """The route by the plain search; or, if that has too many states, by going to the nearest thing."""
    search, bound = Search(thrifty(space), space.starts, MOST_TRIED), 0.0
    if len(space.maze.rules.targets) <= MOST_ORDERED:
        with suppress(TooManyStates):
            for state in search:
                bound = search.costs[state]
                if space.is_final(state):
                    return route_along(space, search.way_to(state))
            return None
    if space.maze.moves != "slide":  # each step collects one thing at most
        bound = max(bound, (len(space.maze.rules.targets) - 1) * min(space.graph.weights, default=1))
    return route_along(space, way, bound) if (way := _nearest_first(space)) else None


def _nearest_first(space: Space) -> list[int] | None:
    """A way that always goes to the nearest thing not yet collected. None only if there can be no way."""
    if is_cut_off(space.maze):
        return None
    way: list[int] = []
    while not (way and space.is_final(way[-1])):
        lacking = space.wanted & ~way[-1] if way else space.wanted
        search = Search(thrifty(space), way[-1:] or space.starts)
        if not (leg := search.way_to_first(lacking.__and__ if lacking else space.is_final)):
            raise TooManyStates
        way[-1:] = leg
    return way


def route_along(space: Space, way: list[int], bound: float | None = None) -> Route:
    """The route through some states. It keeps a lower `bound` only if that is below its cost."""
    steps = list(steps_along(space.follow, way))
    moves, cost = bytes(move for _, _, move in steps), sum(cost for _, cost, _ in steps)
    if space.maze.rules.fewest_turns:
        cost = round(cost - TIE_BREAK * quarters_in(moves, space.maze.rules.facing), DIGITS)
    path = [divmod(state & space.cell_mask, space.graph.cols) for state in way]
    return Route(path, cost, moves, None if bound is None or bound > cost - ROUNDING else bound)
