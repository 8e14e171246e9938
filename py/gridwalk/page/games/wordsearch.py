"""A word search as the page plays it."""

from functools import cached_property

from gridwalk.page import Json
from gridwalk.page.boards import tiles_of
from gridwalk.page.play import Play, judged
from gridwalk.words.answer import Answer
from gridwalk.words.board import Cell
from gridwalk.words.solve import solve_reading
from gridwalk.words.verdicts import Verdict
from gridwalk.words.wordsearch.answer import WordSearch, direction_of
from gridwalk.words.wordsearch.export import key_as_svg, key_as_text
from gridwalk.words.wordsearch.finder import Finder
from gridwalk.words.wordsearch.misses import Missing


class WordSearchPlay(Play):
    """Its list is the puzzle's `listed`, or else the one in its text, or else the dictionary."""

    @cached_property
    def answer(self) -> WordSearch:
        """The answer key."""
        listed, accents = self.puzzle["listed"], self.puzzle["accents"]
        key = solve_reading(self.reading, self.words, listed=listed or None, accents=accents, **self.options)
        assert isinstance(key, WordSearch)
        return key

    def particulars(self) -> Json:
        """Every place of each word, and what is missing or left over."""
        answer = self.answer
        key = {
            "listed": answer.listed,
            "lines": [list(map(self._line, answer.paths(found))) for found in answer.words],
            "missing": list(map(self._missing, answer.missing)),
            "leftover": answer.leftover.upper() if answer.listed else "",
            "notes": answer.notes,
        }
        return {"key": key}

    def headwords(self, answer: Answer) -> dict[int, str]:
        """A printed list has lost its accents and capitals, which the dictionary may know."""
        if not self.answer.listed:
            return super().headwords(answer)
        words = [found.word for found in answer.words]
        return {at: spelt for at, word in enumerate(words) if (spelt := self.words.headword(word)) != word}

    def check(self, text: str) -> Json:
        """With a list, the text is one entry, which may be a phrase."""
        if not self.answer.listed:
            return super().check(text)
        key = Finder(self.board, "".join(self.answer.keys), accents=self.puzzle["accents"]).key(text)
        found = key in self.answer.keys
        message = f"“{text}” is {'here' if found else 'not among the words found'}."
        return judged([Verdict(found, text, key, message)], message)

    def export(self, form: str, places: list[int] | None) -> str:
        """The forms "key" and "svg" are the whole answer key."""
        write = {"key": key_as_text, "svg": key_as_svg}.get(form)
        return write(self.answer) if write else super().export(form, places)

    def _line(self, path: list[Cell]) -> Json:
        return {"path": tiles_of(path, self.board), "direction": direction_of(path)}

    def _missing(self, missing: Missing) -> Json:
        path, wrong = (missing.near.path, missing.near.wrong) if missing.near else ([], [])
        return {
            "word": missing.word,
            "message": missing.message,
            "path": tiles_of(path, self.board),
            "wrong": tiles_of(wrong, self.board),
        }
