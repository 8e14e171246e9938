"""Preparing glyphs for OCR: ink images, the network's fixed-size input, and cutting a line into letters.

An ink image holds 0 for paper, and from FAINTEST_INK to FULL_INK for ink. Letters that touch are
over-segmented, at the minima of the vertical projection profile, and the caller decides which slices go
together.
"""

from functools import lru_cache
from itertools import pairwise
from math import sqrt
from typing import NamedTuple

from gridwalk.image.components import Component, connected_components
from gridwalk.image.model import Box, GreyImage, bounding_box
from gridwalk.image.operations import crop_image, full_box, mask_bounds
from gridwalk.image.sampling import median
from gridwalk.judge import ramp

INPUT_SIDE = 20  # the network sees a glyph as this many squares each way
SAMPLES_PER_SQUARE = 3  # each way
FAINTEST_INK = 5
FULL_INK = 14  # so that the samples of one square add up to less than 128
INK_TO_MASK = b"\0".ljust(256, b"\1")  # a translation table
FAINT_STROKE_RAMP = 13, 7  # letter sizes in pixels, at which thin strokes start to fade, and have faded most
MAX_LEVEL_LIFT = 0.35  # of the way from a threshold's level to FAINT_STROKE_LEVEL
FAINT_STROKE_LEVEL = 0.87


def level_for_size(level: float, size: float) -> float:
    """A threshold's level, from 0 (ink) to 1 (paper), raised for a letter of only a few pixels.

    A stroke that is thinner than a pixel is pale, and the usual threshold would lose it.
    """
    return level + MAX_LEVEL_LIFT * ramp(size, *FAINT_STROKE_RAMP) * (FAINT_STROKE_LEVEL - level)


