"""Storeys: a step up or down joins open cells at the same place on neighbouring storeys."""

from collections.abc import Sequence

from gridwalk.maze.graph import Edge
from gridwalk.maze.model import Maze
from gridwalk.maze.rules.rule import Event, Hop, Rule, Stage
from gridwalk.maze.rules.settings import Switch
from gridwalk.maze.rules.space import DOWNSTAIRS, UPSTAIRS, Guarantee, StateSpace


class Levels(Switch):
    """The setting that says that a text's grids are the storeys of one maze.

    The text reader applies it, by laying the grids side by side.
    """

    rereads = True

    def value_in(self, maze: Maze) -> bool:
        """Whether the maze has more than one storey."""
        return maze.rules.storeys > 1

    def stated_in(self, notes: str) -> None:
        """Always None, as the text reader itself reads a line such as `storeys = 3`, along with the rows."""

    def statement(self, maze: Maze) -> str:
        """A line such as `storeys = 3` for an exported maze; "" if it has only one storey."""
        return f"storeys = {maze.rules.storeys}" if self.value_in(maze) else ""


LEVELS = Levels(
    "levels",
    help="the grids are the storeys of one maze",
    label="The grids are storeys of one maze",
    shown_with=("severalMazes",),
)


class Storeys(Rule):
    """The rule that a route may step up or down between open cells at the same place on two storeys."""

    settings = (LEVELS,)
    stage = Stage.ADD_EDGES

    def apply(self, space: StateSpace) -> StateSpace:
        """The state space with an edge of cost 1 from each open cell to any open cell just above or below.

        If walls may be broken, the edges into the wall that parts two storeys in the grid are removed.
        """
        maze, inner, cell_mask = space.maze, space.successors, space.cell_mask
        squares, cols, pitch, may_enter_walls = maze.squares, maze.width, maze.storey_pitch, space.broken_mask
        up, down = ((pitch, 1, UPSTAIRS),), ((-pitch, 1, DOWNSTAIRS),)

        def successors(state: int) -> Sequence[Edge]:
            """A state's edges within its storey, and those that lead up or down from it."""
            cell, edges = state & cell_mask, tuple(inner(state))
            col = cell % cols
            if may_enter_walls:  # the column of wall between two storeys is no part of either
                edges = tuple(
                    edge for edge in edges if ((state + edge[0]) & cell_mask) % cols % pitch < pitch - 1
                )
            if squares[cell]:
                if col + pitch < cols and squares[cell + pitch]:
                    edges += up
                if col >= pitch and squares[cell - pitch]:
                    edges += down
            return edges

        return space._replace(successors=successors)

    def guarantees(self, maze: Maze) -> Guarantee:
        """Only equal costs and reversibility, as any cell may lead to a distant part of the grid."""
        return Guarantee.EQUAL_COSTS | Guarantee.REVERSIBLE

    def event_of(self, maze: Maze, hop: Hop) -> Event | None:
        """An event such as "go to Level 2" if a hop goes up or down; otherwise None."""
        if hop.by != "stairs":
            return None
        name = maze.rules.storey_name(hop.target[1] // maze.storey_pitch)
        return Event(hop.step, hop.target, "storey", f"go to {name}")


RULE = Storeys()
