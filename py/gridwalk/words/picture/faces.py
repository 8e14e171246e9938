"""What the pieces of ink in a cell spell: one letter, or a long tile such as TH, RE-, -ING or I/S."""

from itertools import pairwise, product
from math import prod

from gridwalk.image.components import Component
from gridwalk.image.model import Box, GreyImage, bounding_box
from gridwalk.image.ocr.labels import DICE_STYLE, LONG_TILE_STYLE, LetteringStyle, TileWeights
from gridwalk.image.operations import crop_image, full_box
from gridwalk.judge import ramp
from gridwalk.words.model.tiles import MAX_TILE_LETTERS, is_tile
from gridwalk.words.picture.patches import View

# Lengths are in letters' sizes.
GATHERED = 0.78  # pieces this near to the centre may be one glyph: a broken letter, a dot, an underline
DOTTED = 0.5  # a dot is no higher than this over its letter
SMALLEST, SMALL, LARGE, LARGEST = 0.45, 0.68, 1.6, 2.1  # a glyph's weight falls to 0 outside the middle two
CENTRED, OFF_CENTRE = 0.4, 0.85
LEFT_OUT = 0.05  # the weight of a glyph that leaves a fifth of the gathered ink unexplained
CLEAR = 0.98  # the weight of a glyph that needs no second look

ROOMY = 1.6  # the least step between cells that has room for long tiles
SHORTEST = 0.36  # a letter on a long tile
IN_LINE = 0.33  # how far its middle may be above or below the cell's
UNEVEN = 0.15, 0.45  # the spread of those letters' feet, over their height, as its weight falls to 0
WIDEST_GAP = 0.45  # between them, over their height
INKY = 11  # the ink that it reaches, as the shadow of a tile does not
DASH = 1.5  # the least width of a dash over its height
JOINED = 1.1  # ink that is wider than this over its height may be two letters that touch
WHOLE = 0.8  # unless it has this weight as one
CUTS = 0.36, 0.43, 0.5, 0.57, 0.64  # where they might part
LONG_TILE = 0.6  # the weight of several letters against one
BROKEN = 0.15  # and further, if together they make a clear letter
TOUCHING = 0.5  # that of two that touch
RIVALS = 3  # the readings that are kept of each letter of a long tile


def gathered(view: View) -> list[Component]:
    """The pieces near the centre of a cell, with any dot or accent just over them."""
    near = [piece for piece in view.pieces if abs(view.offset(piece.box)) < GATHERED]
    if not near or len(near) == len(view.pieces):
        return near
    top, left, _, right = bounding_box([piece.box for piece in near])
    over = Box(top - round(DOTTED * view.size), left - 1, top, right + 1)
    return [piece for piece in view.pieces if piece in near or piece.box.intersection(over) == piece.box]


def faces_in(view: View, style: LetteringStyle) -> TileWeights:
    """The tiles that a view may show."""
    if not (pieces := gathered(view)):
        return {}
    proposals = [glyph_faces(view, pieces, style)]
    clear = max(proposals[0].values(), default=0) > CLEAR
    if len(pieces) > 1 and not clear:
        main = max(pieces, key=lambda piece: piece.area)
        unexplained = 1 - main.area / sum(piece.area for piece in pieces)
        proposals.append(weighed(glyph_faces(view, [main], style), LEFT_OUT ** (5 * unexplained)))
    if style is not DICE_STYLE and view.pitch > ROOMY * view.size and (long := long_faces(view, clear)):
        beside = any(piece not in pieces for piece in in_line(view))
        if beside or not clear:
            proposals = [weighed(faces, LEFT_OUT ** max(long.values())) for faces in proposals]
        proposals.append(weighed(long, BROKEN if clear and not beside else 1))
    return {face: max(each.get(face, 0) for each in proposals) for faces in proposals for face in faces}


