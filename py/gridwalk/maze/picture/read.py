"""From a picture's pixels to its mazes: as a pixel maze if its edges lie on a lattice, or else as drawings.

Readings are cached, since the user may correct one many times. Ends that the user sets choose among the
mazes, and lead to a second reading if they contradict the first.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from math import dist, inf
from typing import NamedTuple

from gridwalk.errors import PuzzleError
from gridwalk.image.model import READING_STAGE, Box, Picture, Point, checked_crop, pixel_centre
from gridwalk.maze.picture.coordinates import coordinates_of
from gridwalk.maze.picture.drawn.read import NO_MAZE, DrawingReader, are_apart, make_room, reading_order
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


def _crop_box(picture: Picture, mending: Mending) -> Box:
    """The box of a picture that is to be read. Raises PuzzleError if it is too small to hold a maze."""
    box = checked_crop(picture, mending.crop)
    if min(box.height, box.width) < MIN_CROP_SIDE:
        raise PuzzleError("The crop holds too little of the picture. Widen it." if mending.crop else NO_MAZE)
    return box


MIN_MAZE_SHARE = 0.25  # of the picture's longer side: mazes that span less may be a logo or a fancy letter
MAX_END_DISTANCE = 3  # corridor widths: an end that is further from a maze's floor is not that maze's


class Pin(NamedTuple):
    """An end that the user put on a picture: "start" or "goal", and its pixel."""

    end: str
    at: Point


def latest_pins(pins: Sequence[Pin]) -> list[Pin]:
    """The last start and the last goal among some pins, as far as there are any, in their order."""
    return [pin for n, pin in enumerate(pins) if all(later.end != pin.end for later in pins[n + 1 :])]


class PictureMazes:
    """The mazes of one picture. The latest readings are cached, so that it is read as seldom as can be."""

    def __init__(self, picture: Picture) -> None:
        self._reader = PictureReader(picture)
        # By the user's ends: the corrections, and the mazes or why there is none
        self._cache: dict[tuple[Point, ...], tuple[Mending, list[MazeReading] | str]] = {}
        self._latest: tuple[tuple[Mending, Sequence[Pin]], list[MazeReading]] | None = None

    def mazes(self, mending: Mending) -> list[MazeReading]:
        """The picture's mazes, read with the user's corrections in `mending`, the main one first.

        It is first read without the ends that the user set, and again with them only if that finds no maze or
        they contradict it. Raises PuzzleError if there is no maze.
        """
        if isinstance(found := self._read_to_suit_ends(mending), str):
            raise PuzzleError(found)
        return found

    def mazes_with_pins(self, mending: Mending, pins: Sequence[Pin]) -> list[MazeReading]:
        """The picture's mazes in reading order, given the user's `pins` in any of them, the latest last.

        Where pins contradict a maze, or lie in none, the picture is read again with them, and what that finds
        there joins the other mazes. `mending` has the other corrections. Raises PuzzleError if there is none.
        """
        if self._latest and self._latest[0] == (mending, pins):
            return self._latest[1]
        unaided = self._read_cached(mending)
        mazes, waiting = [] if isinstance(unaided, str) else unaided, list(pins)
        while waiting:
            pin, home = waiting[-1], maze_at(mazes, waiting[-1].at)
            ends = [each.at for each in latest_pins([p for p in waiting if maze_at(mazes, p.at) is home])]
            if home is None or _ends_contradict([home], ends):
                mazes = self._with_maze_at(mazes, mending._replace(ends=ends), pins)
            if len(ends) > 1 and not maze_at(mazes, pin.at):  # the two may lie in different mazes
                mazes = self._with_maze_at(mazes, mending._replace(ends=[pin.at]), pins)
            home = maze_at(mazes, pin.at)
            waiting = [each for each in waiting[:-1] if not home or maze_at(mazes, each.at) is not home]
        if not mazes:
            raise PuzzleError(str(unaided))
        self._latest = (mending, pins), mazes
        return mazes

    def _with_maze_at(
        self, mazes: list[MazeReading], mending: Mending, pins: Sequence[Pin]
    ) -> list[MazeReading]:
        """Some mazes, with those that a reading with `mending.ends` finds, in reading order.

        The maze at those ends replaces any that it overlaps. Of the rest of `mazes`, one whose walls are in
        doubt stays only if it holds one of the user's `pins`.
        """
        if isinstance(again := self._read_cached(mending), str):
            return mazes
        kept = [
            maze for maze in mazes if "walls" not in maze.doubts or any(maze_at([maze], p.at) for p in pins)
        ]
        merged: dict[Box, MazeReading] = {}
        for maze in (again[0], *kept, *again[1:]):
            if all(are_apart(coordinates_of(maze).box, box) for box in merged):
                merged[coordinates_of(maze).box] = maze
        return [merged[box] for box in sorted(merged, key=lambda box: reading_order(box, [*merged]))]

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

        The latest result with no ends is cached, as is that for each of the last few sets of ends. If the
        picture proves slow to read and `give_up` then returns True, this raises ReadingAbandoned.
        """
        ends = tuple((row, col) for row, col in mending.ends)
        if ends not in self._cache:
            make_room(self._cache)
        if ends not in self._cache or self._cache[ends][0] != mending:
            try:
                self._cache[ends] = mending, self._reader.read(mending, give_up)
            except PuzzleError as error:
                self._cache[ends] = mending, str(error)
        return self._cache[ends][1]


def maze_at(mazes: Sequence[MazeReading], pixel: Point) -> MazeReading | None:
    """The one of some mazes that a pixel lies in or just beside; None if it is away from them all."""
    if not mazes:
        return None
    maze = nearest_maze(mazes, pixel)
    reach = round(MAX_END_DISTANCE * _corridor_width(maze))
    return maze if coordinates_of(maze).box.expanded(reach).contains_point(pixel) else None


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

    It is if both its ends are sure, or if its walls are sure and it is not so small a drawing, with any
    other mazes on its page, as to be a logo.
    """
    coordinates = coordinates_of(maze)
    is_ornament = False
    if isinstance(coordinates, DrawingCoordinates):
        is_ornament = coordinates.extent.longer_side < MIN_MAZE_SHARE * max(coordinates.size)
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
