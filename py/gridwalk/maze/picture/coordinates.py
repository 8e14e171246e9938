"""The coordinate frames of mazes in pictures: where the squares lie, and how an end snaps to the floor.

A square is one byte of `Maze.squares`, and its row and column have the type Cell. In a pixel maze each square
is a cell of the maze, and positions are taken and given in those. In a drawn maze a square is only a few
pixels, and positions are in the picture's pixels: see drawn/route.py.
"""

from collections.abc import Mapping, Sequence
from typing import cast

from gridwalk.image.model import Box, GreyImage, GridFrame, Point, pixel_centre
from gridwalk.image.operations import nearest_nonzero_anywhere
from gridwalk.maze.coordinates import CoordinateFrame, TracedRoute
from gridwalk.maze.ends import Door
from gridwalk.maze.model import Cell, Maze
from gridwalk.maze.picture.mending import Stroke
from gridwalk.maze.reading import MazeReading


class PictureCoordinates(CoordinateFrame):
    """The coordinate frame of a maze that was read from a picture. `frame` places its squares there."""

    takes_cells = False  # whether the command and the Python calls take places in cells, and not in pixels
    corridor = 1  # the usual width of a corridor, in squares
    tile_boxes: Mapping[str, Box] = {}  # for each glyph of a legend, one such tile in the picture's pixels
    doors: Sequence[Door] = ()  # of a maze of cells whose outline is no rectangle
    likely_ends: Sequence[Point] = ()  # in the picture's pixels, likeliest first

    def __init__(self, frame: GridFrame, box: Box, light: bool, strokes: Sequence[Stroke]) -> None:
        """Record where a maze lies on its picture, and how it was read.

        `light` says that the walls are light and the floor dark. `strokes` are the user's brush strokes.
        """
        self.frame, self.light = frame, light  # whether the walls are light and the floor dark
        self.box = box  # where the maze lies, in the picture's pixels
        self.strokes = strokes
        self.expects_route = not any(stroke.wall for stroke in strokes)

    @property
    def key(self) -> str:
        """Which of dark and light is wall, in words for the user."""
        return "light is wall" if self.light else "dark is wall"

    def joins(self, maze: Maze) -> bool:
        """Whether a route joins a maze's start and goal."""
        return bool(self.trace(maze, (None, None)))

    def point_of(self, square: Cell) -> Point:
        """The middle of the maze's square at a row and column, as a point in the picture's pixels."""
        return self.frame.to_picture(pixel_centre(square))


def coordinates_of(reading: MazeReading) -> PictureCoordinates:
    """The coordinate frame of a maze, which must have been read from a picture."""
    return cast(PictureCoordinates, reading.coordinates)


def clamped_centre(place: Point, size: Cell) -> Point:
    """The centre of the unit square that a point is in, on a grid of `size` rows and columns.

    A point beyond an edge is moved to the row or the column at that edge.
    """
    return pixel_centre((min(max(int(place[0]), 0), size[0] - 1), min(max(int(place[1]), 0), size[1] - 1)))


def snap_to_floor(floor: GreyImage, point: Point) -> tuple[Cell, ...]:
    """A tuple of the one square of a floor mask that is nearest to a point; empty if there is no floor."""
    square = nearest_nonzero_anywhere(floor, point)
    return (square,) if square else ()


class PixelCoordinates(PictureCoordinates):
    """The coordinate frame of a pixel maze, in which each square is a cell. Positions count in those."""

    takes_cells = True
    _traced: tuple[Maze, TracedRoute | None] | None = None  # the latest: its reader looks for a route too

    def cells_at(self, maze: Maze, place: Point, name: str) -> tuple[Cell, ...]:
        """A tuple of the one open cell nearest to `place`, which counts in cells; empty if none is open.

        No place is refused, so `name`, which is for messages, is not used.
        """
        return snap_to_floor(
            GreyImage(maze.width, maze.height, maze.squares), clamped_centre(place, maze.size)
        )

    def trace(self, maze: Maze, chosen: tuple[Point | None, Point | None]) -> TracedRoute | None:
        """The shortest route in cells, with its line in the picture's pixels; None if there is no route.

        The latest route is cached. The user's `chosen` points make no difference to it.
        """
        if not self._traced or self._traced[0] != maze:
            self._traced = maze, super().trace(maze, chosen)
        trace = self._traced[1]
        return trace and trace._replace(line=lambda: list(map(self.point_of, trace.path)))
