"""The route through a maze that was read from a picture, with the places of its ends there."""

from typing import NamedTuple, cast

from gridwalk.maze.model import Moves
from gridwalk.maze.picture.canvas import Pictured
from gridwalk.maze.picture.model import Point
from gridwalk.maze.reading import Reading
from gridwalk.maze.solution import Changes, Solution


class PictureSolution(NamedTuple):
    """A route, and how to draw it on its picture."""

    solution: Solution  # its path is in cells for a pixel maze, and in adjacent pixels for a drawn one
    line: list[Point]  # in the picture's pixels; empty with no route
    start: Point | None  # None if it was not found, and has to be chosen
    goal: Point | None


def solve_picture(
    reading: Reading, start: Point | None = None, goal: Point | None = None, moves: Moves | None = None
) -> PictureSolution:
    """The shortest route. Ends are cells of a pixel maze or pixels of a drawing; they snap to the floor."""
    solution = Solution(reading, Changes(start, goal, moves))
    if line := solution.line:
        return PictureSolution(solution, line, line[0], line[-1])
    start, goal = (
        canvas_of(reading).point_of(cells[0]) if cells else None
        for cells in (solution.maze.starts, solution.maze.goals)
    )
    return PictureSolution(solution, line, start, goal)


def canvas_of(reading: Reading) -> Pictured:
    """The picture that a reading came from."""
    return cast(Pictured, reading.canvas)
