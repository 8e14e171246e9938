"""Finds every word on a board that has too many paths for dfs.py, by going through the word list instead.

1. A bit-parallel pass over the list's trie keeps, for each prefix, the bitboard of tiles that it can end on.
   It meets each prefix once, however many paths spell it, but it lets a path step on a letter twice. So it
   gives only candidates.
2. Each candidate's paths are traced back from its last letter through those bitboards, by backtracking.
3. A candidate with too many paths for that goes to branch_and_bound.py.
"""

from collections.abc import Callable, Iterator
from itertools import combinations
from typing import Any

from gridwalk.progress import report
from gridwalk.words.model.answer import LinkedPath, link_path
from gridwalk.words.model.board import Board, Cell, Tile, index_offsets
from gridwalk.words.model.games import Game
from gridwalk.words.search.bitboard import Bitboards, bit_indices
from gridwalk.words.search.branch_and_bound import BestPathFinder
from gridwalk.words.wordlists.wordlist import WordList

MAX_TRACEBACK_LETTERS = 48  # the longest word that is traced back, as that recurses for each letter
MAX_DEAD_ENDS = 300  # dead ends that the search for any one path of a word may meet
MAX_LISTED_PATHS = 5_000  # partial paths that the search for a word's best path may list

PrefixEnds = dict[int, int]  # for each length of a key's prefix, the stacked bitboard of tiles it can end on
PathTraceback = Callable[[str, PrefixEnds], tuple[int, LinkedPath] | None]  # a key's points and path, if any
PrefixPath = tuple[int, int, str]  # points, word multiplier, and the `code` of each tile


class TracebackLimitError(Exception):
    """A key has too many paths for a traceback."""


def find_words(
    board: Board, game: Game, words: WordList, shortest: int, moves: int
) -> tuple[dict[str, int], dict[str, LinkedPath]]:
    """Find every word of `shortest` letters or more on a board, by going through the word list.

    It gives two dicts by the words' keys: each one's best score, and a path that earns it. `moves` is the
    number of a tile's neighbours, 4 or 8. Raises PuzzleError if some word has too many paths to be sure of
    the best.
    """
    boards = Bitboards(board, moves)
    stacked, finder = StackedBitboards(boards), BestPathFinder(boards, game)
    tables = TracebackTables(board, stacked)
    trace_back = _best_path_traceback(tables, game) if game.values else _first_path_traceback(tables)
    scores: dict[str, int] = {}
    paths: dict[str, LinkedPath] = {}
    hard_keys = []
    for key, ends in _candidate_keys(stacked, words, shortest):
        try:
            if len(key) > MAX_TRACEBACK_LETTERS:
                hard_keys.append(key)
            elif best := trace_back(key, ends):
                scores[key], paths[key] = game.score(len(key), best[0]), best[1]
        except TracebackLimitError:
            hard_keys.append(key)
    for done, key in enumerate(hard_keys):
        report("Tracing words", done / len(hard_keys))
        if best := finder.best_path(key):
            scores[key], paths[key] = best
    return scores, paths


class StackedBitboards:
    """Copies of a board side by side in one integer: one for each subset of its wildcards that is unused.

    A path starts in the highest copy, and stepping on a wildcard shifts it down to the copy that lacks that
    wildcard. So a search by bitboards, which cannot tell where a path has been, uses no wildcard twice.
    """

    def __init__(self, boards: Bitboards) -> None:
        self.boards = boards
        self.margin = boards.stride + 1  # bits before a copy's first tile, so that no step leaves the copy
        self.copy_size = self.margin + boards.all_tiles.bit_length()
        wildcards = list(bit_indices(boards.wild))
        origins = [1 << unused * self.copy_size + self.margin for unused in range(1 << len(wildcards))]
        self._origins = sum(origins)
        self.start_tiles = boards.all_tiles * origins[-1]
        self.shifts = {bit: self.copy_size << rank for rank, bit in enumerate(wildcards)}  # by wildcard
        self.wildcard_moves = [  # for each wildcard: its tile in the copies that still have it, and its shift
            (sum(origin << bit for unused, origin in enumerate(origins) if unused >> rank & 1), shift)
            for rank, (bit, shift) in enumerate(self.shifts.items())
        ]
        self.after_wildcards = [  # for each n: the tiles of the copies in which n or more wildcards are used
            boards.all_tiles * sum(each for unused, each in enumerate(origins) if unused.bit_count() <= left)
            for left in range(len(wildcards), -2, -1)
        ]

    def in_every_copy(self, tiles: int) -> int:
        """A bitboard of the plain board, repeated in each copy."""
        return tiles * self._origins


