"""Reading a cell at as many exposures as it takes."""

from bisect import bisect
from collections import defaultdict
from typing import NamedTuple

from gridwalk.image.model import Pixel
from gridwalk.image.ocr.labels import LetteringStyle, TileWeights
from gridwalk.words.picture.cells import Cells
from gridwalk.words.picture.faces import CLEAR, ROOMY, faces_in, gathered
from gridwalk.words.picture.patches import INK_SHARE, PAPER_SHARE, USUAL, Exposure, Patch, View

HEAVY, LIGHT, SOFT = Exposure(0.7), Exposure(0.35), Exposure(0.65, softened=True)
HEAVIEST = Exposure(0.87)  # for ink under a pale swipe, or glare
LAST_RESORTS = [Exposure(0.4, colourless=True), Exposure(0.2)]
CUT_FREE = Exposure(0.45, clipped=True)  # only on a tile: in a hole it would make letters of the frame
SPECKLED = 3  # ink in more pieces is also seen softened
PALE = 0.3, 0.75  # levels between which a tone is neither ink nor paper
CRISP = 1.55  # a letter that grows no more than this over them looks the same at any exposure
VEILED = 1.35  # one that grows more at the heaviest exposure may be partly hidden at the others
READABLE = 0.45  # the weight from which a face is believed


class Reading(NamedTuple):
    """What one cell may hold."""

    faces: list[str]  # likeliest first
    weight: float  # of the first, at its best exposure
    share: float  # its part of all the faces' weights, at all exposures

    @property
    def readable(self) -> bool:
        return self.weight >= READABLE

    @property
    def is_letter(self) -> bool:
        """Whether it is readable as a single letter."""
        return self.readable and len(self.faces[0]) == 1


NOTHING = Reading([], 0, 0)


class Reader:
    """Reads cells in one style."""

    def __init__(self, cells: Cells, style: LetteringStyle) -> None:
        self.cells, self.style = cells, style
        self._faces: dict[View, TileWeights] = {}

    def first_view(self, cell: Pixel) -> View:
        """A cell at the usual exposure or, if it is highlighted so that only this can be read, swapped."""
        usual = self.cells.view(cell)
        if not is_dark(self.cells.patch(cell)) or self._alone(usual).readable:
            return usual
        swapped = self.cells.view(cell, USUAL._replace(swapped=True))
        return swapped if self._alone(swapped).readable else usual

    def glance(self, cell: Pixel) -> Reading:
        """A cell in its first view alone."""
        return NOTHING if self.cells.is_blank(cell) else self._alone(self.first_view(cell))

    def read(self, cell: Pixel) -> Reading:
        """A cell that is not blank: at one exposure if it is clear and crisp, and else at more."""
        cells, first, seen = self.cells, self.first_view(cell), list[TileWeights]()

        def view(exposure: Exposure) -> View:
            return cells.view(cell, exposure._replace(swapped=first.exposure.swapped))

        def look(exposure: Exposure) -> Reading:
            seen.append(self._faces_in(view(exposure)))
            return pooled(seen)

        reading = look(USUAL)
        if reading.weight < CLEAR or not is_crisp(cells.patch(cell)):
            reading = look(HEAVY)
            if min(reading.weight, reading.share) < CLEAR:
                reading = look(LIGHT)
        if reading.weight < CLEAR or len(gathered(first)) > SPECKLED:
            reading = look(SOFT)
        veiled = first.pitch > ROOMY * first.size and is_veiled(cells.patch(cell))
        if not reading.readable or (veiled and self._alone(view(HEAVIEST)).weight >= CLEAR):
            reading = look(HEAVIEST)
        for exposure in LAST_RESORTS:
            reading = reading if reading.readable else look(exposure)
        return reading if reading.readable or not cells.is_on_paper(cell) else look(CUT_FREE)

    def _alone(self, view: View) -> Reading:
        return pooled([self._faces_in(view)])

    def _faces_in(self, view: View) -> TileWeights:
        if view not in self._faces:
            self._faces[view] = faces_in(view, self.style)
        return self._faces[view]


def is_dark(patch: Patch) -> bool:
    """Whether most of a patch's core has the tone of ink."""
    return 2 * patch.tone(0.5) < patch.tone(INK_SHARE) + patch.tone(1 - INK_SHARE)


def is_crisp(patch: Patch) -> bool:
    return darker(patch, PALE[1]) <= CRISP * darker(patch, PALE[0])


def is_veiled(patch: Patch) -> bool:
    return darker(patch, HEAVIEST.level) > VEILED * darker(patch, USUAL.level)


def darker(patch: Patch, level: float) -> int:
    """How many of a patch's tones are ink at some level."""
    ink, paper = patch.tone(INK_SHARE), patch.tone(PAPER_SHARE)
    return bisect(patch.tones, ink + level * (paper - ink))


def pooled(seen: list[TileWeights]) -> Reading:
    """The reading that several exposures agree on. The clearer one is, the more it counts."""
    totals, weights = defaultdict[str, float](float), defaultdict[str, float](float)
    for faces in seen:
        clarity = max(faces.values(), default=0)
        for face, weight in faces.items():
            totals[face] += weight * clarity
            weights[face] = max(weights[face], weight)
    if not any(totals.values()):
        return NOTHING
    # A thin dash is the first thing to fade, so "Over" also speaks for "OVER-".
    for face, weight in weights.items():
        if weight >= READABLE and "-" in face and len(bare := face.strip("-")) > 1:
            totals[face] += totals.get(bare.capitalize(), 0)
    ranked = sorted(totals, key=lambda face: -totals[face])
    return Reading(ranked, weights[ranked[0]], totals[ranked[0]] / sum(totals.values()))
