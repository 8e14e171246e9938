"""Which rows, columns and cells belong to a board, and whether the picture's edge hides more of it.

A grid of blobs can stray into a title, or miss a row that is greyed out, so its outer lines are read and then
dropped or added. A word search in a shape has gaps: empty cells, through which its outline may run.

To tell whether a board is cut off, the strip outside an outer letter is compared with the same strip one line
further in, where the board does go on. A frame, another background or an empty margin makes them differ.
"""

from collections.abc import Callable
from enum import IntEnum
from itertools import pairwise
from string import ascii_uppercase
from typing import NamedTuple

from gridwalk.image.blob_grids import MIN_BOARD_SIDE, neighbouring_cells
from gridwalk.image.colours import luminance, split_channels
from gridwalk.image.model import Box, GreyImage, Pixel, bounding_box
from gridwalk.image.ocr.glyphs import ink_mask
from gridwalk.image.ocr.labels import LOWER_CASE_STYLE
from gridwalk.image.operations import crop_image, full_box, rows_of, transpose
from gridwalk.words.model.games import MAX_TILED_SIDE
from gridwalk.words.picture.cells import BoardCells, CellInk, central_pieces
from gridwalk.words.picture.letters import (
    CLIPPED_INK,
    COLOURLESS_INK,
    MIN_GUESS_WEIGHT,
    MIN_SURE_WEIGHT,
    MIN_TILE_CONTRAST,
    CellReader,
)

MIN_GAP_SHARE = 0.1  # of its cells that are empty, if a board is in a shape
MAX_LINE_CROSSINGS = 2  # the strokes across a cell plus those down it, if its ink is only a line
MAX_BENT_LINE_CROSSINGS = 3  # replaces MAX_LINE_CROSSINGS if the cell's centre is clear, as a line may bend
CENTRE_REACH = 0.25  # letter sizes


def _find_gaps(reader: CellReader, cells_in_box: list[Pixel]) -> set[Pixel]:
    """The cells of a board's bounding box that are no part of it, if it has a shape such as a heart.

    They are the empty cells, and any that neither hold nor touch a letter. The set is empty if less than
    MIN_GAP_SHARE of the box is empty.
    """
    blobs = reader.cells.grid.blobs
    others = [cell for cell in cells_in_box if cell not in blobs]
    if len(others) < MIN_GAP_SHARE * len(cells_in_box):
        return set()
    empty = {cell for cell in others if _is_empty(reader, cell)}
    if len(empty) < MIN_GAP_SHARE * len(cells_in_box):
        return set()
    tiles = {*blobs, *(cell for cell in others if cell not in empty and _holds_one_letter(reader, cell))}
    return empty | {cell for cell in others if tiles.isdisjoint([cell, *neighbouring_cells(cell)])}


def _holds_one_letter(reader: CellReader, cell: Pixel) -> bool:
    """Whether a cell holds one clear letter and nothing else."""
    reading = reader.read_quickly(cell)
    if not reading.is_letter or reading.weight < MIN_SURE_WEIGHT:
        return False
    return central_pieces(cell_ink := reader.default_ink(cell)) == cell_ink.pieces


def _is_empty(reader: CellReader, cell: Pixel) -> bool:
    """Whether a cell holds nothing, or only a line that passes through it.

    A cell outside the picture does not count as empty.
    """
    cells = reader.cells
    if cells.is_blank(cell):
        return cells.is_in_picture(cell)
    if reader.read_quickly(cell).weight >= MIN_GUESS_WEIGHT:
        return False
    cell_image, cell_ink = cells.image(cell), cells.binarise(cell, CLIPPED_INK)
    if cell_image.contrast < MIN_TILE_CONTRAST * cells.contrast or not cell_ink.pieces:
        return True
    ink = ink_mask(cell_ink.ink_image(cell_ink.pieces))
    strokes = _max_crossings(ink) + _max_crossings(transpose(ink))
    centre = crop_image(cell_image.grey, cell_image.central_box(CENTRE_REACH))
    clear = min(centre.data) > cell_image.quantile(0) + cell_image.contrast / 2
    return strokes <= (MAX_BENT_LINE_CROSSINGS if clear else MAX_LINE_CROSSINGS)


def _max_crossings(mask: GreyImage) -> int:
    """The greatest number of separate runs of 1 in any row of a mask."""
    return max((b"\0" + row).count(b"\0\1") for row in rows_of(mask, full_box(mask)))


