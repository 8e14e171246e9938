"""Which words each tile takes part in, by any of their paths."""

from collections.abc import Iterable, Iterator
from functools import reduce
from operator import or_
from typing import NamedTuple

from gridwalk.progress import report
from gridwalk.words.answer import Answer, Trail
from gridwalk.words.board import Board, Cell
from gridwalk.words.games import GAMES
from gridwalk.words.match import matched
from gridwalk.words.search.field import Field, numbers
from gridwalk.words.search.trace import Hunt, Tracer, unproved
from gridwalk.words.search.walk import walk
from gridwalk.words.wordlist import WordList


class Usage(NamedTuple):
    """For each tile, row after row, words' places in `Answer.words`."""

    starts: list[list[int]]
    uses: list[list[int]]


class _AllTrails(dict[str, Trail]):
    """Notes the cells of every trail that is assigned to it, for some keys."""

    def __init__(self, keys: list[str]) -> None:
        self.starts: dict[str, set[Cell]] = {key: set() for key in keys}
        self.uses: dict[str, set[Cell]] = {key: set() for key in keys}
        self._ties = 0  # of a word to a tile

    def __setitem__(self, key: str, trail: Trail) -> None:
        if (used := self.uses.get(key)) is None:
            self.setdefault(key)
            return
        known = len(used)
        while trail:
            cell, trail = trail
            used.add(cell)
        self.starts[key].add(cell)
        self._ties += len(used) - known

    def tally(self) -> int:
        """How many times a word has been tied to a tile, and how many other keys have been met."""
        return self._ties + len(self)


def usage(answer: Answer, board: Board, words: WordList, moves: int) -> Usage:
    """The words that can start at each tile, and those that can use it.

    A board that repeats a few letters has too many paths to follow. There, each tile is tried in turn.
    """
    board, words = matched(board, words)
    trails = _AllTrails(answer.keys)
    if not walk(board, words.trie, moves, trails, trails.tally):
        tracer = Tracer(Field(board, moves), GAMES["coggle"])  # with no points, any path will do
        for place, key in enumerate(answer.keys):
            report("Counting words", place / answer.count)
            for trail in _missing_trails(tracer, key, trails):
                trails[key] = trail
    return Usage(_by_tile(trails.starts.values(), board), _by_tile(trails.uses.values(), board))


def _by_tile(by_word: Iterable[set[Cell]], board: Board) -> list[list[int]]:
    """For each tile, the places of the words whose cells hold it."""
    rows: list[list[list[int]]] = [[[] for _ in range(board.cols)] for _ in range(board.rows)]
    for place, cells in enumerate(by_word):
        for row, col in cells:
            rows[row][col].append(place)
    return [places for row in rows for places in row]


def _missing_trails(tracer: Tracer, key: str, known: _AllTrails) -> Iterator[Trail]:
    """A key's path from each tile that can start it, and through each that it can use, if none is known."""
    field = tracer.field
    reached = field.reached(field.layers(key))
    for cells, fitting in ((known.starts[key], reached[:1]), (known.uses[key], reached)):
        for number in numbers(reduce(or_, fitting)):
            if field.cell(number) not in cells:
                ats = [at for at, tiles in enumerate(fitting) if tiles >> number & 1]
                if trail := _trail_through(tracer, key, 1 << number, ats):
                    yield trail


def _trail_through(tracer: Tracer, key: str, tile: int, ats: list[int]) -> Trail:
    """A path that steps on a tile at one of some places in a key, or None if there is none."""
    unsettled = []
    for at in ats:
        hunt = Hunt(tracer, key, tracer.field.layers(key, at, tile))
        if not hunt.glance():
            unsettled.append(hunt)
        elif hunt.trail:
            return hunt.trail
    for hunt in unsettled:
        if not hunt.settle():
            raise unproved(key, "the tiles that it can use")
        if hunt.trail:
            return hunt.trail
    return None
