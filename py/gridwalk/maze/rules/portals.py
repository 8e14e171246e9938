"""Portals: entering one lands on its twin, in the same step and facing the same way."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import ClassVar

from gridwalk.errors import PuzzleError
from gridwalk.maze.graph import Edge
from gridwalk.maze.legend import LegendEntry, glyph_name, glyphs_with_verb
from gridwalk.maze.model import Cell, Maze, Portal, RuleValues
from gridwalk.maze.rules.rule import Event, GlyphCells, Hop, Rule, Sign, Stage, entries_with_role
from gridwalk.maze.rules.space import Guarantee, StateSpace

PORTAL_ENDS = 2
NEIGHBOURHOOD = ((0, 0), (0, 1), (1, 0), (0, -1), (-1, 0))


class Portals(Rule):
    """The rule that a step onto a portal ends on its twin."""

    roles: ClassVar = {"portal": "portals?|teleport(?:er)?s?|warps?"}
    stage = Stage.REDIRECT_EDGES

    def is_in_force(self, maze: Maze) -> bool:
        """Whether the maze has any portals."""
        return bool(maze.rules.portals)

    def apply(self, space: StateSpace) -> StateSpace:
        """The state space in which each edge onto a portal ends on its twin instead, at the same cost."""
        maze, inner, cell_mask = space.maze, space.successors, space.cell_mask
        leaps = {
            maze.cell_index(entry): maze.cell_index(to) - maze.cell_index(entry)
            for _, entry, to in maze.rules.portals
        }
        offsets = (*space.graph.steps(), maze.storey_pitch, -maze.storey_pitch)
        beside_portals = {entry + offset for entry in leaps for offset in offsets}
        beside_portals |= space.cells_with_far_neighbours()

        def successors(state: int) -> Sequence[Edge]:
            """A state's edges, with any that enters a portal redirected to the twin."""
            if state & cell_mask not in beside_portals:
                return inner(state)
            return [
                (offset + leaps.get((state + offset) & cell_mask, 0), cost, move)
                for offset, cost, move in inner(state)
            ]

        return space._replace(successors=successors)

    def guarantees(self, maze: Maze) -> Guarantee:
        """All but short steps and useless U-turns: a route may leap, or step off a portal and on again."""
        return ~(Guarantee.SHORT_STEPS | Guarantee.USELESS_U_TURNS)

    def clauses(self, maze: Maze, legend: Sequence[LegendEntry]) -> Iterator[str]:
        """Yield the one clause that names the portals, such as "“1” and “2” are portals"."""
        entries = entries_with_role(legend, "portal")
        subject = glyphs_with_verb(entries) if entries else "the labels are"
        yield f"{subject} {'a portal' if len(entries) == 1 else 'portals'}"

    def with_role_cells(self, maze: Maze, glyphs: GlyphCells) -> RuleValues:
        """The maze's rules with a pair of portals added for each glyph whose role is "portal".

        Raises PuzzleError unless each such glyph stands in exactly two cells.
        """
        pairs = [_both_directions(maze, *each) for each in glyphs.get("portal", {}).items()]
        return maze.rules._replace(portals=maze.rules.portals + sum(pairs, ()))

    def after_painting(self, maze: Maze) -> RuleValues:
        """The maze's rules without the portals that land in a wall.

        Raises PuzzleError if the user has painted a wall over a portal's entry.
        """
        for name, entry, _ in maze.rules.portals:
            if not maze.is_open(entry):
                place = maze.place_name(entry)
                raise PuzzleError(
                    f"a wall is painted over the portal {name} at {place}: erase it, or make it floor"
                )
        return maze.rules._replace(portals=tuple(p for p in maze.rules.portals if maze.is_open(p.landing)))

    def landmarks(self, maze: Maze) -> Sequence[Cell]:
        """The portals and their open neighbours, as a route may step off a portal only to step on again."""
        ends = [cell for portal in maze.rules.portals for cell in (portal.entry, portal.landing)]
        near = [(row + down, col + right) for row, col in ends for down, right in NEIGHBOURHOOD]
        return list(filter(maze.is_open, near))

    def signs(self, maze: Maze) -> Iterable[Sign]:
        """A sign for each pair of portals, labelled with its name, in a hue of its own."""
        by_name: dict[str, list[Cell]] = {}
        for name, entry, _ in maze.rules.portals:
            by_name.setdefault(name, []).append(entry)
        numbered = enumerate(by_name.items(), len(maze.rules.locks))  # the first hues go to keys
        return [Sign("portal", cells, name, hue) for hue, (name, cells) in numbered]

    def event_of(self, maze: Maze, hop: Hop) -> Event | None:
        """A "portal" event, at the entry, if a hop is the leap from a portal to its twin; otherwise None."""
        if hop.by == "leaping" and (portal := portals_by_entry(maze.rules.portals).get(hop.source)):
            return Event(hop.step, hop.source, "portal", f"take portal {portal.name}")
        return None


@lru_cache(1)
def portals_by_entry(portals: tuple[Portal, ...]) -> dict[Cell, Portal]:
    """Each portal under the cell at which it is entered."""
    return {portal.entry: portal for portal in portals}


def _both_directions(maze: Maze, glyph: str, cells: Sequence[Cell]) -> tuple[Portal, ...]:
    """The two `Portal`s, there and back, between the `cells` in which a glyph stands.

    Raises PuzzleError unless there are exactly two cells.
    """
    if len(cells) != PORTAL_ENDS:
        fault = "has no twin" if len(cells) < PORTAL_ENDS else f"is one of {len(cells):,}"
        place = maze.place_name(cells[: PORTAL_ENDS + 1][-1])
        raise PuzzleError(f"the portal {glyph_name(glyph)} at {place} {fault}: a portal stands exactly twice")
    return Portal(glyph, *cells), Portal(glyph, *cells[::-1])


RULE = Portals()
