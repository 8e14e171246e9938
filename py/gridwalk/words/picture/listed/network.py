"""The network that reads a whole line of print, with no need to cut it into letters.

It is convolutional along the line, and was trained by connectionist temporal classification (CTC): for each
frame, a thin upright strip of the line, it gives the probability of each character and of BLANK. A text's
probability is the sum over all the ways to emit it, in which a repeat counts once and BLANK is left out.
"""

import re
from itertools import chain
from string import ascii_uppercase

from gridwalk.image.ocr.network import RESCALE_BITS, LabelProbabilities, NetworkWeights, PackedLayer, softmax
from gridwalk.image.sampling import median

LINE_ROWS = 16  # of the network's input
MARGIN_ABOVE, MARGIN_BELOW = 0.14, 0.09  # of the input, in heights of the line's ink
MIN_STRETCH, MAX_STRETCH = 0.6, 1.9  # of a line's width, to bring its letters near the usual width
FRAME_COLUMNS = 3  # of the input, from one frame to the next
# For each layer, the frames of the layer before that it sees, counted from its own.
TAPS = (-1, 0, 1), (-1, 0, 1), (-1, 0, 1), (-2, 0, 2)
MIN_GAP_COLUMNS = 4  # by which a space is wider than the usual gap between letters
SURE_GAP_COLUMNS = 7  # a gap as wide is a space, whatever the others are
MAX_LETTER_COLUMNS = 12  # wider ink, between two gaps, is letters that touch
MAX_PAPER_INK = 40  # in an input byte

BLANK = ""
ANY_DIGIT = "0"
SYMBOL = "•"  # a bullet, a tick box, or anything else that is no character
DIAERESIS = "¨"  # it follows its letter; other accents are not read
LABELS = [BLANK, *ascii_uppercase, *" ,-'.:()&", ANY_DIGIT, SYMBOL, DIAERESIS]


class LineNetwork:
    """A one-dimensional convolutional network, with ReLU between its layers and a softmax at the end."""

    def __init__(self, weights: NetworkWeights) -> None:
        self._labels, self._unit = weights.labels, weights.unit
        self._layers = [PackedLayer(layer) for layer in weights.layers]
        self._paper = [[0] * FRAME_COLUMNS * LINE_ROWS]  # what each layer is given beyond the line's ends
        for layer, taps in zip(self._layers[:-1], TAPS, strict=False):
            self._paper.append(_rescaled(layer.sums(self._paper[-1] * len(taps))))

    def read(self, columns: bytes) -> list[LabelProbabilities]:
        """The probability of each label in each frame of a line. Negligible ones are left out.

        `columns` is the line's ink from left to right, LINE_ROWS bytes for each column, with 0 for paper.
        """
        size = FRAME_COLUMNS * LINE_ROWS
        frames = [list(columns[at : at + size].ljust(size, b"\0")) for at in range(0, len(columns), size)]
        for layer, taps, paper in zip(self._layers, TAPS, self._paper, strict=True):
            if layer is not self._layers[0]:
                frames = list(map(_rescaled, frames))
            padded = [paper] * taps[-1] + frames + [paper] * taps[-1]
            windows = zip(*[padded[taps[-1] + tap :][: len(frames)] for tap in taps], strict=True)
            frames = [layer.sums([*chain(*window)]) for window in windows]
        return _with_measured_spaces([softmax(self._labels, sums, self._unit) for sums in frames], columns)


def _with_measured_spaces(frames: list[LabelProbabilities], columns: bytes) -> list[LabelProbabilities]:
    """A line's frames, with their spaces corrected in place by the gaps in its ink.

    The network sees too few frames at once to tell a wide gap from a margin, or from wide letter-spacing.
    """
    starts = range(0, len(columns), LINE_ROWS)
    inked = bytes([max(columns[at : at + LINE_ROWS]) > MAX_PAPER_INK for at in starts])
    gaps = [gap.span() for gap in re.finditer(b"(?<=\1)\0+(?=\1)", inked)]
    usual = median([stop - start for start, stop in gaps] or [0])
    widths = [len(run) for run in inked.split(b"\0") if run] or [0]
    is_spaced_out = usual >= MIN_GAP_COLUMNS and median(widths) <= MAX_LETTER_COLUMNS
    least = MIN_GAP_COLUMNS + usual if is_spaced_out else min(MIN_GAP_COLUMNS + usual, SURE_GAP_COLUMNS)
    for start, stop in gaps:
        near = frames[max(start // FRAME_COLUMNS - 1, 0) : stop // FRAME_COLUMNS + 2]
        if stop - start >= least and all(frame.get(" ", 0) < 1 / 2 for frame in near):
            frames[(start + stop) // 2 // FRAME_COLUMNS] = {" ": 1.0}
        elif stop - start < least and is_spaced_out:
            for frame in near:
                frame[BLANK] = frame.get(BLANK, 0) + frame.pop(" ", 0)
    return frames


def _rescaled(sums: list[int]) -> list[int]:
    """A layer's sums as the next layer's inputs."""
    return [total >> RESCALE_BITS for total in sums]
