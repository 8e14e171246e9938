"""A maze as a graph of cells, in the two forms that searches take.

`EdgeBitboards` holds each direction's edges in one big integer, for work on the whole maze at once.
`CellGraph` holds a byte of exits for each cell, for searches that visit one cell at a time, and gives them
their heuristic (Manhattan, octile or Chebyshev distance). What a search finds is a `MovePath`.
"""

from array import array
from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate
from typing import NamedTuple, TypeVar

from gridwalk.bitgrid import BitGrid, interleaved, packed
from gridwalk.maze.model import WALL, Cell, Maze, Moves, Route

# A move is a number from 0 to 7, clockwise from east. Odd moves are diagonal, and `move ^ 4` is the way back.
EAST, SOUTH, WEST, NORTH = 0, 2, 4, 6
START, UNVISITED = 8, 9  # stored in place of the move that led to a cell, where there is none
ROW_DELTA, COL_DELTA = (0, 1, 1, 1, 0, -1, -1, -1), (1, 1, 0, -1, -1, -1, 0, 1)  # by move
DELTA_TABLES = array("b", ROW_DELTA * 32), array("b", COL_DELTA * 32)  # the deltas, for `bytes.translate`
IS_DIAGONAL = b"\0\1" * 128  # by move, for `bytes.translate`
DIAGONAL_COST = {4: 2, 8: 2**0.5, "king": 1}  # of getting to a diagonal neighbour over open ground

T = TypeVar("T")


class EdgeBitboards(NamedTuple):
    """The edges between a maze's cells, as a bitboard for each direction.

    Bit `row * cols + col` stands for a cell, or for the 2×2 block of cells whose top left it is.
    """

    rows: int
    cols: int
    east: int  # cells that have an edge to the next one east
    south: int  # cells that have an edge to the next one south
    falling: int = 0  # blocks that only a king can cross, between two walls, from top left to bottom right
    rising: int = 0  # blocks that only a king can cross, between two walls, from bottom left to top right

    def block_sides(self) -> tuple[int, int, int, int]:
        """Four bitboards: the 2×2 blocks that have an edge along their top, right, bottom and left."""
        return self.east, self.south >> 1, self.east >> self.cols, self.south

    def open_blocks(self) -> int:
        """The bitboard of the 2×2 blocks that have edges along all four sides."""
        top, right, bottom, left = self.block_sides()
        return top & right & bottom & left

    def corner_count(self) -> int:
        """How many 2×2 blocks have two edges that meet, but not all four: a route may have to bend there."""
        top, right, bottom, left = self.block_sides()
        return ((top | bottom) & (left | right) ^ self.open_blocks()).bit_count()

    def island_count(self) -> int:
        """The number of walls that a route can go right round, less the number of separate areas of floor.

        It comes from Euler's formula for planar graphs.
        """
        cells = self.east | self.east << 1 | self.south | self.south << self.cols
        return self.edge_count() - cells.bit_count() - self.open_blocks().bit_count()

    def run_count(self) -> int:
        """How many horizontal stretches of two or more cells, joined by edges, there are in all the rows."""
        return (self.east & ~(self.east << 1)).bit_count()

    def edge_count(self) -> int:
        """How many edges there are, leaving out diagonal ones."""
        return self.east.bit_count() + self.south.bit_count()


def edge_bitboards(maze: Maze) -> EdgeBitboards:
    """The edges between all neighbouring cells of a maze that no wall parts."""
    rows, cols = maze.size
    grid, cells = BitGrid(cols, rows), maze.by_cell(maze.squares)
    floor = packed(cells) if WALL in cells else grid.full
    right, below = floor >> 1 & grid.but_last_column, floor >> cols
    east, south = floor & right, floor & below
    if maze.thin:
        east &= packed(maze.by_cell(maze.squares, 1))
        south &= packed(maze.by_cell(maze.squares, maze.width))
    if not maze.squeezes:
        return EdgeBitboards(rows, cols, east, south)
    falling, rising = floor & right >> cols & ~(right | below), right & below & ~(floor | right >> cols)
    return EdgeBitboards(rows, cols, east, south, falling, rising)


