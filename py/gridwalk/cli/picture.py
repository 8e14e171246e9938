"""Picture files on the command line. Pillow and the picture reader are imported only when one is given."""

import io
import os
import re
import warnings
from contextlib import suppress
from typing import TYPE_CHECKING

from gridwalk.cli.files import save
from gridwalk.errors import PuzzleError
from gridwalk.maze.canvas import checked_end
from gridwalk.maze.model import Cell, Moves
from gridwalk.maze.reading import Reading
from gridwalk.maze.solution import Solution

if TYPE_CHECKING:
    from PIL.Image import Image

    from gridwalk.maze.picture import PictureSolution

FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP")
SIGNATURES = rb"\x89PNG|\xff\xd8\xff|RIFF....WEBP|GIF8[79]a|BM.{12}[\x0c-\x7c]\0\0\0"
OTHER_SIGNATURES = rb"\0\0\0.ftyp(?:he[iv]|m[is]f1|avi)|II\*\0|MM\0\*"  # HEIC and AVIF; TIFF
ORIENTATION_TAG = 274
TURNS = {  # what sets a picture upright, by the value of that tag
    2: "FLIP_LEFT_RIGHT",
    3: "ROTATE_180",
    4: "FLIP_TOP_BOTTOM",
    5: "TRANSPOSE",
    6: "ROTATE_270",
    7: "TRANSVERSE",
    8: "ROTATE_90",
}
ROUTE_COLOUR = (230, 30, 90)
SMALLEST_SHOWN = 800  # a smaller picture is enlarged, in pixels, so that its route can be seen


def is_picture(data: bytes) -> bool:
    """Whether a file begins as a picture does, even one of a kind that cannot be read."""
    return bool(re.match(SIGNATURES + b"|" + OTHER_SIGNATURES, data, re.DOTALL))


def solve_file(
    data: bytes, start: Cell | None, goal: Cell | None, moves: Moves | None, out: str | None
) -> tuple[Solution, bool]:
    """The route in a picture file, and whether it is in cells. The solved picture is saved as `out`."""
    from gridwalk.maze.picture import Picture, read_picture, solve_picture

    image = decoded(data)
    reading = read_picture(Picture(image.width, image.height, image.tobytes()))
    for name, end in (("start", start), ("goal", goal)):
        if end and reading.canvas.in_cells:
            checked_end(reading.maze, end, name)
    solved = solve_picture(reading, start, goal, moves)
    if not solved.start or not solved.goal:
        raise PuzzleError("the maze's ends are unclear: give --start ROW,COL and --goal ROW,COL, in pixels")
    if out is not None:
        save(out, encoded(with_route(image, reading, solved), out))
    return solved.solution, reading.canvas.in_cells


def decoded(data: bytes) -> "Image":
    """The picture in a file, upright and in RGBA."""
    from gridwalk.maze.picture import MAX_PIXELS, check_size

    if not re.match(SIGNATURES, data, re.DOTALL):
        raise PuzzleError("HEIC, AVIF and TIFF pictures cannot be read: save it as JPEG or PNG")
    try:
        from PIL import Image
    except ImportError:
        raise PuzzleError("reading a picture needs Pillow: run pip install pillow") from None
    try:
        with warnings.catch_warnings(action="ignore"):
            image: Image.Image = Image.open(io.BytesIO(data), formats=FORMATS)
            check_size(*image.size)
            image = upright(image)
            if image.mode.startswith("I"):  # 16-bit grey, which `convert` would clip
                image = image.point(lambda tone: tone / 257)
            return image.convert("RGBA")
    except PuzzleError:
        raise
    except Image.DecompressionBombError:
        raise PuzzleError(f"the picture is over the limit of {MAX_PIXELS // 10**6} megapixels") from None
    except Exception:  # Pillow's decoders raise errors of many kinds
        raise PuzzleError("the picture is damaged or cut short: save or download it again") from None


def upright(image: "Image") -> "Image":
    """A picture turned as its EXIF asks. Pillow's own way rewrites every tag, and fails on one odd one."""
    from PIL.Image import Transpose

    image.load()
    turn = None
    with suppress(Exception):  # the tags are damaged, but the pixels are sound
        turn = TURNS.get(image.getexif().get(ORIENTATION_TAG, 1))
    return image.transpose(Transpose[turn]) if turn else image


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
