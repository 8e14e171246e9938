"""The route through a maze that was read from a picture, with the places of its ends there."""

from typing import NamedTuple, Unpack

from gridwalk.image.model import Point
from gridwalk.maze.model import Moves
from gridwalk.maze.picture.canvas import canvas_of
from gridwalk.maze.picture.pixel.ends import with_ends_to_suit
from gridwalk.maze.reading import Asked, MazeReading
from gridwalk.maze.solution import Solution, UserChanges


class PictureSolution(NamedTuple):
    """A route, and how to draw it on its picture."""

    solution: Solution  # its path is in cells for a pixel maze, and in adjacent pixels for a drawn one
    line: list[Point]  # in the picture's pixels; empty with no route
    start: Point | None  # None if it was not found, and has to be chosen
    goal: Point | None


def solve_picture(
    reading: MazeReading,
    start: Point | None = None,
    goal: Point | None = None,
    moves: Moves | None = None,
    **rules: Unpack[Asked],
) -> PictureSolution:
    """The shortest route. Ends are cells of a pixel maze or pixels of a drawing; they snap to the floor."""
    if reading.canvas.in_cells and (start is None) != (goal is None):
        reading = with_ends_to_suit(reading, start, goal)
    return located(Solution(reading, UserChanges(start, goal, moves, rules=rules)))


def located(solution: Solution) -> PictureSolution:
    """A solution with its line, and the places of its ends on the picture."""
    if line := solution.line:
        return PictureSolution(solution, line, line[0], line[-1])
    start, goal = (
        canvas_of(solution.understood).point_of(cells[0]) if cells else None
        for cells in (solution.maze.starts, solution.maze.goals)
    )
    return PictureSolution(solution, line, start, goal)
