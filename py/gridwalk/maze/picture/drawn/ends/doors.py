"""Doors as ends: gaps in the outer wall, and tabs where something has closed one."""

from collections.abc import Iterator
from math import dist, inf

from gridwalk.image.model import Box
from gridwalk.image.operations import full_box, nearest_nonzero, rows_of, transpose
from gridwalk.judge import ramp
from gridwalk.maze.picture.drawn.ends.model import (
    BY_HUE,
    DOOR,
    ODD_DOOR,
    ONE_OF_MANY,
    SHOWN,
    TAB,
    Place,
    crowding,
    mark_at,
)
from gridwalk.maze.picture.drawn.ends.things import Thing
from gridwalk.maze.picture.drawn.floor import Door, Floor

# Lengths are in corridors.
BY_A_DOOR = 1.5  # how far from a door a thing outside may stand,
BY_ITS_SIZE = 0.7  # or this many of its own extents
IN_A_DOOR = 0.7  # and a thing inside
WIDE, NARROW = (1.8, 4.5), (0.6, 0.3)  # where a gap begins to be odd, and where it is so in full
TAB_WIDTH = 0.6, 2.4
TAB_SIDE = 0.12  # how soon a tab's sides rise
TAB_TOP = 0.35, 0.65  # how much of it is flat, unlike the tip of a zigzag; and how much at a corner
TAB_DEPTH = 0.5  # of a wall's width
FEWEST_SQUARES = 2  # in a tab's depth and its side


def doors_of(floor: Floor) -> list[Door]:
    """The gaps, and the tabs too unless two gaps lead to the main floor."""
    return floor.doors if floor.ways_in >= 2 else floor.doors + tabs_of(floor)


def door_by(thing: Thing, doors: list[Door], floor: Floor) -> Door | None:
    """The door that a thing stands at, if any."""
    if thing.spot and not thing.is_outside and (cell := thing.cell):  # a mark inside needs no closed door
        doors = [door for door in doors if door.is_open and floor.hall_of(door.cell) == floor.hall_of(cell)]
    if not (door := min(doors, key=lambda door: thing.box.distance_to(door.box), default=None)):
        return None
    reach = IN_A_DOOR * floor.corridor
    if thing.is_outside and (door.is_open or floor.layout.site.is_cut):
        reach = max(BY_A_DOOR * floor.corridor, BY_ITS_SIZE * thing.box.longer_side)
    return door if thing.box.distance_to(door.box) < reach else None


def door_place(door: Door, things: list[Thing], doors: list[Door]) -> Place:
    """A door with the things at it. If the first is a mark inside, the route runs on to that."""
    shown = max((1 - thing.tininess for thing in things if not thing.is_attached), default=0)
    found = {
        DOOR if door.is_open else TAB: 1,
        ODD_DOOR: max(ramp(door.width, *WIDE) * (1 - shown / 2), ramp(door.width, *NARROW)),
        SHOWN: shown,
        ONE_OF_MANY: crowding(sum(each.is_open for each in doors)) / 2
        if door.is_open
        else crowding(len(doors)),
    }
    hue = next(filter(None, (thing.plain_hue for thing in things)), "")
    if cell := next((thing.cell for thing in things[:1] if thing.spot and not thing.is_outside), None):
        return mark_at(cell, found, things, hue)
    place = mark_at(door.cell, found, things, hue)
    return place._replace(source="door", name=place.name if hue in BY_HUE else "")


def tabs_of(floor: Floor) -> list[Door]:
    """Where the floor juts out of the maze: a door that a line, or the table under the page, has closed."""
    grid, corridor, wall = floor.grid, floor.corridor, floor.layout.wall
    hall = grid.grown(floor.main, floor.clearance + 1) & floor.open
    bridge = min(int(wall) + 2, floor.layout.disc)
    body = grid.to_mask(grid.erode(grid.grown(hall, bridge), bridge))
    depth, found = max(TAB_DEPTH * min(wall - 1, corridor), FEWEST_SQUARES), []
    for image, is_turned in (body, False), (transpose(body), True):
        lines = rows_of(image, full_box(image))
        for find, outward in (bytes.find, -1), (bytes.rfind, 1):
            side = [outward * find(line, 1) if 1 in line else -inf for line in lines]
            for at in juts_in(side, depth, corridor):
                point = (abs(side[at]), at) if is_turned else (at, abs(side[at]))
                found.append(nearest_nonzero(floor.numbers, point, corridor))
    cells = [cell for cell in found if cell and all(dist(cell, door.cell) > corridor for door in floor.doors)]
    return [Door(cell, Box(*cell, *cell).expanded(corridor // 2), 1, is_open=False) for cell in cells]


def juts_in(side: list[float], depth: float, corridor: int) -> Iterator[int]:
    """The middle of each stretch, about a corridor long, where a side steps out by `depth` and back.

    Beyond its ends a side lies infinitely far in, so a stretch may begin or end at a corner.
    """
    reach, out, rise = max(int(TAB_SIDE * corridor), FEWEST_SQUARES), None, 0.0
    for at, (before, after) in enumerate(zip(side, side[reach:], strict=False)):
        if depth <= after - before:
            out, rise = at + reach, after - before
        elif depth <= before - after and out is not None:
            top = side[out : at + 1]
            is_corner = max(before - after, rise) > TAB_WIDTH[1] * corridor
            is_flat = sum(max(top) - each <= 1 for each in top) > TAB_TOP[is_corner] * corridor
            if is_flat and TAB_WIDTH[0] < (at - out + 2 * reach) / corridor < TAB_WIDTH[1]:
                yield (at + out) // 2
            out = None
