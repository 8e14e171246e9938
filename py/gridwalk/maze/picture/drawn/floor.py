"""The floor inside an outline: its connected components, its doors, and its likeness to a maze.

The walls are dilated a little first, so that a crack does not join two parts. The largest component is the
main floor. Morphological openings measure how much of it is wider, or narrower, than a corridor.
"""

from collections.abc import Iterator
from functools import cached_property
from math import ceil
from typing import NamedTuple

from gridwalk.image.model import Box, GreyImage, Point
from gridwalk.image.operations import nearest_nonzero
from gridwalk.image.sampling import run_lengths, stripe_width
from gridwalk.judge import Clues, log_ramp, ramp
from gridwalk.maze.model import Cell, Maze
from gridwalk.maze.picture.drawn import clues
from gridwalk.maze.picture.drawn.walls import DrawnWalls, MazeOutline, walls_inside
from gridwalk.maze.search import shortest_route

WALL_CLEARANCE = 1 / 8  # corridor widths: floor that is nearer to a wall does not join two places
MIN_DOOR_WIDTH = 0.3  # corridor widths
MAX_LENGTH_RATIO = 25  # a component that is this many times shorter than the longest is dropped
MIN_LARGE_SHARE = 1 / 8  # of the main component's size
MAX_COMPONENTS = 12
NARROW_RADIUS = 0.25  # corridor widths: a disc that fits any corridor
MIN_HOLLOW_SHARE = 0.4  # the other components' perimeter over the main one's, if they may be hollow walls
MAX_SPANNED_SHARE = 0.1  # of the ink along an outlined floor, that has that floor on both sides
WIDE_RADIUS = 1.0  # corridor widths: a disc that fits no corridor

# A ramp gives the values at which a clue begins to hold, and holds in full.
SPLIT_RAMP = 0.95, 0.3  # the main component's share of the floor's perimeter
HOLLOW_SPLIT_RAMP = 0.75, 0.25  # the floor's perimeter over that of the hollow walls, which is about the same
STRAIGHT_RAMP = 2.2, 1.1  # the main floor's perimeter over the maze's
SHORT_RAMP = 25, 5  # the length of the main floor's corridors, in corridor widths
DOORS_RAMP = 2, 9  # the number of doors; one that misses the main floor counts half
PIECES_RAMP = 3, 40  # the number of pieces that the walls are in
MAX_FREE_PIECES = 6  # more pieces of ink are counted against the corridors' length
SCATTERED_RAMP = 0.06, 0.5  # the pieces of ink beyond MAX_FREE_PIECES, over the corridors' length
RINGED_RAMP = 0.3, 0.55  # the share of the main floor's perimeter that runs along the walls that it encloses
MAX_RINGED_WALLS = 2  # how many enclosed walls count for RINGED_RAMP, as a solved maze falls into two
SOLID_RAMP = 0.03, 0.2  # the share of the maze that lies deep in wall
WIDE_RAMP = 0.15, 0.7  # the share of the main floor that is wide
NARROW_RAMP = 0.08, 0.45  # the share of the floor that is narrow
OPEN_FIELD_WEIGHT = 0.3  # scales STRAIGHT, SHORT and WIDE_FLOOR if a green and a red mark are on the floor
RIM_DEPTH = 2.5  # corridor widths: how far within the outer walls a route may still only go round
RIM_SHARE = 0.1  # of the maze's shorter side: the same, if that is less
MAX_SEARCHED_RUNS = 15_000  # a part of the floor with more winds through the maze, and is slow to search
WAY_ROUND_RAMP = 0.55, 0.85  # the share of a route that runs along the rim


class Doorway(NamedTuple):
    """A gap in the outer wall. `cell` is a square of floor in it, and `width` is in corridor widths."""

    cell: Cell
    box: Box
    width: float
    is_open: bool = True  # False if it only juts out, and something closes it
    is_bay: bool = False  # whether the outer wall juts out with it


