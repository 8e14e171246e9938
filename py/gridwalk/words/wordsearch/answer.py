"""What a word search's answer holds."""

from functools import cached_property

from gridwalk.words.answer import Answer, Found
from gridwalk.words.board import Board, Cell
from gridwalk.words.moves import DIRECTIONS
from gridwalk.words.wordsearch.misses import Missing


class WordSearch(Answer):
    """An answer key. `words` are in the order of the list, if the puzzle is `listed`, and each scores 1.

    `repeats` has the further paths of each word that lies in several places. `missing` has the listed words
    that lie in none, and `notes` tell how the list was read.
    """

    def __init__(self, board: Board, found: dict[str, Found], repeats: dict[str, list[list[Cell]]]) -> None:
        super().__init__(found)
        self.board, self.repeats, self.listed = board, repeats, False
        self.missing: list[Missing] = []
        self.notes: list[str] = []

    def paths(self, found: Found) -> list[list[Cell]]:
        """Every place of one of the words."""
        return [found.path, *self.repeats.get(found.word, ())]

    @cached_property
    def used(self) -> set[Cell]:
        """The cells on any path of any word."""
        return {cell for found in self.words for path in self.paths(found) for cell in path}

    @cached_property
    def leftover(self) -> str:
        """The other cells' letters in lower case, row after row. They often spell a message."""
        cols, used = self.board.cols, self.used
        tiles = enumerate(self.board.tiles)
        return "".join([tile.label for index, tile in tiles if divmod(index, cols) not in used]).lower()


def direction_of(path: list[Cell]) -> str:
    """Which way a straight path reads, as in "down and left". One tile reads no way."""
    return DIRECTIONS[path[1][0] - path[0][0], path[1][1] - path[0][1]] if len(path) > 1 else ""