@lru_cache(maxsize=256)
def ink_table(limit: int, darkest: int) -> bytes:
    """A table for `bytes.translate` that turns grey intensities into amounts of ink.

    An intensity above `limit` is paper, and gives 0. Ink rises from FAINTEST_INK at `limit` to FULL_INK at
    `darkest` and below.
    """
    span = max(limit - darkest, 1)
    inks = [
        min(FAINTEST_INK + (FULL_INK - FAINTEST_INK) * (limit - intensity) // span, FULL_INK)
        for intensity in range(limit + 1)
    ]
    return bytes(inks).ljust(256, b"\0")


def isolate_ink(ink: GreyImage, components: list[Component], box: Box) -> GreyImage:
    """Crop an ink image to a box, and clear all but some components, which must lie within that box."""
    first, data = box.top * ink.width, ink.data
    band = bytearray(box.height * ink.width)
    for component in components:
        for start, stop in component.runs:
            band[start - first : stop - first] = data[start:stop]
    return crop_image(GreyImage(ink.width, box.height, bytes(band)), box._replace(top=0, bottom=box.height))


def normalise_glyph(ink: GreyImage) -> bytes:
    """Resample the ink image of one glyph, cropped tight, to the network's INPUT_SIDE² input bytes.

    A narrow glyph is widened only part of the way, so that its proportions still show.
    """
    extent = max(ink.width, ink.height)
    columns = _resample_columns(ink, ink.width / extent)
    return _resample_columns(columns, ink.height / extent).data


def _resample_columns(ink: GreyImage, aspect: float) -> GreyImage:
    """Resample an image to INPUT_SIDE columns, and return it transposed.

    `aspect` is the glyph's extent along this axis over its longer side. The image is centred, and fills the
    share √`aspect` of the new width. Each new pixel is the sum of SAMPLES_PER_SQUARE samples.
    """
    width, height, data = ink
    columns = [data[col::width] for col in range(width)] + [bytes(height)]
    total = sum(
        int.from_bytes(b"".join([columns[at] for at in picks])) for picks in _sample_columns(width, aspect)
    )
    return GreyImage(height, INPUT_SIDE, total.to_bytes(INPUT_SIDE * height))


@lru_cache(maxsize=1024)
def _sample_columns(count: int, aspect: float) -> list[list[int]]:
    """Which source columns to add up, to resample an image of `count` columns to INPUT_SIDE.

    The result has SAMPLES_PER_SQUARE lists, each with one source column for every new column. The image fills
    the middle √`aspect` of the new width. A sample outside it has the index `count`, which stands for blank.
    """
    fine = INPUT_SIDE * SAMPLES_PER_SQUARE
    shares = [((at + 0.5) / fine - 0.5) / sqrt(aspect) + 0.5 for at in range(fine)]
    picks = [int(share * count) if 0 <= share < 1 else count for share in shares]
    return [picks[sample::SAMPLES_PER_SQUARE] for sample in range(SAMPLES_PER_SQUARE)]


MAX_GAP_IN_LINE = 0.9  # in line heights: a wider gap parts two lines that are side by side
MIN_EXTRA_WORD_GAP = 0.17  # in line heights: a gap that is this much wider than the median parts two words
INK_LEVEL = 0.5  # the threshold, as a share of the way from the ink's intensity to the paper's
MIN_SLICE_WIDTH = 0.16  # in line heights
MAX_UNCUT_WIDTH = 0.6  # in line heights: a wider component may be letters that touch
MAX_JOIN_THICKNESS = 0.36  # in line heights: the thickest ink at which two letters touch
MAX_SLICES_PER_LETTER = 4  # the most adjacent slices that are tried as one letter


class GlyphSlice(NamedTuple):
    """A vertical strip of one piece of ink in a line of print: a letter, or a part of one."""

    ink: GreyImage  # the whole piece that it is cut from
    box: Box  # the whole piece's box, in its line of print
    left: int  # the strip's first column, in the piece
    right: int  # the column just after the strip's last


def group_into_lines(boxes: list[Box]) -> list[Box]:
    """The bounding boxes of the lines of print that some letters' boxes form."""
    lines: list[Box] = []
    for box in sorted(boxes, key=lambda box: box.left):
        for at in reversed(range(len(lines))):
            line = lines[at]
            is_level = line.top < box.centre[0] < line.bottom
            if is_level and box.left - line.right < MAX_GAP_IN_LINE * line.height:
                lines[at] = bounding_box([line, box])
                break
        else:
            lines.append(box)
    return lines


def line_ink(grey: GreyImage, line: Box) -> GreyImage:
    """The ink image of a line of dark print, with room above it for the dot of an i."""
    intensities = crop_image(
        grey, line.expanded(2)._replace(top=line.top - line.height // 5 - 1).intersection(full_box(grey))
    )
    ordered = sorted(intensities.data[::3])
    ink, paper = ordered[len(ordered) // 25], ordered[len(ordered) * 4 // 5]
    return intensities._replace(
        data=intensities.data.translate(ink_table(int(ink + INK_LEVEL * (paper - ink)), ink))
    )


def segment_words(ink: GreyImage, height: int) -> list[list[GlyphSlice]]:
    """Split the ink image of a line of print, `height` pixels high, into words, and each word into slices.

    A slice is a vertical strip of ink: a letter or a part of one, since wide ink is cut wherever two letters
    might touch. Wide gaps part the words. Commas and dashes are dropped.
    """
    stacks: list[list[Component]] = []  # a dot goes with the stem under it
    for piece in sorted(connected_components(ink_mask(ink)), key=lambda piece: piece.box.centre[1]):
        if stacks and _are_stacked(piece.box, bounding_box([other.box for other in stacks[-1]])):
            stacks[-1].append(piece)
        else:
            stacks.append([piece])
    boxes = [(bounding_box([piece.box for piece in stack]), stack) for stack in stacks]
    # Commas and dashes are left out.
    letters = [(box, stack) for box, stack in boxes if box.height > MAX_JOIN_THICKNESS * height]
    gaps = [after.left - before.right for (before, _), (after, _) in pairwise(letters)]
    space = median(gaps or [0]) + MIN_EXTRA_WORD_GAP * height
    words: list[list[GlyphSlice]] = []
    for box, stack in letters:
        if not words or box.left - words[-1][-1].box.right > space:
            words.append([])
        glyphs = isolate_ink(ink, stack, box)
        words[-1] += [GlyphSlice(glyphs, box, *span) for span in pairwise(_cut_columns(glyphs, height))]
    return words


def ink_mask(ink: GreyImage) -> GreyImage:
    """The mask of the pixels of an ink image that have any ink."""
    return ink._replace(data=ink.data.translate(INK_TO_MASK))


def _are_stacked(box: Box, other: Box) -> bool:
    """Whether one box lies straight above or below the other, as a dot does above its stem."""
    common = box.intersection(other)
    return 2 * common.width > min(box.width, other.width) and common.height <= 0


def _cut_columns(piece: GreyImage, height: int) -> list[int]:
    """The sorted columns at which to cut a piece of ink that may be several letters touching.

    They always include 0 and its width. A piece that is wide for a line of print `height` pixels high is also
    cut at the columns with the least ink.
    """
    cuts, apart = [0, piece.width], max(MIN_SLICE_WIDTH * height, 2)
    if piece.width > MAX_UNCUT_WIDTH * height:
        amounts = [sum(piece.data[col :: piece.width]) / max(piece.data) for col in range(piece.width)]
        for col in sorted(range(1, piece.width - 1), key=amounts.__getitem__):
            neck = amounts[col] <= min(MAX_JOIN_THICKNESS * height, amounts[col - 1], amounts[col + 1])
            if neck and all(abs(col - cut) >= apart for cut in cuts):
                cuts.append(col)
    return sorted(cuts)


def join_slices(first: GlyphSlice, last: GlyphSlice) -> GreyImage:
    """Join the strips of one piece of ink, from `first` to `last` inclusive, into one tight ink image."""
    ink = crop_image(first.ink, full_box(first.ink)._replace(left=first.left, right=last.right))
    return crop_image(ink, mask_bounds(ink_mask(ink), full_box(ink))) if any(ink.data) else ink
