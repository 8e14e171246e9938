"""What a search finds."""

from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple, TypeAlias

from gridwalk.words.board import Cell
from gridwalk.words.wordlist import WordList

Trail: TypeAlias = "tuple[Cell, Trail] | None"  # a path's last cell, and the trail before it


class Found(NamedTuple):
    """A word on the board, by its best path."""

    word: str
    score: int
    common: bool
    trail: Trail

    @property
    def path(self) -> list[Cell]:
        """The cells that spell the word, first to last."""
        cells, trail = [], self.trail
        while trail:
            cell, trail = trail
            cells.append(cell)
        return cells[::-1]

    def __repr__(self) -> str:
        return f"Found(word={self.word!r}, score={self.score}, common={self.common}, path={self.path})"


def trail_of(path: Iterable[Cell]) -> Trail:
    """The trail along some cells."""
    trail: Trail = None
    for cell in path:
        trail = cell, trail
    return trail


class Answer:
    """Words on a board: their `count`, their total `score`, and the words themselves."""

    def __init__(self, found: dict[str, Found]) -> None:
        self._found = found
        self.count, self.score = len(found), sum(each.score for each in found.values())

    @property
    def scores(self) -> dict[str, int]:
        """Each word's score, in no particular order. Copy it before changing it."""
        return {found.word: found.score for found in self.words}

    @cached_property
    def keys(self) -> list[str]:
        """Each of `words` as the board spells it, without the accents that do not count."""
        return list(self._found)

    @cached_property
    def words(self) -> list[Found]:
        """The words, in the order that suits the game."""
        return list(self._found.values())

    def __repr__(self) -> str:
        return f"<Answer: {self.count} words, score {self.score}>"


class EveryWord(Answer):
    """The answer of a game that is after every word. They are many, so they are sorted on demand."""

    def __init__(self, scores: dict[str, int], trails: dict[str, Trail], source: WordList) -> None:
        self.count = len(scores)
        self.score = sum(scores.values())
        self._scores, self._trails, self._source = scores, trails, source

    @property
    def scores(self) -> dict[str, int]:
        """As for any answer."""
        if not (spellings := self._source.spellings):
            return self._scores
        return {spellings.get(key, key): score for key, score in self._scores.items()}

    @cached_property
    def keys(self) -> list[str]:
        """Best score first; then common before rare, longer, more frequent, and alphabetical."""
        if self._source.has_common:
            keys = sorted(self._scores, key=self._source.ranks.__getitem__)
        else:
            keys = sorted(sorted(self._scores), key=len, reverse=True)
        keys.sort(key=self._scores.__getitem__, reverse=True)
        return keys

    @cached_property
    def words(self) -> list[Found]:
        """The words, in the order of `keys`."""
        keys, scores, trails, source = self.keys, self._scores, self._trails, self._source
        spellings, common = source.spellings, source.common if source.has_common else scores
        make = tuple.__new__  # twice as quick as calling Found
        return [make(Found, (spellings.get(k, k), scores[k], k in common, trails[k])) for k in keys]
