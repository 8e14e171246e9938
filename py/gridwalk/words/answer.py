"""What a search finds."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import repeat
from operator import attrgetter
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from gridwalk.text.skipped import SkippedLine
from gridwalk.words.board import Cell
from gridwalk.words.wordlist import WordList

if TYPE_CHECKING:
    from gridwalk.words.reading import OtherReading
    from gridwalk.words.verdicts import Round

Trail: TypeAlias = "tuple[Cell, Trail] | None"  # a path's last cell, and the trail before it


class Found:
    """A word on the board, by its best path."""

    __slots__ = ("_trail", "common", "score", "word")  # quicker to make and to read than a named tuple

    def __init__(self, word: str, score: int, common: bool, trail: Trail) -> None:
        self.word = word
        self.score = score
        self.common = common
        self._trail = trail

    @property
    def path(self) -> list[Cell]:
        """The cells that spell the word, first to last."""
        cells, trail = [], self._trail
        while trail:
            cell, trail = trail
            cells.append(cell)
        return cells[::-1]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Found) and self._facts() == other._facts()

    def __hash__(self) -> int:
        return hash(self._facts())

    def _facts(self) -> tuple[object, ...]:
        return self.word, self.score, self.common, *self.path

    def __repr__(self) -> str:
        return f"Found(word={self.word!r}, score={self.score}, common={self.common}, path={self.path})"


def trail_of(path: Iterable[Cell]) -> Trail:
    """The trail along some cells."""
    trail: Trail = None
    for cell in path:
        trail = cell, trail
    return trail


class Columns(NamedTuple):
    """The parts of each `Found` of an answer, in the order of its `keys`. Each can be read once."""

    words: Iterable[str]
    scores: Iterable[int]
    common: Iterable[bool]
    trails: Iterable[Trail]


class Answer:
    """Words on a board: their `count`, their total `score`, and the words themselves.

    `game`, `sure`, `others`, `skipped` and `reading_notes` tell how its text was read, and `round` has
    the verdicts on any played words that came with the board.
    """

    kind = "words"
    game = ""
    sure = True
    others: Sequence["OtherReading"] = ()
    skipped: Sequence[SkippedLine] = ()
    reading_notes: Sequence[str] = ()
    round: "Round | None" = None

    def __init__(self, found: dict[str, Found]) -> None:
        self._found = found

    @cached_property
    def count(self) -> int:
        """How many words there are."""
        return len(self._scores)

    @cached_property
    def score(self) -> int:
        """The sum of their scores."""
        return sum(self._scores.values())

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

    def columns(self) -> Columns:
        """The same, for a reader that needs no object for each word."""
        words, scores, common, paths = (
            map(attrgetter(part), self.words) for part in ("word", "score", "common", "path")
        )
        return Columns(words, scores, common, map(trail_of, paths))

    @cached_property
    def _scores(self) -> dict[str, int]:
        """By key."""
        return {key: found.score for key, found in self._found.items()}

    def __repr__(self) -> str:
        return f"<Answer: {self.count} words, score {self.score}>"


class EveryWord(Answer):
    """The answer of a game that is after every word. They are many, so they are sorted on demand."""

    def __init__(self, scores: dict[str, int], trails: dict[str, Trail], source: WordList) -> None:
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
        scores, source = self._scores, self._source
        keys = source.ranked(scores) if source.has_common else _longest_first(scores)
        keys.sort(key=scores.__getitem__, reverse=True)
        return keys

    @cached_property
    def words(self) -> list[Found]:
        """The words, in the order of `keys`."""
        keys, scores, trails, source = self.keys, self._scores, self._trails, self._source
        spellings, common = source.spellings, source.common if source.has_common else scores
        return [Found(spellings.get(key, key), scores[key], key in common, trails[key]) for key in keys]

    def columns(self) -> Columns:
        """As for any answer."""
        keys, source = self.keys, self._source
        return Columns(
            map(source.spellings.get, keys, keys) if source.spellings else keys,
            map(self._scores.__getitem__, keys),
            map(source.common.__contains__, keys) if source.has_common else repeat(True, len(keys)),
            map(self._trails.__getitem__, keys),
        )

    def common_part(self) -> "EveryWord":
        """The answer without its rare words."""
        if not (source := self._source).has_common:
            return self
        return EveryWord(
            {key: score for key, score in self._scores.items() if key in source.common}, self._trails, source
        )


class ScoredByLength(EveryWord):
    """The same, where a longer word never scores less. `table` has each length's score, or 0 if too short."""

    def __init__(self, table: list[int], trails: dict[str, Trail], source: WordList) -> None:
        self._table, self._trails, self._source = table, trails, source

    @cached_property
    def keys(self) -> list[str]:
        """As for any such answer. If all words are common, their lengths order them."""
        if self._source.has_common:
            return super().keys
        keys = _longest_first(self._trails)
        while keys and not self._table[len(keys[-1])]:
            keys.pop()
        return keys

    @cached_property
    def _scores(self) -> dict[str, int]:
        table = self._table
        return {key: score for key in self._trails if (score := table[len(key)])}

    @cached_property
    def words(self) -> list[Found]:
        """As for any such answer. Where a word is just its key, no score is looked up by key."""
        table, trails, source = self._table, self._trails, self._source
        if source.has_common or source.spellings:
            return super().words
        return [Found(key, table[len(key)], True, trails[key]) for key in self.keys]


def _longest_first(keys: Iterable[str]) -> list[str]:
    """Those of one length are in alphabetical order."""
    ordered = sorted(keys)
    ordered.sort(key=len, reverse=True)
    return ordered
