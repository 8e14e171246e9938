"""The questions that can be asked of a maze: its cheapest route, what can be reached, and a recorded search.

Each function here only chooses between the searches for walls and costs alone, in the modules beside this
one, and the search over states in `states`, which is loaded when a maze first has rules.
"""

from gridwalk import lazy
from gridwalk.errors import PuzzleError
from gridwalk.maze.graph import with_open_ends
from gridwalk.maze.model import Maze, Route
from gridwalk.maze.search.reachable import ReachableArea, closest_to_goals, flood_from_starts
from gridwalk.maze.search.recording import MAX_RECORDED_CELLS, Recording, SearchMethod, record_without_rules
from gridwalk.maze.search.without_rules import route_without_rules


def shortest_route(maze: Maze) -> Route | None:
    """The cheapest route from any start to any goal, or None if there is none.

    Under rules, a problem that is too large to solve exactly gives the best route found, with its `bound`
    set, or else raises PuzzleError.
    """
    if not maze.has_rules:
        return route_without_rules(maze)
    maze = with_open_ends(maze)
    if not (maze.starts and maze.goals):
        return None
    return lazy.state_search.route_to_any_end(maze)


def has_route(maze: Maze) -> bool:
    """Whether any goal can be reached from a start.

    Walls and the rules that bar a step count, such as doors and arrows. Things to collect, waypoints, costs,
    turning and sliding are ignored.
    """
    maze = _for_reaching(maze)
    return not lazy.state_search.is_cut_off(maze) if maze.rules.locks else bool(shortest_route(maze))


def reachable_area(maze: Maze) -> ReachableArea:
    """The squares that can be reached from the starts, and the cell among them that is closest to a goal."""
    maze = _for_reaching(maze)
    squares = _reachable_under_rules(maze) if maze.has_rules else flood_from_starts(maze)
    return ReachableArea(squares, closest_to_goals(maze, squares))


def _for_reaching(maze: Maze) -> Maze:
    """The maze with only those of its rules, if it has any, that decide which cells can be reached."""
    return lazy.rules.for_reaching(maze) if maze.has_rules else maze


def _reachable_under_rules(maze: Maze) -> bytes:
    """A byte for each square: 1 if it is that of a cell which the maze's rules let a route reach."""
    squares = bytearray(len(maze.squares))
    for cell in lazy.state_search.reachable_cells(with_open_ends(maze)):
        squares[maze.square_index(cell)] = 1
    return bytes(squares)


def record_search(maze: Maze, method: SearchMethod) -> Recording:
    """Run a textbook search, "bfs", "astar" or "dfs", and record it for the page to animate.

    The result has the cells in the order visited, the cost to each, and the route that was found, if any.
    Raises PuzzleError if the maze has more than MAX_RECORDED_CELLS.
    """
    if (cells := maze.size[0] * maze.size[1]) > MAX_RECORDED_CELLS:
        raise PuzzleError(f"A search can be watched on up to {MAX_RECORDED_CELLS:,} cells, not {cells:,}.")
    if maze.has_rules:
        return lazy.state_search.record_states(with_open_ends(maze), method)
    return record_without_rules(with_open_ends(maze), method)
