"""Local filters on greyscale images: max filter, min filter, Bernsen threshold, top-hat, blur and denoise.

The max and min filters are greyscale morphology's dilate and erode. For masks, those are in gridwalk.bitgrid.
"""

from operator import sub

from gridwalk.image.lanes import CHUNK, ByteLanes, map_lanes
from gridwalk.image.model import GreyImage
from gridwalk.image.sampling import sample_pixels


class WindowFilters(ByteLanes):
    """Max and min filters over a square window, on a whole image that is held in one big integer."""

    def __init__(self, image: GreyImage, radius: int) -> None:
        """Pack `image` into the integer `pixels`. The window reaches `radius` pixels from its centre."""
        super().__init__(len(image.data), spare=radius * image.width)
        self._image, self._radius = image, radius
        self.pixels = int.from_bytes(image.data, "little")

    def to_image(self, lanes: int) -> GreyImage:
        """Unpack an integer with one byte for each pixel into an image of the original's size."""
        return self._image._replace(data=lanes.to_bytes(len(self._image.data), "little"))

    def max_filter(self, lanes: int) -> int:
        """Dilate a greyscale image: each pixel becomes the greatest in its window.

        `lanes` and the result are images packed into integers, a byte for each pixel. The window wraps round
        from the right edge to the left.
        """
        for stride in 8, 8 * self._image.width:
            covered = 1  # each lane has the greatest of this many, from itself on
            lanes <<= self._radius * stride
            while (more := min(covered, 2 * self._radius + 1 - covered)) > 0:
                lanes = self.maximum(lanes, lanes >> more * stride)
                covered += more
            lanes &= self.whites
        return lanes

    def min_filter(self, lanes: int) -> int:
        """Erode a greyscale image: each pixel becomes the least in its window.

        `lanes` and the result are images packed into integers, a byte for each pixel.
        """
        return self.invert(self.max_filter(self.invert(lanes)))


def bernsen_threshold(grey: GreyImage, radius: int, min_contrast: int) -> tuple[GreyImage, GreyImage]:
    """Bernsen's local threshold: masks of the dark pixels and of the light pixels.

    Each pixel is compared with the mid-range of the window within `radius` of it. Where the window's range is
    under `min_contrast`, the pixel is in neither mask.
    """
    window = WindowFilters(grey, radius)
    low, high = window.min_filter(window.pixels), window.max_filter(window.pixels)
    has_contrast = window.at_least(window.subtract(high, low), window.fill(min_contrast))
    light = has_contrast & window.at_least(window.pixels, window.halve(low + high))
    return window.to_image(has_contrast ^ light), window.to_image(light)


def top_hat(grey: GreyImage, radius: int, min_contrast: int) -> tuple[GreyImage, GreyImage]:
    """The white top-hat transform of an image, and a mask of the thin light strokes that it shows.

    The transform is the image less its morphological opening, so it keeps only light strokes that are up to
    twice `radius` wide. A pixel is in the mask if its value in the transform is at least `min_contrast`, and
    at least half the greatest value within `radius` of it.
    """
    window = WindowFilters(grey, radius)
    opening = window.max_filter(window.min_filter(window.pixels))
    residue = window.subtract(window.pixels, opening)
    strong = window.at_least(residue, window.halve(window.max_filter(residue)))
    mask = strong & window.at_least(residue, window.fill(min_contrast))
    return window.to_image(residue), window.to_image(mask)


def blur(image: GreyImage) -> GreyImage:
    """Blur an image with a 3×3 binomial kernel, the smallest Gaussian blur."""
    width, height, data = image
    for step in (1, width):
        framed = memoryview(data[:step] + data + data[-step:])
        data = map_lanes(
            lambda a, b, c: CHUNK.halve(a + CHUNK.halve(b + c)), data, framed, framed[2 * step :]
        )
    return GreyImage(width, height, data)


def sample_gradients(grey: GreyImage) -> list[int]:
    """A sorted sample of the absolute differences between pixels that are two columns apart."""
    return sorted(map(abs, map(sub, sample_pixels(grey.data[:-2]), sample_pixels(grey.data[2:]))))


def estimate_noise(gradients: list[int]) -> float:
    """Estimate an image's noise, in intensity, from the sorted pixel differences of `sample_gradients`.

    Only the smaller half of them is used, since the larger ones may lie at edges.
    """
    quiet = gradients[: len(gradients) // 2]
    return 2.5 * sum(quiet) / len(quiet) if quiet else 0.0


def denoise(grey: GreyImage) -> GreyImage:
    """Blur an image a little if it is noisy, unless it is so small or detailed that it would suffer."""
    gradients = sample_gradients(grey)
    coarse = min(grey.width, grey.height) > 250 and gradients[len(gradients) * 85 // 100] < 24
    return blur(grey) if coarse and estimate_noise(gradients) > 1 else grey
