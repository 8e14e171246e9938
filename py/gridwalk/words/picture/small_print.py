"""OCR of the small print on a board's tiles: letter values or hint numbers, and bonus badges such as 2L.

A top-hat transform finds thin strokes, light or dark. Those that stand alone in the corner of a tile go to
the network for small print. The corner that most tiles agree on is kept, and badges are checked by their
colours.
"""

from collections import Counter
from collections.abc import Callable
from itertools import permutations
from math import dist
from typing import NamedTuple

from gridwalk.image.colours import Channels, luminance, min_channel, split_channels
from gridwalk.image.components import connected_components
from gridwalk.image.filters import top_hat
from gridwalk.image.lanes import WHITE
from gridwalk.image.model import Box, GreyImage, Pixel, bounding_box
from gridwalk.image.ocr import labels
from gridwalk.image.ocr.glyphs import ink_table, normalise_glyph
from gridwalk.image.ocr.network import GlyphClassifier, LabelProbabilities
from gridwalk.image.operations import border_pixels, crop_image, full_box, invert
from gridwalk.image.sampling import median
from gridwalk.words.picture.cells import BoardCells

WORKING_PITCH = 75  # pixels: the board is subsampled until a step from cell to cell is just longer than this
SEARCH_MARGIN = 0.62  # steps beyond the outermost cells' centres
MAX_STROKE_RADIUS = 0.025  # steps: half the width of the widest stroke
MARK_HEIGHT_RANGE = 0.055, 0.24  # steps
MIN_MARK_PIXELS = 4  # in a mark's height
MAX_MARK_ASPECT = 3.2  # a mark's width over its height
MAX_CHARACTER_GAP = 0.55  # within a mark, over its height
CORNER_RANGE = 0.17, 0.5  # steps from a tile's centre to a mark's, both across and down
MARK_INK_LEVEL = 0.42  # the share of a mark's greatest top-hat value that counts as ink
BORDER_QUANTILES = 0.12, 0.5, 0.88  # of the intensities round a mark: a dark one, the median and a light one


class MarkSettings(NamedTuple):
    """The grey conversion and the thresholds for one search for marks."""

    to_grey: Callable[[Channels], GreyImage]
    min_stroke_contrast: int  # the least top-hat value at the edge of a stroke
    min_mark_contrast: int  # the least difference of intensity between a mark and its background
    max_unevenness: float  # how far the intensities round a mark may vary, over that difference


DEFAULT_SEARCH = MarkSettings(min_channel, 9, 14, 0.6)
# For a pale badge, since compression smears its colour over its text.
FAINT_SEARCH = MarkSettings(luminance, 4, 6, 1.0)


class CornerMark(NamedTuple):
    """A few small characters in the corner of a tile, with the OCR network's output for them."""

    probabilities: LabelProbabilities
    is_light: bool
    cell: Pixel
    offset: complex  # from the cell's centre, in steps

    @property
    def corner(self) -> tuple[bool, bool]:
        """Whether the mark is at the bottom of its tile, and whether it is on the right."""
        return self.offset.imag > 0, self.offset.real > 0


def _find_marks(
    cells: BoardCells, tiles: list[Pixel], classifier: GlyphClassifier, settings: MarkSettings
) -> list[CornerMark]:
    """Find the small print, dark or light, in the corners of the cells `tiles`, and classify it by OCR.

    Each result is one short group of characters, such as "10" or "2L", though some will prove to be clutter.
    """
    geometries = {cell: cells.geometry(cell) for cell in tiles}
    pitch = sum(abs(geometry.across) for geometry in geometries.values()) / len(geometries)
    step = max(int(pitch / WORKING_PITCH), 1)
    area = cells.picture_box(tiles, SEARCH_MARGIN)
    grey, marks = settings.to_grey(split_channels(cells.picture, area, step)), []
    for light, intensities in (True, grey), (False, invert(grey)):
        residue, mask = top_hat(
            intensities, max(round(MAX_STROKE_RADIUS * pitch / step), 1), settings.min_stroke_contrast
        )
        for box in _mark_boxes(mask, pitch / step):
            place = complex(area.left + box.centre[1] * step, area.top + box.centre[0] * step)
            cell = min(geometries, key=lambda cell: abs(geometries[cell].place - place))
            offset = (place - geometries[cell].place) / geometries[cell].across
            in_corner = all(
                CORNER_RANGE[0] < abs(part) < CORNER_RANGE[1] for part in (offset.real, offset.imag)
            )
            if in_corner and _stands_alone(intensities, box, settings):
                probabilities = classifier.classify(normalise_glyph(_top_hat_ink(crop_image(residue, box))))
                marks.append(CornerMark(probabilities, light, cell, offset))
    return marks


