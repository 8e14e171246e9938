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
    """The setting for how far a step may rise.

    The text reader applies it, because giving it makes the text's letters or numbers into heights.
    """

    rereads = True

    def value_in(self, maze: Maze) -> float:
        """The most that a step may rise in a maze."""
        return maze.rules.climb

    def statement(self, maze: Maze) -> str:
        """The line `climb = N` for an exported maze, even if N is 0; "" if the maze has no heights."""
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
    """The rule that a step may rise only so far. The text reader fills in `RuleValues.heights`."""

    settings = (CLIMB,)

    def is_in_force(self, maze: Maze) -> bool:
        """Whether the maze's cells have heights."""
        return bool(maze.rules.heights)

    def apply(self, space: StateSpace) -> StateSpace:
        """The state space without the edges that rise by more than the maze's climb.

        A cell whose height is None can be entered from any height, and left for any.
        """
        rules, inner, cell_mask = space.maze.rules, space.successors, space.cell_mask
        heights = [-inf if height is None else height for height in rules.heights]
        ceilings = [inf if height is None else height + rules.climb for height in rules.heights]

        def successors(state: int) -> Sequence[Edge]:
            """A state's edges, less those to a cell that is too high."""
            ceiling = ceilings[state & cell_mask]
            return [edge for edge in inner(state) if heights[(state + edge[0]) & cell_mask] <= ceiling]

        return space._replace(successors=successors)

    def guarantees(self, maze: Maze) -> Guarantee:
        """All but plain corridors and reversibility, as any step may be too steep in one direction."""
        return ~(Guarantee.PLAIN_CORRIDORS | Guarantee.REVERSIBLE)

    def clauses(self, maze: Maze, legend: Sequence[LegendEntry]) -> Iterator[str]:
        """Yield the one clause on the limit, such as "a step may rise by 1 at most"."""
        climb = maze.rules.climb
        yield f"a step may rise by {climb:g} at most" if climb else "no step may rise"


RULE = Climb()
