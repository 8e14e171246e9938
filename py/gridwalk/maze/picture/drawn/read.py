"""Reading the drawn mazes in a picture: the best one, others like it on the page, and the user's corrections.

Scores are sums of the clues in clues.py, in log-odds.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

from gridwalk.errors import PuzzleError
from gridwalk.image.model import Box, GreyImage, Point, bounding_box
from gridwalk.image.operations import crop_image
from gridwalk.judge import score
from gridwalk.maze.model import Maze
from gridwalk.maze.picture.drawn import clues
from gridwalk.maze.picture.drawn.binarise import (
    faintest_ink,
    given_binarisation,
    propose_binarisations,
)
from gridwalk.maze.picture.drawn.ends import transfer_ends
from gridwalk.maze.picture.drawn.further import (
    MIN_CLEAR_SCORE,
    note_on,
    own_score,
    wall_score,
    with_further_mazes,
)
from gridwalk.maze.picture.drawn.route import DrawingCoordinates, DrawingLayout, PaleLineDetector
from gridwalk.maze.picture.drawn.search import DrawnMaze, ReadingSearch
from gridwalk.maze.picture.mending import Mending
from gridwalk.maze.picture.scaling import BudgetCheckpoint, ScaledPicture
from gridwalk.maze.reading import End, MazeReading

NO_MAZE = (
    "No maze was found in this picture. If there is one, crop to it, set its ends, or try a sharper picture."
)
NONE_LEFT = "No maze was found with these corrections. Take back the last one, or crop to the maze."
MIN_SOUND_SCORE = -1.8  # walls and floor that score more by themselves are in no doubt
MIN_GUESSABLE_SCORE = -8.3  # a reading that scores more keeps its ends, even if they are in doubt
MIN_MAZE_SCORE = -10  # a reading must score more to be a maze at all

MAX_REREAD_SHARE = (
    0.55  # a maze that takes up less of the picture is read again by itself, unless it is clear
)
MIN_SHARP_CORRIDOR = 14  # pixels that a corridor should keep when the picture is scaled down
REREAD_MARGIN = 0.25  # of a maze's longer side, which is read again with it
MIN_TILE_WALL = 0.7  # corridor widths: thinner walls are not tiles
MIN_PIECES_STRENGTH = 0.5  # of the clue SPLIT, for a floor that may be a weave's
MAX_CACHED_ENDS = 8  # how many sets of the user's ends have their reading kept


class FoundMazes(NamedTuple):
    """The mazes that a picture has without the user's corrections, and the budget's state after them.

    `left_out` has the boxes, in the picture's pixels, of other drawings that may be mazes.
    """

    drawings: list[DrawnMaze]
    left_out: list[Box]
    checkpoint: BudgetCheckpoint


class DrawingReader:
    """Reads the mazes in a drawing or a photo, again and again as the user corrects it.

    The mazes are first found without the user's brush strokes, threshold or inversion, and that result is
    cached. Each correction starts from it, so that a stroke changes nothing but what it touches.
    """

    def __init__(self, scaled: ScaledPicture) -> None:
        self.scaled, self._at_first = scaled, scaled.budget.checkpoint()
        self._found: dict[tuple[Point, ...], FoundMazes] = {}  # by the ends that the user had set

    def read(self, mending: Mending) -> list[MazeReading]:
        """The picture's mazes, read with the user's corrections in `mending`, the main one first.

        Raises PuzzleError if there is none.
        """
        scaled, ends = self.scaled, tuple((row, col) for row, col in mending.ends)
        if ends not in self._found:
            scaled.budget.restore(self._at_first)
            make_room(self._found)
            self._found[ends] = FoundMazes(*_find_mazes(scaled, ends), scaled.budget.checkpoint())
        drawings, left_out, checkpoint = self._found[ends]
        scaled.budget.restore(checkpoint)
        by_hand = mending.is_recoloured or mending.strokes
        if drawings:
            found = [_reread_with_mending(each, mending) for each in drawings] if by_hand else [*drawings]
        else:
            scaled.budget.extend()
            found = [ReadingSearch(scaled, mending).best(propose_binarisations(scaled))] if by_hand else []
        if not any(found):
            raise PuzzleError(NONE_LEFT if by_hand else NO_MAZE)
        extent = bounding_box([each.box for each in found if each])
        unpainted = drawings if drawings and not mending.is_recoloured else found
        return [
            _to_maze_reading(each, _ends_to_show(each, before), mending, extent)._replace(
                note=note_on(left_out)
            )
            for each, before in zip(found, unpainted, strict=True)
            if each and before
        ]


def read_known_walls(
    scaled: ScaledPicture, mask: GreyImage, mending: Mending, light: bool = False
) -> MazeReading | None:
    """Read a maze and its ends from a `mask` of the scaled picture's ink, trying no other binarisation.

    The brush strokes and the ends in `mending` apply. `light` says that the walls are light in the picture.
    The result is None if the mask holds no floor.
    """
    scaled.budget.extend()
    found = ReadingSearch(scaled, mending._replace(threshold=None)).best([given_binarisation(mask, light)])
    return found and _to_maze_reading(found, _ends_to_show(found, found), mending, found.box)


def make_room(cache: dict[tuple[Point, ...], Any]) -> None:
    """Drop the oldest entry of a full cache of readings by the user's ends. The one with no ends stays."""
    if len(cache) > MAX_CACHED_ENDS:
        del cache[next(ends for ends in cache if ends)]


