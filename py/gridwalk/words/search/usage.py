"""For hints: which of an answer's words can start at each tile, and which can use it, by any of their paths.

A depth-first search follows every path. On a board with too many for that, branch and bound looks for a path
of each word through each tile in turn.
"""

from collections.abc import Iterable, Iterator
from functools import reduce
from operator import or_
from typing import NamedTuple

from gridwalk.progress import report
from gridwalk.words.model.answer import Answer, LinkedPath
from gridwalk.words.model.board import Board, Cell
from gridwalk.words.model.games import GAMES
from gridwalk.words.search.bitboard import Bitboards, bit_indices
from gridwalk.words.search.branch_and_bound import BestPathFinder, BranchAndBound, too_many_paths_error
from gridwalk.words.search.dfs import walk_board
from gridwalk.words.wordlists.wordlist import WordList, match_alphabets


class TileUsage(NamedTuple):
    """For each tile, row after row, the indices in `Answer.words` of the words that start at it or use it."""

    starts: list[list[int]]
    uses: list[list[int]]


class _CellCollector(dict[str, LinkedPath]):
    """Gathers, for each of some words, the cells where its paths start and all the cells that they use.

    It poses as the dict that `walk_board` assigns each path to. The cells are in `starts` and `uses`, by the
    word's key.
    """

    def __init__(self, keys: list[str]) -> None:
        self.starts: dict[str, set[Cell]] = {key: set() for key in keys}
        self.uses: dict[str, set[Cell]] = {key: set() for key in keys}
        self._pairs = 0  # of a word and a tile that it uses

    def __setitem__(self, key: str, path: LinkedPath) -> None:
        """Add a path's cells to `starts` and `uses`. A key that is not being gathered is only counted."""
        if (used := self.uses.get(key)) is None:
            self.setdefault(key)
            return
        known = len(used)
        while path:
            cell, path = path
            used.add(cell)
        self.starts[key].add(cell)
        self._pairs += len(used) - known

    def count_progress(self) -> int:
        """The number of word-and-tile pairs found so far, plus the number of other keys met."""
        return self._pairs + len(self)


def tile_usage(answer: Answer, board: Board, words: WordList, moves: int) -> TileUsage:
    """Which of an answer's words can start at each tile of its board, and which can use that tile.

    Every path of a word counts, not only its best. `words` and `moves` (4 or 8) must be those that the answer
    was found with. Raises PuzzleError if some word has too many paths to be sure.
    """
    board, words = match_alphabets(board, words)
    cells = _CellCollector(answer.keys)
    if not walk_board(board, words.trie, moves, cells, cells.count_progress):
        finder = BestPathFinder(Bitboards(board, moves), GAMES["coggle"])  # with no points, any path will do
        for done, key in enumerate(answer.keys):
            report("Counting words", done / answer.count)
            for path in _paths_through_new_tiles(finder, key, cells):
                cells[key] = path
    return TileUsage(_words_by_tile(cells.starts.values(), board), _words_by_tile(cells.uses.values(), board))


def _words_by_tile(cells_by_word: Iterable[set[Cell]], board: Board) -> list[list[int]]:
    """For each tile, row after row, the indices of the words whose cells include it."""
    rows: list[list[list[int]]] = [[[] for _ in range(board.cols)] for _ in range(board.rows)]
    for index, cells in enumerate(cells_by_word):
        for row, col in cells:
            rows[row][col].append(index)
    return [indices for row in rows for indices in row]


def _paths_through_new_tiles(finder: BestPathFinder, key: str, known: _CellCollector) -> Iterator[LinkedPath]:
    """Paths of the word `key` that show every further tile on which it can start, or which it can use.

    Tiles that `known` already has for the word are passed over. The caller should add each path to `known`
    before asking for the next, which spares a search for each of that path's tiles.
    """
    boards = finder.boards
    reachable = boards.reachable_in_layers(boards.layers(key))
    for cells, fitting in ((known.starts[key], reachable[:1]), (known.uses[key], reachable)):
        for bit in bit_indices(reduce(or_, fitting)):
            if boards.cell(bit) not in cells:
                positions = [at for at, tiles in enumerate(fitting) if tiles >> bit & 1]
                if path := _path_through(finder, key, 1 << bit, positions):
                    yield path


def _path_through(finder: BestPathFinder, key: str, tile: int, positions: list[int]) -> LinkedPath:
    """A path of the word `key` that steps on a given tile, or None if there is no such path.

    `tile` is a bitboard of that one tile, and it must spell the letter at one of the indices `positions` in
    the key. Raises PuzzleError if there are too many paths to tell.
    """
    unfinished = []
    for at in positions:
        search = BranchAndBound(finder, key, finder.boards.layers(key, at, tile))
        if not search.try_plain_search():
            unfinished.append(search)
        elif search.path:
            return search.path
    for search in unfinished:
        if not search.try_all_strategies():
            raise too_many_paths_error(key, "the tiles that it can use")
        if search.path:
            return search.path
    return None
