"""From a board to its answer."""

from collections.abc import Iterable
from typing import Any

from gridwalk.words.answer import Answer
from gridwalk.words.board import HOLE, Board
from gridwalk.words.builtin import builtin
from gridwalk.words.games import GAMES, Game
from gridwalk.words.match import matched
from gridwalk.words.reading import WordsReading, read_puzzle
from gridwalk.words.search.every import every_word
from gridwalk.words.wordlist import WordList

QUICK_TILES = 400  # with one wildcard or none, so many take about a quarter of a second in a browser
CORNER = 8  # rows and columns that give the first words of a larger board


def solve_words(
    text: str,
    game: str | None = None,
    words: WordList | Iterable[str] | None = None,
    *,
    shortest: int | None = None,
    moves: int = 8,
    common_only: bool = False,
    keep: Iterable[int] = (),
    skip: Iterable[int] = (),
) -> Answer:
    """The words on the board in a text, in the game that the text shows unless `game` is given.

    `words` replaces the English list, and any list in the text. `shortest` replaces the game's least number
    of letters, and `moves=4` turns diagonals off. `keep` and `skip` are the numbers of lines that are and
    are not part of the puzzle.
    """
    known = builtin("en") if words is None else words if isinstance(words, WordList) else None
    reading, listed = read_puzzle(text, game=game, words=known, keep=keep, skip=skip), None
    if words is not None and reading.dictionary:
        reading = reading._replace(dictionary=())
    if words is not None and not isinstance(words, WordList):
        known, listed = (None, words) if GAMES[reading.game].aim == "listed" else (WordList(words), None)
    return solve_reading(
        reading, known, listed=listed, shortest=shortest, moves=moves, common_only=common_only
    )


def solve_reading(
    reading: WordsReading,
    words: WordList | None = None,
    *,
    listed: str | Iterable[str] | None = None,
    shortest: int | None = None,
    moves: int = 8,
    common_only: bool = False,
    accents: str = "auto",
    count: int | None = None,
    locked: Iterable[str] = (),
    struck: Iterable[str] = (),
) -> Answer:
    """The answer to a puzzle that has been read. The search of each aim is imported only when needed.

    `listed` replaces a word search's list. `count`, `locked` and `struck` are for Strands.
    """
    game, board, words = GAMES[reading.game], reading.board, words_for(reading, words, accents)
    rules: dict[str, Any] = {"shortest": shortest, "moves": moves, "common_only": common_only}
    answer: Answer
    if game.aim == "listed":
        from gridwalk.words.wordsearch.solve import solve_word_search

        given = listed.strip() if isinstance(listed, str) else list(listed or ())
        answer = solve_word_search(board, given or reading.listed, words, accents=accents, **rules)
    elif game.aim == "cover":
        from gridwalk.words.strands.solve import solve_strands

        answer = solve_strands(board, words, count=count, locked=locked, struck=struck, **rules)
    else:
        answer = solve_board(board, game, words, **rules)
    if reading.played:
        from gridwalk.words.verdicts import check_words

        answer.round = check_words(" ".join(reading.played), board, game, words, **rules)
    answer.reading_notes = reading.notes
    answer.game, answer.sure = reading.game, answer.sure and reading.sure
    answer.others, answer.skipped = reading.others, reading.skipped
    return answer


def words_for(reading: WordsReading, words: WordList | None, accents: str = "auto") -> WordList:
    """The word list to solve a puzzle with: the one that came with it, or else `words`, or else English."""
    if reading.dictionary:
        return WordList(reading.dictionary, accents)
    return builtin("en") if words is None else words


def solve_board(
    board: Board,
    game: Game,
    words: WordList,
    *,
    shortest: int | None = None,
    moves: int = 8,
    common_only: bool = False,
) -> Answer:
    """The words that a game is after on a board. The searches of other aims are imported only when needed."""
    if game.aim == "listed":
        from gridwalk.words.wordsearch.solve import solve_word_search

        return solve_word_search(board, None, words, shortest=shortest, moves=moves, common_only=common_only)
    if game.aim == "cover":
        from gridwalk.words.strands.solve import solve_strands

        return solve_strands(board, words, shortest=shortest, moves=moves, common_only=common_only)
    shortest = game.fewest_letters(shortest, moves)
    board, words = matched(board, words)
    answer = every_word(board, game, words, shortest, moves)
    return answer.common_part() if common_only else answer


def first_words(
    board: Board,
    game: Game,
    words: WordList,
    *,
    shortest: int | None = None,
    moves: int = 8,
    common_only: bool = False,
) -> Answer | None:
    """Some words to show while `solve_board` is at work, or None if it will be quick.

    They are those of the board's top left corner, with one wildcard. Where tiles have points, a word may have
    a better path elsewhere.
    """
    wildcards = [index for index, tile in enumerate(board.tiles) if tile.wild]
    if game.aim != "all" or (len(board.tiles) <= QUICK_TILES and len(wildcards) <= 1):
        return None
    board, words = matched(board, words)
    rows, cols = min(board.rows, CORNER), min(board.cols, CORNER)
    indices = [row * board.cols + col for row in range(rows) for col in range(cols)]
    tiles = tuple(HOLE if index in wildcards[1:] else board.tiles[index] for index in indices)
    corner = Board(rows, cols, tiles, tuple(board.cells[index] for index in indices))
    answer = every_word(corner, game, words, game.fewest_letters(shortest, moves), moves)
    return answer.common_part() if common_only else answer
