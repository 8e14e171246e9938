"""The route through a drawn maze: from its ends in pixels to a smooth line down the middle of the corridors.

The shortest path is searched with the walls dilated, so that it cannot slip through a crack. Its points then
climb the floor's distance transform to the centre line, and are smoothed by a moving average. The route is
also checked for lines that it crosses, which were too pale to be read as walls.
"""

from collections.abc import Sequence
from functools import cached_property
from heapq import nlargest
from itertools import accumulate, groupby, islice, pairwise
from math import ceil, dist
from typing import NamedTuple

from gridwalk.bitgrid import packed
from gridwalk.errors import PuzzleError
from gridwalk.image.components import ComponentGrid
from gridwalk.image.model import Box, GreyImage, GridFrame, Pixel, Point, pixel_centre
from gridwalk.image.threshold import PaperModel
from gridwalk.maze.coordinates import TracedRoute
from gridwalk.maze.model import Cell, Maze
from gridwalk.maze.picture.coordinates import PictureCoordinates, clamped_centre
from gridwalk.maze.picture.drawn.taps import end_reach, locate_tap
from gridwalk.maze.picture.mending import Stroke, erased_squares
from gridwalk.maze.search import shortest_route

MIN_LINE_DARKNESS = 0.1  # as a share of the intensity on both sides, for a line that may be a wall
MIN_NOISE_RATIO = 2  # how many times darker than noise a line must be, if it may be a wall


