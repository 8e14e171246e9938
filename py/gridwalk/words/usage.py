"""Which words each tile takes part in, by any of their paths."""

from collections import defaultdict
from collections.abc import Iterator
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
    """Notes the cells of every trail that is assigned to it."""

    def __init__(self, places: dict[str, int]) -> None:
        self.places = places
        self.starts: dict[Cell, set[int]] = defaultdict(set)
        self.uses: dict[Cell, set[int]] = defaultdict(set)

    def __setitem__(self, key: str, trail: Trail) -> None:
        super().__setitem__(key, trail)
        if (place := self.places.get(key)) is None:
            return
        while trail:
            cell, trail = trail
            self.uses[cell].add(place)
        self.starts[cell].add(place)

    def tally(self) -> int:
        """How many keys have been met, and how many times a word has been tied to a tile."""
        return len(self) + sum(map(len, self.uses.values()))


def usage(answer: Answer, board: Board, words: WordList, moves: int) -> Usage:
    """The words that can start at each tile, and those that can use it.

    A board that repeats a few letters has too many paths to follow. There, each tile is tried in turn.
    """
    board, words = matched(board, words)
    trails = _AllTrails({key: place for place, key in enumerate(answer.keys)})
    if not walk(board, words.trie, moves, trails, trails.tally):
        tracer = Tracer(Field(board, moves), GAMES["coggle"])  # with no points, any path will do
        for place, key in enumerate(answer.keys):
            report("Counting words", place / answer.count)
            for trail in _missing_trails(tracer, key, trails):
                trails[key] = trail
    cells = [divmod(index, board.cols) for index in range(len(board.tiles))]
    return Usage(*([sorted(by_cell[cell]) for cell in cells] for by_cell in (trails.starts, trails.uses)))


def _missing_trails(tracer: Tracer, key: str, known: _AllTrails) -> Iterator[Trail]:
    """A key's path from each tile that can start it, and through each that it can use, if none is known."""
    field, place = tracer.field, known.places[key]
    reached = field.reached(field.layers(key))
    for by_cell, fitting in ((known.starts, reached[:1]), (known.uses, reached)):
        for number in numbers(reduce(or_, fitting)):
            if place not in by_cell[field.cell(number)]:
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
