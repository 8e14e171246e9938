"""What a rule works on: the states of a route, and the steps that follow each."""

from collections.abc import Callable, Container, Sequence
from typing import NamedTuple

from gridwalk.maze.graph import (
    EAST,
    NORTH,
    SOUTH,
    WEST,
    CellGraph,
    EdgeBitboards,
    cell_graph,
    edge_bitboards,
    table_by_exits,
)
from gridwalk.maze.model import Maze

# A step is what it adds to the state, its cost, and its move. Being relative, it serves many states.
Step = tuple[int, float, int]
Follow = Callable[[int], Sequence[Step]]

UPSTAIRS, DOWNSTAIRS = 8, 9  # the moves after the eight of the compass
COMPASS = {"N": NORTH, "E": EAST, "S": SOUTH, "W": WEST}


class Space(NamedTuple):
    """A state is one integer: its cell's number in the lowest bits, and above them what the rules remember.

    collected  broken  cell
          101      01  0010110
    """

    maze: Maze
    graph: CellGraph
    follow: Follow
    starts: list[int]
    goals: Container[int]  # cells
    cell_mask: int
    bits: int  # how many are in use
    by_walls: Follow  # what `follow` was before any rule
    wanted: int = 0  # the bits that must be set at the end
    held_mask: int = 0  # the bits for keys and things collected
    broken_mask: int = 0  # the bits that count the walls broken
    is_direct: bool = False  # whether all that will be asked for is a cheapest way from a start to a goal
    after_move: Callable[[int, Step], Step] = lambda _, step: (
        step
    )  # a step over plain floor, given the last move

    @property
    def is_bare(self) -> bool:
        """Whether no rule has changed a step yet."""
        return self.follow is self.by_walls

    @property
    def remembers(self) -> bool:
        """Whether there is more to a state than its cell."""
        return self.bits > self.cell_mask.bit_length()

    def is_final(self, state: int) -> bool:
        """Whether a route may end in a state."""
        return state & self.cell_mask in self.goals and state & self.wanted == self.wanted

    def remembering(self, bits: int) -> tuple["Space", int]:
        """The space with so many more bits in each state, and the place of the lowest of them."""
        return self._replace(bits=self.bits + bits), self.bits


def bare_space(maze: Maze, joins: EdgeBitboards | None = None) -> Space:
    """The space of a maze's walls alone, or of some of its `joins`."""
    graph = cell_graph(
        maze._replace(moves=4) if maze.moves == "slide" else maze, joins or edge_bitboards(maze)
    )
    exits, bits = graph.exits, len(graph.exits).bit_length()
    steps, cell_mask = table_by_exits(compass_steps(graph)), (1 << bits) - 1
    goals = range(len(exits)) if maze.rules.open_ended else frozenset(graph.goals)

    def follow(state: int) -> Sequence[Step]:
        return steps[exits[state & cell_mask]]

    return Space(maze, graph, follow, graph.starts, goals, cell_mask, bits, by_walls=follow)


def compass_steps(graph: CellGraph) -> list[Step]:
    """The step of each of the eight moves, over open ground."""
    return list(zip(graph.steps(), graph.lengths(), range(8), strict=True))


def corners_passed(space: Space, cell: int, move: int) -> tuple[int, ...]:
    """The cells beside a move that must be open too: those of a diagonal that may not squeeze."""
    if move >= UPSTAIRS or not move & 1 or space.maze.moves != 8:
        return ()
    offsets = space.graph.steps()
    return cell + offsets[move - 1], cell + offsets[(move + 1) % 8]
