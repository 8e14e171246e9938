"""Breaking walls: a route may enter so many wall cells or, between rooms, cross so many thin walls."""

from collections.abc import Iterator, Sequence
from functools import cache

from gridwalk.bitgrid import interleaved, packed
from gridwalk.maze.graph import Edge, Successors
from gridwalk.maze.legend import LegendEntry
from gridwalk.maze.model import FLOOR, Maze
from gridwalk.maze.rules.rule import Event, Hop, Rule, Stage
from gridwalk.maze.rules.settings import Count
from gridwalk.maze.rules.space import Guarantee, StateSpace, meets_wall, wall_space
from gridwalk.wording import counted

BREAKS = Count(
    "breaks",
    "the walls to break",
    option="--break",
    help="how many walls the route may break",
    label="Walls that may be broken",
    key="break",
    pattern=r"(?:^|[,;#/%{] ?)[ \t\"']*(?:k|breaks?)",
)


class Breaks(Rule):
    """The rule that lets a route break through a limited number of walls.

    A state counts the walls broken so far, and has edges into walls until the limit is reached.
    """

    settings = (BREAKS,)
    stage = Stage.REPLACE_EDGES

    def apply(self, space: StateSpace) -> StateSpace:
        """The state space with a count of broken walls in each state, and with edges through walls.

        All edges are built afresh. One that goes through a wall adds 1 to the count, and exists only while
        the count is below the limit. The result's `broken_mask` has the bits of the count.
        """
        maze, cell_mask, allowed = space.maze, space.cell_mask, BREAKS.value_in(space.maze)
        space, shift = space.with_more_bits(allowed.bit_length())
        broken_mask, all_used = (1 << space.bits) - (1 << shift), allowed << shift
        inside = wall_space(maze._replace(squares=bytes([FLOOR]) * len(maze.squares))).graph.exits
        clear = space.graph.exits if maze.thin else _moves_to_floor(space)
        compass = space.compass_edges()

        @cache
        def edges(inside: int, clear: int, may_break: bool) -> tuple[Edge, ...]:
            """The edges from a cell. Those through a wall are included only if `may_break`.

            `inside` has a bit for each move that stays in the grid, and `clear` for each that meets no wall.
            """
            return tuple(
                (offset if clear >> move & 1 else offset + (1 << shift), cost, move)
                for offset, cost, move in compass
                if inside >> move & 1 and (may_break or clear >> move & 1) and has_room(move, clear)
            )

        def has_room(move: int, clear: int) -> bool:
            """Whether a move fits between the walls beside it, which a diagonal move may not break.

            `clear` has a bit for each of the cell's moves that meets no wall. A straight move always fits.
            """
            if not move & 1 or maze.squeezes:
                return True
            return all(clear >> way % 8 & 1 for way in ([move] if maze.thin else [move - 1, move + 1]))

        def successors(state: int) -> Sequence[Edge]:
            """The edges from a state, with those through walls while it has breaks left."""
            cell = state & cell_mask
            return edges(inside[cell], clear[cell], state & broken_mask < all_used)

        return space._replace(successors=successors, broken_mask=broken_mask, max_broken=all_used)

    def guarantees(self, maze: Maze) -> Guarantee:
        """Steps stay short, equal in cost and reversible. Dead ends and corridors may be broken out of."""
        return Guarantee.SHORT_STEPS | Guarantee.EQUAL_COSTS | Guarantee.REVERSIBLE

    def clauses(self, maze: Maze, legend: Sequence[LegendEntry]) -> Iterator[str]:
        """Yield the one clause on the limit, such as "up to 2 walls may be broken"."""
        yield f"up to {counted(BREAKS.value_in(maze), 'wall')} may be broken"

    def event_of(self, maze: Maze, hop: Hop) -> Event | None:
        """A "break" event if a hop walks into a wall cell or through a thin wall; otherwise None."""
        if hop.by not in ("walking", "crossing") or not meets_wall(maze, hop.source, hop.target, hop.move):
            return None
        return Event(hop.step, hop.target, "break", "break the wall")


def _moves_to_floor(space: StateSpace) -> bytes:
    """For each cell, wall or not, a byte with a bit for each move that leads to floor."""
    floor, cells = packed(space.maze.squares), len(space.maze.squares)
    boards = [floor >> offset if offset > 0 else floor << -offset for offset in space.graph.steps()]
    return interleaved([board & (1 << cells) - 1 for board in boards], cells)


def prune_dominated(space: StateSpace) -> Successors:
    """The space's successor function, changed to skip states that have wasted broken walls.

    A state gets no edges if the same state with fewer walls broken was expanded before. The function
    remembers what it was asked, so it suits one search, which must go cheapest first. If no walls may be
    broken, the space's own function is returned.
    """
    inner, broken_mask, fewest = space.successors, space.broken_mask, dict[int, int]()

    def successors(state: int) -> Sequence[Edge]:
        """A state's edges; none if the same state came before with fewer walls broken."""
        broken = state & broken_mask
        if fewest.get(state - broken, broken) < broken:
            return ()
        fewest[state - broken] = broken
        return inner(state)

    return successors if broken_mask else inner


RULE = Breaks()
