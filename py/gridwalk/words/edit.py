"""Writing a board's text: after a tile is changed, or from a roll of the dice."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain
from random import Random

from gridwalk.errors import PuzzleError
from gridwalk.words.board import MAX_WILDCARDS
from gridwalk.words.games import Game, mask_of
from gridwalk.words.read import read_board
from gridwalk.words.tiles import BLANK, HOLES, face_of, read_tile, write_cell

DICE = {  # by the board's side; "#" is a blocked face
    4: "AAEEGN ABBJOO ACHOPS AFFKPS AOOTTW CIMOTU DEILRX DELRVY DISTTY EEGHNW EEINSU EHRTVW EIOSST ELRTTY "
    "HIMNQU HLNNRZ",
    5: "AAAFRS AAEEEE AAFIRS ADENNN AEEEEM AEEGMU AEGMNN AFIRSY BJKQXZ CCENST CEIILT CEILPT CEIPST DDHNOT "
    "DHHLOR DHLNOR DHLNOR EIIITT EMOTTT ENSSSU FIPRSY GORRVW IPRRRY NOOTUW OOOTTU",
    6: "AAAFRS AAEEEE AAEEOO AAFIRS ABDEIO ADENNN AEEEEM AEEGMU AEGMNN AEILMN AEINOU AFIRSY BBJKXZ CCENST "
    "CDDLNN CEIITT CEIPST CFGNUY DDHNOT DHHLOR DHHNOW DHLNOR EHILRS EIILST EILPST EIO### An,Er,He,In,Qu,Th "
    "EMTTTO ENSSSU GORRVW HIRSTV HOPRST IPRSYY JKQWXZ NOOTUW OOOTTU",
}


def with_tile(
    text: str,
    game: Game,
    shape: str | None,
    index: int,
    face: str | None,
    bonus: str,
    value: int | str | None = None,
    *,
    keep: Iterable[int] = (),
    skip: Iterable[int] = (),
) -> str:
    """A board's text once one tile has a new face, bonus and value.

    The face is "." for a hole, "" for none yet, and None for the one that it has. Every other tile stays
    as it was typed. So does the rest of the text, unless the tile needs another layout.
    """
    board = read_board(text, game, typing=True, shape=shape)
    if not 0 <= index < len(board.tiles):
        raise PuzzleError(f"this board has no tile {index}")
    cells = list(board.cells)
    face = face_of(cells[index]) if face is None else face.strip() or BLANK
    tile = read_tile(write_cell(face, value, bonus), game.qu)
    cells[index] = write_cell(face_of(face), tile.value, tile.bonus)
    if sum(read_tile(cell, game.qu).wild for cell in cells) > MAX_WILDCARDS:
        raise PuzzleError(f"a board can have at most {MAX_WILDCARDS} wildcards")
    return _written(cells, board.cols, game, shape, _spliced(text, board.cells, index, cells[index]))


def roll(game: Game, shape: str | None, seed: int) -> str:
    """The text of a board shaken from the real dice, in a shape or else the game's usual one."""
    mask, chance = mask_of(shape or game.shape), Random(seed)
    dice = [die.split(",") if "," in die else list(die) for die in DICE[len(mask)].split()]
    chance.shuffle(dice)
    places = zip("".join(mask), dice, strict=True)
    cells = [chance.choice(die).replace("#", HOLES[0]) if place == "#" else HOLES[0] for place, die in places]
    return _written(cells, len(mask), game, shape)


def _spliced(text: str, cells: tuple[str, ...], index: int, cell: str) -> Iterator[str]:
    """The text with one cell replaced, where that cell seems to be: from the end, and from the start."""
    stop = len(text)
    for later in reversed(cells[index:]):
        stop = at if (at := text.rfind(later, 0, stop)) >= 0 else stop
    start = 0
    for earlier in cells[:index]:
        start = at + len(earlier) if (at := text.find(earlier, start)) >= 0 else start
    for at in (stop, text.find(cells[index], start)):
        before, after = text[:at], text[at + len(cells[index]) :]
        crowded = len(cell) > 1 and (before[-1:].isalpha() or after[:1].isalpha())
        if text.startswith(cells[index], at) and not crowded:
            yield before + cell + after


def _written(cells: list[str], width: int, game: Game, shape: str | None, tried: Iterable[str] = ()) -> str:
    """The first text that reads as these cells while it is being typed: one of `tried`, or the simplest."""
    for text in chain(tried, _drafts(cells, width, shape)):
        with suppress(PuzzleError):
            board = read_board(text, game, typing=True, shape=shape)
            if (board.cols, board.cells) == (width, tuple(cells)):
                return text
    return f"{len(cells) // width} {width}\n{_lines(cells, width, ' ')}"


def _drafts(cells: list[str], width: int, shape: str | None) -> Iterator[str]:
    """Texts that may read as some cells, simplest first. A half-typed one stops where typing can go on."""
    typed = cells[:]
    while typed and typed[-1] == BLANK:
        typed.pop()
    gaps = ("", " ") if all(len(cell) == 1 for cell in cells) else (" ",)
    if BLANK in cells:
        mask = "".join(mask_of(shape)) if shape else ""
        poured = [cell for at, cell in enumerate(cells) if mask[at : at + 1] != "."]
        yield from ((gap.join(poured) + gap).rstrip(BLANK + " ") + gap for gap in gaps)
        yield from (_lines(typed, width, gap) + gap for gap in gaps)
    yield from (_lines(cells, width, gap) for gap in gaps)


def _lines(cells: list[str], width: int, gap: str) -> str:
    """Cells as lines of text."""
    return "\n".join(gap.join(cells[start : start + width]) for start in range(0, len(cells), width))
