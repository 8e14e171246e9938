"""What a finder is given and what it gives back: the ways to divide each block of a text into sheets."""

from collections.abc import Callable
from typing import NamedTuple

from gridwalk.judge import Clues
from gridwalk.maze.reading import MazeText
from gridwalk.text.literals import Span

Found = list[tuple[Span, MazeText]]  # sheets, each with its place in the text


class LineFacts(NamedTuple):
    """What the user has said about single lines. Each line is given by the offset at which it starts."""

    kept: frozenset[int] = frozenset()
    skipped: frozenset[int] = frozenset()  # these are empty in the text
    header: bool | None = None


class Division(NamedTuple):
    """One way to tell a block's rows from its remarks. Its lines are given as in LineFacts."""

    sheets: Callable[[], Found]  # called only if the division still has a chance
    clues: Clues
    kept: frozenset[int] = frozenset()  # the doubtful lines that it takes for rows
    skipped: frozenset[int] = frozenset()  # and for remarks


Block = list[Division]  # the first is the one that the lines suggest by themselves


def undivided(found: Found, offset: int = 0) -> list[Block]:
    """A block for each sheet whose rows are beyond doubt, in a part of a text that starts at an offset."""
    return [[Division([((offset + a, offset + b), sheet)].copy, {})] for (a, b), sheet in found]
