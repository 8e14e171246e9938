"""The two kinds of picture that a maze lies on: how an end is put on each, and a route drawn."""

from collections.abc import Sequence
from math import dist

from gridwalk.errors import PuzzleError
from gridwalk.maze.canvas import Canvas, Trace
from gridwalk.maze.model import Cell, Maze
from gridwalk.maze.picture.bitmap import Grid, packed
from gridwalk.maze.picture.brush import opened
from gridwalk.maze.picture.line import centre_line, chain, depths, in_sight, nearest
from gridwalk.maze.picture.model import Frame, Plane, Point, Stroke, centre_of
from gridwalk.maze.search import shortest_route


class Pictured(Canvas):
    """A pixel maze: positions are its cells, and an end snaps to the nearest floor."""

    corridor = 1  # the usual width of a corridor, in squares

    def __init__(self, frame: Frame, light: bool) -> None:
        self.frame, self.light = frame, light  # whether the walls are the light tones

    def cells_at(self, maze: Maze, place: Point, name: str) -> tuple[Cell, ...]:
        return snapped(Plane(*maze[:3]), centre_of(_within(place, maze.size)))

    def trace(self, maze: Maze, chosen: tuple[Point | None, Point | None]) -> Trace | None:
        trace = super().trace(maze, chosen)
        return trace and trace._replace(line=list(map(self.point_of, trace.path)))

    def point_of(self, cell: Cell) -> Point:
        """The middle of a square, in the picture's pixels."""
        return self.frame.to_picture(centre_of(cell))


class Drawing(Pictured):
    """A freely drawn maze: positions and routes are in pixels. Its grid has a margin, which may overhang."""

    in_cells = False

    def __init__(
        self, frame: Frame, light: bool, inside: Plane, corridor: int, strokes: Sequence[Stroke], size: Cell
    ) -> None:
        super().__init__(frame, light)
        self.inside = inside  # FLOOR where a route may go: the corridors, without the outside
        self.corridor, self.strokes = corridor, strokes
        self.size = size  # of the whole picture: rows, columns

    def cells_at(self, maze: Maze, place: Point, name: str) -> tuple[Cell, ...]:
        rows, cols = self.size
        if not (0 <= place[0] <= rows and 0 <= place[1] <= cols):
            raise PuzzleError(
                f"the {name} {place[0]:g},{place[1]:g} is outside the picture: "
                f"rows run from 0 to {rows - 1}, and columns from 0 to {cols - 1}"
            )
        return snapped(self.inside, self._on_grid(place))

    def trace(self, maze: Maze, chosen: tuple[Point | None, Point | None]) -> Trace | None:
        if not (path := self._roomy_path(maze)):
            return None
        line = self._smoothed(maze, path, [place and self._on_grid(place) for place in chosen])
        pixels = chain(line)
        return Trace(pixels, len(pixels) - 1, line)

    def walkable(self, maze: Maze) -> Maze:
        """The maze that is searched: the corridors alone, between the same ends."""
        return Maze(*self.inside, maze.starts, maze.goals, moves=8 if self.corridor > 3 else 4)

    def _on_grid(self, place: Point) -> Point:
        """Where the middle of a pixel lies among the squares."""
        return self.frame.to_grid(centre_of(_within(place, self.size)))

    def _roomy_path(self, drawn: Maze) -> list[Cell]:
        """The shortest path that keeps too clear of the walls to slip through a crack; else a tighter one.

        A gap that the user erased is no crack, however narrow.
        """
        maze, corridor = self.walkable(drawn), self.corridor
        grid, floor = Grid(maze.width, maze.height), packed(maze.squares)
        walls = grid.full ^ packed(drawn.squares)
        erased = opened(self.inside, self.frame, self.strokes, corridor // 5 + 1)
        welcome = packed(erased) if erased else 0
        ends = sum({1 << maze.square(cell) for cell in maze.starts + maze.goals})
        for clearance in sorted({corridor // 5, corridor // 10, 0}, reverse=True):
            roomy = floor & (welcome | ~grid.grown(walls, clearance)) | grid.flooded(
                ends, floor, 3 * clearance
            )
            if route := shortest_route(maze._replace(squares=grid.unpacked(roomy))):
                return route.path
        return []

    def _smoothed(self, maze: Maze, path: list[Cell], taps: list[Point | None]) -> list[Point]:
        """A path as a smooth line in the picture's pixels, run on to a tap if no wall is in the way."""
        corridor = self.corridor
        depth = depths(Grid(maze.width, maze.height), packed(self.inside.data), corridor * 2 // 3 + 1)
        line, clear = centre_line(path, depth, corridor), Plane(*maze[:3])
        head, tail = (
            [tap]
            if tap and dist(tap, end) < 2 * corridor and on_grid(tap, clear) and in_sight(end, tap, clear)
            else []
            for tap, end in zip(taps, (line[0], line[-1]), strict=True)
        )
        rows, cols = self.size
        points = map(self.frame.to_picture, head + line + tail)
        return [(min(max(row, 0.5), rows - 0.5), min(max(col, 0.5), cols - 0.5)) for row, col in points]


def _within(place: Point, size: Cell) -> Cell:
    """The cell or pixel that a place is in, or the last one if it lies beyond."""
    return min(int(place[0]), size[0] - 1), min(int(place[1]), size[1] - 1)


def snapped(floor: Plane, point: Point) -> tuple[Cell, ...]:
    """The square of floor nearest to a point, if there is any floor."""
    reach = 2
    while not (cell := nearest(floor, point, reach)) and reach < max(floor.width, floor.height):
        reach *= 4
    return (nearest(floor, point, int(dist(cell, point)) + 2) or cell,) if cell else ()


def on_grid(point: Point, plane: Plane) -> bool:
    return 0 <= point[0] < plane.height and 0 <= point[1] < plane.width
