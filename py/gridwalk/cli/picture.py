"""Pictures of mazes on the command line. Their reader is imported only when one is given."""

import io
import os
from typing import TYPE_CHECKING, Unpack

from gridwalk.cli.files import save
from gridwalk.errors import PuzzleError
from gridwalk.image.files import decoded, pixels_of
from gridwalk.maze.canvas import checked_cell, checked_end
from gridwalk.maze.model import Cell, Moves
from gridwalk.maze.reading import Asked, Reading
from gridwalk.maze.solution import Solution

if TYPE_CHECKING:
    from PIL.Image import Image

    from gridwalk.maze.picture import PictureSolution

ROUTE_COLOUR = (230, 30, 90)
SMALLEST_SHOWN = 800  # a smaller picture is enlarged, in pixels, so that its route can be seen


def solve_file(
    data: bytes,
    start: Cell | None,
    goal: Cell | None,
    moves: Moves | None,
    out: str | None,
    **rules: Unpack[Asked],
) -> tuple[Solution, bool]:
    """The route in a picture file, and whether it is in cells. The solved picture is saved as `out`."""
    from gridwalk.maze.picture import read_picture, solve_picture

    image = decoded(data)
    reading = read_picture(pixels_of(image))
    for name, end in (
        ("start", start),
        ("goal", goal),
        *(("waypoint", at) for at in rules.get("waypoints") or ()),
    ):
        if end and not reading.canvas.in_cells:
            checked_cell(end, name)
        elif end:
            checked_end(reading.maze, end, name)
    solved = solve_picture(reading, start, goal, moves, **rules)
    if not solved.start or not solved.goal:
        raise PuzzleError("the maze's ends are unclear: give --start ROW,COL and --goal ROW,COL, in pixels")
    if out is not None:
        save(out, encoded(with_route(image, reading, solved), out))
    return solved.solution, reading.canvas.in_cells


def with_route(image: "Image", reading: Reading, solved: "PictureSolution") -> "Image":
    """A picture with its route drawn on it."""
    from PIL import Image, ImageDraw

    from gridwalk.maze.picture.solve import canvas_of

    canvas = canvas_of(reading)
    zoom = max(SMALLEST_SHOWN // max(image.size), 1)
    backing = Image.new("RGBA", image.size, "black" if canvas.light else "white")
    shown = Image.alpha_composite(backing, image).convert("RGB")
    shown = shown.resize((image.width * zoom, image.height * zoom), Image.Resampling.NEAREST)
    corridor = canvas.corridor * canvas.frame.scale * zoom
    width = max(round(min(corridor / 3, max(shown.size) / 100)), 1)
    pen = ImageDraw.Draw(shown)
    points = [(col * zoom, row * zoom) for row, col in solved.line]
    pen.line(points, ROUTE_COLOUR, width)
    for x, y in points if width > 2 else ():
        pen.ellipse(
            (x - width / 2 + 0.5, y - width / 2 + 0.5, x + width / 2 - 0.5, y + width / 2 - 0.5), ROUTE_COLOUR
        )
    return shown


def encoded(image: "Image", name: str) -> bytes:
    """A picture's file, in the format that the end of a name asks for."""
    from PIL.Image import registered_extensions

    file = io.BytesIO()
    try:
        image.save(file, registered_extensions()[os.path.splitext(name)[1].lower()])
    except (ValueError, KeyError, OSError):
        raise PuzzleError(f"cannot save {name} in that format: end its name with .png") from None
    return file.getvalue()
