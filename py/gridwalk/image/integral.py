"""Mean intensities over rectangles whose sides may fall within pixels, by prefix sums of rows.

Each row is one big integer with four bytes for each pixel, so a sum of rows is one addition.
"""

from collections.abc import Sequence

from gridwalk.image.model import GreyImage
from gridwalk.image.operations import full_box, rows_of, transpose

Span = tuple[float, float]  # from where to where, along one side of an image

SUBPIXELS = 8  # the steps within a pixel at which a span may end
LANE_BYTES = 4
MEAN_SHIFT = 24  # bits: a mean is worked out in the top byte of its lane


class IntegralImage:
    """An image's prefix sums down its columns."""

    def __init__(self, image: GreyImage) -> None:
        self._width, self._height = image.width, image.height
        self._sums, total, lanes = [0], 0, bytearray(LANE_BYTES * image.width)
        for row in rows_of(image, full_box(image)):
            lanes[::LANE_BYTES] = row
            self._sums.append(total := total + int.from_bytes(lanes, "little"))

    def means(self, rows: Sequence[Span], cols: Sequence[Span]) -> GreyImage:
        """The image of the mean intensities over each pair of a span of rows and a span of columns.

        A span that lies beyond the image is moved to its edge.
        """
        return transpose(IntegralImage(transpose(self._row_means(rows)))._row_means(cols))

    def _row_means(self, spans: Sequence[Span]) -> GreyImage:
        """The image that has the mean of each span of rows as a row."""
        means, end = [], SUBPIXELS * self._height
        for span in spans:
            first = min(max(round(span[0] * SUBPIXELS), 0), end - 1)
            last = min(max(round(span[1] * SUBPIXELS), first + 1), end)
            scaled = (self._sum_above(last) - self._sum_above(first)) * -(
                -(1 << MEAN_SHIFT) // (last - first)
            )
            means.append(scaled.to_bytes(LANE_BYTES * self._width, "little")[MEAN_SHIFT // 8 :: LANE_BYTES])
        return GreyImage(self._width, len(spans), b"".join(means))

    def _sum_above(self, place: int) -> int:
        """The sums of the columns above a place, with the place and the sums both counted in SUBPIXELS."""
        row, part = divmod(place, SUBPIXELS)
        return self._sums[row] * (SUBPIXELS - part) + (self._sums[row + 1] * part if part else 0)
