"""The floor of a drawn maze: its halls, and the doors where they meet the outside."""

from typing import NamedTuple

from gridwalk.image.model import Plane
from gridwalk.image.regions import Region
from gridwalk.maze.model import Cell
from gridwalk.maze.picture.drawn.outline import Plan

WIDE = 2.6  # in corridors: a wider gap in the outer wall may be a wall that was missed
GAPING = 4.5  # and one wider than this is no door at all
CRACK = 0.3  # and one narrower than this is only a crack
CONNECTED = 0.8  # the share of a true maze's floor that is in one piece
NOOKS_TO_A_HALL = 25  # a piece of floor that is this many times smaller than the largest is a nook
OPEN_OUTLINE = 0.1  # an outline with a greater share of gaps may have FEW_DOORS, and any other MANY_DOORS
FEW_DOORS, MANY_DOORS = 4, 8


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
        return self.share > CONNECTED

    @property
    def breached(self) -> bool:
        """Whether it lies too open to be said to have an outer wall."""
        most_doors = FEW_DOORS if self.openness > OPEN_OUTLINE else MANY_DOORS
        return len(self.doors) > most_doors or self.doorway > GAPING

    def hall_of(self, cell: Cell) -> int:
        return self.numbers.data[cell[0] * self.numbers.width + cell[1]]


def floor_of(plan: Plan, clearance: int) -> Floor | None:
    """The floor that lies at least `clearance` squares from the walls, or None if there is hardly any."""
    grid = plan.grid
    clear = grid.full ^ (grid.grown(plan.walls, clearance) | plan.outside)
    parts = sorted(grid.regions(clear), key=lambda part: -part.area)
    if not parts:
        return None
    halls = [part for part in parts if NOOKS_TO_A_HALL * part.area > parts[0].area]
    largest, others = grid.part_of(clear, parts, halls[:1]), grid.shape_of(halls[1:])
    numbers = grid.summed([largest | others, others])
    sills = grid.regions((largest | others) & grid.grown(plan.outside, 1), corners=True)
    sills = [sill for sill in sills if sill.box.extent + 2 * clearance >= CRACK * plan.corridor]
    widths = [sill.box.extent + 2 * clearance - 1 for sill in sills]
    outline = (grid.grown(plan.outside, 1) ^ plan.outside).bit_count()
    doors = [grid.middle(sill) for sill in sills]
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
    return grid.near(floor.shape | sealed_rooms, inside, 3 * plan.corridor)
