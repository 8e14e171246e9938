"""What every maze that lies on a picture has: a grid laid over it, and ends that snap to the floor."""

from collections.abc import Sequence
from typing import cast

from gridwalk.image.model import Box, GreyImage, GridFrame, Point, pixel_centre
from gridwalk.image.operations import nearest_nonzero_anywhere
from gridwalk.maze.frame import CoordinateFrame
from gridwalk.maze.model import Cell
from gridwalk.maze.picture.mending import Stroke
from gridwalk.maze.reading import MazeReading


class PictureCanvas(CoordinateFrame):
    """A picture, with a maze's squares laid on it."""

    corridor = 1  # the usual width of a corridor, in squares
    likely_ends: Sequence[Point] = ()  # in the picture's pixels, likeliest first

    def __init__(self, frame: GridFrame, box: Box, light: bool, strokes: Sequence[Stroke]) -> None:
        self.frame, self.light = frame, light  # whether the walls are the light tones
        self.box = box  # where the maze lies, in the picture's pixels
        self.strokes = strokes

    @property
    def key(self) -> str:
        """What is wall, in words."""
        return "light is wall" if self.light else "dark is wall"

    def looks_misread(self, path: list[Cell]) -> bool:
        """Mazes are drawn to have a route, so with none, a wall is in doubt unless the user painted some."""
        return not path and not any(stroke.wall for stroke in self.strokes)

    def point_of(self, cell: Cell) -> Point:
        """The middle of a square, in the picture's pixels."""
        return self.frame.to_picture(pixel_centre(cell))


def canvas_of(reading: MazeReading) -> PictureCanvas:
    """The picture that a reading came from."""
    return cast(PictureCanvas, reading.canvas)


def centre_within(place: Point, size: Cell) -> Point:
    """The middle of the cell or pixel that a place is in, or of the last one if it lies beyond."""
    return pixel_centre((min(int(place[0]), size[0] - 1), min(int(place[1]), size[1] - 1)))


def snapped(floor: GreyImage, point: Point) -> tuple[Cell, ...]:
    """The square of floor nearest to a point, if there is any floor."""
    cell = nearest_nonzero_anywhere(floor, point)
    return (cell,) if cell else ()
