"""From a picture's file to its pixels. Pillow is imported only when there is one to decode."""

import io
import re
import warnings
from contextlib import suppress
from typing import TYPE_CHECKING

from gridwalk.errors import PuzzleError
from gridwalk.image.model import MAX_PIXELS, Picture, check_size

if TYPE_CHECKING:
    from PIL.Image import Image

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


def is_picture(data: bytes) -> bool:
    """Whether a file begins as a picture does, even one of a kind that cannot be read."""
    return bool(re.match(SIGNATURES + b"|" + OTHER_SIGNATURES, data, re.DOTALL))


def pixels_of(image: "Image") -> Picture:
    """The pixels of a picture that has been decoded."""
    return Picture(image.width, image.height, image.tobytes())


def decoded(data: bytes) -> "Image":
    """The picture in a file, upright and in RGBA."""
    if not is_picture(data):
        raise PuzzleError("this is not a picture: give a PNG, JPEG, WebP, GIF or BMP file")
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
