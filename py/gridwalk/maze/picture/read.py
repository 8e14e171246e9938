"""From a picture's pixels to its mazes: as a pixel maze, as weaves or tiles, or as drawings."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache

from gridwalk.errors import PuzzleError
from gridwalk.image.model import READING_STAGE, Box, Picture, bounding_box, checked_crop
from gridwalk.maze.picture.coordinates import coordinates_of
from gridwalk.maze.picture.drawn.further import note_beside
from gridwalk.maze.picture.drawn.read import NO_MAZE, DrawingReader
from gridwalk.maze.picture.drawn.route import DrawingCoordinates
from gridwalk.maze.picture.layout import in_reading_order, overlap
from gridwalk.maze.picture.mending import Mending
from gridwalk.maze.picture.pixel_maze import read_pixel_maze, with_ends_of_drawing
from gridwalk.maze.picture.regular import has_marked_ends, is_convincing, may_be_maze, read_regular_mazes
from gridwalk.maze.picture.rivals import unless_drawn_better
from gridwalk.maze.picture.scaling import ReadingAbandoned, ScaledPicture, WorkBudget
from gridwalk.maze.picture.sides import read_by_sides
from gridwalk.maze.picture.typed_walls import read_typed_walls
from gridwalk.maze.picture.user_ends import has_both_ends, has_sure_ends
from gridwalk.maze.picture.weave.read import read_weaves_one_by_one
from gridwalk.maze.reading import MazeReading
from gridwalk.progress import report

NO_MENDING = Mending()
MIN_CROP_SIDE = 3  # pixels: a corridor between two walls
MIN_COVERED_SHARE = 0.5  # of a drawing's area: rooms that cover less are only a part of its maze
MIN_DRAWABLE_CELL = 5  # pixels: a smaller cell can hold no sprite or word


class PictureReader:
    """Reads one picture again and again as the user corrects it, reusing the work done on the latest crop."""

    def __init__(self, picture: Picture) -> None:
        self._picture = picture
        self._drawings: DrawingReader | None = None  # of the latest crop
        self._no_lattice: object = None  # the latest (crop, threshold, invert) that gave no pixel maze
        self._is_regular: dict[object, bool] = {}  # whether the latest (crop, threshold) has weaves or tiles

    def read(self, mending: Mending, give_up: Callable[[], bool] | None = None) -> list[MazeReading]:
        """The picture's mazes, read with the user's corrections in `mending`, the main one first.

        A picture of equal squares is read exactly, as a pixel maze. Any other is read as a drawing and,
        unless that is plain, as a weave or as tiles. The better reading is taken.

        Raises PuzzleError if there is no maze. `give_up` is called once if the picture proves slow to read,
        and if it returns True this raises ReadingAbandoned.
        """
        crop = _crop_box(self._picture, mending)
        report(READING_STAGE, 0)
        if not self._drawings or self._drawings.scaled.crop != crop:
            self._drawings = DrawingReader(ScaledPicture(self._picture, crop, WorkBudget()))
        drawings, scaled = self._drawings, self._drawings.scaled
        scaled.budget.give_up = give_up
        settings = crop, mending.threshold, mending.invert
        if settings != self._no_lattice and (exact := read_pixel_maze(scaled, mending)):
            return _pixel_maze_or_drawings(exact, drawings, mending)
        self._no_lattice = settings
        if regular := self._regular_mazes(drawings, mending, give_up):
            return _regular_mazes_or_drawings(regular, drawings, mending)
        return _drawings_or_better(drawings, mending)

    def _regular_mazes(
        self, drawings: DrawingReader, mending: Mending, give_up: Callable[[], bool] | None
    ) -> list[MazeReading]:
        """The picture's weaves and mazes of tiles, which are not looked for if it is plainly a line drawing.

        So it is first read as a drawing, until that is done or proves slow. `give_up` is then called unless
        they are convincing, and may stop the reading.
        """
        scaled, budget = drawings.scaled, drawings.scaled.budget
        settings = scaled.crop, mending.threshold
        if settings in self._is_regular:
            return read_regular_mazes(scaled, mending) if self._is_regular[settings] else []

        @cache
        def regular() -> list[MazeReading]:
            """The weaves and the mazes of tiles. Their work is not counted against the drawing's.

            Only a clear drawing could outdo sound tiles with marked ends, so those shorten its search.
            """
            checkpoint = budget.checkpoint()
            mazes = read_regular_mazes(scaled, mending)
            budget.restore(checkpoint)
            if mazes and all(has_marked_ends(maze) and "walls" not in maze.doubts for maze in mazes):
                budget.curtail()
            return mazes

        def are_convincing() -> bool:
            """Whether there are weaves or tiles that leave no need for a drawing."""
            return bool(regular()) and all(map(is_convincing, regular()))

        budget.give_up = lambda: are_convincing() or bool(give_up and give_up())
        try:
            if all(map(_is_plain_drawing, drawings.read(Mending(ends=mending.ends)))):
                self._is_regular = {settings: False}
                return []
        except PuzzleError:
            pass
        except ReadingAbandoned:
            if not are_convincing():
                raise
        finally:
            budget.give_up = None
        self._is_regular = {settings: bool(regular())}
        return regular()


def _is_plain_drawing(maze: MazeReading) -> bool:
    """Whether a drawing has both its ends, and thin walls that are in no doubt."""
    frame = maze.coordinates
    is_plain = isinstance(frame, DrawingCoordinates) and frame.has_thin_walls and not frame.is_in_pieces
    return is_plain and "walls" not in maze.doubts and has_both_ends(maze)


def _drawings_or_better(reader: DrawingReader, mending: Mending) -> list[MazeReading]:
    """A picture's drawings, or what a closer look makes of them, with any weaves or tiles beside them."""
    try:
        drawings = reader.read(mending)
    except PuzzleError:
        if mazes := _look_closer(reader.scaled, [], False, mending):
            return mazes
        raise
    unpainted = drawings
    with suppress(PuzzleError):
        unpainted = reader.read(mending._replace(strokes=())) if mending.strokes else drawings
    is_sound = any("walls" not in maze.doubts for maze in unpainted)
    mazes = _look_closer(reader.scaled, drawings, is_sound, mending)
    if mending.is_recoloured or any("walls" in maze.doubts for maze in mazes):
        return mazes
    known = bounding_box([coordinates_of(maze).box for maze in mazes])
    beside = [*filter(is_convincing, read_regular_mazes(reader.scaled, mending, known))]
    return in_reading_order(mazes + beside) if beside else mazes


