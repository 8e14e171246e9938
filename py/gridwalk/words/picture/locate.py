"""Locating the board: from a picture to a reader for the one grid of blobs that is most like a board.

Grids come from scans that get finer until one is well seen. A best-first search scores each grid by its
shape, and the likelier ones also by the OCR of a sample of their cells. Clue weights are log-odds.
"""

from collections import Counter
from collections.abc import Iterable
from heapq import nlargest
from math import log
from typing import NamedTuple, cast

from gridwalk.image.blob_grids import (
    FINE_SCAN_PIXELS,
    MIN_BOARD_LETTERS,
    MIN_FULL_FILL,
    MIN_GOOD_FILL,
    BlobGrid,
    find_blob_grids,
)
from gridwalk.image.model import Box, Picture, Pixel
from gridwalk.image.ocr import labels
from gridwalk.image.ocr.labels import DIGIT_STYLE, FOREIGN_DICE_STYLE, FOREIGN_STYLE, likeliest_style
from gridwalk.image.ocr.network import GlyphClassifier
from gridwalk.judge import Clue, Clues, best_first, ramp, score
from gridwalk.words.picture.cells import BoardCells
from gridwalk.words.picture.letters import CellReader
from gridwalk.words.picture.orientation import turns_to_upright

MANY = Clue("it has many blobs", 1.5)  # for each factor of e
LARGE = Clue("its blobs are large", 1.0)  # for each factor of e in their size
GAPS = Clue("its rows and columns have gaps", -4)
CLUTTER = Clue("its blobs are not letters", -12)
MONOTONY = Clue("its blobs are all alike", -12)
SWAPPED = Clue("its blobs are the tiles, and not the letters on them", -5)
CRAMPED = Clue("its blobs are as close as the letters of a word", -6)
UNREAD_STYLES = {  # digits are often the small print on a board's tiles
    **dict.fromkeys([FOREIGN_STYLE, FOREIGN_DICE_STYLE], Clue("its letters are of another alphabet", -1)),
    DIGIT_STYLE: Clue("its blobs are digits", -12),
}

SAMPLED_CELLS = 16
MIN_TURNED_PRINT = 36  # blobs: a smaller grid of clutter is not tried each way up
MIN_FOUND_PRINT = 64  # blobs: a full grid of so many letters is not sought again at other thresholds
MAX_CLUTTER_LEAD = 5  # a grid is given up once it has shown this many more cells of clutter than letters
MAX_CLUTTER_SHARE = 0.5
MONOTONY_RAMP = 0.6, 0.9  # the share of the commonest letter at which MONOTONY starts, and holds in full
CRAMPED_RAMP = 1.3, 1.1  # the step across, in letter sizes, at which CRAMPED starts, and holds in full
CLOSE_CALL_MARGIN = 1.5  # a rival that trails by less makes the choice doubtful
MIN_WELL_SEEN_SIZE = 9  # pixels of the scanned copy: smaller letters may have been missed
MIN_AMPLE_SIZE = 15  # the same: a finer scan shows no more of such letters
MIN_COMPLETE_FILL = 0.97  # of a large grid that needs no further scan
MAX_CELL_ASPECT = 1.8  # in cells that are longer one way, every other line may have been missed
MIN_STAGGERED_ASPECT = 1.5  # of a cell that may span two staggered rows
MIN_DOUBLED_ASPECT = 1.4  # of a cell that may span two rows or two columns
MIN_SKIPPED_SHARE = 0.7  # of the places between a grid's blobs that hold letters, if it skips lines
MIN_SKIPPED_FACES = 4  # different letters there, as a ruled line reads as one or two
MAX_GRIDS_PER_SCAN = 10
MAX_FRUITLESS_GRIDS = 10  # a picture with so many grids and no letters is not scanned for tiny ones


class BoardCandidate(NamedTuple):
    """A grid of blobs, with the clues so far for and against its being the board."""

    grid: BlobGrid
    clues: Clues
    reader: CellReader | None = None  # once its letters have been sampled
    turns: int = 0  # the quarter turns clockwise that make them upright


class LocatedBoard(NamedTuple):
    """The grid that was taken for the board, as a reader of its cells."""

    reader: CellReader
    has_rival: bool  # another board, elsewhere in the picture, is about as likely
    turns: int = 0  # the quarter turns clockwise that the picture needs, before its board can be read


