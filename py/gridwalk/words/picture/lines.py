"""Finding lines of ordinary print round a board, and cutting them into what may be letters."""

from itertools import pairwise
from math import ceil, sqrt
from typing import NamedTuple

from gridwalk.image.colours import brightness_of, channels_of
from gridwalk.image.contrast import dark_and_light
from gridwalk.image.ink import median
from gridwalk.image.model import Box, Plane, hull
from gridwalk.image.planes import bounds, cropped, inverted, whole
from gridwalk.image.regions import Region, regions_in
from gridwalk.image.stamps import INKED, ink_table, ink_within
from gridwalk.words.picture.cells import Cells

MOST_PIXELS = 2_500_000  # in the copy of the picture
WORKING_SIZE = 20  # pixels: the copy is thinned until the board's letters are just larger than this
REACH = 7  # pixels
CONTRAST = 0.55  # of print, against that of the board's letters
HEIGHTS = 0.25, 2.2  # of a printed letter, over the size of the board's
FEWEST_PIXELS = 5  # in its height
# Lengths are in heights of the line.
PHRASE_GAP = 0.9  # a wider gap parts two entries
SPACE = 0.17  # one that is wider by this than the usual gap parts two words
SHORTEST = 1.2  # a line
LEVEL = 0.5  # of ink, from its darkest tone towards the paper's
NARROWEST = 0.16  # a slice of letters that touch
JOINED = 0.6  # a piece that is wider may be letters that touch
NECK = 0.36  # where they do, the ink is no thicker than this


class Slice(NamedTuple):
    """A letter, or a part of one."""

    ink: Plane  # the whole piece that it is cut from
    box: Box  # of that piece, in its line
    left: int  # its own columns, in the piece
    right: int


def lines_round(cells: Cells, board: Box) -> list[tuple[Box, Plane]]:
    """Each short line of print outside a board: its box in a copy of the picture, and its ink."""
    crop = cells.crop
    step = max(int(cells.site.size / WORKING_SIZE), ceil(sqrt(crop.height * crop.width / MOST_PIXELS)))
    grey = brightness_of(channels_of(cells.picture, crop, step))
    grey = inverted(grey) if cells.site.light else grey
    mask = bytearray(dark_and_light(grey, REACH, round(CONTRAST * cells.contrast))[0].data)
    left, right = (board.left - crop.left) // step, (board.right - crop.left) // step
    for row in range((board.top - crop.top) // step, (board.bottom - crop.top) // step):
        mask[row * grey.width + left : row * grey.width + right] = bytes(right - left)
    least, most = (share * cells.site.size / step for share in HEIGHTS)
    boxes = [region.box for region in regions_in(grey._replace(data=bytes(mask)))]
    lines = joined([box for box in boxes if max(least, FEWEST_PIXELS) <= box.height <= most])
    return [(line, ink_in(grey, line)) for line in lines if line.width > SHORTEST * line.height]


def joined(boxes: list[Box]) -> list[Box]:
    """The boxes of letters, joined where they stand side by side."""
    lines: list[Box] = []
    for box in sorted(boxes, key=lambda box: box.left):
        for at in reversed(range(len(lines))):
            line = lines[at]
            if line.top < box.centre[0] < line.bottom and box.left - line.right < PHRASE_GAP * line.height:
                lines[at] = hull([line, box])
                break
        else:
            lines.append(box)
    return lines


def ink_in(grey: Plane, line: Box) -> Plane:
    """A line's ink, with room for the dot of an i."""
    tones = cropped(grey, line.grown(2)._replace(top=line.top - line.height // 5 - 1).within(whole(grey)))
    ordered = sorted(tones.data[::3])
    ink, paper = ordered[len(ordered) // 25], ordered[len(ordered) * 4 // 5]
    return tones._replace(data=tones.data.translate(ink_table(int(ink + LEVEL * (paper - ink)), ink)))


def words_of(ink: Plane, height: int) -> list[list[Slice]]:
    """The slices of each word in a line."""
    stacks: list[list[Region]] = []  # a dot goes with the stem under it
    for piece in sorted(regions_in(inked(ink)), key=lambda piece: piece.box.centre[1]):
        if stacks and are_stacked(piece.box, hull([other.box for other in stacks[-1]])):
            stacks[-1].append(piece)
        else:
            stacks.append([piece])
    boxes = [(hull([piece.box for piece in stack]), stack) for stack in stacks]
    letters = [(box, stack) for box, stack in boxes if box.height > NECK * height]  # no commas or dashes
    gaps = [after.left - before.right for (before, _), (after, _) in pairwise(letters)]
    space = median(gaps or [0]) + SPACE * height
    words: list[list[Slice]] = []
    for box, stack in letters:
        if not words or box.left - words[-1][-1].box.right > space:
            words.append([])
        glyphs = ink_within(ink, stack, box)
        words[-1] += [Slice(glyphs, box, *span) for span in pairwise(cuts_in(glyphs, height))]
    return words


def inked(ink: Plane) -> Plane:
    return ink._replace(data=ink.data.translate(INKED))


def are_stacked(box: Box, other: Box) -> bool:
    common = box.within(other)
    return 2 * common.width > min(box.width, other.width) and common.height <= 0


def cuts_in(piece: Plane, height: int) -> list[int]:
    """A piece's edges, and the columns between them at which it is thinnest."""
    cuts, apart = [0, piece.width], max(NARROWEST * height, 2)
    if piece.width > JOINED * height:
        amounts = [sum(piece.data[col :: piece.width]) / max(piece.data) for col in range(piece.width)]
        for col in sorted(range(1, piece.width - 1), key=amounts.__getitem__):
            neck = amounts[col] <= min(NECK * height, amounts[col - 1], amounts[col + 1])
            if neck and all(abs(col - cut) >= apart for cut in cuts):
                cuts.append(col)
    return sorted(cuts)


def ink_of(first: Slice, last: Slice) -> Plane:
    """The ink from one slice of a piece to another."""
    ink = cropped(first.ink, whole(first.ink)._replace(left=first.left, right=last.right))
    return cropped(ink, bounds(inked(ink), whole(ink))) if any(ink.data) else ink
