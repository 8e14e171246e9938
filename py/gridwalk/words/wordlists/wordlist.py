"""`WordList`: takes a user's entries, and lets a search explore their keys letter by letter, as a trie.

The entries are cleaned and folded in large batches, and kept in prefix buckets that are sorted only when a
search comes to them. A prefix's children are then found by binary search.
"""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import chain, filterfalse, islice
from operator import length_hint
from typing import Any

from gridwalk import lazy
from gridwalk.errors import PuzzleError
from gridwalk.progress import report
from gridwalk.text.clean import normalize_text
from gridwalk.text.skipped import SkippedLine, shorten_line
from gridwalk.words.model.alphabet import (
    PLAIN,
    SPELLED_OUT,
    UMLAUTS,
    Alphabet,
    detect_alphabet,
    distinct_characters,
    fold,
    is_letter,
    lower_case,
    upper_case,
)
from gridwalk.words.model.board import Board
from gridwalk.words.model.tiles import board_in_alphabet
from gridwalk.words.wordlists.trie import Trie

MAX_WORDS = 2_000_000  # entries in a list
MAX_WORD_LETTERS = 2000  # freeing the LinkedPath of a far longer word would overflow Pyodide's stack
BATCH_SIZE = 50_000  # entries that are cleaned and folded at a time
SAMPLE_SIZE = 2_000  # entries of each batch that show the alphabet
MAX_CACHED_PREFIX = 2  # letters: the branches of such short prefixes are slow to make, so look-ups keep them
DESCENDING = [chr(255 - number) for number in range(256)]  # characters that sort higher numbers first
COMMON_RANK = 128  # added to a length; above that of any word in a list that tells common ones
BUCKET_PREFIX = 2  # letters that the keys in one bucket share
ACCENTS = ("auto", "keep", "ignore")
REPEATED = "repeated, or the same but for accents"
TOO_LONG = f"of over {MAX_WORD_LETTERS:,} letters"
SKIP_REASONS = {  # why an entry is skipped, and how to tell
    "with a space": r"\s",
    "with an apostrophe": "['’`]",
    "with a hyphen": "[-‐‑–]",
    "with a digit": r"\d",
    "with another symbol": "",
}


class PrefixBuckets:
    """Keys, grouped by their first BUCKET_PREFIX letters. A bucket is sorted when a search first needs it.

    Until then it is a few long strings, which take a fraction of the memory that its keys would.
    """

    def __init__(self) -> None:
        self._texts: dict[str, list[str]] = defaultdict(list)  # by prefix: keys, joined by spaces
        self._sorted: dict[str, list[str]] = {}

    def add(self, keys: Iterable[str]) -> None:
        """Put some words' keys in their buckets. Repeats are allowed.

        Nothing may be added once `branch` has been called.
        """
        groups = defaultdict(list)
        for key in keys:
            groups[key[:BUCKET_PREFIX]].append(key)
        for prefix, group in groups.items():
            self._texts[prefix].append(" ".join(group))

    def __iter__(self) -> Iterator[set[str]]:
        """The set of keys in each bucket."""
        return (set(" ".join(texts).split(" ")) for texts in self._texts.values())

    def branch(self, prefix: str, cursor: Any) -> tuple[bool, dict[str, Any]]:
        """Whether a prefix is a key, and the cursor for each letter that can follow it.

        A cursor is a range of the sorted bucket prefixes or, further down, of one bucket's sorted keys.
        """
        depth = len(prefix)
        if depth in (0, BUCKET_PREFIX):
            keys = self._sorted_bucket(prefix) if depth else self._bucket_prefixes
            start, stop = 0, len(keys)
        else:
            keys, start, stop = cursor
        is_key = start < stop and keys[start] == prefix
        start += is_key
        cursors = {}
        while start < stop:
            letter = keys[start][depth]
            end = bisect_left(keys, prefix + chr(ord(letter) + 1), start, stop)
            cursors[letter], start = (keys, start, end), end
        return is_key, cursors

    @cached_property
    def _bucket_prefixes(self) -> list[str]:
        """The buckets' prefixes, sorted. A key shorter than BUCKET_PREFIX is its own prefix."""
        return sorted(self._texts)

    def _sorted_bucket(self, prefix: str) -> list[str]:
        """The different keys in the bucket of a prefix, sorted on first use."""
        if prefix not in self._sorted:
            self._sorted[prefix] = sorted(dict.fromkeys(" ".join(self._texts[prefix]).split(" ")))
        return self._sorted[prefix]


