"""Colour: a picture's channels, their conversion to grey, its dominant colours and its rare ones.

Channels hold intensities from 0 to 127. Dominant colours come from a histogram of sampled pixels. Rare ones
are found by quantising each pixel to a one-byte code, and seeing which codes occur all over the picture.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from functools import cache
from itertools import compress, product
from math import dist, hypot

from gridwalk.image.lanes import CHUNK, WHITE, map_lanes
from gridwalk.image.model import Box, GreyImage, Picture
from gridwalk.image.operations import crop_image, rows_of
from gridwalk.image.sampling import sample_indices, sample_pixels

Channels = tuple[GreyImage, ...]  # red, green and blue; or one image, for a picture with no colour

BAND_ROWS = 64  # rows that are split into channels at a time
TO_INTENSITY = bytes(value // 2 for value in range(256))  # translates 0–255 to 0–127


def split_channels(picture: Picture, box: Box, step: int = 1) -> Channels:
    """The colour channels of a box of a picture, taking every `step`th pixel of every `step`th row.

    The result is red, green and blue, from 0 to 127, or a single image if every pixel is grey. Transparent
    parts are laid on white or, if nearly all that is drawn is light, on black.
    """
    rgba, line, width = picture.rgba, 4 * picture.width, -(-box.width // step)
    starts = range(box.top * line + 4 * box.left, box.bottom * line, step * line)
    # Each row is taken to a whole number of steps, so that one slice serves a band of rows.
    length, parts = 4 * step * width, [list[bytes]() for _ in range(4)]
    for at in range(0, len(starts), BAND_ROWS):
        band = b"".join([rgba[start : start + length].ljust(length) for start in starts[at : at + BAND_ROWS]])
        for n, channel in enumerate(parts):
            channel.append(band[n :: 4 * step].translate(TO_INTENSITY))
    *colours, alpha = [b"".join(parts.pop(0)) for _ in range(4)]  # so only one channel is ever held twice
    if colours[0] == colours[1] == colours[2]:
        del colours[1:]
    if alpha.count(WHITE) < len(alpha):
        drawn = [min(rgb) for a, *rgb in zip(*map(sample_pixels, [alpha, *colours]), strict=True) if a > 32]
        on_black = sum(intensity < 90 for intensity in drawn) < 0.05 * len(drawn)
        laid = CHUNK.minimum if on_black else lambda intensity, a: CHUNK.maximum(intensity, a ^ CHUNK.whites)
        colours = [map_lanes(laid, intensities, alpha) for intensities in colours]
    return tuple(GreyImage(width, len(starts), intensities) for intensities in colours)


def luminance(channels: Channels) -> GreyImage:
    """Convert to grey, weighting the channels roughly as the eye does."""
    return _mix_channels(channels, lambda r, g, b: CHUNK.halve(g + CHUNK.halve(r + CHUNK.halve(r + b))))


def min_channel(channels: Channels) -> GreyImage:
    """Convert to grey by each pixel's least channel, so that every vivid colour is dark."""
    return _mix_channels(channels, CHUNK.minimum)


def max_channel(channels: Channels) -> GreyImage:
    """Convert to grey by each pixel's greatest channel, so that every vivid colour is light."""
    return _mix_channels(channels, CHUNK.maximum)


def _mix_channels(channels: Channels, formula: Callable[[int, int, int], int]) -> GreyImage:
    """Convert to grey by a formula on byte lanes of red, green and blue. A single channel stays as it is."""
    if len(channels) == 1:
        return channels[0]
    return channels[0]._replace(data=map_lanes(formula, *[image.data for image in channels]))


def has_few_colours(channels: Channels) -> bool:
    """Whether a sample of the pixels has at most eight colours, as when a program set each one."""
    return len(set(zip(*[sample_pixels(image.data) for image in channels], strict=True))) <= 8


