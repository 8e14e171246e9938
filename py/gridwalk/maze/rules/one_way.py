"""One-way cells: an arrow can be entered from any side, and left only the way that it points."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from gridwalk.errors import PuzzleError
from gridwalk.maze.graph import Edge
from gridwalk.maze.legend import LegendEntry, glyph_name, glyphs_with_verb
from gridwalk.maze.model import Cell, Maze, RuleValues
from gridwalk.maze.rules.rule import GlyphCells, Rule, Sign, entries_with_role
from gridwalk.maze.rules.space import COMPASS, Guarantee, StateSpace

ARROW_DIRECTIONS = {
    glyph: direction
    for direction, glyphs in {"N": "^↑▲⬆", "E": ">→▶➡", "S": "vV↓▼⬇", "W": "<←◀⬅"}.items()
    for glyph in glyphs
}


class OneWay(Rule):
    """The rule that an arrow's cell can be left only in the direction that the arrow points."""

    roles: ClassVar = {"one-way": "one[- ]way"}

    def apply(self, space: StateSpace) -> StateSpace:
        """The state space in which an arrow's cell keeps only the edge in the arrow's direction."""
        maze, inner, cell_mask = space.maze, space.successors, space.cell_mask
        exits = {maze.cell_index(cell): COMPASS[direction] for cell, direction in maze.rules.arrows}

        def successors(state: int) -> Sequence[Edge]:
            """A state's edges: on an arrow, only the one that follows it."""
            move = exits.get(state & cell_mask)
            return inner(state) if move is None else [edge for edge in inner(state) if edge[2] == move]

        return space._replace(successors=successors)

    def guarantees(self, maze: Maze) -> Guarantee:
        """All but reversibility, as an arrow cannot be followed backwards."""
        return ~Guarantee.REVERSIBLE

    def clauses(self, maze: Maze, legend: Sequence[LegendEntry]) -> Iterator[str]:
        """Yield the one clause that names the arrows, such as "“<” and “>” are one-way"."""
        yield f"{glyphs_with_verb(entries_with_role(legend, 'one-way'))} one-way"

    def with_role_cells(self, maze: Maze, glyphs: GlyphCells) -> RuleValues:
        """The maze's rules with `arrows` set to the cell and the direction of each "one-way" glyph.

        Raises PuzzleError if such a glyph is not an arrow.
        """
        arrows: list[tuple[Cell, str]] = []
        for glyph, cells in glyphs.get("one-way", {}).items():
            if glyph not in ARROW_DIRECTIONS:
                where = f"{glyph_name(glyph)} at {maze.place_name(cells[0])}"
                raise PuzzleError(f"the {where} points no way: one-way cells are ^ v < >")
            arrows += [(cell, ARROW_DIRECTIONS[glyph]) for cell in cells]
        return maze.rules._replace(arrows=tuple(arrows))

    def after_painting(self, maze: Maze) -> RuleValues:
        """The maze's rules without the arrows that now lie under a wall."""
        return maze.rules._replace(arrows=tuple(each for each in maze.rules.arrows if maze.is_open(each[0])))

    def landmarks(self, maze: Maze) -> Sequence[Cell]:
        """The cells of all the arrows."""
        return [cell for cell, _ in maze.rules.arrows]

    def signs(self, maze: Maze) -> Iterator[Sign]:
        """Yield an "arrow" sign for each of N, E, S and W, with the cells that point that way."""
        for direction in COMPASS:
            yield Sign("arrow", [cell for cell, own in maze.rules.arrows if own == direction], direction)


RULE = OneWay()
