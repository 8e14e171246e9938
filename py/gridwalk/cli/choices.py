"""What a user can say about a maze: from flags to the arguments of `solve_maze`, and back."""

import math
import re
from argparse import ArgumentTypeError
from collections.abc import Iterable
from typing import cast, get_args

from gridwalk.maze.legend import ROLE_NAMES, RULE_ROLES, Role, Roles, RuleRole
from gridwalk.maze.model import Position
from gridwalk.maze.reading import MazeChoices
from gridwalk.text.clean import simple_emoji

NUMBERS = r"-\d+|(?:-?\d+,)+(?:-?\d+)?"  # a minus sign or a comma shows that they are not single digits


def cell(text: str) -> Position:
    """The cell that ROW,COL or STOREY,ROW,COL names."""
    if not (found := re.fullmatch(r"[ (\[]*(-?\d{1,9}(?: *, *-?\d{1,9}){1,2})[ )\]]*", text)):
        raise ArgumentTypeError(f"{text!r} is no position: give ROW,COL, such as 0,3")
    return tuple(map(int, found[1].split(",")))


def walls(text: str) -> Roles:
    """Each of GLYPHS as wall."""
    return dict.fromkeys(_glyphs(text), "wall")


def roles(text: str) -> Roles:
    """The role that GLYPHS=ROLE gives to each glyph."""
    glyphs, _, name = text.rpartition("=")
    if not glyphs:
        raise ArgumentTypeError(f"{text!r} is not GLYPHS=ROLE, such as '#=wall' or '~=5'")
    return dict.fromkeys(_glyphs(glyphs), _role(name.strip().lower()))


def merged(given: Iterable[Roles]) -> Roles:
    """Of two roles for one glyph, the later counts; but a key can also be collected."""
    roles: dict[str, Role | RuleRole | float] = {}
    for glyph, role in (pair for each in given for pair in each.items()):
        is_both = {role, roles.get(glyph)} == {"key", "collect"}
        roles[glyph] = "key+collect" if is_both else role
    return roles


def _glyphs(text: str) -> list[str]:
    """Each character, or each whole number."""
    return re.findall(r"-?\d+", text) if re.fullmatch(NUMBERS, text) else list(simple_emoji(text))


def _role(name: str) -> Role | RuleRole | float:
    """A role by its name, or the cost of entering."""
    if name in (*get_args(Role), *RULE_ROLES):
        return cast(Role | RuleRole, name)
    try:
        cost = float(name)
    except ValueError:
        raise ArgumentTypeError(f"{name!r} is no role: choose {ROLE_NAMES}") from None
    if not 0 <= cost < math.inf:
        raise ArgumentTypeError(f"a cost cannot be {name}: give a number from 0 up, or wall")
    return int(cost) if cost.is_integer() else cost


def as_flags(choices: MazeChoices) -> str:
    """The flags that make some choices, quoted for a shell; nothing if no flag can name one of the glyphs."""
    import shlex

    words = []
    for glyph, role in choices.get("roles", {}).items():
        spelled = [text for text in (glyph, glyph + ",") if _glyphs(text) == [glyph]]
        if not spelled:
            return ""
        words += ["--role", f"{spelled[0]}={role}"]
    for name, value in choices.items():
        if isinstance(value, bool):
            words.append(f"--{name}" if value else f"--no-{name}")
        elif isinstance(value, list):
            words += [word for line in value for word in (f"--{name}", str(line))]
        elif name != "roles":
            words += [f"--{name}", "{:.0f},{:.0f}".format(*value) if isinstance(value, tuple) else str(value)]
    return shlex.join(words)
