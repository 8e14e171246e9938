"""From a region's ink to its possible outlines: which ink is wall, and what is outside the maze.

Pieces of ink are sorted by their size and thickness. Then a disc too wide for any door is rolled round the
long walls, which is a morphological closing: dilate, keep what is joined to the margin, and dilate that back.
What the disc can touch is outside.

    ooooooooooo
    ###o o#####      o outside
    #  ooo    #      the rest, but for the walls, is inside
    #  #####  #
"""

from collections.abc import Iterator
from functools import cached_property
from math import ceil
from typing import NamedTuple

from gridwalk.bitgrid import packed
from gridwalk.image.components import Component
from gridwalk.image.model import Box, GreyImage, GridFrame, bounding_box
from gridwalk.image.operations import clear_outside, full_box, rows_of
from gridwalk.image.patches import colour_name, patches_mask
from gridwalk.image.sampling import gap_lengths, stripe_width
from gridwalk.judge import Clues
from gridwalk.maze.picture.drawn import clues
from gridwalk.maze.picture.drawn.colour_marks import remove_colour_marks
from gridwalk.maze.picture.drawn.regions import (
    POOLING_THICKNESS,
    CoarseMask,
    MazeRegion,
    gather_nearby,
    is_frame_round,
    pooling_scale,
)
from gridwalk.maze.picture.mending import Stroke, paint_strokes, strokes_on_grid
from gridwalk.maze.picture.scaling import ScaledPicture

DISC_RADIUS = 1.6  # corridor widths: no door lets in such a disc. The margin has room for it
SURROUND_CORRIDORS = 3  # how far beyond a region its ends may be shown
SURROUND_SHARE = 0.12  # of a region's longer side: its ends may be shown so far beyond it, at the least
MIN_WALL_LENGTH = 0.8  # corridor widths: a shorter piece is no wall, unless it is a post or a dash
DETAIL_RADIUS = 0.2  # corridor widths: half of a gap that is too narrow to walk, as in letters and drawings
MAX_LINE_BREAK = 0.15  # corridor widths: the widest gap in a pen line
MAX_BLOB_SHARE = 0.35  # a piece with more of its area in blobs is no wall
MIN_MAIN_SHARE = 1 / 2  # of the region's longer side: a larger piece is a wall, however fat
MIN_MAIN_SHARE_IF_THICK = 1 / 7  # replaces MIN_MAIN_SHARE where walls are at least half as wide as corridors
BLOB_RADIUS = 0.8  # wall widths: a mere junction is not so fat
MIN_POST_WIDTH = 0.6  # wall widths
MAX_LINE_WIDTH = 1.6  # wall widths, of a post or a line
MIN_VIVID_CONTRAST = 45  # in intensity, of a vivid mark
MIN_VIVID_FILL = 0.6  # the share of its box that a vivid mark fills
SPARE_SQUARES = 2  # for rounding