class WordList:
    """Words to look for, in any alphabet, made from some strings (its entries).

    Each word is known by its key: its letters in lower case, without the accents that do not count. `accents`
    is "keep" if they make letters of their own, "ignore" if not, or "auto" to go by the entries. Of entries
    that share a key, the one without accents gives the spelling, or else the first.

    Entries that are not only letters are left out. `skipped` counts those, by reason, and `notes` tell how
    the others were read. In a list from a text, `skipped_lines` has the first few that were left out, other
    than repeats.
    """

    has_common = False  # whether the list tells common words from rare ones
    has_accents = False  # whether `accents` makes a difference to it
    rude: frozenset[str] = frozenset()  # the keys of its slurs and obscenities; only built-in lists mark any
    alphabet = PLAIN
    skipped_lines: Sequence[SkippedLine] = ()

    def __init__(self, entries: Iterable[str], accents: str = "auto") -> None:
        if isinstance(entries, str | bytes):
            raise PuzzleError("give WordList a list of words, or give WordList.from_text their text")
        if accents not in ACCENTS:
            raise PuzzleError(f"accents must be {', '.join(ACCENTS[:-1])} or {ACCENTS[-1]}, not {accents!r}")
        self.skipped: dict[str, int] = {}
        texts, sample = _join_usable_entries(entries, self.skipped)
        self.has_accents = any(map(_has_accents, texts))
        if self.has_accents and accents != "ignore":
            found = detect_alphabet(sample)
            self.alphabet = found if accents == "auto" else Alphabet(found.distinct, True, found.dotless)
        self.notes = _alphabet_notes(self.alphabet)
        self._buckets, usable, spellings, letters = _index_entries(texts, self.alphabet)
        self._count = sum(map(len, self._buckets))
        if usable > self._count:
            self.skipped[REPEATED] = usable - self._count
        self._init_tables("".join(sorted(letters)), (), spellings)

    @staticmethod
    def from_text(text: str, accents: str = "auto") -> "WordList":
        """The word list in the text of a user's file: a word to a line, a table, or an array in code.

        `accents` is as for `WordList`. Raises PuzzleError if the text has no words or too many, or if it was
        decoded in the wrong encoding.
        """
        lines = lazy.list_lines.ListLines(normalize_text(text))
        if lines.text.count("\n") >= MAX_WORDS:
            _check_count(sum(1 for _ in lazy.list_lines.ListLines(lines.text)))
        listed = lazy.list_parser.read_list(lines)
        entries = lines.recording_non_words(listed.entries)
        encoding_notes = lazy.mojibake.check_encoding(first := list(islice(entries, SAMPLE_SIZE)))
        words = WordList(chain(first, entries), accents)
        words.notes[:0] = [*encoding_notes, *listed.notes]
        words.skipped |= lines.counts
        if TOO_LONG in words.skipped:
            lines.record_words_longer_than(MAX_WORD_LETTERS)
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
        named = [f"line {each.line:,} (“{shorten_line(each.text)}”)" for each in self.skipped_lines]
        more = sum(self.skipped.values()) - self.skipped.get(REPEATED, 0) - len(named)
        where = f" See {', '.join(named)}{f' and {more:,} more' * (more > 0)}." if named else ""
        return [f"Skipped: {reasons}.{where}"] * bool(reasons) + self.notes

    @property
    def keeps_accents(self) -> bool:
        """Whether any accents make letters of their own, beyond those that always do."""
        return bool(self.alphabet.distinct or self.alphabet.all_distinct)

    @cached_property
    def spelled_out(self) -> "WordList":
        """A view of this list for a board that writes Ä, Ö and Ü as AE, OE and UE."""
        return SpelledOutList(self)

    def _init_tables(self, letters: str, root: Any, spellings: dict[str, str] | None = None) -> None:
        """Set up the list's trie, and its tables of spellings, capitals, commonness and frequency.

        `letters` has every letter of its words' keys, and `root` is the cursor that `branch` takes for the
        empty prefix. The tables go by key, and start empty except for any `spellings` given. A subclass may
        fill them lazily: they hold at least the keys that `branch` has come to.
        """
        self.spellings = spellings or {}  # words' lower-case spellings, where they differ from the key
        self.headwords: dict[str, str] = {}  # the spellings of the words that have a capital
        self.common: set[str] = set()
        self.frequency: dict[str, int] = {}  # where it is known: see `frequency_of`
        self.letters, self.root = letters, root
        self._ranks: dict[str, str] = {}
        self._short_branches: dict[str, dict[str, Any]] = {}
        self.trie = self.new_trie()

    def ranked(self, keys: Collection[str]) -> list[str]:
        """Sort some words' keys: common before rare, then longer, then more frequent, then alphabetically.

        They must come from a search of this list, as only then are their frequencies sure to be loaded. Each
        one's sort key is a string, which is cached between boards.
        """
        ranks, common, frequency = self._ranks, self.common, self.frequency
        for key in filterfalse(ranks.__contains__, keys):
            weight = COMMON_RANK * (key in common) + len(key)
            ranks[key] = DESCENDING[weight] + DESCENDING[frequency.get(key, 0)] + key
        return sorted(keys, key=ranks.__getitem__)

    def new_trie(self) -> Trie:
        """A fresh trie of this list, for a search that will delete from it."""
        return Trie(self.letters, self.root, self.branch)

    def __len__(self) -> int:
        return self._count

    def __contains__(self, word: str) -> bool:
        """Whether the list has a word, given in any case and with or without accents that do not count."""
        key, cursor, cached = fold(word, self.alphabet), self.root, self._short_branches
        for length, letter in enumerate(key):
            prefix = key[:length]
            cursors = cached[prefix] if prefix in cached else self.branch(prefix, cursor)[1]
            if length <= MAX_CACHED_PREFIX:
                cached[prefix] = cursors
            if (cursor := cursors.get(letter)) is None:
                return False
        return self.branch(key, cursor)[0]

    def branch(self, prefix: str, cursor: Any) -> tuple[bool, dict[str, Any]]:
        """One step down the trie: whether a prefix is a key, and a cursor for each letter that can follow it.

        A cursor is an opaque pointer to the keys that start with a prefix. That of "" is `root`.
        """
        return self._buckets.branch(prefix, cursor)

    def spelling(self, word: str) -> str:
        """How the list spells a word, in lower case: "café" for "CAFE". An unlisted word is given back."""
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
        """Whether a word is in the list and common. In a list that marks none as common, all are."""
        return word in self and (not self.has_common or fold(word, self.alphabet) in self.common)

    def is_rude(self, word: str) -> bool:
        """Whether the list marks a word as a slur or an obscenity. Only the built-in lists mark any."""
        return fold(word, self.alphabet) in self.rude


