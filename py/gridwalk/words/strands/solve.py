"""From a Strands board to its likeliest covers."""

from collections.abc import Iterable
from itertools import islice
from math import inf

from gridwalk.errors import PuzzleError
from gridwalk.words.answer import Found, trail_of
from gridwalk.words.board import Board
from gridwalk.words.builtin import builtin
from gridwalk.words.games import GAMES
from gridwalk.words.letters import fold, letters_of
from gridwalk.words.match import matched
from gridwalk.words.read import read_board
from gridwalk.words.search.field import Field
from gridwalk.words.strands.answer import Cover, Strands
from gridwalk.words.strands.judge import Judge, Reading
from gridwalk.words.strands.pieces import Piece, locked_pieces, unused_pieces, word_pieces
from gridwalk.words.strands.tilings import Tilings
from gridwalk.words.wordlist import WordList

GAME = GAMES["strands"]
MAX_TILES = 100
COVERS = 6  # the likeliest, and those offered after it
JUDGED = 1_000  # tilings


def solve_strands(
    puzzle: str | Board,
    words: WordList | None = None,
    *,
    count: int | None = None,
    locked: Iterable[str] = (),
    struck: Iterable[str] = (),
    shortest: int | None = None,
    moves: int = 8,
    common_only: bool = False,
) -> Strands:
    """The likeliest ways to use every tile of a board, or of the one in a text.

    `count` is the number of words, the spangram included. Every cover has the `locked` words, which need be
    in no list, and none of the `struck` ones.
    """
    board = puzzle if isinstance(puzzle, Board) else read_board(puzzle, GAME)
    shortest = GAME.fewest_letters(shortest, moves)
    board, words = matched(board, builtin("en") if words is None else words)
    _check(board, count)
    found, refused = _keys(locked, words), _keys(struck, words)
    if both := sorted(found.keys() & refused.keys()):
        raise PuzzleError(f"“{found[both[0]]}” is both locked and struck out: take one of the two back")
    locks = [locked_pieces(board, key, words, moves) for key in found]
    for word, options in zip(found.values(), locks, strict=True):
        if not options:
            raise PuzzleError(f"“{word}” cannot be walked on this board: check its spelling and the letters")
    pieces = word_pieces(board, words, moves, shortest, refused.keys() | found.keys())
    if common_only and words.has_common:
        pieces = [piece for piece in pieces if piece.key in words.common]
    field, judge = Field(board, moves), Judge(board, words, moves, count, refused)
    readings = _likeliest(Tilings(field, pieces, locks), judge)
    if not readings:
        whole = [piece for piece in pieces if piece.alone < inf]
        readings = _likeliest(Tilings(field, whole + unused_pieces(field), locks), judge)
    if not readings:
        raise PuzzleError("the locked words do not fit on the board together: unlock one of them")
    return Strands(board, [_cover(reading, board, words, found) for reading in readings], count)


def _check(board: Board, count: int | None) -> None:
    """Refuse a board or a number of words that is no Strands'."""
    if len(board.tiles) > MAX_TILES:
        raise PuzzleError(f"this board is too large for Strands: the most is {MAX_TILES} tiles")
    for index, tile in enumerate(board.tiles):
        if tile.label and not tile.letter:
            row, col = divmod(index, board.cols)
            raise PuzzleError(
                f"row {row + 1}, column {col + 1}: a tile of Strands is one letter, not {tile.label}"
            )
    if count is not None and not (isinstance(count, int) and 0 < count <= len(board.tiles)):
        raise PuzzleError(f"the number of words must be from 1 to {len(board.tiles)}, not {count!r}")


def _keys(given: Iterable[str], words: WordList) -> dict[str, str]:
    """The words that a player gave, by their keys. Commas part them, and a space lies within a phrase."""
    text = given if isinstance(given, str) else ",".join(given)
    typed = [" ".join(word.lower().split()) for word in text.split(",")]
    return {fold(letters_of(word), words.alphabet): word for word in typed if word}


def _likeliest(tilings: Iterable[list[Piece]], judge: Judge) -> list[Reading]:
    """The cheapest readings of the first tilings, each with different words."""
    best: dict[frozenset[str], Reading] = {}
    limit = inf
    for tiling in islice(tilings, JUDGED):
        for reading in judge.readings(tiling, limit):
            spangram = "".join(piece.key for piece in reading.spangram.pieces)
            keys = frozenset([spangram, *(piece.key for piece, _ in reading.others)]) - {""}
            if keys not in best or reading.cost < best[keys].cost:
                best[keys] = reading
        if len(best) >= COVERS:
            best = dict(sorted(best.items(), key=lambda item: item[1].cost)[:COVERS])
            limit = max(reading.cost for reading in best.values())
    return sorted(best.values(), key=lambda reading: reading.cost)


def _cover(reading: Reading, board: Board, words: WordList, locked: dict[str, str]) -> Cover:
    """A reading as the answer shows it."""
    strands = [([piece], path) for piece, path in sorted(reading.others, key=lambda other: other[1].cells)]
    if reading.spangram.pieces:
        strands.insert(0, (list(reading.spangram.pieces), reading.spangram.path))
    found: dict[str, Found] = {}
    for pieces, path in strands:
        keys = [piece.key for piece in pieces]
        key, word = "".join(keys), " ".join(words.spellings.get(key, key) for key in keys)
        common = key in locked or all(map(words.is_common, keys))
        found[key] = Found(locked.get(key, word), 1, common, trail_of(path.cells))
    used = {cell for _, path in strands for cell in path.cells}
    cells = [divmod(index, board.cols) for index, tile in enumerate(board.tiles) if tile.label]
    listed = list(found.values())
    spangram = listed[0] if reading.spangram.pieces else None
    return Cover(listed, list(found), spangram, [cell for cell in cells if cell not in used])
