"""The cells of a board in a picture: where each is, its deskewed image, and the ink in it.

A cell is cut out round its letter, warped upright, thresholded between its own ink and paper intensities,
and split into connected components for the OCR network. Each step is done on demand, and kept.

A letter size is the longer side of the board's usual letter. A step is the distance from one cell to the
next.
"""

from copy import copy
from functools import cached_property
from typing import NamedTuple

from gridwalk.image.blob_grids import BlobGrid, PolynomialWarp, neighbouring_cells
from gridwalk.image.colours import Colour, luminance, max_channel, min_channel, split_channels
from gridwalk.image.components import Component, connected_components
from gridwalk.image.filters import blur
from gridwalk.image.lanes import WHITE
from gridwalk.image.model import Box, GreyImage, Picture, Pixel, Point, bounding_box
from gridwalk.image.ocr.glyphs import INK_TO_MASK, ink_table, isolate_ink, level_for_size, normalise_glyph
from gridwalk.image.ocr.network import GlyphClassifier, LabelProbabilities
from gridwalk.image.operations import crop_image, enlarge, full_box, invert, warp_affine
from gridwalk.image.sampling import median
from gridwalk.words.model.games import MAX_TILED_SIDE

WORKING_LETTER_SIZE = 22  # pixels: a cell is subsampled until its letter is just larger than this
MAX_ENLARGED_SIZE = 15  # pixels: a smaller letter is doubled
MAX_UNBLURRED_SIZE = 27  # pixels: a larger letter is blurred first
CELL_REACH = 0.58  # a cell's image reaches this share of a step each way from its centre
# The least and most that a cell's image reaches up and down, in letter sizes.
VERTICAL_REACH_RANGE = 1.0, 1.25
HORIZONTAL_REACH_RANGE = 0.95, 1.7  # the least and most that a cell's image reaches sideways, in letter sizes
CORE_REACH = 0.6  # letter sizes: the intensities of ink and paper are measured this near to the centre
INK_QUANTILE = 0.02  # the quantile of the intensities near a cell's centre that is taken for its ink
PAPER_QUANTILE = 0.8  # the quantile of the intensities near a cell's centre that is taken for its paper
MAX_IGNORED_SLOPE = 0.04  # a steeper cell is deskewed
MAX_PIECE_OFFSET = 0.45  # steps: a piece of ink whose centre is further off is a neighbour's
MIN_PIECE_AREA = 0.004  # square letter sizes: a smaller piece is noise
MAX_PIECE_HEIGHT = 1.75  # letter sizes
RULE_LEVEL = 0.85  # of the way from ink to paper: a ruled line is darker
MIN_RULE_SHARE = 0.5  # of the way across a cell, that a ruled line darkens
MIN_CENTRAL_RULE_SHARE = 0.8  # the same through its middle, where an i and the gaps between tiles darken half
MAX_CENTRAL_OFFSET = 0.3  # letter sizes from the centre, of a line through the middle
MAX_RULE_WIDTH = 0.25  # letter sizes
CLIPPED_REACH = 0.68  # letter sizes: how far from the centre ink is kept when a cell is clipped


class CellGeometry(NamedTuple):
    """A cell's centre and its steps to the next cells, in pixels, as complex numbers: column + row × j."""

    place: complex
    across: complex
    down: complex
    size: float  # of its letter
    squash: float = 1  # how much the view has flattened the letter, as its height over its true height


class InkSettings(NamedTuple):
    """One way to threshold a cell's image into ink and paper."""

    level: float  # how far the threshold lies from the ink's intensity towards the paper's
    inverted: bool = False  # the letter is light where the board's others are dark, or the reverse
    softened: bool = False  # the ink is speckled by wear or glare
    colourless: bool = False  # a coloured line, such as a swipe, runs over the letter
    clipped: bool = False  # the letter runs into something else, and is cut free


DEFAULT_INK = InkSettings(0.52)