class SpelledOutList(WordList):
    """A view of a list, in whose keys Ä, Ö and Ü are AE, OE and UE."""

    alphabet = SPELLED_OUT

    def __init__(self, source: WordList) -> None:
        self._source, self.has_common = source, source.has_common
        self.skipped, self.notes = source.skipped, source.notes
        self.rude = frozenset(fold(" ".join(source.rude), SPELLED_OUT).split())
        self._init_tables("".join(sorted(set(fold(source.letters, SPELLED_OUT)))), [("", source.root, "")])

    def __len__(self) -> int:
        return len(self._source)

    def branch(self, prefix: str, cursor: Any) -> tuple[bool, dict[str, Any]]:
        """Whether a prefix is a key, and a cursor for each letter that can follow it.

        A cursor lists the source list's prefixes that are spelled out as this one, each with its own cursor
        and the E of an umlaut that is still to be matched, if any. If the prefix is a key, its spelling and
        frequency are also copied into this list's tables.
        """
        keys, cursors = [], defaultdict(list)
        for stem, at, pending in cursor:
            if pending:
                cursors[pending].append((stem, at, ""))
                continue
            is_key, following = self._source.branch(stem, at)
            keys += [stem] * is_key
            for letter, further in following.items():
                written = UMLAUTS.get(letter, letter)
                cursors[written[0]].append((stem + letter, further, written[1:]))
        if keys:
            self._copy_word_facts(prefix, max(keys, key=lambda key: self._source.frequency.get(key, 0)))
        return bool(keys), dict(sorted(cursors.items()))

    def _copy_word_facts(self, key: str, original: str) -> None:
        """Copy the spelling, headword, frequency and commonness of the source's key `original` to `key`."""
        source = self._source
        if (spelling := source.spellings.get(original, original)) != key:
            self.spellings[key] = spelling
        if original in source.headwords:
            self.headwords[key] = source.headwords[original]
        if original in source.frequency:
            self.frequency[key] = source.frequency[original]
        if original in source.common:
            self.common.add(key)


def match_alphabets(board: Board, words: WordList) -> tuple[Board, WordList]:
    """The board and the word list, adjusted so that they treat accented letters alike.

    The board's tiles are read again in the list's alphabet. But for a German list and a board with no Ä, Ö or
    Ü, the board stays, and the list is replaced by a view that spells those as AE, OE and UE.
    """
    if words.alphabet.umlauts and UMLAUTS.keys().isdisjoint(lower_case("".join(board.cells))):
        return board, words.spelled_out
    return board_in_alphabet(board, words.alphabet), words


def _has_accents(text: str) -> bool:
    """Whether a text has any letter that would be matched differently if accents were kept, such as é."""
    letters = "" if text.isascii() else "".join(distinct_characters(text))
    return fold(letters) != fold(letters, Alphabet("ı", all_distinct=True))


