"""Routes that are drawn: one that stands in a maze's text, and one that a finger is tracing on the page."""

from collections.abc import Collection, Sequence

from gridwalk.maze.check import comparison, extra_cost
from gridwalk.maze.check_walk import RouteWalker
from gridwalk.maze.graph import Edge
from gridwalk.maze.model import Cell, Maze, Route
from gridwalk.maze.rules.combined import cells_with_rule_glyphs
from gridwalk.maze.rules.space import Guarantee
from gridwalk.maze.search.dijkstra import Dijkstra, TooManyStates, edges_along
from gridwalk.wording import counted

MAX_DRAWN_STATES = 300_000  # besides one for each drawn cell: a check that nobody asked for must be quick
MAX_SKIPPED_STEPS = 3  # by which a route catches up with a finger, round corners; more would solve the maze


def drawn_route_clause(
    maze: Maze,
    cheapest_cost: float | None,
    drawn: Collection[Cell],
    *,
    is_sure: bool = True,
    is_proved: bool = True,
) -> str:
    """A clause on the route that is drawn in some cells, such as "the drawn route is legal, but 4 steps…".

    A drawing has no order, so its route is the cheapest that keeps to its cells, and to those which cannot be
    drawn over: the ends, and cells whose glyphs give a rule or a cost. If the cells are not just those of
    a legal route, the clause is empty, unless they hang together and it `is_sure` that they mean a route.
    """
    walker = RouteWalker(maze)
    space, allowed = walker.space, {*drawn, *maze.starts, *maze.goals, *cells_with_rule_glyphs(maze)}

    def is_allowed(cell: Cell) -> bool:
        """Whether the drawn route may enter a cell. A wall that it breaks is not drawn over either."""
        is_priced = maze.weights and maze.weights[maze.square_index(cell)] != 1
        return bool(cell in allowed or is_priced or not maze.is_open(cell))

    def successors(state: int) -> list[Edge]:
        """The edges from a state that keep to the drawing."""
        return [edge for edge in space.successors(state) if all(map(is_allowed, walker.passed(state, edge)))]

    def fault(clause: str) -> str:
        """A clause on what is wrong, or nothing if the cells may be no route at all."""
        return clause if is_sure and _hang_together(drawn) else ""

    search = Dijkstra(successors, space.starts, MAX_DRAWN_STATES + len(allowed))
    try:
        path = search.path_to_first(space.is_final)
    except TooManyStates:
        return fault("the drawn route was not checked, as it can be followed in too many orders")
    if not path:
        last = walker.cell_of(max(search.costs, key=search.costs.__getitem__))
        return fault(f"the drawn route is not legal: it can be followed only as far as {walker.name(last)}")
    steps = zip(path, edges_along(successors, path), strict=False)
    unused = {*drawn} - {cell for state, edge in steps for cell in walker.passed(state, edge)}
    verdict = comparison(maze, extra_cost(search.costs[path[-1]], cheapest_cost), is_proved)
    if unused := unused - {*maze.starts}:
        return fault(f"without {counted(len(unused), 'needless cell')}, the drawn route is legal, {verdict}")
    return f"the drawn route is legal, {verdict}"


def _hang_together(cells: Collection[Cell]) -> bool:
    """Whether some cells make one patch, joined along their sides."""
    patch, rest = [*cells][:1], {*cells}
    for row, col in patch:
        near = rest & {(row, col), (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)}
        rest -= near
        patch += near
    return not rest


def traced(walker: RouteWalker, route: Route, touched: Sequence[Cell]) -> Route:
    """A legal beginning of a route, carried on as a finger touches some cells in turn.

    A cell that is out of reach, as behind a wall, is passed over. Going back along the route takes its last
    steps away, unless the maze has something to fetch, when that may be what the user means to walk.
    The result's cost is not worked out.
    """
    space, states = walker.space, walker.states_along(route)
    moves = bytearray(route.moves)
    for cell in touched:
        recent = [walker.cell_of(state) for state in states[-1 - MAX_SKIPPED_STEPS :]]
        if not moves and cell in walker.maze.starts:
            states = [next(start for start in space.starts if walker.cell_of(start) == cell)]
        elif cell in recent and (not space.held_mask or cell == recent[-1]):
            del states[len(states) - recent[::-1].index(cell) :], moves[len(states) - 1 :]
        elif not _is_within_last_step(walker, states, moves, cell):
            for offset, _, move in _edges_to(walker, states[-1], cell):
                states.append(states[-1] + offset)
                moves.append(move)
    return Route([*map(walker.cell_of, states)], 0, bytes(moves))


def _is_within_last_step(walker: RouteWalker, states: list[int], moves: bytearray, cell: Cell) -> bool:
    """Whether a route's last step passed over a cell, as a slide does that has run ahead of the finger."""
    return bool(moves) and cell in walker.passed(states[-2], (states[-1] - states[-2], 0, moves[-1]))


def _edges_to(walker: RouteWalker, state: int, cell: Cell) -> list[Edge]:
    """The edges that bring a route from a state to a cell: a few of any kind, or any number in one line.

    Only a first step may break a wall, or do more than go to the next cell. With no such edges, it is empty.
    """
    space = walker.space
    frontier: list[tuple[int, list[Edge]]] = [(state, [])]
    for at, edges in frontier:
        is_straight = len({move for _, _, move in edges}) == 1
        for edge in space.successors(at):
            if len(edges) >= MAX_SKIPPED_STEPS and not (is_straight and edge[2] == edges[0][2]):
                continue
            passed, here = walker.passed(at, edge), walker.cell_of(at)
            is_short = Guarantee.SHORT_STEPS in space.guarantees or (
                not passed[1:] and max(abs(a - b) for a, b in zip(here, passed[0], strict=True)) == 1
            )
            is_plain = is_short and not (at + edge[0] ^ at) & space.broken_mask
            if cell in passed and (is_plain or not edges):
                return [*edges, edge]
            if is_plain and walker.maze.moves != "slide" and len(edges) < max(walker.maze.size):
                frontier.append((at + edge[0], [*edges, edge]))
    return []
