"""Which rows and columns are the board's. A mesh can stray into a title, or miss a row that is greyed out."""

from collections.abc import Callable
from enum import IntEnum

from gridwalk.image.blob_grids import MIN_BOARD_SIDE, neighbouring_cells
from gridwalk.image.model import Box, Pixel, bounding_box
from gridwalk.image.ocr.labels import LOWER_CASE_STYLE
from gridwalk.words.model.games import MAX_TILED_SIDE
from gridwalk.words.picture.exposures import Reader
from gridwalk.words.picture.faces import gathered
from gridwalk.words.picture.gaps import gaps_among, is_empty

SIDES = range(4)  # as a box lists them: top, left, bottom, right
OUTWARDS = -1, -1, 1, 1
FULL_LINE = 0.5  # a line with tiles in more than this share of its cells is the board's
NEAR_MISS = 0.3  # one that is left out with this share, and more than one, leaves a doubt
PLAIN = 0.9  # the weight of a letter that is just like the board's others,
SAME_SIZE = 0.75, 1.45  # its size over theirs,
IN_PLACE = 0.3  # and how far it may be from its place, in letters' sizes


class Holds(IntEnum):
    """What a cell at the edge holds."""

    NOTHING = 0
    CLUTTER = 1  # on the ground that the board's letters have
    WORD = 2  # a long tile, or text beside the board
    LETTER = 3
    PLAIN_LETTER = 4


class Bounds:
    """The box of a board's cells, and the gaps in that if the board is in a shape."""

    def __init__(self, reader: Reader) -> None:
        self._reader, self._held = reader, dict[Pixel, Holds]()
        self.box, self.gaps = reader.cells.site.box, set[Pixel]()
        self._repeat(self._trim)
        self._repeat(self._extend)
        if self.box.longer_side > MAX_TILED_SIDE and (gaps := gaps_among(reader, cells_of(self.box))):
            self.gaps = gaps
            self._repeat(self._extend)  # now that what is not beside the shape is passed over
            self.gaps = gaps_among(reader, cells_of(self.box))

    @property
    def doubtful(self) -> bool:
        """Whether a line just outside the box might be the board's too."""
        if self.gaps:
            beyond = [cell for side in SIDES for cell in self._line(moved(self.box, side, 1), side)]
            return any(self._reader.cells.shows(cell) and not is_empty(self._reader, cell) for cell in beyond)
        holed = any(Holds.NOTHING in self._along(self.box, side) for side in SIDES)
        enough = Holds.LETTER if holed else Holds.PLAIN_LETTER  # for one alone to raise a doubt
        lines = [self._along(moved(self.box, side, 1), side) for side in SIDES]
        return any(tiles_in(line) >= max(NEAR_MISS * len(line), 2) or max(line) >= enough for line in lines)

    def _repeat(self, move: Callable[[int], bool]) -> None:
        while any(map(move, SIDES)):
            pass

    def _trim(self, side: int) -> bool:
        """Drop the outermost line on one side, if it is not the board's."""
        smaller = moved(self.box, side, -1)
        if min(smaller.height, smaller.width) < MIN_BOARD_SIDE or belongs(self._along(self.box, side)):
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
        line = map(self._holds, self._line(box, side))
        return [held for held in line if held is not Holds.NOTHING or not self.gaps]

    def _line(self, box: Box, side: int) -> list[Pixel]:
        """The cells along one side of a box or, round a shape, those of them that touch its letters."""
        line = line_of(box, side)
        if not self.gaps:
            return line
        inner = {cell for cell in line_of(moved(box, side, -1), side) if self._holds(cell) >= Holds.LETTER}
        return [cell for cell in line if not inner.isdisjoint(neighbouring_cells(cell))]

    def _holds(self, cell: Pixel) -> Holds:
        if cell not in self._held:
            self._held[cell] = self._look_in(cell)
        return self._held[cell]

    def _look_in(self, cell: Pixel) -> Holds:
        reader, cells = self._reader, self._reader.cells
        if cells.is_blank(cell) or not (pieces := gathered(view := reader.first_view(cell))):
            return Holds.NOTHING
        box, reading = bounding_box([piece.box for piece in pieces]), reader.glance(cell)
        sized = reader.style is LOWER_CASE_STYLE or SAME_SIZE[0] < box.longer_side / view.size < SAME_SIZE[1]
        regular = reading.is_letter and sized and abs(view.offset(box)) < IN_PLACE
        if not cells.is_on_paper(cell):
            return Holds.LETTER if regular else Holds.NOTHING
        if regular and reading.weight >= PLAIN:
            return Holds.PLAIN_LETTER
        if regular or (reading.is_letter and cell in cells.site.blobs):
            return Holds.LETTER
        return Holds.WORD if reading.readable and not reading.is_letter else Holds.CLUTTER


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


def line_of(box: Box, side: int) -> list[Pixel]:
    """The cells along one side of a box."""
    return cells_of(box._replace(**{box._fields[(side + 2) % 4]: box[side] - OUTWARDS[side]}))


def cells_of(box: Box) -> list[Pixel]:
    return [(row, col) for row in range(box.top, box.bottom) for col in range(box.left, box.right)]
