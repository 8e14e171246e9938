"""One letter grid as the page plays it. A `puzzle` is the state in site/words/state.js."""

from functools import cached_property, lru_cache
from operator import not_

from gridwalk.errors import PuzzleError
from gridwalk.page import Json
from gridwalk.page.boards import drawn, packed_paths, signature
from gridwalk.words import edit
from gridwalk.words.answer import Answer
from gridwalk.words.board import Board
from gridwalk.words.export import as_csv, as_text
from gridwalk.words.games import GAMES
from gridwalk.words.letters import is_word
from gridwalk.words.listfile import entries_of
from gridwalk.words.match import matched
from gridwalk.words.reading import OtherReading, WordsReading, read_puzzle
from gridwalk.words.solve import first_words, solve_board, words_for
from gridwalk.words.verdicts import Verdict, check_word, check_words
from gridwalk.words.wordlist import WordList

MOST_SKIPPED = 1_000  # lines in a reply

_list_in = lru_cache(1)(WordList.from_text)  # a pasted list is read once, not at each keystroke


def shape_of(puzzle: Json) -> str | None:
    """The shape that a run of letters is poured into, in a game that has shapes."""
    return puzzle["shape"] if puzzle["shape"] and GAMES[puzzle["game"]].aim == "all" else None


def read(puzzle: Json, words: WordList, **game: str | None) -> WordsReading:
    """A puzzle's text, as far as it is typed. `game` is what `read_puzzle` is told of the game."""
    told = {"shape": shape_of(puzzle), "keep": puzzle["keep"], "skip": puzzle["skip"], **game}
    return read_puzzle(puzzle["text"], words=words, typing=True, **told)


