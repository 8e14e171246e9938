"""Reading the cells of one site, each at as many exposures as it takes."""

from bisect import bisect
from collections import defaultdict
from functools import cached_property
from typing import NamedTuple

from gridwalk.image.ink import median
from gridwalk.image.mesh import Surface
from gridwalk.image.model import Box, Picture, Pixel
from gridwalk.image.network import Chances, Network
from gridwalk.words.picture.faces import CLEAR, faces_in, gathered
from gridwalk.words.picture.patches import INK_SHARE, PAPER_SHARE, Exposure, Patch, Spot, View
from gridwalk.words.picture.styles import Faces, Style
from gridwalk.words.picture.survey import Site

USUAL, HEAVY, LIGHT = Exposure(0.52), Exposure(0.7), Exposure(0.35)
SOFT = Exposure(0.65, softened=True)
SPECKLED = 3  # ink in more pieces is also seen softened
LAST_RESORTS = [Exposure(0.2), Exposure(0.82), Exposure(0.45, clipped=True)]
BLANK = 7  # tones: a cell with less contrast has nothing in it
PALE = 0.3, 0.75  # levels between which a tone is neither ink nor paper
CRISP = 0.55  # a letter with no more pale pixels than this for each dark one looks the same at any exposure
TALL_LETTERS = 0.65  # a letter's size is that which this share are under, so that it allows for b and d
UNMOVED = 0.12  # letters' sizes
READABLE = 0.45  # the weight from which a face is believed


class Reading(NamedTuple):
    """What one cell may hold."""

    faces: list[str]  # likeliest first
    weight: float  # of the first, at its best exposure
    share: float  # its part of all the faces' weights, at all exposures

    @property
    def readable(self) -> bool:
        return self.weight >= READABLE


NOTHING = Reading([], 0, 0)


