"""Where a picture is vividly red, green or of another hue."""

from collections.abc import Callable

from gridwalk.image.model import Plane
from gridwalk.image.planes import WHITE, at_least, every, excess, halved, lanewise, least, most

HUES: dict[str, Callable[[int, int, int], int]] = {  # how far each stands out; in order round the wheel
    "red": lambda r, g, b: excess(r, most(g, b)),
    "yellow": lambda r, g, b: excess(least(r, g), b),
    "green": lambda r, g, b: excess(g, most(r, b)),
    "turquoise": lambda r, g, b: excess(least(g, b), r),
    "blue": lambda r, g, b: excess(b, most(r, g)),
    "purple": lambda r, g, b: excess(least(r, b), g),
}
VIVID = 26  # a hue that stands out by less is a tint of the paper or the light
SMEAR = 6  # compression spreads this much colour onto what lies beside it


def hue_masks(planes: list[Plane]) -> dict[str, Plane]:
    """For each hue that a picture has, 1 where it is vivid and no other hue is more so."""

    def bits(r: int, g: int, b: int) -> int:
        half = halved(most(most(r, g), b) - least(least(r, g), b))
        if not at_least(half, every(VIVID // 2)):
            return 0
        needed = most(half, every(VIVID))
        return sum(at_least(hue(r, g, b), needed) << n for n, hue in enumerate(HUES.values()))

    data = lanewise(bits, *[plane.data for plane in planes])
    masks = (data.translate(bytes(value >> n & 1 for value in range(256))) for n in range(len(HUES)))
    return {hue: planes[0]._replace(data=mask) for hue, mask in zip(HUES, masks, strict=True) if 1 in mask}


def lightened(hues: tuple[str, ...], tone: int, r: int, g: int, b: int) -> int:
    """Lanes of tone, lightened as far as they have some hues."""
    strength = sum(HUES[hue](r, g, b) for hue in hues)  # only two are ever above 0, and they sum to a tone
    colour = excess(strength, every(SMEAR))
    return excess(excess(tone ^ every(WHITE), colour), colour) ^ every(WHITE)
