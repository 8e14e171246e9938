"""The lines that people put above and below a grid: titles, sizes and rules."""

import re

Size = tuple[int, int]

WORD = r"[^\W\d_]{3,}|\b[a-z]{2} [a-z]{2}\b|[^\W\d_]+ ?[:=] ?\d|^\d+ ?[x×] ?\d+|^\w\w$"
CELL_WORDS = r"(?i)(?:\W*+(?:true|false|wall|floor|path|open|empty|start|end|goal|inf|\d++)\b){3,}+"
NAMED_PLACE = r"(?i)\W*(?:start|end|goal)\W+\d"
JSON_KEY = r'[\s{]*+"\w+" ?:'
CAPTION_LENGTH = 120  # a caption shows its words this early
FEWEST_LETTERS = 3  # different ones: XXOOX is no word
IDEOGRAPHS = "\u2e80"  # from here on, two characters make a word


def size_in(line: str) -> Size | None:
    """The two sides that a line gives and nothing more, as in "4 5", "4,5", "4x5" or "4"."""
    size = re.fullmatch(r"""[\s,;|"]*+([0-9]{1,9})(?:[\s,;|"xX×]++([0-9]{1,9}))?[\s,;|"]*+""", line)
    return (int(size[1]), int(size[2] or size[1])) if size else None


def is_rule(line: str) -> bool:
    """Whether a line is one stroke drawn across the page, three characters long or more."""
    stroke = line.strip()
    return len(stroke) > 2 and stroke[0] in "-=~_─" and not stroke.strip(stroke[0])


def is_wordy(line: str) -> bool:
    """Whether a line begins with a word or a label, other than words that stand for cells, such as True."""
    head = line.lstrip()[:CAPTION_LENGTH]
    if head.isascii() and head.lower() == head.upper():
        return False
    words = re.findall(WORD, head)
    spelled = any(len({*word.lower()}) >= (FEWEST_LETTERS if word < IDEOGRAPHS else 2) for word in words)
    spelled = spelled or ('":' in head and bool(re.match(JSON_KEY, line)))
    return spelled and not (re.match(CELL_WORDS, line) and not re.match(NAMED_PLACE, line))
