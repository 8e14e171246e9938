"""From a picture's lattice to a grid of tiles of a few kinds, cut out of whatever surrounds it.

The borders of the tiles may lie at a lattice's strongest edges, as between blocks, or at its weakest, as
between characters. Each is tried on a window of tiles, and the one that needs the fewest kinds is taken.
"""

from collections.abc import Iterator, Sequence
from itertools import chain, pairwise
from math import ceil, floor, inf, log
from typing import NamedTuple

from gridwalk.image.colours import crop_channels, split_channels
from gridwalk.image.integral import IntegralImage
from gridwalk.image.model import Box, GreyImage, GridFrame, Point
from gridwalk.image.operations import full_box, rows_of, transpose
from gridwalk.image.periods import EDGE, GAP, SEAM, Period, is_text_shaped
from gridwalk.image.sampling import median
from gridwalk.image.tiles import (
    MAX_KINDS,
    RIM,
    TileKind,
    cluster_tiles,
    has_patterned_rim,
    look_distance,
    tile_looks,
)
from gridwalk.maze.picture.scaling import ScaledPicture
from gridwalk.maze.picture.tiles.bounds import MIN_COMMON_COUNT, maze_box
from gridwalk.maze.picture.tiles.merging import is_spaced, with_whole_tiles
from gridwalk.maze.picture.tiles.model import MIN_TILES, TileGrid, main_kinds, spread_ratio

MAX_TILES = 30_000
MIN_TILE_PIXELS = 10  # that a tile keeps along a side when the picture is scaled down
MAX_COMMON_KINDS = 10  # that are looked for while rare ones do not matter
WINDOW_TILES = 12  # along each side of the window in which the borders are chosen
SPARE_TILES = 4.5  # beyond a lattice's extent, that are looked at too
MAX_ENTROPY = 1.75  # nats for each tile: more kinds are a drawing that is cut into tiles
SPREAD_WEIGHT = 3  # nats, for each unit of spread ratio
MAX_SPREAD_RATIO = 0.36  # the spreads of the two main kinds, over the distance between them
MAX_TILINGS_READ = 3
MIN_ASPECT = 0.65  # the height of a tile over its width
RANK_COST = 0.12  # nats, for each lattice that is likelier
SEAM_REACH = 1.4 * RIM  # of a tile, on each side of a border
MIN_SEAM_DIFFERENCE = 1.5  # intensity, beyond a kind's radius, by which an odd seam differs from the usual
SEAM_NOISE = 2  # times the median difference, which an odd seam must exceed too
MAX_ODD_SEAMS = 0.12  # of those between like tiles: more are the thin walls of a drawing
MAX_PATTERNED_SHARE = 0.12  # of the tiles, that are of neither main kind and have a line on them
TEXT_SHIFTS = 5  # places within a pitch at which the borders between characters are tried
EXTENT_SLACK = 0.25  # pitches by which a tile may overhang the lattice's extent


class _Cut(NamedTuple):
    """The integral images of a part of a picture, and the frame of their pixels on it."""

    channels: list[IntegralImage]
    frame: GridFrame

    def borders(self, tops: list[float], lefts: list[float]) -> tuple[list[float], list[float]]:
        """Convert the tops and the lefts of some tiles from the picture's pixels to this part's."""
        top, left, scale, _ = self.frame
        return [(at - top) / scale for at in tops], [(at - left) / scale for at in lefts]


class _Tiling(NamedTuple):
    """A lattice, and the corner of one of its tiles."""

    down: Period
    across: Period
    corner: Point

    @property
    def pitch(self) -> float:
        """The shorter side of a tile."""
        return min(self.down.pitch, self.across.pitch)

    def borders(self, crop: Box, spare: float) -> list[list[float]]:
        """The tops and the lefts of the tiles in a crop, out to `spare` pitches beyond the extent."""
        sides = zip((self.down, self.across), self.corner, crop[:2], crop[2:], strict=True)
        return [side.borders(place, spare, low, high) for side, place, low, high in sides]


def find_tile_grid(scaled: ScaledPicture, lattices: list[tuple[Period, Period]]) -> TileGrid | None:
    """The tiles of the best of a picture's `lattices`, given likeliest first; None if none has any."""
    rated = [
        (cost + RANK_COST * rank, tiling)
        for rank, lattice in enumerate(lattices)
        if lattice[0].pitch >= MIN_ASPECT * lattice[1].pitch
        for cost, tiling in _rate_tilings(scaled, *lattice)
        if cost <= MAX_ENTROPY
    ]
    rated.sort(key=lambda each: each[0])
    return next(filter(None, (_read_tiles(scaled, tiling) for _, tiling in rated[:MAX_TILINGS_READ])), None)


