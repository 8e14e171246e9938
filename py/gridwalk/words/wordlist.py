"""A list of words, which a search explores letter by letter."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import chain, filterfalse, islice
from operator import length_hint
from typing import Any

from gridwalk.errors import PuzzleError
from gridwalk.progress import report
from gridwalk.text.clean import tidy
from gridwalk.text.skipped import SkippedLine, quoted
from gridwalk.words.letters import (
    PLAIN,
    SPELLED_OUT,
    UMLAUTS,
    Alphabet,
    alphabet_of,
    capitals,
    characters,
    fold,
    is_letter,
    spelled,
)
from gridwalk.words.listfile import reading_of
from gridwalk.words.listlines import Lines
from gridwalk.words.mojibake import check_encoding
from gridwalk.words.shelves import Shelves
from gridwalk.words.trie import Trie

MAX_WORDS = 2_000_000
MAX_LETTERS = 2000  # a trail nests once for each tile, and freeing a far deeper one overflows Pyodide's stack
BATCH = 50_000
SAMPLED = 2_000  # entries of each batch that show the alphabet
TRUNK = 3  # letters: the branches of shorter prefixes are slow to make, so look-ups keep them
FALLING = [chr(255 - number) for number in range(256)]  # sorts higher numbers first
COMMON = 128  # above the length of any word in a list that tells common ones
ACCENTS = ("auto", "keep", "ignore")
REPEATED = "repeated, or the same but for accents"
TOO_LONG = f"of over {MAX_LETTERS:,} letters"
FLAWS = {  # why an entry is skipped, and how to tell
    "with a space": r"\s",
    "with an apostrophe": "['’`]",
    "with a hyphen": "[-‐‑–]",
    "with a digit": r"\d",
    "with another symbol": "",
}


class WordList:
    """Words to look for, in any alphabet. Each is known by its key, which has no case.

    `accents` is "keep" if they make letters of their own, "ignore" if not, or "auto" to go by the entries.
    Of entries that share a key, the one without accents gives the spelling, or else the first.
    `skipped` counts the entries left out, by reason, and `notes` tell how the others were read.
    In a list from a text, `skipped_lines` has the first few that were left out, other than repeats.
    """

    has_common = False  # whether the list tells common words from rare ones
    has_accents = False  # whether `accents` makes a difference to it
    alphabet = PLAIN
    skipped_lines: Sequence[SkippedLine] = ()

    def __init__(self, entries: Iterable[str], accents: str = "auto") -> None:
        if isinstance(entries, str | bytes):
            raise PuzzleError("give WordList a list of words, or give WordList.from_text their text")
        if accents not in ACCENTS:
            raise PuzzleError(f"accents must be {', '.join(ACCENTS[:-1])} or {ACCENTS[-1]}, not {accents!r}")
        self.skipped: dict[str, int] = {}
        texts, sample = _gathered(entries, self.skipped)
        self.has_accents = any(map(_has_accents, texts))
        if self.has_accents and accents != "ignore":
            found = alphabet_of(sample)
            self.alphabet = found if accents == "auto" else Alphabet(found.own, True, found.dotless)
        self.notes = _alphabet_notes(self.alphabet)
        self._shelves, usable, spellings, letters = _keyed(texts, self.alphabet)
        self._count = sum(map(len, self._shelves))
        if usable > self._count:
            self.skipped[REPEATED] = usable - self._count
        self._start("".join(sorted(letters)), (), spellings)

    @staticmethod
    def from_text(text: str, accents: str = "auto") -> "WordList":
        """The list in a user's file: a word to a line, a spreadsheet's export, or an array."""
        lines = Lines(tidy(text))
        if lines.text.count("\n") >= MAX_WORDS:
            _check_count(sum(1 for _ in Lines(lines.text)))
        reading = reading_of(lines)
        entries = lines.watched(reading.entries)
        check_encoding(first := list(islice(entries, SAMPLED)))
        words = WordList(chain(first, entries), accents)
        words.notes[:0] = reading.notes
        words.skipped |= lines.counts
        if TOO_LONG in words.skipped:
            lines.name_longer_than(MAX_LETTERS)
        words.skipped_lines = lines.first_skipped
        if not words:
            most = max(words.skipped, key=words.skipped.__getitem__, default="")
            only = most and f", only entries {most}"
            raise PuzzleError(
                f"this word list has no words{only}: put one word on each line, in letters only"
            )
        return words

    @property
    def remarks(self) -> list[str]:
        """Sentences that tell what was skipped and why, on which lines, and how the rest was read."""
        reasons = "; ".join(f"{count:,} {reason}" for reason, count in self.skipped.items())
        named = [f"line {each.line:,} (“{quoted(each.text)}”)" for each in self.skipped_lines]
        more = sum(self.skipped.values()) - self.skipped.get(REPEATED, 0) - len(named)
        where = f" See {', '.join(named)}{f' and {more:,} more' * (more > 0)}." if named else ""
        return [f"Skipped: {reasons}.{where}"] * bool(reasons) + self.notes

    @property
    def keeps_accents(self) -> bool:
        """Whether any accents make letters of their own, beyond those that always do."""
        return bool(self.alphabet.own or self.alphabet.every)

    @cached_property
    def spelled_out(self) -> "WordList":
        """The same words for a board that writes Ä, Ö and Ü as AE, OE and UE."""
        return SpelledOut(self)

    def _start(self, letters: str, root: Any, spellings: dict[str, str] | None = None) -> None:
        """Begin a trie. The tables are by key, and hold at least the keys that `branch` has come to."""
        self.spellings = spellings or {}  # in lower case, where they differ from the key
        self.headwords: dict[str, str] = {}  # where they have a capital
        self.common: set[str] = set()
        self.frequency: dict[str, int] = {}  # where it is known: see `frequency_of`
        self.letters, self.root = letters, root
        self._ranks: dict[str, str] = {}
        self._trunk: dict[str, dict[str, Any]] = {}
        self.trie = self.new_trie()

    def ranked(self, keys: Collection[str]) -> list[str]:
        """Some keys that `branch` has come to: common before rare, then longer, more frequent, alphabetical.

        One sort by texts that are kept from board to board is as quick as one by the alphabet alone.
        """
        ranks, common, frequency = self._ranks, self.common, self.frequency
        for key in filterfalse(ranks.__contains__, keys):
            ranks[key] = FALLING[COMMON * (key in common) + len(key)] + FALLING[frequency.get(key, 0)] + key
        return sorted(keys, key=ranks.__getitem__)

    def new_trie(self) -> Trie:
        """A trie that nothing else uses."""
        return Trie(self.letters, self.root, self.branch)

    def __len__(self) -> int:
        return self._count

    def __contains__(self, word: str) -> bool:
        key, place, trunk = fold(word, self.alphabet), self.root, self._trunk
        for length, letter in enumerate(key):
            prefix = key[:length]
            places = trunk[prefix] if prefix in trunk else self.branch(prefix, place)[1]
            if length < TRUNK:
                trunk[prefix] = places
            if (place := places.get(letter)) is None:
                return False
        return self.branch(key, place)[0]

    def branch(self, prefix: str, place: Any) -> tuple[bool, dict[str, Any]]:
        """Whether a prefix is a key, and for each letter that can follow it, the longer prefix's place.

        A place says where the keys that start with a prefix are kept. That of "" is `root`.
        """
        return self._shelves.branch(prefix, place)

    def spelling(self, word: str) -> str:
        """How the list spells a word, which may be given in any case and without its accents."""
        key = fold(word, self.alphabet)
        return self.spellings.get(key, key) if key in self else word

    def headword(self, word: str) -> str:
        """A word as a dictionary has it: its spelling, with a capital if it is a built-in German noun."""
        spelling = self.spelling(word)
        return self.headwords.get(fold(word, self.alphabet), spelling)

    def frequency_of(self, word: str) -> int:
        """How much a word is used, or 0 if the list does not tell.

        That is its Zipf frequency in fifths: 15 is once in a million words, and 5 more is ten times as often.
        """
        return self.frequency.get(fold(word, self.alphabet), 0) if word in self else 0

    def is_common(self, word: str) -> bool:
        """Whether a word is in the list, and common. All are, in a list that does not tell."""
        return word in self and (not self.has_common or fold(word, self.alphabet) in self.common)


class SpelledOut(WordList):
    """A view of a list, in whose keys Ä, Ö and Ü are AE, OE and UE."""

    alphabet = SPELLED_OUT

    def __init__(self, source: WordList) -> None:
        self._source, self.has_common = source, source.has_common
        self.skipped, self.notes = source.skipped, source.notes
        self._start("".join(sorted(set(fold(source.letters, SPELLED_OUT)))), [("", source.root, "")])

    def __len__(self) -> int:
        return len(self._source)

    def branch(self, prefix: str, place: Any) -> tuple[bool, dict[str, Any]]:
        """As for any list. A place has the source's prefixes that read so, their places, and any E due."""
        keys, places = [], defaultdict(list)
        for stem, at, due in place:
            if due:
                places[due].append((stem, at, ""))
                continue
            is_key, following = self._source.branch(stem, at)
            keys += [stem] * is_key
            for letter, further in following.items():
                written = UMLAUTS.get(letter, letter)
                places[written[0]].append((stem + letter, further, written[1:]))
        if keys:
            self._adopt(prefix, max(keys, key=lambda key: self._source.frequency.get(key, 0)))
        return bool(keys), dict(sorted(places.items()))

    def _adopt(self, key: str, original: str) -> None:
        """Take over what the source knows of one of its keys."""
        source = self._source
        if (spelling := source.spellings.get(original, original)) != key:
            self.spellings[key] = spelling
        if original in source.headwords:
            self.headwords[key] = source.headwords[original]
        if original in source.frequency:
            self.frequency[key] = source.frequency[original]
        if original in source.common:
            self.common.add(key)


