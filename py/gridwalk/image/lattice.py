"""Detecting pixel art: the lattice of a mask that is made of equal squares, each all ink or all paper.

Run lengths give a rough pitch. The strongest Fourier component of the edges' positions near that pitch, and
then least squares, give the exact pitch and offset.
"""

from cmath import phase, rect, tau
from collections import Counter
from itertools import accumulate
from math import gcd
from operator import mul
from typing import NamedTuple

from gridwalk.image.model import GreyImage
from gridwalk.image.sampling import run_lengths, sample_columns, sample_indices, sample_rows

MAX_TINY_SIDE = 40  # pixels: a picture of few colours that is no larger cannot be a drawing


class LatticeAxis(NamedTuple):
    """Equal cells along one side of an image: where the first starts and how wide each is, in pixels."""

    start: float
    pitch: float
    size: int  # of the side, in pixels

    def cell_centres(self) -> list[int]:
        """The middle pixel of each whole cell."""
        count = int((self.size - self.start) / self.pitch + 0.25)
        return [int(self.start + (n + 0.5) * self.pitch) for n in range(count)]


Lattice = tuple[LatticeAxis, LatticeAxis]  # down, across


def fit_lattice(mask: GreyImage, has_few_colours: bool) -> Lattice | None:
    """Find the grid of equal squares that a mask is made of, as its (down, across) axes; None if it has none.

    A square may be a single pixel only if `has_few_colours` says that the picture is pixel art, not a photo.
    """
    zeros, ones = map(_shortest_common_run, run_lengths(mask))
    tiny = max(mask.width, mask.height) <= MAX_TINY_SIDE and min(zeros, ones) < 2
    if has_few_colours and (tiny or zeros == ones == 1):
        return LatticeAxis(0, 1, mask.height), LatticeAxis(0, 1, mask.width)
    if min(zeros, ones) < 2 or abs(zeros - ones) > max(0.25 * ones, 1.2):
        return None
    unit = (zeros + ones) / 2
    down, across = _fit_axis(sample_columns(mask), unit), _fit_axis(sample_rows(mask), unit)
    if not down or not across or abs(down.pitch - across.pitch) > (unit / 4 + 1) * unit / min(mask[:2]):
        return None
    tops, lefts = down.cell_centres(), across.cell_centres()
    rows = [mask.data[tops[n] * mask.width : (tops[n] + 1) * mask.width] for n in sample_indices(len(tops))]
    columns = [mask.data[lefts[n] :: mask.width] for n in sample_indices(len(lefts))]
    return (down, across) if _edges_match(across, rows) and _edges_match(down, columns) else None


def _shortest_common_run(runs: Counter[int]) -> float:
    """The shortest run length that is common in a histogram of run lengths; 0 if none is.

    A length is common if over 8% of the runs have it. A length above 1 is averaged with those just above it,
    since scaling may have rounded some runs up.
    """
    for length in sorted(runs):
        if runs[length] > 0.08 * runs.total():
            alike = range(length, length + 2 + length // 8) if length > 1 else [1]
            return sum(n * runs[n] for n in alike) / sum(runs[n] for n in alike)
    return 0


def _count_edges(lines: list[bytes]) -> Counter[int]:
    """For each position along some lines of a mask, how many of them change between 0 and 1 there."""
    edges = Counter[int]()
    for line in lines:
        stretches = line.replace(b"\0\1", b"\0 \1").replace(b"\1\0", b"\1 \0").split(b" ")
        edges.update(accumulate(map(len, stretches[:-1])))
    return edges


def _fit_axis(lines: list[bytes], unit: float) -> LatticeAxis | None:
    """Fit equal cells, about `unit` pixels wide, to the places where some lines change between 0 and 1.

    `lines` are rows of a mask, or else columns. The result has the exact width and offset of the cells, or is
    None if the changes are too few or are not evenly spaced.
    """
    edges = _count_edges(lines)
    first = min(edges, default=0)
    span = max(edges, default=0) - first
    if (about := round(span / unit)) < 2:
        return None
    exact = gcd(*[edge - first for edge in edges])
    if abs(exact - unit) < 0.1:  # scaled by a whole number
        return LatticeAxis(first % exact, exact, len(lines[0]))
    # With each edge as a point on a circle, one turn to a cell, the right pitch brings them all together.
    pitches = [span / count for count in range(about - about // 16 - 1, about + about // 16 + 2)]
    sums = {pitch: sum(rect(n, tau * edge / pitch) for edge, n in edges.items()) for pitch in pitches}
    pitch = max(sums, key=lambda pitch: abs(sums[pitch]))
    if abs(sums[pitch]) < 0.5 * edges.total():
        return None
    origin = phase(sums[pitch]) / tau * pitch
    places = [*edges.elements()]
    numbers = [round((place - origin) / pitch) for place in places]
    mean_place, mean_number = sum(places) / len(places), sum(numbers) / len(places)
    offsets = [number - mean_number for number in numbers]
    pitch = sum(map(mul, offsets, places)) / sum(map(mul, offsets, offsets))  # least squares
    start = (mean_place - mean_number * pitch + pitch / 4) % pitch - pitch / 4
    return LatticeAxis(round(start, 6), round(pitch, 9), len(lines[0]))


def _edges_match(axis: LatticeAxis, lines: list[bytes]) -> bool:
    """Whether nearly all the changes between 0 and 1 in some lines fall on the borders of an axis's cells."""
    edges, slack = _count_edges(lines), max(axis.pitch / 6, min(axis.pitch / 3, 1.1))
    astray = sum(
        n for edge, n in edges.items() if slack < (edge - axis.start) % axis.pitch < axis.pitch - slack
    )
    return bool(edges) and astray <= 0.01 * edges.total() + 4


def sample_cells(mask: GreyImage, lattice: Lattice) -> GreyImage:
    """The image that has one pixel for each whole cell of a lattice, taken from that cell's centre."""
    if lattice[0].pitch == 1:
        return mask
    rows, cols = (axis.cell_centres() for axis in lattice)
    lines = b"".join([mask.data[row * mask.width : (row + 1) * mask.width] for row in rows])
    columns = b"".join([lines[col :: mask.width] for col in cols])
    return GreyImage(len(cols), len(rows), b"".join([columns[row :: len(rows)] for row in range(len(rows))]))