def _look_closer(
    scaled: ScaledPicture, drawings: list[MazeReading], is_sound: bool, mending: Mending
) -> list[MazeReading]:
    """A picture's mazes, given its `drawings`, which may prove to be weaves, rooms on a lattice or typed.

    Weaves are looked for if there is no drawing, or one's floor is in pieces, as bridges leave it. The others
    are unless there are several drawings, or one `is_sound` without the user's strokes, or they chose the
    shades.
    """
    frames = [maze.coordinates for maze in drawings]
    if not frames or any(isinstance(frame, DrawingCoordinates) and frame.is_in_pieces for frame in frames):
        weaves = read_weaves_one_by_one(scaled, mending)
        others = [maze for maze in drawings if not any(overlap(maze, weave) for weave in weaves)]
        if weaves:
            return in_reading_order(weaves + others)
    if drawings[1:] or is_sound or mending.is_recoloured:
        return drawings
    rooms = read_by_sides(scaled, mending, has_rival=any(map(has_both_ends, drawings)))
    if not rooms or rooms.doubts:
        rooms = read_typed_walls(scaled, mending) or rooms
    return [rooms] if rooms and all(_may_replace(rooms, maze) for maze in drawings) else drawings


def _may_replace(rooms: MazeReading, drawing: MazeReading) -> bool:
    """Whether a closer reading covers most of a drawing, and has ends that are no less sure."""
    if coordinates_of(rooms).box.area < MIN_COVERED_SHARE * coordinates_of(drawing).box.area:
        return False
    own, other = (
        each.start.sure + each.goal.sure if has_both_ends(each) else -1 for each in (rooms, drawing)
    )
    return own >= other


def _pixel_maze_or_drawings(exact: MazeReading, reader: DrawingReader, mending: Mending) -> list[MazeReading]:
    """A pixel maze or, if it is in doubt, the same with the ends of its drawing, or the drawings instead."""
    has_room = coordinates_of(exact).frame.scale >= MIN_DRAWABLE_CELL
    if has_room and not mending.invert and not _is_beyond_doubt(exact, mending):
        with suppress(PuzzleError):
            drawings = reader.read(mending._replace(strokes=()))
            if len(drawings) == 1 and (shown := with_ends_of_drawing(drawings[0], exact)):
                return [shown]
            if all(map(has_both_ends, drawings)):
                return reader.read(mending) if mending.strokes else drawings
    return [exact]


def _regular_mazes_or_drawings(
    regular: list[MazeReading], reader: DrawingReader, mending: Mending
) -> list[MazeReading]:
    """A picture's weaves and mazes of tiles, or its drawings where those are read better, in reading order.

    The choice is made as if the user had painted nothing, so that a stroke changes only what it touches.
    """
    if all(map(is_convincing, regular)):
        note = note_beside(reader.scaled, [coordinates_of(maze).box for maze in regular])
        return [maze._replace(note=note) for maze in in_reading_order(regular)]
    try:
        drawings = reader.read(mending._replace(strokes=(), invert=False))
    except PuzzleError:
        likely = [maze for maze in regular if may_be_maze(maze) or mending.ends]
        return in_reading_order(likely) or _drawings_or_better(reader, mending)
    kept = [better for maze in regular if (better := unless_drawn_better(maze, drawings, mending))]
    if not kept:
        return _drawings_or_better(reader, mending)
    sound = [maze for maze in drawings if "walls" not in maze.doubts]
    with suppress(PuzzleError):
        sound = reader.read(mending) if sound else []
    apart = [
        maze
        for maze in sound
        if "walls" not in maze.doubts and not any(overlap(maze, other) for other in kept)
    ]
    note = note_beside(reader.scaled, [coordinates_of(maze).box for maze in kept + apart])
    return [maze._replace(note=note) for maze in in_reading_order(kept + apart)]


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


def is_plainly_a_maze(maze: MazeReading) -> bool:
    """Whether what was read is surely a maze, and not just a title or some paragraphs.

    It is if both its ends are sure, or if its walls are sure and it is not so small a drawing, with any
    other mazes on its page, as to be a logo.
    """
    coordinates = coordinates_of(maze)
    is_ornament = False
    if isinstance(coordinates, DrawingCoordinates):
        is_ornament = coordinates.layout.extent.longer_side < MIN_MAZE_SHARE * max(coordinates.size)
    return ("walls" not in maze.doubts and not is_ornament) or has_sure_ends(maze)
