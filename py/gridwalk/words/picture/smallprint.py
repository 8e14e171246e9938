"""What the marks on a board say: values or hint numbers, and bonus badges."""

from collections import Counter
from itertools import permutations
from math import dist
from typing import NamedTuple

from gridwalk.image.colours import split_channels
from gridwalk.image.model import Box, Pixel
from gridwalk.image.ocr import labels
from gridwalk.image.ocr.network import GlyphClassifier
from gridwalk.image.sampling import median
from gridwalk.words.picture.cells import Cells
from gridwalk.words.picture.marks import CLOSE, USUAL, Mark, marks_on

LIKELY, CERTAIN = 0.4, 0.9  # the chances from which a mark's text is kept, and is beyond doubt
# Lengths are in steps from one cell to the next.
BADGE_PLACE = -0.36 - 0.36j  # where a badge is looked for, if none shows where they are
BADGE_REACH = 0.08
UNEXPECTED = 0.02  # the weight of any other text where a badge is expected
OTHER_TINT = 14  # tones, in red and in blue against green
NUMBERED = 0.25  # with numbers on this share of its tiles, a board may be of a game with badges
LEGIBLE_PITCH = 70  # pixels: on smaller tiles, all the small print may have been missed


class Print(NamedTuple):
    text: str
    chance: float
    mark: Mark


class SmallPrint(NamedTuple):
    """By tile."""

    numbers: dict[Pixel, Print]
    badges: dict[Pixel, Print]
    unread: list[Pixel]  # these seem to have a badge that could not be read


NO_PRINT = SmallPrint({}, {}, [])


def small_print(cells: Cells, tiles: list[Pixel], network: GlyphClassifier) -> SmallPrint:
    """The numbers and badges on some tiles."""
    marks = marks_on(cells, tiles, network, USUAL)
    numbers, badges = in_one_corner(marks, labels.NUMBERS), badges_among(marks)
    legible = abs(cells.usual_spot.across) >= LEGIBLE_PITCH
    if legible and not badges and len(numbers) < NUMBERED * len(tiles):
        return SmallPrint(numbers, {}, [])
    if unread(cells, tiles, badges) or any(badge.chance < CERTAIN for badge in badges.values()):
        badges = badges_among(marks + marks_on(cells, tiles, network, CLOSE))
    for cell in miscoloured(cells, badges):
        badges[cell] = badges[cell]._replace(chance=LIKELY)
    return SmallPrint(numbers, badges, unread(cells, tiles, badges))


def read_as(mark: Mark, texts: list[str], others: float = 1) -> Print:
    """The likeliest of some texts for a mark, when all other names have some weight."""
    text = max(texts, key=lambda text: mark.chances.get(text, 0))
    total = sum(chance * (1 if name in texts else others) for name, chance in mark.chances.items())
    return Print(text, mark.chances.get(text, 0) / total, mark)


def by_tile(prints: list[Print]) -> dict[Pixel, Print]:
    """The likeliest of each tile's prints, if it is likely at all."""
    return {
        each.mark.cell: each for each in sorted(prints, key=lambda each: each.chance) if each.chance > LIKELY
    }


def in_one_corner(marks: list[Mark], texts: list[str]) -> dict[Pixel, Print]:
    """The marks that show one of some texts, from the corner that has the most."""
    prints = [read_as(mark, texts) for mark in marks]
    corners = Counter(each.mark.corner for each in prints if each.chance > CERTAIN).most_common(1)
    return by_tile([each for corner, _ in corners for each in prints if each.mark.corner == corner])


def clearest(badges: dict[Pixel, Print]) -> Print:
    return max(badges.values(), key=lambda badge: badge.chance)


def badges_among(marks: list[Mark]) -> dict[Pixel, Print]:
    """The marks that are placed and written as the clearest badge is."""
    if not (clear := in_one_corner(marks, labels.BADGES)):
        return {}
    text, _, model = clearest(clear)
    texts = [other for other in labels.BADGES if other[0].isalpha() == text[0].isalpha()]
    alike = [
        mark
        for mark in marks
        if mark.is_light == model.is_light and abs(mark.offset - model.offset) < BADGE_REACH
    ]
    return by_tile([read_as(mark, texts, UNEXPECTED) for mark in alike])


def unread(cells: Cells, tiles: list[Pixel], badges: dict[Pixel, Print]) -> list[Pixel]:
    """The tiles with no badge whose colour, where one would be, is not the usual one."""
    offset = clearest(badges).mark.offset if badges else BADGE_PLACE
    tints = {cell: tint_at(cells, cell, offset) for cell in tiles if cell not in badges}
    usual = [median(part) for part in zip(*tints.values(), strict=True)]
    return [cell for cell, tint in tints.items() if dist(tint, usual) > OTHER_TINT]


def miscoloured(cells: Cells, badges: dict[Pixel, Print]) -> list[Pixel]:
    """The tiles whose badge has the text of another but not its colour, so that one of them is misread."""
    tints = {cell: tint_at(cells, cell, badge.mark.offset) for cell, badge in badges.items()}
    twins = [
        (cell, other) for cell, other in permutations(badges, 2) if badges[cell].text == badges[other].text
    ]
    return [cell for cell, other in twins if dist(tints[cell], tints[other]) > OTHER_TINT]


def tint_at(cells: Cells, cell: Pixel, offset: complex) -> tuple[float, float]:
    """How much redder, and bluer, than green a part of a tile is."""
    spot = cells.spot(cell)
    place, reach = spot.place + offset * spot.across, round(BADGE_REACH * abs(spot.across)) + 1
    row, col = round(place.imag), round(place.real)
    box = Box(row, col, row, col).expanded(reach).intersection(cells.crop)
    if min(box.height, box.width) <= 0:
        return 0, 0
    means = [
        sum(image.data) / len(image.data) for image in split_channels(cells.picture, box, reach // 8 + 1)
    ]
    green = means[len(means) // 2]
    return means[0] - green, means[-1] - green
