"""OCR of one cell of a board: from its ink to the faces that its tile may have, each with a weight.

A face is the text on a tile: one letter, or several characters such as Th, RE-, -ING or I/S (a long tile).
The network's probabilities are weighted by how well the ink's size and position suit a letter. A cell that is
unclear is thresholded again in other ways, and the results are pooled by a weighted vote.
"""

from bisect import bisect
from collections import defaultdict
from itertools import pairwise, product
from math import prod
from typing import NamedTuple

from gridwalk.image.components import Component
from gridwalk.image.model import Box, GreyImage, Pixel, bounding_box
from gridwalk.image.ocr.labels import (
    DICE_STYLE,
    LONG_TILE_STYLE,
    LOWER_CASE_STYLE,
    RARELY_ACCENTED,
    LetteringStyle,
    TileWeights,
)
from gridwalk.image.operations import crop_image, full_box
from gridwalk.judge import ramp
from gridwalk.words.model.tiles import HOLES, MAX_TILE_LETTERS, is_tile
from gridwalk.words.picture.cells import (
    DEFAULT_INK,
    INK_QUANTILE,
    PAPER_QUANTILE,
    BoardCells,
    CellImage,
    CellInk,
    InkSettings,
    central_pieces,
)

SMALL_GLYPH_RAMP = 0.45, 0.68  # letter sizes at which a glyph's weight is 0, and 1
LARGE_GLYPH_RAMP = 2.1, 1.6  # letter sizes at which a large glyph's weight is 0, and 1
OFFSET_RAMP = 0.85, 0.4  # letter sizes from the cell's centre at which a glyph's weight is 0, and 1
LEFT_OUT_WEIGHT = 0.05  # of a glyph that leaves a fifth of the central ink unexplained
MIN_CLEAR_WEIGHT = 0.98  # of a glyph that needs no second look
TALL_STEMS = frozenset("FJLT")  # small letters that the network takes an i for
TALL_STEM_WEIGHT = 0.03  # of those, for a short stem that has a dot above it
MAX_DOTTED_HEIGHT = 0.9  # letter sizes: a taller stem may be a j, or an l under a speck
MAX_DOT_SIZE = 0.33  # of its stem's height
MIN_DOT_GAP = 0.08  # of its stem's height: a narrower gap may be a break in the ink
MIN_BAR_WEIGHT = 0.1  # that the network must give an I, for a plain bar to be one beyond doubt
MIN_BAR_PIXELS = 3  # in its width: a thinner one may be a letter whose other strokes have faded
MIN_BAR_ASPECT = 4.5
MIN_BAR_FILL = 0.6  # of its box
MAX_BAR_LENGTH = 1.1  # letter sizes: some fonts have a J that is a longer bar

MAX_LONG_TILED_SIDE = 7  # of a grid of blobs, which may have a stray line. A larger one has only letters
MIN_LONG_TILE_PITCH = 1.6  # letter sizes: cells that are closer have no room for long tiles
MIN_LONG_TILE_HEIGHT = 0.36  # letter sizes, of a letter on a long tile
MAX_VERTICAL_OFFSET = 0.33  # letter sizes, from the cell's centre to that of a letter on a long tile
# The spread of a long tile's baselines, over its height, for a weight of 0 and of 1.
BASELINE_RAMP = 0.45, 0.15
MAX_LETTER_GAP = 0.45  # between the letters of a long tile, over their height
MIN_PEAK_INK = 11  # that a letter reaches, as the shadow of a tile does not
MIN_DASH_ASPECT = 1.5  # a dash's width over its height
MAX_SINGLE_ASPECT = 1.1  # ink that is wider, over its height, may be two letters that touch
MIN_UNCUT_WEIGHT = 0.8  # wide ink that has this weight as one letter is not tried as two
CUT_POSITIONS = 0.36, 0.43, 0.5, 0.57, 0.64  # where two letters might part, as shares of their width
LONG_TILE_WEIGHT = 0.6  # of several letters against one
BROKEN_LETTER_WEIGHT = 0.15  # a further factor for several letters whose ink together makes one clear letter
TOUCHING_WEIGHT = 0.5  # of two letters that touch
MAX_READINGS_PER_LETTER = 3  # that are kept for each letter of a long tile


