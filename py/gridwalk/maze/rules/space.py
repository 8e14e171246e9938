"""The state space of a maze: the states that a route can be in, and the edges that lead from each.

A rule is a function from one state space to another. It wraps `successors`, and may add bits to the state.
"""

from collections.abc import Callable, Container, Mapping, Sequence
from enum import Flag, auto
from typing import NamedTuple

from gridwalk.maze.graph import (
    COL_DELTA,
    EAST,
    NORTH,
    ROW_DELTA,
    SOUTH,
    WEST,
    CellGraph,
    Edge,
    EdgeBitboards,
    Successors,
    cell_graph,
    edge_bitboards,
    table_by_exits,
)
from gridwalk.maze.model import Cell, Maze

UPSTAIRS, DOWNSTAIRS = 8, 9  # the moves after the eight of the compass
COMPASS = {"N": NORTH, "E": EAST, "S": SOUTH, "W": WEST}


class Guarantee(Flag):
    """What stays true under a rule. A search takes a shortcut only if every rule in force guarantees it."""

    NONE = 0
    SHORT_STEPS = auto()  # a step goes to a neighbouring cell, so distance is a heuristic for A*
    EQUAL_COSTS = auto()  # no step's cost is changed, so a breadth-first search finds the cheapest route
    USELESS_DEAD_ENDS = auto()  # no route needs a dead end that holds none of the rule's `landmarks`
    PLAIN_CORRIDORS = auto()  # steps change only at `landmarks`, so a corridor between those is one edge
    USELESS_U_TURNS = auto()  # turning back only ever leads to where the route has been
    REVERSIBLE = auto()  # swapping the start and the goal leaves the cost as it is
    ALL = SHORT_STEPS | EQUAL_COSTS | USELESS_DEAD_ENDS | PLAIN_CORRIDORS | USELESS_U_TURNS | REVERSIBLE


