"""Loading what a Python caller gives in place of a text: a file, an array or a Pillow image.

NumPy, pandas and Pillow are never imported: their objects are known by their methods.
"""

import io
import os
from typing import Any

from gridwalk.errors import InputTypeError, PuzzleError
from gridwalk.text.arrays import CellArray, is_row, read_array, type_name
from gridwalk.text.files import decode

PUZZLE_TYPES = (
    "give its text, a file's Path or bytes, a list of rows, nested lists, or an array that has tolist()"
)
PICTURE_TYPES = "give a file's Path or bytes, a Pillow image or a gridwalk.Picture"
PNG_MODES = ("1", "L", "LA", "P", "RGB", "RGBA", "I;16")  # Pillow's modes that a PNG holds as they are


def load_file(given: Any) -> Any:
    """The content of a Path, an open file, a bytearray or a Pillow image; anything else is unchanged.

    The content is bytes, or a str for a file that is open as text. Raises OSError if it cannot be read.
    """
    if isinstance(given, os.PathLike):
        with open(given, "rb") as file:
            return file.read()
    if isinstance(given, bytearray) or (isinstance(given, memoryview) and given.ndim == 1):
        return bytes(given)
    if _is_pillow_image(given):
        return _as_png(given)
    return given.read() if callable(getattr(given, "read", None)) else given


def load_puzzle(given: object) -> str | CellArray:
    """The text of a file, or the cells of rows, nested lists or an array.

    Raises InputTypeError for any other type, and PuzzleError for a file that is no text or for uneven rows.
    """
    if _is_pillow_image(given) or hasattr(type(given), "rgba"):
        raise InputTypeError(f"this call takes no picture, as gridwalk.solve does: {PUZZLE_TYPES}")
    content = load_file(given)
    if isinstance(content, str | CellArray):
        return content
    if isinstance(content, bytes):
        return decode(content)
    if not is_row(content):
        raise InputTypeError(f"a puzzle cannot be {type_name(content)}: {PUZZLE_TYPES}")
    return read_array(content)


def load_picture(given: object) -> bytes:
    """The bytes of a picture's file, from whatever `load_file` takes. Raises InputTypeError for the rest."""
    if isinstance(content := load_file(given), bytes):
        return content
    advice = ". For a file's name, pass Path(name)" * isinstance(given, str)
    raise InputTypeError(f"a picture cannot be {type_name(content)}: {PICTURE_TYPES}{advice}")


def _is_pillow_image(given: object) -> bool:
    """Whether an object is one of Pillow's images."""
    return hasattr(type(given), "getexif") and hasattr(type(given), "save")


def _as_png(image: Any) -> bytes:
    """A Pillow image as an uncompressed PNG with its EXIF tags, so that it is read just as its file is.

    Raises PuzzleError if it has no pixels, or they cannot be loaded.
    """
    file = io.BytesIO()
    try:
        pixels = image if image.mode in PNG_MODES else image.convert("RGBA")
        pixels.save(file, "PNG", compress_level=0, exif=image.info.get("exif", b""))
    except (OSError, ValueError, SystemError) as error:
        raise PuzzleError(f"this image is empty, closed or damaged ({error}): open it again") from None
    return file.getvalue()
