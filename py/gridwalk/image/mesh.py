"""Blobs of one size that stand in rows and columns, even in a slanted photo.

Places and steps are complex numbers: the column is the real part, and the row the imaginary part.
"""

from collections import deque
from collections.abc import Iterator
from operator import mul
from typing import NamedTuple

from gridwalk.image.model import Pixel

ALIKE = 1.6  # blobs of one mesh differ in size by less than this factor
PITCHES = 1.05, 8.0  # the least and the greatest step, in blobs' sizes
STEEPEST = 0.65  # the slope of a row or a column
MOST_SKEW = 0.35  # the cosine of the angle between rows and columns
MOST_OBLONG = 2.2  # one step over the other
ASTRAY = 0.3  # a blob may be this share of a step from where it is expected
ELBOW_ROOM = 0.66  # a blob with another nearer than this share of a step is part of a word,
LEVEL = 0.3  # if it is no more than this share of its size higher or lower
ADAPTING = 0.35  # how far a step is corrected by each one that is seen
MOST_SEEDS = 600
SOLID = 0.5  # the blobs of a mesh that is filled better are not tried as seeds again
CURVED_FROM = 7  # rows or columns, from which perspective is fitted too
AROUND = [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)]


class Blob(NamedTuple):
    place: complex
    size: float  # its longer side


Mesh = dict[Pixel, Blob]  # by row and column, counted from any one of them


def around(cell: Pixel) -> list[Pixel]:
    return [(cell[0] + rows, cell[1] + cols) for rows, cols in AROUND]


def fill_of(mesh: Mesh) -> float:
    """The share of its cells in which a mesh has blobs. A solid shape counts as full, but for its edge."""
    rows, cols = (max(axis) - min(axis) + 1 for axis in zip(*mesh, strict=True))
    pairs = sum([((row + 1, col) in mesh) + ((row, col + 1) in mesh) for row, col in mesh])
    return max(len(mesh) / (rows * cols), pairs / (2 * len(mesh)))


