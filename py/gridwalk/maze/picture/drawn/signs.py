"""Reading a sign beside a maze: from a small grey image to the way its arrow points, and its word for an end.

Words are read by OCR against a short vocabulary. Each word is aligned with the image's slices by dynamic
programming (the Viterbi algorithm), and the likeliest is taken if it is legible.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import chain
from math import inf, log
from typing import NamedTuple

from gridwalk import lazy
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

START_WORDS = "S", "IN", "START", "BEGIN", "ENTER", "ENTRY", "ENTRANCE", "ENTRADA", "INICIO", "DEPART"
GOAL_WORDS = "E", "F", "G", "OUT", "END", "FINISH", "EXIT", "GOAL", "HOME", "STOP"
FOREIGN_GOAL_WORDS = "FIN", "FIM", "META", "ZIEL", "SAIDA", "SORTIE", "ARRIVEE"

TARGET_LONGER_SIDE = 80  # pixels: an image is scaled down to this
MIN_SHORTER_SIDE = 28  # but its shorter side keeps this many
MARGIN = 2  # pixels
MIN_CONTRAST = 16  # in intensity
INK_LEVEL = 5 / 8  # the threshold, as a share of the way from the darkest intensity to white
MAX_SPECK_AREA = 2  # pixels
MAX_PIECES = 24  # more are a picture or a sentence
MAX_LETTER_FILL = 0.72  # a piece that fills more of its box is a dot or a square

MAX_ARROWS_TRIED = 4  # the largest pieces
MIN_ARROW_SHARE = 0.01  # of the image's ink
MIN_BARE_HEAD_SHARE = 0.25

MIN_PRINT_HEIGHT = 6  # pixels: lower print cannot be read
MAX_LINES = 2
MAX_WORD_SLICES = 16
MIN_SLICES_BESIDE_ARROW = 4  # in a word that is left when an arrow at its end is dropped
MAX_LINE_ASPECT = 9  # a line's width over its height
MIN_TURNED_ASPECT = 1.6  # a picture that is this much higher than wide may hold print that is turned
ILLEGIBLE_WEIGHT = 0.004  # the weight of a letter that is not seen where a word calls for it
# Of a word's letters: for a word of one letter, of two, and so on.
MIN_MEAN_WEIGHTS = 0.6, 0.6, 0.25, 0.18, 0.1
TOUCHING_PENALTY = 0.6  # the logarithm of how much less likely it is for two letters to touch


class SignReading(NamedTuple):
    """The word for an end that an image shows, and the direction of its arrow; either may be missing."""

    word: str = ""
    heading: Point | None = None  # of an arrow: down and right


@lru_cache(maxsize=32)
def read_sign(grey: GreyImage) -> SignReading:
    """Read the arrow and the word for an end, if any, in a small image that is dark on white."""
    grey = pad(
        downscale(grey, max(min(max(grey[:2]) // TARGET_LONGER_SIDE, min(grey[:2]) // MIN_SHORTER_SIDE), 1)),
        MARGIN,
        WHITE,
    )
    darkest = min(grey.data)
    limit = darkest + INK_LEVEL * (WHITE - darkest)
    pieces = [
        piece for piece in connected_components(darker_than(grey, limit)) if piece.area > MAX_SPECK_AREA
    ]
    if WHITE - darkest < MIN_CONTRAST or not 0 < len(pieces) <= MAX_PIECES:
        return SignReading()
    heading = next(_arrow_headings(pieces, grey.width), None)
    if len(pieces) == 1 and (heading or pieces[0].area > MAX_LETTER_FILL * pieces[0].box.area):
        return SignReading("", heading)
    return SignReading(
        next(filter(None, (_read_end_word(view, limit) for view in _rotations(grey))), ""), heading
    )


def _arrow_headings(pieces: list[Component], width: int) -> Iterator[Point]:
    """Which way each arrow among some pieces of ink points, the largest first. `width` is their image's."""
    total = sum(piece.area for piece in pieces)
    for piece in sorted(pieces, key=lambda piece: -piece.area)[:MAX_ARROWS_TRIED]:
        arrow = recognise_arrow(piece, width) if piece.area > MIN_ARROW_SHARE * total else None
        if arrow and (arrow.has_shaft or piece.area > MIN_BARE_HEAD_SHARE * total):
            yield arrow.heading


