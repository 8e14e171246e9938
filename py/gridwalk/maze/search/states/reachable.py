"""Which cells a route can reach under a maze's rules: breadth-first search, repeated as keys open doors."""

from gridwalk.maze.graph import EdgeBitboards
from gridwalk.maze.model import Cell, Maze
from gridwalk.maze.rules.breaks import prune_dominated
from gridwalk.maze.rules.combined import for_reaching, state_space
from gridwalk.maze.search.dijkstra import Dijkstra
from gridwalk.maze.search.states.corridors import edges_without_dead_ends


def reachable_cells(maze: Maze, edges: EdgeBitboards | None = None) -> set[Cell]:
    """The cells that can be walked to, ice or no ice, once every key within reach has opened its doors.

    Given some `edges`, it walks only along those.
    """
    maze = for_reaching(maze)
    locked = [lock for lock in maze.rules.locks if lock.doors]
    while True:
        shut = tuple(lock._replace(keys=()) for lock in locked)
        space = state_space(maze._replace(rules=maze.rules._replace(locks=shut)), edges)
        layers = Dijkstra(prune_dominated(space), space.starts).breadth_first_layers()
        cells = {divmod(state & space.cell_mask, space.graph.cols) for layer in layers for state in layer}
        if all(cells.isdisjoint(lock.keys) for lock in locked):
            return cells
        locked = [lock for lock in locked if cells.isdisjoint(lock.keys)]


def is_cut_off(maze: Maze) -> bool:
    """Whether every goal, or anything that must be collected, is out of reach."""
    cells = reachable_cells(maze, edges_without_dead_ends(maze))
    return not cells.issuperset(maze.rules.targets) or cells.isdisjoint(maze.rules.stand_ins or maze.goals)
