"""A few targets in a large maze with no other rule: the tuned searches find the leg between each two."""

from itertools import combinations, pairwise

from gridwalk.maze.graph import COL_DELTA, ROW_DELTA
from gridwalk.maze.model import NO_RULES, Cell, Maze, Route
from gridwalk.maze.search.states.tour import ORIGIN, Leg, TourProblem
from gridwalk.maze.search.states.tour_search import best_tour
from gridwalk.maze.search.without_rules import route_without_rules
from gridwalk.progress import report

MAX_TARGETS = 30
MIN_SQUARES = 40_000  # a smaller maze is as quickly searched by states
MOVE_OF_DELTA = {delta: move for move, delta in enumerate(zip(ROW_DELTA, COL_DELTA, strict=True))}


def suits_tuned_legs(maze: Maze) -> bool:
    """Whether `route_by_tuned_legs` should solve a maze.

    It should if the maze has MIN_SQUARES or more, at most MAX_TARGETS waypoints and things to collect, and no
    other rule, no sliding and no costs.
    """
    others = maze.rules._replace(collect=(), waypoints=(), open_ended=False)
    is_plain = others == NO_RULES and maze.moves != "slide" and not maze.weights
    return is_plain and len(maze.squares) >= MIN_SQUARES and len(maze.rules.targets) <= MAX_TARGETS


def route_by_tuned_legs(maze: Maze) -> Route | None:
    """The shortest route through all the waypoints and things to collect of a maze with no other rule.

    Each leg between two of them is found by the fast searches for plain mazes. The result is None if there is
    no route, and has a `bound` if its order is not proved the best.
    """
    if not (planned := best_waypoint_order(maze)):
        return None
    stops, bound = planned
    legs = [route for pair in pairwise(stops) if (route := _route_between(maze, *pair))]
    path = legs[0].path[:1] + [cell for leg in legs for cell in leg.path[1:]]
    return Route(path, sum(leg.cost for leg in legs), moves_along(path), bound)


def moves_along(path: list[Cell]) -> bytes:
    """The move from each cell of a path to the next, which must be its neighbour."""
    return bytes(MOVE_OF_DELTA[b[0] - a[0], b[1] - a[1]] for a, b in pairwise(path))


def best_waypoint_order(maze: Maze) -> tuple[list[tuple[Cell, ...]], float | None] | None:
    """The best order in which to visit a maze's waypoints and things to collect; None with no route.

    Returns (stops, bound). Each stop is a tuple of cells: first the starts, then each target alone, and last
    the goals, unless the route is open-ended. `bound` is None if the order is proved the best, and otherwise
    a lower bound on the cost. The maze's other rules are ignored.
    """
    targets, is_open_ended = maze.rules.targets, maze.rules.open_ended
    cells: dict[int, tuple[Cell, ...]] = {ORIGIN: maze.starts}
    cells |= {at: (cell,) for at, cell in enumerate(targets)}
    if not is_open_ended:
        cells[len(targets)] = maze.goals
    legs, pairs = {place: list[Leg]() for place in cells}, list(combinations(cells, 2))

    def leg_to(place: int, cost: float) -> Leg:
        """A leg of some cost to a place, which is a target's index, or `len(targets)` for the goals."""
        is_goal = place == len(targets)
        return Leg(cost, place, 0 if is_goal else 1 << place, is_goal or is_open_ended)

    for done, (a, b) in enumerate(pairs):
        report("Measuring the ways between", done / len(pairs))
        if route := _route_between(maze, cells[a], cells[b]):
            legs[a].append(leg_to(b, route.cost))
            if a != ORIGIN and b < len(targets):
                legs[b].append(leg_to(a, route.cost))
    own = {place: [leg_to(place, 0)] if 0 <= place < len(targets) else [] for place in cells}
    tour = best_tour(TourProblem({at: own[at] + sorted(legs[at]) for at in cells}, (1 << len(targets)) - 1))
    return tour and ([maze.starts, *(cells[leg.to] for leg in tour.legs)], tour.bound)


def _route_between(maze: Maze, starts: tuple[Cell, ...], goals: tuple[Cell, ...]) -> Route | None:
    """The shortest route from some cells of a maze to others, under no rule."""
    return route_without_rules(maze._replace(starts=starts, goals=goals, rules=NO_RULES))
