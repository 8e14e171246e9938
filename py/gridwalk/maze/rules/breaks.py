"""Breaking walls: a route may enter so many wall cells or, between rooms, cross so many thin walls."""

from collections.abc import Iterator, Sequence
from functools import cache

from gridwalk.bitgrid import interleaved, packed
from gridwalk.maze.graph import Edge, Successors
from gridwalk.maze.legend import LegendEntry
from gridwalk.maze.model import FLOOR, Maze
from gridwalk.maze.rules.rule import Event, Hop, Rule, Stage
from gridwalk.maze.rules.settings import Count
from gridwalk.maze.rules.space import Guarantee, StateSpace, wall_space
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
    """A state counts the walls broken so far, and has edges into walls until those are used up."""

    settings = (BREAKS,)
    stage = Stage.REPLACE_EDGES

    def apply(self, space: StateSpace) -> StateSpace:
        maze, cell_mask, allowed = space.maze, space.cell_mask, BREAKS.value_in(space.maze)
        space, shift = space.with_more_bits(allowed.bit_length())
        broken_mask, all_used = (1 << space.bits) - (1 << shift), allowed << shift
        inside = wall_space(maze._replace(squares=bytes([FLOOR]) * len(maze.squares))).graph.exits
        clear = space.graph.exits if maze.thin else _moves_to_floor(space)
        compass = space.compass_edges()

        @cache
        def edges(inside: int, clear: int, may_break: bool) -> tuple[Edge, ...]:
            """A cell's edges, given a bit for each move that stays in the grid, and that meets no wall."""
            return tuple(
                (offset if clear >> move & 1 else offset + (1 << shift), cost, move)
                for offset, cost, move in compass
                if inside >> move & 1 and (may_break or clear >> move & 1) and has_room(move, clear)
            )

        def has_room(move: int, clear: int) -> bool:
            """Whether a move fits between the walls beside it. A diagonal breaks none that it only passes."""
            if not move & 1 or maze.squeezes:
                return True
            return all(clear >> way % 8 & 1 for way in ([move] if maze.thin else [move - 1, move + 1]))

        def successors(state: int) -> Sequence[Edge]:
            cell = state & cell_mask
            return edges(inside[cell], clear[cell], state & broken_mask < all_used)

        return space._replace(successors=successors, broken_mask=broken_mask)

    def guarantees(self, maze: Maze) -> Guarantee:
        return Guarantee.SHORT_STEPS | Guarantee.EQUAL_COSTS | Guarantee.REVERSIBLE

    def clauses(self, maze: Maze, legend: Sequence[LegendEntry]) -> Iterator[str]:
        yield f"up to {counted(BREAKS.value_in(maze), 'wall')} may be broken"

    def event_of(self, maze: Maze, hop: Hop) -> Event | None:
        if hop.by != "walking" or all(maze.squares[at] for at in maze.covered([hop.source, hop.target])[1:]):
            return None
        return Event(hop.step, hop.target, "break", "break the wall")


def _moves_to_floor(space: StateSpace) -> bytes:
    """For each cell, wall or not, a byte with a bit for each move that leads to floor."""
    floor, cells = packed(space.maze.squares), len(space.maze.squares)
    boards = [floor >> offset if offset > 0 else floor << -offset for offset in space.graph.steps()]
    return interleaved([board & (1 << cells) - 1 for board in boards], cells)


def prune_dominated(space: StateSpace) -> Successors:
    """The space's successors, but none of a state that was expanded before with fewer walls broken.

    The result remembers what it was asked, so it suits one search, which must go cheapest first.
    """
    inner, broken_mask, fewest = space.successors, space.broken_mask, dict[int, int]()

    def successors(state: int) -> Sequence[Edge]:
        broken = state & broken_mask
        if fewest.get(state - broken, broken) < broken:
            return ()
        fewest[state - broken] = broken
        return inner(state)

    return successors if broken_mask else inner


RULE = Breaks()
