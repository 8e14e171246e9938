"""Where a missing word nearly lies, since a misprint or a misread tile is the usual cause."""

from collections.abc import Set
from typing import NamedTuple

from gridwalk.words.board import Board, Cell
from gridwalk.words.wordsearch.finder import Finder
from gridwalk.words.wordsearch.rays import Line

SHORTEST_MISSED = 3  # letters. A word of just so many is near many lines, so only a lone one is told
TWO_MAY_DIFFER = 7  # letters, from which a line with two wrong tiles is still near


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


def _faces(board: Board, line: Line, key: str) -> list[str]:
    """What each tile of a line shows: its letter of a key if it can, or else its own face."""
    tiles = [board.tiles[row * board.cols + col] for row, col in line]
    pairs = zip(tiles, key, strict=True)
    return [letter if tile.wild or letter in tile.faces else tile.faces[0] for tile, letter in pairs]
