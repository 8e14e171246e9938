"""Reading the label at a maze's end: a printed word such as "Start" or "Exit", an arrow, or both.

Words are read by OCR against a short vocabulary. The ink is cut into vertical slices, each a letter or a part
of one. Each word is aligned with those by dynamic programming (the Viterbi algorithm), and the likeliest is
taken if it is legible.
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
MIN_SHORTER_SIDE = 28  # pixels that an image's shorter side keeps when it is scaled down
MARGIN = 2  # pixels
MIN_CONTRAST = 16  # in intensity
INK_LEVEL = 5 / 8  # the threshold, as a share of the way from the darkest intensity to white
MAX_SPECK_AREA = 2  # pixels
MAX_PIECES = 24  # more are a picture or a sentence
MAX_LETTER_FILL = 0.72  # a piece that fills more of its box is a dot or a square

MAX_ARROWS_TRIED = 4  # the largest pieces
MIN_ARROW_SHARE = 0.01  # the share of the image's ink that an arrow must have
MIN_BARE_HEAD_SHARE = 0.25  # the share of the image's ink that an arrowhead with no shaft must have

MIN_PRINT_HEIGHT = 6  # pixels: lower print cannot be read
MAX_LINES = 2
MAX_WORD_SLICES = 16
MIN_SLICES_BESIDE_ARROW = 3  # in a word that is left when an arrow at its end is dropped
MAX_LINE_ASPECT = 9  # a line's width over its height
MIN_TURNED_ASPECT = 1.6  # a picture that is this much higher than wide may hold print that is turned
ILLEGIBLE_WEIGHT = 0.004  # the weight of a letter that is not seen where a word calls for it
# For a word to be legible, the geometric mean of its letters' OCR probabilities must be above this. The first
# value is for a word of one letter, the second for two, and so on. The last serves for five letters or more.
MIN_MEAN_WEIGHTS = 0.6, 0.6, 0.25, 0.18, 0.1
TOUCHING_PENALTY = 0.6  # the logarithm of how much less likely it is for two letters to touch


class EndLabel(NamedTuple):
    """What is printed at a maze's start or goal: a word, an arrow, both or neither."""

    word: str = ""  # in capitals, such as "START"; empty if there is none
    heading: Point | None = None  # the way that the arrow points, as a unit vector (down, right)


@lru_cache(maxsize=32)
def read_end_label(grey: GreyImage) -> EndLabel:
    """Read a word for a start or a goal, and an arrow's direction, from a small image that is dark on white.

    Whichever is not found is left empty. A tall image is also read turned a quarter each way.
    """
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
        return EndLabel()
    heading = next(_arrow_headings(pieces, grey.width), None)
    if len(pieces) == 1 and (heading or pieces[0].area > MAX_LETTER_FILL * pieces[0].box.area):
        return EndLabel("", heading)
    return EndLabel(
        next(filter(None, (_read_end_word(view, limit) for view in _rotations(grey))), ""), heading
    )


def _arrow_headings(pieces: list[Component], width: int) -> Iterator[Point]:
    """Yield the direction, as (down, right), of each arrow among the largest few pieces of ink.

    The largest comes first. `width` is that of the image that the pieces are from.
    """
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
    """The likeliest known word for a start or a goal, such as "EXIT", in an image; "" if none is legible.

    Pixels darker than `limit` are ink. Only the MAX_LINES widest lines of print are read.
    """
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
    """The variants of a printed word to try: whole, without its first piece of ink, and without its last.

    Either piece may be an arrow. `slices` are the word's vertical strips of ink. A shortened variant is left
    out if it has fewer than MIN_SLICES_BESIDE_ARROW of them.
    """
    shorter = [[each for each in slices if each.box != end.box] for end in (slices[0], slices[-1])]
    return [slices, *[part for part in shorter if len(part) >= MIN_SLICES_BESIDE_ARROW]]


def _matching_words(slices: list[GlyphSlice], alone: bool) -> dict[str, float]:
    """The known words for a start or a goal that some vertical strips of ink may spell, each with a score.

    The score is the margin by which the word's log-probability exceeds the least that counts as legible, so
    it is positive. A word of one letter counts only if `alone` says that the image has no other letter.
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
    """The log-probability that some vertical strips of ink spell `word`, when best divided into letters.

    Each letter takes up to MAX_SLICES_PER_LETTER adjacent strips of one piece of ink, and all must be used.
    The result is -inf if there is no such division.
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
    """Read the strips of ink from `first` to `last` as one glyph, and give each letter's probability."""
    return ANY_CASE_STYLE.tile_weights(
        lazy.networks.LETTER_CLASSIFIER.classify(normalise_glyph(join_slices(first, last)))
    )
