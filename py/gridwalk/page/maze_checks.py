"""The page's panels "Check a route" and "Distances": what site/maze/check.js and distances.js are sent."""

from array import array
from collections.abc import Sequence
from math import nan

from gridwalk.errors import PuzzleError
from gridwalk.maze.check import RouteCheck, moves_as_letters
from gridwalk.maze.check_drawn import traced
from gridwalk.maze.check_walk import RouteWalker
from gridwalk.maze.distances import distances, distances_by_storey
from gridwalk.maze.model import Route, number_as_text
from gridwalk.maze.solution import Solution
from gridwalk.page import Json
from gridwalk.page.maze_json import SolvedMaze, line_as_json

COST_DIGITS = 9  # after the point, in a table: any more come from rounding


def check_as_json(solved: SolvedMaze, route: str, touched: Sequence[Sequence[int]]) -> Json:
    """The verdict on the text of a route, after it is carried on through any cells that a finger `touched`.

    It has the new text as "route", the "message", whether it is "legal" or "refused", its legal part as
    "line" and "leaps", and the cell at which it goes "wrong". Raises PuzzleError if the text cannot be read,
    or if drawing on would lose a part of it.
    """
    check = solved.solution.check(route)
    if touched:
        route = _drawn_on(solved.solution, route, check, touched)
        check = solved.solution.check(route)
    return line_as_json(check.strokes, solved.frame) | {
        "route": route,
        "message": check.message,
        "legal": check.legal,
        "refused": check.is_refused,
        "wrong": check.wrong,
    }


def distances_as_json(solution: Solution) -> Json:
    """The "costs" of all cells, row after row, with NaN for none; how many are "reached"; and the "most"."""
    costs = [cost for row in distances(solution.maze) for cost in row]
    reached = [cost for cost in costs if cost is not None]
    return {
        "costs": array("f", [nan if cost is None else cost for cost in costs]),
        "reached": len(reached),
        "most": max(reached, default=0),
    }


def distance_table(solution: Solution) -> str:
    """Each cell's cost, with tabs between, -1 where it is not reached, and a blank line between storeys."""

    def line(row: list[float | None]) -> str:
        """One row of the table."""
        return (
            "\t".join("-1" if cost is None else number_as_text(round(cost, COST_DIGITS)) for cost in row)
            + "\n"
        )

    return "\n".join("".join(map(line, storey)) for storey in distances_by_storey(solution.maze))


def _drawn_on(solution: Solution, route: str, check: RouteCheck, touched: Sequence[Sequence[int]]) -> str:
    """The text of a route, whose `check` is given, carried on through some cells, if that changes it.

    It is written as moves, unless it was written as positions or the maze has several starts.
    """
    if check.is_refused or not check.cells:
        raise PuzzleError("the route in the box goes wrong: mend it or clear it, and then draw")
    walker, before = RouteWalker(solution.maze), Route(list(check.cells), 0, check.moves)
    after = traced(walker, before, [(row, col) for row, col in touched])
    if after == before:
        return route
    if solution.maze.starts[1:] or route.lstrip().startswith(("(", "[")):
        return " ".join(f"({','.join(map(str, solution.maze.position(cell)))})" for cell in after.path)
    return moves_as_letters(after.path, after.moves)
