"""Parses and writes the notation for one tile, such as "Qu", "I/S", "RE-", "?" or "E=2:3W".

A *cell* here is a tile's text: its face, and then perhaps "=" and a value, and ":" and a bonus.
"""

import re
from functools import lru_cache
from unicodedata import category

from gridwalk.errors import PuzzleError
from gridwalk.words.model.alphabet import (
    PLAIN,
    Alphabet,
    fold,
    is_letter,
    is_word,
    lower_case,
    upper_case,
)
from gridwalk.words.model.board import BONUSES, HOLE, MAX_TILE_VALUE, UNTYPED, Board, Tile

HOLES = (".", "-", "_", "#")
WILDCARDS = ("?", "*")
BLANK = "□"  # keeps the place of a tile that is yet to be typed
RESERVED_SYMBOLS = "/:=,;|\"'`()[]{}<>\\\ufffd"  # a stray one of these is a slip; any other symbol is a hole
MAX_TILE_LETTERS = 6  # letters on a tile
MAX_CHARS_PER_LETTER = 5  # characters that a letter and its marks can take
BONUS_LETTERS = str.maketrans("DTM", "23W")  # double, triple, and the French "mot"
BARE_VALUE = r"(Q[Uu]|[^\W\d_])[(\[]?([1-9]\d?)[)\]]?"  # "T1" or "T(1)", for "T=1"
CELL_IN_RUN = r"[^:=](?:=[0-9]*+|:[23DTdt]?[LWMlwm]?){0,2}|[:=]"


def split_run(run: str) -> list[str]:
    """Split letters that were typed with no separators into the text of each tile.

    A value, a bonus or a combining accent stays with its letter: "ab:2Wc" gives ["a", "b:2W", "c"].
    """
    cells = re.findall(CELL_IN_RUN, run) if ":" in run or "=" in run else list(run)
    if run.isascii():
        return cells
    parts: list[list[str]] = []
    for cell in cells:
        if parts and is_letter(cell[0]) and not cell[0].isalpha():
            parts[-1].append(cell)
        else:
            parts.append([cell])
    return list(map("".join, parts))


def join_qu(cells: list[str]) -> list[str]:
    """The same tile texts, with each "Q" and a "U" after it joined as one."""
    joined: list[str] = []
    for cell in cells:
        if joined and joined[-1] in "Qq" and cell[0] in "Uu":
            joined[-1] += cell
        else:
            joined.append(cell)
    return joined


def strip_unfinished(cell: str) -> str:
    """A tile's text without a half-typed value, bonus or alternative at its end: "T" for "T:2" or "T="."""
    return re.sub(r"(?<=.)(?::[23DTdt]?|[/=])$", "", cell)


def face_of(cell: str) -> str:
    """A tile's text without its value and its bonus: "E" for "E=2:3W"."""
    return cell.partition(":")[0].partition("=")[0]


@lru_cache(maxsize=1024)
def read_tile(cell: str, qu: bool, alphabet: Alphabet = PLAIN) -> Tile:
    """Parse one tile's text, such as "E=2:3W", "I/S" or "?". Raises PuzzleError if it is not valid.

    `qu` says that a Q stands for Qu. `alphabet` says which accents the tile keeps for matching words. A lone
    symbol that has no other meaning is a hole.
    """
    face = face_of(cell)
    if face in WILDCARDS:
        tile: Tile | None = Tile("?", wild=True)
    elif face == BLANK:
        tile = UNTYPED
    elif len(face) == 1 and category(face)[0] in "PS" and face not in RESERVED_SYMBOLS:
        tile = HOLE
    else:
        tile = (
            _read_either_or_tile(face, qu, alphabet) if "/" in face else _read_letter_tile(face, qu, alphabet)
        )
    if tile is None:
        raise PuzzleError(bad_tile_message(cell))
    value, bonus = _read_value_and_bonus(cell)
    return tile._replace(value=value, bonus=bonus) if tile.label else tile


@lru_cache(maxsize=1024)
def is_tile(cell: str) -> bool:
    """Whether a text is valid notation for one tile, or is that with a half-typed ending."""
    try:
        read_tile(strip_unfinished(cell), False)
    except PuzzleError:
        return False
    return True


def write_tile(tile: Tile) -> str:
    """The notation for a tile, which `read_tile` reads back."""
    return write_cell(tile.label or (HOLES[0] if tile.hole else BLANK), tile.value, tile.bonus)