class RegionInk:
    """The ink in and round one region, with its coloured marks erased, on a grid that suits its corridors.

    `around` is the box that was cut from the scaled picture, and `mask` and `patches` are in the pixels of
    that cut. `box`, `corridor`, `wall`, `disc_radius` and `erased_width` are in the grid's squares. `seed` is
    the longest piece of ink in the region, if it has any. `brush_strokes` and `coloured` are bitboards.
    """

    def __init__(
        self, scaled: ScaledPicture, mask: GreyImage, region: MazeRegion, strokes: list[Stroke]
    ) -> None:
        """Cut a region and its surroundings from the ink `mask`, erase coloured marks, and max pool it.

        The user's brush `strokes`, in the scaled picture's pixels, are painted on before the pooling.
        """
        self.scaled, self.region = scaled, region
        reach = max(SURROUND_CORRIDORS * region.corridor, int(SURROUND_SHARE * region.box.longer_side))
        self.around = around = region.box.expanded(reach).intersection(scaled.box)
        ink, self.patches = remove_colour_marks(scaled, mask, region, around)
        if region.is_cut_out:
            ink = clear_outside(ink, region.box.translated(-around.top, -around.left))
        ink = _with_edge_as_wall(ink, region, around, scaled.box)
        strokes = strokes_on_grid(GridFrame(around.top, around.left, 1), strokes)
        self.mask = paint_strokes(ink, strokes)
        scale = pooling_scale(region.box, region.corridor)
        self.corridor = max(round(region.corridor / scale - 0.5), 1)
        self.wall = region.wall / scale + POOLING_THICKNESS
        self.disc_radius = ceil(DISC_RADIUS * region.corridor / scale) + 1
        self.coarse = coarse = CoarseMask(self.mask, scale, margin=self.disc_radius + SPARE_SQUARES + 1)
        self.grid, self.frame = coarse.grid, coarse.frame.uncropped(around)  # on the scaled picture
        self.box = self.frame.box_on_grid(region.box)
        own = [piece for piece in coarse.pieces if self.is_in_region(piece)]
        self.seed = next((piece for _, piece in self.grid.longest_components(coarse.ink, own, 1)), None)
        blank = ink._replace(data=bytes(len(ink.data)))
        self.brush_strokes = coarse.shape_of(paint_strokes(blank, strokes)) if strokes else 0
        self.erased_width = ceil(2 * max((s.radius for s in strokes if not s.wall), default=0) / scale)
        self.coloured = coarse.shape_of(patches_mask(self.patches, full_box(ink))) if self.patches else 0

    @cached_property
    def vivid_marks(self) -> list[tuple[Box, str]]:
        """The box in squares, and the colour's name, of each solid coloured mark of high contrast."""
        plain = [
            patch
            for patch in self.patches
            if patch.contrast > MIN_VIVID_CONTRAST and patch.area > MIN_VIVID_FILL * patch.box.area
        ]
        return [(self.coarse.frame.box_on_grid(patch.box), colour_name(patch.colour)) for patch in plain]

    def is_in_region(self, piece: Component) -> bool:
        """Whether a piece of ink lies in the region's box, give or take a corridor."""
        return self.box.expanded(self.corridor + SPARE_SQUARES).contains_box(piece.box)

    def blobs_in(self, shape: int) -> int:
        """The bitboard of the parts of `shape` that are too fat, or too finely drawn, to be walls.

        They are what is left after a morphological closing and then an opening.
        """
        grid, detail = self.grid, int(DETAIL_RADIUS * self.corridor)
        radius = ceil(BLOB_RADIUS * self.wall + detail / 3)  # closing the detail also rounds the junctions
        return grid.dilate(grid.erode(grid.dilate(shape, detail), detail + radius), radius)

    @cached_property
    def walls_and_others(self) -> tuple[list[Component], list[Component]]:
        """The pieces of ink that may be walls, and the others, told apart by their size and thickness."""
        blobs = self.grid.unpacked(self.blobs_in(self.coarse.ink | self.coloured))
        brushed = self.grid.unpacked(self.brush_strokes) if self.brush_strokes else b""
        main = MIN_MAIN_SHARE if 2 * self.wall < self.corridor else MIN_MAIN_SHARE_IF_THICK
        walls, others = list[Component](), list[Component]()
        for piece in self.coarse.pieces:
            if piece is self.seed or piece.count_overlap(brushed):
                is_wall = True
            elif piece.box.longer_side < MIN_WALL_LENGTH * self.corridor:
                is_post = all(MIN_POST_WIDTH < side / self.wall < MAX_LINE_WIDTH for side in piece.box.size)
                is_wall = is_post or self._is_dash(piece, blobs)
            else:
                is_main = piece.box.longer_side > main * self.box.longer_side and self.is_in_region(piece)
                is_wall = is_main or piece.count_overlap(blobs) < MAX_BLOB_SHARE * piece.area
            (walls if is_wall else others).append(piece)
        return walls, others

    def is_line(self, piece: Component) -> bool:
        """Whether a piece is long enough for a wall, and about as thick as the others."""
        is_thin = piece.area < MAX_LINE_WIDTH * self.wall * (piece.box.width + len(piece.runs))
        return is_thin and piece.box.longer_side >= MIN_WALL_LENGTH * self.corridor

    def _is_dash(self, piece: Component, blobs: bytes) -> bool:
        """Whether a short piece is a bit of a broken line: thin, straight, and close to more ink.

        `blobs` has a byte for each square, 1 where the ink is too fat to be wall. A dash has no such square.
        """
        if piece.area > MAX_LINE_WIDTH * self.wall * piece.box.longer_side or piece.count_overlap(blobs):
            return False
        reach = ceil(MAX_LINE_BREAK * self.corridor)
        around = piece.box.expanded(reach).intersection(full_box(self.coarse.squares))
        return sum(row.count(1) for row in rows_of(self.coarse.squares, around)) > piece.area


