"""A word search that the page has open: its answer key as JSON, checks of single entries, and exports."""

from functools import cached_property

from gridwalk.page import Json
from gridwalk.page.words_json import OpenBoard, tile_indices, verdicts_as_json
from gridwalk.requests.words import solve_read_board
from gridwalk.words.model.answer import Answer, Verdict
from gridwalk.words.model.board import Cell
from gridwalk.words.wordsearch.answer import Missing, WordSearch, direction_of
from gridwalk.words.wordsearch.export import key_as_svg, key_as_text
from gridwalk.words.wordsearch.finder import EntryFinder


class OpenWordSearch(OpenBoard):
    """A word search. Its list is the puzzle's "listed", the one in its text, or else the dictionary."""

    @cached_property
    def answer(self) -> WordSearch:
        """The answer key."""
        key = solve_read_board(self.reading, self.request._replace(words=self.words))
        assert isinstance(key, WordSearch)
        return key

    def extra_fields(self) -> Json:
        """Every place of each word, and what is missing or left over."""
        answer = self.answer
        key = {
            "listed": answer.listed,
            "lines": [list(map(self._placement_as_json, answer.paths(found))) for found in answer.words],
            "missing": list(map(self._missing_as_json, answer.missing)),
            "leftover": answer.leftover.upper() if answer.listed else "",
            "notes": answer.notes,
        }
        return {"key": key}

    def headwords(self, answer: Answer) -> dict[int, str]:
        """By index, the dictionary's spelling of listed words printed without accents or capitals."""
        if not self.answer.listed:
            return super().headwords(answer)
        words = [found.word for found in answer.words]
        return {at: spelt for at, word in enumerate(words) if (spelt := self.words.headword(word)) != word}

    def check(self, text: str) -> Json:
        """Whether a text is among the words found. With a list it is one entry, which may be a phrase."""
        if not self.answer.listed:
            return super().check(text)
        key = EntryFinder(self.board, "".join(self.answer.keys), accents=self.request.accents).key(text)
        found = key in self.answer.keys
        message = f"“{text}” is {'here' if found else 'not among the words found'}."
        return verdicts_as_json([Verdict(found, text, key, message)], message)

    def export(self, form: str, places: list[int] | None) -> str:
        """The whole answer key in the `form` "key" (text) or "svg"; any other form is as in every game."""
        write = {"key": key_as_text, "svg": key_as_svg}.get(form)
        return write(self.answer) if write else super().export(form, places)

    def _placement_as_json(self, path: list[Cell]) -> Json:
        """The tiles and the direction of one place where a word lies."""
        return {"path": tile_indices(path, self.board), "direction": direction_of(path)}

    def _missing_as_json(self, missing: Missing) -> Json:
        """A listed word that is not in the grid, with its nearest miss and the wrong tiles in that."""
        path, wrong = (missing.near.path, missing.near.wrong) if missing.near else ([], [])
        return {
            "word": missing.word,
            "message": missing.message,
            "path": tile_indices(path, self.board),
            "wrong": tile_indices(wrong, self.board),
        }
