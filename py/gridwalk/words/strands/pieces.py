"""The pieces from which a cover is made: each word on each set of tiles that spells it.

Strands never cross. Two diagonal steps cross just where they pass the same corner, so a path is free of
another if they share neither a tile nor a corner.
"""

from collections import defaultdict
from collections.abc import Collection
from itertools import pairwise
from math import inf
from typing import NamedTuple

from gridwalk.errors import PuzzleError
from gridwalk.words.answer import Trail
from gridwalk.words.board import Board, Cell
from gridwalk.words.search.field import Field, numbers
from gridwalk.words.search.walk import walk
from gridwalk.words.strands import costs
from gridwalk.words.wordlist import WordList

MOST_PATHS = 50_000  # a real board has a few thousand


class Path(NamedTuple):
    """One way through a piece's tiles."""

    cells: tuple[Cell, ...]
    corners: int  # a bit for each that it passes, numbered as the tile above and to the left


class Piece(NamedTuple):
    """A word on some tiles. A tile that is left unused is a piece with no key and no path."""

    key: str
    tiles: int  # a bit for each, as in a `Field`
    paths: list[Path]
    alone: float  # its cost as a whole word, infinite if it cannot be one
    part: float  # and within a phrase

    @property
    def cost(self) -> float:
        """Its cost before it is known which words make the spangram."""
        return min(self.alone, self.part + costs.BOUND)


class _Trails(dict[str, Trail]):
    """Keeps every trail that is assigned to it."""

    def __init__(self) -> None:
        self.every: list[tuple[str, Trail]] = []

    def __setitem__(self, key: str, trail: Trail) -> None:
        self.every.append((key, trail))

    def tally(self) -> int:
        """What earns the walk its fuel."""
        return len(self.every) if len(self.every) < MOST_PATHS else 0


def word_pieces(
    board: Board, words: WordList, moves: int, shortest: int, struck: Collection[str]
) -> list[Piece]:
    """The pieces of a list's words. One that is too short, or struck out, can only be part of a phrase."""
    pieces = []
    for key, trails in _trails(board, words, moves).items():
        whole, part = len(key) >= shortest and key not in struck, costs.part_cost(key, words)
        if whole or part < inf:
            places = _by_tiles(trails, board.cols + 1)
            alone = costs.theme_cost(key, words, ambiguous=len(places) > 1) if whole else inf
            pieces += [Piece(key, *place, alone, part) for place in places.items()]
    return pieces


def locked_pieces(board: Board, key: str, words: WordList, moves: int) -> list[Piece]:
    """The pieces of a word that the player has found, which no list need have."""
    alone = WordList([key], "keep" if words.keeps_accents else "ignore")
    trails = _trails(board, alone, moves).get(key, [])
    return [Piece(key, *placed, 0, inf) for placed in _by_tiles(trails, board.cols + 1).items()]


def unused_pieces(field: Field) -> list[Piece]:
    """A piece for each tile, that leaves it unused."""
    return [Piece("", 1 << at, [], costs.UNUSED_TILE, inf) for at in numbers(field.every)]


def corner(one: Cell, other: Cell, stride: int) -> int:
    """The bit of the corner that a step passes, or 0 if it is no diagonal."""
    if one[0] == other[0] or one[1] == other[1]:
        return 0
    return 1 << min(one[0], other[0]) * stride + min(one[1], other[1])


def _trails(board: Board, words: WordList, moves: int) -> dict[str, list[Trail]]:
    """Every trail of every key."""
    found = _Trails()
    if not walk(board, words.trie, moves, found, found.tally):
        raise PuzzleError("this board repeats a few letters too often to be a Strands: check its letters")
    by_key = defaultdict(list)
    for key, trail in found.every:
        by_key[key].append(trail)
    return by_key


def _by_tiles(trails: list[Trail], stride: int) -> dict[int, list[Path]]:
    """The paths that do not cross themselves, by their tiles."""
    paths = defaultdict(list)
    for trail in trails:
        cells, tiles, corners = [], 0, 0
        while trail:
            cell, trail = trail
            cells.append(cell)
            tiles |= 1 << cell[0] * stride + cell[1]
        for one, other in pairwise(cells):
            if corners & (passed := corner(one, other, stride)):
                break
            corners |= passed
        else:
            paths[tiles].append(Path(tuple(cells[::-1]), corners))
    return paths