STUB_DEPTH = 0.35  # corridor widths: how far a wall that meets the picture's edge is followed from it
MIN_STUB_SPAN = 0.35  # of a maze's side, from the first such wall to the last
MAX_STUB_SHARE = 0.5  # of that span, that is ink
MIN_SQUARE_SHARE = 0.7  # of the ink at the edge, that runs straight in from it


def _with_edge_as_wall(ink: GreyImage, region: MazeRegion, around: Box, page: Box) -> GreyImage:
    """A mask with a line along each edge of the picture that walls run squarely into, as its outer wall.

    `ink` is the part `around` of the picture `page`, and holds the `region`.
    """
    pixels, (width, height, _) = bytearray(ink.data), ink
    top, left, bottom, right = region.box.translated(-around.top, -around.left)
    depth = min(ceil(STUB_DEPTH * region.corridor), width - 1, height - 1)
    rows = [slice(at * width + left, at * width + right) for at in (0, depth, height - 1, height - 1 - depth)]
    cols = [slice(top * width + at, bottom * width, width) for at in (0, depth, width - 1, width - 1 - depth)]
    for side, (edge, inner) in enumerate((rows[:2], cols[:2], rows[2:], cols[2:])):
        line = ink.data[edge]
        span, inked = len(line.strip(b"\0")), line.count(1)
        has_stubs = span >= MIN_STUB_SPAN * len(line) and inked < MAX_STUB_SHARE * span
        are_square = (packed(line) & packed(ink.data[inner])).bit_count() >= MIN_SQUARE_SHARE * inked
        if around[side] == page[side] and has_stubs and are_square:
            pixels[edge] = b"\1" * len(line)
    return ink._replace(data=bytes(pixels))


MIN_LONG_WALL = 2.5  # corridor widths: a piece so long is surely a wall
MAX_LOOSE_WALL_GAP = 1.6  # corridor widths, from a loose stretch of outer wall to the others
MAX_MARK_GAP = 2  # corridor widths, from a mark to a maze that has no outer wall
# Of the maze's longer side: a smaller piece may be a letter, though taken for a wall.
MAX_ISLAND_SHARE = 1 / 22


class OuterWalls:
    """The connected pieces of ink that are taken to bound a maze, and the area outside them."""

    def __init__(self, region_ink: RegionInk, pieces: list[Component]) -> None:
        self.region_ink, self.pieces, self._ids = region_ink, pieces, set(map(id, pieces))

    def __contains__(self, piece: Component) -> bool:
        return id(piece) in self._ids

    @cached_property
    def outside(self) -> int:
        """The bitboard of the squares that are outside the maze.

        They are those that a disc, too wide for any door, can cover as it rolls in from the grid's margin
        without crossing these walls.
        """
        grid, coarse, disc = self.region_ink.grid, self.region_ink.coarse, self.region_ink.disc_radius
        walls = grid.keep_components(coarse.ink, coarse.pieces, self.pieces)
        return grid.dilate(grid.outside_of(grid.dilate(walls, disc)), disc)


class MazeOutline(NamedTuple):
    """One proposal for what bounds a maze: its outer walls or, if `box` is set, that box."""

    outer_walls: OuterWalls
    box: Box | None
    clues: Clues


class DrawnWalls(NamedTuple):
    """The walls inside an outline, with some measures of them, in the squares of a region's grid."""

    shape: int  # the bitboard of the walls
    outside: int  # the bitboard of all that is outside the outline
    islands: int  # the bitboard of the small pieces of wall
    long: list[Component]  # the pieces that are surely walls
    pieces: float  # how many pieces the walls are in; specks count for less
    stray_pieces: float  # how many pieces of ink inside are no wall; specks count for less
    corridor: int  # the usual width of the gaps between the walls
    hollow: int = 0  # the bitboard of the insides of outlined walls


