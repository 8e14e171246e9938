"""Mazes of each kind for the benchmarks, made from seeds."""

from collections.abc import Callable
from itertools import pairwise
from random import Random

from gridwalk.maze.generate import generate
from gridwalk.maze.model import FLOOR, WALL, Cell, Maze
from gridwalk.maze.search import reachable_area


def one_route(side: int, rng: Random) -> bytearray:
    """Winding corridors with no loops."""
    squares = bytearray(generate(side // 2, side // 2, rng.randrange(10**6)).squares)
    squares[side] = squares[-side - 1] = WALL
    return squares


def loops(side: int, rng: Random) -> bytearray:
    """Winding corridors with a tenth of their inner walls knocked out."""
    squares = one_route(side, rng)
    for row in range(1, side - 1):
        for col in range(1 + row % 2, side - 1, 2):
            if rng.random() < 0.1:
                squares[row * side + col] = FLOOR
    return squares


def rooms(side: int, rng: Random) -> bytearray:
    """Rooms 8 to 32 cells across, with a door in three walls out of four."""
    squares = bytearray([FLOOR]) * side**2
    lines = [[0], [0]]
    for walls in lines:
        while walls[-1] < side - 42:
            walls.append(walls[-1] + rng.randint(9, 33))
        walls.append(side - 1)
    for walls, crossing, across, along in ((*lines, side, 1), (*lines[::-1], 1, side)):
        for wall in walls:
            squares[wall * across : wall * across + side * along : along] = bytes(side)
        for wall in walls[1:-1]:
            for first, last in pairwise(crossing):
                if rng.random() < 0.75:
                    squares[wall * across + rng.randrange(first + 1, last) * along] = FLOOR
    return squares


def scattered(side: int, rng: Random, share: float = 0.25) -> bytearray:
    """A square grid in which each square is a wall with chance `share`."""
    return bytearray(rng.randbytes(side**2).translate(bytes(byte >= share * 256 for byte in range(256))))


def open_ground(side: int, rng: Random) -> bytearray:
    """A square grid in which one square in a hundred is a wall."""
    return scattered(side, rng, 0.01)


KINDS: dict[str, Callable[[int, Random], bytearray]] = {
    "one route": one_route,
    "loops": loops,
    "rooms": rooms,
    "scattered walls": scattered,
    "open ground": open_ground,
}


def maze_with_ends(make: Callable[[int, Random], bytearray], side: int, seed: int, corners: bool) -> Maze:
    """A walled square maze of odd `side`, with joined ends: in opposite corners, or anywhere."""
    rng = Random(seed)
    squares = make(side, rng)
    squares[:side] = squares[-side:] = squares[::side] = squares[side - 1 :: side] = bytes(side)
    maze = Maze(side, side, bytes(squares))
    joined = b""
    while 2 * joined.count(FLOOR) < squares.count(FLOOR):
        joined = reachable_area(maze._replace(starts=(_random_floor_cell(maze.squares, side, rng),))).squares
    if corners:
        start, goal = divmod(joined.index(FLOOR), side), divmod(joined.rindex(FLOOR), side)
    else:
        start, goal = _random_floor_cell(joined, side, rng), _random_floor_cell(joined, side, rng)
    return maze._replace(starts=(start,), goals=(goal,))


def _random_floor_cell(squares: bytes, side: int, rng: Random) -> Cell:
    """A random square of floor."""
    while not squares[square := rng.randrange(len(squares))]:
        pass
    return divmod(square, side)


def as_text(maze: Maze) -> str:
    """A maze's squares in `#` and `.`."""
    text = maze.squares.translate(b"#.".ljust(256)).decode()
    return "".join(text[first : first + maze.width] + "\n" for first in range(0, len(text), maze.width))
