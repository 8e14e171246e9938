"""Reading a screenshot of a text maze, with walls such as "+--+" or "##", by joining up its characters.

Along the rows, and along the columns, gaps are either short ones between characters or long ones that are
corridors, with none in between. The short ones are filled, by a morphological closing along each axis.
"""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import accumulate, pairwise, product
from typing import NamedTuple

from gridwalk.bitgrid import BitGrid, packed
from gridwalk.image.model import GreyImage
from gridwalk.image.operations import crop_image, full_box, pad
from gridwalk.image.sampling import count_runs, sample_columns, sample_rows
from gridwalk.maze.picture.drawn.binarise import faintest_ink
from gridwalk.maze.picture.drawn.read import read_known_walls
from gridwalk.maze.picture.mending import Mending
from gridwalk.maze.picture.scaling import ScaledPicture
from gridwalk.maze.reading import MazeReading

MAX_PIXELS = 2_500_000  # a picture that stays larger when it is scaled down has finer detail than print
MAX_NOISE = 0.5  # in intensity: a screenshot has a flat background
SAMPLED_PIXELS = 400_000  # in the lines along each axis: many, as a stroke may be one pixel wide
MIN_GAPS = 60  # that are sampled along each axis
SHORT_SHARE_RANGE = 0.08, 0.95  # of the gaps, that lie between characters
STRAY_SHARE = 0.004  # of the gaps: a rarer length is ignored
MIN_JUMP = 1.2  # the shortest gap that is a corridor over the longest that is not
MIN_STEP = 3  # pixels by which it is longer still
MAX_JUMPS = 2  # that are tried along each axis
MAX_SHORT_GAP = 32  # pixels
MAX_CHARACTER_HEIGHT = 1.5  # over the shortest corridor's
MAX_TALL_SHARE = 0.25  # of the ink, that lies in strokes which are taller than a character


class _Jump(NamedTuple):
    """The longest gap between characters along one axis, and the shortest that is a corridor, in pixels."""

    gap: int
    corridor: int

    @property
    def filled(self) -> int:
        """The longest gap that is to be filled: a little more than any that was seen."""
        return self.gap + min(self.corridor - self.gap, self.gap) // 2


def read_typed_walls(scaled: ScaledPicture, mending: Mending) -> MazeReading | None:
    """Read a picture's maze of typed walls; None unless those are in no doubt once they are joined up."""
    if scaled.paper.noise > MAX_NOISE or scaled.box.area > MAX_PIXELS:
        return None
    for walls in _joinings(faintest_ink(scaled)):
        read = partial(read_known_walls, scaled, walls, light=scaled.walls_look_light)
        if (unpainted := read(mending._replace(strokes=()))) and "walls" not in unpainted.doubts:
            reading = read(mending) if mending.strokes else unpainted
            return reading and reading._replace(notation="a drawing in characters")
    return None


def _joinings(mask: GreyImage) -> Iterator[GreyImage]:
    """Yield each likely way to fill the gaps between the characters in a mask of ink; none unless typed."""
    columns = sample_columns(mask, SAMPLED_PIXELS // mask.height)
    strokes = count_runs(columns, 1)
    downs = [jump for jump in _jumps(count_runs(columns, 0)) if _are_characters(strokes, jump.corridor)]
    acrosses = _jumps(count_runs(sample_rows(mask, SAMPLED_PIXELS // mask.width), 0)) if downs else []
    for down, across in product(downs, acrosses):
        padded = pad(mask, margin := max(down.corridor, across.corridor), 0)
        shape = _closed_along(_closed_along(packed(padded.data), 1, across.filled), padded.width, down.filled)
        joined = padded._replace(data=BitGrid(padded.width, padded.height).unpacked(shape))
        yield crop_image(joined, full_box(joined).expanded(-margin))


def _are_characters(strokes: Counter[int], corridor: int) -> bool:
    """Whether a histogram of upright strokes is that of characters, beside corridors of some height."""
    tall = sum(length for length in strokes.elements() if length > MAX_CHARACTER_HEIGHT * corridor)
    return tall <= MAX_TALL_SHARE * sum(strokes.elements())


def _jumps(gaps: Counter[int]) -> list[_Jump]:
    """The places where a histogram of gaps may pass from those between characters to corridors, in order."""
    total, (least, most) = gaps.total(), SHORT_SHARE_RANGE
    lengths = sorted(length for length in gaps if gaps[length] > STRAY_SHARE * total)
    counts = accumulate(gaps[length] for length in lengths)
    jumps = [
        _Jump(short, long)
        for (short, long), count in zip(pairwise(lengths), counts, strict=False)
        if least < count / total < most and short <= MAX_SHORT_GAP and long > MIN_JUMP * short + MIN_STEP
    ]
    return jumps[:MAX_JUMPS] if total >= MIN_GAPS else []


def _closed_along(shape: int, stride: int, length: int) -> int:
    """A bitboard with gaps of up to `length` squares filled, along the axis whose step is `stride` bits."""
    for _ in range(length):
        shape |= shape << stride
    for _ in range(length):
        shape &= shape >> stride
    return shape