def _candidate_keys(
    stacked: StackedBitboards, words: WordList, shortest: int
) -> Iterator[tuple[str, PrefixEnds]]:
    """Each key of `shortest` letters or more that the board may spell, if tiles could be stepped on twice.

    A key is a listed word's letters, as tiles match them. Every one that has a real path is among these. Each
    comes with a dict that gives, for the length of each of its prefixes, the stacked bitboard of tiles on
    which that prefix can end. That dict is updated in place, so it holds only until the next key is asked
    for.
    """
    boards, branch, wildcard_moves = stacked.boards, words.branch, stacked.wildcard_moves
    adjacent, multi_letter = boards.adjacent, stacked.in_every_copy(boards.multi_letter)
    by_letter = {letter: stacked.in_every_copy(boards.by_letter.get(letter, 0)) for letter in words.letters}
    supply = {letter: boards.count_letter(letter, boards.all_tiles) for letter in words.letters}
    not_last_on_tile = {letter for faces in boards.by_face.values() for face in faces for letter in face[:-1]}
    ends: PrefixEnds = {}
    # A prefix, its last letter, its cursor, its last tiles, and how many wildcards its letters call for.
    stack = [("", "", words.root, -1, 0)]
    while stack:
        prefix, last, cursor, tiles, wildcards = stack.pop()
        length = len(prefix)
        ends[length] = tiles
        is_key, cursors = branch(prefix, cursor)
        if is_key and length >= shortest:
            yield prefix, ends
        if not cursors:
            continue
        if length == 1:
            report("Searching", 1 - len(stack) / len(by_letter))
        ahead, wild = adjacent(tiles) if length else stacked.start_tiles, 0
        if last in not_last_on_tile:  # a tile of several letters may have more to give
            ahead |= tiles & multi_letter
        for wildcard, shift in wildcard_moves:
            wild |= (ahead & wildcard) >> shift
        for letter in cursors:
            onto = ahead & by_letter[letter] | wild if wild else ahead & by_letter[letter]
            if not onto:
                continue
            if length < supply[letter] or prefix.count(letter) < supply[letter]:
                stack.append((prefix + letter, letter, cursors[letter], onto, wildcards))
            elif onto := onto & stacked.after_wildcards[wildcards + 1]:
                stack.append((prefix + letter, letter, cursors[letter], onto, wildcards + 1))


class TracebackTile:
    """A tile, with what is needed to trace a word's path backwards through it.

    One object stands for the tile in every copy of a `StackedBitboards`. `is_unused` is False while the tile
    is on the path that is being traced.
    """

    __slots__ = ("cell", "code", "is_special", "is_unused", "tile", "window_offset")

    def __init__(self, tile: Tile, cell: Cell, code: str, window_offset: int) -> None:
        self.tile, self.cell, self.is_unused = tile, cell, True
        self.code = code  # one character that no other tile has
        self.window_offset = window_offset  # from its bit to the window of tiles that a path can come from
        self.is_special = not (tile.letter or tile.wild)  # several letters, either/or, prefix or suffix

    def faces_ending_at(self, key: str, length: int) -> Iterator[str]:
        """Those of the tile's faces (the letters that it can stand for) with which `key[:length]` ends.

        A prefix tile such as "RE-" fits only at the start of the key, and a suffix tile only at its end.
        """
        tile = self.tile
        for face in tile.faces if length == len(key) or not tile.last else ():
            if key.endswith(face, 0, length) and (length == len(face) or not tile.first):
                yield face


class TracebackTables:
    """Look-up tables for stepping back from a tile to its neighbours in a stacked bitboard.

    Shifting the bitboard down by the tile's bit plus its `window_offset`, and masking with `window`, leaves
    just those neighbours. `bits_in` lists the bits of each such value, and `tiles` has the tile of each bit.
    """

    def __init__(self, board: Board, stacked: StackedBitboards) -> None:
        boards, margin = stacked.boards, stacked.margin
        one_copy: list[Any] = [None] * stacked.copy_size
        for index, tile in enumerate(board.tiles):
            if tile.label:
                bit = index + index // board.cols
                offset = stacked.shifts.get(bit, 0) - margin
                one_copy[margin + bit] = TracebackTile(tile, boards.cell(bit), chr(margin + bit), offset)
        self.tiles: list[TracebackTile] = one_copy * (1 << len(stacked.shifts))
        around = {margin + offset for offset in index_offsets(boards.stride, boards.moves)}
        self.window = sum(1 << bit for bit in around)
        self.bits_in = {
            sum(1 << bit for bit in some): some
            for count in range(len(around) + 1)
            for some in combinations(around, count)
        }


