"""A board and its tiles: the plain data between the reader and the searches."""

from typing import NamedTuple

Cell = tuple[int, int]  # row, column, from 0

MAX_SIDE = 100
MAX_WILDCARDS = 4
MAX_CHECKED = 2_000  # played words at once
MAX_VALUE = 999
BONUSES = {"": (1, 1), "2L": (2, 1), "3L": (3, 1), "2W": (1, 2), "3W": (1, 3)}  # times the tile, the word


class Tile(NamedTuple):
    """One place on a board."""

    label: str = ""  # as shown and typed: "A", "Qu", "I/S", "REA-", "?"
    faces: tuple[str, ...] = ()  # the keys that it can stand for; a wildcard lists none
    letter: str = ""  # its one key, if it is an ordinary tile of one letter
    bonus: str = ""
    hole: bool = False
    wild: bool = False
    first: bool = False  # it can only start a word
    last: bool = False  # it can only end one
    value: int | None = None  # the points written on it, in place of the game's


HOLE = Tile(hole=True)
UNTYPED = Tile()


class Board(NamedTuple):
    """A rectangle of tiles."""

    rows: int
    cols: int
    tiles: tuple[Tile, ...]  # row after row
    cells: tuple[str, ...]  # the same tiles, as they were typed
    complete: bool = True  # False while it is still being typed
