"""Which rows and columns are the board's. A mesh can stray into a title, or miss a row that is greyed out."""

from enum import IntEnum

from gridwalk.image.ink import median
from gridwalk.image.model import Box, Pixel, hull
from gridwalk.words.picture.cells import Cells
from gridwalk.words.picture.faces import gathered
from gridwalk.words.picture.patches import PAPER_SHARE
from gridwalk.words.picture.styles import SMALL, Style
from gridwalk.words.picture.survey import FEWEST_SIDE

SIDES = range(4)  # as a box lists them: top, left, bottom, right
OUTWARDS = -1, -1, 1, 1
FULL_LINE = 0.5  # a line with tiles in more than this share of its cells is the board's
NEAR_MISS = 0.3  # one that is left out with this share, and more than one, leaves a doubt
PLAIN = 0.9  # the weight of a letter that is just like the board's others,
SAME_SIZE = 0.75, 1.45  # its size over theirs,
IN_PLACE = 0.3  # how far it may be from its place, in letters' sizes,
SAME_PAPER = 12  # and how far its ground may differ from theirs, in tones


class Holds(IntEnum):
    """What a cell at the edge holds."""

    NOTHING = 0
    CLUTTER = 1  # on the ground that the board's letters have
    WORD = 2  # a long tile, or text beside the board
    LETTER = 3
    PLAIN_LETTER = 4


class Bounds:
    """The box of a board's cells."""

    def __init__(self, cells: Cells, style: Style) -> None:
        self._cells, self._style, self._held = cells, style, dict[Pixel, Holds]()
        shown = filter(cells.shows, cells.site.mesh)
        self._paper = median([cells.patch(cell).tone(PAPER_SHARE) for cell in shown])
        self.box = cells.site.box
        for move in self._trim, self._extend:
            while any(map(move, SIDES)):
                pass

    @property
    def doubtful(self) -> bool:
        """Whether a line just outside the box might be the board's too."""
        lines = [self._along(moved(self.box, side, 1), side) for side in SIDES]
        tiles = [tiles_in(line) for line in lines]
        return any(
            count >= max(NEAR_MISS * len(line), 2) or Holds.PLAIN_LETTER in line
            for count, line in zip(tiles, lines, strict=True)
        )

    def _trim(self, side: int) -> bool:
        """Drop the outermost line on one side, if it is not the board's."""
        smaller = moved(self.box, side, -1)
        if min(smaller.height, smaller.width) < FEWEST_SIDE or belongs(self._along(self.box, side)):
            return False
        self.box = smaller
        return True

    def _extend(self, side: int) -> bool:
        """Take in the next line on one side, if it is the board's."""
        larger = moved(self.box, side, 1)
        if not belongs(self._along(larger, side)):
            return False
        self.box = larger
        return True

    def _along(self, box: Box, side: int) -> list[Holds]:
        """What the cells along one side of a box hold."""
        opposite = box._fields[(side + 2) % 4]
        line = cells_of(box._replace(**{opposite: box[side] - OUTWARDS[side]}))
        self._held |= {cell: self._holds(cell) for cell in line if cell not in self._held}
        return [self._held[cell] for cell in line]

    def _holds(self, cell: Pixel) -> Holds:
        cells, style = self._cells, self._style
        if cells.is_blank(cell):
            return Holds.NOTHING
        on_paper = abs(cells.patch(cell).tone(PAPER_SHARE) - self._paper) <= SAME_PAPER
        pieces, reading = gathered(view := cells.first_view(cell, style)), cells.glance(cell, style)
        if not pieces:
            return Holds.NOTHING
        box = hull([piece.box for piece in pieces])
        sized = style is SMALL or SAME_SIZE[0] < box.extent / view.size < SAME_SIZE[1]
        letter = reading.readable and len(reading.faces[0]) == 1
        regular = letter and sized and abs(view.offset(box)) < IN_PLACE
        if regular and on_paper and reading.weight >= PLAIN:
            return Holds.PLAIN_LETTER
        if regular or (letter and cell in cells.site.mesh):
            return Holds.LETTER
        if reading.readable and on_paper and not letter:
            return Holds.WORD
        return Holds.CLUTTER if on_paper else Holds.NOTHING


def tiles_in(line: list[Holds]) -> int:
    """Its letters, and as many of its words as there are letters to vouch for."""
    letters = sum(held >= Holds.LETTER for held in line)
    return letters + min(line.count(Holds.WORD), letters)


def belongs(line: list[Holds]) -> bool:
    """Whether a line is full of tiles or, as on a board with holes, has a few letters and nothing else."""
    if tiles_in(line) > FULL_LINE * len(line):
        return True
    return Holds.PLAIN_LETTER in line and Holds.CLUTTER not in line and Holds.WORD not in line


def moved(box: Box, side: int, by: int) -> Box:
    """A box with one side moved outwards."""
    return box._replace(**{box._fields[side]: box[side] + by * OUTWARDS[side]})


def cells_of(box: Box) -> list[Pixel]:
    return [(row, col) for row in range(box.top, box.bottom) for col in range(box.left, box.right)]
