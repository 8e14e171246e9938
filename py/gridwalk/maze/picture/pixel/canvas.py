"""How an end is put on a pixel maze, and a route drawn through it."""

from gridwalk.image.model import GreyImage, Point
from gridwalk.maze.frame import TracedRoute
from gridwalk.maze.model import Cell, Maze
from gridwalk.maze.picture.canvas import PictureCanvas, centre_within, snapped


class PixelCanvas(PictureCanvas):
    """A pixel maze: positions and routes are in its cells."""

    _traced: tuple[Maze, TracedRoute | None] | None = None  # the latest: its reader looks for a route too

    def cells_at(self, maze: Maze, place: Point, name: str) -> tuple[Cell, ...]:
        return snapped(GreyImage(maze.width, maze.height, maze.squares), centre_within(place, maze.size))

    def trace(self, maze: Maze, chosen: tuple[Point | None, Point | None]) -> TracedRoute | None:
        if not self._traced or self._traced[0] != maze:
            self._traced = maze, super().trace(maze, chosen)
        trace = self._traced[1]
        return trace and trace._replace(line=lambda: list(map(self.point_of, trace.path)))
