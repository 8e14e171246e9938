"""Reading a pixel maze exactly."""

from gridwalk.errors import MAX_CELLS, PuzzleError
from gridwalk.image.colours import crop_channels, highest_contrast_grey
from gridwalk.image.lattice import fit_lattice, sample_cells
from gridwalk.image.model import GridFrame
from gridwalk.image.operations import crop_image, full_box, invert_mask
from gridwalk.image.patches import colour_name
from gridwalk.image.threshold import global_threshold
from gridwalk.maze.model import FLOOR, Maze
from gridwalk.maze.picture.mending import Mending, painted, upon
from gridwalk.maze.picture.pixel.canvas import PixelCanvas
from gridwalk.maze.picture.pixel.ends import both_ends
from gridwalk.maze.picture.pixel.marks import (
    USUAL_HUES,
    cells_in,
    coloured_cells,
    has_third_colour,
    marks_among,
)
from gridwalk.maze.picture.pixel.walls import fills_the_picture, walled_box, walls_are_light
from gridwalk.maze.picture.scene import Scene
from gridwalk.maze.reading import Doubt, End, MazeReading


def read_pixels(scene: Scene, mending: Mending) -> MazeReading | None:
    """The maze whose cells lie on a lattice, or None if it is better read as a drawing."""
    channels, place = scene.sharpest
    dark = global_threshold(highest_contrast_grey(channels), mending.threshold)
    if not (lattice := fit_lattice(dark, scene.flat)):
        return None
    cells = sample_cells(dark, lattice)
    light = walls_are_light(cells) != mending.invert
    walls = invert_mask(cells) if light else cells
    walled = walled_box(walls)
    box = walled or (full_box(walls) if mending.invert or fills_the_picture(walls) else None)
    if not box:
        return None
    if box.area > MAX_CELLS:
        raise PuzzleError(f"The maze has {box.area:,} cells and the limit is {MAX_CELLS:,}.")
    if mending.strokes:
        walls = sample_cells(
            painted(invert_mask(dark) if light else dark, upon(place, mending.strokes)), lattice
        )
    down, across = lattice
    corner = down.start + box.top * down.pitch, across.start + box.left * across.pitch
    frame = GridFrame(*corner, (down.pitch + across.pitch) / 2).composed_with(place)
    squares = bytearray(invert_mask(crop_image(walls, box)).data)
    colours = crop_channels(tuple(sample_cells(image, lattice) for image in channels), box)
    spots = coloured_cells(colours)
    for row, col in (cell for spot in spots for cell in cells_in(spot)):
        squares[row * box.width + col] = FLOOR
    marks = marks_among(spots)
    start, goal = (
        End(
            cells_in(spot)[:1],
            "mark",
            f"the {colour_name(spot.colour)} mark",
            colour_name(spot.colour) == usual,
        )
        if spot
        else End()
        for spot, usual in zip(marks, USUAL_HUES, strict=True)
    )
    maze = Maze(box.width, box.height, bytes(squares))
    start, goal = both_ends(maze, start, goal)
    if spots and not any(marks):  # too many to choose from
        start, goal = start._replace(sure=False), goal._replace(sure=False)
    canvas = PixelCanvas(
        frame, frame.box_on_picture(box.translated(-box.top, -box.left)), light, mending.strokes
    )
    is_plain = (walled or mending.invert) and not (channels[1:] and has_third_colour(colours, spots))
    doubts: frozenset[Doubt] = frozenset([] if is_plain else ["walls"])
    return MazeReading(maze, "a pixel maze", start, goal, key=canvas.key, doubts=doubts, canvas=canvas)
