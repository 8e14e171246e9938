"""Finding the lines of print round a board, and cutting each out as the line network's input.

Letters are found as connected thin strokes in a small copy of the picture. Their boxes are deskewed by the
board's own slant, so that lines run level and columns upright, and are then chained from left to right.
"""

from itertools import groupby
from math import ceil, floor, sqrt
from typing import NamedTuple

from gridwalk.image.colours import Channels, luminance, max_channel, split_channels
from gridwalk.image.components import connected_components
from gridwalk.image.filters import denoise, sample_gradients, top_hat
from gridwalk.image.lanes import WHITE
from gridwalk.image.model import Box, GreyImage, Pixel, bounding_box
from gridwalk.image.operations import (
    crop_image,
    darker_than,
    downscale,
    full_box,
    invert,
    pad,
    rows_of,
    shear,
    transpose,
)
from gridwalk.image.sampling import median
from gridwalk.words.picture.cells import BoardCells
from gridwalk.words.picture.listed.network import (
    LINE_ROWS,
    MARGIN_ABOVE,
    MARGIN_BELOW,
    MAX_STRETCH,
    MIN_STRETCH,
)

MAX_COPY_PIXELS = 1_200_000  # in the copy of the picture, unless the board's letters would get too small
COPY_LETTER_SIZES = 9, 18  # pixels: the least and the usual size of the board's letters in the copy
MIN_AVERAGED_STEP = 4  # a copy that is this much smaller averages 2 × 2 samples, which calms moiré
STROKE_RADIUS = 3  # pixels: half the widest stroke that the top-hat keeps, in the copy
LINE_STROKE_RADIUS = 0.25  # line heights: the same, in a line that is cut out
PRINT_CONTRAST_RANGE = 0.22, 0.5  # the least, against the board's letters, on clean and on grainy paper
GRAIN_QUANTILE, GRAIN_FACTOR = 0.7, 6  # print stands out by so many times this quantile of the gradients
TILE_MARGIN = 0.5  # steps from a tile's centre, within which nothing is print
TILES_PER_STRIP = 4  # that are blanked as one box, which is few so that a slanted row is followed closely
TILE_SAMPLE_STEP = 7  # every so many tiles give the board's rough extent
LETTER_HEIGHT_RANGE = 0.2, 2.4  # of a printed letter, over the size of the board's
MIN_LETTER_PIXELS = 3  # in a printed letter's height
MIN_RULE_HEIGHT = 1.4  # of an upright line, over the size of the board's letters
MIN_RULE_ASPECT = 7  # its height over its width
MAX_LETTERS = 6000  # in a picture; the nearest to the board are kept
MAX_GAP = 1.8  # letter heights: a wider gap parts two lines that are side by side
MAX_HEIGHT_RATIO = 2.1  # of a letter to the usual one of its line
MAX_COMMA_GAP = 0.6  # letter heights, from a letter to its comma
MIN_BRACKET_REACH = 0.15  # letter heights
MIN_LINE_PIXELS = 4  # in a line's height
MIN_LINE_ASPECT = 1.15  # a line's width over its height
MIN_LETTERS_FOR_SLOPE = 6  # a shorter line is taken to slope as the board does
MAX_IGNORED_RISE = 0.2  # line heights, from one end of a line to the other
MAX_IGNORED_LEAN = 0.08
SIDE_REACH = 2.0  # line heights, beyond the letters that were found, within which more are sought
MAX_LETTER_GAP = 0.35  # line heights, between those
FAINT_INK = 32  # the least that counts there
SIDE_MARGIN = 0.5  # line heights, of the network's input
MIN_CUT_HEIGHT = 26  # pixels: a line is cut from the picture at this height or more, if it has that many
COLUMNS_PER_STROKE = 6.5  # of the network's input, for each upright stroke of the print
PAPER_QUANTILE, INK_QUANTILE = 0.7, 0.02  # of a line's intensities
MAX_DARK_PAPER = 40  # the intensity of its greatest channel
MIN_COLOUR_GAIN = 1.25  # the ink that the greatest channel shows, over that which the luminance does
INK_FLOOR = 0.13  # of the way from paper to ink: anything fainter is paper
STRONG_INK = 0.45  # of the way from paper to ink, for the top and the bottom of a line
IS_STRONG_INK = bytes(WHITE // 2).ljust(256, b"\1")  # a translation table
WEIGHT_UNIT = 256  # what the weights of a resampled pixel add up to


class Letter(NamedTuple):
    """A connected piece of print, in the picture's pixels."""

    box: Box  # deskewed
    place: Box


class PrintLine(NamedTuple):
    """A line of print, in the picture's pixels."""

    box: Box  # deskewed
    place: Box
    slope: float  # rows for each column
    is_light: bool


class PrintFinder:
    """Finds and cuts out the print round one board. It looks at the whole picture, beyond any crop."""

    def __init__(self, cells: BoardCells, tiles: list[Pixel]) -> None:
        """Make a small copy of the picture. `tiles` are the board's cells, row by row."""
        self._cells, self._tiles = cells, tiles
        middle = cells.geometry(tiles[len(tiles) // 2])
        self._slope, self._lean = middle.across.imag / middle.across.real, middle.down.real / middle.down.imag
        self._size, self._whole = middle.size, Box(0, 0, cells.picture.height, cells.picture.width)
        most, usual = (int(self._size / pixels) for pixels in COPY_LETTER_SIZES)
        self._step = max(usual, min(ceil(sqrt(self._whole.area / MAX_COPY_PIXELS)), most), 1)
        samples = 2 if self._step >= MIN_AVERAGED_STEP else 1
        self._step -= self._step % samples
        grey = luminance(split_channels(cells.picture, self._whole, self._step // samples))
        self._grey = denoise(downscale(grey, samples))
        gradients = sample_gradients(self._grey)
        grain = GRAIN_FACTOR * gradients[int(GRAIN_QUANTILE * len(gradients))]
        faintest, clearest = (share * cells.contrast for share in PRINT_CONTRAST_RANGE)
        self._min_contrast = round(min(max(grain, faintest), clearest))
        self._board = bounding_box(
            [self._deskew(cells.picture_box([tile])) for tile in tiles[::TILE_SAMPLE_STEP]]
        )

    def lines(self, is_light: bool) -> list[PrintLine]:
        """The lines of dark print, or of light print, nearest to the board first."""
        letters = [Letter(self._deskew(place), place) for place in self._find_letters(is_light)]
        letters.sort(key=lambda letter: letter.box.distance_to(self._board))
        lines = [self._measure(chain, is_light) for chain in _chain_letters(letters[:MAX_LETTERS])]
        return sorted(
            (
                line
                for line in lines
                if MIN_LINE_PIXELS * self._step <= line.box.height < line.box.width / MIN_LINE_ASPECT
            ),
            key=lambda line: line.box.distance_to(self._board),
        )

    def _deskew(self, place: Box) -> Box:
        """A box, moved to where it would be if the board stood upright."""
        row, col = place.centre
        return place.translated(round(-self._slope * col), round(-self._lean * row))

    def place_of(self, box: Box) -> Box:
        """Where a deskewed box is in the picture, with room for the slant of its print."""
        (down, across), scale = box.centre, 1 - self._slope * self._lean
        row, col = (down + self._slope * across) / scale, (across + self._lean * down) / scale
        room = box.height // 4 + round(abs(self._slope) * box.width / 2)
        return box.translated(round(row - down), round(col - across)).expanded(room).intersection(self._whole)

    def is_at_edge(self, line: PrintLine) -> bool:
        """Whether a line touches the edge of the picture, which may have cut its letters."""
        inside = self._whole.expanded(-self._step)
        return line.place.intersection(inside) != line.place

    def is_on_paper(self, line: PrintLine) -> bool:
        """Whether a line's ink is the rarer shade round it, as the paper between another's strokes is not."""
        box = Box(*(edge // self._step for edge in line.place.expanded(line.place.height // 2)))
        grey = crop_image(self._grey, box.intersection(full_box(self._grey)))
        return (2 * _count_light(grey) < len(grey.data)) == line.is_light

    def _find_letters(self, is_light: bool) -> list[Box]:
        """The boxes of the pieces of ink outside the board that are as high as a letter may be."""
        grey, step = self._grey if is_light else invert(self._grey), self._step
        mask = top_hat(grey, STROKE_RADIUS, self._min_contrast)[1]
        squares = bytearray(mask.data)
        for _, row in groupby(self._tiles, lambda cell: cell[0]):
            tiles = list(row)
            for at in range(0, len(tiles), TILES_PER_STRIP):
                strip = tiles[at : at + TILES_PER_STRIP]
                box = self._cells.picture_box([strip[0], strip[-1]], TILE_MARGIN)
                top, left, bottom, right = (edge // step for edge in box)
                for start in range(top * mask.width, bottom * mask.width, mask.width):
                    squares[start + left : start + right] = bytes(max(right - left, 0))
        least, most = (share * self._size / step for share in LETTER_HEIGHT_RANGE)
        pieces = connected_components(mask._replace(data=bytes(squares)))
        boxes = [piece.box for piece in pieces if max(least, MIN_LETTER_PIXELS) <= piece.box.height <= most]
        boxes = [box for box in boxes if not _is_rule(box, self._size / step)]
        return [box.scaled(step) for box in boxes if not _is_frame(box, boxes)]

    def _measure(self, letters: list[Letter], is_light: bool) -> PrintLine:
        """The line that some letters form. Its box has the height that it would have if it were level."""
        places, box = [letter.place for letter in letters], bounding_box([letter.box for letter in letters])
        place, usual = bounding_box(places), median([each.height for each in places])
        places = _without_brackets(
            [each for each in places if each.height <= MAX_HEIGHT_RATIO * usual], self._step
        )
        slope = self._slope
        if len(places) >= MIN_LETTERS_FOR_SLOPE:  # by the Theil–Sen estimator, on the letters' feet
            pairs = zip(places, places[len(places) // 2 :], strict=False)
            own = median([(b.bottom - a.bottom) / max(b.centre[1] - a.centre[1], 1) for a, b in pairs])
            slope = min(slope, own, key=lambda each: _spread_of_feet(places, each))
        slope *= abs(slope) * place.width > MAX_IGNORED_RISE * usual
        drops = [slope * (each.centre[1] - place.centre[1]) for each in places]
        top = round(min(each.top - drop for each, drop in zip(places, drops, strict=True)))
        bottom = round(max(each.bottom - drop for each, drop in zip(places, drops, strict=True)))
        place = place._replace(top=top, bottom=bottom)
        return PrintLine(self._deskew(place)._replace(left=box.left, right=box.right), place, slope, is_light)

    def cut_out(self, line: PrintLine) -> tuple[bytes, Box]:
        """A line's ink as the network takes it, column by column, and the box that it covers, deskewed."""
        height, margin = line.place.height, round(SIDE_REACH * line.place.height)
        step = max(height // MIN_CUT_HEIGHT, 1)
        reach = margin + ceil(abs(line.slope) * line.place.width / 2) + self._step
        wanted = line.place.expanded(reach)._replace(
            left=line.place.left - margin, right=line.place.right + margin
        )
        box = wanted.intersection(self._whole)
        grey = _light_print(split_channels(self._cells.picture, box, step), line.is_light)
        if box != wanted:
            spare = reach // step + 1
            grey, box = pad(grey, spare, int(median(grey.data))), box.expanded(spare * step)
        radius = max(ceil(LINE_STROKE_RADIUS * height / step), STROKE_RADIUS)  # tiny letters run together
        grey = invert(top_hat(grey, radius, 0)[0])  # with even paper
        middle = (line.place.centre[0] - box.top) / step, (line.place.centre[1] - box.left) / step
        if line.slope:
            grey = transpose(shear(transpose(grey), line.slope, middle[1]))
        if abs(self._lean) > MAX_IGNORED_LEAN:
            grey = shear(grey, self._lean, middle[0])
        rough = line.place.translated(-box.top, -box.left).expanded(self._step - 1)  # as it was subsampled
        top, bottom = _inked_rows(grey, Box(*(edge // step for edge in rough)))
        rows = (1 + MARGIN_ABOVE + MARGIN_BELOW) * (bottom - top)
        band = _stretch_contrast(_resample_rows(grey, top - MARGIN_ABOVE * (bottom - top), rows, LINE_ROWS))
        first, last = _inked_columns(band, rough.left // step, rough.right // step, bottom - top)
        spare = round(SIDE_MARGIN * (bottom - top))
        band = pad(crop_image(band, Box(0, first, LINE_ROWS, last)), spare, 0)
        band = crop_image(band, Box(spare, 0, spare + LINE_ROWS, band.width))
        natural = band.width * LINE_ROWS / rows
        columns = COLUMNS_PER_STROKE * _count_strokes(band) * band.width / (last - first)
        columns = min(max(columns, MIN_STRETCH * natural), MAX_STRETCH * natural)
        left = line.box.left + box.left - line.place.left + (first - spare) * step
        covered = line.box._replace(left=left, right=left + band.width * step)
        return _resample_rows(transpose(band), 0, band.width, round(columns)).data, covered


def _light_print(channels: Channels, is_light: bool) -> GreyImage:
    """A line of print in grey, with its ink light.

    On dark paper, red or blue ink is dim beside white. If the greatest channel shows much more, it is used.
    """
    grey = luminance(channels)
    if not is_light:
        return invert(grey)
    greatest = max_channel(channels)
    is_on_dark = median(greatest.data[::3]) <= MAX_DARK_PAPER
    return greatest if is_on_dark and _count_light(greatest) > MIN_COLOUR_GAIN * _count_light(grey) else grey


def _count_light(grey: GreyImage) -> int:
    """How many pixels of an image are nearer to its greatest intensity than to its least."""
    present = set(grey.data)
    return darker_than(grey, (min(present) + max(present)) / 2).data.count(0)


def _is_rule(box: Box, letter_size: float) -> bool:
    """Whether a piece of ink is a line between columns: thin, and taller than the board's letters."""
    return box.height > max(MIN_RULE_HEIGHT * letter_size, MIN_RULE_ASPECT * box.width)


def _is_frame(box: Box, boxes: list[Box]) -> bool:
    """Whether a piece of ink is the outline round a word: it is wide, and holds several other `boxes`."""
    if box.width < 2 * box.height:
        return False
    top, left, bottom, right = box
    inside = [each for each in boxes if top < each[0] and each[2] < bottom and left < each[1] < right]
    return sum(3 * each.height > box.height for each in inside) > 1


def _without_brackets(places: list[Box], error: int) -> list[Box]:
    """The boxes of a line's letters, less any that reach well above and below the rest, as a frame does.

    Their edges are known to within `error` pixels.
    """
    top, bottom = median([each.top for each in places]), median([each.bottom for each in places])
    reach = max(MIN_BRACKET_REACH * (bottom - top), error)
    return [each for each in places if each.top >= top - reach or each.bottom <= bottom + reach] or places


def _spread_of_feet(places: list[Box], slope: float) -> float:
    """How far some letters' feet lie from the best baseline of a slope, in all."""
    feet = [each.bottom - slope * each.centre[1] for each in places]
    baseline = median(feet)
    return sum([abs(foot - baseline) for foot in feet])


def _chain_letters(letters: list[Letter]) -> list[list[Letter]]:
    """Group letters into lines, from left to right. Each joins the line whose end it is most level with."""
    chains: list[list[Letter]] = []
    ends: dict[int, tuple[int, int, float]] = {}  # by open chain: its top and bottom, and how far it reaches
    for letter in sorted(letters, key=lambda letter: letter.box.left):
        top, left, bottom, right = letter.box
        best, best_fit, height = len(chains), 0.0, bottom - top
        for at, (above, below, reach) in list(ends.items()):
            if reach < left:
                del ends[at]
            elif above < bottom and top < below:
                shared, (least, most) = min(bottom, below) - max(top, above), sorted((height, below - above))
                is_level = 2 * shared > least and height < (MAX_HEIGHT_RATIO + 1) * least
                if is_level and (fit := shared / most + min(len(chains[at]), 3)) > best_fit:
                    best, best_fit = at, fit
                elif _is_comma_after(letter.box, chains[at][-1].box):
                    ends[at] = above, below, max(reach, right + MAX_GAP * (below - above))
        if best == len(chains):
            chains.append([])
        chains[best].append(letter)
        last = sorted([each.box for each in chains[best][-4:]], key=lambda box: box.height)
        usual = last[len(last) // 2]
        ends[best] = usual.top, usual.bottom, max(right, usual.right) + MAX_GAP * usual.height
    return _joined(chains)


def _is_comma_after(box: Box, letter: Box) -> bool:
    """Whether a piece of ink is small, and hangs from the line just after a letter, as a comma does."""
    is_low = letter.centre[0] < box.top < letter.bottom < box.bottom
    is_close = box.left - letter.right < MAX_COMMA_GAP * letter.height
    return is_low and is_close and box.longer_side < letter.height


def _joined(chains: list[list[Letter]]) -> list[list[Letter]]:
    """Join chains, given from left to right, that are parts of one line, as a g or a comma can part them."""
    joined: list[tuple[Box, list[Letter]]] = []
    for chain in chains:
        box = bounding_box([letter.box for letter in chain])
        for at, (other, letters) in enumerate(joined if len(chain) > 1 else ()):
            least, most = sorted((box.height, other.height))
            shared = min(box.bottom, other.bottom) - max(box.top, other.top)
            if 2 * shared > most and box.left - other.right < least and len(letters) > 1:
                joined[at] = (
                    bounding_box([box, other]),
                    sorted(letters + chain, key=lambda each: each.box.left),
                )
                break
        else:
            joined.append((box, chain))
    return [chain for _, chain in joined]


def _resample_rows(image: GreyImage, top: float, height: float, count: int) -> GreyImage:
    """Resample `height` rows of an image, from `top` on, to `count` rows, by the area that each covers.

    Each row is a big integer with two bytes for a pixel, so that a new row is a weighted sum of a few.
    """
    wide = bytearray(2 * len(image.data))
    wide[::2] = image.data
    lanes = GreyImage(2 * image.width, image.height, bytes(wide))
    rows = [int.from_bytes(row, "little") for row in rows_of(lanes, full_box(lanes))]
    pitch, last, parts = height / count, image.height - 1, []
    span = max(pitch, 1)  # a span of one row interpolates linearly
    for at in range(count):
        start, total, used = top + (at + 0.5) * pitch - span / 2, 0, 0
        for row in range(floor(start), ceil(start + span)):
            share = min(round(WEIGHT_UNIT * (row + 1 - start) / span), WEIGHT_UNIT)
            total, used = total + (share - used) * rows[min(max(row, 0), last)], share
        parts.append(total.to_bytes(lanes.width, "little"))
    return GreyImage(image.width, count, b"".join(parts)[1::2])


def _paper_and_ink(grey: GreyImage) -> tuple[int, int]:
    """The intensities of the paper and of the darkest strokes, in a line of dark print."""
    ordered = sorted(grey.data[::3])
    return ordered[int(PAPER_QUANTILE * len(ordered))], ordered[int(INK_QUANTILE * len(ordered))]


def _inked_rows(grey: GreyImage, rough: Box) -> tuple[int, int]:
    """The first row of a line's strong ink in the box `rough`, and the row after its last."""
    rough = rough.intersection(full_box(grey))
    inside = crop_image(grey, rough)
    paper, ink = _paper_and_ink(inside)
    strong = darker_than(inside, paper - STRONG_INK * (paper - ink) + 1).data
    return rough.top + strong.find(1) // rough.width, rough.top + strong.rfind(1) // rough.width + 1


def _inked_columns(band: GreyImage, first: int, last: int, height: int) -> tuple[int, int]:
    """A line's first column and the one after its last, widened over any letters that were too faint to find.

    `band` has amounts of ink, and `height` is that of the print, in its columns.
    """
    columns = transpose(band)
    inked = [at for at, column in enumerate(rows_of(columns, full_box(columns))) if max(column) > FAINT_INK]
    first, last, reach = max(first, 0), min(last, band.width), MAX_LETTER_GAP * height + 1
    for at in reversed(inked):
        first = at if first - reach <= at < first else first
    for at in inked:
        last = at + 1 if last <= at < last + reach else last
    return max(first - 1, 0), min(last + 1, band.width)


def _stretch_contrast(band: GreyImage) -> GreyImage:
    """A line of dark print as amounts of ink, from 0 for its paper to WHITE for its darkest strokes."""
    paper, ink = _paper_and_ink(band)
    faintest = paper - INK_FLOOR * (paper - ink)
    gain = WHITE / max(faintest - ink, 1)
    table = bytes([min(int((faintest - intensity) * gain), WHITE) for intensity in range(ceil(faintest))])
    return band._replace(data=band.data.translate(table.ljust(256, b"\0")))


def _count_strokes(band: GreyImage) -> float:
    """The mean number of strokes that the middle rows of a line's ink cross."""
    rows = range(LINE_ROWS // 2 - 2, LINE_ROWS // 2 + 2)
    middle = band.data[rows.start * band.width : rows.stop * band.width]
    return middle.translate(IS_STRONG_INK).count(b"\0\1") / len(rows)