class PaleLineDetector(NamedTuple):
    """The grey image that a maze was read from, for finding the pale lines that a route crosses."""

    paper: PaperModel  # with the walls dark
    frame: GridFrame  # of its pixels, on the picture
    size: Pixel  # of the whole picture: rows, columns

    def crossings(self, path: list[Pixel], corridor: int) -> list[Pixel]:
        """The pixels at which a path seems to cross a line that was too pale to be read as wall.

        They are clearly darker than the path is half a corridor before and after them. `corridor` is a
        corridor's width in pixels. That much is skipped at each end, where marks and lettering stand.
        """
        (width, height, grey), reach = self.paper.grey, max(corridor // 2, 2)
        places = [(pixel, self.frame.to_grid(pixel)) for pixel in path[reach:-reach]]
        places = [
            (pixel, (row, col)) for pixel, (row, col) in places if 0 <= row < height and 0 <= col < width
        ]
        pixels = [pixel for pixel, _ in places]
        intensities = [grey[int(row) * width + int(col)] for _, (row, col) in places]
        kept = 1 - max(MIN_LINE_DARKNESS, MIN_NOISE_RATIO * self.paper.noise_darkness)
        along = zip(pixels[reach:], intensities, intensities[reach:], intensities[2 * reach :], strict=False)
        return [
            pixel
            for pixel, before, intensity, after in along
            if intensity < kept * before and intensity < kept * after
        ]


MIN_PART_AREA = 0.6  # squares of a corridor's width: a smaller part of the floor is a hole in a drawing
MAX_DETOUR = 3  # corridor widths by which faint ink may lengthen a route and leave no doubt
MAX_PARTS = 255  # that a label image can number
CLEARANCES_PER_CORRIDOR = (
    5  # a route keeps one part in so many of a corridor from the walls; failing that, half as much
)


class DrawingLayout(NamedTuple):
    """Where a drawn maze lies on its picture, and what is needed to trace its route."""

    frame: GridFrame  # of its squares
    box: Box  # in the picture's pixels
    extent: Box  # round all the mazes that were found with this one
    inside: GreyImage  # the mask of the squares that a route may use: the corridors, without the outside
    corridor: int  # the usual width of one, in squares
    faint_walls: int  # the bitboard of ink that joins the walls, but was too faint to be read as wall
    pale_lines: PaleLineDetector
    likely_ends: list[Cell]


class DrawingCoordinates(PictureCoordinates):
    """The coordinate frame of a drawn maze: positions and routes are in the picture's pixels.

    Its grid has a margin, which may overhang the picture.
    """

    in_cells = False
    has_thin_walls = False  # whether they are too thin to be tiles
    is_in_pieces = False  # whether the floor is split into parts, or the walls were read as outlines

    def __init__(self, layout: DrawingLayout, light: bool, strokes: Sequence[Stroke]) -> None:
        """Record a drawn maze's layout. `light` and `strokes` are as for PictureCoordinates."""
        super().__init__(layout.frame, layout.box, light, strokes)
        self.layout, self.inside, self.corridor = layout, layout.inside, layout.corridor
        self.size = layout.pale_lines.size
        self.likely_ends = [*map(self.point_of, layout.likely_ends)]

    def cells_at(self, maze: Maze, place: Point, name: str) -> tuple[Cell, ...]:
        """The squares of floor that the pixel where the user put an end may mean; none if it is far from all.

        Raises PuzzleError, with the end's `name`, if the pixel is outside the picture.
        """
        rows, cols = self.size
        if not (0 <= place[0] <= rows and 0 <= place[1] <= cols):
            raise PuzzleError(
                f"the {name} {place[0]:g},{place[1]:g} is outside the picture: "
                f"rows run from 0 to {rows - 1}, and columns from 0 to {cols - 1}"
            )
        walls, box = ~packed(maze.squares), self.frame.box_on_grid(self.box)
        return locate_tap(self._labels, walls, self._on_grid(place), self.corridor, box).cells

    @cached_property
    def _labels(self) -> GreyImage:
        """The label image of the parts of the floor, without mere pockets."""
        grid = ComponentGrid(*self.inside[:2])
        parts = nlargest(MAX_PARTS, grid.label(packed(self.inside.data)), key=lambda part: part.area)
        least = min(MIN_PART_AREA * self.corridor**2, parts[0].area) if parts else 0
        return grid.label_image([part for part in parts if part.area >= least])

    def joins(self, maze: Maze) -> bool:
        """Whether a maze's start and goal lie on one part of the floor."""
        starts, goals = (
            {self._labels.data[maze.square_index(cell)] for cell in cells}
            for cells in (maze.starts, maze.goals)
        )
        return any(starts & goals)

    def trace(self, maze: Maze, chosen: tuple[Point | None, Point | None]) -> TracedRoute | None:
        """The route as a smooth line and as adjacent pixels of the picture; None if there is no route.

        `chosen` has the pixels where the user put the start and the goal, if they did. The line runs on to
        those if they are near.
        """
        path, is_doubtful = self._find_path(maze)
        if not path:
            return None
        line = self._smooth_line(maze, path, [place and self._on_grid(place) for place in chosen])
        pixels = rasterise_line(line)
        stops_short = any(map(self._stops_short, (line[0], line[-1]), chosen))
        is_doubtful = is_doubtful or stops_short or self._crosses_pale_line(pixels)
        return TracedRoute(pixels, len(pixels) - 1, lambda: line, looks_misread=is_doubtful)

    def _stops_short(self, end: Point, tap: Point | None) -> bool:
        """Whether a line's `end` is over a corridor from the user's tap, though that is within the maze.

        The tap was then moved across something, which may have been a wall.
        """
        if not tap:
            return False
        top, left, bottom, right = self.box
        is_within = top < tap[0] < bottom and left < tap[1] < right
        return is_within and dist(end, tap) > self.corridor * self.frame.scale

    def _crosses_pale_line(self, path: list[Cell]) -> bool:
        """Whether a route, in pixels, crosses a pale line that it could go round, and that was not erased."""
        crossed = self.layout.pale_lines.crossings(path, int(self.corridor * self.frame.scale))
        squares, erased = {self._square_at(pixel) for pixel in crossed}, self._erased()
        squares = {square for square in squares if not (erased and erased[square])}
        return bool(squares) and self._has_way_round(squares, path)

    def _square_at(self, pixel: Point) -> int:
        """The index of the square that a pixel of the picture lies in."""
        row, col = self._on_grid(pixel)
        return int(row) * self.inside.width + int(col)

    def _has_way_round(self, squares: set[int], path: list[Cell]) -> bool:
        """Whether a route, in the picture's pixels, could avoid one of some squares on it, given by index.

        It could if two of the stretches between them are still joined when the floor is cut at each.
        """
        grid, floor = ComponentGrid(*self.inside[:2]), packed(self.inside.data)
        cuts = grid.dilate_within(sum(1 << square for square in squares), floor, self.corridor)
        if len(parts := grid.label(floor & ~cuts)) > MAX_PARTS:
            return True
        labels = grid.label_image(parts).data
        stretches = [label for label, _ in groupby(labels[self._square_at(pixel)] for pixel in path) if label]
        return len(set(stretches)) < len(stretches)

    def walkable(self, maze: Maze) -> Maze:
        """The maze as it is searched: the ends and rules are the same, but only the corridors are floor.

        Moves may be diagonal, unless the corridors are very narrow.
        """
        return Maze(
            *self.inside,
            maze.starts,
            maze.goals,
            moves=8 if self.corridor > MAX_NARROW_CORRIDOR else 4,
            rules=maze.rules,
        )

    def _on_grid(self, place: Point) -> Point:
        """Convert the centre of a pixel of the picture to the maze's squares."""
        return self.frame.to_grid(clamped_centre(place, self.size))

    def _erased(self) -> bytes:
        """A byte for each square: 1 at or near where the user's brush erased wall, and 0 elsewhere.

        It is empty if they erased nothing.
        """
        return erased_squares(
            self.inside, self.frame, self.strokes, self.corridor // CLEARANCES_PER_CORRIDOR + 1
        )

    def _find_path(self, drawn: Maze) -> tuple[list[Cell], bool]:
        """The shortest path that keeps clear of the walls or, failing that, a tighter one; empty if none.

        The clearance keeps it from slipping through a crack. A gap that the user erased is no crack, however
        narrow. If it can, it also goes round faint ink on the walls, as where glare has broken one up.

        It comes with whether it is in doubt, for going a long way round such ink or through a crack.
        """
        maze = self.walkable(drawn)
        grid, floor = ComponentGrid(maze.width, maze.height), packed(maze.squares)
        walls = grid.full ^ packed(drawn.squares)
        widest = self.corridor // CLEARANCES_PER_CORRIDOR
        erased = self._erased()
        welcome = packed(erased) if erased else 0
        ends = sum({1 << maze.square_index(cell) for cell in maze.starts + maze.goals})

        def path_clear_of(obstacles: int, clearance: int) -> list[Cell]:
            """The shortest path that keeps a clearance from some obstacles, except by its ends."""
            by_the_ends = grid.dilate_within(
                ends, floor, 3 * clearance + self.corridor * (obstacles != walls)
            )
            roomy = floor & (welcome | ~grid.dilate(obstacles, clearance)) | by_the_ends
            route = shortest_route(maze._replace(squares=grid.unpacked(roomy)))
            return route.path if route else []

        clearances = sorted({widest, widest // 2, 0}, reverse=True)
        paths = ((path_clear_of(walls, clearance), clearance) for clearance in clearances)
        path, kept = next(((path, clearance) for path, clearance in paths if path), ([], widest))
        faint = self.layout.faint_walls
        detour = path_clear_of(walls | faint, widest) if path and faint else []
        return detour or path, len(detour) > len(path) + MAX_DETOUR * self.corridor or kept < widest // 2

    def _smooth_line(self, maze: Maze, path: list[Cell], user_ends: list[Point | None]) -> list[Point]:
        """Convert a path of squares to a smooth line in the picture's pixels.

        It runs on to the `user_ends`, given in squares, where they are near and no wall is in the way.
        """
        corridor = self.corridor
        depth = _distance_transform(
            ComponentGrid(maze.width, maze.height), packed(self.inside.data), corridor * 2 // 3 + 1
        )
        line, clear = _centre_line(path, depth, corridor), GreyImage(*maze[:3])
        head, tail = (
            [user_end]
            if user_end
            and dist(user_end, end) <= end_reach(corridor, self.frame.box_on_grid(self.box))
            and _is_inside(user_end, clear)
            and _has_line_of_sight(end, user_end, clear)
            else []
            for user_end, end in zip(user_ends, (line[0], line[-1]), strict=True)
        )
        rows, cols = self.size
        points = map(self.frame.to_picture, head + line + tail)
        return [(min(max(row, 0.5), rows - 0.5), min(max(col, 0.5), cols - 0.5)) for row, col in points]


def _is_inside(point: Point, image: GreyImage) -> bool:
    """Whether a point lies within an image's rows and columns."""
    return 0 <= point[0] < image.height and 0 <= point[1] < image.width


MAX_NARROW_CORRIDOR = 3  # squares: a corridor no wider has no middle to keep to, and no room for diagonals


def _distance_transform(grid: ComponentGrid, floor: int, deepest: int) -> GreyImage:
    """The distance transform of a floor's bitboard, by repeated erosion: 0 in a wall, and 1 beside one.

    Distances are octagonal, and stop at `deepest`.
    """
    return grid.count_layers(islice(grid.erosions(floor), min(deepest, 255)))


def _centre_line(path: list[Cell], depth: GreyImage, corridor: int) -> list[Point]:
    """A smooth line down the middle of the corridors that takes the same way round every wall as `path`.

    `depth` has each square's distance from the nearest wall, and `corridor` is a corridor's width. All are in
    squares. The line has a point for each square of the path, and the same ends.
    """
    plain = [pixel_centre(cell) for cell in path]
    line = plain
    for reach in (corridor // 2, corridor // 3) if corridor > MAX_NARROW_CORRIDOR else (1,):
        moved = [_climb_to_ridge(point, depth) for point in line] if corridor > MAX_NARROW_CORRIDOR else line
        line = _moving_average([plain[0], *moved[1:-1], plain[-1]][: len(plain)], reach)
        line = _undo_wall_crossings(_moving_average(line, reach // 2), line_before=plain, depth=depth)
    return line


def _climb_to_ridge(point: Point, depth: GreyImage) -> Point:
    """Move a point up the distance transform `depth`, away from the nearest wall, to a local peak."""
    width, _, data = depth
    row, col = point
    here = int(row) * width + int(col)
    while True:
        down, right = data[here + width] - data[here - width], data[here + 1] - data[here - 1]
        down, right = (down > 0) - (down < 0), (right > 0) - (right < 0)
        there = here + down * width + right
        if data[there] <= data[here]:
            return here // width + 0.5 + down / 2, here % width + 0.5 + right / 2
        here = there


def _moving_average(line: list[Point], reach: int) -> list[Point]:
    """Smooth a line by averaging each point with `reach` others on each side. The ends stay put."""
    reach = min(reach, len(line) - 1)
    axes = []
    for values in zip(*line, strict=True):
        head = [2 * values[0] - value for value in values[reach:0:-1]]
        tail = [2 * values[-1] - value for value in values[-2 : -reach - 2 : -1]]
        sums, span = [0.0, *accumulate([*head, *values, *tail])], 2 * reach + 1
        axes.append([(b - a) / span for a, b in zip(sums, sums[span:], strict=False)])
    return [line[0], *zip(axes[0][1:-1], axes[1][1:-1], strict=True), line[-1]][: len(line)]


def _undo_wall_crossings(line: list[Point], line_before: list[Point], depth: GreyImage) -> list[Point]:
    """Wherever a segment of the smoothed `line` touches a wall, put its two points back as in `line_before`.

    A wall is a square that is 0 in `depth`. `line` is changed in place, and returned.
    """
    at = 0
    while at < len(line) - 1:
        if _has_line_of_sight(line[at], line[at + 1], depth) or line[at : at + 2] == line_before[at : at + 2]:
            at += 1
        else:
            line[at : at + 2] = line_before[at : at + 2]
            at = max(at - 1, 0)
    return line


def _has_line_of_sight(a: Point, b: Point, depth: GreyImage) -> bool:
    """Whether the straight line between two points touches no square that is 0 in `depth`."""
    width, _, data = depth
    if data[int(a[0]) * width + int(a[1])] > 1.2 * dist(a, b) + 1.5:
        return True
    cells = rasterise_line([a, b])
    return all(
        data[r * width + c] and data[r * width + d] | data[q * width + c]
        for (r, c), (q, d) in pairwise([*cells, cells[-1]])
    )


def rasterise_line(line: list[Point]) -> list[Cell]:
    """The squares along a line through some points, each touching the one before at a side or a corner."""
    cells = [(int(row), int(col)) for row, col in line[:1]]
    for (top, left), (bottom, right) in pairwise(line):
        count = ceil(max(abs(bottom - top), abs(right - left)) * 1.01)
        for n in range(count - 1, -1, -1):
            cell = int(bottom - (bottom - top) * n / count), int(right - (right - left) * n / count)
            if cell != cells[-1]:
                cells.append(cell)
    return cells
