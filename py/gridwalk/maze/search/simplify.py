"""Two ways to make a maze smaller before it is searched, which leave its shortest routes as they are.

Dead-end filling removes the edges into cells that lead nowhere, over the whole maze at once, on bitboards.

A block maze may be a lattice of rooms, which can be searched as a thin maze with a quarter of the cells:

    # # # # #      Every other square of every other row is a wall, so the squares between
    # o . o #      two of those are only gaps, and the real choices are made in the rooms (o).
    # . # . #
    # o # o #
"""

from typing import NamedTuple

from gridwalk.maze.graph import COL_DELTA, EAST, NORTH, ROW_DELTA, SOUTH, WEST, EdgeBitboards, MovePath
from gridwalk.maze.model import FLOOR, Cell, Maze
from gridwalk.progress import report

ROUNDS_PER_COUNT = 4  # of dead-end filling, between two counts of the edges that are left
CELLS_PER_ROUND = 200  # a round costs about as much as searching one cell in this many

EndRooms = dict[Cell, MovePath]  # for each room at a start or a goal, the path into it from that end


def fill_dead_ends(maze: Maze, edges: EdgeBitboards, also_kept: tuple[Cell, ...] = ()) -> EdgeBitboards:
    """A maze's edges with its dead ends cut back, which leaves its shortest routes as they are.

    It stops once cutting is slower than searching what is left, so some dead ends may remain. The starts, the
    goals and the cells in `also_kept` never count as dead ends.
    """
    kept = _protected_cells(maze.starts + maze.goals + also_kept, edges)
    at_first = left = edges.edge_count()
    while True:
        edges = _shorten_dead_ends(edges, kept, ROUNDS_PER_COUNT)
        before, left = left, edges.edge_count()
        if before - left <= ROUNDS_PER_COUNT * edges.rows * edges.cols // CELLS_PER_ROUND:
            return edges
        report("Filling dead ends", 1 - left / at_first)


def _protected_cells(cells: tuple[Cell, ...], edges: EdgeBitboards) -> int:
    """The bitboard of the cells that dead-end filling must leave alone.

    They are the given `cells`, and those that a king can leave diagonally between two walls.
    """
    cols, bits = edges.cols, bytearray(edges.rows * edges.cols // 8 + 1)
    for row, col in cells:
        byte, bit = divmod(row * cols + col, 8)
        bits[byte] |= 1 << bit
    squeezes = edges.falling | edges.falling << cols + 1 | edges.rising << 1 | edges.rising << cols
    return int.from_bytes(bits, "little") | squeezes


def _shorten_dead_ends(edges: EdgeBitboards, kept: int, rounds: int) -> EdgeBitboards:
    """The edges after some `rounds` of dead-end filling. Each takes a cell or two off every dead end.

    The cells in the bitboard `kept` never count as dead ends.
    """
    cols, east, south = edges.cols, edges.east, edges.south
    west = east << 1
    for _ in range(rounds):  # an edge stays if each of its cells is kept or has another edge
        north = south << cols
        vertical = south | north | kept
        east &= (west | vertical) & (east | vertical) >> 1
        west = east << 1
        horizontal = east | west | kept
        south &= (north | horizontal) & (south | horizontal) >> cols
    return edges._replace(east=east, south=south)


class RoomLattice(NamedTuple):
    """The thin maze that a block maze amounts to, and how the block maze's ends lead into its rooms."""

    maze: Maze
    starts: EndRooms
    goals: EndRooms

    def path_in_blocks(self, path: MovePath) -> MovePath:
        """A path through the rooms as the same path through the block maze, from its start to its goal."""
        doubled = bytearray(2 * len(path.moves))
        doubled[::2] = doubled[1::2] = path.moves
        first, last = self.starts[path.start], self.goals[path.reversed().start]
        return MovePath(first.start, first.moves + doubled + last.reversed().moves)


def find_room_lattice(maze: Maze) -> RoomLattice | None:
    """A block maze recast as a thin maze, with a quarter of the cells to search; None if it cannot be.

    It can be if every other square of every other row is wall, so that those squares act as posts between
    rooms. The result also has the steps from the block maze's ends into the rooms. It is None for a maze that
    is thin already, for a king's moves, and if the ends do not fit the rooms.
    """
    if maze.thin or maze.moves == "king":  # eight moves are as four here, but a king cuts the corners
        return None
    width, squares = maze.width, maze.squares
    for top, left in (0, 0), (1, 1), (0, 1), (1, 0):  # the first post, and so the border that is missing
        firsts = range(top * width, len(squares), 2 * width)
        if not any(FLOOR in squares[first + left : first + width : 2] for first in firsts):
            thin = _as_thin_maze(maze, top, left)
            starts, goals = (_rooms_at_ends(ends, thin, top, left) for ends in (maze.starts, maze.goals))
            if starts and goals:
                return RoomLattice(thin._replace(starts=tuple(starts), goals=tuple(goals)), starts, goals)
    return None


def _as_thin_maze(maze: Maze, top: int, left: int) -> Maze:
    """A block maze's squares as a thin maze with no ends.

    `top` rows and `left` columns of wall are added before them, and after them enough for an odd size.
    """
    width, height, squares = maze.width + left | 1, maze.height + top | 1, maze.squares
    if width > maze.width:
        rows = [squares[first : first + maze.width] for first in range(0, len(squares), maze.width)]
        squares = bytes(left) + bytes(width - maze.width).join(rows)
    return Maze(width, height, (bytes(top * width) + squares).ljust(width * height, b"\0"), thin=True)


def _rooms_at_ends(ends: tuple[Cell, ...], thin: Maze, top: int, left: int) -> EndRooms:
    """Map the starts, or the goals, of a block maze to rooms of `thin`, the same maze recast in rooms.

    The result gives for each room the path into it from one of the `ends`. That has no moves for an end in a
    room, and one move for an end in a gap, which leads to the open room on either side. The result is empty
    if only some of the ends lie in gaps, as their extra step would be lost.

    `top` and `left` are the rows and columns that `thin` has before the block maze's first.
    """
    in_room = {(row + top) % 2 == (col + left) % 2 for row, col in ends}
    if len(in_room) > 1:
        return {}
    if True in in_room:
        return {((row + top) // 2, (col + left) // 2): MovePath((row, col), b"") for row, col in ends}
    rooms = {}
    for end in ends:
        for move in (EAST, WEST) if (end[0] + top) % 2 else (SOUTH, NORTH):
            row, col = end[0] + top + ROW_DELTA[move], end[1] + left + COL_DELTA[move]
            if 0 < row < thin.height and 0 < col < thin.width and thin.squares[row * thin.width + col]:
                rooms[row // 2, col // 2] = MovePath(end, bytes([move]))
    return rooms
