"""Storeys: a step up or down joins open cells at the same place on neighbouring storeys."""

from collections.abc import Sequence

from gridwalk.maze.graph import Edge
from gridwalk.maze.model import Maze
from gridwalk.maze.rules.rule import Event, Hop, Rule, Stage
from gridwalk.maze.rules.settings import Switch
from gridwalk.maze.rules.space import DOWNSTAIRS, UPSTAIRS, Guarantee, StateSpace


class Levels(Switch):
    """Whether a text's grids are storeys. The text reader takes it, and lays them side by side."""

    rereads = True

    def value_in(self, maze: Maze) -> bool:
        return maze.rules.storeys > 1

    def stated_in(self, notes: str) -> None:
        """Nothing: `storeys = 3` is read with the rows."""

    def statement(self, maze: Maze) -> str:
        return f"storeys = {maze.rules.storeys}" if self.value_in(maze) else ""


LEVELS = Levels(
    "levels",
    help="the grids are the storeys of one maze",
    label="The grids are storeys of one maze",
    shown_with=("severalMazes",),
)


class Storeys(Rule):
    """Each open cell gains an edge to the open cell above it, and to the one below."""

    settings = (LEVELS,)
    stage = Stage.ADD_EDGES

    def apply(self, space: StateSpace) -> StateSpace:
        maze, inner, cell_mask = space.maze, space.successors, space.cell_mask
        squares, cols, pitch, may_enter_walls = maze.squares, maze.width, maze.storey_pitch, space.broken_mask
        up, down = ((pitch, 1, UPSTAIRS),), ((-pitch, 1, DOWNSTAIRS),)

        def successors(state: int) -> Sequence[Edge]:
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
        return Guarantee.EQUAL_COSTS | Guarantee.REVERSIBLE

    def event_of(self, maze: Maze, hop: Hop) -> Event | None:
        if hop.by != "stairs":
            return None
        return Event(hop.step, hop.target, "storey", f"go to storey {hop.target[1] // maze.storey_pitch}")


RULE = Storeys()
