"""The table of the rules that a maze can have besides walls: keys, portals, turn costs and so on.

Each rule is one module of this package, whose `RULE` is an instance of `rule.Rule`, and one line of
`RULE_MODULES`. The command's options, the page's controls and links, the keys that a text can state, the
sentence and the drawings are all made from those. `combined` applies every rule of the table to a maze.

This module is all that a maze with no rules loads, so it also has the cheap tests of whether to load more.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from gridwalk.maze.model import WALL, Cell, Maze

MIN_WALLED_SHARE = 0.7  # of a border: with less wall, its gaps are just floor, and may face by chance
STATED = r"\W{0,2}[=:]"  # what follows a word that is given a value

# Each rule's module, in the order in which a sentence names the rules. Beside it is a regular expression for
# the words that, written next to a maze, may state the rule, and so make the reader load the rules. It must
# match the names of the rule's roles, and the line that states each of its settings.
RULE_MODULES = {
    "collect": r"collect|coin|treasure|gem|point\w?\b",
    "waypoints": "waypoint",
    "keys": "key|door|gate",
    "portals": "portal|teleport|warp",
    "one_way": "one.way",
    "water": "",
    "storeys": "",
    "stairs": r"stair|ladder|\blifts?\b|elevator",
    "wrap": rf"\bwrap{STATED}",
    "terrain": "",
    "climb": rf"\bclimb{STATED}",
    "slide": r"\b(?:ic[ey]|slid|roll|ball)",
    "breaks": rf"\b(?:k|breaks?){STATED}",
    "turns": rf"\b(?:turn\w*|facing){STATED}",
    "nearest": rf"\bnearest{STATED}",
}
RULE_WORDS = "(?i)" + "|".join(filter(None, RULE_MODULES.values()))


def mentions_rule(notes: str) -> bool:
    """Whether the text beside a maze has a word that could state a rule."""
    return bool(notes and re.search(RULE_WORDS, notes))


class OfferGrounds(NamedTuple):
    """What is known of a solved maze, from which a rule decides whether to offer itself."""

    maze: Maze
    has_route: bool
    gaps: Sequence[Sequence[Cell]]  # the cells of each gap in its outer wall


def may_have_offer(grounds: OfferGrounds) -> bool:
    """Whether any rule could be worth offering for a maze, as `Rule.offer` would say in full."""
    return not grounds.has_route or has_facing_gaps(grounds)


def has_facing_gaps(grounds: OfferGrounds) -> bool:
    """Whether a maze's outer wall has gaps besides its ways in and out, each of which faces another.

    A gap is a way in or out if it holds an end or, in a maze that has a route, lies beside one.
    """
    maze, has_route, gaps = grounds
    ring, (rows, cols), reach = maze.ring(), maze.size, (-1, 0, 1) if has_route else (0,)
    if ring.count(WALL) < MIN_WALLED_SHARE * len(ring):
        return False
    ends = maze.starts + maze.goals * (not maze.rules.open_ended)
    near_ends = {(row + down, col + right) for row, col in ends for down in reach for right in reach}
    spare = {cell for gap in gaps if near_ends.isdisjoint(gap) for cell in gap}
    return bool(spare) and all(
        (row in (0, rows - 1) and (rows - 1 - row, col) in spare)
        or (col in (0, cols - 1) and (row, cols - 1 - col) in spare)
        for row, col in spare
    )
