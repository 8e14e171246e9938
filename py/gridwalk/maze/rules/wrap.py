"""Wrapping: a step off one edge enters the opposite one, at the usual cost. Each storey wraps by itself."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product

from gridwalk.maze.graph import COL_DELTA, ROW_DELTA, Edge
from gridwalk.maze.legend import LegendEntry
from gridwalk.maze.model import Cell, Maze
from gridwalk.maze.rules import OfferGrounds, has_facing_gaps
from gridwalk.maze.rules.rule import Event, FarNeighbours, Hop, Rule, RuleOffer, Stage
from gridwalk.maze.rules.settings import Switch
from gridwalk.maze.rules.space import Guarantee, StateSpace, meets_wall

WRAP = Switch("wrap", help="a step off one edge enters the opposite one", label="The edges wrap round")


class Wrap(Rule):
    """The rule that opposite edges are joined. Between rooms, both outer walls must have a gap."""

    settings = (WRAP,)
    stage = Stage.ADD_EDGES

    def apply(self, space: StateSpace) -> StateSpace:
        """The state space with the edges that cross from each side of the maze to the opposite one."""
        maze, inner, cell_mask, lengths = space.maze, space.successors, space.cell_mask, space.graph.lengths()
        clear, walled = defaultdict[int, list[Edge]](list), defaultdict[int, list[Edge]](list)
        for (cell, move), target in self.far_neighbours(maze).items():
            if not move & 1 or _has_room(maze, cell, move):
                source = maze.cell_index(cell)
                edges = walled if meets_wall(maze, cell, target, move) else clear
                edges[source].append((maze.cell_index(target) - source, lengths[move], move))

        def successors(state: int) -> Sequence[Edge]:
            """A state's edges, and those over the side: through a wall only if one may be broken."""
            cell = state & cell_mask
            if cell not in clear and cell not in walled:
                return inner(state)
            return [*inner(state), *clear[cell], *space.breaking(state, walled[cell])]

        return space._replace(successors=successors)

    def far_neighbours(self, maze: Maze) -> FarNeighbours:
        """For each cell at a side and each move that leaves by it, the cell at the opposite side."""
        return _crossings(maze.size[0], maze.storey_pitch - 1, maze.rules.storeys)

    def guarantees(self, maze: Maze) -> Guarantee:
        """Only equal costs and reversibility: a step may cross the grid, and a dead end may be a way on."""
        return Guarantee.EQUAL_COSTS | Guarantee.REVERSIBLE

    def clauses(self, maze: Maze, legend: Sequence[LegendEntry]) -> Iterator[str]:
        """Yield the one clause "the edges wrap round"."""
        yield "the edges wrap round"

    def event_of(self, maze: Maze, hop: Hop) -> Event | None:
        """A "wrap" event, at the cell that is entered, if a hop goes over the side; otherwise None."""
        return Event(hop.step, hop.target, "wrap", "wrap round") if hop.by == "crossing" else None

    def offer(self, grounds: OfferGrounds) -> RuleOffer | None:
        """The offer to wrap, if the gaps in the outer wall that are not the ends face each other."""
        return RuleOffer("the edges wrap round", WRAP.name) if has_facing_gaps(grounds) else None


@lru_cache(1)
def _crossings(rows: int, cols: int, storeys: int) -> FarNeighbours:
    """Where each move over a side ends, by its cell and move, on some storeys of `rows` by `cols` cells.

    A maze that is one cell high or wide does not wrap that way, as the move would lead nowhere.
    """
    border = sorted({*product((0, rows - 1), range(cols)), *product(range(rows), (0, cols - 1))})
    crossings = {}
    for (row, col), (move, (down, right)) in product(
        border, enumerate(zip(ROW_DELTA, COL_DELTA, strict=True))
    ):
        to_row, to_col = (row + down) % rows, (col + right) % cols
        if (
            (to_row, to_col) != (row + down, col + right)
            and (rows > 1 or not down)
            and (cols > 1 or not right)
        ):
            for left in range(0, storeys * (cols + 1), cols + 1):
                crossings[(row, left + col), move] = to_row, left + to_col
    return crossings


def _has_room(maze: Maze, cell: Cell, move: int) -> bool:
    """Whether a maze allows a diagonal move from a cell, and the move fits between the walls beside it."""
    if maze.moves not in (8, "king") or maze.squeezes:
        return maze.squeezes
    crossings = RULE.far_neighbours(maze)

    def is_clear(moves: Sequence[int]) -> bool:
        """Whether some straight moves from the cell, one after another, meet no wall."""
        at = cell
        for each in moves:
            ahead = crossings.get((at, each), (at[0] + ROW_DELTA[each], at[1] + COL_DELTA[each]))
            if meets_wall(maze, at, ahead, each):
                return False
            at = ahead
        return True

    sides = move - 1, (move + 1) % 8
    ways_round = [sides, sides[::-1]] if maze.thin else [sides[:1], sides[1:]]
    return (all if maze.moves == 8 else any)(map(is_clear, ways_round))


RULE = Wrap()
