"""What can be reached under a maze's rules, whatever the order."""

from gridwalk.maze.model import Cell, Maze
from gridwalk.maze.rules.steps import space_of
from gridwalk.maze.rules.steps.breaks import thrifty
from gridwalk.maze.search.states.plain import Search


def reached_cells(maze: Maze) -> set[Cell]:
    """The cells that can be walked to, ice or no ice, once every key within reach has opened its doors."""
    rules = maze.rules._replace(collect=(), waypoints=(), turn=0, fewest_turns=False)
    locked = [lock for lock in rules.locks if lock.doors]
    moves = 4 if maze.moves == "slide" else maze.moves
    while True:
        shut = tuple(lock._replace(keys=()) for lock in locked)
        space = space_of(maze._replace(rules=rules._replace(locks=shut), weights=None, moves=moves))
        cells = {
            divmod(at & space.cell_mask, space.graph.cols) for at in Search(thrifty(space), space.starts)
        }
        if all(cells.isdisjoint(lock.keys) for lock in locked):
            return cells
        locked = [lock for lock in locked if cells.isdisjoint(lock.keys)]


def is_cut_off(maze: Maze) -> bool:
    """Whether the goal, or something to collect, is out of reach."""
    cells = reached_cells(maze)
    return not cells.issuperset(maze.rules.targets) or cells.isdisjoint(maze.goals)
