"""From pixels to mazes."""

from collections.abc import Callable
from contextlib import suppress

from gridwalk.errors import PuzzleError
from gridwalk.image.model import READING_STAGE, Box, Picture, checked_crop
from gridwalk.maze.picture.budget import Budget
from gridwalk.maze.picture.canvas import canvas_of
from gridwalk.maze.picture.drawn.read import NO_MAZE, Drawings
from gridwalk.maze.picture.mending import Mending
from gridwalk.maze.picture.pixel.ends import with_ends_of
from gridwalk.maze.picture.pixel.read import read_pixels
from gridwalk.maze.picture.scene import Scene
from gridwalk.maze.reading import MazeReading
from gridwalk.progress import report

UNMENDED = Mending()
SMALLEST_SIDE = 3  # pixels: a corridor between two walls
ROOM_TO_DRAW = 5  # pixels: a smaller cell can hold no sprite or word


class Reader:
    """A picture that may be read many times, as the user mends it. It keeps what it finds in a drawing."""

    def __init__(self, picture: Picture) -> None:
        self._picture = picture
        self._drawings: Drawings | None = None  # of the latest crop
        self._no_lattice: object = None  # the crop and the tones with which it was last no pixel maze

    def read(self, mending: Mending, give_up: Callable[[], bool] | None = None) -> list[MazeReading]:
        """The mazes, the main one first: exactly if it has equal squares, and else as drawings.

        If the picture proves unclear and `give_up` then says so, this raises GivenUp.
        """
        crop = crop_of(self._picture, mending)
        report(READING_STAGE, 0)
        if self._drawings and self._drawings.scene.crop != crop:
            self._drawings = None
        scene = self._drawings.scene if self._drawings else Scene(self._picture, crop, Budget())
        scene.budget.give_up = give_up
        intensities = crop, mending.threshold, mending.invert
        if intensities == self._no_lattice or not (exact := read_pixels(scene, mending)):
            self._no_lattice = intensities
            return self._as_drawings(scene, mending)
        has_room = canvas_of(exact).frame.scale >= ROOM_TO_DRAW
        if has_room and not mending.invert and not is_plain(exact, mending):
            with suppress(PuzzleError):
                drawings = self._as_drawings(scene, mending._replace(strokes=()))
                if len(drawings) == 1 and (shown := with_ends_of(drawings[0], exact)):
                    return [shown]
                if all(each.start.cells and each.goal.cells for each in drawings):
                    return self._as_drawings(scene, mending) if mending.strokes else drawings
        return [exact]

    def _as_drawings(self, scene: Scene, mending: Mending) -> list[MazeReading]:
        self._drawings = self._drawings or Drawings(scene)
        return self._drawings.read(mending)


def is_plain(exact: MazeReading, mending: Mending) -> bool:
    """Whether a pixel maze has sure walls and ends, and a route unless the user has painted on it."""
    is_sure = exact.start.sure and exact.goal.sure and not exact.doubts
    return is_sure and bool(
        mending.strokes or (exact.start.cells and exact.canvas.trace(exact.maze, (None, None)))
    )


def read_pictures(picture: Picture, mending: Mending = UNMENDED) -> list[MazeReading]:
    """The mazes in a picture, the main one first."""
    return Reader(picture).read(mending)


def read_picture(picture: Picture, mending: Mending = UNMENDED) -> MazeReading:
    """The main maze in a picture."""
    return read_pictures(picture, mending)[0]


def crop_of(picture: Picture, mending: Mending) -> Box:
    """The part of a picture that is to be read."""
    box = checked_crop(picture, mending.crop)
    if min(box.height, box.width) < SMALLEST_SIDE:
        raise PuzzleError("The crop holds too little of the picture. Widen it." if mending.crop else NO_MAZE)
    return box