def weighed(faces: TileWeights, by: float) -> TileWeights:
    return {face: weight * by for face, weight in faces.items()}


def centred(view: View, box: Box) -> float:
    return ramp(abs(view.offset(box)), OFF_CENTRE, CENTRED)


def glyph_faces(view: View, pieces: list[Component], style: LetteringStyle) -> TileWeights:
    """What some pieces stand for as one glyph, if it has the size and the place of a letter."""
    box = bounding_box([piece.box for piece in pieces])
    size = box.longer_side / view.size
    fit = ramp(size, SMALLEST, SMALL) * ramp(size, LARGEST, LARGE) * centred(view, box)
    faces = style.tile_weights(view.glyph(pieces)) if fit else {}
    return {face: weight * fit for face, weight in faces.items() if face != "/"}


def in_line(view: View) -> list[Component]:
    """The letters and dashes that are level with the centre of a cell."""
    level = [piece for piece in view.pieces if abs(view.offset(piece.box).imag) < IN_LINE]
    return [piece for piece in level if is_dash(piece.box, view) or is_letter(piece, view)]


def is_letter(piece: Component, view: View) -> bool:
    return piece.box.height > SHORTEST * view.size and max(view.ink_of([piece]).data) >= INKY


def is_dash(box: Box, view: View) -> bool:
    return DASH * box.height < box.width < view.size and box.height < SHORTEST * view.size


def long_faces(view: View, one_is_clear: bool) -> TileWeights:
    """The tiles of several characters that a view may show."""
    if one_is_clear and len(view.pieces) == 1:
        return {}
    pieces = in_line(view)
    letters = [piece.box for piece in pieces if not is_dash(piece.box, view)]
    if not letters or len(pieces) > MAX_TILE_LETTERS + 1 or (len(pieces) == 1 and one_is_clear):
        return {}
    feet = [box.bottom for box in letters]
    spread = (max(feet) - min(feet)) / bounding_box(letters).height
    fit = (
        LONG_TILE * centred(view, bounding_box([piece.box for piece in pieces])) * ramp(spread, *UNEVEN[::-1])
    )
    gaps = [after.box.left - before.box.right for before, after in pairwise(pieces)]
    if not fit or max(gaps, default=0) > WIDEST_GAP * bounding_box(letters).height:
        return {}
    parts = [
        {"-": 1.0} if is_dash(piece.box, view) else spelt(view, view.ink_of([piece])) for piece in pieces
    ]
    faces = {typed(text): fit * weight for text, weight in joined(parts).items() if len(text) > 1}
    return {face: weight for face, weight in faces.items() if is_tile(face) and face[-1] != "/"}


def spelt(view: View, ink: GreyImage) -> TileWeights:
    """What one piece of a long tile may be: a letter, or two that touch."""
    faces = letter_of(view, ink)
    if ink.width > JOINED * ink.height and max(faces.values(), default=0) < WHOLE:
        for cut in sorted({round(share * ink.width) for share in CUTS}):
            halves = full_box(ink)._replace(right=cut), full_box(ink)._replace(left=cut)
            for text, weight in joined([letter_of(view, crop_image(ink, half)) for half in halves]).items():
                faces[text] = max(faces.get(text, 0), TOUCHING * weight)
    return faces


def letter_of(view: View, ink: GreyImage) -> TileWeights:
    return {face.upper(): weight for face, weight in LONG_TILE_STYLE.tile_weights(view.named(ink)).items()}


def joined(parts: list[TileWeights]) -> TileWeights:
    """The likelier texts that some parts make in a row."""
    rivals = [sorted(faces.items(), key=lambda pair: -pair[1])[:RIVALS] for faces in parts]
    return {"".join(text for text, _ in row): prod(w for _, w in row) for row in product(*rivals)}


def typed(text: str) -> str:
    """Capitals as their tile is written: "Th", but "RE-" and "I/S"."""
    return text.capitalize() if text.isalpha() else text
