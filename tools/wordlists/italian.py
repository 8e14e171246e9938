"""Makes the Italian words, but for verbs with a pronoun attached, as in farlo, or cut short, as far is."""

import re

from tools.wordlists.entries import foreign_names
from tools.wordlists.hunspell import Affix, Hunspell
from tools.wordlists.sources import word_shares

# The flags of affixes that make:
PRONOUNS = set("DIKLMbchjlv")
PARTICIPLES = set("EGHagm")  # and pronouns
CONJUGATIONS = set("BCPZz")  # and pronouns
NUMERALS = set('"£$')  # Roman ones, and the thousands

PRONOUN = "([cmstv]i|gli|l[aeio]|ne)"
ENDINGS = "(ce)?vi|eci|iene|.*(ss|st|nt)i"  # of conjugations, though they look like pronouns
ENDINGS_BY_FLAG = {"B": "tti", "P": "tti", "Z": "ne", "z": "ti"}
NOT_BY_CHANCE = f"[aei]r$|(r|ndo|iamo|[aei]te|[cmstv]e|glie){PRONOUN}$|[aitu]t[aeio]([cmsv]i|gli)$"
LISTED_WITH_PRONOUN = "ndosi$|^(ri)?(da|di|fa|sta|va)(mmi|(mm|tt|cc|gli)e(l[aeio]|ne))$"
MIN_NAME_LETTERS = 5  # a shorter word is the same in two languages by chance
MISTAKEN = {"ci", "di", "li", "mi", "vi", "parentesi"}  # for numerals, or for attached pronouns


def italian_words() -> set[str]:
    """The spelling dictionary's inflected words.

    It has no entry for a word that its rules make by chance, as they make locale of loca and le. Such words
    are told by being in use.
    """
    dictionary = Hunspell("dictionary-it", _adds_no_pronoun)
    made = Hunspell("dictionary-it", lambda affix: affix.flag not in NUMERALS).ordinary_words()
    by_chance = {word for word in made & word_shares("it").keys() if not re.search(NOT_BY_CHANCE, word)}
    names = foreign_names(
        "it",
        (stem.word for stem in dictionary.stems if not stem.flags and len(stem.word) >= MIN_NAME_LETTERS),
    )
    words = (dictionary.ordinary_words() | by_chance | MISTAKEN) - names
    return {word for word in words if not re.search(LISTED_WITH_PRONOUN, word)}


def _adds_no_pronoun(affix: Affix) -> bool:
    """Whether an affix makes a word that has no pronoun in it."""
    if affix.flag in PARTICIPLES:
        return bool(re.fullmatch("(issim)?[aeio]", affix.add))
    if affix.flag in CONJUGATIONS and re.search(f"{PRONOUN}$", affix.add):
        return bool(re.fullmatch(ENDINGS, affix.add) or ENDINGS_BY_FLAG.get(affix.flag) == affix.add)
    return affix.flag not in PRONOUNS | NUMERALS
