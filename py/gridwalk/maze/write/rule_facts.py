"""A maze's rules in lines beside it, as maze/rules/read/stated.py reads them."""

from collections.abc import Iterator, Sequence

from gridwalk.maze.legend import RULE_ROLES, LegendEntry
from gridwalk.maze.model import Cell, Maze
from gridwalk.maze.write.afresh import as_number


def settings(maze: Maze) -> Iterator[str]:
    """The rules that no glyph can show."""
    rules = maze.rules
    if rules.storeys > 1:
        yield f"storeys = {rules.storeys}"
    if rules.heights:
        yield f"climb = {as_number(rules.climb)}"
    if rules.breaks:
        yield f"break = {rules.breaks}"
    if rules.turn:
        yield f"turn = {as_number(rules.turn)}"
    if rules.facing:
        yield f"facing = {rules.facing}"
    if rules.fewest_turns:
        yield "turns = fewest"
    if rules.waypoints:
        yield "waypoints = " + " ".join(str(maze.position(cell)) for cell in rules.waypoints)


def roles(legend: Sequence[LegendEntry]) -> Iterator[str]:
    """A line for each rule that some glyphs have."""
    for role in RULE_ROLES:
        if glyphs := sorted(entry.glyph for entry in legend if entry.rule == role):
            yield f"{role} = " + " ".join(f"'{glyph}'" for glyph in glyphs)


def ruled_cells(maze: Maze) -> set[Cell]:
    """The cells whose glyphs give a rule, and so must not be drawn over."""
    rules = maze.rules
    return {
        *rules.collect,
        *rules.water,
        *(cell for lock in rules.locks for cell in lock.keys + lock.doors),
        *(portal.entry for portal in rules.portals),
        *(cell for cell, _ in rules.arrows),
    }
