"""What counts as a letter, and when two letters are the same one."""

import re
from collections import Counter
from functools import lru_cache
from typing import NamedTuple
from unicodedata import category, normalize

OWN_LETTERS = "ñйїў"  # written with a mark, but in no alphabet a variant of the letter under it
ALIKE = {"œ": "oe", "ı": "i", "ך": "כ", "ם": "מ", "ן": "נ", "ף": "פ", "ץ": "צ"}
UMLAUTS = {"ä": "ae", "ö": "oe", "ü": "ue"}
IN_USE = 0.005  # a letter in a smaller share of a list's words is only there in loanwords
COVERED = 0.7  # the share of a list's marked letters that an alphabet must account for
MOST_REPLACED = 100  # different letters; for more, one slow pass over a text beats a quick one for each


class Alphabet(NamedTuple):
    """Which marked letters are letters of their own. Any other is the letter under its accent."""

    own: str = ""
    every: bool = False  # whether all are
    dotless: bool = False  # whether I is the capital of ı, and İ that of i
    umlauts: bool = False  # whether a board with no Ä, Ö or Ü writes them as AE, OE and UE
    spelled_out: bool = False  # whether keys do so too


PLAIN = Alphabet()
GERMAN = Alphabet("äöü", umlauts=True)
SPELLED_OUT = Alphabet(spelled_out=True)
LANGUAGES = {  # the marked letters that each uses, and its alphabet; of two that fit a list, the first counts
    "French, Italian, Portuguese, Spanish": ("àáâãçèéêëìíîïñòóôõùúûüÿœ", PLAIN),
    "Finnish, Swedish": ("åäöé", Alphabet("åäö")),
    "Danish, Norwegian": ("æøåé", Alphabet("æøå")),
    "German": ("äöüßé", GERMAN),
    "Dutch": ("äèéêëïöüĳ", PLAIN),
    "Polish": ("ąćęłńóśźż", Alphabet("ąćęłńóśźż")),
    "Turkish": ("âçğıîöşûü\u0307", Alphabet("çğıöşü", dotless=True)),  # İ leaves its dot in lower case
    "Croatian, Slovene": ("čćđšž", Alphabet("čćđšž")),
    "Czech, Slovak": ("áäčďéěíĺľňóôŕřšťúůýž", Alphabet(every=True)),
    "Esperanto": ("ĉĝĥĵŝŭ", Alphabet(every=True)),
    "Estonian": ("äõöšüž", Alphabet("äõöšüž")),
    "Faroese, Icelandic": ("áæðéíóöøúýþ", Alphabet(every=True)),
    "Hungarian": ("áéíóöőúüű", Alphabet(every=True)),
    "Latvian, Lithuanian": ("āąčēėęģīįķļņšūųž", Alphabet(every=True)),
}


def alphabet_of(words: list[str]) -> Alphabet:
    """The alphabet that best accounts for the marked letters in a sample of a list."""
    counts = Counter(re.findall(r"[^\0-\x7f]", spelled("\n".join(words))))
    used = {letter: count for letter, count in counts.items() if count >= IN_USE * len(words)}
    fits = [(sum(used.get(letter, 0) for letter in marked), its) for marked, its in LANGUAGES.values()]
    covered, alphabet = max(fits, key=lambda fit: fit[0])
    return alphabet if covered >= COVERED * sum(used.values()) else PLAIN


def is_letter(char: str) -> bool:
    """Whether a character can be part of a word. Marks can: many scripts write their vowels so."""
    return category(char)[0] in "LM"


def is_word(text: str) -> bool:
    """Whether a text is one or more letters and nothing else."""
    return text.isalpha() or (bool(text) and all(map(is_letter, text)))


def letters_of(phrase: str) -> str:
    """A phrase without its spaces, hyphens, apostrophes and whatever else is no letter."""
    bare = phrase.replace("\u02bc", "")  # Unicode calls this apostrophe a letter
    return bare if bare.isalpha() else "".join(filter(is_letter, bare))


def is_accent(char: str) -> bool:
    """Whether a character is a combining accent, or an optional vowel point of Hebrew or Arabic."""
    return category(char) == "Mn" and ("\u0300" <= char <= "\u036f" or "\u0591" <= char <= "\u065f")


def characters(text: str) -> set[str]:
    """As `set(text)`, but quick on a long text, whose start shows most of them."""
    seen = set(text[:2000])
    if len(text) > 2000:
        seen.update(re.sub(f"[{re.escape(''.join(seen))}]+", "", text))
    return seen


def spelled(text: str, alphabet: Alphabet = PLAIN) -> str:
    """A text as answers show it: in lower case, with its accents."""
    if alphabet.dotless:
        text = normalize("NFC", text).replace("I", "ı").replace("İ", "i")
    return normalize("NFC", text.lower())


def capitals(text: str, alphabet: Alphabet = PLAIN) -> str:
    """A text in capitals, but for a letter such as ß that has no single one."""
    text = text.replace("i", "İ") if alphabet.dotless else text
    return "".join(char.upper() if len(char.upper()) == 1 else char for char in text)


def fold(text: str, alphabet: Alphabet = PLAIN) -> str:
    """The key by which a text is matched: it has no case, and no accents but the alphabet's own."""
    if text.isascii() and not alphabet.dotless:
        return text.lower()
    text = spelled(text, alphabet)
    keys = {char: key for char in characters(text) if (key := _key(char, alphabet)) != char}
    if len(keys) > MOST_REPLACED:
        return text.translate(str.maketrans(keys))
    for char, key in keys.items():
        text = text.replace(char, key)
    return text


@lru_cache(maxsize=1024)
def _key(char: str, alphabet: Alphabet) -> str:
    """The key of one character. Full-width letters and ligatures such as ĳ are the plain ones."""
    if char in OWN_LETTERS or char in alphabet.own:
        return char
    if alphabet.spelled_out and char in UMLAUTS:
        return UMLAUTS[char]
    plain = normalize("NFKC", char)
    parts = normalize("NFD", (plain if is_word(plain) else char).casefold())
    bare = parts if alphabet.every else "".join(part for part in parts if not is_accent(part))
    return ALIKE.get(bare) or normalize("NFC", bare)
