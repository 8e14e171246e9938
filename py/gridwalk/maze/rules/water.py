"""The water of Moving AI maps: it can be crossed and left, but from land it is wall."""

from collections.abc import Iterator, Sequence

from gridwalk.maze.graph import Edge
from gridwalk.maze.legend import LegendEntry
from gridwalk.maze.model import Maze
from gridwalk.maze.rules.rule import Rule
from gridwalk.maze.rules.space import Guarantee, StateSpace


class Water(Rule):
    """The rule that water cannot be entered from land. The Moving AI reader fills in `RuleValues.water`."""

    def is_in_force(self, maze: Maze) -> bool:
        """Whether the maze has any water."""
        return bool(maze.rules.water)

    def apply(self, space: StateSpace) -> StateSpace:
        """The state space without the edges from land that enter water, or cut diagonally past it."""
        inner, cell_mask, corners = space.successors, space.cell_mask, space.corners_passed
        water = set(map(space.maze.cell_index, space.maze.rules.water))
        shore = {cell + offset for offset in space.graph.steps() for cell in water} - water
        shore |= space.cells_with_far_neighbours()
        is_flat = space.maze.rules.storeys == 1  # or else any cell may lie over water

        def successors(state: int) -> Sequence[Edge]:
            """A state's edges: all of them in water, and on land only those that keep out of it."""
            cell = state & cell_mask
            if cell in water or (is_flat and cell not in shore):
                return inner(state)
            return [
                (offset, cost, move)
                for offset, cost, move in inner(state)
                if water.isdisjoint(((state + offset) & cell_mask, *corners(cell, move)))
            ]

        return space._replace(successors=successors)

    def guarantees(self, maze: Maze) -> Guarantee:
        """All but plain corridors and reversibility, as a shore can be crossed in only one direction."""
        return ~(Guarantee.PLAIN_CORRIDORS | Guarantee.REVERSIBLE)

    def clauses(self, maze: Maze, legend: Sequence[LegendEntry]) -> Iterator[str]:
        """Yield the one clause "water cannot be entered from land"."""
        yield "water cannot be entered from land"


RULE = Water()
