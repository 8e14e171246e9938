"""Reading mazes from text: find each one's rows, let every notation propose, and let the judge decide."""

from collections.abc import Iterable
from math import inf
from typing import get_args

from gridwalk.errors import MAX_CELLS, PuzzleError
from gridwalk.maze.frame import checked_amount, checked_cell, has_storey
from gridwalk.maze.legend import ROLE_NAMES, RULE_ROLES, LegendEntry, Role, Roles
from gridwalk.maze.model import Cell, Position
from gridwalk.maze.reading import MazeReading
from gridwalk.maze.text.account import accounts_of, check_kept
from gridwalk.maze.text.contest import looks_like_contest, read_contest
from gridwalk.maze.text.draft import Told
from gridwalk.maze.text.hearings import hearings_of
from gridwalk.maze.text.mazes import mazes_among
from gridwalk.maze.text.notations import NOTATIONS
from gridwalk.maze.text.other_rows import OtherRows
from gridwalk.maze.text.verdict import reading_of
from gridwalk.text.clean import simple_emoji, tidy, unfenced
from gridwalk.text.skipped import checked_lines

__all__ = ["LegendEntry", "MazeReading", "Role", "read_mazes"]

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
    keep: Iterable[int] = (),
    skip: Iterable[int] = (),
) -> list[MazeReading]:
    """Every maze in a text; never none. `roles` and `notation` are followed, and the ends count as evidence.

    The lines in `keep`, from 1, are rows, and those in `skip` are left out. The contest's rules apply if
    `contest` is true or, if it is None, when the text looks like that format.
    """
    told = checked(roles or {}, notation, start, goal, climb, levels, header, keep, skip)
    whole = cleaned(text)
    text, emptied = without_skipped(whole, told)
    is_open = contest is None and not (roles or told.notation or levels or told.keep)
    if contest or (is_open and looks_like_contest(text)):
        return read_contest(text, emptied)
    mazes = mazes_among(hearings_of(text, told), text, told.notation)
    if told.keep:
        check_kept(text, mazes, told.keep)
    other_rows = OtherRows(text, told, mazes, lambda retold: without_skipped(whole, retold)[0])
    accounts = zip(mazes, accounts_of(text, mazes, emptied), strict=True)
    return [other_rows.added_to(reading_of(maze), maze, account) for maze, account in accounts]


def without_skipped(text: str, told: Told) -> tuple[str, dict[int, str]]:
    """A text with an empty line for each that the user has skipped; and those lines, by number."""
    if not (told.keep or told.skip):
        return text, {}
    lines = text.split("\n")
    if (last := max(told.keep | told.skip)) > len(lines):
        raise PuzzleError(f"there is no line {last:,}: the text has {len(text.splitlines()):,}")
    if empty := [number for number in told.keep if not lines[number - 1]]:
        raise PuzzleError(f"line {min(empty):,} is empty, so it cannot be kept as a row")
    emptied = {number: lines[number - 1] for number in told.skip if lines[number - 1].strip()}
    return "\n".join("" if at in told.skip else line for at, line in enumerate(lines, 1)), emptied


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
    keep: Iterable[int],
    skip: Iterable[int],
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
    return Told(roles, notation or None, ends, climb, levels, header, *checked_lines(keep, skip))


def _evidence(end: Position | None, name: str) -> Cell | None:
    return None if end is None or has_storey(end) else checked_cell(end, name)
