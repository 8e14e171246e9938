"""The ends of a drawn maze: coloured marks, doors in the outer wall, or a door and a central room."""

from math import dist, pi

from gridwalk.image.model import Box
from gridwalk.image.planes import nearest
from gridwalk.maze.model import Cell
from gridwalk.maze.picture.drawn.floor import WIDE, Floor
from gridwalk.maze.picture.drawn.outline import Plan
from gridwalk.maze.picture.spots import USUAL_HUES, Spot, marks_among
from gridwalk.maze.reading import End

# Lengths are in corridors.
BY_A_DOOR = 1.5  # a mark outside the maze belongs to a door this near its edge,
IN_A_DOOR = 0.6  # and one inside to a door this near its middle
DEEP_INSIDE = 2  # a mark further than this from both doors may be an end in their place
MARK_SLIP = 0.4  # how far a mark's middle may lie from the floor
WIDEST_LONE_DOOR = 3  # with a wider gap, a wall may be missing, and no room is looked for
PEAK = 0.82  # the places that are this share as far from the walls as the farthest
ROOM_RADIUS = 0.85  # the least that makes a room
CENTRAL = 1 / 6  # the share of the maze's extent by which that room may be off its middle
ROUNDNESS = 0.025  # how far the share of its box that a round maze fills may be from a disc's
SMOOTH = 0.85  # the share of a round maze's outline that lies along walls


def ends_of(plan: Plan, floor: Floor, spots: list[Spot]) -> tuple[End | None, End | None]:
    """The start and the goal, each None if it is unclear."""
    doors = [door for door in floor.doors if floor.hall_of(door) == 1]
    doors = doors if len(doors) > 1 else floor.doors
    placed = {spot: cell for spot in spots if (cell := place_of(spot, plan, floor, doors))}
    marks = marks_among([*placed])
    sure = tuple(spot.hue for spot in marks if spot) == USUAL_HUES
    start, goal = (spot and End((placed[spot],), "mark", f"the {spot.hue} mark", sure) for spot in marks)
    if start and goal and dist(*start.cells, *goal.cells) > plan.corridor and (sure or len(doors) != 2):
        return start, goal
    if len(doors) == 2:
        backwards = (start and doors[1] in start.cells) or (goal and doors[0] in goal.cells)
        first, second = reversed(doors) if backwards else doors
        apart = [min(dist(cell, door) for door in doors) for cell in placed.values()]
        rivalled = max(apart, default=0) > DEEP_INSIDE * plan.corridor
        sure = floor.doorway <= WIDE and len(floor.doors) == 2 and not rivalled
        return End((first,), "door", "one door", not rivalled), End((second,), "door", "the other", sure)
    if len(doors) != 1:
        return start, goal
    door, mark = End((doors[0],), "door", "the door"), start or goal
    if mark and mark.cells != door.cells:
        return (mark, door) if any(spot and spot.hue == "green" for spot in marks) else (door, mark)
    room = central_room(plan, floor) if floor.doorway < WIDEST_LONE_DOOR else None
    return door, room and End((room,), "custom", "the central room", sure=False)


def place_of(spot: Spot, plan: Plan, floor: Floor, doors: list[Cell]) -> Cell | None:
    """The square that a spot marks: a door that it is in or just outside, or else the floor under it."""
    centre, radius = plan.frame.to_grid(spot.box.centre), spot.box.extent / plan.frame.scale / 2
    row, col = int(centre[0]), int(centre[1])
    on_grid = 0 <= row < plan.grid.height and 0 <= col < plan.grid.width
    outside = not on_grid or plan.outside >> row * plan.grid.width + col & 1
    door = min(doors, key=lambda door: dist(door, centre), default=None)
    reach = radius + BY_A_DOOR * plan.corridor if outside else IN_A_DOOR * plan.corridor
    if door and dist(door, centre) < reach:
        return door
    return (
        None if outside else nearest(floor.numbers, centre, int(min(radius, MARK_SLIP * plan.corridor)) + 1)
    )


def central_room(plan: Plan, floor: Floor) -> Cell | None:
    """The middle of a central room that is wider than any other place, or else the middle of a round maze."""
    grid, hall = plan.grid, floor.halls[0]
    layers = [*grid.layers(grid.full ^ (plan.body | plan.outside))]
    depth = len(layers)
    peaks = grid.regions(layers[int(PEAK * (depth - 1))], corners=True)
    central = dist(peaks[0].box.centre, grid.centroid(hall)) < CENTRAL * hall.box.extent
    if len(peaks) == 1 and central and depth > ROOM_RADIUS * plan.corridor:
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
    is_round = abs(outline.area / (outline.box.width * outline.box.height) - pi / 4) < ROUNDNESS
    is_smooth = (edge & grid.grown(plan.walls, 1)).bit_count() > SMOOTH * edge.bit_count()
    if not (is_round and is_smooth):
        return None
    row, col = map(int, outline.box.centre)  # perspective moves the room a little from here
    around = grid.filled(Box(row, col, row + 1, col + 1).grown(plan.corridor))
    widest = next((layer & around for layer in reversed(layers) if layer & around), 0)
    return nearest(floor.numbers, grid.regions(widest)[0].box.centre, 2) if widest else None
