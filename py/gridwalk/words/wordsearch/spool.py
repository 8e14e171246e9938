"""A grid of plain letters as one text that holds all its straight lines, so a word is found as a substring.

ab    ab·cd·  ac·bd  ad·b·c  a·bc·d      across, down, and the two diagonals; then all of that backwards
cd
"""

from codecs import utf_32_le_encode
from collections.abc import Callable
from functools import lru_cache
from itertools import compress, product
from operator import itemgetter

from gridwalk.words.board import Board, Cell
from gridwalk.words.moves import shifts
from gridwalk.words.wordsearch.rays import MOST_LINES, Line, distinct

GAP = "\n"  # between two lines
HEAD = 4  # letters, which are one machine word once each is cut to a byte
FEWEST_INDEXED = 130  # keys: for fewer, a scan for each beats one that notes where all their heads lie


class Spool:
    """The text of one grid."""

    def __init__(self, letters: str, rows: int, cols: int, moves: int) -> None:
        grid = GAP.join([letters[start : start + cols] for start in range(0, rows * cols, cols)]) + GAP
        cut, self._cells = _layout(rows, cols, moves)
        self._forth = GAP.join(cut(grid)) + GAP
        self._text = self._forth + self._forth[::-1]

    def find(self, key: str) -> list[Line]:
        """As `Rays.find`."""
        text, cells, length = self._text, self._cells, len(key)
        lines: list[Line] = []
        at = text.find(key) if key else -1
        while at >= 0:
            lines.append(cells[at : at + length])
            at = text.find(key, at + 1) if len(lines) < MOST_LINES else -1
        return lines if len(lines) < 2 else distinct(lines)

    def find_all(self, keys: list[str]) -> list[list[Line]]:
        """The same for each of some keys. Many are looked for only where their heads lie."""
        if len(keys) < FEWEST_INDEXED:
            return list(map(self.find, keys))
        text, cells = self._text, self._cells
        heads = [key[:HEAD] for key in keys]
        starts_of = self._starts([head for head in heads if len(head) == HEAD])
        found = []
        for key, starts in zip(keys, map(starts_of.get, heads), strict=True):
            if starts is None or len(starts) > MOST_LINES:
                found.append(self.find(key))
            else:
                lines = [cells[at : at + len(key)] for at in starts if text.startswith(key, at)]
                found.append(lines if len(lines) < 2 else distinct(lines))
        return found

    def _starts(self, heads: list[str]) -> dict[str, list[int]]:
        """Where each of some heads lies. The first half of the text tells that for both."""
        starts: dict[str, list[int]] = {head: [] for head in heads}
        joined, forth, last = "".join(starts), self._forth, len(self._text) - HEAD
        wanted = dict.fromkeys(_codes(_low_bytes(joined + joined[::-1])), True)
        data = _low_bytes(forth)
        for offset in range(HEAD):
            for at in compress(range(offset, len(data), HEAD), map(wanted.get, _codes(data[offset:]))):
                met = forth[at : at + HEAD]
                if met in starts:
                    starts[met].append(at)
                if (met := met[::-1]) in starts:
                    starts[met].append(last - at)
        return starts


def spool_of(board: Board, moves: int) -> Spool | None:
    """A board's spool, or None if some tile is not one plain letter."""
    letters = "".join([tile.letter for tile in board.tiles])
    return Spool(letters, board.rows, board.cols, moves) if len(letters) == len(board.tiles) else None


def _low_bytes(text: str) -> bytes:
    """A byte for each letter. Some letters share one."""
    return utf_32_le_encode(text)[0][::4]


def _codes(data: bytes) -> memoryview:
    """A number for each HEAD bytes in turn."""
    return memoryview(data)[: len(data) - len(data) % HEAD].cast("I")


@lru_cache(maxsize=2)
def _layout(rows: int, cols: int, moves: int) -> tuple[Callable[[str], tuple[str, ...]], Line]:
    """What cuts a grid's text into the first half of its spool, and the cell of each letter of the whole."""
    cuts = [slice(start, None, step) for step in shifts(cols + 1, moves) for start in range(step)]
    grid: list[Cell] = list(product(range(rows), range(cols + 1)))
    cells: list[Cell] = []
    for cut in cuts:
        cells += grid[cut]
        cells.append(grid[-1])  # for the gap
    return itemgetter(*cuts), (*cells, *reversed(cells))