def write_cell(face: str, value: int | str | None, bonus: str) -> str:
    """The notation for a face with its value and its bonus, if it has them: "E=2:3W"."""
    return face + ("" if value in (None, "") else f"={value}") + (bonus and f":{bonus}")


def bad_tile_message(cell: str) -> str:
    """The error message for a text that is not valid as a tile, with advice on what to write."""
    return f"{_quote_cell(cell)} is not a tile: {_suggest_correction(face_of(cell))}"


def _suggest_correction(face: str) -> str:
    """Advice for an error message: what to write in place of an invalid tile, such as "0" or "T1".

    `face` is the tile's text without its value and its bonus.
    """
    if face == "0":
        return "it is a zero, so if you meant the letter, write O"
    if valued := re.fullmatch(BARE_VALUE, face):
        return f"write {valued[1]}, or {valued[1]}={valued[2]} for a tile with its value"
    return "write a letter, Qu, I/S, RE-, -ING, ? or . for a hole"


def _read_value_and_bonus(cell: str) -> tuple[int | None, str]:
    """The value and the bonus in a tile's text: (2, "3W") for "E=2:3W", or (None, "") for "E".

    They may come in either order, and a bonus such as "DL" is given as "2L". Raises PuzzleError if either is
    invalid or written twice.
    """
    value, bonus = None, ""
    for mark, written in re.findall("([:=])([^:=]*)", cell):
        if mark == ":":
            if bonus or not written or (bonus := written.upper().translate(BONUS_LETTERS)) not in BONUSES:
                raise PuzzleError(
                    f"{_quote_cell(cell)} has no such bonus: write 2L, 3L, 2W or 3W, as in T:2W"
                )
        elif value is None and written.isdecimal() and len(written) <= len(str(MAX_TILE_VALUE)):
            value = int(written)
        else:
            raise PuzzleError(
                f"{_quote_cell(cell)} has no such value: write 0 to {MAX_TILE_VALUE}, as in AT=6"
            )
    return value, bonus


def _read_letter_tile(face: str, qu: bool, alphabet: Alphabet) -> Tile | None:
    """The tile for a text of letters such as "A" or "Th", a prefix ("RE-") or a suffix ("-ING").

    It is None for any other text, or for more than MAX_TILE_LETTERS letters. `qu` says that a lone Q stands
    for Qu.
    """
    if len(face) > MAX_CHARS_PER_LETTER * MAX_TILE_LETTERS:
        return None
    first, last = face.endswith("-"), face.startswith("-")
    letters = lower_case(face[last : len(face) - first], alphabet)
    if qu and letters == "q":
        letters = "qu"
    if (
        (first and last)
        or not is_word(letters)
        or not 0 < len(key := fold(letters, alphabet)) <= MAX_TILE_LETTERS
    ):
        return None
    label = upper_case(letters, alphabet)
    if first or last:
        return Tile("-" * last + label + "-" * first, (key,), first=first, last=last)
    return Tile(label[0] + letters[1:], (key,), key if len(key) == 1 else "")


def _read_either_or_tile(face: str, qu: bool, alphabet: Alphabet) -> Tile | None:
    """The tile for a text such as "I/S", which can stand for any one of its alternatives.

    It is None unless each alternative is one letter, or is Qu where `qu` says that Q stands for Qu. If all
    are the same letter, the tile is an ordinary one.
    """
    sides = [_read_letter_tile(side, qu, alphabet) for side in face.split("/")]
    tiles = [tile for tile in sides if tile and (tile.letter or (qu and tile.label == "Qu"))]
    if len(tiles) < len(sides):
        return None
    by_face = {tile.faces[0]: tile.label for tile in tiles}
    return Tile("/".join(by_face.values()), tuple(by_face)) if len(by_face) > 1 else tiles[0]


def _quote_cell(cell: str) -> str:
    """A tile's text in quotes for a message, cut short if it is long."""
    return repr(cell if len(cell) <= 16 else cell[:15] + "…")


def board_in_alphabet(board: Board, alphabet: Alphabet) -> Board:
    """The board with its tiles read again from their texts, keeping the accents that an alphabet keeps."""
    if alphabet is PLAIN:
        return board
    tiles = [_reread_tile(*typed, alphabet) for typed in zip(board.cells, board.tiles, strict=True)]
    return board._replace(tiles=tuple(tiles))


def _reread_tile(cell: str, tile: Tile, alphabet: Alphabet) -> Tile:
    """A tile read again from its text `cell`, in another alphabet. A Q that was read as Qu stays so."""
    return read_tile(cell, "qu" in tile.faces, alphabet)
