"""Reading a pixel maze, whose walls and corridors are equal squares, exactly and cell by cell.

A global threshold and a fitted lattice give the cells. The outer wall shows whether dark or light is wall.
The ends are coloured cells, or else doors and corners as in a text.
"""

from collections.abc import Sequence
from math import dist

from gridwalk.errors import MAX_CELLS, PuzzleError
from gridwalk.image.colours import (
    MIN_COLOUR_DIFFERENCE,
    Channels,
    colour_difference,
    common_codes,
    crop_channels,
    dominant_colours,
    highest_contrast_grey,
    quantise_colours,
    rare_colour_mask,
)
from gridwalk.image.lattice import MAX_TINY_SIDE, fit_lattice, sample_cells
from gridwalk.image.model import Box, GreyImage, GridFrame, Point, pixel_centre
from gridwalk.image.operations import (
    border_pixels,
    crop_image,
    full_box,
    invert_mask,
    mask_bounds,
    subtract_mask,
)
from gridwalk.image.patches import GREYS, ColourPatch, colour_name, find_patches
from gridwalk.image.sampling import sample_pixels
from gridwalk.image.threshold import global_threshold
from gridwalk.maze.ends import Door, ends_at_doors, with_default_ends
from gridwalk.maze.model import FLOOR, Cell, Maze
from gridwalk.maze.picture.coordinates import PixelCoordinates, coordinates_of
from gridwalk.maze.picture.enclosure import MAX_DOORS, find_enclosure
from gridwalk.maze.picture.end_order import GOAL_HUE, START_HUE, PlainMark, is_customary_order
from gridwalk.maze.picture.mending import Mending, paint_strokes, strokes_on_grid
from gridwalk.maze.picture.scaling import ScaledPicture
from gridwalk.maze.reading import Doubt, End, MazeReading


def read_pixel_maze(scaled: ScaledPicture, mending: Mending) -> MazeReading | None:
    """Read a picture as a maze whose walls and corridors are equal squares, each of which becomes one cell.

    `mending` has the user's corrections. The result is None if the picture is not made of such squares, or if
    its walls neither enclose it nor fill it. Raises PuzzleError if there are over MAX_CELLS cells.
    """
    channels, pixel_frame = scaled.finest_channels
    dark = global_threshold(grey := highest_contrast_grey(channels), mending.threshold)
    if not (lattice := fit_lattice(dark, scaled.has_few_colours or _is_two_tone(grey))):
        return None
    cells = sample_cells(dark, lattice)
    shaped = next((shade for shade in (False, True) if find_enclosure(_walls_of(cells, shade))), None)
    light = (_walls_are_light(cells) if shaped is None else shaped) != mending.invert
    walls = _walls_of(cells, light)
    walled = mask_bounds(walls, full_box(walls)) if light == shaped else _walled_box(walls)
    box = walled or (full_box(walls) if mending.invert or _fills_the_picture(walls) else None)
    if not box:
        return None
    if box.area > MAX_CELLS:
        raise PuzzleError(f"The maze has {box.area:,} cells and the limit is {MAX_CELLS:,}.")
    enclosure = find_enclosure(crop_image(walls, box)) if light == shaped else None
    if mending.strokes:
        strokes = strokes_on_grid(pixel_frame, mending.strokes)
        walls = sample_cells(paint_strokes(_walls_of(dark, light), strokes), lattice)
    down, across = lattice
    corner = down.start + box.top * down.pitch, across.start + box.left * across.pitch
    frame = GridFrame(*corner, (down.pitch + across.pitch) / 2).composed_with(pixel_frame)
    floor, doors = invert_mask(crop_image(walls, box)), enclosure.doors if enclosure else []
    squares = bytearray((subtract_mask(floor, enclosure.outside) if enclosure else floor).data)
    colours = crop_channels(tuple(sample_cells(image, lattice) for image in channels), box)
    patches = _coloured_patches(colours)
    for row, col in (cell for patch in patches for cell in _cells_of_patch(patch)):
        squares[row * box.width + col] = FLOOR
    marks = _choose_end_marks(patches)
    start, goal = _ends_at_marks(*marks)
    maze = Maze(box.width, box.height, bytes(squares))
    start, goal = _complete_ends(maze, doors, start, goal)
    if patches and not any(marks):  # too many to choose from
        start, goal = start._replace(sure=False), goal._replace(sure=False)
    coordinates = PixelCoordinates(
        frame, frame.box_on_picture(box.translated(-box.top, -box.left)), light, mending.strokes
    )
    coordinates.doors = doors
    is_plain = (walled or mending.invert) and not (channels[1:] and _has_third_colour(colours, patches))
    doubts: frozenset[Doubt] = frozenset([] if is_plain else ["walls"])
    return MazeReading(
        maze, "a pixel maze", start, goal, key=coordinates.key, doubts=doubts, coordinates=coordinates
    )


def _walls_of(dark: GreyImage, light: bool) -> GreyImage:
    """The mask of the walls, given that of what is dark, and whether the walls are `light`."""
    return invert_mask(dark) if light else dark