def _first_path_traceback(tables: TracebackTables) -> PathTraceback:
    """Make a function that finds any one path of a word, for games in which all its paths score the same.

    The function takes a key and its prefixes' ends, as `_candidate_keys` gives them, and backtracks from the
    last letter. It gives 0 points and the path, or None if there is none. It raises TracebackLimitError after
    MAX_DEAD_ENDS dead ends.
    """
    tiles, window, bits_in = tables.tiles, tables.window, tables.bits_in
    dead_ends = 0

    def path_to(tile: TracebackTile, bit: int, before: int, key: str, ends: PrefixEnds) -> LinkedPath:
        """A path of unused tiles that spells `key[:before]` and then steps on `tile`, or None.

        `bit` is the tile's index in the stacked bitboard. A failure counts as a dead end.
        """
        nonlocal dead_ends
        if not before:
            return tile.cell, None
        tile.is_unused = False
        bit += tile.window_offset
        for offset in bits_in[ends[before] >> bit & window]:
            other = tiles[bit + offset]
            if other.is_unused:
                step_back = path_to_special if other.is_special else path_to
                if path := step_back(other, bit + offset, before - 1, key, ends):
                    tile.is_unused = True
                    return tile.cell, path
            if dead_ends > MAX_DEAD_ENDS:
                break
        tile.is_unused = True
        dead_ends += 1
        return None

    def path_to_special(tile: TracebackTile, bit: int, before: int, key: str, ends: PrefixEnds) -> LinkedPath:
        """A path of unused tiles that spells `key[: before + 1]` and ends on `tile`, or None.

        The tile is one such as "Qu" or "I/S", so each of its faces that fits is tried.
        """
        for face in tile.faces_ending_at(key, before + 1):
            if path := path_to(tile, bit, before + 1 - len(face), key, ends):
                return path
        return None

    def trace_back(key: str, ends: PrefixEnds) -> tuple[int, LinkedPath] | None:
        """0 points and a path of the key, or None if it has none. May raise TracebackLimitError."""
        nonlocal dead_ends
        last_tiles, dead_ends = ends[len(key)], 0
        while last_tiles:
            bit = last_tiles.bit_length() - 1
            tile = tiles[bit]
            if path := (path_to_special if tile.is_special else path_to)(tile, bit, len(key) - 1, key, ends):
                return 0, path
            if dead_ends > MAX_DEAD_ENDS:
                raise TracebackLimitError
            last_tiles ^= 1 << bit
        return None

    return trace_back


def _best_path_traceback(tables: TracebackTables, game: Game) -> PathTraceback:
    """Make a function that finds a word's best path by listing all, for games whose tiles have points.

    The function takes a key and its prefixes' ends, as `_candidate_keys` gives them. It gives the most tile
    points, times the word multipliers, and that path; or None if there is none. It reuses the paths of
    prefixes that the key shares with the one before, and raises TracebackLimitError after listing
    MAX_LISTED_PATHS.
    """
    tiles, window, bits_in = tables.tiles, tables.window, tables.bits_in
    face_scores = {
        (tile.code, face): game.tile_score(tile.tile, face)
        for tile in set(filter(None, tiles))
        for face in tile.tile.faces or [""]
    }
    tile_scores = {code: score for (code, _), score in face_scores.items()}
    # By length: the latest prefix of that length, and its paths by the bit of their last tile.
    memo: dict[int, tuple[str, dict[int, list[PrefixPath]]]] = {}
    listed = 0

    def paths_to(bit: int, length: int, key: str, ends: PrefixEnds) -> list[PrefixPath]:
        """Every path that spells `key[:length]` and ends on the tile at `bit`.

        They are also stored in `memo`. Raises TracebackLimitError once the key has had too many.
        """
        nonlocal listed
        tile, found = tiles[bit], []
        code, window_start = tile.code, bit + tile.window_offset
        uses = (
            [(len(face), face_scores[code, face]) for face in tile.faces_ending_at(key, length)]
            if tile.is_special
            else ((1, tile_scores[code]),)
        )
        for width, (tile_points, factor) in uses:
            if not (before := length - width):
                found.append((tile_points, factor, code))
                continue
            known = memo[before][1]
            for offset in bits_in[ends[before] >> window_start & window]:
                other = window_start + offset
                for points, multiplier, codes in (
                    known[other] if other in known else paths_to(other, before, key, ends)
                ):
                    if code not in codes:
                        found.append((points + tile_points, multiplier * factor, codes + code))
        if not tile.tile.last:  # else no longer key can go on from here
            memo[length][1][bit] = found
        if (listed := listed + len(found)) > MAX_LISTED_PATHS:
            raise TracebackLimitError
        return found

    def trace_back(key: str, ends: PrefixEnds) -> tuple[int, LinkedPath] | None:
        """The points and the best path of the key, or None if it has none. May raise TracebackLimitError."""
        nonlocal listed
        listed, most, best = 0, -1, ""
        for length in range(len(key), 0, -1):
            if length in memo and key.startswith(memo[length][0]):
                break
            memo[length] = key[:length], {}
        for bit in bit_indices(ends[len(key)]):
            for points, multiplier, codes in paths_to(bit, len(key), key, ends):
                if points * multiplier > most:
                    most, best = points * multiplier, codes
        return (most, link_path([tiles[ord(code)].cell for code in best])) if best else None

    return trace_back