def _rate_tilings(scaled: ScaledPicture, down: Period, across: Period) -> list[tuple[float, _Tiling]]:
    """Each likely tiling of a lattice, after how poorly a few kinds describe a window in its middle."""
    windows = []
    corners = [(down.extreme(*place), across.extreme(*place)) for place in (SEAM, EDGE, GAP)]
    if is_text_shaped(down.pitch, across.pitch):  # characters may touch, and leave no gap to be seen
        top, left = corners[-1]
        corners += [(top, left + across.pitch * n / TEXT_SHIFTS) for n in range(1, TEXT_SHIFTS)]
    for tiling in (_Tiling(down, across, corner) for corner in dict.fromkeys(corners)):
        tops, lefts = tiling.borders(scaled.crop, EXTENT_SLACK)
        if min(len(tops), len(lefts)) >= MIN_TILES and len(tops) * len(lefts) <= MAX_TILES:
            windows.append((tiling, _middle(tops), _middle(lefts)))
    if not windows:
        return []
    tilings, all_tops, all_lefts = zip(*windows, strict=True)
    cut = _cut_out(scaled, tilings[0].pitch, [*chain(*all_tops)], [*chain(*all_lefts)])
    return [(_description_length(cut, tops, lefts), tiling) for tiling, tops, lefts in windows]


def _read_tiles(scaled: ScaledPicture, tiling: _Tiling) -> TileGrid | None:
    """The tiles of a tiling that are the maze, grouped into kinds; None unless those are few and distinct."""
    tops, lefts = tiling.borders(scaled.crop, SPARE_TILES)
    rows, cols = tiling.borders(scaled.crop, EXTENT_SLACK)
    extent = Box(tops.index(rows[0]), lefts.index(cols[0]), tops.index(rows[-1]), lefts.index(cols[-1]))
    cut, width = _cut_out(scaled, tiling.pitch, tops, lefts), len(lefts) - 1
    looks = tile_looks(cut.channels, *cut.borders(tops, lefts))
    box = maze_box(_label_tiles(cluster_tiles(looks, MAX_COMMON_KINDS), width, len(tops) - 1), extent)
    if min(box.size) < MIN_TILES:
        return None
    kinds = cluster_tiles([looks[row * width + col] for row in range(*box[::2]) for col in range(*box[1::2])])
    frame = GridFrame(
        tops[box.top], lefts[box.left], tiling.across.pitch, tiling.down.pitch / tiling.across.pitch
    )
    grid = TileGrid(_label_tiles(kinds, box.width, box.height), kinds, frame)
    if not _is_tiled(grid) or is_spaced(transpose(grid.labels)):
        return None
    labels, kinds, frame, _ = grid = with_whole_tiles(grid)
    tops = [frame.to_picture((row, 0))[0] for row in range(labels.height + 1)]
    lefts = [frame.to_picture((0, col))[1] for col in range(labels.width + 1)]
    if min(labels.width, labels.height) < MIN_TILES:
        return None
    seams = _seams_between_twins(cut.channels, *cut.borders(tops, lefts), labels)
    return grid._replace(odd_seams=_odd_shares(seams, kinds))


def _is_tiled(grid: TileGrid) -> bool:
    """Whether a grid is made of two distinct kinds of tile, with a few others.

    In a drawing that is cut into tiles, many others have a line on their rim. Of real tiles, only text has.
    """
    kinds, total = grid.kinds, len(grid.labels.data)
    if len(kinds) in (1, MAX_KINDS) or _entropy(kinds, total) > MAX_ENTROPY:
        return False
    mains = main_kinds(kinds)
    drawn_on = sum(len(kind.tiles) for kind in kinds if kind not in mains and has_patterned_rim(kind.look))
    is_plain = grid.is_text or drawn_on <= MAX_PATTERNED_SHARE * total
    return is_plain and spread_ratio(kinds) <= MAX_SPREAD_RATIO and len(mains[1].tiles) >= MIN_COMMON_COUNT


