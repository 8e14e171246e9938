"""Reading mazes from text: find each one's rows, let every notation propose, and let the judge decide."""

from math import inf
from typing import get_args

from gridwalk.errors import MAX_CELLS, PuzzleError
from gridwalk.maze.canvas import checked_amount, checked_cell, is_on_a_storey
from gridwalk.maze.model import Cell, Position
from gridwalk.maze.reading import ROLE_NAMES, RULE_ROLES, Entry, Reading, Role, Roles
from gridwalk.maze.text.contest import looks_like_contest, read_contest
from gridwalk.maze.text.draft import Told
from gridwalk.maze.text.evident import evident_reading
from gridwalk.maze.text.mazes import bare_maze, hearings_of, mazes_among
from gridwalk.maze.text.notations import NOTATIONS
from gridwalk.maze.text.verdict import reading_of
from gridwalk.text.clean import simple_emoji, tidy, unfenced

__all__ = ["Entry", "Reading", "Role", "read_mazes"]

MOST_CHARACTERS = 8 * MAX_CELLS


def read_mazes(
    text: str,
    *,
    roles: Roles | None = None,
    notation: str | None = None,
    contest: bool | None = None,
    start: Position | None = None,
    goal: Position | None = None,
    climb: float | None = None,
    levels: bool | None = None,
    header: bool | None = None,
) -> list[Reading]:
    """Every maze in a text; never none. `roles` and `notation` are followed, and the ends count as evidence.

    The contest's rules apply if `contest` is true or, if it is None, when the text looks like that format.
    """
    told = checked(roles or {}, notation, start, goal, climb, levels, header)
    if not contest and (evident := evident_reading(text, told)):
        return [evident]
    if contest or not (mazes := bare_maze(text, told)):
        text, is_open = cleaned(text), contest is None and not (roles or told.notation or levels)
        if contest or (is_open and looks_like_contest(text)):
            return read_contest(text)
        mazes = mazes_among(hearings_of(text, told), text)
    return [reading_of(maze.ranking, maze.draft) for maze in mazes]


def cleaned(text: str) -> str:
    """The text as its reader sees it, if it is neither empty nor past the limit."""
    if len(text) > MOST_CHARACTERS:
        raise PuzzleError(f"this text is too long: a maze can have up to {MAX_CELLS // 10**6} million cells")
    text = unfenced(simple_emoji(tidy(text)))
    if not text or text.isspace():
        raise PuzzleError("there is no maze here: give one row on each line, such as #S..E#")
    return text


def checked(
    roles: Roles,
    notation: str | None,
    start: Position | None,
    goal: Position | None,
    climb: float | None,
    levels: bool | None,
    header: bool | None,
) -> Told:
    """What the user has said, if it all makes sense."""
    for glyph, role in roles.items():
        is_cost = isinstance(role, int | float) and 0 <= role < inf
        if not is_cost and role not in (*get_args(Role), *RULE_ROLES):
            raise PuzzleError(f"{glyph!r} cannot be {role!r}: choose {ROLE_NAMES}")
    names = [each.name for each in NOTATIONS if each.name]
    if notation and notation not in names:
        raise PuzzleError(f"there is no notation {notation!r}: choose from {', '.join(names)}")
    if climb is not None:
        notation, climb = "heights", checked_amount(climb, "the climb")
    ends = _evidence(start, "start"), _evidence(goal, "goal")
    return Told(roles, notation or None, ends, climb, levels, header)


def _evidence(end: Position | None, name: str) -> Cell | None:
    return None if end is None or is_on_a_storey(end) else checked_cell(end, name)
