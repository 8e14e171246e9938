"""Signs in a text that it holds storeys, or a game written in letters."""

import re

from gridwalk.maze.reading import Sheet
from gridwalk.maze.text.draft import Told
from gridwalk.maze.text.find.plain import Found

THREE_SIZES = r"(?m)^[ \t]*\d+[ \t,x×]+\d+[ \t,x×]+\d+[ \t]*$"
GAME_ROWS = {  # by the glyphs that they must hold
    "SE": r"(?:.{0,80}\n){0,3}?((?: *+[a-zSE]{5,}+ *+(?:\n|$)){2,}+)",  # heights, under any title
    "PCE": r"\s*+(1{3,40} *\n(?:1\w{1,40}1 *\n){1,9}?1++ *(?:\n(?!1)|$))",  # a small so_long map
    "@aA": r"\s*+(#{3,40} *\n(?:#[\w.@#]{1,40}# *\n){1,9}?#++ *(?:\n(?!#)|$))",  # a few rows of keys
}
FACTS = r"(?:\n*.{1,12} = .*)*+"  # the lines that an export adds
NEXT_GRID = r"\n(?:\n+\S|[-=LF/]|\d\d?\n)|][\s\]]*,\s*\[\s*[\[\"']"  # a gap, a rule, a title or an array
START_MARKS = "SsAP@"
MOST_UNDECLARED = 100_000  # characters: in a longer text, only a header or the user makes storeys
MOST_NOTES = 2000  # characters
HEAD = 40  # characters, among which a header stands


def lettered_sheets(text: str) -> Found:
    """The sheet of a text that begins with a game's rows of letters, which could be taken for words."""
    for marks, pattern in GAME_ROWS.items():
        if (found := re.match(pattern + FACTS, text)) and len({*map(len, rows := found[1].split())}) == 1:
            notes = text[found.end(1) : found.end(1) + MOST_NOTES]
            if "climb" in notes or all(mark in found[1] for mark in marks):
                return [(found.span(), Sheet(rows, text[: found.start(1)], notes))]
    return []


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
