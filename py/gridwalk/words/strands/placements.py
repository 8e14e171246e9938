"""Lists the placements for an exact cover of a Strands board: each word on each set of tiles that spells it.

The paths come from a depth-first search. Strands never cross, and two diagonal steps cross just where they
pass the same tile corner. So two paths are compatible if they share neither a tile nor a corner.
"""

from collections import defaultdict
from collections.abc import Collection
from itertools import pairwise
from math import inf
from typing import NamedTuple

from gridwalk.errors import PuzzleError
from gridwalk.words.model.answer import LinkedPath
from gridwalk.words.model.board import Board, Cell
from gridwalk.words.search.bitboard import Bitboards, bit_indices
from gridwalk.words.search.dfs import walk_board
from gridwalk.words.strands import costs
from gridwalk.words.wordlists.wordlist import WordList

MAX_PATHS = 50_000  # the most paths of words on a board; a real one has a few thousand


class StrandPath(NamedTuple):
    """One order in which a placement's tiles spell its word, with the corners that its diagonals pass."""

    cells: tuple[Cell, ...]
    corners: int  # a bit for each tile corner that it passes, numbered as the tile above and to the left


class Placement(NamedTuple):
    """A word on a set of tiles. A tile that is left unused is a placement with no key and no path."""

    key: str
    tiles: int  # a bit for each, as in `Bitboards`
    paths: list[StrandPath]
    whole_cost: float  # its cost as a whole word; infinite if it cannot be one
    part_cost: float  # its cost as one word of a spangram of several; infinite if it cannot be that

    @property
    def cost(self) -> float:
        """Its cost for the beam search, which does not yet know which words make the spangram."""
        return min(self.whole_cost, self.part_cost + costs.PHRASE_ONLY_COST)


class _PathCollector(dict[str, LinkedPath]):
    """Poses as the dict that `walk_board` assigns paths to, and lists every (word's key, path) in `paths`."""

    def __init__(self) -> None:
        self.paths: list[tuple[str, LinkedPath]] = []

    def __setitem__(self, key: str, path: LinkedPath) -> None:
        """Append a word's key and one of its paths to `paths`."""
        self.paths.append((key, path))

    def count_progress(self) -> int:
        """The number of paths so far; or 0 from MAX_PATHS on, which makes the search give up."""
        return len(self.paths) if len(self.paths) < MAX_PATHS else 0


def word_placements(
    board: Board, words: WordList, moves: int, shortest: int, struck: Collection[str]
) -> list[Placement]:
    """A placement, with its costs, for each word of a list on each set of a board's tiles that spells it.

    A word of under `shortest` letters, or whose key is in `struck`, cannot be a theme word. It is placed only
    if it could be part of a spangram of several words. `moves` is the number of a tile's neighbours, 4 or 8.
    Raises PuzzleError if the board has too many paths.
    """
    placements = []
    for key, paths in _all_paths(board, words, moves).items():
        is_whole, part_cost = len(key) >= shortest and key not in struck, costs.part_cost(key, words)
        if is_whole or part_cost < inf:
            places = _group_by_tiles(paths, board.cols + 1)
            whole_cost = costs.theme_cost(key, words, ambiguous=len(places) > 1) if is_whole else inf
            placements += [Placement(key, *place, whole_cost, part_cost) for place in places.items()]
    return placements


def locked_placements(board: Board, key: str, words: WordList, moves: int) -> list[Placement]:
    """Every placement, at no cost, of a word that the player has found. It need not be in the list.

    `key` is its letters, and `words` only says whether accents count. It is [] if the word has no path.
    """
    only_key = WordList([key], "keep" if words.keeps_accents else "ignore")
    paths = _all_paths(board, only_key, moves).get(key, [])
    return [Placement(key, *placed, 0, inf) for placed in _group_by_tiles(paths, board.cols + 1).items()]


def unused_placements(boards: Bitboards) -> list[Placement]:
    """A placement for each tile that stands for leaving it unused."""
    return [Placement("", 1 << at, [], costs.UNUSED_TILE_COST, inf) for at in bit_indices(boards.all_tiles)]


def corner_bit(one: Cell, other: Cell, stride: int) -> int:
    """The bit of the tile corner that a step between two cells passes, or 0 if the step is not diagonal.

    A corner has the bit of the tile above and to its left, in a bitboard with `stride` bits to a row.
    """
    if one[0] == other[0] or one[1] == other[1]:
        return 0
    return 1 << min(one[0], other[0]) * stride + min(one[1], other[1])


def _all_paths(board: Board, words: WordList, moves: int) -> dict[str, list[LinkedPath]]:
    """Every path of every word on a board, by key. Raises PuzzleError if there are too many."""
    found = _PathCollector()
    if not walk_board(board, words.trie, moves, found, found.count_progress):
        raise PuzzleError("this board repeats a few letters too often to be a Strands: check its letters")
    by_key = defaultdict(list)
    for key, path in found.paths:
        by_key[key].append(path)
    return by_key


def _group_by_tiles(paths: list[LinkedPath], stride: int) -> dict[int, list[StrandPath]]:
    """Some paths of one word, grouped by the bitboard of their tiles, which has `stride` bits to a row.

    A path that crosses itself diagonally is dropped.
    """
    by_tiles = defaultdict(list)
    for path in paths:
        cells, tiles, corners = [], 0, 0
        while path:
            cell, path = path
            cells.append(cell)
            tiles |= 1 << cell[0] * stride + cell[1]
        for one, other in pairwise(cells):
            if corners & (passed := corner_bit(one, other, stride)):
                break
            corners |= passed
        else:
            by_tiles[tiles].append(StrandPath(tuple(cells[::-1]), corners))
    return by_tiles
