"""Finds the straight lines of a grid that spell an entry, whatever its spaces, punctuation and accents.

A grid of plain letters is searched by substring search (`LineText`). Any other grid, and near misses, go by
bit-parallel matching on bitboards, as in the shift-and (bitap) algorithm (`BitboardLines`).
"""

from codecs import utf_32_le_encode
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, lru_cache, reduce
from itertools import compress, count, product
from operator import and_, itemgetter

from gridwalk.words.model.alphabet import (
    PLAIN,
    SPELLED_OUT,
    Alphabet,
    distinct_characters,
    fold,
    letters_only,
    lower_case,
)
from gridwalk.words.model.board import Board, Cell, index_offsets
from gridwalk.words.model.tiles import board_in_alphabet
from gridwalk.words.search.bitboard import Bitboards

ANY_FACE = ""  # the face that every tile fits
MAX_LINES_PER_WORD = 50  # places that are kept for one word: a grid of one letter has tens of thousands
MAX_SEGMENTATIONS = 64  # ways to cut a word into tiles of several letters
SHIFT_CACHE_SIZE = 1024  # results of `_shift_back` that are cached
SEPARATOR = "\n"  # between two lines in a LineText
PREFIX_LETTERS = 4  # first letters of a word that are indexed: at a byte each, they make a 32-bit number
MIN_KEYS_TO_INDEX = 130  # for fewer keys, a scan for each beats building the index

StraightLine = tuple[Cell, ...]  # from a word's first tile to its last


class EntryFinder:
    """Finds a word search's words and phrases (its entries) on the straight lines of one grid.

    `moves` is the number of directions, 4 or 8. `listed`, the text of the puzzle's list, only decides about
    accents: an accented letter differs from its plain one if both grid and list show it. An `accents` of
    "keep" or "ignore" overrules that.
    """

    def __init__(self, board: Board, listed: str = "", moves: int = 8, accents: str = "auto") -> None:
        typed = "".join(board.cells)
        shown = set() if typed.isascii() else distinct_characters(lower_case(typed))  # only accents matter
        self._alphabet = _shared_alphabet(shown, listed, accents)
        self._n_tilde_key = "ñ" if "ñ" in shown or accents == "keep" else "n"
        self._found: dict[str, list[StraightLine]] = {}
        self.board = board_in_alphabet(board, self._alphabet)
        self._moves, self._line_text = moves, _line_text_of(self.board, moves)
        self._lines_of = (self._line_text or self.bitboard_lines).find

    @cached_property
    def bitboard_lines(self) -> "BitboardLines":
        """The grid's bitboard search, which takes any kind of tile and finds near misses too."""
        return BitboardLines(self.board, self._moves)

    def key(self, entry: str) -> str:
        """The letters that a word or phrase has in the grid: "icecream" for "Ice-cream".

        They are in lower case, and without the accents that do not count in this puzzle.
        """
        if entry.isascii() and entry.isalpha():
            return entry.lower()
        return fold(letters_only(entry), self._alphabet).replace("ñ", self._n_tilde_key)

    def find(self, entry: str) -> list[StraightLine]:
        """The straight lines, each a tuple of cells, that spell a word or phrase; [] if there is none.

        If it is not found as written, it is tried with AE, OE and UE for Ä, Ö and Ü. The result is cached.
        """
        if entry not in self._found:
            lines = self._lines_of(self.key(entry))
            if not lines and not entry.isascii():
                lines = self._lines_of(fold(letters_only(entry), SPELLED_OUT))
            self._found[entry] = lines
        return self._found[entry]

    def find_all(self, entries: dict[str, str]) -> dict[str, list[StraightLine]]:
        """The straight lines of many words or phrases at once, which is quicker than `find` for each.

        `entries` maps each one's `key` to its text as listed. The result maps the same keys to their lines,
        and leaves out those that are not in the grid.
        """
        found = self._line_text.find_all(list(entries)) if self._line_text else map(self._lines_of, entries)
        pairs = zip(entries, found, strict=True)
        return {key: lines for key, plain in pairs if (lines := plain or self.find(entries[key]))}


def _shared_alphabet(shown: set[str], listed: str, accents: str) -> Alphabet:
    """The alphabet that keeps the accented letters which are both `shown` in a grid and in the text `listed`.

    An `accents` of "keep" or "ignore" overrules that.
    """
    if accents != "auto":
        return Alphabet(all_distinct=True) if accents == "keep" else PLAIN
    keep_all = Alphabet(all_distinct=True)
    accented = {letter for letter in shown if letter.isalpha() and fold(letter) != fold(letter, keep_all)}
    shared = accented and accented & distinct_characters(lower_case(listed))
    return Alphabet("".join(sorted(shared))) if shared else PLAIN