class CellImage:
    """A cell cut from the picture in grey: scaled, deskewed, and with the board's ink dark."""

    def __init__(
        self, picture: Picture, crop: Box, geometry: CellGeometry, light: bool, colourless: bool = False
    ) -> None:
        """Cut the cell at `geometry` from a picture, keeping inside `crop`.

        `light` says that the board's letters are light, so the image is inverted. `colourless` makes vivid
        colours look like paper, to hide a coloured line over the letter.
        """
        place, across, down, size, squash = geometry
        step = max(int(size / WORKING_LETTER_SIZE), 1)
        rows = min(
            max(CELL_REACH * abs(down) / squash, VERTICAL_REACH_RANGE[0] * size),
            VERTICAL_REACH_RANGE[1] * size,
        )
        cols = min(
            max(CELL_REACH * abs(across), HORIZONTAL_REACH_RANGE[0] * size), HORIZONTAL_REACH_RANGE[1] * size
        )
        right, below = across / abs(across), down / abs(down) * squash
        is_askew = max(abs(right - 1), abs(below - 1j)) > MAX_IGNORED_SLOPE
        height = rows * abs(below.imag) + cols * abs(right.imag) if is_askew else rows
        width = rows * abs(below.real) + cols * abs(right.real) if is_askew else cols
        edges = place.imag - height, place.real - width, place.imag + height + 1, place.real + width + 1
        box = Box(*map(round, edges)).intersection(crop)
        tones_of = (min_channel if light else max_channel) if colourless else luminance
        grey, scale = tones_of(split_channels(picture, box, step)), 1 / step
        if size / step > MAX_UNBLURRED_SIZE:
            grey = blur(grey)
        elif size < MAX_ENLARGED_SIZE:
            grey, scale = enlarge(grey), 2
        centre = (place - complex(box.left, box.top)) * scale
        if is_askew:
            reach = round(rows * scale), round(cols * scale)
            grey, centre = warp_affine(grey, centre, right, below, reach), complex(reach[1], reach[0])
        self.size, self.pitch = size * scale, abs(across) * scale
        self.printed_size = size  # in the picture's pixels
        self.centre: Point = centre.imag + 0.5, centre.real + 0.5
        self.grey = invert(grey) if light else grey
        self.sorted_core = self._sample_core()

    def _sample_core(self) -> list[int]:
        """A sorted sample of the intensities near the centre, where the letter is."""
        return sorted(crop_image(self.grey, self.central_box(CORE_REACH)).data[::3])

    def softened(self) -> "CellImage":
        """A copy that is blurred, so that specks of ink run together."""
        cell_image = copy(self)
        cell_image.grey = blur(blur(blur(self.grey)))
        cell_image.sorted_core = cell_image._sample_core()
        return cell_image

    def central_box(self, reach: float) -> Box:
        """The box that extends `reach` times the letter's size from the centre, clipped to the image."""
        row, col = map(int, self.centre)
        return Box(row, col, row, col).expanded(round(reach * self.size)).intersection(full_box(self.grey))

    def quantile(self, share: float) -> int:
        """The intensity that `share` of the pixels near the centre are darker than."""
        return self.sorted_core[int(share * len(self.sorted_core))]

    @property
    def contrast(self) -> int:
        """The range of the intensities near the centre, without the extremes."""
        return self.quantile(1 - INK_QUANTILE) - self.quantile(INK_QUANTILE)


