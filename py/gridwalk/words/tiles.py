"""How one tile is written, and how a run of unparted letters falls into tiles."""

import re
from functools import lru_cache
from unicodedata import category

from gridwalk.errors import PuzzleError
from gridwalk.words.board import BONUSES, HOLE, MAX_VALUE, UNTYPED, Tile
from gridwalk.words.letters import PLAIN, Alphabet, capitals, fold, is_letter, is_word, spelled

HOLES = (".", "-", "_", "#")
WILDCARDS = ("?", "*")
BLANK = "□"  # keeps the place of a tile that is yet to be typed
NOTATION = "/:=,;|\"'`()[]{}<>\\\ufffd"  # a stray one of these is a slip; any other symbol is a hole
LONGEST = 6  # letters on a tile
MOST_MARKS = 5  # characters that a letter and its marks can take
BONUS_LETTERS = str.maketrans("DTM", "23W")  # double, triple, and the French "mot"
BARE_VALUE = r"(Q[Uu]|[^\W\d_])[(\[]?([1-9]\d?)[)\]]?"  # "T1" or "T(1)", for "T=1"
IN_A_RUN = r"[^:=](?:=[0-9]*+|:[23DTdt]?[LWMlwm]?){0,2}|[:=]"


def split_run(run: str) -> list[str]:
    """The tiles written in unparted letters. A value, a bonus or a mark goes with the letter before it."""
    cells = re.findall(IN_A_RUN, run) if ":" in run or "=" in run else list(run)
    if run.isascii():
        return cells
    parts: list[list[str]] = []
    for cell in cells:
        if parts and is_letter(cell[0]) and not cell[0].isalpha():
            parts[-1].append(cell)
        else:
            parts.append([cell])
    return list(map("".join, parts))


def with_qu(cells: list[str]) -> list[str]:
    """The cells of a run, with each Q and the U after it as one."""
    joined: list[str] = []
    for cell in cells:
        if joined and joined[-1] in "Qq" and cell[0] in "Uu":
            joined[-1] += cell
        else:
            joined.append(cell)
    return joined


def finished_part(cell: str) -> str:
    """A cell without a value, a bonus or an alternative that has only been begun: "T" for "T:2" or "T="."""
    return re.sub(r"(?<=.)(?::[23DTdt]?|[/=])$", "", cell)


def face_of(cell: str) -> str:
    """A cell without its value and its bonus."""
    return cell.partition(":")[0].partition("=")[0]


@lru_cache(maxsize=1024)
def read_tile(cell: str, qu: bool, alphabet: Alphabet = PLAIN) -> Tile:
    """The tile that a cell's text stands for, in a game whose Q is or is not Qu."""
    face = face_of(cell)
    if face in WILDCARDS:
        tile: Tile | None = Tile("?", wild=True)
    elif face == BLANK:
        tile = UNTYPED
    elif len(face) == 1 and category(face)[0] in "PS" and face not in NOTATION:
        tile = HOLE
    else:
        tile = _either(face, qu, alphabet) if "/" in face else _lettered(face, qu, alphabet)
    if tile is None:
        raise PuzzleError(no_tile(cell))
    value, bonus = _extras(cell)
    return tile._replace(value=value, bonus=bonus) if tile.label else tile


@lru_cache(maxsize=1024)
def is_tile(cell: str) -> bool:
    """Whether a cell's text stands for a tile, or will once it is finished."""
    try:
        read_tile(finished_part(cell), False)
    except PuzzleError:
        return False
    return True


def write_tile(tile: Tile) -> str:
    """The text that reads as a tile."""
    return write_cell(tile.label or (HOLES[0] if tile.hole else BLANK), tile.value, tile.bonus)


def write_cell(face: str, value: int | str | None, bonus: str) -> str:
    """A face with its value and its bonus, if it has them: "E=2:3W"."""
    return face + ("" if value in (None, "") else f"={value}") + (bonus and f":{bonus}")


def no_tile(cell: str) -> str:
    """The message for a cell that stands for no tile."""
    return f"{_quoted(cell)} is not a tile: {_advice(face_of(cell))}"


def _advice(face: str) -> str:
    """What to write in place of a face that is no tile's."""
    if face == "0":
        return "it is a zero, so if you meant the letter, write O"
    if valued := re.fullmatch(BARE_VALUE, face):
        return f"write {valued[1]}, or {valued[1]}={valued[2]} for a tile with its value"
    return "write a letter, Qu, I/S, RE-, -ING, ? or . for a hole"


def _extras(cell: str) -> tuple[int | None, str]:
    """The value and the bonus that follow a cell's face, in either order."""
    value, bonus = None, ""
    for mark, written in re.findall("([:=])([^:=]*)", cell):
        if mark == ":":
            if bonus or not written or (bonus := written.upper().translate(BONUS_LETTERS)) not in BONUSES:
                raise PuzzleError(f"{_quoted(cell)} has no such bonus: write 2L, 3L, 2W or 3W, as in T:2W")
        elif value is None and written.isdecimal() and len(written) <= len(str(MAX_VALUE)):
            value = int(written)
        else:
            raise PuzzleError(f"{_quoted(cell)} has no such value: write 0 to {MAX_VALUE}, as in AT=6")
    return value, bonus


def _lettered(face: str, qu: bool, alphabet: Alphabet) -> Tile | None:
    """The tile of one or more letters, perhaps a prefix or a suffix, that a face stands for."""
    if len(face) > MOST_MARKS * LONGEST:
        return None
    first, last = face.endswith("-"), face.startswith("-")
    letters = spelled(face[last : len(face) - first], alphabet)
    if qu and letters == "q":
        letters = "qu"
    if (first and last) or not is_word(letters) or not 0 < len(key := fold(letters, alphabet)) <= LONGEST:
        return None
    label = capitals(letters, alphabet)
    if first or last:
        return Tile("-" * last + label + "-" * first, (key,), first=first, last=last)
    return Tile(label[0] + letters[1:], (key,), key if len(key) == 1 else "")


def _either(face: str, qu: bool, alphabet: Alphabet) -> Tile | None:
    """The either/or tile that a face stands for. Each side is one letter."""
    sides = [_lettered(side, qu, alphabet) for side in face.split("/")]
    tiles = [tile for tile in sides if tile and (tile.letter or (qu and tile.label == "Qu"))]
    if len(tiles) < len(sides):
        return None
    by_face = {tile.faces[0]: tile.label for tile in tiles}
    return Tile("/".join(by_face.values()), tuple(by_face)) if len(by_face) > 1 else tiles[0]


def _quoted(cell: str) -> str:
    """A cell as a message shows it."""
    return repr(cell if len(cell) <= 16 else cell[:15] + "…")
