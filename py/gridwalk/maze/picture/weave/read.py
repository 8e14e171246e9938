"""Reading a weave in a picture: its links come from its cells, and its ends are found as a drawing's are."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from math import dist
from typing import cast

from gridwalk.image.model import Box, GreyImage, GridFrame, Picture, Point, pixel_centre
from gridwalk.image.operations import invert_mask
from gridwalk.image.periods import Period, find_periods
from gridwalk.image.perspective import box_to_quadrilateral, quadrilateral_round, warp_perspective
from gridwalk.maze.model import Cell, Maze
from gridwalk.maze.picture.drawn.binarise import BOLD_LEVEL, USUAL_LEVEL, Binarisation, propose_binarisations
from gridwalk.maze.picture.drawn.read import MAX_REREAD_SHARE, read_known_walls
from gridwalk.maze.picture.drawn.regions import POOLED_PIXELS, CoarseMask
from gridwalk.maze.picture.drawn.route import DrawingCoordinates, rasterise_line
from gridwalk.maze.picture.drawn.walls import SURROUND_SHARE
from gridwalk.maze.picture.layout import MAX_MAZES
from gridwalk.maze.picture.mending import Mending, Stroke, paint_strokes, strokes_on_grid
from gridwalk.maze.picture.scaling import ScaledPicture
from gridwalk.maze.picture.weave.cells import (
    Links,
    Weave,
    breadth_first_tree,
    find_weave,
    paint_weave,
    relinked,
)
from gridwalk.maze.reading import MazeReading

MAX_WEAVE_LATTICES = 2  # that are tried
MAX_THIN_SHARE = 0.35  # of a maze's area that is ink, if its walls are thin
MARGIN_SHARE = 0.06  # of a slanted weave's longer side, that is kept round it when it is squared
MIN_SLANT = 3  # pixels by which a corner is out of line: a straighter weave has an upright lattice
MIN_PIECE_SHARE = 0.3  # of the longest piece's length, for another to be tried as a weave
MIN_WINDING = 4  # a weave's lines are at least so many times as long as its height and width together


class WeaveCoordinates(DrawingCoordinates):
    """The coordinate frame of a weave. Its squares are open at each crossing, so routes follow its links."""

    has_crossings = True

    def __init__(
        self, drawing: DrawingCoordinates, strokes: Sequence[Stroke], links: Links, centres: dict[Cell, Point]
    ) -> None:
        """Add a weave's `links` to the frame of its `drawing`. `centres` are in the picture's pixels."""
        super().__init__(drawing.layout, drawing.light, strokes)
        self.links = links
        self.centres = {cell: self.frame.to_grid(pixel) for cell, pixel in centres.items()}

    def _find_path(self, drawn: Maze) -> tuple[list[Cell], bool]:
        """The squares from the start, through the centres of the fewest linked cells, to the goal, if any."""
        ends = [pixel_centre(drawn.starts[0]), pixel_centre(drawn.goals[0])]
        start, goal = (min(self.links, key=lambda cell: dist(self.centres[cell], end)) for end in ends)
        parents, cells = breadth_first_tree(self.links, goal), [start]
        if start not in parents:
            return [], False
        while cells[-1] != goal:
            cells.append(parents[cells[-1]])
        return rasterise_line([ends[0], *(self.centres[cell] for cell in cells), ends[1]]), False


class PlainWalls(Exception):
    """Raised when a lattice holds a maze of thin walls and no tunnels, which is read as a drawing."""


def read_weave(
    scaled: ScaledPicture, lattices: Sequence[tuple[Period, Period]], mending: Mending
) -> MazeReading | None:
    """Read a weave on one of a picture's upright `lattices`, with the user's corrections, if any.

    Raises PlainWalls if there is a maze of thin walls instead, so that no time is spent on tiles.
    """
    for ink, is_light in _masks(scaled, mending) if lattices else ():
        weave = find_weave(ink, scaled.frame, lattices[:MAX_WEAVE_LATTICES])
        if weave and weave.tunnels:
            brushed = relinked(weave, _with_strokes(ink, scaled, mending)) if mending.strokes else weave
            walls = paint_weave(ink, weave)
            return _with_ends(scaled, weave, brushed.links, walls, weave.frame.to_picture, is_light, mending)
        if weave and ink.data.count(1) < MAX_THIN_SHARE * weave.area:
            raise PlainWalls
    return None


def read_weaves_one_by_one(scaled: ScaledPicture, mending: Mending) -> list[MazeReading]:
    """The weaves among a picture's longest pieces of ink, each squared if it is seen at a slant.

    That finds those of a photo, and those of a page that has several, whose lattices differ.
    """
    coarse = CoarseMask(next(_masks(scaled, mending))[0], POOLED_PIXELS, margin=1)
    pieces = coarse.grid.longest_components(coarse.ink, coarse.pieces, MAX_MAZES)
    weaves = []
    for length, piece in pieces:
        if length < max(MIN_PIECE_SHARE * pieces[0][0], MIN_WINDING * sum(piece.box.size)):
            continue
        frame = coarse.frame.composed_with(scaled.frame)
        box = frame.box_on_picture(piece.box).intersection(scaled.crop)
        part = box.expanded(round(SURROUND_SHARE * box.longer_side)).intersection(scaled.crop)
        is_small = part.area < MAX_REREAD_SHARE * scaled.crop.area
        closer = ScaledPicture(scaled.picture, part, scaled.budget) if is_small else scaled
        outline = quadrilateral_round(coarse.grid.components_mask([piece])) or ()
        corners = [closer.frame.to_grid(frame.to_picture(corner)) for corner in outline]
        with suppress(PlainWalls):
            upright = read_weave(closer, find_periods(scaled.picture, box), mending) if is_small else None
            is_slanted = not upright and _is_slanted(corners, closer.box)
            weaves.append(_read_slanted_weave(closer, corners, mending) if is_slanted else upright)
    return [weave for weave in weaves if weave]


def _is_slanted(corners: list[Point], page: Box) -> bool:
    """Whether some corners are those of a quadrilateral that lies about on a page, and is not upright."""
    slants = (abs(corners[n][n % 2] - corners[(n + 1) % 4][n % 2]) for n in range(len(corners)))
    near = page.expanded(round(SURROUND_SHARE * page.longer_side))
    return all(map(near.contains_point, corners)) and max(slants, default=0) >= MIN_SLANT


def _read_slanted_weave(scaled: ScaledPicture, corners: list[Point], mending: Mending) -> MazeReading | None:
    """Read a rectangular weave that is turned or seen in perspective, given its corners, if it is one."""
    ink, is_light = next(_masks(scaled, mending))
    height, width = (
        round(max(dist(corners[0], corners[n]), dist(corners[2], corners[4 - n]))) for n in (3, 1)
    )
    margin = round(MARGIN_SHARE * max(height, width))
    box = Box(0, 0, height, width).translated(margin, margin)
    page = Box(0, 0, box.bottom + margin, box.right + margin)
    to_ink = box_to_quadrilateral(box, corners)
    upright = warp_perspective(ink, to_ink, GreyImage(page.width, page.height, bytes(page.area)))
    rgba = upright.data.replace(b"\0", b"\xff" * 4).replace(b"\1", b"\0\0\0\xff")
    lattices = find_periods(Picture(page.width, page.height, rgba), page)
    weave = find_weave(upright, GridFrame(0, 0, 1), lattices[:MAX_WEAVE_LATTICES])
    if not (weave and weave.tunnels):
        return None
    walls = warp_perspective(paint_weave(upright, weave), to_ink.inverse(), ink)
    links = weave.links
    if mending.strokes:
        links = relinked(weave, warp_perspective(_with_strokes(ink, scaled, mending), to_ink, upright)).links
    return _with_ends(
        scaled, weave, links, walls, lambda cell: to_ink(weave.frame.to_picture(cell)), is_light, mending
    )


def _masks(scaled: ScaledPicture, mending: Mending) -> Iterator[tuple[GreyImage, bool]]:
    """Yield the masks in which a weave's lines may be the ink, each with whether that ink is light.

    Corridors are often tinted, so the bold threshold comes first. They may also be light on a dark page.
    """
    view = next(propose_binarisations(scaled)).view
    for level in BOLD_LEVEL, USUAL_LEVEL:
        yield (mask := Binarisation(view, level, False, {}).mask(mending.threshold)), view.light
    yield invert_mask(mask), not view.light


def _with_strokes(ink: GreyImage, scaled: ScaledPicture, mending: Mending) -> GreyImage:
    """A mask of a picture's ink, with the user's brush strokes painted on."""
    return paint_strokes(ink, strokes_on_grid(scaled.frame, mending.strokes))


def _with_ends(
    scaled: ScaledPicture,
    weave: Weave,
    links: Links,
    walls: GreyImage,
    place_of: Callable[[Point], Point],
    is_light: bool,
    mending: Mending,
) -> MazeReading | None:
    """A weave's reading, with the ends that its painted `walls` and the marks and words round them show.

    `place_of` converts from its cells to the scaled picture's pixels, which are those of `walls`. Routes
    follow `links`, which the user's strokes may have changed, so that those move no end.
    """
    if not (reading := read_known_walls(scaled, walls, mending._replace(strokes=()), is_light)):
        return None
    centres = {cell: scaled.frame.to_picture(place_of(pixel_centre(cell))) for cell in weave.links}
    coordinates = WeaveCoordinates(
        cast(DrawingCoordinates, reading.coordinates), mending.strokes, links, centres
    )
    return reading._replace(
        notation="a weave",
        key=f"{coordinates.key}, with {weave.tunnels:,} {'tunnel' if weave.tunnels == 1 else 'tunnels'}",
        doubts=frozenset([] if weave.loops == weave.faults == 0 else ["walls"]),
        coordinates=coordinates,
    )
