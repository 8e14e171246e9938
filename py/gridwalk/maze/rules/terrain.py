"""Terrain: a step costs its length times the cost of the cell that it enters. A broken wall costs 1."""

from collections.abc import Sequence
from itertools import compress

from gridwalk.maze.graph import Edge
from gridwalk.maze.model import FLOOR, Maze
from gridwalk.maze.rules.rule import Rule
from gridwalk.maze.rules.space import Guarantee, StateSpace


class Terrain(Rule):
    """The costs are `Maze.weights`. A maze that has no other rule is left to the tuned searches."""

    def is_in_force(self, maze: Maze) -> bool:
        return bool(maze.weights)

    def apply(self, space: StateSpace) -> StateSpace:
        maze, inner, cell_mask, weights = space.maze, space.successors, space.cell_mask, space.graph.weights
        if space.broken_mask:
            kinds = maze.by_cell(maze.squares)
            weights = [cost if kind == FLOOR else 1 for cost, kind in zip(weights, kinds, strict=True)]

        def successors(state: int) -> Sequence[Edge]:
            return [
                (offset, length * weights[(state + offset) & cell_mask], move)
                for offset, length, move in inner(state)
            ]

        return space._replace(successors=successors)

    def guarantees(self, maze: Maze) -> Guarantee:
        """The way back differs only in which end is paid for. Over free cells, a U-turn may be worth it."""
        has_free_cells = not all(compress(maze.weights or (), maze.squares))
        lost = Guarantee.EQUAL_COSTS | Guarantee.PLAIN_CORRIDORS
        return ~(lost | Guarantee.USELESS_U_TURNS if has_free_cells else lost)


RULE = Terrain()
