"""The cheapest route through a maze that has only walls and costs, by whichever search will be quickest.

Every search finds a cheapest route, so the thresholds here decide only the time. The choice is made from
counts of corners, open 2×2 blocks and islands of wall, which take a few operations on bitboards.
"""

from contextlib import suppress

from gridwalk.maze.graph import EdgeBitboards, MovePath, edge_bitboards, route_from_moves, with_open_ends
from gridwalk.maze.model import Maze, Route
from gridwalk.maze.search.bidirectional import bidirectional_a_star
from gridwalk.maze.search.breadth_first import breadth_first_search
from gridwalk.maze.search.hadlock import TooManyDetours, hadlock, hadlock_applies
from gridwalk.maze.search.jump_points import jump_point_search
from gridwalk.maze.search.simplify import fill_dead_ends, find_room_lattice
from gridwalk.maze.search.weighted import cheapest_path

MAX_SMALL_CELLS = 600  # a plain search of so few is over before a cleverer one has built its tables
# Jump point search beats bidirectional A* below so many corners to an edge, by the maze's moves. Scattered
# walls give about twice their share of the cells; corridors 3 wide give 0.04, and narrow ones 0.4.
MAX_CORNERS_FOR_JUMPS = {4: 0.03, 8: 0.05, "king": 0.3}
MIN_OPEN_BLOCKS = 0.23  # open 2×2 blocks per edge, for a maze to count as open; with no walls it is 0.5
MAX_CORNERS_PER_ISLAND = 50  # with more, the walls are long and a route must turn back to get round them
SPARE_ISLANDS = 4  # added to the count of islands, so that a maze with next to no walls counts as open


def route_without_rules(maze: Maze) -> Route | None:
    """The cheapest route from any start to any goal, or None if there is none. The maze has no rules."""
    maze = with_open_ends(maze)
    path = _find_path(maze) if maze.starts and maze.goals else None
    return route_from_moves(maze, path) if path else None


def _find_path(maze: Maze) -> MovePath | None:
    """A cheapest path through a maze without rules, by the search that suits it; None if there is none.

    The maze must have a start and a goal, all on floor. In a contest maze with four moves and no costs, the
    path is the one among equals that prefers left turns.
    """
    if both := set(maze.goals).intersection(maze.starts):
        return MovePath(min(both), b"")
    if maze.weights is not None:
        return cheapest_path(maze, maze.weights)
    if maze.left_first and maze.moves == 4:
        return breadth_first_search(maze, fill_dead_ends(maze, edge_bitboards(maze)))
    if lattice := find_room_lattice(maze):
        path = _find_path(lattice.maze)  # whose ends may share a room
        return lattice.path_in_blocks(path) if path else None
    return _find_unweighted_path(maze, edge_bitboards(maze))


def _find_unweighted_path(maze: Maze, edges: EdgeBitboards) -> MovePath | None:
    """A shortest path, if there is one, by the search that suits the maze's size and how open it is."""
    if hadlock_applies(maze) and _is_open_ground(edges):
        with suppress(TooManyDetours):
            return hadlock(maze)
    if maze.moves == 4 and edges.rows * edges.cols <= MAX_SMALL_CELLS:
        return breadth_first_search(maze, edges)
    can_jump = not (maze.moves == "king" and maze.thin)
    if can_jump and edges.corner_count() < MAX_CORNERS_FOR_JUMPS[maze.moves] * edges.edge_count():
        return jump_point_search(maze, edges)
    return bidirectional_a_star(maze, fill_dead_ends(maze, edges))


def _is_open_ground(edges: EdgeBitboards) -> bool:
    """Whether a maze is wide floor with short, scattered walls, so that a route seldom has to turn back."""
    is_wide = edges.open_blocks().bit_count() > MIN_OPEN_BLOCKS * edges.edge_count()
    return is_wide and edges.island_count() + SPARE_ISLANDS > edges.corner_count() / MAX_CORNERS_PER_ISLAND
