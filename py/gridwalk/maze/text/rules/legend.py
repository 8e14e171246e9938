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


def with_rules(proposal: WallProposal, source: MazeInput) -> WallProposal:
    """The proposal with the rules from its legend, and from the text beside it, put into its maze.

    Glyphs that have a rule can no longer mark an end. If the notation gives no goal, the last thing collected
    becomes the default. A proposal with no rules is returned as it is. Raises PuzzleError if a rule cannot
    apply.
    """
    settings, ruled = settings_in(source.notes.text), [entry for entry in proposal.legend if entry.rule]
    if not (settings or ruled):
        return proposal
    maze = proposal.walls()
    maze = with_settings(maze, settings, partial(cells_at_place, proposal.coordinates, maze, name="waypoint"))
    if proposal.cells_of:
        glyphs: dict[str, dict[str, list[Cell]]] = {}
        for entry in sorted(ruled, key=lambda entry: entry.glyph):
            for role in entry.meaning.split("+"):
                glyphs.setdefault(role, {})[entry.glyph] = proposal.cells_of(entry.glyph)
        maze = with_glyph_roles(maze, glyphs)
    last = End(maze.rules.collect, "last", "the last one collected")
    ends = proposal.ends[0], proposal.ends[1] if proposal.ends[1].cells else last
    spare = [glyph for glyph in proposal.possible_marks if all(glyph != entry.glyph for entry in ruled)]
    zeros_are_wall = any((entry.glyph, entry.role) == ("0", "wall") for entry in proposal.legend)
    clues = {**proposal.clues, ZEROS_BREAK: zeros_are_wall and bool(BREAKS.value_in(maze))}
    return proposal._replace(walls=lambda: maze, clues=clues, ends=ends, possible_marks=spare)
