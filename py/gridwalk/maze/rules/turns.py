"""Turns: each quarter turn has a cost. A step to another storey keeps the way that the route faces."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

from gridwalk.errors import PuzzleError
from gridwalk.maze.graph import Edge, table_by_exits
from gridwalk.maze.legend import LegendEntry
from gridwalk.maze.model import Maze
from gridwalk.maze.rules.rule import Rule, Stage
from gridwalk.maze.rules.settings import Amount, Setting, Switch, last_match
from gridwalk.maze.rules.space import COMPASS, UPSTAIRS, Guarantee, StateSpace

ANY_WAY = 8  # the facing before a first move that is free
TIE_BREAK = 2**-30  # a turn's extra cost when the fewest are asked for: too little to outweigh a real cost
COST_DIGITS = 9  # decimal places kept in a route's cost: any more are left over from the tie-breaks
MAX_TURN_COST = 10**9
MAX_CACHED = 4096  # lists of edges, with their turns worked out
DIRECTION_NAMES = {"N": "north", "E": "east", "S": "south", "W": "west"}


class Facing(Setting[str]):
    """The way that the route faces at the start: N, E, S or W, or "" for any."""

    kind, default = "choice", ""
    choices = {"": "Any way", "N": "Up", "E": "Right", "S": "Down", "W": "Left"}  # noqa: RUF012

    def checked(self, given: Any) -> str:
        """The given direction as a capital. Raises PuzzleError unless it is N, E, S, W or ""."""
        if str(given).upper() not in self.choices:
            raise PuzzleError(f"the route cannot start facing {given!r}: choose N, E, S or W")
        return str(given).upper()

    def stated_in(self, notes: str) -> str | None:
        """N, E, S or W, from the last statement such as `facing = east` beside a maze; None if none."""
        found = last_match(self.pattern + r" *[=:] *([NESW])(?:orth|ast|outh|est)?\s*$", notes)
        return found[1].upper() if found else None


TURN_COST = Amount(
    "turn",
    "the cost of a turn",
    "COST",
    MAX_TURN_COST,
    help="what each quarter turn costs",
    label="A quarter turn costs",
    pattern=r"\bturn(?:[ _]?cost)?",
)
FACING = Facing(
    "facing",
    help="which way the route faces at the start",
    label="Facing at first",
    shown_with=("turn", "fewest_turns"),
)
FEWEST_TURNS = Switch(
    "fewest_turns",
    "fewest",
    help="of the cheapest routes, turn least",
    label="Take one with the fewest turns",
    key="turns",
    panel="routes",
)


class Turns(Rule):
    """The rule that turning has a cost, or that of the cheapest routes one with the fewest turns is taken.

    A state remembers the way that the route faces, and an edge costs more by how far it turns.
    """

    settings = (TURN_COST, FACING, FEWEST_TURNS)
    stage = Stage.PRICE_MOVES
    limits_reach = False

    def apply(self, space: StateSpace) -> StateSpace:
        """The state space with the direction faced in each state, and the cost of turning in each edge.

        The space comes back unchanged if turns are free and the fewest are not asked for.
        """
        inner = space.successors
        if not (quarter := _quarter_cost(space.maze)):
            return space
        space, shift = space.with_more_bits(ANY_WAY.bit_length())
        below, first = (1 << shift) - 1, COMPASS.get(FACING.value_in(space.maze), ANY_WAY)
        # Where a U-turn is never worth it, it may as well be free: a state need not tell east from west.
        # Only at a start would that be a way to face about for less, so a return to one has no successors.
        is_by_axis = space.is_point_to_point and Guarantee.USELESS_U_TURNS in space.guarantees
        ways, unmoved = (4, ANY_WAY) if is_by_axis else (8, first)  # a move is remembered as `move % ways`
        returns = {start | way << shift for start in space.starts for way in range(ways) if is_by_axis}

        def turned(facing: int, edge: Edge) -> Edge:
            """An edge with the cost of turning to it, and with the change of facing in its offset."""
            offset, cost, move = edge
            if move >= UPSTAIRS:
                return edge
            turning = quarter_turns(first, move) if facing == ANY_WAY else quarter_turns(facing, move % ways)
            return offset + (move % ways - facing << shift), cost + quarter * turning, move

        @lru_cache(MAX_CACHED)
        def all_turned(facing: int, edges: tuple[Edge, ...]) -> list[Edge]:
            """Each of some edges as `turned` makes it, for a route that has this facing. It is cached."""
            return [turned(facing, edge) for edge in edges]

        def successors(state: int) -> Sequence[Edge]:
            """A state's edges, with the cost of turning from the direction that it faces."""
            return () if state in returns else all_turned(state >> shift, tuple(inner(state & below)))

        def successors_from_table(state: int) -> Sequence[Edge]:
            """A state's edges with turning costs, from a table, for when no other rule changes edges."""
            return () if state in returns else tables[state >> shift][exits[state & below]]

        exits, compass = space.graph.exits, space.compass_edges()
        facings = {*range(ways), unmoved} if space.is_unchanged else ()
        tables = {facing: table_by_exits(turned(facing, edge) for edge in compass) for facing in facings}
        return space._replace(
            successors=successors_from_table if tables else successors,
            starts=[start | unmoved << shift for start in space.starts],
            edge_after=lambda move, edge: turned(move % ways, edge),
        )

    def guarantees(self, maze: Maze) -> Guarantee:
        """All but equal costs, if turns count, and reversibility, if the first facing is given."""
        kept = ~Guarantee.EQUAL_COSTS if _quarter_cost(maze) else Guarantee.ALL
        return kept & ~Guarantee.REVERSIBLE if FACING.value_in(maze) else kept

    def has_costs(self, maze: Maze) -> bool:
        """Whether a turn has a real cost. Merely asking for the fewest turns is none."""
        return bool(TURN_COST.value_in(maze))

    def clauses(self, maze: Maze, legend: Sequence[LegendEntry]) -> Iterator[str]:
        """Yield a clause for each setting that is on: the cost of a turn, the facing, and fewest turns."""
        if cost := TURN_COST.value_in(maze):
            yield f"a quarter turn costs {cost:,.12g}"
        if facing := FACING.value_in(maze):
            yield f"facing {DIRECTION_NAMES[facing]} at first"
        if FEWEST_TURNS.value_in(maze):
            yield "with the fewest turns"


