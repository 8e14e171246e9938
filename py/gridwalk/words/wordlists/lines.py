"""Iterates over the lines of a word list's text, and records which were skipped and why, for the user."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, groupby, islice
from operator import length_hint

from gridwalk.progress import report
from gridwalk.text.clean import FENCE
from gridwalk.text.skipped import MAX_NAMED_LINES, SkippedLine
from gridwalk.words.model.alphabet import is_word

CHUNK_SIZE = 500_000  # characters that are split into lines at a time, to spare memory
MAX_SKIPPED_TEXT = 200  # characters of a skipped line
COMMENT = r"\n[ \t]*+(?:#(?![\t,;|])|//|[;%]++ )[^\n]*+"
TAG = r"</?[A-Za-z?!][^<>\n]*+>"


class ListLines:
    """Iterates over the non-blank lines of a word list's text, and records those that are skipped.

    It knows which line it gave last, so a parser need not count them; but a parser must then take a line only
    when that line's words are asked for. `counts` has the number of lines that were skipped whole, by reason.
    Items that are no words are counted by the WordList instead.
    """

    def __init__(self, text: str, chunk_size: int = CHUNK_SIZE) -> None:
        self.text, self._chunk_size = text, chunk_size
        self.counts: Counter[str] = Counter()
        self._remembered: list[SkippedLine] = []
        self._lines: list[str] = []  # of the chunk that is being read
        self._unread: Iterator[str] = iter(())
        self._before = 0  # lines in earlier chunks
        self._found = 0  # in a text that is not read by lines, where the last skipped entry ends

    def __iter__(self) -> Iterator[str]:
        """The lines that are not blank. In XML or HTML, the pieces of text between the tags."""
        lines: Iterator[str] = chain.from_iterable(self._chunks())
        if re.match(r"\s*+<", self.text) and self.text.rstrip().endswith(">"):
            lines = chain.from_iterable(map(re.compile(TAG).split, lines))
        return filter(str.strip, lines)

    @property
    def first_skipped(self) -> list[SkippedLine]:
        """The first MAX_NAMED_LINES lines that were skipped, or from which an item was, in order."""
        return sorted(self._remembered)[:MAX_NAMED_LINES]

    def skip(self, reason: str) -> None:
        """Record that the line which was given last is left out, and why."""
        self._count_skipped(reason, *self._last_given())

    def drop_outside_fences(self) -> None:
        """If the text has Markdown code fences, blank the lines outside them, and record those as skipped."""
        if "```" not in self.text or not re.search(FENCE, self.text):
            return
        lines, inside, is_fence = self.text.split("\n"), False, re.compile(FENCE).match
        for at, line in enumerate(lines):
            if is_fence(line):
                lines[at], inside = "", not inside
            elif line.strip() and not inside:
                lines[at] = ""
                self._count_skipped("outside the code block", at + 1, line)
        self.text = "\n".join(lines)

    def drop_comments(self) -> None:
        """Blank the lines that are comments ("#", "//", "; " or "% "), and record them as skipped."""
        if not any(mark in self.text for mark in "#/;%"):
            return
        text, number, counted_to = "\n" + self.text, 0, 0

        def blanked(comment: re.Match[str]) -> str:
            """Record a comment as skipped, and give the empty line that replaces it."""
            nonlocal number, counted_to
            number += text.count("\n", counted_to, comment.end())
            counted_to = comment.end()
            self._count_skipped("as a comment", number, comment[0])
            return "\n"

        self.text = re.sub(COMMENT, blanked, text)[1:]

    def recording_non_words(self, entries: Iterable[str]) -> Iterator[str]:
        """Pass on the items that a parser reads from these lines, unchanged and lazily.

        The first MAX_NAMED_LINES that are no words are remembered with their line numbers, for
        `first_skipped`.
        """
        return chain.from_iterable(self._checked_runs(iter(entries)))

    def record_words_longer_than(self, max_letters: int) -> None:
        """Record as skipped the first few words of more than `max_letters`, with their line numbers."""
        for word in islice(re.finditer(rf"\b\w{{{max_letters + 1}}}", self.text), MAX_NAMED_LINES):
            self._remember(self.text.count("\n", 0, word.start()) + 1, word[0])

    def _checked_runs(self, entries: Iterator[str]) -> Iterator[Iterable[str]]:
        """Pass on a list's items in consecutive batches, and remember the first few that are no words.

        Chained together in order, the batches are all of `entries`. For speed, only items that fail
        `str.isalpha` are examined, and none once MAX_NAMED_LINES have been remembered.
        """
        remembered = 0
        letters: set[str] = set()  # of the words that `isalpha` refuses, for their marks

        def checked(run: Iterable[str]) -> Iterator[str]:
            """The entries of a run, remembering those that are no words, until enough are remembered."""
            nonlocal remembered
            for entry in run:
                if not letters.issuperset(word := entry.strip()):
                    if is_word(word):
                        letters.update(word)
                    else:
                        self._remember(self._line_number_of(word), word)
                        remembered += 1
                yield entry
                if remembered == MAX_NAMED_LINES:
                    return

        for is_plain, run in groupby(entries, str.isalpha):
            yield run if is_plain else checked(run)  # noqa: B031 (only one branch uses it)
            if remembered == MAX_NAMED_LINES:
                break
        yield entries

    def _count_skipped(self, reason: str, number: int, line: str) -> None:
        """Count a skipped line under its reason, and remember it if it is among that reason's first few."""
        self.counts[reason] += 1
        if self.counts[reason] <= MAX_NAMED_LINES:
            self._remember(number, line)

    def _remember(self, number: int, text: str) -> None:
        """Keep a skipped line's number and the start of its text, to show to the user."""
        self._remembered.append(SkippedLine(number, text.strip()[:MAX_SKIPPED_TEXT]))

    def _last_given(self) -> tuple[int, str]:
        """The number and the text of the line that was given last."""
        given = len(self._lines) - length_hint(self._unread)
        return self._before + given, self._lines[given - 1]

    def _line_number_of(self, entry: str) -> int:
        """The number, from 1, of the line that holds the item which a parser has just given.

        That is the line given last. If the text is not read by lines, as with source code, the item is
        searched for, from where the previous such search ended.
        """
        if self._lines:
            return self._last_given()[0]
        if (at := self.text.find(entry, self._found)) >= 0:
            self._found = at + len(entry)
        return self.text.count("\n", 0, self._found) + 1

    def _chunks(self) -> Iterator[Iterator[str]]:
        """Split the text into lines a chunk at a time, to spare memory, and yield an iterator over each.

        It reports progress, and keeps the position from which `_last_given` tells the current line.
        """
        text, start = self.text, 0
        self._before, self._lines = 0, []
        while start < len(text):
            report("Reading the word list", start / len(text))
            stop = text.find("\n", start + self._chunk_size)
            stop = len(text) if stop < 0 else stop
            self._before += len(self._lines)
            self._lines = text[start:stop].split("\n")
            self._unread = iter(self._lines)
            yield self._unread
            start = stop + 1