class CellInk:
    """The ink of a cell's image under one threshold, as connected pieces that can be classified."""

    def __init__(self, cell_image: CellImage, settings: InkSettings, classifier: GlyphClassifier) -> None:
        """Threshold a cell's image as `settings` say, between its own ink and paper intensities."""
        self.size, self.pitch, self.centre = cell_image.size, cell_image.pitch, cell_image.centre
        self._classifier = classifier
        cell_image = cell_image.softened() if settings.softened else cell_image
        grey = cell_image.grey
        ink, paper = cell_image.quantile(INK_QUANTILE), cell_image.quantile(PAPER_QUANTILE)
        if settings.inverted:
            grey = invert(grey)
            ink = WHITE - cell_image.quantile(1 - INK_QUANTILE)
            paper = WHITE - cell_image.quantile(1 - PAPER_QUANTILE)
        if settings.clipped:
            grey = crop_image(grey, box := cell_image.central_box(CLIPPED_REACH))
            self.centre = self.centre[0] - box.top, self.centre[1] - box.left
        self._grey, self._rule_limit = grey, ink + RULE_LEVEL * (paper - ink)
        limit = int(ink + level_for_size(settings.level, cell_image.printed_size) * (paper - ink))
        self._ink = grey._replace(data=grey.data.translate(ink_table(limit, ink)))
        self.settings = settings
        self._by_boxes: dict[tuple[Box, ...], LabelProbabilities] = {}
        self._by_input: dict[bytes, LabelProbabilities] = {}

    @cached_property
    def pieces(self) -> list[Component]:
        """The connected components of ink that could belong to the cell's letters, from left to right.

        Specks, tall shapes and a neighbour's ink are left out. So are ruled lines and ink at the image's
        edge, unless the settings clip the cell.
        """
        width, height, inks = self._ink
        inside = Box(1, 1, height - 1, width - 2)
        pieces = [
            piece
            for piece in connected_components(GreyImage(width, height, inks.translate(INK_TO_MASK)))
            if piece.area > MIN_PIECE_AREA * self.size**2
            and (self.settings.clipped or piece.box.intersection(inside) == piece.box)
            and piece.box.height < MAX_PIECE_HEIGHT * self.size
            and abs(piece.box.centre[1] - self.centre[1]) < MAX_PIECE_OFFSET * self.pitch
        ]
        if len(pieces) > 1 and not self.settings.clipped:
            pieces = [piece for piece in pieces if not self._is_on_rule(piece.box)]
        return sorted(pieces, key=lambda piece: piece.box.centre[1])

    def _is_on_rule(self, box: Box) -> bool:
        """Whether a piece of ink is only a darker stretch of a line that is ruled right across the cell."""
        width, _, tones = self._grey
        row, col = map(int, box.centre)
        offset = self.offset(box)

        def is_rule(line: bytes, thickness: int, aside: float) -> bool:
            """Whether a row or column of the cell, `aside` letter sizes from its centre, is a ruled line."""
            share = MIN_CENTRAL_RULE_SHARE if abs(aside) < MAX_CENTRAL_OFFSET else MIN_RULE_SHARE
            is_thin = thickness < MAX_RULE_WIDTH * self.size
            return is_thin and max(line[0], line[-1], sorted(line)[int(share * len(line))]) < self._rule_limit

        across, down = tones[row * width : (row + 1) * width], tones[col::width]
        return is_rule(across, box.height, offset.imag) or is_rule(down, box.width, offset.real)

    def offset(self, box: Box) -> complex:
        """The vector from the cell's centre to a box's centre, as right + down × j, in letter sizes."""
        row, col = box.centre
        return complex(col - self.centre[1], row - self.centre[0]) / self.size

    def ink_image(self, pieces: list[Component]) -> GreyImage:
        """The cell's ink with all but some connected pieces erased, cropped to those. Paper is 0."""
        return isolate_ink(self._ink, pieces, bounding_box([piece.box for piece in pieces]))

    def classify_pieces(self, pieces: list[Component]) -> LabelProbabilities:
        """The OCR network's label probabilities for some pieces, taken together as one glyph."""
        if (key := tuple([piece.box for piece in pieces])) not in self._by_boxes:
            self._by_boxes[key] = self.classify_ink(self.ink_image(pieces))
        return self._by_boxes[key]

    def classify_ink(self, ink: GreyImage) -> LabelProbabilities:
        """The OCR network's label probabilities for the ink image of one glyph."""
        if (glyph := normalise_glyph(ink)) not in self._by_input:
            self._by_input[glyph] = self._classifier.classify(glyph)
        return self._by_input[glyph]


MIN_LETTER_CONTRAST = 7  # in intensity: a cell with less has nothing in it
MAX_BACKGROUND_DIFFERENCE = 12  # in intensity, between neighbouring tiles
LETTER_SIZE_QUANTILE = 0.65  # of the blobs' sizes; over a half, so that it allows for b and d
MAX_REUSED_SHIFT = 0.12  # letter sizes: a cell that moves further in a refit is cut out again
MIN_SQUASH = 0.5  # the most that a slanting view is taken to flatten a letter
MIN_CELL_PIXELS = 2  # a step or a letter that is no larger lies where the warp folds over
BOARD_MARGIN = 0.65  # steps: how far a board reaches beyond the centres of its outermost letters


