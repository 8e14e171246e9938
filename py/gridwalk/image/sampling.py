"""Statistics of an image from a sample of it: above all, how wide a mask's stripes are.

Widths come from run-length histograms along a few dozen rows and columns. In a maze, the runs of 1 give the
width of a wall, and the runs of 0 that of a corridor.
"""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from itertools import accumulate

from gridwalk.image.model import GreyImage

SAMPLED_LINES = 60  # rows, and columns, that are sampled for a measurement
ROUGH_SAMPLED_LINES = 24  # rows, and columns, that are sampled for a rough measurement
MAX_SHORT_RUN = 0.3  # as a share of a stripe's width
WIDTH_QUANTILE = 0.25  # the share of the runs, by weight, that are shorter than a stripe is wide
BLANKING = bytes.maketrans(b"\1", b" "), bytes.maketrans(b"\0", b" ")  # by the value that is to be left


def sample_indices(count: int, lines: int = SAMPLED_LINES) -> list[int]:
    """Up to `lines` numbers below `count`, spread by the golden ratio so that they follow no grid."""
    return list(range(count)) if count <= lines else [int(n * 0.618034 % 1 * count) for n in range(1, lines)]


def sample_rows(mask: GreyImage, lines: int = SAMPLED_LINES) -> list[bytes]:
    """Up to `lines` rows from all over a mask."""
    return [
        mask.data[row * mask.width : (row + 1) * mask.width] for row in sample_indices(mask.height, lines)
    ]


def sample_columns(mask: GreyImage, lines: int = SAMPLED_LINES) -> list[bytes]:
    """Up to `lines` columns from all over a mask."""
    return [mask.data[col :: mask.width] for col in sample_indices(mask.width, lines)]


def count_runs(lines: list[bytes], value: int) -> Counter[int]:
    """A histogram of the lengths of the unbroken stretches of `value`, 0 or 1, in some lines of a mask.

    A stretch that touches either end of its line is not counted.
    """
    own = bytes([value])
    inner = b" ".join([line.strip(own) for line in lines])
    return Counter(map(len, inner.translate(BLANKING[value]).split()))


def run_lengths(mask: GreyImage, lines: int = SAMPLED_LINES) -> tuple[Counter[int], Counter[int]]:
    """Run-length histograms for a mask's 0s and for its 1s, from up to `lines` rows and as many columns."""
    across = sample_rows(mask, lines) + sample_columns(mask, lines)
    return count_runs(across, 0), count_runs(across, 1)


def gap_lengths(mask: GreyImage, lines: int = SAMPLED_LINES) -> Counter[int]:
    """The first of `run_lengths` alone: the histogram for a mask's 0s."""
    return count_runs(sample_rows(mask, lines) + sample_columns(mask, lines), 0)


def stripe_width(runs: Counter[int]) -> int:
    """The usual width of a stripe, estimated from a run-length histogram; 0 if that is empty.

    Runs along a stripe are longer than this, and those through noise are shorter.
    """
    return _width_quantile(runs, 0.5)


def thick_stripe_width(runs: Counter[int]) -> int:
    """The usual width of the thicker stripes, estimated from a run-length histogram; 0 if that is empty.

    Long runs weigh more than they do in `stripe_width`, so thin lines hardly lower the estimate.
    """
    return _width_quantile(runs, 1)


def short_run_share(runs: Counter[int]) -> float:
    """The share of a histogram's runs that are far shorter than a stripe is wide, as in print or texture."""
    short = max(thick_stripe_width(runs) * MAX_SHORT_RUN, 1)
    return sum(count for length, count in runs.items() if length <= short) / (runs.total() or 1)


def _width_quantile(runs: Counter[int], power: float) -> int:
    """The run length at the quantile WIDTH_QUANTILE of a run-length histogram; 0 if that is empty.

    Each run is weighted by its length raised to `power`.
    """
    lengths = sorted(runs)
    return (
        int(weighted_quantile([*lengths], [runs[n] * n**power for n in lengths], WIDTH_QUANTILE))
        if runs
        else 0
    )


def sample_pixels(data: bytes, count: int = 20_000) -> bytes:
    """About `count` bytes from all over an image. The stride is prime, so it seldom follows a grid."""
    return data[:: _prime_from(max(1, len(data) // count))]


@cache
def _prime_from(least: int) -> int:
    """The first number, from `least` on, that has no factor but 1 and itself."""
    while any(least % factor == 0 for factor in range(2, least)):
        least += 1
    return least


def median(values: Iterable[float]) -> float:
    """The median of some values; for an even count, the greater of the middle two.

    The module `statistics` would be a large download for this.
    """
    ordered = sorted(values)
    return ordered[len(ordered) // 2]


def weighted_quantile(values: list[float], weights: list[float], share: float) -> float:
    """The first of some sorted values at which their running weight reaches `share` of the total."""
    wanted = share * sum(weights)
    return next(
        (v for v, total in zip(values, accumulate(weights), strict=True) if total >= wanted), values[-1]
    )