def _weigh_faces(cell_ink: CellInk, style: LetteringStyle, has_long_tiles: bool) -> TileWeights:
    """By OCR, a weight from 0 to 1 for each text that a cell's ink may show, such as "A" or "Th".

    The ink is read as one glyph, as its largest piece alone, and, if the board `has_long_tiles`, as several
    characters in a row. Each text gets its best weight from those. The result is empty if there is no ink
    near the centre.
    """
    if not (pieces := central_pieces(cell_ink)):
        return {}
    proposals = [_glyph_faces(cell_ink, pieces, style)]
    clear = max(proposals[0].values(), default=0) > MIN_CLEAR_WEIGHT
    if len(pieces) > 1 and not clear and not _is_small_i(cell_ink, pieces, style):
        main = max(pieces, key=lambda piece: piece.area)
        unexplained = 1 - main.area / sum(piece.area for piece in pieces)
        proposals.append(
            _scale_weights(_glyph_faces(cell_ink, [main], style), LEFT_OUT_WEIGHT ** (5 * unexplained))
        )
    may_be_long = has_long_tiles and cell_ink.pitch > MIN_LONG_TILE_PITCH * cell_ink.size
    if may_be_long and (long := _long_tile_faces(cell_ink, clear)):
        beside = any(piece not in pieces for piece in _pieces_in_line(cell_ink))
        if beside or not clear:
            proposals = [_scale_weights(faces, LEFT_OUT_WEIGHT ** max(long.values())) for faces in proposals]
        proposals.append(_scale_weights(long, BROKEN_LETTER_WEIGHT if clear and not beside else 1))
    return {face: max(each.get(face, 0) for each in proposals) for faces in proposals for face in faces}


def _scale_weights(faces: TileWeights, by: float) -> TileWeights:
    """A copy of a tile's possible texts, with the weight of each multiplied by `by`."""
    return {face: weight * by for face, weight in faces.items()}


def _centre_weight(cell_ink: CellInk, box: Box) -> float:
    """1 for a box at the centre of its cell, falling to 0 for one that is far off."""
    return ramp(abs(cell_ink.offset(box)), *OFFSET_RAMP)


def _glyph_faces(cell_ink: CellInk, pieces: list[Component], style: LetteringStyle) -> TileWeights:
    """Read some pieces of a cell's ink together as one glyph, and give each text that it may be a weight.

    The weight is the OCR probability in `style`, lowered if the glyph is too small, too large or off centre.
    """
    box = bounding_box([piece.box for piece in pieces])
    size = box.longer_side / cell_ink.size
    fit = ramp(size, *SMALL_GLYPH_RAMP) * ramp(size, *LARGE_GLYPH_RAMP) * _centre_weight(cell_ink, box)
    is_dash = style is not DICE_STYLE and _is_dash(box, cell_ink)  # on a die, that is an I on its side
    faces = style.tile_weights(cell_ink.classify_pieces(pieces)) if fit and not is_dash else {}
    if faces.get("I", 0) > MIN_BAR_WEIGHT and style is not LOWER_CASE_STYLE and _is_bar(pieces, cell_ink):
        faces = {"I": 1}  # stretched to the network's square, the grain of its edges looks like strokes
    return {face: weight * fit for face, weight in faces.items() if face != "/"}


def _is_bar(pieces: list[Component], cell_ink: CellInk) -> bool:
    """Whether some ink is one solid stroke, too narrow for a hook or a foot, and no longer than a capital."""
    box, area = pieces[0].box, pieces[0].area
    is_narrow = min(box.size) >= MIN_BAR_PIXELS and box.longer_side >= MIN_BAR_ASPECT * min(box.size)
    is_solid = len(pieces) == 1 and area >= MIN_BAR_FILL * box.area
    return is_narrow and is_solid and box.longer_side <= MAX_BAR_LENGTH * cell_ink.size


