"""Leaving out the dead ends that no rule gives a reason to enter."""

from gridwalk.maze.graph import EdgeBitboards, edge_bitboards
from gridwalk.maze.model import Cell, Maze
from gridwalk.maze.search.simplify import fill_dead_ends

NEIGHBOURHOOD = ((0, 0), (0, 1), (1, 0), (0, -1), (-1, 0))


def joins_worth_searching(maze: Maze) -> EdgeBitboards:
    """A maze's joins. With breaking, sliding, stairs or diagonals, any dead end may lead somewhere."""
    rules, joins = maze.rules, edge_bitboards(maze)
    if maze.moves != 4 or rules.breaks or rules.storeys > 1:
        return joins
    return fill_dead_ends(maze, joins, places_of_rules(maze))


def places_of_rules(maze: Maze) -> tuple[Cell, ...]:
    """The cells that a rule may give a route reason to go to, and to turn back from."""
    rules = maze.rules
    # A route may step off a portal only to step on again.
    by_portals = [
        (row + down, col + right)
        for portal in rules.portals
        for row, col in (portal.entry, portal.landing)
        for down, right in NEIGHBOURHOOD
    ]
    keys = [cell for lock in rules.locks for cell in lock.keys]
    return (*rules.targets, *keys, *filter(maze.is_open, by_portals))
