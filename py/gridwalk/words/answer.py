"""What a search finds."""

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


class Answer:
    """Every word on a board: their `count`, their total `score`, and the words themselves."""

    def __init__(self, scores: dict[str, int], trails: dict[str, Trail], source: WordList) -> None:
        self.count = len(scores)
        self.score = sum(scores.values())
        self._scores, self._trails, self._source = scores, trails, source

    @property
    def scores(self) -> dict[str, int]:
        """Each word's score, in no particular order. Copy it before changing it."""
        if not (spellings := self._source.spellings):
            return self._scores
        return {spellings.get(key, key): score for key, score in self._scores.items()}

    @cached_property
    def keys(self) -> list[str]:
        """Each of `words` as the board spells it, without the accents that do not count."""
        keys = sorted(sorted(self._scores), key=len, reverse=True)
        keys.sort(key=self._scores.__getitem__, reverse=True)
        return keys

    @cached_property
    def words(self) -> list[Found]:
        """The words: best score first, then longer, then alphabetical."""
        keys, scores, trails, source = self.keys, self._scores, self._trails, self._source
        spellings, common = source.spellings, source.common if source.has_common else scores
        make = tuple.__new__  # twice as quick as calling Found
        return [make(Found, (spellings.get(k, k), scores[k], k in common, trails[k])) for k in keys]

    def __repr__(self) -> str:
        return f"<Answer: {self.count} words, score {self.score}>"
