"""The cheapest route through a maze with rules: chooses a search, and a greedy one past its limits."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from gridwalk.maze.model import Maze, Route
from gridwalk.maze.rules.breaks import prune_dominated
from gridwalk.maze.rules.combined import state_space, without_prices
from gridwalk.maze.rules.space import StateSpace
from gridwalk.maze.rules.turns import tie_break, true_cost
from gridwalk.maze.search.dijkstra import Dijkstra, TooManyStates, edges_along
from gridwalk.maze.search.states.corridors import edges_without_dead_ends
from gridwalk.maze.search.states.legs import LegFinder
from gridwalk.maze.search.states.point_to_point import distance_heuristic, path_to_goal
from gridwalk.maze.search.states.reachable import is_cut_off
from gridwalk.maze.search.states.tour import ROUNDING
from gridwalk.maze.search.states.tour_search import best_tour
from gridwalk.maze.search.states.waypoints import route_by_tuned_legs, suits_tuned_legs

MAX_ORDERED_TARGETS = 400  # with more things to collect, the nearest is always taken next
MAX_EXHAUSTIVE_STATES = 300_000  # of a search in which each subset of the things is a state of its own
MAX_EXHAUSTIVE_TARGETS = (
    6  # with more, that search cannot finish in a maze whose legs are too long to measure
)


def route_under_rules(maze: Maze) -> Route | None:
    """The cheapest route through a maze that has rules, or None if there is none.

    If there are too many keys or things to collect to prove a route the cheapest, it gives the best that it
    found, with a lower bound in `bound`. Raises TooManyStates if it reaches its limits without any route.
    """
    rules = maze.rules
    if not (rules.targets or rules.locks):
        space = state_space(maze, edges_without_dead_ends(maze), is_point_to_point=True)
        return route_along(space, path) if (path := path_to_goal(space)) else None
    if suits_tuned_legs(maze):
        return route_by_tuned_legs(maze)
    # A leg must not depend on what is held, but for the doors that it goes through.
    has_fixed_legs = maze.moves != "slide" and not (maze.moves == 8 and rules.locks)
    if has_fixed_legs and len(rules.targets) <= MAX_ORDERED_TARGETS:
        with suppress(TooManyStates):
            legs = LegFinder(maze)
            tour = best_tour(legs.tour_problem())
            return tour and route_along(legs.space, legs.path_of(tour), tour.bound)
    if has_fixed_legs and len(rules.targets) > MAX_EXHAUSTIVE_TARGETS and without_prices(maze) != maze:
        return _route_in_unpriced_order(maze)
    return _exhaustive_or_greedy(state_space(maze))


def _route_in_unpriced_order(maze: Maze) -> Route | None:
    """A good route that keeps the order which is best without prices, such as those on turns; None if none.

    No route can cost less than the best without prices, so that is its `bound`. Each leg is searched afresh
    with the prices, by A* where distance is a heuristic.
    """
    unpriced = without_prices(maze)
    if not (guide := route_under_rules(unpriced)):
        return None
    space, path = state_space(maze), list[int]()
    for stop in pickup_states(state_space(unpriced), maze.cell_index(guide.path[0]), guide.moves):
        heuristic = distance_heuristic(space.with_goals([divmod(stop & space.cell_mask, space.graph.cols)]))
        search = Dijkstra(space.successors, path[-1:] or space.starts, heuristic=heuristic)
        path[-1:] = search.path_to_first(partial(_is_as_far_on, space, stop)) or ()
    bound = guide.cost if guide.bound is None else guide.bound
    route = route_along(space, path, bound)
    return route._replace(bound=bound) if tie_break(maze) else route  # its turns are not proved the fewest


def _is_as_far_on(space: StateSpace, stop: int, state: int) -> bool:
    """Whether a state is on the cell of the state `stop`, holds all that it does, and has broken no more."""
    if (state ^ stop) & space.cell_mask:
        return False
    return not stop & ~state & space.held_mask and state & space.broken_mask <= stop & space.broken_mask


def _exhaustive_or_greedy(space: StateSpace) -> Route | None:
    """The cheapest route, by Dijkstra's algorithm over every state; None if there is no route.

    If the states or the targets are too many, it gives instead the route that always goes to the nearest
    target next, with a lower bound in `bound`. Raises TooManyStates if that fails too.
    """
    search, bound = Dijkstra(prune_dominated(space), space.starts, MAX_EXHAUSTIVE_STATES), 0.0
    if len(space.maze.rules.targets) <= MAX_ORDERED_TARGETS:
        with suppress(TooManyStates):
            for state in search:
                bound = search.costs[state]
                if space.is_final(state):
                    return route_along(space, search.path_to(state))
            return None
    if space.maze.moves != "slide":  # each step collects one thing at most
        bound = max(bound, (len(space.maze.rules.targets) - 1) * min(space.graph.weights, default=1))
    return route_along(space, path, bound) if (path := _nearest_neighbour_path(space)) else None


def _nearest_neighbour_path(space: StateSpace) -> list[int] | None:
    """The states of a path that always goes to the nearest thing not yet collected, and then to a goal.

    None if there can be no route. Raises TooManyStates if this greedy one gets stuck, though there may be
    one.
    """
    if is_cut_off(space.maze):
        return None
    path: list[int] = []
    while not (path and space.is_final(path[-1])):
        lacking = space.wanted & ~path[-1] if path else space.wanted
        search = Dijkstra(prune_dominated(space), path[-1:] or space.starts)
        if not (leg := search.path_to_first(lacking.__and__ if lacking else space.is_final)):
            raise TooManyStates
        path[-1:] = leg
    return path


def route_along(space: StateSpace, path: list[int], bound: float | None = None) -> Route:
    """A path of states as a `Route`, with its cells, its moves and its cost.

    `bound` is a lower bound on the cost of any route, for a path that is not proved the cheapest. It is
    dropped if the path's cost meets it, since that is a proof.
    """
    edges = list(edges_along(space.successors, path))
    moves = bytes(move for _, _, move in edges)
    cost = true_cost(space.maze, moves, sum(cost for _, cost, _ in edges))
    cells = [divmod(state & space.cell_mask, space.graph.cols) for state in path]
    return Route(cells, cost, moves, None if bound is None or bound > cost - ROUNDING else bound)


def pickup_states(space: StateSpace, first_cell: int, moves: bytes) -> Iterator[int]:
    """Replay a route, and yield each state in which it has just picked up a key or a target.

    The route is given by the number of its first cell, and its moves. Its last state is yielded at the end.
    """
    state = next(start for start in space.starts if start & space.cell_mask == first_cell)
    for move in moves:
        before, state = state, state + next(edge[0] for edge in space.successors(state) if edge[2] == move)
        if (before ^ state) & space.held_mask:
            yield state
    yield state
