"""Taking out of a text what its reader never saw: kinds of line end, invisible marks, colours and tags."""

import re

COLOURS = r"\x1b\[[0-9;]*m"
TAGS = r"<(?:/?(?:pre|code|br ?/?)><)*+/?(?:pre|code|br ?/?)>\n?"
OPENING_TAGS = r"(?m)^(?:<(?:pre|code)>)++"  # these part no lines
EMOJI_PARTS = r"[\ufe0e\u20e3\U0001f3fb-\U0001f3ff]|\u200d."
FENCE = r"(?m)^[ \t>]*```[^`\n]*$"
PLAIN_FORMS = {
    **dict.fromkeys("\u2028\u2029\x85", "\n"),
    **dict.fromkeys("\xa0\u2007\u202f", " "),
    **dict.fromkeys("\ufeff\u200b\u2060", ""),
    **dict(zip("０１２３４５６７８９", "0123456789", strict=True)),
}


def tidy(text: str) -> str:
    """The text with "\\n" for every line end, plain spaces and digits, and nothing that does not show."""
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


def simple_emoji(text: str) -> str:
    """The text with each emoji as one character: without its skin tone, its style or what is joined to it."""
    if text.isascii() or not any(part in text for part in "\ufe0e\ufe0f\u200d🏻🏼🏽🏾🏿"):
        return text
    return re.sub(EMOJI_PARTS, "", text.replace("\ufe0f", ""))


def fenced(text: str) -> list[str]:
    """What each Markdown code fence of a tidy text holds. The last one need not be closed."""
    return re.split(FENCE + r"\n?", text)[1::2] if "`" in text else []


def unfenced(text: str) -> str:
    """A tidy text with an empty line in place of each that opens or closes a Markdown code fence."""
    return re.sub(FENCE, "", text) if "`" in text else text
