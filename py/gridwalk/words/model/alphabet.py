"""Decides what counts as a letter, and when two letters are the same one.

`fold` turns a text into its key by Unicode normalisation, case folding and accent folding. An `Alphabet`
says which accents survive that, and `detect_alphabet` chooses one by the letter counts of a word list.
"""

import re
from collections import Counter
from functools import lru_cache
from typing import NamedTuple
from unicodedata import category, normalize

ALWAYS_DISTINCT = "ñйїў"  # written with a mark, but in no alphabet a variant of the letter under it
EQUIVALENTS = {"œ": "oe", "ı": "i", "ך": "כ", "ם": "מ", "ן": "נ", "ף": "פ", "ץ": "צ"}
UMLAUTS = {"ä": "ae", "ö": "oe", "ü": "ue"}
MIN_LETTER_SHARE = 0.005  # a letter in a smaller share of a list's words is only there in loanwords
MIN_ALPHABET_COVERAGE = 0.7  # the share of a list's accented letters that an alphabet must account for


class Alphabet(NamedTuple):
    """Which accented letters are letters of their own. Any other matches its plain letter."""

    distinct: str = ""  # the accented letters that are distinct from their plain ones
    all_distinct: bool = False  # whether every accented letter is distinct from its plain one
    dotless: bool = False  # whether I is the capital of ı, and İ that of i
    umlauts: bool = False  # whether a board with no Ä, Ö or Ü writes them as AE, OE and UE
    spelled_out: bool = False  # whether words' keys have AE, OE and UE for Ä, Ö and Ü


PLAIN = Alphabet()
GERMAN = Alphabet("äöü", umlauts=True)
SPELLED_OUT = Alphabet(spelled_out=True)
LANGUAGES = {  # each one's accented letters, and its alphabet; of two that fit a list, the first counts
    "French, Italian, Portuguese, Spanish": ("àáâãçèéêëìíîïñòóôõùúûüÿœ", PLAIN),
    "Finnish, Swedish": ("åäöé", Alphabet("åäö")),
    "Danish, Norwegian": ("æøåé", Alphabet("æøå")),
    "German": ("äöüßé", GERMAN),
    "Dutch": ("äèéêëïöüĳ", PLAIN),
    "Polish": ("ąćęłńóśźż", Alphabet("ąćęłńóśźż")),
    "Turkish": ("âçğıîöşûü\u0307", Alphabet("çğıöşü", dotless=True)),  # İ leaves its dot in lower case
    "Croatian, Slovene": ("čćđšž", Alphabet("čćđšž")),
    "Czech, Slovak": ("áäčďéěíĺľňóôŕřšťúůýž", Alphabet(all_distinct=True)),
    "Esperanto": ("ĉĝĥĵŝŭ", Alphabet(all_distinct=True)),
    "Estonian": ("äõöšüž", Alphabet("äõöšüž")),
    "Faroese, Icelandic": ("áæðéíóöøúýþ", Alphabet(all_distinct=True)),
    "Hungarian": ("áéíóöőúüű", Alphabet(all_distinct=True)),
    "Latvian, Lithuanian": ("āąčēėęģīįķļņšūųž", Alphabet(all_distinct=True)),
}


def detect_alphabet(words: list[str]) -> Alphabet:
    """Guess from a sample of a list's words which accented letters are letters of their own.

    It gives the alphabet of the language in LANGUAGES that accounts for most of their non-ASCII letters, or
    PLAIN if none accounts for MIN_ALPHABET_COVERAGE of them. Very rare letters are ignored.
    """
    counts = Counter(re.findall(r"[^\0-\x7f]", lower_case("\n".join(words))))
    used = {letter: count for letter, count in counts.items() if count >= MIN_LETTER_SHARE * len(words)}
    fits = [(sum(used.get(letter, 0) for letter in marked), its) for marked, its in LANGUAGES.values()]
    covered, alphabet = max(fits, key=lambda fit: fit[0])
    return alphabet if covered >= MIN_ALPHABET_COVERAGE * sum(used.values()) else PLAIN


def is_letter(char: str) -> bool:
    """Whether a character can be part of a word. Combining marks can: many scripts write their vowels so."""
    return category(char)[0] in "LM"


def is_word(text: str) -> bool:
    """Whether a text is one or more letters and nothing else."""
    return text.isalpha() or (bool(text) and all(map(is_letter, text)))


def letters_only(phrase: str) -> str:
    """A phrase without its spaces, hyphens, apostrophes and whatever else is no letter."""
    bare = phrase.replace("\u02bc", "")  # Unicode calls this apostrophe a letter
    return bare if bare.isalpha() else "".join(filter(is_letter, bare))


def is_accent(char: str) -> bool:
    """Whether a character is a combining accent, or an optional vowel point of Hebrew or Arabic."""
    return category(char) == "Mn" and ("\u0300" <= char <= "\u036f" or "\u0591" <= char <= "\u065f")


def distinct_characters(text: str) -> set[str]:
    """The same as `set(text)`, but quicker on a long text, whose start shows most of its characters."""
    seen = set(text[:2000])
    if len(text) > 2000:
        seen.update(re.sub(f"[{re.escape(''.join(seen))}]+", "", text))
    return seen


def lower_case(text: str, alphabet: Alphabet = PLAIN) -> str:
    """A text as answers show it: in lower case by the alphabet's rules, with its accents, composed (NFC)."""
    if alphabet.dotless:
        text = normalize("NFC", text).replace("I", "ı").replace("İ", "i")
    return normalize("NFC", text.lower())


def upper_case(text: str, alphabet: Alphabet = PLAIN) -> str:
    """A text in capitals by the alphabet's rules. A letter with no single capital, such as ß, stays."""
    text = text.replace("i", "İ") if alphabet.dotless else text
    return "".join(char.upper() if len(char.upper()) == 1 else char for char in text)


def fold(text: str, alphabet: Alphabet = PLAIN) -> str:
    """A text's key, by which words and tiles are matched: "Café" gives "cafe".

    The key is in lower case, and has only the accents that `alphabet` keeps distinct. It may be longer than
    the text, as ß becomes "ss" and œ becomes "oe".
    """
    if text.isascii() and not alphabet.dotless:
        return text.lower()
    text = lower_case(text, alphabet)
    for char in distinct_characters(text):  # a pass for each is several times quicker than `str.translate`
        if (key := _fold_character(char, alphabet)) != char:
            text = text.replace(char, key)
    return text


@lru_cache(maxsize=1024)
def _fold_character(char: str, alphabet: Alphabet) -> str:
    """What one lower-case character becomes in a word's key: "e" for "é", or "ss" for "ß".

    A letter that `alphabet` keeps distinct stays. Full-width letters and ligatures such as ĳ become ordinary
    letters, and a lone combining accent becomes "" unless all accents are kept.
    """
    if char in ALWAYS_DISTINCT or char in alphabet.distinct:
        return char
    if alphabet.spelled_out and char in UMLAUTS:
        return UMLAUTS[char]
    plain = normalize("NFKC", char)
    parts = normalize("NFD", (plain if is_word(plain) else char).casefold())
    bare = parts if alphabet.all_distinct else "".join(part for part in parts if not is_accent(part))
    return EQUIVALENTS.get(bare) or normalize("NFC", bare)
