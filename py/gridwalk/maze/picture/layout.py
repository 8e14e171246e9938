"""Whether two boxes hold different mazes of a page, and the order in which they are read."""

from collections.abc import Sequence

from gridwalk.image.model import Box
from gridwalk.maze.picture.coordinates import coordinates_of
from gridwalk.maze.reading import MazeReading

MAX_MAZES = 12  # on one page


def reading_order(box: Box, boxes: Sequence[Box]) -> tuple[int, int]:
    """The sort key of one of some `boxes` on a page: the top of the row that it stands in, then its left."""
    return min(other.top for other in boxes if other.bottom > box.centre[0]), box.left


def in_reading_order(mazes: Sequence[MazeReading]) -> list[MazeReading]:
    """Some mazes of a page, sorted by rows and then from the left."""
    boxes = [coordinates_of(maze).box for maze in mazes]
    return sorted(mazes, key=lambda maze: reading_order(coordinates_of(maze).box, boxes))


def overlap(maze: MazeReading, other: MazeReading) -> bool:
    """Whether two readings are of the same part of a picture."""
    return not are_apart(coordinates_of(maze).box, coordinates_of(other).box)


def are_apart(box: Box, other: Box) -> bool:
    """Whether two boxes can hold different mazes: they share less than half of the smaller."""
    return 2 * box.intersection(other).area < min(box.area, other.area)
