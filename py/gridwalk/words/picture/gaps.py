"""The empty cells round a word search in a shape, through which its outline or other print may run."""

from gridwalk.image.blob_grids import neighbouring_cells
from gridwalk.image.model import GreyImage, Pixel
from gridwalk.image.ocr.glyphs import ink_mask
from gridwalk.image.operations import crop_image, full_box, rows_of, transpose
from gridwalk.words.picture.exposures import CUT_FREE, Reader
from gridwalk.words.picture.faces import gathered
from gridwalk.words.picture.tiles import FAINT, FAINTEST_WEIGHT, SURE_WEIGHT

SHAPED = 0.1  # the share of its cells that are empty, if a board is in a shape
# The most strokes that one row of pixels crosses, and one column, together.
STRAIGHT, BENT = 2, 3
MIDDLE = 0.25  # letters' sizes


def gaps_among(reader: Reader, box: list[Pixel]) -> set[Pixel]:
    """The cells of a box that are no part of a shape. There are none if the board nearly fills it."""
    mesh = reader.cells.site.blobs
    others = [cell for cell in box if cell not in mesh]
    if len(others) < SHAPED * len(box):
        return set()
    empty = {cell for cell in others if is_empty(reader, cell)}
    if len(empty) < SHAPED * len(box):
        return set()
    tiles = {*mesh, *(cell for cell in others if cell not in empty and is_plain(reader, cell))}
    return empty | {cell for cell in others if tiles.isdisjoint([cell, *neighbouring_cells(cell)])}


def is_plain(reader: Reader, cell: Pixel) -> bool:
    """Whether a cell holds one clear letter and nothing else."""
    reading, view = reader.glance(cell), reader.first_view(cell)
    return reading.is_letter and reading.weight >= SURE_WEIGHT and gathered(view) == view.pieces


def is_empty(reader: Reader, cell: Pixel) -> bool:
    """Whether a cell holds nothing, or only a line that passes through it."""
    cells = reader.cells
    if cells.is_blank(cell):
        return cells.shows(cell)
    if reader.glance(cell).weight >= FAINTEST_WEIGHT:
        return False
    patch, view = cells.patch(cell), cells.view(cell, CUT_FREE)
    if patch.contrast < FAINT * cells.contrast or not view.pieces:
        return True
    ink = ink_mask(view.ink_of(view.pieces))
    strokes = crossed(ink) + crossed(transpose(ink))
    clear = min(crop_image(patch.grey, patch.around(MIDDLE)).data) > patch.tone(0) + patch.contrast / 2
    return strokes <= (BENT if clear else STRAIGHT)


def crossed(mask: GreyImage) -> int:
    """The most strokes that any row crosses."""
    return max((b"\0" + row).count(b"\0\1") for row in rows_of(mask, full_box(mask)))
