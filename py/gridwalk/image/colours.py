"""From a picture's pixels to tones of grey."""

from collections.abc import Callable
from operator import mul

from gridwalk.image.model import Box, Picture, Plane
from gridwalk.image.planes import WHITE, every, halved, lanewise, least, most, sample

Channels = tuple[Plane, ...]  # red, green, blue; or one plane, for a picture with no colour

BAND = 64  # rows
HALVES = bytes(value // 2 for value in range(256))


def channels_of(picture: Picture, box: Box, step: int = 1) -> Channels:
    """The colours of a box of a picture, laid on white or, if all that is drawn is light, on black.

    Every `step`th pixel of every `step`th row is taken.
    """
    rgba, line, width = picture.rgba, 4 * picture.width, -(-box.width // step)
    starts = range(box.top * line + 4 * box.left, box.bottom * line, step * line)
    # Each row is taken to a whole number of steps, so that one slice serves a band of rows.
    length, parts = 4 * step * width, [list[bytes]() for _ in range(4)]
    for at in range(0, len(starts), BAND):
        band = b"".join([rgba[start : start + length].ljust(length) for start in starts[at : at + BAND]])
        for n, channel in enumerate(parts):
            channel.append(band[n :: 4 * step].translate(HALVES))
    *colours, alpha = [b"".join(parts.pop(0)) for _ in range(4)]  # so only one channel is ever held twice
    if colours[0] == colours[1] == colours[2]:
        del colours[1:]
    if alpha.count(WHITE) < len(alpha):
        drawn = [min(rgb) for a, *rgb in zip(*map(sample, [alpha, *colours]), strict=True) if a > 32]
        on_black = sum(tone < 90 for tone in drawn) < 0.05 * len(drawn)
        laid = least if on_black else lambda tone, a: most(tone, a ^ every(WHITE))
        colours = [lanewise(laid, tones, alpha) for tones in colours]
    return tuple(Plane(width, len(starts), tones) for tones in colours)


def brightness_of(channels: Channels) -> Plane:
    """The tones that the eye sees, roughly."""
    return mixed(channels, lambda r, g, b: halved(g + halved(r + halved(r + b))))


def whiteness_of(channels: Channels) -> Plane:
    """Tones in which every colour is dark, however bright it is."""
    return mixed(channels, lambda r, g, b: least(least(r, g), b))


def blackness_of(channels: Channels) -> Plane:
    """Tones in which every colour is light, however dark it is."""
    return mixed(channels, lambda r, g, b: most(most(r, g), b))


def mixed(channels: Channels, formula: Callable[[int, int, int], int]) -> Plane:
    """The tones that a formula makes from lanes of red, green and blue. Grey stays as it is."""
    if len(channels) == 1:
        return channels[0]
    return channels[0]._replace(data=lanewise(formula, *[plane.data for plane in channels]))


def is_flat(channels: Channels) -> bool:
    """Whether a picture has only a few colours, as when a program sets each pixel."""
    return len(set(zip(*[sample(plane.data) for plane in channels], strict=True))) <= 8


def grey_of(channels: Channels) -> Plane:
    """The tones in which a picture has the most contrast.

    The least of the three channels shows any colour against white, the greatest shows any against black,
    and a single channel tells one colour from another.
    """
    if len(channels) == 1:
        return channels[0]
    views = [
        (1.5, lambda r, g, b: least(least(r, g), b)),
        (1.2, lambda r, g, b: most(most(r, g), b)),
        (1.0, lambda r, g, b: r),
        (1.0, lambda r, g, b: g),
        (1.0, lambda r, g, b: b),
    ]
    samples = [sample(plane.data) for plane in channels]
    _, view = max(views, key=lambda view: view[0] * variance(lanewise(view[1], *samples)))
    return mixed(channels, view)


def variance(tones: bytes) -> float:
    return sum(map(mul, tones, tones)) / len(tones) - (sum(tones) / len(tones)) ** 2
