"""Parsing the text of a board's rows into a `Board`: tokens, then cells, then a rectangle.

Which lines are the rows has been decided already. A faulty board raises PuzzleError, which says where.
"""

import re
from functools import cache
from itertools import chain
from math import isqrt
from operator import itemgetter
from typing import NamedTuple

from gridwalk.errors import PuzzleError
from gridwalk.text.captions import Size
from gridwalk.text.tables import SEPARATORS, common_separator, split_cells
from gridwalk.words.model.board import HOLE, MAX_SIDE, MAX_WILDCARDS, UNTYPED, Board, Tile
from gridwalk.words.model.games import Game, shape_mask
from gridwalk.words.model.tiles import BLANK, HOLES, join_qu, read_tile, split_run, strip_unfinished

QUOTES = "\"'`“”‘’„«»"
TOKEN = re.compile(rf"[^\s{SEPARATORS}]+")
QUOTE_OR_SLASH = re.compile(f"[{QUOTES}/]")
MIN_SIDE = 3  # rows or columns; a smaller square of letters may be an accident
MAX_TEXT = 30 * MAX_SIDE**2  # characters in the rows of a board

Tokens = list[str]  # what a line holds between separators
CellRows = list[list[str]]  # the cells of a rectangle


class RowCells(NamedTuple):
    """The cells of a row, as they were typed."""

    cells: list[str]
    run: bool = False  # whether no separators stood between them, so that QU may be one tile


def too_large_error() -> PuzzleError:
    """The error for a board with more than MAX_SIDE rows or columns."""
    return PuzzleError(f"this board is too large: the most is {MAX_SIDE} rows and {MAX_SIDE} columns")


def build_board(texts: list[str], size: Size | None, game: Game, typing: bool, shape: str | None) -> Board:
    """The board whose rows are `texts`, one for each line. `size` is its stated rows and columns, if any.

    A single row fills the game's size if it has one, or else `shape`, a key of SHAPES, or else a square.
    While `typing`, text that stops short gives an incomplete board rather than an error.

    Raises PuzzleError, which says where, if the rows make no board.
    """
    if sum(map(len, texts)) > MAX_TEXT or (len(texts) > MAX_SIDE and not size):
        raise too_large_error()
    if not size and (board := _read_plain_rectangle(texts, game.qu)):
        return board
    rows = _split_rows(texts, size, typing)
    if not rows and (not typing or (size and max(size) > MAX_SIDE)):
        only = ", only numbers" if size else ""
        raise PuzzleError(f"there is no board here{only}: type its letters, a row to a line")
    if rows and all(all(map(str.isdigit, row.cells)) for row in rows):
        raise PuzzleError("there are only numbers here: type the board's letters, a row to a line")
    if game.size and not size and len(rows) < 2:
        grid = _fill_game_size(rows[0].cells if rows else [], game.title, game.size, typing)
    elif size:
        grid = _fit_stated_size(rows, size, game.qu, typing)
    elif len(rows) > 1:
        grid = _equalize_widths(rows, game.qu, typing)
    else:
        grid = _fill_shape_or_square(rows[0] if rows else RowCells([]), shape, game.qu, typing)
    if max(len(grid), len(grid[0])) > MAX_SIDE:
        raise too_large_error()
    return _board_from_cells(grid, game.qu, typing)


def board_from_rows(rows: list[RowCells], qu: bool) -> Board:
    """The board of rows that are split into cells already. `qu` says whether Q is the tile Qu.

    Raises PuzzleError, which says where, if they make no board.
    """
    grid = _equalize_widths(rows, qu, typing=False)
    if max(len(grid), len(grid[0])) > MAX_SIDE:
        raise too_large_error()
    return _board_from_cells(grid, qu, typing=False)


def read_plain_square(text: str, qu: bool, shape: str | None) -> Board | None:
    """A fast path for a text that is only a square of A to Z, from 3×3 up: its board, or None for any other.

    `qu` says whether Q is the tile Qu. If there is a `shape` to fill, a single run is not taken for a square.
    """
    tokens = text.replace("/", " ").split()
    letters = "".join(tokens)
    side = isqrt(len(letters))
    if not (2 < side <= MAX_SIDE and side**2 == len(letters) and letters.isascii() and letters.isalpha()):
        return None
    if len(tokens) == side:
        one_case = letters.isupper() or letters.islower() or text.istitle()
        plain = one_case and len(max(tokens, key=len)) == side > text.strip().count("\n")
    elif len(tokens) == 1:
        plain = not shape
    else:  # rows of parted letters, which must each end at the right place
        plain = len(tokens) == side**2 and [len(line.split()) for line in text.splitlines()] == [side] * side
    cells = tuple(letters)
    return Board(side, side, itemgetter(*cells)(_letter_tiles(qu)), cells) if plain else None


