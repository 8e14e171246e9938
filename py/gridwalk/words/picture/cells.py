"""The cells of one site: where each is, and how it looks."""

from functools import cached_property

from gridwalk.image.blob_grids import BlobGrid, PolynomialWarp, neighbouring_cells
from gridwalk.image.model import Box, Picture, Pixel
from gridwalk.image.ocr.network import GlyphClassifier, LabelProbabilities
from gridwalk.image.sampling import median
from gridwalk.words.picture.faces import gathered
from gridwalk.words.picture.patches import PAPER_SHARE, USUAL, Exposure, Patch, Spot, View

BLANK = 7  # tones: a cell with less contrast has nothing in it
SAME_PAPER = 12  # tones, between the grounds of neighbouring tiles
TALL_LETTERS = 0.65  # a letter's size is that which this share are under, so that it allows for b and d
UNMOVED = 0.12  # letters' sizes
TINY = 2  # pixels
MARGIN = 0.65  # steps: how far a board reaches beyond the centres of its outermost letters


class Cells:
    """The cells of a site and round it. Each is cut out of the picture when it is first asked for.

    At first a cell is centred on its blob, since blobs that are no letters may bend the surface.
    """

    def __init__(
        self, picture: Picture, crop: Box, site: BlobGrid, network: GlyphClassifier, settled: bool = False
    ) -> None:
        self._pins = {} if settled else {cell: blob.place for cell, blob in site.blobs.items()}
        self.picture, self.crop, self.site, self._network = picture, crop, site, network
        self._surface = PolynomialWarp(site.blobs)
        sizes = sorted([blob.size / self._pitch(cell) for cell, blob in site.blobs.items()])
        self._size = sizes[int(TALL_LETTERS * len(sizes))]  # in steps
        self._spots: dict[Pixel, Spot] = {}
        self._patches: dict[Pixel, Patch] = {}
        self._views: dict[tuple[Pixel, Exposure], View] = {}

    def _pitch(self, cell: Pixel) -> float:
        return sum(map(abs, self._surface.steps(*cell))) / 2

    def spot(self, cell: Pixel) -> Spot:
        if cell not in self._spots:
            place = self._pins.get(cell) or self._surface.position(*cell)
            self._spots[cell] = Spot(place, *self._surface.steps(*cell), self._size * self._pitch(cell))
        return self._spots[cell]

    @property
    def usual_spot(self) -> Spot:
        """One that stands for all."""
        return self.spot(next(iter(self.site.blobs)))

    def settled(self, strays: list[Pixel]) -> "Cells":
        """The same cells on the surface that fits all blobs but some. Those that stay put are kept."""
        mesh = {cell: blob for cell, blob in self.site.blobs.items() if cell not in strays}
        cells = Cells(self.picture, self.crop, self.site._replace(blobs=mesh), self._network, settled=True)
        for cell, patch in self._patches.items():
            old, new = self.spot(cell), cells.spot(cell)
            if abs(old.place - new.place) + abs(old.size - new.size) < UNMOVED * new.size:
                cells._patches[cell] = patch
        cells._views = {key: view for key, view in self._views.items() if key[0] in cells._patches}
        return cells

    def outline(self, cells: list[Pixel], margin: float = MARGIN) -> Box:
        """The part of the picture that reaches some share of a step beyond the centres of cells."""
        reaches = [(row, col) for row in (-margin, margin) for col in (-margin, margin)]
        places = [
            self._surface.position(row + down, col + across) for row, col in cells for down, across in reaches
        ]
        rows, cols = [round(place.imag) for place in places], [round(place.real) for place in places]
        return Box(min(rows), min(cols), max(rows), max(cols)).intersection(self.crop)

    def shows(self, cell: Pixel) -> bool:
        """Whether the picture reaches to a cell's centre, and the surface is not folded there."""
        place, across, down, size = self.spot(cell)
        top, left, bottom, right = self.crop.expanded(-1)
        inside = top < place.imag < bottom and left < place.real < right
        return inside and min(across.real, down.imag, size) > TINY

    def patch(self, cell: Pixel) -> Patch:
        if cell not in self._patches:
            self._patches[cell] = Patch(self.picture, self.crop, self.spot(cell), self.site.is_light)
        return self._patches[cell]

    def view(self, cell: Pixel, exposure: Exposure = USUAL) -> View:
        if (cell, exposure) not in self._views:
            patch = self.patch(cell)
            if exposure.colourless:
                patch = Patch(self.picture, self.crop, self.spot(cell), self.site.is_light, colourless=True)
            self._views[cell, exposure] = View(patch, exposure, self._network)
        return self._views[cell, exposure]

    @cached_property
    def contrast(self) -> float:
        """That of the usual letter."""
        return median([self.patch(cell).contrast for cell in self.site.blobs if self.shows(cell)])

    def is_blank(self, cell: Pixel) -> bool:
        return not self.shows(cell) or self.patch(cell).contrast < BLANK

    def is_on_paper(self, cell: Pixel) -> bool:
        """Whether a cell has the ground of a letter near it, as a hole or the margin has not."""
        mesh, paper = self.site.blobs, self.patch(cell).tone(PAPER_SHARE)
        near = [other for other in neighbouring_cells(cell) if other in mesh]
        papers = (self.patch(other).tone(PAPER_SHARE) for other in near or mesh if self.shows(other))
        return cell in mesh or any(abs(other - paper) <= SAME_PAPER for other in papers)

    def glimpse(self, cell: Pixel) -> LabelProbabilities:
        """What the network calls the ink in the middle of a cell. Empty if there is none."""
        if self.is_blank(cell) or not (pieces := gathered(view := self.view(cell))):
            return {}
        return view.glyph(pieces)
