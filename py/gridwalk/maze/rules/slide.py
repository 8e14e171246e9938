"""Ice: a step goes on the same way for as long as it can, and stops on the goal in passing.

It costs what its last cell does. Breaking a wall and changing storey are steps of their own, with no slide.
"""

from collections.abc import Sequence

from gridwalk.maze.graph import EAST, NORTH, SOUTH, WEST, Edge, Successors
from gridwalk.maze.model import Maze
from gridwalk.maze.rules.rule import Rule, Stage
from gridwalk.maze.rules.space import UPSTAIRS, Guarantee, StateSpace

TO_EAST, TO_SOUTH, TO_WEST, TO_NORTH = (1 << move for move in (EAST, SOUTH, WEST, NORTH))  # bits of `exits`


class Slide(Rule):
    """Each edge is chained to those that follow it in the same direction. It is chosen as a way to move."""

    stage = Stage.CHAIN_EDGES

    def is_in_force(self, maze: Maze) -> bool:
        return maze.moves == "slide"

    def apply(self, space: StateSpace) -> StateSpace:
        if space.is_unchanged:
            return space._replace(successors=_successors_on_bare_ice(space))
        inner, cell_mask, broken_mask = space.successors, space.cell_mask, space.broken_mask
        goals = () if space.maze.rules.open_ended else space.goals

        def slide_from(state: int, edge: Edge) -> Edge | None:
            """The whole slide that an edge begins; None if portals send it round for ever."""
            offset, cost, move = edge
            at, passed = state + offset, set[int]()
            if move >= UPSTAIRS or (at ^ state) & broken_mask:
                return edge
            while at & cell_mask not in goals:
                if at in passed:
                    return None
                passed.add(at)
                for offset, next_cost, next_move in inner(at):
                    if next_move == move and not (at + offset ^ at) & broken_mask:
                        at, cost = at + offset, next_cost
                        break
                else:
                    break
            return at - state, cost, move

        def successors(state: int) -> Sequence[Edge]:
            return [slide for edge in inner(state) if (slide := slide_from(state, edge))]

        return space._replace(successors=successors)

    def guarantees(self, maze: Maze) -> Guarantee:
        return Guarantee.EQUAL_COSTS


def slide_stop_tables(space: StateSpace) -> list[bytes]:
    """For slides east, west, south and north on bare ice: a byte for each cell, 0 where such a slide stops.

    The first two tables run row by row, and the last two column by column, so `find` gives a slide's end.
    """
    by_rows, cols = bytearray(space.graph.exits), space.graph.cols
    for goal in () if space.maze.rules.open_ended else space.graph.goals:
        by_rows[goal] = 0
    by_cols = b"".join([by_rows[col::cols] for col in range(cols)])
    ways = (by_rows, TO_EAST), (by_rows, TO_WEST), (by_cols, TO_SOUTH), (by_cols, TO_NORTH)
    return [bytes(exits).translate((bytes(bit) + b"\1" * bit) * (128 // bit)) for exits, bit in ways]


def _successors_on_bare_ice(space: StateSpace) -> Successors:
    """The slides from each cell where only walls and goals can stop one, each found by `bytes.find`."""
    exits, cols = space.graph.exits, space.graph.cols
    (east, west, south, north), rows = slide_stop_tables(space), len(exits) // cols

    def successors(cell: int) -> Sequence[Edge]:
        slides, ways, at = [], exits[cell], cell % cols * rows + cell // cols
        if ways & TO_EAST:
            slides.append((east.find(0, cell + 1) - cell, 1, EAST))
        if ways & TO_WEST:
            slides.append((west.rfind(0, 0, cell) - cell, 1, WEST))
        if ways & TO_SOUTH:
            slides.append(((south.find(0, at + 1) - at) * cols, 1, SOUTH))
        if ways & TO_NORTH:
            slides.append(((north.rfind(0, 0, at) - at) * cols, 1, NORTH))
        return slides

    return successors


RULE = Slide()
