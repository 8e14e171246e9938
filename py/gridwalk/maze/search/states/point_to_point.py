"""The cheapest path from the starts to a goal, under rules that leave nothing to pick up.

It is A* where distance is a heuristic, breadth-first search where it is not and all steps cost alike, and
otherwise Dijkstra's algorithm. Ice with no other rule has a breadth-first search of its own.
"""

from collections.abc import Iterable

from gridwalk.maze.model import NO_RULES
from gridwalk.maze.rules.breaks import prune_dominated
from gridwalk.maze.rules.slide import slide_stop_tables
from gridwalk.maze.rules.space import Guarantee, StateSpace
from gridwalk.maze.search.dijkstra import Dijkstra, Heuristic
from gridwalk.maze.search.states.corridors import contract_corridors
from gridwalk.progress import report

LAYERS_PER_REPORT = 200


def path_to_goal(space: StateSpace) -> list[int] | None:
    """The states of a cheapest path from a start to a goal, or None if there is none.

    The space must have no keys and nothing to collect.
    """
    if space.maze.rules == NO_RULES and space.maze.moves == "slide" and not space.maze.weights:
        return _path_on_bare_ice(space)
    corridors, heuristic = contract_corridors(space), distance_heuristic(space)
    successors = corridors.successors(for_one_search=True) if corridors else prune_dominated(space)
    search = Dijkstra(successors, space.starts, heuristic=heuristic)
    goals, cell_mask = space.goals, space.cell_mask
    states: Iterable[int] = search
    if not (corridors or heuristic) and Guarantee.EQUAL_COSTS in space.guarantees:
        states = next((layer for layer in search.breadth_first_layers() if _has_goal(space, layer)), ())
    for state in states:
        if state & cell_mask in goals:
            path = search.path_to(state)
            return corridors.expand(path) if corridors else path
    return None


def _has_goal(space: StateSpace, states: list[int]) -> bool:
    """Whether any of some states stands on a goal."""
    cells = map(space.cell_mask.__and__, states) if space.has_memory else states
    return any(map(space.goals.__contains__, cells))


def distance_heuristic(space: StateSpace) -> Heuristic | None:
    """A heuristic for A*: the distance to the goals with no walls, priced at the cheapest cell's cost.

    It is None where distance says nothing: if a step can go far, as through a portal, if the route needs no
    goal, or if some cell costs nothing.
    """
    graph = space.graph
    least = min(min(graph.weights, default=1), 1)  # a broken wall costs 1
    if Guarantee.SHORT_STEPS not in space.guarantees or isinstance(space.goals, range) or not least:
        return None
    return graph.heuristic(least, least * graph.diagonal, space.cell_mask)


def _path_on_bare_ice(space: StateSpace) -> list[int] | None:
    """The route with the fewest slides, where ice is the only rule; None if there is none.

    It is given as the numbers of the start and of each cell at which a slide stops. The search is breadth
    first. After a slide along a row only slides along a column are tried, and the other way round. Sliding
    back would lead to the other end of the same stretch, which was queued at the same time.
    """
    cols, cells, goals = space.graph.cols, len(space.graph.exits), {*space.graph.goals}
    (east, west, south, north), rows = slide_stop_tables(space), cells // cols
    to_east, to_west, to_south, to_north = east.find, west.rfind, south.find, north.rfind
    came_from: list[int | None] = [None] * cells
    for start in space.starts:
        came_from[start] = start
    by_row = by_column = space.starts  # the frontier: the cells that are to slide each way
    layers = reached = 0
    while not (met := goals.intersection(by_row + by_column)):
        if not (by_row or by_column):
            return None
        next_by_row, next_by_column = [], []
        for cell in by_row:
            if came_from[end := to_east(0, cell)] is None:
                came_from[end] = cell
                next_by_column.append(end)
            if came_from[end := to_west(0, 0, cell + 1)] is None:
                came_from[end] = cell
                next_by_column.append(end)
        for cell in by_column:
            col = cell % cols
            at = (top := col * rows) + cell // cols
            if came_from[end := (to_south(0, at) - top) * cols + col] is None:
                came_from[end] = cell
                next_by_row.append(end)
            if came_from[end := (to_north(0, 0, at + 1) - top) * cols + col] is None:
                came_from[end] = cell
                next_by_row.append(end)
        by_row, by_column = next_by_row, next_by_column
        reached += len(by_row) + len(by_column)
        if not (layers := layers + 1) % LAYERS_PER_REPORT:
            report("Searching", reached / cells)
    path = [min(met)]
    while (before := came_from[path[-1]]) is not None and before != path[-1]:
        path.append(before)
    return path[::-1]
