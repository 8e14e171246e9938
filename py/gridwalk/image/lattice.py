"""The lattice of a picture that is made of equal squares, each all ink or all paper."""

from cmath import phase, rect, tau
from collections import Counter
from itertools import accumulate
from math import gcd
from operator import mul
from typing import NamedTuple

from gridwalk.image.model import Plane
from gridwalk.image.runs import run_lengths, some_columns, some_of, some_rows

TINY = 40  # a flat picture no larger than this cannot be a drawing


class Axis(NamedTuple):
    """Equal cells along one side of a picture."""

    start: float
    pitch: float
    size: int  # of the side, in pixels

    def middles(self) -> list[int]:
        """The middle pixel of each whole cell."""
        count = int((self.size - self.start) / self.pitch + 0.25)
        return [int(self.start + (n + 0.5) * self.pitch) for n in range(count)]


Lattice = tuple[Axis, Axis]  # down, across


def lattice_of(mask: Plane, flat: bool) -> Lattice | None:
    """The rows and columns of cells on a mask, or None if it is not made of equal squares."""
    zeros, ones = map(unit_of, run_lengths(mask))
    tiny = max(mask.width, mask.height) <= TINY and min(zeros, ones) < 2
    if flat and (tiny or zeros == ones == 1):
        return Axis(0, 1, mask.height), Axis(0, 1, mask.width)
    if min(zeros, ones) < 2 or abs(zeros - ones) > max(0.25 * ones, 1.2):
        return None
    unit = (zeros + ones) / 2
    down, across = fitted(some_columns(mask), unit), fitted(some_rows(mask), unit)
    if not down or not across or abs(down.pitch - across.pitch) > (unit / 4 + 1) * unit / min(mask[:2]):
        return None
    tops, lefts = down.middles(), across.middles()
    rows = [mask.data[tops[n] * mask.width : (tops[n] + 1) * mask.width] for n in some_of(len(tops))]
    columns = [mask.data[lefts[n] :: mask.width] for n in some_of(len(lefts))]
    return (down, across) if keeps_to(across, rows) and keeps_to(down, columns) else None


def unit_of(runs: Counter[int]) -> float:
    """The mean length of the shortest runs that are common, or 0."""
    for length in sorted(runs):
        if runs[length] > 0.08 * runs.total():
            alike = range(length, length + 2 + length // 8) if length > 1 else [1]
            return sum(n * runs[n] for n in alike) / sum(runs[n] for n in alike)
    return 0


def edges_in(lines: list[bytes]) -> Counter[int]:
    """How often some lines change between ink and paper at each place."""
    edges = Counter[int]()
    for line in lines:
        stretches = line.replace(b"\0\1", b"\0 \1").replace(b"\1\0", b"\1 \0").split(b" ")
        edges.update(accumulate(map(len, stretches[:-1])))
    return edges


def fitted(lines: list[bytes], unit: float) -> Axis | None:
    """The cells of about `unit` pixels that are best in step with the edges in some lines, or None."""
    edges = edges_in(lines)
    first = min(edges, default=0)
    span = max(edges, default=0) - first
    if (about := round(span / unit)) < 2:
        return None
    exact = gcd(*[edge - first for edge in edges])
    if abs(exact - unit) < 0.1:  # scaled by a whole number
        return Axis(first % exact, exact, len(lines[0]))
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
    return Axis(round(start, 6), round(pitch, 9), len(lines[0]))


def keeps_to(axis: Axis, lines: list[bytes]) -> bool:
    """Whether lines change between ink and paper only at the sides of cells."""
    edges, slack = edges_in(lines), max(axis.pitch / 6, min(axis.pitch / 3, 1.1))
    astray = sum(
        n for edge, n in edges.items() if slack < (edge - axis.start) % axis.pitch < axis.pitch - slack
    )
    return bool(edges) and astray <= 0.01 * edges.total() + 4


def cells_of(mask: Plane, lattice: Lattice) -> Plane:
    """The pixel in the middle of each whole cell."""
    if lattice[0].pitch == 1:
        return mask
    rows, cols = (axis.middles() for axis in lattice)
    lines = b"".join([mask.data[row * mask.width : (row + 1) * mask.width] for row in rows])
    columns = b"".join([lines[col :: mask.width] for col in cols])
    return Plane(len(cols), len(rows), b"".join([columns[row :: len(rows)] for row in range(len(rows))]))