class Play:
    """A puzzle with its word list, in a game that is after every word. page/games has the other aims."""

    def __init__(self, puzzle: Json, words: WordList) -> None:
        self.puzzle, self._chosen_words, self.game = puzzle, words, GAMES[puzzle["game"]]
        self.options: Json = {
            "shortest": puzzle["shortest"] or None,
            "moves": puzzle["moves"],
            "common_only": puzzle["common"],
        }

    @cached_property
    def reading(self) -> WordsReading:
        """The text, read for the game on screen. Unless the user chose that, others may be offered."""
        puzzle, words, name = self.puzzle, self._chosen_words, self.puzzle["game"]
        if puzzle["gameBy"] == "user":
            return read(puzzle, words, game=name)
        try:
            shown = read(puzzle, words, last_game=None if puzzle["gameBy"] == "text" else name)
        except PuzzleError:
            return read(puzzle, words, game=name)
        if shown.game == name:
            # One who plays Ruzzle need not be told of each game with the same tiles.
            settled = shown.sure and not puzzle["gameBy"] and name != "boggle"
            alike = [{"game": each} for each, game in GAMES.items() if settled and game.aim == self.game.aim]
            return shown._replace(others=tuple(each for each in shown.others if each.choices not in alike))
        try:
            reading = read(puzzle, words, game=name)
        except PuzzleError as error:
            title = GAMES[shown.game].title
            raise PuzzleError(f"{error}. If the game is {title}, choose that") from None
        offer = OtherReading(f"If the game is {GAMES[shown.game].title}", {"game": shown.game})
        return reading._replace(others=(offer, *reading.others))

    @property
    def board(self) -> Board:
        """The board, as far as it is typed."""
        return self.reading.board

    @cached_property
    def words(self) -> WordList:
        """The dictionary that came with the board, or else the chosen list."""
        if listed := self._listed_as("dictionary"):
            return _list_in(listed, self.puzzle["accents"])
        return words_for(self.reading, self._chosen_words, self.puzzle["accents"])

    @cached_property
    def played(self) -> str:
        """The words of a round that came with the board."""
        listed = self._listed_as("round")
        return " ".join(filter(is_word, entries_of(listed)) if listed else self.reading.played)

    @cached_property
    def answer(self) -> Answer:
        """The words on screen."""
        return solve_board(self.board, self.game, self.words, **self.options)

    def reply(self, hurry: bool = False) -> Json:
        """The board and, once it is whole, its words. In a hurry, a slow board's are only the first."""
        board = self.board
        look = drawn(matched(board, self.words)[0], self.game)
        reply = {"board": look, "reading": self._how_read(), "signature": [], "score": 0, "found": None}
        if not board.complete:
            return reply
        first = first_words(board, self.game, self.words, **self.options) if hurry else None
        answer = first or self.answer
        words, scores, common, trails = answer.columns()
        found = {
            "words": list(words),
            "keys": answer.keys,
            "scores": list(scores),
            "rare": list(map(not_, common)),
            "paths": packed_paths(trails, board),
            "headwords": self.headwords(answer),
        }
        reply |= {"signature": signature(board), "score": answer.score, "found": found}
        if self.played and not first:
            round_ = check_words(self.played, board, self.game, self.words, **self.options)
            reply["round"] = judged(round_.verdicts, round_.message)
        return reply | ({"coming": True} if first else self.particulars())

    def particulars(self) -> Json:
        """What the game adds to a reply."""
        return {}

    def headwords(self, answer: Answer) -> dict[int, str]:
        """By their places, the words that a dictionary spells otherwise than the answer does."""
        known = matched(self.board, self.words)[1].headwords
        return {at: known[key] for at, key in enumerate(answer.keys) if key in known} if known else {}

    def check(self, text: str) -> Json:
        """The verdict on each word in a text, and one sentence for them all."""
        rules = self.board, self.game, self.words
        if not text.isalpha() and len((played := check_words(text, *rules, **self.options)).verdicts) > 1:
            return judged(played.verdicts, played.message)
        verdict = check_word(text, *rules, **self.options)
        return judged([verdict], verdict.message)

    def export(self, form: str, places: list[int] | None) -> str:
        """The words at some places in the answer, or else all of them, as "text" or "csv"."""
        return (as_csv if form == "csv" else as_text)(self.answer, places)

    def with_tile(self, index: int, face: str | None, bonus: str | None, value: str | None) -> str:
        """The text once one tile is changed. A part that is None stays as typed, and "" takes it away."""
        tile = self.board.tiles[index]
        marks = tile.bonus if bonus is None else bonus, tile.value if value is None else value
        text, lines = self.puzzle["text"], {"keep": self.puzzle["keep"], "skip": self.puzzle["skip"]}
        return edit.with_tile(
            text, self.game, shape_of(self.puzzle), index, face, *marks, words=self._chosen_words, **lines
        )

    def _listed_as(self, use: str) -> str:
        """The list that was given apart from the board, if it has this use."""
        return self.puzzle["listed"] if self.puzzle["listedAs"] == use and self.game.aim != "listed" else ""

    def _how_read(self) -> Json:
        """What the page says of the reading. A board that is still being typed raises no doubts."""
        reading, whole = self.reading, self.board.complete
        skipped = [
            {"line": each.line, "text": each.text, "mayBeRow": each.may_be_row and whole}
            for each in reading.skipped[:MOST_SKIPPED]
        ]
        # Each skipped line has a button of its own to keep it.
        buttons = [{"keep": sorted([*self.puzzle["keep"], each["line"]])} for each in skipped]
        others = [other._asdict() for other in reading.others if whole and other.choices not in buttons]
        is_list_replaced = bool(self.puzzle["listed"]) and self.game.aim == "listed"
        if is_list_replaced:  # so a doubt about the lines of the text's own list is none
            others = [other for other in others if not other["reading"].endswith("the list")]
        return {
            "sure": reading.sure or not whole or (is_list_replaced and not (others or reading.notes)),
            "guessed": self.puzzle["gameBy"] == "text" and self.puzzle["game"] != "boggle",
            "others": others,
            "skipped": skipped,
            "notes": reading.notes if whole else [],
            "list": self._list_facts(),
        }

    def _list_facts(self) -> Json | None:
        """The use and the size of the list that came with the board, if one did."""
        apart = self._listed_as("dictionary") or self._listed_as("round")
        if self._listed_as("dictionary") or (self.reading.dictionary and not apart):
            use, size, remarks = "dictionary", len(self.words), self.words.remarks
        elif self.played:
            use, size, remarks = "round", len(self.played.split()), _list_in(apart).remarks if apart else []
        else:
            return None
        return {"use": use, "size": size, "remarks": remarks, "apart": bool(apart)}


def judged(verdicts: list[Verdict], message: str) -> Json:
    """Verdicts as the page shows them."""
    shown = [{"key": each.key, "found": each.found, "message": each.message} for each in verdicts]
    return {"verdicts": shown, "message": message}
