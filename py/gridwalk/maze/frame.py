"""What a maze lies on. It decides how positions are given, and in what form a route comes back."""

from collections.abc import Callable
from math import inf
from typing import NamedTuple, cast

from gridwalk.errors import PuzzleError
from gridwalk.maze.model import WALL, Cell, Maze, Position
from gridwalk.maze.search import shortest_route

Point = tuple[float, float]  # row, column
Place = Point | Position  # as a user gives it


class TracedRoute(NamedTuple):
    """A route in its canvas's terms."""

    path: list[Cell]
    cost: float
    line: Callable[[], list[Point]] = list  # in a picture's pixels; worked out only when asked for
    moves: bytes = b""  # these two as in a Route
    bound: float | None = None


class CoordinateFrame:
    """A text: positions and routes are in the maze's own cells. Pictures have kinds of their own."""

    in_cells = True

    def cells_at(self, maze: Maze, place: Point, name: str) -> tuple[Cell, ...]:
        """The cell at which the user put the end of some name."""
        return (checked_end(maze, place, name),)

    def trace(self, maze: Maze, chosen: tuple[Point | None, Point | None]) -> TracedRoute | None:
        """The shortest route between a maze's ends, which the user has put at the `chosen` places."""
        route = shortest_route(maze)
        return route and TracedRoute(route.path, route.cost, list, route.moves, route.bound)

    def looks_misread(self, path: list[Cell]) -> bool:
        """Whether a traced route, or the lack of one, is itself a sign that the walls were misread."""
        return False

    def walkable(self, maze: Maze) -> Maze:
        """The part of a maze that is searched."""
        return maze


CELL_FRAME = CoordinateFrame()


def cells_at_place(canvas: CoordinateFrame, maze: Maze, place: Place, name: str) -> tuple[Cell, ...]:
    """The cell at which the user put an end or a waypoint; none in a picture that has no floor."""
    if maze.rules.storeys > 1:
        from gridwalk.maze.rules.storeys import checked_position

        return (checked_position(maze, place, name),)
    if has_storey(place):
        raise PuzzleError(
            f"the {name} cannot be {place!r}: this maze has no storeys, so give a row and a column"
        )
    return canvas.cells_at(maze, cast(Point, place), name)


def checked_amount(amount: float, name: str, most: float = inf) -> float:
    """An amount that a user gave, if it is a number from 0 up."""
    if type(amount) not in (int, float) or not 0 <= amount < most:
        limit = "up" if most == inf else f"to under {most:,}"
        raise PuzzleError(f"{name} cannot be {amount!r}: give a number from 0 {limit}")
    return amount if amount % 1 else int(amount)


def has_storey(place: object) -> bool:
    """Whether a caller gave a storey, a row and a column."""
    return isinstance(place, tuple | list) and len(place) == 3 and all(isinstance(n, int) for n in place)


def checked_cell(place: object, name: str) -> Cell:
    """The cell that a caller gave for an end, if it is a row and a column."""
    if not (isinstance(place, tuple | list) and len(place) == 2 and all(isinstance(n, int) for n in place)):
        raise PuzzleError(f"the {name} cannot be {place!r}: give its row and column, such as (0, 3)")
    return place[0], place[1]


def checked_end(maze: Maze, place: Place, name: str) -> Cell:
    """An end that the user chose, if it is an open cell of the maze."""
    (row, col), (rows, cols) = checked_cell(place, name), maze.size
    if not (0 <= row < rows and 0 <= col < cols):
        raise PuzzleError(
            f"the {name} {row},{col} is outside the maze: rows run from 0 to {rows - 1}, "
            f"and columns from 0 to {cols - 1}"
        )
    if maze.squares[maze.square((row, col))] == WALL:
        raise PuzzleError(f"the {name} {row},{col} is in a wall: choose an open cell (row, column, from 0)")
    return row, col
