"""Where a word nearly lies: for one that is missing, and for one that was read with doubts."""

from collections.abc import Iterable, Sequence, Set
from typing import NamedTuple

from gridwalk.words.board import Board, Cell
from gridwalk.words.wordsearch.finder import Finder
from gridwalk.words.wordsearch.rays import Line

SHORTEST_MISSED = 3  # letters. A word of just so many is near many lines, so only a lone one is told
TWO_MAY_DIFFER = 7  # letters, from which a line with two wrong tiles is still near
SHORTEST_MENDED = 5  # letters, from which a lone near miss settles a reading


class NearMiss(NamedTuple):
    """A line that would spell a word, but for some tiles."""

    path: list[Cell]
    wrong: list[Cell]
    spells: str


class Missing(NamedTuple):
    """A listed word that is not in the grid."""

    word: str
    near: NearMiss | None = None

    @property
    def message(self) -> str:
        """What to tell the user. Rows and columns count from 1."""
        if not self.near:
            return f"“{self.word}” is not in the grid."
        places = " and at ".join(f"row {row + 1}, column {col + 1}" for row, col in self.near.wrong)
        differ = "one letter differs" if len(self.near.wrong) == 1 else "two letters differ"
        return f"“{self.word}” is not in the grid, but {self.near.spells.upper()} is: {differ}, at {places}."


def nearest_miss(finder: Finder, entry: str, used: Set[Cell]) -> NearMiss | None:
    """The line that differs least from an entry; of several, the one with fewest tiles `used` by others."""
    key, board = finder.key(entry), finder.board
    if len(key) < SHORTEST_MISSED:
        return None
    lines = finder.rays.nearest(key, 1 + (len(key) >= TWO_MAY_DIFFER))
    if not lines or (len(key) == SHORTEST_MISSED and len(lines) > 1):
        return None
    line = min(lines, key=lambda line: len(used & set(line)))
    spells = _faces(board, line, key)
    wrong = [cell for cell, face, letter in zip(line, spells, key, strict=True) if face != letter]
    return NearMiss(list(line), wrong, "".join(spells))


def settle(board: Board, readings: Iterable[Sequence[str]]) -> list[str | None]:
    """For each word of a list that was read with doubts, the reading that lies in the grid, or None.

    A word has a string for each of its places: the letters that it may be, likeliest first. A place with no
    letter, such as a space, is kept as it is. One letter of a long word may even be none of its choices.
    """
    finder = Finder(board)
    return [_settled(finder, reading) for reading in readings]


def _settled(finder: Finder, reading: Sequence[str]) -> str | None:
    """The likeliest choice of letters that some line spells."""
    choices = {at: key for at, letters in enumerate(reading) if (key := finder.key(letters))}
    keys = list(choices.values())
    lines = finder.rays.nearest(keys, 0)
    if not lines and (len(keys) < SHORTEST_MENDED or len(lines := finder.rays.nearest(keys, 1)) != 1):
        return None
    spellings = [_faces(finder.board, line, keys) for line in lines]
    best = dict(zip(choices, min(spellings, key=lambda faces: sum(map(str.find, keys, faces))), strict=True))
    return "".join(best.get(at, letters[:1]) for at, letters in enumerate(reading))


def _faces(board: Board, line: Line, choices: Sequence[str]) -> list[str]:
    """What each tile of a line shows: the first of its place's choices that it can, or else its own face."""
    tiles = [board.tiles[row * board.cols + col] for row, col in line]
    return [
        next((letter for letter in letters if tile.wild or letter in tile.faces), None) or tile.faces[0]
        for tile, letters in zip(tiles, choices, strict=True)
    ]
