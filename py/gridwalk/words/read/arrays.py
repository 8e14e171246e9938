"""Reading a board that was given as rows or as an array. Every row is a row, and every cell is one tile."""

from collections.abc import Sequence

from gridwalk.errors import PuzzleError
from gridwalk.text.arrays import CellArray, glyph_of
from gridwalk.words.model.board import MAX_SIDE, Board
from gridwalk.words.model.tiles import HOLES, split_run
from gridwalk.words.read.grid import MAX_TEXT, RowCells, board_from_rows, split_tokens, too_large_error

MISSING_VALUES = ("None", "nan")  # as `glyph_of` names them


def board_from_array(array: CellArray, qu: bool) -> Board:
    """The board of an array's cells, of which an empty or missing one is a hole.

    `qu` says whether Q is the tile Qu. Raises PuzzleError, which says where, if they make no board.
    """
    if array.storeys > 1:
        raise PuzzleError("a board has two dimensions, and this has three: give one list of rows")
    if max(array.height, array.width) > MAX_SIDE or sum(map(len, array.lines)) > MAX_TEXT:
        raise too_large_error()
    if array.lines:
        return board_from_rows(_split_lines(array.lines), qu)
    tiles = list(map(_tile_text, array.values))
    return board_from_rows([RowCells(array.row(at, tiles)) for at in range(array.height)], qu)


def _tile_text(value: object) -> str:
    """A cell's value in the notation for tiles."""
    if isinstance(value, str):
        return value.strip() or HOLES[0]
    return HOLES[0] if (glyph := glyph_of(value)) in MISSING_VALUES else glyph


def _split_lines(lines: Sequence[str]) -> list[RowCells]:
    """The tiles of rows that are strings.

    If separators part every row, as in "a b qu", each piece is a tile. Otherwise each letter is one, and a
    space is a hole.
    """
    table = list(map(split_tokens, lines))
    if min(map(len, table)) > 1:
        return list(map(RowCells, table))
    return [RowCells(split_run(line.replace(" ", HOLES[0])), run=True) for line in lines]