def _is_small_i(cell_ink: CellInk, pieces: list[Component], style: LetteringStyle) -> bool:
    """Whether some pieces of a cell's ink, among small letters, are a short stem with a dot well above it."""
    if style is not LOWER_CASE_STYLE or len(pieces) != 2:
        return False
    dot, stem = sorted([piece.box for piece in pieces], key=lambda box: box.top)
    is_above = dot.left < stem.right and stem.left < dot.right
    is_apart = stem.top - dot.bottom >= MIN_DOT_GAP * stem.height
    is_short = stem.height < MAX_DOTTED_HEIGHT * cell_ink.size
    return is_above and is_apart and is_short and dot.longer_side <= MAX_DOT_SIZE * stem.height


def _favour_dotted(faces: TileWeights) -> TileWeights:
    """A glyph's possible texts, with most of the weight of TALL_STEMS shared out among the others."""
    kept = {face: weight * (TALL_STEM_WEIGHT if face in TALL_STEMS else 1) for face, weight in faces.items()}
    return _scale_weights(kept, sum(faces.values()) / (sum(kept.values()) or 1))


def _pieces_in_line(cell_ink: CellInk) -> list[Component]:
    """The pieces of a cell's ink that are level with its centre, and are shaped like a letter or a dash."""
    level = [piece for piece in cell_ink.pieces if abs(cell_ink.offset(piece.box).imag) < MAX_VERTICAL_OFFSET]
    return [piece for piece in level if _is_dash(piece.box, cell_ink) or _is_letter_like(piece, cell_ink)]


def _is_letter_like(piece: Component, cell_ink: CellInk) -> bool:
    """Whether a piece of ink is tall enough and dark enough to be a letter of a long tile."""
    return (
        piece.box.height > MIN_LONG_TILE_HEIGHT * cell_ink.size
        and max(cell_ink.ink_image([piece]).data) >= MIN_PEAK_INK
    )


def _is_dash(box: Box, cell_ink: CellInk) -> bool:
    """Whether a piece of ink with this box is as flat and as short as a hyphen."""
    return (
        MIN_DASH_ASPECT * box.height < box.width < cell_ink.size
        and box.height < MIN_LONG_TILE_HEIGHT * cell_ink.size
    )


def _long_tile_faces(cell_ink: CellInk, one_is_clear: bool) -> TileWeights:
    """Read a cell's ink as several characters in a row, such as "Th", "RE-" or "I/S", and weigh each text.

    The result is empty if the pieces of ink do not line up as such a text. `one_is_clear` says that the ink
    already reads clearly as one letter, so that a lone piece is not cut in two.
    """
    if one_is_clear and len(cell_ink.pieces) == 1:
        return {}
    pieces = _pieces_in_line(cell_ink)
    letters = [piece.box for piece in pieces if not _is_dash(piece.box, cell_ink)]
    if not letters or len(pieces) > MAX_TILE_LETTERS + 1 or (len(pieces) == 1 and one_is_clear):
        return {}
    feet = [box.bottom for box in letters]
    spread = (max(feet) - min(feet)) / bounding_box(letters).height
    fit = (
        LONG_TILE_WEIGHT
        * _centre_weight(cell_ink, bounding_box([piece.box for piece in pieces]))
        * ramp(spread, *BASELINE_RAMP)
    )
    gaps = [after.box.left - before.box.right for before, after in pairwise(pieces)]
    if not fit or max(gaps, default=0) > MAX_LETTER_GAP * bounding_box(letters).height:
        return {}
    parts = [
        {"-": 1.0} if _is_dash(piece.box, cell_ink) else _read_piece(cell_ink, cell_ink.ink_image([piece]))
        for piece in pieces
    ]
    faces = {_as_typed(text): fit * weight for text, weight in _concatenate(parts).items() if len(text) > 1}
    return {face: weight for face, weight in faces.items() if is_tile(face) and face[-1] != "/"}


