"""Whether a route crosses a line that was too pale to be read as a wall."""

from typing import NamedTuple

from gridwalk.image.ink import Scan
from gridwalk.image.model import Box, Pixel, Plane
from gridwalk.image.planes import negative

PALEST_LINE = 0.1  # the least darkness, as a share of the tone on both sides, that may be a wall
ABOVE_GRAIN = 2  # and how many times darker than noise it must be


class Backdrop(NamedTuple):
    """The tones that a drawing was read from."""

    scan: Scan  # of the crop
    crop: Box
    size: Pixel  # of the whole picture: rows, columns

    def crossings(self, path: list[Pixel], light: bool, corridor: int) -> list[Pixel]:
        """The pixels of a path that are more like a wall than those half a corridor before and after.

        Marks, arrows and lettering stand at the ends, so a corridor's width is passed over there.
        """
        (width, _, grey), (top, left, bottom, right) = self.scan.grey, self.crop
        reach = max(corridor // 2, 2)
        inner = path[reach:-reach]
        pixels = [(row, col) for row, col in inner if top <= row < bottom and left <= col < right]
        tones = bytes([grey[(row - top) * width + col - left] for row, col in pixels])
        if light:
            tones = negative(Plane(len(tones), 1, tones)).data
        kept = 1 - max(PALEST_LINE, ABOVE_GRAIN * self.scan.grain)
        along = zip(pixels[reach:], tones, tones[reach:], tones[2 * reach :], strict=False)
        return [pixel for pixel, before, tone, after in along if tone < kept * before and tone < kept * after]