class BitboardLines:
    """Finds a key on a board's straight lines from every tile at once, with bitboards.

    Shifting the tiles that show a letter back by n steps gives the tiles that have that letter n steps ahead
    of them. A key starts where those bitboards intersect, taken for each of its letters.
    """

    def __init__(self, board: Board, moves: int = 8) -> None:
        self.max_length = max(board.rows, board.cols)  # tiles on a line
        self._cells = list(product(range(board.rows), range(board.cols + 1)))  # by bit index
        self._offsets = index_offsets(board.cols + 1, moves)
        boards = Bitboards(board, moves)
        self._by_face = {face: tiles for faces in boards.by_face.values() for face, tiles in faces.items()}
        self._by_face[ANY_FACE], self._wild = boards.all_tiles, boards.wild
        self._long_faces = [face for face in self._by_face if len(face) > 1]
        self._cached_shifts = lru_cache(SHIFT_CACHE_SIZE)(self._shift_back)

    def find(self, key: str) -> list[StraightLine]:
        """The straight lines, each a tuple of cells, that spell the lower-case letters `key`.

        The topmost start comes first, and a line that reads the same both ways counts once. The search stops
        at about MAX_LINES_PER_WORD lines.
        """
        lines: list[StraightLine] = []
        for faces in self._segmentations(key) if self._long_faces else [key]:
            if 0 < len(faces) <= self.max_length:
                by_direction = zip(*map(self._cached_shifts, faces, count()), strict=True)
                lines += self._lines_from([reduce(and_, sets) for sets in by_direction], len(faces))
        return _distinct_lines(lines)

    def nearest(self, key: str, max_wrong: int) -> list[StraightLine]:
        """The straight lines that spell the letters `key` with the fewest wrong tiles, one tile to a letter.

        It is [] if every line has more than `max_wrong` wrong. At most MAX_LINES_PER_WORD are given.
        """
        if not 0 < len(key) <= self.max_length:
            return []
        # For each direction, and each n: the starts of lines with at most n wrong tiles so far.
        within = [[tiles] * (max_wrong + 1) for tiles in self._cached_shifts(ANY_FACE, 0)]
        for at, letter in enumerate(key):
            for starts, present, fit in zip(
                within, self._cached_shifts(ANY_FACE, at), self._cached_shifts(letter, at), strict=True
            ):
                for wrong in range(max_wrong, 0, -1):
                    starts[wrong] = starts[wrong] & fit | starts[wrong - 1] & present
                starts[0] &= fit
        fewest = next(filter(any, zip(*within, strict=True)), ())
        return self._lines_from(fewest, len(key))

    def _shift_back(self, face: str, distance: int) -> list[int]:
        """For each direction, the bitboard of cells that have a tile of `face` at `distance` steps ahead.

        `face` is one tile's letters. A wildcard matches any one letter, and every tile matches ANY_FACE.
        """
        tiles = self._by_face.get(face, 0) | (self._wild if len(face) == 1 else 0)
        return [
            tiles >> offset * distance if offset > 0 else tiles << -offset * distance
            for offset in self._offsets
        ]

    def _lines_from(self, starts: Sequence[int], length: int) -> list[StraightLine]:
        """Up to MAX_LINES_PER_WORD lines of `length` tiles, from each direction's bitboard of starts."""
        lines: list[StraightLine] = []
        for direction in compress(count(), starts):
            tiles, offset = starts[direction], self._offsets[direction]
            while tiles and len(lines) < MAX_LINES_PER_WORD:
                start = tiles.bit_length() - 1
                tiles ^= 1 << start
                bits = range(start, start + offset * length, offset)
                lines.append(tuple(map(self._cells.__getitem__, bits)))
        return lines

    def _segmentations(self, key: str) -> Iterator[Sequence[str]]:
        """Ways to cut a word into the letters of successive tiles.

        The first is `key` itself, a letter to a tile. Up to MAX_SEGMENTATIONS more use the board's tiles of
        several letters, as ("qu", "i", "t") does.
        """
        yield key
        if not any(face in key for face in self._long_faces):
            return
        pieces: list[list[tuple[str, ...]]] = [[] for _ in key] + [[()]]  # of the key from each position on
        for at in reversed(range(len(key))):
            faces = [*(face for face in self._long_faces if key.startswith(face, at)), key[at]]
            cuts = [(face, *rest) for face in faces for rest in pieces[at + len(face)]]
            pieces[at] = cuts[:MAX_SEGMENTATIONS]
        yield from (cut for cut in pieces[0] if len(cut) < len(key))


def _distinct_lines(lines: list[StraightLine]) -> list[StraightLine]:
    """The lines in sorted order, keeping only the first of any two that have the same cells."""
    return list({frozenset(line): line for line in sorted(lines, reverse=True)}.values())[::-1]


