"""A route that ends elsewhere, under a rule that says where when no goal can be reached.

The rule chooses among the cells on which a route can end. Its choice goes into `RuleValues.stand_ins`, and
every search then takes those cells for the goals.
"""

from collections.abc import Collection, Iterator
from itertools import compress, product

from gridwalk.maze.model import Cell, Maze, Route
from gridwalk.maze.rules.breaks import prune_dominated
from gridwalk.maze.rules.combined import (
    RULES,
    may_end_elsewhere,
    stand_in_goals,
    state_space,
    without_prices,
    without_rules,
)
from gridwalk.maze.search.dijkstra import Dijkstra
from gridwalk.maze.search.reachable import flood_from_starts
from gridwalk.maze.search.states.reachable import reachable_cells
from gridwalk.maze.search.states.route import route_under_rules
from gridwalk.maze.search.states.waypoints import moves_along
from gridwalk.maze.search.without_rules import route_without_rules


def route_to_any_end(maze: Maze) -> Route | None:
    """The cheapest route to a goal or, failing that, to where the rules let it end instead; else None."""
    return _settle_ends(maze)[1] if may_end_elsewhere(maze) else route_under_rules(maze)


def with_stand_ins(maze: Maze) -> Maze:
    """The maze with its `stand_ins` set, if it has no route to a goal and a rule lets it end elsewhere."""
    return _settle_ends(maze)[0] if may_end_elsewhere(maze) and not maze.rules.stand_ins else maze


def _settle_ends(maze: Maze) -> tuple[Maze, Route | None]:
    """The maze and its cheapest route, which may end elsewhere if no goal can be reached.

    A rule then picks cells within reach to serve as goals, and the maze that is returned has them in
    `rules.stand_ins`. The route is None if there is still none.
    """
    bare = without_rules(maze, [rule for rule in RULES if rule.may_end_elsewhere])
    if route := _route_to(bare, bare.rules.stand_ins):
        return maze, route
    for cells in _possible_ends(bare):
        if (ends := stand_in_goals(maze, cells)) and (route := _route_to(bare, ends)):
            return maze._replace(rules=maze.rules._replace(stand_ins=ends)), route
    return maze, None


def _route_to(maze: Maze, stand_ins: tuple[Cell, ...]) -> Route | None:
    """The cheapest route to some stand-ins, or to the goals if there are none. None if there is no route."""
    if maze.has_rules:
        return route_under_rules(maze._replace(rules=maze.rules._replace(stand_ins=stand_ins)))
    route = route_without_rules(maze._replace(goals=stand_ins or maze.goals))
    return route and route._replace(moves=moves_along(route.path))


def _possible_ends(maze: Maze) -> Iterator[Collection[Cell]]:
    """Yield the open cells on which a route may end, once everything is collected: roughly, then exactly.

    The first collection is quick to find, and may hold too many, such as cells that a slide only passes. The
    second takes a search of every state. Nothing is yielded if something to collect is out of reach.
    """
    if not maze.has_rules:
        rows, cols = maze.size
        yield list(compress(product(range(rows), range(cols)), maze.by_cell(flood_from_starts(maze))))
    elif (cells := reachable_cells(maze)).issuperset(maze.rules.targets):
        yield list(filter(maze.is_open, cells))
        space = state_space(without_prices(maze))
        layers = Dijkstra(prune_dominated(space), space.starts).breadth_first_layers()
        ends = {state & space.cell_mask for layer in layers for state in layer if not space.wanted & ~state}
        yield list(filter(maze.is_open, (divmod(end, space.graph.cols) for end in ends)))
