"""Signs in a text that it holds storeys."""

import re

from gridwalk.maze.text.draft import Told
from gridwalk.maze.text.find.found import Found

THREE_SIZES = r"(?m)^[ \t]*\d+[ \t,x×]+\d+[ \t,x×]+\d+[ \t]*$"
NEXT_GRID = r"\n(?:\n+\S|[-=LF/]|\d\d?\n)|][\s\]]*,\s*\[\s*[\[\"']"  # a gap, a rule, a title or an array
START_MARKS = "SsAP@"
MOST_UNDECLARED = 100_000  # characters: in a longer text, only a header or the user makes storeys
MOST_NOTES = 2000  # characters
HEAD = 40  # characters, among which a header stands


def storey_sheets(text: str, told: Told) -> Found:
    """The sheets of storeys. Unasked, it takes three sizes, or a lone start where there are several grids."""
    if not (told.levels if told.levels is not None else _may_be_storeys(text)):
        return []
    from gridwalk.maze.rules.read.storeys import storey_sheets

    return storey_sheets(text, bool(told.levels))


def _may_be_storeys(text: str) -> bool:
    if re.search(THREE_SIZES, text[:HEAD]) or "storeys =" in text[-MOST_NOTES:]:
        return True
    has_lone_start = any(text.find(mark) == text.rfind(mark) >= 0 for mark in START_MARKS)
    return has_lone_start and len(text) < MOST_UNDECLARED and bool(re.search(NEXT_GRID, text))
