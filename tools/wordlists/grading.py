"""From spellings and their use to the entries of a packed list."""

from collections import defaultdict
from collections.abc import Iterable
from math import log10

from gridwalk.words.builtin import FREQUENCIES, LONGEST, Entry
from gridwalk.words.letters import PLAIN, Alphabet, fold

COMMON = 13  # the least frequency of a common word: Zipf 2.5, or once in three million words


def frequency(share: float) -> int:
    """A share of running text as a list holds it: the Zipf frequency in fifths, or 0 if it is too low."""
    fifths = round(5 * (9 + log10(share))) if share else 0
    return min(fifths, FREQUENCIES[-1]) if fifths >= FREQUENCIES[0] else 0


def graded(
    words: Iterable[str], usage: dict[str, float], alphabet: Alphabet = PLAIN, plainest: bool = False
) -> list[Entry]:
    """An entry for each key, as frequent as its most used spelling.

    That spelling is the one kept, unless `plainest`. Between equals, lower case and no accents come first.
    """
    words = sorted(set(words), key=lambda word: (not word.islower(), word))
    spellings = defaultdict(list)
    for key, word in zip(fold("\n".join(words), alphabet).split("\n"), words, strict=True):
        if len(key) <= LONGEST:
            spellings[key].append(word)

    def share(word: str) -> float:
        return usage.get(word.casefold(), 0)

    entries = []
    for alike in spellings.values():
        usual = max(alike, key=share)
        level = frequency(share(usual))
        entries.append(Entry(alike[0] if plainest else usual, level, level >= COMMON))
    return entries
