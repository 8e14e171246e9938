"""From the text of some rows to a board."""

import re
from functools import cache
from itertools import chain
from math import isqrt
from operator import itemgetter

from gridwalk.errors import PuzzleError
from gridwalk.text.captions import Size
from gridwalk.words.model.board import HOLE, MAX_SIDE, MAX_WILDCARDS, UNTYPED, Board, Tile
from gridwalk.words.model.games import Game, shape_mask
from gridwalk.words.model.tiles import BLANK, HOLES, join_qu, read_tile, strip_unfinished
from gridwalk.words.read.rows import SMALLEST_SIDE, Row, rows_of

MAX_TEXT = 30 * MAX_SIDE**2  # characters

Grid = list[list[str]]  # the cells of a rectangle


def too_large() -> PuzzleError:
    """The refusal of a board beyond the limits."""
    return PuzzleError(f"this board is too large: the most is {MAX_SIDE} rows and {MAX_SIDE} columns")


def board_of(texts: list[str], size: Size | None, game: Game, typing: bool, shape: str | None) -> Board:
    """The board of some rows, with the size that was given for them, if one was.

    A single row fills the game's size if it has one, or else `shape`, a key of SHAPES, or else a square.
    While `typing`, text that stops short gives an incomplete board rather than an error.
    """
    if sum(map(len, texts)) > MAX_TEXT or (len(texts) > MAX_SIDE and not size):
        raise too_large()
    if not size and (board := _plain_rectangle(texts, game.qu)):
        return board
    rows = rows_of(texts, size, typing)
    if not rows and (not typing or (size and max(size) > MAX_SIDE)):
        only = ", only numbers" if size else ""
        raise PuzzleError(f"there is no board here{only}: type its letters, a row to a line")
    if rows and all(all(map(str.isdigit, row.cells)) for row in rows):
        raise PuzzleError("there are only numbers here: type the board's letters, a row to a line")
    if game.size and not size and len(rows) < 2:
        grid = _filled(rows[0].cells if rows else [], game.title, game.size, typing)
    elif size:
        grid = _sized(rows, size, game.qu, typing)
    elif len(rows) > 1:
        grid = _evened(rows, game.qu, typing)
    else:
        grid = _poured(rows[0] if rows else Row([]), shape, game.qu, typing)
    if max(len(grid), len(grid[0])) > MAX_SIDE:
        raise too_large()
    return _board(grid, game.qu, typing)


def plain_square(text: str, qu: bool, shape: str | None) -> Board | None:
    """A short cut for the commonest text: a square of the letters A to Z, from 3×3 up, and nothing else."""
    pieces = text.replace("/", " ").split()
    letters = "".join(pieces)
    side = isqrt(len(letters))
    if not (2 < side <= MAX_SIDE and side**2 == len(letters) and letters.isascii() and letters.isalpha()):
        return None
    if len(pieces) == side:
        one_case = letters.isupper() or letters.islower() or text.istitle()
        plain = one_case and len(max(pieces, key=len)) == side > text.strip().count("\n")
    elif len(pieces) == 1:
        plain = not shape
    else:  # rows of parted letters, which must each end at the right place
        plain = len(pieces) == side**2 and [len(line.split()) for line in text.splitlines()] == [side] * side
    cells = tuple(letters)
    return Board(side, side, itemgetter(*cells)(_letter_tiles(qu)), cells) if plain else None


def _plain_rectangle(texts: list[str], qu: bool) -> Board | None:
    """The board of three or more equally long rows of the letters A to Z, unparted or parted by spaces.

    It is the one that `board_of` would build cell by cell. For any other rows, the result is None.
    """
    if len(texts) < SMALLEST_SIDE or len(set(map(len, texts))) > 1:
        return None
    letters = "".join(texts)
    if " " in letters:
        spaced = " ".join(texts)
        letters = "" if spaced[1::2].strip(" ") or len(texts[0]) % 2 == 0 else spaced[::2]
    width = len(letters) // len(texts)
    if not (SMALLEST_SIDE <= width <= MAX_SIDE and letters.isascii() and letters.isalpha()):
        return None
    cells = tuple(letters)
    return Board(len(texts), width, itemgetter(*cells)(_letter_tiles(qu)), cells)


def retiled(board: Board, qu: bool) -> Board:
    """A board in a game whose Q is or is not Qu."""
    typed = "".join(board.cells)
    if "q" not in typed and "Q" not in typed:
        return board
    tiles = list(board.tiles)
    is_aligned = len(typed) == len(tiles)  # each character is a cell, so only the Qs need be read again
    for at in [q.start() for q in re.finditer("[Qq]", typed)] if is_aligned else range(len(tiles)):
        tiles[at] = read_tile(board.cells[at], qu)
    return board._replace(tiles=tuple(tiles))


@cache
def _letter_tiles(qu: bool) -> dict[str, Tile]:
    """The tile of each letter from A to Z, in either case."""
    letters = "abcdefghijklmnopqrstuvwxyz"
    return {case: read_tile(letter, qu) for letter in letters for case in (letter, letter.upper())}


def _readings(row: Row, qu: bool) -> Grid:
    """A row's cells as written and then, if that differs, with QU as one tile."""
    joined = join_qu(row.cells) if qu and row.run and "qu" in "".join(row.cells).lower() else row.cells
    return [row.cells] if len(joined) == len(row.cells) else [row.cells, joined]


