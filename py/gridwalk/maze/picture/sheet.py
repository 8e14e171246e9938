"""The mazes of one picture, and which of them the user's ends belong to."""

from collections.abc import Callable, Sequence
from math import dist, inf

from gridwalk.errors import PuzzleError
from gridwalk.image.model import Picture, Point, pixel_centre
from gridwalk.maze.picture.budget import GivenUp
from gridwalk.maze.picture.canvas import canvas_of
from gridwalk.maze.picture.drawn.canvas import DrawnCanvas
from gridwalk.maze.picture.mending import Mending
from gridwalk.maze.picture.read import Reader
from gridwalk.maze.reading import MazeReading

ORNAMENT = 0.25  # a drawing with less of the picture's extent may be a logo or a fancy letter
BESIDE = 3  # corridors: an end that is farther than this from a maze's floor is not that maze's


class Sheet:
    """A picture, with its latest readings, so that it is read as seldom as it can be."""

    def __init__(self, picture: Picture) -> None:
        self._reader = Reader(picture)
        self._read: dict[bool, tuple[Mending, list[MazeReading] | str]] = {}  # or why there is no maze
        self._settled: tuple[Mending, list[MazeReading] | str] | None = None

    def mazes(self, mending: Mending) -> list[MazeReading]:
        """The mazes. The reader is told of `mending.ends` only if they put what it found alone in doubt."""
        if not self._settled or self._settled[0] != mending:
            self._settled = mending, self._suiting(mending)
        if isinstance(found := self._settled[1], str):
            raise PuzzleError(found)
        return found

    def gives_up(self, mending: Mending, give_up: Callable[[], bool]) -> bool:
        """Read the picture ahead of `mazes`, unless it proves unclear and `give_up` then says to stop."""
        try:
            self._as_mended(mending._replace(ends=()), give_up)
        except GivenUp:
            return True
        return False

    def _suiting(self, mending: Mending) -> list[MazeReading] | str:
        found = self._as_mended(mending._replace(ends=()))
        if mending.ends and (isinstance(found, str) or _is_belied(found, mending.ends)):
            again = self._as_mended(mending)
            return found if isinstance(again, str) else again
        return found

    def _as_mended(
        self, mending: Mending, give_up: Callable[[], bool] | None = None
    ) -> list[MazeReading] | str:
        slot = bool(mending.ends)
        if slot not in self._read or self._read[slot][0] != mending:
            try:
                self._read[slot] = mending, self._reader.read(mending, give_up)
            except PuzzleError as error:
                self._read[slot] = mending, str(error)
        return self._read[slot][1]


def nearest(mazes: Sequence[MazeReading], pixel: Point) -> MazeReading:
    """The maze that a pixel is in or nearest to."""

    def remoteness(maze: MazeReading) -> tuple[float, float]:
        box, (row, col) = canvas_of(maze).box, pixel
        edge = min(max(row, box.top), box.bottom), min(max(col, box.left), box.right)
        return dist(pixel, edge), dist(pixel, box.centre)

    return min(mazes, key=remoteness)


def place_of(maze: MazeReading, pixel: Point) -> Point:
    """A pixel as a maze takes its ends: a pixel maze takes the cell under it."""
    if not maze.canvas.in_cells:
        return pixel[0], pixel[1]
    row, col = _on_grid(maze, pixel)
    return max(row, 0), max(col, 0)


def is_plainly_a_maze(maze: MazeReading) -> bool:
    """Whether a page that was read so holds a maze, and not just a title or some paragraphs."""
    canvas = canvas_of(maze)
    is_ornament = isinstance(canvas, DrawnCanvas) and canvas.box.longer_side < ORNAMENT * max(canvas.size)
    return ("walls" not in maze.doubts and not is_ornament) or _has_sure_ends(maze)


def _is_belied(mazes: list[MazeReading], ends: Sequence[Point]) -> bool:
    """Whether an end lies away from every maze, or all lie on the walls of one that was not clear."""
    holders = [(nearest(mazes, end), end) for end in ends]
    if any(_gap_to_floor(maze, end) > BESIDE * _corridor_of(maze) for maze, end in holders):
        return True
    is_clear = all(not maze.doubts and _has_sure_ends(maze) for maze, _ in holders)
    return not is_clear and all(_is_on_wall(maze, end) for maze, end in holders)


def _has_sure_ends(maze: MazeReading) -> bool:
    return all(end.cells and end.sure for end in (maze.start, maze.goal))


def _is_on_wall(maze: MazeReading, pixel: Point) -> bool:
    (row, col), (rows, cols) = _on_grid(maze, pixel), maze.walls.size
    return 0 <= row < rows and 0 <= col < cols and not maze.walls.is_open((int(row), int(col)))


def _gap_to_floor(maze: MazeReading, pixel: Point) -> float:
    canvas = canvas_of(maze)
    cells = canvas.cells_at(maze.walls, place_of(maze, pixel), "end")
    return dist(canvas.point_of(cells[0]), pixel) if cells else inf


def _corridor_of(maze: MazeReading) -> float:
    """The width of a corridor, in pixels."""
    canvas = canvas_of(maze)
    return canvas.corridor * canvas.frame.scale


def _on_grid(maze: MazeReading, pixel: Point) -> Point:
    return canvas_of(maze).frame.to_grid(pixel_centre((int(pixel[0]), int(pixel[1]))))
