"""The ends of a drawn maze: coloured marks, doors in the outer wall, or a door and a central room."""

from math import dist, pi
from typing import NamedTuple

from gridwalk.maze.model import Cell
from gridwalk.maze.picture.bitmap import Grid, Region
from gridwalk.maze.picture.line import nearest
from gridwalk.maze.picture.model import Box, Plane, Point, centre_of
from gridwalk.maze.picture.outline import Plan
from gridwalk.maze.picture.spots import Spot, marks_among
from gridwalk.maze.reading import End

WIDE = 2.6  # in corridors: a wider gap in the outer wall may be a wall that was missed


class Floor(NamedTuple):
    """The floor of a plan that is clear of its walls."""

    halls: list[Region]  # its separate parts, largest first, without nooks in the outside of the outer wall
    shape: int  # of the halls
    numbers: Plane  # 1 in the largest hall, 2 in the others, 0 elsewhere
    share: float  # of all this floor, in the largest hall
    doors: list[Cell]  # in reading order
    doorway: float  # the width of the widest door, in corridors
    openness: float  # the share of the outline that is door

    @property
    def whole(self) -> bool:
        """Whether nearly all of it is connected, as in a true maze."""
        return self.share > 0.8

    @property
    def breached(self) -> bool:
        """Whether it lies too open to be said to have an outer wall."""
        return len(self.doors) > (4 if self.openness > 0.1 else 8) or self.doorway > 4.5

    def hall_of(self, cell: Cell) -> int:
        return self.numbers.data[cell[0] * self.numbers.width + cell[1]]


def floor_of(plan: Plan, clearance: int) -> Floor | None:
    """The floor that lies at least `clearance` squares from the walls, or None if there is hardly any."""
    grid = plan.grid
    clear = grid.full ^ (grid.grown(plan.walls, clearance) | plan.outside)
    parts = sorted(grid.regions(clear), key=lambda part: -part.area)
    if not parts:
        return None
    halls = [part for part in parts if 25 * part.area > parts[0].area]
    largest, others = grid.part_of(clear, parts, halls[:1]), grid.shape_of(halls[1:])
    numbers = Plane(*grid, numbered(grid, largest, others))
    sills = grid.regions((largest | others) & grid.grown(plan.outside, 1), corners=True)
    sills = [sill for sill in sills if sill.box.extent + 2 * clearance >= 0.3 * plan.corridor]
    widths = [sill.box.extent + 2 * clearance - 1 for sill in sills]
    outline = (grid.grown(plan.outside, 1) ^ plan.outside).bit_count()
    doors = [middle(grid, sill) for sill in sills]
    return Floor(
        halls,
        largest | others,
        numbers,
        halls[0].area / clear.bit_count(),
        doors,
        max(widths, default=0) / plan.corridor,
        sum(widths) / outline,
    )