class Crowd:
    """Blobs that can be looked up by place. They are sorted into squares, once for each length of side."""

    def __init__(self, blobs: list[Blob]) -> None:
        self._blobs = blobs
        self._squares: dict[int, dict[tuple[float, float], list[Blob]]] = {}

    def near(self, place: complex, reach: float, size: float) -> list[Blob]:
        """The blobs of about some size that are within reach of a place, nearest first."""
        side = 1 << int(2 * reach).bit_length()  # so that four squares hold them all
        get = (self._squares.get(side) or self._sorted(side)).get
        row, col = (place.imag - reach) // side, (place.real - reach) // side
        least, most = size / ALIKE, size * ALIKE
        found = [
            blob
            for square in ((row, col), (row, col + 1), (row + 1, col), (row + 1, col + 1))
            for blob in get(square, ())
            if least < blob[1] < most and abs(blob[0] - place) < reach
        ]
        return sorted(found, key=lambda blob: abs(blob[0] - place)) if len(found) > 1 else found

    def _sorted(self, side: int) -> dict[tuple[float, float], list[Blob]]:
        squares = self._squares[side] = {}
        for blob in self._blobs:
            squares.setdefault((blob.place.imag // side, blob.place.real // side), []).append(blob)
        return squares


def meshes_in(blobs: list[Blob], fewest: int) -> Iterator[Mesh]:
    """The meshes of at least `fewest` blobs, those of large blobs first."""
    crowd, used, seeds = Crowd(blobs), set[Blob](), 0
    for seed in sorted(blobs, key=lambda blob: -blob.size):
        if seed in used or (seeds := seeds + 1) > MOST_SEEDS:
            continue
        if (steps := first_steps(crowd, seed)) and len(mesh := grown(crowd, seed, *steps)) >= fewest:
            if len(used.intersection(mesh.values())) < len(mesh):
                yield mesh
            if fill_of(mesh) > SOLID:
                used.update(mesh.values())


def first_steps(crowd: Crowd, seed: Blob) -> tuple[complex, complex] | None:
    """The steps across and down that a blob's nearest neighbours suggest, if they could be a mesh's."""
    shortest, longest = (pitch * seed.size for pitch in PITCHES)
    if is_in_word(seed, crowd.near(seed.place, shortest, seed.size)[1:], 1):
        return None
    steps = [blob.place - seed.place for blob in crowd.near(seed.place, longest, seed.size)]
    steps = [step for step in steps if abs(step) >= shortest]
    across = next((step for step in steps if abs(step.imag) < STEEPEST * step.real), None)
    down = next((step for step in steps if abs(step.real) < STEEPEST * step.imag), None)
    if not across or not down:
        return None
    turn = down / across
    square = abs(turn.real) < MOST_SKEW * abs(turn) and 1 / MOST_OBLONG < abs(turn) < MOST_OBLONG
    return (across, down) if square else None


def is_in_word(blob: Blob, close: list[Blob], across: complex) -> bool:
    """Whether any of the blobs that are close to one is level with it."""
    heading = across / abs(across)
    return any(abs(((other.place - blob.place) / heading).imag) < LEVEL * blob.size for other in close)


def grown(crowd: Crowd, seed: Blob, across: complex, down: complex) -> Mesh:
    """The mesh that spreads from a blob. Each blob hands on the steps and the size that it was found with."""
    mesh, taken = {(0, 0): seed}, {seed}
    waiting = deque([(0, 0, across, down, seed.size)])
    while waiting:
        row, col, across, down, size = waiting.popleft()
        here, pitch = mesh[row, col].place, min(abs(across), abs(down))
        for rows, cols in AROUND:
            if (cell := (row + rows, col + cols)) in mesh:
                continue
            expected = here + rows * down + cols * across
            found = crowd.near(expected, ELBOW_ROOM * pitch, size)
            if not found or found[0] in taken or abs(found[0].place - expected) > ASTRAY * pitch:
                continue
            if is_in_word(found[0], found[1:], across):
                continue
            mesh[cell] = blob = found[0]
            taken.add(blob)
            error = 0 if rows and cols else ADAPTING * (blob.place - expected)
            waiting.append(
                (*cell, across + cols * error, down + rows * error, size + ADAPTING * (blob.size - size))
            )
    return mesh


class Surface:
    """The smooth map from rows and columns to places that fits a mesh best, by least squares."""

    def __init__(self, mesh: Mesh) -> None:
        rows, cols = (len(set(axis)) for axis in zip(*mesh, strict=True))
        self._powers = [(0, 0), (1, 0), (0, 1), (1, 1)]
        self._powers += [(2, 0), (2, 1)] * (rows >= CURVED_FROM) + [(0, 2), (1, 2)] * (cols >= CURVED_FROM)
        terms = [[row**down * col**across for row, col in mesh] for down, across in self._powers]
        places = [blob.place for blob in mesh.values()]
        self._factors = solved([[sum(map(mul, term, other)) for other in [*terms, places]] for term in terms])

    def place(self, row: float, col: float) -> complex:
        pairs = zip(self._factors, self._powers, strict=True)
        return sum([factor * row**down * col**across for factor, (down, across) in pairs])

    def steps(self, row: int, col: int) -> tuple[complex, complex]:
        """The steps across and down at a cell."""
        place = self.place
        return place(row, col + 0.5) - place(row, col - 0.5), place(row + 0.5, col) - place(row - 0.5, col)


def solved(equations: list[list[complex]]) -> list[complex]:
    """The unknowns of normal equations, each given as its factors and its total. One left open is 0."""
    for at in range(len(equations)):
        pivot = equations[at][at]
        unit = [value / pivot if abs(pivot) > 1e-6 else 0 for value in equations[at]]
        equations = [[a - other[at] * b for a, b in zip(other, unit, strict=True)] for other in equations]
        equations[at] = unit
    return [equation[-1] for equation in equations]