def _has_accents(text: str) -> bool:
    """Whether a text has letters that match otherwise once accents are kept."""
    letters = "" if text.isascii() else "".join(characters(text))
    return fold(letters) != fold(letters, Alphabet("ı", every=True))


def _alphabet_notes(alphabet: Alphabet) -> list[str]:
    """What a user should know of a list's alphabet, if accents count in it."""
    if alphabet.every:
        return ["Letters with accents count as letters of their own."]
    if not alphabet.own:
        return []
    own = capitals(alphabet.own)
    note = f"{', '.join(own[:-1])} and {own[-1]} count as letters of their own."
    return [note + " A board without them can spell them AE, OE and UE." * alphabet.umlauts]


def _check_count(count: int) -> None:
    """Refuse a list of so many entries, if that is too many."""
    if count > MAX_WORDS:
        raise PuzzleError(f"this word list is too long: the most is {MAX_WORDS:,} words")


def _batches(entries: Iterable[str]) -> Iterator[list[str]]:
    """The entries that are not empty, BATCH at a time."""
    expected, count = length_hint(entries), 0
    _check_count(expected)
    supply = filter(None, entries)
    while batch := list(islice(supply, BATCH)):
        if expected:
            report("Reading the word list", min(1, count / expected))
        _check_count(count := count + len(batch))
        yield batch


