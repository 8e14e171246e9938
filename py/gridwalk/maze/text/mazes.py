"""Which of a text's sheets are mazes, and which are chance patterns in its prose, code or headers."""

import re

from gridwalk.errors import PuzzleError
from gridwalk.maze.text.clues import (
    DECLARED,
)
from gridwalk.maze.text.draft import Told
from gridwalk.maze.text.hearings import (
    ALONE,
    AMONG_OTHER_TEXT,
    CONVINCING,
    Hearing,
    has_ends,
    untold_standing,
)
from gridwalk.maze.text.shared_legend import in_one_legend
from gridwalk.text.abridged import refuse_abridged

SCENARIOS = r"\s*version [\d.]+\s+\d+\s+\S+\.map\s"
FEW_LINES, FEW_CHARACTERS = 12, 300  # what is little else


def mazes_among(hearings: list[Hearing], text: str, notation: str | None) -> list[Hearing]:
    """The sheets that are convincing, or else the best if the text holds little else; never none."""
    likely = _without_forced_prose([each for each in hearings if each.is_likely])
    if len(text) - FEW_CHARACTERS > 2 * sum(each.length for each in likely):
        least = max([AMONG_OTHER_TEXT, *(each.standing / 2 for each in likely)])
        likely = [each for each in likely if each.standing >= least or _is_declared(each)]
    likely = in_one_legend(sorted(likely + _small_mazes(hearings, likely), key=lambda each: each.span))
    mazes = [each for each in likely if not each.refusal]
    for number, each in enumerate(likely, 1):
        is_large = bool(mazes) and each.length > min(maze.length for maze in mazes) / 2
        if each.refusal and (is_large or each.draft.sheet.is_declared):
            raise PuzzleError(f"maze {number}: " * (len(likely) > 1) + each.refusal)
    if mazes:
        return mazes
    few_rows = text.count("\n") - FEW_LINES
    fill_it = [h for h in hearings if len(h.draft.sheet.rows) > few_rows or h.length > len(text) / 2]
    main = sorted(likely + fill_it, key=lambda each: -each.length)
    best = max(main, key=lambda each: each.standing, default=None)
    if best and best.standing >= ALONE and not main[0].is_faulty:
        return [best]
    refuse_abridged(text)
    if re.match(SCENARIOS, text):
        raise PuzzleError("this is a list of scenarios, not a maze: open the .map file that it names")
    hint = "there is no maze in this text: give rows of walls and floor, such as #S..E#"
    if notation:
        hint = "this text cannot be read in that notation: choose another, or let it be worked out"
    raise PuzzleError(next((each.refusal for each in main if each.refusal), hint))


def _without_forced_prose(likely: list[Hearing]) -> list[Hearing]:
    """The sheets, less those that pass for mazes only because the user has named a notation or a role."""
    told = likely[0].draft.told if likely[1:] else Told({})
    if not (told.notation or told.roles):
        return likely
    return [
        each
        for each in likely
        if each.is_faulty or _is_declared(each) or untold_standing(each.draft) >= CONVINCING
    ] or likely


def _is_declared(hearing: Hearing) -> bool:
    return hearing.draft.sheet.is_declared or DECLARED in hearing.ranking[0].clues


def _small_mazes(hearings: list[Hearing], likely: list[Hearing]) -> list[Hearing]:
    """The sheets that are too small to convince, but have ends and the glyphs of the mazes beside them."""
    small = [each for each in hearings if not (each.is_likely or each.is_code) and has_ends(each.ranking[0])]
    glyphs = {glyph for each in (likely if small else ()) if not each.is_code for glyph in each.glyphs}
    return [each for each in small if each.glyphs <= glyphs]
