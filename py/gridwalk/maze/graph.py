"""Which cells of a maze are joined to which, as shapes on a `BitGrid` of its cells."""

from array import array
from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate
from typing import Literal, NamedTuple, TypeVar

from gridwalk.bitgrid import BitGrid, interleaved, packed
from gridwalk.maze.model import WALL, Cell, Maze, Moves, Route


class Joins(NamedTuple):
    """Bit `row * cols + col` stands for a cell, or for the block of four cells whose top left it is."""

    rows: int
    cols: int
    east: int  # cells that are joined to the next one east
    south: int
    falling: int = 0  # blocks that only a king can cross, by squeezing from top left to bottom right
    rising: int = 0  # the same, from bottom left to top right

    def sides(self) -> tuple[int, int, int, int]:
        """The blocks that are open along the top, the right, the bottom and the left."""
        return self.east, self.south >> 1, self.east >> self.cols, self.south

    def open_blocks(self) -> int:
        """The blocks that are open all the way round."""
        top, right, bottom, left = self.sides()
        return top & right & bottom & left

    def corners(self) -> int:
        """How many blocks are open on exactly two adjoining sides, or three: a route may bend there."""
        top, right, bottom, left = self.sides()
        return ((top | bottom) & (left | right) ^ self.open_blocks()).bit_count()

    def islands(self) -> int:
        """The walls that a route can go round, less the separate stretches of floor (by Euler's formula)."""
        cells = self.east | self.east << 1 | self.south | self.south << self.cols
        return self.total() - cells.bit_count() - self.open_blocks().bit_count()

    def runs(self) -> int:
        """How many stretches of two cells or more lie along the rows."""
        return (self.east & ~(self.east << 1)).bit_count()

    def total(self) -> int:
        """How many pairs of cells are joined along a side."""
        return self.east.bit_count() + self.south.bit_count()


def joins_of(maze: Maze) -> Joins:
    """Which cells of a maze are joined to which."""
    rows, cols = maze.size
    grid, cells = BitGrid(cols, rows), maze.by_cell(maze.squares)
    floor = packed(cells) if WALL in cells else grid.full
    right, below = floor >> 1 & grid.but_last_column, floor >> cols
    east, south = floor & right, floor & below
    if maze.thin:
        east &= packed(maze.by_cell(maze.squares, 1))
        south &= packed(maze.by_cell(maze.squares, maze.width))
    if not maze.squeezes:
        return Joins(rows, cols, east, south)
    falling, rising = floor & right >> cols & ~(right | below), right & below & ~(floor | right >> cols)
    return Joins(rows, cols, east, south, falling, rising)


# A move is a number, clockwise from east. Odd moves are diagonal, and `move ^ 4` is the way back.
EAST, SOUTH, WEST, NORTH = 0, 2, 4, 6
START, UNSEEN = 8, 9  # in place of the move that led to a cell
DOWN, RIGHT = (0, 1, 1, 1, 0, -1, -1, -1), (1, 1, 0, -1, -1, -1, 0, 1)
CHANGES = array("b", DOWN * 32), array("b", RIGHT * 32)  # the same, for `bytes.translate`
SLANTS = b"\0\1" * 128  # from a move to whether it is diagonal
DIAGONAL = {4: 2, 8: 2**0.5, "king": 1}  # what it costs to get to a diagonal neighbour over open ground
ALIGNED = 5  # a line is along a row, a column or a diagonal if it strays by under one part in so many

Bearing = Literal["straight", "oblique", "diagonal"]
T = TypeVar("T")


class Unsuited(Exception):
    """A search gives way: another will be quicker on this maze."""


class Walk(NamedTuple):
    """What a search finds."""

    start: Cell
    moves: bytes

    def path(self) -> list[Cell]:
        """The cells along the way."""
        rows, cols = (
            accumulate(array("b", self.moves.translate(changes)), initial=first)
            for first, changes in zip(self.start, CHANGES, strict=True)
        )
        return list(zip(rows, cols, strict=True))

    def length(self, moves: Moves) -> float:
        """How long it is: an int, unless there is a √2 in it."""
        diagonals = self.moves.translate(SLANTS).count(1)
        return len(self.moves) - diagonals + diagonals * DIAGONAL[moves] if diagonals else len(self.moves)

    def reversed(self) -> "Walk":
        """The same way, from its other end."""
        counts = [self.moves.count(move) for move in range(8)]
        row, col = (
            first + sum(map(int.__mul__, counts, changes))
            for first, changes in zip(self.start, (DOWN, RIGHT), strict=True)
        )
        return Walk((row, col), self.moves[::-1].translate(b"\4\5\6\7\0\1\2\3" * 32))


