"""Reading a maze of thin walls on an upright lattice, by measuring each side of each cell over its length.

A side is a wall if it is a ridge: darker, or lighter, than the floor on both its flanks. That is steadier
than single pixels where the walls are textured or lie over a picture. Rooms that link up as a tree, or
nearly, show that the reading is right.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from typing import NamedTuple

from gridwalk.bitgrid import BitGrid, packed
from gridwalk.image.colours import luminance
from gridwalk.image.integral import IntegralImage
from gridwalk.image.model import Box, GreyImage
from gridwalk.image.operations import (
    clear_outside,
    crop_image,
    full_box,
    invert,
    invert_mask,
    paste_mask,
    rows_of,
    subtract_mask,
    transpose,
)
from gridwalk.image.periods import SEAM, Period
from gridwalk.image.threshold import global_threshold
from gridwalk.maze.picture.drawn.binarise import faintest_ink
from gridwalk.maze.picture.drawn.read import read_known_walls
from gridwalk.maze.picture.enclosure import MAX_DOORS
from gridwalk.maze.picture.mending import Mending
from gridwalk.maze.picture.scaling import ScaledPicture
from gridwalk.maze.reading import Doubt, MazeReading

MIN_PITCH = 7  # pixels of the scaled picture
MIN_ROOMS = 5  # along each side
MAX_ASPECT = 1.45  # a room's longer side over its shorter: longer ones are lines of print
MAX_ROOMS = 6000
SPARE_ROOMS = 1.3  # beyond a lattice's extent, that are looked at too
WALL_WIDTHS = 0.06, 0.16, 0.3  # pitches: the strips along a side that are tried
MIN_WALL_PIXELS = 1.5
END_GAP = 0.25  # pitches at each end of a side that are left out, as other walls meet it there
FLANK_WIDTH = 0.15  # pitches
FLANK_GAP = 1.5  # pixels between a side's strip and each flank, for blur
DIM_INTENSITY = 12  # is added to a flank's, so that noise in black makes no ridge
RIDGE_LEVELS = 127  # for a ridge that is black beside white
MIN_OUTER_SHARE = 0.7  # of an outer wall, that must stand
MIN_JOINED_SHARE = 0.9  # of the rooms, that are linked together
MAX_LOOP_SHARE = 0.12  # of the rooms
MAX_WINNING_FAULT_SHARE = 0.02  # of the rooms, that are loose or close a loop, if a rival is to give way
PAINTED_WIDTH = 0.16  # pitches


class RoomGrid(NamedTuple):
    """Rooms between the lines at `tops` and `lefts`. `walls` has a square for each room, side and post."""

    walls: GreyImage
    tops: list[float]
    lefts: list[float]
    is_light: bool
    faults: int  # loops, and rooms that are not linked to the rest


def read_by_sides(scaled: ScaledPicture, mending: Mending, has_rival: bool) -> MazeReading | None:
    """Read a picture's maze of thin walls, side by side; None unless it is nearly a tree.

    It must be very nearly one if it `has_rival`: another reading that gives an answer.
    """
    grids = [grid for lattice in scaled.lattices[:1] for grid in _room_grids(scaled, *lattice)]
    if not (grid := min(grids, key=lambda each: each.faults, default=None)):
        return None
    rows, cols = len(grid.tops) - 1, len(grid.lefts) - 1
    if has_rival and grid.faults > MAX_WINNING_FAULT_SHARE * rows * cols:
        return None
    ink = faintest_ink(scaled)
    ink = ink if scaled.walls_look_light == grid.is_light else ink._replace(data=bytes(len(ink.data)))
    if not (reading := read_known_walls(scaled, _painted(ink, grid), mending, grid.is_light)):
        return None
    doubts: frozenset[Doubt] = frozenset(["walls"] if grid.faults else [])
    return reading._replace(notation=f"a drawing of {rows} × {cols} rooms", doubts=doubts)


def _room_grids(scaled: ScaledPicture, down: Period, across: Period) -> Iterator[RoomGrid]:
    """Yield the rooms that each width and shade of wall gives on a lattice, if they are nearly a tree."""
    crop, scale = scaled.crop, scaled.scale
    tops, lefts = (
        [(at - low) / scale for at in side.borders(side.extreme(*SEAM), SPARE_ROOMS, low, high)]
        for side, low, high in ((down, *crop[::2]), (across, *crop[1::2]))
    )
    is_sized = min(len(tops), len(lefts)) > MIN_ROOMS and len(tops) * len(lefts) <= MAX_ROOMS
    if (
        not is_sized
        or not 1 / MAX_ASPECT < down.pitch / across.pitch < MAX_ASPECT
        or min(down.pitch, across.pitch) < MIN_PITCH * scale
    ):
        return
    grey = luminance(scaled.channels)
    upright, level = IntegralImage(grey), IntegralImage(transpose(grey))
    for width in WALL_WIDTHS:
        strips = _strips(upright, tops, lefts, width), _strips(level, lefts, tops, width)
        for is_light in False, True:
            ridges = [_ridges(*(invert(each) if is_light else each for each in side)) for side in strips]
            if grid := _as_rooms(ridges[0], transpose(ridges[1]), tops, lefts, is_light, full_box(grey)):
                yield grid


def _strips(image: IntegralImage, tops: list[float], lefts: list[float], width: float) -> list[GreyImage]:
    """The mean intensities of each side's left flank, strip and right flank; `width` is in pitches."""
    pitch = lefts[1] - lefts[0]
    half = max(width * pitch, MIN_WALL_PIXELS) / 2
    near, far = half + FLANK_GAP, half + FLANK_GAP + FLANK_WIDTH * pitch
    rows = [(a + END_GAP * (b - a), b - END_GAP * (b - a)) for a, b in pairwise(tops)]
    means = image.means(
        rows, [(at + a, at + b) for at in lefts for a, b in ((-far, -near), (-half, half), (near, far))]
    )
    return [GreyImage(len(lefts), len(rows), means.data[first::3]) for first in range(3)]


