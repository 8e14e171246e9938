"""What an arrow or a word by a maze says."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import chain
from math import inf, log
from typing import NamedTuple

from gridwalk.image.arrows import recognise_arrow
from gridwalk.image.components import Component, connected_components
from gridwalk.image.lanes import WHITE
from gridwalk.image.model import GreyImage, Point
from gridwalk.image.ocr.glyphs import (
    MAX_SLICES_PER_LETTER,
    GlyphSlice,
    group_into_lines,
    join_slices,
    line_ink,
    normalise_glyph,
    segment_words,
)
from gridwalk.image.ocr.labels import ANY_CASE_STYLE, TileWeights
from gridwalk.image.operations import darker_than, downscale, full_box, pad, rows_of, transpose

STARTS = "S", "IN", "START", "BEGIN", "ENTER", "ENTRY", "ENTRANCE", "ENTRADA", "INICIO", "DEPART"
GOALS = "E", "F", "G", "OUT", "END", "FINISH", "EXIT", "GOAL", "HOME", "STOP"
GOALS_ABROAD = "FIN", "FIM", "META", "ZIEL", "SAIDA", "SORTIE", "ARRIVEE"

LARGEST, SHARP = (
    80,
    28,
)  # pixels: a picture is scaled down to the first, but its shorter side keeps the second
MARGIN = 2  # pixels
FAINTEST = 16  # tones
LEVEL = 5 / 8  # of ink, from its darkest tone towards white
SPECK = 2  # pixels
MOST_PIECES = 24  # more are a picture or a sentence
SOLID = 0.72  # a piece that fills more of its box is a dot or a square

MOST_ARROWS = 4  # the largest pieces, which are tried
ARROW_SHARE, HEAD_SHARE = 0.01, 0.25  # of a thing's ink, for an arrow and for a bare head

LOWEST = 6  # pixels: lower print cannot be read
MOST_LINES = 2
MOST_IN_WORD, FEWEST_BY_AN_ARROW = 16, 4  # slices
LONGEST = 9  # a line's width over its height
ON_ITS_SIDE = 1.6  # a picture that is this much higher than wide may hold print that is turned
ILLEGIBLE = 0.004  # the weight of a letter that is not seen where a word calls for it
LEGIBLE = 0.6, 0.6, 0.25, 0.18, 0.1  # the least mean weight of a word's letters: for one, two, and so on
TOUCHING = 0.6  # the logarithm of how much less likely it is for two letters to touch


class Sign(NamedTuple):
    word: str = ""
    heading: Point | None = None  # of an arrow: down and right


@lru_cache(maxsize=32)
def sign_in(grey: GreyImage) -> Sign:
    """The arrow and the word in a small picture that is dark on white."""
    grey = pad(downscale(grey, max(min(max(grey[:2]) // LARGEST, min(grey[:2]) // SHARP), 1)), MARGIN, WHITE)
    darkest = min(grey.data)
    limit = darkest + LEVEL * (WHITE - darkest)
    pieces = [piece for piece in connected_components(darker_than(grey, limit)) if piece.area > SPECK]
    if WHITE - darkest < FAINTEST or not 0 < len(pieces) <= MOST_PIECES:
        return Sign()
    heading = next(headings_of(pieces, grey.width), None)
    if len(pieces) == 1 and (heading or pieces[0].area > SOLID * pieces[0].box.area):
        return Sign("", heading)
    return Sign(next(filter(None, (word_in(view, limit) for view in ways_up(grey))), ""), heading)


def headings_of(pieces: list[Component], width: int) -> Iterator[Point]:
    """Which way each arrow among some pieces points, the largest first."""
    total = sum(piece.area for piece in pieces)
    for piece in sorted(pieces, key=lambda piece: -piece.area)[:MOST_ARROWS]:
        arrow = recognise_arrow(piece, width) if piece.area > ARROW_SHARE * total else None
        if arrow and (arrow.has_shaft or piece.area > HEAD_SHARE * total):
            yield arrow.heading


def ways_up(grey: GreyImage) -> Iterator[GreyImage]:
    """A picture, and if it is tall, the same turned each way."""
    yield grey
    if grey.height > ON_ITS_SIDE * grey.width:
        turned = transpose(grey._replace(data=b"".join(rows_of(grey, full_box(grey))[::-1])))
        yield turned
        yield turned._replace(data=turned.data[::-1])


def word_in(grey: GreyImage, limit: float) -> str:
    """The likeliest of the words for an end in some print, whose ink is darker than `limit`."""
    boxes = [
        piece.box for piece in connected_components(darker_than(grey, limit)) if piece.box.height >= LOWEST
    ]
    found = {"": 0.0}
    for line in sorted(group_into_lines(boxes), key=lambda line: -line.width)[:MOST_LINES]:
        words = segment_words(line_ink(grey, line), line.height) if line.width < LONGEST * line.height else []
        for slices in [*chain.from_iterable(map(parts_of, words)), [*chain.from_iterable(words)]]:
            found |= spellings(slices, alone=len(boxes) == 1) if len(slices) <= MOST_IN_WORD else {}
    return max(found, key=found.__getitem__)


def parts_of(slices: list[GlyphSlice]) -> list[list[GlyphSlice]]:
    """A word, and the same without its first or its last piece, which may be an arrow."""
    shorter = [[each for each in slices if each.box != end.box] for end in (slices[0], slices[-1])]
    return [slices, *[part for part in shorter if len(part) >= FEWEST_BY_AN_ARROW]]


def spellings(slices: list[GlyphSlice], alone: bool) -> dict[str, float]:
    """The words for an end that some slices may spell, each with how far it is above what is legible."""
    pieces = len({part.box for part in slices})
    above = {
        word: weight_of(word, slices)
        - len(word) * log(LEGIBLE[min(len(word), len(LEGIBLE)) - 1])
        - TOUCHING * (len(word) - pieces)
        for word in STARTS + GOALS + GOALS_ABROAD
        if pieces <= len(word) <= len(slices) and (alone or len(word) > 1)
    }
    return {word: by for word, by in above.items() if by > 0}


def weight_of(word: str, slices: list[GlyphSlice]) -> float:
    """The logarithm of a word's weight, with some slices shared among its letters in the best way."""
    best = {0: 0.0}  # by the number of slices that the letters so far have used
    for letter in word:
        before, best = best, {}
        for first, so_far in before.items():
            for last in range(first, min(first + MAX_SLICES_PER_LETTER, len(slices))):
                if slices[last].box == slices[first].box:
                    faces = faces_of(slices[first], slices[last])
                    seen = faces.get(letter, 0) + (faces.get("L", 0) if letter == "I" else 0)
                    best[last + 1] = max(best.get(last + 1, -inf), so_far + log(max(seen, ILLEGIBLE)))
    return best.get(len(slices), -inf)


@lru_cache(maxsize=256)
def faces_of(first: GlyphSlice, last: GlyphSlice) -> TileWeights:
    """What letter some slices may be."""
    from gridwalk.image.networks import LETTER_CLASSIFIER

    return ANY_CASE_STYLE.tile_weights(LETTER_CLASSIFIER.classify(normalise_glyph(join_slices(first, last))))
