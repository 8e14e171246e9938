"""The lines of a word list's text, and the record of those that were skipped."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, groupby, islice
from operator import length_hint

from gridwalk.progress import report
from gridwalk.text.clean import FENCE
from gridwalk.text.skipped import MOST_NAMED, SkippedLine
from gridwalk.words.letters import is_word

PART = 500_000  # characters that are split into lines at a time, to spare memory
LONGEST_KEPT = 200  # characters of a skipped line
COMMENT = r"\n[ \t]*+(?:#(?![\t,;|])|//|[;%]++ )[^\n]*+"
TAG = r"</?[A-Za-z?!][^<>\n]*+>"


class Lines:
    """A tidy text's lines that are not blank. It knows which it gave last, so readers need not count.

    A reader therefore takes a line only when its entries are asked for. `counts` has the lines that were
    skipped whole, by reason; entries that are no words are counted by the WordList.
    """

    def __init__(self, text: str, part: int = PART) -> None:
        self.text, self._part = text, part
        self.counts: Counter[str] = Counter()
        self._named: list[SkippedLine] = []
        self._lines: list[str] = []  # of the part that is being read
        self._unread: Iterator[str] = iter(())
        self._before = 0  # lines in earlier parts
        self._found = 0  # in a text that is not read by lines, where the last skipped entry ends

    def __iter__(self) -> Iterator[str]:
        lines: Iterator[str] = chain.from_iterable(self._parts())
        if re.match(r"\s*+<", self.text) and self.text.rstrip().endswith(">"):
            lines = chain.from_iterable(map(re.compile(TAG).split, lines))
        return filter(str.strip, lines)

    @property
    def first_skipped(self) -> list[SkippedLine]:
        """The first few lines that were skipped, or that have an entry which was."""
        return sorted(self._named)[:MOST_NAMED]

    def skip(self, reason: str) -> None:
        """Record that the line which was given last is left out."""
        self._record(reason, *self._latest())

    def drop_outside_fences(self) -> None:
        """If the text has Markdown code fences, skip whatever stands outside them."""
        if "```" not in self.text or not re.search(FENCE, self.text):
            return
        lines, inside, is_fence = self.text.split("\n"), False, re.compile(FENCE).match
        for at, line in enumerate(lines):
            if is_fence(line):
                lines[at], inside = "", not inside
            elif line.strip() and not inside:
                lines[at] = ""
                self._record("outside the code block", at + 1, line)
        self.text = "\n".join(lines)

    def drop_comments(self) -> None:
        """Skip the lines that start with a comment's mark."""
        if not any(mark in self.text for mark in "#/;%"):
            return
        text, number, counted_to = "\n" + self.text, 0, 0

        def blanked(comment: re.Match[str]) -> str:
            nonlocal number, counted_to
            number += text.count("\n", counted_to, comment.end())
            counted_to = comment.end()
            self._record("as a comment", number, comment[0])
            return "\n"

        self.text = re.sub(COMMENT, blanked, text)[1:]

    def watched(self, entries: Iterable[str]) -> Iterator[str]:
        """The entries of these lines, as given. The first few that are no words are recorded in passing."""
        return chain.from_iterable(self._runs(iter(entries)))

    def name_longer_than(self, most: int) -> None:
        """Record the first few words of more than `most` letters."""
        for word in islice(re.finditer(rf"\b\w{{{most + 1}}}", self.text), MOST_NAMED):
            self._name(self.text.count("\n", 0, word.start()) + 1, word[0])

    def _runs(self, entries: Iterator[str]) -> Iterator[Iterable[str]]:
        """The entries in runs, so that those of plain letters pass at no cost in Python."""
        named = 0
        letters: set[str] = set()  # of the words that `isalpha` refuses, for their marks

        def checked(run: Iterable[str]) -> Iterator[str]:
            nonlocal named
            for entry in run:
                if not letters.issuperset(word := entry.strip()):
                    if is_word(word):
                        letters.update(word)
                    else:
                        self._name(self._number_of(word), word)
                        named += 1
                yield entry
                if named == MOST_NAMED:
                    return

        for is_plain, run in groupby(entries, str.isalpha):
            yield run if is_plain else checked(run)  # noqa: B031 (only one branch uses it)
            if named == MOST_NAMED:
                break
        yield entries

    def _record(self, reason: str, number: int, line: str) -> None:
        self.counts[reason] += 1
        if self.counts[reason] <= MOST_NAMED:
            self._name(number, line)

    def _name(self, number: int, text: str) -> None:
        self._named.append(SkippedLine(number, text.strip()[:LONGEST_KEPT]))

    def _latest(self) -> tuple[int, str]:
        """The number and the text of the line that was given last."""
        given = len(self._lines) - length_hint(self._unread)
        return self._before + given, self._lines[given - 1]

    def _number_of(self, entry: str) -> int:
        """The line of the entry that was just read. Code is not read by lines, so there it is looked up."""
        if self._lines:
            return self._latest()[0]
        if (at := self.text.find(entry, self._found)) >= 0:
            self._found = at + len(entry)
        return self.text.count("\n", 0, self._found) + 1

    def _parts(self) -> Iterator[Iterator[str]]:
        """The lines of each part of the text in turn."""
        text, start = self.text, 0
        self._before, self._lines = 0, []
        while start < len(text):
            report("Reading the word list", start / len(text))
            stop = text.find("\n", start + self._part)
            stop = len(text) if stop < 0 else stop
            self._before += len(self._lines)
            self._lines = text[start:stop].split("\n")
            self._unread = iter(self._lines)
            yield self._unread
            start = stop + 1
