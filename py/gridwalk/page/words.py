"""The page's questions about a letter grid. A `puzzle` is the state in site/words/state.js."""

from gridwalk.page import Json
from gridwalk.page.boards import drawn, signature, tiles_of
from gridwalk.page.dropped import is_list
from gridwalk.words import edit
from gridwalk.words.answer import Answer
from gridwalk.words.board import Board
from gridwalk.words.builtin import unpack
from gridwalk.words.export import as_csv, as_text
from gridwalk.words.games import GAMES
from gridwalk.words.match import matched
from gridwalk.words.read import read_board
from gridwalk.words.solve import solve_board
from gridwalk.words.usage import usage
from gridwalk.words.verdicts import check_word
from gridwalk.words.wordlist import WordList


class Solver:
    """Holds the word list, and the answer on screen for the questions that follow it."""

    words: WordList

    def __init__(self) -> None:
        self._shown: tuple[Json, Answer] | None = None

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
            "skipped": words.skipped,
            "notes": words.notes,
            "hasCommon": words.has_common,
            "hasAccents": words.has_accents,
            "keepsAccents": words.keeps_accents,
        }

    def is_list(self, text: str, game: str) -> bool:
        """Whether a file that was dropped on the page is a word list, and not a board."""
        return is_list(text, GAMES[game], self.words)

    def solve(self, puzzle: Json) -> Json:
        """The board as far as it is typed and, once it is whole, its words."""
        self._shown, board = None, _board(puzzle)
        look = drawn(matched(board, self.words)[0], GAMES[puzzle["game"]])
        if not board.complete:
            return {"board": look, "signature": [], "score": 0, "found": None}
        answer = self._answer(puzzle, board)
        found = _columns(answer, board)
        return {"board": look, "signature": signature(board), "score": answer.score, "found": found}

    def by_tile(self, puzzle: Json) -> Json:
        """For each tile, the places in the answer of the words that can start there, and that can use it."""
        board = _board(puzzle)
        return usage(self._answer(puzzle, board), board, self.words, puzzle["moves"])._asdict()

    def check(self, puzzle: Json, word: str) -> Json:
        """Whether one word counts, and why."""
        verdict = check_word(word, _board(puzzle), GAMES[puzzle["game"]], self.words, **_options(puzzle))
        return {"key": verdict.key, "found": verdict.found, "message": verdict.message}

    def export(self, puzzle: Json, form: str, places: list[int] | None = None) -> str:
        """The words at some places in the answer, or else all of them, as "text" or "csv"."""
        return (as_csv if form == "csv" else as_text)(self._answer(puzzle, _board(puzzle)), places)

    def with_tile(
        self,
        puzzle: Json,
        index: int,
        face: str | None = None,
        bonus: str | None = None,
        value: str | None = None,
    ) -> str:
        """The board's text once one tile is changed. A part left out stays as typed, and "" takes it away."""
        tile = _board(puzzle).tiles[index]
        marks = tile.bonus if bonus is None else bonus, tile.value if value is None else value
        game, shape = GAMES[puzzle["game"]], puzzle["shape"] or None
        return edit.with_tile(puzzle["text"], game, shape, index, face, *marks)

    def roll(self, game: str, shape: str, seed: int) -> str:
        """The text of a board dealt from the dice."""
        return edit.roll(GAMES[game], shape or None, seed)

    def _answer(self, puzzle: Json, board: Board) -> Answer:
        if not self._shown or self._shown[0] != puzzle:
            self._shown = puzzle, solve_board(board, GAMES[puzzle["game"]], self.words, **_options(puzzle))
        return self._shown[1]


def _board(puzzle: Json) -> Board:
    return read_board(puzzle["text"], GAMES[puzzle["game"]], typing=True, shape=puzzle["shape"] or None)


def _options(puzzle: Json) -> Json:
    return {"shortest": puzzle["shortest"] or None, "moves": puzzle["moves"], "common_only": puzzle["common"]}


def _columns(answer: Answer, board: Board) -> Json:
    """The words as parallel lists."""
    return {
        "words": [found.word for found in answer.words],
        "keys": answer.keys,
        "scores": [found.score for found in answer.words],
        "rare": [not found.common for found in answer.words],
        "paths": [tiles_of(found, board) for found in answer.words],
    }