class LineText:
    """All the straight lines of a grid of plain letters as one text, in which a word is a substring.

    ab    ab·cd·  ac·bd  ad·b·c  a·bc·d      across, down, and the two diagonals; then all of that backwards
    cd
    """

    def __init__(self, letters: str, rows: int, cols: int, moves: int) -> None:
        """Build the text from a grid's `letters`, row after row, for `moves` directions (4 or 8)."""
        grid = "".join([letters[start : start + cols] + SEPARATOR for start in range(0, rows * cols, cols)])
        cut, self._cells = _line_slices(rows, cols, moves)
        self._forwards = SEPARATOR.join(cut(grid)) + SEPARATOR
        self._text = self._forwards + self._forwards[::-1]

    def find(self, key: str) -> list[StraightLine]:
        """The straight lines, each a tuple of cells, that spell the lower-case letters `key`.

        The topmost start comes first, and a line that reads the same both ways counts once. The search stops
        at MAX_LINES_PER_WORD lines.
        """
        text, cells, length = self._text, self._cells, len(key)
        lines: list[StraightLine] = []
        at = text.find(key) if key else -1
        while at >= 0:
            lines.append(cells[at : at + length])
            at = text.find(key, at + 1) if len(lines) < MAX_LINES_PER_WORD else -1
        return lines if len(lines) < 2 else _distinct_lines(lines)

    def find_all(self, keys: list[str]) -> list[list[StraightLine]]:
        """What `find` gives for each of `keys`, in their order. For many, it is sped up by an index."""
        if len(keys) < MIN_KEYS_TO_INDEX:
            return list(map(self.find, keys))
        text, cells = self._text, self._cells
        prefixes = [key[:PREFIX_LETTERS] for key in keys]
        starts_of = self._index_prefixes([prefix for prefix in prefixes if len(prefix) == PREFIX_LETTERS])
        found = []
        for key, starts in zip(keys, map(starts_of.get, prefixes), strict=True):
            if starts is None or len(starts) > MAX_LINES_PER_WORD:
                found.append(self.find(key))
            else:
                lines = [cells[at : at + len(key)] for at in starts if text.startswith(key, at)]
                found.append(lines if len(lines) < 2 else _distinct_lines(lines))
        return found

    def _index_prefixes(self, prefixes: list[str]) -> dict[str, list[int]]:
        """For each prefix of PREFIX_LETTERS letters, the offsets in the text at which it occurs.

        Only the forward half of the text is scanned, for each prefix and for its reverse.
        """
        starts: dict[str, list[int]] = {prefix: [] for prefix in prefixes}
        joined, forwards, last = "".join(starts), self._forwards, len(self._text) - PREFIX_LETTERS
        wanted = dict.fromkeys(_pack_prefixes(_low_bytes(joined + joined[::-1])), True)
        data = _low_bytes(forwards)
        for offset in range(PREFIX_LETTERS):
            for at in compress(
                range(offset, len(data), PREFIX_LETTERS), map(wanted.get, _pack_prefixes(data[offset:]))
            ):
                met = forwards[at : at + PREFIX_LETTERS]
                if met in starts:
                    starts[met].append(at)
                if (met := met[::-1]) in starts:
                    starts[met].append(last - at)
        return starts


def _line_text_of(board: Board, moves: int) -> LineText | None:
    """A board's lines as one text, or None if some tile is not one plain letter."""
    letters = "".join([tile.letter for tile in board.tiles])
    return LineText(letters, board.rows, board.cols, moves) if len(letters) == len(board.tiles) else None


def _low_bytes(text: str) -> bytes:
    """The lowest byte of each character's code point. Different letters may share one."""
    return utf_32_le_encode(text)[0][::4]


def _pack_prefixes(data: bytes) -> memoryview:
    """The bytes as 32-bit numbers, PREFIX_LETTERS bytes to each. Any left over are dropped."""
    return memoryview(data)[: len(data) - len(data) % PREFIX_LETTERS].cast("I")


@lru_cache(maxsize=2)
def _line_slices(rows: int, cols: int, moves: int) -> tuple[Callable[[str], tuple[str, ...]], StraightLine]:
    """What `LineText` needs for any grid of this size: a slicing function, and a table of cells.

    The function takes the grid's text, with a separator after each row, and gives the pieces that read along
    each forward direction of the `moves` (4 or 8). The table has the cell of each offset in the text that
    `LineText` joins from those pieces, forwards and then backwards.
    """
    pieces = [slice(start, None, step) for step in index_offsets(cols + 1, moves) for start in range(step)]
    grid: list[Cell] = list(product(range(rows), range(cols + 1)))
    cells: list[Cell] = []
    for cut in pieces:
        cells += grid[cut]
        cells.append(grid[-1])  # for the gap
    return itemgetter(*pieces), (*cells, *reversed(cells))
