"""Coordinate frames: how a place that a user gives becomes a cell, and in what units a route comes back.

A text's frame is the maze's own rows and columns. `gridwalk.maze.picture` has subclasses that work in pixels.
"""

from collections.abc import Callable
from functools import partial
from itertools import pairwise
from typing import NamedTuple, cast

from gridwalk import lazy
from gridwalk.errors import PuzzleError
from gridwalk.maze.model import NO_RULES, WALL, Cell, Maze, Place, Point
from gridwalk.maze.search import shortest_route

AXES = ("storeys", "rows", "columns")
Taps = tuple[Point | None, Point | None]  # where in a picture the user put the start and the goal, if at all


class PlaceError(PuzzleError):
    """A place that the user gave is in a wall, or outside the maze."""

    def __init__(self, fault: str, is_open_from_one: bool = False) -> None:
        """Keep the `fault`, and add a hint to the message if the place would be open counted from 1."""
        super().__init__(fault + ". Counted from 1 it is open: take 1 from each number" * is_open_from_one)
        self.fault = fault


class TracedRoute(NamedTuple):
    """A route as a coordinate frame gives it: in cells and, for a picture, also as a line in pixels."""

    path: list[Cell]
    cost: float
    line: Callable[[], list[Point]] = list  # worked out only when asked for
    moves: bytes = b""  # under rules, which way each step sets off
    bound: float | None = None  # if it is not proved the cheapest: no route costs less than this
    looks_misread: bool = False  # whether the route is itself a sign that a picture's walls were misread


class CoordinateFrame:
    """The frame of a text, in which places and routes are the maze's own cells."""

    in_cells = True  # False for a freely drawn picture, whose squares are only pixels
    expects_route = False  # True for a picture, where the lack of one suggests that the walls were misread
    has_crossings = False  # True for a weave, whose squares join corridors that only cross

    def cells_at(self, maze: Maze, place: Point, name: str) -> tuple[Cell, ...]:
        """The cells at a place that the user gave: in a text, just the one at that row and column.

        Raises PuzzleError, which calls the place by its `name`, such as "start", unless it is open floor.
        """
        return (checked_end(maze, place, name),)

    def trace(self, maze: Maze, chosen: Taps) -> TracedRoute | None:
        """The shortest route between a maze's ends, or None if there is none.

        `chosen` has the points at which the user put the start and the goal, if any. A text ignores them. A
        picture's frame extends the route's line to them.
        """
        route = shortest_route(maze)
        return route and TracedRoute(route.path, route.cost, list, route.moves, route.bound)

    def walkable(self, maze: Maze) -> Maze:
        """The maze as it is to be searched, which for a text is the maze itself.

        A picture's frame walls off what lies outside the drawing.
        """
        return maze


CELL_FRAME = CoordinateFrame()


def trace_route(frame: CoordinateFrame, maze: Maze, chosen: Taps) -> TracedRoute | None:
    """The shortest route through a maze, as its coordinate frame gives it, or None if there is none.

    `chosen` has the points at which the user put the start and the goal, if any. In a freely drawn maze with
    waypoints, their best order is found first, and the legs between them are traced one by one and joined.
    """
    if frame.in_cells or not maze.rules.waypoints:
        return frame.trace(maze, chosen)
    if not (planned := lazy.state_search.best_waypoint_order(frame.walkable(maze))):
        return None
    stops, bound = planned
    path, line, looks_misread = list[Cell](), list[Point](), False
    for at, (starts, goals) in enumerate(pairwise(stops), 1):
        taps = chosen[0] if at == 1 else None, chosen[1] if at == len(stops) - 1 else None
        if not (leg := frame.trace(maze._replace(starts=starts, goals=goals, rules=NO_RULES), taps)):
            return None
        path += leg.path[path[-1:] == leg.path[:1] :]
        line += leg.line()
        looks_misread |= leg.looks_misread
    is_best = bound is None and not (frame.has_crossings and maze.rules.waypoints[1:])
    return TracedRoute(
        path, len(path) - 1, lambda: line, bound=None if is_best else 0, looks_misread=looks_misread
    )


def cells_at_place(frame: CoordinateFrame, maze: Maze, place: Place, name: str) -> tuple[Cell, ...]:
    """The cells at which the user put an end or a waypoint; none in a picture that has no floor.

    Raises PuzzleError, which calls the place by its `name`, if it is outside the maze or in a wall.
    """
    if maze.rules.storeys > 1:
        return (cell_on_storeys(maze, place, name),)
    if has_storey(place):
        raise PuzzleError(
            f"the {name} cannot be {place!r}: this maze has no storeys, so give a row and a column"
        )
    return frame.cells_at(maze, cast(Point, place), name)


def has_storey(place: object) -> bool:
    """Whether a place is three whole numbers: a storey, a row and a column."""
    return isinstance(place, tuple | list) and len(place) == 3 and all(isinstance(n, int) for n in place)


def checked_cell(place: object, name: str) -> Cell:
    """A place as a cell. Raises PuzzleError, which calls it by its `name`, unless it is two whole numbers."""
    if not (isinstance(place, tuple | list) and len(place) == 2 and all(isinstance(n, int) for n in place)):
        raise PuzzleError(f"the {name} cannot be {place!r}: give its row and column, such as (0, 3)")
    return place[0], place[1]


def checked_end(maze: Maze, place: Place, name: str) -> Cell:
    """A place as a cell. Raises PuzzleError, which calls it by its `name`, unless it is open floor."""
    (row, col), (rows, cols) = checked_cell(place, name), maze.size
    error = partial(PlaceError, is_open_from_one=maze.is_open((row - 1, col - 1)))
    if not (0 <= row < rows and 0 <= col < cols):
        raise error(
            f"the {name} {row},{col} is outside the maze: rows run from 0 to {rows - 1}, "
            f"and columns from 0 to {cols - 1}"
        )
    if maze.squares[maze.square_index((row, col))] == WALL:
        raise error(f"the {name} {row},{col} is in a wall: choose an open cell (row, column, from 0)")
    return row, col


def cell_on_storeys(maze: Maze, place: Place, name: str) -> Cell:
    """The grid cell for a place in a maze of several storeys, which stand side by side in the grid.

    The place is (storey, row, column), or else (row, column) in the whole grid. Raises PuzzleError, which
    calls the place by its `name`, if it is outside the maze or in a wall.
    """
    position = tuple(map(int, place)) if has_storey(place) else maze.position(checked_cell(place, name))
    shown = ",".join(map(str, position))
    sizes = maze.rules.storeys, maze.height, maze.storey_pitch - 1
    storey, row, col = position
    cell = row, storey * maze.storey_pitch + col
    from_one = row - 1, cell[1] - 1 - maze.storey_pitch * has_storey(place)
    error = partial(PlaceError, is_open_from_one=col > 0 and maze.is_open(from_one))
    for axis, number, size in zip(AXES, position, sizes, strict=True):
        if not 0 <= number < size:
            raise error(f"the {name} {shown} is outside the maze: {axis} run from 0 to {size - 1}")
    if not maze.is_open(cell):
        raise error(f"the {name} {shown} is in a wall: choose an open cell (storey, row, column, from 0)")
    return cell
