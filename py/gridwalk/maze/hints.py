"""The ways in to maze/rules/read, which is imported only for a text that has some sign of a rule."""

import re
from collections.abc import Iterator
from string import ascii_lowercase

from gridwalk.maze.glyphs import is_stroke
from gridwalk.maze.reading import Reading, Rival, Sheet
from gridwalk.maze.text.draft import Draft, Notation, Plan, Refusal, Told
from gridwalk.maze.text.find.plain import Found

PLAIN_GLYPHS = 4  # wall, floor and two marks
THREE_SIZES = r"(?m)^[ \t]*\d+[ \t,x×]+\d+[ \t,x×]+\d+[ \t]*$"
HILL = r"\s*+((?:[a-zSE]{5,}+(?:\n|$)){2,}+)"
MOST_NOTES = 2000  # characters
HEAD = 40  # characters, among which a header stands


def proposals(notation: Notation, draft: Draft) -> Iterator[Plan | Refusal]:
    """What a notation proposes under the rules that are given; then under those that its glyphs suggest."""
    plans = list(notation.propose(draft))
    is_given = draft.sheet.storeys > 1 or draft.notes.has_rules or draft.glossary.has_rules
    is_open = not draft.told.notation and notation.propose is not heights
    suggestive = [plan for plan in plans if is_open and _is_suggestive(plan)]
    if not (is_given or suggestive):
        return iter(plans)
    from gridwalk.maze.rules.read import ruled

    return ruled(plans, suggestive, notation, draft)


def _is_suggestive(plan: Plan | Refusal) -> bool:
    """Whether a plan has room for marks, and more glyphs than a plain maze needs, or Pacman's."""
    if isinstance(plan, Refusal):
        return False
    glyphs = [entry.glyph for entry in plan.legend]
    kinds = {
        "-" if is_stroke(glyph) else "2" if glyph.isdigit() and glyph > "3" else glyph for glyph in glyphs
    }
    return bool(plan.spare and len(kinds) > PLAIN_GLYPHS) or {*"%P."} <= kinds


def heights(draft: Draft) -> Iterator[Plan]:
    row = draft.sheet.rows[len(draft.sheet.rows) // 2]
    if draft.told.notation or draft.notes.has_rules or not row.strip(ascii_lowercase + "SE"):
        from gridwalk.maze.rules.read.heights import propose

        yield from propose(draft)


def labels(draft: Draft) -> Iterator[Plan]:
    if any("Z" in row for row in draft.sheet.rows):
        from gridwalk.maze.rules.read.labels import propose

        yield from propose(draft)


def hill_sheets(text: str) -> Found:
    """The sheet of a text that begins with rows of small letters, an S and an E, which look like words."""
    found = re.match(HILL, text)
    if not found or len({*map(len, rows := found[1].split())}) > 1:
        return []
    notes = text[found.end() : found.end() + MOST_NOTES]
    is_hill = ("S" in found[1] and "E" in found[1]) or "climb" in notes
    return [(found.span(), Sheet(rows, after=notes))] if is_hill else []


def storey_sheets(text: str, told: Told) -> Found:
    """The sheets of storeys. Unasked, it takes three sizes, or a lone S where there are several grids."""
    if not (told.levels if told.levels is not None else _may_be_storeys(text)):
        return []
    from gridwalk.maze.rules.read.storeys import storey_sheets

    return storey_sheets(text, bool(told.levels))


def _may_be_storeys(text: str) -> bool:
    if re.search(THREE_SIZES, text[:HEAD]) or "storeys =" in text[-MOST_NOTES:]:
        return True
    return text.find("S") == text.rfind("S") >= 0 and bool(re.search(r"\n(?:\n+\S|[-=LF])|]\s*],", text))


def offers(reading: Reading, draft: Draft) -> Iterator[Rival]:
    """The same maze under other plausible rules."""
    roles = {entry.glyph: entry.role for entry in reading.legend}
    has_rocks = roles.get(".") == "floor" and "wall" in map(roles.get, "0Oo")
    if has_rocks or reading.walls.has_rules or draft.notes.has_rules:
        from gridwalk.maze.rules.read.offers import offers

        yield from offers(reading, draft)
