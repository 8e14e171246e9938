"""Detects mojibake: words whose bytes were decoded in another encoding than the one they were saved in.

A file that is not Unicode is decoded as Windows-1252. Patterns and letter counts show how UTF-8, other
scripts and other Latin code pages look when they are misread so.
"""

import re
from collections import Counter
from typing import NamedTuple

from gridwalk.errors import PuzzleError
from gridwalk.text.skipped import shorten_line
from gridwalk.words.model.alphabet import LANGUAGES

UPPER_HALF = "\x80-\xff€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ"  # the upper half of Windows-1252
CONTINUATION = UPPER_HALF.replace("\xff", "\xbf")  # what follows the first byte of a character in UTF-8
SYMBOLS = "\x80-\x9f¢-©¬¯±-³¶¸¹¼-¾×÷‚ƒ†‡ˆ‰˜"  # no word or abbreviation has these
MISREAD_UTF8 = f"\ufffd|[Â-ÅÈÎ-Ñ×-Ù][{CONTINUATION}]|[à-í][{CONTINUATION}]{{2}}"
OTHER_SCRIPT = (  # with a byte or two for each letter
    f"^[{UPPER_HALF} -]{{3,}}$|[{UPPER_HALF}]{{5}}|[{SYMBOLS}].*[{UPPER_HALF}]"
    f"|[{UPPER_HALF}].*[{SYMBOLS}]|[a-z][{SYMBOLS}¿]+[a-z]"
)
ICELANDIC_LETTERS = "ðýþ"  # Windows-1252 has these where Windows-1254 has ğ, ı and ş
# Latin alphabets of other code pages: the letters that Windows-1252 changes, as it shows them, and the rest.
MISREAD_ALPHABETS = {
    "Polish": ("¹æê³ñœÿ¿±¶¼£¥¯", "ó"),
    "Czech, Slovak": ("èïìòøù¾å", "áäéíóôšúýž"),
    "Croatian, Slovene": ("èæð", "šž"),
    "Hungarian": ("õû", "áéíóöúü"),
    "Romanian": ("ãºþ", "âî"),
    "Turkish": (ICELANDIC_LETTERS, "âçîöûü"),
}
MIN_MISREAD_UTF8_SHARE = 0.01  # in a smaller share of a list, misread UTF-8 does not spoil it
MIN_NON_ASCII_ENTRIES = 6  # entries with letters outside ASCII, to tell an alphabet by
MIN_NON_ASCII_SHARE = 0.25  # the least share of non-ASCII entries in a language that needs another code page
MIN_ALPHABET_FIT = 0.95  # an alphabet fits a list if it has this share of the list's non-ASCII letters
# The share of ý among non-ASCII letters that misread Turkish has, and Icelandic not.
MIN_TURKISH_Y_SHARE = 0.3
MIN_CHANGED_SHARE = 0.1  # the share of a list's non-ASCII letters that the wrong code page must change


class Misreading(NamedTuple):
    """The entries of a list that would be garbled, if it was saved in the code page of some language."""

    language: str  # a key of MISREAD_ALPHABETS
    entries: list[str]
    is_clear: bool  # whether many letters are changed, and they make no real language's alphabet


def check_encoding(entries: list[str]) -> list[str]:
    """Raise PuzzleError if a word list's entries look as if they were decoded in the wrong encoding.

    If there are signs of that, but too few to refuse the list, the result has a sentence to tell the user.
    """
    non_ascii = [entry for entry in entries if not entry.isascii()]

    def entries_matching(pattern: str, min_share: float) -> list[str]:
        """The non-ASCII entries that match, if they are most of those and `min_share` of all; else none."""
        found = list(filter(re.compile(pattern).search, non_ascii))
        return found if 2 * len(found) > len(non_ascii) and len(found) >= min_share * len(entries) else []

    garbled = non_ascii and (
        entries_matching(MISREAD_UTF8, MIN_MISREAD_UTF8_SHARE)
        or entries_matching(OTHER_SCRIPT, MIN_NON_ASCII_SHARE)
    )
    misreading = None if garbled else _find_wrong_code_page(non_ascii)
    has_enough = len(non_ascii) >= max(MIN_NON_ASCII_ENTRIES, MIN_NON_ASCII_SHARE * len(entries))
    if misreading and misreading.is_clear and has_enough:
        garbled = misreading.entries
    if garbled:
        raise PuzzleError(
            f"this word list's letters came out as nonsense, such as “{shorten_line(garbled[0])}”: "
            "open the original in an editor that shows it properly, and save it as UTF-8"
        )
    if not misreading:
        return []
    first, *rest = misreading.entries
    named = f"“{shorten_line(first)}”" + f" and {len(rest):,} more" * bool(rest)
    return [
        f"{named} may have the wrong letters, and would then never be found. "
        f"If the list is {misreading.language.replace(', ', ' or ')}, save it as UTF-8."
    ]


def _find_wrong_code_page(non_ascii: list[str]) -> Misreading | None:
    """How a list in, say, Polish or Turkish seems to be garbled by having been decoded as Windows-1252.

    `non_ascii` has the list's words that are not ASCII. It is None if their letters fit none of
    MISREAD_ALPHABETS, or fit a real language's alphabet. Icelandic's is an exception, as Turkish can pass
    for it.
    """
    counts = Counter(re.findall(r"[^\0-\x7f‘’“”–—]", "".join(non_ascii).lower()))

    def share(letters: str) -> float:
        """The share of the entries' non-ASCII letters that are among these."""
        return sum(counts[letter] for letter in letters) / max(1, counts.total())

    is_real = share("ý") < MIN_TURKISH_Y_SHARE and any(
        share(letters) >= MIN_ALPHABET_FIT for letters, _ in LANGUAGES.values()
    )
    found = [
        Misreading(
            language,
            [entry for entry in non_ascii if any(letter in changed for letter in entry.lower())],
            not is_real and share(changed) >= MIN_CHANGED_SHARE,
        )
        for language, (changed, unchanged) in MISREAD_ALPHABETS.items()
        if share(changed) and share(changed + unchanged) >= MIN_ALPHABET_FIT
        if not is_real or changed == ICELANDIC_LETTERS
    ]
    # "kuþ" alone fits Romanian too. Of equals the last is taken, which is Turkish.
    return max(reversed(found), key=lambda each: (each.is_clear, len(each.entries)), default=None)
