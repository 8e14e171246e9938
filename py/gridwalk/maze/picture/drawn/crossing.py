"""Whether a route crosses a line that was too pale to be read as a wall."""

from typing import NamedTuple

from gridwalk.image.model import GridFrame, Pixel
from gridwalk.image.threshold import PaperModel

PALEST_LINE = 0.1  # the least darkness, as a share of the tone on both sides, that may be a wall
ABOVE_GRAIN = 2  # and how many times darker than noise it must be


class Backdrop(NamedTuple):
    """The tones that a drawing was read from."""

    scan: PaperModel  # with the walls dark
    frame: GridFrame  # of its pixels, on the picture
    size: Pixel  # of the whole picture: rows, columns

    def crossings(self, path: list[Pixel], corridor: int) -> list[Pixel]:
        """The pixels of a path that are more like a wall than those half a corridor before and after.

        Marks, arrows and lettering stand at the ends, so a corridor's width is passed over there.
        """
        (width, height, grey), reach = self.scan.grey, max(corridor // 2, 2)
        places = [(pixel, self.frame.to_grid(pixel)) for pixel in path[reach:-reach]]
        places = [
            (pixel, (row, col)) for pixel, (row, col) in places if 0 <= row < height and 0 <= col < width
        ]
        pixels = [pixel for pixel, _ in places]
        intensities = [grey[int(row) * width + int(col)] for _, (row, col) in places]
        kept = 1 - max(PALEST_LINE, ABOVE_GRAIN * self.scan.noise_darkness)
        along = zip(pixels[reach:], intensities, intensities[reach:], intensities[2 * reach :], strict=False)
        return [
            pixel
            for pixel, before, intensity, after in along
            if intensity < kept * before and intensity < kept * after
        ]