SIDES = range(4)  # as a box lists them: top, left, bottom, right
OUTWARDS = -1, -1, 1, 1  # the sign of a move outwards, for each side
MIN_LINE_SHARE = 0.5  # a line with tiles in more than this share of its cells is the board's
MIN_EXTRA_LINE_SHARE = 0.75  # the least such share beside a full square
MIN_DOUBTFUL_SHARE = 0.3  # a line that is left out with this share, and two tiles or more, leaves a doubt
MIN_LABEL_SHARE = 0.6  # of a line's cells, that follow their neighbour in the alphabet, if they are labels
MIN_PLAIN_WEIGHT = 0.9  # of a letter that is just like the board's others
LETTER_SIZE_RANGE = 0.75, 1.45  # a regular letter's size over that of the board's others
MAX_LETTER_OFFSET = 0.3  # letter sizes, from the centre of its cell


class CellContent(IntEnum):
    """What a cell at the edge of a board holds, from the least to the most like a tile."""

    NOTHING = 0
    CLUTTER = 1  # on the background that the board's letters have
    WORD = 2  # a long tile, or text beside the board
    LETTER = 3
    PLAIN_LETTER = 4


class BoardBounds:
    """Which rows and columns of a grid of blobs belong to the board.

    `box` counts in cells. If the board has a shape such as a heart, `gaps` has the cells of the box that lie
    outside that shape.
    """

    def __init__(self, reader: CellReader) -> None:
        """Start from the blobs' box, drop outer lines that are not the board's, and add any that are."""
        self._reader, self._contents = reader, dict[Pixel, CellContent]()
        self.box, self.gaps = reader.cells.grid.box, set[Pixel]()
        self._until_settled(self._trim)
        self._until_settled(self._extend)
        if self.box.longer_side > MAX_TILED_SIDE and (gaps := _find_gaps(reader, cells_in(self.box))):
            self.gaps = gaps
            self._until_settled(self._extend)  # now that what is not beside the shape is passed over
            self.gaps = _find_gaps(reader, cells_in(self.box))

    def is_doubtful(self, has_word_list: bool = False) -> bool:
        """Whether a row or column just outside the box might be the board's too.

        `has_word_list` says that a list was read beside it. A lone letter outside is then part of its print.
        """
        if self.gaps:
            beyond = [
                cell for side in SIDES for cell in self._side_cells(_move_side(self.box, side, 1), side)
            ]
            reader = self._reader
            return any(
                _holds_one_letter(reader, cell) if has_word_list else not _is_empty(reader, cell)
                for cell in filter(reader.cells.is_in_picture, beyond)
            )
        holed = any(CellContent.NOTHING in self._contents_along(self.box, side) for side in SIDES)
        enough = CellContent.LETTER if holed else CellContent.PLAIN_LETTER  # for one alone to raise a doubt
        lines = [self._contents_along(_move_side(self.box, side, 1), side) for side in SIDES]
        return any(
            _count_tiles(line) >= max(MIN_DOUBTFUL_SHARE * len(line), 2)
            or (max(line) >= enough and not has_word_list)
            for line in lines
        )

    def _until_settled(self, move: Callable[[int], bool]) -> None:
        """Call `move` on each side of the box, 0 to 3, again and again until it returns False for all four.

        `move` adjusts that side of `self.box`, and returns whether it did.
        """
        while any(map(move, SIDES)):
            pass

    def _trim(self, side: int) -> bool:
        """Shrink `self.box` by the outer row or column on one side, if that is not the board's.

        `side` is 0 to 3 for top, left, bottom and right. Returns whether the box shrank; it keeps at least
        MIN_BOARD_SIDE rows and columns.
        """
        smaller = _move_side(self.box, side, -1)
        if min(smaller.size) < MIN_BOARD_SIDE or self._has_board_line(self.box, side):
            return False
        self.box = smaller
        return True

    def _extend(self, side: int) -> bool:
        """Grow `self.box` by the next row or column on one side, if that is the board's.

        `side` is 0 to 3 for top, left, bottom and right. Returns whether the box grew.
        """
        larger = _move_side(self.box, side, 1)
        if not self._has_board_line(larger, side):
            return False
        self.box = larger
        return True

    def _has_board_line(self, box: Box, side: int) -> bool:
        """Whether a box's outer row or column is the board's.

        Beside a game's full square, a few letters are a title or a button.
        """
        line, rest = self._contents_along(box, side), _move_side(box, side, -1)
        if (
            _count_tiles(line) < MIN_EXTRA_LINE_SHARE * len(line)
            and rest.height == rest.width <= MAX_TILED_SIDE
        ):
            is_full = all(cell in self._reader.cells.grid.blobs for cell in cells_in(rest))
            return not is_full and _is_board_line(line)
        return _is_board_line(line)

    def _contents_along(self, box: Box, side: int) -> list[CellContent]:
        """What each cell holds in the outer row or column of a box, on a side from 0 (top) to 3 (right).

        If the board has a shape such as a heart, only non-empty cells that touch its letters are included.
        Letters that label the rows or the columns count as clutter.
        """
        cells = self._side_cells(box, side)
        line = [CellContent.CLUTTER] * len(cells) if self._are_labels(cells) else map(self._content, cells)
        return [content for content in line if content is not CellContent.NOTHING or not self.gaps]

    def _are_labels(self, line: list[Pixel]) -> bool:
        """Whether a row or column of a large grid runs A, B, C and so on, but for a few misread letters."""
        if not self._reader.has_large_grid:
            return False
        letters = [cell for cell in line if self._content(cell) >= CellContent.LETTER]
        faces = ["".join(self._reader.read_quickly(cell).faces[:1]) for cell in letters]
        in_order = sum(len(pair := a + b) == 2 and pair in ascii_uppercase for a, b in pairwise(faces))
        return in_order >= MIN_LABEL_SHARE * len(line) > MIN_BOARD_SIDE

    def _side_cells(self, box: Box, side: int) -> list[Pixel]:
        """The cells in the outer row or column of a box, on a side from 0 (top) to 3 (right).

        If the board has a shape such as a heart, only those that touch a letter in the next line inwards are
        included.
        """
        line = _cells_along(box, side)
        if not self.gaps:
            return line
        inner = {
            cell
            for cell in _cells_along(_move_side(box, side, -1), side)
            if self._content(cell) >= CellContent.LETTER
        }
        return [cell for cell in line if not inner.isdisjoint(neighbouring_cells(cell))]

    def _content(self, cell: Pixel) -> CellContent:
        """Whether a cell holds nothing, clutter, a word or a letter. The answer is cached."""
        if cell not in self._contents:
            self._contents[cell] = self._classify_content(cell)
        return self._contents[cell]

    def _is_regular(self, cell_ink: CellInk) -> bool:
        """Whether the ink in the middle of a cell has the size and the place of the board's letters."""
        if not (pieces := central_pieces(cell_ink)):
            return False
        box, (least, most) = bounding_box([piece.box for piece in pieces]), LETTER_SIZE_RANGE
        is_sized = self._reader.style is LOWER_CASE_STYLE or least < box.longer_side / cell_ink.size < most
        return is_sized and abs(cell_ink.offset(box)) < MAX_LETTER_OFFSET

    def _classify_content(self, cell: Pixel) -> CellContent:
        """Tell what a cell holds, from its OCR, the size and place of its ink, and its background."""
        reader, cells = self._reader, self._reader.cells
        if cells.is_blank(cell):
            return CellContent.NOTHING
        if not central_pieces(cell_ink := reader.default_ink(cell)):
            # A coloured line through a found word joins its letters, and takes them to the cell's edge.
            is_struck = reader.has_large_grid and self._is_regular(cells.binarise(cell, COLOURLESS_INK))
            return CellContent.LETTER if is_struck else CellContent.NOTHING
        reading = reader.read_quickly(cell)
        regular = reading.is_letter and self._is_regular(cell_ink)
        if not cells.has_tile_background(cell):
            return CellContent.LETTER if regular else CellContent.NOTHING
        if regular and reading.weight >= MIN_PLAIN_WEIGHT:
            return CellContent.PLAIN_LETTER
        if regular or (reading.is_letter and cell in cells.grid.blobs):
            return CellContent.LETTER
        if reading.is_readable:
            return CellContent.CLUTTER if reading.is_letter else CellContent.WORD
        # Among the blobs, a ruled line may have run into a letter.
        is_among_blobs = cells.grid.box.intersects(Box(*cell, cell[0] + 1, cell[1] + 1))
        return CellContent.LETTER if is_among_blobs and reader.read(cell).is_letter else CellContent.CLUTTER


