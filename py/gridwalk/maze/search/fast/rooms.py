"""A block maze that is a thin maze in disguise. Stepping from room to room leaves a quarter of the cells.

# # # # #      Every other square of every other row is a wall, so the squares between
# o . o #      two of those are only gaps, and the real choices are made in the rooms (o).
# . # . #
# o # o #
"""

from typing import NamedTuple

from gridwalk.maze.graph import COL_DELTA, EAST, NORTH, ROW_DELTA, SOUTH, WEST, MovePath
from gridwalk.maze.model import FLOOR, Cell, Maze

Ends = dict[Cell, MovePath]  # for each room at an end, the way into it from that end


class Rooms(NamedTuple):
    """The thin maze, and how its ends lead to the block maze's."""

    maze: Maze
    starts: Ends
    goals: Ends

    def in_blocks(self, walk: MovePath) -> MovePath:
        """A walk through the rooms, square by square."""
        doubled = bytearray(2 * len(walk.moves))
        doubled[::2] = doubled[1::2] = walk.moves
        first, last = self.starts[walk.start], self.goals[walk.reversed().start]
        return MovePath(first.start, first.moves + doubled + last.reversed().moves)


def rooms_in(maze: Maze) -> Rooms | None:
    """The thin maze within a block maze, if there is one and its ends allow it."""
    if maze.thin or maze.moves == "king":  # eight moves are as four here, but a king cuts the corners
        return None
    width, squares = maze.width, maze.squares
    for top, left in (0, 0), (1, 1), (0, 1), (1, 0):  # the first post, and so the border that is missing
        firsts = range(top * width, len(squares), 2 * width)
        if not any(FLOOR in squares[first + left : first + width : 2] for first in firsts):
            rooms = _bordered(maze, top, left)
            starts, goals = (_rooms_at(ends, rooms, top, left) for ends in (maze.starts, maze.goals))
            if starts and goals:
                return Rooms(rooms._replace(starts=tuple(starts), goals=tuple(goals)), starts, goals)
    return None


def _bordered(maze: Maze, top: int, left: int) -> Maze:
    """The same squares as a thin maze, with walls added round them where there is no border."""
    width, height, squares = maze.width + left | 1, maze.height + top | 1, maze.squares
    if width > maze.width:
        rows = [squares[first : first + maze.width] for first in range(0, len(squares), maze.width)]
        squares = bytes(left) + bytes(width - maze.width).join(rows)
    return Maze(width, height, (bytes(top * width) + squares).ljust(width * height, b"\0"), thin=True)


def _rooms_at(ends: tuple[Cell, ...], rooms: Maze, top: int, left: int) -> Ends:
    """The rooms that ends are in or else beside; none if it is some of each, as half a step would count."""
    inside = {(row + top) % 2 == (col + left) % 2 for row, col in ends}
    if len(inside) > 1:
        return {}
    if True in inside:
        return {((row + top) // 2, (col + left) // 2): MovePath((row, col), b"") for row, col in ends}
    found = {}
    for end in ends:
        for move in (EAST, WEST) if (end[0] + top) % 2 else (SOUTH, NORTH):
            row, col = end[0] + top + ROW_DELTA[move], end[1] + left + COL_DELTA[move]
            if 0 < row < rooms.height and 0 < col < rooms.width and rooms.squares[row * rooms.width + col]:
                found[row // 2, col // 2] = MovePath(end, bytes([move]))
    return found
