"""Judging a reading of a picture by the ends that the user set on it."""

from collections.abc import Sequence
from math import dist

from gridwalk.image.model import Point, pixel_centre
from gridwalk.maze.picture.coordinates import coordinates_of
from gridwalk.maze.picture.drawn.taps import end_reach
from gridwalk.maze.reading import MazeReading


def suits_ends(maze: MazeReading, ends: Sequence[Point]) -> bool:
    """Whether a reading agrees with the one or two pixels where the user put its ends.

    They must be near its floor, and two must be joined by a route unless the user has painted a wall.
    """
    coordinates = coordinates_of(maze)
    cells = [coordinates.cells_at(maze.walls, pixel_to_place(maze, end), "end") for end in ends]
    if not all(cells):
        return False
    needs_route = cells[1:] and coordinates.expects_route
    if needs_route and not coordinates.joins(maze.maze._replace(starts=cells[0], goals=cells[1])):
        return False
    is_clear = not maze.doubts and has_sure_ends(maze)
    return is_clear or not all(_is_on_wall(maze, end) for end in ends)


def has_ends_at(maze: MazeReading, ends: Sequence[Point]) -> bool:
    """Whether each pixel where the user put an end is near one of the ends that a maze was read with."""
    coordinates = coordinates_of(maze)
    own = [coordinates.point_of(cell) for cell in maze.start.cells + maze.goal.cells]
    return all(any(dist(end, point) <= reach_of(maze) for point in own) for end in ends)


def reach_of(maze: MazeReading) -> int:
    """How far from a maze's floor the user may set an end, in the picture's pixels."""
    coordinates = coordinates_of(maze)
    return end_reach(coordinates.corridor * coordinates.frame.scale, coordinates.box)


def has_both_ends(maze: MazeReading) -> bool:
    """Whether a maze's start and goal were both found."""
    return bool(maze.start.cells and maze.goal.cells)


def has_sure_ends(maze: MazeReading) -> bool:
    """Whether a maze's start and goal were both found, and are beyond doubt."""
    return all(end.cells and end.sure for end in (maze.start, maze.goal))


def pixel_to_place(maze: MazeReading, pixel: Point) -> Point:
    """Convert a pixel of the picture to the units in which a maze takes its start and goal.

    For a drawn maze that is the same pixel. For a pixel maze or tiles it is a fractional row and column of
    its cells.
    """
    if not maze.coordinates.in_cells:
        return pixel[0], pixel[1]
    return _pixel_to_grid(maze, pixel)


def _is_on_wall(maze: MazeReading, pixel: Point) -> bool:
    """Whether a pixel of the picture falls on one of a maze's walls."""
    (row, col), (rows, cols) = _pixel_to_grid(maze, pixel), maze.walls.size
    return 0 <= row < rows and 0 <= col < cols and not maze.walls.is_open((int(row), int(col)))


def _pixel_to_grid(maze: MazeReading, pixel: Point) -> Point:
    """Convert the centre of a pixel of the picture to a maze's squares."""
    return coordinates_of(maze).frame.to_grid(pixel_centre((int(pixel[0]), int(pixel[1]))))
