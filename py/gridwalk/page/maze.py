"""The page's questions about a maze. A `puzzle` is the state in site/maze/state.js.

It holds its "text" only if that is short. A long text or a picture is opened first.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any, Protocol, cast

from gridwalk.maze import write
from gridwalk.maze.examples import BLOCKS
from gridwalk.maze.generate import generate
from gridwalk.maze.model import Cell, Maze, Route
from gridwalk.maze.search.record import Method, record
from gridwalk.maze.solution import Solution
from gridwalk.maze.solve import solve_maze
from gridwalk.page import Json
from gridwalk.page.scene import Solved, line_of, scene
from gridwalk.page.texts import OpenText

if TYPE_CHECKING:
    from gridwalk.page.pictures import OpenPicture


class Source(Protocol):
    """A text or a picture that the user has opened."""

    def solve(self, puzzle: Json) -> Solved:
        """The solution of the maze on show."""

    def describe(self, puzzle: Json, solution: Solution) -> Json:
        """The legend, whether contest rules apply, and every maze if there are several."""


class Solver:
    """Holds the open text or picture, and the answer on screen for the questions that follow it."""

    def __init__(self) -> None:
        self._source: Source = OpenText("")
        self._short = OpenText("")
        self._shown: tuple[Json, Solved] | None = None

    def warm_up(self) -> None:
        """Solve some small mazes while the page is empty, so that the first real one is as quick as any."""
        for text in (write.as_text(generate(12, 12, 0)), BLOCKS):
            solve_maze(text)

    def open_text(self, text: str) -> None:
        """Take up a text."""
        self._shown, self._source = None, OpenText(text)

    def open_picture(self, rgba: bytes, width: int, height: int) -> None:
        """Take up a picture."""
        self._shown, self._source = None, _pictures().OpenPicture(width, height, rgba)

    def examine(self, puzzle: Json, unless_board: bool) -> list[str]:
        """What the maze reader finds in the open picture."""
        return cast("OpenPicture", self._source).examine(puzzle, unless_board)

    def solve(self, puzzle: Json) -> Json:
        """The maze as it was understood, and its route."""
        self._shown = None
        solved = self._solved(puzzle)
        solution = solved.solution
        return self._source_of(puzzle).describe(puzzle, solution) | {
            "scene": scene(solved),
            "sentence": solution.reading,
            "sure": solution.sure,
            "proved": solution.lower_bound is None,
            "note": solution.note,
            "steps": solution.steps,
            "cost": solution.cost,
            "costWithStart": solution.cost_with_start if solution.maze.weights else None,
        }

    def record(self, puzzle: Json, method: Method) -> Json:
        """One search, step by step."""
        solved = self._solved(puzzle)
        maze = solved.solution.maze
        order, distance, route, shortest = record(maze, method)
        return line_of(_strokes(maze, route) if route else [], solved.frame) | {
            "order": order,
            "distance": distance,
            "steps": route and len(route.path) - 1,
            "cost": route and route.cost,
            "shortest": shortest,
            "uneven": bool(maze.weights) or maze.moves == 8 or bool(maze.rules.turn),
            "revisits": maze.has_rules,
        }

    def routes(self, puzzle: Json) -> Json:
        """How many shortest routes there are, and the squares that lie on any."""
        from gridwalk.page.routes import routes_of

        return routes_of(self._solved(puzzle).solution)

    def export(self, puzzle: Json, form: str) -> str:
        """The answer as "text", "directions", "coordinates", "svg" or, without the route, "bare svg"."""
        solution, source = self._solved(puzzle).solution, self._source_of(puzzle)
        if form == "text" and isinstance(source, OpenText):
            return source.with_routes(puzzle, solution)
        if form.endswith("svg"):
            return write.svg_of(solution, with_route=form == "svg")
        return write.directions_of(solution) if form == "directions" else write.coordinates(solution.path)

    def generate(self, rows: int, cols: int, seed: int, loops: float) -> str:
        """The text of a new maze."""
        return write.as_text(generate(rows, cols, seed, loops))

    def _source_of(self, puzzle: Json) -> Source:
        if "text" not in puzzle:
            return self._source
        if self._short.text != puzzle["text"]:
            self._short = OpenText(puzzle["text"])
        return self._short

    def _solved(self, puzzle: Json) -> Solved:
        if not self._shown or self._shown[0] != puzzle:
            self._shown = puzzle, self._source_of(puzzle).solve(puzzle)
        return self._shown[1]


def _strokes(maze: Maze, route: Route) -> list[list[Cell]]:
    """A route's runs of neighbouring cells."""
    if not maze.has_rules:
        return [route.path]
    from gridwalk.maze.rules.story import story_of

    return story_of(maze, route).strokes


def _pictures() -> Any:
    """The module for pictures, which a visitor with a text does not wait for."""
    return import_module("gridwalk.page.pictures")
