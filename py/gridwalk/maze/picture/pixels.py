"""Reading a pixel maze exactly."""

from gridwalk.errors import PuzzleError
from gridwalk.maze.ends import completed
from gridwalk.maze.model import FLOOR, MAX_CELLS, Cell, Maze
from gridwalk.maze.picture.brush import painted
from gridwalk.maze.picture.canvas import Pictured
from gridwalk.maze.picture.lattice import TINY, Lattice, cells_of
from gridwalk.maze.picture.model import TONES, Box, Frame, Mending, Plane
from gridwalk.maze.picture.planes import bounds, cropped, swapped, whole
from gridwalk.maze.picture.spots import Spot, marks_among
from gridwalk.maze.picture.widths import rim_of
from gridwalk.maze.reading import End, Reading


def read_pixels(
    dark: Plane, lattice: Lattice, spots: list[Spot], crop: Box, mending: Mending
) -> Reading | None:
    """The maze whose cells lie on a lattice, or None if it is better read as a drawing."""
    cells = cells_of(dark, lattice)
    light = walls_are_light(cells) != mending.invert
    walls = swapped(cells) if light else cells
    box = maze_box(walls) or (Box(0, 0, walls.height, walls.width) if mending.invert else None)
    if not box:
        return None
    if box.width * box.height > MAX_CELLS:
        raise PuzzleError(f"The maze has {box.width * box.height:,} cells and the limit is {MAX_CELLS:,}.")
    if mending.strokes:
        walls = cells_of(painted(swapped(dark) if light else dark, crop, mending.strokes), lattice)
    down, across = lattice
    frame = Frame(
        down.start + box.top * down.pitch,
        across.start + box.left * across.pitch,
        (down.pitch + across.pitch) / 2,
    )
    squares = bytearray(swapped(cropped(walls, box)).data)
    spots = [spot for spot in spots if covered(spot, frame, box)]
    for spot in spots:
        for row, col in covered(spot, frame, box):
            squares[row * box.width + col] = FLOOR
    start, goal = (
        End(covered(spot, frame, box)[:1], "mark", f"the {spot.hue} mark") if spot else End()
        for spot in marks_among(spots)
    )
    maze = Maze(box.width, box.height, bytes(squares))
    ends = completed(without_cuts(maze), start, goal)
    return Reading(maze, "a pixel maze", *ends, key=TONES[light], canvas=Pictured(frame.moved(crop), light))


def without_cuts(maze: Maze) -> Maze:
    """The maze with a wall along any side where the picture cuts its corridors: they are no doors."""
    width, height = maze.width, maze.height
    sides = [slice(width), slice(-width, None), slice(0, None, width), slice(width - 1, None, width)]
    gaps = [maze.squares[side].count(b"\0\1") for side in sides]
    cut = [side for side, count in zip(sides, gaps, strict=True) if count > 4]
    if not cut or sum(count for count in gaps if count <= 4) != 2 or min(width, height) < 3:
        return maze
    squares = bytearray(maze.squares)
    for side in cut:
        squares[side] = bytes(len(squares[side]))
    return maze._replace(squares=bytes(squares))


def covered(spot: Spot, frame: Frame, box: Box) -> tuple[Cell, ...]:
    """The cells of the maze that lie under a spot."""
    (top, left), (bottom, right) = frame.to_grid(spot.box[:2]), frame.to_grid(spot.box[2:])
    rows = range(round(top), round(bottom)) or [int(top)]
    cols = range(round(left), round(right)) or [int(left)]
    return tuple((row, col) for row in rows for col in cols if 0 <= row < box.height and 0 <= col < box.width)


def walled_box(walls: Plane) -> Box | None:
    """The cells within the margin, if an outer wall runs round them."""
    if 1 not in walls.data:
        return None
    box = bounds(walls, whole(walls))
    rim = rim_of(cropped(walls, box))
    return box if min(box.height, box.width) > 2 and rim.count(1) >= 0.7 * len(rim) else None


def walls_are_light(dark: Plane) -> bool:
    """Whether the light cells are the walls."""
    dark_box, light_box = walled_box(dark), walled_box(swapped(dark))
    if not light_box or not dark_box:
        return bool(light_box)
    # One ring lies inside the other: an outer wall within a margin, or a corridor within an outer wall.
    inner_is_light = light_box.top > dark_box.top
    inner = light_box if inner_is_light else dark_box
    rim, margin = rim_of(cropped(dark, inner)), min(inner.top, inner.left)
    gaps = rim.count(b"\0\1")
    if inner_is_light:
        return gaps <= 4 if margin > 1 else gaps <= 2 and len(rim) > 80
    return margin == 1 and gaps > 2


def maze_box(walls: Plane) -> Box | None:
    """The cells of the maze, or None if they have a ragged outside that a route could stray into."""
    if box := walled_box(walls):
        return box
    if 1 not in walls.data:
        return None
    if max(walls.width, walls.height) <= TINY // 2:
        return whole(walls)
    side = max(5, min(walls.width, walls.height) // 10)
    corners = [
        Box(top, left, top + side, left + side).within(whole(walls))
        for top in (0, walls.height - side)
        for left in (0, walls.width - side)
    ]
    ragged = any(1 not in cropped(walls, corner).data for corner in corners) or 1 not in rim_of(walls)
    return None if ragged else whole(walls)
