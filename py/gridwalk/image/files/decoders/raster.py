"""PNG, JPEG, WebP, GIF and BMP, which Pillow decodes."""

import io
import warnings
from contextlib import suppress

from PIL import Image

from gridwalk.errors import PuzzleError
from gridwalk.image.model import DAMAGED_FILE, MAX_PIXELS, Picture, check_size

FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP")
ORIENTATION_TAG = 274
TURNS = {  # what sets a picture upright, by the value of that tag
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


def decode_raster(data: bytes) -> Picture:
    """Decode a raster file to upright pixels. Raises PuzzleError if it is damaged or too large."""
    try:
        with warnings.catch_warnings(action="ignore"):
            image: Image.Image = Image.open(io.BytesIO(data), formats=FORMATS)
            check_size(*image.size)
            image = _apply_exif_orientation(image)
            if image.mode.startswith("I"):  # 16-bit grey, which `convert` would clip
                image = image.point(lambda intensity: intensity / 257)
            return Picture(image.width, image.height, image.convert("RGBA").tobytes())
    except PuzzleError:
        raise
    except Image.DecompressionBombError:
        raise PuzzleError(f"the picture is over the limit of {MAX_PIXELS // 10**6} megapixels") from None
    except Exception:  # Pillow's decoders raise errors of many kinds
        raise PuzzleError(DAMAGED_FILE) from None


def _apply_exif_orientation(image: Image.Image) -> Image.Image:
    """Turn an image as its EXIF tag asks. Pillow's own way rewrites every tag, and fails on an odd one."""
    image.load()
    turn = None
    with suppress(Exception):  # the tags are damaged, but the pixels are sound
        turn = TURNS.get(image.getexif().get(ORIENTATION_TAG, 1))
    return image if turn is None else image.transpose(turn)