class MazeFloor:
    """The floor inside a maze's outline, in connected components, on the grid of its RegionInk.

    `components` has the longest few, longest first, and the first is the main floor. The bitboard `open` is
    all that is inside and no wall, `main` is the first component, and `shape` is all of `components`. Those
    keep `clearance` squares from the walls, so that a crack joins nothing.
    """

    def __init__(self, outline: MazeOutline, walls: DrawnWalls | None = None) -> None:
        """Split the space between the `walls` in an outline into components. By default they are found."""
        self.outline, self.region_ink = outline, outline.outer_walls.region_ink
        self.grid = grid = self.region_ink.grid
        self.walls = walls = walls or walls_inside(outline)
        self.corridor, self.clearance = walls.corridor, int(WALL_CLEARANCE * walls.corridor)
        self.open = grid.full ^ (walls.shape | walls.outside | walls.hollow)
        self._clear = self.open & ~grid.dilate(walls.shape, self.clearance)
        parts = grid.label(self._clear)
        longest = grid.longest_components(self._clear, parts, MAX_COMPONENTS)
        self.components = [part for length, part in longest if MAX_LENGTH_RATIO * length > longest[0][0]]
        self.main = grid.keep_components(self._clear, parts, self.components[:1])
        self.shape = self.main | grid.shape_of(self.components[1:])

    def __bool__(self) -> bool:
        """Whether the outline has any floor inside it."""
        return bool(self.components)

    def outlined_alternatives(self) -> Iterator["MazeFloor"]:
        """If the walls or the corridors are outlined, yield a floor for each of the longest two components.

        They are if no line has the main component on both of its sides, as most plain walls do. All other
        components are then the insides of walls.
        """
        grid, reach = self.grid, ceil(self.region_ink.wall / 2) + self.clearance + 1
        own, others = self.main, self.shape ^ self.main
        if grid.outline_length(others) < MIN_HOLLOW_SHARE * grid.outline_length(own):
            return
        spanned = grid.erode(grid.dilate(own, reach), reach) & self.walls.shape
        if spanned.bit_count() > MAX_SPANNED_SHARE * (grid.dilate(own, reach) & self.walls.shape).bit_count():
            return
        for component in self.components[:2]:
            floor = grid.dilate_within(grid.shape_of([component]), self.open, 2 * self.clearance + 1)
            corridor = stripe_width(run_lengths(grid.to_mask(floor))[1]) or self.corridor
            walls = self.walls._replace(hollow=self.open & ~floor, long=[], pieces=1, corridor=corridor)
            if alternative := MazeFloor(self.outline, walls):
                yield alternative

    @cached_property
    def main_mask(self) -> GreyImage:
        """The mask of the main floor, which is the longest connected component."""
        return self.grid.to_mask(self.main)

    @cached_property
    def labels(self) -> GreyImage:
        """The label image: each square's component, from 1 for the main one; 0 if it is in none."""
        return self.grid.label_image(self.components)

    def label_at(self, cell: Cell) -> int:
        """The number of the component that a square is in: 1 for the main one, and 0 for none."""
        return self.labels.data[cell[0] * self.grid.width + cell[1]]

    def is_outside(self, point: Point) -> bool:
        """Whether a point of the grid lies outside the maze's outline."""
        row, col = map(int, point)
        return not self.box.contains_point(point) or bool(
            self.walls.outside >> row * self.grid.width + col & 1
        )

    def is_in_large_component(self, cell: Cell) -> bool:
        """Whether a square of floor is in a component of at least MIN_LARGE_SHARE of the main one's size."""
        component, main = self.components[self.label_at(cell) - 1], self.components[0]
        return len(component.runs) > MIN_LARGE_SHARE * len(main.runs)

    @cached_property
    def box(self) -> Box:
        """The bounding box of all that is inside the outline."""
        return self.grid.bounding_box(self.grid.full ^ self.walls.outside)

    @cached_property
    def middle(self) -> Point:
        """The centroid of the main floor, as a row and column of the grid."""
        return self.grid.centroid(self.components[0])

    @cached_property
    def doors(self) -> list[Doorway]:
        """The gaps in the outer wall, in reading order. An outline that is only a box has none."""
        if self.outline.box:
            return []
        openings = self.grid.label(self.shape & self.grid.dilate(self.walls.outside, 1), corners=True)
        widths = [(opening.box.longer_side + 2 * self.clearance) / self.corridor for opening in openings]
        return [
            Doorway(self.grid.central_square(opening), opening.box, width)
            for opening, width in zip(openings, widths, strict=True)
            if width >= MIN_DOOR_WIDTH
        ]

    @property
    def main_doors(self) -> int:
        """How many gaps in the outer wall lead to the main floor, its longest connected component."""
        return sum(self.label_at(door.cell) == 1 for door in self.doors)

    @cached_property
    def clues(self) -> Clues:
        """The evidence that these walls and this floor are no maze, as each clue's strength from 0 to 1.

        For example, the floor may be in pieces, or the corridors short, straight or uneven in width.
        """
        grid, walls, corridor, main = self.grid, self.walls, self.corridor, self.components[0]
        perimeter = grid.outline_length(self.main)
        length = perimeter / 2 / corridor
        narrow, wide = max(round(NARROW_RADIUS * corridor), 1), round(WIDE_RADIUS * corridor)
        roomy = grid.dilate(grid.erode(self.open, narrow), narrow + 1) & self.open
        solid = grid.erode(walls.shape, round(max(corridor, self.region_ink.wall) / 2) + 2)
        islands = [piece for piece in walls.long if main.box.contains_box(piece.box.expanded(1))]
        ringed = (
            sum(length for length, _ in grid.longest_components(walls.shape, islands, MAX_RINGED_WALLS))
            if islands
            else 0
        )
        doors = sum(
            ramp(door.width, MIN_DOOR_WIDTH, 2 * MIN_DOOR_WIDTH) * (1 + (self.label_at(door.cell) == 1))
            for door in self.doors
        )
        found = {
            clues.OUTLINED: bool(walls.hollow),
            clues.SPLIT: ramp(perimeter / grid.outline_length(self._clear), *SPLIT_RAMP)
            if not walls.hollow
            else ramp(perimeter / grid.outline_length(walls.hollow), *HOLLOW_SPLIT_RAMP),
            clues.STRAIGHT: ramp(
                perimeter / min(grid.outline_length(walls.outside), 2 * sum(main.box.size)), *STRAIGHT_RAMP
            ),
            clues.SHORT: log_ramp(length, *SHORT_RAMP),
            clues.MANY_DOORS: log_ramp(max(doors, 1) / 2, *DOORS_RAMP),
            clues.IN_PIECES: log_ramp(walls.pieces + 1, *PIECES_RAMP),
            clues.SCATTERED: ramp(
                (walls.pieces + walls.stray_pieces / 2 - MAX_FREE_PIECES) / length, *SCATTERED_RAMP
            ),
            clues.RINGED: ramp(2 * ringed / perimeter, *RINGED_RAMP),
            clues.SOLID_WALL: ramp(solid.bit_count() / (grid.full ^ walls.outside).bit_count(), *SOLID_RAMP),
            clues.WIDE_FLOOR: ramp(
                (grid.dilate(grid.erode(self.open, wide), wide) & self.main).bit_count() / main.area,
                *WIDE_RAMP,
            ),
            clues.NARROW_FLOOR: ramp(1 - roomy.bit_count() / self.open.bit_count(), *NARROW_RAMP),
        }
        excused = (clues.STRAIGHT, clues.SHORT, clues.WIDE_FLOOR) if self._joins_green_and_red else ()
        return found | {clue: found[clue] * OPEN_FIELD_WEIGHT for clue in excused}

    @property
    def _joins_green_and_red(self) -> bool:
        """Whether the only vivid marks are a green one and a red one, both on the main floor."""
        marks = self.region_ink.vivid_marks
        on_floor = [hue for box, hue in marks if nearest_nonzero(self.main_mask, box.centre, 1)]
        return len(marks) == 2 and sorted(on_floor) == ["green", "red"]

    @cached_property
    def _rim(self) -> bytes:
        """A byte for each square: 1 if it is on the rim."""
        depth = min(RIM_DEPTH * self.corridor, RIM_SHARE * min(self.box.size))
        return self.grid.unpacked(self.grid.dilate(self.outline.outer_walls.outside, int(depth)))

    def is_on_rim(self, cell: Cell) -> bool:
        """Whether a square lies outside the outer walls or just within them."""
        return bool(self._rim[cell[0] * self.grid.width + cell[1]])

    def way_round(self, a: Cell, b: Cell) -> float:
        """How plainly, from 0 to 1, the shortest way between two squares only runs round the maze's rim."""
        label = self.label_at(a)
        if label != self.label_at(b) or len(self.components[label - 1].runs) > MAX_SEARCHED_RUNS:
            return 0
        route = shortest_route(Maze(*self.grid.to_mask(self.shape), (a,), (b,)))
        on_rim = [*map(self.is_on_rim, route.path)] if route else [False]
        return ramp(sum(on_rim) / len(on_rim), *WAY_ROUND_RAMP)

    def walkable(self) -> int:
        """The bitboard of the squares that a route may use: the floor, right up to the walls.

        Nooks outside the maze, and the holes in letters and drawings, are left out.
        """
        grid, corridor = self.grid, self.corridor
        sealed = grid.erode(self.open, int(NARROW_RADIUS * corridor)) & ~grid.dilate(
            self.walls.outside, 2 * corridor
        )
        return grid.dilate_within(self.shape | sealed, self.open, 3 * corridor)
