"""The table of the rules that a maze can have besides walls: keys, portals, turn costs and so on.

Each rule is one module of this package, whose `RULE` is an instance of `rule.Rule`, and one line of
`RULE_MODULES`. The command's options, the page's controls and links, the keys that a text can state, the
sentence and the drawings are all made from those. `combined` applies every rule of the table to a maze.

This module is all that a maze with no rules loads.
"""

import re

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
    "terrain": "",
    "climb": rf"\bclimb{STATED}",
    "slide": r"\b(?:ic[ey]|slid|roll|ball)",
    "breaks": rf"\b(?:k|breaks?){STATED}",
    "turns": rf"\b(?:turn\w*|facing){STATED}",
}
RULE_WORDS = "(?i)" + "|".join(filter(None, RULE_MODULES.values()))


def mentions_rule(notes: str) -> bool:
    """Whether the text beside a maze has a word that could state a rule."""
    return bool(notes and re.search(RULE_WORDS, notes))