MAX_TWO_TONE_SIDE = 250  # pixels: a larger picture in two tones may be a drawing in fine lines
MAX_TONE_NOISE = 10  # in intensity, that compression adds to pixel art
MIN_TWO_TONE_SHARE = 0.97  # of the pixels


def _is_two_tone(grey: GreyImage) -> bool:
    """Whether nearly every pixel is about as dark or as light as any, as in pixel art that was compressed."""
    if max(grey.width, grey.height) > MAX_TWO_TONE_SIDE:
        return False
    tones = sample_pixels(grey.data)
    between = bytes(range(min(tones) + MAX_TONE_NOISE, max(tones) - MAX_TONE_NOISE))
    return bool(between) and len(tones.translate(None, between)) >= MIN_TWO_TONE_SHARE * len(tones)


MIN_WALLED_SHARE = 0.7  # of an outer wall, that must stand
MIN_LONG_BORDER = (
    80  # cells: a corridor round the inside of a maze would be broken more than twice in so many
)
MIN_CORNER_SIDE = 5  # cells: the corner that is searched for walls is this wide
CORNERS_PER_SIDE = 10  # in a large maze, the corner that is searched is the shorter side over this


def _walled_box(walls: GreyImage) -> Box | None:
    """The bounding box of a mask of walls, if an outer wall runs round most of it; otherwise None."""
    if 1 not in walls.data:
        return None
    box = mask_bounds(walls, full_box(walls))
    border = border_pixels(crop_image(walls, box))
    return (
        box if min(box.height, box.width) > 2 and border.count(1) >= MIN_WALLED_SHARE * len(border) else None
    )


def _walls_are_light(dark: GreyImage) -> bool:
    """Whether the light cells are the walls, given the mask of the dark ones. The outer wall decides."""
    dark_box, light_box = _walled_box(dark), _walled_box(invert_mask(dark))
    if not light_box or not dark_box:
        return bool(light_box)
    # One ring lies inside the other: an outer wall within a margin, or a corridor within an outer wall.
    inner_is_light = light_box.top > dark_box.top
    inner = light_box if inner_is_light else dark_box
    border, margin = border_pixels(crop_image(dark, inner)), min(inner.top, inner.left)
    gaps = border.count(b"\0\1")
    if inner_is_light:
        return gaps <= MAX_DOORS if margin > 1 else gaps <= 2 and len(border) > MIN_LONG_BORDER
    return margin == 1 and gaps > 2