def _read_plain_rectangle(texts: list[str], qu: bool) -> Board | None:
    """A fast path for three or more equally long rows of A to Z, such as "abc" or "a b c": their board.

    It is the one that `build_board` would build cell by cell, or None for any other rows. `qu` says whether Q
    is the tile Qu.
    """
    if len(texts) < MIN_SIDE or len(set(map(len, texts))) > 1:
        return None
    letters = "".join(texts)
    if " " in letters:
        spaced = " ".join(texts)
        letters = "" if spaced[1::2].strip(" ") or len(texts[0]) % 2 == 0 else spaced[::2]
    width = len(letters) // len(texts)
    if not (MIN_SIDE <= width <= MAX_SIDE and letters.isascii() and letters.isalpha()):
        return None
    cells = tuple(letters)
    return Board(len(texts), width, itemgetter(*cells)(_letter_tiles(qu)), cells)


def with_q_rule(board: Board, qu: bool) -> Board:
    """The same board with each Q read as the tile Qu if `qu` is true, and as the letter Q if not."""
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
    """The tile for each letter from A to Z, in either case. `qu` says whether Q is the tile Qu."""
    letters = "abcdefghijklmnopqrstuvwxyz"
    return {case: read_tile(letter, qu) for letter in letters for case in (letter, letter.upper())}


def split_tokens(line: str) -> Tokens:
    """The pieces of a line between spaces, commas, lone slashes and other separators, without quotes."""
    if line.replace(" ", "").isalpha():
        return line.split()
    found = TOKEN.findall(line)
    if not QUOTE_OR_SLASH.search(line):
        return found
    return [bare for token in found if (bare := token.strip(QUOTES)).strip("/")]


def _split_rows(lines: list[str], size: Size | None, typing: bool) -> list[RowCells]:
    """Split a board's lines into rows, and each row into the texts of its tiles.

    One line may hold several rows, as "abc def ghi" does. If the pieces between separators exactly fill
    `size`, the stated rows and columns, each piece is one tile. While `typing`, the last row may be
    unfinished. The rows' widths are not checked.
    """
    table = _tokenize_table(lines, typing)
    if size and sum(map(len, table)) == size[0] * size[1]:
        return [RowCells(line) for line in table]
    return _rows_from_tokens(_split_one_line_board(lines[0]) if len(lines) == 1 else table, typing)


def _split_one_line_board(line: str) -> list[Tokens]:
    """Split a board typed on one line into rows of tokens: "a b / c d" gives [["a", "b"], ["c", "d"]].

    The rows may be parted by "/", ";", "|" or ",". If no such mark parts them, there is one row.
    """
    count = len(split_tokens(line))
    for mark in "/;|,":
        parts = [cells for part in line.split(mark) if (cells := split_tokens(part))]
        widths = [len(part) for part in parts]
        if len(parts) < 2 or widths[0] < 2:
            continue
        if mark != "/" or " /" in line or "/ " in line:
            return parts
        if len(set(widths)) == 1 and (len(parts) > 2 or isqrt(count) ** 2 != count):  # else it is I/S
            return parts
    return [split_tokens(line)]


def _tokenize_table(lines: list[str], typing: bool) -> list[Tokens]:
    """Split each of a board's lines into its pieces between separators.

    If one mark such as a comma or a tab parts the cells, as in a spreadsheet's export, an empty cell becomes
    a hole and empty columns at the sides are dropped. While `typing`, an empty cell at the end of a short
    last line is dropped too.
    """
    mark = common_separator(lines) if len(lines) > 1 else None
    if not mark:
        return list(map(split_tokens, lines))
    table = [[cell.strip(QUOTES) for cell in split_cells(line, mark)] for line in lines]
    filled = {column for cells in table for column, cell in enumerate(cells) if cell}
    used = slice(min(filled, default=0), max(filled, default=0) + 1)
    table = [cells[used] for cells in table]
    odd = [
        cell
        for cells in table
        for cell in cells
        if cell and not cell.isalpha() and split_tokens(cell) != [cell]
    ]
    if not filled or len(odd) > 1 or (odd and len({len(split_tokens(line)) for line in lines}) == 1):
        return list(map(split_tokens, lines))  # the mark alone does not part the cells
    if typing and len(table[-1]) < len(table[0]) and not table[-1][-1]:
        table[-1].pop()  # the cell after the last comma is yet to come
    return [[cell or HOLES[0] for cell in cells] for cells in table]