def _read_piece(cell_ink: CellInk, ink: GreyImage) -> TileWeights:
    """By OCR, a weight for each text in capitals that one connected piece of a cell's ink may be.

    `ink` is that piece's image. If it is wide and no clear letter, it is also cut at several places and read
    as two letters that touch.
    """
    faces = _read_capital(cell_ink, ink)
    if ink.width > MAX_SINGLE_ASPECT * ink.height and max(faces.values(), default=0) < MIN_UNCUT_WEIGHT:
        for cut in sorted({round(share * ink.width) for share in CUT_POSITIONS}):
            halves = full_box(ink)._replace(right=cut), full_box(ink)._replace(left=cut)
            letters = [_read_capital(cell_ink, crop_image(ink, half)) for half in halves]
            for text, weight in _concatenate(letters).items():
                faces[text] = max(faces.get(text, 0), TOUCHING_WEIGHT * weight)
    return faces


def _read_capital(cell_ink: CellInk, ink: GreyImage) -> TileWeights:
    """By OCR, the probability of each character, in upper case, for one glyph of a tile of several letters.

    `ink` is the glyph's image. `cell_ink` only supplies the network and its cache.
    """
    return {
        face.upper(): weight
        for face, weight in LONG_TILE_STYLE.tile_weights(cell_ink.classify_ink(ink)).items()
    }


def _concatenate(parts: list[TileWeights]) -> TileWeights:
    """Every text made by joining one reading of each part in order, with the product of their weights.

    Only each part's MAX_READINGS_PER_LETTER likeliest readings are used. For example, [{"T": 1}, {"H": 0.6,
    "N": 0.4}] gives {"TH": 0.6, "TN": 0.4}.
    """
    rivals = [sorted(faces.items(), key=lambda pair: -pair[1])[:MAX_READINGS_PER_LETTER] for faces in parts]
    return {"".join(text for text, _ in row): prod(w for _, w in row) for row in product(*rivals)}


def _as_typed(text: str) -> str:
    """Write a long tile's capitals as a user would type them: "Th", but "RE-" and "I/S"."""
    return text.capitalize() if text.isalpha() else text


HEAVY_INK = InkSettings(0.7)
LIGHT_INK = InkSettings(0.35)
DISTINCT_LETTERS = frozenset("ADEGHJKMNQRSTUWXYZ")  # in a large grid, one clear look at these is enough
MIN_DISTINCT_WEIGHT, MIN_DISTINCT_SHARE = 0.9, 0.99
LIGHTER_INK = InkSettings(0.25)
MIN_BOLD_FILL = 0.5  # the share of its box that a bold letter inks
MIN_KEPT_WIDTH = 0.75  # a letter that is narrower at a lighter threshold has lost a stroke
SOFTENED_INK = InkSettings(0.65, softened=True)
HEAVIEST_INK = InkSettings(0.87)  # for ink under a pale swipe, or glare
COLOURLESS_INK = InkSettings(0.4, colourless=True)
LAST_RESORT_INKS = [COLOURLESS_INK, InkSettings(0.2)]
CLIPPED_INK = InkSettings(0.45, clipped=True)  # only for a tile: in a hole it would make letters of the frame
MAX_UNSPECKLED_PIECES = 3  # ink in more pieces is also read softened
EDGE_LEVELS = 0.3, 0.75  # threshold levels between which a pixel is neither ink nor paper
MAX_CRISP_GROWTH = 1.55  # a letter whose ink grows no more across EDGE_LEVELS looks alike at any threshold
# A letter whose ink grows more from DEFAULT_INK to HEAVIEST_INK may be partly hidden.
MAX_UNVEILED_GROWTH = 1.35
MIN_VEILED_SHARE = 0.1  # of the middle of a cell: a smaller growth is the grain of the tile
MIN_READABLE_WEIGHT = 0.45  # from which a face is believed


