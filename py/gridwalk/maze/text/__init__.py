"""Reading mazes from text: find each one's rows, then let the first reader that knows them read them."""

import re

from gridwalk.errors import PuzzleError
from gridwalk.maze.ends import completed
from gridwalk.maze.model import MAX_CELLS, Cell
from gridwalk.maze.reading import End, Entry, Layout, Reading, Role, Roles, Sheet
from gridwalk.maze.text.choose import read_best_cut
from gridwalk.maze.text.code import array_sheets, matrix_sheets, quoted_sheets, string_sheets
from gridwalk.maze.text.contest import looks_like_contest, read_contest
from gridwalk.maze.text.movingai import read_moving_ai
from gridwalk.maze.text.reading import Reading as Found
from gridwalk.maze.text.reading import Roles as GlyphRoles
from gridwalk.maze.text.sheets import plain_sheets
from gridwalk.text.clean import fenced, tidy

__all__ = ["Entry", "Reading", "Role", "read_mazes"]

CUTTERS = (array_sheets, matrix_sheets, string_sheets, quoted_sheets, plain_sheets)  # most particular first
MOST_CHARACTERS = 8 * MAX_CELLS
COLOURS = r"\x1b\[[0-9;]*m"
TAGS = r"(?:</?(?:pre|code|br ?/?)>)++\n?"
EMOJI_PARTS = r"[\ufe0e\ufe0f\u20e3\U0001f3fb-\U0001f3ff]|\u200d."


def read_mazes(
    text: str,
    *,
    roles: Roles | None = None,
    notation: str | None = None,
    contest: bool | None = None,
    start: Cell | None = None,
    goal: Cell | None = None,
) -> list[Reading]:
    """Every maze in a text; never none."""
    glyphs = {glyph: role for glyph, role in (roles or {}).items() if isinstance(role, str)}
    return [_shared(found, start, goal) for found in _found(text, glyphs, contest)]


def _shared(found: Found, start: Cell | None, goal: Cell | None) -> Reading:
    maze, layout = found.marked, found.layout
    first = End((start,) if isinstance(start, tuple) else maze.starts, "mark", found.start_name)
    last = End((goal,) if isinstance(goal, tuple) else maze.goals, "mark", found.goal_name)
    ends = (first, last) if found.contest else completed(maze, first, last)
    legend = [Entry(*entry) for entry in found.legend]
    sheet = layout and Sheet(layout.sheet.rows, "", "", *layout.sheet[2:])
    return Reading(
        maze, found.notation, *ends, legend, layout=layout and sheet and Layout(sheet, *layout[1:])
    )


def _found(text: str, roles: GlyphRoles, contest: bool | None) -> list[Found]:
    """Every maze in a text; never none. `roles` fixes what some glyphs mean, and the rest are inferred.

    The contest's rules apply if `contest` is true or, if it is None, when the text looks like that format.
    """
    if len(text) > MOST_CHARACTERS:
        raise PuzzleError(f"this text is too long: a maze can have up to {MAX_CELLS // 10**6} million cells")
    text, given = _plain(text), _checked(roles or {})
    if not text or text.isspace():
        raise PuzzleError("there is no maze here: give one row on each line, such as #S..E#")
    bare = _is_bare(text)
    fences = [] if bare else fenced(text)
    body = "\n".join(fences) if any(map(str.strip, fences)) else text
    if contest or (contest is None and not given and looks_like_contest(body)):
        return read_contest(body)
    if bare:
        return read_best_cut(text, [plain_sheets], "", given)
    notes = re.sub(r"(?s)```.*?(?:```|$)", "\n", text)[:4000] if fences else ""
    return read_moving_ai(body, given) or read_best_cut(body, CUTTERS, notes, given)


def _checked(roles: GlyphRoles) -> GlyphRoles:
    """The user's roles, if each is one of the four."""
    for glyph, role in roles.items():
        if role not in ("wall", "floor", "start", "goal"):
            raise PuzzleError(f"{glyph!r} cannot be {role!r}: choose wall, floor, start or goal")
    return roles


def _is_bare(text: str) -> bool:
    """Whether a long text begins with a maze and no wrapper, which saves searching all of it for one."""
    head = text[:1500]
    return len(text) > 8000 and not any(mark in head for mark in "[{(\"'`\\p") and len(set(head[::5])) < 20


def _plain(text: str) -> str:
    """The text without terminal colours or HTML round lines; with plain digits and one-character emoji."""
    text = tidy(text)
    if "\x1b" in text[:4000]:
        text = re.sub(COLOURS, "", text)
    if "<" in text[:4000]:
        text = re.sub(TAGS, "\n", text)
    for digit, wide in enumerate("" if text.isascii() else "０１２３４５６７８９"):
        text = text.replace(wide, str(digit))
    if not text.isascii() and any(part in text for part in "\ufe0e\ufe0f\u200d🏻🏼🏽🏾🏿"):
        text = re.sub(EMOJI_PARTS, "", text.replace("\ufe0f", ""))
    return text
