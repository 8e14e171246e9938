"""Stairs: once a maze has any, a route changes storey only by them."""

from collections.abc import Iterable, Iterator, Sequence
from typing import ClassVar

from gridwalk.errors import PuzzleError
from gridwalk.maze.graph import Edge
from gridwalk.maze.legend import LegendEntry, glyph_name, glyphs_with_verb
from gridwalk.maze.model import Maze, Position, RuleValues
from gridwalk.maze.rules.rule import GlyphCells, PositionsOf, Rule, Sign, SuggestedRoles, entries_with_role
from gridwalk.maze.rules.space import UPSTAIRS, Guarantee, StateSpace

USUAL_PAIRS = ("<>", "UD", "ud")  # glyphs for up and down that may be stairs wherever they stand
OTHER_PAIRS = ("^v", "▲▼", "↑↓")  # more often one-way cells, unless they line up
MAX_LONE_STAIRS = 2  # that line up with none: a dungeon's way in, and its way further down


class Stairs(Rule):
    """The rule that storeys join only where stairs stand at the same place on both.

    If no stairs in the maze line up, stairs on either storey will do.
    """

    roles: ClassVar = {
        "stairs": "(?:(?:up|down)[ -]?)?(?:stair(?:s|cases?|ways?|wells?)?|ladders?|lifts?|elevators?)"
    }
    needs_storeys = True

    def apply(self, space: StateSpace) -> StateSpace:
        """The state space without the edges that change storey away from the stairs."""
        maze, inner, cell_mask = space.maze, space.successors, space.cell_mask
        cells, pitch = maze.rules.cells("stairs"), maze.storey_pitch
        stairs = {*map(maze.cell_index, cells)}
        joins = all if {(row, col + pitch) for row, col in cells} & {*cells} else any

        def successors(state: int) -> Sequence[Edge]:
            """A state's edges within its storey, and those up or down that the stairs allow."""
            is_on_stairs = state & cell_mask in stairs
            return [
                edge
                for edge in inner(state)
                if edge[2] < UPSTAIRS or joins((is_on_stairs, (state + edge[0]) & cell_mask in stairs))
            ]

        return space._replace(successors=successors)

    def guarantees(self, maze: Maze) -> Guarantee:
        """Every guarantee that storeys leave, as stairs only take away some steps, in both directions."""
        return Guarantee.ALL

    def clauses(self, maze: Maze, legend: Sequence[LegendEntry]) -> Iterator[str]:
        """Yield the one clause that names the stairs, such as "“<” and “>” are stairs"."""
        yield f"{glyphs_with_verb(entries_with_role(legend, 'stairs'))} stairs"

    def with_role_cells(self, maze: Maze, glyphs: GlyphCells) -> RuleValues:
        """The maze's rules with the cells of its stairs. Raises PuzzleError if there is only one storey."""
        for glyph, cells in glyphs.get("stairs", {}).items() if maze.rules.storeys == 1 else ():
            raise PuzzleError(
                f"the stairs {glyph_name(glyph)} at {maze.place_name(cells[0])} lead nowhere: "
                "give two storeys or more, or make them floor"
            )
        return super().with_role_cells(maze, glyphs)

    def signs(self, maze: Maze) -> Iterable[Sign]:
        """A badge with treads on each of the stairs, as an S would be taken for the start."""
        return [Sign("badge", maze.rules.cells("stairs"), "≡")]

    def suggested_roles(self, positions_of: PositionsOf) -> Iterator[SuggestedRoles]:
        """Yield the role of stairs for each pair of glyphs for up and down that stands on several storeys.

        It is sure if nearly all of them line up with one on a neighbouring storey.
        """
        for pair in USUAL_PAIRS + OTHER_PAIRS:
            glyphs = list(filter(positions_of, pair))
            positions = {position for glyph in glyphs for position in positions_of(glyph)}
            lone = sum(not _lines_up(position, positions) for position in positions)
            storeys = {position[0] for position in positions}
            if lone < len(positions) or (pair in USUAL_PAIRS and glyphs[1:] and len(storeys) > 1):
                is_sure = lone < len(positions) and lone <= MAX_LONE_STAIRS * (pair in USUAL_PAIRS)
                yield SuggestedRoles(dict.fromkeys(glyphs, "stairs"), is_sure)


def _lines_up(position: Position, positions: set[Position]) -> bool:
    """Whether one of `positions` is at the same place as `position`, on the storey before or after it."""
    storey, *place = position
    return (storey - 1, *place) in positions or (storey + 1, *place) in positions


RULE = Stairs()