def highest_contrast_grey(channels: Channels) -> GreyImage:
    """Convert to grey in whichever of five ways gives the most contrast, measured as variance.

    A pixel's least channel shows any colour against white, and its greatest shows any against black; these
    two are favoured. Red, green or blue alone tells one colour from another.
    """
    if len(channels) == 1:
        return channels[0]
    views = [
        (1.5, CHUNK.minimum),
        (1.2, CHUNK.maximum),
        (1.0, lambda r, g, b: r),
        (1.0, lambda r, g, b: g),
        (1.0, lambda r, g, b: b),
    ]
    samples = [sample_pixels(image.data) for image in channels]
    _, view = max(views, key=lambda view: view[0] * _variance(map_lanes(view[1], *samples)))
    return _mix_channels(channels, view)


def _variance(intensities: bytes) -> float:
    """The population variance of some pixels' intensities."""
    return hypot(*intensities) ** 2 / len(intensities) - (sum(intensities) / len(intensities)) ** 2


Colour = tuple[int, ...]  # an intensity for each channel

SAMPLED_PIXELS = 2500  # enough to tell an image's colours
BUCKET_WIDTH = 12  # of the colour histogram, in intensity
MIN_COLOUR_DIFFERENCE = 22  # colours that differ by less in every channel count as one

# A colour code tells a pixel's brightness, its redness against green, and its yellowness against blue.
BRIGHTNESS_LEVELS = 5
TINTS = (-58, -27, -11, 0, 11, 27, 58)  # the differences between channels that a code can stand for
BRIGHTNESS_WEIGHT = 0.6  # against a difference of tint, as light and shade change brightness
TILES_EACH_WAY = 8  # into which a box is cut, to see which codes are all over it
MIN_COMMON_SHARE = 0.27  # a code that is found in this share of the tiles belongs to the background


def colour_difference(a: Colour, b: Colour) -> int:
    """The greatest difference between two colours in any one channel (their Chebyshev distance)."""
    return max([abs(x - y) for x, y in zip(a, b, strict=True)])