def _evened(rows: list[Row], qu: bool, typing: bool, width: int | None = None) -> Grid:
    """Rows of one width: that given, or the one that most of them can have."""
    options = [_readings(row, qu) for row in rows]
    if width is None:
        votes = [len(cells) for readings in options[: -1 if typing else None] for cells in readings]
        last = [len(cells) for cells in options[-1]]
        width = max(dict.fromkeys(votes), key=lambda length: (votes.count(length), typing and length in last))
    grid = [next((cells for cells in readings if len(cells) == width), readings[-1]) for readings in options]
    if typing:
        grid[-1] = _padded(grid[-1], width)
    uneven = [number for number, cells in enumerate(grid, 1) if len(cells) != width]
    if uneven:
        count, others = len(grid[uneven[0] - 1]), "the others have" if len(uneven) == 1 else "most have"
        others = "the other has" if len(grid) == 2 else others
        raise PuzzleError(
            f"row {uneven[0]} has {_letters(count)}, {others} {width}: even them out, with . for a hole"
        )
    return grid


def _sized(rows: list[Row], size: Size, qu: bool, typing: bool) -> Grid:
    """Rows of the size that the first line gave."""
    height, width = size
    if max(size) > MAX_SIDE:
        raise too_large()
    if not min(size):
        raise PuzzleError("the first line gives a size of 0: give the rows and columns, as in 4 4")
    if len(rows) > 1:
        first = _readings(rows[0], qu)
        if len(rows) == width != height and any(len(cells) == height for cells in first):
            return _sized(rows, (width, height), qu, typing)  # the columns came first
        if all(len(cells) != width for cells in first):
            raise PuzzleError(f"the first line says {width} columns, but row 1 has {_letters(len(first[0]))}")
        cells = [cell for row in _evened(rows, qu, typing, width) for cell in row]
    else:
        cells = _fitted(rows[0] if rows else Row([]), height * width, qu)
    if len(cells) > height * width or (len(cells) < height * width and not typing):
        raise PuzzleError(
            f"the first line says {height} by {width}, but {_letters(len(cells))} came after it"
        )
    return _cut(_padded(cells, height * width), width)


def _filled(cells: list[str], title: str, size: Size, typing: bool) -> Grid:
    """The rows that a single row's cells fill, in a game whose board has one size."""
    height, width = size
    if len(cells) > height * width or (len(cells) < height * width and not typing):
        raise PuzzleError(
            f"{title} takes {height * width} letters, in {height} rows of {width}, not {len(cells):,}"
        )
    return _cut(_padded(cells, height * width), width)


def _poured(row: Row, shape: str | None, qu: bool, typing: bool) -> Grid:
    """The rows that a single row's cells fill: those of the shape, or else of a square."""
    if shape:
        mask = shape_mask(shape)
        places = "".join(mask).count("#")
        cells = _fitted(row, places, qu)
        if len(cells) == places or (len(cells) < places and typing):
            supply = iter(_padded(cells, places))
            return [[next(supply) if place == "#" else HOLES[0] for place in line] for line in mask]
        if len(cells) < places or (places < len(mask) ** 2 and len(cells) != len(mask) ** 2):
            raise PuzzleError(f"the {shape} shape takes {places} letters, and there are {len(cells)}")
    for cells in _readings(row, qu):
        side = isqrt(len(cells))
        if side**2 == len(cells) and (side > 2 or not typing):
            return _cut(cells, side)
    if not typing:
        side = isqrt(len(row.cells))
        raise PuzzleError(
            f"{_letters(len(row.cells))} in one row make no square: "
            f"give {side**2} or {(side + 1) ** 2}, or put each row on a line"
        )
    side = max(4, side + 1)
    return _cut(_padded(cells, side**2), side)


def _fitted(row: Row, count: int, qu: bool) -> list[str]:
    """The reading of a row that has `count` cells, or else its shortest."""
    readings = _readings(row, qu)
    return readings[0] if len(readings[0]) == count else readings[-1]


def _padded(cells: list[str], count: int) -> list[str]:
    return cells + [BLANK] * (count - len(cells))


def _cut(cells: list[str], width: int) -> Grid:
    return [cells[start : start + width] for start in range(0, len(cells), width)]


def _letters(count: int) -> str:
    return f"{count:,} letter{'s' * (count != 1)}"


def _board(grid: Grid, qu: bool, typing: bool) -> Board:
    """The board of a rectangle of cells."""
    every = tuple(chain.from_iterable(grid))
    if len(every) > 1 and (letters := _letter_tiles(qu)).keys() >= set(every):
        return Board(len(grid), len(grid[0]), itemgetter(*every)(letters), every)
    tiles: list[Tile] = []
    cells: list[str] = []
    complete = True
    for number, row in enumerate(grid, 1):
        for column, written in enumerate(row, 1):
            cell = strip_unfinished(written) if typing and len(written) > 1 else written
            try:
                tiles.append(read_tile(cell, qu))
            except PuzzleError as error:
                raise PuzzleError(f"row {number}, column {column}: {error}") from None
            if tiles[-1] is UNTYPED and not typing:
                raise PuzzleError(
                    f"row {number}, column {column} is still blank: put a letter for the {BLANK}"
                )
            cells.append(cell)
            complete = complete and cell == written and tiles[-1] is not UNTYPED
    if (wildcards := sum(tile.wild for tile in tiles)) > MAX_WILDCARDS:
        raise PuzzleError(f"this board has {wildcards} wildcards, and the most is {MAX_WILDCARDS}")
    if not typing and all(tile is HOLE for tile in tiles):
        raise PuzzleError("this board has only holes: type its letters, a row to a line")
    return Board(len(grid), len(grid[0]), tuple(tiles), tuple(cells), complete)