def _mark_boxes(mask: GreyImage, pitch: float) -> list[Box]:
    """The box round each short row of small characters in a mask, such as "10" or "2L".

    `pitch` is the distance from one cell to the next, in the mask's pixels, and sets how small they must be.
    """
    least, most = max(MARK_HEIGHT_RANGE[0] * pitch, MIN_MARK_PIXELS), MARK_HEIGHT_RANGE[1] * pitch
    boxes = [
        component.box for component in connected_components(mask) if least <= component.box.height <= most
    ]
    words: list[Box] = []
    narrow = [box for box in boxes if box.width < MAX_MARK_ASPECT * box.height]
    for box in sorted(narrow, key=lambda box: box.left):
        before = next((at for at, word in enumerate(words) if _continues_word(box, word)), None)
        if before is None:
            words.append(box)
        else:
            words[before] = bounding_box([words[before], box])
    return [word for word in words if word.width < MAX_MARK_ASPECT * word.height]


def _continues_word(box: Box, word: Box) -> bool:
    """Whether a character's box is level with a word's, and close enough on its right to be part of it."""
    slack = max(word.height / 4, 1)
    level = abs(box.top - word.top) <= slack and abs(box.bottom - word.bottom) <= slack
    return level and box.left - word.right <= MAX_CHARACTER_GAP * word.height