class MovePath(NamedTuple):
    """A path as its first cell and a byte for each move."""

    start: Cell
    moves: bytes

    def cells(self) -> list[Cell]:
        """Every cell of the path, from the first."""
        rows, cols = (
            accumulate(array("b", self.moves.translate(deltas)), initial=first)
            for first, deltas in zip(self.start, DELTA_TABLES, strict=True)
        )
        return list(zip(rows, cols, strict=True))

    def length(self, moves: Moves) -> float:
        """The path's length, where a straight move counts 1 and a diagonal counts `DIAGONAL_COST[moves]`.

        `moves` is the maze's way of moving: a diagonal is √2 under 8, and 1 under "king". The result is an
        int unless it includes a √2.
        """
        diagonals = self.moves.translate(IS_DIAGONAL).count(1)
        straights = len(self.moves) - diagonals
        return straights + diagonals * DIAGONAL_COST[moves] if diagonals else straights

    def reversed(self) -> "MovePath":
        """The same path, from its other end."""
        counts = [self.moves.count(move) for move in range(8)]
        row, col = (
            first + sum(map(int.__mul__, counts, deltas))
            for first, deltas in zip(self.start, (ROW_DELTA, COL_DELTA), strict=True)
        )
        return MovePath((row, col), self.moves[::-1].translate(b"\4\5\6\7\0\1\2\3" * 32))


