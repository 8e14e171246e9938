"""The maze itself and a route through it: the plain data between readers and searches."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

Cell = tuple[int, int]  # row, column, from 0
Moves = Literal[4, 8, "king"]

MOVES: dict[str, Moves] = {"4": 4, "8": 8, "king": "king"}  # by their names in options and links
WALL, FLOOR = 0, 1
MAX_CELLS = 26_000_000


class Maze(NamedTuple):
    """A grid of squares, each WALL or FLOOR, with its ends and its rules.

    In a block maze a cell is a square. In a `thin` maze a cell is a room, and the grid also has a square
    for every wall and post, the outer ones included: room (r, c) is square (2r + 1, 2c + 1).

        +--+--+      #####
        |     |      #...#      one row of two rooms; width 5, height 3
        +--+--+      #####

    Ends and routes are always given in cells. No route leaves the grid or, in a thin maze, the rooms.
    """

    width: int  # in squares
    height: int
    squares: bytes  # row after row
    starts: tuple[Cell, ...] = ()  # a route may begin at any of these, as in a wide door
    goals: tuple[Cell, ...] = ()  # it ends at the nearest
    moves: Moves = 4
    thin: bool = False
    weights: Sequence[float] | None = None  # for each square, the cost of entering it; never negative
    left_first: bool = False  # the contest's tie-break: facing east at first, prefer left, straight, right

    def square(self, cell: Cell) -> int:
        """The index in `squares` of a cell."""
        row, col = cell
        return (2 * row + 1) * self.width + 2 * col + 1 if self.thin else row * self.width + col

    @property
    def size(self) -> tuple[int, int]:
        """Rows and columns, in cells."""
        return (self.height // 2, self.width // 2) if self.thin else (self.height, self.width)


class Route(NamedTuple):
    """A way from a start to a goal, both included."""

    path: list[Cell]
    cost: float