def locate_board(
    picture: Picture, crop: Box, classifier: GlyphClassifier, may_turn: bool = True
) -> LocatedBoard | None:
    """The likeliest board in a crop of a picture, or None if no grid of blobs there holds letters.

    The result has a reader for its cells, and says whether another board is about as likely. A grid of digits
    or of another alphabet may be returned too: its reader's style is then in UNREAD_STYLES. So may, with
    `may_turn`, a board that is sideways or upside down.
    """

    def refine(candidate: BoardCandidate) -> Iterable[BoardCandidate] | None:
        """Read some of a candidate's letters by OCR, and return it in a list, with those clues added.

        The list is empty if they are no letters. The result is None if the candidate was already read.
        """
        return (
            None
            if candidate.reader
            else _add_letter_clues(candidate, BoardCells(picture, crop, candidate.grid, classifier), may_turn)
        )

    def is_wanted(step: int) -> bool:
        """Whether a scan of every `step`th pixel could show more than the best grid so far."""
        return not finished or _may_show_more(finished[0].grid, step)

    finished, best, tried = list[BoardCandidate](), None, 0
    for scan, grids in find_blob_grids(picture, crop, is_wanted=is_wanted):
        likeliest = nlargest(
            MAX_GRIDS_PER_SCAN, map(_candidate_by_shape, grids), key=lambda candidate: score(candidate.clues)
        )
        finished = best_first(finished + likeliest, refine, CLOSE_CALL_MARGIN)
        best = finished[0].reader if finished else None
        if best and best.style not in UNREAD_STYLES and _is_well_seen(best.cells):
            break
        tried += len(likeliest)
        if not best and tried >= MAX_FRUITLESS_GRIDS and scan.pixels >= FINE_SCAN_PIXELS:
            break
    if not best:
        return None
    if best.style in UNREAD_STYLES or finished[0].turns:
        return LocatedBoard(best, False, finished[0].turns)
    has_rival = any(_are_apart(best.cells.grid, other.grid) for other in finished[1:])
    has_rival = has_rival or _has_letters_between(best)
    best = _with_skipped_lines(best, classifier)
    return LocatedBoard(CellReader(best.cells.refitted(_stray_blobs(best)), best.style), has_rival)


def _may_show_more(grid: BlobGrid, step: int) -> bool:
    """Whether a scan of every `step`th pixel may find more of a grid of letters than its own scan did.

    Small letters need a finer scan, and large ones another threshold.
    """
    is_large = len(grid.blobs) >= MIN_FOUND_PRINT
    if is_large and grid.fill_ratio >= MIN_COMPLETE_FILL:
        return False
    if step < grid.step:
        return grid.size < MIN_AMPLE_SIZE * grid.step or grid.fill_ratio < MIN_FULL_FILL
    needs_finer = grid.step > 1 and grid.size < MIN_WELL_SEEN_SIZE * grid.step
    return not (is_large and (needs_finer or grid.fill_ratio >= MIN_FULL_FILL))


def _candidate_by_shape(grid: BlobGrid) -> BoardCandidate:
    """A grid of blobs as a candidate, with the clues that need no OCR: its count, size and gaps."""
    return BoardCandidate(
        grid, {MANY: log(len(grid.blobs)), LARGE: log(grid.size), GAPS: 1 - grid.fill_ratio}
    )


