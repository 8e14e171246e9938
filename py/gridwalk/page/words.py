"""The page's questions about a letter grid. A `puzzle` is the state in site/words/state.js."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from gridwalk.errors import PuzzleError
from gridwalk.page import Json
from gridwalk.page.play import Play, read
from gridwalk.words import edit
from gridwalk.words.builtin import unpack
from gridwalk.words.games import GAMES, LARGEST_TILED
from gridwalk.words.letters import letters_of
from gridwalk.words.listfile import entries_of
from gridwalk.words.read.rows import SMALLEST_SIDE
from gridwalk.words.reading import WordsReading, is_plainly_a_board
from gridwalk.words.usage import usage
from gridwalk.words.verdicts import check_words
from gridwalk.words.wordlist import WordList

LONGEST_LISTED = 20_000  # characters; a longer list is a dictionary for any board, and not one board's own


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

    def open_text(self, puzzle: Json, earlier: Json | None = None) -> Json:
        """The changes to a puzzle whose text has just arrived: the game that it shows.

        If it replaces the text of an `earlier` puzzle, that one's list stays only where it is of use.
        """
        if puzzle["gameBy"] == "user":
            return {}
        guessed = (earlier or puzzle)["gameBy"] == "text"  # and so no clue to what the user plays
        reading = read(puzzle, self.words, last_game=None if guessed else puzzle["game"])
        changes = _game_changes(puzzle, reading) or {
            "gameBy": "text" if guessed and reading.game != "boggle" else ""
        }
        if not (earlier and (listed := earlier["listed"])):
            return changes
        if not (reading.listed or reading.dictionary or reading.played):
            if not earlier["text"].strip():  # the list came first, and waited for this board
                return changes | self.open_list(puzzle | changes, listed, pasted=True)
            if earlier["listedAs"] == "dictionary" or _is_played_on(reading, listed):
                return changes
        return changes | {"listed": "", "listedAs": ""}

    def open_list(self, puzzle: Json, text: str, pasted: bool) -> Json:
        """The changes that put a list to use for a puzzle; none if it is to be the user's own list."""
        if len(text) > LONGEST_LISTED:
            return {}
        if GAMES[puzzle["game"]].aim == "listed":
            return {"listed": text, "listedAs": ""}
        use = "dictionary"
        with suppress(PuzzleError):  # a mistake in the board is reported with the answer
            alone = read(puzzle, self.words, game=puzzle["game"])
            if alone.board.complete and puzzle["game"] != "coggle" and _is_played_on(alone, text):
                use = "round"
                both = puzzle | {"text": f"{puzzle['text']}\n\n{text}"}
                reading = read(both, self.words, last_game=puzzle["game"])
                # Beside a board of the usual size, a file is a dictionary, as it is for the command.
                may_switch = puzzle["gameBy"] != "user" and (pasted or alone.board.cols > LARGEST_TILED)
                if may_switch and GAMES[reading.game].aim == "listed":
                    return _game_changes(puzzle, reading) | {"listed": text, "listedAs": ""}
        if not pasted:
            return {}
        WordList.from_text(text)  # refuses what is no list
        return {"listed": text, "listedAs": use}

    def is_board(self, text: str) -> bool:
        """Whether a text picked as a word list is plainly a board, or a square of unknown words."""
        rows = text.split() if len(text) <= LONGEST_LISTED else []
        is_square = len(rows) >= SMALLEST_SIDE and all(len(row) == len(rows) for row in rows)
        return (is_square and not all(row in self.words for row in rows)) or is_plainly_a_board(text)

    def solve(self, puzzle: Json, hurry: bool = False) -> Json:
        """The board so far and, once it is whole, its words. In a hurry, more may be "coming"."""
        with _uncollected():
            return self._play(puzzle).reply(hurry)

    def by_tile(self, puzzle: Json) -> Json:
        """For each tile, the places in the answer of the words that can start there, and that can use it."""
        play = self._play(puzzle)
        with _uncollected():
            return usage(play.answer, play.board, play.words, puzzle["moves"])._asdict()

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


def _game_changes(puzzle: Json, reading: WordsReading) -> Json:
    """The changes that put a puzzle in the game that its text shows."""
    return {} if reading.game == puzzle["game"] else {"game": reading.game, "gameBy": "text", "shortest": 0}


def _is_played_on(reading: WordsReading, listed: str) -> bool:
    """Whether a list was made for a board: half of its entries or more can be traced there."""
    try:
        entries = list(filter(None, map(letters_of, entries_of(listed))))
        game = GAMES[reading.game]
        round_ = check_words(" ".join(entries), reading.board, game, WordList(entries), shortest=1)
    except PuzzleError:
        return False
    return 2 * round_.counted >= len(set(entries)) > 0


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
