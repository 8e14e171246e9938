"""What every maze that lies on a picture has: a grid laid over it, and ends that snap to the floor."""

from gridwalk.image.model import Frame, Plane, Point, centre_of
from gridwalk.image.planes import nearest_anywhere
from gridwalk.maze.canvas import Canvas
from gridwalk.maze.model import Cell


class PictureCanvas(Canvas):
    """A picture, with a maze's squares laid on it."""

    corridor = 1  # the usual width of a corridor, in squares

    def __init__(self, frame: Frame, light: bool) -> None:
        self.frame, self.light = frame, light  # whether the walls are the light tones

    @property
    def key(self) -> str:
        """What is wall, in words."""
        return "light is wall" if self.light else "dark is wall"

    def point_of(self, cell: Cell) -> Point:
        """The middle of a square, in the picture's pixels."""
        return self.frame.to_picture(centre_of(cell))


def centre_within(place: Point, size: Cell) -> Point:
    """The middle of the cell or pixel that a place is in, or of the last one if it lies beyond."""
    return centre_of((min(int(place[0]), size[0] - 1), min(int(place[1]), size[1] - 1)))


def snapped(floor: Plane, point: Point) -> tuple[Cell, ...]:
    """The square of floor nearest to a point, if there is any floor."""
    cell = nearest_anywhere(floor, point)
    return (cell,) if cell else ()
