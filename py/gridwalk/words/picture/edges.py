"""Whether the picture's edge may hide more of a board.

The strip outside an outer letter is compared with the same strip one line further in, where the board does go
on. A frame, another ground or an empty margin makes them differ.
"""

from collections.abc import Callable
from typing import NamedTuple

from gridwalk.image.colours import luminance, split_channels
from gridwalk.image.model import Box, Pixel
from gridwalk.words.model.games import MAX_TILED_SIDE
from gridwalk.words.picture.bounds import SIDES, line_of
from gridwalk.words.picture.cells import Cells
from gridwalk.words.picture.recognise import STRANDS

# Lengths are in letters' sizes.
CLEAR_OF = 0.6  # how far from a letter's centre a strip begins
HALF_WIDTH = 0.3
SLACK = 0.12  # by which two strips may be out of step
INTO = 0.4  # another begins so near to the next line's centres, where only its letters would be
# These are shares of the letters' contrast.
OTHER_TONE, MISSING_INK = 0.2, 0.5
SAMPLE = 6  # tiles of a side, at most
FINEST = 40  # pixels to a letter that are looked at, at least
AGREEING = 0.6  # the share of a side's strips that speaks for it


class Tones(NamedTuple):
    darkest: int
    lightest: int

    def exceed(self, others: "Tones", by: float) -> bool:
        return self.darkest < others.darkest - by or self.lightest > others.lightest + by


class Strip:
    """What lies between an outer tile and the picture's edge."""

    def __init__(self, cells: Cells, cell: Pixel, side: int) -> None:
        place, across, down, size = cells.spot(cell)
        self._cells, self._place, self._size, self._slack = cells, place, size, SLACK * size
        self._step, self._aside = ((-down, across), (-across, down), (down, across), (across, down))[side]
        self._room = abs(cells.crop[side] - (place.real if side % 2 else place.imag))
        self._near, self._far = CLEAR_OF * size, abs(self._step) - INTO * size

    def has_room(self) -> bool:
        """Whether it reaches the middle of a further cell."""
        return self._room > abs(self._step)

    def cuts_letter(self) -> bool:
        """Whether it ends in a part of a further letter."""
        if not self._reaches(self._far) or self._room > abs(self._step) + CLEAR_OF * self._size:
            return False
        darkest, lightest = self._tones(self._place, self._far)
        return lightest - darkest > MISSING_INK * self._cells.contrast and not self.shows_end()

    def shows_end(self) -> bool:
        """Whether it is unlike the inside of the board, in line with the tile or half a step aside."""
        centres = self._place, self._place + self._aside / 2
        starts = filter(self._reaches, (self._near, self._far))
        return any(self._differs(centre, start) for start in starts for centre in centres)

    def _reaches(self, start: float) -> bool:
        return start + 2 * self._slack < self._room

    def _differs(self, centre: complex, start: float) -> bool:
        outer, inner, contrast = self._tones(centre, start), centre - self._step, self._cells.contrast
        is_new = outer.exceed(self._tones(inner, start, self._slack), OTHER_TONE * contrast)
        return is_new or self._tones(inner, start, -self._slack).exceed(outer, MISSING_INK * contrast)

    def _tones(self, centre: complex, start: float, slack: float = 0) -> Tones:
        """Those from some way beyond a place to as far as the picture's edge is from the tile."""
        heading, half = self._step / abs(self._step), HALF_WIDTH * self._size
        ends = start - slack, self._room + slack
        corners = [centre + heading * complex(end, aside) for end in ends for aside in (-half, half)]
        rows, cols = [round(place.imag) for place in corners], [round(place.real) for place in corners]
        box = Box(min(rows), min(cols), max(rows) + 1, max(cols) + 1).intersection(self._cells.crop)
        if not box.area:
            return Tones(0, 0)
        grey = {*luminance(split_channels(self._cells.picture, box, max(int(self._size / FINEST), 1))).data}
        return Tones(min(grey), max(grey))


def may_be_cut(cells: Cells, box: Box, vouched: bool) -> bool:
    """Whether lines of a board may lie outside the picture. One is `vouched` for by its listed words."""
    sides = [strips_along(cells, box, side) for side in SIDES]
    if any(most(strips, Strip.cuts_letter) for strips in sides):
        return True
    roomy = [not strips or most(strips, Strip.has_room) for strips in sides]
    if vouched or not is_suspect(box, roomy, [not room for room in roomy]):
        return False
    return is_suspect(box, roomy, [not (roomy[side] or most(sides[side], Strip.shows_end)) for side in SIDES])


def is_suspect(box: Box, roomy: list[bool], unended: list[bool]) -> bool:
    """Whether a board looks cut, from which sides have room for a further line and which show no end."""
    if not any(roomy) or not any(unended):  # with no room anywhere, it was cropped all round
        return False
    if box.height != box.width and box.size != STRANDS:
        return True
    # A cut can leave a usual size by chance. On a game's board, which was square before, that takes two.
    lopsided = sum(unended[side] and roomy[side - 2] for side in SIDES)
    return lopsided >= (2 if box.longer_side <= MAX_TILED_SIDE else 1)


def strips_along(cells: Cells, box: Box, side: int) -> list[Strip]:
    """The strips outside some of a side's tiles."""
    tiles = [cell for cell in line_of(box, side) if cell in cells.site.blobs]
    return [Strip(cells, cell, side) for cell in tiles[:: len(tiles) // (SAMPLE + 1) + 1]]


def most(strips: list[Strip], test: Callable[[Strip], bool]) -> bool:
    return bool(strips) and sum(map(test, strips)) >= AGREEING * len(strips)
