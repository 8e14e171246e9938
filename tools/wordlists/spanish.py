"""Makes the Spanish words, but for verbs with a pronoun attached, as in dámelo."""

import re

from gridwalk.words.model.alphabet import fold
from tools.wordlists.hunspell import Affix, Hunspell
from tools.wordlists.sources import read_json, word_shares

DICTIONARIES = ("dictionary-es", "dictionary-es-ar", "dictionary-es-mx")
ATTACHED_PRONOUN = "([aeií]r|ndo|[aeií]d|haz|[áéíóú].+[aen])([mts]e|nos|l[aeo]s?){1,2}(?<!mente)$"

# Everyday words with K or W that both sources lack. The choice is model-labelled.
LOANWORDS = """
    anorak anoraks folklore kamikaze kamikazes karate kart karts kayak kayaks kebab kebabs kimono kimonos kiwi
    kiwis koala koalas póker windsurf wok woks
"""


def spanish_words() -> set[str]:
    """The spelling dictionaries' words, and those of a word game's list that are in use.

    That list has no accents, so its words are spelled as they are used.
    """
    playable = set(read_json("an-array-of-spanish-words/index.json"))
    listed = {word for name in DICTIONARIES for word in Hunspell(name, _adds_no_pronoun).ordinary_words()}
    words = {word for word in listed if not re.search(ATTACHED_PRONOUN, word) or fold(word) in playable}
    words |= set(LOANWORDS.split())
    lacking = playable - set(fold("\n".join(words)).split())
    return words | {
        word for word in word_shares("es") if re.fullmatch("[a-zñáéíóúü]+", word) and fold(word) in lacking
    }


def _adds_no_pronoun(affix: Affix) -> bool:
    """Whether an affix makes a word that has no pronoun in it. Most that do have flags outside ASCII."""
    return affix.flag.isascii() and not affix.add.endswith("ndose") and (affix.strip, affix.add) != ("", "se")
