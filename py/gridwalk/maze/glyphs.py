"""What glyphs usually mean, and what they mean where a key or the user says so."""

from collections.abc import Collection
from typing import cast

from gridwalk.maze.legend import END_ROLES, RULE_ROLES, LegendEntry, Role, Roles

SOLID = "#█▓▒■◼▇▉⬛🧱＃墙"
BINARY = ("0", "1")  # either can be wall or floor
# How strongly custom calls a glyph wall (above 0) or floor (below 0).
TOLD, KEYED, FIRM, USUAL = 100, 30, 5, 2
WALLNESS = {
    glyph: wallness
    for glyphs, wallness in (
        ([*SOLID, "wall", "obstacle", "blocked", "inf", "[]"], FIRM),
        ([*"Xx%@Ww▪●🌲🌳🟫", "true"], USUAL),
        ("*+|H", 1.5),
        ("1B", 0.8),
        ("0", -0.8),
        ("-,", -1),
        ([*"Oo_□░⬜◻", "false"], -USUAL),
        ([*".·", "floor", "path", "open", "empty"], -FIRM),
        (" \u3000", -7),
    )
    for glyph in glyphs
}
# The marks of each end, likeliest first: those that need no other evidence, then those that are often used.
MARKS: dict[Role, tuple[list[str], list[str]]] = {
    "start": (
        ["S", "s", "start", *"APＳ起🟩🟢"],
        [*"BbEe12@paIiMRmrK^>v<oO*☻☺→⇨↓▶►➡🚶🏃🐭🐁🐀🤖🙂😀🧍", "entry", "entrance", "player"],
    ),
    "goal": (
        [*"GEFBgef", "goal", "end", "exit", "finish", *"ＧＥ终⚑🚩🏁🎯🟥🔴"],
        [*"34DTZXx$.tz9Q!?#*★☆🧀🏆🚪⭐💎🏠", "target"],
    ),
}
ODDNESS = {  # below 1 for the usual marks of an end, and below ODD for the others
    role: {glyph: 1.5 * group + at / 200 for group in (1, 0) for at, glyph in enumerate(marks[group])}
    for role, marks in MARKS.items()
}
ODD = 3.2
FEW = 4  # a glyph that stands more often is no mark, unless it is a usual one


def is_line(glyph: str) -> bool:
    """Whether a glyph is a box-drawing character."""
    return "─" <= glyph <= "╿"


def is_stroke(glyph: str) -> bool:
    """Whether a glyph is a piece of a line, in box drawing or in plain characters."""
    return is_line(glyph) or (len(glyph) == 1 and glyph in "+-|_=/\\—–")


def is_wide(glyph: str) -> bool:
    """Whether a glyph takes up two columns, as emoji and Chinese characters do."""
    return glyph >= "\u2e80" or glyph in ("⬛", "⬜")


class Glossary:
    """What is known of glyphs before a maze is looked at: the user's word, then its key, then custom."""

    def __init__(self, told: Roles, keyed: Roles, marks: Collection[str] = ()) -> None:
        self.marks = marks  # glyphs that mark the ends of another maze in the same text
        said = {**keyed, **told}
        doors: Roles = {
            glyph.upper(): "door" for glyph, role in said.items() if role in ("key", "key+collect")
        }
        self.said = {**doors, **said}
        self.told = {glyph: role for glyph, role in self.said.items() if glyph in told or role in RULE_ROLES}
        self.has_rules = any(role in RULE_ROLES for role in said.values())

    def wallness(self, glyph: str) -> float:
        """How strongly a glyph is wall (above 0) or floor (below 0)."""
        if (
            self.said.get(glyph) in END_ROLES and glyph not in self.told
        ):  # code may have `start = 0` in another sense
            return -FIRM
        if glyph in self.said:
            return (TOLD if glyph in self.told else KEYED) * (1 if self.said[glyph] == "wall" else -1)
        if len(glyph) > 1:
            return WALLNESS.get(glyph.lower(), USUAL if glyph[0] == "-" else 0)
        return WALLNESS.get(glyph, FIRM if is_line(glyph) else 0)

    def oddness(self, glyph: str, end: Role) -> float:
        """How odd a glyph would be as the mark of an end."""
        if glyph in self.said:
            return 0 if self.said[glyph] == end else KEYED
        return ODDNESS[end].get(glyph if len(glyph) == 1 else glyph.lower(), ODD)

    def is_usual_mark(self, glyph: str) -> bool:
        """Whether a glyph nearly always marks an end."""
        return glyph in self.marks or self.oddness(glyph, "start") < 1 or self.oddness(glyph, "goal") < 1

    def entry(self, glyph: str, count: int, role: Role, known: bool = True) -> LegendEntry:
        """A glyph's line of the legend: with the role given here, unless the user has told another."""
        told, said = self.told.get(glyph), self.said.get(glyph)
        cost = None if isinstance(said, str) else said
        if told in RULE_ROLES:
            return LegendEntry(glyph, "floor", count, rule=told)
        known = known or said in ("wall", "floor") or cost is not None or told is not None
        role = cast(Role, told) if isinstance(told, str) else role
        return LegendEntry(glyph, role, count, False, known, None if role == "wall" else cost)


CUSTOM = Glossary({}, {})