class CellReading(NamedTuple):
    """The texts that OCR found possible for one cell, and how strong the case for the likeliest is."""

    faces: list[str]  # likeliest first
    weight: float  # of the likeliest face, from 0 to 1, at the threshold that suits it best
    share: float  # the likeliest face's share of all the faces' weights, over all the thresholds tried

    @property
    def is_readable(self) -> bool:
        """Whether the likeliest text has enough weight to be believed: at least MIN_READABLE_WEIGHT."""
        return self.weight >= MIN_READABLE_WEIGHT

    @property
    def is_letter(self) -> bool:
        """Whether it is readable as a single letter."""
        return self.is_readable and len(self.faces[0]) == 1


NO_READING = CellReading([], 0, 0)


class CellReader:
    """Reads the letters in a board's cells, in one style of lettering."""

    def __init__(self, cells: BoardCells, style: LetteringStyle, has_long_tiles: bool = True) -> None:
        """Dice and large grids are taken to have no long tiles, whatever `has_long_tiles` says."""
        self.cells, self.style = cells, style
        self.has_large_grid = cells.grid.box.longer_side > MAX_LONG_TILED_SIDE
        self.has_long_tiles = has_long_tiles and style is not DICE_STYLE and not self.has_large_grid
        self._faces: dict[CellInk, TileWeights] = {}

    def default_ink(self, cell: Pixel) -> CellInk:
        """A cell's ink at the default threshold; inverted if the cell is highlighted and readable only so."""
        usual = self.cells.binarise(cell)
        if not _is_mostly_dark(self.cells.image(cell)) or self._read_ink(usual).is_readable:
            return usual
        swapped = self.cells.binarise(cell, DEFAULT_INK._replace(inverted=True))
        return swapped if self._read_ink(swapped).is_readable else usual

    def read_quickly(self, cell: Pixel) -> CellReading:
        """Read a cell by OCR at the default threshold only. A blank cell gives NO_READING."""
        return NO_READING if self.cells.is_blank(cell) else self._read_ink(self.default_ink(cell))

    def read(self, cell: Pixel) -> CellReading:
        """Read a cell that is not blank by OCR, and return the texts that it may hold, likeliest first.

        One threshold is enough for a clear, crisp letter. Otherwise more are tried, and their results vote.
        """
        cells, first, seen = self.cells, self.default_ink(cell), list[TileWeights]()

        def ink_with(settings: InkSettings) -> CellInk:
            """The cell's ink under some settings, inverted if its default ink is."""
            return cells.binarise(cell, settings._replace(inverted=first.settings.inverted))

        def also_try(settings: InkSettings) -> CellReading:
            """Read the cell at one more threshold, add that to `seen`, and return the vote of all so far."""
            seen.append(self._face_weights(ink_with(settings)))
            return _pool_readings(seen)

        reading = also_try(DEFAULT_INK)
        if self.has_large_grid and _is_distinct(reading):
            return reading
        if reading.weight < MIN_CLEAR_WEIGHT or not _is_crisp(cells.image(cell)):
            # Heavy ink closes the gaps of a bold letter, and light ink loses the hairlines of a thin one.
            second, third = (LIGHT_INK, LIGHTER_INK) if _is_bold(first) else (HEAVY_INK, LIGHT_INK)
            reading = also_try(second)
            is_unclear = min(reading.weight, reading.share) < MIN_CLEAR_WEIGHT
            if is_unclear and _glyph_width(ink_with(third)) >= MIN_KEPT_WIDTH * _glyph_width(first):
                reading = also_try(third)
        is_speckled = len(central_pieces(first)) > MAX_UNSPECKLED_PIECES
        if is_speckled or (reading.weight < MIN_CLEAR_WEIGHT and not _is_bold(first)):
            reading = also_try(SOFTENED_INK)
        veiled = first.pitch > MIN_LONG_TILE_PITCH * first.size and _is_veiled(cells.image(cell))
        if not reading.is_readable or (
            veiled and self._read_ink(ink_with(HEAVIEST_INK)).weight >= MIN_CLEAR_WEIGHT
        ):
            reading = also_try(HEAVIEST_INK)
        for settings in LAST_RESORT_INKS:
            reading = reading if reading.is_readable else also_try(settings)
        if not reading.is_readable and cells.has_tile_background(cell):
            reading = also_try(CLIPPED_INK)
        if self.style is not LOWER_CASE_STYLE or reading.share >= MIN_CLEAR_WEIGHT:
            return reading
        # A dot runs into its stem at some thresholds, so one that shows it speaks for all.
        inks = map(ink_with, (DEFAULT_INK, LIGHT_INK))
        if any(_is_small_i(ink, central_pieces(ink), self.style) for ink in inks):
            return _pool_readings([*map(_favour_dotted, seen)])
        return reading

    def _read_ink(self, cell_ink: CellInk) -> CellReading:
        """The texts that a cell may hold, likeliest first, by OCR of its ink at one threshold."""
        return _pool_readings([self._face_weights(cell_ink)])

    def _face_weights(self, cell_ink: CellInk) -> TileWeights:
        """By OCR, a weight from 0 to 1 for each text that a cell's ink may show. The result is cached."""
        if cell_ink not in self._faces:
            self._faces[cell_ink] = _weigh_faces(cell_ink, self.style, self.has_long_tiles)
        return self._faces[cell_ink]


