"""How an end is put on a drawing, and a route drawn through it."""

from collections.abc import Sequence
from math import dist

from gridwalk.bitgrid import packed
from gridwalk.errors import PuzzleError
from gridwalk.image.components import ComponentGrid
from gridwalk.image.model import Box, GreyImage, GridFrame, Point
from gridwalk.maze.frame import TracedRoute
from gridwalk.maze.model import Cell, Maze
from gridwalk.maze.picture.canvas import PictureCanvas, centre_within, snapped
from gridwalk.maze.picture.drawn.crossing import Backdrop
from gridwalk.maze.picture.drawn.line import NARROW, centre_line, chain, depths, in_sight
from gridwalk.maze.picture.mending import Stroke, opened
from gridwalk.maze.search import shortest_route

CLEARANCE = 5  # a route keeps one part in so many of a corridor from the walls; failing that, half as much
RUN_ON = 2  # corridors: the line runs on to a tap that is closer than this to its end


class DrawnCanvas(PictureCanvas):
    """A freely drawn maze: positions and routes are in pixels. Its grid has a margin, which may overhang."""

    in_cells = False

    def __init__(
        self,
        frame: GridFrame,
        box: Box,
        light: bool,
        strokes: Sequence[Stroke],
        inside: GreyImage,
        corridor: int,
        backdrop: Backdrop,
    ) -> None:
        super().__init__(frame, box, light, strokes)
        self.inside = inside  # FLOOR where a route may go: the corridors, without the outside
        self.corridor, self.backdrop, self.size = corridor, backdrop, backdrop.size

    def cells_at(self, maze: Maze, place: Point, name: str) -> tuple[Cell, ...]:
        rows, cols = self.size
        if not (0 <= place[0] <= rows and 0 <= place[1] <= cols):
            raise PuzzleError(
                f"the {name} {place[0]:g},{place[1]:g} is outside the picture: "
                f"rows run from 0 to {rows - 1}, and columns from 0 to {cols - 1}"
            )
        return snapped(self.inside, self._on_grid(place))

    def trace(self, maze: Maze, chosen: tuple[Point | None, Point | None]) -> TracedRoute | None:
        if not (path := self._roomy_path(maze)):
            return None
        line = self._smoothed(maze, path, [place and self._on_grid(place) for place in chosen])
        pixels = chain(line)
        return TracedRoute(pixels, len(pixels) - 1, lambda: line)

    def looks_misread(self, path: list[Cell]) -> bool:
        """Whether there is no route, or it crosses a line where the user has not erased one."""
        crossed = self.backdrop.crossings(path, int(self.corridor * self.frame.scale))
        if crossed and (erased := self._erased()):
            squares = map(self._on_grid, crossed)
            return not all(erased[int(row) * self.inside.width + int(col)] for row, col in squares)
        return bool(crossed) or super().looks_misread(path)

    def walkable(self, maze: Maze) -> Maze:
        """The maze that is searched: the corridors alone, between the same ends."""
        return Maze(
            *self.inside, maze.starts, maze.goals, moves=8 if self.corridor > NARROW else 4, rules=maze.rules
        )

    def _on_grid(self, place: Point) -> Point:
        """Where the middle of a pixel lies among the squares."""
        return self.frame.to_grid(centre_within(place, self.size))

    def _erased(self) -> bytes:
        """1 for each square that the user erased or that lies close by; nothing if there are none."""
        return opened(self.inside, self.frame, self.strokes, self.corridor // CLEARANCE + 1)

    def _roomy_path(self, drawn: Maze) -> list[Cell]:
        """The shortest path that keeps too clear of the walls to slip through a crack; else a tighter one.

        A gap that the user erased is no crack, however narrow.
        """
        maze = self.walkable(drawn)
        grid, floor = ComponentGrid(maze.width, maze.height), packed(maze.squares)
        walls = grid.full ^ packed(drawn.squares)
        widest = self.corridor // CLEARANCE
        erased = self._erased()
        welcome = packed(erased) if erased else 0
        ends = sum({1 << maze.square(cell) for cell in maze.starts + maze.goals})
        for clearance in sorted({widest, widest // 2, 0}, reverse=True):
            by_the_ends = grid.near(ends, floor, 3 * clearance)
            roomy = floor & (welcome | ~grid.grown(walls, clearance)) | by_the_ends
            if route := shortest_route(maze._replace(squares=grid.unpacked(roomy))):
                return route.path
        return []

    def _smoothed(self, maze: Maze, path: list[Cell], taps: list[Point | None]) -> list[Point]:
        """A path as a smooth line in the picture's pixels, run on to a tap if no wall is in the way."""
        corridor = self.corridor
        depth = depths(
            ComponentGrid(maze.width, maze.height), packed(self.inside.data), corridor * 2 // 3 + 1
        )
        line, clear = centre_line(path, depth, corridor), GreyImage(*maze[:3])
        head, tail = (
            [tap]
            if tap
            and dist(tap, end) < RUN_ON * corridor
            and _lies_on(tap, clear)
            and in_sight(end, tap, clear)
            else []
            for tap, end in zip(taps, (line[0], line[-1]), strict=True)
        )
        rows, cols = self.size
        points = map(self.frame.to_picture, head + line + tail)
        return [(min(max(row, 0.5), rows - 0.5), min(max(col, 0.5), cols - 0.5)) for row, col in points]


def _lies_on(point: Point, image: GreyImage) -> bool:
    return 0 <= point[0] < image.height and 0 <= point[1] < image.width