def _stands_alone(intensities: GreyImage, box: Box, settings: MarkSettings) -> bool:
    """Whether the light thing in a box has an even background all round, as an edge or a glint has not."""
    border = sorted(
        border_pixels(
            crop_image(intensities, box.expanded(1 + box.height // 8).intersection(full_box(intensities)))
        )
    )
    darker, usual, lighter = (border[int(share * len(border))] for share in BORDER_QUANTILES)
    residue = max(crop_image(intensities, box).data) - usual
    return residue >= settings.min_mark_contrast and lighter - darker < settings.max_unevenness * residue


def _top_hat_ink(residue: GreyImage) -> GreyImage:
    """Convert the top-hat transform of some small print, in which strokes are light, to an ink image for OCR.

    Values under MARK_INK_LEVEL of the greatest become paper.
    """
    peak = max(residue.data)
    table = ink_table(WHITE - round(MARK_INK_LEVEL * peak), WHITE - peak)
    return residue._replace(data=invert(residue).data.translate(table))


MIN_KEPT_PROBABILITY = 0.4  # a mark's text that is no likelier is dropped
MIN_SURE_PROBABILITY = 0.9  # a mark's text that is likelier than this is beyond doubt
DEFAULT_BADGE_OFFSET = -0.36 - 0.36j  # steps from a tile's centre, if no badge shows where they are
BADGE_RADIUS = 0.08  # steps
NON_BADGE_PRIOR = 0.02  # the weight of any other label where a badge is expected
MAX_TINT_DIFFERENCE = 14  # in intensity, between tints that count as the same
MIN_NUMBERED_SHARE = 0.25  # with numbers on this share of its tiles, a board may be of a game with badges
MIN_BADGES = 2  # if no print is seen: one corner of an odd colour is a frame or a pointer
MIN_LEGIBLE_PITCH = 70  # pixels: on smaller tiles, all the small print may have been missed


class MarkText(NamedTuple):
    """The text that a mark was read as, and its probability."""

    text: str
    probability: float
    mark: CornerMark


class SmallPrint(NamedTuple):
    """The numbers and the badges on a board's tiles, by cell."""

    numbers: dict[Pixel, MarkText]
    badges: dict[Pixel, MarkText]
    unread: list[Pixel]  # the cells that seem to have a badge that could not be read


NO_SMALL_PRINT = SmallPrint({}, {}, [])


def read_small_print(cells: BoardCells, tiles: list[Pixel], classifier: GlyphClassifier) -> SmallPrint:
    """Read the numbers and bonus badges in the corners of the cells `tiles`."""
    marks = _find_marks(cells, tiles, classifier, DEFAULT_SEARCH)
    numbers, badges = _read_commonest_corner(marks, labels.NUMBERS), _read_badges(marks)
    if {number.text for number in numbers.values()} == {"1"}:  # the dashes or the ends of ruled lines
        numbers = {}
    legible = abs(cells.typical_geometry.across) >= MIN_LEGIBLE_PITCH
    if legible and not badges and len(numbers) < MIN_NUMBERED_SHARE * len(tiles):
        return SmallPrint(numbers, {}, [])
    has_unsure_badge = any(badge.probability < MIN_SURE_PROBABILITY for badge in badges.values())
    if has_unsure_badge or _unread_badges(cells, tiles, badges):
        badges = _read_badges(marks + _find_marks(cells, tiles, classifier, FAINT_SEARCH))
    for cell in _miscoloured_badges(cells, badges):
        badges[cell] = badges[cell]._replace(probability=MIN_KEPT_PROBABILITY)
    unread = _unread_badges(cells, tiles, badges)
    return SmallPrint(numbers, badges, unread if numbers or badges or len(unread) >= MIN_BADGES else [])


def _read_as_one_of(mark: CornerMark, texts: list[str], others: float = 1) -> MarkText:
    """The likeliest of `texts` for a piece of small print, with its probability.

    The probability of every label that is not among `texts` is first multiplied by `others`. So a value below
    1 makes the result surer.
    """
    text = max(texts, key=lambda text: mark.probabilities.get(text, 0))
    total = sum(
        probability * (1 if label in texts else others) for label, probability in mark.probabilities.items()
    )
    return MarkText(text, mark.probabilities.get(text, 0) / total, mark)


def _best_by_cell(texts_read: list[MarkText]) -> dict[Pixel, MarkText]:
    """For each cell, the likeliest text read in it, if its probability is over MIN_KEPT_PROBABILITY."""
    return {
        each.mark.cell: each
        for each in sorted(texts_read, key=lambda each: each.probability)
        if each.probability > MIN_KEPT_PROBABILITY
    }


def _read_commonest_corner(marks: list[CornerMark], texts: list[str]) -> dict[Pixel, MarkText]:
    """Read small print as one of `texts`, and return the best reading for each cell that has one.

    Only one of the four corners is used: that in which the most marks clearly show such a text. The result is
    empty if none does.
    """
    texts_read = [_read_as_one_of(mark, texts) for mark in marks]
    sure = [each for each in texts_read if each.probability > MIN_SURE_PROBABILITY]
    corners = Counter(each.mark.corner for each in sure).most_common(1)
    return _best_by_cell([each for corner, _ in corners for each in texts_read if each.mark.corner == corner])


def _clearest(badges: dict[Pixel, MarkText]) -> MarkText:
    """The badge that was read with the highest probability."""
    return max(badges.values(), key=lambda badge: badge.probability)


def _read_badges(marks: list[CornerMark]) -> dict[Pixel, MarkText]:
    """The bonus badges, such as 2L or DW, among the small print of a board, by cell.

    The clearest badge is the model. The others must have its place on the tile, be light or dark as it is,
    and begin with a digit or a letter as it does. The result is empty if no badge is clear.
    """
    if not (clear := _read_commonest_corner(marks, labels.BADGES)):
        return {}
    text, _, model = _clearest(clear)
    texts = [other for other in labels.BADGES if other[0].isalpha() == text[0].isalpha()]
    alike = [
        mark
        for mark in marks
        if mark.is_light == model.is_light and abs(mark.offset - model.offset) < BADGE_RADIUS
    ]
    return _best_by_cell([_read_as_one_of(mark, texts, NON_BADGE_PRIOR) for mark in alike])


def _unread_badges(cells: BoardCells, tiles: list[Pixel], badges: dict[Pixel, MarkText]) -> list[Pixel]:
    """Those of `tiles` that seem to have a bonus badge, but are not among the `badges` that were read.

    At the place where a badge would be, their colour differs from that of the other tiles, and from that
    of their own lower corner.
    """
    offset = _clearest(badges).mark.offset if badges else DEFAULT_BADGE_OFFSET
    tints = {cell: _tint_at(cells, cell, offset) for cell in tiles if cell not in badges}
    usual = [median(part) for part in zip(*tints.values(), strict=True)]
    odd = [cell for cell, tint in tints.items() if dist(tint, usual) > MAX_TINT_DIFFERENCE]
    below = offset.conjugate()
    return [cell for cell in odd if dist(tints[cell], _tint_at(cells, cell, below)) > MAX_TINT_DIFFERENCE]


def _miscoloured_badges(cells: BoardCells, badges: dict[Pixel, MarkText]) -> list[Pixel]:
    """The cells whose bonus badge was read as the same text as another's, but differs from it in colour.

    One of the two must be misread, so both are listed. A cell may be listed more than once.
    """
    tints = {cell: _tint_at(cells, cell, badge.mark.offset) for cell, badge in badges.items()}
    twins = [
        (cell, other) for cell, other in permutations(badges, 2) if badges[cell].text == badges[other].text
    ]
    return [cell for cell, other in twins if dist(tints[cell], tints[other]) > MAX_TINT_DIFFERENCE]


def _tint_at(cells: BoardCells, cell: Pixel, offset: complex) -> tuple[float, float]:
    """The colour of a spot on a tile, as its mean red minus green and its mean blue minus green.

    `offset` is from the tile's centre, as right + down × j, in distances from one cell to the next. A spot
    outside the crop gives (0, 0).
    """
    geometry = cells.geometry(cell)
    place, reach = geometry.place + offset * geometry.across, round(BADGE_RADIUS * abs(geometry.across)) + 1
    row, col = round(place.imag), round(place.real)
    box = Box(row, col, row, col).expanded(reach).intersection(cells.crop)
    if min(box.height, box.width) <= 0:
        return 0, 0
    means = [
        sum(image.data) / len(image.data) for image in split_channels(cells.picture, box, reach // 8 + 1)
    ]
    green = means[len(means) // 2]
    return means[0] - green, means[-1] - green
