"""The page's "words" operations, on a letter puzzle. A `puzzle` is the state in site/words/state.js."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

from gridwalk import lazy
from gridwalk.page import Json
from gridwalk.page.words_json import OpenBoard, request_from_json
from gridwalk.requests.words import MAX_OWN_LIST_LENGTH, choose_list_use, is_list_for_board, read_board_text
from gridwalk.words.builtin import unpack
from gridwalk.words.model.games import GAMES
from gridwalk.words.read.grid import MIN_SIDE
from gridwalk.words.search.usage import tile_usage
from gridwalk.words.wordlists.wordlist import WordList


class WordsHandler:
    """Serves the "words" operations. It keeps the word list, and the last puzzle with its answer."""

    words: WordList

    def __init__(self) -> None:
        self._open_board: OpenBoard | None = None

    def unpack_list(self, data: bytes) -> None:
        """Use a built-in list, given as its file's bytes, for every later puzzle."""
        self._open_board, self.words = None, unpack(data)

    def read_list(self, text: str, accents: str = "auto") -> None:
        """Use the user's own list, given as text, for every later puzzle.

        `accents` says whether accented letters count as letters of their own. With "auto", the list decides.
        """
        self._open_board, self.words = None, WordList.from_text(text, accents)

    def describe_list(self) -> Json:
        """The JSON on the word list in use: its size, and remarks on how it was read.

        It also says whether the list tells common words from rare ones, has accents, and keeps them distinct.
        """
        words = self.words
        return {
            "size": len(words),
            "remarks": words.remarks,
            "hasCommon": words.has_common,
            "hasAccents": words.has_accents,
            "keepsAccents": words.keeps_accents,
        }

    def open_text(self, puzzle: Json, earlier: Json | None = None) -> Json:
        """The fields to change in the page's `puzzle` after a whole new text was pasted or opened.

        They switch to the game that the text shows. There are none if the user has chosen the game.

        `earlier` is the puzzle whose text was replaced, if any. A list that was given apart from that one is
        cleared, unless the new text has no list of its own and the old list is a dictionary, fits the new
        board, or was still waiting for a board.
        """
        if puzzle["gameBy"] == "user":
            return {}
        guessed = (earlier or puzzle)["gameBy"] == "text"  # and so no clue to what the user plays
        request = request_from_json(puzzle, self.words)
        reading = read_board_text(
            puzzle["text"], request._replace(game=None, last_game=None if guessed else puzzle["game"])
        )
        changes = _game_changes(puzzle, reading.game) or {
            "gameBy": "text" if guessed and reading.game != "boggle" else ""
        }
        if not (earlier and (listed := earlier["listed"])):
            return changes
        if not (reading.listed or reading.dictionary or reading.played):
            if not earlier["text"].strip():  # the list came first, and waited for this board
                return changes | self.open_list(puzzle | changes, listed, pasted=True)
            if earlier["listedAs"] == "dictionary" or is_list_for_board(listed, reading):
                return changes
        return changes | {"listed": "", "listedAs": ""}

    def open_list(self, puzzle: Json, text: str, pasted: bool) -> Json:
        """The fields to change in the page's `puzzle` so that it uses the list of words in `text`.

        The list becomes that of a word search, which may switch the game. Failing that, a list that was
        `pasted` becomes the words that a player found, or a dictionary for this board; PuzzleError is raised
        if it is no list. The result is empty for a very long list, and for a file that makes no word search.
        The page then takes it as the user's own word list, for every board.
        """
        if len(text) > MAX_OWN_LIST_LENGTH:
            return {}
        if GAMES[puzzle["game"]].aim == "listed":
            return {"listed": text, "listedAs": ""}
        use = choose_list_use(puzzle["text"], text, request_from_json(puzzle, self.words), is_file=not pasted)
        if use == "search" and puzzle["gameBy"] != "user":
            return _game_changes(puzzle, "word-search") | {"listed": text, "listedAs": ""}
        if not pasted:
            return {}
        WordList.from_text(text)  # refuses what is no list
        return {"listed": text, "listedAs": "dictionary" if use == "dictionary" else "round"}

    def is_board(self, text: str) -> bool:
        """Whether a text that the user picked as a word list is really a board.

        It is if it is clearly laid out as one, or is a square of letters whose rows are not all known words.
        """
        rows = text.split() if len(text) <= MAX_OWN_LIST_LENGTH else []
        is_square = len(rows) >= MIN_SIDE and all(len(row) == len(rows) for row in rows)
        return (
            is_square and not all(row in self.words for row in rows)
        ) or lazy.layout_account.is_clearly_a_board(text)

    def solve(self, puzzle: Json, hurry: bool = False) -> Json:
        """The reply that shows a letter puzzle: its board so far and, once that is complete, its words.

        With `hurry`, a board that would be slow gives only some first words, and the reply has "coming" set.
        """
        with _garbage_collection_paused():
            return self._open(puzzle).reply(hurry)

    def by_tile(self, puzzle: Json) -> Json:
        """For each tile, the indices in the answer of the words that can start there, and that can use it."""
        opened = self._open(puzzle)
        with _garbage_collection_paused():
            return tile_usage(opened.answer, opened.board, opened.words, puzzle["moves"])._asdict()

    def check(self, puzzle: Json, text: str) -> Json:
        """The "verdicts" on whether each word in a text counts in the puzzle, and a "message" on them all."""
        return self._open(puzzle).check(text)

    def export(self, puzzle: Json, form: str, places: list[int] | None = None) -> str:
        """The answer's words at the indices `places`, or else all of them, in a `form` such as "csv"."""
        return self._open(puzzle).export(form, places)

    def with_tile(
        self,
        puzzle: Json,
        index: int,
        face: str | None = None,
        bonus: str | None = None,
        value: str | None = None,
    ) -> str:
        """The puzzle's text, rewritten so that the tile at `index`, counted row by row, is changed.

        `face` is its letters, `bonus` a mark such as "2W", and `value` its points. A part that is None stays
        as it was typed, and "" takes it away.
        """
        return self._open(puzzle).with_tile(index, face, bonus, value)

    def roll(self, game: str, shape: str, seed: int) -> str:
        """The text of a random board for a game, rolled with its dice.

        `shape` names the board's shape, or is "" for the game's usual one. The same `seed` gives the same
        board.
        """
        return lazy.edit.roll(GAMES[game], shape or None, seed)

    def _open(self, puzzle: Json) -> OpenBoard:
        """The `OpenBoard` that reads and solves the page's `puzzle`, of the class that suits its game.

        The last one is kept and reused, as the page asks several questions about the same puzzle.
        """
        if not self._open_board or self._open_board.puzzle != puzzle:
            self._open_board = _board_class_for(GAMES[puzzle["game"]].aim)(puzzle, self.words)
        return self._open_board


def _game_changes(puzzle: Json, game: str) -> Json:
    """The fields to change in a puzzle to switch it to a `game` that was recognised from its text.

    They also reset the shortest word to the game's own. There are none if the puzzle has that game already.
    """
    return {} if game == puzzle["game"] else {"game": game, "gameBy": "text", "shortest": 0}


@contextmanager
def _garbage_collection_paused() -> Iterator[None]:
    """A context in which Python's cycle collector is off.

    A large board's search makes many linked paths, which it would sweep again and again without freeing any.
    """
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


def _board_class_for(aim: str) -> type[OpenBoard]:
    """The `OpenBoard` class for a game's `aim`: "listed" is a word search, "cover" Strands, and else any.

    The first two are subclasses, whose modules are imported only when they are needed.
    """
    if aim == "listed":
        return lazy.page_word_search.OpenWordSearch
    if aim == "cover":
        return lazy.page_strands.OpenStrands
    return OpenBoard
