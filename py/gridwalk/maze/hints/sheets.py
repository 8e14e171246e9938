"""Signs in a text that it holds storeys, or a game written in letters."""

import re

from gridwalk.maze.reading import Sheet
from gridwalk.maze.text.draft import Told
from gridwalk.maze.text.find.plain import Found

THREE_SIZES = r"(?m)^[ \t]*\d+[ \t,x×]+\d+[ \t,x×]+\d+[ \t]*$"
# Heights; or a few short rows within a wall, as of so_long, or of keys and doors
LETTERED = (
    r"\s*+((?:[a-zSE]{5,}+(?:\n|$)){2,}+|([1#])\2{2,40}\n(?:\2[\w.@#]{1,40}\2\n){1,9}?\2++(?:\n(?!\2)|$))"
)
NEXT_GRID = r"\n(?:\n+\S|[-=LF/]|\d\d?\n)|][\s\]]*,\s*\[\s*[\[\"']"  # a gap, a rule, a title or an array
START_MARKS = "SsAP@"
MOST_UNDECLARED = 100_000  # characters: in a longer text, only a header or the user makes storeys
MOST_NOTES = 2000  # characters
HEAD = 40  # characters, among which a header stands


def lettered_sheets(text: str) -> Found:
    """The sheet of a text that begins with a game's rows of letters, which could be taken for words."""
    found = re.match(LETTERED, text)
    if not found or len({*map(len, rows := found[1].split())}) > 1:
        return []
    notes = text[found.end() : found.end() + MOST_NOTES]
    marks = {None: "SE", "1": "PCE", "#": "@aA"}[found[2]]
    is_game = "climb" in notes or all(mark in found[1] for mark in marks)
    return [(found.span(), Sheet(rows, after=notes))] if is_game else []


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
