"""The rules that a text cannot show but makes plausible, and the maze without those that it shows."""

import re
from collections.abc import Iterator

from gridwalk.maze.legend import END_ROLES, Roles, glyph_name
from gridwalk.maze.model import WALL
from gridwalk.maze.reading import End, MazeReading, RivalReading
from gridwalk.maze.text.draft import Draft

ICE = r"(?i)\b(?:ic[ey]|slid(?:e|es|ing)|roll(?:s|ing)?|ball)\b"
ROCKS = "0Oo"
MOST_ROCKS = 0.35  # of the cells


def offers(reading: MazeReading, draft: Draft) -> Iterator[RivalReading]:
    """Each other set of rules, likeliest first."""
    walls, rules = reading.walls, reading.walls.rules
    if walls.moves == 4 and (_is_rink(reading) or re.search(ICE, draft.notes.text)):
        iced = reading._replace(walls=walls._replace(moves="slide"))
        yield RivalReading(iced, "the floor is ice", {"moves": "slide"}, keeps_ends=True)
    if rules.collect and not rules.locks:
        yield _uncollected(reading)


def _is_rink(reading: MazeReading) -> bool:
    """Whether round rocks lie scattered on open floor, between marked ends."""
    walls, glyphs = reading.walls, [entry.glyph for entry in reading.legend if entry.role == "wall"]
    are_marked = reading.start.source == reading.goal.source == "mark"
    are_scattered = walls.squares.count(WALL) <= MOST_ROCKS * len(walls.squares) and not walls.weights
    return are_marked and are_scattered and any(glyph in ROCKS for glyph in glyphs)


def _uncollected(reading: MazeReading) -> RivalReading:
    """The maze with nothing to collect. If it has no goal, the nearest of those things is that."""
    walls, entries = reading.walls, [entry for entry in reading.legend if entry.rule == "collect"]
    glyphs = [entry.glyph for entry in entries]
    bare = reading._replace(walls=walls._replace(rules=walls.rules._replace(collect=())))
    names = "thing" if glyphs[1:] else glyph_name(glyphs[0])
    ends = {entry.glyph: entry.role for entry in reading.legend if entry.role in END_ROLES}
    if reading.goal.source != "last":
        roles: Roles = {**ends, **dict.fromkeys(glyphs, "floor")}
        return RivalReading(bare, f"no {names} need be collected", {"roles": roles}, keeps_ends=True)
    nearest = bare._replace(goal=End(walls.rules.collect))
    roles = {**ends, **dict.fromkeys(glyphs, "goal")}
    return RivalReading(nearest, f"the nearest {names} is the goal", {"roles": roles}, keeps_ends=True)