def _count_tiles(line: list[CellContent]) -> int:
    """How many cells of a row or column count as tiles.

    Every single letter does. Cells with several letters do too, but only up to the number of single ones,
    since they may be text beside the board.
    """
    letters = sum(content >= CellContent.LETTER for content in line)
    return letters + min(line.count(CellContent.WORD), letters)


def _is_board_line(line: list[CellContent]) -> bool:
    """Whether a row or column belongs to the board, given what each of its cells holds.

    It does if over half its cells are tiles or, as on a board with holes, if it has a very clear letter and
    no clutter or words.
    """
    if _count_tiles(line) > MIN_LINE_SHARE * len(line):
        return True
    return (
        CellContent.PLAIN_LETTER in line and CellContent.CLUTTER not in line and CellContent.WORD not in line
    )


def _move_side(box: Box, side: int, by: int) -> Box:
    """A box with one side moved outwards by `by`, or inwards if that is negative.

    `side` is 0 to 3 for top, left, bottom and right.
    """
    return box._replace(**{box._fields[side]: box[side] + by * OUTWARDS[side]})


def _cells_along(box: Box, side: int) -> list[Pixel]:
    """The cells in a box's outer row or column. `side` is 0 to 3 for top, left, bottom and right."""
    return cells_in(box._replace(**{box._fields[(side + 2) % 4]: box[side] - OUTWARDS[side]}))


