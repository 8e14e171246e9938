"""Two ways to shrink a state space before it is searched: dead-end filling and corridor contraction.

A corridor is a run of cells that have two exits each. A cheapest route has no reason to turn back in one, so
it can be a single edge. Both are used only where every rule in force guarantees that they change no cost.
"""

from collections.abc import Iterable, Sequence
from itertools import product

from gridwalk.maze.graph import EAST, NORTH, SOUTH, WEST, Edge, EdgeBitboards, Successors, edge_bitboards
from gridwalk.maze.model import Cell, Maze
from gridwalk.maze.rules.combined import guarantees, landmarks
from gridwalk.maze.rules.space import Guarantee, StateSpace
from gridwalk.maze.search.dijkstra import edges_along
from gridwalk.maze.search.simplify import fill_dead_ends

MIN_CELLS_PER_JUNCTION = 3  # with fewer, it is quicker to search every cell
EXIT_COUNTS = bytes(exits.bit_count() for exits in range(256))

# After some move: by a cell's exits, the offset and the cost of going on through it, and the table for the
# cell after that. None ends the corridor.
OnwardTable = list["tuple[int, float, OnwardTable] | None"]


def edges_without_dead_ends(maze: Maze) -> EdgeBitboards:
    """A maze's edges, less its dead ends unless a rule could give a route a use for them."""
    edges = edge_bitboards(maze)
    return (
        fill_dead_ends(maze, edges, landmarks(maze))
        if Guarantee.USELESS_DEAD_ENDS in guarantees(maze)
        else edges
    )


class ContractedCorridors:
    """A view of a state space in which each corridor, a chain of cells with two exits, is one edge.

    `exits` has each cell's byte of exits, but 0 where a corridor must end, as at a goal or a key.
    """

    def __init__(self, space: StateSpace, exits: bytearray, mean_length: int) -> None:
        self._space, self._exits = space, exits
        self.mean_length = mean_length  # about how many cells one edge stands for
        self._onward: dict[int, OnwardTable] = {move: [None] * 256 for move in (EAST, SOUTH, WEST, NORTH)}
        compass = space.compass_edges()
        for move, then in product(self._onward, repeat=2):
            if then != move ^ 4:
                offset, cost, _ = space.edge_after(move, compass[then])
                self._onward[move][1 << (move ^ 4) | 1 << then] = offset, cost, self._onward[then]

    def successors(self, for_one_search: bool = False) -> Successors:
        """The space's successors, with each edge carried on to the end of any corridor that it enters.

        `for_one_search` suits one search that goes cheapest first. If a state is only a cell, it then never
        goes back along a corridor, as the end that it came from is settled.
        """
        skips_return = for_one_search and not self._space.has_memory
        last_cells = set[int]()  # of the corridors that have been walked
        inner, cell_mask, exits, onward = (
            self._space.successors,
            self._space.cell_mask,
            self._exits,
            self._onward,
        )

        def successors(state: int) -> Sequence[Edge]:
            """A state's edges, each leading to the far end of its corridor at the whole cost of that."""
            edges = []
            for offset, cost, move in inner(state):
                if (at := state + offset) in last_cells:
                    continue
                table = onward[move]
                # It costs `cost` to get to `at`, and `table` suits the last move on the way.
                while (ahead := table[exits[at & cell_mask]]) is not None:
                    offset, length, table = ahead
                    at += offset
                    cost += length
                if skips_return:
                    last_cells.add(at - offset)
                edges.append((at - state, cost, move))
            return edges

        return successors

    def expand(self, path: list[int]) -> list[int]:
        """A path that was found over the contracted edges, with the states inside each corridor put back."""
        space, states = self._space, path[:1]
        for _, _, move in edges_along(self.successors(), path):
            offset = next(edge[0] for edge in space.successors(states[-1]) if edge[2] == move)
            ahead: tuple[int, float, OnwardTable] | None = offset, 0, self._onward[move]
            while ahead is not None:
                states.append(at := states[-1] + ahead[0])
                ahead = ahead[2][self._exits[at & space.cell_mask]]
        return states


def contract_corridors(space: StateSpace, also_ends: Iterable[Cell] = ()) -> ContractedCorridors | None:
    """A space with its corridors contracted; None unless it is mostly corridors and its rules allow that.

    A corridor ends at each start, goal and landmark of a rule, and at the cells in `also_ends`.
    """
    if Guarantee.PLAIN_CORRIDORS not in space.guarantees:
        return None
    counts = space.graph.exits.translate(EXIT_COUNTS)
    cells = len(counts) - counts.count(0)
    junctions = cells - counts.count(2)
    if cells < MIN_CELLS_PER_JUNCTION * junctions:
        return None
    exits, ends = space.graph.exits_closed_at_ends(), {*landmarks(space.maze), *also_ends}
    for cell in ends:
        exits[space.maze.cell_index(cell)] = 0
    return ContractedCorridors(space, exits, 1 + cells // (1 + junctions + len(ends)))
