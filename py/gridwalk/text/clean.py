"""Normalizing a pasted text.

This covers line ends, invisible marks, terminal colours, HTML tags, emoji and code fences.
"""

import re
from typing import SupportsIndex

COLOURS = r"\x1b\[[0-9;]*m"
TAGS = r"<(?:/?(?:pre|code|br ?/?)><)*+/?(?:pre|code|br ?/?)>\n?"
OPENING_TAGS = r"(?m)^(?:<(?:pre|code)>)++"  # these are removed without starting a line
EMOJI_PARTS = r"[\ufe0e\u20e3\U0001f3fb-\U0001f3ff]|\u200d."
FENCE = r"(?m)^[ \t>]*```[^`\n]*$"
PLAIN_FORMS = {
    **dict.fromkeys("\u2028\u2029\x85", "\n"),
    **dict.fromkeys("\xa0\u2007\u202f", " "),
    **dict.fromkeys("\ufeff\u200b\u2060", ""),
    **dict(zip("０１２３４５６７８９", "0123456789", strict=True)),
}
MIN_SCANNED_LENGTH = 50_000  # characters
SAMPLED_CHARACTERS = 500  # those in a sample are deleted in bulk, which leaves few to look at singly


class ScannedText(str):
    """A long ASCII text that knows which characters it holds, so that `"[" in text` need not search it.

    A reader asks that of some thirty characters, each of which would take a pass over the whole text.
    """

    def __init__(self, text: str) -> None:
        sample = bytes({*text[:: len(text) // SAMPLED_CHARACTERS + 1].encode()})
        self._characters = {*map(chr, sample), *map(chr, {*text.encode().translate(None, sample)})}

    def __contains__(self, part: str) -> bool:  # type: ignore[override]
        return self._characters.issuperset(part) and (len(part) == 1 or super().__contains__(part))

    def __getitem__(self, key: SupportsIndex | slice) -> str:
        """A character or a slice. A slice of all of the text is the text itself, as it is for a `str`."""
        is_whole = isinstance(key, slice) and key.indices(len(self)) == (0, len(self), 1)
        return self if is_whole else super().__getitem__(key)


def scanned(text: str) -> str:
    """The same text, as a `ScannedText` if it is long enough for that to save time."""
    return ScannedText(text) if len(text) >= MIN_SCANNED_LENGTH and text.isascii() else text


def normalize_text(text: str) -> str:
    """The text with "\\n" for every line end, plain spaces and digits, and no invisible marks.

    Terminal colours and the HTML tags <pre>, <code> and <br> are removed too.
    """
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    if "\x1b" in text:
        text = re.sub(COLOURS, "", text)
    if "<" in text:
        text = re.sub(TAGS, "\n", re.sub(OPENING_TAGS, "", text))
    for odd, plain in () if text.isascii() else PLAIN_FORMS.items():
        if odd in text:
            text = text.replace(odd, plain)
    return text.replace("\x1a", "") if "\x1a" in text else text


def simplify_emoji(text: str) -> str:
    """The text with each emoji as one character: without its skin tone, its style or what is joined to it."""
    if text.isascii() or not any(part in text for part in "\ufe0e\ufe0f\u200d🏻🏼🏽🏾🏿"):
        return text
    return re.sub(EMOJI_PARTS, "", text.replace("\ufe0f", ""))


def fenced_code_blocks(text: str) -> list[str]:
    """The contents of each Markdown code fence in a normalized text. The last need not be closed."""
    return re.split(FENCE + r"\n?", text)[1::2] if "`" in text else []


def remove_code_fences(text: str) -> str:
    """A normalized text with an empty line in place of each that opens or closes a Markdown code fence."""
    return re.sub(FENCE, "", text) if "`" in text else text
