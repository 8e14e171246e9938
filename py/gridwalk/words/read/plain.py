"""A text that is only a board, with every row written alike; and the types that all reading shares.

Such a text has nothing to judge, so a visitor who gives one does not download `layout`.
"""

import re
from collections.abc import Sequence
from math import prod
from typing import NamedTuple

from gridwalk.errors import PuzzleError
from gridwalk.text.captions import Size, parse_size
from gridwalk.text.skipped import SkippedLine
from gridwalk.words.model.answer import OtherReading
from gridwalk.words.model.board import MAX_SIDE, Board
from gridwalk.words.model.games import GAMES, MAX_TILED_SIDE, Game
from gridwalk.words.read.grid import MAX_TEXT, MIN_SIDE, build_board, read_plain_square, split_tokens
from gridwalk.words.read.word_score import (
    KNOWN_WORD,
    MIN_TITLE_LETTERS,
    score_word,
    title_likeness,
)
from gridwalk.words.read.words_as_rows import ends_set_apart
from gridwalk.words.wordlists.wordlist import WordList

STRANDS_LETTERS = prod(GAMES["strands"].size or ())


class BareListError(PuzzleError):
    """A text holds a list of words, and no board."""


class SeveralBoardsError(PuzzleError):
    """A text holds more than one board."""


class ReadContext(NamedTuple):
    """What is known about a text before it is read."""

    game: Game | None = None  # the one that the user chose
    last_game: Game | None = None  # the one that was played last, which is only a clue
    shape: str | None = None  # a key of SHAPES, for a single row to fill
    typing: bool = False  # whether a board may stop short
    words: WordList | None = None  # helps to tell words from rows

    def build_board(self, texts: list[str], size: tuple[int, int] | None = None) -> tuple[Board, Game]:
        """The board whose rows are `texts`, and the game whose rules it was built by.

        `size` is its stated rows and columns, if any. Unless the user chose a game, the last game, Boggle and
        Strands are tried in turn, and the first that gives a complete board is taken. Failing that, it is the
        first incomplete board, or else the first PuzzleError is raised.
        """
        first = self.game or self.last_game or GAMES["boggle"]
        games = [first]
        if not self.game:
            games += [GAMES["boggle"]] if first is not GAMES["boggle"] else []
            if len(texts) == 1 and len(texts[0]) >= STRANDS_LETTERS:  # only Strands cuts that many into rows
                games.append(GAMES["strands"])
        unfinished, errors = [], []
        for game in games:
            try:
                board = build_board(texts, size, game, self.typing, self.shape if game.aim == "all" else None)
            except PuzzleError as error:
                if not game.size or game is self.game:
                    errors.append(error)
                continue
            if board.complete:
                return board, game
            if not game.size or game is first:
                unfinished.append((board, game))
        if unfinished:
            return unfinished[0]
        raise errors[0]


SHORT_CELL = r"(?:Qu|[A-Za-z.?])(?::[23DT][LW])?"
SEPARATED_ROW = re.compile(rf"{SHORT_CELL}(?:[ ,\t] *+{SHORT_CELL})++ *+")


class BoardInText(NamedTuple):
    """A board that was read from a text, with what else in the text helps to tell its game."""

    board: Board
    game: Game | None  # the one whose rules its tiles were read by
    list_role: str = ""  # what any words with it are: "search", "round" (played) or "dictionary"
    titles: Sequence[str] = ()  # the lines that were skipped, which may name the game


class TextAccount(NamedTuple):
    """What a letter puzzle's text was taken to hold: a board, any words with it, and lines to skip.

    It also has the other readings that came close, and notes on them for the user.
    """

    found: BoardInText
    rivals: Sequence[BoardInText] = ()  # the same board, from layouts that came close
    listed: str = ""  # the text of a word search's list
    dictionary: tuple[str, ...] = ()  # words that came with the board, to solve it with
    played: tuple[str, ...] = ()  # words that someone played, which came with the board
    skipped: tuple[SkippedLine, ...] = ()
    # Other readings for the user, each of which keeps or skips some lines.
    offers: Sequence[OtherReading] = ()
    notes: tuple[str, ...] = ()


def read_plain_board(text: str, context: ReadContext) -> BoardInText | None:
    """A fast path for a text that is only a board's rows, all written alike, perhaps under their size.

    It is None for any other text, such as one that may have a title or a word list, which `layout` must then
    read. Raises PuzzleError if such rows make a faulty board.
    """
    if len(text) > MAX_TEXT:
        return None
    game = context.game or context.last_game or GAMES["boggle"]
    square = not game.size and read_plain_square(text, game.qu, context.shape if game.aim == "all" else None)
    rows = text.rstrip("\r\n ").splitlines()
    if any(ends_set_apart(rows, context.words)):
        return None
    if square and square.cols < MIN_TITLE_LETTERS:
        return BoardInText(square, game)
    if rows and _may_be_title(rows[0], len(rows), context):
        return None
    if square:
        return BoardInText(square, game)
    size = parse_size(rows[0]) if len(rows) > 1 and text[0].isdigit() and not rows[0].isdigit() else None
    rows = rows[1:] if size else rows
    if not 0 < len(rows) <= MAX_SIDE or not (
        _are_plain_unseparated_rows(rows) or _are_plain_separated_rows(rows, size)
    ):
        return None
    board, game = context.build_board([row.strip(" ") for row in rows], size)
    return BoardInText(board, game) if size or not count_stacked_squares(board) else None


def count_stacked_squares(board: Board) -> int:
    """How many square boards of a tile game's size a board could be, one under another; 0 if not several."""
    count, spare_rows = divmod(board.rows, board.cols) if MIN_SIDE <= board.cols <= MAX_TILED_SIDE else (0, 0)
    return count if count > 1 and not spare_rows and board.complete else 0


def _may_be_title(top: str, line_count: int, context: ReadContext) -> bool:
    """Whether `top`, the first of a text's `line_count` lines, is so like a word that it may be a title."""
    if not (top.isalpha() and title_likeness(KNOWN_WORD, line_count, len(top))):
        return False
    return title_likeness(score_word(top, context.words), line_count, len(top)) > 0


def _are_plain_unseparated_rows(rows: list[str]) -> bool:
    """Whether some lines are surely one board, typed as letters from A to Z in one case with no spaces.

    A single line may have slashes too. Several must be equally long, and make a square, a Strands board, or a
    rectangle that is wider than it is tall but under MIN_SIDE times as wide.
    """
    letters = "".join(rows).replace("/", "") if len(rows) == 1 else "".join(rows)
    if not (letters.isascii() and letters.isalpha() and (letters.isupper() or letters.islower())):
        return False
    shape = len(rows), len(rows[0])
    usual = shape[0] <= shape[1] < MIN_SIDE * shape[0] or shape == GAMES["strands"].size
    return len(rows) == 1 or (usual and set(map(len, rows)) == {shape[1]})


def _are_plain_separated_rows(rows: list[str], size: Size | None) -> bool:
    """Whether some lines are surely one board, typed with spaces, commas or tabs between its tiles.

    Each tile must be one letter, Qu, "." or "?", perhaps with a bonus. If the text states a `size`, that must
    have as many rows. Otherwise the board must be under MIN_SIDE times as wide as it is tall.
    """
    if not all(map(SEPARATED_ROW.fullmatch, rows)):
        return False
    return size[0] == len(rows) if size else len(split_tokens(rows[0])) < MIN_SIDE * len(rows)


MIN_FOUND_WORDS = 3  # so many words of a text that lie on its board are a list, and no accident