def cells_in(box: Box) -> list[Pixel]:
    """The row and column of every cell of a box, in reading order."""
    return [(row, col) for row in range(box.top, box.bottom) for col in range(box.left, box.right)]


STRIP_START = 0.6  # letter sizes from a letter's centre
STRIP_HALF_WIDTH = 0.3  # letter sizes
BETWEEN_LETTERS = 0.42  # steps to one side, which is clear of both a letter and a ruled line
STRIP_SLACK = 0.12  # letter sizes by which two strips may be out of step
FAR_STRIP_START = 0.4  # letter sizes before the next line's centres, where only its letters would be
MIN_NEW_INTENSITY = 0.2  # of the letters' contrast: a strip that is so much darker or lighter differs
MIN_INK_RANGE = 0.5  # of the letters' contrast: a range of intensity that only ink gives
MAX_STRIPS_PER_SIDE = 6
MIN_SAMPLES_PER_LETTER = 40  # pixels across a letter that are kept when a strip is subsampled
MIN_AGREEING_SHARE = 0.6  # of a side's strips, for them to speak for it


class IntensityRange(NamedTuple):
    """The least and the greatest intensity in a part of a picture."""

    darkest: int
    lightest: int

    def exceeds(self, others: "IntensityRange", by: float) -> bool:
        """Whether this range reaches more than `by` beyond another, at either end."""
        return self.darkest < others.darkest - by or self.lightest > others.lightest + by


class EdgeStrip:
    """The strip of a picture between an outer tile and the edge of the crop on one side."""

    def __init__(self, cells: BoardCells, cell: Pixel, side: int) -> None:
        """Lay the strip outwards from `cell`. `side` is 0 to 3 for top, left, bottom and right."""
        place, across, down, size, _ = cells.geometry(cell)
        self._cells, self._place, self._size, self._slack = cells, place, size, STRIP_SLACK * size
        self._step, self._aside = ((-down, across), (-across, down), (down, across), (across, down))[side]
        self._room = abs(cells.crop[side] - (place.real if side % 2 else place.imag))
        self._near, self._far = STRIP_START * size, abs(self._step) - FAR_STRIP_START * size

    def has_room(self) -> bool:
        """Whether the strip is long enough to reach the centre of one more cell."""
        return self._room > abs(self._step)

    def cuts_letter(self) -> bool:
        """Whether the picture's edge cuts through what looks like one more letter."""
        if not self._reaches(self._far) or self._room > abs(self._step) + STRIP_START * self._size:
            return False
        beside = (self._place + way * BETWEEN_LETTERS * self._aside for way in (-1, 1))
        is_inked = self._has_ink(self._place, STRIP_HALF_WIDTH)
        # Ink that runs on between the letters is a frame, or the edge of a window.
        return is_inked and not all(self._has_ink(centre, 0) for centre in beside) and not self.shows_end()

    def _has_ink(self, centre: complex, half_width: float) -> bool:
        """Whether the strip beyond `centre` has ink where the next line's letters would be."""
        darkest, lightest = self._intensity_range(centre, self._far, half_width=half_width)
        return lightest - darkest > MIN_INK_RANGE * self._cells.contrast

    def shows_end(self) -> bool:
        """Whether the board visibly ends here, as at a frame or an empty margin.

        It does if the strip looks unlike the same strip one cell further in. They are compared in line with
        the tile, and half a cell to one side.
        """
        centres = self._place, self._place + self._aside / 2
        starts = filter(self._reaches, (self._near, self._far))
        return any(self._differs(centre, start) for start in starts for centre in centres)

    def _reaches(self, start: float) -> bool:
        """Whether the picture goes on for well over `start` pixels beyond the tile's centre."""
        return start + 2 * self._slack < self._room

    def _differs(self, centre: complex, start: float) -> bool:
        """Whether a strip of the picture differs in its intensities from the same strip a cell further in.

        The strip runs outwards, beginning `start` pixels beyond the point `centre`. It differs if it has a
        darker or lighter shade than the inner one, or lacks that one's ink.
        """
        outer, inner = self._intensity_range(centre, start), centre - self._step
        contrast = self._cells.contrast
        is_new = outer.exceeds(self._intensity_range(inner, start, self._slack), MIN_NEW_INTENSITY * contrast)
        if is_new:
            return True
        return self._intensity_range(inner, start, -self._slack).exceeds(outer, MIN_INK_RANGE * contrast)

    def _intensity_range(
        self, centre: complex, start: float, slack: float = 0, half_width: float = STRIP_HALF_WIDTH
    ) -> IntensityRange:
        """The range of intensities in the strip that begins `start` pixels beyond `centre`.

        It ends as far from `centre` as the picture's edge is from the tile. `slack` lengthens it at both
        ends. `half_width` is in letter sizes.
        """
        heading, half = self._step / abs(self._step), half_width * self._size
        ends = start - slack, self._room + slack
        corners = [centre + heading * complex(end, aside) for end in ends for aside in (-half, half)]
        rows, cols = [round(place.imag) for place in corners], [round(place.real) for place in corners]
        box = Box(min(rows), min(cols), max(rows) + 1, max(cols) + 1).intersection(self._cells.crop)
        if not box.area:
            return IntensityRange(0, 0)
        step = max(int(self._size / MIN_SAMPLES_PER_LETTER), 1)
        grey = set(luminance(split_channels(self._cells.picture, box, step)).data)
        return IntensityRange(min(grey), max(grey))


