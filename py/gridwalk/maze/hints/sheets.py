"""Signs in a text that it holds storeys."""

import re
from itertools import pairwise

from gridwalk.maze.text.draft import Told
from gridwalk.maze.text.find.found import Found

THREE_SIZES = r"(?m)^[ \t]*\d+[ \t,x×]+\d+[ \t,x×]+\d+[ \t]*$"
NEXT_GRID = r"\n(?:\n+\S|[-=LF/]|\d\d?\n)|][\s\]]*,\s*\[\s*[\[\"']"  # a gap, a rule, a title or an array
START_MARKS = "SsABP@"
MOST_UNDECLARED = 100_000  # characters: in a longer text, only a header or the user makes storeys
MOST_NOTES = 2000  # characters
UNEVEN = 3  # how many times longer a storey can be than another, with the notes that touch it
HEAD = 40  # characters, among which a header stands


def storey_sheets(text: str, told: Told) -> Found:
    """The sheets of storeys. Unasked, it takes three sizes, or a lone start where there are several grids."""
    if not (told.levels if told.levels is not None else _may_be_storeys(text)):
        return []
    from gridwalk.maze.text.rules.storeys import storey_sheets

    return storey_sheets(text, bool(told.levels))


def _may_be_storeys(text: str) -> bool:
    if re.search(THREE_SIZES, text[:HEAD]) or "storeys =" in text[-MOST_NOTES:]:
        return True
    has_lone_start = len(text) < MOST_UNDECLARED and any(
        text.find(mark) == text.rfind(mark) >= 0 for mark in START_MARKS
    )
    lengths = sorted(map(len, re.split(NEXT_GRID, text))) if has_lone_start else []
    return any(longer < UNEVEN * shorter for shorter, longer in pairwise(lengths))
