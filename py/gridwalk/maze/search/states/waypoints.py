"""A few things to collect in a large maze with no other rule: its legs are found by the tuned searches."""

from itertools import combinations, pairwise

from gridwalk.maze.graph import COL_DELTA, ROW_DELTA
from gridwalk.maze.model import NO_RULES, Cell, Maze, Route
from gridwalk.maze.search import shortest_route
from gridwalk.maze.search.states.errands import OUTSET, Errands, Leg
from gridwalk.maze.search.states.order import best_tour
from gridwalk.progress import report

MOST_WAYPOINTS = 30
FEWEST_SQUARES = 40_000  # a smaller maze is as quickly searched by states
MOVE_OF = {change: move for move, change in enumerate(zip(ROW_DELTA, COL_DELTA, strict=True))}


def suits_tuned_legs(maze: Maze) -> bool:
    """Whether a maze is of that kind."""
    others = maze.rules._replace(collect=(), waypoints=(), open_ended=False)
    is_plain = others == NO_RULES and maze.moves != "slide" and not maze.weights
    return is_plain and len(maze.squares) >= FEWEST_SQUARES and len(maze.rules.targets) <= MOST_WAYPOINTS


def route_by_tuned_legs(maze: Maze) -> Route | None:
    """The shortest route through all of a maze's targets."""
    if not (planned := planned_stops(maze)):
        return None
    stops, bound = planned
    legs = [route for pair in pairwise(stops) if (route := _between(maze, *pair))]
    path = legs[0].path[:1] + [cell for leg in legs for cell in leg.path[1:]]
    moves = bytes(MOVE_OF[b[0] - a[0], b[1] - a[1]] for a, b in pairwise(path))
    return Route(path, sum(leg.cost for leg in legs), moves, bound)


def planned_stops(maze: Maze) -> tuple[list[tuple[Cell, ...]], float | None] | None:
    """The starts, each target in the best order, and the goals; with a bound if that order is not proved."""
    targets, is_open_ended = maze.rules.targets, maze.rules.open_ended
    cells: dict[int, tuple[Cell, ...]] = {OUTSET: maze.starts} | {
        at: (cell,) for at, cell in enumerate(targets)
    }
    if not is_open_ended:
        cells[len(targets)] = maze.goals
    legs, pairs = {place: list[Leg]() for place in cells}, list(combinations(cells, 2))

    def leg_to(place: int, cost: float) -> Leg:
        is_goal = place == len(targets)
        return Leg(cost, place, 0 if is_goal else 1 << place, is_goal or is_open_ended)

    for done, (a, b) in enumerate(pairs):
        report("Measuring the ways between", done / len(pairs))
        if route := _between(maze, cells[a], cells[b]):
            legs[a].append(leg_to(b, route.cost))
            if a != OUTSET and b < len(targets):
                legs[b].append(leg_to(a, route.cost))
    own = {place: [leg_to(place, 0)] if 0 <= place < len(targets) else [] for place in cells}
    tour = best_tour(Errands({at: own[at] + sorted(legs[at]) for at in cells}, (1 << len(targets)) - 1))
    return tour and ([maze.starts, *(cells[leg.to] for leg in tour.legs)], tour.bound)


def _between(maze: Maze, starts: tuple[Cell, ...], goals: tuple[Cell, ...]) -> Route | None:
    return shortest_route(maze._replace(starts=starts, goals=goals, rules=NO_RULES))
