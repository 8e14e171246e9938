"""The part of a picture round one cell, and the pieces of ink in it."""

from copy import copy
from functools import cached_property
from typing import NamedTuple

from gridwalk.image.colours import luminance, max_channel, min_channel, split_channels
from gridwalk.image.components import Component, connected_components
from gridwalk.image.filters import blur
from gridwalk.image.lanes import WHITE
from gridwalk.image.model import Box, GreyImage, Picture, Point, bounding_box
from gridwalk.image.ocr.glyphs import INK_TO_MASK, ink_table, isolate_ink, normalise_glyph
from gridwalk.image.ocr.network import GlyphClassifier, LabelProbabilities
from gridwalk.image.operations import crop_image, full_box, invert, shear, transpose

# Lengths are in letters' sizes, unless they say otherwise.
WORKING_SIZE = 22  # pixels: a patch is thinned until its letter is just larger than this
BLURRED_FROM = 27  # pixels
PATCH_PITCHES = 0.58  # a patch reaches this share of a step each way,
PATCH_HEIGHTS, PATCH_WIDTHS = (1.0, 1.25), (0.95, 1.7)  # but within these bounds
CORE = 0.6  # the tones of ink and paper are taken this near to the centre
INK_SHARE, PAPER_SHARE = 0.02, 0.8  # of those tones, darkest first
SLANTED = 0.04  # a slope that is worth setting straight
OWN_PITCHES = 0.45  # a piece whose centre is further off than this share of a step is a neighbour's
SPECK = 0.004  # the area of a piece that is only noise
TALLEST = 1.75
CLIPPED = 0.68  # how far a clipped view reaches


class Spot(NamedTuple):
    """Where a cell is, in the picture's pixels, as for a mesh."""

    place: complex
    across: complex
    down: complex
    size: float  # of its letter


class Exposure(NamedTuple):
    """One way to tell ink from paper."""

    level: float  # how far the limit lies from the ink's tone towards the paper's
    swapped: bool = False  # the letter is light where the board's others are dark, or the reverse
    softened: bool = False  # the ink is speckled by wear or glare
    colourless: bool = False  # a coloured line, such as a swipe, runs over the letter
    clipped: bool = False  # the letter runs into something else, and is cut free


USUAL = Exposure(0.52)


class Patch:
    """A cell's tones, scaled, set straight, and with the board's ink dark."""

    def __init__(
        self, picture: Picture, crop: Box, spot: Spot, light: bool, colourless: bool = False
    ) -> None:
        place, across, down, size = spot
        step = max(int(size / WORKING_SIZE), 1)
        rows = min(max(PATCH_PITCHES * abs(down), PATCH_HEIGHTS[0] * size), PATCH_HEIGHTS[1] * size)
        cols = min(max(PATCH_PITCHES * abs(across), PATCH_WIDTHS[0] * size), PATCH_WIDTHS[1] * size)
        edges = place.imag - rows, place.real - cols, place.imag + rows + 1, place.real + cols + 1
        box = Box(*map(round, edges)).intersection(crop)
        self.size, self.pitch = size / step, abs(across) / step
        self.centre: Point = (place.imag - box.top) / step + 0.5, (place.real - box.left) / step + 0.5
        tones_of = (min_channel if light else max_channel) if colourless else luminance
        grey = tones_of(split_channels(picture, box, step))
        if abs(lean := down.real / down.imag) > SLANTED:
            grey = shear(grey, lean, self.centre[0])
        if abs(rise := across.imag / across.real) > SLANTED:
            grey = transpose(shear(transpose(grey), rise, self.centre[1]))
        if self.size > BLURRED_FROM:
            grey = blur(grey)
        self.grey = invert(grey) if light else grey
        self.tones = self._core()

    def _core(self) -> list[int]:
        return sorted(crop_image(self.grey, self.around(CORE)).data[::3])

    def softened(self) -> "Patch":
        """A copy in which specks of ink run together."""
        patch = copy(self)
        patch.grey = blur(blur(blur(self.grey)))
        patch.tones = patch._core()
        return patch

    def around(self, reach: float) -> Box:
        """The part of the patch within reach of its centre."""
        row, col = map(int, self.centre)
        return Box(row, col, row, col).expanded(round(reach * self.size)).intersection(full_box(self.grey))

    def tone(self, share: float) -> int:
        """The tone that some share of the core is darker than."""
        return self.tones[int(share * len(self.tones))]

    @property
    def contrast(self) -> int:
        return self.tone(1 - INK_SHARE) - self.tone(INK_SHARE)


class View:
    """A patch's ink at one exposure."""

    def __init__(self, patch: Patch, exposure: Exposure, network: GlyphClassifier) -> None:
        self.size, self.pitch, self.centre, self._network = patch.size, patch.pitch, patch.centre, network
        patch = patch.softened() if exposure.softened else patch
        grey, ink, paper = patch.grey, patch.tone(INK_SHARE), patch.tone(PAPER_SHARE)
        if exposure.swapped:
            grey, ink, paper = (
                invert(grey),
                WHITE - patch.tone(1 - INK_SHARE),
                WHITE - patch.tone(1 - PAPER_SHARE),
            )
        if exposure.clipped:
            grey = crop_image(grey, box := patch.around(CLIPPED))
            self.centre = self.centre[0] - box.top, self.centre[1] - box.left
        limit = int(ink + exposure.level * (paper - ink))
        self._ink = grey._replace(data=grey.data.translate(ink_table(limit, ink)))
        self.exposure = exposure
        self._glyphs: dict[tuple[Box, ...], LabelProbabilities] = {}
        self._named: dict[bytes, LabelProbabilities] = {}

    @cached_property
    def pieces(self) -> list[Component]:
        """The pieces of ink that could belong to the cell's letters, from left to right."""
        width, height, inks = self._ink
        inside = Box(1, 1, height - 1, width - 2)
        pieces = [
            piece
            for piece in connected_components(GreyImage(width, height, inks.translate(INK_TO_MASK)))
            if piece.area > SPECK * self.size**2
            and (self.exposure.clipped or piece.box.intersection(inside) == piece.box)
            and piece.box.height < TALLEST * self.size
            and abs(piece.box.centre[1] - self.centre[1]) < OWN_PITCHES * self.pitch
        ]
        return sorted(pieces, key=lambda piece: piece.box.centre[1])

    def offset(self, box: Box) -> complex:
        """How far the middle of a box is from the cell's, in letters' sizes."""
        row, col = box.centre
        return complex(col - self.centre[1], row - self.centre[0]) / self.size

    def ink_of(self, pieces: list[Component]) -> GreyImage:
        return isolate_ink(self._ink, pieces, bounding_box([piece.box for piece in pieces]))

    def glyph(self, pieces: list[Component]) -> LabelProbabilities:
        """What the network calls some pieces together."""
        if (key := tuple([piece.box for piece in pieces])) not in self._glyphs:
            self._glyphs[key] = self.named(self.ink_of(pieces))
        return self._glyphs[key]

    def named(self, ink: GreyImage) -> LabelProbabilities:
        """What the network calls some ink."""
        if (stamp := normalise_glyph(ink)) not in self._named:
            self._named[stamp] = self._network.classify(stamp)
        return self._named[stamp]