class StateSpace(NamedTuple):
    """A state is one integer: its cell's number in the lowest bits, and above them what the rules remember.

    collected  broken  cell
          101      01  0010110
    """

    maze: Maze
    graph: CellGraph
    successors: Successors
    starts: list[int]  # states
    goals: Container[int]  # cells
    cell_mask: int  # `state & cell_mask` is the cell's number
    bits: int  # how many of a state's bits are in use
    wall_successors: Successors  # what `successors` was before any rule
    guarantees: Guarantee = Guarantee.ALL  # those that all the rules in force give
    wanted: int = 0  # the bits that must be set at the end
    held_mask: int = 0  # the bits for keys and things collected
    broken_mask: int = 0  # the bits that count the walls broken
    max_broken: int = 0  # those bits, once no more walls may be broken
    # By a cell's number and a move off the maze's side, the number of the cell that some rule leads it to
    far_neighbours: Mapping[tuple[int, int], int] = {}
    is_point_to_point: bool = False  # whether only a cheapest path from a start to a goal will be asked for
    # An edge over plain floor, as the rules make it after some move. Contracted corridors are built from it.
    edge_after: Callable[[int, Edge], Edge] = lambda _, edge: edge

    @property
    def is_unchanged(self) -> bool:
        """Whether no rule has changed an edge yet."""
        return self.successors is self.wall_successors

    @property
    def has_memory(self) -> bool:
        """Whether there is more to a state than its cell."""
        return self.bits > self.cell_mask.bit_length()

    def is_final(self, state: int) -> bool:
        """Whether a route may end in a state: on a goal, with everything collected."""
        return state & self.cell_mask in self.goals and state & self.wanted == self.wanted

    def with_more_bits(self, count: int) -> tuple["StateSpace", int]:
        """The space with `count` more bits in each state, and the position of the lowest new bit."""
        return self._replace(bits=self.bits + count), self.bits

    def with_pickups(self, bits: Mapping[int, int]) -> "StateSpace":
        """The space in which entering certain cells, or starting on them, sets bits of the state for good.

        `bits` maps a cell's number to the bits that it sets, as for a key. They are added to `held_mask` too.
        """
        inner, cell_mask = self.successors, self.cell_mask

        def successors(state: int) -> Sequence[Edge]:
            """A state's edges, each of which also sets the bits of the cell that it enters."""
            lacking = ~state
            return [
                (offset + (bits.get((state + offset) & cell_mask, 0) & lacking), cost, move)
                for offset, cost, move in inner(state)
            ]

        starts = [start | bits.get(start & cell_mask, 0) for start in self.starts]
        held_mask = self.held_mask | sum({*bits.values()})
        return self._replace(successors=successors, starts=starts, held_mask=held_mask)

    def with_goals(self, cells: Sequence[Cell]) -> "StateSpace":
        """The space in which a route ends on other cells. Its edges stay, so no slide stops for those."""
        goals = [self.maze.cell_index(cell) for cell in cells]
        return self._replace(goals=frozenset(goals), graph=self.graph._replace(goals=goals))

    def breaking(self, state: int, edges: Sequence[Edge]) -> list[Edge]:
        """Some edges through walls, each made to count a broken wall; none if a state may break no more."""
        if state & self.broken_mask >= self.max_broken:
            return []
        return [(offset + (self.broken_mask & -self.broken_mask), cost, move) for offset, cost, move in edges]

    def cells_with_far_neighbours(self) -> set[int]:
        """The numbers of the cells from which some rule leads a move over the maze's side."""
        return {cell for cell, _ in self.far_neighbours}

    def compass_edges(self) -> list[Edge]:
        """The edge of each of the eight moves, over open ground."""
        return list(zip(self.graph.steps(), self.graph.lengths(), range(8), strict=True))

    def corners_passed(self, cell: int, move: int) -> tuple[int, ...]:
        """The numbers of the two cells between which a diagonal move from `cell` passes.

        Under eight moves both must be passable too. The result is empty for a king's moves, which may cut
        corners, and for a move that is not diagonal.
        """
        if move >= UPSTAIRS or not move & 1 or self.maze.moves != 8:
            return ()
        offsets = self.graph.steps()
        sides = move - 1, (move + 1) % 8
        return tuple([self.far_neighbours.get((cell, side), cell + offsets[side]) for side in sides])


def meets_wall(maze: Maze, source: Cell, target: Cell, move: int) -> bool:
    """Whether a move from one cell to the next enters a wall cell or, going straight, crosses a thin wall.

    The thin wall is looked for beside each of the two rooms, as they may lie at opposite sides of the maze.
    """
    if not maze.thin or move & 1:
        return not maze.is_open(target)
    first, last = maze.square_index(source), maze.square_index(target)
    offset = ROW_DELTA[move] * maze.width + COL_DELTA[move]
    return not all(maze.squares[at] for at in (first, first + offset, last - offset, last))


def wall_space(maze: Maze, edges: EdgeBitboards | None = None) -> StateSpace:
    """The state space of a maze's walls alone, in which a state is just a cell and no rule applies.

    `edges`, if given, replaces the edges that the walls allow, for example to leave out dead ends.
    """
    graph = cell_graph(
        maze._replace(moves=4) if maze.moves == "slide" else maze, edges or edge_bitboards(maze)
    )
    exits, bits = graph.exits, len(graph.exits).bit_length()
    by_exits = table_by_exits(zip(graph.steps(), graph.lengths(), range(8), strict=True))
    cell_mask = (1 << bits) - 1
    goals = range(len(exits)) if maze.rules.open_ended else frozenset(graph.goals)

    def successors(state: int) -> Sequence[Edge]:
        """The edges that the walls allow from a state's cell."""
        return by_exits[exits[state & cell_mask]]

    return StateSpace(maze, graph, successors, graph.starts, goals, cell_mask, bits, successors)