def _is_distinct(reading: CellReading) -> bool:
    """Whether a cell plainly shows a letter that no other turns into by gaining or losing a faint stroke."""
    is_plain = reading.weight >= MIN_DISTINCT_WEIGHT and reading.share >= MIN_DISTINCT_SHARE
    return is_plain and reading.faces[0] in DISTINCT_LETTERS


def _is_bold(cell_ink: CellInk) -> bool:
    """Whether a cell's letter is one piece of ink that fills much of its box."""
    pieces = central_pieces(cell_ink)
    return len(pieces) == 1 and pieces[0].area > MIN_BOLD_FILL * pieces[0].box.area


def _glyph_width(cell_ink: CellInk) -> int:
    """The width, in pixels, of the widest piece of ink in the middle of a cell."""
    return max([piece.box.width for piece in central_pieces(cell_ink)], default=0)


def _is_mostly_dark(cell_image: CellImage) -> bool:
    """Whether most of the middle of a cell has the intensity of ink, as on a highlighted tile."""
    darkest, lightest = cell_image.quantile(INK_QUANTILE), cell_image.quantile(1 - INK_QUANTILE)
    return 2 * cell_image.quantile(0.5) < darkest + lightest


def _is_crisp(cell_image: CellImage) -> bool:
    """Whether a cell has few pixels between ink and paper, so that the threshold hardly matters."""
    return _count_ink(cell_image, EDGE_LEVELS[1]) <= MAX_CRISP_GROWTH * _count_ink(cell_image, EDGE_LEVELS[0])


def _is_veiled(cell_image: CellImage) -> bool:
    """Whether the heaviest threshold finds much more ink than the default, as under glare or a pale line."""
    usual = _count_ink(cell_image, DEFAULT_INK.level)
    least = max(MAX_UNVEILED_GROWTH * usual, usual + MIN_VEILED_SHARE * len(cell_image.sorted_core))
    return _count_ink(cell_image, HEAVIEST_INK.level) > least


def _count_ink(cell_image: CellImage, level: float) -> int:
    """How many of a cell's central samples are ink at a threshold `level`, from 0 (ink) to 1 (paper)."""
    ink, paper = cell_image.quantile(INK_QUANTILE), cell_image.quantile(PAPER_QUANTILE)
    return bisect(cell_image.sorted_core, ink + level * (paper - ink))


