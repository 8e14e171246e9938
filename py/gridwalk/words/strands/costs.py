"""How unlikely a word is in a Strands puzzle. The cover whose costs add up to least is the guess.

Any board has thousands of covers by short and rare words, and the one meant has a few familiar ones.
Frequencies are Zipf values in fifths, as `WordList.frequency` has them.
"""

from math import inf

from gridwalk.words.wordlist import WordList

WORD = 5.0  # for each word
FAMILIAR = 19  # the frequency from which a word is as likely as any other
TIE = 0.02  # for each step below GRAMMATICAL, to part words that are otherwise alike
UNSEEN = 6  # stands for a frequency that is too low to be known
RARITY = 0.3  # for each step of frequency below FAMILIAR
RARE = 1.5  # for a word that the list does not call common
GRAMMATICAL = 27  # the frequency above which words are like "that" and "with"
BLANDNESS = 0.3  # for each step above that, but not within a phrase
SHORT = {4: 1.0, 5: 0.4}  # by length
INFLECTED = 1.0  # for a theme word with one of ENDINGS
ENDINGS = ("ed", "ly", "est")
AMBIGUOUS = 6.0  # for a theme word that other tiles spell too: the game's makers avoid that
VERB = 0.15  # for each step by which a word's -ED or -ING form is more frequent than its plural
MOST_VERB = 5  # such steps that count
MIXED = 0.5  # for each theme word that ends in S where most do not, or the reverse

MOST_PARTS = 4  # words in a spangram
PHRASE = {1: 0.0, 2: 0.5, 3: 2.5, 4: 5.0}  # by the number of those
INNER_START = 2.0  # for a spangram that does not start at a side
INNER_END = 0.8  # and for one that does not end at one
PART_RARITY = 0.2  # more for each step below FAMILIAR, within a phrase
PLURAL_PART = 0.5  # for a word that ends in S, before a phrase's last
SMALL_WORDS = {1: 34, 2: 28, 3: 18}  # by length, the least frequency of a word that only a phrase can hold
SMALL = 1.0  # for such a word
BOUND = 1.5  # while tiling, for counting on a word to be part of the spangram, as few can be

UNUSED_TILE = 4.0  # where no cover uses every tile
MISCOUNT = 12.0  # for each word more or fewer than the game shows
NO_SPANGRAM = 30.0


def theme_cost(key: str, words: WordList, ambiguous: bool) -> float:
    """The cost of a word that stands alone."""
    frequency = _frequency(key, words)
    form = SHORT.get(len(key), 0) + INFLECTED * key.endswith(ENDINGS) + AMBIGUOUS * ambiguous
    return _known(key, words) + form + BLANDNESS * max(0, frequency - GRAMMATICAL)


def part_cost(key: str, words: WordList) -> float:
    """The cost of a word within a spangram that is a phrase; infinite if it is too small and rare to be."""
    frequency = _frequency(key, words)
    if words.has_common and frequency < SMALL_WORDS.get(len(key), 0):
        return inf
    form = SHORT.get(len(key), 0) + SMALL * (len(key) in SMALL_WORDS)
    return _known(key, words) + form + PART_RARITY * max(0, FAMILIAR - frequency)


def verb_cost(key: str, words: WordList) -> float:
    """What it adds that a word is more a verb than a noun, as SPEAK is and PEAKS is not. This is slow."""
    stem = key.removesuffix("e")
    lead = max(words.frequency_of(stem + "ed"), words.frequency_of(stem + "ing")) - max(
        words.frequency_of(key + "s"), words.frequency_of(key + "es"), UNSEEN
    )
    return VERB * min(max(lead, 0), MOST_VERB)


def phrase_cost(keys: list[str]) -> float:
    """What it adds that some words, in this order, make the spangram."""
    return PHRASE[len(keys)] + PLURAL_PART * sum(map(_is_plural, keys[:-1]))


def mixed_cost(keys: list[str]) -> float:
    """What it adds that some theme words are plural and others not."""
    plurals = sum(map(_is_plural, keys))
    return MIXED * min(plurals, len(keys) - plurals)


def _is_plural(key: str) -> bool:
    return len(key) not in SMALL_WORDS and key.endswith("s") and not key.endswith(("ss", "us", "is"))


def _known(key: str, words: WordList) -> float:
    """The cost of a word by how well it is known."""
    rare = words.has_common and key not in words.common
    frequency = _frequency(key, words)
    return WORD + RARE * rare + RARITY * max(0, FAMILIAR - frequency) + TIE * max(0, GRAMMATICAL - frequency)


def _frequency(key: str, words: WordList) -> int:
    """A key's frequency. In a list that tells none, every word is familiar."""
    return words.frequency.get(key, UNSEEN) if words.has_common else FAMILIAR