def _find_mazes(scaled: ScaledPicture, ends: Sequence[Point]) -> tuple[list[DrawnMaze], list[Box]]:
    """Find the drawn mazes in a picture, with none of the user's corrections but the `ends` that they set.

    Those are in the picture's pixels. The list is empty if nothing is enough like a maze; with any ends, a
    poor match is accepted. It comes with the boxes of any other drawings that may be mazes.
    """
    automatic = Mending(ends=ends)
    search = ReadingSearch(scaled, automatic)
    best = search.best(propose_binarisations(scaled))
    if not (best and (ends or score(best.clues) > MIN_MAZE_SCORE)):
        return [], []
    drawings, left_out = with_further_mazes(best, search, ends)
    return [_reread_closer(each, automatic) for each in drawings], left_out


def _reread_closer(drawing: DrawnMaze, mending: Mending) -> DrawnMaze:
    """Read a maze again from a crop round it, and return the better of the two readings.

    That is done only if the maze is a small part of its picture, and either scored poorly or was blurred by
    scaling down. Otherwise it is returned as it is. `mending` has the user's corrections.
    """
    scaled, box = drawing.floor.region_ink.scaled, drawing.box
    part = box.expanded(int(REREAD_MARGIN * box.longer_side)).intersection(scaled.crop)
    is_blurred = scaled.scale > 1 and drawing.floor.region_ink.region.corridor < MIN_SHARP_CORRIDOR
    is_most_of_picture = part.area > MAX_REREAD_SHARE * scaled.crop.area
    if is_most_of_picture or (own_score(drawing) > MIN_CLEAR_SCORE and not is_blurred):
        return drawing
    scaled.budget.extend()
    scaled = ScaledPicture(scaled.picture, part, scaled.budget)
    again = ReadingSearch(scaled, mending, box).best(propose_binarisations(scaled))
    return again if again and own_score(again) > own_score(drawing) - is_blurred else drawing


