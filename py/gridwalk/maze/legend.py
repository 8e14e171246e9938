"""The legend of a text maze: the role of each glyph, and how a sentence names glyphs."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple, TypeGuard, get_args

Role = Literal["wall", "floor", "start", "goal"]
RuleRole = str  # the role of a glyph that is floor with a rule, such as "key": see `Rule.roles`
Roles = Mapping[str, Role | RuleRole | float]  # by glyph; a number is floor that costs so much to enter
PLAIN_ROLES: tuple[Role, ...] = get_args(Role)
END_ROLES: tuple[Role, Role] = ("start", "goal")
MAX_LISTED_GLYPHS = 5  # in one sentence


class LegendEntry(NamedTuple):
    """What one glyph of a text maze was taken to mean, and how often it stands there."""

    glyph: str
    role: Role
    count: int  # type: ignore[assignment]  # hides tuple.count
    guessed: bool = False  # another role is nearly as likely
    known: bool = True  # False if nothing tells what it means, so that its role is only a default
    cost: float | None = None  # of entering it, where the user or a key gave one
    rule: RuleRole | None = None  # its role in a rule, if it is floor with one

    @property
    def meaning(self) -> Role | RuleRole:
        """The glyph's role as a user names it.

        That is its role in a rule, such as "key", if it has one. Otherwise it is wall, floor, start or goal.
        """
        return self.rule or self.role


def is_rule_role(role: object) -> TypeGuard[RuleRole]:
    """Whether a role belongs to a rule: it is a name, and not wall, floor, start or goal."""
    return isinstance(role, str) and role not in PLAIN_ROLES


def glyph_name(glyph: str) -> str:
    """A glyph as a sentence shows it: in quotes, or by name if it is blank."""
    return {" ": "space", "\u3000": "wide space", "\t": "tab"}.get(glyph, f"“{glyph}”")


def glyphs_with_verb(entries: Sequence[LegendEntry]) -> str:
    """Some glyphs as the subject of a sentence, with its verb: "“#” is", or "“#” and “X” are"."""
    return f"{glyph_list(entries)} {'are' if entries[1:] else 'is'}"


def glyph_list(entries: Sequence[LegendEntry]) -> str:
    """Some glyphs as a list in a sentence, such as "“a”, “b” and “c”". A long list ends "and 3 more"."""
    names = [glyph_name(entry.glyph) for entry in entries]
    if len(names) > MAX_LISTED_GLYPHS:
        names[MAX_LISTED_GLYPHS - 1 :] = [f"{len(names) - MAX_LISTED_GLYPHS + 1} more"]
    *others, last = names
    return f"{', '.join(others)} and {last}" if others else last
