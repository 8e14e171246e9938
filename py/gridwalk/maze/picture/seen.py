"""From a picture's file to the route through each of its mazes, in one call."""

from collections.abc import Sequence
from typing import NamedTuple, Unpack

from gridwalk.errors import PuzzleError
from gridwalk.image.files import Page, read_page
from gridwalk.image.model import Box, Picture, Point
from gridwalk.maze.frame import checked_cell, checked_end
from gridwalk.maze.legend import END_ROLES
from gridwalk.maze.model import Cell, Moves
from gridwalk.maze.picture.canvas import canvas_of
from gridwalk.maze.picture.mending import Mending, Stroke
from gridwalk.maze.picture.sheet import Sheet, is_plainly_a_maze, nearest, place_of
from gridwalk.maze.picture.solve import solve_picture
from gridwalk.maze.reading import Asked, MazeReading
from gridwalk.maze.solution import Solution


class SeenMaze(NamedTuple):
    """One maze of a picture, and its route. Points are (row, column), in the pixels of `page.picture`."""

    solution: Solution
    line: list[Point]  # empty with no route
    start: Point | None  # None if it was not found, and has to be given
    goal: Point | None
    likely_ends: Sequence[Point]  # to choose from then, likeliest first
    box: Box
    page: Page


class Places(NamedTuple):
    """Where the user wants a route to go."""

    start: Point | None
    goal: Point | None
    waypoints: Sequence[Point]

    def named(self) -> list[tuple[str, Point]]:
        every = [("start", self.start), ("goal", self.goal), *(("waypoint", at) for at in self.waypoints)]
        return [(name, place) for name, place in every if place]


def solve_maze_picture(
    picture: Picture | bytes,
    start: Cell | None = None,
    goal: Cell | None = None,
    moves: Moves | None = None,
    *,
    page: int | None = None,
    crop: tuple[int, int, int, int] | None = None,
    invert: bool = False,
    threshold: int | None = None,
    strokes: Sequence[Stroke] = (),
    **rules: Unpack[Asked],
) -> list[SeenMaze]:
    """Each maze in a picture, given as pixels or as a file's bytes; with an end or a waypoint, only its maze.

    Those are cells of a pixel maze, and otherwise pixels. `page` counts from 1, and by default is the first
    that holds a maze.
    """
    if strange := rules.keys() - Asked.__optional_keys__:
        raise TypeError(f"unexpected keyword argument {min(strange)!r}")
    if threshold is not None and not (type(threshold) is int and 0 <= threshold <= 100):
        raise PuzzleError(f"the threshold cannot be {threshold!r}: give a whole number from 0 to 100")
    start, goal = (
        None if end is None else checked_cell(end, name)
        for name, end in zip(END_ROLES, (start, goal), strict=True)
    )
    places = Places(start, goal, [checked_cell(at, "waypoint") for at in rules.get("waypoints") or ()])
    mending = Mending(invert, threshold, crop, strokes)
    shown, (mazes, taken) = read_page(
        picture,
        page,
        lambda each: _read(each.picture, mending, places),
        lambda read: is_plainly_a_maze(read[0][0]),
    )
    rules["waypoints"] = taken.waypoints or None
    return [seen_on(shown, maze, taken.start, taken.goal, moves, **rules) for maze in mazes]


def _read(picture: Picture, mending: Mending, places: Places) -> tuple[list[MazeReading], Places]:
    """The mazes to solve, and the places as those take them."""
    sheet = Sheet(picture)
    if not (named := places.named()):
        return sheet.mazes(mending), places
    if pixel_maze := _pixel_maze_in(sheet, mending):
        for name, cell in named:
            checked_end(pixel_maze.maze, cell, name)
        return [pixel_maze], places
    for name, (row, col) in named:
        if not (0 <= row <= picture.height and 0 <= col <= picture.width):
            raise PuzzleError(
                f"the {name} {row},{col} is outside the picture: "
                f"rows run from 0 to {picture.height - 1}, and columns from 0 to {picture.width - 1}"
            )
    maze = nearest(
        sheet.mazes(mending._replace(ends=[end for end in (places.start, places.goal) if end])), named[0][1]
    )
    start, goal = (end and place_of(maze, end) for end in (places.start, places.goal))
    return [maze], Places(start, goal, [place_of(maze, at) for at in places.waypoints])


def _pixel_maze_in(sheet: Sheet, mending: Mending) -> MazeReading | None:
    """The main maze, if it is found unaided and is made of cells. Only then are places given in cells."""
    try:
        main = sheet.mazes(mending)[0]
    except PuzzleError:
        return None
    return main if main.canvas.in_cells else None


def seen_on(
    page: Page,
    maze: MazeReading,
    start: Point | None = None,
    goal: Point | None = None,
    moves: Moves | None = None,
    **rules: Unpack[Asked],
) -> SeenMaze:
    """A maze that was read on a page, solved."""
    canvas = canvas_of(maze)
    return SeenMaze(*solve_picture(maze, start, goal, moves, **rules), canvas.likely_ends, canvas.box, page)
