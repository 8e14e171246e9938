"""What a user can say about a maze: from flags to the arguments of `solve_maze`, and back."""

import math
import re
from argparse import ArgumentTypeError
from typing import cast, get_args

from gridwalk.maze.model import Cell
from gridwalk.maze.reading import Choices, Role, Roles
from gridwalk.text.clean import simple_emoji

NUMBERS = r"-\d+|(?:-?\d+,)+(?:-?\d+)?"  # a minus sign or a comma shows that they are not single digits


def cell(text: str) -> Cell:
    """The cell that ROW,COL names."""
    if not (found := re.fullmatch(r"[ (\[]*(-?\d{1,9}) *, *(-?\d{1,9})[ )\]]*", text)):
        raise ArgumentTypeError(f"{text!r} is no position: give ROW,COL, such as 0,3")
    return int(found[1]), int(found[2])


def walls(text: str) -> Roles:
    """Each of GLYPHS as wall."""
    return dict.fromkeys(_glyphs(text), "wall")


def roles(text: str) -> Roles:
    """The role that GLYPHS=ROLE gives to each glyph."""
    glyphs, _, name = text.rpartition("=")
    if not glyphs:
        raise ArgumentTypeError(f"{text!r} is not GLYPHS=ROLE, such as '#=wall' or '~=5'")
    return dict.fromkeys(_glyphs(glyphs), _role(name.strip().lower()))


def _glyphs(text: str) -> list[str]:
    """Each character, or each whole number."""
    return re.findall(r"-?\d+", text) if re.fullmatch(NUMBERS, text) else list(simple_emoji(text))


def _role(name: str) -> Role | float:
    """A role by its name, or the cost of entering."""
    if name in get_args(Role):
        return cast(Role, name)
    try:
        cost = float(name)
    except ValueError:
        raise ArgumentTypeError(f"{name!r} is no role: choose wall, floor, start, goal or a cost") from None
    if not 0 <= cost < math.inf:
        raise ArgumentTypeError(f"a cost cannot be {name}: give a number from 0 up, or wall")
    return int(cost) if cost.is_integer() else cost


def as_flags(choices: Choices) -> str:
    """The flags that make some choices, quoted for a shell; nothing if no flag can name one of the glyphs."""
    import shlex

    words = []
    for glyph, role in choices.get("roles", {}).items():
        spelled = [text for text in (glyph, glyph + ",") if _glyphs(text) == [glyph]]
        if not spelled:
            return ""
        words += ["--role", f"{spelled[0]}={role}"]
    for name, value in choices.items():
        if name != "roles":
            words += [f"--{name}", "{:.0f},{:.0f}".format(*value) if isinstance(value, tuple) else str(value)]
    return shlex.join(words)
