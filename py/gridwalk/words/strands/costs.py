"""The cost model for Strands: how unlikely each word is in a real puzzle. The cheapest cover is the guess.

Any board has thousands of covers by short and rare words, and the one meant has a few familiar ones. Costs
add up, as negative log-likelihoods would. Frequencies are Zipf values in fifths, as in `WordList.frequency`.
"""

from math import inf

from gridwalk.words.wordlists.wordlist import WordList

WORD_COST = 5.0  # for each word
FAMILIAR_FREQUENCY = 19  # the frequency from which a word is as likely as any other
TIE_BREAK_COST = 0.02  # for each step below FUNCTION_WORD_FREQUENCY, to part words that are otherwise alike
UNKNOWN_FREQUENCY = 6  # stands for a frequency that is too low to be known
RARITY_COST = 0.3  # for each step of frequency below FAMILIAR_FREQUENCY
UNCOMMON_COST = 1.5  # for a word that the list does not call common
FUNCTION_WORD_FREQUENCY = 27  # the frequency above which words are like "that" and "with"
FUNCTION_WORD_COST = 0.3  # for each step of frequency above FUNCTION_WORD_FREQUENCY, in a theme word
SHORT_WORD_COSTS = {4: 1.0, 5: 0.4}  # for a short word, by its length
INFLECTED_COST = 1.0  # for a theme word with one of ENDINGS
ENDINGS = ("ed", "ly", "est")
AMBIGUOUS_COST = 6.0  # for a theme word that other tiles spell too: the game's makers avoid that
VERB_COST = 0.15  # for each step by which a word's -ED or -ING form is more frequent than its plural
MAX_VERB_STEPS = 5  # the most steps of frequency for which VERB_COST is charged
MIXED_PLURAL_COST = 0.5  # for each theme word that ends in S where most do not, or the reverse

MAX_PHRASE_WORDS = 4  # words in a spangram
PHRASE_COSTS = {1: 0.0, 2: 0.5, 3: 2.5, 4: 5.0}  # by the number of words in the spangram
INNER_START_COST = 2.0  # for a spangram that does not start at a side
INNER_END_COST = 0.8  # for a spangram that does not end at a side
PART_RARITY_COST = 0.2  # for each step of frequency below FAMILIAR_FREQUENCY, in a word of a phrase
PLURAL_PART_COST = 0.5  # for a word that ends in S, before a phrase's last
# By length, the least frequency of a very short word in a phrase.
MIN_TINY_WORD_FREQUENCY = {1: 34, 2: 28, 3: 18}
TINY_WORD_COST = 1.0  # for a word of one to three letters within a phrase
PHRASE_ONLY_COST = 1.5  # in the beam search, for relying on a word to be in the spangram, as few can be

UNUSED_TILE_COST = 4.0  # for each tile left unused, where no cover uses every tile
MISCOUNT_COST = 12.0  # for each word more or fewer than the game shows
NO_SPANGRAM_COST = 30.0  # for a cover that uses every tile but has no spangram


def theme_cost(key: str, words: WordList, ambiguous: bool) -> float:
    """The cost of a word as one of a Strands puzzle's theme words: the higher, the less likely.

    Rare, short, inflected and very frequent words cost more. So does one that is `ambiguous`, which means
    that the board spells it on more than one set of tiles.
    """
    frequency = _frequency(key, words)
    form = (
        SHORT_WORD_COSTS.get(len(key), 0)
        + INFLECTED_COST * key.endswith(ENDINGS)
        + AMBIGUOUS_COST * ambiguous
    )
    return (
        _familiarity_cost(key, words)
        + form
        + FUNCTION_WORD_COST * max(0, frequency - FUNCTION_WORD_FREQUENCY)
    )


def part_cost(key: str, words: WordList) -> float:
    """The cost of a word as one of several in a spangram: the higher, the less likely.

    It is infinite for a word of up to three letters that the list's frequencies show to be too rare.
    """
    frequency = _frequency(key, words)
    if words.has_common and frequency < MIN_TINY_WORD_FREQUENCY.get(len(key), 0):
        return inf
    form = SHORT_WORD_COSTS.get(len(key), 0) + TINY_WORD_COST * (len(key) in MIN_TINY_WORD_FREQUENCY)
    return _familiarity_cost(key, words) + form + PART_RARITY_COST * max(0, FAMILIAR_FREQUENCY - frequency)


def verb_cost(key: str, words: WordList) -> float:
    """The extra cost of a word that is more a verb than a noun, as SPEAK is and PEAKS is not.

    It grows with how much more frequent the word's -ED or -ING form is than its plural, up to a limit. It
    looks up four words in the list, so callers should cache it.
    """
    stem = key.removesuffix("e")
    lead = max(words.frequency_of(stem + "ed"), words.frequency_of(stem + "ing")) - max(
        words.frequency_of(key + "s"), words.frequency_of(key + "es"), UNKNOWN_FREQUENCY
    )
    return VERB_COST * min(max(lead, 0), MAX_VERB_STEPS)


def phrase_cost(keys: list[str]) -> float:
    """The extra cost of a spangram made of these words: for their number, and for plurals before the last."""
    return PHRASE_COSTS[len(keys)] + PLURAL_PART_COST * sum(map(_is_plural, keys[:-1]))


def mixed_plural_cost(keys: list[str]) -> float:
    """The extra cost of theme words of which some are plural and others are not."""
    plurals = sum(map(_is_plural, keys))
    return MIXED_PLURAL_COST * min(plurals, len(keys) - plurals)


def _is_plural(key: str) -> bool:
    """Whether a key looks like an English plural: 4 letters or more, ending in S but not SS, US or IS."""
    return (
        len(key) not in MIN_TINY_WORD_FREQUENCY and key.endswith("s") and not key.endswith(("ss", "us", "is"))
    )


def _familiarity_cost(key: str, words: WordList) -> float:
    """The cost that any word adds to a Strands solution: WORD_COST, and more the rarer the word is."""
    rare = words.has_common and key not in words.common
    frequency = _frequency(key, words)
    return (
        WORD_COST
        + UNCOMMON_COST * rare
        + RARITY_COST * max(0, FAMILIAR_FREQUENCY - frequency)
        + TIE_BREAK_COST * max(0, FUNCTION_WORD_FREQUENCY - frequency)
    )


def _frequency(key: str, words: WordList) -> int:
    """How much a word is used, as a Zipf frequency in fifths: 15 is once in a million words.

    It is UNKNOWN_FREQUENCY if the list has none for this word, and FAMILIAR_FREQUENCY for every word of a
    list that has no frequencies at all.
    """
    return words.frequency.get(key, UNKNOWN_FREQUENCY) if words.has_common else FAMILIAR_FREQUENCY