def walkable(plan: Plan, floor: Floor) -> int:
    """The floor right up to the walls, without nooks outside the maze or holes in letters and drawings."""
    grid = plan.grid
    inside = grid.full ^ (plan.walls | plan.outside)
    sealed_rooms = grid.shrunk(inside, plan.corridor // 4) & ~grid.grown(plan.outside, 2 * plan.corridor)
    return grid.flooded(floor.shape | sealed_rooms, inside, 3 * plan.corridor)


def numbered(grid: Grid, largest: int, others: int) -> bytes:
    total = int.from_bytes(grid.unpacked(largest)) + 2 * int.from_bytes(grid.unpacked(others))
    return total.to_bytes(grid.width * grid.height)


def middle(grid: Grid, region: Region) -> Cell:
    """The square of a region that is nearest to the middle of its box."""
    centre = region.box.centre
    return min(grid.cells(region), key=lambda cell: dist(centre_of(cell), centre))


def ends_of(plan: Plan, floor: Floor, spots: list[Spot]) -> tuple[End | None, End | None]:
    """The start and the goal, each None if it is unclear."""
    doors = [door for door in floor.doors if floor.hall_of(door) == 1]
    doors = doors if len(doors) > 1 else floor.doors
    placed = {spot: cell for spot in spots if (cell := place_of(spot, plan, floor, doors))}
    marks = marks_among([*placed])
    sure = [spot.hue for spot in marks if spot] == ["green", "red"]
    start, goal = (spot and End((placed[spot],), "mark", f"the {spot.hue} mark", sure) for spot in marks)
    if start and goal and dist(*start.cells, *goal.cells) > plan.corridor and (sure or len(doors) != 2):
        return start, goal
    if len(doors) == 2:
        backwards = (start and doors[1] in start.cells) or (goal and doors[0] in goal.cells)
        first, second = reversed(doors) if backwards else doors
        return End((first,), "door", "one door"), End((second,), "door", "the other", floor.doorway <= WIDE)
    if len(doors) != 1:
        return start, goal
    door, mark = End((doors[0],), "door", "the door"), start or goal
    if mark and mark.cells != door.cells:
        return (mark, door) if any(spot and spot.hue == "green" for spot in marks) else (door, mark)
    room = central_room(plan, floor) if floor.doorway < 3 else None
    return door, room and End((room,), "custom", "the central room", sure=False)


def place_of(spot: Spot, plan: Plan, floor: Floor, doors: list[Cell]) -> Cell | None:
    """The square that a spot marks: a door that it is in or just outside, or else the floor under it."""
    centre, radius = plan.frame.to_grid(spot.box.centre), spot.box.extent / plan.frame.scale / 2
    row, col = int(centre[0]), int(centre[1])
    on_grid = 0 <= row < plan.grid.height and 0 <= col < plan.grid.width
    outside = not on_grid or plan.outside >> row * plan.grid.width + col & 1
    door = min(doors, key=lambda door: dist(door, centre), default=None)
    if door and dist(door, centre) < (radius + 1.5 * plan.corridor if outside else 0.6 * plan.corridor):
        return door
    return None if outside else nearest(floor.numbers, centre, int(min(radius, 0.4 * plan.corridor)) + 1)


def central_room(plan: Plan, floor: Floor) -> Cell | None:
    """The middle of a central room that is wider than any other place, or else the middle of a round maze."""
    grid, hall = plan.grid, floor.halls[0]
    layers = [*grid.layers(grid.full ^ (plan.body | plan.outside))]
    depth = len(layers)
    peaks = grid.regions(layers[int(0.82 * (depth - 1))], corners=True)
    central = dist(peaks[0].box.centre, centroid(grid, hall)) < hall.box.extent / 6
    if len(peaks) == 1 and central and depth > 0.85 * plan.corridor:
        return nearest(floor.numbers, grid.regions(layers[-1], corners=True)[0].box.centre, depth)
    return hub(plan, floor, layers)


def hub(plan: Plan, floor: Floor, layers: list[int]) -> Cell | None:
    """The widest place at the middle of a round maze. `layers` are its floor, peeled step by step."""
    grid = plan.grid
    inside = grid.full ^ plan.outside
    outline, edge = (
        max(grid.regions(inside), key=lambda part: part.area),
        inside & grid.grown(plan.outside, 2),
    )
    is_round = abs(outline.area / (outline.box.width * outline.box.height) - pi / 4) < 0.025
    is_smooth = (edge & grid.grown(plan.walls, 1)).bit_count() > 0.85 * edge.bit_count()
    if not (is_round and is_smooth):
        return None
    row, col = map(int, outline.box.centre)  # perspective moves the room a little from here
    around = grid.filled(Box(row, col, row + 1, col + 1).grown(plan.corridor))
    widest = next((layer & around for layer in reversed(layers) if layer & around), 0)
    return nearest(floor.numbers, grid.regions(widest)[0].box.centre, 2) if widest else None


def centroid(grid: Grid, region: Region) -> Point:
    rows = sum((stop - start) * (start // grid.width) for start, stop in region.runs)
    cols = sum((stop - start) * (start % grid.width + (stop - start) / 2) for start, stop in region.runs)
    return rows / region.area, cols / region.area
