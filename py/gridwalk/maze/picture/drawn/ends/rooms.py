"""Rooms as ends, where nothing else shows one."""

from collections.abc import Iterator
from math import dist, sqrt

from gridwalk.image.model import Box, GreyImage, Point
from gridwalk.image.operations import crop_image, full_box, nearest_nonzero, rows_of
from gridwalk.judge import ramp
from gridwalk.maze.picture.drawn.ends.model import BY_MIDDLE, CENTRAL, ONE_OF_MANY, ROOM, Place, crowding
from gridwalk.maze.picture.drawn.floor import Floor

ROOM_RADIUS = 0.8  # corridors: the least that makes a room
PEAK = 0.8  # a room counts if its radius is this share of the largest one's
MOST_ROOMS = 7
MIDDLE = 0.2, 0.08  # of the maze's extent
CHORDS = 0.1, 0.25, 0.75, 0.9  # at these heights,
ROUNDNESS = 0.06  # a round maze's edges are within this share of its width from a disc's
HUB = 0.7  # how much of a room the middle of a round maze is, however narrow


def room_places(floor: Floor) -> Iterator[Place]:
    """The widest places, if they are wider than corridors; and the middle of a round maze."""
    grid, box = floor.grid, floor.box
    layers = [*grid.layers(floor.open & grid.grown(floor.shape, floor.clearance))]
    peaks = grid.label(layers[int(PEAK * (len(layers) - 1))], corners=True)
    if len(layers) <= ROOM_RADIUS * floor.corridor or len(peaks) > MOST_ROOMS:
        peaks = []
    central = [centrality(peak.box.centre, floor) for peak in peaks]
    for peak, share in zip(peaks, central, strict=True):
        if cell := nearest_nonzero(floor.numbers, peak.box.centre, len(layers)):
            found = {ROOM: 1, CENTRAL: share, ONE_OF_MANY: crowding(len(peaks), 1) / 3}
            yield Place(cell, "custom", "the central room" if share else "the room", found, BY_MIDDLE * share)
    if not any(map(round, central)) and is_round(
        crop_image(grid.to_mask(grid.full ^ floor.walls.outside), box)
    ):
        row, col = map(int, box.centre)  # perspective moves the room a little from here
        around = grid.box_shape(Box(row, col, row + 1, col + 1).expanded(floor.corridor))
        widest = next((layer & around for layer in reversed(layers) if layer & around), 0)
        if widest and (cell := nearest_nonzero(floor.numbers, grid.label(widest)[0].box.centre, 2)):
            yield Place(cell, "custom", "the central room", {ROOM: HUB, CENTRAL: 1}, BY_MIDDLE)


def centrality(point: Point, floor: Floor) -> float:
    """1 for a point in the middle of a maze, falling to 0 away from it."""
    return ramp(dist(point, floor.middle) / floor.box.longer_side, *MIDDLE)


def is_round(inside: GreyImage) -> bool:
    """Whether a shape that fills its plane is a disc, or one seen at a slant."""
    rows = rows_of(inside, full_box(inside))
    chords = [(rows[int(at * inside.height)], sqrt(at * (1 - at))) for at in CHORDS]
    return all(
        abs(edge / inside.width - 0.5 - side * half) < ROUNDNESS
        for row, half in chords
        for edge, side in ((row.find(1), -1), (row.rfind(1), 1))
    )
