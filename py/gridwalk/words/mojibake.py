"""Recognising mojibake: words whose bytes were decoded in another encoding than the one they were saved in.

A file that is not Unicode is decoded as Windows-1252, so these are the looks of other encodings in that.
"""

import re
from collections import Counter

from gridwalk.errors import PuzzleError
from gridwalk.text.skipped import quoted
from gridwalk.words.letters import LANGUAGES

HIGH = "\x80-\xff€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ"  # the upper half of Windows-1252
CONTINUATION = HIGH.replace("\xff", "\xbf")  # what follows the first byte of a character in UTF-8
SYMBOLS = "\x80-\x9f¢-©¬¯±-³¶¸¹¼-¾×÷‚ƒ†‡ˆ‰˜"  # no word or abbreviation has these
MISREAD_UTF8 = f"\ufffd|[Â-ÅÈÎ-Ñ×-Ù][{CONTINUATION}]|[à-í][{CONTINUATION}]{{2}}"
OTHER_SCRIPT = (  # with a byte or two for each letter
    f"^[{HIGH} -]{{3,}}$|[{HIGH}]{{5}}|[{SYMBOLS}].*[{HIGH}]|[{HIGH}].*[{SYMBOLS}]|[a-z][{SYMBOLS}¿]+[a-z]"
)
# Latin alphabets of other code pages: the letters that Windows-1252 changes, as it shows them, and the rest.
MISREAD_ALPHABETS = {
    "Polish": ("¹æê³ñœÿ¿±¶¼£¥¯", "ó"),
    "Czech, Slovak": ("èïìòøù¾å", "áäéíóôšúýž"),
    "Croatian, Slovene": ("èæð", "šž"),
    "Hungarian": ("õû", "áéíóöúü"),
    "Romanian": ("ãºþ", "âî"),
    "Turkish": ("ðýþ", "âçîöûü"),
}
RARE = 0.01  # in a smaller share of a list, misread UTF-8 does not spoil it
FEWEST_MARKED = 6  # entries with letters outside ASCII, to tell an alphabet by
MARKED = 0.25  # the share of such entries in a language that needs another code page
FITS = 0.95  # the share of those letters that an alphabet has, if it is the list's
DOTLESS = 0.3  # a share of ý that Icelandic does not reach, and Turkish does when its ı is misread
CHANGED = 0.1  # the share of them that the wrong code page changes, at least


def check_encoding(entries: list[str]) -> None:
    """Refuse a list if a sample of its entries is mojibake."""
    marked = [entry for entry in entries if not entry.isascii()]

    def most_match(pattern: str, least_share: float) -> list[str]:
        found = list(filter(re.compile(pattern).search, marked))
        return found if 2 * len(found) > len(marked) and len(found) >= least_share * len(entries) else []

    garbled = marked and (most_match(MISREAD_UTF8, RARE) or most_match(OTHER_SCRIPT, MARKED))
    if not garbled and len(marked) >= max(FEWEST_MARKED, MARKED * len(entries)):
        garbled = _in_another_code_page(marked)
    if garbled:
        raise PuzzleError(
            f"this word list's letters came out as nonsense, such as “{quoted(garbled[0])}”: "
            "open the original in an editor that shows it properly, and save it as UTF-8"
        )


def _in_another_code_page(marked: list[str]) -> list[str]:
    """The entries with a wrong letter, if the letters fit a misread alphabet and no real one."""
    counts = Counter(re.findall(r"[^\0-\x7f‘’“”–—]", "".join(marked).lower()))

    def share(letters: str) -> float:
        return sum(counts[letter] for letter in letters) / max(1, counts.total())

    if share("ý") < DOTLESS and any(share(letters) >= FITS for letters, _ in LANGUAGES.values()):
        return []
    for changed, unchanged in MISREAD_ALPHABETS.values():
        if share(changed + unchanged) >= FITS and share(changed) >= CHANGED:
            return [entry for entry in marked if any(letter in changed for letter in entry.lower())]
    return []
