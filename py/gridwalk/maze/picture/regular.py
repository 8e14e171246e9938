"""Finding the mazes of a picture that are read cell by cell on a lattice: weaves, and mazes of tiles."""

from math import dist

from gridwalk.image.model import Box
from gridwalk.maze.model import WALL
from gridwalk.maze.picture.coordinates import coordinates_of
from gridwalk.maze.picture.layout import MAX_MAZES
from gridwalk.maze.picture.mending import AUTOMATIC_THRESHOLD, Mending
from gridwalk.maze.picture.pixel_maze import MIN_WALLED_SHARE
from gridwalk.maze.picture.scaling import ScaledPicture
from gridwalk.maze.picture.tiles.grid import find_tile_grid
from gridwalk.maze.picture.tiles.read import TileCoordinates, read_tile_maze
from gridwalk.maze.picture.weave.read import PlainWalls, read_weave
from gridwalk.maze.reading import MazeReading

MAX_LATTICES = 4  # that are tried on one picture
MAX_ODD_KINDS = 4  # of tile that are not understood, in a convincing reading
MAX_SCRAP_DISTANCE = 2  # tiles
MIN_DENSE_SHARE = 0.3  # of the tiles that are wall, in a maze of corridors
MIN_FURTHER_SIDE = 0.5  # of a maze's shorter side: a narrower strip beside it is not searched for another


def read_regular_mazes(
    scaled: ScaledPicture, mending: Mending, known: Box | None = None
) -> list[MazeReading]:
    """The weaves and the mazes of tiles in a picture, with the user's corrections, in no order.

    When one is found, the strips of the picture on its four sides are searched for more. If a box is
    `known` to hold other mazes, only the strips beside that are searched.
    """
    mazes, parts = list[MazeReading](), _strips_beside(scaled, known) if known else [scaled]
    while parts and len(mazes) < MAX_MAZES:
        if maze := _read_one(part := parts.pop(), mending):
            mazes.append(maze)
            parts += _strips_beside(part, coordinates_of(maze).box)
    return mazes


def _strips_beside(scaled: ScaledPicture, box: Box) -> list[ScaledPicture]:
    """The parts of a picture above, below and beside a maze's box, that have room for another."""
    crop = scaled.crop
    strips = [crop._replace(bottom=box.top), crop._replace(top=box.bottom)]
    strips += [box._replace(left=crop.left, right=box.left), box._replace(left=box.right, right=crop.right)]
    roomy = [
        strip.intersection(crop) for strip in strips if min(strip.size) >= MIN_FURTHER_SIDE * min(box.size)
    ]
    return [ScaledPicture(scaled.picture, strip, scaled.budget) for strip in roomy if strip.area]


def _read_one(scaled: ScaledPicture, mending: Mending) -> MazeReading | None:
    """The weave or the maze of tiles on a picture's likeliest lattice, if it has one."""
    lattices = scaled.lattices[:MAX_LATTICES]
    try:
        if weave := read_weave(scaled, lattices, mending):
            return weave
    except PlainWalls:
        return None
    grid = find_tile_grid(scaled, lattices) if mending.threshold in (None, AUTOMATIC_THRESHOLD) else None
    return grid and read_tile_maze(scaled.picture, grid, mending)


def is_convincing(maze: MazeReading) -> bool:
    """Whether a weave or a maze of tiles is read so well that reading it as a drawing could add nothing.

    A weave is. Tiles need sound and solid walls, marked ends of which one is no guess, few other marks,
    and no way round the outside.
    """
    if not isinstance(maze.coordinates, TileCoordinates):
        return True
    odd = sum(not entry.known for entry in maze.legend)
    is_sound = maze.coordinates.has_solid_walls and "walls" not in maze.doubts and odd <= MAX_ODD_KINDS
    has_telling_mark = _is_marked(maze) and (maze.start.sure or maze.goal.sure)
    return is_sound and has_telling_mark and not _may_leave_by_doors(maze)


def _is_marked(maze: MazeReading) -> bool:
    """Whether marks show both ends of a maze. Two guesses that lie side by side are scraps of one thing."""
    start, goal = maze.start, maze.goal
    if not start.source == goal.source == "mark":
        return False
    return start.sure or goal.sure or dist(start.cells[0], goal.cells[0]) > MAX_SCRAP_DISTANCE


def has_marked_ends(maze: MazeReading) -> bool:
    """Whether marks show both ends of a maze of tiles, and a route joins them unless the user has painted."""
    return _is_marked(maze) and bool(
        coordinates_of(maze).strokes or maze.coordinates.trace(maze.maze, (None, None))
    )


def may_be_maze(maze: MazeReading) -> bool:
    """Whether some tiles have two marks or an outer wall, unlike a table or a crossword."""
    return _is_marked(maze) or _walled_share(maze) >= MIN_WALLED_SHARE


def _walled_share(maze: MazeReading) -> float:
    """The share of wall in a maze's border."""
    ring = maze.walls.ring()
    return ring.count(WALL) / len(ring)


def _may_leave_by_doors(maze: MazeReading) -> bool:
    """Whether a maze of tiles is dense with walls but has an open border, as one in a round outline has."""
    walls = maze.walls.squares.count(WALL) / len(maze.walls.squares)
    return _walled_share(maze) < walls / 2 and walls > MIN_DENSE_SHARE
