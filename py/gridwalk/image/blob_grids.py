"""Finding where a letter board may be: blobs of one size in rows and columns, even in a slanted photo.

A small copy of the picture gets a Bernsen threshold, and its letter-sized connected components are the blobs.
A grid grows from a seed blob by breadth-first search, with a spatial hash to find each neighbour. A
polynomial warp, fitted by least squares in place of a homography, then gives the position of any cell.

Positions and steps are complex numbers: the column is the real part, and the row the imaginary part.
"""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from math import sqrt
from operator import mul
from typing import NamedTuple

from gridwalk.image.colours import luminance, split_channels
from gridwalk.image.components import Component, connected_components
from gridwalk.image.filters import bernsen_threshold, denoise
from gridwalk.image.model import Box, GreyImage, Picture, Pixel, checked_crop
from gridwalk.image.sampling import median

MAX_SIZE_RATIO = 1.6  # between neighbouring blobs of one grid
PITCH_RANGE = 1.05, 12.0  # the least and the greatest step between neighbours, in blob sizes
MAX_SKEW = 0.5  # the cosine of the angle between rows and columns
MAX_STEP_RATIO = 3.6  # between the steps across and down
MAX_POSITION_ERROR = 0.3  # how far a blob may be from where it is expected, in steps
MAX_BAR_ERROR = 0.2  # the same for a bar
MIN_CLEARANCE = 0.66  # in steps: a blob with another this near, and level with it, is part of a word
MAX_LEVEL_OFFSET = 0.3  # in blob sizes: how much higher or lower a blob that is level may be
ADAPTATION_RATE = 0.35  # how far the expected step and size move towards each one that is seen
MAX_SEEDS = 600
MAX_RESEEDED_FILL = 0.5  # the blobs of a grid that is fuller are not tried as seeds again
MIN_HALVED_BLOBS = 32  # in a diagonal grid, for its two upright halves to be tried
MIN_DIAGONAL_SINE = 0.6  # of the angle of its rows
MIN_HALF_SHARE = 1 / 3  # of its blobs, that such a half must have
MIN_LINES_FOR_PERSPECTIVE = 7  # with so many rows or columns, quadratic terms are fitted too
NEIGHBOUR_STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)]


class Blob(NamedTuple):
    """A connected component that may be a letter."""

    place: complex  # its centre
    size: float  # its longer side


BlobsByCell = dict[Pixel, Blob]  # by row and column, counted from any one of them


def neighbouring_cells(cell: Pixel) -> list[Pixel]:
    """The eight cells that touch a cell at a side or a corner."""
    return [(cell[0] + rows, cell[1] + cols) for rows, cols in NEIGHBOUR_STEPS]


def _fill_ratio(grid: BlobsByCell) -> float:
    """How full a grid of blobs is, from 0 to 1.

    That is the share of its bounding box that has blobs or, if greater, the share of its blobs' neighbours
    that are present, so that a solid shape which is no rectangle counts as nearly full.
    """
    rows, cols = (max(axis) - min(axis) + 1 for axis in zip(*grid, strict=True))
    pairs = sum([((row + 1, col) in grid) + ((row, col + 1) in grid) for row, col in grid])
    return max(len(grid) / (rows * cols), pairs / (2 * len(grid)))


