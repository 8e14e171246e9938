"""What stands out from its surroundings, whatever their tone. A whole plane is held in one big integer."""

from gridwalk.image.model import Plane
from gridwalk.image.planes import WHITE, excess


class Sheet:
    """Tones on a plane, a pixel to a lane. Each pixel is judged by those within `reach` rows and columns."""

    def __init__(self, plane: Plane, reach: int) -> None:
        self._plane, self._reach = plane, reach
        self._ones = int.from_bytes(b"\1" * len(plane.data), "little")
        self._whites = self._ones * WHITE
        self._tops = int.from_bytes(b"\x80" * (len(plane.data) + reach * plane.width))  # with room to shift
        self.tones = int.from_bytes(plane.data, "little")

    def plane(self, lanes: int) -> Plane:
        return self._plane._replace(data=lanes.to_bytes(len(self._plane.data), "little"))

    def inverted(self, lanes: int) -> int:
        return lanes ^ self._whites

    def halved(self, lanes: int) -> int:
        return lanes >> 1 & self._whites

    def at_least(self, lanes: int, limits: int) -> int:
        """1 in each lane that reaches its limit, and 0 in the others."""
        return ((lanes | self._tops) - limits) >> 7 & self._ones

    def every(self, value: int) -> int:
        return self._ones * value

    def excess(self, lanes: int, others: int) -> int:
        return excess(lanes, others, self._tops)

    def lightest(self, lanes: int) -> int:
        """The greatest tone within reach. The left and right edges count as neighbours."""
        for stride in 8, 8 * self._plane.width:
            covered = 1  # each lane has the greatest of this many, from itself on
            lanes <<= self._reach * stride
            while (more := min(covered, 2 * self._reach + 1 - covered)) > 0:
                lanes += self.excess(lanes >> more * stride, lanes)
                covered += more
            lanes &= self._whites
        return lanes

    def darkest(self, lanes: int) -> int:
        return self.inverted(self.lightest(self.inverted(lanes)))


def dark_and_light(grey: Plane, reach: int, contrast: int) -> tuple[Plane, Plane]:
    """Masks of the pixels that are nearer to the darkest tone within reach, and to the lightest.

    Where those tones differ by less than `contrast`, a pixel is in neither.
    """
    sheet = Sheet(grey, reach)
    low, high = sheet.darkest(sheet.tones), sheet.lightest(sheet.tones)
    marked = sheet.at_least(sheet.excess(high, low), sheet.every(contrast))
    light = marked & sheet.at_least(sheet.tones, sheet.halved(low + high))
    return sheet.plane(marked ^ light), sheet.plane(light)


def fine_strokes(grey: Plane, reach: int, contrast: int) -> tuple[Plane, Plane]:
    """How far each pixel is lighter than the ground, and a mask of those that stand out.

    The ground is what is left when light strokes up to twice `reach` wide are wiped. A pixel stands out if it
    is lighter by `contrast`, and by half as much as any that is near.
    """
    sheet = Sheet(grey, reach)
    ground = sheet.lightest(sheet.darkest(sheet.tones))
    relief = sheet.excess(sheet.tones, ground)
    strong = sheet.at_least(relief, sheet.halved(sheet.lightest(relief)))
    return sheet.plane(relief), sheet.plane(strong & sheet.at_least(relief, sheet.every(contrast)))