class Graph(NamedTuple):
    """Cells are numbered row after row from 0. Every move can be made backwards too."""

    cols: int
    exits: bytes  # for each cell, bit k is set if it allows move k
    starts: list[int]
    goals: list[int]
    diagonal: float
    weights: Sequence[float]  # for each cell; empty if all cost alike

    def steps(self) -> list[int]:
        """What each move adds to a cell's number."""
        return [down * self.cols + right for down, right in zip(DOWN, RIGHT, strict=True)]

    def lengths(self) -> list[float]:
        """How long each move is."""
        return [1, self.diagonal] * 4

    def units(self) -> tuple[int, int]:
        """The `units` of its moves."""
        return units(self.diagonal)

    def stopping_at_ends(self) -> bytearray:
        """The exits, but none from a start or a goal, so that whatever follows them stops there."""
        exits = bytearray(self.exits)
        for cell in self.starts + self.goals:
            exits[cell] = 0
        return exits

    def no_arrivals(self) -> bytearray:
        """For each cell the move that led to it, before any has been made."""
        arrivals = bytearray([UNSEEN]) * len(self.exits)
        for cell in self.starts:
            arrivals[cell] = START
        return arrivals

    def trace(self, arrivals: bytearray, cell: int) -> Walk:
        """The way to a cell from a start, given the move that led to each cell."""
        steps, moves = self.steps(), []
        while (move := arrivals[cell]) != START:
            moves.append(move)
            cell -= steps[move]
        return Walk(divmod(cell, self.cols), bytes(moves[::-1]))

    def from_goals(self) -> tuple[list[int], list[int]]:
        """How far each row is from the box round the goals, and each column."""
        downs = _distances(len(self.exits) // self.cols, [goal // self.cols for goal in self.goals])
        return downs, _distances(self.cols, [goal % self.cols for goal in self.goals])

    def estimator(self, straight: float, diagonal: float, cell_mask: int = -1) -> Callable[[int], float]:
        """A cell's distance over open ground from the box round the goals: never more than the truth."""
        (downs, rights), cols, extra = self.from_goals(), self.cols, diagonal - straight

        def along_sides(state: int) -> float:
            cell = state & cell_mask
            return downs[cell // cols] + rights[cell % cols]

        def estimate(state: int) -> float:
            cell = state & cell_mask
            down, right = downs[cell // cols], rights[cell % cols]
            return down * straight + right * extra if down > right else right * straight + down * extra

        return along_sides if straight == extra == 1 else estimate


def _distances(size: int, marks: list[int]) -> list[int]:
    """How far each place on a line is from the stretch that holds the marks."""
    low, high = min(marks, default=0), max(marks, default=size - 1)
    return [*range(low, 0, -1), *[0] * (high - low), *range(size - high)]


def graph_of(maze: Maze, joins: Joins) -> Graph:
    """The maze's cells and moves."""
    cols = joins.cols
    top, right, bottom, left = joins.sides()
    falling = rising = joins.open_blocks() if maze.moves == 8 else 0
    if maze.moves == "king":
        falling = top & right | left & bottom | joins.falling
        rising = top & left | right & bottom | joins.rising
    ways = [top, falling, left, rising << 1, top << 1, falling << cols + 1, left << cols, rising << cols]
    starts, goals = ([row * cols + col for row, col in ends] for ends in (maze.starts, maze.goals))
    exits = interleaved(ways, joins.rows * cols)
    return Graph(cols, exits, starts, goals, DIAGONAL[maze.moves], maze.cell_weights())


def with_open_ends(maze: Maze) -> Maze:
    """The maze with each end once, and none that lies in a wall."""
    starts, goals = (
        tuple(cell for cell in dict.fromkeys(ends) if maze.squares[maze.square(cell)])
        for ends in (maze.starts, maze.goals)
    )
    return maze._replace(starts=starts, goals=goals)


def route_of(maze: Maze, walk: Walk) -> Route:
    """A walk's cells and cost."""
    path, weights = walk.path(), maze.weights
    if weights is None:
        return Route(path, walk.length(maze.moves))
    lengths = (1, DIAGONAL[maze.moves])
    entered = zip(path[1:], walk.moves, strict=True)
    return Route(path, sum(weights[maze.square(cell)] * lengths[move & 1] for cell, move in entered))


def units(diagonal: float) -> tuple[int, int]:
    """A straight move and a diagonal one of some length as even integers, which add up without rounding."""
    straight = 161_564 if diagonal % 1 else 2  # times √2, this is within 0.00001 of an integer
    return straight, round(straight * diagonal)


def heading(start: Cell, goal: Cell, moves: Moves) -> list[tuple[int, int]]:
    """The two moves that lead straight for a goal, and how many of each it takes."""
    down, right = goal[0] - start[0], goal[1] - start[1]
    upright, level = SOUTH if down > 0 else NORTH, EAST if right > 0 else WEST
    if moves == 4:
        return [(upright, abs(down)), (level, abs(right))]
    slant = (1 if right > 0 else 3) if down > 0 else (7 if right > 0 else 5)
    more = abs(down) - abs(right)
    return [(upright, more), (slant, abs(right))] if more > 0 else [(level, -more), (slant, abs(down))]


def bearing(start: Cell, goal: Cell) -> Bearing:
    """Whether a goal lies along the start's row or column, along a diagonal, or well off them all."""
    less, more = sorted((abs(goal[0] - start[0]), abs(goal[1] - start[1])))
    if ALIGNED * less < more:
        return "straight"
    return "oblique" if ALIGNED * less < (ALIGNED - 1) * more else "diagonal"


def by_exits(facts: Iterable[T]) -> list[tuple[T, ...]]:
    """Given a fact about each move, the facts about the moves that each value of `exits` allows."""
    table: list[tuple[T, ...]] = [()]
    for fact in facts:
        table += [earlier + (fact,) for earlier in table]  # noqa: RUF005 (twice as quick as unpacking)
    return table
