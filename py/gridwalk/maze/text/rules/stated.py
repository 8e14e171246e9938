"""The rules that are written beside a maze, such as `k = 1` or `T = teleporter`."""

import re
from functools import lru_cache

from gridwalk.maze.legend import END_ROLES, Role, RuleRole
from gridwalk.maze.model import Position
from gridwalk.maze.reading import Asked
from gridwalk.maze.text.notes import GLYPH, MEANS
from gridwalk.maze.text.notes import ROLE_WORDS as END_WORDS

AMOUNT = r"[\"']? *[=:] *(\d{1,9}(?:\.\d{1,17})?)(?![\w.]| *[-+*/,] *\d)"
THREE_NUMBERS = r"(\d{1,9})[ ,]+(\d{1,9})[ ,]+(\d{1,9})"
WORDS: dict[RuleRole, str] = {
    "key+collect": r"key\+collect",
    "collect": "collect|collect[ai]bles?|coins?|treasures?|gems?|waypoints?|checkpoints?",
    "key": "keys?",
    "door": "locked doors?|doors?|gates?",
    "portal": "portals?|teleport(?:er)?s?|warps?",
    "one-way": "one[- ]way",
}


@lru_cache(maxsize=1)  # every plan of a sheet asks
def settings_in(notes: str) -> Asked:
    """The rules for the whole maze."""
    settings = Asked()
    if found := _last(r"(?im)(?:^|[,;#/%{] ?)[ \t\"']*(?:k|breaks?)" + AMOUNT, notes):
        settings["breaks"] = int(float(found[1]))
    if found := _last(r"(?i)\bturn(?:[ _]?cost)?" + AMOUNT, notes):
        settings["turn"] = float(found[1])
    if found := _last(r"(?i)\bclimb" + AMOUNT, notes):
        settings["climb"] = float(found[1])
    if found := _last(r"(?im)\bfacing *[=:] *([NESW])(?:orth|ast|outh|est)?\s*$", notes):
        settings["facing"] = found[1]
    if re.search(r"(?i)\bturns *[=:] *fewest", notes):
        settings["fewest_turns"] = True
    lines = " ".join(re.findall(r"(?i)\bwaypoints? *[=:] *(.*)", notes))
    if places := re.findall(r"[(\[] *(\d{1,9}(?: *, *\d{1,9}){1,2}) *[)\]]", lines):
        settings["waypoints"] = [tuple(map(int, place.split(","))) for place in places]
    return settings


def ends_in(notes: str) -> dict[Role, Position]:
    """The ends that are given by storey, row and column."""
    found = {end: _last(rf"(?i)\b(?:{END_WORDS[end]})\W{{1,4}}{THREE_NUMBERS}", notes) for end in END_ROLES}
    return {end: tuple(map(int, place.groups())) for end, place in found.items() if place}


def _last(pattern: str, notes: str) -> re.Match[str] | None:
    """The last statement of something, which an export may have added after an older one."""
    return [None, *re.finditer(pattern, notes)][-1]


def roles_in(notes: str, with_doors: bool = False) -> dict[str, RuleRole]:
    """The roles that a key gives. A door counts only if something is its key, or `with_doors`."""
    roles: dict[str, RuleRole] = {}
    for role, words in WORDS.items():
        if not re.search(f"(?i){words}", notes):
            continue
        meaning = rf"{MEANS}(?:an? |the )?(?:{words})\b(?! ?[(\[_.]\S| *[:=])"
        for quoted, bare in re.findall(rf"(?i){GLYPH}{meaning}", notes):
            roles.setdefault(quoted or bare, role)
        for glyphs in re.findall(rf"(?m)^\W{{0,3}}(?:{words}) = ((?:'.' ?)+)$", notes):
            roles |= dict.fromkeys(re.findall("'(.)'", glyphs), role)
    has_key = any("key" in role for role in roles.values())
    return {glyph: role for glyph, role in roles.items() if has_key or with_doors or role != "door"}