def _add_letter_clues(candidate: BoardCandidate, cells: BoardCells, may_turn: bool) -> list[BoardCandidate]:
    """Read up to SAMPLED_CELLS cells of a candidate grid by OCR, to judge whether it is a letter board.

    The result is a list of one candidate, with the new clues and a reader in the likeliest style of
    lettering. It is empty if the cells are mostly no letters, or nearly all the same letter. With
    `may_turn`, the letters of a full grid are tried each way up.
    """
    members = list(candidate.grid.blobs)
    sample = members[:: -(-len(members) // SAMPLED_CELLS)]
    is_clutter = _is_mostly_clutter(cells, sample)
    # The network knows capitals each way up, but takes small letters that are turned for clutter.
    is_full = candidate.grid.fill_ratio >= MIN_GOOD_FILL and (
        not is_clutter or len(members) >= MIN_TURNED_PRINT
    )
    if may_turn and is_full and (turns := turns_to_upright(cells, sample)):
        return [candidate._replace(reader=CellReader(cells, labels.UPRIGHT_STYLE), turns=turns)]
    if is_clutter:
        return []
    glyphs = [probabilities for cell in sample if (probabilities := cells.classify_centre(cell))]
    reader = CellReader(cells, likeliest_style(glyphs))
    if reader.style in UNREAD_STYLES:
        clues = {
            CLUTTER: 1 - sum(map(reader.style.glyph_probability, glyphs)) / len(sample),
            UNREAD_STYLES[reader.style]: 1,
        }
    else:
        clues = _letter_clues(reader, sample)
    if clues[CLUTTER] > MAX_CLUTTER_SHARE or clues.get(MONOTONY) == 1:
        return []
    geometry = cells.typical_geometry
    # Running text has spaces, so a solid block of letters is a grid, however closely it is set.
    is_solid = len(members) >= max(MIN_FOUND_PRINT, MIN_COMPLETE_FILL * candidate.grid.box.area)
    clues[CRAMPED] = 0 if is_solid else ramp(abs(geometry.across) / geometry.size, *CRAMPED_RAMP)
    return [BoardCandidate(candidate.grid, {**candidate.clues, **clues}, reader)]


def _letter_clues(reader: CellReader, sample: list[Pixel]) -> dict[Clue, float]:
    """The strength, from 0 to 1, of three clues against a grid's being a board, from a `sample` of cells.

    CLUTTER is how far they are no letters, and MONOTONY how far they are all one letter. SWAPPED is the share
    that can be read only with dark and light exchanged.
    """
    letters = [reading for cell in sample if (reading := reader.read_quickly(cell)).is_letter]
    commonest = max(Counter(reading.faces[0] for reading in letters).values(), default=0)
    inked = [cell for cell in sample if not reader.cells.is_blank(cell)]
    return {
        CLUTTER: 1 - sum(reading.weight for reading in letters) / len(sample),
        MONOTONY: ramp(commonest / max(len(letters), 1), *MONOTONY_RAMP),
        SWAPPED: sum(reader.default_ink(cell).settings.inverted for cell in inked) / len(sample),
    }


def _is_mostly_clutter(cells: BoardCells, sample: list[Pixel]) -> bool:
    """Whether the OCR network takes most of some cells for clutter. It stops as soon as that is plain."""
    lead = 0  # of clutter over letters
    for seen, cell in enumerate(sample):
        probabilities = cells.classify_centre(cell)
        lead += 1 if not probabilities or probabilities.get(labels.CLUTTER, 0) > MAX_CLUTTER_SHARE else -1
        if lead >= MAX_CLUTTER_LEAD or lead > len(sample) - seen:
            return True
    return False


def _is_well_seen(cells: BoardCells) -> bool:
    """Whether a grid is large, full and square enough that a finer scan is unlikely to find more of it."""
    grid, (_, across, down, *_) = cells.grid, cells.typical_geometry
    square = 1 / MAX_CELL_ASPECT < abs(across / down) < MAX_CELL_ASPECT
    return grid.size >= MIN_WELL_SEEN_SIZE * grid.step and grid.fill_ratio >= MIN_GOOD_FILL and square


def _has_letters_between(reader: CellReader) -> bool:
    """Whether there are letters where a grid's cells meet, as if its rows were staggered."""
    corners = [cast(Pixel, (row + 1 / 2, col + 1 / 2)) for row, col in reader.cells.grid.blobs]
    _, across, down, size, _ = reader.cells.typical_geometry
    if abs(down) < MIN_STAGGERED_ASPECT * abs(across) or abs(down) < 2 * size:
        return False
    readings = map(reader.read_quickly, corners[:MIN_BOARD_LETTERS])
    return 2 * sum(reading.is_letter for reading in readings) >= MIN_BOARD_LETTERS


def _with_skipped_lines(reader: CellReader, classifier: GlyphClassifier) -> CellReader:
    """A reader of twice as many rows or columns, if a grid's cells are long and have letters between them.

    The threshold may have missed every other line, as it is paler or of another colour.
    """
    cells, (_, across, down, *_) = reader.cells, reader.cells.typical_geometry
    if 1 / MIN_DOUBLED_ASPECT < abs(across / down) < MIN_DOUBLED_ASPECT:
        return reader
    rows, cols = (1, 2) if abs(across) > abs(down) else (2, 1)
    blobs = {(rows * row, cols * col): blob for (row, col), blob in cells.grid.blobs.items()}
    doubled = BoardCells(cells.picture, cells.crop, cells.grid._replace(blobs=blobs), classifier)
    finer = CellReader(doubled, reader.style)
    inner = [(row, col) for row, col in blobs if (row + 2 * (rows - 1), col + 2 * (cols - 1)) in blobs]
    between = [(row + rows - 1, col + cols - 1) for row, col in inner[:SAMPLED_CELLS]]
    faces = [reading.faces[0] for reading in map(finer.read_quickly, between) if reading.is_letter]
    is_varied = len(set(faces)) >= MIN_SKIPPED_FACES
    return finer if is_varied and len(faces) >= MIN_SKIPPED_SHARE * len(between) else reader


def _stray_blobs(reader: CellReader) -> list[Pixel]:
    """The cells on a grid's border whose blobs are no letters; none if too few blobs would be left."""
    blobs, inner = reader.cells.grid.blobs, reader.cells.grid.box.expanded(-1)
    outer = [(row, col) for row, col in blobs if not inner.intersects(Box(row, col, row + 1, col + 1))]
    strays = [cell for cell in outer if not reader.read_quickly(cell).is_readable]
    kept = [cell for cell in blobs if cell not in strays]
    spread = len(kept) >= MIN_BOARD_LETTERS and all(len(set(axis)) > 1 for axis in zip(*kept, strict=True))
    return strays if spread else []


def _are_apart(grid: BlobGrid, other: BlobGrid) -> bool:
    """Whether two grids have no blob in the same place."""
    size, places = grid.size, [blob.place for blob in grid.blobs.values()]
    return all(abs(blob.place - place) > size for blob in other.blobs.values() for place in places)
