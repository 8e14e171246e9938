"""Puts into a proposed maze the rules that its legend and the notes beside it give."""

from collections.abc import Callable
from functools import partial

from gridwalk.maze.coordinates import cells_at_place
from gridwalk.maze.model import Cell
from gridwalk.maze.reading import End
from gridwalk.maze.rules.breaks import BREAKS
from gridwalk.maze.rules.combined import with_glyph_roles, with_settings
from gridwalk.maze.text.proposals import MazeInput, WallProposal
from gridwalk.maze.text.rules.clues import ZEROS_BREAK
from gridwalk.maze.text.rules.stated import settings_in

CellsOf = Callable[[str], list[Cell]]


def with_rules(plan: WallProposal, draft: MazeInput) -> WallProposal:
    """The plan with the rules that its legend and the notes beside it give."""
    settings, ruled = settings_in(draft.notes.text), [entry for entry in plan.legend if entry.rule]
    if not (settings or ruled):
        return plan
    maze = plan.walls()
    maze = with_settings(maze, settings, partial(cells_at_place, plan.coordinates, maze, name="waypoint"))
    if plan.cells_of:
        glyphs: dict[str, dict[str, list[Cell]]] = {}
        for entry in sorted(ruled, key=lambda entry: entry.glyph):
            for role in entry.meaning.split("+"):
                glyphs.setdefault(role, {})[entry.glyph] = plan.cells_of(entry.glyph)
        maze = with_glyph_roles(maze, glyphs)
    last = End(maze.rules.collect, "last", "the last one collected")
    ends = plan.ends[0], plan.ends[1] if plan.ends[1].cells else last
    spare = [glyph for glyph in plan.possible_marks if all(glyph != entry.glyph for entry in ruled)]
    zeros_are_wall = any((entry.glyph, entry.role) == ("0", "wall") for entry in plan.legend)
    clues = {**plan.clues, ZEROS_BREAK: zeros_are_wall and bool(BREAKS.value_in(maze))}
    return plan._replace(walls=lambda: maze, clues=clues, ends=ends, possible_marks=spare)