def _alphabet_notes(alphabet: Alphabet) -> list[str]:
    """A sentence for the user on which accented letters count as letters of their own, if any do."""
    if alphabet.all_distinct:
        return ["Letters with accents count as letters of their own."]
    if not alphabet.distinct:
        return []
    own = upper_case(alphabet.distinct)
    note = f"{', '.join(own[:-1])} and {own[-1]} count as letters of their own."
    return [note + " A board without them can spell them AE, OE and UE." * alphabet.umlauts]


def _check_count(count: int) -> None:
    """Raise PuzzleError if a list of `count` entries is longer than MAX_WORDS."""
    if count > MAX_WORDS:
        raise PuzzleError(f"this word list is too long: the most is {MAX_WORDS:,} words")


def _batches(entries: Iterable[str]) -> Iterator[list[str]]:
    """The entries that are not empty, BATCH_SIZE at a time. Reports progress, and refuses too many."""
    expected, count = length_hint(entries), 0
    _check_count(expected)
    supply = filter(None, entries)
    while batch := list(islice(supply, BATCH_SIZE)):
        if expected:
            report("Reading the word list", min(1, count / expected))
        _check_count(count := count + len(batch))
        yield batch


def _join_usable_entries(entries: Iterable[str], skipped: dict[str, int]) -> tuple[list[str], list[str]]:
    """Gather the entries that are words into a few long texts, a word to a line; and take a sample of them.

    Long texts are quicker to fold than single words, and the sample serves to detect the alphabet. Entries
    that are too long or not only letters are counted in `skipped`, by reason.
    """
    texts: list[str] = []
    sample: list[str] = []
    for batch in _batches(entries):
        if batch := _drop_too_long(_drop_non_words(batch, skipped), skipped):
            texts.append("\n".join(batch))
            sample += batch[:: 1 + len(batch) // SAMPLE_SIZE]
    return texts, sample


def _index_entries(
    texts: list[str], alphabet: Alphabet
) -> tuple[PrefixBuckets, int, dict[str, str], set[str]]:
    """Fold some texts of one word to a line into keys, and index those. It empties `texts`, to spare memory.

    It gives four things: the keys in their buckets; the number of words, repeats included; the lower-case
    spelling of each key that the texts have only in another form, such as "café" for "cafe"; and a set that
    holds every letter of the keys.
    """
    buckets = PrefixBuckets()
    spellings: dict[str, str] = {}
    letters: set[str] = set()
    usable = 0
    while texts:
        word_text = lower_case(texts.pop(0), alphabet)
        key_text, words = fold(word_text, alphabet), word_text.split()
        letters.update("abcdefghijklmnopqrstuvwxyz" if key_text.isascii() else distinct_characters(key_text))
        usable += len(words)
        if key_text == word_text:
            buckets.add(words)
            continue
        plain = []
        for key, word in zip(key_text.split("\n"), words, strict=True):
            if key == word:
                plain.append(word)
            elif key:
                spellings.setdefault(key, word)
        buckets.add(plain)
    for keys in buckets if spellings else ():
        for key in spellings.keys() & keys:
            del spellings[key]
    buckets.add(spellings)
    return buckets, usable, spellings, letters - {"\n"}


def _drop_too_long(words: list[str], skipped: dict[str, int]) -> list[str]:
    """The words of up to MAX_WORD_LETTERS letters. The others are counted in `skipped`."""
    if max(map(len, words), default=0) <= MAX_WORD_LETTERS:
        return words
    short = [word for word in words if len(word) <= MAX_WORD_LETTERS]
    skipped[TOO_LONG] = skipped.get(TOO_LONG, 0) + len(words) - len(short)
    return short


def _drop_non_words(entries: list[str], skipped: dict[str, int]) -> list[str]:
    """The entries that are only letters, once trimmed. The others are counted in `skipped`, by reason."""
    try:
        if "".join(entries).isalpha():
            return entries
    except TypeError:
        raise PuzzleError("every entry of a word list must be a string") from None
    entries = [word for entry in entries if (word := entry.lstrip("\ufeff").strip())]
    symbols = "".join(char for char in distinct_characters("".join(entries)) if not is_letter(char))
    if not symbols:
        return entries
    has_symbol = re.compile(f"[{re.escape(symbols)}]").search
    words = [entry for entry in entries if not has_symbol(entry)]
    flawed = list(filter(has_symbol, entries))
    for reason, pattern in SKIP_REASONS.items():
        has_flaw = re.compile(pattern).search
        others = [entry for entry in flawed if not has_flaw(entry)]
        if len(others) < len(flawed):
            skipped[reason] = skipped.get(reason, 0) + len(flawed) - len(others)
        flawed = others
    return words