class CellGraph(NamedTuple):
    """A maze's cells, numbered row after row from 0, and their moves. Every move can be made backwards."""

    cols: int
    exits: bytes  # for each cell, bit k is set if it allows move k
    starts: list[int]
    goals: list[int]
    diagonal: float  # the length of a diagonal move
    weights: Sequence[float]  # the cost of entering each cell; empty if all cost alike

    def steps(self) -> list[int]:
        """For each of the eight moves, the offset that it adds to a cell's number."""
        return [down * self.cols + right for down, right in zip(ROW_DELTA, COL_DELTA, strict=True)]

    def lengths(self) -> list[float]:
        """The length of each of the eight moves."""
        return [1, self.diagonal] * 4

    def integer_lengths(self) -> tuple[int, int]:
        """The lengths of a straight and a diagonal move, scaled to even integers so that sums are exact."""
        straight = 161_564 if self.diagonal % 1 else 2  # times √2, this is within 0.00001 of an integer
        return straight, round(straight * self.diagonal)

    def exits_closed_at_ends(self) -> bytearray:
        """A copy of `exits` in which the starts and the goals have no exits.

        A search that runs along a corridor or a line in this copy therefore stops at them.
        """
        exits = bytearray(self.exits)
        for cell in self.starts + self.goals:
            exits[cell] = 0
        return exits

    def initial_arrivals(self) -> bytearray:
        """A new table of the move that led to each cell: START for the starts, UNVISITED for the rest."""
        arrivals = bytearray([UNVISITED]) * len(self.exits)
        for cell in self.starts:
            arrivals[cell] = START
        return arrivals

    def path_to(self, arrivals: bytearray, cell: int) -> MovePath:
        """The path from a start to `cell`, given in `arrivals` the move that led to each cell."""
        offsets, moves = self.steps(), []
        while (move := arrivals[cell]) != START:
            moves.append(move)
            cell -= offsets[move]
        return MovePath(divmod(cell, self.cols), bytes(moves[::-1]))

    def distances_to_goals(self) -> tuple[list[int], list[int]]:
        """Two lists: each row's distance from the bounding box of the goals, and each column's.

        Rows and columns that cross the box have 0. With no goals, all have 0.
        """
        downs = _distances_to_span(len(self.exits) // self.cols, [goal // self.cols for goal in self.goals])
        return downs, _distances_to_span(self.cols, [goal % self.cols for goal in self.goals])

    def heuristic(self, straight: float, diagonal: float, cell_mask: int = -1) -> Callable[[int], float]:
        """A consistent A* heuristic: from a state to its cost, with no walls, to the goals' bounding box.

        `straight` and `diagonal` are the least costs of such moves. `state & cell_mask` is a state's cell.
        """
        (downs, rights), cols, extra = self.distances_to_goals(), self.cols, diagonal - straight

        def manhattan_distance(state: int) -> float:
            """The rows plus the columns between a state's cell and the goals' bounding box."""
            cell = state & cell_mask
            return downs[cell // cols] + rights[cell % cols]

        def octile_distance(state: int) -> float:
            """The cost from a state's cell to the goals' bounding box, by diagonal and straight moves."""
            cell = state & cell_mask
            down, right = downs[cell // cols], rights[cell % cols]
            return down * straight + right * extra if down > right else right * straight + down * extra

        return manhattan_distance if straight == extra == 1 else octile_distance


def _distances_to_span(size: int, marks: list[int]) -> list[int]:
    """For each index below `size`, its distance from the range `min(marks)` to `max(marks)`.

    A size of 6 with the marks [2, 3] gives [2, 1, 0, 0, 1, 2]. With no marks, every distance is 0.
    """
    low, high = min(marks, default=0), max(marks, default=size - 1)
    return [*range(low, 0, -1), *[0] * (high - low), *range(size - high)]


def cell_graph(maze: Maze, edges: EdgeBitboards) -> CellGraph:
    """The graph of a maze's cells that has these edges, and the diagonals that its moves allow among them."""
    cols = edges.cols
    top, right, bottom, left = edges.block_sides()
    falling = rising = edges.open_blocks() if maze.moves == 8 else 0
    if maze.moves == "king":
        falling = top & right | left & bottom | edges.falling
        rising = top & left | right & bottom | edges.rising
    by_move = [top, falling, left, rising << 1, top << 1, falling << cols + 1, left << cols, rising << cols]
    starts, goals = ([row * cols + col for row, col in ends] for ends in (maze.starts, maze.goals))
    exits = interleaved(by_move, edges.rows * cols)
    return CellGraph(cols, exits, starts, goals, DIAGONAL_COST[maze.moves], maze.cell_weights())


def with_open_ends(maze: Maze) -> Maze:
    """The maze without the starts and goals that lie in a wall. One that is given twice is kept once."""
    starts, goals = (
        tuple(cell for cell in dict.fromkeys(ends) if maze.squares[maze.square_index(cell)])
        for ends in (maze.starts, maze.goals)
    )
    return maze._replace(starts=starts, goals=goals)


def route_from_moves(maze: Maze, path: MovePath) -> Route:
    """A path as a `Route`: its cells, and its cost under the maze's weights."""
    cells, weights = path.cells(), maze.weights
    if weights is None:
        return Route(cells, path.length(maze.moves))
    lengths = (1, DIAGONAL_COST[maze.moves])
    entered = zip(cells[1:], path.moves, strict=True)
    return Route(cells, sum(weights[maze.square_index(cell)] * lengths[move & 1] for cell, move in entered))


def table_by_exits(items: Iterable[T]) -> list[tuple[T, ...]]:
    """A table from a cell's byte of exits to the items of the moves that the byte allows.

    `items` has one item for each move, in order. Entry n of the table is the tuple of the items whose bits
    are set in n: for the items a, b and c, entry 0b101 is (a, c).
    """
    table: list[tuple[T, ...]] = [()]
    for item in items:
        table += [earlier + (item,) for earlier in table]  # noqa: RUF005 (twice as quick as unpacking)
    return table


# An edge is what it adds to the state, its cost, and its move. Being relative, one list serves many states.
Edge = tuple[int, float, int]
Successors = Callable[[int], Sequence[Edge]]
