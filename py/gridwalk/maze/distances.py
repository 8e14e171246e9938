"""Each cell's least cost from the start: the table that a textbook search fills in on its way."""

from gridwalk.maze.graph import CellGraph, table_by_exits, with_open_ends
from gridwalk.maze.model import Maze
from gridwalk.maze.rules.breaks import prune_dominated
from gridwalk.maze.rules.combined import state_space
from gridwalk.maze.rules.space import Guarantee, StateSpace
from gridwalk.maze.rules.turns import without_tie_break
from gridwalk.maze.search.dijkstra import MAX_STATES, Dijkstra


def distances(maze: Maze) -> list[list[float | None]]:
    """For each row, each cell's least cost from a start under all rules; None where no step ends.

    Storeys stand side by side, as in the grid. A whole cost is an int. Nothing has to be collected on the
    way to a cell. Raises PuzzleError if the rules make too many states to search.
    """
    maze = with_open_ends(without_tie_break(maze))
    space = state_space(maze._replace(rules=maze.rules._replace(collect=(), waypoints=())))
    is_plain = space.is_unchanged and Guarantee.EQUAL_COSTS in space.guarantees
    costs, cols = _steps_by_cell(space.graph) if is_plain else _costs_by_cell(space), space.graph.cols
    return [costs[first : first + cols] for first in range(0, len(costs), cols)]


def distances_by_storey(maze: Maze) -> list[list[list[float | None]]]:
    """The `distances` of a maze as a table for each storey, without the columns that part them."""
    table, pitch = distances(maze), maze.storey_pitch
    return [[row[left : left + pitch - 1] for row in table] for left in range(0, maze.size[1], pitch)]


def _steps_by_cell(graph: CellGraph) -> list[float | None]:
    """By cell number, the fewest steps from a start, found by breadth-first search."""
    exits, offsets = graph.exits, table_by_exits(graph.steps())
    steps: list[float | None] = [None] * len(exits)
    frontier, depth = graph.starts, 0
    for cell in frontier:
        steps[cell] = 0
    while frontier:
        layer, frontier, depth = frontier, [], depth + 1
        for cell in layer:
            for offset in offsets[exits[cell]]:
                if steps[neighbour := cell + offset] is None:
                    steps[neighbour] = depth
                    frontier.append(neighbour)
    return steps


def _costs_by_cell(space: StateSpace) -> list[float | None]:
    """By cell number, the least cost of any state on that cell, found by Dijkstra's algorithm."""
    costs: list[float | None] = [None] * len(space.graph.exits)
    search = Dijkstra(prune_dominated(space), space.starts, max(MAX_STATES, len(costs)))
    for state in search:
        if costs[cell := state & space.cell_mask] is None:
            cost = search.costs[state]
            costs[cell] = cost if cost % 1 else int(cost)
    return costs
