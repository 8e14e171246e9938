"""The page's questions about a letter grid. A `puzzle` is the state in site/words/state.js."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

from gridwalk.page import Json
from gridwalk.page.play import Play
from gridwalk.words import edit
from gridwalk.words.builtin import unpack
from gridwalk.words.games import GAMES
from gridwalk.words.usage import usage
from gridwalk.words.wordlist import WordList


class Solver:
    """Holds the word list, and the puzzle on screen for the questions that follow it."""

    words: WordList

    def __init__(self) -> None:
        self._shown: Play | None = None

    def unpack_list(self, data: bytes) -> None:
        """Take up a built-in list."""
        self._shown, self.words = None, unpack(data)

    def read_list(self, text: str, accents: str = "auto") -> None:
        """Take up the user's own list."""
        self._shown, self.words = None, WordList.from_text(text, accents)

    def describe_list(self) -> Json:
        """The list's size, how it was read, and what was left out of it."""
        words = self.words
        return {
            "size": len(words),
            "remarks": words.remarks,
            "hasCommon": words.has_common,
            "hasAccents": words.has_accents,
            "keepsAccents": words.keeps_accents,
        }

    def is_word_search(self, text: str) -> bool:
        """Whether a text is plainly a word search with its list."""
        from gridwalk.page.games.wordsearch import is_word_search

        return is_word_search(text, self.words)

    def solve(self, puzzle: Json, hurry: bool = False) -> Json:
        """The board so far and, once it is whole, its words. In a hurry, more may be "coming"."""
        with _uncollected():
            return self._play(puzzle).reply(hurry)

    def by_tile(self, puzzle: Json) -> Json:
        """For each tile, the places in the answer of the words that can start there, and that can use it."""
        play = self._play(puzzle)
        with _uncollected():
            return usage(play.answer, play.board, self.words, puzzle["moves"])._asdict()

    def check(self, puzzle: Json, text: str) -> Json:
        """Whether each word in a text counts, and why."""
        return self._play(puzzle).check(text)

    def export(self, puzzle: Json, form: str, places: list[int] | None = None) -> str:
        """The words at some places in the answer, or else all of them, in one of the game's forms."""
        return self._play(puzzle).export(form, places)

    def with_tile(
        self,
        puzzle: Json,
        index: int,
        face: str | None = None,
        bonus: str | None = None,
        value: str | None = None,
    ) -> str:
        """The board's text once one tile is changed. A part left out stays as typed, and "" takes it away."""
        return self._play(puzzle).with_tile(index, face, bonus, value)

    def roll(self, game: str, shape: str, seed: int) -> str:
        """The text of a board dealt from the dice."""
        return edit.roll(GAMES[game], shape or None, seed)

    def _play(self, puzzle: Json) -> Play:
        if not self._shown or self._shown.puzzle != puzzle:
            self._shown = _kind_of_play(GAMES[puzzle["game"]].aim)(puzzle, self.words)
        return self._shown


@contextmanager
def _uncollected() -> Iterator[None]:
    """Pause the cycle collector. It would sweep a large board's trails again and again, and free none."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


def _kind_of_play(aim: str) -> type[Play]:
    """The class for games with an aim. A visitor waits only for the code of the game that they play."""
    if aim == "listed":
        from gridwalk.page.games.wordsearch import WordSearchPlay

        return WordSearchPlay
    if aim == "cover":
        from gridwalk.page.games.strands import StrandsPlay

        return StrandsPlay
    return Play
