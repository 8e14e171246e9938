"""Waypoints on a freely drawn maze, whose route is traced from each to the next."""

from itertools import pairwise

from gridwalk.maze.frame import CoordinateFrame, Point, TracedRoute
from gridwalk.maze.model import NO_RULES, Cell, Maze
from gridwalk.maze.search.states.waypoints import planned_stops


def trace_by_legs(
    canvas: CoordinateFrame, maze: Maze, chosen: tuple[Point | None, Point | None]
) -> TracedRoute | None:
    """The route between the `chosen` ends, through the waypoints in the best order."""
    if not (planned := planned_stops(canvas.walkable(maze))):
        return None
    stops, bound = planned
    path, line = list[Cell](), list[Point]()
    for at, (starts, goals) in enumerate(pairwise(stops), 1):
        taps = chosen[0] if at == 1 else None, chosen[1] if at == len(stops) - 1 else None
        if not (leg := canvas.trace(maze._replace(starts=starts, goals=goals, rules=NO_RULES), taps)):
            return None
        path += leg.path[path[-1:] == leg.path[:1] :]
        line += leg.line()
    return TracedRoute(path, len(path) - 1, lambda: line, bound=None if bound is None else 0)
