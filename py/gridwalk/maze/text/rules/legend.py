"""From the roles in a legend to the rules of a maze."""

from collections.abc import Callable, Iterator, Sequence

from gridwalk.errors import PuzzleError
from gridwalk.maze.frame import cells_at_place
from gridwalk.maze.legend import LegendEntry, glyph_name
from gridwalk.maze.model import Cell, Lock, Maze, Portal, Rules
from gridwalk.maze.reading import End
from gridwalk.maze.rules.asked import with_settings
from gridwalk.maze.text.proposals import MazeInput, WallProposal
from gridwalk.maze.text.rules.clues import ZEROS_BREAK
from gridwalk.maze.text.rules.stated import settings_in

WAYS = {
    glyph: way
    for way, glyphs in {"N": "^↑▲⬆", "E": ">→▶➡", "S": "vV↓▼⬇", "W": "<←◀⬅"}.items()
    for glyph in glyphs
}
PAIR = 2

CellsOf = Callable[[str], list[Cell]]


def with_rules(plan: WallProposal, draft: MazeInput) -> WallProposal:
    """The plan with the rules that its legend and the notes beside it give."""
    settings, legend = settings_in(draft.notes.text), [entry for entry in plan.legend if entry.rule]
    if not (settings or legend):
        return plan
    maze = plan.walls()
    rules = with_settings(maze.rules, settings)
    if places := settings.get("waypoints"):
        rules = rules._replace(
            waypoints=tuple(cells_at_place(plan.canvas, maze, at, "waypoint")[0] for at in places)
        )
    if plan.cells_of:
        rules = _with_glyphs(maze, rules, legend, plan.cells_of)
    last = End(rules.collect, "last", "the last one collected")
    ends = plan.ends[0], plan.ends[1] if plan.ends[1].cells else last
    spare = [glyph for glyph in plan.possible_marks if all(glyph != entry.glyph for entry in legend)]
    zeros_break = bool(rules.breaks) and any((e.glyph, e.role) == ("0", "wall") for e in plan.legend)
    seen = {**plan.clues, ZEROS_BREAK: zeros_break}
    return plan._replace(
        walls=lambda: maze._replace(rules=rules), clues=seen, ends=ends, possible_marks=spare
    )


def _with_glyphs(maze: Maze, rules: Rules, legend: Sequence[LegendEntry], cells_of: CellsOf) -> Rules:
    def having(rule: str) -> list[str]:
        return sorted(entry.glyph for entry in legend if rule in (entry.rule or "").split("+"))

    if strange := [glyph for glyph in having("one-way") if glyph not in WAYS]:
        place = maze.place_name(cells_of(strange[0])[0])
        raise PuzzleError(f"the {glyph_name(strange[0])} at {place} points no way: one-way cells are ^ v < >")
    return rules._replace(
        collect=tuple(sorted({cell for glyph in having("collect") for cell in cells_of(glyph)})),
        locks=tuple(_locks(having("key"), having("door"), cells_of)),
        portals=rules.portals + tuple(way for g in having("portal") for way in _pair(maze, g, cells_of(g))),
        arrows=tuple((cell, WAYS[glyph]) for glyph in having("one-way") for cell in cells_of(glyph)),
    )


def _locks(keys: list[str], doors: list[str], cells_of: CellsOf) -> Iterator[Lock]:
    """A letter opens its capital. Where none pair up so, any key opens every door."""

    def lock(keys: list[str], doors: list[str]) -> Lock:
        key_cells, door_cells = (
            tuple(cell for g in glyphs for cell in cells_of(g)) for glyphs in (keys, doors)
        )
        return Lock("/".join(keys), "/".join(doors), key_cells, door_cells)

    paired = [key for key in keys if key.upper() in doors]
    yield from (lock([key], [key.upper()]) for key in paired)
    spare_keys, spare_doors = (
        [k for k in keys if k not in paired],
        [d for d in doors if d.lower() not in paired],
    )
    if spare_doors and not paired:
        yield lock(spare_keys, spare_doors)
    else:
        yield from [lock([key], []) for key in spare_keys] + [lock([], [door]) for door in spare_doors]


def _pair(maze: Maze, glyph: str, cells: list[Cell]) -> tuple[Portal, Portal]:
    """Both directions of the portal that a glyph marks."""
    if len(cells) != PAIR:
        fault = "has no twin" if len(cells) < PAIR else f"is one of {len(cells):,}"
        place = maze.place_name(cells[: PAIR + 1][-1])
        raise PuzzleError(f"the portal {glyph_name(glyph)} at {place} {fault}: a portal stands exactly twice")
    return Portal(glyph, *cells), Portal(glyph, *cells[::-1])
