"""How many cheapest routes a maze has, and which cells lie on any of them."""

from itertools import compress
from math import inf
from typing import NamedTuple

from gridwalk.errors import PuzzleError
from gridwalk.maze.graph import with_open_ends
from gridwalk.maze.model import Cell, Maze
from gridwalk.maze.rules.steps import space_of
from gridwalk.maze.rules.steps.space import Space
from gridwalk.maze.rules.story import cells_passed
from gridwalk.maze.search.states.direct import leaps
from gridwalk.maze.search.states.plain import Search, TooManyStates

MOST_COUNTED = 1_200_000  # states, each of which may hold a number of hundreds of digits
SAME = 1 + 1e-11  # costs that differ by a smaller factor differ only by rounding


class Tally(NamedTuple):
    """Every cheapest route."""

    routes: int
    cells: set[Cell]


def tally(maze: Maze) -> Tally:
    """The routes as different sequences of cells. A route stops as soon as it may."""
    _check_costs(maze)
    space = space_of(with_open_ends(maze._replace(rules=maze.rules._replace(fewest_turns=False))))
    (order, costs), cols, cell_mask = _up_to_the_cheapest(space), space.graph.cols, space.cell_mask
    onward: dict[int, int] = {}  # for each state on a cheapest route, in how many ways that can go on
    passed, has_leaps = set[Cell](), leaps(space)
    for state in reversed(order):
        if space.is_final(state):
            onward[state] = 1
            continue
        for change, cost, move in space.follow(state):
            if (after := state + change) in onward and costs[state] + cost <= costs[after] * SAME:
                onward[state] = onward.get(state, 0) + onward[after]
                if has_leaps:
                    ends = divmod(state & cell_mask, cols), divmod(after & cell_mask, cols)
                    passed.update(cell for cell, _ in cells_passed(maze, *ends, move))
    cells = {divmod(state & cell_mask, cols) for state in onward}
    return Tally(sum(onward.get(start, 0) for start in space.starts), cells | passed)


def _up_to_the_cheapest(space: Space) -> tuple[list[int], dict[int, float]]:
    """The states that cost no more than the cheapest route, cheapest first, and their costs."""
    search, order, most = Search(space.follow, space.starts, MOST_COUNTED), [], inf
    try:
        for state in search:
            if search.costs[state] > most:
                break
            order.append(state)
            if most == inf and space.is_final(state):
                most = search.costs[state] * SAME
    except TooManyStates:
        raise PuzzleError(
            f"routes cannot be counted, as this maze has over {MOST_COUNTED:,} states: "
            "try a smaller one, or fewer things to collect"
        ) from None
    return order, search.costs


def _check_costs(maze: Maze) -> None:
    """Refuse free cells, on which a route could go to and fro without end."""
    for at, cost in compress(enumerate(maze.cell_weights()), maze.by_cell(maze.squares)):
        if not cost:
            row, col = divmod(at, maze.size[1])
            raise PuzzleError(f"routes cannot be counted, as the cell {row},{col} costs nothing to enter")
