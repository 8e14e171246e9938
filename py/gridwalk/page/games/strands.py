"""Strands as the page plays it."""

from functools import cached_property, lru_cache

from gridwalk.page import Json
from gridwalk.page.play import Play
from gridwalk.words.letters import fold, letters_of
from gridwalk.words.match import matched
from gridwalk.words.strands.answer import Strands
from gridwalk.words.strands.solve import solve_strands

KEPT_SEARCHES = 8  # so that the next cover, and Undo, take no new search

_search = lru_cache(KEPT_SEARCHES)(solve_strands)


class StrandsPlay(Play):
    """Of the likeliest covers, the one on screen is the puzzle's `cover`, or else the last."""

    @cached_property
    def covers(self) -> Strands:
        """All the likeliest covers."""
        count, locked, struck = self.puzzle["count"] or None, self.puzzle["locked"], self.puzzle["struck"]
        return _search(
            self.board, self.words, count=count, locked=tuple(locked), struck=tuple(struck), **self.options
        )

    @cached_property
    def rank(self) -> int:
        """Which cover is on screen, from 0."""
        return min(int(self.puzzle["cover"]), len(self.covers.covers) - 1)

    @cached_property
    def answer(self) -> Strands:
        """The cover on screen, with the notes that it calls for."""
        return Strands(self.covers.board, self.covers.covers[self.rank :], self.puzzle["count"] or None)

    def particulars(self) -> Json:
        """Which cover this is, and for each of its words the lock that holds it, or ""."""
        alphabet = matched(self.board, self.words)[1].alphabet
        locks = {fold(letters_of(word), alphabet): word for word in self.puzzle["locked"]}
        cover = {
            "rank": self.rank,
            "among": len(self.covers.covers),
            "hasSpangram": self.answer.spangram is not None,
            "locks": [locks.get(key, "") for key in self.answer.keys],
            "notes": self.answer.notes,
        }
        return {"cover": cover}