def may_be_cut_off(cells: BoardCells, box: Box, has_word_list: bool) -> bool:
    """Whether more rows or columns of the board in `box`, which counts in cells, may lie outside the picture.

    They may if the picture's edge cuts through letters, or if the board's shape and margins suggest a cut.
    `has_word_list` says that words printed beside it were found in it; then only cut letters count.
    """
    sides = [_strips_along(cells, box, side) for side in SIDES]
    cut_axes = {side % 2 for side in SIDES if _most_pass(sides[side], EdgeStrip.cuts_letter)}
    if len(cut_axes) > (box.height == box.width <= MAX_TILED_SIDE):  # a game's square was cut both ways
        return True
    roomy = [not strips or _most_pass(strips, EdgeStrip.has_room) for strips in sides]
    if has_word_list or not _looks_cut_off(box, roomy, [not room for room in roomy]):
        return False
    return _looks_cut_off(
        box, roomy, [not (roomy[side] or _most_pass(sides[side], EdgeStrip.shows_end)) for side in SIDES]
    )


def _looks_cut_off(box: Box, roomy: list[bool], unended: list[bool]) -> bool:
    """Whether a board's shape and margins suggest that the picture cuts it off.

    `box` counts in cells. The lists have a flag for each of top, left, bottom and right. `roomy` says that
    the picture has room there for one more row or column, and `unended` that nothing shows the board to end
    there.
    """
    if not any(unended):
        return False
    if not any(roomy):  # it was cropped all round
        return box.longer_side > MAX_USUAL_ASPECT * min(box.size) or min(box.size) < MIN_USUAL_SIDE
    if box.height != box.width and box.size != STRANDS_SIZE:
        return True
    # A cut can leave a usual size by chance. On a game's board, which was square before, that takes two.
    lopsided = sum(unended[side] and roomy[side - 2] for side in SIDES)
    return lopsided >= (2 if box.longer_side <= MAX_TILED_SIDE else 1)


def _strips_along(cells: BoardCells, box: Box, side: int) -> list[EdgeStrip]:
    """The strips between the picture's edge and a sample of the tiles along one side of a board.

    `box` counts in cells, and `side` is 0 to 3 for top, left, bottom and right.
    """
    tiles = [cell for cell in _cells_along(box, side) if cell in cells.grid.blobs]
    return [EdgeStrip(cells, cell, side) for cell in tiles[:: len(tiles) // (MAX_STRIPS_PER_SIDE + 1) + 1]]


def _most_pass(strips: list[EdgeStrip], test: Callable[[EdgeStrip], bool]) -> bool:
    """Whether there are strips, and at least MIN_AGREEING_SHARE of them pass a test."""
    return bool(strips) and sum(map(test, strips)) >= MIN_AGREEING_SHARE * len(strips)


STRANDS_SIZE = 8, 6  # rows, columns
MAX_USUAL_ASPECT, MIN_USUAL_SIDE = 1.5, 4  # of a whole board, in cells
