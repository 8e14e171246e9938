"""Reading a grid of tiles as a text maze, which gives it a legend, the rules and the offers of one."""

from collections.abc import Callable
from functools import partial
from math import dist

from gridwalk.errors import PuzzleError
from gridwalk.image.colours import colour_distance_image, median_colour, split_channels
from gridwalk.image.model import Box, GreyImage, Picture, Point, pixel_centre
from gridwalk.image.operations import invert, invert_mask, subtract_mask
from gridwalk.maze.ends import ends_at_doors
from gridwalk.maze.legend import END_ROLES, Roles
from gridwalk.maze.model import FLOOR, Cell, Maze
from gridwalk.maze.picture.coordinates import PixelCoordinates
from gridwalk.maze.picture.drawn.signs import read_end_label
from gridwalk.maze.picture.drawn.taps import end_reach
from gridwalk.maze.picture.enclosure import find_enclosure
from gridwalk.maze.picture.mending import Mending, paint_strokes, strokes_on_grid
from gridwalk.maze.picture.tiles.glyphs import GUESSED_ROLES, TileText, write_tiles
from gridwalk.maze.picture.tiles.model import TileGrid
from gridwalk.maze.reading import End, MazeChoices, MazeReading, RivalReading
from gridwalk.maze.text import validate_options
from gridwalk.maze.text.arrays import read_array_mazes
from gridwalk.text.arrays import CellArray

NOTATION = "tiles"


class TileCoordinates(PixelCoordinates):
    """The coordinate frame of a maze of tiles. Its route counts in cells, but users give places in pixels."""

    takes_cells = False
    has_solid_walls = True  # False if they are drawn on the floor's background, and so may be bits of lines

    def cells_at(self, maze: Maze, place: Point, name: str) -> tuple[Cell, ...]:
        """A tuple of the one open cell nearest to `place`, which counts in cells; empty if none is near."""
        cells, reach = super().cells_at(maze, place, name), end_reach(1, Box(0, 0, *maze.size))
        return tuple(cell for cell in cells if dist(pixel_centre(cell), place) <= reach)


def read_tile_maze(picture: Picture, grid: TileGrid, mending: Mending) -> MazeReading | None:
    """Read the maze that some tiles of a picture make, with the user's corrections; None if they make none.

    Raises PuzzleError if the roles in `mending` are invalid, or leave no maze.
    """
    text = write_tiles(grid, partial(_read_letter, picture, grid))
    cells = [_cell_at(grid, end) for end in mending.ends]
    start, goal, *_ = *filter(None, cells), None, None

    def read(roles: Roles) -> MazeReading:
        """The best reading of the glyphs with some roles given."""
        options = validate_options(roles, None, start, goal, None, None, None, (), ())
        array = CellArray(width=text.labels.width, indices=text.labels.data, values=text.glyphs)
        return read_array_mazes(array, options._replace(notation="blocks", likeness=text.likeness))[0]

    try:
        reading = read({})
    except PuzzleError:
        return None
    swapped = {"wall": "floor", "floor": "wall"}
    inverse = {
        e.glyph: swapped[e.role] for e in reading.legend if mending.invert and e.known and e.role in swapped
    }
    if roles := {**inverse, **(mending.roles or {})}:
        reading = read(roles)
    floor = next((text.glyphs.index(e.glyph) for e in reading.legend if e.role == "floor"), 0)
    if grid.odd_seams[floor] or grid.is_blurred:
        reading = reading._replace(doubts=reading.doubts.union(["walls"]))
    box = grid.frame.box_on_picture(Box(0, 0, grid.labels.height, grid.labels.width))
    box = box.intersection(Box(0, 0, picture.height, picture.width))
    coordinates = TileCoordinates(grid.frame, box, _has_light_walls(reading, text), mending.strokes)
    coordinates.has_solid_walls = text.has_solid_walls
    coordinates.tile_boxes = {
        glyph: _box_of_tile(grid, text.labels.data.index(label))
        for label, glyph in enumerate(text.glyphs)
        if label in text.labels.data
    }
    marks = [at for at, label in enumerate(text.labels.data) if not grid.is_common(grid.kinds[label])]
    coordinates.likely_ends = [coordinates.point_of(divmod(at, text.labels.width)) for at in marks]
    return _on_picture(_with_doubtful_ends(reading, text, mending.roles or {}), coordinates)