def _rows_from_tokens(table: list[Tokens], typing: bool) -> list[RowCells]:
    """The rows of tile texts in a board whose lines have been split at their separators into `table`.

    Either each piece is a tile, as in "a b c", or each is a whole row, as in "abc def". While `typing`, a
    lone piece under separated rows may be the first tile of a new row.
    """
    every = [token for line in table for token in line]
    if len(every) == len(table) or _are_tokens_rows(every, len(table)):
        return [row for token in every for row in _split_at_slashes(token)]
    rows = [RowCells(line) if len(line) > 1 else RowCells(split_run(line[0]), run=True) for line in table]
    if typing and len(rows) > 1 and not rows[-2].run and len(rows[-1].cells) != len(rows[-2].cells):
        rows[-1] = RowCells(table[-1])  # the first cell of a new row
    return rows


def _are_tokens_rows(tokens: list[str], line_count: int) -> bool:
    """Whether the pieces of a board's text are whole rows, as in "abc def ghi", rather than single tiles.

    `tokens` has all the pieces between separators, from `line_count` lines.
    """
    if any(re.fullmatch(r"./.?([:=].*)?", token) for token in tokens if "/" in token):
        return False
    if max(map(len, tokens)) == 1:
        return False
    lengths = [len(split_run(token)) if len(token) > 1 else 1 for token in tokens]
    if line_count == 1 and min(lengths[:-1]) > 1 and tokens[0].lower() != "qu":
        return True
    return 2 * sum(length > 2 for length in lengths) > len(tokens)


def _split_at_slashes(token: str) -> list[RowCells]:
    """The rows of tile texts in a piece of text without spaces: two in "abc/def", but one in "a/b/c"."""
    runs = [split_run(run) for run in token.split("/") if run]
    if len(runs) > 2 and 2 * sum(len(run) == 1 for run in runs) > len(runs):
        return [RowCells(["".join(run) for run in runs])]
    return [RowCells(run, run=True) for run in runs]


def _qu_variants(row: RowCells, qu: bool) -> CellRows:
    """The one or two ways to read a row's cells: as typed, and then with each Q and U joined as one tile.

    The second is there only if the game has a Qu tile (`qu`), and the row has a QU and no separators.
    """
    joined = join_qu(row.cells) if qu and row.run and "qu" in "".join(row.cells).lower() else row.cells
    return [row.cells] if len(joined) == len(row.cells) else [row.cells, joined]


def _equalize_widths(rows: list[RowCells], qu: bool, typing: bool, width: int | None = None) -> CellRows:
    """The cells of each row, once it is checked that all have `width` cells, or else the commonest number.

    If the game has a Qu tile (`qu`), QU is one cell or two, as fits. While `typing`, a short last row is
    padded with blanks. Raises PuzzleError, which names the first row that does not fit.
    """
    options = [_qu_variants(row, qu) for row in rows]
    if width is None:
        votes = [len(cells) for readings in options[: -1 if typing else None] for cells in readings]
        last = [len(cells) for cells in options[-1]]
        width = max(dict.fromkeys(votes), key=lambda length: (votes.count(length), typing and length in last))
    grid = [next((cells for cells in readings if len(cells) == width), readings[-1]) for readings in options]
    if typing:
        grid[-1] = _pad_with_blanks(grid[-1], width)
    uneven = [number for number, cells in enumerate(grid, 1) if len(cells) != width]
    if uneven:
        count, others = len(grid[uneven[0] - 1]), "the others have" if len(uneven) == 1 else "most have"
        others = "the other has" if len(grid) == 2 else others
        raise PuzzleError(
            f"row {uneven[0]} has {_count_letters(count)}, {others} {width}: even them out, with . for a hole"
        )
    return grid


