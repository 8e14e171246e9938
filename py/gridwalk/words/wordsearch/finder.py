"""Looking for a list's entries in a grid, whatever their spaces, marks and accents."""

from functools import cached_property

from gridwalk.words.board import Board
from gridwalk.words.letters import PLAIN, SPELLED_OUT, Alphabet, characters, fold, letters_of, spelled
from gridwalk.words.match import in_alphabet
from gridwalk.words.wordsearch.rays import Line, Rays
from gridwalk.words.wordsearch.spool import spool_of


class Finder:
    """A grid, read in the alphabet that it shares with the text of a list.

    A letter with an accent is one of its own only if both show it, or if `accents` is "keep".
    """

    def __init__(self, board: Board, listed: str = "", moves: int = 8, accents: str = "auto") -> None:
        typed = "".join(board.cells)
        shown = set() if typed.isascii() else characters(spelled(typed))  # only accents matter here
        self._alphabet = _shared_alphabet(shown, listed, accents)
        self._tilde = "ñ" if "ñ" in shown or accents == "keep" else "n"
        self._found: dict[str, list[Line]] = {}
        self.board = in_alphabet(board, self._alphabet)
        self._moves, self._spool = moves, spool_of(self.board, moves)
        self._lines_of = (self._spool or self.rays).find

    @cached_property
    def rays(self) -> Rays:
        """The search that takes any tiles, and finds near misses too."""
        return Rays(self.board, self._moves)

    def key(self, entry: str) -> str:
        """An entry's letters, as tiles would show them."""
        if entry.isascii() and entry.isalpha():
            return entry.lower()
        return fold(letters_of(entry), self._alphabet).replace("ñ", self._tilde)

    def find(self, entry: str) -> list[Line]:
        """The lines that spell an entry, or else spell it with AE, OE and UE for Ä, Ö and Ü."""
        if entry not in self._found:
            lines = self._lines_of(self.key(entry))
            if not lines and not entry.isascii():
                lines = self._lines_of(fold(letters_of(entry), SPELLED_OUT))
            self._found[entry] = lines
        return self._found[entry]

    def find_all(self, entries: dict[str, str]) -> dict[str, list[Line]]:
        """The same for entries by their keys, without those that are missing."""
        found = self._spool.find_all(list(entries)) if self._spool else map(self._lines_of, entries)
        pairs = zip(entries, found, strict=True)
        return {key: lines for key, plain in pairs if (lines := plain or self.find(entries[key]))}


def _shared_alphabet(shown: set[str], listed: str, accents: str) -> Alphabet:
    """The alphabet for a grid that shows some letters, and a list."""
    if accents != "auto":
        return Alphabet(every=True) if accents == "keep" else PLAIN
    marked = {
        letter for letter in shown if letter.isalpha() and fold(letter) != fold(letter, Alphabet(every=True))
    }
    own = marked and marked & characters(spelled(listed))
    return Alphabet("".join(sorted(own))) if own else PLAIN
