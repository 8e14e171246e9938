"""What the marks on a board say: values or hint numbers, and bonus badges."""

from collections import Counter
from math import dist
from typing import NamedTuple

from gridwalk.image.colours import channels_of
from gridwalk.image.ink import median
from gridwalk.image.model import Box, Pixel
from gridwalk.image.network import Network
from gridwalk.words.picture import names
from gridwalk.words.picture.cells import Cells
from gridwalk.words.picture.marks import Mark, marks_on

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


def small_print(cells: Cells, tiles: list[Pixel], network: Network) -> SmallPrint:
    """The numbers and badges on some tiles."""
    marks = marks_on(cells, tiles, network)
    numbers, badges, place = (
        in_one_corner(marks, names.NUMBERS),
        in_one_corner(marks, names.BADGES),
        BADGE_PLACE,
    )
    if badges:
        model = max(badges.values(), key=lambda badge: badge.chance)
        badges, place = badges_like(model, marks), model.mark.offset
    expected = (
        badges or len(numbers) >= NUMBERED * len(tiles) or abs(cells.spot(tiles[0]).across) < LEGIBLE_PITCH
    )
    plain = [cell for cell in tiles if cell not in badges]
    return SmallPrint(numbers, badges, tinted(cells, plain, place) if expected and plain else [])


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


def badges_like(model: Print, marks: list[Mark]) -> dict[Pixel, Print]:
    """The marks that are placed and written as one clear badge is."""
    texts = [text for text in names.BADGES if text[0].isalpha() == model.text[0].isalpha()]
    alike = [mark for mark in marks if mark.light == model.mark.light]
    placed = [mark for mark in alike if abs(mark.offset - model.mark.offset) < BADGE_REACH]
    return by_tile([read_as(mark, texts, UNEXPECTED) for mark in placed])


def tinted(cells: Cells, tiles: list[Pixel], offset: complex) -> list[Pixel]:
    """The tiles whose colour at some offset is not the usual one."""
    tints = {cell: tint_at(cells, cell, offset) for cell in tiles}
    usual = [median(part) for part in zip(*tints.values(), strict=True)]
    return [cell for cell, tint in tints.items() if dist(tint, usual) > OTHER_TINT]


def tint_at(cells: Cells, cell: Pixel, offset: complex) -> tuple[float, float]:
    """How much redder, and bluer, than green a part of a tile is."""
    spot = cells.spot(cell)
    place, reach = spot.place + offset * spot.across, round(BADGE_REACH * abs(spot.across)) + 1
    row, col = round(place.imag), round(place.real)
    box = Box(row, col, row, col).grown(reach).within(cells.crop)
    if min(box.height, box.width) <= 0:
        return 0, 0
    means = [sum(plane.data) / len(plane.data) for plane in channels_of(cells.picture, box, reach // 8 + 1)]
    green = means[len(means) // 2]
    return means[0] - green, means[-1] - green