def _fit_stated_size(rows: list[RowCells], size: Size, qu: bool, typing: bool) -> CellRows:
    """The cells of some rows as a rectangle of a stated size. Raises PuzzleError if they do not fit it.

    A single row is cut into rows, and the size may give the columns first. If the game has a Qu tile (`qu`),
    QU is one cell or two, as fits. While `typing`, missing cells become blanks.
    """
    height, width = size
    if max(size) > MAX_SIDE:
        raise too_large_error()
    if not min(size):
        raise PuzzleError("the first line gives a size of 0: give the rows and columns, as in 4 4")
    if len(rows) > 1:
        first = _qu_variants(rows[0], qu)
        if len(rows) == width != height and any(len(cells) == height for cells in first):
            return _fit_stated_size(rows, (width, height), qu, typing)  # the columns came first
        if all(len(cells) != width for cells in first):
            raise PuzzleError(
                f"the first line says {width} columns, but row 1 has {_count_letters(len(first[0]))}"
            )
        cells = [cell for row in _equalize_widths(rows, qu, typing, width) for cell in row]
    else:
        cells = _variant_with_count(rows[0] if rows else RowCells([]), height * width, qu)
    if len(cells) > height * width or (len(cells) < height * width and not typing):
        raise PuzzleError(
            f"the first line says {height} by {width}, but {_count_letters(len(cells))} came after it"
        )
    return _cut_into_rows(_pad_with_blanks(cells, height * width), width)


def _fill_game_size(cells: list[str], title: str, size: Size, typing: bool) -> CellRows:
    """Cut a single row's cells into the rows and columns of a game's fixed `size`, as for Strands.

    While `typing`, missing cells become blanks. Otherwise a wrong number of cells raises PuzzleError, which
    names the game by its `title`.
    """
    height, width = size
    if len(cells) > height * width or (len(cells) < height * width and not typing):
        raise PuzzleError(
            f"{title} takes {height * width} letters, in {height} rows of {width}, not {len(cells):,}"
        )
    return _cut_into_rows(_pad_with_blanks(cells, height * width), width)


def _fill_shape_or_square(row: RowCells, shape: str | None, qu: bool, typing: bool) -> CellRows:
    """Lay a single row's cells into the rows of a `shape`, a key of SHAPES, or else into a square.

    The shape's holes are added, and cells that are too many for it may make a square instead. If the game has
    a Qu tile (`qu`), QU is one cell or two, as fits. While `typing`, missing cells become blanks. Raises
    PuzzleError if the number of cells does not fit.
    """
    if shape:
        mask = shape_mask(shape)
        places = "".join(mask).count("#")
        cells = _variant_with_count(row, places, qu)
        if len(cells) == places or (len(cells) < places and typing):
            supply = iter(_pad_with_blanks(cells, places))
            return [[next(supply) if place == "#" else HOLES[0] for place in line] for line in mask]
        if len(cells) < places or (places < len(mask) ** 2 and len(cells) != len(mask) ** 2):
            raise PuzzleError(f"the {shape} shape takes {places} letters, and there are {len(cells)}")
    for cells in _qu_variants(row, qu):
        side = isqrt(len(cells))
        if side**2 == len(cells) and (side > 2 or not typing):
            return _cut_into_rows(cells, side)
    if not typing:
        side = isqrt(len(row.cells))
        raise PuzzleError(
            f"{_count_letters(len(row.cells))} in one row make no square: "
            f"give {side**2} or {(side + 1) ** 2}, or put each row on a line"
        )
    side = max(4, side + 1)
    return _cut_into_rows(_pad_with_blanks(cells, side**2), side)


def _variant_with_count(row: RowCells, count: int, qu: bool) -> list[str]:
    """A row's cells, read so that there are `count` of them if that is possible.

    They are as typed if that gives `count`. Otherwise, if the game has a Qu tile (`qu`) and the row has no
    separators, each Q and U are joined as one cell, whatever number that gives.
    """
    readings = _qu_variants(row, qu)
    return readings[0] if len(readings[0]) == count else readings[-1]


def _pad_with_blanks(cells: list[str], count: int) -> list[str]:
    """The cells, followed by enough blanks to make `count`."""
    return cells + [BLANK] * (count - len(cells))


def _cut_into_rows(cells: list[str], width: int) -> CellRows:
    """The cells in rows of `width`."""
    return [cells[start : start + width] for start in range(0, len(cells), width)]


def _count_letters(count: int) -> str:
    """A count as a message words it: "1 letter", "3 letters"."""
    return f"{count:,} letter{'s' * (count != 1)}"


def _board_from_cells(grid: CellRows, qu: bool, typing: bool) -> Board:
    """Parse a rectangle of tile texts into a board. `qu` says whether Q is the tile Qu.

    While `typing`, blanks and half-typed tiles are allowed, and make the board incomplete. Raises PuzzleError
    for a cell that is no tile, for too many wildcards, or for a finished board of only holes.
    """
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