def blend(a: Colour, b: Colour) -> Colour:
    """The colour halfway between two others."""
    return tuple((x + y) // 2 for x, y in zip(a, b, strict=True))


def crop_channels(channels: Channels, box: Box) -> Channels:
    """The part of each channel that is inside a box."""
    return tuple(crop_image(image, box) for image in channels)


def sample_colours(channels: Channels) -> list[Colour]:
    """The colours of about SAMPLED_PIXELS pixels from all over an image."""
    return list(zip(*[sample_pixels(image.data, SAMPLED_PIXELS) for image in channels], strict=True))


def median_colour(channels: Channels, mask: GreyImage) -> Colour | None:
    """The median of each channel, over a sample of the pixels where `mask` is 1.

    The result is None if the sample has no such pixel.
    """
    chosen = sample_pixels(mask.data, SAMPLED_PIXELS)
    intensities = [sorted(compress(sample_pixels(image.data, SAMPLED_PIXELS), chosen)) for image in channels]
    return tuple(each[len(each) // 2] for each in intensities) if intensities[0] else None


def dominant_colours(channels: Channels) -> dict[Colour, float]:
    """An image's distinct colours, commonest first, each with the share of the pixels that are like it."""
    buckets = defaultdict[Colour, list[Colour]](list)
    pixels = sample_colours(channels)
    for pixel in pixels:
        buckets[tuple([intensity // BUCKET_WIDTH for intensity in pixel])].append(pixel)
    counts = Counter[Colour]()
    for alike in sorted(buckets.values(), key=len, reverse=True):
        colour = sorted(alike)[len(alike) // 2]
        similar = (known for known in counts if colour_difference(known, colour) < MIN_COLOUR_DIFFERENCE)
        counts[next(similar, colour)] += len(alike)
    return {colour: count / len(pixels) for colour, count in counts.most_common()}


def colour_distance_image(channels: Channels, colour: Colour) -> GreyImage:
    """An image of how far each pixel's colour is from `colour`: the greatest difference in any channel."""
    apart = [
        image.data.translate(_distance_table(intensity))
        for image, intensity in zip(channels, colour, strict=True)
    ]
    data = map_lanes(CHUNK.maximum, *apart) if apart[1:] else apart[0]
    return channels[0]._replace(data=data)


@cache
def _distance_table(intensity: int) -> bytes:
    """The translation table from each intensity to its absolute difference from this one."""
    return bytes(abs(other - intensity) for other in range(256))


def quantise_colours(channels: Channels) -> GreyImage:
    """Reduce each pixel to a one-byte colour code, and return the image of the codes.

    A code combines one of BRIGHTNESS_LEVELS, one of TINTS for red against green, and one of TINTS for yellow
    against blue.
    """
    tints, white = len(TINTS), CHUNK.whites
    brightness = luminance(channels)
    levels = brightness.data.translate(bytes(n * BRIGHTNESS_LEVELS // 128 * tints**2 for n in range(128)) * 2)
    if len(channels) == 1:
        return brightness._replace(
            data=levels.translate(bytes((n + tints**2 // 2) % 256 for n in range(256)))
        )
    red_less_green = _mix_channels(channels, lambda r, g, b: CHUNK.halve(r + (g ^ white)))
    yellow_less_blue = _mix_channels(channels, lambda r, g, b: CHUNK.halve(CHUNK.halve(r + g) + (b ^ white)))
    redness = red_less_green.data.translate(_tint_table(tints))
    yellowness = yellow_less_blue.data.translate(_tint_table(1))
    return brightness._replace(data=map_lanes(lambda a, b, c: a + b + c, levels, redness, yellowness))


@cache
def _tint_table(weight: int) -> bytes:
    """A table for `bytes.translate` that gives one tint's part of a colour code.

    It is indexed by (d + WHITE) / 2, where d is a signed difference between channels. It gives the index of
    the value in TINTS that is nearest to d, times `weight`, which is that index's place value in the code.
    """
    nearest = (min(TINTS, key=lambda tint: abs(2 * half + 0.5 - WHITE - tint)) for half in range(256))
    return bytes(weight * TINTS.index(tint) for tint in nearest)


@cache
def _similar_codes(code: int, reach: int) -> list[int]:
    """The codes of `quantise_colours` for colours less than `reach` from that of `code`, itself included.

    The distance is Euclidean, in intensity, over brightness and the two tints.
    """
    steps = [BRIGHTNESS_WEIGHT * WHITE * n / BRIGHTNESS_LEVELS for n in range(BRIGHTNESS_LEVELS)]
    places = list(product(steps, TINTS, TINTS))
    return [other for other, place in enumerate(places) if dist(place, places[code]) < reach]


def common_codes(codes: GreyImage, box: Box) -> list[int]:
    """The colour codes that occur all over a box, and so belong to its background.

    `codes` is an image from `quantise_colours`. The box is cut into tiles, and a code must occur in at least
    MIN_COMMON_SHARE of them, judged from a sample of rows.
    """
    tiles = defaultdict[tuple[int, int], set[int]](set)
    for row in sample_indices(box.height):
        [line] = rows_of(codes, box._replace(top=box.top + row, bottom=box.top + row + 1))
        for col in range(TILES_EACH_WAY):
            if part := line[box.width * col // TILES_EACH_WAY : box.width * (col + 1) // TILES_EACH_WAY]:
                tiles[row * TILES_EACH_WAY // box.height, col].update(part)
    counts = Counter(code for found in tiles.values() for code in found)
    return [code for code, count in counts.items() if count >= MIN_COMMON_SHARE * len(tiles)]


def rare_colour_mask(codes: GreyImage, common: Iterable[int], reach: int) -> GreyImage:
    """The mask of the pixels whose colour is unlike every background colour.

    `codes` is an image from `quantise_colours`, and `common` lists the background's codes. A pixel is 1 if
    its colour is at least `reach`, in intensity, from each of those.
    """
    known = {near for code in common for near in _similar_codes(code, reach)}
    return codes._replace(data=codes.data.translate(bytes(code not in known for code in range(256))))
