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
from gridwalk.words.model.games import GAMES, Game
from gridwalk.words.read.grid import MAX_TEXT, MIN_SIDE, build_board, read_plain_square, split_tokens
from gridwalk.words.read.word_score import (
    KNOWN_WORD,
    MIN_TITLE_LETTERS,
    score_word,
    title_likeness,
)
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
        """The board that some rows make, and the game whose rules it was built by.

        Unless the game is known, the last game, Boggle and Strands are tried in turn for a whole board.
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
    """A board, with what in its text bears on the game."""

    board: Board
    game: Game | None  # the one whose rules its tiles were read by
    list_role: str = ""  # of any words that came with it: "search", "round" or "dictionary"
    titles: Sequence[str] = ()  # the lines that were skipped


class TextAccount(NamedTuple):
    """What every line of a text was taken for, and the doubts about that."""

    found: BoardInText
    rivals: Sequence[BoardInText] = ()  # the same board, from layouts that came close
    listed: str = ""  # these four as in `WordsReading`
    dictionary: tuple[str, ...] = ()
    played: tuple[str, ...] = ()
    skipped: tuple[SkippedLine, ...] = ()
    offers: Sequence[OtherReading] = ()  # each keeps or skips some lines
    notes: tuple[str, ...] = ()


def read_plain_board(text: str, context: ReadContext) -> BoardInText | None:
    """The board of a text that is only rows, all written alike; None if there is anything to judge."""
    if not isinstance(text, str):
        raise PuzzleError("a board must be given as text, such as 'abc/def/ghi'")
    if len(text) > MAX_TEXT:
        return None
    game = context.game or context.last_game or GAMES["boggle"]
    square = not game.size and read_plain_square(text, game.qu, context.shape if game.aim == "all" else None)
    if square and square.cols < MIN_TITLE_LETTERS:
        return BoardInText(square, game)
    rows = text.rstrip("\r\n ").splitlines()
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
    return BoardInText(*context.build_board([row.strip(" ") for row in rows], size))


def _may_be_title(top: str, rows: int, context: ReadContext) -> bool:
    """Whether `top`, the first of so many `rows`, is like enough to a word that it may be a title."""
    if not (top.isalpha() and title_likeness(KNOWN_WORD, rows, len(top))):
        return False
    return title_likeness(score_word(top, context.words), rows, len(top)) > 0


def _are_plain_unseparated_rows(rows: list[str]) -> bool:
    """Whether some lines are surely one board: runs of A to Z, of one length and case, in a usual shape."""
    letters = "".join(rows).replace("/", "") if len(rows) == 1 else "".join(rows)
    if not (letters.isascii() and letters.isalpha() and (letters.isupper() or letters.islower())):
        return False
    shape = len(rows), len(rows[0])
    usual = shape[0] <= shape[1] < MIN_SIDE * shape[0] or shape == GAMES["strands"].size
    return len(rows) == 1 or (usual and set(map(len, rows)) == {shape[1]})


def _are_plain_separated_rows(rows: list[str], size: Size | None) -> bool:
    """Whether some lines are surely one board of separated one-letter tiles, of the height in any `size`."""
    if not all(map(SEPARATED_ROW.fullmatch, rows)):
        return False
    return size[0] == len(rows) if size else len(split_tokens(rows[0])) < MIN_SIDE * len(rows)


MIN_FOUND_WORDS = 3  # on a board, for them to be a list and no accident