class Cells:
    """The cells of a site and round it. Each is cut out of the picture when it is first asked for.

    At first a cell is centred on its blob, since blobs that are no letters may bend the surface.
    """

    def __init__(
        self, picture: Picture, crop: Box, site: Site, network: Network, settled: bool = False
    ) -> None:
        self._pins = {} if settled else {cell: blob.place for cell, blob in site.mesh.items()}
        self.picture, self.crop, self.site, self._network = picture, crop, site, network
        self._surface = Surface(site.mesh)
        sizes = sorted([blob.size / self._pitch(cell) for cell, blob in site.mesh.items()])
        self._size = sizes[int(TALL_LETTERS * len(sizes))]  # in steps
        self._spots: dict[Pixel, Spot] = {}
        self._faces: dict[tuple[View, Style], Faces] = {}
        self._patches: dict[Pixel, Patch] = {}
        self._views: dict[tuple[Pixel, Exposure], View] = {}

    def _pitch(self, cell: Pixel) -> float:
        return sum(map(abs, self._surface.steps(*cell))) / 2

    def spot(self, cell: Pixel) -> Spot:
        if cell not in self._spots:
            place = self._pins.get(cell) or self._surface.place(*cell)
            self._spots[cell] = Spot(place, *self._surface.steps(*cell), self._size * self._pitch(cell))
        return self._spots[cell]

    @property
    def usual_spot(self) -> Spot:
        """One that stands for all."""
        return self.spot(next(iter(self.site.mesh)))

    def settled(self, strays: list[Pixel]) -> "Cells":
        """The same cells on the surface that fits all blobs but some. Those that stay put are kept."""
        mesh = {cell: blob for cell, blob in self.site.mesh.items() if cell not in strays}
        cells = Cells(self.picture, self.crop, self.site._replace(mesh=mesh), self._network, settled=True)
        for cell, patch in self._patches.items():
            old, new = self.spot(cell), cells.spot(cell)
            if abs(old.place - new.place) + abs(old.size - new.size) < UNMOVED * new.size:
                cells._patches[cell] = patch
        cells._views = {key: view for key, view in self._views.items() if key[0] in cells._patches}
        cells._faces = self._faces
        return cells

    def outline(self, cells: list[Pixel], margin: float) -> Box:
        """The part of the picture that reaches some share of a step beyond the centres of cells."""
        reaches = [(row, col) for row in (-margin, margin) for col in (-margin, margin)]
        places = [
            self._surface.place(row + down, col + across) for row, col in cells for down, across in reaches
        ]
        rows, cols = [round(place.imag) for place in places], [round(place.real) for place in places]
        return Box(min(rows), min(cols), max(rows), max(cols)).within(self.crop)

    def shows(self, cell: Pixel) -> bool:
        """Whether the picture reaches to a cell's centre, and the surface is not folded there."""
        place, across, down, size = self.spot(cell)
        top, left, bottom, right = self.crop.grown(-1)
        return (
            top < place.imag < bottom and left < place.real < right and min(across.real, down.imag, size) > 2
        )

    def patch(self, cell: Pixel) -> Patch:
        if cell not in self._patches:
            self._patches[cell] = Patch(self.picture, self.crop, self.spot(cell), self.site.light)
        return self._patches[cell]

    def view(self, cell: Pixel, exposure: Exposure = USUAL) -> View:
        if (cell, exposure) not in self._views:
            self._views[cell, exposure] = View(self.patch(cell), exposure, self._network)
        return self._views[cell, exposure]

    @cached_property
    def contrast(self) -> float:
        """That of the usual letter."""
        return median([self.patch(cell).contrast for cell in self.site.mesh if self.shows(cell)])

    def is_blank(self, cell: Pixel) -> bool:
        return not self.shows(cell) or self.patch(cell).contrast < BLANK

    def glimpse(self, cell: Pixel) -> Chances:
        """What the network calls the ink in the middle of a cell. Empty if there is none."""
        if self.is_blank(cell) or not (pieces := gathered(view := self.view(cell))):
            return {}
        return view.named(view.ink_of(pieces))

    def first_view(self, cell: Pixel, style: Style) -> View:
        """A cell at the usual exposure or, if it is highlighted so that only this can be read, swapped."""
        usual = self.view(cell)
        if not is_dark(self.patch(cell)) or pooled([self._faces_in(usual, style)]).readable:
            return usual
        swapped = self.view(cell, USUAL._replace(swapped=True))
        return swapped if pooled([self._faces_in(swapped, style)]).readable else usual

    def glance(self, cell: Pixel, style: Style) -> Reading:
        """A cell in its first view alone."""
        return (
            NOTHING if self.is_blank(cell) else pooled([self._faces_in(self.first_view(cell, style), style)])
        )

    def read(self, cell: Pixel, style: Style) -> Reading:
        """A cell at one exposure if it is clear and crisp, and else at more until it can be read."""
        if self.is_blank(cell):
            return NOTHING
        first = self.first_view(cell, style)

        def at(exposure: Exposure) -> Faces:
            return self._faces_in(self.view(cell, exposure._replace(swapped=first.exposure.swapped)), style)

        seen = [at(USUAL)]
        if pooled(seen).weight < CLEAR or not is_crisp(self.patch(cell)):
            seen += [at(HEAVY), at(LIGHT)]
        if len(gathered(first)) > SPECKLED or pooled(seen).weight < CLEAR:
            seen.append(at(SOFT))
        for exposure in LAST_RESORTS:
            if pooled(seen).readable:
                break
            seen.append(at(exposure))
        return pooled(seen)

    def _faces_in(self, view: View, style: Style) -> Faces:
        if (view, style) not in self._faces:
            self._faces[view, style] = faces_in(view, style)
        return self._faces[view, style]


def is_dark(patch: Patch) -> bool:
    """Whether most of a patch's core has the tone of ink."""
    return 2 * patch.tone(0.5) < patch.tone(INK_SHARE) + patch.tone(1 - INK_SHARE)


def is_crisp(patch: Patch) -> bool:
    ink, paper = patch.tone(INK_SHARE), patch.tone(PAPER_SHARE)
    dark, not_paper = (bisect(patch.tones, ink + level * (paper - ink)) for level in PALE)
    return not_paper - dark <= CRISP * dark


def pooled(seen: list[Faces]) -> Reading:
    """The reading that several exposures agree on. The clearer one is, the more it counts."""
    totals = defaultdict[str, float](float)
    for faces in seen:
        clarity = max(faces.values(), default=0)
        for face, weight in faces.items():
            totals[face] += weight * clarity
    if not any(totals.values()):
        return NOTHING
    ranked = sorted(totals, key=lambda face: -totals[face])
    best = ranked[0]
    return Reading(ranked, max(faces.get(best, 0) for faces in seen), totals[best] / sum(totals.values()))
