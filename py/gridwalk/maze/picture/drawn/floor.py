"""The floor of a drawn maze: its halls, the doors where they meet the outside, and how like a maze it is."""

from functools import cached_property
from heapq import nlargest
from typing import NamedTuple

from gridwalk.image.model import Box, GreyImage, Point
from gridwalk.image.operations import nearest_nonzero
from gridwalk.judge import Clues, log_ramp, ramp
from gridwalk.maze.model import Cell
from gridwalk.maze.picture.drawn import clues
from gridwalk.maze.picture.drawn.outline import Plan, walls_of

# Lengths are in corridors.
CLEARANCE = 1 / 8  # floor that is nearer to a wall does not join two places
CRACK = 0.3  # a narrower gap in the outer wall is no door
NOOKS_TO_A_HALL = 25  # a piece of floor that is this many times smaller than the largest is a nook
LARGE_HALL = 1 / 8  # of the main one
MOST_HALLS = 12
NARROW, WIDE = 0.25, 1.0  # the radii of discs: one that fits any corridor, and one that fits none

# Where each clue begins to tell, and where it tells in full.
IN_ONE_PIECE = 0.95, 0.3  # the largest hall's share of the floor
WINDING = 2.2, 1.1  # its outline over the maze's
LENGTH = 25, 5  # of its corridors
DOORS = 2, 9
PIECES = 3, 40
FEW_PIECES = 6  # beyond these, they are counted against that length
PIECES_TO_LENGTH = 0.06, 0.5
WITHIN, HALVES = (
    (0.3, 0.55),
    2,
)  # the share of its outline along the longest walls that it runs round; how many
MASSES = 0.03, 0.2  # the share of the maze that lies deep in wall
ROOMS = 0.15, 0.7  # the share of the hall that is wide
NOOKS = 0.08, 0.45  # the share of the floor that is narrow
EXCUSED = 0.3  # how much its plainness counts against an open field that has both ends marked
BAND = 1.3  # along the outside


class Door(NamedTuple):
    cell: Cell
    box: Box
    width: float
    is_open: bool = True  # False if it only juts out, and something closes it


