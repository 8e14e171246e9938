"""Collecting: some cells must all be entered, in any order, before the route ends."""

from collections.abc import Iterable, Iterator, Sequence
from typing import ClassVar

from gridwalk.maze.legend import LegendEntry, glyph_list
from gridwalk.maze.model import Cell, Maze, RuleValues
from gridwalk.maze.rules.rule import Event, GlyphCells, Rule, Sign, Stage, cells_of_role, entries_with_role
from gridwalk.maze.rules.space import (
    Guarantee,
    StateSpace,
)


class Collect(Rule):
    """The rule that a route must enter every target: each thing to collect, and each waypoint.

    A state has a bit for each target, which is set once the target has been entered.
    """

    roles: ClassVar = {"collect": "collect|collect[ai]bles?|coins?|treasures?|gems?|waypoints?|checkpoints?"}
    stage = Stage.PICK_UP

    def apply(self, space: StateSpace) -> StateSpace:
        """The state space with a bit for each target, set on entering it. A route needs them all."""
        space, shift = space.with_more_bits(len(space.maze.rules.targets))
        bits = target_bits(space.maze, shift)
        return space.with_pickups(bits)._replace(wanted=sum(bits.values()))

    def guarantees(self, maze: Maze) -> Guarantee:
        """Every guarantee, as collecting neither bars a step nor changes its cost."""
        return Guarantee.ALL

    def clauses(self, maze: Maze, legend: Sequence[LegendEntry]) -> Iterator[str]:
        """Yield a clause such as "collecting every “C” (4 in all)", unless there are only waypoints."""
        if cells := maze.rules.collect:
            entries = entries_with_role(legend, "collect")
            things = "key" if entries == entries_with_role(legend, "key") else glyph_list(entries)
            yield f"collecting every {things} ({len(cells):,} in all)"

    def with_role_cells(self, maze: Maze, glyphs: GlyphCells) -> RuleValues:
        """The maze's rules with `collect` set to the cells of the glyphs whose role is "collect"."""
        return maze.rules._replace(collect=cells_of_role(glyphs, "collect"))

    def after_painting(self, maze: Maze) -> RuleValues:
        """The maze's rules without the things to collect that now lie under a wall."""
        return maze.rules._replace(collect=tuple(filter(maze.is_open, maze.rules.collect)))

    def landmarks(self, maze: Maze) -> Sequence[Cell]:
        """The cells that must be entered: the things to collect, and the waypoints."""
        return maze.rules.targets

    def signs(self, maze: Maze) -> Iterable[Sign]:
        """A gem to draw on each thing to collect, except on keys, which have their own sign."""
        return [Sign("gem", _other_than_keys(maze.rules))]

    def first_visit_events(self, maze: Maze) -> Iterable[Event]:
        """A "collect" event for each thing to collect, except for keys, which have their own event."""
        return [Event(0, cell, "collect", "collect") for cell in _other_than_keys(maze.rules)]


def target_bits(maze: Maze, shift: int) -> dict[int, int]:
    """Give each thing to collect, and each waypoint, a bit of its own in a search's state.

    The result maps the cell's number to its bit. The bits run upwards from `1 << shift`.
    """
    return {maze.cell_index(cell): 1 << at for at, cell in enumerate(maze.rules.targets, shift)}


def _other_than_keys(rules: RuleValues) -> list[Cell]:
    """The cells to collect that hold no key. A key has a sign and an event of its own."""
    keys = {cell for lock in rules.locks for cell in lock.keys}
    return [cell for cell in rules.collect if cell not in keys]


RULE = Collect()
