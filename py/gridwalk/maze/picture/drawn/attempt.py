"""One reading of a sketch, and how much like a maze it is."""

from math import dist
from typing import NamedTuple

from gridwalk.maze.picture.drawn.ends import ends_of
from gridwalk.maze.picture.drawn.floor import FEW_DOORS, WIDE, Floor, floor_of
from gridwalk.maze.picture.drawn.outline import Plan, fuller_bodies, open_plan, walled_plan
from gridwalk.maze.picture.drawn.sketch import Sketch, body_of
from gridwalk.maze.picture.spots import Spot
from gridwalk.maze.reading import End

TIDY = 8  # walls in more pieces than this have many loops, or were misread
SOUND = 0.9  # with less of the floor than this in one piece, some ink that is no wall may be cutting it
PLAIN_DOOR = 1.5  # corridors: a wider door among untidy walls may be a piece that is missing
THIN_WALL = 0.35  # corridors: so thin a wall cannot be the floor of the picture's negative,
THICK_WALL = 0.7  # and so thick a one may be


class Attempt(NamedTuple):
    """The walls, floor and ends that one threshold gives."""

    plan: Plan
    floor: Floor
    walled: bool  # it has an outer wall
    lenient: bool
    start: End | None
    goal: End | None

    @property
    def corridor(self) -> float:
        """The usual width of a corridor, in pixels."""
        return self.plan.corridor * self.plan.frame.scale

    @property
    def area(self) -> float:
        """The area within the outer wall, in pixels."""
        return (self.plan.grid.full ^ self.plan.outside).bit_count() * self.plan.frame.scale**2

    @property
    def wall(self) -> float:
        """The mean width of a wall in pixels, less what scaling down adds to it."""
        return (self.plan.grid.thickness(self.plan.walls) - 1) * self.plan.frame.scale

    @property
    def is_thin(self) -> bool:
        """Whether the floor is connected and the walls are too thin to be the corridors."""
        return self.floor.whole and self.wall < THIN_WALL * self.corridor

    @property
    def is_strained(self) -> bool:
        """Whether it took leniency to join the ends between walls wide enough to be the corridors."""
        return self.lenient and self.joined and self.wall > THICK_WALL * self.corridor

    @property
    def is_tidy(self) -> bool:
        return self.floor.doorway < WIDE and self.plan.pieces <= TIDY

    @property
    def is_doubtful(self) -> bool:
        """Whether the walls may well be misread."""
        ragged = self.plan.pieces > TIDY and self.floor.doorway > PLAIN_DOOR
        return not self.walled or self.lenient or self.floor.share < SOUND or ragged

    @property
    def joined(self) -> bool:
        """Whether both ends were found, in the largest part of the floor."""
        return all(end and self.floor.hall_of(*end.cells) == 1 for end in (self.start, self.goal))

    @property
    def convincing(self) -> bool:
        """Whether no other reading is needed.

        A central room may stand in for a door that an arrow blocks, so a lenient reading is worth trying.
        But hairline walls would fade in that one, and leave a false door.
        """
        settled = not self.goal or self.goal.source != "custom" or self.wall < 1
        return self.walled and self.joined and self.floor.whole and settled

    @property
    def plausible(self) -> bool:
        """Whether this is a maze at all, and not text, a pattern or a photograph of something else."""
        plan, across = self.plan, self.floor.halls[0].box.extent
        if self.walled and self.start and self.goal and (self.floor.doorway < WIDE or plan.corridor > 4):
            return True
        roomy = across > 4 * plan.corridor and 8 * plan.longest > across
        return roomy and (self.floor.share > 0.4 if self.walled else self.floor.whole and plan.corridor > 4)

    @property
    def merit(self) -> tuple[float, ...]:
        """Greater for a likelier reading. Missed walls and stray ink both leave the walls in more pieces."""
        walled, whole = self.walled, self.floor.whole
        return (
            self.convincing and (self.is_tidy or not self.lenient),
            walled and self.joined and whole,
            walled and self.joined,
            walled and bool(self.start and self.goal) and self.floor.doorway < WIDE,
            walled and whole,
            whole,
            not self.lenient,
            -self.plan.pieces if whole else self.floor.share,
        )

    def is_part_of(self, other: "Attempt") -> bool:
        """Whether this is what is left of another maze when its palest walls are missed."""
        alike = other.walled and other.floor.whole and 0.7 < other.corridor / self.corridor < 1.5
        return alike and not self.is_tidy and self.area < 0.85 * other.area


def attempt_at(sketch: Sketch, lenient: bool, spots: list[Spot]) -> Attempt | None:
    """The maze in a sketch, within its outer wall if it has one. Where it looks misread, it has no ends."""
    clearance = 0 if lenient else sketch.corridor // 6
    plan, floor = within_outer_wall(sketch, clearance)
    walled = bool(floor and not floor.breached and is_mazy(plan, floor))
    if not walled:
        plan = open_plan(sketch)
        floor = floor_of(plan, clearance)
    if not floor or not is_mazy(plan, floor):
        return None
    if walled:
        misread = (lenient and not floor.whole) or (floor.doorway > WIDE and (lenient or plan.pieces > TIDY))
    else:
        floor, misread = floor._replace(doors=[]), lenient or not floor.whole
    return Attempt(plan, floor, walled, lenient, *((None, None) if misread else ends_of(plan, floor, spots)))


def within_outer_wall(sketch: Sketch, clearance: int) -> tuple[Plan, Floor | None]:
    """The plan and floor inside the long walls, with any free-standing stretch of outer wall."""
    body = body_of(sketch)
    plan = walled_plan(sketch, body)
    floor = floor_of(plan, clearance)
    if not floor or len(floor.doors) > FEW_DOORS:
        return plan, floor
    parted = any(floor.hall_of(door) != 1 for door in floor.doors)
    gaping = parted or floor.doorway > 2
    if not gaping and len(floor.doors) != 1:
        return plan, floor
    for fuller in fuller_bodies(sketch, body, floor.doors, shortest=0.8 if gaping else 2):
        wider = walled_plan(sketch, fuller)
        mended = floor_of(wider, clearance)
        if (
            mended
            and has_two_doors(mended, sketch.corridor)
            and (parted or mended.doorway < max(floor.doorway, WIDE))
        ):
            return wider, mended
    return plan, floor


def has_two_doors(floor: Floor, corridor: int) -> bool:
    """Whether a floor is all connected, with two ordinary doors that are not just either side of a label."""
    leads_in = floor.whole and [*map(floor.hall_of, floor.doors)] == [1, 1]
    return leads_in and floor.doorway < 3.5 and dist(*floor.doors) > 2 * corridor


def is_mazy(plan: Plan, floor: Floor) -> bool:
    """Whether a plan has corridors that wind, and not just a blob, a letter or a box."""
    hall = floor.halls[0]
    return hall.box.extent > 2.2 * plan.corridor and len(hall.runs) > 1.2 * hall.box.height
