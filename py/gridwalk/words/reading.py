"""From a text to the letter puzzle in it: the game, the board, and what every other line is."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from gridwalk.text.skipped import SkippedLine, checked_lines
from gridwalk.words.board import Board
from gridwalk.words.games import game_named
from gridwalk.words.read import read_board
from gridwalk.words.wordlist import WordList


class OtherReading(NamedTuple):
    """Another way to read a text."""

    reading: str  # "If it is Strands"
    choices: dict[str, Any]  # the keyword arguments that give it, on top of those that were given


class WordsReading(NamedTuple):
    """A letter puzzle, as its text gives it."""

    game: str  # a key of GAMES
    board: Board
    listed: str = ""  # the text of a word search's list
    dictionary: tuple[str, ...] = ()  # entries that came with the board, to use in place of any word list
    played: tuple[str, ...] = ()  # a round's words that came with the board
    skipped: tuple[SkippedLine, ...] = ()
    sure: bool = True
    others: tuple[OtherReading, ...] = ()
    notes: tuple[str, ...] = ()  # sentences on how it was read


def read_puzzle(
    text: str,
    *,
    game: str | None = None,
    last_game: str | None = None,
    words: WordList | None = None,
    shape: str | None = None,
    typing: bool = False,
    keep: Iterable[int] = (),
    skip: Iterable[int] = (),
) -> WordsReading:
    """The likeliest reading of a text. `game` is a fact, and `last_game` only a clue."""
    checked_lines(keep, skip)
    name = game or last_game or "boggle"
    if game_named(name).aim == "listed":
        from gridwalk.words.wordsearch.sheet import read_sheet

        sheet = read_sheet(text, typing)
        return WordsReading(name, sheet.board, sheet.rest)
    return WordsReading(name, read_board(text, game_named(name), typing, shape))
