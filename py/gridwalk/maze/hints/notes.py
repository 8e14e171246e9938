"""Signs of a rule in the notes beside a maze."""

import re

from gridwalk.maze.legend import Roles

RULE_WORDS = (
    r"(?i)\b(?:k|breaks?|turn\w*|climb|facing)\W{0,2}[=:]|collect|coin|treasure|gem|door|gate|point\w?\b|key|portal|teleport|warp"
    r"|one.way|\b(?:ic[ey]|slid|roll|ball)"
)


def speaks_of_rules(notes: str) -> bool:
    """Whether some notes have a word that could state a rule."""
    return bool(notes and re.search(RULE_WORDS, notes))


def keyed_rules(notes: str) -> Roles:
    """The rules that a key gives to glyphs."""
    if not speaks_of_rules(notes):
        return {}
    from gridwalk.maze.text.rules.stated import roles_in

    return roles_in(notes)


def states_rule(line: str, glyphs: set[str]) -> bool:
    """Whether a line gives a rule for the whole maze, or for one of some glyphs."""
    if not speaks_of_rules(line):
        return False
    from gridwalk.maze.text.rules.stated import roles_in, settings_in

    return bool(settings_in(line) or glyphs & roles_in(line, with_doors=True).keys())
