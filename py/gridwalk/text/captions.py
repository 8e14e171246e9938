"""The lines that people put above and below a grid: titles, sizes and rules."""

import re

Size = tuple[int, int]


def size_in(line: str) -> Size | None:
    """The two sides that a line gives and nothing more, as in "4 5", "4,5", "4x5" or "4"."""
    size = re.fullmatch(r"""[\s,;|"]*+([0-9]{1,9})(?:[\s,;|"xX×]++([0-9]{1,9}))?[\s,;|"]*+""", line)
    return (int(size[1]), int(size[2] or size[1])) if size else None


def is_rule(line: str) -> bool:
    """Whether a line is one stroke drawn across the page, three characters long or more."""
    stroke = line.strip()
    return len(stroke) > 2 and stroke[0] in "-=~_─" and not stroke.strip(stroke[0])