class Floor:
    """The floor inside a plan. It is false if there is none."""

    def __init__(self, plan: Plan) -> None:
        self.plan, self.layout = plan, plan.body.layout
        self.grid = grid = self.layout.grid
        self.walls = walls = walls_of(plan)
        self.corridor, self.clearance = walls.corridor, int(CLEARANCE * walls.corridor)
        self.open = grid.full ^ (walls.shape | walls.outside)
        self._clear = self.open & ~grid.grown(walls.shape, self.clearance)
        parts = grid.label(self._clear)
        longest = grid.longest_components(self._clear, parts, MOST_HALLS)
        self.halls = [part for length, part in longest if NOOKS_TO_A_HALL * length > longest[0][0]]
        self.main = grid.keep_components(self._clear, parts, self.halls[:1])
        self.shape = self.main | grid.shape_of(self.halls[1:])

    def __bool__(self) -> bool:
        return bool(self.halls)

    @cached_property
    def main_hall(self) -> GreyImage:
        return self.grid.to_mask(self.main)

    @cached_property
    def numbers(self) -> GreyImage:
        """For each square, the number of its hall, from 1 for the largest; 0 if it is in none."""
        return self.grid.label_image(self.halls)

    def hall_of(self, cell: Cell) -> int:
        return self.numbers.data[cell[0] * self.grid.width + cell[1]]

    def is_outside(self, point: Point) -> bool:
        row, col = map(int, point)
        return not self.box.contains_point(point) or bool(
            self.walls.outside >> row * self.grid.width + col & 1
        )

    def is_in_large_hall(self, cell: Cell) -> bool:
        return len(self.halls[self.hall_of(cell) - 1].runs) > LARGE_HALL * len(self.halls[0].runs)

    @cached_property
    def box(self) -> Box:
        """Of all that is inside."""
        return self.grid.bounding_box(self.grid.full ^ self.walls.outside)

    @cached_property
    def middle(self) -> Point:
        return self.grid.centroid(self.halls[0])

    @cached_property
    def doors(self) -> list[Door]:
        """The gaps in the outer wall, in reading order."""
        if self.plan.box:
            return []
        sills = self.grid.label(self.shape & self.grid.grown(self.walls.outside, 1), corners=True)
        widths = [(sill.box.longer_side + 2 * self.clearance) / self.corridor for sill in sills]
        return [
            Door(self.grid.central_square(sill), sill.box, width)
            for sill, width in zip(sills, widths, strict=True)
            if width >= CRACK
        ]

    @property
    def ways_in(self) -> int:
        """How many doors lead to the main hall."""
        return sum(self.hall_of(door.cell) == 1 for door in self.doors)

    @cached_property
    def clues(self) -> Clues:
        grid, walls, corridor, hall = self.grid, self.walls, self.corridor, self.halls[0]
        outline = grid.outline_length(self.main)
        length = outline / 2 / corridor
        narrow, wide = max(round(NARROW * corridor), 1), round(WIDE * corridor)
        roomy = grid.grown(grid.erode(self.open, narrow), narrow + 1) & self.open
        solid = grid.erode(walls.shape, round(max(corridor, self.layout.wall) / 2) + 2)
        islands = [piece for piece in walls.long if hall.box.contains_box(piece.box.expanded(1))]
        ringed = (
            sum(length for length, _ in grid.longest_components(walls.shape, islands, HALVES))
            if islands
            else 0
        )
        doors = sum(
            ramp(door.width, CRACK, 2 * CRACK) * (1 + (self.hall_of(door.cell) == 1)) for door in self.doors
        )
        found = {
            clues.SPLIT: ramp(outline / grid.outline_length(self._clear), *IN_ONE_PIECE),
            clues.STRAIGHT: ramp(
                outline / min(grid.outline_length(walls.outside), 2 * sum(hall.box.size)), *WINDING
            ),
            clues.SHORT: log_ramp(length, *LENGTH),
            clues.MANY_DOORS: log_ramp(max(doors, 1) / 2, *DOORS),
            clues.IN_PIECES: log_ramp(walls.pieces + 1, *PIECES),
            clues.SCATTERED: ramp((walls.pieces + walls.litter / 2 - FEW_PIECES) / length, *PIECES_TO_LENGTH),
            clues.RINGED: ramp(2 * ringed / outline, *WITHIN),
            clues.MASSIVE: ramp(solid.bit_count() / (grid.full ^ walls.outside).bit_count(), *MASSES),
            clues.ROOMY: ramp(
                (grid.grown(grid.erode(self.open, wide), wide) & self.main).bit_count() / hall.area, *ROOMS
            ),
            clues.PINCHED: ramp(1 - roomy.bit_count() / self.open.bit_count(), *NOOKS),
        }
        excused = (clues.STRAIGHT, clues.SHORT, clues.ROOMY) if self._joins_green_and_red else ()
        return found | {clue: found[clue] * EXCUSED for clue in excused}

    @property
    def _joins_green_and_red(self) -> bool:
        """Whether the only plain marks are a green one and a red one, both on the main floor."""
        marks = self.layout.plain_marks
        on_floor = [hue for box, hue in marks if nearest_nonzero(self.main_hall, box.centre, 1)]
        return len(marks) == 2 and sorted(on_floor) == ["green", "red"]

    @cached_property
    def _bands(self) -> GreyImage:
        """For each square of floor that lies along the outside, or in it, a number for its stretch."""
        band = self.shape & self.grid.grown(self.plan.body.outside, int(BAND * self.corridor))
        return self.grid.label_image(nlargest(MOST_HALLS, self.grid.label(band), key=lambda part: part.area))

    def is_way_round(self, a: Cell, b: Cell) -> bool:
        """Whether two squares are joined by floor that never leaves the outside of the maze."""
        stretches = [self._bands.data[row * self.grid.width + col] for row, col in (a, b)]
        return stretches[0] == stretches[1] > 0

    def walkable(self) -> int:
        """The floor right up to the walls, without nooks outside it or holes in letters and drawings."""
        grid, corridor = self.grid, self.corridor
        sealed = grid.erode(self.open, int(NARROW * corridor)) & ~grid.grown(self.walls.outside, 2 * corridor)
        return grid.near(self.shape | sealed, self.open, 3 * corridor)
