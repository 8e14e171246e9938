"""What the text beside a maze states about its rules, such as `k = 1` or `T = teleporter`."""

import re
from functools import lru_cache
from typing import Any

from gridwalk.maze.legend import END_ROLES, Role, RuleRole
from gridwalk.maze.model import Position
from gridwalk.maze.rules.combined import ROLE_WORDS, STOREY_ROLES, stated_settings
from gridwalk.maze.rules.settings import last_match
from gridwalk.maze.text.notes import GLYPH, MEANS
from gridwalk.maze.text.notes import ROLE_WORDS as END_WORDS

THREE_NUMBERS = r"(\d{1,9})[ ,]+(\d{1,9})[ ,]+(\d{1,9})"


@lru_cache(maxsize=1)  # every proposal for one maze asks
def settings_in(notes: str) -> dict[str, Any]:
    """The value of each setting for the whole maze that the notes state, by the setting's name."""
    return stated_settings(notes)


def ends_in(notes: str) -> dict[Role, Position]:
    """The start and the goal, where the notes give them as a storey, a row and a column."""
    found = {end: last_match(rf"\b(?:{END_WORDS[end]})\W{{1,4}}{THREE_NUMBERS}", notes) for end in END_ROLES}
    return {end: tuple(map(int, place.groups())) for end, place in found.items() if place}


def roles_in(notes: str, with_doors: bool = False) -> dict[str, RuleRole]:
    """By glyph, the special roles that the text beside a maze gives, such as "portal" for `T = teleporter`.

    Doors are left out unless some glyph is a key, or `with_doors` is set.
    """
    roles: dict[str, RuleRole] = {}
    for role, words in ROLE_WORDS.items():
        if not re.search(f"(?i){words}", notes):
            continue
        meaning = rf"{MEANS}(?:an? |the )?(?:{words})\b(?! ?[(\[_.]\S| *[:=])"
        for quoted, bare in re.findall(rf"(?i){GLYPH}{meaning}", notes):
            roles.setdefault(quoted or bare, role)
        for glyphs in re.findall(rf"(?m)^\W{{0,3}}(?:{words}) = ((?:'.' ?)+)$", notes):
            roles |= dict.fromkeys(re.findall("'(.)'", glyphs), role)
    has_key = any("key" in role for role in roles.values())
    return {glyph: role for glyph, role in roles.items() if has_key or with_doors or role != "door"}


def flat_roles_in(notes: str, with_doors: bool = False) -> dict[str, RuleRole]:
    """Those of the `roles_in` some notes that need no storeys. On one storey, stairs may well be the goal."""
    return {glyph: role for glyph, role in roles_in(notes, with_doors).items() if role not in STOREY_ROLES}
