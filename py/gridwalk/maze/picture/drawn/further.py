"""The other mazes on a page where one has been found, and the drawings that only may be mazes.

Large ones are among the regions that the search proposed. Small ones are each read at their own scale.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from heapq import nlargest
from itertools import islice

from gridwalk.image.model import Box, GreyImage, Point, bounding_box
from gridwalk.image.operations import clear_outside, subtract_mask
from gridwalk.judge import score
from gridwalk.maze.picture.drawn import clues
from gridwalk.maze.picture.drawn.binarise import FilledOutlines, faintest_ink, propose_binarisations
from gridwalk.maze.picture.drawn.floor import MazeFloor
from gridwalk.maze.picture.drawn.regions import POOLED_PIXELS, CoarseMask, gather_nearby
from gridwalk.maze.picture.drawn.search import DrawnMaze, ReadingSearch
from gridwalk.maze.picture.layout import MAX_MAZES, are_apart, reading_order
from gridwalk.maze.picture.mending import Mending
from gridwalk.maze.picture.scaling import ScaledPicture

MIN_CLEAR_SCORE = -1.5  # a reading that scores more is clear, and needs no closer look
MIN_FURTHER_MAZE_SCORE = -2.5  # a reading must score more to be one more maze on the page
MIN_NAMED_SCORE = -4.5  # walls that score more may be a maze, and are named if they are left out
MIN_NAMED_SMALL_SCORE = -3.5  # the same for a small drawing, as a cartoon may have something of a maze
# Overrides the clues about where on its page a maze lies.
IGNORE_PLACE = {clues.SMALL: 0, clues.NOT_THE_LONGEST: 0}

MAX_SMALL_SIZE = 0.5  # a small maze's longer side over the main maze's
MIN_SMALL_SIZE = 0.07  # the same: a smaller drawing is a letter or a logo
MIN_SMALL_PIXELS = 30  # along the shorter side of a small maze
MAX_SMALL_ASPECT = 2.5
MIN_SMALL_WINDING = 2.6  # the length of a small maze's lines, over its height and width together
MIN_WARM_UP_CORRIDOR = 0.5  # the width of a warm-up's corridors over that of the main maze's
SMALL_MARGIN = 0.2  # of a small maze's longer side, which is read with it
MAX_SMALL_DRAWINGS = 6  # that are read
MAX_NAMED = 2  # in the note


def own_score(drawing: DrawnMaze) -> float:
    """Log-odds that a drawn maze was read rightly, judged only by the maze itself.

    It leaves out the clues about its size and place on the page, and the bonuses that only serve to end the
    search early.
    """
    return score({**drawing.clues, **IGNORE_PLACE, clues.PLAIN_ENDS: 0, clues.CONFIRMED: 0})


def wall_score(floor: MazeFloor) -> float:
    """Log-odds that a floor and its walls form a maze, whatever its ends and its place on the page."""
    return score({**floor.clues, **floor.outline.clues, **floor.region_ink.region.clues, **IGNORE_PLACE})


def with_further_mazes(
    best: DrawnMaze, search: ReadingSearch, user_ends: Sequence[Point]
) -> tuple[list[DrawnMaze], list[Box]]:
    """The maze `best` and any others on its page in reading order, and the boxes of those that only may be.

    `search` is the search that found it. One that is much smaller must be a warm-up, with wide corridors and
    walls that are in no doubt, so that a logo or a small answer key is not taken for a maze. But one that
    holds one of the `user_ends`, in the picture's pixels, is a maze. With any, `best` is moved to the front.
    """
    drawings, left_out = [best], list[Box]()

    def is_new(box: Box) -> bool:
        """Whether a box of the picture lies apart from all that has been found."""
        return all(are_apart(box, other) for other in [*(each.box for each in drawings), *left_out])

    def add(found: DrawnMaze, is_maze: bool, may_be_maze: bool) -> None:
        """List a drawing as a maze, or as left out, or not at all."""
        near = found.box.expanded(_corridor(found))
        if (is_maze and len(drawings) < MAX_MAZES) or (
            may_be_maze and any(map(near.contains_point, user_ends))
        ):
            drawings.append(found)
        elif is_maze or may_be_maze:
            left_out.append(found.box)

    scaled = best.floor.region_ink.scaled
    for region in search.regions_for(best.binarisation):
        box = scaled.frame.box_on_picture(region.box)
        is_likely = score({**region.clues, **IGNORE_PLACE}) > MIN_CLEAR_SCORE
        if is_likely and box.longer_side > MAX_SMALL_SIZE * best.box.longer_side and is_new(box):
            scaled.budget.extend()
            if found := search.best_at(region, best.binarisation):
                walls = wall_score(found.floor)
                add(found, max(own_score(found), walls) > MIN_FURTHER_MAZE_SCORE, walls > MIN_NAMED_SCORE)
    size, mask = best.box.longer_side, partial(search.mask_of, best.binarisation)
    small = _winding_drawings(scaled, mask, [each.box for each in drawings], size)
    for box in islice(small, MAX_SMALL_DRAWINGS):
        if is_new(box) and (found := _read_alone(scaled, box)):
            walls, is_wide = (
                wall_score(found.floor),
                _corridor(found) >= MIN_WARM_UP_CORRIDOR * _corridor(best),
            )
            add(found, is_wide and walls > MIN_CLEAR_SCORE, walls > MIN_NAMED_SMALL_SCORE)
    boxes = [drawing.box for drawing in drawings]
    drawings.sort(key=lambda each: (each is not best or not user_ends, reading_order(each.box, boxes)))
    return drawings, left_out


def _corridor(drawing: DrawnMaze) -> int:
    """The width of a maze's corridors, in the picture's pixels."""
    region_ink = drawing.floor.region_ink
    return region_ink.region.corridor * region_ink.scaled.scale


def note_beside(scaled: ScaledPicture, known: list[Box]) -> str:
    """The note on any drawings that may be mazes, beside the weaves or tiles in some `known` boxes."""
    size = max(box.longer_side for box in known)
    boxes = _winding_drawings(scaled, partial(faintest_ink, scaled), known, size)
    found = (_read_alone(scaled, box) for box in islice(boxes, MAX_SMALL_DRAWINGS))
    return note_on([each.box for each in found if each and wall_score(each.floor) > MIN_NAMED_SMALL_SCORE])


def _winding_drawings(
    scaled: ScaledPicture, mask: Callable[[], GreyImage], known: list[Box], size: int
) -> Iterator[Box]:
    """Yield boxes round the winding drawings in a picture's `mask` of ink, apart from the `known` boxes.

    None is tiny beside a maze that is `size` long, or a frame round it. All are in its pixels.
    """
    least = max(MIN_SMALL_SIZE * size, MIN_SMALL_PIXELS)
    if max(scaled.crop.height - known[0].height, scaled.crop.width - known[0].width) < least:
        return
    ink, known = mask(), [*known]
    for box in known:
        ink = subtract_mask(ink, clear_outside(ink, scaled.frame.box_on_grid(box).intersection(scaled.box)))
    coarse = CoarseMask(ink, POOLED_PIXELS, margin=1)
    frame = coarse.frame.composed_with(scaled.frame)
    pieces = [
        piece
        for piece in coarse.pieces
        if least / 2 <= piece.box.longer_side * frame.scale
        and not frame.box_on_picture(piece.box).contains_point(known[0].centre)
    ]
    for seed in nlargest(2 * MAX_MAZES, pieces, key=lambda piece: len(piece.runs)):
        cluster = gather_nearby(seed, pieces, 0)
        box = frame.box_on_picture(bounding_box([piece.box for piece in cluster]))
        if min(box.size) >= max(least, box.longer_side / MAX_SMALL_ASPECT) and box not in known:
            known.append(box)
            length = coarse.grid.outline_length(coarse.grid.shape_of(cluster)) * frame.scale / 2
            if length >= MIN_SMALL_WINDING * sum(box.size):
                yield box


def _read_alone(scaled: ScaledPicture, box: Box) -> DrawnMaze | None:
    """Read the drawing in a box of a picture at its own scale, with plain walls or outlined ones."""
    scaled.budget.extend()
    part = box.expanded(int(SMALL_MARGIN * box.longer_side)).intersection(scaled.crop)
    closer = ScaledPicture(scaled.picture, part, scaled.budget)
    usual = next(propose_binarisations(closer))
    return ReadingSearch(closer, Mending(), box).best([usual, FilledOutlines(usual.view)])


def note_on(left_out: list[Box]) -> str:
    """The sentence that says where the drawings lie that may be mazes, but were left out; "" for none."""
    centres = (box.centre for box in left_out[:MAX_NAMED])
    places = " and ".join(f"row {row:.0f}, column {col:.0f}" for row, col in centres)
    if left_out[1:]:
        return f"{len(left_out)} more drawings may be mazes, as at {places}. Set one's ends, or crop to it."
    return places and f"The drawing at {places} may be a maze too. Set its ends, or crop to it."
