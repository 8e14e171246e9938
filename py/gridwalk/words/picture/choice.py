"""Which site is the board: the judge weighs each one's shape, and then a sample of its letters."""

from collections import Counter
from collections.abc import Iterable
from heapq import nlargest
from math import log
from typing import NamedTuple

from gridwalk.image.blob_grids import (
    FINE_SCAN_PIXELS,
    MIN_BOARD_LETTERS,
    MIN_GOOD_FILL,
    BlobGrid,
    find_blob_grids,
)
from gridwalk.image.model import Box, Picture, Pixel
from gridwalk.image.ocr import labels
from gridwalk.image.ocr.labels import DIGIT_STYLE, FOREIGN_DICE_STYLE, FOREIGN_STYLE, likeliest_style
from gridwalk.image.ocr.network import GlyphClassifier
from gridwalk.judge import Clue, Clues, best_first, ramp, score
from gridwalk.words.picture.cells import Cells
from gridwalk.words.picture.exposures import Reader

MANY = Clue("it has many blobs", 1.5)  # for each factor of e
LARGE = Clue("its blobs are large", 1.0)  # likewise
GAPS = Clue("its rows and columns have gaps", -4)
CLUTTER = Clue("its blobs are not letters", -12)
MONOTONY = Clue("its blobs are all alike", -12)
SWAPPED = Clue("its blobs are the tiles, and not the letters on them", -5)
CRAMPED = Clue("its blobs are as close as the letters of a word", -6)
UNREAD = {  # digits are often the small print on a board's tiles
    **dict.fromkeys([FOREIGN_STYLE, FOREIGN_DICE_STYLE], Clue("its letters are of another alphabet", -1)),
    DIGIT_STYLE: Clue("its blobs are digits", -12),
}

SAMPLE = 16  # cells
HOPELESS = 5  # a site is given up once it has shown so much more clutter than letters
MOST_CLUTTER = 0.5
ALIKE = 0.6, 0.9  # the share of the commonest letter, as monotony sets in
SPACED = 1.3, 1.1  # the step across, in letters' sizes, as they become cramped
CLOSE_CALL = 1.5  # a rival that trails by less makes the choice doubtful
WELL_SEEN = 9  # pixels of the copy: smaller letters may have been missed, so a finer one is surveyed too
OBLONG = 1.8  # in cells so much longer one way, every other line may have been missed
MOST_SITES = 10  # from one pass
TEXTURE = 10  # a picture with so many sites and no letters is not searched for tiny ones


class Candidate(NamedTuple):
    site: BlobGrid
    clues: Clues
    reader: Reader | None = None  # once its letters have been sampled


class Choice(NamedTuple):
    reader: Reader
    rivalled: bool  # another board, elsewhere in the picture, is about as likely


def chosen(picture: Picture, crop: Box, network: GlyphClassifier) -> Choice | None:
    """The likeliest board in a crop, if there is one."""

    def grow(candidate: Candidate) -> Iterable[Candidate] | None:
        return None if candidate.reader else sampled(candidate, Cells(picture, crop, candidate.site, network))

    finished, best, tried = list[Candidate](), None, 0
    for look, sites in find_blob_grids(picture, crop):
        likeliest = nlargest(MOST_SITES, map(proposed, sites), key=lambda candidate: score(candidate.clues))
        finished = best_first(finished + likeliest, grow, CLOSE_CALL)
        best = finished[0].reader if finished else None
        if best and best.style not in UNREAD and is_well_seen(best.cells):
            break
        tried += len(likeliest)
        if not best and tried >= TEXTURE and look.pixels >= FINE_SCAN_PIXELS:
            break
    if not best:
        return None
    if best.style in UNREAD:
        return Choice(best, False)
    rivalled = any(apart(best.cells.site, other.site) for other in finished[1:])
    return Choice(Reader(best.cells.settled(strays_in(best)), best.style), rivalled)


def proposed(site: BlobGrid) -> Candidate:
    return Candidate(site, {MANY: log(len(site.blobs)), LARGE: log(site.size), GAPS: 1 - site.fill_ratio})


def sampled(candidate: Candidate, cells: Cells) -> list[Candidate]:
    """A candidate with the clues from its letters, or none if it has too few."""
    members = list(candidate.site.blobs)
    sample = members[:: -(-len(members) // SAMPLE)]
    if is_hopeless(cells, sample):
        return []
    glyphs = [chances for cell in sample if (chances := cells.glimpse(cell))]
    reader = Reader(cells, likeliest_style(glyphs))
    if reader.style in UNREAD:
        clues = {
            CLUTTER: 1 - sum(map(reader.style.glyph_probability, glyphs)) / len(sample),
            UNREAD[reader.style]: 1,
        }
    else:
        clues = letter_clues(reader, sample)
    if clues[CLUTTER] > MOST_CLUTTER or clues.get(MONOTONY) == 1:
        return []
    spot = cells.usual_spot
    clues[CRAMPED] = ramp(abs(spot.across) / spot.size, *SPACED)
    return [Candidate(candidate.site, {**candidate.clues, **clues}, reader)]


def letter_clues(reader: Reader, sample: list[Pixel]) -> dict[Clue, float]:
    letters = [reading for cell in sample if (reading := reader.glance(cell)).is_letter]
    commonest = max(Counter(reading.faces[0] for reading in letters).values(), default=0)
    inked = [cell for cell in sample if not reader.cells.is_blank(cell)]
    return {
        CLUTTER: 1 - sum(reading.weight for reading in letters) / len(sample),
        MONOTONY: ramp(commonest / max(len(letters), 1), *ALIKE),
        SWAPPED: sum(reader.first_view(cell).exposure.swapped for cell in inked) / len(sample),
    }


def is_hopeless(cells: Cells, sample: list[Pixel]) -> bool:
    """Whether a sample is mostly clutter. No more of it is looked at than it takes to tell."""
    lead = 0  # of clutter over letters
    for seen, cell in enumerate(sample):
        chances = cells.glimpse(cell)
        lead += 1 if not chances or chances.get(labels.CLUTTER, 0) > MOST_CLUTTER else -1
        if lead >= HOPELESS or lead > len(sample) - seen:
            return True
    return False


def is_well_seen(cells: Cells) -> bool:
    """Whether a further pass is unlikely to find more of a board."""
    site, (_, across, down, _) = cells.site, cells.usual_spot
    square = 1 / OBLONG < abs(across / down) < OBLONG
    return site.size >= WELL_SEEN * site.step and site.fill_ratio >= MIN_GOOD_FILL and square


def strays_in(reader: Reader) -> list[Pixel]:
    """The blobs in a site's outer rows and columns that are no letters, unless too few would be left."""
    mesh, inner = reader.cells.site.blobs, reader.cells.site.box.expanded(-1)
    outer = [(row, col) for row, col in mesh if not inner.intersects(Box(row, col, row + 1, col + 1))]
    strays = [cell for cell in outer if not reader.glance(cell).readable]
    kept = [cell for cell in mesh if cell not in strays]
    spread = len(kept) >= MIN_BOARD_LETTERS and all(len(set(axis)) > 1 for axis in zip(*kept, strict=True))
    return strays if spread else []


def apart(site: BlobGrid, other: BlobGrid) -> bool:
    """Whether two sites have no blob in the same place."""
    size, places = site.size, [blob.place for blob in site.blobs.values()]
    return all(abs(blob.place - place) > size for blob in other.blobs.values() for place in places)