def _rotations(grey: GreyImage) -> Iterator[GreyImage]:
    """An image and, if it is tall, the same turned a quarter each way."""
    yield grey
    if grey.height > MIN_TURNED_ASPECT * grey.width:
        turned = transpose(grey._replace(data=b"".join(rows_of(grey, full_box(grey))[::-1])))
        yield turned
        yield turned._replace(data=turned.data[::-1])


def _read_end_word(grey: GreyImage, limit: float) -> str:
    """The likeliest word for an end in an image whose ink is darker than `limit`; "" if there is none."""
    boxes = [
        piece.box
        for piece in connected_components(darker_than(grey, limit))
        if piece.box.height >= MIN_PRINT_HEIGHT
    ]
    found = {"": 0.0}
    for line in sorted(group_into_lines(boxes), key=lambda line: -line.width)[:MAX_LINES]:
        words = (
            segment_words(line_ink(grey, line), line.height)
            if line.width < MAX_LINE_ASPECT * line.height
            else []
        )
        for slices in [*chain.from_iterable(map(_without_end_pieces, words)), [*chain.from_iterable(words)]]:
            found |= _matching_words(slices, alone=len(boxes) == 1) if len(slices) <= MAX_WORD_SLICES else {}
    return max(found, key=found.__getitem__)


def _without_end_pieces(slices: list[GlyphSlice]) -> list[list[GlyphSlice]]:
    """A word's slices, and the same without its first or its last piece of ink, which may be an arrow."""
    shorter = [[each for each in slices if each.box != end.box] for end in (slices[0], slices[-1])]
    return [slices, *[part for part in shorter if len(part) >= MIN_SLICES_BESIDE_ARROW]]


def _matching_words(slices: list[GlyphSlice], alone: bool) -> dict[str, float]:
    """The words for an end that some slices may spell, each with its log-weight above the least legible.

    A word of one letter counts only if the ink is `alone` in its image.
    """
    pieces = len({part.box for part in slices})
    above = {
        word: _best_alignment(word, slices)
        - len(word) * log(MIN_MEAN_WEIGHTS[min(len(word), len(MIN_MEAN_WEIGHTS)) - 1])
        - TOUCHING_PENALTY * (len(word) - pieces)
        for word in START_WORDS + GOAL_WORDS + FOREIGN_GOAL_WORDS
        if pieces <= len(word) <= len(slices) and (alone or len(word) > 1)
    }
    return {word: by for word, by in above.items() if by > 0}


def _best_alignment(word: str, slices: list[GlyphSlice]) -> float:
    """The log-weight of a word, with the slices shared among its letters in the best way.

    It is -inf if they cannot be shared so.
    """
    best = {0: 0.0}  # by the number of slices that the letters so far have used
    for letter in word:
        before, best = best, {}
        for first, so_far in before.items():
            for last in range(first, min(first + MAX_SLICES_PER_LETTER, len(slices))):
                if slices[last].box == slices[first].box:
                    faces = _classify_slices(slices[first], slices[last])
                    seen = faces.get(letter, 0) + (faces.get("L", 0) if letter == "I" else 0)
                    best[last + 1] = max(best.get(last + 1, -inf), so_far + log(max(seen, ILLEGIBLE_WEIGHT)))
    return best.get(len(slices), -inf)


@lru_cache(maxsize=256)
def _classify_slices(first: GlyphSlice, last: GlyphSlice) -> TileWeights:
    """The probability of each letter that the slices from `first` to `last` may be, by the OCR network."""
    return ANY_CASE_STYLE.tile_weights(
        lazy.networks.LETTER_CLASSIFIER.classify(normalise_glyph(join_slices(first, last)))
    )
