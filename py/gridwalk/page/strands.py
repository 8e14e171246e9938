"""A Strands puzzle that the page has open: its likeliest covers, of which one is on screen."""

from functools import cached_property, lru_cache

from gridwalk.page import Json
from gridwalk.page.words_json import OpenBoard
from gridwalk.words.model.alphabet import fold, letters_only
from gridwalk.words.solve import solve_strands
from gridwalk.words.strands.answer import Strands
from gridwalk.words.wordlists.wordlist import match_alphabets

MAX_CACHED_SEARCHES = 8  # so that the next cover, and Undo, take no new search

_solve_cached = lru_cache(MAX_CACHED_SEARCHES)(solve_strands)


class OpenStrands(OpenBoard):
    """A Strands puzzle. Of its likeliest covers, number "cover" is on screen, or else the last."""

    @cached_property
    def covers(self) -> Strands:
        """The likeliest ways to cover the board with words, best first."""
        request = self.request
        return _solve_cached(
            self.board,
            self.words,
            count=request.word_count,
            locked=request.locked,
            struck=request.struck,
            **request.search_options,
        )

    @cached_property
    def rank(self) -> int:
        """Which cover is on screen, from 0."""
        return min(int(self.puzzle["cover"]), len(self.covers.covers) - 1)

    @cached_property
    def answer(self) -> Strands:
        """The cover on screen, with the notes that it calls for."""
        return Strands(self.covers.board, self.covers.covers[self.rank :], self.request.word_count)

    def extra_fields(self) -> Json:
        """Which cover is on screen, and for each of its words the locked word that it matches, or ""."""
        alphabet = match_alphabets(self.board, self.words)[1].alphabet
        locks = {fold(letters_only(word), alphabet): word for word in self.request.locked}
        cover = {
            "rank": self.rank,
            "among": len(self.covers.covers),
            "hasSpangram": self.answer.spangram is not None,
            "locks": [locks.get(key, "") for key in self.answer.keys],
            "notes": self.answer.notes,
        }
        return {"cover": cover}
