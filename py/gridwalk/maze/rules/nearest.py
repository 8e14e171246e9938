"""The nearest cell: if no route reaches the goal, go to the reachable cell that is nearest to it."""

from collections.abc import Collection, Iterator, Sequence
from math import inf

from gridwalk.maze.legend import LegendEntry
from gridwalk.maze.model import Cell, Maze, Position
from gridwalk.maze.rules import OfferGrounds
from gridwalk.maze.rules.rule import Rule, RuleOffer
from gridwalk.maze.rules.settings import Switch
from gridwalk.maze.rules.space import Guarantee, StateSpace

NEAREST = Switch(
    "nearest",
    help="with no route, go to the reachable cell that is nearest to the goal",
    label="With no route, go as near as possible",
)


class Nearest(Rule):
    """The rule that a route which cannot reach a goal ends as near to one as it can, in a straight line."""

    settings = (NEAREST,)
    limits_reach = False
    may_end_elsewhere = True

    def apply(self, space: StateSpace) -> StateSpace:
        """The state space unchanged, since the rule changes no step."""
        return space

    def stand_in_goals(self, maze: Maze, reachable: Collection[Cell]) -> Sequence[Cell]:
        """All of the `reachable` cells that are nearest to a goal. A storey is one cell from the next."""
        goals = [maze.position(goal) for goal in maze.goals]
        positions = map(maze.position, reachable) if maze.rules.storeys > 1 else reachable
        distances = [min([_squared_distance(position, goal) for goal in goals]) for position in positions]
        least = min(distances, default=inf)
        return [cell for cell, distance in zip(reachable, distances, strict=True) if distance == least]

    def guarantees(self, maze: Maze) -> Guarantee:
        """All but reversibility, as a route from the goal would stop somewhere else."""
        return ~Guarantee.REVERSIBLE

    def clauses(self, maze: Maze, legend: Sequence[LegendEntry]) -> Iterator[str]:
        """Yield the one clause "going as near to the goal as possible"."""
        yield "going as near to the goal as possible"

    def note(self, maze: Maze, last: Cell) -> str:
        """Where the route stops, on its `last` cell, if that is short of the goal; otherwise ""."""
        if not maze.rules.stand_ins:
            return ""
        return (
            f"No route reaches the goal. This one ends as near to it as it can, at {maze.place_name(last)}."
        )

    def offer(self, grounds: OfferGrounds) -> RuleOffer | None:
        """The offer to go as near as possible, if there is a goal and no route to it."""
        if grounds.has_route or grounds.maze.rules.open_ended:
            return None
        return RuleOffer("the nearest cell to the goal will do", NEAREST.name)


def _squared_distance(a: Position, b: Position) -> int:
    """The square of the straight distance between two positions, which is exact as the distance is not."""
    return (a[-1] - b[-1]) ** 2 + (a[-2] - b[-2]) ** 2 + ((a[0] - b[0]) ** 2 if a[2:] else 0)


RULE = Nearest()