def _with_doubtful_ends(reading: MazeReading, text: TileText, roles: Roles) -> MazeReading:
    """A reading in which each end is a guess if it is a corner, or a mark whose look tells nothing.

    A mark to which the user gave one of the `roles` is no guess.
    """
    unknown = {
        e.role for e in reading.legend if text.likeness[e.glyph] in GUESSED_ROLES and e.glyph not in roles
    }
    start, goal = (
        end._replace(sure=end.sure and end.source != "corner" and role not in unknown)
        for role, end in zip(END_ROLES, (reading.start, reading.goal), strict=True)
    )
    return reading._replace(start=start, goal=goal)


def _cell_at(grid: TileGrid, pixel: Point) -> Cell | None:
    """The tile that a pixel of the picture lies in, if any."""
    row, col = grid.frame.to_grid(pixel)
    return (int(row), int(col)) if 0 <= row < grid.labels.height and 0 <= col < grid.labels.width else None


def _box_of_tile(grid: TileGrid, tile: int) -> Box:
    """The box of the tile with some index, in the picture's pixels."""
    row, col = divmod(tile, grid.labels.width)
    return grid.frame.box_on_picture(Box(row, col, row + 1, col + 1))


def _read_letter(picture: Picture, grid: TileGrid, tile: int) -> str:
    """The letter for a start or a goal that the tile with some index shows, or ""."""
    channels = split_channels(
        picture, _box_of_tile(grid, tile).intersection(Box(0, 0, picture.height, picture.width))
    )
    everywhere = channels[0]._replace(data=b"\1" * len(channels[0].data))
    ink = colour_distance_image(channels, median_colour(channels, everywhere) or ())
    word = read_end_label(invert(ink)).word
    return word if len(word) == 1 else ""


def _has_light_walls(reading: MazeReading, text: TileText) -> bool:
    """Whether the commonest kind of wall is lighter than the commonest kind of floor."""
    wall, floor = (
        next((sum(text.colours[e.glyph]) for e in reading.legend if e.role == role), 0)
        for role in ("wall", "floor")
    )
    return wall > floor


def _on_picture(reading: MazeReading, coordinates: PixelCoordinates) -> MazeReading:
    """A reading of the glyphs, and its rivals, placed on the picture and painted with the user's strokes."""

    def rivals() -> list[RivalReading]:
        """The rivals, each placed on the picture."""
        return [
            rival._replace(
                reading=_on_picture(rival.reading, coordinates),
                reread=rival.reread and partial(reread, rival.reread),
            )
            for rival in reading.rivals()
        ]

    def reread(read: Callable[[MazeChoices], MazeReading | None], choices: MazeChoices) -> MazeReading | None:
        """What a rival's way to read the glyphs again gives, placed on the picture."""
        return (again := read(choices)) and _on_picture(again, coordinates)

    reading = _without_outside(reading)
    return reading._replace(
        walls=_painted(reading, coordinates),
        notation=NOTATION,
        rivals=rivals,
        layout=lambda: None,
        coordinates=coordinates,
        drawn_route=None,
    )


def _without_outside(reading: MazeReading) -> MazeReading:
    """A reading in which the ground round an outline that is no rectangle is wall, unless an end is on it.

    Its doors replace any ends that were only put in corners.
    """
    maze, floor = reading.walls, GreyImage(*reading.walls[:3])
    if not (enclosure := find_enclosure(invert_mask(floor))):
        return reading
    ends = [End() if end.source == "corner" else end for end in (reading.start, reading.goal)]
    start, goal = ends_at_doors(maze, enclosure.doors, *ends)
    inside = maze._replace(squares=subtract_mask(floor, enclosure.outside).data)
    is_whole = start.cells and goal.cells and all(map(inside.is_open, start.cells + goal.cells))
    return reading._replace(walls=inside, start=start, goal=goal) if is_whole else reading


def _painted(reading: MazeReading, coordinates: PixelCoordinates) -> Maze:
    """A reading's walls with the user's brush strokes painted on. Its ends stay open."""
    maze = reading.walls
    if not coordinates.strokes:
        return maze
    strokes = [s._replace(wall=not s.wall) for s in strokes_on_grid(coordinates.frame, coordinates.strokes)]
    squares = bytearray(paint_strokes(GreyImage(*maze[:3]), strokes).data)
    for cell in reading.start.cells + reading.goal.cells:
        squares[maze.square_index(cell)] = FLOOR
    return maze._replace(squares=bytes(squares))