def _gathered(entries: Iterable[str], skipped: dict[str, int]) -> tuple[list[str], list[str]]:
    """The usable entries as a few long texts, which fold faster than their lines, and a sample of them."""
    texts: list[str] = []
    sample: list[str] = []
    for batch in _batches(entries):
        if batch := _short_enough(_usable(batch, skipped), skipped):
            texts.append("\n".join(batch))
            sample += batch[:: 1 + len(batch) // SAMPLED]
    return texts, sample


def _keyed(texts: list[str], alphabet: Alphabet) -> tuple[Shelves, int, dict[str, str], set[str]]:
    """The keys, the number of entries, the spellings that differ from their keys, and the keys' letters."""
    shelves = Shelves()
    spellings: dict[str, str] = {}
    letters: set[str] = set()
    usable = 0
    while texts:
        word_text = spelled(texts.pop(0), alphabet)
        key_text, words = fold(word_text, alphabet), word_text.split()
        letters.update("abcdefghijklmnopqrstuvwxyz" if key_text.isascii() else characters(key_text))
        usable += len(words)
        if key_text == word_text:
            shelves.add(words)
            continue
        plain = []
        for key, word in zip(key_text.split("\n"), words, strict=True):
            if key == word:
                plain.append(word)
            elif key:
                spellings.setdefault(key, word)
        shelves.add(plain)
    for keys in shelves if spellings else ():
        for key in spellings.keys() & keys:
            del spellings[key]
    shelves.add(spellings)
    return shelves, usable, spellings, letters - {"\n"}


def _short_enough(words: list[str], skipped: dict[str, int]) -> list[str]:
    """The words of up to MAX_LETTERS. The others are counted in `skipped`."""
    if max(map(len, words), default=0) <= MAX_LETTERS:
        return words
    short = [word for word in words if len(word) <= MAX_LETTERS]
    skipped[TOO_LONG] = skipped.get(TOO_LONG, 0) + len(words) - len(short)
    return short


def _usable(entries: list[str], skipped: dict[str, int]) -> list[str]:
    """The entries that are words, trimmed. The others are counted in `skipped`."""
    try:
        if "".join(entries).isalpha():
            return entries
    except TypeError:
        raise PuzzleError("every entry of a word list must be a string") from None
    entries = [word for entry in entries if (word := entry.lstrip("\ufeff").strip())]
    symbols = "".join(char for char in characters("".join(entries)) if not is_letter(char))
    if not symbols:
        return entries
    has_symbol = re.compile(f"[{re.escape(symbols)}]").search
    words = [entry for entry in entries if not has_symbol(entry)]
    flawed = list(filter(has_symbol, entries))
    for reason, pattern in FLAWS.items():
        has_flaw = re.compile(pattern).search
        others = [entry for entry in flawed if not has_flaw(entry)]
        if len(others) < len(flawed):
            skipped[reason] = skipped.get(reason, 0) + len(flawed) - len(others)
        flawed = others
    return words
