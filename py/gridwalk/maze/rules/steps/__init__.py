"""Each rule is a function from a space to a space: it changes what follows a state, and at what cost."""

from collections.abc import Callable

from gridwalk.maze.graph import EdgeBitboards
from gridwalk.maze.model import Maze
from gridwalk.maze.rules.steps.breaks import with_breaks
from gridwalk.maze.rules.steps.climb import with_climb
from gridwalk.maze.rules.steps.collect import with_collecting
from gridwalk.maze.rules.steps.keys import with_keys
from gridwalk.maze.rules.steps.one_way import with_arrows
from gridwalk.maze.rules.steps.portals import with_portals
from gridwalk.maze.rules.steps.slide import with_sliding
from gridwalk.maze.rules.steps.space import Space, bare_space
from gridwalk.maze.rules.steps.storeys import with_storeys
from gridwalk.maze.rules.steps.terrain import with_terrain
from gridwalk.maze.rules.steps.turns import with_turns
from gridwalk.maze.rules.steps.water import with_water

# Each rule sees the steps that those before it leave, so this order is how they combine.
RULES: tuple[Callable[[Space], Space], ...] = (
    with_breaks,  # first, those that add steps
    with_storeys,
    with_terrain,  # then those that look at the cell entered
    with_arrows,
    with_water,
    with_climb,
    with_keys,
    with_portals,  # then where a step ends
    with_collecting,
    with_sliding,  # a slide is made of whole steps,
    with_turns,  # and turns once at most
)


def space_of(maze: Maze, joins: EdgeBitboards | None = None, is_direct: bool = False) -> Space:
    """The states and steps of a maze under all of its rules; along only some `joins`, if given."""
    space = bare_space(maze, joins)._replace(is_direct=is_direct)
    for rule in RULES:
        space = rule(space)
    return space
