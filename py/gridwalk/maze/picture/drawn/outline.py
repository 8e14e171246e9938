"""Which floor is inside a maze.

A disc too wide for any door is rolled round the maze. What it can touch is outside.

    ooooooooooo
    ###o o#####      o outside
    #  ooo    #      the rest, but for the walls, is inside
    #  #####  #
"""

from collections.abc import Iterator
from typing import NamedTuple

from gridwalk.image.model import Box, Frame, hull
from gridwalk.image.regions import Raster, Region
from gridwalk.maze.model import Cell
from gridwalk.maze.picture.drawn.sketch import DISC, Sketch


class Plan(NamedTuple):
    """A maze's walls and the floor within them."""

    grid: Raster
    frame: Frame
    walls: int
    body: int  # the long walls, without posts and lettering
    pieces: int  # how many separate pieces the walls are in
    longest: int  # the extent of the main piece
    outside: int
    corridor: int


def fuller_bodies(
    sketch: Sketch, body: list[Region], doors: list[Cell], shortest: float
) -> Iterator[list[Region]]:
    """The body with each of the longest loose walls that lie by a door, then with all of those."""
    doorways = [Box(*door, *door).grown(3 * sketch.corridor) for door in doors]
    loose = [piece for piece in sketch.pieces if piece.box.extent > shortest * sketch.corridor]
    loose = [piece for piece in loose if any(map(piece.box.meets, doorways)) and piece not in body]
    loose = sorted(loose, key=lambda piece: -piece.box.extent)[:3]
    loose = [piece for piece in loose if is_like_a_wall(sketch, piece)]
    yield from ([*body, piece] for piece in loose)
    if len(loose) > 1:
        yield body + loose


def is_like_a_wall(sketch: Sketch, piece: Region) -> bool:
    """Whether a piece is an open line about as thick as the others, as no word or cartoon is."""
    grid = sketch.grid
    shape = grid.shape_of([piece])
    alike = 0.5 < grid.thickness(shape) / grid.thickness(sketch.ink) < 1.6
    return alike and len(grid.regions(grid.filled(piece.box.grown(2)) ^ shape)) == 1


def touches(piece: Region, squares: bytes) -> bool:
    return any(squares.find(1, start, stop) >= 0 for start, stop in piece.runs)


def outside_of(grid: Raster, walls: int, radius: int) -> int:
    """What a disc can touch as it rolls round some walls."""
    return grid.grown(grid.beyond(grid.grown(walls, radius)), radius)


def disc_for(sketch: Sketch) -> int:
    """The radius of a disc that no door lets in."""
    return min(int(DISC * sketch.corridor) + 1, sketch.picture.top - 2)


def walled_plan(sketch: Sketch, body: list[Region]) -> Plan:
    """The plan of a maze that has an outer wall. Loose ink that reaches outside is no wall."""
    grid = sketch.grid
    long = grid.part_of(sketch.ink, sketch.pieces, body)
    outside = outside_of(grid, long, disc_for(sketch))
    beyond = grid.unpacked(outside)
    loose = [piece for piece in sketch.pieces if piece is not sketch.main] if sketch.ink & outside else []
    stray = [piece for piece in loose if touches(piece, beyond)]
    walls = sketch.ink ^ grid.shape_of(stray)
    return Plan(
        grid,
        sketch.frame,
        walls,
        long,
        len(sketch.pieces) - len(stray),
        sketch.main.box.extent,
        outside,
        sketch.corridor,
    )


def open_plan(sketch: Sketch) -> Plan:
    """The plan of a maze with no outer wall, or one that the picture cuts off: its box bounds it."""
    box = hull([piece.box for piece in sketch.pieces])
    outside = sketch.grid.full ^ sketch.grid.filled(box)
    return Plan(
        sketch.grid,
        sketch.frame,
        sketch.ink,
        sketch.ink,
        len(sketch.pieces),
        sketch.main.box.extent,
        outside,
        sketch.corridor,
    )
