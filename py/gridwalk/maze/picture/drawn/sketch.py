"""Which ink is the maze: its longest pieces, on a grid no finer than its corridors need."""

from typing import NamedTuple

from gridwalk.bitgrid import packed
from gridwalk.image.model import Box, Frame, Plane, hull
from gridwalk.image.planes import pooled, whole
from gridwalk.image.regions import Raster, Region
from gridwalk.image.runs import run_lengths, usual_width

SQUARES = 60_000  # a grid this small is quick to search, however wide its corridors
CORRIDOR = 7  # squares: wide enough to keep its shape when the picture is scaled down
LENIENT_SCALE = 0.6  # a lenient sketch has squares this much smaller
DISC = 1.6  # corridors: the radius of a disc that no door lets in. The margin must have room for it


class Sketch(NamedTuple):
    """A mask of ink, scaled down until its corridors are a few squares wide."""

    grid: Raster
    frame: Frame
    picture: Box  # the squares that lie on the picture
    ink: int
    pieces: list[Region]  # of the ink, without specks and frames
    main: Region  # the piece that is most like a maze's wall
    corridor: int


def sketch_of(mask: Plane, brushed: Plane | None, lenient: bool, narrowest: float) -> Sketch | None:
    """The part of a mask that holds a maze. If `lenient`, it is finer and lacks thin pencil strokes.

    What the user has `brushed` stays, however thin.
    Corridors are known to be at least `narrowest` pixels wide, so no time is spent on finer noise.
    """
    guess = max(usual_width(run_lengths(mask)[0]), int(narrowest))
    sketch = sketched(mask, brushed, whole(mask), guess, lenient) if guess else None
    if not sketch:
        return None
    # Text and noise may have misled the guess. Now that the maze is found, its own corridors can be used.
    top, left, scale = map(int, sketch.frame)
    corridor = sketch.corridor * scale + scale // 2
    if corridor < narrowest:
        return None
    reach = hull([piece.box for piece in body_of(sketch)]).grown(2 * sketch.corridor).scaled(scale)
    box = Box(reach.top + top, reach.left + left, reach.bottom + top, reach.right + left).within(whole(mask))
    has_margin = sketch.picture.top > DISC * sketch.corridor + 2
    if has_margin and 0.6 < scale / scale_for(box, corridor, lenient) < 1.6:
        return sketch
    return sketched(mask, brushed, box, corridor, lenient)


def scale_for(box: Box, corridor: int, lenient: bool) -> int:
    """The side of a square, in pixels."""
    scale = min(corridor / CORRIDOR, (box.width * box.height / SQUARES) ** 0.5)
    return max(int(scale * (LENIENT_SCALE if lenient else 1)), 1)


def sketched(mask: Plane, brushed: Plane | None, box: Box, pixels: int, lenient: bool) -> Sketch | None:
    """A box of a mask whose corridors are about `pixels` wide, or None if no walls are found."""
    if pixels > min(box.height, box.width):  # a sliver, whose margin would dwarf it
        return None
    scale = scale_for(box, pixels, lenient)
    corridor = -(-pixels // scale)
    margin = 5 * corridor // 2 + 6
    squares = pooled(mask, box, scale, margin)
    grid, ink = Raster(squares.width, squares.height), packed(squares.data)
    if lenient and (thin := (usual_width(run_lengths(squares)[1]) - 1) // 4):
        thin = min(thin, grid.height, grid.width)  # a run along a sliver is no wall's width
        ink = grid.grown(grid.shrunk(ink, thin), thin)
        ink |= packed(pooled(brushed, box, scale, margin).data) if brushed else 0
    picture = whole(squares).grown(-margin)
    found = grid.regions(ink, corners=True)
    pieces = without_frames(grid, [piece for piece in found if piece.area > 2 or corridor < 5], picture)
    if not pieces:
        return None
    main = max(pieces, key=lambda piece: len(piece.runs) - piece.box.height)
    long = [piece for piece in pieces if 4 * piece.box.extent > main.box.extent and piece.box.meets(main.box)]
    walls = grid.plane(grid.part_of(ink, found, long))
    corridor = usual_width(run_lengths(walls)[0])
    if not 0 < corridor <= min(grid.height, grid.width):
        return None
    frame = Frame(box.top - margin * scale, box.left - margin * scale, scale)
    return Sketch(grid, frame, picture, grid.part_of(ink, found, pieces), pieces, main, corridor)


def without_frames(grid: Raster, pieces: list[Region], picture: Box) -> list[Region]:
    """Pieces of ink, but for those that only go round others: a frame, or the table under the page."""
    large = [piece for piece in pieces if 3 * piece.box.extent > picture.extent]
    plain = [piece for piece in large if len(piece.runs) < 3 * piece.box.height]
    frames = [piece for piece in plain if len(large) > 1 and is_frame(grid, piece, picture)]
    return [piece for piece in pieces if all(piece is not frame for frame in frames)]


def is_frame(grid: Raster, piece: Region, picture: Box) -> bool:
    """Whether a piece, alone or with the edges of the picture, closes round one plain space."""
    spaces = grid.regions(grid.filled(piece.box) ^ grid.shape_of([piece]))
    space = max(spaces, key=lambda space: space.area, default=None)
    if not space or len(space.runs) > 1.3 * space.box.height:
        return False
    return all(
        inner != outer or outer == edge
        for inner, outer, edge in zip(space.box, piece.box, picture, strict=True)
    )


def body_of(sketch: Sketch) -> list[Region]:
    """The main piece and the long ones that interlock with it or face it across a corridor."""
    corridor, body = sketch.corridor, [sketch.main]
    shortest = min(max(4 * corridor, sketch.main.box.extent // 12), sketch.main.box.extent // 2)
    others = [piece for piece in sketch.pieces if piece.box.extent >= shortest and piece is not sketch.main]
    box = sketch.main.box
    for piece in 2 * sorted(others, key=lambda piece: -piece.box.extent):
        broad = min(piece.box.height, piece.box.width) > 1.5 * corridor
        reach = box.grown(2 * corridor if broad else 0)
        if piece.box.meets(reach) and not is_backdrop(sketch, piece) and all(piece is not p for p in body):
            body.append(piece)
            box = hull([box, piece.box])
    return body


def is_backdrop(sketch: Sketch, piece: Region) -> bool:
    """Whether a piece is something solid at the edge of the picture, such as a shadow or a table."""
    at_edge = any(side == edge for side, edge in zip(piece.box, sketch.picture, strict=True))
    main = sketch.main
    return (
        at_edge
        and piece.area / len(piece.runs) > 4 * main.area / len(main.runs)
        and len(piece.runs) < 1.5 * piece.box.height
    )