def _reread_with_mending(drawing: DrawnMaze, mending: Mending) -> DrawnMaze | None:
    """Read a maze again with the user's corrections, keeping its ends where it can; None if no maze is left.

    It keeps its binarisation too, unless the user inverted dark and light. If they have erased, it keeps its
    region as well, which a stroke right across it would otherwise cut in two.
    """
    scaled, binarisation = drawing.floor.region_ink.scaled, drawing.binarisation
    if mending.invert:
        binarisation = next(
            other for other in propose_binarisations(scaled) if other.view.light != binarisation.view.light
        )
    scaled.budget.extend()
    search = ReadingSearch(scaled, mending, drawing.box)
    is_erased = not mending.is_recoloured and any(not stroke.wall for stroke in mending.strokes)
    again = search.best_like(drawing) if is_erased else search.best([binarisation])
    if again and not mending.invert and (ends := transfer_ends(drawing.ends, drawing.floor, again.floor)):
        return again._replace(ends=ends)
    return again


def _ends_to_show(drawing: DrawnMaze, unpainted: DrawnMaze) -> list[End]:
    """A drawn maze's start and goal, with one that is too doubtful left empty for the user to set.

    `unpainted` is the maze before any brush strokes. A stroke may open a door that is beyond doubt, but it is
    no reason to guess at an end that was missing.
    """
    is_likely = all(
        score({**each.clues, **dict.fromkeys(clues.OF_USER_ENDS, 0)}) > MIN_GUESSABLE_SCORE
        for each in (drawing, unpainted)
    )
    pairs = (drawing.ends.start, unpainted.ends.start), (drawing.ends.goal, unpainted.ends.goal)
    return [end if end.sure or (is_likely and before.cells) else End() for end, before in pairs]


def _faint_walls(drawing: DrawnMaze) -> int:
    """The bitboard of the ink that runs on from a maze's walls, but was too faint or too small to be wall."""
    floor, own = drawing.floor, drawing.binarisation
    region_ink, grid = floor.region_ink, floor.grid
    ink, scaled = region_ink.coarse.ink, region_ink.scaled
    if own.clues and own.view.light == scaled.walls_look_light:
        ink |= region_ink.coarse.shape_of(crop_image(faintest_ink(scaled), region_ink.around))
    ink &= ~grid.dilate(region_ink.coloured, floor.clearance + 2) & ~floor.walls.outside
    if not ink & floor.shape:
        return 0
    return ink & grid.dilate_within(floor.walls.shape, grid.dilate(ink, floor.clearance), 2 * floor.corridor)


def _to_maze_reading(drawing: DrawnMaze, shown_ends: list[End], mending: Mending, extent: Box) -> MazeReading:
    """Convert a drawn maze to the MazeReading that the solver takes, with its doubts and coordinate frame.

    `shown_ends` are its start and goal. `extent` is the box round all the mazes that were found with it.
    """
    _, binarisation, floor, ends = drawing
    grid, scaled = floor.grid, floor.region_ink.scaled
    maze = Maze(grid.width, grid.height, grid.unpacked(grid.full ^ (floor.walls.shape | floor.walls.hollow)))
    pale_lines = PaleLineDetector(
        binarisation.view.paper, scaled.frame, (scaled.picture.height, scaled.picture.width)
    )
    layout = DrawingLayout(
        floor.region_ink.frame.composed_with(scaled.frame),
        drawing.box,
        extent,
        grid.to_mask(floor.walkable()),
        floor.corridor,
        _faint_walls(drawing),
        pale_lines,
        [place.cell for place in ends.likely],
    )
    coordinates = DrawingCoordinates(layout, binarisation.view.light, mending.strokes)
    coordinates.is_in_pieces = bool(floor.walls.hollow or floor.clues[clues.SPLIT] > MIN_PIECES_STRENGTH)
    region = floor.region_ink.region
    coordinates.has_thin_walls = region.wall < MIN_TILE_WALL * region.corridor
    is_sound = wall_score(floor) > MIN_SOUND_SCORE and not binarisation.is_smoothed
    start, goal = shown_ends
    return MazeReading(
        maze,
        "a drawing",
        start,
        goal,
        key=binarisation.key
        + ", in outline" * bool(floor.walls.hollow)
        + ", with no outer wall" * bool(floor.outline.box),
        doubts=frozenset([] if is_sound else ["walls"]),
        coordinates=coordinates,
    )
