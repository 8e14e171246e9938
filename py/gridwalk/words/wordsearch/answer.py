"""A word search's answer: the words found, those missing with their near misses, and the leftover letters."""

from collections.abc import Container
from functools import cached_property
from itertools import chain, product
from typing import NamedTuple

from gridwalk.words.model.answer import Answer, Found, link_path
from gridwalk.words.model.board import DIRECTIONS, Board, Cell
from gridwalk.words.wordsearch.finder import StraightLine


class NearMiss(NamedTuple):
    """A straight line that would spell a missing word but for its `wrong` cells, and what it `spells`."""

    path: list[Cell]
    wrong: list[Cell]
    spells: str


class Missing(NamedTuple):
    """A listed word that is not in the grid."""

    word: str
    near: NearMiss | None = None

    @property
    def message(self) -> str:
        """A sentence that the word is missing, and where it nearly lies. Rows and columns count from 1."""
        if not self.near:
            return f"“{self.word}” is not in the grid."
        places = " and at ".join(f"row {row + 1}, column {col + 1}" for row, col in self.near.wrong)
        differ = "one letter differs" if len(self.near.wrong) == 1 else "two letters differ"
        return f"“{self.word}” is not in the grid, but {self.near.spells.upper()} is: {differ}, at {places}."


class WordSearch(Answer):
    """A solved word search, also called its answer key. Each word scores 1.

    `listed` says whether the puzzle had a list of words to find, and if so `words` are in its order.
    `repeats` has the further paths of each word that lies in several places. `missing` has the listed words
    that lie in none, and `notes` tell how the list was read.
    """

    def __init__(
        self,
        board: Board,
        lines: dict[str, list[StraightLine]],
        spellings: dict[str, str],
        common: Container[str],
    ) -> None:
        """Make the answer from `lines`, which has each word's places in the grid, its main one first.

        All three tables go by the words' keys. `spellings` has the spellings that differ from the key, and
        `common` holds the words that are not rare.
        """
        super().__init__(
            {
                key: Found(spellings.get(key, key), 1, key in common, link_path(its[0]))
                for key, its in lines.items()
            }
        )
        self.board, self.listed, self._lines = board, False, lines
        self.repeats = {
            spellings.get(key, key): list(map(list, its[1:])) for key, its in lines.items() if len(its) > 1
        }
        self.missing: list[Missing] = []
        self.notes: list[str] = []

    def __repr__(self) -> str:
        return f"<WordSearch: {self.count} found, {len(self.missing)} missing>"

    def paths(self, found: Found) -> list[list[Cell]]:
        """Every path on which one of the answer's words lies, its own `path` first."""
        return [found.path, *self.repeats.get(found.word, ())]

    @cached_property
    def used(self) -> set[Cell]:
        """The cells on any path of any word."""
        return set(chain.from_iterable(chain.from_iterable(self._lines.values())))

    @cached_property
    def leftover(self) -> str:
        """The letters that no word uses, in lower case, row after row. They often spell a message."""
        board, used = self.board, self.used
        tiles = zip(product(range(board.rows), range(board.cols)), board.tiles, strict=True)
        return "".join([tile.label for cell, tile in tiles if cell not in used]).lower()


def direction_of(path: list[Cell]) -> str:
    """Which way a straight path reads, as in "down and left"; or "" for a path of one tile."""
    return DIRECTIONS[path[1][0] - path[0][0], path[1][1] - path[0][1]] if len(path) > 1 else ""
