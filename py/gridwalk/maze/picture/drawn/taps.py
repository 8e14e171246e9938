"""Where on a drawn maze's floor an end begins, when the user has tapped on it or near it."""

from math import dist
from typing import NamedTuple

from gridwalk.bitgrid import BitGrid, packed
from gridwalk.image.model import Box, GreyImage, Point, pixel_centre
from gridwalk.image.operations import crop_image, full_box, nearest_nonzero
from gridwalk.maze.model import Cell

MAX_END_DISTANCE = 3  # corridor widths: an end that is further from a maze's floor is not that maze's
MAX_END_SHARE = 0.12  # of the maze's longer side: an end may be so far away, however fine the corridors
MAX_NOOK_SHARE = 1 / 8  # of the main floor: from a smaller part, a route may set off round the outside
SPARE_SQUARES = 3  # by which floor may be further than the nearest, and the tap still be meant for it
DEPTH_RATIO = 1.6  # the same, as a multiple of the nearest floor's distance


def end_reach(corridor: float, box: Box) -> int:
    """How far from its floor the user may set an end of a maze that lies in `box`, in the same units."""
    return round(max(MAX_END_DISTANCE * corridor, MAX_END_SHARE * box.longer_side))


class Tap(NamedTuple):
    """The squares that a tap may mean for an end, at most one on each part of a floor, the nearest first."""

    cells: tuple[Cell, ...]
    is_walled_off: bool = False  # whether it is on blank ground, from which no short walk leads to the floor


def locate_tap(labels: GreyImage, walls: int, tap: Point, corridor: int, box: Box) -> Tap:
    """Where on a floor a tap puts an end. `labels` numbers the floor's parts, the main one first.

    A tap on one means that square. Outside, it means where a walk round the bitboard `walls` first meets
    each, which is at a door. One on a wall or a cartoon means the nearest squares round that. The maze lies
    in `box`, and its corridors are `corridor` squares wide.
    """
    reach = end_reach(corridor, box)
    if not (nearest := nearest_nonzero(labels, tap, reach)):
        return Tap((), is_walled_off=True)
    gap, main = dist(pixel_centre(nearest), tap), labels.data.count(1)

    def is_nook(cell: Cell) -> bool:
        """Whether a square is in a part of the floor that is much smaller than the main one."""
        return labels.data.count(labels.data[cell[0] * labels.width + cell[1]]) < MAX_NOOK_SHARE * main

    if gap < 1 and not is_nook(nearest):
        return Tap((nearest,))
    if met := _walk_to_floor(labels, walls, tap, reach):
        return Tap(met)
    if met is not None and gap > MAX_END_DISTANCE * corridor:
        return Tap((), is_walled_off=True)
    row, col = map(int, tap)
    around = crop_image(
        labels, Box(row, col, row + 1, col + 1).expanded(reach).intersection(full_box(labels))
    )
    closest = filter(None, (nearest_nonzero(_part(labels, n), tap, reach) for n in set(around.data) - {0}))
    gaps = sorted((dist(pixel_centre(cell), tap), cell) for cell in closest)
    depth = next((far for far, cell in gaps if not is_nook(cell)), gap)
    return Tap(
        tuple(cell for far, cell in gaps if far <= DEPTH_RATIO * depth + SPARE_SQUARES), met is not None
    )


def _walk_to_floor(labels: GreyImage, walls: int, tap: Point, reach: int) -> tuple[Cell, ...] | None:
    """Where a walk from a tap, round the bitboard `walls`, first meets each part of a floor within `reach`.

    The result is None if the tap is on a wall.
    """
    grid, cells = BitGrid(labels.width, labels.height), []
    row, col = min(max(int(tap[0]), 1), grid.height - 2), min(max(int(tap[1]), 1), grid.width - 2)
    walked, passable = 1 << row * grid.width + col, grid.full & ~walls & ~grid.rim
    if not walked & passable:
        return None
    unmet = packed(labels.data.translate(b"\0".ljust(256, b"\1")))
    for _ in range(2 * reach):  # a step is along a side
        if not unmet:
            break
        if arrived := (walked := grid.dilate_within(walked, passable, 1)) & unmet:
            cells.append(divmod(square := arrived.bit_length() - 1, grid.width))
            unmet ^= packed(_part(labels, labels.data[square]).data)
    return tuple(cells)


def _part(labels: GreyImage, label: int) -> GreyImage:
    """The mask of the squares that have one label."""
    return labels._replace(data=labels.data.translate(bytes(n == label for n in range(256))))
