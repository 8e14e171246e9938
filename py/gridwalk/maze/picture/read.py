"""From a picture's pixels to its mazes: as a pixel maze if its edges lie on a lattice, or else as drawings.

Readings are cached, since the user may correct one many times. Ends that the user sets choose among the
mazes, and lead to a second reading if they contradict the first.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from math import dist, inf

from gridwalk.errors import PuzzleError
from gridwalk.image.model import READING_STAGE, Box, Picture, Point, checked_crop, pixel_centre
from gridwalk.maze.picture.coordinates import coordinates_of
from gridwalk.maze.picture.drawn.read import NO_MAZE, DrawingReader
from gridwalk.maze.picture.drawn.route import DrawingCoordinates
from gridwalk.maze.picture.mending import Mending
from gridwalk.maze.picture.pixel_maze import read_pixel_maze, with_ends_of_drawing
from gridwalk.maze.picture.scaling import ReadingAbandoned, ScaledPicture, WorkBudget
from gridwalk.maze.reading import MazeReading
from gridwalk.progress import report

NO_MENDING = Mending()
MIN_CROP_SIDE = 3  # pixels: a corridor between two walls
MIN_DRAWABLE_CELL = 5  # pixels: a smaller cell can hold no sprite or word


class PictureReader:
    """Reads one picture again and again as the user corrects it, reusing the work done on the latest crop."""

    def __init__(self, picture: Picture) -> None:
        self._picture = picture
        self._drawings: DrawingReader | None = None  # of the latest crop
        self._no_lattice: object = None  # the latest (crop, threshold, invert) that gave no pixel maze

    def read(self, mending: Mending, give_up: Callable[[], bool] | None = None) -> list[MazeReading]:
        """The picture's mazes, read with the user's corrections in `mending`, the main one first.

        A picture of equal squares is read exactly, as a pixel maze. Any other is read as a drawing, and so is
        a doubtful pixel maze, which may then take the drawing's ends or give way to it.

        Raises PuzzleError if there is no maze. `give_up` is called once if the picture proves slow to read,
        and if it returns True this raises ReadingAbandoned.
        """
        crop = _crop_box(self._picture, mending)
        report(READING_STAGE, 0)
        if self._drawings and self._drawings.scaled.crop != crop:
            self._drawings = None
        scaled = self._drawings.scaled if self._drawings else ScaledPicture(self._picture, crop, WorkBudget())
        scaled.budget.give_up = give_up
        settings = crop, mending.threshold, mending.invert
        if settings == self._no_lattice or not (exact := read_pixel_maze(scaled, mending)):
            self._no_lattice = settings
            return self._as_drawings(scaled, mending)
        has_room = coordinates_of(exact).frame.scale >= MIN_DRAWABLE_CELL
        if has_room and not mending.invert and not _is_beyond_doubt(exact, mending):
            with suppress(PuzzleError):
                drawings = self._as_drawings(scaled, mending._replace(strokes=()))
                if len(drawings) == 1 and (shown := with_ends_of_drawing(drawings[0], exact)):
                    return [shown]
                if all(each.start.cells and each.goal.cells for each in drawings):
                    return self._as_drawings(scaled, mending) if mending.strokes else drawings
        return [exact]

    def _as_drawings(self, scaled: ScaledPicture, mending: Mending) -> list[MazeReading]:
        """The picture's mazes, read as freehand drawings with the user's corrections in `mending`.

        The DrawingReader is stored, so that the next correction reuses its work.
        """
        self._drawings = self._drawings or DrawingReader(scaled)
        return self._drawings.read(mending)


def _is_beyond_doubt(exact: MazeReading, mending: Mending) -> bool:
    """Whether a pixel maze has sure walls and ends, and a route unless the user has painted on it."""
    is_sure = exact.start.sure and exact.goal.sure and not exact.doubts
    return is_sure and bool(
        mending.strokes or (exact.start.cells and exact.coordinates.trace(exact.maze, (None, None)))
    )


def read_pictures(picture: Picture, mending: Mending = NO_MENDING) -> list[MazeReading]:
    """All the mazes in one picture, the main one first, read with the user's corrections in `mending`.

    Raises PuzzleError if there is none.
    """
    return PictureReader(picture).read(mending)


def read_picture(picture: Picture, mending: Mending = NO_MENDING) -> MazeReading:
    """The main maze in a picture, read with the user's corrections in `mending`.

    Raises PuzzleError if there is none.
    """
    return read_pictures(picture, mending)[0]


def _crop_box(picture: Picture, mending: Mending) -> Box:
    """The box of a picture that is to be read. Raises PuzzleError if it is too small to hold a maze."""
    box = checked_crop(picture, mending.crop)
    if min(box.height, box.width) < MIN_CROP_SIDE:
        raise PuzzleError("The crop holds too little of the picture. Widen it." if mending.crop else NO_MAZE)
    return box


MIN_MAZE_SHARE = 0.25  # of the picture's longer side: a smaller drawing may be a logo or a fancy letter
MAX_END_DISTANCE = 3  # corridor widths: an end that is further from a maze's floor is not that maze's


class PictureMazes:
    """The mazes of one picture. The latest readings are cached, so that it is read as seldom as can be."""

    def __init__(self, picture: Picture) -> None:
        self._reader = PictureReader(picture)
        self._cache: dict[bool, tuple[Mending, list[MazeReading] | str]] = {}  # or why there is no maze
        self._latest: tuple[Mending, list[MazeReading] | str] | None = None

    def mazes(self, mending: Mending) -> list[MazeReading]:
        """The picture's mazes, read with the user's corrections in `mending`, the main one first.

        It is first read without the ends that the user set, and again with them only if that finds no maze or
        they contradict it. Raises PuzzleError if there is no maze.
        """
        if not self._latest or self._latest[0] != mending:
            self._latest = mending, self._read_to_suit_ends(mending)
        if isinstance(found := self._latest[1], str):
            raise PuzzleError(found)
        return found

    def gives_up(self, mending: Mending, give_up: Callable[[], bool]) -> bool:
        """Read the picture and cache the result for `mazes`. Return True if the reading was abandoned.

        `give_up` is called once if the picture proves slow to read, and stops the reading by returning True.
        `mending` has the user's corrections, whose ends are ignored here.
        """
        try:
            self._read_cached(mending._replace(ends=()), give_up)
        except ReadingAbandoned:
            return True
        return False

    def _read_to_suit_ends(self, mending: Mending) -> list[MazeReading] | str:
        """The mazes with the user's corrections, or the error's message if there is none.

        The picture is read without `mending.ends` first. If that finds no maze, or those ends contradict it,
        it is read again with them, and that result is used if it has a maze.
        """
        found = self._read_cached(mending._replace(ends=()))
        if mending.ends and (isinstance(found, str) or _ends_contradict(found, mending.ends)):
            again = self._read_cached(mending)
            return found if isinstance(again, str) else again
        return found

    def _read_cached(
        self, mending: Mending, give_up: Callable[[], bool] | None = None
    ) -> list[MazeReading] | str:
        """The mazes with exactly the corrections in `mending`, or the error's message if there is none.

        The latest result with ends set is cached, and so is the latest without. If the picture proves slow to
        read and `give_up` then returns True, this raises ReadingAbandoned.
        """
        slot = bool(mending.ends)
        if slot not in self._cache or self._cache[slot][0] != mending:
            try:
                self._cache[slot] = mending, self._reader.read(mending, give_up)
            except PuzzleError as error:
                self._cache[slot] = mending, str(error)
        return self._cache[slot][1]


def nearest_maze(mazes: Sequence[MazeReading], pixel: Point) -> MazeReading:
    """The one of some mazes whose box contains a pixel of the picture, or is nearest to it."""

    def remoteness(maze: MazeReading) -> tuple[float, float]:
        """The pixel's distance from a maze's box and, to break ties, from its centre."""
        box, (row, col) = coordinates_of(maze).box, pixel
        edge = min(max(row, box.top), box.bottom), min(max(col, box.left), box.right)
        return dist(pixel, edge), dist(pixel, box.centre)

    return min(mazes, key=remoteness)


def pixel_to_place(maze: MazeReading, pixel: Point) -> Point:
    """Convert a pixel of the picture to the units in which a maze takes its start and goal.

    For a drawn maze that is the same pixel. For a pixel maze it is a fractional row and column of its cells,
    neither below 0.
    """
    if not maze.coordinates.in_cells:
        return pixel[0], pixel[1]
    row, col = _pixel_to_grid(maze, pixel)
    return max(row, 0), max(col, 0)


def is_plainly_a_maze(maze: MazeReading) -> bool:
    """Whether what was read is surely a maze, and not just a title or some paragraphs.

    It is if both its ends are sure, or if its walls are sure and it is not so small a drawing as to be a
    logo.
    """
    coordinates = coordinates_of(maze)
    is_ornament = False
    if isinstance(coordinates, DrawingCoordinates):
        is_ornament = coordinates.box.longer_side < MIN_MAZE_SHARE * max(coordinates.size)
    return ("walls" not in maze.doubts and not is_ornament) or _has_sure_ends(maze)


def _ends_contradict(mazes: list[MazeReading], ends: Sequence[Point]) -> bool:
    """Whether the pixels where the user put the ends suggest that the picture's mazes were misread.

    Each end is judged against the maze nearest to it. They do if any lies far from that maze's floor, or if
    all lie on walls and one of those mazes has doubts or unsure ends.
    """
    holders = [(nearest_maze(mazes, end), end) for end in ends]
    if any(_distance_to_floor(maze, end) > MAX_END_DISTANCE * _corridor_width(maze) for maze, end in holders):
        return True
    is_clear = all(not maze.doubts and _has_sure_ends(maze) for maze, _ in holders)
    return not is_clear and all(_is_on_wall(maze, end) for maze, end in holders)


def _has_sure_ends(maze: MazeReading) -> bool:
    """Whether a maze's start and goal were both found, and are beyond doubt."""
    return all(end.cells and end.sure for end in (maze.start, maze.goal))


def _is_on_wall(maze: MazeReading, pixel: Point) -> bool:
    """Whether a pixel of the picture falls on one of a maze's walls."""
    (row, col), (rows, cols) = _pixel_to_grid(maze, pixel), maze.walls.size
    return 0 <= row < rows and 0 <= col < cols and not maze.walls.is_open((int(row), int(col)))


def _distance_to_floor(maze: MazeReading, pixel: Point) -> float:
    """The distance in pixels from a pixel to a maze's nearest floor; infinite if it has none."""
    coordinates = coordinates_of(maze)
    cells = coordinates.cells_at(maze.walls, pixel_to_place(maze, pixel), "end")
    return dist(coordinates.point_of(cells[0]), pixel) if cells else inf


def _corridor_width(maze: MazeReading) -> float:
    """The width of a maze's corridors, in the picture's pixels."""
    coordinates = coordinates_of(maze)
    return coordinates.corridor * coordinates.frame.scale


def _pixel_to_grid(maze: MazeReading, pixel: Point) -> Point:
    """Convert the centre of a pixel of the picture to a maze's squares."""
    return coordinates_of(maze).frame.to_grid(pixel_centre((int(pixel[0]), int(pixel[1]))))
