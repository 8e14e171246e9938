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
    """The rule of ice: a step goes on in its direction until something stops it.

    It has no setting of its own, and is chosen by `moves="slide"`.
    """

    stage = Stage.CHAIN_EDGES

    def is_in_force(self, maze: Maze) -> bool:
        """Whether the maze's way of moving is "slide"."""
        return maze.moves == "slide"

    def apply(self, space: StateSpace) -> StateSpace:
        """The state space in which each edge is a whole slide, up to an obstacle or onto a goal."""
        if space.is_unchanged:
            return space._replace(successors=_successors_on_bare_ice(space))
        inner, cell_mask, broken_mask = space.successors, space.cell_mask, space.broken_mask
        goals = () if space.maze.rules.open_ended else space.goals

        def slide_from(state: int, edge: Edge) -> Edge | None:
            """One edge for the whole slide that begins with `edge` from `state`.

            An edge that changes storey or breaks a wall comes back as it is. The result is None if the
            slide goes round for ever, as through portals.
            """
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
            """The slides from a state, each as one edge, without those that never end."""
            return [slide for edge in inner(state) if (slide := slide_from(state, edge))]

        return space._replace(successors=successors)

    def guarantees(self, maze: Maze) -> Guarantee:
        """Only equal costs: a slide counts as one step, however far it goes."""
        return Guarantee.EQUAL_COSTS


def slide_stop_tables(space: StateSpace) -> list[bytes]:
    """Four tables of where slides stop, going east, west, south and north, if ice is the only rule.

    Each has a byte for each cell: 0 if a slide in that direction stops there, at a wall or on a goal, and
    otherwise 1. The first two tables run row by row, and the last two column by column, so that `find` or
    `rfind` gives a slide's end.
    """
    by_rows, cols = bytearray(space.graph.exits), space.graph.cols
    for goal in () if space.maze.rules.open_ended else space.graph.goals:
        by_rows[goal] = 0
    by_cols = b"".join([by_rows[col::cols] for col in range(cols)])
    ways = (by_rows, TO_EAST), (by_rows, TO_WEST), (by_cols, TO_SOUTH), (by_cols, TO_NORTH)
    return [bytes(exits).translate((bytes(bit) + b"\1" * bit) * (128 // bit)) for exits, bit in ways]


def _successors_on_bare_ice(space: StateSpace) -> Successors:
    """A quick successor function for a maze in which only walls and goals can stop a slide.

    It gives the slides from a cell as edges of cost 1, and finds the end of each with one `bytes.find`.
    """
    exits, cols = space.graph.exits, space.graph.cols
    (east, west, south, north), rows = slide_stop_tables(space), len(exits) // cols

    def successors(cell: int) -> Sequence[Edge]:
        """An edge to the end of the slide in each direction in which a cell can be left."""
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
