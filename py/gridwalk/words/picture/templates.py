"""Adaptive classification: settling a large grid's doubtful tiles by their likeness to its sure ones.

The network has to allow for every font, but a grid is printed in one. Its sure tiles are templates of that
font's letters, and a doubtful tile is compared with them by the nearest-neighbour rule.
"""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from math import dist, inf

from gridwalk.image.model import Pixel
from gridwalk.image.ocr.glyphs import normalise_glyph
from gridwalk.image.sampling import median
from gridwalk.words.picture.cells import central_pieces
from gridwalk.words.picture.letters import HOLE, CellReader, TileGuess

MAX_TEMPLATES = 8  # for each letter
MIN_REPEATED_LETTERS = 6  # that have several templates, to show how much the copies of a letter differ
MAX_DISTANCE = 1.25  # to a matching template, over the usual distance between copies of a letter
MIN_LEAD = 1.4  # the distance to the templates of any other likely letter, over that to the matching one
MIN_USUAL_DISTANCE = 60  # in a screenshot, the copies of a letter may not differ at all


def settle_by_templates(
    reader: CellReader, guesses: dict[Pixel, TileGuess], doubtful: Iterable[Pixel]
) -> dict[Pixel, TileGuess]:
    """Sure guesses for those of the `doubtful` cells that look just like a sure tile of their letter."""

    @cache
    def glyph(cell: Pixel) -> tuple[int, ...]:
        """A cell's letter as the network sees it; empty if it has no ink."""
        pieces = central_pieces(cell_ink := reader.default_ink(cell))
        return tuple(normalise_glyph(cell_ink.ink_image(pieces))) if pieces else ()

    def distance(cell: Pixel, letter: str) -> float:
        """How unlike a cell is to the nearest other template of a letter."""
        others = [glyph(other) for other in templates[letter][:MAX_TEMPLATES] if other != cell]
        return min([dist(glyph(cell), other) for other in others if other and glyph(cell)], default=inf)

    templates = defaultdict[str, list[Pixel]](list)
    for cell, guess in guesses.items():
        if guess.sure and guess.tile != HOLE:
            templates[guess.tile].append(cell)
    doubtful = [cell for cell in doubtful if guesses[cell].tile != HOLE]
    repeated = {letter: cells[0] for letter, cells in templates.items() if len(cells) > 1}
    if not doubtful or len(repeated) < MIN_REPEATED_LETTERS:
        return {}
    usual = max(median([distance(cell, letter) for letter, cell in repeated.items()]), MIN_USUAL_DISTANCE)
    settled = {}
    for cell in doubtful:
        first, others, _ = guesses[cell]
        nearest = distance(cell, first)
        if nearest < MAX_DISTANCE * usual and all(distance(cell, r) > MIN_LEAD * nearest for r in others):
            settled[cell] = TileGuess(first, [], True)
    return settled