def _fills_the_picture(walls: GreyImage) -> bool:
    """Whether a mask's walls come near all four corners and touch its edge, so that the maze has no outside.

    A tiny mask passes if it has any wall at all.
    """
    if 1 not in walls.data:
        return False
    if max(walls.width, walls.height) <= MAX_TINY_SIDE // 2:
        return True
    side = max(MIN_CORNER_SIDE, min(walls.width, walls.height) // CORNERS_PER_SIDE)
    corners = [
        Box(top, left, top + side, left + side).intersection(full_box(walls))
        for top in (0, walls.height - side)
        for left in (0, walls.width - side)
    ]
    return all(1 in crop_image(walls, corner).data for corner in corners) and 1 in border_pixels(walls)


USUAL_HUES = START_HUE, GOAL_HUE
MIN_MARK_DIFFERENCE = 25  # in intensity, from the colours of wall and floor
MAX_MARK_SHARE = 0.25  # of the maze's longer side: a larger patch is a stretch of wall or of a route
MIN_COLOUR_SHARE = 0.015  # of the cells, for a colour to count as a third one
MAX_SEARCHED_SIDE = 400  # a larger maze is max pooled to about this side while the marks are looked for


def _coloured_patches(cells: Channels) -> list[ColourPatch]:
    """The small patches of cells that have a hue of their own. `cells` has one pixel for each cell."""
    if len(cells) == 1:
        return []
    codes, extent = quantise_colours(cells), full_box(cells[0]).longer_side
    rare = rare_colour_mask(codes, common_codes(codes, full_box(codes)), MIN_MARK_DIFFERENCE)
    patches = find_patches(cells, rare, extent // MAX_SEARCHED_SIDE + 1, 1)
    return [
        patch
        for patch in patches
        if patch.box.longer_side <= max(MAX_MARK_SHARE * extent, 1) and colour_name(patch.colour) not in GREYS
    ]


def _has_third_colour(cells: Channels, patches: list[ColourPatch]) -> bool:
    """Whether many cells are neither wall, floor nor mark, as when a route is already drawn."""
    colours = [colour for colour, share in dominant_colours(cells).items() if share > MIN_COLOUR_SHARE]
    unmarked = [
        colour
        for colour in colours
        if all(colour_difference(colour, patch.colour) >= MIN_COLOUR_DIFFERENCE for patch in patches)
    ]
    return len(unmarked) > 2


def _cells_of_patch(patch: ColourPatch) -> tuple[Cell, ...]:
    """The row and column of each cell in a patch, in reading order."""
    places = (divmod(at, patch.box.width) for at, is_marked in enumerate(patch.mask.data) if is_marked)
    return tuple((patch.box.top + row, patch.box.left + col) for row, col in places)


def _choose_end_marks(patches: list[ColourPatch]) -> tuple[ColourPatch | None, ColourPatch | None]:
    """Choose which coloured patches mark the start and the goal. Either may be None.

    One green and one red patch are the start and the goal, whatever else there is. Otherwise just two patches
    are ordered with green first, red last, and else in reading order. A lone patch is the goal if it is red,
    and else the start. With more patches, neither is chosen.
    """
    greens, reds = ([patch for patch in patches if colour_name(patch.colour) == hue] for hue in USUAL_HUES)
    if len(greens) == len(reds) == 1:
        return greens[0], reds[0]
    if len(patches) == 2:
        start, goal = sorted(patches, key=lambda patch: (patch in reds, patch not in greens, patch.box))
        return start, goal
    if len(patches) == 1:
        return (None, patches[0]) if reds else (patches[0], None)
    return None, None


def _ends_at_marks(start: ColourPatch | None, goal: ColourPatch | None) -> list[End]:
    """The ends at the marks for the start and the goal. Each is sure if its hue or their order is usual."""
    marks = [patch and PlainMark(colour_name(patch.colour), patch.box.centre) for patch in (start, goal)]
    is_usual = bool(marks[0] and marks[1] and is_customary_order(marks[0], marks[1]))
    return [
        End(_cells_of_patch(patch)[:1], "mark", f"the {mark.hue} mark", is_usual or mark.hue == usual)
        if patch and mark
        else End()
        for patch, mark, usual in zip((start, goal), marks, USUAL_HUES, strict=True)
    ]


MAX_END_OFFSET = 1  # cells: how far from the centre of one an end may be drawn


def _complete_ends(maze: Maze, doors: Sequence[Door], start: End, goal: End) -> tuple[End, End]:
    """The start and the goal, with a gap in the outer wall, or else a corner, for each that has no cells.

    `doors` are the gaps of an outline that is no rectangle.
    """
    start, goal = ends_at_doors(maze, [*doors], start, goal)
    return (
        (start, goal)
        if start.cells and goal.cells
        else with_default_ends(_close_cut_sides(maze), start, goal)
    )


def with_chosen_ends(reading: MazeReading, start: Point | None, goal: Point | None) -> MazeReading:
    """A copy of a pixel maze's reading with the user's `start` and `goal`, moved to the nearest open cells.

    For one that is None, the end that was read stays if a coloured mark shows it. Otherwise a door or a
    corner is chosen afresh.
    """

    def known(end: End, place: Point | None, name: str) -> End:
        """The end at the user's `place`; or else the one that was read, if a mark shows it."""
        if place is not None:
            return End(reading.coordinates.cells_at(reading.walls, place, name), "chosen")
        return end if end.source == "mark" else End()

    first, last = _complete_ends(
        reading.walls,
        coordinates_of(reading).doors,
        known(reading.start, start, "start"),
        known(reading.goal, goal, "goal"),
    )
    return reading._replace(start=first, goal=last)


def with_ends_of_drawing(drawing: MazeReading, reading: MazeReading) -> MazeReading | None:
    """A pixel maze, `reading`, with the ends that were found by reading its picture as a `drawing`.

    The drawing's candidates for an end are also stored in the pixel maze's coordinate frame. The result is
    None if the drawing lacks an end, or the two disagree on what is floor.
    """
    drawn, coordinates, maze = coordinates_of(drawing), coordinates_of(reading), reading.walls
    ends = []
    for end, own in (drawing.start, reading.start), (drawing.goal, reading.goal):
        if not end.cells or drawn.light != coordinates.light:
            return None
        place = coordinates.frame.to_grid(drawn.point_of(end.cells[0]))
        cells = coordinates.cells_at(maze, place, "")
        if not cells or dist(place, pixel_centre(cells[0])) > MAX_END_OFFSET:
            return None
        is_kept = (own.sure and own.source == "mark") or (cells == own.cells and own.source != "corner")
        ends.append(own if is_kept else end._replace(cells=cells))
    coordinates.likely_ends = drawn.likely_ends
    return reading._replace(start=ends[0], goal=ends[1])


def _close_cut_sides(maze: Maze) -> Maze:
    """Wall up each side of a maze that has over MAX_DOORS gaps, so that those are not taken for doors.

    Such a side is where the picture cuts through corridors. Nothing changes unless the other sides have
    exactly two gaps between them.
    """
    width, height = maze.width, maze.height
    sides = [slice(width), slice(-width, None), slice(0, None, width), slice(width - 1, None, width)]
    gaps = [maze.squares[side].count(b"\0\1") for side in sides]
    cut = [side for side, count in zip(sides, gaps, strict=True) if count > MAX_DOORS]
    if not cut or sum(count for count in gaps if count <= MAX_DOORS) != 2 or min(width, height) < 3:
        return maze
    squares = bytearray(maze.squares)
    for side in cut:
        squares[side] = bytes(len(squares[side]))
    return maze._replace(squares=bytes(squares))