def _middle(borders: list[float]) -> list[float]:
    """The borders of the WINDOW_TILES tiles in the middle of some."""
    return borders[max(len(borders) - WINDOW_TILES - 1, 0) // 2 :][: WINDOW_TILES + 1]


def _cut_out(scaled: ScaledPicture, pitch: float, tops: list[float], lefts: list[float]) -> _Cut:
    """The part of a picture that lies within some borders, scaled down if tiles of that `pitch` allow it."""
    box = Box(floor(min(tops)), floor(min(lefts)), ceil(max(tops)), ceil(max(lefts))).intersection(
        scaled.crop
    )
    if pitch >= MIN_TILE_PIXELS * scaled.scale or scaled.scale == 1:
        box = scaled.frame.box_on_grid(box).intersection(scaled.box)
        channels, frame = (
            crop_channels(scaled.channels, box),
            GridFrame(*box[:2], 1).composed_with(scaled.frame),
        )
    else:
        step = max(int(pitch / MIN_TILE_PIXELS), 1)
        channels, frame = split_channels(scaled.picture, box, step), GridFrame(*box[:2], step)
    return _Cut([*map(IntegralImage, channels)], frame)


def _label_tiles(kinds: list[TileKind], width: int, height: int) -> GreyImage:
    """The image of each tile's index in `kinds`. A tile of no kind has the next number."""
    labels = bytearray([len(kinds)]) * (width * height)
    for label, kind in enumerate(kinds):
        for at in kind.tiles:
            labels[at] = label
    return GreyImage(width, height, bytes(labels))


def _entropy(kinds: list[TileKind], total: int) -> float:
    """The entropy of the kinds of `total` tiles, in nats. A tile of no kind counts as one of its own."""
    counts = [len(kind.tiles) for kind in kinds]
    return (sum(n * log(total / n) for n in counts) + (total - sum(counts)) * log(total)) / total


def _description_length(cut: _Cut, tops: list[float], lefts: list[float]) -> float:
    """How poorly a few kinds describe some tiles, in nats for each; infinite if they miss thin walls."""
    borders = cut.borders(tops, lefts)
    looks = tile_looks(cut.channels, *borders)
    kinds = cluster_tiles(looks, MAX_COMMON_KINDS)
    labels = _label_tiles(kinds, len(lefts) - 1, len(tops) - 1)
    seams = _seams_between_twins(cut.channels, *borders, labels)
    entropy = _entropy(kinds, len(looks))
    if entropy > MAX_ENTROPY or _odd_shares(seams, kinds[:1])[0] > MAX_ODD_SEAMS:
        return inf
    is_blank = len(kinds) == 1 or len(kinds[1].tiles) < MIN_COMMON_COUNT  # which shows little
    return MAX_ENTROPY if is_blank else entropy + SPREAD_WEIGHT * spread_ratio(kinds)


def _odd_shares(
    seams_by_label: Iterator[tuple[int, list[Sequence[int]]]], kinds: list[TileKind]
) -> list[float]:
    """For each of some `kinds`, the share of the seams between two of its tiles that differ from most."""
    odd, totals = [0] * len(kinds), [0] * len(kinds)
    for label, seams in seams_by_label:
        if label < len(kinds):
            usual = [*map(median, zip(*seams, strict=True))]
            distances = [look_distance(seam, usual) for seam in seams]
            reach = (
                kinds[label].radius
                + MIN_SEAM_DIFFERENCE
                + SEAM_NOISE * min(median(distances), kinds[label].radius)
            )
            odd[label] += sum(distance > reach for distance in distances)
            totals[label] += len(seams)
    return [count / (total or 1) for count, total in zip(odd, totals, strict=True)]


def _seams_between_twins(
    channels: list[IntegralImage], tops: list[float], lefts: list[float], labels: GreyImage
) -> Iterator[tuple[int, list[Sequence[int]]]]:
    """Yield each label with the colours of the upright seams between two of its tiles; then the level."""
    for is_level in False, True:
        along, over = (lefts, tops) if is_level else (tops, lefts)
        reach = SEAM_REACH * (over[1] - over[0])
        spans = (
            [(a + RIM * (b - a), b - RIM * (b - a)) for a, b in pairwise(along)],
            [(at - reach, at + reach) for at in over[1:-1]],
        )
        means = [
            transpose(image.means(*spans[::-1])) if is_level else image.means(*spans) for image in channels
        ]
        turned = transpose(labels) if is_level else labels
        pairs = (pair for row in rows_of(turned, full_box(turned)) for pair in pairwise(row))
        seams: dict[int, list[Sequence[int]]] = {}
        for (a, b), *colour in zip(pairs, *[image.data for image in means], strict=True):
            if a == b:
                seams.setdefault(a, []).append(colour)
        yield from seams.items()
