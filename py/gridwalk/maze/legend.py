"""The legend of a text maze: the role of each glyph, and how a sentence names glyphs."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple, get_args

Role = Literal["wall", "floor", "start", "goal"]
RuleRole = Literal["collect", "key", "key+collect", "door", "portal", "one-way"]  # floor, with a rule
Roles = Mapping[str, Role | RuleRole | float]  # by glyph; a number is floor that costs so much to enter
END_ROLES: tuple[Role, Role] = ("start", "goal")
RULE_ROLES: tuple[RuleRole, ...] = get_args(RuleRole)
ROLE_NAMES = "wall, floor, start, goal, collect, key, door, portal, one-way or a cost"


class LegendEntry(NamedTuple):
    """One line of the legend."""

    glyph: str
    role: Role
    count: int  # type: ignore[assignment]  # hides tuple.count
    guessed: bool = False  # another role is nearly as likely
    known: bool = True  # False if nothing tells what it means, so that its role is only a default
    cost: float | None = None  # of entering it, where the user or a key gave one
    rule: RuleRole | None = None

    @property
    def meaning(self) -> Role | RuleRole:
        """What a user would say to give it its role."""
        return self.rule or self.role


def glyph_name(glyph: str) -> str:
    """A glyph as a sentence shows it."""
    return {" ": "space", "\u3000": "wide space", "\t": "tab"}.get(glyph, f"“{glyph}”")


MAX_LISTED_GLYPHS = 5


def glyphs_with_verb(entries: Sequence[LegendEntry]) -> str:
    """The first few glyphs by name, and "is" or "are"."""
    return f"{glyph_list(entries)} {'are' if entries[1:] else 'is'}"


def glyph_list(entries: Sequence[LegendEntry]) -> str:
    """The first few glyphs by name."""
    names = [glyph_name(entry.glyph) for entry in entries]
    if len(names) > MAX_LISTED_GLYPHS:
        names[MAX_LISTED_GLYPHS - 1 :] = [f"{len(names) - MAX_LISTED_GLYPHS + 1} more"]
    *others, last = names
    return f"{', '.join(others)} and {last}" if others else last
