"""The shortest route through a maze, by whichever search suits it."""

from contextlib import suppress

from gridwalk.maze.graph import (
    EdgeBitboards,
    MovePath,
    Unsuited,
    bearing,
    cell_graph,
    edge_bitboards,
    route_from_moves,
    with_open_ends,
)
from gridwalk.maze.model import Maze, Route
from gridwalk.maze.search.fast.beeline import beeline
from gridwalk.maze.search.fast.buckets import by_buckets
from gridwalk.maze.search.fast.cheapest import cheapest
from gridwalk.maze.search.fast.contest import left_first
from gridwalk.maze.search.fast.halls import through_halls
from gridwalk.maze.search.fast.jumps import jump
from gridwalk.maze.search.fast.ripples import ripple
from gridwalk.maze.search.fast.rooms import rooms_in
from gridwalk.maze.search.fast.sweep import can_sweep, sweep
from gridwalk.maze.search.fast.waves import meet

# These decide only how quickly a route is found.
# Jumps beat waves below so many corners to a join. That is about twice the share of walls, where they are
# scattered; 0.04 in corridors 3 wide, and 0.4 in narrow ones.
JUMP_WITH_4_MOVES = 0.012
JUMP_WITH_8_MOVES = 0.05
JUMP_OVER_OPEN_GROUND = {"straight": 0.08, "oblique": 0.22, "diagonal": 0.05}  # by the goal's bearing
JUMP_WITH_SQUEEZES = 0.3
ROOMY = 0.23  # open blocks to a join; open ground has 0.5
CORNERS_TO_AN_ISLAND = 50  # with more, the walls are long and a route must turn back to get round them
SPARE_ISLANDS = 4  # allowed for, so that a maze with next to no walls passes
LEAST_SWEPT_ROWS = 3000  # a sweep gives way after this many rows' work,
SQUARES_TO_A_SWEPT_ROW = 20  # or after one for so many squares, if that is more
LARGE = 10_000  # squares: in fewer, a pass over all of them costs next to nothing
BAND, FEWEST_BANDS = 24, 8  # rows that are looked at first, in a maze of so many times more
ALWAYS_RIPPLED, MOST_RIPPLED = 1500, 40_000  # cells: however long the route; and in a maze with loops
LOOPY = 0.02  # islands to a join, with which a route is seldom long
RIPPLES_TO_A_SIDE = 3  # they give way after so many times the rows and columns


def shortest_route(maze: Maze) -> Route | None:
    """The cheapest route from any start to any goal, or None if there is none."""
    maze = with_open_ends(maze)
    if not (maze.starts and maze.goals):
        return None
    if maze.has_rules:
        from gridwalk.maze.search.states import ruled_route

        return ruled_route(maze)
    walk = _by_costs(maze)
    return route_from_moves(maze, walk) if walk else None


def has_route(maze: Maze) -> bool:
    """Whether a goal can be reached, leaving aside what must be collected and how the route moves."""
    maze = maze.for_reaching()
    if maze.rules.locks:
        from gridwalk.maze.search.states.reached import is_cut_off

        return not is_cut_off(maze)
    return bool(shortest_route(maze))


def _by_costs(maze: Maze) -> MovePath | None:
    """A cheapest walk, by the search that the maze's costs and tie-breaks call for."""
    if arrived := set(maze.goals).intersection(maze.starts):
        return MovePath(min(arrived), b"")
    is_large_and_plain = len(maze.squares) >= LARGE and not maze.thin and _has_lone_ends(maze)
    if maze.weights is not None:
        if is_large_and_plain and maze.moves == 4:
            with suppress(Unsuited):
                return by_buckets(maze, maze.weights)
        return cheapest(cell_graph(maze, edge_bitboards(maze)))
    if maze.left_first and maze.moves == 4:
        return left_first(maze, edge_bitboards(maze))
    if is_large_and_plain:
        with suppress(Unsuited):
            return beeline(maze)
    if rooms := rooms_in(maze):
        walk = _by_costs(rooms.maze)  # whose ends may share a room
        return rooms.in_blocks(walk) if walk else None
    if is_large_and_plain:
        with suppress(Unsuited):
            return through_halls(maze)
    return _by_texture(maze)


def _by_texture(maze: Maze) -> MovePath | None:
    """A shortest walk. Any of these searches finds one; the maze's corners tell which will be quickest."""
    may_sweep = maze.moves == 4 and can_sweep(maze) and _has_lone_ends(maze)
    joins = None if may_sweep and _is_strewn_midway(maze) else edge_bitboards(maze)
    with suppress(Unsuited):
        if joins is None or (may_sweep and _seldom_turns_back(joins)):
            return sweep(maze, max(LEAST_SWEPT_ROWS, len(maze.squares) // SQUARES_TO_A_SWEPT_ROW))
        cells = joins.rows * joins.cols
        if maze.moves == 4 and cells <= ALWAYS_RIPPLED:
            return ripple(maze, joins, cells)
        if maze.moves == 4 and cells <= MOST_RIPPLED and joins.island_count() > LOOPY * joins.edge_count():
            return ripple(maze, joins, RIPPLES_TO_A_SIDE * sum(maze.size))
    joins = joins or edge_bitboards(maze)
    corners = joins.corner_count() / (joins.edge_count() or 1)
    return jump(maze, joins) if corners < _most_corners_to_jump(maze, joins) else meet(maze, joins)


def _has_lone_ends(maze: Maze) -> bool:
    """Whether there is one start and one goal."""
    return len(maze.starts) == len(maze.goals) == 1


def _is_strewn_midway(maze: Maze) -> bool:
    """Whether a few rows between the ends of a tall block maze have many small walls, and room between."""
    if maze.height < FEWEST_BANDS * BAND:
        return False
    top = min(max((maze.starts[0][0] + maze.goals[0][0] - BAND) // 2, 0), maze.height - BAND)
    joins = edge_bitboards(Maze(maze.width, BAND, maze.squares[top * maze.width : (top + BAND) * maze.width]))
    return joins.island_count() > LOOPY * joins.edge_count() and _seldom_turns_back(joins)


def _most_corners_to_jump(maze: Maze, joins: EdgeBitboards) -> float:
    """The corners to a join below which jumps are quicker than waves."""
    if maze.moves == 4:
        return JUMP_WITH_4_MOVES
    if maze.moves == "king":
        return JUMP_WITH_SQUEEZES if maze.squeezes else 0  # jumps have no rule for a king among thin walls
    if _seldom_turns_back(joins):
        return JUMP_OVER_OPEN_GROUND[bearing(maze.starts[0], maze.goals[0])]
    return JUMP_WITH_8_MOVES


def _seldom_turns_back(joins: EdgeBitboards) -> bool:
    """Whether there is room enough, and ways enough round the walls, for a route to head for its goal."""
    roomy = joins.open_blocks().bit_count() > ROOMY * joins.edge_count()
    return roomy and joins.island_count() + SPARE_ISLANDS > joins.corner_count() / CORNERS_TO_AN_ISLAND
