"""How many cheapest routes a maze has, and which cells lie on any of them.

Dijkstra's algorithm puts the states in order of cost. Dynamic programming, from the goals backwards, then
counts the paths through the edges that lie on a cheapest one.
"""

from itertools import compress
from math import inf
from typing import NamedTuple

from gridwalk.errors import PuzzleError
from gridwalk.maze.graph import with_open_ends
from gridwalk.maze.model import Cell, Maze
from gridwalk.maze.rules.combined import state_space
from gridwalk.maze.rules.space import Guarantee, StateSpace
from gridwalk.maze.rules.story import hops
from gridwalk.maze.rules.turns import without_tie_break
from gridwalk.maze.search.dijkstra import Dijkstra, TooManyStates
from gridwalk.maze.search.states.stand_ins import with_stand_ins

MAX_COUNTED_STATES = 1_200_000  # each may hold a number of hundreds of digits
TOLERANCE = 1 + 1e-11  # costs that differ by a smaller factor differ only by rounding


class CheapestRoutes(NamedTuple):
    """All of a maze's cheapest routes: how many there are, and the cells that lie on any."""

    routes: int
    cells: set[Cell]


def count_routes(maze: Maze) -> CheapestRoutes:
    """Count a maze's cheapest routes, and collect the cells that lie on any of them.

    Routes differ if their sequences of cells do, and each stops at the first state in which it may end. The
    wish for the fewest turns is ignored. Raises PuzzleError if an open cell costs nothing, or if there are
    more than MAX_COUNTED_STATES states.
    """
    _refuse_free_cells(maze)
    space = state_space(with_stand_ins(with_open_ends(without_tie_break(maze))))
    (order, costs), cols, cell_mask = _states_in_order(space), space.graph.cols, space.cell_mask
    onward: dict[int, int] = {}  # for each state on a cheapest route, in how many ways that can go on
    passed, has_long_steps = set[Cell](), Guarantee.SHORT_STEPS not in space.guarantees
    for state in reversed(order):
        if space.is_final(state):
            onward[state] = 1
            continue
        for offset, cost, move in space.successors(state):
            if (after := state + offset) in onward and costs[state] + cost <= costs[after] * TOLERANCE:
                onward[state] = onward.get(state, 0) + onward[after]
                if has_long_steps:
                    ends = divmod(state & cell_mask, cols), divmod(after & cell_mask, cols)
                    passed.update(hop.target for hop in hops(maze, *ends, move))
    cells = {divmod(state & cell_mask, cols) for state in onward}
    return CheapestRoutes(sum(onward.get(start, 0) for start in space.starts), cells | passed)


def _states_in_order(space: StateSpace) -> tuple[list[int], dict[int, float]]:
    """The states that cost no more than the cheapest route, cheapest first, and the cost of each.

    With no route, it gives every reachable state. The dict of costs may also hold some dearer states. Raises
    PuzzleError if the search meets more than MAX_COUNTED_STATES.
    """
    search, order, most = Dijkstra(space.successors, space.starts, MAX_COUNTED_STATES), [], inf
    try:
        for state in search:
            if search.costs[state] > most:
                break
            order.append(state)
            if most == inf and space.is_final(state):
                most = search.costs[state] * TOLERANCE
    except TooManyStates:
        raise PuzzleError(
            f"routes cannot be counted, as this maze has over {MAX_COUNTED_STATES:,} states: "
            "try a smaller one, or fewer things to collect"
        ) from None
    return order, search.costs


def _refuse_free_cells(maze: Maze) -> None:
    """Raise PuzzleError if an open cell costs nothing, as a route could go to and fro on it without end."""
    for at, cost in compress(enumerate(maze.cell_weights()), maze.by_cell(maze.squares)):
        if not cost:
            row, col = divmod(at, maze.size[1])
            raise PuzzleError(f"routes cannot be counted, as the cell {row},{col} costs nothing to enter")