class SpatialHash:
    """An index of blobs by position, for finding those near a point.

    The blobs are sorted into square buckets, once for each size of bucket that a search needs.
    """

    def __init__(self, blobs: list[Blob]) -> None:
        self._blobs = blobs
        self._buckets: dict[int, dict[tuple[float, float], list[Blob]]] = {}

    def find_near(self, place: complex, reach: float, size: float) -> list[Blob]:
        """The blobs of about `size` that are within `reach` pixels of `place`, nearest first.

        A blob's size may differ from `size` by a factor of less than MAX_SIZE_RATIO.
        """
        side = 1 << int(2 * reach).bit_length()  # so that four buckets hold them all
        get = (self._buckets.get(side) or self._build_buckets(side)).get
        row, col = (place.imag - reach) // side, (place.real - reach) // side
        least, most = size / MAX_SIZE_RATIO, size * MAX_SIZE_RATIO
        found = [
            blob
            for bucket in ((row, col), (row, col + 1), (row + 1, col), (row + 1, col + 1))
            for blob in get(bucket, ())
            if least < blob[1] < most and abs(blob[0] - place) < reach
        ]
        return sorted(found, key=lambda blob: abs(blob[0] - place)) if len(found) > 1 else found

    def _build_buckets(self, side: int) -> dict[tuple[float, float], list[Blob]]:
        """Sort the blobs into square buckets that are `side` pixels wide, and return the buckets.

        They are keyed by their row and column, and are also cached for later searches.
        """
        buckets = self._buckets[side] = {}
        for blob in self._blobs:
            buckets.setdefault((blob.place.imag // side, blob.place.real // side), []).append(blob)
        return buckets


def grow_grids(blobs: list[Blob], bars: list[Blob], min_blobs: int) -> Iterator[BlobsByCell]:
    """Yield each regular grid of at least `min_blobs` that the blobs form, as its blobs by row and column.

    Up to MAX_SEEDS blobs are tried as starting points, the largest first. Grids may overlap, but one is
    skipped if all its blobs belong to earlier grids that were fairly full. `bars` are strokes that may be an
    I, but are more often a tile's edge: they only fill places that a grid would otherwise leave empty.
    """
    index, bar_index, used, seeds = SpatialHash(blobs), SpatialHash(bars), set[Blob](), 0
    all_bars = set(bars)
    for seed in sorted(blobs, key=lambda blob: -blob.size):
        if seed in used or (seeds := seeds + 1) > MAX_SEEDS:
            continue
        steps = _initial_steps(index, seed)
        if steps and len(grid := _grow_grid(index, bar_index, seed, *steps)) >= min_blobs:
            is_wide = all(max(axis) - min(axis) + 1 >= MIN_BOARD_SIDE for axis in zip(*grid, strict=True))
            if not is_wide or 2 * len(all_bars.intersection(grid.values())) >= len(grid):
                continue
            if len(used.intersection(grid.values())) < len(grid):
                yield grid
                yield from _upright_halves(index, bar_index, grid, *steps)
            if _fill_ratio(grid) > MAX_RESEEDED_FILL:
                used.update(grid.values())


def _upright_halves(
    index: SpatialHash, bars: SpatialHash, grid: BlobsByCell, across: complex, down: complex
) -> list[BlobsByCell]:
    """The upright grids that every other blob of a large diagonal grid forms; none for any other grid.

    Letters and the crossings of ruled lines together make a diagonal grid, half of which is a board.
    """
    if len(grid) < MIN_HALVED_BLOBS or abs(across.imag) <= MIN_DIAGONAL_SINE * abs(across):
        return []
    upright = _as_across_and_down(across + down, across - down)
    seeds = [grid[cell] for cell in ((0, 0), (0, 1), (0, -1)) if cell in grid][:2]
    halves = [_grow_grid(index, bars, seed, *upright) for seed in seeds]
    return [half for half in halves if len(half) > MIN_HALF_SHARE * len(grid)]


def _initial_steps(index: SpatialHash, seed: Blob) -> tuple[complex, complex] | None:
    """The steps across and down of a grid through `seed`, at any angle: those to its two nearest neighbours.

    These are blobs of its size, in directions that are far from parallel. The more level step is the one
    across. The result is None if either is missing, if they are far from equal in length, or if the seed has
    a neighbour as close as the letters of a word are.
    """
    shortest, longest = (pitch * seed.size for pitch in PITCH_RANGE)
    if _is_in_word(seed, index.find_near(seed.place, shortest, seed.size)[1:], 1):
        return None
    steps = [blob.place - seed.place for blob in index.find_near(seed.place, longest, seed.size)]
    steps = [step for step in steps if abs(step) >= shortest]
    second = next(
        (step for step in steps if abs((turn := step / steps[0]).real) < MAX_SKEW * abs(turn)), None
    )
    if not second or abs(second) > MAX_STEP_RATIO * abs(steps[0]):
        return None
    return _as_across_and_down(steps[0], second)


def _as_across_and_down(*steps: complex) -> tuple[complex, complex]:
    """A grid's two steps as the more level one, pointing right, and the other, pointing down."""
    across, down = sorted(steps, key=lambda step: abs(step.imag) / abs(step))
    return across if across.real > 0 else -across, down if down.imag > 0 else -down


def _is_in_word(blob: Blob, close: list[Blob], across: complex) -> bool:
    """Whether any of the `close` blobs is in line with `blob` along `across`, as letters of a word are."""
    heading = across / abs(across)
    return any(
        abs(((other.place - blob.place) / heading).imag) < MAX_LEVEL_OFFSET * blob.size for other in close
    )


def _grow_grid(
    index: SpatialHash, bars: SpatialHash, seed: Blob, across: complex, down: complex
) -> BlobsByCell:
    """The grid that grows from a seed blob by breadth-first search, starting with the given steps.

    Each blob passes on the steps and the size that it was found with, so that the grid can follow
    perspective.
    """
    grid, taken = {(0, 0): seed}, {seed}
    waiting = deque([(0, 0, across, down, seed.size)])
    while waiting:
        row, col, across, down, size = waiting.popleft()
        here, pitch = grid[row, col].place, min(abs(across), abs(down))
        for rows, cols in NEIGHBOUR_STEPS:
            if (cell := (row + rows, col + cols)) in grid:
                continue
            expected = here + rows * down + cols * across
            found = index.find_near(expected, MIN_CLEARANCE * pitch, size) or (
                [] if rows and cols else bars.find_near(expected, MAX_BAR_ERROR * pitch, size)
            )
            if not found or found[0] in taken or abs(found[0].place - expected) > MAX_POSITION_ERROR * pitch:
                continue
            if _is_in_word(found[0], found[1:], across):
                continue
            grid[cell] = blob = found[0]
            taken.add(blob)
            error = 0 if rows and cols else ADAPTATION_RATE * (blob.place - expected)
            waiting.append(
                (
                    *cell,
                    across + cols * error,
                    down + rows * error,
                    size + ADAPTATION_RATE * (blob.size - size),
                )
            )
    return grid


class PolynomialWarp:
    """The least-squares polynomial from a grid's rows and columns to positions in the picture.

    It stands in for a homography: it is bilinear, with quadratic terms for perspective on a large grid.
    """

    def __init__(self, grid: BlobsByCell) -> None:
        """Fit the polynomial to the centres of a grid's blobs."""
        rows, cols = (len(set(axis)) for axis in zip(*grid, strict=True))
        self._powers = [(0, 0), (1, 0), (0, 1), (1, 1)]
        self._powers += [(2, 0), (2, 1)] * (rows >= MIN_LINES_FOR_PERSPECTIVE)
        self._powers += [(0, 2), (1, 2)] * (cols >= MIN_LINES_FOR_PERSPECTIVE)
        terms = [[row**down * col**across for row, col in grid] for down, across in self._powers]
        places = [blob.place for blob in grid.values()]
        self._factors = _solve_normal_equations(
            [[sum(map(mul, term, other)) for other in [*terms, places]] for term in terms]
        )

    def position(self, row: float, col: float) -> complex:
        """The position in the picture of a row and column, which may be fractional or outside the grid."""
        pairs = zip(self._factors, self._powers, strict=True)
        return sum([factor * row**down * col**across for factor, (down, across) in pairs])

    def steps(self, row: int, col: int) -> tuple[complex, complex]:
        """The vectors in the picture from a cell to the next one across, and to the next one down."""
        place = self.position
        return place(row, col + 0.5) - place(row, col - 0.5), place(row + 0.5, col) - place(row - 0.5, col)


def _solve_normal_equations(equations: list[list[complex]]) -> list[complex]:
    """Solve linear equations by Gauss–Jordan elimination. An unknown that they leave open is 0.

    Each equation is its coefficients followed by its right-hand side.
    """
    for at in range(len(equations)):
        pivot = equations[at][at]
        unit = [value / pivot if abs(pivot) > 1e-6 else 0 for value in equations[at]]
        equations = [[a - other[at] * b for a, b in zip(other, unit, strict=True)] for other in equations]
        equations[at] = unit
    return [equation[-1] for equation in equations]


class ScanSettings(NamedTuple):
    """The resolution and the Bernsen threshold of one scan of a picture for blobs."""

    pixels: int  # in the scaled-down copy of the picture, roughly
    reach: int  # the radius of the threshold's window, in pixels of the scaled-down copy
    contrast: int  # the least range of intensity in a window
    least_size: int = 6  # of a letter, in pixels of the scaled-down copy


FINE_SCAN_PIXELS = 1_000_000
SCANS = (
    ScanSettings(250_000, 15, 32),  # this finds most boards
    ScanSettings(250_000, 4, 22),  # letters that stand out less than their tiles do
    ScanSettings(250_000, 15, 12),  # pale letters
    ScanSettings(FINE_SCAN_PIXELS, 7, 22),  # small letters
    ScanSettings(2_500_000, 7, 22, least_size=4),  # tiny letters
)
QUICK_SCANS = 4  # how many of SCANS `may_hold_board` tries
MIN_UNBLURRED_CONTRAST = 20  # a scan for less contrast denoises its copy first
MAX_LETTER_SHARE = 1 / 3  # of the picture's shorter side
MIN_LETTER_DENSITY = 0.075  # a letter's area over the square of its size
MAX_LETTER_ASPECT = 3.5  # a longer blob is a bar
MAX_RUNS_PER_PIXEL = 0.12  # a mask with more is noise
MIN_BOARD_SIDE = 3  # rows, and columns
MIN_BOARD_LETTERS = 6
MIN_GOOD_FILL = 0.6  # the share of its cells in which a board has blobs, unless many were missed
MIN_FULL_FILL = 0.82  # the share of its cells in which a grid must have blobs, to be nearly full
BOARD_BLOB_COUNTS = range(12, 300)  # more are as likely to be the squares of a game's map
MIN_BOARD_SPAN = 0.5  # of the picture's shorter side, for a board that fills it


class BlobGrid(NamedTuple):
    """Blobs in rows and columns that may be a board's letters, positioned in the picture's pixels."""

    blobs: BlobsByCell
    is_light: bool  # whether the blobs are lighter than their background
    step: int  # pixels of the picture to one of the copy that they were found in

    @property
    def size(self) -> float:
        """The median size of the blobs, in pixels."""
        return median([blob.size for blob in self.blobs.values()])

    @property
    def box(self) -> Box:
        """The bounding box of the cells that have blobs, in the grid's rows and columns, not in pixels."""
        rows, cols = zip(*self.blobs, strict=True)
        return Box(min(rows), min(cols), max(rows) + 1, max(cols) + 1)

    @property
    def span(self) -> float:
        """The distance in pixels between the outermost blobs, across or down, whichever is longer."""
        places = [blob.place for blob in self.blobs.values()]
        cols, rows = [place.real for place in places], [place.imag for place in places]
        return max(max(cols) - min(cols), max(rows) - min(rows))

    @property
    def fill_ratio(self) -> float:
        """How full of blobs the grid is, from 0 to 1."""
        return _fill_ratio(self.blobs)

    @property
    def may_be_board(self) -> bool:
        """Whether the grid is fairly full, and has eight blobs or more."""
        return self.fill_ratio >= MIN_GOOD_FILL and len(self.blobs) >= MIN_BOARD_SIDE**2 - 1

    def is_full_across(self, span: float) -> bool:
        """Whether the grid is nearly full, and spans at least so many pixels."""
        return self.fill_ratio >= MIN_FULL_FILL and self.span >= span

    def fills(self, area: Box) -> bool:
        """Whether the grid is nearly full, has as many blobs as a board may, and spans much of an area."""
        return len(self.blobs) in BOARD_BLOB_COUNTS and self.is_full_across(MIN_BOARD_SPAN * min(area.size))


def may_hold_board(
    picture: Picture, area: Box | None = None, scans: Sequence[ScanSettings] = SCANS[:QUICK_SCANS]
) -> bool:
    """Whether a picture has letter-sized blobs in rows and columns, as a board has and few mazes do.

    It is a cheap test that uses no OCR. Only `area` is searched, if that is given. Each of `scans` is a
    resolution and a threshold to try, until one finds a grid that may be a board.
    """
    grids = (
        grid for _, found in find_blob_grids(picture, checked_crop(picture, area), scans) for grid in found
    )
    return any(grid.may_be_board for grid in grids)


def is_filled_by_board(picture: Picture, area: Box | None = None) -> bool:
    """Whether a nearly full grid of letter-sized blobs spans much of a picture, or of its `area`.

    This is stricter and quicker than `may_hold_board`: it makes only the first of SCANS.
    """
    area = checked_crop(picture, area)
    return any(grid.fills(area) for _, found in find_blob_grids(picture, area, SCANS[:1]) for grid in found)


def find_blob_grids(
    picture: Picture,
    crop: Box,
    scans: Sequence[ScanSettings] = SCANS,
    is_wanted: Callable[[int], bool] = bool,
) -> Iterator[tuple[ScanSettings, list[BlobGrid]]]:
    """Search the `crop` of a picture for grids of dark or light letter-sized blobs, once per scan.

    Each scan yields its settings and the grids that it found, which may be none. A grid has at least
    MIN_BOARD_SIDE rows and columns. A scan that would repeat another exactly is left out, and a crop that is
    too small for a board yields nothing. `is_wanted` is asked before each scan, with the step of its copy.
    """
    if min(crop.height, crop.width) < MIN_BOARD_SIDE * scans[0].least_size:
        return
    copies: dict[int, GreyImage] = {}
    area = crop.height * crop.width
    distinct = {(max(round(sqrt(area / each.pixels)), 1), each.reach, each.contrast): each for each in scans}
    for (step, reach, contrast), scan in distinct.items():
        if not is_wanted(step):
            continue
        if step not in copies:
            copies[step] = luminance(split_channels(picture, crop, step))
        grey = denoise(copies[step]) if contrast < MIN_UNBLURRED_CONTRAST else copies[step]
        masks = bernsen_threshold(grey, reach, contrast)
        grids = [
            BlobGrid(blobs, light, step)
            for light, mask in zip((False, True), masks, strict=True)
            for blobs in grow_grids(*_letter_blobs(mask, crop, step, scan.least_size), MIN_BOARD_LETTERS)
        ]
        yield scan, grids


def _letter_blobs(mask: GreyImage, crop: Box, step: int, least_size: int) -> tuple[list[Blob], list[Blob]]:
    """The connected components of a mask that are shaped like letters, and like bars, as blobs.

    The mask shows every `step`th pixel of `crop`. A mask that is so busy as to be noise gives no blobs.
    """
    if mask.data.count(b"\0\1") > MAX_RUNS_PER_PIXEL * len(mask.data):
        return [], []
    largest = MAX_LETTER_SHARE * min(mask.width, mask.height)

    def blob(component: Component) -> Blob:
        """A component of the copy as a blob in the picture's pixels."""
        row, col = component.box.centre
        return Blob(
            complex(crop.left + (col - 0.5) * step, crop.top + (row - 0.5) * step),
            component.box.longer_side * step,
        )

    letters, bars = [], []
    for component in connected_components(mask):
        if least_size <= (size := component.box.longer_side) <= largest:
            if size > MAX_LETTER_ASPECT * min(component.box.size):
                bars.append(blob(component))
            elif component.area > MIN_LETTER_DENSITY * size**2:
                letters.append(blob(component))
    return letters, bars