def propose_outlines(region_ink: RegionInk) -> Iterator[MazeOutline]:
    """Yield up to three guesses at what bounds the maze in a region; none if the region has no ink.

    The first is its long, interlocking walls, with any that the user's eraser has cut off. The second adds
    loose lines nearby, if any lie outside those. The last is a plain box, for a maze with no outer wall.
    """
    if not (seed := region_ink.seed):
        return
    walls = [
        piece
        for piece in region_ink.walls_and_others[0]
        if region_ink.is_in_region(piece) or not is_frame_round(piece.box, seed.box)
    ]
    long = [piece for piece in walls if piece.box.longer_side >= MIN_LONG_WALL * region_ink.corridor]
    cut_off = [piece for piece in long if region_ink.erased_width and region_ink.is_in_region(piece)]
    joined = gather_nearby(seed, long, 0) + gather_nearby(
        seed, cut_off, region_ink.erased_width + SPARE_SQUARES
    )
    tight = OuterWalls(region_ink, [*{id(piece): piece for piece in joined}.values()])
    yield MazeOutline(tight, None, {})
    lines = [piece for piece in walls if piece in tight or region_ink.is_line(piece)]
    loose = OuterWalls(region_ink, gather_nearby(seed, lines, int(MAX_LOOSE_WALL_GAP * region_ink.corridor)))
    beyond = region_ink.grid.unpacked(tight.outside)
    if is_wider := any(piece.count_overlap(beyond) for piece in loose.pieces if piece not in tight):
        yield MazeOutline(loose, None, {clues.LOOSE: 1})
    yield _box_outline(loose if is_wider else tight, bounding_box([piece.box for piece in loose.pieces]))


def _box_outline(outer_walls: OuterWalls, box: Box) -> MazeOutline:
    """The outline for a maze with no outer wall: `box`, in squares, widened to take in nearby coloured marks.

    A side within a corridor's width of the picture's edge moves to that edge. The outline's clue is a smaller
    penalty if three or four sides do. `outer_walls` are the pieces of ink that surely belong to the maze.
    """
    region_ink = outer_walls.region_ink
    marks = [region_ink.coarse.frame.box_on_grid(patch.box) for patch in region_ink.patches]
    box = bounding_box(
        [box, *[mark for mark in marks if mark.intersects(box.expanded(MAX_MARK_GAP * region_ink.corridor))]]
    )
    page = region_ink.frame.box_on_grid(region_ink.scaled.box)
    at_edge = [abs(side - edge) < region_ink.corridor for side, edge in zip(box, page, strict=True)]
    box = Box(*[edge if is_near else side for is_near, side, edge in zip(at_edge, box, page, strict=True)])
    return MazeOutline(
        outer_walls,
        box.intersection(region_ink.coarse.page),
        {clues.EDGE_AS_WALL if sum(at_edge) > 2 else clues.UNWALLED: 1},
    )


def walls_inside(outline: MazeOutline) -> DrawnWalls:
    """Collect and measure the walls that an outline encloses.

    A piece of ink that reaches outside it is left out, unless it is one of the outline's own outer walls.
    """
    region_ink, grid = outline.outer_walls.region_ink, outline.outer_walls.region_ink.grid
    outside = grid.full ^ grid.box_shape(outline.box) if outline.box else outline.outer_walls.outside
    beyond = grid.unpacked(outside)
    inner, loose = (
        [each for each in kind if each in outline.outer_walls or not each.count_overlap(beyond)]
        for kind in region_ink.walls_and_others
    )
    shape = grid.keep_components(region_ink.coarse.ink, region_ink.coarse.pieces, inner)
    corridor = stripe_width(gap_lengths(grid.to_mask(shape))) or region_ink.corridor
    shortest, longest = MIN_WALL_LENGTH * region_ink.corridor, MAX_ISLAND_SHARE * region_ink.box.longer_side
    islands = [piece for piece in inner if shortest < piece.box.longer_side < longest]
    long = [piece for piece in inner if piece.box.longer_side > MIN_LONG_WALL * corridor]
    pieces, strays = (
        sum(min(each.box.longer_side / region_ink.corridor, 1) for each in kind) for kind in (inner, loose)
    )
    return DrawnWalls(
        shape, outside, grid.shape_of(islands), long, pieces, strays, min(corridor, 2 * region_ink.corridor)
    )
