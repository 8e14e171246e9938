"""Terrain: a step costs its length times the cost of the cell that it enters. A broken wall costs 1."""

from collections.abc import Sequence
from itertools import compress

from gridwalk.maze.graph import Edge
from gridwalk.maze.model import FLOOR, Maze
from gridwalk.maze.rules.rule import Rule
from gridwalk.maze.rules.space import Guarantee, StateSpace


class Terrain(Rule):
    """The rule that each cell has a cost of entering it, which is in `Maze.weights`.

    It is applied only together with other rules. A maze that has just costs goes to `search.weighted`.
    """

    def is_in_force(self, maze: Maze) -> bool:
        """Whether the maze's cells have costs."""
        return bool(maze.weights)

    def apply(self, space: StateSpace) -> StateSpace:
        """The state space with each edge's cost multiplied by the weight of the cell that it enters.

        A wall cell that is broken into has a weight of 1.
        """
        maze, inner, cell_mask, weights = space.maze, space.successors, space.cell_mask, space.graph.weights
        if space.broken_mask:
            kinds = maze.by_cell(maze.squares)
            weights = [cost if kind == FLOOR else 1 for cost, kind in zip(weights, kinds, strict=True)]

        def successors(state: int) -> Sequence[Edge]:
            """A state's edges, each costing its length times the weight of the cell that it enters."""
            return [
                (offset, length * weights[(state + offset) & cell_mask], move)
                for offset, length, move in inner(state)
            ]

        return space._replace(successors=successors)

    def guarantees(self, maze: Maze) -> Guarantee:
        """All but equal costs and plain corridors and, if an open cell costs nothing, useless U-turns.

        The rule counts as reversible, since the way back differs only in which end is paid for.
        """
        has_free_cells = not all(compress(maze.weights or (), maze.squares))
        lost = Guarantee.EQUAL_COSTS | Guarantee.PLAIN_CORRIDORS
        return ~(lost | Guarantee.USELESS_U_TURNS if has_free_cells else lost)


RULE = Terrain()