def quarter_turns(facing: int, move: int) -> float:
    """How many quarter turns, from 0 to 2, it takes to go from `facing` to the direction of `move`.

    Both are moves from 0 to 7. A turn of 45° counts 0.5. From a facing of ANY_WAY it takes none.
    """
    eighths = 0 if facing == ANY_WAY else min((move - facing) % 8, (facing - move) % 8)
    return eighths / 2 if eighths % 2 else eighths // 2


def total_quarter_turns(moves: bytes, facing: str = "") -> float:
    """How many quarter turns a route's moves take in all. Changes of storey are ignored.

    `facing` is N, E, S or W at the start. With "", the first move takes no turn.
    """
    directions = [COMPASS.get(facing, ANY_WAY), *(move for move in moves if move < UPSTAIRS)]
    return sum(map(quarter_turns, directions, directions[1:]))


def tie_break(maze: Maze) -> float:
    """The tiny cost that a search adds to each quarter turn, to prefer the route that turns least.

    It is 0 unless the maze's setting "fewest_turns" is on.
    """
    return TIE_BREAK * FEWEST_TURNS.value_in(maze)


def without_tie_break(maze: Maze) -> Maze:
    """The maze with "fewest_turns" switched off, so that routes of equal cost count as equal."""
    return maze._replace(rules=maze.rules.with_value(FEWEST_TURNS.name, False))


def true_cost(maze: Maze, moves: bytes, searched_cost: float) -> float:
    """The cost to report for a route with these `moves`, for which the search found `searched_cost`.

    If the fewest turns were asked for, the search added a tiny cost for each turn, which is taken off again.
    """
    if not tie_break(maze):
        return searched_cost
    return round(searched_cost - TIE_BREAK * total_quarter_turns(moves, FACING.value_in(maze)), COST_DIGITS)


def _quarter_cost(maze: Maze) -> float:
    """What the search pays for a quarter turn: its real cost, plus a tiny one if the fewest are wanted."""
    return TURN_COST.value_in(maze) + tie_break(maze)


RULE = Turns()
