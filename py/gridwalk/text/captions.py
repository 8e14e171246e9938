"""Tests for the lines that people put above and below a grid: titles, sizes and horizontal rules."""

import re

Size = tuple[int, int]

# A word, a setting such as "n = 3", or a size such as "4x5".
WORD = r"[^\W\d_]{3,}|\b[a-z]{2} [a-z]{2}\b|[^\W\d_]+ ?[:=] ?\d|^\d+ ?[x×] ?\d+|^\w\w$"
CELL_WORDS = r"(?i)(?:\W*+(?:true|false|wall|floor|path|open|empty|start|end|goal|inf|\d++)\b){3,}+"
NAMED_PLACE = r"(?i)\W*(?:start|end|goal)\W+\d"
JSON_KEY = r'[\s{]*+"\w+" ?:'
MAX_CAPTION_START = 120  # characters of a line that are searched for words
MIN_WORD_LETTERS = 3  # different letters that a word needs: XXOOX is no word
FIRST_IDEOGRAPH = "\u2e80"  # from here on, two characters make a word


def parse_size(line: str) -> Size | None:
    """The two numbers, as written, of a line such as "4 5", "4,5" or "4x5"; (4, 4) for "4"; else None."""
    size = re.fullmatch(r"""[\s,;|"]*+([0-9]{1,9})(?:[\s,;|"xX×]++([0-9]{1,9}))?[\s,;|"]*+""", line)
    return (int(size[1]), int(size[2] or size[1])) if size else None


def is_horizontal_rule(line: str) -> bool:
    """Whether a line is one character such as "-" or "=", repeated three times or more."""
    stroke = line.strip()
    return len(stroke) > 2 and stroke[0] in "-=~_─" and not stroke.strip(stroke[0])


def has_words(line: str) -> bool:
    """Whether the first 120 characters of a line hold a word, a setting such as "n = 3", or a JSON key.

    A string of only two different letters, such as XXOOX, is no word. A row of words that stand for cells,
    such as "True False True", does not count either.
    """
    head = line.lstrip()[:MAX_CAPTION_START]
    if head.isascii() and head.lower() == head.upper():
        return False
    words = re.findall(WORD, head)
    spelled = any(
        len({*word.lower()}) >= (MIN_WORD_LETTERS if word < FIRST_IDEOGRAPH else 2) for word in words
    )
    spelled = spelled or ('":' in head and bool(re.match(JSON_KEY, line)))
    return spelled and not (re.match(CELL_WORDS, line) and not re.match(NAMED_PLACE, line))
