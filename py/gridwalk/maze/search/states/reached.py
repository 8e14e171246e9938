"""What can be reached under a maze's rules, whatever the order."""

from gridwalk.maze.graph import EdgeBitboards
from gridwalk.maze.model import Cell, Maze
from gridwalk.maze.rules.steps import space_of
from gridwalk.maze.rules.steps.breaks import thrifty
from gridwalk.maze.search.states.dead_ends import joins_worth_searching
from gridwalk.maze.search.states.plain import Search


def reached_cells(maze: Maze, joins: EdgeBitboards | None = None) -> set[Cell]:
    """The cells that can be walked to, ice or no ice, once every key within reach has opened its doors."""
    maze = maze.for_reaching()
    locked = [lock for lock in maze.rules.locks if lock.doors]
    while True:
        shut = tuple(lock._replace(keys=()) for lock in locked)
        space = space_of(maze._replace(rules=maze.rules._replace(locks=shut)), joins)
        waves = Search(thrifty(space), space.starts).waves()
        cells = {divmod(at & space.cell_mask, space.graph.cols) for wave in waves for at in wave}
        if all(cells.isdisjoint(lock.keys) for lock in locked):
            return cells
        locked = [lock for lock in locked if cells.isdisjoint(lock.keys)]


def is_cut_off(maze: Maze) -> bool:
    """Whether the goal, or something to collect, is out of reach."""
    cells = reached_cells(maze, joins_worth_searching(maze))
    return not cells.issuperset(maze.rules.targets) or cells.isdisjoint(maze.goals)
