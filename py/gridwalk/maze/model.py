"""The maze itself, its rules and a route through it: the plain data between readers and searches."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from math import inf
from typing import Any, Literal, NamedTuple, TypeVar, cast

from gridwalk.errors import PuzzleError

Cell = tuple[int, int]  # row, column, from 0
Position = tuple[int, ...]  # a cell as users give it: row and column, after its storey if there are several
Point = tuple[float, float]  # row and column in a picture's pixels
Place = Point | Position  # where a user puts an end or a waypoint
Moves = Literal[4, 8, "king", "slide"]  # along sides; diagonals too, at √2 or at 1; or sliding on ice
T = TypeVar("T")

MOVES: dict[str, Moves] = {"4": 4, "8": 8, "king": "king", "slide": "slide"}  # as options and links name them
WALL, FLOOR = 0, 1


class Lock(NamedTuple):
    """Some keys and the doors that they open. Entering any one of the keys opens all of the doors for good.

    The names are the glyphs that stand for them in the text, such as "a" and "A". A door's square is FLOOR.
    """

    key_name: str
    door_name: str
    keys: tuple[Cell, ...]
    doors: tuple[Cell, ...]


class Portal(NamedTuple):
    """One direction of a pair of portals: a step onto `entry` ends on `landing`."""

    name: str
    entry: Cell
    landing: Cell


class RuleValues(NamedTuple):
    """What a route must obey besides the walls; each default is no rule. See `gridwalk.maze.rules`."""

    collect: tuple[Cell, ...] = ()  # to be entered, in any order
    waypoints: tuple[Cell, ...] = ()  # placed by the user, and also to be entered in any order
    open_ended: bool = False  # whether the route ends at the last thing collected, and needs no goal
    stand_ins: tuple[Cell, ...] = ()  # where the route ends instead, once no goal proves reachable
    locks: tuple[Lock, ...] = ()
    portals: tuple[Portal, ...] = ()
    arrows: tuple[tuple[Cell, str], ...] = ()  # one-way cells, each with its way out: N, E, S or W
    water: frozenset[Cell] = frozenset()  # cannot be entered from land
    heights: tuple[float | None, ...] = ()  # for each cell; None is as high or low as its neighbours need
    climb: float = 0  # the most that a step may rise
    storeys: int = 1  # they stand side by side in the grid, with a column of wall between each two
    storey_names: tuple[str, ...] = ()  # as the text has them, such as "Level 1"; empty if it has none
    # All other rules, sorted by name: the value of each setting that is on, and the cells of each role
    values: tuple[tuple[str, Any], ...] = ()

    def get(self, name: str, default: T) -> T:
        """The value that `values` holds under a name, or else the default."""
        return cast(T, dict(self.values).get(name, default)) if self.values else default

    def cells(self, role: str) -> tuple[Cell, ...]:
        """The cells that `values` holds for a role."""
        return self.get(role, ())

    def with_value(self, name: str, value: object) -> "RuleValues":
        """A copy of the rules in which `values` holds a new value under a name.

        A false value, such as 0, False or an empty tuple, removes the name, which switches that rule off.
        """
        values = dict(self.values) | {name: value}
        return self._replace(values=tuple(sorted(item for item in values.items() if item[1])))

    def storey_name(self, storey: int) -> str:
        """What the text calls the storey with some number from 0, or else a name such as "storey 0"."""
        return self.storey_names[storey] if self.storey_names else f"storey {storey}"

    @property
    def are_directed(self) -> bool:
        """Whether there are arrows, heights, locks or water, which can bar the way back along a route."""
        return bool(self.arrows or self.heights or self.locks or self.water)

    @property
    def targets(self) -> tuple[Cell, ...]:
        """Every cell that the route must enter, once each: the things to collect, then the waypoints."""
        return tuple(dict.fromkeys(self.collect + self.waypoints))


NO_RULES = RuleValues()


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
    goals: tuple[Cell, ...] = ()  # a route ends at the nearest of these
    moves: Moves = 4
    thin: bool = False
    weights: Sequence[float] | None = None  # for each square, the cost of entering it; never negative
    left_first: bool = False  # the contest's tie-break: facing east at first, prefer left, straight, right
    rules: RuleValues = NO_RULES

    @property
    def has_rules(self) -> bool:
        """Whether there is more to the maze than walls and costs, so that it needs the search over states."""
        return self.moves == "slide" or self.rules != NO_RULES

    @property
    def storey_pitch(self) -> int:
        """How many columns it is from a cell to the same place on the next storey.

        Storeys stand side by side in the grid, so this is one storey's width plus the wall that parts them.
        """
        return (self.size[1] + 1) // self.rules.storeys

    @property
    def size(self) -> tuple[int, int]:
        """Rows and columns, in cells."""
        return self.height // self.pitch, self.width // self.pitch

    @property
    def pitch(self) -> int:
        """How many squares it is from one cell to the next: 2 in a thin maze, and 1 in a block maze."""
        return 2 if self.thin else 1

    @property
    def cell_noun(self) -> str:
        """What a sentence calls one of its cells: "room" in a thin maze, and otherwise "cell"."""
        return "room" if self.thin else "cell"

    @property
    def squeezes(self) -> bool:
        """Whether a diagonal move may pass between two walls that meet at a corner."""
        return self.moves == "king" and not self.thin

    def square_index(self, cell: Cell) -> int:
        """The index in `squares` of a cell."""
        row, col = cell
        return (2 * row + 1) * self.width + 2 * col + 1 if self.thin else row * self.width + col

    def cell(self, square: int) -> Cell:
        """The cell at an index in `squares`. A thin wall counts with the room below or to the right of it."""
        row, col = divmod(square, self.width)
        return row // self.pitch, col // self.pitch

    def cell_index(self, cell: Cell) -> int:
        """A cell's number among the cells, row after row from 0. The cell graph and the states use it."""
        return cell[0] * (self.width // self.pitch) + cell[1]

    def position(self, cell: Cell) -> Position:
        """A cell as users give it: its row and column, after its storey if there are several."""
        storey, col = divmod(cell[1], self.storey_pitch)
        return (storey, cell[0], col) if self.rules.storeys > 1 else cell

    def place_name(self, cell: Cell) -> str:
        """A cell as a sentence names it, such as "row 2, column 0"."""
        *storey, row, col = self.position(cell)
        return (
            "".join(f"{self.rules.storey_name(number)}, " for number in storey) + f"row {row}, column {col}"
        )

    def is_open(self, cell: Cell) -> bool:
        """Whether a cell is in the maze, and is floor."""
        rows, cols = self.size
        return 0 <= cell[0] < rows and 0 <= cell[1] < cols and self.squares[self.square_index(cell)] == FLOOR

    def depth(self, cell: Cell) -> int:
        """How many cells lie between a cell and the nearest side of the maze: 0 for one on the border."""
        rows, cols = self.size
        return min(*cell, rows - 1 - cell[0], cols - 1 - cell[1])

    def covered(self, path: Sequence[Cell]) -> list[int]:
        """The indexes in `squares` that a path of neighbouring cells passes over.

        Those of the cells come first, in order. In a thin maze, those of the gaps between the rooms follow.
        """
        squares = [self.square_index(cell) for cell in path]
        return squares + [(a + b) // 2 for a, b in pairwise(squares)] if self.thin else squares

    def cell_rows(self, offset: int = 0) -> list[slice]:
        """For each row, the slice of `squares` that holds its cells, shifted by `offset` squares."""
        (rows, cols), pitch, first = self.size, self.pitch, self.square_index((0, 0)) + offset
        firsts = range(first, first + rows * pitch * self.width, pitch * self.width)
        return [slice(first, first + pitch * cols, pitch) for first in firsts]

    def by_cell(self, squares: bytes, offset: int = 0) -> bytes:
        """From a byte for each square, pick out a byte for each cell, row after row.

        Each cell gets the byte that lies `offset` places after its own square. In a thin maze, an offset of 1
        gives the wall east of each room, and an offset of `width` the wall south of it.
        """
        if not self.thin:
            return squares[offset:]
        (rows, cols), halved = self.size, squares[self.width + 1 + offset :: 2]
        return b"".join([halved[first : first + cols] for first in range(0, rows * self.width, self.width)])

    def cell_weights(self) -> Sequence[float]:
        """The cost of entering each cell, row after row. It is empty if the maze has no `weights`."""
        weights = self.weights or ()
        return (
            [cost for row in self.cell_rows() for cost in weights[row]] if self.thin and weights else weights
        )

    def ring(self) -> bytes:
        """The squares of the outer wall, clockwise from the top left, without the posts of thin walls."""
        return border_bytes(self.squares, self.width)[self.pitch - 1 :: self.pitch]

    def ring_cell(self, at: int) -> Cell:
        """The cell at an index in `ring()`; in a thin maze, the room inside that piece of wall."""
        rows, cols = self.size
        across, down = (cols, rows) if self.thin else (cols - 1, rows - 1)
        if at < across + down:
            return (0, at) if at < across else (at - across, cols - 1)
        at -= across + down
        return (rows - 1, cols - 1 - at) if at < across else (rows - 1 - (at - across), 0)


class Route(NamedTuple):
    """A way from a start to a goal, both included."""

    path: list[Cell]  # where each step ends
    cost: float
    moves: bytes = b""  # under rules, which way each step sets off, numbered as in `gridwalk.maze.graph`
    bound: float | None = None  # if it is not proved the cheapest: no route costs less than this


def straight_runs(path: list[Cell]) -> Iterator[tuple[Cell, int]]:
    """Each straight stretch of a path: the change of row and column in one step of it, and its length."""
    moves = ((b[0] - a[0], b[1] - a[1]) for a, b in pairwise(path))
    return ((move, len(list(same))) for move, same in groupby(moves))


def border_bytes(grid: bytes, width: int) -> bytes:
    """The outermost bytes of a grid, clockwise from the top left."""
    if width < 2 or len(grid) < 2 * width:
        return grid
    top, right = grid[: width - 1], grid[width - 1 : -1 : width]
    return top + right + grid[:-width:-1] + grid[-width:0:-width]


def checked_amount(amount: float, noun: str, limit: float = inf) -> float:
    """Check a number that a user gave, and return it, as an int if it is whole.

    Raises PuzzleError unless it is an int or a float with `0 <= amount < limit`. The message calls the number
    by its `noun`, such as "the cost of a turn".
    """
    if type(amount) not in (int, float) or not 0 <= amount < limit:
        upper = "up" if limit == inf else f"to under {limit:,}"
        raise PuzzleError(f"{noun} cannot be {amount!r}: give a number from 0 {upper}")
    return amount if amount % 1 else int(amount)


def number_as_text(number: float) -> str:
    """A cost or a height with all of its digits, and with no ".0"."""
    return repr(number).removesuffix(".0")