def _pool_readings(seen: list[TileWeights]) -> CellReading:
    """Combine the OCR results for one cell at several thresholds into one ranking of its possible texts.

    `seen` has the weight of each text at each threshold. A threshold's vote counts in proportion to its best
    weight. The result is NO_READING if no text has any weight.
    """
    totals, weights = defaultdict[str, float](float), defaultdict[str, float](float)
    for faces in seen:
        clarity = max(faces.values(), default=0)
        for face, weight in faces.items():
            totals[face] += weight * clarity
            weights[face] = max(weights[face], weight)
    if not any(totals.values()):
        return NO_READING
    # A thin dash is the first thing to fade, so "Over" also speaks for "OVER-".
    for face, weight in weights.items():
        if weight >= MIN_READABLE_WEIGHT and "-" in face and len(bare := face.strip("-")) > 1:
            totals[face] += totals.get(bare.capitalize(), 0)
    ranked = sorted(totals, key=lambda face: -totals[face])
    return CellReading(ranked, weights[ranked[0]], totals[ranked[0]] / sum(totals.values()))


HOLE = HOLES[0]
MAX_ALTERNATIVES = 4  # that are offered for a doubtful tile
MIN_SURE_SHARE = 0.95  # of all the weight that a cell's faces have
MIN_SURE_WEIGHT = 0.85
MIN_SURE_LONG_WEIGHT = 0.5  # for a long tile
# The same two for a blob of a large grid, which is hardly ever anything but a letter.
MIN_SURE_PRINTED_SHARE, MIN_SURE_PRINTED_WEIGHT = 0.9, 0.6
ACCENTED_ON_DICE = {"A": "ÄÅ", "E": "É", "N": "Ñ", "O": "Ö", "U": "Ü"}
ACCENT_AREA_RANGE = 0.008, 0.07  # square letter sizes
MAX_ACCENT_OFFSET = 0.9  # letter sizes from the centre
MIN_GUESS_WEIGHT = 0.02  # a face with less is not even a guess
MIN_TILE_CONTRAST = 0.3  # of the board's contrast: a cell with less may be a hole, whatever is in it


class TileGuess(NamedTuple):
    """What a cell was read as, what else it may be, likeliest first, and whether it is beyond doubt."""

    tile: str  # as it would be typed
    others: list[str]
    sure: bool


def _has_stray_accent(cell_ink: CellInk) -> bool:
    """Whether a small dark mark lies just beside a letter, as the accent of a turned die does."""
    central, (least, most) = central_pieces(cell_ink), ACCENT_AREA_RANGE
    return any(
        least < piece.area / cell_ink.size**2 < most
        and abs(cell_ink.offset(piece.box)) < MAX_ACCENT_OFFSET
        and max(cell_ink.ink_image([piece]).data) >= MIN_PEAK_INK
        for piece in cell_ink.pieces
        if len(central) > 1 or piece not in central
    )


def guess_tile(reader: CellReader, cell: Pixel) -> TileGuess:
    """Read a cell by OCR as a tile's text or as HOLE, with its alternatives and whether it is sure."""
    cells = reader.cells
    if cells.is_blank(cell):
        return TileGuess(HOLE, [], cells.is_in_picture(cell))
    faces, weight, _ = reading = reader.read(cell)
    faces = [HOLE if face == "!" else face for face in faces]
    faint = cells.image(cell).contrast < MIN_TILE_CONTRAST * cells.contrast
    if not reading.is_readable and (
        faint or weight < MIN_GUESS_WEIGHT or not cells.has_tile_background(cell)
    ):
        return TileGuess(HOLE, faces[:MAX_ALTERNATIVES], faint and weight < MIN_GUESS_WEIGHT)
    if reader.has_large_grid and cell in cells.grid.blobs:
        sure = reading.share >= MIN_SURE_PRINTED_SHARE and weight >= MIN_SURE_PRINTED_WEIGHT
    else:
        least = MIN_SURE_LONG_WEIGHT if len(faces[0]) > 1 else MIN_SURE_WEIGHT
        sure = reading.share >= MIN_SURE_SHARE and weight >= least
    if (
        reader.style is DICE_STYLE
        and faces[0] in ACCENTED_ON_DICE
        and _has_stray_accent(cells.binarise(cell))
    ):
        return TileGuess(faces[0], [*ACCENTED_ON_DICE[faces[0]]], False)
    return TileGuess(faces[0], faces[1 : MAX_ALTERNATIVES + 1], sure and faces[0] not in RARELY_ACCENTED)