def _ridges(left: GreyImage, strips: GreyImage, right: GreyImage) -> GreyImage:
    """How much darker each strip is than both its flanks, as a share of the darker, up to RIDGE_LEVELS."""
    flanks = map(min, left.data, right.data)
    shares = (
        max(flank - strip, 0) / (flank + DIM_INTENSITY)
        for flank, strip in zip(flanks, strips.data, strict=True)
    )
    return strips._replace(data=bytes(int(RIDGE_LEVELS * share) for share in shares))


def _as_rooms(
    upright: GreyImage, level: GreyImage, tops: list[float], lefts: list[float], is_light: bool, page: Box
) -> RoomGrid | None:
    """The rooms within the outer wall, from the `upright` and `level` ridges; None unless a maze.

    A line at the edge of the `page` is an outer wall, whether or not it is drawn.
    """
    both = upright.data + level.data
    is_wall = invert_mask(global_threshold(GreyImage(len(both), 1, both), None)).data
    upright, level = (
        upright._replace(data=is_wall[: len(upright.data)]),
        level._replace(data=is_wall[len(upright.data) :]),
    )
    (top, bottom), (left, right) = (
        _outer_lines(level, tops, page.height),
        _outer_lines(transpose(upright), lefts, page.width),
    )
    if min(bottom - top, right - left) < MIN_ROOMS:
        return None
    width, height = 2 * (right - left) + 1, 2 * (bottom - top) + 1
    squares = bytearray(width * height)
    for row, sides in enumerate(rows_of(upright, Box(top, left, bottom, right + 1))):
        squares[(2 * row + 1) * width : (2 * row + 2) * width : 2] = sides
    for row, sides in enumerate(rows_of(level, Box(top, left, bottom + 1, right))):
        squares[2 * row * width : (2 * row + 1) * width] = b"\1" * width
        squares[2 * row * width + 1 : (2 * row + 1) * width : 2] = sides
    for side in slice(width), slice(-width, None), slice(0, None, width), slice(width - 1, None, width):
        if squares[side].count(0) > min(MAX_DOORS, len(squares[side]) // 4):
            squares[side] = b"\1" * len(squares[side])
    walls, rooms = GreyImage(width, height, bytes(squares)), (bottom - top) * (right - left)
    inner = crop_image(invert_mask(walls), full_box(walls).expanded(-1))
    grid = BitGrid(inner.width, inner.height)
    floor = grid.unpacked(grid.largest_component(packed(inner.data)))
    joined = sum(row[::2].count(1) for row in rows_of(inner._replace(data=floor), full_box(inner))[::2])
    loops = floor.count(1) - joined - (joined - 1)
    if joined < MIN_JOINED_SHARE * rooms or loops > MAX_LOOP_SHARE * rooms:
        return None
    return RoomGrid(walls, tops[top : bottom + 1], lefts[left : right + 1], is_light, loops + rooms - joined)


def _outer_lines(sides: GreyImage, places: Sequence[float], size: int) -> tuple[int, int]:
    """The indices of the first and the last row of a mask of level sides that is an outer wall.

    The rows lie at `places`, on a page that is `size` long. Both are 0 if there is none.
    """
    rows, reach = rows_of(sides, full_box(sides)), END_GAP * (places[1] - places[0])
    longest = max(row.count(1) for row in rows)
    within = max(len(row.strip(b"\0")) for row in rows)
    outer = [
        at
        for at, row in enumerate(rows)
        if row.count(1) >= MIN_OUTER_SHARE * max(longest, within) or not reach < places[at] < size - reach
    ]
    return (outer[0], outer[-1]) if outer else (0, 0)


def _painted(ink: GreyImage, grid: RoomGrid) -> GreyImage:
    """A mask of ink in which a grid of rooms has only its walls, drawn cleanly."""
    tops, lefts, page = grid.tops, grid.lefts, full_box(ink)
    half = max(PAINTED_WIDTH * min(tops[1] - tops[0], lefts[1] - lefts[0]) / 2, 1)

    def box_between(top: int, left: int, bottom: int, right: int) -> Box:
        """The box round the posts at two corners, with at least a pixel of it on the page."""
        box = Box(
            *map(round, (tops[top] - half, lefts[left] - half, tops[bottom] + half, lefts[right] + half))
        )
        first = min(box.top, page.bottom - 1), min(box.left, page.right - 1)
        return Box(*first, max(box.bottom, 1), max(box.right, 1)).intersection(page)

    whole = box_between(0, 0, -1, -1).expanded(round(2 * half)).intersection(page)
    pixels = bytearray(subtract_mask(ink, clear_outside(ink, whole)).data)
    for row, col in product(range(grid.walls.height), range(grid.walls.width)):
        if (row + col) % 2 and grid.walls.data[row * grid.walls.width + col]:
            box = box_between(row // 2, col // 2, (row + 1) // 2, (col + 1) // 2)
            paste_mask(pixels, ink.width, box, b"\1" * box.area)
    return ink._replace(data=bytes(pixels))
