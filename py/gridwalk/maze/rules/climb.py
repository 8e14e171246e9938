"""Heights: a step may drop any distance, but rise only so far."""

from collections.abc import Iterator, Sequence
from math import inf

from gridwalk.maze.graph import Edge
from gridwalk.maze.legend import LegendEntry
from gridwalk.maze.model import Maze, number_as_text
from gridwalk.maze.rules.rule import Rule
from gridwalk.maze.rules.settings import Amount
from gridwalk.maze.rules.space import Guarantee, StateSpace


class MaxRise(Amount):
    """How far a step may rise. The text reader takes it, as it makes letters or numbers heights."""

    rereads = True

    def value_in(self, maze: Maze) -> float:
        return maze.rules.climb

    def statement(self, maze: Maze) -> str:
        return f"{self.key} = {number_as_text(maze.rules.climb)}" if maze.rules.heights else ""


CLIMB = MaxRise(
    "climb",
    "the climb",
    help="letters or numbers are heights, and a step may rise N",
    label="A step may rise by",
    hint="The letters or numbers are then heights.",
    shown_with=("mayBeHeights",),
)


class Climb(Rule):
    """Edges that rise by more than the climb are dropped. The text reader fills in `RuleValues.heights`."""

    settings = (CLIMB,)

    def is_in_force(self, maze: Maze) -> bool:
        return bool(maze.rules.heights)

    def apply(self, space: StateSpace) -> StateSpace:
        rules, inner, cell_mask = space.maze.rules, space.successors, space.cell_mask
        heights = [-inf if height is None else height for height in rules.heights]
        ceilings = [inf if height is None else height + rules.climb for height in rules.heights]

        def successors(state: int) -> Sequence[Edge]:
            ceiling = ceilings[state & cell_mask]
            return [edge for edge in inner(state) if heights[(state + edge[0]) & cell_mask] <= ceiling]

        return space._replace(successors=successors)

    def guarantees(self, maze: Maze) -> Guarantee:
        return ~(Guarantee.PLAIN_CORRIDORS | Guarantee.REVERSIBLE)

    def clauses(self, maze: Maze, legend: Sequence[LegendEntry]) -> Iterator[str]:
        climb = maze.rules.climb
        yield f"a step may rise by {climb:g} at most" if climb else "no step may rise"


RULE = Climb()