class BoardCells:
    """The cells of one grid of blobs, and those round it, each cut from the picture when first asked for.

    A cell is named by its row and column in the grid. A polynomial warp, fitted to the blobs, gives the
    position of any cell.
    """

    def __init__(
        self, picture: Picture, crop: Box, grid: BlobGrid, classifier: GlyphClassifier, use_warp: bool = False
    ) -> None:
        """Fit the warp to the grid's blobs, and measure the usual size of a letter.

        A cell that has a blob is centred on it, since blobs that are no letters may bend the warp. With
        `use_warp`, every cell is placed by the warp.
        """
        self._blob_centres = {} if use_warp else {cell: blob.place for cell, blob in grid.blobs.items()}
        self.picture, self.crop, self.grid, self._classifier = picture, crop, grid, classifier
        self._warp = PolynomialWarp(grid.blobs)
        sizes = sorted([blob.size / self._pitch(cell) for cell, blob in grid.blobs.items()])
        self._size = sizes[int(LETTER_SIZE_QUANTILE * len(sizes))]  # in steps
        self._geometries: dict[Pixel, CellGeometry] = {}
        self._images: dict[Pixel, CellImage] = {}
        self._inks: dict[tuple[Pixel, InkSettings], CellInk] = {}

    @cached_property
    def _is_seen_aslant(self) -> bool:
        """Whether the grid is a game's, whose cells are square, in a photo that was not taken square on."""
        top, left, bottom, right = box = self.grid.box
        first, last = self._warp.steps(top, left)[0], self._warp.steps(bottom - 1, right - 1)[0]
        slant = max(abs(first.imag), abs(last - first))
        return box.longer_side <= MAX_TILED_SIDE and slant > MAX_IGNORED_SLOPE * abs(first)

    def _pitch(self, cell: Pixel) -> float:
        """The distance in pixels from a cell to the next, as the mean of those across and down."""
        return sum(map(abs, self._warp.steps(*cell))) / 2

    def geometry(self, cell: Pixel) -> CellGeometry:
        """Where a cell is in the picture, and how large its letter should be."""
        if cell not in self._geometries:
            place = self._blob_centres.get(cell) or self._warp.position(*cell)
            across, down = self._warp.steps(*cell)
            squash = abs(down) / abs(across) if self._is_seen_aslant and across else 1
            self._geometries[cell] = CellGeometry(
                place,
                across,
                down,
                self._size * self._pitch(cell),
                min(max(squash, MIN_SQUASH), 1 / MIN_SQUASH),
            )
        return self._geometries[cell]

    @property
    def typical_geometry(self) -> CellGeometry:
        """The geometry of the grid's first blob, which stands for all."""
        return self.geometry(next(iter(self.grid.blobs)))

    def refitted(self, strays: list[Pixel]) -> "BoardCells":
        """A copy without the blobs in the cells `strays`, with every cell placed by a refitted warp.

        It reuses the cached images of the cells that hardly move.
        """
        blobs = {cell: blob for cell, blob in self.grid.blobs.items() if cell not in strays}
        cells = BoardCells(
            self.picture, self.crop, self.grid._replace(blobs=blobs), self._classifier, use_warp=True
        )
        for cell, cell_image in self._images.items():
            old, new = self.geometry(cell), cells.geometry(cell)
            if abs(old.place - new.place) + abs(old.size - new.size) < MAX_REUSED_SHIFT * new.size:
                cells._images[cell] = cell_image
        cells._inks = {key: cell_ink for key, cell_ink in self._inks.items() if key[0] in cells._images}
        return cells

    def picture_box(self, cells: list[Pixel], margin: float = BOARD_MARGIN) -> Box:
        """The box, in the picture's pixels, round the centres of some cells, clipped to the crop.

        It reaches beyond them by `margin` times the distance from one cell to the next.
        """
        reaches = [(row, col) for row in (-margin, margin) for col in (-margin, margin)]
        places = [
            self._warp.position(row + down, col + across) for row, col in cells for down, across in reaches
        ]
        rows, cols = [round(place.imag) for place in places], [round(place.real) for place in places]
        return Box(min(rows), min(cols), max(rows), max(cols)).intersection(self.crop)

    def colour_at(self, row: float, col: float) -> Colour:
        """The red, green and blue, from 0 to 255, of the crop's pixel at a fractional row and column."""
        place, (top, left, bottom, right) = self._warp.position(row, col), self.crop
        down, across = (
            min(max(round(place.imag), top), bottom - 1),
            min(max(round(place.real), left), right - 1),
        )
        at = 4 * (down * self.picture.width + across)
        return tuple(self.picture.rgba[at : at + 3])

    def is_in_picture(self, cell: Pixel) -> bool:
        """Whether a cell's centre lies inside the crop, and its fitted position makes sense.

        Far from the blobs the warp may fold over, which gives a cell a tiny or negative size.
        """
        place, across, down, size, _ = self.geometry(cell)
        top, left, bottom, right = self.crop.expanded(-1)
        inside = top < place.imag < bottom and left < place.real < right
        return inside and min(across.real, down.imag, size) > MIN_CELL_PIXELS

    def image(self, cell: Pixel) -> CellImage:
        """A cell's grey, deskewed image, with its ink dark. It is cut from the picture once, and cached."""
        if cell not in self._images:
            self._images[cell] = CellImage(self.picture, self.crop, self.geometry(cell), self.grid.is_light)
        return self._images[cell]

    def binarise(self, cell: Pixel, settings: InkSettings = DEFAULT_INK) -> CellInk:
        """A cell's ink, thresholded as `settings` say and ready for OCR. The result is cached."""
        if (cell, settings) not in self._inks:
            cell_image = self.image(cell)
            if settings.colourless:
                cell_image = CellImage(
                    self.picture, self.crop, self.geometry(cell), self.grid.is_light, colourless=True
                )
            self._inks[cell, settings] = CellInk(cell_image, settings, self._classifier)
        return self._inks[cell, settings]

    @cached_property
    def contrast(self) -> float:
        """The median difference in intensity between the board's letters and their background."""
        return median([self.image(cell).contrast for cell in self.grid.blobs if self.is_in_picture(cell)])

    def is_blank(self, cell: Pixel) -> bool:
        """Whether a cell is outside the picture, or has too little contrast to hold anything."""
        return not self.is_in_picture(cell) or self.image(cell).contrast < MIN_LETTER_CONTRAST

    def has_tile_background(self, cell: Pixel) -> bool:
        """Whether a cell looks like a tile rather than a hole in the board.

        It does if it has a blob, or if its background is about as light as that of a neighbour with one. If
        no neighbour has a blob, any cell with one will do.
        """
        blobs, paper = self.grid.blobs, self.image(cell).quantile(PAPER_QUANTILE)
        near = [other for other in neighbouring_cells(cell) if other in blobs]
        papers = (
            self.image(other).quantile(PAPER_QUANTILE) for other in near or blobs if self.is_in_picture(other)
        )
        return cell in blobs or any(abs(other - paper) <= MAX_BACKGROUND_DIFFERENCE for other in papers)

    def classify_centre(self, cell: Pixel) -> LabelProbabilities:
        """The OCR network's label probabilities for the ink in the middle of a cell; empty if it has none."""
        if self.is_blank(cell) or not (pieces := central_pieces(cell_ink := self.binarise(cell))):
            return {}
        return cell_ink.classify_pieces(pieces)


MAX_GLYPH_OFFSET = 0.78  # letter sizes from the centre, within which pieces may be one glyph
MAX_DOT_HEIGHT = 0.5  # letter sizes, of a dot or an accent above its letter


def central_pieces(cell_ink: CellInk) -> list[Component]:
    """The pieces of ink near the centre of a cell, with any dot or accent just above them."""
    near = [piece for piece in cell_ink.pieces if abs(cell_ink.offset(piece.box)) < MAX_GLYPH_OFFSET]
    if not near or len(near) == len(cell_ink.pieces):
        return near
    top, left, _, right = bounding_box([piece.box for piece in near])
    over = Box(top - round(MAX_DOT_HEIGHT * cell_ink.size), left - 1, top, right + 1)
    return [piece for piece in cell_ink.pieces if piece in near or piece.box.intersection(over) == piece.box]
