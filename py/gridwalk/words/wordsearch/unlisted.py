"""A word search that has no list: the dictionary's words on its straight lines."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import combinations_with_replacement
from typing import Any

from gridwalk.progress import report
from gridwalk.words.board import Board, Cell, Tile
from gridwalk.words.moves import steps
from gridwalk.words.wordlist import WordList
from gridwalk.words.wordsearch.rays import MOST_LINES, Line

COMMON_LETTERS = 2.5  # a common word ranks with a rare one that is so many letters longer


class _Branches(dict[str, tuple[bool, dict[str, Any]]]):
    """`WordList.branch` for each prefix that has been asked for."""

    def __init__(self, words: WordList) -> None:
        super().__init__({"": words.branch("", words.root)})
        self._words = words

    def __missing__(self, prefix: str) -> tuple[bool, dict[str, Any]]:
        place = self[prefix[:-1]][1].get(prefix[-1])
        self[prefix] = branch = (False, {}) if place is None else self._words.branch(prefix, place)
        return branch

    def beyond(self, prefixes: list[str], tile: Tile) -> list[str]:
        """The prefixes of words that a tile makes of some others."""
        return [
            prefix + face
            for prefix in prefixes
            for face in (self[prefix][1] if tile.wild else tile.faces)
            if face[0] in self[prefix][1]
        ]


def dictionary_lines(
    board: Board, words: WordList, moves: int, wanted: Callable[[str], bool]
) -> dict[str, list[Line]]:
    """The lines of each wanted key, but for those within a longer one's: long and common keys first."""
    branches = _Branches(words)
    keys_on: dict[Line, list[str]] = defaultdict(list)
    for index in range(len(board.tiles)):
        if not index % board.cols:
            report("Searching", index / len(board.tiles))
        for step in steps(moves):
            for key, line in _along(board, branches, divmod(index, board.cols), step):
                if wanted(key) and key not in keys_on[line] and key not in keys_on.get(line[::-1], ()):
                    keys_on[line].append(key)
    found: dict[str, list[Line]] = defaultdict(list)
    for line in _outermost([line for line, keys in keys_on.items() if keys]):
        for key in keys_on[line]:
            found[key].append(line)

    def rank(key: str) -> tuple[float, int, str]:
        return -len(key) - COMMON_LETTERS * (key in words.common), -words.frequency.get(key, 0), key

    return {key: found[key][:MOST_LINES] for key in sorted(found, key=rank)}


def _along(board: Board, branches: _Branches, start: Cell, step: Cell) -> Iterator[tuple[str, Line]]:
    """The keys that start at a cell and go one way, each with its line."""
    (row, col), (down, across), prefixes = start, step, [""]
    line: Line = ()
    while prefixes and 0 <= row < board.rows and 0 <= col < board.cols:
        prefixes = branches.beyond(prefixes, board.tiles[row * board.cols + col])
        line += ((row, col),)
        for prefix in prefixes:
            if branches[prefix][0]:
                yield prefix, line
        row, col = row + down, col + across


def _outermost(lines: list[Line]) -> list[Line]:
    """The lines that lie within no longer one, in either direction."""
    inner: set[tuple[Cell, ...]] = set()  # each by its ends, the lesser first
    for line in sorted(lines, key=len, reverse=True):
        if (ends := _ends(line)) not in inner:
            inner.update(pair for pair in combinations_with_replacement(sorted(line), 2) if pair != ends)
    return [line for line in lines if _ends(line) not in inner]


def _ends(line: Line) -> tuple[Cell, Cell]:
    return min(line[0], line[-1]), max(line[0], line[-1])
