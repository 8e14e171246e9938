"""A board, its tiles, and which tiles are neighbours: the plain data between the readers and the searches."""

from typing import NamedTuple

Cell = tuple[int, int]  # row, column, from 0

MAX_SIDE = 100  # the most rows or columns of a board
MAX_WILDCARDS = 4  # the most wildcards on a board
MAX_CHECKED_WORDS = 2_000  # the most played words that are checked at once
MAX_TILE_VALUE = 999  # the most points that can be written on a tile
BONUSES = {"": (1, 1), "2L": (2, 1), "3L": (3, 1), "2W": (1, 2), "3W": (1, 3)}  # tile, word multiplier
DIRECTIONS = {  # rows down and columns across; the diagonals come last
    (-1, 0): "up",
    (0, -1): "left",
    (0, 1): "right",
    (1, 0): "down",
    (-1, -1): "up and left",
    (-1, 1): "up and right",
    (1, -1): "down and left",
    (1, 1): "down and right",
}


class Tile(NamedTuple):
    """What lies on one cell of a board: one or more letters, a wildcard, a hole, or nothing yet."""

    label: str = ""  # as shown and typed: "A", "Qu", "I/S", "REA-", "?"
    faces: tuple[str, ...] = ()  # the letters that it can stand for, as keys; a wildcard lists none
    letter: str = ""  # its one key, if it is an ordinary tile of one letter
    bonus: str = ""  # a key of BONUSES
    hole: bool = False
    wild: bool = False  # it stands for any one letter
    first: bool = False  # it can only start a word
    last: bool = False  # it can only end a word
    value: int | None = None  # the points written on it, in place of the game's


HOLE = Tile(hole=True)
UNTYPED = Tile()  # keeps the place of a tile that is yet to be typed


class Board(NamedTuple):
    """A rectangle of tiles."""

    rows: int
    cols: int
    tiles: tuple[Tile, ...]  # row after row
    cells: tuple[str, ...]  # each tile's text as it was typed, row after row
    complete: bool = True  # False while it is still being typed


def neighbour_steps(moves: int) -> list[Cell]:
    """The (rows down, columns across) steps from a tile to its 4 or 8 neighbours, as `moves` says."""
    return list(DIRECTIONS)[:moves]


def index_offsets(stride: int, moves: int) -> list[int]:
    """What each of the 4 or 8 steps adds to a tile's index, where each row takes up `stride` indices."""
    return [down * stride + across for down, across in neighbour_steps(moves)]


def adjacency_lists(rows: int, cols: int, moves: int) -> list[list[int]]:
    """For each cell of a grid, row after row, the indices of its up to `moves` neighbours."""
    around = neighbour_steps(moves)
    return [
        [(row + r) * cols + col + c for r, c in around if 0 <= row + r < rows and 0 <= col + c < cols]
        for row in range(rows)
        for col in range(cols)
    ]
